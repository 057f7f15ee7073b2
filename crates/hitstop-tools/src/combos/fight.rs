//! A world that one thread of the search plays in, from one choice of the attacker's to the next.

use std::sync::Arc;

use hitstop::{ActorId, Dimension, Error, Events, MoveId, Snapshot, World};

use super::situation::{Horizons, Recent};

/// A first move is given up if it has not hit this many ticks after its last frame.
const PATIENCE: u32 = 600;
/// With no choice and no hit for this many ticks there is a state all the same, so that an endless stun is noticed.
const LONGEST_WAIT: u32 = 64;

/// What stays the same throughout a search.
pub(super) struct Rules {
    pub(super) attacker: ActorId,
    pub(super) victim: ActorId,
    /// Those that can be tried, each with its frames.
    pub(super) moves: Vec<(MoveId, u32)>,
    pub(super) horizons: Horizons,
}

/// A choice, and the ticks that follow it up to the next.
#[derive(Clone, Copy, Default)]
pub(super) struct Turn {
    /// An index in [`Rules::moves`], or `None` to wait.
    pub(super) tried: Option<u32>,
    pub(super) ticks: u32,
    pub(super) hits: u32,
    pub(super) damage: f32,
}

/// A fight between two turns. Bytes take a fraction of a snapshot's memory.
pub(super) struct Saved(Vec<u8>, Recent);

/// A fight, and each turn from it with the situation that this leads to, unless the combo ends.
pub(super) type Branches = (Saved, Vec<(Turn, Option<u64>)>);

#[derive(Clone)]
pub(super) struct Fight<D: Dimension> {
    rules: Arc<Rules>,
    world: World<D>,
    events: Events<D>,
    recent: Recent,
    snapshot: Snapshot<D>,
}

impl<D: Dimension> Fight<D> {
    pub(super) fn new(rules: Arc<Rules>, world: World<D>) -> Self {
        Self { rules, world, events: Events::new(), recent: Recent::default(), snapshot: Snapshot::new() }
    }

    pub(super) fn restore(&mut self, Saved(bytes, recent): &Saved) -> Result<(), Error> {
        self.recent.clone_from(recent);
        self.world.restore(&Snapshot::from_bytes(bytes)?)
    }

    /// Plays each choice that there is now.
    pub(super) fn branch(&mut self) -> Result<Branches, Error> {
        self.world.save(&mut self.snapshot)?;
        let saved = Saved(self.snapshot.to_bytes(), self.recent.clone());
        let wait = (self.world.tick() > 0).then_some(None);
        let mut turns = Vec::new();
        for tried in Vec::from_iter(wait.into_iter().chain(self.choices().map(Some))) {
            self.world.restore(&self.snapshot)?;
            self.recent.clone_from(&saved.1);
            let turn = self.play(tried)?;
            turns.push((turn, self.goes_on().then(|| self.recent.situation(&self.world))));
        }
        Ok((saved, turns))
    }

    pub(super) fn play(&mut self, tried: Option<u32>) -> Result<Turn, Error> {
        let Rules { attacker, victim, moves, horizons } = &*self.rules;
        let (mut turn, is_first) = (Turn { tried, ..Turn::default() }, self.world.tick() == 0);
        let mut longest = LONGEST_WAIT;
        if let Some((id, frames)) = tried.map(|index| moves[index as usize]) {
            _ = self.world.try_play(*attacker, id)?;
            self.recent.note_try();
            longest = if is_first { frames + PATIENCE } else { longest };
        }
        loop {
            self.world.step(&mut self.events);
            self.recent.note_step(&self.world, &self.events, horizons);
            turn.ticks += 1;
            for hit in self.events.hits().filter(|hit| hit.life == *victim) {
                (turn.hits, turn.damage) = (turn.hits + 1, turn.damage + hit.damage);
            }
            let can_stop = || !self.goes_on() || self.choices().next().is_some();
            if turn.hits > 0 || turn.ticks == longest || (!is_first && can_stop()) {
                return Ok(turn);
            }
        }
    }

    fn goes_on(&self) -> bool {
        self.world.is_in_hitstun(self.rules.victim)
    }

    fn choices(&self) -> impl Iterator<Item = u32> {
        let works = |id| matches!(self.world.can_play(self.rules.attacker, id), Ok(Ok(())));
        (0..).zip(&self.rules.moves).filter(move |(_, (id, _))| works(*id)).map(|(index, _)| index)
    }
}
