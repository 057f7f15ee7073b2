//! What the `hitstop` program and the lab share. Games do not need it, and its interface may change with any release.

pub mod combos;
pub mod expect;
mod repertoire;
pub mod sprite;
pub mod text;
pub mod wording;

pub use repertoire::repertoire;
