//! The library through its public API.

mod allocation;
mod attacks;
mod brawl;
mod crowds;
mod errors;
mod kin;
mod lives;
mod phases;
mod properties;
mod queries;
mod rewind;
mod support;
mod sweeps;
mod walls;
mod worst_cases;

#[path = "../common/mod.rs"]
mod common;
