//! Health, protection, freezes, stances and sensors.

use super::World;
use crate::define::check_switch;
use crate::error::{Error, check_number};
use crate::geometry::Dimension;
use crate::ids::ActorId;
use crate::state::{Stance, Timers};

impl<D: Dimension> World<D> {
    /// The health of its life, if that has any.
    pub fn health(&self, actor: ActorId) -> Option<f32> {
        self.state.lives.health.get(self.life_slot(actor)?).copied()
    }

    /// Sets the health of its life, which has health from then on. At 0 or below it is dead, and the next
    /// step says so; above 0 it is alive.
    pub fn set_health(&mut self, actor: ActorId, health: f32) -> Result<(), Error> {
        let life = self.life_to_change(actor)?;
        check_number("health", health)?;
        self.state.set_health(life, health);
        Ok(())
    }

    /// Whether its life has died. The dead cannot be struck, and their hitboxes touch nothing.
    pub fn is_dead(&self, actor: ActorId) -> bool {
        self.life_slot(actor).is_some_and(|life| self.state.lives.is_dead(life))
    }

    /// Gives its life the health that its definition has, or none.
    pub fn revive(&mut self, actor: ActorId) -> Result<(), Error> {
        let life = self.life_to_change(actor)?;
        self.state.lives.health.remove(life);
        if let Some(health) = self.definitions[self.state.actors.definition[life as usize]].health {
            self.state.set_health(life, health);
        }
        Ok(())
    }

    /// The coming steps in which its life is frozen.
    pub fn frozen_ticks(&self, actor: ActorId) -> Option<u32> {
        Some(self.timers(actor)?.freeze)
    }

    /// Freezes its life for the next `ticks` steps, in place of any freeze that it had.
    pub fn set_frozen(&mut self, actor: ActorId, ticks: u32) -> Result<(), Error> {
        self.timers_mut(actor).map(|timers| timers.freeze = ticks)
    }

    /// The ticks of invulnerability that its life has left.
    pub fn invulnerable_ticks(&self, actor: ActorId) -> Option<u32> {
        Some(self.timers(actor)?.invulnerable)
    }

    /// Makes its life invulnerable for `ticks` steps, the next one first, in place of any that it had left.
    pub fn set_invulnerable(&mut self, actor: ActorId, ticks: u32) -> Result<(), Error> {
        self.timers_mut(actor).map(|timers| timers.invulnerable = ticks)
    }

    /// The ticks of mercy that its life has left.
    pub fn mercy_ticks(&self, actor: ActorId) -> Option<u32> {
        Some(self.timers(actor)?.mercy)
    }

    /// Sets the ticks of mercy that its life has left.
    pub fn set_mercy(&mut self, actor: ActorId, ticks: u32) -> Result<(), Error> {
        self.timers_mut(actor).map(|timers| timers.mercy = ticks)
    }

    /// The tags that it blocks.
    pub fn guards(&self, actor: ActorId) -> Option<u64> {
        Some(self.stance(actor)?.guards)
    }

    /// Sets the tags that it blocks.
    pub fn set_guards(&mut self, actor: ActorId, tags: u64) -> Result<(), Error> {
        self.stance_mut(actor).map(|stance| stance.guards = tags)
    }

    /// The tags that pass through it.
    pub fn ignores(&self, actor: ActorId) -> Option<u64> {
        Some(self.stance(actor)?.ignores)
    }

    /// Sets the tags that pass through it.
    pub fn set_ignores(&mut self, actor: ActorId, tags: u64) -> Result<(), Error> {
        self.stance_mut(actor).map(|stance| stance.ignores = tags)
    }

    /// Whether one of its switches is on.
    pub fn switch(&self, actor: ActorId, switch: u32) -> Option<bool> {
        Some(self.stance(actor)?.off.checked_shr(switch)? & 1 == 0)
    }

    /// Turns on or off all its boxes that have this switch, in any move too.
    pub fn set_switch(&mut self, actor: ActorId, switch: u32, on: bool) -> Result<(), Error> {
        check_switch(switch)?;
        self.stance_mut(actor)
            .map(|stance| stance.off = stance.off & !(1 << switch) | u64::from(!on) << switch)
    }

    /// For how many steps a sensor of `actor` has been touching the life of `other`: 1 after the enter
    /// event, and 0 if none is.
    pub fn touching_ticks(&self, actor: ActorId, other: ActorId) -> u64 {
        let Some(life) = self.life(other) else { return 0 };
        let touching = &self.state.touching;
        let first = touching.partition_point(|pair| (pair.actor, pair.life) < (actor, life));
        let pairs = touching[first..].iter().take_while(|pair| (pair.actor, pair.life) == (actor, life));
        pairs.map(|pair| self.state.tick.saturating_sub(pair.since).saturating_add(1)).max().unwrap_or(0)
    }

    fn life_slot(&self, actor: ActorId) -> Option<u32> {
        Some(self.state.pins.life(self.slot(actor)?))
    }

    fn life_to_change(&mut self, actor: ActorId) -> Result<u32, Error> {
        self.slot_to_change(actor).map(|slot| self.state.pins.life(slot))
    }

    fn timers(&self, actor: ActorId) -> Option<Timers> {
        Some(self.state.lives.timers(self.life_slot(actor)?))
    }

    fn timers_mut(&mut self, actor: ActorId) -> Result<&mut Timers, Error> {
        self.life_to_change(actor).map(|life| self.state.lives.timers_mut(life))
    }

    fn stance(&self, actor: ActorId) -> Option<Stance> {
        Some(self.state.stance(actor.slot, &self.definitions[self.definition(actor)?]))
    }

    fn stance_mut(&mut self, actor: ActorId) -> Result<&mut Stance, Error> {
        let slot = self.slot_to_change(actor)?;
        Ok(self.state.stance_mut(slot, &self.definitions[self.state.actors.definition[slot as usize]]))
    }
}
