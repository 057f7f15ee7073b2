//! What the readers of levels share: tile maps, terrain and actors, in pixels with y down.

mod actors;
#[cfg(feature = "tiled")]
mod convex;
#[cfg(feature = "tiled")]
mod outline;

pub(super) use actors::Placed;
#[cfg(feature = "tiled")]
pub(super) use outline::{Outline, Transform};

use super::budget::Budget;
use super::names::{Unique, words};
use super::{Imported, Note};
use crate::document::{ImportRole, ShapeEntry, TilemapEntry, YAxis};
use crate::{Error, Place, limits};

/// The roles that a part of a level can have: all of them.
pub(super) const ROLES: &[ImportRole] = &ImportRole::ALL;

/// The role that the name of a layer, a class or a property implies.
pub(super) fn implied_role(name: &str) -> Option<ImportRole> {
    const ONE_WAY: [&str; 4] = ["oneway", "jumpthrough", "jumpthru", "semisolid"];
    const HAZARD: [&str; 6] = ["hazard", "spike", "lava", "acid", "deadly", "kill"];
    const SOLID: [&str; 7] = ["solid", "wall", "collision", "collider", "collide", "collidable", "obstacle"];
    const DENIALS: [&str; 10] =
        ["no", "non", "not", "background", "back", "bg", "fake", "deco", "decor", "decoration"];
    let words = words(name);
    if has_word(&words, &DENIALS) {
        Some(ImportRole::None)
    } else if ONE_WAY.iter().any(|word| words.concat().contains(word)) {
        Some(ImportRole::OneWay)
    } else if has_word(&words, &HAZARD) {
        Some(if has_word(&words, &["solid", "wall"]) { ImportRole::SolidHazard } else { ImportRole::Hazard })
    } else if has_word(&words, &["trigger", "sensor"]) {
        Some(ImportRole::Sensor)
    } else {
        has_word(&words, &SOLID).then_some(ImportRole::Solid)
    }
}

/// Whether one of `words` is in the list, or is the plural of one that is.
pub(super) fn has_word(words: &[String], list: &[&str]) -> bool {
    words.iter().any(|word| list.contains(&word.trim_end_matches('s')))
}

/// The character in a tile map's rows for a role that is a wall and nothing more.
pub(super) fn wall_tile(role: ImportRole) -> Option<u8> {
    match role {
        ImportRole::Solid => Some(b'#'),
        ImportRole::OneWay => Some(b'-'),
        ImportRole::SlopeUp => Some(b'/'),
        ImportRole::SlopeDown => Some(b'\\'),
        _ => None,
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
    /// The length of a cell's side.
    pub(super) tile: f64,
    /// Column and row, and the character of a tile there. A cell can have several.
    pub(super) cells: Vec<([i32; 2], u8)>,
}

/// A level as it is gathered.
pub(super) struct Level {
    imported: Imported,
    /// The shapes of each kind of hazard tile so far.
    hazards: Vec<Vec<(ImportRole, ShapeEntry)>>,
    /// Those of the actors.
    names: Unique,
    tiles: Budget,
    #[cfg(feature = "tiled")]
    terrain: Budget,
    actors: Budget,
    boxes: Budget,
}

impl Level {
    pub(super) fn new() -> Self {
        let mut imported = Imported::default();
        imported.document.y = Some(YAxis::Down);
        Self {
            imported,
            hazards: Vec::new(),
            names: Unique::default(),
            tiles: Budget::new("tiles", limits::TILES),
            #[cfg(feature = "tiled")]
            terrain: Budget::new("terrain shapes", limits::TERRAIN),
            actors: Budget::new("actors", limits::ACTORS),
            boxes: Budget::new("boxes", limits::BOXES_IN_ALL),
        }
    }

    pub(super) fn note(&mut self, place: &Place, message: impl Into<String>) {
        self.imported.notes.push(Note::new(place.clone(), message));
    }

    /// Adds a tile map that is cropped to the grid's cells. A tile whose cell is taken goes in a further map on
    /// top, unless a solid tile makes it pointless.
    pub(super) fn add_grid(&mut self, mut grid: Grid, place: &Place) -> Result<(), Error> {
        // What is walked on comes first, since only tiles of one map meet without a seam.
        grid.cells.sort_by_key(|&(_, tile)| br"#/\-".iter().position(|&wall| wall == tile).unwrap_or(4));
        loop {
            let along = |axis: usize| grid.cells.iter().map(move |(at, _)| i64::from(at[axis]));
            let span = |axis| Some((along(axis).min()?, along(axis).max()?));
            let (Some((left, right)), Some((top, bottom))) = (span(0), span(1)) else { return Ok(()) };
            let [width, height] = [right - left + 1, bottom - top + 1];
            self.tiles.spend(width.saturating_mul(height) as u64, place)?;
            let mut rows = vec![vec![b'.'; width as usize]; height as usize];
            grid.cells.retain(|&([x, y], tile)| {
                let there = &mut rows[(i64::from(y) - top) as usize][(i64::from(x) - left) as usize];
                if *there == b'.' {
                    *there = tile;
                }
                *there != tile && (*there != b'#' || tile.is_ascii_digit())
            });
            let corner = |axis: usize, cells: i64| rounded(grid.origin[axis] + cells as f64 * grid.tile);
            self.imported.document.tilemaps.push(TilemapEntry {
                name: None,
                at: Some([corner(0, left), corner(1, top)]),
                tile: grid.tile as f32,
                rows: rows.into_iter().map(|row| row.into_iter().map(char::from).collect()).collect(),
            });
        }
    }

    /// Adds terrain. A rectangle that continues the last one to the right lengthens it, which
    /// leaves no seam in a floor.
    #[cfg(feature = "tiled")]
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
                terrain.push(crate::document::TerrainEntry::new(shape));
            }
        }
        Ok(())
    }

    /// Adds a rectangle that is one-way or a slope.
    #[cfg(feature = "tiled")]
    pub(super) fn add_rect(&mut self, rect: [f32; 4], role: ImportRole, place: &Place) -> Result<(), Error> {
        let [left, top, right, bottom] = rect;
        if role != ImportRole::OneWay {
            return self.add_terrain(slope(rect, role), place);
        }
        // Terrain cannot be one-way. Only the top of such a tile matters, so a row of any height will do.
        let count = ((right - left) / (bottom - top)).ceil().clamp(1.0, 64.0);
        let cells = (0..count as i32).map(|column| ([column, 0], b'-')).collect();
        let tile = f64::from(right - left) / f64::from(count);
        self.add_grid(Grid { origin: [left.into(), top.into()], tile, cells }, place)
    }

    /// `why_no_walls` ends the note that a level with none gets.
    pub(super) fn finish(mut self, file: &Place, why_no_walls: &str) -> Imported {
        self.note_hazards(file);
        let document = &self.imported.document;
        let mut rows = document.tilemaps.iter().flat_map(|map| &map.rows);
        if document.terrain.is_empty() && !rows.any(|row| row.contains(['#', '-', '/', '\\'])) {
            self.note(file, format!("nothing in the level is solid: {why_no_walls}"));
        }
        self.imported
    }
}

/// The lower half of a rectangle, for the role `slope_up` or `slope_down`.
pub(super) fn slope([left, top, right, bottom]: [f32; 4], role: ImportRole) -> ShapeEntry {
    let peak = [if role == ImportRole::SlopeUp { right } else { left }, top];
    ShapeEntry::Polygon(vec![peak, [right, bottom], [left, bottom]])
}
