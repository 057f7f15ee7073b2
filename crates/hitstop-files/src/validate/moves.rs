//! Checks on moves.

use super::Checker;
use crate::diagnostic::Key;
use crate::document::MoveEntry;
use crate::limits;

impl Checker<'_> {
    pub(super) fn moves(&mut self) {
        let actors = self.actor_names();
        for (name, entry) in &self.document.moves {
            let key = Key::top("moves").field(name);
            if self.used.contains_key(name) {
                let message = format!("the name `{name}` is used twice: `use` brings a move of that name");
                self.advise(&key, message, &format!("to change that one, add `extends = {name:?}`"));
            }
            if entry.frames == 0 {
                self.report(&key.field("frames"), "a move needs at least one frame");
            } else if self.limit(
                &key.field("frames"),
                entry.frames as usize,
                limits::FRAMES as usize,
                "frames",
            ) {
                self.boxes_and_bones(&key, entry);
                self.timeline(&key, entry, &actors);
            }
        }
    }

    fn boxes_and_bones(&mut self, key: &Key, entry: &MoveEntry) {
        if let Some(frame) = entry.loop_to {
            self.frame(&key.field("loop"), frame, entry.frames);
            if entry.hold {
                self.report(&key.field("hold"), "a move cannot both `hold` and `loop`");
            }
        }
        self.boxes(key, &entry.boxes, Some(entry.frames));
        for (bone, track) in &entry.bones {
            let key = key.field("bones").field(bone);
            if track.is_empty() {
                self.report(&key, format!("bone `{bone}` has no keys"));
            }
            for (index, pose) in track.iter().enumerate() {
                let key = key.index(index);
                self.pose(&key, &pose.at, pose.angle, pose.rotation);
                self.frame(&key.field("frame"), pose.frame, entry.frames);
                if let Some(before) = track[..index].last().filter(|before| before.frame >= pose.frame) {
                    let message = format!("frame {} follows frame {}", pose.frame, before.frame);
                    self.advise(&key.field("frame"), message, "list a bone's keys in order, one to a frame");
                }
            }
        }
    }

    pub(super) fn frame(&mut self, key: &Key, frame: u32, frames: u32) {
        if !(1..=frames).contains(&frame) {
            self.report(key, format!("frame {frame} is outside the move, which has 1 to {frames}"));
        }
    }
}
