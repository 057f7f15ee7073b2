//! Values that may be left out, for which C has a number that stands for none.

use crate::status::{Failure, given};

/// For a team, bone, switch, meter or count that is not set.
pub const HS_NONE: u32 = 0xffff_ffff;

/// For a `mask` that is not set, and so matches every box. A mask of 0 matches none.
pub const HS_ANY_LAYER: u64 = 0xffff_ffff_ffff_ffff;

/// For a `clashes_with`, or a reaction's `tags`, that is not set, and so matches every hitbox.
pub const HS_ANY_TAG: u64 = 0xffff_ffff_ffff_ffff;

/// The value, unless it is the one that stands for none.
pub(crate) fn unless<T: PartialEq>(value: T, none: T) -> Option<T> {
    (value != none).then_some(value)
}

/// Writes a value, or else zero, to the parameter of that name, and whether there was one to `found`.
pub(crate) fn write_found<T: Default>(
    value: Option<T>,
    (to, name): (Option<&mut T>, &str),
    found: Option<&mut bool>,
) -> Result<(), Failure> {
    let (to, found) = (given(to, name)?, given(found, "found")?);
    (*found, *to) = (value.is_some(), value.unwrap_or_default());
    Ok(())
}

/// Calls a setter if there is a value for it.
pub(crate) trait With: Sized {
    fn with<T>(self, value: Option<T>, set: impl FnOnce(Self, T) -> Self) -> Self {
        match value {
            Some(value) => set(self, value),
            None => self,
        }
    }
}

impl<T> With for T {}
