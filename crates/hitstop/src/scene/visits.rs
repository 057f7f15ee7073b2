//! Sub-stepping for skipped frames. A *visit* is one test of a hitbox on one frame of its move.
//!
//! Normally a step has one visit, on the present frame. If the game skips ahead with `set_frame`, each frame that
//! was passed is visited with its own bone poses, and the frames share the tick equally.

use super::{Period, PosedActor, Scene, WHOLE_TICK};
use crate::define::Mount;
use crate::geometry::Dimension;
use crate::ids::AttackId;

/// A longer skip visits only this many frames, evenly spaced.
const MOST_VISITS: u32 = 256;

/// One test of a hitbox within a step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Visit {
    /// The frame to test. It is 0, for the present frame, unless the step skips frames.
    pub(crate) frame: u32,
    /// The frame of the visit before it in this step, or 0 if it is the first.
    pub(crate) previous: u32,
}

impl<'a, D: Dimension> Scene<'a, D> {
    /// The first and last frames that the step plays of an actor's move, if they differ.
    #[inline]
    pub(crate) fn skipped_frames(&self, slot: u32) -> Option<(u32, u32)> {
        let playing = self.state.playing.get(slot)?;
        Some((playing.first_live, playing.now?.frame)).filter(|(first, last)| first < last)
    }

    /// The visits of a live hitbox, in order.
    #[inline]
    pub(crate) fn visits(&self, posed: &PosedActor<'a, D>, attack: AttackId, mount: &Mount<D>) -> Visits {
        let Some((first, last)) = self.skipped_frames(posed.slot) else { return Visits::only(0) };
        let keyed = posed
            .bone_source
            .playing
            .zip(mount.bone)
            .and_then(|((_, move_def), bone)| move_def.keyed_frames(bone));
        let is_of_move = self.state.playing.get(posed.slot).is_some_and(|it| it.attack == attack.serial);
        let (first, last) = match (is_of_move, keyed) {
            (true, _) => (first.max(mount.first), last.min(mount.last)),
            (_, Some(_)) => (first, last),
            (_, None) => return Visits::only(0),
        };
        // A bone holds still before its first key and after its last.
        let (start, end) =
            keyed.map_or((last, last), |(start, end)| (start.clamp(first, last), end.clamp(first, last)));
        let stride = (end - start).div_ceil(MOST_VISITS).max(1);
        Visits { next: Some(Visit { frame: first, previous: 0 }), moving: (start, end), stride, last }
    }

    /// The part of the tick in which a hitbox moves from the previous visit's pose to this one's.
    #[inline]
    pub(crate) fn period_of(&self, slot: u32, Visit { frame, previous }: Visit) -> Period {
        let Some((first, last)) = self.skipped_frames(slot).filter(|_| frame != 0) else { return WHOLE_TICK };
        let time = |frame: u32| (frame - (first - 1)) as f32 / (last - (first - 1)) as f32;
        [time(if previous == 0 { frame - 1 } else { previous }), time(frame)]
    }
}

/// An iterator over a hitbox's visits.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Visits {
    next: Option<Visit>,
    /// The frames between which the hitbox's bone moves.
    moving: (u32, u32),
    stride: u32,
    last: u32,
}

impl Visits {
    #[inline]
    fn only(frame: u32) -> Self {
        Self { next: Some(Visit { frame, previous: 0 }), moving: (frame, frame), stride: 1, last: frame }
    }
}

impl Iterator for Visits {
    type Item = Visit;

    #[inline]
    fn next(&mut self) -> Option<Visit> {
        let (visit, (start, end)) = (self.next?, self.moving);
        let frame = match visit.frame {
            before if before < start => start,
            within if within < end => within.saturating_add(self.stride).min(end),
            _ => self.last,
        };
        self.next = (visit.frame < self.last).then_some(Visit { frame, previous: visit.frame });
        Some(visit)
    }
}
