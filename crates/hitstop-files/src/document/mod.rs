//! The TOML form as plain data, for reading, editing and writing.
//!
//! Each field is the key of the same name. A key that is left out is `None`, `false` or empty, and
//! is left out again when written. Times are in ticks, angles in degrees, and frames count from 1.
//! A point or a vector is a list of two numbers, or three where `dimensions = 3`.
//!
//! Tables of names are [`indexmap`] 2's, which keep the order of the file. The `JsonSchema` implementations
//! are not part of the stable interface: [`json_schema`](crate::json_schema) is.

mod actor;
mod boxes;
mod expect;
mod level;
mod moves;
mod role;
mod script;
mod shape;
mod sprite;
mod uses;
mod write;

use std::path::Path;

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use actor::{ActorEntry, BonePose, Facing, MoverEntry};
pub use boxes::{BoxEntry, Boxes, Bypass, Side, Targets, Walls};
pub use expect::{EventKind, Expectation, Interval};
pub use level::{TerrainEntry, TilemapEntry};
pub use moves::{BoneKey, MoveEntry};
pub use role::Role;
pub use script::Command;
pub use shape::ShapeEntry;
pub use sprite::SpriteEntry;
pub use uses::{ImportOptions, ImportRole, UseEntry};

use crate::diagnostic::Origin;
use crate::{Error, schema, source};

/// The newest `format` that this release reads, and the one that it writes.
pub const FORMAT: u32 = 1;

/// A Hitstop file: a move set, a level, a scenario, or all three.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Document {
    /// The version of the file form.
    #[schemars(range(min = 1))]
    pub format: u32,
    /// 2 or 3. Default 2.
    #[schemars(range(min = 2, max = 3))]
    pub dimensions: Option<u8>,
    /// Which way y points. Default "up".
    pub y: Option<YAxis>,
    /// How many ticks the scenario lasts.
    pub ticks: Option<u32>,
    /// How many past ticks are kept for hitboxes with `rewind`. Default 0.
    pub history: Option<u32>,
    /// Distances that differ by no more than this length are tied. Default 0.001.
    #[schemars(range(min = 0))]
    pub tolerance: Option<f32>,
    /// A group survives a clash if its `clash_rank` is higher by more than this. Default 0.
    pub clash_margin: Option<u32>,
    /// The most contacts that one tick handles before it cuts off and says so.
    #[schemars(range(min = 1))]
    pub contact_limit: Option<u32>,
    /// Other files, by paths relative to this one. Each brings its moves, as `name.move`, its level,
    /// and the settings that this one leaves out.
    #[serde(rename = "use", default, skip_serializing_if = "IndexMap::is_empty")]
    pub uses: IndexMap<String, UseEntry>,
    /// The pictures that the lab draws behind the boxes.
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
    /// Actors: each is a definition, and a place in the scenario.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub actors: Vec<ActorEntry>,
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

impl Default for Document {
    fn default() -> Self {
        Self {
            format: FORMAT,
            dimensions: None,
            y: None,
            ticks: None,
            history: None,
            tolerance: None,
            clash_margin: None,
            contact_limit: None,
            uses: IndexMap::new(),
            sprite: None,
            terrain: Vec::new(),
            tilemaps: Vec::new(),
            script: Vec::new(),
            expect: None,
            moves: IndexMap::new(),
            actors: Vec::new(),
        }
    }
}

impl Document {
    /// Reads one TOML file, without following its `use`.
    ///
    /// # Errors
    /// If the file cannot be read, or as [`Document::parse`].
    pub fn read(path: impl AsRef<Path>) -> Result<Self, Error> {
        Self::parse(&source::read_text(path.as_ref())?, path)
    }

    /// Reads TOML text, without following its `use`. Errors name `path` as the file.
    ///
    /// ```
    /// let mut document = hitstop_files::Document::parse("format = 1\nmoves.jab.frames = 12", "jab.toml")?;
    /// document.moves["jab"].frames += 2;
    /// assert_eq!(document.to_toml(), "format = 1\n\n[moves.jab]\nframes = 14\n");
    /// # Ok::<(), hitstop_files::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the text is not TOML, or has a key or a value that the form does not.
    pub fn parse(text: &str, path: impl AsRef<Path>) -> Result<Self, Error> {
        schema::parse(&Origin::text(path.as_ref(), text), &mut schema::ParsingCost::default())
    }

    /// The boxes of each move, and then of each actor.
    pub fn holders(&self) -> impl Iterator<Item = (Holder<'_>, &Boxes)> {
        let moves = self.moves.iter().map(|(name, entry)| (Holder::Move(name), &entry.boxes));
        moves.chain(self.actors.iter().enumerate().map(|(index, actor)| (Holder::Actor(index), &actor.boxes)))
    }

    /// Every box of every move and actor.
    pub fn boxes(&self) -> impl Iterator<Item = &BoxEntry> {
        self.holders().flat_map(|(_, boxes)| boxes.iter()).map(|(_, _, entry)| entry)
    }

    /// 2 or 3.
    pub fn dimensions(&self) -> usize {
        self.dimensions.map_or(2, usize::from)
    }
}

fn is_false(value: &bool) -> bool {
    !value
}
