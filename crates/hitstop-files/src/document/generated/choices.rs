// Generated from the library's key tables by `cargo run --manifest-path bindings/generate/Cargo.toml`.

//! The values of the keys that are a choice of words.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Whom a hitbox can strike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Targets {
    /// All but its actor's kin and team.
    Enemies,
    /// All but its actor's kin.
    Others,
    /// All but its actor's own life.
    All,
}

impl From<Targets> for hitstop::Targets {
    fn from(choice: Targets) -> Self {
        match choice {
            Targets::Enemies => Self::Enemies,
            Targets::Others => Self::Others,
            Targets::All => Self::All,
        }
    }
}

/// The protection that a hitbox strikes through.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Bypass {
    /// None.
    None,
    /// Mercy, as poison does.
    Mercy,
    /// Mercy and the game's own invulnerability, as a pit does.
    All,
}

impl From<Bypass> for hitstop::Bypass {
    fn from(choice: Bypass) -> Self {
        match choice {
            Bypass::None => Self::None,
            Bypass::Mercy => Self::Mercy,
            Bypass::All => Self::All,
        }
    }
}

/// What walls do to a hitbox.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Walls {
    /// They shelter victims from a ray, a move's hitbox, one from code or a fast shot, and give no event.
    Auto,
    /// Nothing.
    Ignore,
    /// They shelter what is behind them, and give a wall event. For swings and blasts.
    Clip,
    /// The same, and the group ends where it first enters one. For projectiles.
    End,
    /// The same, and its actor goes back to the contact and loses its velocity. For arrows that stick.
    Stop,
}

impl From<Walls> for hitstop::Walls {
    fn from(choice: Walls) -> Self {
        match choice {
            Walls::Auto => Self::Auto,
            Walls::Ignore => Self::Ignore,
            Walls::Clip => Self::Clip,
            Walls::End => Self::End,
            Walls::Stop => Self::Stop,
        }
    }
}

/// Where a life must be for a move to be tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Stance {
    /// Anywhere.
    Any,
    /// Not in the air.
    Ground,
    /// In the air: it has a mover, not `top_down`, that is off the floor or rising.
    Air,
}

impl From<Stance> for hitstop::Stance {
    fn from(choice: Stance) -> Self {
        match choice {
            Stance::Any => Self::Any,
            Stance::Ground => Self::Ground,
            Stance::Air => Self::Air,
        }
    }
}

/// What a move must have done, on an earlier tick, for a window to open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum OpensOn {
    /// Nothing.
    Always,
    /// It has hit.
    Hit,
    /// It has been blocked.
    Block,
    /// It has hit or been blocked.
    Contact,
}

impl From<OpensOn> for hitstop::OpensOn {
    fn from(choice: OpensOn) -> Self {
        match choice {
            OpensOn::Always => Self::Always,
            OpensOn::Hit => Self::Hit,
            OpensOn::Block => Self::Block,
            OpensOn::Contact => Self::Contact,
        }
    }
}

/// When a meter returns to its `start`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Refill {
    /// It does not.
    Never,
    /// At the end of a tick on which it is emptied, as poise does.
    Emptied,
    /// When its life recovers from a stun, as combo scaling does.
    Recovered,
}

impl From<Refill> for hitstop::Refill {
    fn from(choice: Refill) -> Self {
        match choice {
            Refill::Never => Self::Never,
            Refill::Emptied => Self::Emptied,
            Refill::Recovered => Self::Recovered,
        }
    }
}

/// The kind of blow that a reaction is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ReactsTo {
    /// A hit.
    Hit,
    /// A block.
    Block,
}

impl From<ReactsTo> for hitstop::ReactsTo {
    fn from(choice: ReactsTo) -> Self {
        match choice {
            ReactsTo::Hit => Self::Hit,
            ReactsTo::Block => Self::Block,
        }
    }
}

pub(crate) const MISSES: &[&str] = &[
    "kin",
    "team",
    "dead",
    "layer",
    "ignored",
    "invulnerable",
    "unblockable",
    "behind",
    "wall",
    "ended",
    "disarmed",
    "already_hit",
    "clashed",
    "pinned",
    "stunned",
    "meter",
    "vetoed",
    "rebounded",
];

pub(crate) const ABSORPTIONS: &[&str] = &["trade", "grab", "one_hit", "game"];

pub(crate) const REFUSALS: &[&str] = &["dead", "held", "frozen", "stunned", "busy", "stance", "cost"];
