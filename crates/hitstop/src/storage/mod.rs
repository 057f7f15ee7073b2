//! Containers that are cheap to snapshot: a sparse set ([`Pool`]), a hash map ([`Table`]) and a generational arena
//! ([`Slab`]).
//!
//! Each keeps its entries in flat arrays, in an order that depends only on the calls made. Any lookup index is
//! derived from those arrays, so a snapshot copies the arrays alone, and `reindex` makes the copy usable again.

mod groups;
mod pool;
mod rollback;
mod slab;
mod summary_tree;
mod table;

pub(crate) use groups::Groups;
pub(crate) use pool::{Keyed, Pool};
pub(crate) use rollback::{Rollback, state};
pub(crate) use slab::Slab;
pub(crate) use summary_tree::{Summary, SummaryTree};
pub(crate) use table::{Key, Table, mix, scatter};

use crate::fault::{Fault, require};

/// A portable prefetch: evaluates the numbers, and so pulls the memory that they are read from into the cache.
#[inline(never)]
pub(crate) fn warm_cache(numbers: impl Iterator<Item = u32>) {
    core::hint::black_box(numbers.fold(0, |all, number| all ^ number));
}

/// Checks that `free` lists every slot that is not `occupied`, exactly once.
pub(crate) fn check_free_list(free: &[u32], occupied: impl Iterator<Item = bool>) -> Result<(), Fault> {
    let mut sorted = free.to_vec();
    sorted.sort_unstable();
    let empty = (0..).zip(occupied).filter_map(|(slot, occupied)| (!occupied).then_some(slot));
    require(empty.eq(sorted), "free", "the empty slots, once each")
}
