//! The broad phase: which of many things a probe may touch.
//!
//! It may report too much but never too little. Every probe is padded by more than the rounding of its
//! coordinates, since the exact tests work in other, relative, coordinates.

mod batch;
mod demand;
mod grid;
mod layer;
mod probe;

pub(crate) use batch::{Batch, LANES, places};
pub(crate) use demand::Demand;
pub(crate) use grid::{BatchSearch, Candidate, Grid};
pub(crate) use probe::{Probe, TURN_PAD};
