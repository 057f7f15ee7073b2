//! What a scenario does, and what it expects.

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

/// An event that must occur. Only the fields given are compared, numbers within 0.001.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Expectation {
    /// The tick. Default any.
    #[schemars(range(min = 1))]
    pub tick: Option<u32>,
    /// The kind of event.
    pub event: EventKind,
    /// The actor that carries the hitbox.
    pub attacker: Option<String>,
    /// The actor that carries the box struck, or whose life died.
    pub victim: Option<String>,
    /// The attacker's root.
    pub owner: Option<String>,
    /// The actor whose life was struck or sensed.
    pub life: Option<String>,
    /// The strongest opponent in a clash.
    pub other: Option<String>,
    /// The actor that carries the sensor, that landed or was crushed, or whose state it is.
    pub actor: Option<String>,
    /// The name of the hitbox.
    pub hitbox: Option<String>,
    /// The name of the box struck.
    #[serde(rename = "box")]
    pub struck: Option<String>,
    /// The name of the sensor.
    pub sensor: Option<String>,
    /// Why it missed, or was absorbed.
    pub reason: Option<String>,
    /// The damage.
    pub damage: Option<f32>,
    /// The hitbox's `hitstun`.
    pub hitstun: Option<u32>,
    /// The hitbox's `blockstun`.
    pub blockstun: Option<u32>,
    /// The ticks for which the attacker and the victim freeze.
    pub hitstop: Option<[u32; 2]>,
    /// All the hitbox's `tags`, in any order.
    pub tags: Option<Vec<String>>,
    /// The move that the attacker was playing.
    pub attacker_move: Option<String>,
    /// The frame of the attacker's move.
    pub attacker_frame: Option<u32>,
    /// The move that the victim was playing.
    pub victim_move: Option<String>,
    /// The frame of the victim's move.
    pub victim_frame: Option<u32>,
    /// The knockback, in world space.
    pub knockback: Option<Vec<f32>>,
    /// The point of contact.
    pub point: Option<Vec<f32>>,
    /// The direction out of the thing struck.
    pub normal: Option<Vec<f32>>,
    /// Whether the clash or the wall ended the attacker's group.
    pub ended: Option<bool>,
    /// The `contact_limit` that the tick reached.
    pub limit: Option<u32>,
    /// How fast it was falling as it landed.
    pub speed: Option<f32>,
    /// The actor's position, in world space.
    pub at: Option<Vec<f32>>,
    /// The actor's velocity.
    pub velocity: Option<Vec<f32>>,
    /// Whether the actor's mover rests on something.
    pub grounded: Option<bool>,
    /// The health of the actor's life.
    pub health: Option<f32>,
    /// The move that the actor played on the tick.
    #[serde(rename = "move")]
    pub move_name: Option<String>,
    /// The frame of that move.
    pub frame: Option<u32>,
}

/// A kind of event.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum EventKind {
    /// A hitbox landed on a hurtbox.
    Hit,
    /// A shield or a guard stopped a hitbox.
    Block,
    /// A hit lost a trade or a one-hit contest.
    Absorbed,
    /// Two hitboxes met.
    Clash,
    /// A hitbox went into a wall.
    Wall,
    /// A life ran out of health.
    Died,
    /// A life began to touch a sensor.
    Enter,
    /// A life ceased to touch a sensor.
    Exit,
    /// A hitbox passed through a box.
    Miss,
    /// The tick reached `contact_limit`, and was cut off.
    Overflow,
    /// A mover came down on the ground.
    Landed,
    /// A mover is in a solid, with nowhere to go.
    Crushed,
    /// An actor, as it is after the tick.
    State,
}
