//! Tiled maps, in XML or JSON. Whole tiles and slopes become tile maps, and other shapes terrain.
//!
//! A tile's collision shapes are solid unless a name says otherwise. A tile without any, and an
//! object, need a role. Each layer gets a note of what was left out or taken by its name.

mod from_json;
mod load;
mod roles;
mod shapes;
mod unpack;
mod xml;

use std::collections::BTreeMap;
use std::path::Path;

use indexmap::IndexMap;
use tiled::{ChunkData, Layer, LayerTileData, LayerType, Map, Object, Properties, TileLayer};

use super::Imported;
use super::budget::Budget;
use super::level::{self, Grid, Level, Outline, Transform};
use super::names::Names;
use crate::document::{ImportOptions, ImportRole, ShapeEntry};
use crate::{Error, Place, limits};
use roles::Claim;
use shapes::TileView;

/// A shape with a role, and where it is within its cell or layer.
struct Piece {
    outline: Outline,
    transform: Transform,
    role: ImportRole,
}

/// What one tile adds to each cell that shows it.
#[derive(Default)]
struct Stamp {
    tile: Option<ImportRole>,
    pieces: Vec<Piece>,
    remarks: Vec<String>,
    /// How many shapes and properties were looked at to make it.
    work: u64,
}

struct Reader<'a> {
    map: &'a Map,
    cell: [f64; 2],
    given: Names<ImportRole>,
    level: Level,
    /// One for each offset, so that the tiles of different layers meet without a seam.
    grids: IndexMap<[u64; 2], Grid>,
    corners: Budget,
    /// The current layer.
    place: Place,
    /// What there is to say of its tiles or objects, and of how many.
    remarks: IndexMap<String, usize>,
}

pub(super) fn import(path: &Path, options: &ImportOptions) -> Result<Imported, Error> {
    let given = Names::roles(path, options, level::ROLES)?;
    let (map, companions) = load::load(path)?;
    let file = Place::file(path);
    if map.tile_width == 0 || map.tile_height == 0 {
        return Err(Error::new(file, "the map's tiles have no width or no height"));
    }
    let mut reader = Reader {
        map: &map,
        cell: [map.tile_width.into(), map.tile_height.into()],
        given,
        level: Level::new(),
        grids: IndexMap::new(),
        corners: Budget::new("shapes and corners", limits::SAMPLES),
        place: file.clone(),
        remarks: IndexMap::new(),
    };
    for layer in map.layers() {
        reader.add_layer(layer, [0.0; 2], Claim::default())?;
    }
    reader.given.finish(path)?;
    for grid in reader.grids.values() {
        reader.level.add_grid(grid, &file)?;
    }
    Ok(Imported { companions, ..reader.level.finish(&file) })
}

