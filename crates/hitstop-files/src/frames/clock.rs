//! The ticks on which a move's frames are played at some speed, in the library's own fixed point.

use std::ops::RangeInclusive;

/// The parts into which the library divides a frame.
const PARTS: u64 = 1 << 20;

/// The speeds for which frame data can be given. At the slowest, the longest chain's ticks still fit in 32 bits.
pub(super) const SPEEDS: RangeInclusive<f32> = 1. / 64.0..=64.;

/// Ticks count from 1, and leave out hitstop.
#[derive(Clone, Copy)]
pub(super) struct Clock {
    /// The parts of a frame that pass in one tick.
    rate: u64,
}

impl Clock {
    /// `speed` is one of the [`SPEEDS`].
    pub(super) fn new(speed: f32) -> Self {
        Self { rate: (speed * PARTS as f32).ceil() as u64 }
    }

    /// The first tick that reaches or passes a frame.
    pub(super) fn reaches(self, frame: u32) -> u32 {
        1 + (u64::from(frame.saturating_sub(1)) * PARTS).div_ceil(self.rate) as u32
    }

    /// The tick that stops at a time, which is a frame and its fraction. A fast move stops on its last frame a little early.
    pub(super) fn tick_at(self, time: f32) -> u32 {
        let ticks = f64::from(time - 1.) * PARTS as f64 / self.rate as f64;
        self.reaches(time as u32).max(1 + ticks.round() as u32)
    }

    /// The first and last ticks on which a hitbox with these frames is live. A frame that is passed over counts.
    pub(super) fn live(self, [first, last]: [u32; 2]) -> [u32; 2] {
        [self.reaches(first), self.reaches(last).max(self.reaches(last + 1) - 1)]
    }

    /// The same for a window of a move that has this many `frames`. It is open only on ticks that stop within it, so a
    /// fast move can pass over it. Every move stops on its last frame.
    pub(super) fn open(self, [first, last]: [u32; 2], frames: u32) -> Option<[u32; 2]> {
        let end = if last == frames { self.live([first, last])[1] } else { self.reaches(last + 1) - 1 };
        Some([self.reaches(first), end]).filter(|[start, end]| start <= end)
    }

    /// Whether no tick stops on a frame, in a move that has this many `frames`.
    pub(super) fn passes(self, frame: u32, frames: u32) -> bool {
        self.open([frame, frame], frames).is_none()
    }
}
