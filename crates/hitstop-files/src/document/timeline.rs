//! What a move has on its timeline, beside boxes and bones: cues, windows and root motion.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Props;
use super::generated::*;

/// Something that a move does on one frame. It fires once in each playing, or once a lap, and gives a `cue` event.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct CueEntry {
    /// The frame.
    #[schemars(range(min = 1))]
    pub frame: u32,
    /// What its event calls it.
    pub name: Option<String>,
    // Generated from the keys of Cue.
    /// Sets the actor's velocity to this, in the actor's space.
    pub velocity: Option<Vec<f32>>,
    /// Ends the actor's hold, and gives the victim this velocity, in the actor's space: a throw.
    pub release: Option<Vec<f32>>,
    // End of the generated keys.
    /// Spawns an actor, which this one owns.
    pub spawn: Option<SpawnEntry>,
    /// The game's own values, which Hitstop never reads.
    #[serde(default, skip_serializing_if = "Props::is_empty")]
    pub props: Props,
}

/// An actor that a cue spawns, with its owner's facing and rotation. It moves and strikes on the same tick.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct SpawnEntry {
    /// The entry of `actors` that defines it. That entry's `velocity` serves if there is none here.
    pub actor: String,
    // Generated from the keys of CueSpawn.
    /// Where it starts, in the space of the owner or of `bone`.
    pub at: Option<Vec<f32>>,
    /// The owner's bone that `at` is on, as it stands on the cue's frame.
    pub bone: Option<String>,
    /// Its velocity, in the owner's space.
    pub velocity: Option<Vec<f32>>,
    /// A move that it starts with.
    pub play: Option<String>,
    // End of the generated keys.
}

/// Frames of a move that have special rules.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct WindowEntry {
    /// What the game calls it, to ask whether it is open.
    pub name: Option<String>,
    /// `[first, last]`: when it is open. Default all.
    pub frames: Option<[u32; 2]>,
    /// The moves that may be tried while it is open: by name, by one of their `kinds`, or as "any", which leaves out
    /// each `follow_up`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub cancel: Vec<String>,
    // Generated from the keys of Window.
    /// What this playing of the move must have done, on an earlier tick, for it to open. Default "always".
    pub on: Option<OpensOn>,
    /// Hits on the actor with one of these tags become blocks.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub guards: Vec<String>,
    /// Hitboxes with one of these tags pass through the actor.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub ignores: Vec<String>,
    /// It protects the actor's life: i-frames.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub invulnerable: bool,
    /// Multiplies the damage of hits on the actor's life. Default 1.
    #[schemars(range(min = 0))]
    pub multiplier: Option<f32>,
    /// Adds to the `hitstun` of hits on the actor's life: a counter-hit.
    pub extra_stun: Option<u32>,
    // End of the generated keys.
    /// The game's own values, which Hitstop never reads.
    #[serde(default, skip_serializing_if = "Props::is_empty")]
    pub props: Props,
}

impl WindowEntry {
    /// The word in `cancel` for every move that is no `follow_up`.
    pub const ANY: &str = "any";
}

/// How far a move has carried its actor by one frame.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct MotionKey {
    /// The frame.
    #[schemars(range(min = 1))]
    pub frame: u32,
    /// The travel since the move began, in the actor's space.
    pub at: Vec<f32>,
}
