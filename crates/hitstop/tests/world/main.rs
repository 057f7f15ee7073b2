//! The library through its public API.

mod allocation;
mod attacks;
mod brawl;
mod clock;
mod cover;
mod crowds;
mod defaults;
mod drawing;
mod errors;
mod halts;
mod invariance;
mod kin;
mod lives;
mod meshes;
mod overflow;
mod phases;
mod properties;
mod queries;
mod range;
mod reactions;
mod redefining;
mod rewind;
mod scale;
mod sensors;
mod shortcuts;
mod support;
mod sweeps;
mod timeline;
mod walls;
mod worst_cases;

#[path = "../common/mod.rs"]
mod common;
