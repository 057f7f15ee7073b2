//! What one actor guards and ignores, and which of its boxes are switched on.

use super::World;
use crate::define::check_switch;
use crate::error::Error;
use crate::geometry::Dimension;
use crate::ids::ActorId;
use crate::recorder::Call;
use crate::state::TagsAndSwitches;

impl<D: Dimension> World<D> {
    /// The tags that it blocks.
    pub fn guards(&self, actor: ActorId) -> Option<u64> {
        Some(self.tags_and_switches(actor)?.guards)
    }

    /// Sets the tags that it blocks.
    pub fn set_guards(&mut self, actor: ActorId, tags: u64) -> Result<(), Error> {
        self.tags_and_switches_mut(actor)?.guards = tags;
        self.note(|| Call::SetGuards(actor, tags));
        Ok(())
    }

    /// The tags that pass through it.
    pub fn ignores(&self, actor: ActorId) -> Option<u64> {
        Some(self.tags_and_switches(actor)?.ignores)
    }

    /// Sets the tags that pass through it.
    pub fn set_ignores(&mut self, actor: ActorId, tags: u64) -> Result<(), Error> {
        self.tags_and_switches_mut(actor)?.ignores = tags;
        self.note(|| Call::SetIgnores(actor, tags));
        Ok(())
    }

    /// Whether one of its switches is on.
    pub fn switch(&self, actor: ActorId, switch: u32) -> Option<bool> {
        Some(self.tags_and_switches(actor)?.off.checked_shr(switch)? & 1 == 0)
    }

    /// Turns on or off all its boxes that have this switch, in any move too.
    pub fn set_switch(&mut self, actor: ActorId, switch: u32, on: bool) -> Result<(), Error> {
        check_switch(switch)?;
        let current = self.tags_and_switches_mut(actor)?;
        current.off = current.off & !(1 << switch) | u64::from(!on) << switch;
        self.note(|| Call::SetSwitch(actor, switch, on));
        Ok(())
    }

    fn tags_and_switches(&self, actor: ActorId) -> Option<TagsAndSwitches> {
        Some(self.state.tags_and_switches(actor.slot, &self.definitions[self.definition(actor)?]))
    }

    fn tags_and_switches_mut(&mut self, actor: ActorId) -> Result<&mut TagsAndSwitches, Error> {
        let slot = self.slot_to_change(actor)?;
        Ok(self
            .state
            .tags_and_switches_mut(slot, &self.definitions[self.state.actors.definition[slot as usize]]))
    }
}
