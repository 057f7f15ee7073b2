//! Containers for state that only some actors have.
//!
//! Each keeps its entries in one flat array, in an order that depends only on the calls made. The
//! lookup beside that array is derived from it, so a snapshot copies the array alone, and `reindex`
//! makes the copy usable again.

mod pool;
mod slab;
mod table;

pub(crate) use pool::Pool;
pub(crate) use slab::Slab;
pub(crate) use table::{Key, Table, mix};
