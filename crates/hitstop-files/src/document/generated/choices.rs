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
    "vetoed",
    "rebounded",
];

pub(crate) const ABSORPTIONS: &[&str] = &["trade", "one_hit", "game"];
