//! Keeps positions, velocities and combined pushes in the range in which every platform agrees.

use super::scalar::LIMIT;
use super::vector::Vector;

/// The greatest of several pushes toward each side. Unlike a sum, it does not depend on their order.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Extremes<V> {
    pub(crate) least: V,
    pub(crate) most: V,
}

impl<V: Vector> Extremes<V> {
    #[inline]
    pub(crate) fn add(&mut self, push: V) {
        *self = Self { least: self.least.min(push), most: self.most.max(push) };
    }

    pub(crate) fn net(self) -> V {
        self.least + self.most
    }
}

/// Slower than this, a velocity is zero, so that none decays into the subnormal numbers on which
/// hosts differ.
const SLOWEST: f32 = 1.0 / LIMIT;

/// Clamps a position or velocity to the greatest coordinate.
#[inline]
pub(crate) fn bounded<V: Vector>(vector: V) -> V {
    vector.min(V::splat(LIMIT)).max(V::splat(-LIMIT))
}

/// Zeroes each part of a velocity that is too slow to matter.
#[inline]
pub(crate) fn snapped<V: Vector>(mut velocity: V) -> V {
    for axis in 0..V::AXES {
        if velocity[axis].abs() < SLOWEST {
            velocity[axis] = 0.0;
        }
    }
    velocity
}
