//! A column that all may read, and that only [`Actors`](super::Actors) may change.

use alloc::vec::Vec;
use core::ops::Deref;

/// One value for each slot. Something is derived from these and kept from step to step, so each change must go by a
/// method that keeps that right.
#[derive(Clone, Debug)]
pub(crate) struct Column<T>(pub(super) Vec<T>);

impl<T> Default for Column<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> Deref for Column<T> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        &self.0
    }
}
