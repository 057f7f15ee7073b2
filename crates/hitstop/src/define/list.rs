//! Definitions in the form in which a recording stores them.

use alloc::vec::Vec;

use super::{ActorDef, DefinitionSet, Move, Settings};
use crate::error::Error;
use crate::geometry::Dimension;
use crate::ids::{ActorDefId, MoveId};
use crate::saved::stored;

/// What a [`DefinitionSet`] holds, in order of id. Nothing in it counts as checked.
#[derive(Clone, Debug)]
pub(crate) struct DefinitionList<D: Dimension> {
    actors: Vec<(ActorDefId, ActorDef<D>)>,
    /// Each with its `hold`, which a move's own bytes leave out for the sake of the hashes in snapshot format 1.
    moves: Vec<(MoveId, (Move<D>, bool))>,
    settings: Option<Settings>,
}

stored!(DefinitionList<D> { actors, moves, settings });

impl<D: Dimension> DefinitionList<D> {
    pub(super) fn new<'a>(
        actors: impl Iterator<Item = (ActorDefId, &'a ActorDef<D>)>,
        moves: impl Iterator<Item = (MoveId, &'a Move<D>)>,
        settings: Option<Settings>,
    ) -> Self {
        Self {
            actors: actors.map(|(id, actor)| (id, actor.clone())).collect(),
            moves: moves.map(|(id, it)| (id, (it.clone(), it.hold))).collect(),
            settings,
        }
    }

    pub(crate) fn of(set: &DefinitionSet<D>) -> Self {
        Self::new(
            set.actors.iter().map(|(&id, it)| (id, it)),
            set.moves.iter().map(|(&id, it)| (id, it)),
            set.settings,
        )
    }

    /// Checks them all, and puts them into an empty set.
    pub(crate) fn fill(self, mut set: DefinitionSet<D>) -> Result<DefinitionSet<D>, Error> {
        let before = set.before;
        self.actors.iter().filter(|(id, _)| id.0 >= before.actors).for_each(|_| _ = set.reserve_actor());
        self.moves.iter().filter(|(id, _)| id.0 >= before.moves).for_each(|_| _ = set.reserve_move());
        self.actors.into_iter().try_for_each(|(id, actor)| set.set_actor(id, actor))?;
        self.moves.into_iter().try_for_each(|(id, (it, hold))| set.set_move(id, it.hold(hold)))?;
        self.settings.map_or(Ok(()), |settings| set.set_settings(settings))?;
        Ok(set)
    }
}
