//! Containers for state that only some actors have.
//!
//! Each keeps its entries in one flat array, in an order that depends only on the calls made. The
//! lookup beside that array is derived from it, so a snapshot copies the array alone, and `reindex`
//! makes the copy usable again.

mod pool;
mod rollback;
mod slab;
mod table;

pub(crate) use pool::{Keyed, Pool};
pub(crate) use rollback::{Rollback, state};
pub(crate) use slab::Slab;
pub(crate) use table::{Key, Table, mix, scatter};

use crate::fault::{Fault, require};

/// Makes the reads that these numbers come from, so that what they are in is cached. It changes nothing.
#[inline(never)]
pub(crate) fn touch(numbers: impl Iterator<Item = u32>) {
    core::hint::black_box(numbers.fold(0, |all, number| all ^ number));
}

/// Checks that `free` names each slot that is not `occupied`, once.
pub(crate) fn check_free_list(free: &[u32], occupied: impl Iterator<Item = bool>) -> Result<(), Fault> {
    let mut sorted = free.to_vec();
    sorted.sort_unstable();
    let empty = (0..).zip(occupied).filter_map(|(slot, occupied)| (!occupied).then_some(slot));
    require(empty.eq(sorted), "free", "the empty slots, once each")
}
