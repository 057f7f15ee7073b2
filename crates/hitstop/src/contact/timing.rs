//! Times of impact, and when two of them count as a tie.

/// A time of impact, with the speed that turns a difference in time into a distance.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Timing {
    /// The fraction of the tick, or of a ray's length, from 0 to 1.
    pub(crate) time: f32,
    /// The relative speed at the contact in lengths per tick, or a ray's length.
    pub(crate) speed: f32,
}

impl Timing {
    /// The end of the tick, when things have finished moving.
    pub(crate) const END: Self = Self { time: 1.0, speed: 0.0 };
    /// Times further apart than this are never tied.
    pub(crate) const MAX_TIE: f32 = 0.001;

    pub(crate) fn is_tied(self, other: Self, tolerance: f32) -> bool {
        let apart = (self.time - other.time).abs();
        apart <= Self::MAX_TIE && apart * self.speed.max(other.speed) <= tolerance
    }

    pub(crate) fn is_after(self, other: Self, tolerance: f32) -> bool {
        self.time > other.time && !self.is_tied(other, tolerance)
    }

    /// The earlier of two timings. If the times are equal, it is the faster.
    pub(crate) fn earlier(self, other: Self) -> Self {
        if (other.time, self.speed) < (self.time, other.speed) { other } else { self }
    }
}
