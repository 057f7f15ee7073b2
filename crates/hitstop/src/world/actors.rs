//! Spawning and removing actors.

use super::World;
use crate::define::Spawn;
use crate::error::Error;
use crate::geometry::{Dimension, Pose};
use crate::ids::{ActorDefId, ActorId};
use crate::recorder::Call;

impl<D: Dimension> World<D> {
    /// Adds an actor at a position. Its boxes are live in the next step.
    pub fn spawn(&mut self, definition: ActorDefId, at: impl Into<D::Point>) -> Result<ActorId, Error> {
        self.spawn_with(definition, Spawn::at(at))
    }

    /// Adds an actor with more said about how it starts.
    ///
    /// ```
    /// # use hitstop::{ActorDef, Spawn, World2};
    /// # let mut world = World2::new();
    /// # let bullet = world.define_actor(ActorDef::new())?;
    /// # let player = world.spawn(bullet, [0., 0.])?;
    /// let shot = world.spawn_with(bullet, Spawn::at([8., 20.]).velocity([12., 0.]).owner(player))?;
    /// assert_eq!(world.root(shot), Some(player));
    /// # Ok::<(), hitstop::Error>(())
    /// ```
    pub fn spawn_with(&mut self, definition: ActorDefId, spawn: Spawn<D>) -> Result<ActorId, Error> {
        self.check_between_steps()?;
        self.check_spawn(None, &spawn)?;
        self.reserve_history(self.definitions.actor(definition)?.records(), 0)?;
        self.note(|| Call::SpawnWith(definition, spawn));
        let actor = self.state.spawn(definition, &self.definitions[definition], &spawn);
        self.start_on_bone(actor.slot, &spawn);
        self.note_change(actor.slot);
        Ok(actor)
    }

    /// Starts a pooled actor again under the same id, as if it had just been spawned. Its attacks end, and
    /// those of others forget it. What is pinned to it stays.
    pub fn reset(&mut self, actor: ActorId, spawn: Spawn<D>) -> Result<(), Error> {
        let slot = self.slot_to_change(actor)?;
        self.check_spawn(Some(slot), &spawn)?;
        self.note(|| Call::Reset(actor, spawn));
        self.state.reset(slot, &self.definitions[self.state.actors.definition[slot as usize]], &spawn);
        self.start_on_bone(slot, &spawn);
        self.state.set_data(actor, spawn.data);
        self.hand_down(slot);
        Ok(())
    }

    /// Removes an actor, and all that is pinned to it. What it only owns flies on.
    pub fn remove(&mut self, actor: ActorId) -> Result<(), Error> {
        let slot = self.slot_to_change(actor)?;
        self.note(|| Call::Remove(actor));
        self.state.remove(slot);
        Ok(())
    }

    /// Whether the actor is in the world.
    pub fn contains(&self, actor: ActorId) -> bool {
        self.slot(actor).is_some()
    }

    /// The number of actors.
    pub fn actor_count(&self) -> usize {
        self.state.actors.len()
    }

    /// Every actor, in order of id.
    pub fn actors(&self) -> impl Iterator<Item = ActorId> {
        self.state.actors.iter().map(|slot| self.state.actors.id(slot))
    }

    /// The kind of actor that it is.
    pub fn definition(&self, actor: ActorId) -> Option<ActorDefId> {
        Some(self.state.actors.definition[self.slot(actor)? as usize])
    }

    /// Makes it another kind of actor. It keeps its pose, bones, health, team, move
    /// and logs, and any guards, ignores and switches if the game has set one of them. It takes the
    /// new kind's mover, speed, time scale and lifetime, each if that differs from the old kind's. It has the
    /// new kind's meters, and keeps the values of those that both have.
    pub fn set_definition(&mut self, actor: ActorId, definition: ActorDefId) -> Result<(), Error> {
        let slot = self.slot_to_change(actor)?;
        let old = self.state.actors.definition[slot as usize];
        let added =
            self.definitions.actor(definition)?.records().saturating_sub(self.definitions[old].records());
        self.reserve_history(added, 0)?;
        self.note(|| Call::SetDefinition(actor, definition));
        self.state.change_definition(slot, &self.definitions[old], &self.definitions[definition]);
        self.state.actors.set_definition(slot, definition);
        Ok(())
    }

    /// The game's own number for it.
    pub fn data(&self, actor: ActorId) -> Option<u64> {
        Some(self.state.actors.data(self.slot(actor)?))
    }

    /// Sets the game's own number for it, which events carry.
    pub fn set_data(&mut self, actor: ActorId, data: u64) -> Result<(), Error> {
        self.slot_to_adjust(actor)?;
        self.note(|| Call::SetData(actor, data));
        self.state.set_data(actor, data);
        Ok(())
    }

    #[inline]
    fn start_on_bone(&mut self, slot: u32, spawn: &Spawn<D>) {
        if let Some((parent, bone)) = spawn.parent.zip(spawn.bone) {
            let offset = Pose { position: spawn.position, rotation: spawn.rotation };
            self.state.pin_to_bone(
                slot,
                bone,
                self.scene().posed_actor(parent.slot).bone(bone),
                Some(offset),
            );
        }
    }

    /// Validates a spawn. `slot` is given for an actor that is being reset.
    fn check_spawn(&self, slot: Option<u32>, spawn: &Spawn<D>) -> Result<(), Error> {
        spawn.validate()?;
        for superior in [spawn.parent, spawn.owner].into_iter().flatten() {
            let superior = self.state.actors.slot(superior)?;
            slot.map_or(Ok(()), |slot| self.state.check_cycle(slot, superior))?;
        }
        spawn.parent.map_or(Ok(()), |parent| self.state.pins.check_depth(slot, parent.slot))
    }
}
