//! Movers, pushboxes, rebounds and hazards, through the public API.

mod hazards;
mod level;
mod movers;
mod properties;
mod pushing;
mod rebounds;
mod solids;
mod support;

#[path = "../common/mod.rs"]
mod common;
