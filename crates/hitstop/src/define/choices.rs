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

/// Where a life must be for a move to be tried.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Stance {
    /// Anywhere.
    #[default]
    Any,
    /// Not in the air.
    Ground,
    /// In the air: it has a mover, not `top_down`, that is off the floor or rising.
    Air,
}

variants!(Stance { Any = 0, Ground = 1, Air = 2 });

/// What a move must have done, on an earlier tick, for a window to open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum OpensOn {
    /// Nothing.
    #[default]
    Always,
    /// It has hit.
    Hit,
    /// It has been blocked.
    Block,
    /// It has hit or been blocked.
    Contact,
}

variants!(OpensOn { Always = 0, Hit = 1, Block = 2, Contact = 3 });

/// When a meter returns to its `start`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Refill {
    /// It does not.
    #[default]
    Never,
    /// At the end of a tick on which it is emptied, as poise does.
    Emptied,
    /// When its life recovers from a stun, as combo scaling does.
    Recovered,
}

variants!(Refill { Never = 0, Emptied = 1, Recovered = 2 });

/// The kind of blow that a reaction is for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ReactsTo {
    /// A hit.
    #[default]
    Hit,
    /// A block.
    Block,
}

variants!(ReactsTo { Hit = 0, Block = 1 });

/// An event that an actor gives only on request.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Report {
    /// A move of its own has finished.
    Finished,
    /// Its mover has begun to touch a wall or a ceiling.
    Bumped,
    /// An attack has passed through it while it was invulnerable, or ignored that attack.
    Dodged,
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

impl Toggle {
    /// Whether it is on, given what the rules decide.
    pub(crate) fn or(self, decided: bool) -> bool {
        self == Self::On || self == Self::Auto && decided
    }
}

impl From<bool> for Toggle {
    fn from(on: bool) -> Self {
        if on { Self::On } else { Self::Off }
    }
}
