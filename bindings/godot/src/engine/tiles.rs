//! The collision polygons of a `TileMapLayer`.

use godot::classes::{Geometry2D, TileMapLayer, TileSet, TileSetAtlasSource};
use godot::prelude::*;
use rustc_hash::FxHashMap;

use super::form::Form;
use super::nodes::deepen;

/// `tile_map_data` is a format number, and then this many bytes for each cell: its x, y, source, atlas x, atlas y and
/// alternative, as 16 bits each.
pub const CELL_BYTES: usize = 12;
const HEADER_BYTES: usize = 2;

/// A convex polygon in the layer's space, and whether it is one-way.
type Polygon = (Vec<Vector2>, bool);

/// The numbers of a tile set's physics layers that are in `mask`.
pub fn physics_layers(tile_set: &Gd<TileSet>, mask: u32) -> impl Iterator<Item = i32> {
    (0..tile_set.get_physics_layers_count())
        .filter(move |&it| tile_set.get_physics_layer_collision_layer(it) & mask != 0)
}

/// The forms of all the cells on the physics layers in `mask`, each with whether it is one-way. A row of rectangles is
/// one form.
pub fn forms(layer: &Gd<TileMapLayer>, data: &[u8], mask: u32) -> Vec<(Form, bool)> {
    let number = |cell: &[u8], at: usize| i32::from(i16::from_le_bytes([cell[2 * at], cell[2 * at + 1]]));
    let mut cells = Vec::from_iter(data.get(HEADER_BYTES..).unwrap_or_default().chunks_exact(CELL_BYTES));
    cells.sort_by_key(|cell| (number(cell, 1), number(cell, 0)));

    let (mut kinds, mut polygons) = (FxHashMap::default(), Vec::<Polygon>::new());
    for cell in cells {
        let coords = Vector2i::new(number(cell, 0), number(cell, 1));
        let kind =
            kinds.entry(&cell[4..]).or_insert_with(|| tile_polygons(layer, coords, mask).unwrap_or_default());
        for (corners, one_way) in kind {
            let center = layer.map_to_local(coords);
            let corners = Vec::from_iter(corners.iter().map(|&corner| corner + center));
            let run = polygons.last_mut().filter(|last| last.1 == *one_way);
            match run.and_then(|(run, _)| Some((rectangle(run)?, rectangle(&corners)?, run))) {
                Some(([min, max], [next, end], run)) if (max.x, min.y, max.y) == (next.x, next.y, end.y) => {
                    *run = vec![min, Vector2::new(end.x, min.y), end, Vector2::new(min.x, end.y)];
                }
                _ => polygons.push((corners, *one_way)),
            }
        }
    }
    polygons
        .into_iter()
        .map(|(corners, one_way)| (Form::Convex(corners.into_iter().map(deepen).collect()), one_way))
        .collect()
}

/// The least and greatest corners of a polygon that is a rectangle along the axes.
fn rectangle(corners: &[Vector2]) -> Option<[Vector2; 2]> {
    let &[a, b, c, d] = corners else { return None };
    let is_level = |p: Vector2, q: Vector2| p.x == q.x || p.y == q.y;
    (is_level(a, b) && is_level(b, c) && is_level(c, d) && is_level(d, a))
        .then(|| [a.coord_min(c), a.coord_max(c)])
}

/// The convex polygons of a cell's tile, about its centre.
fn tile_polygons(layer: &Gd<TileMapLayer>, coords: Vector2i, mask: u32) -> Option<Vec<Polygon>> {
    let tile_set = layer.get_tile_set().filter(|it| it.has_source(layer.get_cell_source_id(coords)))?;
    let tile = layer.get_cell_tile_data(coords)?;
    let has = |flag: i32| layer.get_cell_alternative_tile(coords) & flag != 0;
    let sign = |flag| if has(flag) { -1.0 } else { 1.0 };
    let flip =
        Vector2::new(sign(TileSetAtlasSource::TRANSFORM_FLIP_H), sign(TileSetAtlasSource::TRANSFORM_FLIP_V));
    let is_transposed = has(TileSetAtlasSource::TRANSFORM_TRANSPOSE);
    let turn = |&it: &Vector2| flip * if is_transposed { Vector2::new(it.y, it.x) } else { it };

    let mut polygons = Vec::new();
    for physics in physics_layers(&tile_set, mask) {
        for index in 0..tile.get_collision_polygons_count(physics) {
            let points = tile.get_collision_polygon_points(physics, index);
            if points.len() >= 3 {
                let one_way = tile.is_collision_polygon_one_way(physics, index);
                let parts = Geometry2D::singleton().decompose_polygon_in_convex(&points);
                polygons.extend(
                    parts.iter_shared().map(|part| (part.as_slice().iter().map(turn).collect(), one_way)),
                );
            }
        }
    }
    Some(polygons)
}
