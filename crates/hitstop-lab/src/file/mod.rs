//! The open file: its text, its history, and its place on the disk. Nothing here draws.

mod comments;
mod disk;
mod draft;
mod history;
mod lists;
mod merge;
mod recovery;
mod sprite;
mod tree;

pub(crate) use disk::{create_beside, relative_path};
pub(crate) use draft::{Draft, Saved};
pub(crate) use merge::Side;
pub(crate) use recovery::{Backup, Leftover};
pub(crate) use sprite::{Picture, Sprites};
pub(crate) use tree::{Key, Tree, to_json, value as to_toml};
