//! Clusters: groups of pushboxes that overlap or nearly do, found by a breadth-first search from those that overlap.
//!
//! A few rounds of pairs cannot separate three or more actors in a row. [`cluster_solver`](super::cluster_solver)
//! solves each such cluster as a whole.

use alloc::vec::Vec;

use super::rows::Rows;
use crate::geometry::Dimension;

/// The index of a member that is in no cluster.
pub(super) const OUTSIDE: u32 = u32::MAX;

/// The clusters of one round.
#[derive(Clone, Debug, Default)]
pub(super) struct Clusters<D: Dimension> {
    /// For each member, its index in `rows`.
    pub(super) place: Vec<u32>,
    /// The member at each index of `rows`, cluster by cluster.
    pub(super) members: Vec<u32>,
    /// For each pair: its two indexes in `rows`, the direction in which the first leaves the second, and their
    /// overlap.
    pub(super) partings: Vec<([u32; 2], D::Vec, f32)>,
    pub(super) rows: Rows,
}

impl<D: Dimension> Clusters<D> {
    /// Starts again, for a crowd of `count` members.
    pub(super) fn reset(&mut self, count: usize) {
        self.members.drain(..).for_each(|member| self.place[member as usize] = OUTSIDE);
        self.place.resize(count, OUTSIDE);
        self.partings.clear();
        self.rows.ends.clear();
    }

    /// A member's index in `rows`. It is given one if it has none.
    #[inline]
    pub(super) fn enter(&mut self, member: u32) -> u32 {
        if self.place[member as usize] == OUTSIDE {
            self.place[member as usize] = self.members.len() as u32;
            self.members.push(member);
        }
        self.place[member as usize]
    }
}
