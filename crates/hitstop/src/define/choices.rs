//! The values of the keys that are a choice of words.

use crate::saved::variants;

/// Whom a hitbox can strike.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Targets {
    /// All but its actor's kin and team.
    #[default]
    Enemies,
    /// All but its actor's kin.
    Others,
    /// All but its actor's own life.
    All,
}

variants!(Targets { Enemies = 0, Others = 1, All = 2 });

/// The protection that a hitbox strikes through.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Bypass {
    /// None.
    #[default]
    None,
    /// Mercy, as poison does.
    Mercy,
    /// Mercy and the game's own invulnerability, as a pit does.
    All,
}

variants!(Bypass { None = 0, Mercy = 1, All = 2 });

/// What walls do to a hitbox.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Walls {
    /// They shelter victims from a ray, a move's hitbox, one from code or a fast shot, and give no event.
    ///
    /// The first three are sheltered by the walls that they reach into. Any hitbox that is fast enough to cross a
    /// wall in one tick strikes nothing beyond it on that tick.
    #[default]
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

variants!(Walls { Auto = 0, Clip = 1, End = 2 } since 2 { Ignore = 3, Stop = 4 });

impl Walls {
    /// Whether going into a wall gives an event.
    #[inline]
    pub(crate) fn are_reported(self) -> bool {
        !matches!(self, Self::Auto | Self::Ignore)
    }
}

/// A key that is on, off, or left for the rules to decide.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Toggle {
    #[default]
    Auto,
    On,
    Off,
}

variants!(Toggle { Auto = 0, On = 1 } since 2 { Off = 2 });

impl From<bool> for Toggle {
    fn from(on: bool) -> Self {
        if on { Self::On } else { Self::Off }
    }
}
