//! The public API. Each file here is one group of methods of [`World`].
//!
//! A call checks all its arguments before it changes anything.

mod actors;
mod attacks;
mod clock;
mod crowds;
mod definitions;
mod draw;
mod history;
mod holds;
mod interpolation;
mod kin;
mod level;
mod lives;
mod meters;
mod movers;
mod moves;
mod playback;
mod poses;
mod queries;
mod recorded_calls;
mod recording;
mod snapshot;
mod status;
mod step;
mod stuns;
mod tags_and_switches;
mod tries;

use alloc::boxed::Box;
use alloc::vec::Vec;

pub use draw::{LevelShape, PlacedBox};
pub use interpolation::WorldPose;
pub use playback::Recording;
pub use snapshot::Snapshot;
pub use status::Status;
pub use step::Contact;

use crate::advance::Advance;
use crate::apply::Results;
use crate::define::{Definitions, Settings};
use crate::detect::{Detected, Detector};
use crate::error::Error;
use crate::geometry::Dimension;
use crate::ids::ActorId;
use crate::movement::MovementBuffers;
use crate::query::QueryIndex;
use crate::react::Reactor;
use crate::recorder::Recorder;
use crate::scene::Scene;
use crate::state::{HistoryBudget, KnownMeshes, State};
use crate::timeline::Timeline;

/// A fight: actors, their boxes and moves, and the level. Use it as [`World2`](crate::World2) or
/// [`World3`](crate::World3).
///
/// The game says where things are and what they are doing, and each [`step`](Self::step) says who hit
/// whom. A call that changes the world returns a `Result`, and has changed nothing if that is an error.
/// A call that reads it gives `None` for something that is gone.
///
/// ```
/// use hitstop::{ActorDef, Events, Hitbox, Hurtbox, Spawn, World3, sphere};
///
/// let mut world = World3::new();
/// let drone = world.define_actor(ActorDef::new().hurt(Hurtbox::new(sphere([0.; 3], 1.))).health(30.))?;
/// let tip = Hitbox::new(sphere([0.; 3], 0.1)).damage(12.);
/// let bullet = world.define_actor(ActorDef::new().hit(tip))?;
///
/// let target = world.spawn(drone, [0., 0., 40.])?;
/// world.spawn_with(bullet, Spawn::at([0.; 3]).velocity([0., 0., 100.]))?;
/// world.step(&mut Events::new());
/// assert_eq!(world.health(target), Some(18.));
///
/// world.remove(target)?;
/// assert_eq!(world.health(target), None);
/// assert!(world.set_health(target, 30.).is_err());
/// # Ok::<(), hitstop::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct World<D: Dimension> {
    settings: Settings,
    /// Those that a set of definitions has replaced, so that the snapshots from before still restore.
    former_settings: Vec<Settings>,
    definitions: Definitions<D>,
    state: State<D>,
    explain: bool,
    phase: Phase,
    query_index: QueryIndex<D>,
    history_budget: HistoryBudget,
    meshes: KnownMeshes<D>,
    recorder: Option<Box<Recorder<D>>>,
    // Buffers and caches, on which no result depends.
    timeline: Timeline<D>,
    movement: MovementBuffers<D>,
    /// It is the largest, and a console with a small stack must be able to return a world from a function.
    detector: Box<Detector<D>>,
    detected: Detected<D>,
    results: Results<D>,
    reactor: Reactor<D>,
    advance: Advance<D>,
}

impl<D: Dimension> Default for World<D> {
    fn default() -> Self {
        Self::new()
    }
}

impl<D: Dimension> World<D> {
    /// An empty world with the default [`Settings`].
    pub fn new() -> Self {
        Self::build(Settings::new())
    }

    /// An empty world.
    pub fn with_settings(settings: Settings) -> Result<Self, Error> {
        settings.validate()?;
        Ok(Self::build(settings))
    }

    /// What it was made with, unless a [set of definitions](crate::DefinitionSet::set_settings) has brought others.
    pub fn settings(&self) -> Settings {
        self.settings
    }

    /// The number of steps so far, one that is under way included.
    pub fn tick(&self) -> u64 {
        self.state.tick
    }

    /// Has steps give an [`Event::Miss`](crate::Event::Miss), with the reason, for each box that a hitbox
    /// touches and passes through. It makes them slower, and changes no result.
    pub fn set_explain(&mut self, explain: bool) {
        self.explain = explain;
    }

    fn build(settings: Settings) -> Self {
        Self {
            settings,
            former_settings: Vec::new(),
            definitions: Definitions::default(),
            state: State::new(&settings),
            explain: false,
            phase: Phase::Between,
            query_index: QueryIndex::default(),
            history_budget: HistoryBudget::default(),
            meshes: KnownMeshes::default(),
            recorder: None,
            timeline: Timeline::default(),
            movement: MovementBuffers::default(),
            detector: Box::default(),
            detected: Detected::default(),
            results: Results::default(),
            reactor: Reactor::default(),
            advance: Advance::default(),
        }
    }

    fn scene(&self) -> Scene<'_, D> {
        Scene { definitions: &self.definitions, settings: &self.settings, state: &self.state }
    }

    /// A call that may move the boxes of any actor starts here.
    #[inline]
    fn begin_change(&mut self) -> Result<(), Error> {
        self.check_between_steps()?;
        self.query_index.discard();
        self.movement.note_change_of_all();
        Ok(())
    }

    #[inline]
    fn check_between_steps(&self) -> Result<(), Error> {
        if self.phase == Phase::Between { Ok(()) } else { Err(Error::MidStep) }
    }

    /// The slot of an actor whose boxes may move or change, with those of all that is pinned to it.
    #[inline]
    fn slot_to_change(&mut self, actor: ActorId) -> Result<u32, Error> {
        self.slot_to_adjust(actor).inspect(|&slot| self.note_change(slot))
    }

    /// The slot of an actor that is to be changed in a way that leaves every box but a hitbox as it is.
    #[inline]
    fn slot_to_adjust(&self, actor: ActorId) -> Result<u32, Error> {
        self.check_between_steps()?;
        self.state.actors.slot(actor)
    }

    /// Tells the indexes that are kept between steps of a change to an actor: before it, or just after a spawn.
    #[inline]
    fn note_change(&mut self, slot: u32) {
        let Self { settings, definitions, state, query_index, movement, .. } = self;
        movement.note_change(slot);
        if query_index.is_kept() {
            query_index.note_change(&Scene { definitions, settings, state }, slot);
        }
    }

    /// Whether a recorder, or an index that is kept between steps, must hear of each change.
    #[inline]
    fn notes_each_change(&self) -> bool {
        self.recorder.is_some() || self.query_index.is_kept() || self.movement.notes_changes()
    }

    /// The slot of an actor that is to be read.
    #[inline]
    fn slot(&self, actor: ActorId) -> Option<u32> {
        self.state.actors.slot(actor).ok()
    }
}

/// How far the step under way has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    Between,
    Detected,
    Resolved,
}
