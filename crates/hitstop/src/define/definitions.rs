//! The definitions that a world has accepted. They are never removed, and change only by being replaced whole.

use alloc::vec::Vec;
use core::ops::Index;

use super::hashes::{Hashes, Prefix};
use super::known::Known;
use super::{ActorDef, Boxes, Defence, DefinitionList, DefinitionSet, Hitbox, Move, Report};
use crate::error::Error;
use crate::geometry::Dimension;
use crate::ids::{ActorDefId, MoveId};
use crate::role::Roles;
use crate::saved::{FORMAT, Value};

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
    pub(crate) features: Features,
    /// The hurtbox that a strike lands on.
    pub(crate) bare: Defence<D>,
}

bitflags::bitflags! {
    /// What any definition has used, so that a step skips the rest.
    #[derive(Clone, Copy, Debug, Default)]
    pub(crate) struct Features: u16 {
        const CUES = 1;
        const ROOT_MOTION = 1 << 1;
        const WINDOWS = 1 << 2;
        /// `next`, `land`, or a report of finishing.
        const ENDINGS = 1 << 3;
        /// `takes` on an actor.
        const TAKES = 1 << 4;
        const VANISH = 1 << 5;
        const BUMPS = 1 << 6;
        const DODGES = 1 << 7;
        const METERS = 1 << 8;
        const REACTIONS = 1 << 9;
        const STALING = 1 << 10;
        const EXTRA_STUN = 1 << 11;
        const PROXIES = 1 << 12;
    }
}

impl<D: Dimension> Definitions<D> {
    /// An empty set, for the definitions that come next.
    pub(crate) fn new_set(&self) -> DefinitionSet<D> {
        DefinitionSet::new(self.known())
    }

    pub(crate) fn check_set(&self, set: &DefinitionSet<D>) -> Result<(), Error> {
        set.validate(self.known())
    }

    /// Checks a hitbox from code.
    #[inline]
    pub(crate) fn check_hitbox(&self, hitbox: &Hitbox<D>) -> Result<(), Error> {
        hitbox.validate()?;
        hitbox.check_moves(self.known())
    }

    /// Takes a set that has been checked.
    pub(crate) fn add(&mut self, set: DefinitionSet<D>) {
        let (replaces, DefinitionSet { actors, moves, .. }) = (set.replaces(), set);
        actors.values().for_each(|actor| self.note_actor(actor));
        moves.values().for_each(|move_def| self.note_move(move_def));
        put(&mut self.actors, actors.into_iter().map(|(id, it)| (id.0, it)), &mut self.hashes[0], |actor| {
            1 + u32::from(actor.is_brought)
        });
        put(&mut self.moves, moves.into_iter().map(|(id, it)| (id.0, it)), &mut self.hashes[1], |_| 1);
        if replaces {
            // Results depend on these two, so a definition that is gone must not count.
            let boxes = self.actors.iter().map(|it| &it.boxes).chain(self.moves.iter().map(|it| &it.boxes));
            self.rewind = boxes.map(Boxes::rewind).max().unwrap_or(0);
            self.features.set(Features::DODGES, self.actors.iter().any(|it| it.is_reporting(Report::Dodged)));
        }
    }

    #[inline]
    pub(crate) fn uses(&self, features: Features) -> bool {
        self.features.intersects(features)
    }

    pub(crate) fn actor(&self, id: ActorDefId) -> Result<&ActorDef<D>, Error> {
        self.actors.get(id.0 as usize).ok_or(Error::UnknownActorDef(id))
    }

    pub(crate) fn move_def(&self, id: MoveId) -> Result<&Move<D>, Error> {
        self.moves.get(id.0 as usize).ok_or(Error::UnknownMove(id))
    }

    /// A copy of them all.
    pub(crate) fn to_list(&self) -> DefinitionList<D> {
        DefinitionList::new((0..).map(ActorDefId).zip(&self.actors), (0..).map(MoveId).zip(&self.moves), None)
    }

    /// All the actor definitions and all the moves so far.
    pub(crate) fn prefixes(&self) -> [Prefix; 2] {
        self.hashes.each_ref().map(|hashes| hashes.all(FORMAT))
    }

    /// Whether they start with those that a snapshot of this format was saved with.
    pub(crate) fn start_with(&self, prefixes: [Prefix; 2], format: u32) -> bool {
        self.hashes.iter().zip(prefixes).all(|(hashes, prefix)| hashes.starts_with(prefix, format))
    }

    /// The same, or they did before some were replaced.
    pub(crate) fn once_started_with(&self, prefixes: [Prefix; 2], format: u32) -> bool {
        self.hashes.iter().zip(prefixes).all(|(hashes, prefix)| hashes.once_started_with(prefix, format))
    }

    /// The kind of actor that has this id in a snapshot of an older format, which [fits](Self::start_with).
    pub(crate) fn migrated(&self, id: ActorDefId, format: u32) -> ActorDefId {
        ActorDefId(self.hashes[0].index_of(id.0, format) as u32)
    }

    fn known(&self) -> Known {
        Known { actors: self.actors.len() as u32, moves: self.moves.len() as u32 }
    }

    fn note_actor(&mut self, actor: &ActorDef<D>) {
        self.note(&actor.boxes);
        self.has_unrecorded |= !actor.is_recorded();
        self.note_features([
            (Features::ENDINGS, actor.is_reporting(Report::Finished)),
            (Features::BUMPS, actor.is_reporting(Report::Bumped)),
            (Features::DODGES, actor.is_reporting(Report::Dodged)),
            (Features::TAKES, !actor.takes.is_empty()),
            (Features::VANISH, actor.vanish),
            (Features::METERS, !actor.meters.is_empty()),
            (Features::REACTIONS, !actor.reactions.is_empty()),
            (Features::STALING, !actor.staling.is_empty()),
        ]);
    }

    fn note_move(&mut self, move_def: &Move<D>) {
        self.note(&move_def.boxes);
        self.note_features([
            (Features::CUES, !move_def.cues.is_empty()),
            (Features::ROOT_MOTION, !move_def.motion.is_empty()),
            (Features::WINDOWS, !move_def.windows.is_empty()),
            (Features::EXTRA_STUN, move_def.windows.iter().any(|window| window.extra_stun > 0)),
            (Features::ENDINGS, move_def.next.or(move_def.land).is_some()),
        ]);
    }

    fn note_features(&mut self, features: impl IntoIterator<Item = (Features, bool)>) {
        self.features
            .extend(features.into_iter().filter_map(|(feature, is_used)| is_used.then_some(feature)));
    }

    fn note(&mut self, boxes: &Boxes<D>) {
        self.roles = self.roles.with(boxes.roles);
        self.rewind = self.rewind.max(boxes.rewind());
        self.sweeps |= boxes.sweeps;
        self.pushes_out |= boxes.hurt.iter().any(|hurtbox| hurtbox.defence.push_out);
        self.note_features([(Features::PROXIES, boxes.hit.iter().any(|hitbox| hitbox.rules.proxy))]);
    }
}

/// Replaces or adds each definition at its index. They come in order, and leave no gap.
fn put<T: Value>(
    all: &mut Vec<T>,
    definitions: impl Iterator<Item = (u32, T)>,
    hashes: &mut Hashes,
    since: fn(&T) -> u32,
) {
    let mut first = all.len();
    for (index, definition) in definitions {
        first = first.min(index as usize);
        match all.get_mut(index as usize) {
            Some(old) => *old = definition,
            None => all.push(definition),
        }
    }
    hashes.update(all, first, since);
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
