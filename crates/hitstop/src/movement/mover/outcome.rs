//! The result of a mover's move, which is computed first and written to the state later.

use super::route::Jam;
use crate::events::{Crush, Landing};
use crate::geometry::{Dimension, Vec2, Vector};
use crate::state::{Body, State};

/// A mover's new state after a move, in world space, ready to be committed.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Placement {
    pub(super) slot: u32,
    pub(in crate::movement) body: Body,
    pub(super) position: Vec2,
    pub(super) velocity: Vec2,
    /// The normal of a wall or ceiling that it has begun to touch, if it reports that.
    pub(super) bump: Option<Vec2>,
}

impl Placement {
    pub(crate) fn position<V: Vector>(&self) -> V {
        self.position.resized()
    }

    pub(crate) fn commit<D: Dimension>(&self, state: &mut State<D>) {
        state.bodies.insert(self.slot, self.body);
        state.actors.position[self.slot as usize] = self.position.resized();
        state.actors.velocity[self.slot as usize] = self.velocity.resized();
        if let Some(normal) = self.bump {
            state.bumps.entry(self.slot, normal);
        }
    }
}

/// The result of a mover's tick.
#[derive(Clone, Copy, Debug)]
pub(super) struct Outcome {
    pub(super) placement: Placement,
    pub(super) landing: Option<Landing>,
    pub(super) crush: Option<Crush>,
    pub(super) jam: Option<Jam>,
    /// The travel that it lost to the walls that it ends up against, in world space.
    pub(super) denied: Vec2,
}
