//! Checks on terrain and tile maps.

use super::Checker;
use crate::diagnostic::Key;
use crate::document::{ShapeEntry, TerrainEntry, TilemapEntry};
use crate::limits;

impl Checker<'_> {
    /// The level of the file, or what an entry of its script adds.
    pub(super) fn level(&mut self, table: &Key, terrain: &[TerrainEntry], tilemaps: &[TilemapEntry]) {
        for (index, entry) in terrain.iter().enumerate() {
            let key = table.field("terrain").index(index);
            self.shape(&key, entry);
            if let ShapeEntry::Ray(_) = entry.shape {
                self.advise(&key, "a ray has no inside, so it cannot be terrain", "use a thin capsule");
            }
        }

        self.only_in(2, table, "tilemaps", !tilemaps.is_empty());
        for (index, map) in tilemaps.iter().enumerate() {
            let key = table.field("tilemaps").index(index);
            self.positive(&key, "tile", Some(map.tile));
            let width = map.rows.first().map_or(0, |row| row.chars().count());
            let far_corner = map.at.unwrap_or_default().into_iter().zip([width, map.rows.len()]);
            if width == 0 {
                self.report(&key.field("rows"), "the map has no tiles in its first row");
            } else if far_corner
                .map(|(at, tiles)| at + tiles as f32 * map.tile)
                .any(|far| far > limits::MAGNITUDE)
            {
                self.report(&key, format!("the map reaches beyond the limit of {}", limits::MAGNITUDE));
            }
            for (index, row) in map.rows.iter().enumerate() {
                let key = || key.field("rows").index(index);
                if let Some(tile) = row.chars().find(|&tile| TilemapEntry::tile_of(tile).is_none()) {
                    let help = "`#` is solid, `-` one-way, `/` and `\\` are slopes, `^`, `0` to `9` and `A` to `J` \
                                are hazards, and `.` is empty";
                    self.advise(&key(), format!("{tile:?} is not a tile"), help);
                } else if row.len() != width && width > 0 {
                    let message = format!("this row has {} tiles, but the first has {width}", row.len());
                    self.advise(&key(), message, "fill rows out with `.`");
                }
            }
        }
    }
}
