//! A bounding volume hierarchy (BVH) for items that never move, such as a level's triangles.
//!
//! It takes longer to build than a [`Tree`](super::Tree), and is quicker to search: each split is chosen by the surface
//! area heuristic (SAH), among a few planes across the longest axis. A node has up to four children, whose bounds are
//! tested together.

use alloc::vec::Vec;
use core::ops::Range;

use arrayvec::ArrayVec;

use super::{Batch, LANES, Probe};
use crate::geometry::{Aabb, Dimension, Vector};

/// The most items in a leaf.
const LEAF: usize = 3;
/// The planes that a split chooses among lie between this many bins.
const BINS: usize = 12;
/// Below this depth, splits are at the median, so that no input makes the tree much deeper.
const DEEPEST_BY_AREA: usize = 24;
/// The most children that a search has yet to visit. Each level adds three, and the levels below
/// [`DEEPEST_BY_AREA`] quarter what is left.
const MOST_PENDING: usize = 3 * (DEEPEST_BY_AREA + 16) + 1;

/// A node or a leaf, packed in a word: an index, and in the lowest two bits the number of items, or 0 for a node.
#[derive(Clone, Copy, Debug, Default)]
struct Child(u32);

#[derive(Clone, Copy, Debug, Default)]
struct Node<D: Dimension> {
    bounds: Batch<D>,
    children: [Child; LANES],
}

/// A BVH over items that its owner keeps in the order that [`build`](Self::build) gives.
#[derive(Clone, Debug)]
pub(crate) struct StaticTree<D: Dimension> {
    /// The root is first.
    nodes: Vec<Node<D>>,
}

/// An item's bounds, and its index before it was sorted.
type Item<D> = (Aabb<D>, u32);

impl<D: Dimension> StaticTree<D> {
    /// Builds a tree over fewer than 2^30 items. Also returns their indexes, in the order of its leaves.
    pub(crate) fn build(bounds: impl Iterator<Item = Aabb<D>>) -> (Self, impl Iterator<Item = usize>) {
        let (mut items, mut tree): (Vec<_>, _) = (bounds.zip(0..).collect(), Self { nodes: Vec::new() });
        tree.add_node(&mut items, 0, 0);
        tree.nodes.shrink_to_fit();
        (tree, items.into_iter().map(|(_, index)| index as usize))
    }

    /// Adds the node over some items, of which the first has the index `first`. Returns their bounds.
    fn add_node(&mut self, items: &mut [Item<D>], first: usize, depth: usize) -> Aabb<D> {
        let index = self.nodes.len();
        self.nodes.push(Node::default());
        let mut groups = ArrayVec::<Range<usize>, LANES>::from_iter(core::iter::once(0..items.len()));
        while !groups.is_full() {
            let largest = groups.iter_mut().max_by_key(|group| group.len());
            let Some(group) = largest.filter(|group| group.len() > LEAF) else { break };
            let middle = group.start + split(&mut items[group.clone()], depth < DEEPEST_BY_AREA);
            let rest = middle..core::mem::replace(&mut group.end, middle);
            groups.push(rest);
        }
        let mut bounds = ArrayVec::<_, LANES>::new();
        for (lane, group) in groups.into_iter().filter(|group| !group.is_empty()).enumerate() {
            let (start, own) = (first + group.start, &mut items[group]);
            let is_leaf = own.len() <= LEAF;
            let packed = if is_leaf { start << 2 | own.len() } else { self.nodes.len() << 2 };
            self.nodes[index].children[lane] = Child(packed as u32);
            bounds.push(if is_leaf {
                union(own.iter().map(|it| it.0))
            } else {
                self.add_node(own, start, depth + 1)
            });
        }
        self.nodes[index].bounds = Batch::of(bounds.iter().copied());
        union(bounds.into_iter())
    }

