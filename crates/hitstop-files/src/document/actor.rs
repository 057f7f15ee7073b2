//! Actors: what each is, and where it starts in a scenario.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Boxes, ChangeEntry, MeterEntry, Props, ReactionEntry};

/// Anything with a pose and boxes.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct ActorEntry {
    /// What scripts, events and games call it. No other actor may have it.
    pub name: String,
    /// It starts as a copy of this actor, from this file or a used one, but for `name` and `placed`. Lists of boxes are
    /// appended, tables are merged, and other values are replaced.
    pub extends: Option<String>,
    /// Changes to the boxes that `extends` brings, made in order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub change: Vec<ChangeEntry>,
    /// With `extends`, the keys that the file gives as `false` or `[]`, which the fields cannot tell from none.
    #[serde(skip)]
    pub(crate) cleared: Props,
    /// With `false` it is only a definition, for cues and games to spawn. Default true.
    pub placed: Option<bool>,
    /// Its first tick. Default 1. Its parent and owner must be there by then.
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
    /// Added to its position on each tick, relative to its parent if it has one.
    pub velocity: Option<Vec<f32>>,
    /// The actor that it fights for, as a shot does for its shooter.
    pub owner: Option<String>,
    /// The actor that it is pinned to.
    pub parent: Option<String>,
    /// The bone of its `parent` that it follows. Its pose is then relative to that bone.
    pub bone: Option<String>,
    /// It has a life of its own, and does not share its parent's. Default true if it has `health`.
    pub own_life: Option<bool>,
    // Generated from the keys of ActorDef.
    /// The health that it starts with. Its life dies at 0. Without it, the game keeps count from the events.
    #[schemars(extend("exclusiveMinimum" = 0))]
    pub health: Option<f32>,
    /// The ticks for which it is protected after a hit that does damage. This implies `one_hit`.
    pub mercy: Option<u32>,
    /// Its life takes only the best of the hits of a tick.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub one_hit: bool,
    /// Its team, whose members spare each other. Without one it follows its parent's or owner's.
    pub team: Option<u32>,
    /// Hits on it with one of these tags become blocks.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub guards: Vec<String>,
    /// Hitboxes with one of these tags pass through it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub ignores: Vec<String>,
    /// Whether the world's history keeps it. If not, hitboxes with `rewind` meet it in the present. Default true.
    pub recorded: Option<bool>,
    /// Two actors whose pushboxes overlap give way in inverse proportion to this. Default 1.
    #[schemars(extend("exclusiveMinimum" = 0))]
    pub weight: Option<f32>,
    /// The frames of its moves that pass in one tick: attack speed. Default 1.
    #[schemars(range(min = 0, max = 64))]
    pub speed: Option<f32>,
    /// The ticks that pass for its life in one of the world's: slow motion or haste. Default 1.
    #[schemars(range(min = 0, max = 64))]
    pub time_scale: Option<f32>,
    /// The move that it plays whenever it is alive and has no other.
    pub idle: Option<String>,
    /// It is removed after this many ticks.
    #[schemars(range(min = 1))]
    pub lifetime: Option<u32>,
    /// It is removed once all the groups of its own hitboxes have ended, as a spent shot is.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub vanish: bool,
    // End of the generated keys.
    /// Multiplies the damage of a hit on it or its life, once for each of these tags that it has: `{ fire = 0.5 }`.
    #[serde(default, skip_serializing_if = "IndexMap::is_empty")]
    #[schemars(extend("additionalProperties" = { "type": "number", "minimum": 0 }))]
    pub takes: IndexMap<String, f32>,
    /// The numbers that its life keeps, by name: `meters.poise = { max = 50 }`.
    #[serde(default, skip_serializing_if = "IndexMap::is_empty")]
    pub meters: IndexMap<String, MeterEntry>,
    /// How its life responds to hits and blocks. `[{}]` stuns it for each hit's `hitstun`, and gives it the knockback.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub reactions: Vec<ReactionEntry>,
    /// It remembers its latest playings that hit, newest first, one for each of these fractions. A move loses that
    /// fraction of its damage for each place in which it is remembered.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(inner(range(min = 0, max = 1)))]
    pub staling: Vec<f32>,
    /// The events that it gives only on request.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub reports: Vec<Report>,
    /// The game's own values, which Hitstop never reads.
    #[serde(default, skip_serializing_if = "Props::is_empty")]
    pub props: Props,
    /// The switches that start off.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub off: Vec<String>,
    /// Makes it fall, and stop at solids.
    pub mover: Option<MoverEntry>,
    /// 0 to 9. Its hitboxes, hurtboxes and shields stand around the centre of every hazard tile of that kind, and not
    /// at its position (2D).
    #[schemars(range(max = 9))]
    pub hazard: Option<u8>,
    /// It is a part of the level, so a file that has this one under `use` gets it too.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub in_level: bool,
    /// Its bones, as `name = { at, angle or rotation }`, in its own space.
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
    /// `[x1, y1, x2, y2]`: its extent in 2D, which never mirrors or turns. Required there, unless it is inherited.
    #[serde(default, skip_serializing_if = "is_left_out")]
    pub rect: [f32; 4],
    /// `[x1, y1, z1, x2, y2, z2]`: its extent in 3D, which never mirrors or turns.
    pub cuboid: Option<[f32; 6]>,
    /// `[x, y1, z, x, y2, z, radius]`: an upright capsule, in place of a `cuboid`.
    pub capsule: Option<[f32; 7]>,
    // Generated from the keys of Mover.
    /// Added to its velocity on each tick.
    pub acceleration: Option<Vec<f32>>,
    /// Added to its downward speed on each tick, whichever way y points.
    pub gravity: Option<f32>,
    /// A number for each axis. The fraction of its velocity that it loses on each tick.
    #[schemars(inner(range(min = 0, max = 1)))]
    pub friction: Option<Vec<f32>>,
    /// A number for each axis. The most speed, either way.
    #[schemars(inner(range(min = 0)))]
    pub max_speed: Option<Vec<f32>>,
    /// The most downward speed.
    #[schemars(range(min = 0))]
    pub max_fall: Option<f32>,
    /// The fraction of its speed into a surface, relative to that surface, with which it comes off again.
    #[schemars(range(min = 0))]
    pub bounce: Option<f32>,
    /// It is seen from above, so it walks on nothing: it slides along a slope as along any wall.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub top_down: bool,
    /// The rise or drop between two floors that it walks over. Unless set, it is 1/64 of its height.
    #[schemars(range(min = 0))]
    pub step: Option<f32>,
    /// How far it slips aside to pass the corner of a ceiling or a wall. Unless set, it is 1/64 of its width.
    #[schemars(range(min = 0))]
    pub nudge: Option<f32>,
    /// A jump keeps the ground's speed: it gains the upward speed of a lift or a climb, and drifts at the lift's
    /// sideways speed until it lands or meets a wall. Default true.
    pub inherit: Option<bool>,
    // End of the generated keys.
}

fn is_left_out(rect: &[f32; 4]) -> bool {
    *rect == [0.; 4]
}

/// An event that an actor gives only on request.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Report {
    /// A move of its own has finished.
    Finished,
    /// Its mover has begun to touch a wall or a ceiling.
    Bumped,
    /// An attack has passed through it while it was invulnerable, or ignored that attack.
    Dodged,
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
    /// Whether a scenario spawns it, or it is only a definition.
    pub fn is_placed(&self) -> bool {
        self.placed != Some(false)
    }

    /// The tick on which a scenario spawns it.
    pub fn first_tick(&self) -> u32 {
        self.spawn.unwrap_or(1)
    }
}
