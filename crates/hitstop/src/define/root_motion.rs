//! Root motion: the travel that a move gives its actor, as keys that are blended linearly.

use alloc::collections::BTreeMap;

use super::FrameTime;
use crate::fault::{Fault, require};
use crate::geometry::{Dimension, Vector, check_vector};
use crate::saved::stored;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct RootMotion<D: Dimension> {
    /// By frame, how far the move has carried its actor by then, in the actor's space.
    pub(super) keys: BTreeMap<u32, D::Vec>,
}

stored!(RootMotion<D> { keys });

impl<D: Dimension> RootMotion<D> {
    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        self.keys.is_empty()
    }

    /// The travel so far. It is zero before the move starts, and on frame 1 unless that has a key.
    pub(crate) fn at(&self, time: FrameTime) -> D::Vec {
        let before = self.keys.range(..=time.frame).next_back();
        let (start, from) = before.map_or((1, Vector::ZERO), |(&frame, &at)| (frame, at));
        match self.keys.range(time.frame..).find(|&(&frame, _)| frame > time.frame) {
            Some((&end, &to)) if time.frame > 0 => {
                from + (to - from) * time.since(start) / (end - start) as f32
            }
            _ => from,
        }
    }

    /// `last` is the last frame that may have a key.
    pub(super) fn validate(&self, last: u32) -> Result<(), Fault> {
        self.keys.iter().try_for_each(|(frame, &at)| {
            require(
                (1..=last).contains(frame),
                "motion",
                "on a frame of the move or, if it loops, on the next",
            )?;
            check_vector("motion", at)
        })
    }
}
