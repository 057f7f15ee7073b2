//! The storage of one tile map, a byte for each tile, and the row-by-row walk over the tiles that a probe crosses.

use alloc::vec::Vec;
use core::any::Any;

use crate::broad::Probe;
use crate::define::{Tile, TileMap, YAxis, check_hazard};
use crate::fault::{Fault, require};
use crate::geometry::{Aabb, Dim2, Dimension, Shape, Transform, Vector, polygon, rect};
use crate::saved::{Reader, Sink, Stored, Value, checksum};
use crate::storage::SummaryTree;

/// The number of cells that share a digest, and are copied together.
const PAGE: usize = 256;

/// A tile map and its tiles. Only a 2D world has any, but it is generic because the step is.
#[derive(Debug)]
pub(crate) struct Tiles<D: Dimension> {
    pub(crate) map: TileMap,
    pub(crate) y: YAxis,
    /// Row by row, in order of y.
    cells: Vec<u8>,
    /// Derived: for each page of cells, the sum of their hashes.
    digests: SummaryTree<u64>,
    /// Derived: the widest crack that rounding may open between two neighbouring tiles.
    pub(crate) roughness: f32,
    /// The shapes of a solid tile and the two slopes, with their lowest corner at the origin.
    shapes: [Shape<D>; 3],
}

impl Tiles<Dim2> {
    pub(crate) fn new(map: TileMap, y: YAxis) -> Self {
        let side = map.tile;
        let (top, bottom) = match y {
            YAxis::Up => (side, 0.0),
            YAxis::Down => (0.0, side),
        };
        let slope = |peak| polygon(&[[0.0, bottom], [side, bottom], [peak, top]]);
        let cells = alloc::vec![Tile::Empty.to_byte(); (map.columns * map.rows) as usize];
        Self {
            map,
            y,
            cells,
            digests: SummaryTree::default(),
            roughness: roughness(&map),
            shapes: [rect(0.0, 0.0, side, side), slope(side), slope(0.0)],
        }
    }
}

impl<D: Dimension> Tiles<D> {
    /// The tile in a column and a row. `row` counts from the top.
    pub(crate) fn get(&self, column: u32, row: u32) -> Result<Tile, Fault> {
        self.place(column, row).map(|at| self.cell(at))
    }

    pub(crate) fn set(&mut self, column: u32, row: u32, tile: Tile) -> Result<(), Fault> {
        check_hazard(tile.hazard())?;
        self.place(column, row).map(|at| self.fill(at, tile))
    }

    pub(crate) fn bounds(&self) -> Aabb<D> {
        let TileMap { at, tile, columns, rows, .. } = self.map;
        let min = D::Vec::from_slice(&at);
        Aabb { min, max: min + D::Vec::from_slice(&[columns as f32, rows as f32]) * tile }
    }

    /// Bounds that any probe meets for which [`each_tile`](Self::each_tile) visits a tile.
    pub(super) fn padded_bounds(&self) -> Aabb<D> {
        let TileMap { tile, columns, rows, .. } = self.map;
        Probe::over(self.bounds().grown(4.0 * slack(columns.max(rows)) * tile)).bounds
    }

    /// The centre of each hazard tile of a kind.
    pub(crate) fn hazards(&self, kind: u8) -> impl Iterator<Item = D::Vec> {
        let TileMap { at, tile, columns, rows, .. } = self.map;
        (0..columns * rows).filter(move |&cell| self.cell(cell as usize).hazard() == Some(kind)).map(
            move |cell| {
                let place = D::Vec::from_slice(&[(cell % columns) as f32, (cell / columns) as f32]);
                D::Vec::from_slice(&at) + place * tile + D::Vec::splat(tile * 0.5)
            },
        )
    }

    /// The shape of a tile that is a wall.
    pub(crate) fn wall_shape(&self, tile: Tile) -> Option<&Shape<D>> {
        match tile {
            Tile::Empty | Tile::OneWay | Tile::Hazard(_) => None,
            Tile::Solid | Tile::SolidHazard(_) => Some(&self.shapes[0]),
            Tile::SlopeUp => Some(&self.shapes[1]),
            Tile::SlopeDown => Some(&self.shapes[2]),
        }
    }

    /// The shapes of the tiles that are not empty, in world space, row by row. A run of equal tiles is merged into
    /// one shape, except for slopes. A one-way run is only its top edge.
    pub(crate) fn shapes(&self) -> impl Iterator<Item = (Tile, Shape<D>)> {
        let TileMap { at, tile: side, columns, .. } = self.map;
        let point = move |column: usize, level: usize| {
            let mut point = <D::Vec as Vector>::ZERO;
            (point[0], point[1]) = (at[0] + column as f32 * side, at[1] + level as f32 * side);
            point
        };
        self.cells.chunks(columns as usize).enumerate().flat_map(move |(level, row)| {
            let mut end = 0;
            let is_slope = |cell| matches!(Tile::from_byte(cell), Some(Tile::SlopeUp | Tile::SlopeDown));
            row.chunk_by(move |&a, &b| a == b && !is_slope(a)).filter_map(move |run| {
                let (start, top) = (end, level + usize::from(self.y == YAxis::Up));
                end += run.len();
                let tile = Tile::from_byte(run[0]).filter(|&tile| tile != Tile::Empty)?;
                let shape = match tile {
                    Tile::OneWay => Shape::block(point(start, top), point(end, top)),
                    _ if is_slope(run[0]) => {
                        self.wall_shape(tile)?.transformed(&Transform::at(point(start, level)))
                    }
                    _ => Shape::block(point(start, level), point(end, level + 1)),
                };
                Some((tile, shape))
            })
        })
    }

