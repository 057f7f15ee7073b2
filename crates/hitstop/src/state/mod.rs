//! Everything that changes during play, and so everything that a snapshot holds.
//!
//! State is flat arrays of `Copy` values, which refer to each other by slot or id. An actor's *slot* is its index
//! in the columns of [`Actors`], which hold what every actor has (a structure of arrays). The rest is in sparse
//! sets, so a plain bullet pays for none of it.

mod actors;
mod attacks;
mod audit;
mod bodies;
mod bone_pins;
mod clock;
mod coded_boxes;
mod history;
mod history_budget;
mod holds;
mod kin;
mod ledger;
mod level;
mod lineage;
mod lives;
mod meters;
mod moves;
mod paths;
mod pins;
mod playing;
mod prefetch;
mod sensed;
mod skeletons;
mod spawning;
mod staling;
mod stuns;

pub(crate) use actors::{Actors, Flags, Follow, Orientation};
pub(crate) use attacks::Attacks;
pub(crate) use bodies::{Body, Platform, Seat};
pub(crate) use bone_pins::BonePin;
pub(crate) use clock::{Clock, Timer};
pub(crate) use coded_boxes::{CodedBox, CodedBoxes};
pub(crate) use history::{History, Past, Record};
pub(crate) use history_budget::HistoryBudget;
pub(crate) use holds::{Held, Holds};
pub(crate) use ledger::{Expiry, GroupKey, Ledger, LifeKey, LogKey, Watch};
pub(crate) use level::{KnownMeshes, Level, Piece, Tiles};
pub(crate) use lineage::Lineage;
pub(crate) use lives::{Credit, Lives, TagsAndSwitches, Timers};
pub(crate) use meters::Meters;
pub(crate) use moves::{BufferedTry, Tries};
pub(crate) use paths::{Corner, Path, Paths, Uncut};
pub(crate) use pins::Pins;
pub(crate) use playing::{Blows, Chain, Due, PlayedFrame, Playing};
pub(crate) use prefetch::PREFETCH;
pub(crate) use sensed::{SensedPairs, Touching};
pub(crate) use skeletons::Skeletons;
pub(crate) use staling::StaleQueue;
pub(crate) use stuns::{CornerPush, Stunned, Until};

use crate::define::{Definitions, Settings};
use crate::geometry::Dimension;
use crate::storage::{Pool, Rollback, state};

/// All of a world's state.
#[derive(Clone, Debug, Default)]
pub(crate) struct State<D: Dimension> {
    /// The number of steps begun.
    pub(crate) tick: u64,
    pub(crate) actors: Actors<D>,
    pub(crate) pins: Pins,
    pub(crate) lives: Lives,
    pub(crate) tags_and_switches: Pool<TagsAndSwitches>,
    pub(crate) playing: Pool<Playing>,
    pub(crate) bodies: Pool<Body<D>>,
    pub(crate) skeletons: Skeletons<D>,
    pub(crate) attacks: Attacks<D>,
    pub(crate) ledger: Ledger,
    pub(crate) touching: SensedPairs,
    pub(crate) level: Level<D>,
    pub(crate) history: History<D>,
    /// The team that an actor had before it took its owner's, or `None` if it had none. It is restored from here.
    pub(crate) own_teams: Pool<Option<u32>>,
    pub(crate) clock: Clock,
    pub(crate) tries: Tries,
    /// The time left until each actor that has a `lifetime` is removed.
    pub(crate) lifetimes: Pool<Timer>,
    pub(crate) bone_pins: Pool<BonePin<D>>,
    /// The normal of what each mover has bumped into, until a step reports it.
    pub(crate) bumps: Pool<D::Vec>,
    pub(crate) meters: Meters,
    /// By the slot of the actor that holds the life.
    pub(crate) stuns: Pool<Stunned>,
    pub(crate) holds: Holds<D>,
    pub(crate) stale_queues: Pool<StaleQueue>,
    /// Empty between steps, and so not saved.
    pub(crate) paths: Paths<D>,
    /// The travel that moves give their actors in this step, in the parent's space. Also empty between steps.
    pub(crate) root_motion: Pool<D::Vec>,
    lineage: Lineage,
}

state!(State<D> {
    tick, actors, pins, lives, tags_and_switches, playing, bodies, skeletons, attacks, ledger, touching, level, history,
} since 2 {
    own_teams = Pool::default(), clock = Clock::default(), tries = Tries::default(), lifetimes = Pool::default(),
    bone_pins = Pool::default(), bumps = Pool::default(), meters = Meters::default(), stuns = Pool::default(),
    holds = Holds::default(), stale_queues = Pool::default(),
} derived { paths, root_motion, lineage });

impl<D: Dimension> State<D> {
    pub(crate) fn new(settings: &Settings) -> Self {
        Self { history: History::new(settings.history), ..Self::default() }
    }

    /// Starts a tick: freezes take effect, and moves and attacks advance to their next frame.
    pub(crate) fn begin_tick(&mut self, definitions: &Definitions<D>, settings: &Settings) {
        self.lengthen_history(definitions, settings);
        self.tick = self.tick.wrapping_add(1);
        self.level.update_index();
        self.begin_freezes();
        self.ledger.thaw(|slot| self.actors.has(slot, Flags::FROZEN));
        self.advance_moves(definitions);
        self.advance_attacks();
    }

    /// Ends a tick: the present poses, switches and frames become those of the last step.
    pub(crate) fn settle(&mut self, definitions: &Definitions<D>) {
        self.settle_attacks();
        self.settle_moves(definitions);
        self.actors.settle();
        self.paths.clear();
        self.root_motion.clear();
        self.skeletons.settle();
        self.tags_and_switches.iter_mut().for_each(|(_, current)| current.last_off = current.off);
    }

    /// Copies a snapshot's state, and rebuilds everything that is derived from it.
    pub(crate) fn restore(&mut self, saved: &Self) {
        self.copy_from(saved);
        self.reindex();
        self.flag_custom_bounds();
    }

    /// After a snapshot of an older format is restored, gives its kinds of actor the ids that they have now.
    pub(crate) fn migrate_ids(&mut self, definitions: &Definitions<D>, format: u32) {
        for slot in 0..self.actors.slots() {
            self.actors
                .set_definition(slot, definitions.migrated(self.actors.definition[slot as usize], format));
        }
        for record in self.history.records_mut() {
            record.definition = definitions.migrated(record.definition, format);
        }
    }

    /// Recomputes [`Flags::CUSTOM_BOUNDS`]. Other calls only ever set that flag. A stale one costs time, but
    /// changes no result.
    pub(crate) fn flag_custom_bounds(&mut self) {
        let played = self.playing.iter().map(|(slot, _)| slot);
        let resized = self.attacks.amounts.iter().filter(|(_, amounts)| amounts.changes_reach());
        let overridden =
            resized.map(|(attack, _)| attack).chain(self.attacks.shapes.keys()).map(|attack| attack.slot);
        let custom = self.pins.iter().chain(played).chain(self.skeletons.slots()).chain(overridden);
        self.actors.flag_custom_bounds(custom);
    }
}
