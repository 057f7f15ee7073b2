//! Checks on boxes and their shapes.

use super::Checker;
use crate::diagnostic::Key;
use crate::document::{BoxEntry, Boxes};
use crate::limits;

impl Checker<'_> {
    /// The boxes of a move with this many `frames`, or of an actor.
    pub(super) fn boxes(&mut self, holder: &Key, boxes: &Boxes, frames: Option<u32>) {
        if !self.limit(holder, boxes.iter().count(), limits::BOXES, "boxes") {
            return;
        }
        for (role, index, entry) in boxes.iter() {
            let key = holder.of_box(role, index);
            self.one_box(&key, entry);
            if let Some(live) = entry.frames {
                self.live_frames(&key.field("frames"), live, frames);
            }
        }
    }

    /// All but its `frames`.
    pub(super) fn one_box(&mut self, key: &Key, entry: &BoxEntry) {
        self.shape(key, entry);
        self.no_mesh(key, &entry.shape);
        self.vectors(key, entry.vectors());
        self.meter_tables(key, entry.meter_tables());
        entry.grab.iter().for_each(|grab| self.grab(&key.field("grab"), grab));
        self.only_in(2, key, "open", !entry.open.is_empty());
        if entry.front.as_ref().is_some_and(|front| front.iter().all(|&part| part == 0.)) {
            self.report(&key.field("front"), "`front` is a direction, so it cannot be all zeros");
        }
        if entry.arc.is_some() && entry.front.is_none() {
            self.report(&key.field("arc"), "`arc` is measured around `front`, which is missing");
        }
    }

    pub(super) fn live_frames(&mut self, key: &Key, [first, last]: [u32; 2], frames: Option<u32>) {
        match frames {
            None => self.advise(key, "an actor's own box has no `frames`", "put the box in a move"),
            Some(_) if first > last => {
                self.advise(key, format!("frames {first} to {last} run backwards"), "write `[first, last]`");
            }
            Some(frames) if first == 0 || last > frames => {
                self.report(
                    key,
                    format!("frames {first} to {last} are outside the move, which has 1 to {frames}"),
                );
            }
            Some(_) => {}
        }
    }
}
