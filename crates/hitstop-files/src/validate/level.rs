//! Checks on terrain and tile maps.

use super::Checker;
use crate::diagnostic::Key;

impl Checker<'_> {
    pub(super) fn level(&mut self) {
        let document = self.document;
        for (index, shape) in document.terrain.iter().enumerate() {
            self.shape(&Key::top("terrain").index(index), shape);
        }

        self.only_in(2, &Key::default(), "tilemaps", !document.tilemaps.is_empty());
        for (index, map) in document.tilemaps.iter().enumerate() {
            let key = Key::top("tilemaps").index(index);
            self.positive(&key, "tile", Some(map.tile));
            let width = map.rows.first().map_or(0, |row| row.chars().count());
            for (index, row) in map.rows.iter().enumerate() {
                let key = || key.field("rows").index(index);
                if let Some(tile) = row.chars().find(|&tile| !"#-/\\.".contains(tile)) {
                    let help = "`#` is solid, `-` one-way, `/` and `\\` are slopes, and `.` is empty";
                    self.advise(&key(), format!("{tile:?} is not a tile"), help);
                } else if row.len() != width {
                    let message = format!("this row has {} tiles, but the first has {width}", row.len());
                    self.advise(&key(), message, "fill rows out with `.`");
                }
            }
        }
    }
}
