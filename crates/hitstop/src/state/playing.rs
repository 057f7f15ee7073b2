//! The move that an actor is playing.
//!
//! A move goes on to its next frame as the next step begins, not as this one ends. So between steps the
//! boxes that are drawn and queried are those that were just tested, and a freeze that the game orders
//! after a hit holds the frame that hit.

use crate::define::Definitions;
use crate::geometry::Dimension;
use crate::ids::MoveId;
use crate::saved::stored;

/// A frame of a move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct PlayedFrame {
    pub(crate) move_id: MoveId,
    pub(crate) frame: u32,
}

stored!(PlayedFrame { move_id, frame });

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Playing {
    pub(crate) now: Option<PlayedFrame>,
    /// What the last step played.
    pub(crate) last: Option<PlayedFrame>,
    /// The serial of the attack.
    pub(crate) attack: u32,
    /// The hitboxes of this frame and all up to `now` are live. It is earlier than `now` only after a skip.
    pub(crate) first_live: u32,
    /// `now` is already what the coming step, or the one under way, is to play.
    pub(crate) settled: bool,
    /// `last` was of another attack.
    pub(crate) restarted: bool,
}

stored!(Playing { now, last, attack, first_live, settled, restarted });

impl Playing {
    /// What the next step will play, given whether the life `waits` in it.
    pub(crate) fn due<D: Dimension>(&self, definitions: &Definitions<D>, waits: bool) -> Option<PlayedFrame> {
        let now = self.now?;
        if self.settled || waits {
            return Some(now);
        }
        definitions[now.move_id].after(now.frame).map(|frame| PlayedFrame { frame, ..now })
    }

    /// Fixes what the next step plays.
    #[inline]
    pub(crate) fn cue(&mut self, cue: Option<PlayedFrame>) {
        self.now = cue;
        self.first_live = cue.map_or(0, |cue| cue.frame);
        self.settled = true;
    }

    /// Goes from the frame that was `due` to another. The hitboxes of any frames skipped stay live.
    pub(crate) fn seek(&mut self, due: PlayedFrame, frame: u32) {
        let first_live = if self.settled { self.first_live } else { due.frame };
        self.cue(Some(PlayedFrame { frame, ..due }));
        self.first_live = first_live.min(frame);
    }

    /// Makes `now` what the last step played.
    #[inline]
    pub(crate) fn settle(&mut self) {
        self.cue(self.now);
        self.last = self.now;
        self.settled = false;
        self.restarted = false;
    }
}
