//! The trait by which state is copied for rollback, and a macro that implements it field by field.

use alloc::vec::Vec;

/// A part of the state that snapshots copy.
///
/// A manual implementation destructures `Self` in `copy_from`, so that leaving out a new field does not compile.
pub(crate) trait Rollback {
    /// Copies everything but the lookup indexes, reusing its allocations. Call `reindex` before using the copy.
    fn copy_from(&mut self, other: &Self);

    /// Rebuilds the lookup indexes from what was copied.
    fn reindex(&mut self) {}

    /// Drops what is kept for the actor in a slot, when that actor is removed or reset.
    fn forget(&mut self, _slot: u32) {}
}

impl<T: Copy> Rollback for Vec<T> {
    #[inline]
    fn copy_from(&mut self, other: &Self) {
        // Most lists are empty in most games, and `memcpy` can be slow to copy nothing from nowhere.
        if other.is_empty() { self.clear() } else { self.clone_from(other) }
    }
}

impl Rollback for u64 {
    #[inline]
    fn copy_from(&mut self, other: &Self) {
        *self = *other;
    }
}

impl Rollback for f32 {
    #[inline]
    fn copy_from(&mut self, other: &Self) {
        *self = *other;
    }
}

/// As [`stored!`](crate::saved::stored), and implements [`Rollback`] by passing each call to every field. So one
/// list puts a field in checksums, bytes, differences, copies and removals, and leaving it out does not compile.
macro_rules! state {
    (
        $name:ident $(<$d:ident>)? { $($field:ident),* $(,)? }
        $(since $format:literal { $($added:ident = $default:expr),* $(,)? })*
        $(derived { $($derived:ident),* $(,)? })?
    ) => {
        $crate::saved::stored!(
            $name $(<$d>)? { $($field),* }
            $(since $format { $($added = $default),* })*
            $(derived { $($derived),* })?
        );
        $crate::storage::state!(@each $name [$($d)?] $($field)* $($($added)*)* $($($derived)*)?);
    };
    (@each $name:ident [$($d:ident)?] $($field:ident)*) => {
        impl$(<$d: Dimension>)? $crate::storage::Rollback for $name$(<$d>)? {
            fn copy_from(&mut self, other: &Self) {
                $($crate::storage::Rollback::copy_from(&mut self.$field, &other.$field);)*
            }

            fn reindex(&mut self) {
                $($crate::storage::Rollback::reindex(&mut self.$field);)*
            }

            #[inline]
            fn forget(&mut self, slot: u32) {
                $($crate::storage::Rollback::forget(&mut self.$field, slot);)*
            }
        }
    };
}

pub(crate) use state;