    /// Visits the index of each item in the leaves that a probe meets, the nearer along a long probe first. `visit`
    /// returns the fraction of the probe past which items may be skipped, or a negative number to stop.
    #[inline]
    pub(crate) fn search(&self, probe: &Probe<D>, mut visit: impl FnMut(usize) -> f32) {
        let (mut pending, mut limit) = (ArrayVec::<(f32, Child), MOST_PENDING>::new(), f32::MAX);
        pending.push((0.0, Child(0)));
        while let Some((fraction, Child(packed))) = pending.pop() {
            let (index, count) = (packed as usize >> 2, packed as usize & 3);
            if fraction > limit {
                continue;
            } else if count > 0 {
                limit = (index..index + count).map(&mut visit).fold(limit, f32::min);
                continue;
            }
            let (node, before) = (&self.nodes[index], pending.len());
            let (mut met, fractions) = probe.entries(&node.bounds);
            while met != 0 {
                let lane = met.trailing_zeros() as usize % LANES;
                met &= met - 1;
                // An insertion sort, which leaves the nearest on top.
                let mut at = pending.len();
                pending.push((fractions.as_array()[lane], node.children[lane]));
                while at > before && pending[at - 1].0 < pending[at].0 {
                    pending.swap(at - 1, at);
                    at -= 1;
                }
            }
        }
    }
}

fn union<D: Dimension>(bounds: impl Iterator<Item = Aabb<D>>) -> Aabb<D> {
    bounds.fold(Aabb::empty(), |all, bounds| all.union(&bounds))
}

/// Parts two or more items into two groups, and returns the length of the first. Ties go by index, so the tree is the
/// same on every platform.
fn split<D: Dimension>(items: &mut [Item<D>], by_area: bool) -> usize {
    let centers = union(items.iter().map(|(bounds, _)| Aabb::<D>::around(bounds.center(), 0.0)));
    let size = centers.max - centers.min;
    let axis = (0..D::Vec::AXES).find(|&axis| size[axis] == size.max_element()).unwrap_or(0);
    let place = |(bounds, _): &Item<D>| bounds.center()[axis];
    let per_length = BINS as f32 / size[axis];
    let bin = |item: &Item<D>| (((place(item) - centers.min[axis]) * per_length) as usize).min(BINS - 1);

    let Some(plane) = (by_area && items.len() > BINS).then(|| cheapest_plane(items, bin)).flatten() else {
        items.sort_unstable_by(|a, b| place(a).total_cmp(&place(b)).then(a.1.cmp(&b.1)));
        return items.len() / 2;
    };
    let mut below = 0;
    for at in 0..items.len() {
        let is_below = bin(&items[at]) < plane;
        items.swap(below, at);
        below += usize::from(is_below);
    }
    below
}

/// The number of bins below the plane for which the items on each side, times the area of their bounds, are least. It
/// is `None` if all are in one bin.
fn cheapest_plane<D: Dimension>(items: &[Item<D>], bin: impl Fn(&Item<D>) -> usize) -> Option<usize> {
    let mut bins = [(Aabb::<D>::empty(), 0); BINS];
    for item in items {
        let (bounds, count) = &mut bins[bin(item)];
        (*bounds, *count) = (bounds.union(&item.0), *count + 1);
    }
    let cost = |all: &mut (Aabb<D>, u32), (bounds, count): &(Aabb<D>, u32)| {
        *all = (all.0.union(bounds), all.1 + count);
        let size = all.0.max - all.0.min;
        let area: f32 = (0..D::Vec::AXES).map(|axis| size[axis] * size[(axis + 1) % D::Vec::AXES]).sum();
        Some((all.1 > 0).then_some(area * all.1 as f32))
    };
    let above: ArrayVec<_, BINS> = bins.iter().rev().scan((Aabb::empty(), 0), cost).collect();
    let below = bins.iter().scan((Aabb::empty(), 0), cost);
    let planes =
        (1..BINS).zip(below).filter_map(|(plane, below)| Some((plane, below? + above[BINS - 1 - plane]?)));
    planes.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(plane, _)| plane)
}
