//! A bounding volume hierarchy (BVH), for the searches that a grid serves badly: the first item along a ray, the
//! nearest one, or the few of one team or layer in a wide area.
//!
//! The items are sorted along a Morton curve (Z-order), and each level of the tree bounds four entries of the level
//! below. So there are no links: entry `i` has the children `4 * i` to `4 * i + 3`.
//!
//! An item that is added later goes at the end. Each time that fills a subtree, the subtree is sorted, which keeps
//! both additions and searches logarithmic.

mod search;

use alloc::vec::Vec;

pub(crate) use search::{Order, Wanted};

use super::{Batch, LANES};
use crate::geometry::{Aabb, Dimension, Vector};

/// Takes the place of a key or a leaf, for an item that was removed.
const GONE: u32 = u32::MAX;

/// What a search may choose items by, besides their bounds. For a subtree, it sums up all its items.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Traits {
    /// The team, if all are on the same one.
    pub(crate) team: Option<u32>,
    pub(crate) layers: u64,
    /// An ordered search visits it even when it is beyond the limit.
    pub(crate) is_never_cut_off: bool,
}

/// An item or a subtree.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Entry<D: Dimension> {
    bounds: Aabb<D>,
    traits: Traits,
}

impl<D: Dimension> Entry<D> {
    fn with(self, Self { bounds, traits }: &Self) -> Self {
        let Traits { team, layers, is_never_cut_off } = self.traits;
        let traits = Traits {
            team: team.filter(|_| team == traits.team),
            layers: layers | traits.layers,
            is_never_cut_off: is_never_cut_off || traits.is_never_cut_off,
        };
        Self { bounds: self.bounds.union(bounds), traits }
    }
}

/// The entries at one height, and their bounds again in SIMD batches.
#[derive(Clone, Debug, Default, PartialEq)]
struct Level<D: Dimension> {
    entries: Vec<Entry<D>>,
    batches: Vec<Batch<D>>,
}

/// A BVH of AABBs, each with a small number as its key.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Tree<D: Dimension> {
    /// From the leaves up to level `top`, which has one batch. Any above that are spare.
    levels: Vec<Level<D>>,
    top: usize,
    /// The key of each leaf, and the leaf of each key.
    keys: Vec<u32>,
    leaves: Vec<u32>,
    /// The number of leaves whose items were removed.
    gone: usize,
    /// Scratch: the leaves that are being sorted, and their Morton codes with their indexes there.
    unsorted: Vec<(u32, Entry<D>)>,
    codes: Vec<(u64, u32)>,
}

impl<D: Dimension> Tree<D> {
    /// Replaces all the items.
    pub(crate) fn build(&mut self, items: impl Iterator<Item = (u32, Aabb<D>, Traits)>) {
        self.leaves.clear();
        self.unsorted.clear();
        self.unsorted.extend(items.map(|(key, bounds, traits)| (key, Entry { bounds, traits })));
        self.gone = 0;
        self.sort_in(0);
    }

    /// Adds an item whose key is not in the tree, which must have been built.
    pub(crate) fn insert(&mut self, key: u32, bounds: Aabb<D>, traits: Traits) {
        let (len, compacts) = (self.keys.len() + 1, 2 * self.gone > self.keys.len());
        // The largest subtree that the new leaf fills has a power of four leaves.
        let first = if compacts { 0 } else { len - (1 << (len.trailing_zeros() & !1)) };
        let old = self.keys[first..].iter().copied().zip(self.levels[0].entries[first..].iter().copied());
        self.unsorted.clear();
        self.unsorted.extend(old.filter(|&(key, _)| !compacts || key != GONE));
        self.unsorted.push((key, Entry { bounds, traits }));
        self.gone = if compacts { 0 } else { self.gone };
        self.sort_in(first);
    }

    /// Removes the item with this key, if there is one.
    pub(crate) fn remove(&mut self, key: u32) {
        if let Some(leaf) = self.leaves.get_mut(key as usize).filter(|leaf| **leaf != GONE) {
            self.keys[core::mem::replace(leaf, GONE) as usize] = GONE;
            self.gone += 1;
        }
    }

    /// Replaces the leaves from `first` on with the `unsorted` ones, in Morton order.
    fn sort_in(&mut self, first: usize) {
        let Self { levels, keys, leaves, unsorted, codes, .. } = self;
        let centers = unsorted.iter().map(|(_, entry)| entry.bounds.center());
        let all =
            centers.clone().fold(Aabb::<D>::empty(), |all, center| all.union(&Aabb::between(center, center)));
        let per_length = 1.0 / (all.max - all.min).max_element().max(f32::MIN_POSITIVE);
        codes.clear();
        codes.extend(centers.map(|center| morton_code((center - all.min) * per_length)).zip(0..));
        codes.sort_unstable();

        levels.resize_with(levels.len().max(1), Level::default);
        keys.truncate(first);
        levels[0].entries.truncate(first);
        for &(key, entry) in codes.iter().map(|&(_, at)| &unsorted[at as usize]) {
            if key != GONE {
                leaves.resize(leaves.len().max(key as usize + 1), GONE);
                leaves[key as usize] = keys.len() as u32;
            }
            keys.push(key);
            levels[0].entries.push(entry);
        }
        self.refit(first);
    }

    /// Works out again the bounds of everything above the leaves from `first` on.
    fn refit(&mut self, mut first: usize) {
        for height in 0.. {
            self.levels.resize_with(self.levels.len().max(height + 2), Level::default);
            let [level, above, ..] = &mut self.levels[height..] else { return };
            first = (first / LANES).min(level.batches.len()).min(above.entries.len());
            level.batches.truncate(first);
            above.entries.truncate(first);
            for children in level.entries[first * LANES..].chunks(LANES) {
                level.batches.push(Batch::of(children.iter().map(|child| child.bounds)));
                above.entries.push(children[1..].iter().fold(children[0], Entry::with));
            }
            if level.batches.len() <= 1 {
                self.top = height;
                return;
            }
        }
    }
}

/// Interleaves the bits of a point's coordinates, which are from 0 to 1.
fn morton_code<V: Vector>(point: V) -> u64 {
    const SPREADS: [(u32, u64); 5] = [
        (32, 0x001f_0000_0000_ffff),
        (16, 0x001f_0000_ff00_00ff),
        (8, 0x100f_00f0_0f00_f00f),
        (4, 0x10c3_0c30_c30c_30c3),
        (2, 0x1249_2492_4924_9249),
    ];
    // Puts two zeros before each of 21 bits.
    let spread =
        |bits: u32| SPREADS.iter().fold(u64::from(bits), |bits, (shift, mask)| (bits | bits << shift) & mask);
    (0..V::AXES).fold(0, |code, axis| code << 1 | spread((point[axis] * (1 << 20) as f32) as u32))
}

#[cfg(test)]
mod tests;
