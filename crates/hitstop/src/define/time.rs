//! Time within a move, in fixed point, so that adding up any speed gives the same frames on every platform.

use crate::fault::require;
use crate::limits::MAX_RATE;
use crate::saved::stored;

/// The parts into which a frame or a tick is divided. Any count of them below one frame is exact as an `f32`.
const PARTS: u32 = 1 << 20;

/// A time in a move: a frame, counted from 1, and how far it is from there to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct FrameTime {
    pub(crate) frame: u32,
    /// In [`PARTS`].
    pub(crate) fraction: u32,
}

stored!(FrameTime { frame } since 2 { fraction = 0 } check |it| require(it.fraction < PARTS, "fraction", "below 1"));

impl FrameTime {
    #[inline]
    pub(crate) const fn at(frame: u32) -> Self {
        Self { frame, fraction: 0 }
    }

    /// The frames from the start of `frame` to this time, which is not before it.
    #[inline]
    pub(crate) fn since(self, frame: u32) -> f32 {
        (self.frame - frame) as f32 + self.fraction as f32 / PARTS as f32
    }

    /// The time that is a share of the way from this one to a later one.
    pub(crate) fn toward(self, later: Self, share: f32) -> Self {
        let [from, to] =
            [self, later].map(|time| u64::from(time.frame) * u64::from(PARTS) + u64::from(time.fraction));
        let parts = (from + (to.saturating_sub(from) as f32 * share) as u64).min(to);
        Self { frame: (parts / u64::from(PARTS)) as u32, fraction: (parts % u64::from(PARTS)) as u32 }
    }
}

/// The frames or ticks that pass in one step, in [`PARTS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rate {
    parts: u32,
}

stored!(Rate { parts } check |it| require(it.parts <= MAX_RATE as u32 * PARTS, "rate", "at most 64"));

impl Default for Rate {
    fn default() -> Self {
        Self::ONE
    }
}

impl Rate {
    pub(crate) const ZERO: Self = Self { parts: 0 };
    pub(crate) const ONE: Self = Self { parts: PARTS };

    /// It is rounded up, so that ten steps at 0.7, which is a little less as an `f32`, make seven ticks.
    pub(crate) fn of(rate: f32) -> Self {
        Self { parts: libm::ceilf(rate.clamp(0.0, MAX_RATE) * PARTS as f32) as u32 }
    }

    /// Adds one step to a fraction, and takes out the whole frames or ticks that this makes.
    #[inline]
    pub(crate) fn carry(self, fraction: &mut u32) -> u32 {
        if self == Self::ONE {
            return 1;
        }
        let sum = *fraction % PARTS + self.parts;
        *fraction = sum % PARTS;
        sum / PARTS
    }

    /// The steps that it takes for this many ticks to pass. A clock that stands still counts as running normally.
    pub(crate) fn steps_for(self, ticks: u32) -> u32 {
        if self == Self::ONE || self == Self::ZERO {
            return ticks;
        }
        (u64::from(ticks) * u64::from(PARTS)).div_ceil(self.parts.into()).try_into().unwrap_or(u32::MAX)
    }
}

/// A running total of [`Rate`]s, in [`PARTS`].
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Elapsed {
    parts: u64,
}

impl Elapsed {
    #[inline]
    pub(crate) fn add(&mut self, step: Rate) {
        self.parts = self.parts.wrapping_add(step.parts.into());
    }

    /// As [`Rate::carry`], for all the steps since an earlier total.
    pub(crate) fn carry_since(self, earlier: Self, fraction: &mut u32) -> u32 {
        let sum = u64::from(*fraction % PARTS) + self.parts.wrapping_sub(earlier.parts);
        *fraction = (sum % u64::from(PARTS)) as u32;
        (sum / u64::from(PARTS)) as u32
    }
}
