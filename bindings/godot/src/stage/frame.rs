//! An actor's space, from its node's transform.

use godot::prelude::*;
use hitstop::{ActorId, Error, Facing, World};

use crate::axes::Axes;
use crate::engine::motion::split;

/// An actor scales evenly, mirrors x and turns. What else its node does is built into the shapes of its box nodes.
#[derive(Clone, Debug)]
pub struct Frame {
    /// The node's own, from which the rest follows.
    pub basis: Basis,
    pub origin: Vector3,
    pub turn: Basis,
    pub facing: Facing,
    pub scale: f32,
    /// From the node's space to the actor's.
    pub stretch: Transform3D,
    /// From the world's directions to the actor's.
    inward: Basis,
}

impl Frame {
    pub fn of(global: Transform3D, axes: usize) -> Self {
        let (pose, rest) = split(global, axes);
        let along = if rest.rows[0].x.abs() > 1e-6 { rest.rows[0].x } else { 1.0 };
        let divisors = [along, along.abs(), if axes == 2 { 1.0 } else { along.abs() }];
        let shrink = |basis: Basis| Basis { rows: [0, 1, 2].map(|row| basis.rows[row] / divisors[row]) };
        Self {
            basis: global.basis,
            origin: global.origin,
            turn: pose.basis,
            facing: Facing::Right.toward(along),
            scale: along.abs(),
            stretch: Transform3D::new(shrink(rest), Vector3::ZERO),
            inward: shrink(pose.basis.transposed()),
        }
    }

    pub fn orient<D: Axes>(&self, world: &mut World<D>, actor: ActorId) -> Result<(), Error> {
        world.set_rotation(actor, D::rotation(self.turn))?;
        world.set_facing(actor, self.facing)?;
        world.set_scale(actor, self.scale)
    }

    /// A transform in the world, as one in the actor's space.
    pub fn local(&self, global: Transform3D) -> Transform3D {
        Transform3D::new(self.inward * global.basis, self.inward * (global.origin - self.origin))
    }
}
