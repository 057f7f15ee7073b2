//! The bodies of the pushbox solver.

use super::pushers::Outfit;
use crate::geometry::{Dimension, Extremes};

/// An actor that pushes can move: one with pushboxes, or the outermost parent of one.
#[derive(Clone, Debug)]
pub(super) struct Member<D: Dimension> {
    pub(super) slot: u32,
    pub(super) outfit: Outfit,
    /// The index of its first pushbox in the neighbour list.
    pub(super) first_room: u32,
    pub(super) weight: f32,
    /// Its position before velocities were added, and its travel since, not counting pushes.
    pub(super) start: D::Vec,
    pub(super) travel: D::Vec,
    /// The travel that it lost to a wall. A push away from that wall uses this up first, so that one long dash
    /// pushes as far as several short ones.
    pub(super) spare: D::Vec,
    /// For a mover, whether it ended against a wall toward -x and toward +x. It is `None` for any other actor.
    pub(super) walled: Option<[bool; 2]>,
    /// During the rounds, a copy of its position, which is nearer to hand.
    pub(super) position: D::Vec,
    /// Its position when its pairs were listed.
    pub(super) listed_at: D::Vec,
    pub(super) asked: Extremes<D::Vec>,
    /// The number of rounds in which walls have left its row too little room.
    pub(super) jams: u8,
}

impl<D: Dimension> Member<D> {
    /// How far it can move before its pairs must be listed again.
    #[inline]
    pub(super) fn margin(&self) -> f32 {
        self.outfit.half_width * 0.5
    }
}
