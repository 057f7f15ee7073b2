//! The shapes that one tile or object has, each with its role, and what there is to say of them.

use super::map::{Labels, Object, TileView};
use super::roles::Claim;
use crate::document::ImportRole;
use crate::import::level::{Outline, Transform};
use crate::import::names::Names;

/// A shape with a role, and where it is within its cell or object.
pub(super) struct Piece {
    pub(super) outline: Outline,
    pub(super) transform: Transform,
    pub(super) role: ImportRole,
}

#[derive(Default)]
pub(super) struct Stamp {
    pub(super) pieces: Vec<Piece>,
    /// Each follows "3 tiles" or "1 object" in a note.
    pub(super) remarks: Vec<String>,
    /// How many shapes and properties were looked at to make it.
    pub(super) work: u64,
}

impl Stamp {
    /// For a cell of this size. Collision shapes are solid unless something says otherwise.
    pub(super) fn of_cell(view: &TileView, cell: [f64; 2], layer: Claim, given: &Names<ImportRole>) -> Self {
        let mut stamp = Self::default();
        let claim = stamp.tile_claim(view, given).within(layer);
        if !stamp.add_shapes(view, view.in_cell(cell), claim, Some(ImportRole::Solid), given) {
            stamp.add(Ok(Outline::Rect(cell)), Transform::IDENTITY, claim, None);
        }
        if stamp.remarks == [NO_ROLE] {
            stamp.remarks = vec!["left out, for want of collision shapes or a role".to_owned()];
        }
        stamp
    }

    /// In the object's own space. Also gives the claim of the object as a whole.
    pub(super) fn of_object(object: &Object, layer: Claim, given: &Names<ImportRole>) -> (Self, Claim) {
        let mut stamp = Self { work: object.labels.work(), ..Self::default() };
        let own = Claim::new(given, &object.labels, "");
        let Some(view) = &object.tile else {
            stamp.add(object.outline(), Transform::IDENTITY, own.within(layer), None);
            return (stamp, own.within(layer));
        };
        let claim = own.within(stamp.tile_claim(view, given)).within(layer);
        let transform = view.in_object(object);
        if !stamp.add_shapes(view, transform, claim, None, given) {
            stamp.add(Ok(Outline::Rect(view.size())), transform, claim, None);
        }
        (stamp, claim)
    }

    /// Takes back what was said of an object for having no role, since it is kept all the same.
    pub(super) fn forgive_no_role(&mut self) {
        self.remarks.retain(|remark| remark != NO_ROLE && remark != DENIED);
    }

    fn tile_claim(&mut self, view: &TileView, given: &Names<ImportRole>) -> Claim {
        let none = Labels::default();
        let labels = view.tile().map_or(&none, |tile| &tile.labels);
        self.work += labels.work() + view.tileset.name.len() as u64 / 64;
        Claim::new(given, labels, &format!("{}/{}", view.tileset.name, view.id))
    }

    /// Adds a tile's collision shapes, placed by `transform`. False if it has none, or is to be a whole slope.
    fn add_shapes(
        &mut self,
        view: &TileView,
        transform: Transform,
        claim: Claim,
        usual: Option<ImportRole>,
        given: &Names<ImportRole>,
    ) -> bool {
        let is_slope = matches!(claim.given, Some(ImportRole::SlopeUp | ImportRole::SlopeDown));
        let Some(tile) = view.tile().filter(|tile| !tile.shapes.is_empty() && !is_slope) else {
            return false;
        };
        for shape in &tile.shapes {
            let outline = shape.outline();
            self.work += shape.labels.work() + outline.as_ref().map_or(0, |it| it.corner_count() as u64 / 32);
            let claim = Claim::new(given, &shape.labels, "").within(claim);
            self.add(outline, shape.pose().then(transform), claim, usual);
        }
        if tile.size_is_unknown && !self.pieces.is_empty() {
            self.remark("taken to be of the tileset's size, since the image states none".to_owned());
        }
        true
    }

    fn add(
        &mut self,
        outline: Result<Outline, &str>,
        transform: Transform,
        claim: Claim,
        usual: Option<ImportRole>,
    ) {
        let remark = match (claim.given.or(claim.implied).or(usual), outline) {
            _ if matches!(claim.given, Some(ImportRole::None | ImportRole::Actor)) => return,
            _ if claim.scrolls && claim.given.is_none() => {
                "left out, since the layer has parallax".to_owned()
            }
            (None, _) => NO_ROLE.to_owned(),
            (Some(ImportRole::None), _) => DENIED.to_owned(),
            (_, Err(cause)) => format!("left out, since {cause}"),
            (Some(role), Ok(outline)) => {
                if role == ImportRole::SolidHazard {
                    self.pieces.push(Piece { outline: outline.clone(), transform, role: ImportRole::Solid });
                }
                self.pieces.push(Piece { outline, transform, role });
                match (claim.given, claim.implied) {
                    (None, None) if claim.hidden => {
                        "taken as `solid`, although the layer is hidden".to_owned()
                    }
                    (None, Some(_)) if usual != Some(role) => format!("taken as `{}`, by name", role.key()),
                    _ => return,
                }
            }
        };
        self.remark(remark);
    }

    pub(super) fn remark(&mut self, remark: String) {
        if !self.remarks.contains(&remark) {
            self.remarks.push(remark);
        }
    }
}

const NO_ROLE: &str = "left out, for want of a role";
const DENIED: &str = "left out, by a name or a property that says it is no wall";
