//! Things move: the first phase of a step.

use crate::geometry::{Dimension, LIMIT, Vector};
use crate::state::{Flags, State};

/// Slower than this, a velocity is zero, so that none decays into the subnormal numbers on which
/// hosts differ.
const SLOWEST: f32 = 1.0 / LIMIT;

/// Adds each actor's velocity to its position, unless it is frozen.
pub(crate) fn advance<D: Dimension>(state: &mut State<D>) {
    let actors = &mut state.actors;
    for ((position, &velocity), flags) in actors.position.iter_mut().zip(&actors.velocity).zip(&actors.flags)
    {
        let pace = if flags.contains(Flags::FROZEN) { 0.0 } else { 1.0 };
        *position = bounded(*position + velocity * pace);
    }
}

#[inline]
pub(crate) fn bounded<V: Vector>(vector: V) -> V {
    vector.min(V::splat(LIMIT)).max(V::splat(-LIMIT))
}

#[inline]
pub(crate) fn snapped<V: Vector>(mut velocity: V) -> V {
    for axis in 0..V::AXES {
        if velocity[axis].abs() < SLOWEST {
            velocity[axis] = 0.0;
        }
    }
    velocity
}