    /// Visits each tile that the probe crosses, with its column, its row from the top, and its corner of
    /// lowest x and y.
    pub(crate) fn each_tile(&self, probe: &Probe<D>, mut visit: impl FnMut(Tile, [u32; 2], D::Vec)) {
        let TileMap { at, tile, columns, rows, .. } = self.map;
        let Some((lowest, highest)) = self.crossed(1, rows, probe.bounds.min[1], probe.bounds.max[1]) else {
            return;
        };
        let mut span = None;
        for level in lowest..highest + 1 {
            let mut corner = <D::Vec as Vector>::ZERO;
            corner[1] = at[1] + level as f32 * tile;
            // A short probe covers the same columns in every row.
            if span.is_none() || probe.is_long() {
                let (low, high) = probe.across(1, corner[1], corner[1] + tile, 0);
                span = self.crossed(0, columns, low, high);
            }
            let Some((first, last)) = span else { continue };
            for column in first..last + 1 {
                corner[0] = at[0] + column as f32 * tile;
                visit(self.cell((level * columns + column) as usize), [column, self.flip(level)], corner);
            }
        }
    }

    /// The first and last of the `count` tiles along an axis that meet the span from `low` to `high`.
    fn crossed(&self, axis: usize, count: u32, low: f32, high: f32) -> Option<(u32, u32)> {
        let slack = slack(count);
        let tiles = |at: f32| (at - self.map.at[axis]) / self.map.tile;
        let (first, last) = (tiles(low) - slack, tiles(high) + slack);
        (last >= 0.0 && first < count as f32).then(|| (first as u32, (last as u32).min(count - 1)))
    }

    #[inline]
    fn cell(&self, at: usize) -> Tile {
        Tile::from_byte(self.cells[at]).unwrap_or_default()
    }

    fn fill(&mut self, at: usize, tile: Tile) {
        let tile = tile.to_byte();
        let hash = |tile| if tile == 0 { 0 } else { checksum(&(at as u32, tile)) };
        let before = core::mem::replace(&mut self.cells[at], tile);
        if before != tile {
            let digest = self.digests.get(at / PAGE).wrapping_sub(hash(before)).wrapping_add(hash(tile));
            self.digests.set(at / PAGE, digest);
        }
    }

    fn place(&self, column: u32, row: u32) -> Result<usize, Fault> {
        require(column < self.map.columns && row < self.map.rows, "column and row", "inside the tile map")?;
        Ok((self.flip(row) * self.map.columns + column) as usize)
    }

    /// Turns a row counted from the top into one in order of y, or back.
    fn flip(&self, row: u32) -> u32 {
        match self.y {
            YAxis::Up => self.map.rows - 1 - row,
            YAxis::Down => row,
        }
    }
}

/// How far a search reaches past its probe, in tiles, along an axis that has `count` of them. It covers rounding, and
/// includes a tile that is only just touched.
fn slack(count: u32) -> f32 {
    0.001 + count as f32 * 1e-6
}

/// A bound on the rounding error of a map's tile corners. It is 0 for a map of round numbers, whose corners are
/// exact.
fn roughness(map: &TileMap) -> f32 {
    let far =
        |axis: usize, count: u32| map.at[axis].abs().max((map.at[axis] + count as f32 * map.tile).abs());
    let size = far(0, map.columns).max(far(1, map.rows));
    // The spacing of `f32` at twice that size.
    let spacing = f32::from_bits(size.to_bits() & 0x7f80_0000) * (2.0 * f32::EPSILON);
    let is_exact = [map.at[0], map.at[1], map.tile].iter().all(|&length| libm::fmodf(length, spacing) == 0.0);
    if is_exact { 0.0 } else { 2.0 * spacing }
}

impl<D: Dimension> Clone for Tiles<D> {
    fn clone(&self) -> Self {
        Self { cells: self.cells.clone(), digests: self.digests.clone(), ..*self }
    }

    /// Reuses the allocations, and copies only the pages whose digests differ.
    fn clone_from(&mut self, other: &Self) {
        let (mut cells, mut digests) = (core::mem::take(&mut self.cells), core::mem::take(&mut self.digests));
        // An empty tile adds nothing to a digest, and one that is cut off here leaves its page's digest different.
        let count = other.cells.len();
        cells.resize(count, Tile::Empty.to_byte());
        digests.catch_up(&other.digests, |page| {
            let page = (page * PAGE).min(count)..((page + 1) * PAGE).min(count);
            cells[page.clone()].copy_from_slice(&other.cells[page]);
        });
        *self = Self { cells, digests, ..*other };
    }
}

impl<D: Dimension> Value for Tiles<D> {
    fn visit(&self, sink: &mut impl Sink) {
        let Self { map, y, cells, digests, roughness: _, shapes: _ } = self;
        sink.field("map", map);
        sink.field("y", y);
        sink.digested(digests.total(), |sink| sink.bytes("tiles", cells.iter().copied()));
    }
}

impl<D: Dimension> Stored for Tiles<D> {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Fault> {
        let (map, y): (TileMap, _) = (reader.field("map")?, reader.field("y")?);
        let count = reader.count()?;
        reader.require(count == map.columns * map.rows, "of a tile for each column and row")?;
        let mut tiles = Tiles::new(map, y);
        for at in 0..count as usize {
            tiles.fill(at, reader.field("tile")?);
        }
        let in_2d = (&mut Some(tiles) as &mut dyn Any).downcast_mut().and_then(Option::take);
        in_2d.ok_or(Fault::Value { field: "maps", expected: "in a 2D world" })
    }
}
