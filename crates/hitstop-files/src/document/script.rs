//! What a scenario does.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{BonePose, Facing, is_false};

/// What the game does to one actor before one tick.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Command {
    /// The tick that it comes before, counted from 1.
    #[schemars(range(min = 1))]
    pub tick: u32,
    /// The actor's name.
    pub actor: String,
    /// Starts this move.
    pub play: Option<String>,
    /// Sets the frame of its move. Hitboxes of skipped frames are live for the tick.
    #[schemars(range(min = 1))]
    pub frame: Option<u32>,
    /// Travels to this position.
    pub at: Option<Vec<f32>>,
    /// Jumps to this position, sweeping nothing.
    pub teleport: Option<Vec<f32>>,
    /// Faces this way.
    pub facing: Option<Facing>,
    /// Degrees from +x toward +y (2D).
    pub angle: Option<f32>,
    /// A quaternion, `[x, y, z, w]` (3D).
    pub rotation: Option<[f32; 4]>,
    /// Sets its velocity.
    pub velocity: Option<Vec<f32>>,
    /// Poses the bones named.
    #[serde(default, skip_serializing_if = "IndexMap::is_empty")]
    pub bones: IndexMap<String, BonePose>,
    /// Gives it a new owner, and starts its own attack afresh.
    pub owner: Option<String>,
    /// Replaces the tags that it guards against.
    pub guards: Option<Vec<String>>,
    /// Replaces the tags that it ignores.
    pub ignores: Option<Vec<String>>,
    /// Protects its life for this many ticks, this one first.
    pub invulnerable: Option<u32>,
    /// Turns on its boxes that have one of these as their `switch`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub on: Vec<String>,
    /// Turns off its boxes that have one of these as their `switch`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub off: Vec<String>,
    /// Has its mover fall through any one-way platform that it stands on.
    #[serde(default, skip_serializing_if = "is_false")]
    pub drop_through: bool,
    /// Removes it, and whatever is pinned to it.
    #[serde(default, skip_serializing_if = "is_false")]
    pub remove: bool,
}
