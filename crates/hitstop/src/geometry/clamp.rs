//! Clamps positions and velocities to the range in which every platform agrees, and combines pushes.

use super::scalar::LIMIT;
use super::vector::Vector;

/// Combines pushes by keeping the greatest in each direction along each axis. Unlike a sum of floats, the result
/// does not depend on their order.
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

/// A speed below this becomes zero, so that none decays into subnormal numbers, on which platforms differ.
const SLOWEST: f32 = 1.0 / LIMIT;

/// Clamps a position or velocity to the greatest coordinate.
#[inline]
pub(crate) fn bounded<V: Vector>(vector: V) -> V {
    vector.min(V::splat(LIMIT)).max(V::splat(-LIMIT))
}

/// Zeroes each component of a velocity that is below [`SLOWEST`].
#[inline]
pub(crate) fn snapped<V: Vector>(mut velocity: V) -> V {
    for axis in 0..V::AXES {
        if velocity[axis].abs() < SLOWEST {
            velocity[axis] = 0.0;
        }
    }
    velocity
}
