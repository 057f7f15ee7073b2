//! Hitstop for C. `include/hitstop.h` is generated from this crate, and opens with the contract.
//!
//! Each call converts its arguments, calls the Rust library, and turns any error or panic into a status.
//! Single values come as references, and all other reading and writing of the caller's memory is in
//! `memory`.

#![allow(unsafe_code, reason = "C hands over raw pointers")]
#![allow(clippy::missing_safety_doc, reason = "one contract covers every call")]
#![allow(unreachable_pub, reason = "the header is the interface, and is made from what is `pub`")]

#[macro_use]
mod world;

mod actor_status;
mod actors;
mod attacks;
mod boxes;
mod clock;
mod crowds;
mod definitions;
mod draw;
mod enumerations;
mod events;
mod files;
mod generated;
mod grabs;
mod ids;
mod interpolation;
mod kin;
mod level;
mod level_files;
mod lives;
mod memory;
mod meshes;
mod meters;
mod movers;
mod open;
mod optional;
mod poses;
mod props;
mod queries;
mod reactions;
mod recording;
mod shapes;
mod snapshots;
mod space;
mod status;
mod step;
mod stuns;
mod timeline;
mod tries;
mod vectors;
mod version;
