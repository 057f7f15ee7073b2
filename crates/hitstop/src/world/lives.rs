//! What belongs to a life: health, freezes and protection.

use super::World;
use crate::error::Error;
use crate::fault::check_number;
use crate::geometry::Dimension;
use crate::ids::ActorId;
use crate::recorder::Call;
use crate::state::{Timer, Timers};

impl<D: Dimension> World<D> {
    /// The health of its life, if that has any.
    pub fn health(&self, actor: ActorId) -> Option<f32> {
        self.state.lives.health.get(self.life_slot(actor)?).copied()
    }

    /// Sets the health of its life, which has health from then on. At 0 or below it is dead, and the next
    /// step says so unless it has been brought back by then; above 0 it is alive.
    pub fn set_health(&mut self, actor: ActorId, health: f32) -> Result<(), Error> {
        let life = self.life_to_change(actor)?;
        check_number("health", health)?;
        self.note(|| Call::SetHealth(actor, health));
        self.state.set_health(life, health);
        Ok(())
    }

    /// Whether its life has died. The dead cannot be struck, and their hitboxes touch nothing.
    pub fn is_dead(&self, actor: ActorId) -> bool {
        self.life_slot(actor).is_some_and(|life| self.state.lives.is_dead(life))
    }

    /// Gives its life the health that its definition has, or none, and ends its stun. Its meters stay as they are, but for
    /// those that refill on a recovery.
    pub fn revive(&mut self, actor: ActorId) -> Result<(), Error> {
        let life = self.life_to_change(actor)?;
        self.note(|| Call::Revive(actor));
        self.state.withdraw_death(life);
        self.state.lives.health.remove(life);
        if let Some(health) = self.definitions[self.state.actors.definition[life as usize]].health {
            self.state.set_health(life, health);
        }
        self.stun_for(life, 0);
        Ok(())
    }

    /// The coming steps in which its life is frozen.
    pub fn frozen_ticks(&self, actor: ActorId) -> Option<u32> {
        Some(self.timers(actor)?.freeze)
    }

    /// Freezes its life for the next `ticks` steps, in place of any freeze that it had.
    pub fn set_frozen(&mut self, actor: ActorId, ticks: u32) -> Result<(), Error> {
        self.timers_mut(actor)?.freeze = ticks;
        self.note(|| Call::SetFrozen(actor, ticks));
        Ok(())
    }

    /// The ticks of invulnerability that its life has left.
    pub fn invulnerable_ticks(&self, actor: ActorId) -> Option<u32> {
        Some(self.timers(actor)?.invulnerable.ticks)
    }

    /// Makes its life invulnerable for `ticks` of its own time, from the next step on, in place of any that it had left.
    pub fn set_invulnerable(&mut self, actor: ActorId, ticks: u32) -> Result<(), Error> {
        self.timers_mut(actor)?.invulnerable = Timer::new(ticks);
        self.note(|| Call::SetInvulnerable(actor, ticks));
        Ok(())
    }

    /// The ticks of mercy that its life has left.
    pub fn mercy_ticks(&self, actor: ActorId) -> Option<u32> {
        Some(self.timers(actor)?.mercy.ticks)
    }

    /// Sets the ticks of mercy that its life has left.
    pub fn set_mercy(&mut self, actor: ActorId, ticks: u32) -> Result<(), Error> {
        self.timers_mut(actor)?.mercy = Timer::new(ticks);
        self.note(|| Call::SetMercy(actor, ticks));
        Ok(())
    }

    pub(super) fn life_slot(&self, actor: ActorId) -> Option<u32> {
        Some(self.state.pins.life(self.slot(actor)?))
    }

    pub(super) fn life_to_change(&self, actor: ActorId) -> Result<u32, Error> {
        self.slot_to_adjust(actor).map(|slot| self.state.pins.life(slot))
    }

    fn timers(&self, actor: ActorId) -> Option<Timers> {
        Some(self.state.lives.timers(self.life_slot(actor)?))
    }

    fn timers_mut(&mut self, actor: ActorId) -> Result<&mut Timers, Error> {
        self.life_to_change(actor).map(|life| self.state.lives.timers_mut(life))
    }
}
