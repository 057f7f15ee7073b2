//! A time within the tick, and the moving origin from which exact tests are made.

use crate::geometry::{Dimension, Vector};

/// A time within the tick, and an origin that travels with the attacker. Exact tests use coordinates relative to
/// that origin, so that they round the same way wherever in the world a fight is.
#[derive(Clone, Copy, Debug)]
pub(crate) struct TickTime<D: Dimension> {
    /// The origin at the start and the end of the tick, in world space.
    pub(crate) from: D::Vec,
    pub(crate) to: D::Vec,
    pub(crate) time: f32,
}

impl<D: Dimension> TickTime<D> {
    /// The end of the tick, with a fixed origin.
    #[inline]
    pub(crate) fn end(origin: D::Vec) -> Self {
        Self { from: origin, to: origin, time: 1.0 }
    }

    #[inline]
    pub(crate) fn at(self, time: f32) -> Self {
        Self { time, ..self }
    }

    #[inline]
    pub(crate) fn is_end(&self) -> bool {
        self.time >= 1.0
    }

    /// The origin at this time, in world space.
    #[inline]
    pub(crate) fn origin(&self) -> D::Vec {
        if self.is_end() { self.to } else { self.from.lerp(self.to, self.time) }
    }
}
