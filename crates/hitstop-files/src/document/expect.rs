//! What a scenario expects.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Props;

/// An event that must occur or, with `never`, must not. Only the fields given are compared, numbers within 0.001.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Expectation {
    /// The tick. Default any.
    #[schemars(range(min = 1))]
    pub tick: Option<u32>,
    /// The kind of event.
    pub event: EventKind,
    /// Forbids every event that has the fields given, where the entry would otherwise require one.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub never: bool,
    /// The actor that carries the hitbox.
    pub attacker: Option<String>,
    /// The actor that carries the box struck, whose life died, or that is held.
    pub victim: Option<String>,
    /// The attacker's root, or the actor whose cue spawned one.
    pub owner: Option<String>,
    /// The actor whose life was struck or sensed, emptied a meter or recovered.
    pub life: Option<String>,
    /// The strongest opponent in a clash.
    pub other: Option<String>,
    /// The actor that any other event is about. Those that cues spawn are `NAME#1`, `NAME#2` and so on.
    pub actor: Option<String>,
    /// The name of the hitbox.
    pub hitbox: Option<String>,
    /// The name of the box struck.
    #[serde(rename = "box")]
    pub struck: Option<String>,
    /// The name of the sensor.
    pub sensor: Option<String>,
    /// The name of the cue.
    pub name: Option<String>,
    /// All the `props` of the hitbox or the cue.
    pub props: Option<Props>,
    /// All the `props` of the box struck.
    pub box_props: Option<Props>,
    /// Why it missed, whiffed, was absorbed or was refused.
    pub reason: Option<String>,
    /// The damage.
    pub damage: Option<f32>,
    /// The hitbox's `hitstun`, with any `extra_stun`.
    pub hitstun: Option<u32>,
    /// The hitbox's `blockstun`.
    pub blockstun: Option<u32>,
    /// Frame advantage: how many ticks sooner than the victim the attacker can act, after this hit or block.
    pub advantage: Option<i32>,
    /// How far short a whiff fell.
    pub gap: Option<f32>,
    /// The hits that a life with `reactions` has taken since it was last out of hitstun.
    pub combo: Option<u32>,
    /// The meter that was emptied.
    pub meter: Option<String>,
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
    /// Bounds the x of `at` or `point`, as in `{ min = 8, max = 12 }`.
    pub x: Option<Interval>,
    /// Bounds the y of `at` or `point`, as in `{ min = 8, max = 12 }`.
    pub y: Option<Interval>,
    /// Bounds the z of `at` or `point` (3D), as in `{ min = 8, max = 12 }`.
    pub z: Option<Interval>,
    /// The actor's velocity.
    pub velocity: Option<Vec<f32>>,
    /// Whether the actor's mover rests on something.
    pub grounded: Option<bool>,
    /// The health of the actor's life.
    pub health: Option<f32>,
    /// Any of the meters of the actor's life, as the tick left them.
    pub meters: Option<IndexMap<String, f32>>,
    /// Whether the actor's life was stunned or held as the tick's contacts were found.
    pub stunned: Option<bool>,
    /// The move that the actor played on the tick, finished, whiffed or was refused.
    #[serde(rename = "move")]
    pub move_name: Option<String>,
    /// The frame of that move, or of the cue.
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
    /// A hit lost a trade or a one-hit contest, or a grab failed.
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
    /// An attack ended, or the scenario did, and it had struck nothing.
    Whiff,
    /// The tick reached `contact_limit`, and was cut off.
    Overflow,
    /// A mover came down on the ground.
    Landed,
    /// A mover is in a solid, with nowhere to go.
    Crushed,
    /// A move was tried, and did not start.
    Refused,
    /// A move reached one of its cues.
    Cue,
    /// A cue spawned an actor.
    Spawned,
    /// An attack passed through an actor that `reports` that.
    Dodged,
    /// A mover that `reports` that began to touch a wall or a ceiling.
    Bumped,
    /// A move of an actor that `reports` that played its last frame.
    Finished,
    /// An actor's `lifetime` ran out, or it vanished.
    Removed,
    /// Blows took a meter down to its `min`.
    Emptied,
    /// A grab hit, and its actor holds the victim.
    Grabbed,
    /// A hold ended.
    Released,
    /// A life's stun ended.
    Recovered,
    /// An actor, as it is after the tick.
    State,
}

/// A range of one coordinate. Both ends are in it, and either may be left out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Interval {
    /// The least that it may be.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub min: Option<f32>,
    /// The most that it may be.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub max: Option<f32>,
}

impl EventKind {
    /// Whether a scenario must list every event of this kind, with one entry of `expect` to each.
    pub fn is_counted(self) -> bool {
        matches!(self, Self::Hit | Self::Block | Self::Absorbed | Self::Clash | Self::Wall | Self::Died)
    }

    /// The fields that an event of this kind has, beside `tick` and `event`.
    pub fn fields(self) -> &'static [&'static str] {
        /// Those of an absorbed hit. A hit and a block have all but the first.
        const BLOW: [&str; 23] = [
            "reason",
            "attacker",
            "victim",
            "owner",
            "life",
            "hitbox",
            "box",
            "damage",
            "knockback",
            "point",
            "normal",
            "hitstop",
            "hitstun",
            "blockstun",
            "advantage",
            "combo",
            "tags",
            "attacker_move",
            "attacker_frame",
            "victim_move",
            "victim_frame",
            "props",
            "box_props",
        ];
        match self {
            Self::Hit | Self::Block => &BLOW[1..],
            Self::Absorbed => &BLOW,
            Self::Clash => &["attacker", "other", "hitbox", "ended", "point", "normal"],
            Self::Wall => &["attacker", "hitbox", "ended", "point", "normal"],
            Self::Died => &["victim"],
            Self::Enter | Self::Exit => &["actor", "sensor", "life"],
            Self::Miss => &["attacker", "victim", "hitbox", "box", "reason"],
            Self::Whiff => &["attacker", "victim", "move", "reason", "gap"],
            Self::Overflow => &["limit"],
            Self::Landed => &["actor", "speed", "normal"],
            Self::Crushed | Self::Removed => &["actor"],
            Self::Refused => &["actor", "move", "reason"],
            Self::Cue => &["actor", "name", "move", "frame", "props"],
            Self::Spawned => &["actor", "owner"],
            Self::Dodged => &["actor", "attacker"],
            Self::Bumped => &["actor", "normal"],
            Self::Finished => &["actor", "move"],
            Self::Emptied => &["life", "meter"],
            Self::Grabbed | Self::Released => &["actor", "victim"],
            Self::Recovered => &["life"],
            Self::State => {
                &["actor", "at", "velocity", "grounded", "health", "move", "frame", "meters", "stunned"]
            }
        }
    }
}