impl Reader<'_> {
    fn add_layer(&mut self, layer: Layer<'_>, offset: [f64; 2], outer: Claim) -> Result<(), Error> {
        let offset = [offset[0] + f64::from(layer.offset_x), offset[1] + f64::from(layer.offset_y)];
        let claim =
            Claim::new(&self.given, &[&layer.user_type, &layer.name], &layer.properties).within(outer);
        self.place.part = Some(format!("layer {:?}", layer.name));
        let mut kind = "object";
        match layer.layer_type() {
            LayerType::Group(group) => {
                group.layers().try_for_each(|child| self.add_layer(child, offset, claim))?
            }
            LayerType::Objects(layer) => {
                layer.objects().try_for_each(|each| self.add_object(each, offset, claim))?
            }
            LayerType::Tiles(layer) => {
                kind = "tile";
                self.add_tiles(&layer, offset, claim)?;
            }
            LayerType::Image(_) => {}
        }
        for (remark, count) in self.remarks.drain(..) {
            self.level
                .note(&self.place, format!("{count} {kind}{} {remark}", if count == 1 { "" } else { "s" }));
        }
        Ok(())
    }

    fn add_tiles(&mut self, layer: &TileLayer<'_>, origin: [f64; 2], claim: Claim) -> Result<(), Error> {
        let mut stamps = BTreeMap::new();
        let mut cells = Vec::new();
        for (at, tile) in filled_cells(layer) {
            let flips = [tile.flip_d, tile.flip_h, tile.flip_v];
            let (stamp, count) =
                stamps.entry((tile.tileset_index(), tile.id(), flips)).or_insert_with(|| {
                    let view = TileView {
                        tileset: &self.map.tilesets()[tile.tileset_index()],
                        id: tile.id(),
                        flips,
                    };
                    (self.cell_stamp(view, claim), 0)
                });
            *count += 1;
            self.corners.spend(if *count == 1 { stamp.work } else { 0 }, &self.place)?;
            cells.extend(stamp.tile.map(|role| (at, role)));
            let corner = [0, 1].map(|axis| origin[axis] + f64::from(at[axis]) * self.cell[axis]);
            stamp.pieces.iter().try_for_each(|piece| self.add_piece(piece, corner))?;
        }
        for (stamp, count) in stamps.into_values() {
            stamp.remarks.iter().for_each(|remark| self.remark(remark, count));
        }
        let grid = Grid { origin, cell: self.cell, cells: Vec::new() };
        self.grids.entry(origin.map(f64::to_bits)).or_insert(grid).cells.append(&mut cells);
        Ok(())
    }

    fn cell_stamp(&self, view: TileView<'_>, layer: Claim) -> Stamp {
        let claim = self.tile_claim(view).within(layer);
        let mut stamp = self.stamp(view, view.in_cell(self.cell), claim, (self.cell, Transform::IDENTITY));
        // A tile map's tiles are square.
        if self.cell[0] == self.cell[1] {
            stamp.pieces.retain(|piece| {
                let tile = match (piece.outline.as_tile(piece.transform, self.cell), piece.role) {
                    (Some(ImportRole::Solid), role) => Some(role),
                    (tile, ImportRole::Solid) => tile,
                    _ => None,
                };
                let stays = tile.is_none() || stamp.tile.is_some();
                stamp.tile = stamp.tile.or(tile);
                stays
            });
        }
        stamp
    }

    fn tile_claim(&self, view: TileView<'_>) -> Claim {
        let (tile, none) = (view.tileset.get_tile(view.id), Properties::new());
        let (class, properties) =
            tile.as_ref().map_or(("", &none), |tile| (&tile.user_type, &tile.properties));
        Claim::new(&self.given, &[class, &format!("{}/{}", view.tileset.name, view.id)], properties)
    }

    /// A tile's collision shapes, placed by `transform`. Without any, a role fills the rectangle `whole`.
    fn stamp(
        &self,
        view: TileView<'_>,
        transform: Transform,
        claim: Claim,
        whole: ([f64; 2], Transform),
    ) -> Stamp {
        let tile = view.tileset.get_tile(view.id);
        let shapes = tile.as_ref().and_then(|tile| tile.collision.as_ref());
        let shapes = shapes.map_or(&[][..], |layer| layer.object_data());
        let properties =
            tile.iter().map(|tile| &tile.properties).chain(shapes.iter().map(|shape| &shape.properties));
        let mut stamp =
            Stamp { work: properties.map(|each| 1 + each.len() as u64).sum(), ..Stamp::default() };
        if shapes.is_empty() || matches!(claim.given, Some(ImportRole::SlopeUp | ImportRole::SlopeDown)) {
            stamp.add(Ok(Outline::Rect(whole.0)), whole.1, claim, None);
            return stamp;
        }
        for shape in shapes {
            let claim =
                Claim::new(&self.given, &[&shape.user_type, &shape.name], &shape.properties).within(claim);
            stamp.add(
                shapes::outline(shape),
                shapes::pose(shape).then(transform),
                claim,
                Some(ImportRole::Solid),
            );
        }
        stamp
    }

    fn add_object(&mut self, object: Object<'_>, offset: [f64; 2], layer: Claim) -> Result<(), Error> {
        let claim = Claim::new(&self.given, &[&object.user_type, &object.name], &object.properties);
        let mut stamp = Stamp::default();
        if let Some(tile) = object.get_tile() {
            let flips = [tile.flip_d, tile.flip_h, tile.flip_v];
            let view = TileView { tileset: tile.get_tileset(), id: tile.id(), flips };
            let (claim, transform) =
                (claim.within(self.tile_claim(view)).within(layer), view.in_object(&object));
            stamp = self.stamp(view, transform, claim, (view.size(), transform));
        } else {
            stamp.add(shapes::outline(&object), shapes::pose(&object), claim.within(layer), None);
        }
        self.corners.spend(stamp.work, &self.place)?;
        stamp.remarks.iter().for_each(|remark| self.remark(remark, 1));
        stamp.pieces.iter().try_for_each(|piece| self.add_piece(piece, offset))
    }

    fn add_piece(&mut self, piece: &Piece, offset: [f64; 2]) -> Result<(), Error> {
        // Splitting a polygon takes quadratic time.
        let corners = piece.outline.corner_count() as u64;
        self.corners.spend(corners * corners.div_ceil(32), &self.place)?;
        let transform = piece.transform.moved(offset);
        let shapes = match piece.outline.terrain(transform) {
            Ok(shapes) => shapes,
            Err(cause) => {
                self.remark(&format!("with a shape left out, since {cause}"), 1);
                return Ok(());
            }
        };
        match (piece.role, &shapes[..]) {
            (ImportRole::Solid, _) => {
                if piece.outline.is_approximate(transform) {
                    self.remark("with an oval that became a polygon", 1);
                }
                shapes.into_iter().try_for_each(|shape| self.level.add_terrain(shape, &self.place))?;
            }
            (role, &[ShapeEntry::Rect(rect)]) => self.level.add_rect(rect, role, &self.place)?,
            (role, _) => {
                self.remark(&format!("left out, since only an upright rectangle can be `{}`", role.key()), 1);
            }
        }
        Ok(())
    }

    fn remark(&mut self, remark: &str, count: usize) {
        *self.remarks.entry(remark.to_owned()).or_default() += count;
    }
}

