//! Values that may be left out, for which C has a number that stands for none.

/// For a team, bone, switch or count that is not set.
pub const HS_NONE: u32 = 0xffff_ffff;

/// For a `mask` that is not set, and so matches every box. A mask of 0 matches none.
pub const HS_ANY_LAYER: u64 = 0xffff_ffff_ffff_ffff;

/// For a `clashes_with` that is not set, and so matches every hitbox.
pub const HS_ANY_TAG: u64 = 0xffff_ffff_ffff_ffff;

/// The value, unless it is the one that stands for none.
pub(crate) fn unless<T: PartialEq>(value: T, none: T) -> Option<T> {
    (value != none).then_some(value)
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
