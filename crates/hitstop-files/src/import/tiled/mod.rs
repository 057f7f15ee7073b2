//! Tiled maps, in XML or JSON. Whole tiles, slopes and hazard tiles become tile maps, other walls terrain, and the
//! remaining objects actors, with their custom properties as `props`.
//!
//! In a tile layer, a tile's collision shapes are solid unless a name says otherwise. A tile without any, and an
//! object, are walls only by a role. Each layer gets a note of what was left out or taken by its name.

mod from_json;
mod map;
mod properties;
mod read;
mod roles;
mod shapes;
mod stamp;
mod unpack;
mod xml;

use std::collections::hash_map::{Entry, HashMap};
use std::path::Path;

use indexmap::{IndexMap, IndexSet};

use super::Imported;
use super::budget::Budget;
use super::level::{self, Grid, Level, Placed, Transform};
use super::names::{Names, list};
use super::props::PropsBudget;
use crate::document::{ImportOptions, ImportRole, ShapeEntry};
use crate::source::Source;
use crate::{Error, Place, limits};
use map::{Content, Layer, Map, Object, Shape, TileView};
use roles::Claim;
use stamp::{Piece, Stamp};
use unpack::Cell;

/// What one tile adds to each cell that shows it.
#[derive(Default)]
struct Filling {
    /// Characters of a tile map's rows.
    tiles: Vec<u8>,
    /// Walls that no tile can stand for.
    walls: Vec<Piece>,
    /// Hazards that no tile can stand for, around the cell's centre.
    hazards: Vec<(ImportRole, ShapeEntry)>,
    remarks: Vec<String>,
    /// How many cells show it.
    count: usize,
}

struct Reader<'a> {
    map: &'a Map,
    given: Names<ImportRole>,
    level: Level,
    /// One for each offset, so that the tiles of different layers meet without a seam.
    grids: IndexMap<[u64; 2], Grid>,
    corners: Budget,
    copies: PropsBudget,
    /// The names of the layers of tiles and of objects.
    layer_names: IndexSet<&'a str>,
    /// The current layer.
    place: Place,
    /// What there is to say of its tiles or objects, and of how many.
    remarks: IndexMap<String, usize>,
}

pub(super) fn import(source: &Source<'_>, path: &Path, options: &ImportOptions) -> Result<Imported, Error> {
    let given = Names::roles(path, options, level::ROLES)?;
    let (map, companions) = read::read(source, path)?;
    let file = Place::file(path);
    let mut reader = Reader {
        map: &map,
        given,
        level: Level::new(),
        grids: IndexMap::new(),
        corners: Budget::new("shapes and corners", limits::SAMPLES),
        copies: PropsBudget::new(),
        layer_names: IndexSet::new(),
        place: file.clone(),
        remarks: IndexMap::new(),
    };
    map.labels.lost_props().into_iter().for_each(|words| reader.level.note(&file, words));
    for layer in &map.layers {
        reader.add_layer(layer, [0.0; 2], Claim::default())?;
    }
    reader.given.finish(path)?;
    for grid in reader.grids.into_values() {
        reader.level.add_grid(grid, &file)?;
    }
    let why_no_walls = match reader.layer_names.is_empty() {
        true => "it has no layer of tiles or objects".to_owned(),
        false => format!(
            "walls come from the collision shapes of tiles, or from a role. Draw those in the tileset, or give \
             the role `solid` to one of the layers {}",
            list(reader.layer_names)
        ),
    };
    let steps = map.cells + reader.corners.spent();
    Ok(Imported { companions, steps, ..reader.level.finish(&file, &why_no_walls) })
}

impl<'a> Reader<'a> {
    fn add_layer(&mut self, layer: &'a Layer, offset: [f64; 2], outer: Claim) -> Result<(), Error> {
        let offset = [0, 1].map(|axis| offset[axis] + layer.offset[axis]);
        let own = Claim::new(&self.given, &layer.labels, "");
        let claim = Claim { scrolls: layer.parallax != [1.0; 2], hidden: layer.hidden, ..own }.within(outer);
        let name = layer.labels.name.as_str();
        self.place.part = Some(format!("layer {name:?}"));
        layer.labels.lost_props().into_iter().for_each(|words| self.level.note(&self.place, words));
        let kind = match &layer.content {
            Content::Group(layers) => {
                return layers.iter().try_for_each(|child| self.add_layer(child, offset, claim));
            }
            Content::Objects(objects) => {
                objects.iter().try_for_each(|object| self.add_object(object, name, offset, claim))?;
                "object"
            }
            Content::Tiles(cells) => {
                self.add_tiles(cells, name, offset, claim)?;
                "tile"
            }
        };
        self.layer_names.insert(name);
        for (remark, count) in self.remarks.drain(..) {
            let plural = if count == 1 { "" } else { "s" };
            self.level.note(&self.place, format!("{count} {kind}{plural} {remark}"));
        }
        Ok(())
    }

