//! The roles of boxes, and which keys each has.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// What a box does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Role {
    /// Strikes.
    Hit,
    /// Can be struck.
    Hurt,
    /// Blocks.
    Shield,
    /// Is a wall.
    Solid,
    /// Keeps bodies apart.
    Push,
    /// Reports lives entering and leaving.
    Sensor,
}

impl Role {
    /// Every role, in the order in which files list them.
    pub const ALL: &[Self] = &[Self::Hit, Self::Hurt, Self::Shield, Self::Solid, Self::Push, Self::Sensor];

    /// What a box of this role is called.
    pub fn noun(self) -> &'static str {
        match self {
            Self::Hit => "hitbox",
            Self::Hurt => "hurtbox",
            Self::Shield => "shield",
            Self::Solid => "solid",
            Self::Push => "push box",
            Self::Sensor => "sensor",
        }
    }

    /// Whether a box of this role can have the key, its shape aside.
    pub fn has_key(self, key: &str) -> bool {
        matches!(
            (key, self),
            ("name" | "frames" | "bone" | "switch" | "props" | "depth" | "rotation", _)
                | ("open", Self::Hurt | Self::Shield)
                | ("takes", Self::Hurt)
                | ("grab", Self::Hit)
        ) || self.table_keys().iter().any(|&(known, _)| known == key)
    }

    /// The key that boxes of this role are listed under.
    pub fn key(self) -> &'static str {
        match self {
            Self::Hit => "hit",
            Self::Hurt => "hurt",
            Self::Shield => "shield",
            Self::Solid => "solid",
            Self::Push => "push",
            Self::Sensor => "sensor",
        }
    }
}
