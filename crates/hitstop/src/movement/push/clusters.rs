//! Clusters: groups of pushboxes that overlap or nearly do, found by union-find.
//!
//! A few rounds of pairs cannot separate three or more actors in a row. [`cluster_solver`](super::cluster_solver)
//! solves each such cluster as a whole.

use alloc::vec::Vec;

use super::neighbours::Near;
use super::rows::Rows;
use crate::geometry::Dimension;

/// The index of a member that is in no cluster.
pub(super) const OUTSIDE: u32 = u32::MAX;

/// The clusters of one round.
#[derive(Clone, Debug, Default)]
pub(super) struct Clusters<D: Dimension> {
    /// The pairs that are close enough to join a cluster.
    pub(super) close: Vec<Near>,
    /// The union-find forest: for each member, its parent, or itself if it is a root.
    pub(super) parent: Vec<u32>,
    /// For each member, whether it is the root of a cluster to solve, and its index in `rows`.
    pub(super) is_due: Vec<bool>,
    pub(super) place: Vec<u32>,
    /// The member at each index of `rows`.
    pub(super) members: Vec<u32>,
    /// For each pair: its two indexes in `rows`, the direction in which the first leaves the second, and their
    /// overlap.
    pub(super) partings: Vec<([u32; 2], D::Vec, f32)>,
    pub(super) rows: Rows,
}

impl<D: Dimension> Clusters<D> {
    /// A member's index in `rows`. It is given one if it has none.
    pub(super) fn enter(&mut self, member: u32) -> u32 {
        if self.place[member as usize] == OUTSIDE {
            self.place[member as usize] = self.members.len() as u32;
            self.members.push(member);
        }
        self.place[member as usize]
    }

    pub(super) fn root(&mut self, mut member: u32) -> u32 {
        while self.parent[member as usize] != member {
            let above = self.parent[self.parent[member as usize] as usize];
            (self.parent[member as usize], member) = (above, above);
        }
        member
    }
}
