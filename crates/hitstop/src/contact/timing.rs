//! Times of impact, and when two of them count as a tie.

/// When, within the tick, two things touched.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Timing {
    /// From 0 to 1.
    pub(crate) time: f32,
    /// The length that the contact travels in a whole tick, or a ray's length.
    pub(crate) speed: f32,
}

impl Timing {
    /// Where things are after moving.
    pub(crate) const END: Self = Self { time: 1.0, speed: 0.0 };
    /// Times further apart than this are never tied.
    pub(crate) const WINDOW: f32 = 0.001;

    pub(crate) fn is_tied(self, other: Self, tolerance: f32) -> bool {
        let apart = (self.time - other.time).abs();
        apart <= Self::WINDOW && apart * self.speed.max(other.speed) <= tolerance
    }

    pub(crate) fn is_after(self, other: Self, tolerance: f32) -> bool {
        self.time > other.time && !self.is_tied(other, tolerance)
    }

    /// The earlier; of two at one time, the faster.
    pub(crate) fn earlier(self, other: Self) -> Self {
        if (other.time, self.speed) < (self.time, other.speed) { other } else { self }
    }
}
