//! The playback state of the move that an actor is playing.
//!
//! A move advances to its next frame as the next step begins, not as this one ends. So between steps the boxes that
//! are drawn and queried are those that were just tested, and a freeze that the game orders after a hit holds the
//! frame that hit.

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

/// One actor's progress through a move.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Playing {
    pub(crate) now: Option<PlayedFrame>,
    /// What the last step played.
    pub(crate) last: Option<PlayedFrame>,
    /// The serial of the move's attack.
    pub(crate) attack: u32,
    /// The hitboxes of every frame from this one to `now` are live. It is earlier than `now` only when frames were
    /// skipped.
    pub(crate) first_live: u32,
    /// `now` is already the frame for the coming step, or the one under way, and must not be advanced.
    pub(crate) settled: bool,
    /// The move was started since the last step, so `last` belongs to another attack.
    pub(crate) restarted: bool,
}

stored!(Playing { now, last, attack, first_live, settled, restarted });

impl Playing {
    /// The frame that the next step will play. `waits` says whether the actor is frozen in that step.
    pub(crate) fn due<D: Dimension>(&self, definitions: &Definitions<D>, waits: bool) -> Option<PlayedFrame> {
        let now = self.now?;
        if self.settled || waits {
            return Some(now);
        }
        definitions[now.move_id].after(now.frame).map(|frame| PlayedFrame { frame, ..now })
    }

    /// Sets the next step's frame, and stops that step from advancing past it. `None` ends the move.
    #[inline]
    pub(crate) fn set_next(&mut self, played: Option<PlayedFrame>) {
        self.now = played;
        self.first_live = played.map_or(0, |played| played.frame);
        self.settled = true;
    }

    /// Has the next step play `frame` in place of the one that was `due`. The hitboxes of any skipped frames are
    /// live too.
    pub(crate) fn seek(&mut self, due: PlayedFrame, frame: u32) {
        let first_live = if self.settled { self.first_live } else { due.frame };
        self.set_next(Some(PlayedFrame { frame, ..due }));
        self.first_live = first_live.min(frame);
    }

    /// At the end of a step, records `now` as the frame that was last played.
    #[inline]
    pub(crate) fn settle(&mut self) {
        self.set_next(self.now);
        self.last = self.now;
        self.settled = false;
        self.restarted = false;
    }
}
