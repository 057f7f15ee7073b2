//! The actors of a level: its objects or entities, and one for each kind of hazard tile.

use super::{Level, rounded};
use crate::document::{ActorEntry, BoxEntry, Boxes, Facing, ImportRole, Props, Role, ShapeEntry};
use crate::import::props::remove_unfit;
use crate::{Error, Place};

/// What a hazard does until it is tuned: this much damage, again after this many ticks.
const HAZARD_DAMAGE: f32 = 1.0;
const HAZARD_REHIT: u32 = 30;
/// How many pixels the hitbox of a solid hazard stands out from its wall, to reach whoever rests against it.
const SOLID_HAZARD_REACH: f32 = 1.0;
/// The rows of a tile map have one digit for each kind of hazard.
const HAZARD_KINDS: usize = 10;

/// An object or an entity.
#[derive(Default)]
pub(in crate::import) struct Placed<'a> {
    /// A number is added if it is taken.
    pub(in crate::import) name: &'a str,
    pub(in crate::import) at: [f64; 2],
    /// In degrees.
    pub(in crate::import) angle: f64,
    pub(in crate::import) faces_left: bool,
    /// In its own space.
    pub(in crate::import) boxes: Vec<(ImportRole, ShapeEntry)>,
    /// Its custom properties.
    pub(in crate::import) props: Props,
}

impl Level {
    pub(in crate::import) fn add_actor(&mut self, placed: Placed<'_>, place: &Place) -> Result<(), Error> {
        let Placed { name, at, angle, faces_left, boxes, mut props } = placed;
        let unfit = remove_unfit(&mut props);
        let actor = ActorEntry {
            props,
            at: Some(at.map(rounded).into()),
            angle: Some(rounded(angle % 360.0)).filter(|&angle| angle != 0.0),
            facing: faces_left.then_some(Facing::Left),
            ..self.actor(name, &boxes, place)?
        };
        unfit.into_iter().for_each(|words| self.note(place, format!("actor {:?} has {words}", actor.name)));
        self.imported.document.actors.push(actor);
        Ok(())
    }

    /// The character of the hazard tile that has these shapes around its centre. None if every kind is taken.
    pub(in crate::import) fn hazard_tile(
        &mut self,
        shapes: &[(ImportRole, ShapeEntry)],
        place: &Place,
    ) -> Result<Option<u8>, Error> {
        let kind = self.hazards.iter().position(|known| known == shapes).unwrap_or(self.hazards.len());
        if kind == HAZARD_KINDS {
            return Ok(None);
        }
        if kind == self.hazards.len() {
            self.hazards.push(shapes.to_vec());
            let actor = ActorEntry { hazard: Some(kind as u8), ..self.actor("hazard", shapes, place)? };
            self.imported.document.actors.push(actor);
        }
        Ok(Some(b'0' + kind as u8))
    }

    /// Says what hazards do, if there are any, since the file does not.
    pub(super) fn note_hazards(&mut self, file: &Place) {
        if self.imported.document.boxes().any(|entry| entry.damage.is_some()) {
            let message =
                format!("hazards do {HAZARD_DAMAGE} damage every {HAZARD_REHIT} ticks, as a start to tune");
            self.note(file, message);
        }
    }

    fn actor(
        &mut self,
        name: &str,
        shapes: &[(ImportRole, ShapeEntry)],
        place: &Place,
    ) -> Result<ActorEntry, Error> {
        self.actors.spend(1, place)?;
        self.boxes.spend(shapes.len() as u64, place)?;
        let mut boxes = Boxes::default();
        for (role, shape) in shapes {
            let mut entry = BoxEntry::new(shape.clone());
            entry.one_way = *role == ImportRole::OneWay;
            if *role == ImportRole::SolidHazard {
                grow(&mut entry.shape);
            }
            if matches!(role, ImportRole::Hazard | ImportRole::SolidHazard) {
                boxes.hit.push(BoxEntry { damage: Some(HAZARD_DAMAGE), rehit: Some(HAZARD_REHIT), ..entry });
            } else {
                boxes.of_mut(role.box_role().unwrap_or(Role::Solid)).push(entry);
            }
        }
        let name = self.names.name(if name.is_empty() { "object" } else { name });
        Ok(ActorEntry { name, in_level: true, boxes, ..ActorEntry::default() })
    }
}

/// Makes a shape larger by [`SOLID_HAZARD_REACH`] on each side. A polygon is stretched as its bounds are.
fn grow(shape: &mut ShapeEntry) {
    const REACH: f32 = SOLID_HAZARD_REACH;
    match shape {
        ShapeEntry::Rect(rect) => {
            *rect = [rect[0] - REACH, rect[1] - REACH, rect[2] + REACH, rect[3] + REACH]
        }
        ShapeEntry::Circle([.., radius]) => *radius += REACH,
        ShapeEntry::Capsule(numbers) => numbers.last_mut().into_iter().for_each(|radius| *radius += REACH),
        ShapeEntry::Polygon(corners) => {
            for axis in 0..2 {
                let along = || corners.iter().map(|corner| corner[axis]);
                let (least, most) = (along().fold(f32::MAX, f32::min), along().fold(f32::MIN, f32::max));
                for corner in corners.iter_mut() {
                    corner[axis] += REACH * (2.0 * (corner[axis] - least) / (most - least) - 1.0);
                }
            }
        }
        _ => {}
    }
}
