//! Checks on a move's cues, windows and root motion, and on the moves that follow it.

use indexmap::IndexMap;

use super::Checker;
use crate::diagnostic::Key;
use crate::document::{CueEntry, MoveEntry};
use crate::limits;

impl Checker<'_> {
    pub(super) fn timeline(&mut self, key: &Key, entry: &MoveEntry, actors: &IndexMap<&str, usize>) {
        self.move_names(key, entry.moves());
        self.meter_tables(key, entry.meter_tables());
        if self.limit(&key.field("cues"), entry.cues.len(), limits::CUES, "cues") {
            for (index, cue) in entry.cues.iter().enumerate() {
                self.cue(&key.field("cues").index(index), cue, actors);
            }
        }
        if self.limit(&key.field("windows"), entry.windows.len(), limits::CUES, "windows") {
            for (index, frames) in
                entry.windows.iter().enumerate().filter_map(|(index, it)| Some((index, it.frames?)))
            {
                self.live_frames(
                    &key.field("windows").index(index).field("frames"),
                    frames,
                    Some(entry.frames),
                );
            }
        }
        self.motion(&key.field("motion"), entry);
    }

    fn cue(&mut self, key: &Key, cue: &CueEntry, actors: &IndexMap<&str, usize>) {
        self.vectors(key, cue.vectors());
        if let Some(spawn) = &cue.spawn {
            let key = key.field("spawn");
            self.actor(&key.field("actor"), &spawn.actor, actors);
            self.vectors(&key, spawn.vectors());
            self.move_names(&key, spawn.moves());
        }
    }

    fn motion(&mut self, list: &Key, entry: &MoveEntry) {
        for (index, motion) in entry.motion.iter().enumerate() {
            let key = list.index(index);
            self.length(&key, "at", motion.at.len(), self.document.dimensions());
            if entry.loop_to.is_none() || motion.frame != entry.frames + 1 {
                self.frame(&key.field("frame"), motion.frame, entry.frames);
            }
            if let Some(before) = entry.motion[..index].last().filter(|before| before.frame >= motion.frame) {
                let message = format!("frame {} follows frame {}", motion.frame, before.frame);
                self.advise(
                    &key.field("frame"),
                    message,
                    "list the keys of `motion` in order, one to a frame",
                );
            }
        }
    }
}
