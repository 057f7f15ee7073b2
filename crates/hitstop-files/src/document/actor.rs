//! Actors: what each is, and where it starts in a scenario.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Boxes, is_false};

/// Anything with a pose and boxes.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct ActorEntry {
    /// What scripts, events and games call it.
    pub name: String,
    /// Its first tick. Default 1.
    #[schemars(range(min = 1))]
    pub spawn: Option<u32>,
    /// Its position, relative to its parent if it has one. Default the origin.
    pub at: Option<Vec<f32>>,
    /// "left" mirrors local x. Default "right".
    pub facing: Option<Facing>,
    /// Degrees from +x toward +y (2D).
    pub angle: Option<f32>,
    /// A quaternion, `[x, y, z, w]` (3D).
    pub rotation: Option<[f32; 4]>,
    /// Its boxes are this many times as large. Default 1.
    pub scale: Option<f32>,
    /// Added to its position on each tick.
    pub velocity: Option<Vec<f32>>,
    /// Team mates spare each other. Default its parent's or owner's, or none.
    pub team: Option<u32>,
    /// The actor that it fights for, as a shot does for its shooter.
    pub owner: Option<String>,
    /// The actor that it is pinned to.
    pub parent: Option<String>,
    /// It has a life of its own, and does not share its parent's. Default true if it has `health`.
    pub own_life: Option<bool>,
    /// Its life dies when this reaches 0. Without it the game keeps count.
    pub health: Option<f32>,
    /// Ticks of protection after a hit that does damage.
    pub mercy: Option<u32>,
    /// Its life takes only the best hit of each tick.
    #[serde(default, skip_serializing_if = "is_false")]
    pub one_hit: bool,
    /// Hitboxes with one of these tags pass through it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub ignores: Vec<String>,
    /// Hits with one of these tags become blocks.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub guards: Vec<String>,
    /// Whether its past is kept for `rewind`. Default true.
    pub recorded: Option<bool>,
    /// The heavier of two push boxes gives way less. Default 1.
    pub weight: Option<f32>,
    /// Makes it fall, and stop at solids (2D).
    pub mover: Option<MoverEntry>,
    /// Puts its hitboxes on every hazard tile of this kind, and not at its position (2D).
    #[schemars(range(max = 9))]
    pub hazard: Option<u8>,
    /// It is a part of the level, so a file that has this one under `use` gets it too.
    #[serde(default, skip_serializing_if = "is_false")]
    pub in_level: bool,
    /// Its bones, by name.
    #[serde(default, skip_serializing_if = "IndexMap::is_empty")]
    pub bones: IndexMap<String, BonePose>,
    /// Its own boxes.
    #[serde(flatten)]
    pub boxes: Boxes,
}

/// A bone's pose, in the actor's local space.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct BonePose {
    /// Its position. Default the origin.
    pub at: Option<Vec<f32>>,
    /// Degrees from +x toward +y (2D).
    pub angle: Option<f32>,
    /// A quaternion, `[x, y, z, w]` (3D).
    pub rotation: Option<[f32; 4]>,
}

/// A body that falls, and stops at solids.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct MoverEntry {
    /// `[x1, y1, x2, y2]`: its extent, which never mirrors or turns.
    pub rect: [f32; 4],
    /// Added to its velocity on each tick.
    pub acceleration: Option<[f32; 2]>,
    /// Added to its downward speed on each tick.
    pub gravity: Option<f32>,
    /// `[x, y]`: the fraction of its velocity lost on each tick.
    #[schemars(inner(range(min = 0, max = 1)))]
    pub friction: Option<[f32; 2]>,
    /// `[x, y]`: the most speed along each axis.
    #[schemars(inner(range(min = 0)))]
    pub max_speed: Option<[f32; 2]>,
    /// The most downward speed.
    #[schemars(range(min = 0))]
    pub max_fall: Option<f32>,
    /// The fraction of blocked velocity that is reflected. Default 0.
    #[schemars(range(min = 0))]
    pub bounce: Option<f32>,
    /// It is seen from above, and slides along a slope as along any wall.
    #[serde(default, skip_serializing_if = "is_false")]
    pub top_down: bool,
    /// The rise or drop between two floors that it walks over. Default 1/64 of its height.
    #[schemars(range(min = 0))]
    pub step: Option<f32>,
    /// How far it slips aside to pass the corner of a ceiling or a wall. Default 1/64 of its width.
    #[schemars(range(min = 0))]
    pub nudge: Option<f32>,
    /// A jump keeps the speed of the lift or the climb that it leaves. Default true.
    pub inherit: Option<bool>,
}

/// Which way an actor faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Facing {
    /// As its boxes are written.
    Right,
    /// With local x mirrored.
    Left,
}

impl ActorEntry {
    /// The tick on which a scenario spawns it.
    pub fn first_tick(&self) -> u32 {
        self.spawn.unwrap_or(1)
    }
}