impl Stamp {
    fn add(
        &mut self,
        outline: Result<Outline, &str>,
        transform: Transform,
        claim: Claim,
        usual: Option<ImportRole>,
    ) {
        let remark = match (claim.role().or(usual), outline) {
            _ if claim.given == Some(ImportRole::None) => return,
            (None | Some(ImportRole::None), _) => "left out, for want of a role".to_owned(),
            (_, Err(cause)) => format!("left out, since {cause}"),
            (Some(role), Ok(outline)) => {
                self.pieces.push(Piece { outline, transform, role });
                if claim.given.is_some() || usual == Some(role) {
                    return;
                }
                format!("taken as `{}`, by name", role.key())
            }
        };
        if !self.remarks.contains(&remark) {
            self.remarks.push(remark);
        }
    }
}

/// Row by row from the top, whatever the order of the file's chunks.
fn filled_cells(layer: &TileLayer<'_>) -> Vec<([i32; 2], LayerTileData)> {
    let block = |[left, top]: [i32; 2], [width, height]: [u32; 2]| {
        (top..top + height as i32).flat_map(move |y| (left..left + width as i32).map(move |x| [x, y]))
    };
    let filled = |[x, y]: [i32; 2]| Some(([x, y], *layer.get_tile(x, y)?));
    match layer {
        TileLayer::Finite(finite) => {
            block([0, 0], [finite.width(), finite.height()]).filter_map(filled).collect()
        }
        TileLayer::Infinite(infinite) => {
            let size = [ChunkData::WIDTH, ChunkData::HEIGHT];
            let blocks = infinite
                .chunks()
                .flat_map(|((x, y), _)| block([x * size[0] as i32, y * size[1] as i32], size));
            let mut cells: Vec<_> = blocks.filter_map(filled).collect();
            cells.sort_unstable_by_key(|&([x, y], _)| (y, x));
            cells
        }
    }
}
