//! What a mover sets out to do in a step: its velocity after gravity and friction, scaled by time, plus root motion.
//!
//! The rest of the mover works in lengths per step. Only here is that told from lengths per tick.

use super::nearby::Nearby;
use super::slide::Bounce;
use crate::define::Mover;
use crate::geometry::{Dimension, Vec2, Vector, bounded, snapped};
use crate::state::Flags;

/// A mover's intent for one step, with y up.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Launch {
    /// The travel that it wants, and the part of that which is from its velocity.
    pub(super) wish: Vec2,
    pub(super) velocity: Vec2,
    pub(super) bounce: Bounce,
    /// Its velocity in lengths per tick.
    per_tick: Vec2,
    /// The ticks that pass for it in this step.
    ticks: f32,
}

impl Launch {
    /// Converts a speed from lengths per tick to lengths per step.
    #[inline]
    pub(super) fn per_step(&self, speed: f32) -> f32 {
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
    pub(super) fn next_velocity(&self, left: Vec2) -> Vec2 {
        snapped(bounded(Vec2::from_fn(|axis| self.per_tick(left[axis], self.per_tick[axis]))))
    }
}

impl<D: Dimension> Nearby<'_, D> {
    /// It is `None` while the mover is frozen, or its time stands still.
    pub(super) fn launch(&self) -> Option<Launch> {
        let (state, slot, mover) = (self.scene.state, self.slot, &self.body.mover);
        let (ticks, root_motion) = (state.pace(slot), state.root_motion.get(slot));
        if state.actors.has(slot, Flags::FROZEN) || ticks == 0.0 && root_motion.is_none() {
            return None;
        }
        let velocity = self.upright(state.actors.velocity[slot as usize].resized());
        let mut launch =
            accelerated(mover, velocity, self.upright(Vec2::from_slice(&mover.acceleration)), ticks);
        if let Some(travel) = root_motion {
            launch.wish = bounded(launch.wish + self.upright(travel.resized()));
        }
        Some(launch)
    }
}

/// Applies some `ticks` of acceleration, gravity, friction and speed limits.
fn accelerated(mover: &Mover, mut velocity: Vec2, acceleration: Vec2, ticks: f32) -> Launch {
    // A multiplication is skipped where it can be, which matters where floats are emulated.
    let timed = |rate: Vec2| if ticks == 1.0 { rate } else { rate * ticks };
    velocity += timed(acceleration);
    velocity.y -= timed(Vec2::splat(mover.gravity)).y;
    for (axis, friction) in mover.friction.into_iter().enumerate().filter(|&(_, friction)| friction > 0.0) {
        velocity[axis] *= if ticks == 1.0 { 1.0 - friction } else { libm::powf(1.0 - friction, ticks) };
    }
    let uncapped = velocity;
    if let Some(most) = mover.max_speed.map(|most| Vec2::from_slice(&most)) {
        velocity = velocity.min(most).max(-most);
    }
    if let Some(most) = mover.max_fall.filter(|&most| velocity.y < -most) {
        velocity.y = -most;
    }
    let mut bounce = Bounce::default();
    if mover.bounce > 0.0 {
        let pull = timed(timed(Vec2::new(acceleration.x, acceleration.y - mover.gravity)));
        let gain = Vec2::from_fn(|axis| if velocity[axis] == uncapped[axis] { pull[axis] } else { 0.0 });
        bounce = Bounce { share: mover.bounce, pull, gain, ..bounce };
    }
    let per_tick = snapped(bounded(velocity));
    let velocity = if ticks == 1.0 { per_tick } else { bounded(per_tick * ticks) };
    Launch { wish: velocity, velocity, bounce, per_tick, ticks }
}
