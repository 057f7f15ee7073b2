//! What a player does on one tick. Online, this is all that the two machines send each other.

use serde::{Deserialize, Serialize};

/// The greatest [`Input::walk`].
pub const FULL_TILT: i8 = 100;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Input {
    /// From `-FULL_TILT` (left) to `FULL_TILT`.
    pub walk: i8,
    pub jump: bool,
    pub guard: bool,
    /// The attack whose key has just gone down.
    pub attack: Attack,
}

/// It has a `None` of its own, since an `Option` would make inputs differ in size when they are sent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Attack {
    #[default]
    None,
    Slash,
    Grab,
    Cast,
    Launcher,
    Super,
}

impl Input {
    pub const REST: Self = Self { walk: 0, jump: false, guard: false, attack: Attack::None };
    pub const GUARD: Self = Self { guard: true, ..Self::REST };

    /// `tilt` is from -1 (left) to 1.
    pub fn walk(tilt: f32) -> Self {
        Self { walk: (tilt.clamp(-1., 1.) * f32::from(FULL_TILT)) as i8, ..Self::REST }
    }

    pub const fn press(attack: Attack) -> Self {
        Self { attack, ..Self::REST }
    }

    /// The same keys on the next tick, when they are no longer newly pressed.
    pub fn held(self) -> Self {
        Self { attack: Attack::None, ..self }
    }
}

impl Attack {
    /// Its name in `duel.toml`.
    pub fn move_name(self) -> Option<&'static str> {
        match self {
            Self::None => None,
            Self::Slash => Some("slash"),
            Self::Grab => Some("grab"),
            Self::Cast => Some("cast"),
            Self::Launcher => Some("launcher"),
            Self::Super => Some("super"),
        }
    }
}
