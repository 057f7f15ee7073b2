//! The game's side of each scene: what there is, and where it is on each tick.
//!
//! A stage is seeded and knows of no contender, so all of them are given the same ticks. Its own work is
//! never timed.

mod field;
mod hills;
mod range;
pub mod tower;

pub use field::{Field, Kind, Outline};
pub use hills::Hills;
pub use range::{BONES, LIMBS, REACH, Range};

use crate::contenders::Touch;

pub trait Stage: Clone + 'static {
    /// Moves everything on by one tick.
    fn advance(&mut self);

    /// Whether two contenders may differ on these overlaps of one hitbox in this tick.
    fn is_close_call(&self, _answers: &[Touch]) -> bool {
        false
    }
}

/// A point that bounces between two corners.
#[derive(Clone, Copy)]
struct Course {
    velocity: [f32; 2],
    limits: [[f32; 2]; 2],
}

impl Course {
    /// Heads anywhere.
    fn new(rng: &mut fastrand::Rng, speeds: [f32; 2], limits: [[f32; 2]; 2]) -> Self {
        let (speed, (sin, cos)) = (between(rng, speeds), (rng.f32() * std::f32::consts::TAU).sin_cos());
        Self { velocity: [cos * speed, sin * speed], limits }
    }

    fn anywhere(&self, rng: &mut fastrand::Rng) -> [f32; 2] {
        [0, 1].map(|axis| between(rng, self.limits.map(|corner| corner[axis])))
    }

    fn carry(&mut self, position: &mut [f32; 2]) {
        let [low, high] = self.limits;
        for axis in 0..2 {
            if !(low[axis]..=high[axis]).contains(&(position[axis] + self.velocity[axis])) {
                self.velocity[axis] = -self.velocity[axis];
            }
            position[axis] += self.velocity[axis];
        }
    }
}

fn between(rng: &mut fastrand::Rng, [low, high]: [f32; 2]) -> f32 {
    low + (high - low) * rng.f32()
}
