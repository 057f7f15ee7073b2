//! One world for each dimension, which is kept in step with the scene tree.
//!
//! Nodes never reach into the stage as they change. They [`post`] notes, which the stage reads before it next looks at
//! any node. So it never meets a node that has been freed, and no script runs while it is at work. Signals go out
//! afterwards, as [`Notice`]s.

mod access;
mod admission;
mod calls;
mod cast;
mod frame;
mod library;
mod notice;
mod recipe;
mod recording;
mod rig;
mod rig_box;
mod rigs;
mod roster;
mod seating;
mod snapshot;
mod step;
mod swings;
mod switch;
mod walls;
mod watch;

use std::hash::BuildHasherDefault;

use godot::prelude::*;
use hitstop::{ActorId, Events};
use rustc_hash::{FxHashMap, FxHasher};

pub use self::access::{begin_frame, note_added, post, shut_down, step, with_stage};
pub use self::cast::Cast;
pub use self::library::{Library, default_settings};
pub use self::notice::Notice;
pub use self::recipe::Recipe;
use self::rig::Rig;
use self::rigs::Rigs;
use self::roster::Roster;
pub use self::roster::{ActorSpec, BoxSpec, Member, Note};
pub use self::snapshot::Saved;
use self::walls::Walls;
use crate::axes::Axes;
use crate::engine::animators::Paused;
use crate::engine::home::Family;
use crate::engine::pieces::Forms;
use crate::engine::sketch::Sketch;
use crate::engine::tracks::Playhead;

/// A map whose order depends only on what was done to it, so that peers make the same calls in the same order.
type Ordered<K, V> = indexmap::IndexMap<K, V, BuildHasherDefault<FxHasher>>;

/// A message for the game's programmer.
pub type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;

pub struct Stage<D: Axes> {
    pub library: Library<D>,
    /// It steps at the end of each physics frame.
    pub auto_step: bool,
    /// Boxes are drawn, even without "Visible Collision Shapes".
    pub show_boxes: bool,
    pub explain: bool,
    links: Links,
    roster: Roster,
    family: Family,
    forms: Forms,
    events: Events<D>,
    /// By home: the animators that hitstop has stopped.
    paused: FxHashMap<InstanceId, Paused>,
    sketch: Sketch<D>,
    /// Counts the worlds that it has had, so that a snapshot of an earlier one is refused.
    era: u32,
    /// The size of the ring that each of its worlds records into.
    recorded_bytes: usize,
}

/// What stands for each node in the world. It is rolled back with the world.
#[derive(Clone, Debug, Default)]
struct Links {
    rigs: Rigs,
    home_of_actor: FxHashMap<ActorId, InstanceId>,
    home_of_box: FxHashMap<InstanceId, InstanceId>,
    walls: Walls,
    playheads: Ordered<InstanceId, Playhead>,
    /// The nodes that show actors which have no rig.
    followers: Ordered<ActorId, InstanceId>,
}

impl<D: Axes> Stage<D> {
    fn new(server: &Gd<Object>) -> Self {
        Self {
            library: Library::default(),
            auto_step: true,
            show_boxes: false,
            explain: false,
            links: Links::default(),
            roster: Roster::default(),
            family: Family::new(D::COUNT),
            forms: Forms::new(server.callable("_on_shape_changed")),
            events: Events::new(),
            paused: FxHashMap::default(),
            sketch: Sketch::default(),
            era: 0,
            recorded_bytes: 0,
        }
    }

    fn rig_of(&self, actor: ActorId) -> Option<&Rig> {
        self.links.rigs.get(self.links.home_of_actor.get(&actor)?)
    }
}
