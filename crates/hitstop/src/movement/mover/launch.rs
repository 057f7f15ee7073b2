//! What a mover sets out to do in a step: its velocity after gravity and friction, scaled by time, plus root motion.
//!
//! The rest of the mover works in lengths per step. Only here is that told from lengths per tick.

use core::ops::Mul;

use super::nearby::Nearby;
use super::slide::Bounce;
use crate::define::Mover;
use crate::geometry::{Dimension, Vector, bounded, snapped};
use crate::state::Flags;

/// A mover's intent for one step, with y up.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Launch<V> {
    /// The travel that it wants, and the part of that which is from its velocity.
    pub(super) wish: V,
    pub(super) velocity: V,
    pub(super) bounce: Bounce<V>,
    /// Its velocity in lengths per tick.
    per_tick: V,
    /// The ticks that pass for it in this step.
    ticks: f32,
}

impl<V: Vector> Launch<V> {
    /// Converts a speed from lengths per tick to lengths per step.
    #[inline]
    pub(super) fn per_step<T: Mul<f32, Output = T>>(&self, speed: T) -> T {
        if self.ticks == 1.0 { speed } else { speed * self.ticks }
    }

    /// Converts a speed back, as the step has left it. If it is what `before` gave, it is exactly that again.
    #[inline]
    pub(super) fn per_tick(&self, speed: f32, before: f32) -> f32 {
        if self.ticks == 1.0 {
            speed
        } else if speed == self.per_step(before) || self.ticks == 0.0 {
            before
        } else {
            speed / self.ticks
        }
    }

    /// Its velocity for the next step, given what this one has left of it.
    #[inline]
    pub(super) fn next_velocity(&self, left: V) -> V {
        snapped(bounded(self.each_per_tick(left, self.per_tick)))
    }

    /// As [`per_tick`](Self::per_tick), along each axis.
    #[inline]
    pub(super) fn each_per_tick(&self, velocity: V, before: V) -> V {
        V::from_fn(|axis| self.per_tick(velocity[axis], before[axis]))
    }
}

impl<D: Dimension> Nearby<'_, D> {
    /// It is `None` while the mover is frozen, or its time stands still.
    pub(super) fn launch(&self) -> Option<Launch<D::Vec>> {
        let (state, slot, mover) = (self.scene.state, self.slot, &self.body.mover);
        let (ticks, root_motion) = (state.pace(slot), state.root_motion.get(slot));
        if state.actors.has(slot, Flags::FROZEN) || ticks == 0.0 && root_motion.is_none() {
            return None;
        }
        let velocity = self.upright(state.actors.velocity[slot as usize]);
        let mut launch = accelerated(mover, velocity, self.upright(mover.acceleration), ticks);
        if let Some(travel) = root_motion {
            launch.wish = bounded(launch.wish + self.upright(*travel));
        }
        Some(launch)
    }
}

/// Applies some `ticks` of acceleration, gravity, friction and speed limits.
fn accelerated<D: Dimension>(
    mover: &Mover<D>,
    mut velocity: D::Vec,
    acceleration: D::Vec,
    ticks: f32,
) -> Launch<D::Vec> {
    // A multiplication is skipped where it can be, which matters where floats are emulated.
    let timed = |rate: D::Vec| if ticks == 1.0 { rate } else { rate * ticks };
    velocity += timed(acceleration);
    velocity[1] -= timed(D::Vec::splat(mover.gravity)).y();
    for axis in (0..D::Vec::AXES).filter(|&axis| mover.friction[axis] > 0.0) {
        let friction = mover.friction[axis];
        velocity[axis] *= if ticks == 1.0 { 1.0 - friction } else { libm::powf(1.0 - friction, ticks) };
    }
    let uncapped = velocity;
    if let Some(most) = mover.max_speed {
        velocity = velocity.min(most).max(-most);
    }
    if let Some(most) = mover.max_fall.filter(|&most| velocity.y() < -most) {
        velocity[1] = -most;
    }
    let mut bounce = Bounce::default();
    if mover.bounce > 0.0 {
        let pull = timed(timed(acceleration.with(1, acceleration.y() - mover.gravity)));
        let gain = D::Vec::from_fn(|axis| if velocity[axis] == uncapped[axis] { pull[axis] } else { 0.0 });
        bounce = Bounce { share: mover.bounce, pull, gain, ..bounce };
    }
    let per_tick = snapped(bounded(velocity));
    let velocity = if ticks == 1.0 { per_tick } else { bounded(per_tick * ticks) };
    Launch { wish: velocity, velocity, bounce, per_tick, ticks }
}
