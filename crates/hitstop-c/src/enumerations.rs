//! The enumerations that several calls share. They are plain numbers, so that no value from C is undefined behaviour.

use hitstop::{Facing, Role};

use crate::optional::HS_NONE;
use crate::status::Failure;

/// What a box is for.
pub type HsRole = u32;
pub const HS_ROLE_HIT: HsRole = 0;
pub const HS_ROLE_HURT: HsRole = 1;
pub const HS_ROLE_SHIELD: HsRole = 2;
pub const HS_ROLE_SOLID: HsRole = 3;
pub const HS_ROLE_PUSH: HsRole = 4;
pub const HS_ROLE_SENSOR: HsRole = 5;

pub(crate) const ROLES: Choices<Role> = Choices(
    "role",
    &[
        (HS_ROLE_HIT, Role::Hit),
        (HS_ROLE_HURT, Role::Hurt),
        (HS_ROLE_SHIELD, Role::Shield),
        (HS_ROLE_SOLID, Role::Solid),
        (HS_ROLE_PUSH, Role::Push),
        (HS_ROLE_SENSOR, Role::Sensor),
    ],
);

/// Facing left mirrors an actor's local x.
pub type HsFacing = u32;
pub const HS_FACING_RIGHT: HsFacing = 0;
pub const HS_FACING_LEFT: HsFacing = 1;

pub(crate) const FACINGS: Choices<Facing> =
    Choices("facing", &[(HS_FACING_RIGHT, Facing::Right), (HS_FACING_LEFT, Facing::Left)]);

/// A key that is false, true, or by default left for the rules to decide.
pub type HsToggle = u8;
pub const HS_TOGGLE_OFF: HsToggle = 0;
pub const HS_TOGGLE_ON: HsToggle = 1;
pub const HS_TOGGLE_AUTO: HsToggle = 2;

/// The value of a field of that type, unless it is left to the rules.
pub(crate) fn toggle(field: &str, number: HsToggle) -> Result<Option<bool>, Failure> {
    match number {
        HS_TOGGLE_OFF | HS_TOGGLE_ON => Ok(Some(number == HS_TOGGLE_ON)),
        HS_TOGGLE_AUTO => Ok(None),
        _ => Err(Failure::choice(field, number.into())),
    }
}

/// The name of a field, and the number of each value that it can have.
pub(crate) struct Choices<T: 'static>(pub(crate) &'static str, pub(crate) &'static [(u32, T)]);

impl<T: Copy + PartialEq> Choices<T> {
    pub(crate) fn value(&self, number: u32) -> Result<T, Failure> {
        let found = self.1.iter().find(|choice| choice.0 == number);
        found.map(|choice| choice.1).ok_or_else(|| Failure::choice(self.0, number))
    }

    /// `HS_NONE` for a value that has no number yet.
    pub(crate) fn number(&self, value: T) -> u32 {
        self.1.iter().find(|choice| choice.1 == value).map_or(HS_NONE, |choice| choice.0)
    }
}
