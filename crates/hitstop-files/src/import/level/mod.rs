//! What the readers of levels share: tile maps and terrain, in pixels with y down.

#[cfg(feature = "tiled")]
mod convex;
#[cfg(feature = "tiled")]
mod outline;

#[cfg(feature = "tiled")]
pub(super) use outline::{Outline, Transform};

use super::budget::Budget;
use super::names::words;
use super::{Imported, Note};
use crate::document::{ImportRole, ShapeEntry, TerrainEntry, TilemapEntry, YAxis};
use crate::{Error, Place, limits};

/// The roles that a part of a level can have.
pub(super) const ROLES: &[ImportRole] =
    &[ImportRole::Solid, ImportRole::OneWay, ImportRole::SlopeUp, ImportRole::SlopeDown, ImportRole::None];

/// The role that the name of a layer, a class or a property implies.
pub(super) fn implied_role(name: &str) -> Option<ImportRole> {
    const ONE_WAY: [&str; 4] = ["oneway", "jumpthrough", "jumpthru", "semisolid"];
    const SOLID: [&str; 7] = ["solid", "wall", "collision", "collider", "collide", "collidable", "obstacle"];
    const DENIALS: [&str; 8] = ["no", "non", "not", "background", "back", "bg", "fake", "deco"];
    let words = words(name);
    let has = |list: &[&str]| words.iter().any(|word| list.contains(&word.trim_end_matches('s')));
    if has(&DENIALS) {
        Some(ImportRole::None)
    } else if ONE_WAY.iter().any(|word| words.concat().contains(word)) {
        Some(ImportRole::OneWay)
    } else {
        has(&SOLID).then_some(ImportRole::Solid)
    }
}

/// To a thousandth of a pixel.
fn rounded(length: f64) -> f32 {
    ((length * 1000.0).round() / 1000.0 + 0.0) as f32
}

/// The cells of one grid that have a role.
pub(super) struct Grid {
    /// The top left corner of cell 0, 0.
    pub(super) origin: [f64; 2],
    /// The width and height of a cell.
    pub(super) cell: [f64; 2],
    /// Column, row and role. Of two in one place, a solid one stays, and otherwise the later.
    pub(super) cells: Vec<([i32; 2], ImportRole)>,
}

/// A level as it is gathered.
pub(super) struct Level {
    imported: Imported,
    tiles: Budget,
    terrain: Budget,
}

impl Level {
    pub(super) fn new() -> Self {
        let mut imported = Imported::default();
        imported.document.y = Some(YAxis::Down);
        let terrain = Budget::new("terrain shapes", limits::TERRAIN);
        Self { imported, tiles: Budget::new("tiles", limits::TILES), terrain }
    }

    pub(super) fn note(&mut self, place: &Place, message: impl Into<String>) {
        self.imported.notes.push(Note::new(place.clone(), message));
    }

    /// Adds a tile map that is cropped to the grid's cells, which are square.
    pub(super) fn add_grid(&mut self, grid: &Grid, place: &Place) -> Result<(), Error> {
        let along = |axis: usize| grid.cells.iter().map(move |(at, _)| i64::from(at[axis]));
        let span = |axis| Some((along(axis).min()?, along(axis).max()?));
        let (Some((left, right)), Some((top, bottom))) = (span(0), span(1)) else { return Ok(()) };
        let [width, height] = [right - left + 1, bottom - top + 1];
        self.tiles.spend(width.saturating_mul(height) as u64, place)?;
        let mut rows = vec![vec![b'.'; width as usize]; height as usize];
        for &([x, y], role) in &grid.cells {
            let tile = &mut rows[(i64::from(y) - top) as usize][(i64::from(x) - left) as usize];
            *tile = match role {
                _ if *tile == b'#' => b'#',
                ImportRole::Solid => b'#',
                ImportRole::OneWay => b'-',
                ImportRole::SlopeUp => b'/',
                ImportRole::SlopeDown => b'\\',
                _ => *tile,
            };
        }
        let corner = |axis: usize, cells: i64| rounded(grid.origin[axis] + cells as f64 * grid.cell[axis]);
        self.imported.document.tilemaps.push(TilemapEntry {
            at: Some([corner(0, left), corner(1, top)]),
            tile: grid.cell[0] as f32,
            rows: rows.into_iter().map(|row| row.into_iter().map(char::from).collect()).collect(),
        });
        Ok(())
    }

    /// Adds terrain. A rectangle that continues the last one to the right lengthens it, which
    /// leaves no seam in a floor.
    #[cfg_attr(not(feature = "tiled"), expect(dead_code))]
    pub(super) fn add_terrain(&mut self, shape: ShapeEntry, place: &Place) -> Result<(), Error> {
        let terrain = &mut self.imported.document.terrain;
        match (terrain.last_mut().map(|last| &mut last.shape), &shape) {
            (Some(ShapeEntry::Rect([_, top, right, bottom])), ShapeEntry::Rect(next))
                if [*right, *top, *bottom] == [next[0], next[1], next[3]] =>
            {
                *right = next[2];
            }
            _ => {
                self.terrain.spend(1, place)?;
                terrain.push(TerrainEntry::new(shape));
            }
        }
        Ok(())
    }

    /// Adds a rectangle that is one-way or a slope.
    #[cfg(feature = "tiled")]
    pub(super) fn add_rect(&mut self, rect: [f32; 4], role: ImportRole, place: &Place) -> Result<(), Error> {
        let [left, top, right, bottom] = rect;
        if role != ImportRole::OneWay {
            let peak = [if role == ImportRole::SlopeUp { right } else { left }, top];
            return self.add_terrain(ShapeEntry::Polygon(vec![peak, [right, bottom], [left, bottom]]), place);
        }
        // Terrain cannot be one-way. Only the top of such a tile matters, so a row of any height will do.
        let count = ((right - left) / (bottom - top)).ceil().clamp(1.0, 64.0);
        let cells = (0..count as i32).map(|column| ([column, 0], role)).collect();
        let cell = [f64::from(right - left) / f64::from(count); 2];
        self.add_grid(&Grid { origin: [left.into(), top.into()], cell, cells }, place)
    }

    pub(super) fn finish(mut self, file: &Place) -> Imported {
        let document = &self.imported.document;
        if document.tilemaps.is_empty() && document.terrain.is_empty() {
            self.note(file, "nothing in the level is solid; `roles` says what is");
        }
        self.imported
    }
}
