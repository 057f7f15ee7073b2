//! The pairs of nearby pushboxes, with each member's linked together, so that a round reads only those that it needs.

use alloc::vec::Vec;

/// Ends a linked list.
const END: u32 = u32::MAX;

/// Two nearby pushboxes, and the members that they move, as indexes into the crowd's lists.
#[derive(Clone, Copy, Debug)]
pub(super) struct Near {
    pub(super) pushers: [u32; 2],
    pub(super) members: [u32; 2],
    /// The least gap between their bounds, when it was last measured.
    pub(super) gap: f32,
    /// For each member, the link to its next pair. A link is twice a pair's index, plus the member's side in it.
    next: [u32; 2],
    is_removed: bool,
}

/// A contact graph: the members are its nodes, and the pairs its edges.
#[derive(Clone, Debug, Default)]
pub(super) struct PairList {
    pairs: Vec<Near>,
    /// By member, the link to its first pair.
    first: Vec<u32>,
    removed: usize,
}

impl PairList {
    pub(super) fn reset(&mut self, members: usize) {
        self.pairs.clear();
        self.first.clear();
        self.first.resize(members, END);
        self.removed = 0;
    }

    pub(super) fn len(&self) -> usize {
        self.pairs.len() - self.removed
    }

    #[inline]
    pub(super) fn add(&mut self, pushers: [u32; 2], members: [u32; 2]) {
        let next = link(&mut self.first, self.pairs.len(), members);
        self.pairs.push(Near { pushers, members, gap: f32::MAX, next, is_removed: false });
    }

    /// Removes the pairs of some members.
    pub(super) fn remove(&mut self, members: impl Iterator<Item = u32>) {
        for member in members {
            let mut next = core::mem::replace(&mut self.first[member as usize], END);
            while let Some(pair) = self.pairs.get_mut(next as usize / 2) {
                self.removed += usize::from(!core::mem::replace(&mut pair.is_removed, true));
                next = pair.next[next as usize % 2];
            }
        }
        if self.removed > self.len() {
            self.sweep_up();
        }
    }

    /// Frees the places of the removed pairs.
    fn sweep_up(&mut self) {
        self.pairs.retain(|pair| !pair.is_removed);
        self.first.fill(END);
        self.removed = 0;
        for (index, pair) in self.pairs.iter_mut().enumerate() {
            pair.next = link(&mut self.first, index, pair.members);
        }
    }

    /// Lists the indexes of the pairs that pass a test, without branching on it.
    #[inline]
    pub(super) fn select(&self, indexes: &mut Vec<u32>, test: impl Fn(&Near) -> bool) {
        let mut count = 0;
        indexes.resize(self.pairs.len(), 0);
        for (index, pair) in (0..).zip(&self.pairs) {
            indexes[count] = index;
            count += usize::from(!pair.is_removed & test(pair));
        }
        indexes.truncate(count);
    }

    /// The pairs of one member, each with its index and the other member.
    #[inline]
    pub(super) fn of(&self, member: u32) -> impl Iterator<Item = (u32, &Near, u32)> {
        let mut next = self.first[member as usize];
        core::iter::from_fn(move || {
            loop {
                let (index, side) = (next / 2, next as usize % 2);
                let pair = self.pairs.get(index as usize)?;
                next = pair.next[side];
                if !pair.is_removed {
                    return Some((index, pair, pair.members[1 - side]));
                }
            }
        })
    }

    #[inline]
    pub(super) fn get(&self, index: u32) -> &Near {
        &self.pairs[index as usize]
    }

    #[inline]
    pub(super) fn set_gap(&mut self, index: u32, gap: f32) {
        self.pairs[index as usize].gap = gap;
    }
}

/// Makes a pair the first of both its members, and returns the links that they had.
#[inline]
fn link(first: &mut [u32], index: usize, members: [u32; 2]) -> [u32; 2] {
    let mut put =
        |side: usize| core::mem::replace(&mut first[members[side] as usize], (2 * index + side) as u32);
    [put(0), put(1)]
}
