//! A segment tree: a list of values with a summary of each half, quarter and so on, kept up as they change.
//!
//! Over hashes it is a Merkle tree, which finds where two long lists differ without reading the rest.

use alloc::vec::Vec;

/// A value of which any number combine into one. The grouping must not matter.
pub(crate) trait Summary: Copy + PartialEq {
    /// The summary of no values.
    fn nothing() -> Self;
    fn combined(self, other: Self) -> Self;
}

/// A hash. The digest of several is their sum.
impl Summary for u64 {
    fn nothing() -> Self {
        0
    }

    fn combined(self, other: Self) -> Self {
        self.wrapping_add(other)
    }
}

/// An endless list of *leaves*, all of which are nothing until they are set.
#[derive(Clone, Debug)]
pub(crate) struct SummaryTree<T> {
    /// In order, each node between its two halves, so that growing moves none. A node whose second half has never been
    /// set is not stored.
    nodes: Vec<T>,
}

impl<T> Default for SummaryTree<T> {
    fn default() -> Self {
        Self { nodes: Vec::new() }
    }
}

/// Where the node is stored that covers `1 << height` leaves, the `index`th such from the start.
fn place(height: u32, index: usize) -> usize {
    ((2 * index + 1) << height) - 1
}

impl<T: Summary> SummaryTree<T> {
    /// The summary of all the leaves.
    #[inline]
    pub(crate) fn total(&self) -> T {
        self.nodes.get(place(self.height(), 0)).copied().unwrap_or_else(T::nothing)
    }

    pub(crate) fn get(&self, leaf: usize) -> T {
        self.node(0, leaf)
    }

    pub(crate) fn set(&mut self, leaf: usize, value: T) {
        if value == self.get(leaf) {
            return;
        }
        while self.nodes.len() <= place(0, leaf) {
            // The next node's second half is still nothing, so it equals its first.
            let (height, at) = (self.nodes.len().trailing_ones(), self.nodes.len());
            self.nodes.push(self.node(height, at >> (height + 1)));
        }
        self.nodes[place(0, leaf)] = value;
        let mut summary = value;
        for height in 1..=self.height() {
            summary = summary.combined(self.node(height - 1, (leaf >> (height - 1)) ^ 1));
            if let Some(node) = self.nodes.get_mut(place(height, leaf >> height)) {
                *node = summary;
            }
        }
    }

    /// Becomes equal to another, and visits each leaf that differed, in order. It skips any part whose summaries are
    /// equal.
    #[inline]
    pub(crate) fn catch_up(&mut self, other: &Self, mut visit: impl FnMut(usize)) {
        if self.total() != other.total() {
            let height = self.height().max(other.height());
            let shared = self.nodes.len().min(other.nodes.len());
            self.each_difference(other, (height, 0), &mut visit);
            self.nodes.truncate(shared);
            self.nodes.extend_from_slice(&other.nodes[shared..]);
        }
    }

    /// Visits the leaves that differ below a node, and copies the nodes on the way that both trees store.
    fn each_difference(
        &mut self,
        other: &Self,
        (height, index): (u32, usize),
        visit: &mut impl FnMut(usize),
    ) {
        let wanted = other.node(height, index);
        if self.node(height, index) == wanted {
            return;
        }
        match height.checked_sub(1) {
            Some(below) => {
                (0..2).for_each(|half| self.each_difference(other, (below, 2 * index + half), visit))
            }
            None => visit(index),
        }
        if let Some(node) = self.nodes.get_mut(place(height, index)) {
            *node = wanted;
        }
    }

    /// The height of the root.
    #[inline]
    fn height(&self) -> u32 {
        self.nodes.len().checked_ilog2().unwrap_or(0)
    }

    #[inline]
    fn node(&self, mut height: u32, mut index: usize) -> T {
        loop {
            match self.nodes.get(place(height, index)) {
                Some(&node) => return node,
                None if height == 0 => return T::nothing(),
                None => (height, index) = (height - 1, 2 * index),
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn catching_up_visits_exactly_the_leaves_that_differ() {
        let mut rng = fastrand::Rng::with_seed(19);
        for _ in 0..60 {
            let (mut trees, mut lists) = ([(); 2].map(|()| SummaryTree::default()), [[0_u64; 70]; 2]);
            for round in 1..=70 {
                let (own, leaf) = (rng.usize(..2), rng.usize(..round));
                lists[own][leaf] = if rng.bool() { rng.u64(..) } else { 0 };
                trees[own].set(leaf, lists[own][leaf]);
                if rng.u8(..6) == 0 {
                    let (other, mut visited) = (trees[1 - own].clone(), Vec::new());
                    trees[own].catch_up(&other, |leaf| visited.push(leaf));
                    assert!(visited.into_iter().eq((0..70).filter(|&leaf| lists[0][leaf] != lists[1][leaf])));
                    lists[own] = lists[1 - own];
                }
                assert_eq!(trees[own].total(), lists[own].into_iter().fold(0, u64::wrapping_add));
                assert!((0..70).all(|leaf| trees[own].get(leaf) == lists[own][leaf]));
            }
        }
    }
}
