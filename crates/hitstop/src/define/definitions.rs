//! The definitions that a world has accepted. They never change and are never removed.

use alloc::vec::Vec;
use core::ops::Index;

use super::{ActorDef, Boxes, Move};
use crate::error::Error;
use crate::geometry::Dimension;
use crate::ids::{ActorDefId, MoveId};
use crate::role::Roles;
use crate::saved::{FORMAT, Value, fingerprint, stored};

#[derive(Clone, Debug, Default)]
pub(crate) struct Definitions<D: Dimension> {
    actors: Vec<ActorDef<D>>,
    moves: Vec<Move<D>>,
    /// For actors and for moves.
    hashes: [Hashes; 2],
    /// The roles of all their boxes, so that a step skips what the game does not use.
    pub(crate) roles: Roles,
    /// Some hitbox may sweep.
    pub(crate) sweeps: bool,
    /// Some hurtbox has `push_out`.
    pub(crate) pushes_out: bool,
    /// The greatest rewind of any hitbox, in whole ticks.
    pub(crate) rewind: u32,
    /// Some actors opt out of history.
    pub(crate) has_unrecorded: bool,
}

/// The first so many definitions of one kind.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Prefix {
    pub(crate) count: u32,
    hash: u64,
}

stored!(Prefix { count, hash });

/// After each definition of one kind, a hash of it and all before it. There is one for each snapshot format,
/// from 1, since a snapshot's hash covers only the keys that its release had.
#[derive(Clone, Debug, Default)]
struct Hashes(Vec<[u64; FORMAT as usize]>);

impl Hashes {
    fn add(&mut self, definition: &impl Value) {
        let hash = |format| fingerprint(&(self.all(format), definition), format);
        self.0.push(core::array::from_fn(|at| hash(at as u32 + 1)));
    }

    fn all(&self, format: u32) -> Prefix {
        Self::prefix(&self.0, format)
    }

    fn starts_with(&self, prefix: Prefix, format: u32) -> bool {
        self.0.get(..prefix.count as usize).is_some_and(|first| Self::prefix(first, format) == prefix)
    }

    fn prefix(hashes: &[[u64; FORMAT as usize]], format: u32) -> Prefix {
        Prefix { count: hashes.len() as u32, hash: hashes.last().map_or(0, |last| last[format as usize - 1]) }
    }
}

impl<D: Dimension> Definitions<D> {
    pub(crate) fn add_actor(&mut self, mut actor: ActorDef<D>) -> Result<ActorDefId, Error> {
        actor.prepare()?;
        self.note(&actor.boxes);
        self.has_unrecorded |= !actor.is_recorded();
        self.hashes[0].add(&actor);
        self.actors.push(actor);
        Ok(ActorDefId(self.actors.len() as u32 - 1))
    }

    pub(crate) fn add_move(&mut self, mut move_def: Move<D>) -> Result<MoveId, Error> {
        move_def.prepare()?;
        self.note(&move_def.boxes);
        self.hashes[1].add(&move_def);
        self.moves.push(move_def);
        Ok(MoveId(self.moves.len() as u32 - 1))
    }

    pub(crate) fn actor(&self, id: ActorDefId) -> Result<&ActorDef<D>, Error> {
        self.actors.get(id.0 as usize).ok_or(Error::UnknownActorDef(id))
    }

    pub(crate) fn move_def(&self, id: MoveId) -> Result<&Move<D>, Error> {
        self.moves.get(id.0 as usize).ok_or(Error::UnknownMove(id))
    }

    /// All the actor definitions and all the moves so far.
    pub(crate) fn prefixes(&self) -> [Prefix; 2] {
        self.hashes.each_ref().map(|hashes| hashes.all(FORMAT))
    }

    /// Whether they start with those that a snapshot of this format was saved with.
    pub(crate) fn start_with(&self, prefixes: [Prefix; 2], format: u32) -> bool {
        self.hashes.iter().zip(prefixes).all(|(hashes, prefix)| hashes.starts_with(prefix, format))
    }

    fn note(&mut self, boxes: &Boxes<D>) {
        self.roles = self.roles.with(boxes.roles);
        self.rewind = self.rewind.max(boxes.rewind());
        self.sweeps |= boxes.sweeps;
        self.pushes_out |= boxes.hurt.iter().any(|hurtbox| hurtbox.defence.push_out);
    }
}

impl<D: Dimension> Index<ActorDefId> for Definitions<D> {
    type Output = ActorDef<D>;

    #[inline]
    fn index(&self, id: ActorDefId) -> &ActorDef<D> {
        &self.actors[id.0 as usize]
    }
}

impl<D: Dimension> Index<MoveId> for Definitions<D> {
    type Output = Move<D>;

    #[inline]
    fn index(&self, id: MoveId) -> &Move<D> {
        &self.moves[id.0 as usize]
    }
}
