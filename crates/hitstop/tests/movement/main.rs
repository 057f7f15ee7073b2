//! Movers, pushboxes, rebounds and hazards, through the public API.

mod bounces;
mod crates;
mod crowds;
mod drops;
mod forgiveness;
mod hazards;
mod indexes;
mod level;
mod movers;
mod properties;
mod pushing;
mod rebounds;
mod solids;
mod space;
mod squeezes;
mod support;

#[path = "../common/mod.rs"]
mod common;
