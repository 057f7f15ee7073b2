//! Long runs: random calls that must break nothing, and a fight whose memory must stay flat.
//!
//! They are short unless `HITSTOP_SOAK` says otherwise. `.ci/run soak` makes a million calls, and plays a
//! million ticks in each dimension.

mod abuse;
mod calls;
mod definitions;
mod dice;
mod memory;
mod reads;
mod space;

#[path = "../common/mod.rs"]
mod common;
