//! The open file: its text, its history, and its place on the disk. Nothing here draws.

pub(crate) mod disk;
mod draft;
mod edits;
mod history;
mod merge;
#[cfg_attr(target_family = "wasm", path = "recovery_by_page.rs")]
mod recovery;
mod sprite;

pub(crate) use draft::{Draft, Saved};
#[cfg(target_family = "wasm")]
pub(crate) use edits::Edits;
pub(crate) use hitstop_tools::text::{Key, Tree, to_json, to_toml};
pub(crate) use merge::Side;
pub(crate) use recovery::{Backup, Leftover};
pub(crate) use sprite::Sprites;
