//! Everything that changes during play, and so everything that a snapshot holds.
//!
//! State is flat arrays of `Copy` values, and names things by slot or id. What every actor has is in
//! the columns of [`Actors`]; the rest is in side pools, so a plain bullet pays for none of it.

mod actors;
mod attacks;
mod audit;
mod bodies;
mod history;
mod kin;
mod level;
mod lives;
mod paths;
mod playing;
mod prefetch;
mod sensed;
mod skeletons;
mod spawning;

pub(crate) use actors::{Actors, Attitude, Flags, Follow};
pub(crate) use attacks::{Attacks, CodedBox};
pub(crate) use bodies::{Body, Platform, Seat};
pub(crate) use history::{History, Past, Record};
pub(crate) use kin::{Lineage, Pins};
pub(crate) use level::{Level, Tiles};
pub(crate) use lives::{Lives, Stance, Timers};
pub(crate) use paths::{Corner, Paths, Uncut, Way};
pub(crate) use playing::{Cue, Playing};
pub(crate) use prefetch::PREFETCH;
pub(crate) use sensed::{SensedPairs, Touching};
pub(crate) use skeletons::Skeletons;

use crate::define::{Definitions, Settings};
use crate::geometry::Dimension;
use crate::resolve::Ledger;
use crate::saved::stored;
use crate::storage::Pool;

#[derive(Clone, Debug, Default)]
pub(crate) struct State<D: Dimension> {
    /// The number of steps begun.
    pub(crate) tick: u64,
    pub(crate) actors: Actors<D>,
    pub(crate) pins: Pins,
    pub(crate) lives: Lives,
    pub(crate) stances: Pool<Stance>,
    pub(crate) playing: Pool<Playing>,
    pub(crate) bodies: Pool<Body>,
    pub(crate) skeletons: Skeletons<D>,
    pub(crate) attacks: Attacks<D>,
    pub(crate) ledger: Ledger,
    pub(crate) touching: SensedPairs,
    pub(crate) level: Level<D>,
    pub(crate) history: History<D>,
    /// For each actor that has an owner's team in place of its own: its own, or `None` if it has none.
    pub(crate) own_teams: Pool<Option<u32>>,
    /// Empty between steps, and so not saved.
    pub(crate) paths: Paths<D>,
}

stored!(State<D> {
    tick, actors, pins, lives, stances, playing, bodies, skeletons, attacks, ledger, touching, level, history,
} since 2 { own_teams = Pool::default() } derived { paths });

impl<D: Dimension> State<D> {
    pub(crate) fn new(settings: &Settings) -> Self {
        Self { history: History::new(settings.history), ..Self::default() }
    }

    /// Starts a tick: freezes take hold, and moves and attacks go on to their next frame.
    pub(crate) fn begin_tick(&mut self, definitions: &Definitions<D>, settings: &Settings) {
        self.lengthen_history(definitions, settings);
        self.tick = self.tick.wrapping_add(1);
        self.level.tidy();
        self.actors.begin_travel();
        self.begin_freezes();
        self.advance_attacks(definitions);
    }

    /// Ends a tick: timers advance, and the present becomes the last step. `all_contacts` is false if
    /// the step stopped looking for them.
    pub(crate) fn end_tick(&mut self, all_contacts: bool) {
        let Self { ledger, lives, pins, .. } = self;
        lives.advance();
        let in_mercy = |life| lives.timers(life).mercy > 0;
        if lives.timers.iter().any(|(_, timers)| timers.freeze > 0) {
            ledger.advance(|attack| lives.will_wait(pins.life(attack.slot)), in_mercy, all_contacts);
        } else {
            ledger.advance(|_| false, in_mercy, all_contacts);
        }
        self.actors.settle();
        self.paths.clear();
        self.skeletons.settle();
        self.stances.iter_mut().for_each(|(_, stance)| stance.last_off = stance.off);
        self.settle_attacks();
    }

    /// Copies all but the lookups, into buffers that are kept. Use the copy only after `reindex`.
    pub(crate) fn copy_from(&mut self, other: &Self) {
        let Self {
            tick,
            actors,
            pins,
            lives,
            stances,
            playing,
            bodies,
            skeletons,
            attacks,
            ledger,
            touching,
            level,
            history,
            own_teams,
            paths: _,
        } = other;
        self.tick = *tick;
        self.actors.copy_from(actors);
        self.pins.copy_from(pins);
        self.lives.copy_from(lives);
        self.stances.copy_from(stances);
        self.playing.copy_from(playing);
        self.bodies.copy_from(bodies);
        self.skeletons.copy_from(skeletons);
        self.attacks.copy_from(attacks);
        self.ledger.copy_from(ledger);
        self.touching.0.clone_from(&touching.0);
        self.level.copy_from(level);
        self.history.copy_from(history);
        self.own_teams.copy_from(own_teams);
        self.paths.clear();
    }

    /// Works out every lookup afresh.
    pub(crate) fn reindex(&mut self) {
        self.actors.reindex();
        self.flag_custom_bounds();
        self.pins.reindex();
        self.lives.reindex();
        self.stances.reindex();
        self.own_teams.reindex();
        self.playing.reindex();
        self.bodies.reindex();
        self.skeletons.reindex();
        self.attacks.reindex();
        self.ledger.reindex();
        self.level.reindex();
    }

    /// Works out `CUSTOM_BOUNDS` afresh. Calls only ever set that flag, which costs time and changes no result.
    pub(crate) fn flag_custom_bounds(&mut self) {
        let played = self.playing.iter().map(|(slot, _)| slot);
        let overridden =
            self.attacks.amounts.keys().chain(self.attacks.shapes.keys()).map(|attack| attack.slot);
        let custom = self.pins.iter().chain(played).chain(self.skeletons.slots()).chain(overridden);
        self.actors.flag_custom_bounds(custom);
    }
}
