//! The broad phase: quickly finds which of many bounding boxes a query may touch, so that few pairs need an exact
//! test.
//!
//! The method is a uniform grid for each size of item, hashed into a table and rebuilt from scratch by a counting
//! sort. To use it:
//!
//! 1. Insert *items* in a [`Grid`]. An item is an AABB and a key, such as an actor's slot.
//! 2. Call [`Grid::build`], which chooses the cell sizes and sorts the items into the cells.
//! 3. Search with a [`Probe`], which is an AABB that may be swept along a segment. [`Grid::search`] serves one
//!    probe, and [`BatchSearch`] serves many small ones faster.
//!
//! A [`KeptGrid`] is for items that change a few at a time, between searches.
//!
//! An item may have a *faction*, such as its team. A search that *spares* a faction may skip its items, so that a
//! thousand bullets need not be compared with their own side.
//!
//! A grid is quick to build, and suits probes about as large as its items. For a wide or long probe that wants only a
//! few of the items that it covers, there is also a [`Tree`], and for items that never move a [`StaticTree`].
//!
//! A search is conservative: it may report too much but never too little. Every probe is padded by more than the
//! rounding of its coordinates, since the exact tests work in other, relative, coordinates. The order of the
//! results must decide nothing.

mod batch;
mod demand;
mod grid;
mod kept_grid;
mod layer;
mod probe;
mod static_tree;
mod tree;

pub(crate) use batch::{Batch, LANES, each_match};
pub(crate) use demand::Demand;
pub(crate) use grid::{BatchSearch, Candidate, Grid};
pub(crate) use kept_grid::KeptGrid;
pub(crate) use probe::{Probe, TURN_PAD};
pub(crate) use static_tree::StaticTree;
pub(crate) use tree::{Order, Traits, Tree, Wanted};
