//! The TOML form as plain data, for reading, editing and writing.
//!
//! Each field is the key of the same name. A key that is left out is `None`, `false` or empty, and
//! is left out again when written. Times are in ticks, angles in degrees, and frames count from 1.
//! A point or a vector is a list of two numbers, or three where `dimensions = 3`.
//!
//! Tables of names keep the order of the file.

mod actor;
mod boxes;
mod change;
mod expect;
mod generated;
mod level;
mod moves;
mod reactions;
mod recording;
mod role;
mod script;
mod shape;
mod sprite;
mod timeline;
mod uses;
mod write;

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use actor::{ActorEntry, BonePose, Facing, MoverEntry, Report};
pub use boxes::{BoxEntry, Boxes, Side};
pub use change::{BoxFilter, ChangeEntry};
pub use expect::{EventKind, Expectation, Interval};
pub use generated::*;
pub use level::{TerrainEntry, TilemapEntry};
pub(crate) use moves::joined;
pub use moves::{BoneKey, MoveEntry};
pub use reactions::{GrabEntry, MeterEntry, ReactionEntry, StunEntry};
pub use recording::RecordingEntry;
pub use role::Role;
pub use script::{AttackChoice, Command, OverridesEntry, TileChange};
pub use shape::{MeshEntry, ShapeEntry, ShapeTable, Shaped};
pub use sprite::SpriteEntry;
pub use timeline::{CueEntry, MotionKey, SpawnEntry, WindowEntry};
pub use uses::{ImportOptions, ImportRole, UseEntry};

/// The newest `format` that this release reads, and the one that it writes.
pub const FORMAT: u32 = 1;

/// A table of the game's own values. It has no null.
pub type Props = serde_json::Map<String, serde_json::Value>;

/// A Hitstop file: a move set, a level, a scenario, or all three.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Document {
    /// The version of the file form, which is 1.
    #[schemars(range(min = 1))]
    pub format: u32,
    /// 2 or 3. Default 2.
    #[schemars(range(min = 2, max = 3))]
    pub dimensions: Option<u8>,
    /// Which way y points. Default "up".
    pub y: Option<YAxis>,
    /// How many ticks the scenario lasts.
    pub ticks: Option<u32>,
    /// The ticks that pass in one step. At 0.5, data made for 60 Hz plays at 120 Hz. Default 1.
    #[schemars(range(min = 0, max = 64))]
    pub time_scale: Option<f32>,
    // Generated from the keys of Settings.
    /// The length within which contacts are tied, so that rounding never picks a winner. Default 0.001.
    #[schemars(range(min = 0))]
    pub tolerance: Option<f32>,
    /// A group wins a clash only if its `clash_rank` is higher by more than this. Default 0.
    pub clash_margin: Option<u32>,
    /// The ticks that are kept for rewinds from code and in queries. The world keeps more if a hitbox in its
    /// definitions needs more. Default 0.
    pub history: Option<u32>,
    /// The most new contacts that a step takes. Past it, those in the thickest crowds wait, and the step gives an
    /// overflow event. Default 1,000,000.
    #[schemars(range(min = 1))]
    pub contact_limit: Option<u32>,
    // End of the generated keys.
    /// Other files, by paths relative to this one. Each brings its moves and actors, as `name.move` and
    /// `name.actor`, its level, and the settings that this one leaves out.
    #[serde(rename = "use", default, skip_serializing_if = "IndexMap::is_empty")]
    pub uses: IndexMap<String, UseEntry>,
    /// A recording of a game, which the scenario plays. The file then has no `use`, moves, actors, level or script.
    pub recording: Option<RecordingEntry>,
    /// The pictures that `render` and the lab draw behind the boxes.
    pub sprite: Option<SpriteEntry>,
    /// Walls that never move, in world space.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub terrain: Vec<TerrainEntry>,
    /// Grids of tiles (2D).
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tilemaps: Vec<TilemapEntry>,
    /// What the game does, tick by tick.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub script: Vec<Command>,
    /// The events that `hitstop test` requires or forbids. An empty list requires that nothing lands.
    pub expect: Option<Vec<Expectation>>,
    /// Moves, by name.
    #[serde(default, skip_serializing_if = "IndexMap::is_empty")]
    pub moves: IndexMap<String, MoveEntry>,
    /// Actors: each is a definition and, unless `placed = false`, a place in the scenario.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub actors: Vec<ActorEntry>,
}

impl Default for Document {
    fn default() -> Self {
        // From text, as files are: each other kind of deserializer would compile the whole form once more.
        let text = format!("format = {FORMAT}");
        toml::from_str(&text).expect("every other key is optional")
    }
}

/// Which way y points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum YAxis {
    /// As in mathematics.
    #[default]
    Up,
    /// As on a screen.
    Down,
}

/// What has boxes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Holder<'a> {
    /// The move of this name.
    Move(&'a str),
    /// The actor at this index in [`Document::actors`].
    Actor(usize),
}

impl Document {
    /// The boxes of each move, and then of each actor.
    pub fn holders(&self) -> impl Iterator<Item = (Holder<'_>, &Boxes)> {
        let moves = self.moves.iter().map(|(name, entry)| (Holder::Move(name), &entry.boxes));
        moves.chain(self.actors.iter().enumerate().map(|(index, actor)| (Holder::Actor(index), &actor.boxes)))
    }

    /// Every box of every move and actor.
    pub fn boxes(&self) -> impl Iterator<Item = &BoxEntry> {
        self.holders().flat_map(|(_, boxes)| boxes.iter()).map(|(_, _, entry)| entry)
    }

    /// What the cues of every move spawn.
    pub(crate) fn spawns(&self) -> impl Iterator<Item = &SpawnEntry> {
        self.moves.values().flat_map(|entry| &entry.cues).flat_map(|cue| &cue.spawn)
    }

    /// The paths of its sprite, its recording and what that reloads, for a tool that moves the file to change.
    pub fn paths_mut(&mut self) -> impl Iterator<Item = &mut String> {
        let recorded =
            self.recording.iter_mut().flat_map(|it| std::iter::once(&mut it.path).chain(&mut it.reload));
        self.sprite.iter_mut().map(|sprite| &mut sprite.path).chain(recorded)
    }

    /// 2 or 3.
    pub fn dimensions(&self) -> usize {
        self.dimensions.map_or(2, usize::from)
    }
}
