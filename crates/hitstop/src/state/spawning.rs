//! Spawning, resetting and removing actors. The callers have checked every argument.

use super::{Flags, Orientation, State, Timer};
use crate::define::{ActorDef, Facing, Spawn};
use crate::geometry::{Dimension, snapped};
use crate::ids::{ActorDefId, ActorId};
use crate::storage::Rollback;

impl<D: Dimension> State<D> {
    pub(crate) fn spawn(&mut self, id: ActorDefId, definition: &ActorDef<D>, spawn: &Spawn<D>) -> ActorId {
        let slot = self.actors.occupy();
        self.actors.set_definition(slot, id);
        self.start(slot, definition, spawn);
        self.actors.id(slot)
    }

    /// Starts an actor again under the same id. What is pinned to it stays.
    pub(crate) fn reset(&mut self, slot: u32, definition: &ActorDef<D>, spawn: &Spawn<D>) {
        self.withdraw_death(slot);
        self.forget(slot);
        self.actors.set_flag(slot, !Flags::SUPERIOR, false);
        self.start(slot, definition, spawn);
    }

    /// Removes an actor and everything that is pinned to it, children first.
    pub(crate) fn remove(&mut self, slot: u32) {
        let mut next = Some(slot);
        while let Some(at) = next {
            next = self.pins.last_child(at);
            if next.is_none() {
                next = self.pins.parent(at).filter(|_| at != slot);
                self.forget(at);
                self.actors.vacate(at);
            }
        }
    }

    fn start(&mut self, slot: u32, definition: &ActorDef<D>, spawn: &Spawn<D>) {
        let (actors, at) = (&mut self.actors, slot as usize);
        actors.mark(slot, Flags::ALIVE | Flags::NEW);
        actors.teleport(slot, spawn.position);
        let mirrored = spawn.facing == Facing::Left;
        actors.turn(slot, Orientation { rotation: spawn.rotation, scale: spawn.scale, mirrored });
        actors.set_velocity(slot, snapped(spawn.velocity.unwrap_or_default()));

        let serial = actors.new_attack(slot).serial;
        let details = &mut actors.details[at];
        (details.data, details.owner, details.own_attack, details.born) =
            (spawn.data, spawn.owner, serial, serial);

        if let Some(parent) = spawn.parent {
            actors.mark(slot, Flags::CUSTOM_BOUNDS);
            self.pins.attach(slot, parent.slot, spawn.own_life.or(definition.health.is_some()));
        }
        self.set_team(slot, spawn.team.or(definition.team));
        if let Some(owner) = spawn.owner.filter(|_| spawn.parent.is_some() && self.actors.team[at].is_none())
        {
            self.lend_team(slot, owner.slot);
        }
        self.follow_superior(slot);

        if let Some(health) = definition.health {
            self.lives.health.insert(slot, health);
        }
        if !definition.meters.is_empty() {
            self.meters.fit(slot, definition);
        }
        if definition.mover.is_some() {
            self.set_mover(slot, definition.mover);
        }
        for (&bone, &pose) in definition.bones.iter().rev() {
            self.set_bones(slot, bone, &[pose]);
        }
        self.clock.set_speed(slot, definition.speed);
        self.clock.set_time_scale(slot, definition.time_scale);
        if let Some(ticks) = definition.lifetime {
            self.lifetimes.insert(slot, Timer::new(ticks));
        }
        match definition.idle {
            Some(_) if self.lives.is_dead(self.pins.life(slot)) => self.await_idle(slot),
            Some(idle) => drop(self.start_move(slot, idle)),
            None => {}
        }
    }

    /// Gives an actor those values of a `new` definition that differ from its `old` one's. It keeps the others as
    /// play has left them.
    pub(crate) fn change_definition(&mut self, slot: u32, old: &ActorDef<D>, new: &ActorDef<D>) {
        if new.mover != old.mover {
            self.set_mover(slot, new.mover);
        }
        if new.speed != old.speed {
            self.clock.set_speed(slot, new.speed);
        }
        if new.time_scale != old.time_scale {
            self.clock.set_time_scale(slot, new.time_scale);
        }
        if new.lifetime != old.lifetime {
            self.lifetimes.remove(slot);
            new.lifetime.into_iter().for_each(|ticks| self.lifetimes.insert(slot, Timer::new(ticks)));
        }
        self.meters.fit(slot, new);
        if new.idle.is_some() {
            self.await_idle(slot);
        }
        let known = self.skeletons.now(slot).len() as u32;
        for (&bone, &pose) in new.bones.range(known..).rev() {
            self.set_bones(slot, bone, &[pose]);
        }
    }
}
