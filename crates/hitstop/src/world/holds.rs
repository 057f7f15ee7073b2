//! Reading and releasing the holds that grabs begin.

use super::World;
use crate::error::Error;
use crate::geometry::{Dimension, Vector, vector};
use crate::ids::ActorId;
use crate::recorder::Call;

impl<D: Dimension> World<D> {
    /// The actor that holds its life, after a [grab](crate::Grab).
    pub fn holder(&self, actor: ActorId) -> Option<ActorId> {
        Some(self.state.holds.of_victim(self.life_slot(actor)?)?.actor)
    }

    /// The actor that it holds.
    pub fn holding(&self, actor: ActorId) -> Option<ActorId> {
        Some(self.state.holds.of_holder(self.slot(actor)?)?.victim)
    }

    /// Has it let go of any actor that it holds, with a velocity in its own space, as a cue's
    /// [`release`](crate::Cue::release) does. The hold ends in the next step, before anything moves.
    pub fn release(&mut self, actor: ActorId, velocity: impl Into<D::Point>) -> Result<(), Error> {
        let slot = self.slot_to_change(actor)?;
        let velocity: D::Vec = vector("velocity", velocity.into())?;
        self.note(|| Call::Release(actor, velocity.to_array()));
        self.state.release(slot, velocity);
        Ok(())
    }
}
