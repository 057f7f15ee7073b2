//! The victim's side of a fight: meters, reactions, stuns and grabs.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::generated::*;

/// A number that a life keeps: poise, stamina, a guard gauge, a super bar, juggle points or combo scaling.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct MeterEntry {
    /// The most that it holds. Required, unless it is inherited.
    #[schemars(extend("exclusiveMinimum" = 0))]
    pub max: Option<f32>,
    // Generated from the keys of Meter.
    /// The least that it holds.
    pub min: Option<f32>,
    /// The value that it starts with, and refills to. Unless set, it is `max`.
    pub start: Option<f32>,
    /// Added on each tick. Below 0, the meter decays.
    pub regain: Option<f32>,
    /// The ticks for which `regain` waits, after the tick of a drain.
    pub delay: Option<u32>,
    /// When it returns to `start`. Default "never".
    pub refill: Option<Refill>,
    /// The drain of a hit that names none for this meter.
    pub per_hit: Option<f32>,
    /// A hitbox whose hit would drain it below `min` passes through the life's hurtboxes: juggle points.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub gate: bool,
    /// Hitboxes drain and prorate it, and it gates, only while the life is in the air.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub air: bool,
    /// Hits on the life have their damage multiplied by its value divided by `max`: combo scaling.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub scales: bool,
    // End of the generated keys.
}

/// One way in which a life responds to a blow. Each blow finds the first entry whose conditions all hold.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct ReactionEntry {
    // Generated from the keys of Reaction.
    /// Condition: the kind of blow. Default "hit".
    pub on: Option<ReactsTo>,
    /// Condition: the hitbox has one of these tags.
    pub tags: Option<Vec<String>>,
    /// Condition: the life had this window open.
    pub window: Option<String>,
    /// Condition: the life was, or was not, in the air.
    pub air: Option<bool>,
    /// Condition: this meter emptied on this tick. The stun is then hitstun even on a block: a guard break.
    pub emptied: Option<String>,
    /// Condition: the life is now, or is not, dead.
    pub dead: Option<bool>,
    /// The life does not react to this blow: poise or super armour.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub ignore: bool,
    /// Stops the life's moves, and starts this one. It stops when the stun ends.
    pub play: Option<String>,
    /// How long the life is stunned. Unless set, it is the blow's `hitstun` or `blockstun`.
    pub stun: Option<StunEntry>,
    /// The life's velocity becomes the blow's knockback times this. Default 1.
    pub knockback: Option<f32>,
    /// It turns to face the blow's source.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub face: bool,
    /// During the stun, walls do not cancel its sideways velocity, and the attacker is pushed back by this many
    /// times the travel that they prevent. A projectile's owner is not.
    #[schemars(range(min = 0))]
    pub corner_push: Option<f32>,
    // End of the generated keys.
}

/// What a hitbox that grabs does once it has hit.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct GrabEntry {
    /// The move that the holder starts. The hold lasts through its `next` and `land`. Required, unless it is inherited.
    pub play: Option<String>,
    // Generated from the keys of Grab.
    /// The move that the victim plays, until its stun ends.
    pub victim: Option<String>,
    /// Where the victim is carried, in the space of the holder or of `bone`.
    pub at: Option<Vec<f32>>,
    /// The holder's bone that `at` is on.
    pub bone: Option<String>,
    /// How long the victim stays stunned once the hold has ended. Unless set, it is 0 ticks.
    pub stun: Option<StunEntry>,
    /// It can also grab a life that is stunned, and so be part of a combo.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub stunned: bool,
    // End of the generated keys.
}

/// How long a stun lasts: a number of ticks, "landed" or "move".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum StunEntry {
    /// Until the life is not in the air.
    Landed,
    /// Until the reaction's move has ended.
    Move,
    /// For this many ticks.
    #[serde(untagged)]
    Ticks(u32),
}

impl JsonSchema for StunEntry {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "StunEntry".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        schemars::json_schema!({
            "description": "How long a stun lasts: a number of ticks, \"landed\" or \"move\".",
            "type": ["integer", "string"],
            "minimum": 0,
            "oneOf": [
                { "type": "integer", "description": "For this many ticks." },
                { "const": "landed", "description": "Until the life is not in the air." },
                { "const": "move", "description": "Until the reaction's move, and those that follow it, have ended." },
            ],
        })
    }
}

impl From<StunEntry> for hitstop::Stun {
    fn from(entry: StunEntry) -> Self {
        match entry {
            StunEntry::Landed => Self::Landed,
            StunEntry::Move => Self::Move,
            StunEntry::Ticks(ticks) => Self::Ticks(ticks),
        }
    }
}
