//! The result of a mover's move, which is computed first and written to the state later.

use super::route::Jam;
use crate::events::{Crush, Landing};
use crate::geometry::Dimension;
use crate::state::{Body, State};

/// A mover's new state after a move, in world space, ready to be committed.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Placement<D: Dimension> {
    pub(super) slot: u32,
    pub(in crate::movement) body: Body<D>,
    pub(in crate::movement) position: D::Vec,
    pub(super) velocity: D::Vec,
    /// The normal of a wall or ceiling that it has begun to touch, if it reports that.
    pub(super) bump: Option<D::Vec>,
}

impl<D: Dimension> Placement<D> {
    pub(crate) fn commit(&self, state: &mut State<D>) {
        state.bodies.insert(self.slot, self.body);
        state.actors.set_position(self.slot, self.position);
        state.actors.set_velocity(self.slot, self.velocity);
        if let Some(normal) = self.bump {
            state.bumps.entry(self.slot, normal);
        }
    }
}

/// The result of a mover's tick.
#[derive(Clone, Copy, Debug)]
pub(super) struct Outcome<D: Dimension> {
    pub(super) placement: Placement<D>,
    pub(super) landing: Option<Landing<D>>,
    pub(super) crush: Option<Crush>,
    pub(super) jam: Option<Jam<D::Vec>>,
    /// The travel that it lost to the walls that it ends up against, in world space.
    pub(super) denied: D::Vec,
}