    fn add_tiles(&mut self, cells: &[Cell], name: &str, origin: [f64; 2], claim: Claim) -> Result<(), Error> {
        let size = self.map.cell;
        let mut fillings = HashMap::new();
        let mut tiles = Vec::new();
        for &(at, id) in cells {
            let filling = match fillings.entry(id) {
                Entry::Occupied(entry) => entry.into_mut(),
                Entry::Vacant(entry) => {
                    let filling = self.map.tilesets.view(id).map(|view| self.filling(&view, claim));
                    entry.insert(filling.transpose()?.unwrap_or_default())
                }
            };
            filling.count += 1;
            tiles.extend(filling.tiles.iter().map(|&tile| (at, tile)));
            let corner = [0, 1].map(|axis| origin[axis] + f64::from(at[axis]) * size[axis]);
            for piece in &filling.walls {
                self.add_wall(piece, Transform::IDENTITY.moved(corner))?;
            }
            if !filling.hazards.is_empty() {
                let at = [0, 1].map(|axis| corner[axis] + size[axis] / 2.0);
                let actor = Placed { name, at, boxes: filling.hazards.clone(), ..Placed::default() };
                self.level.add_actor(actor, &self.place)?;
            }
        }
        let mut fillings = Vec::from_iter(fillings);
        fillings.sort_unstable_by_key(|&(id, _)| id);
        for (_, filling) in fillings {
            filling.remarks.iter().for_each(|remark| self.remark(remark, filling.count));
        }
        let grid = Grid { origin, tile: size[0], cells: Vec::new() };
        self.grids.entry(origin.map(f64::to_bits)).or_insert(grid).cells.append(&mut tiles);
        Ok(())
    }

    fn filling(&mut self, view: &TileView, layer: Claim) -> Result<Filling, Error> {
        let cell = self.map.cell;
        let mut stamp = Stamp::of_cell(view, cell, layer, &self.given);
        self.corners.spend(stamp.work, &self.place)?;
        // A tile map's tiles are square.
        let is_square = cell[0] == cell[1];
        let from_centre = Transform::IDENTITY.moved(cell.map(|side| -side / 2.0));
        let mut filling = Filling::default();
        for piece in std::mem::take(&mut stamp.pieces) {
            let whole_tile = match (piece.outline.as_tile(piece.transform, cell), piece.role) {
                (Some(ImportRole::Solid), role) | (Some(role), ImportRole::Solid) => level::wall_tile(role),
                _ => None,
            };
            match (whole_tile.filter(|_| is_square), piece.role) {
                (Some(tile), _) if filling.tiles.contains(&tile) => {}
                (Some(tile), _) => filling.tiles.push(tile),
                (None, role) if level::wall_tile(role).is_some() => filling.walls.push(piece),
                (None, role @ (ImportRole::Hazard | ImportRole::SolidHazard)) => {
                    let shapes = self.shapes(&piece, from_centre)?;
                    filling.hazards.extend(shapes.into_iter().map(|shape| (role, shape)));
                }
                (None, role) => {
                    stamp.remark(format!("left out, since only an object can be `{}`", role.key()))
                }
            }
        }
        if is_square
            && !filling.hazards.is_empty()
            && let Some(tile) = self.level.hazard_tile(&filling.hazards, &self.place)?
        {
            filling.tiles.push(tile);
            filling.hazards.clear();
        }
        let lost = view.tile().and_then(|tile| tile.labels.lost_props());
        lost.into_iter().for_each(|words| stamp.remark(format!("with {words}")));
        Ok(Filling { remarks: stamp.remarks, ..filling })
    }

