//! A time within the tick, and the moving origin from which exact tests are made.

use crate::geometry::{Dimension, Vector};

/// A time within the tick, seen from an origin that travels with the attacker. Exact tests are made in
/// these coordinates, so that they round alike wherever in the world a fight is.
#[derive(Clone, Copy, Debug)]
pub(crate) struct TickTime<D: Dimension> {
    /// The origin as the tick begins and ends.
    pub(crate) from: D::Vec,
    pub(crate) to: D::Vec,
    pub(crate) time: f32,
}

impl<D: Dimension> TickTime<D> {
    /// After moving.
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

    /// In the world.
    #[inline]
    pub(crate) fn origin(&self) -> D::Vec {
        if self.is_end() { self.to } else { self.from.lerp(self.to, self.time) }
    }
}
