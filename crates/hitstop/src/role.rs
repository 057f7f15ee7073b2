//! What a box is for, and sets of those roles.

use core::fmt;

use crate::fault::Fault;
use crate::saved::{Reader, Sink, Stored, Value};

/// What a box is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Role {
    /// A [`Hitbox`](crate::Hitbox).
    Hit,
    /// A [`Hurtbox`](crate::Hurtbox).
    Hurt,
    /// A [`Shield`](crate::Shield).
    Shield,
    /// A [`Solid`](crate::Solid).
    Solid,
    /// A [`Pushbox`](crate::Pushbox).
    Push,
    /// A [`Sensor`](crate::Sensor).
    Sensor,
}

impl Role {
    pub(crate) const ALL: [Self; 6] =
        [Self::Hit, Self::Hurt, Self::Shield, Self::Solid, Self::Push, Self::Sensor];
}

impl fmt::Display for Role {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Hit => "hit",
            Self::Hurt => "hurt",
            Self::Shield => "shield",
            Self::Solid => "solid",
            Self::Push => "push",
            Self::Sensor => "sensor",
        })
    }
}

/// A set of roles, one bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Roles(u8);

impl Value for Roles {
    fn visit(&self, sink: &mut impl Sink) {
        self.0.visit(sink);
    }
}

impl Stored for Roles {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Fault> {
        let bits: u8 = reader.read()?;
        reader.require(bits >> Role::ALL.len() == 0, "a set of roles").map(|()| Self(bits))
    }
}

impl Roles {
    /// The roles that a hitbox can strike.
    pub(crate) const STRUCK: Self = Self::of(Role::Hurt).with(Self::of(Role::Shield));

    /// An actor with a box of one of these roles is recorded in the history, for rewinding.
    pub(crate) const RECORDED: Self = Self::STRUCK.with(Self::of(Role::Solid));

    pub(crate) const fn of(role: Role) -> Self {
        Self(1 << role as u8)
    }

    pub(crate) const fn with(self, others: Self) -> Self {
        Self(self.0 | others.0)
    }

    #[inline]
    pub(crate) const fn has(self, role: Role) -> bool {
        self.meets(Self::of(role))
    }

    #[inline]
    pub(crate) const fn meets(self, others: Self) -> bool {
        self.0 & others.0 != 0
    }

    #[inline]
    pub(crate) fn iter(self) -> impl Iterator<Item = Role> {
        let mut left = self.0;
        core::iter::from_fn(move || {
            let role = Role::ALL.get(left.trailing_zeros() as usize)?;
            left &= left - 1;
            Some(*role)
        })
    }

    #[inline]
    pub(crate) const fn among(self, others: Self) -> Self {
        Self(self.0 & others.0)
    }
}