    fn add_object(
        &mut self,
        object: &Object,
        layer_name: &str,
        offset: [f64; 2],
        layer: Claim,
    ) -> Result<(), Error> {
        let (mut stamp, claim) = Stamp::of_object(object, layer, &self.given);
        self.corners.spend(stamp.work, &self.place)?;
        // An actor that faces left has its boxes mirrored, so they are given as if it did not.
        let faces_left = object.tile.as_ref().is_some_and(|view| view.flips[1]);
        let unmirrored = Transform::IDENTITY.scaled([if faces_left { -1.0 } else { 1.0 }, 1.0]);
        let mut boxes = Vec::new();
        for piece in &stamp.pieces {
            if level::wall_tile(piece.role).is_some() {
                self.add_wall(piece, object.pose().moved(offset))?;
            } else {
                boxes.extend(self.shapes(piece, unmirrored)?.into_iter().map(|shape| (piece.role, shape)));
            }
        }

        let tile_labels = object.tile.as_ref().and_then(TileView::tile).map(|tile| &tile.labels);
        let tile_class = tile_labels.map_or("", |labels| &labels.class);
        let names = [object.labels.name.as_str(), &object.labels.class, tile_class];
        let own_name = names.into_iter().find(|name| !name.is_empty());
        let is_marker = stamp.pieces.is_empty()
            && match claim.given {
                Some(ImportRole::None) => false,
                Some(ImportRole::Actor) => true,
                _ if claim.scrolls => false,
                _ if own_name.is_some() => true,
                // With no name of its own, it is passed over if it is decoration, a label or a line.
                given => {
                    given.or(claim.implied).is_none()
                        && !matches!(object.shape, Shape::Text | Shape::Polyline)
                }
            };
        if is_marker && claim.given != Some(ImportRole::Actor) {
            stamp.forgive_no_role();
            stamp.remark("placed among the actors, with no box for want of a role".to_owned());
        }
        if is_marker || !boxes.is_empty() {
            let (name, at) =
                (own_name.unwrap_or(layer_name), [0, 1].map(|axis| object.at[axis] + offset[axis]));
            let tables = tile_labels.into_iter().chain([&object.labels]).map(|labels| &labels.props);
            let props = self.copies.merge(tables, &self.place)?;
            let actor = Placed { name, at, angle: object.rotation, faces_left, boxes, props };
            self.level.add_actor(actor, &self.place)?;
        } else if let Some(words) = object.labels.lost_props().filter(|_| !stamp.pieces.is_empty()) {
            stamp.remark(format!("with {words}"));
        }
        stamp.remarks.iter().for_each(|remark| self.remark(remark, 1));
        Ok(())
    }

    /// `placing` goes from the piece's cell or object to the level.
    fn add_wall(&mut self, piece: &Piece, placing: Transform) -> Result<(), Error> {
        let shapes = self.shapes(piece, placing)?;
        match (piece.role, &shapes[..]) {
            (ImportRole::Solid, _) | (_, []) => {
                shapes.into_iter().try_for_each(|shape| self.level.add_terrain(shape, &self.place))?;
            }
            (role, &[ShapeEntry::Rect(rect)]) => self.level.add_rect(rect, role, &self.place)?,
            (role, _) => {
                self.remark(&format!("left out, since only an upright rectangle can be `{}`", role.key()), 1);
            }
        }
        Ok(())
    }

    /// The convex shapes that cover a piece once `placing` has moved it. If there are none, a remark says why.
    fn shapes(&mut self, piece: &Piece, placing: Transform) -> Result<Vec<ShapeEntry>, Error> {
        // Splitting a polygon takes quadratic time.
        let corners = piece.outline.corner_count() as u64;
        self.corners.spend(corners * corners.div_ceil(32), &self.place)?;
        let transform = piece.transform.then(placing);
        let shapes = piece.outline.convex_shapes(transform);
        match &shapes {
            Err(cause) => self.remark(&format!("with a shape left out, since {cause}"), 1),
            Ok(_) if piece.outline.is_approximate(transform) => {
                self.remark("with an oval that became a polygon", 1)
            }
            Ok(_) => {}
        }
        Ok(shapes.unwrap_or_default())
    }

    fn remark(&mut self, remark: &str, count: usize) {
        *self.remarks.entry(remark.to_owned()).or_default() += count;
    }
}
