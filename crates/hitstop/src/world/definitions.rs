//! Defining kinds of actor and moves, and replacing them during play.

use super::World;
use crate::define::{ActorDef, DefinitionList, DefinitionSet, Move};
use crate::error::Error;
use crate::fault::require;
use crate::geometry::Dimension;
use crate::ids::{ActorDefId, MoveId};
use crate::recorder::Call;
use crate::state::Flags;

impl<D: Dimension> World<D> {
    /// Checks a kind of actor, and keeps it for as long as the world lasts.
    pub fn define_actor(&mut self, definition: ActorDef<D>) -> Result<ActorDefId, Error> {
        let mut set = self.definition_set();
        let id = set.reserve_actor();
        set.set_actor(id, definition)?;
        self.define_all(set).map(|()| id)
    }

    /// Checks a move, and keeps it for as long as the world lasts. Any actor can play it.
    pub fn define_move(&mut self, definition: Move<D>) -> Result<MoveId, Error> {
        let mut set = self.definition_set();
        let id = set.reserve_move();
        set.set_move(id, definition)?;
        self.define_all(set).map(|()| id)
    }

    /// Replaces a kind of actor during play: hot reload. Its actors change as [`set_definition`](Self::set_definition)
    /// says.
    pub fn redefine_actor(&mut self, id: ActorDefId, definition: ActorDef<D>) -> Result<(), Error> {
        let mut set = self.definition_set();
        set.set_actor(id, definition)?;
        self.define_all(set)
    }

    /// Replaces a move during play: hot reload. Whoever is playing it goes on from the same frame, or from the last
    /// if it is now shorter, and does not hit the same victims again.
    ///
    /// ```
    /// # use hitstop::{Hitbox, Move, World2, rect};
    /// # let mut world = World2::new();
    /// let jab = |damage| Move::new(12).hit(4..=7, Hitbox::new(rect(8., 20., 40., 28.)).damage(damage));
    /// let id = world.define_move(jab(10.))?;
    /// world.redefine_move(id, jab(14.))?;
    /// assert_eq!(world.move_def(id).unwrap().hitboxes()[0].get_damage(), 14.);
    /// # Ok::<(), hitstop::Error>(())
    /// ```
    pub fn redefine_move(&mut self, id: MoveId, definition: Move<D>) -> Result<(), Error> {
        let mut set = self.definition_set();
        set.set_move(id, definition)?;
        self.define_all(set)
    }

    /// An empty [`DefinitionSet`], for definitions that refer to each other.
    pub fn definition_set(&self) -> DefinitionSet<D> {
        self.definitions.new_set()
    }

    /// Adds and replaces all the definitions of a set, or none.
    ///
    /// Snapshots that this world saved before a replacement still restore, and play on with the new definitions.
    pub fn define_all(&mut self, set: DefinitionSet<D>) -> Result<(), Error> {
        self.definitions.check_set(&set)?;
        let replaces = set.replaces();
        let settings = set.settings.unwrap_or(self.settings);
        require(settings.y == self.settings.y, "y", "the world's")?;
        if replaces || settings != self.settings {
            self.begin_change()?;
        }
        let actors = &self.state.actors;
        let changes = actors.iter().take_while(|_| replaces).filter_map(|slot| {
            let id = actors.definition[slot as usize];
            Some(set.actors.get(&id)?.records().saturating_sub(self.definitions[id].records()))
        });
        self.reserve_history(changes.sum(), set.rewind().max(settings.history))?;
        self.note(|| Call::DefineAll(DefinitionList::of(&set)));

        if settings != self.settings {
            self.former_settings.push(core::mem::replace(&mut self.settings, settings));
        }

        for slot in (0..self.state.actors.slots()).take_while(|_| replaces) {
            let id = self.state.actors.definition[slot as usize];
            if let Some(new) = set.actors.get(&id).filter(|_| self.state.actors.has(slot, Flags::ALIVE)) {
                self.state.change_definition(slot, &self.definitions[id], new);
            }
        }
        self.definitions.add(set);
        if replaces {
            self.state.fit_definitions(&self.definitions);
            self.detector.forget_past();
        }
        self.lengthen_history();
        Ok(())
    }

    /// What was given to [`define_actor`](Self::define_actor).
    pub fn actor_def(&self, id: ActorDefId) -> Option<&ActorDef<D>> {
        self.definitions.actor(id).ok()
    }

    /// What was given to [`define_move`](Self::define_move).
    pub fn move_def(&self, id: MoveId) -> Option<&Move<D>> {
        self.definitions.move_def(id).ok()
    }
}
