//! The bodies of the pushbox solver.

use core::ops::Range;

use crate::geometry::{Dimension, Extremes};

/// An actor that pushes can move: one with pushboxes, or the outermost parent of one.
#[derive(Clone, Debug)]
pub(super) struct Member<D: Dimension> {
    pub(super) slot: u32,
    pub(super) pushers: Range<usize>,
    pub(super) weight: f32,
    /// Its position before velocities were added, and its travel since, not counting pushes.
    pub(super) start: D::Vec,
    pub(super) travel: D::Vec,
    /// The travel that it lost to a wall. A push away from that wall uses this up first, so that one long dash
    /// pushes as far as several short ones.
    pub(super) spare: D::Vec,
    /// For a mover, whether it ended against a wall toward -x and toward +x. It is `None` for any other actor.
    pub(super) walled: Option<[bool; 2]>,
    /// Its position when its pairs were listed, and how far it can move before they must be listed again.
    pub(super) listed_at: D::Vec,
    pub(super) margin: f32,
    pub(super) asked: Extremes<D::Vec>,
    /// The number of rounds in which walls have left its row too little room.
    pub(super) jams: u8,
}
