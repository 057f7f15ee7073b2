//! Definitions that are added or replaced together.

use alloc::collections::BTreeMap;

use super::known::Known;
use super::{ActorDef, Move, Settings};
use crate::error::Error;
use crate::fault::require;
use crate::geometry::Dimension;
use crate::ids::{ActorDefId, MoveId};

/// Definitions that [`World::define_all`](crate::World::define_all) takes at once. They may refer to each other in
/// circles, as moves that cancel into each other do, and may replace those that the world has.
///
/// ```
/// use hitstop::{Move, Window, World2};
///
/// let mut world = World2::new();
/// let mut set = world.definition_set();
/// let (left, right) = (set.reserve_move(), set.reserve_move());
/// set.set_move(left, Move::new(20).window(12.., Window::new().cancel(right)))?;
/// set.set_move(right, Move::new(20).window(12.., Window::new().cancel(left)))?;
/// world.define_all(set)?;
/// assert_eq!(world.move_def(right).unwrap().windows()[0].cancels(), [left]);
/// # Ok::<(), hitstop::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct DefinitionSet<D: Dimension> {
    /// What the world had when the set was begun, and that with the reserved ids.
    pub(super) before: Known,
    known: Known,
    pub(crate) actors: BTreeMap<ActorDefId, ActorDef<D>>,
    pub(crate) moves: BTreeMap<MoveId, Move<D>>,
    pub(crate) settings: Option<Settings>,
}

impl<D: Dimension> DefinitionSet<D> {
    pub(super) fn new(before: Known) -> Self {
        Self { before, known: before, actors: BTreeMap::new(), moves: BTreeMap::new(), settings: None }
    }

    /// The id of a new kind of actor, which must then be [set](Self::set_actor).
    pub fn reserve_actor(&mut self) -> ActorDefId {
        self.known.actors += 1;
        ActorDefId(self.known.actors - 1)
    }

    /// The id of a new move, which must then be [set](Self::set_move).
    pub fn reserve_move(&mut self) -> MoveId {
        self.known.moves += 1;
        MoveId(self.known.moves - 1)
    }

    /// Checks a kind of actor, and gives it an id that was reserved, or that of the one which it replaces.
    pub fn set_actor(&mut self, id: ActorDefId, mut definition: ActorDef<D>) -> Result<(), Error> {
        self.known.check_actor(id)?;
        definition.prepare(self.known)?;
        self.actors.insert(id, definition);
        Ok(())
    }

    /// Checks a move, and gives it an id that was reserved, or that of the one which it replaces.
    pub fn set_move(&mut self, id: MoveId, mut definition: Move<D>) -> Result<(), Error> {
        self.known.check_move(id)?;
        definition.prepare(self.known)?;
        self.moves.insert(id, definition);
        Ok(())
    }

    /// Checks the settings that these definitions need, which then replace the world's. Their `y` must be the world's.
    pub fn set_settings(&mut self, settings: Settings) -> Result<(), Error> {
        settings.validate()?;
        self.settings = Some(settings);
        Ok(())
    }

    /// Whether it replaces any definition.
    pub(crate) fn replaces(&self) -> bool {
        self.actors.keys().next().is_some_and(|id| id.0 < self.before.actors)
            || self.moves.keys().next().is_some_and(|id| id.0 < self.before.moves)
    }

    /// The greatest rewind of any of its hitboxes, in whole ticks.
    pub(crate) fn rewind(&self) -> u32 {
        let boxes = self.actors.values().map(|it| &it.boxes).chain(self.moves.values().map(|it| &it.boxes));
        boxes.map(|boxes| boxes.rewind()).max().unwrap_or(0)
    }

    /// Checks that it is whole, and that the world still has what it had.
    pub(super) fn validate(&self, world: Known) -> Result<(), Error> {
        require(world == self.before, "set", "from this world, with nothing defined since")?;
        let actor =
            (world.actors..self.known.actors).map(ActorDefId).find(|id| !self.actors.contains_key(id));
        let unset = (world.moves..self.known.moves).map(MoveId).find(|id| !self.moves.contains_key(id));
        actor.map(Error::UnknownActorDef).or(unset.map(Error::UnknownMove)).map_or(Ok(()), Err)
    }
}
