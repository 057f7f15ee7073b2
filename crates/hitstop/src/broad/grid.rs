//! The broad phase's uniform grid, rebuilt from scratch by a counting sort.
//!
//! Its memory is in proportion to the number of items, however far apart they are. Items are divided among
//! [`Layer`]s, each of which is a grid with its own cell size:
//!
//! - By size, so that one huge item does not force huge cells on the rest.
//! - By whether they are of the majority faction, so that a probe that spares that faction skips whole layers.
//!
//! Each layer maps its cells to a range of *buckets*. After the sort, the items of bucket `b` are those whose
//! indexes are in `order[starts[b]..starts[b + 1]]`.
//!
//! This file inserts the items. [`sort`] builds the layers and buckets, [`search`] serves one probe, and
//! [`batch_search`] serves many.

mod batch_search;
mod search;
mod sort;

use alloc::vec::Vec;
use core::ops::Range;

use wide::f32x4;

pub(crate) use batch_search::{BatchSearch, Candidate};

use super::Batch;
use super::layer::{Contents, Layer};
use super::probe::PAD;
use crate::geometry::{Aabb, Dimension, Vector};

/// One entry of the grid: its bounds, and the caller's key for it.
#[derive(Clone, Copy, Debug)]
struct Item<D: Dimension> {
    bounds: Aabb<D>,
    key: u32,
}

/// Consecutive items of one faction and size class. Most games insert long runs, and a layer is chosen once for a
/// whole run.
#[derive(Clone, Debug)]
struct Run<D: Dimension> {
    items: Range<usize>,
    contents: Contents<D>,
    /// The index of its layer, once the grid is built.
    layer: u8,
}

/// A broad-phase index of AABBs. Clear it, insert the items, build it, and then search it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Grid<D: Dimension> {
    /// In the order of insertion.
    items: Vec<Item<D>>,
    runs: Vec<Run<D>>,
    /// Empty if there are too few items or probes to be worth sorting. A search then tests every item.
    layers: Vec<Layer<D>>,
    /// Each item's bucket.
    buckets: Vec<u32>,
    /// Indexes into `items`, sorted by bucket. It is padded at the end, because [`BatchSearch`] reads past a
    /// bucket.
    order: Vec<u32>,
    /// Where each bucket starts in `order`. One more entry marks the end of the last.
    starts: Vec<u32>,
    /// SIMD copies of the items' bounds: those of each small layer, as sorted in `order`.
    batches: Vec<Batch<D>>,
}

/// The size class of a width, from its exponent. Each of the 128 classes holds widths 4 times those of the last.
#[inline]
fn size_class(width: f32) -> u8 {
    (width.abs().to_bits() >> 24) as u8
}

/// The bounds of some points.
#[inline]
fn bounds_of<D: Dimension>(points: &[D::Vec]) -> Aabb<D> {
    let (mut least, mut most) = (f32x4::splat(f32::MAX), f32x4::splat(f32::MIN));
    for point in points {
        let lanes = f32x4::from(point.to_array::<[f32; 4]>());
        (least, most) = (least.fast_min(lanes), most.fast_max(lanes));
    }
    Aabb { min: Vector::from_slice(&least.to_array()), max: Vector::from_slice(&most.to_array()) }
}

impl<D: Dimension> Grid<D> {
    #[inline]
    pub(crate) fn clear(&mut self) {
        self.items.clear();
        self.runs.clear();
        self.layers.clear();
        self.batches.clear();
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.items.is_empty()
    }

    /// The key and the bounds of each item, in the order of insertion.
    #[inline]
    pub(crate) fn items(&self) -> impl ExactSizeIterator<Item = (u32, Aabb<D>)> {
        self.items.iter().map(|item| (item.key, item.bounds))
    }

    #[inline]
    pub(crate) fn insert(&mut self, key: u32, bounds: Aabb<D>, faction: Option<u64>) {
        self.items.push(Item { bounds, key });
        self.extend_runs(1, Contents { bounds, widest: (bounds.max - bounds.min).max_element(), faction });
    }

    /// Inserts one or more balls of the same radius, with consecutive keys from `first`.
    #[inline]
    pub(crate) fn insert_balls(&mut self, first: u32, centers: &[D::Vec], radius: f32, faction: Option<u64>) {
        // A probe's padding covers the rounding of coordinates, but not that of a ball much larger than it.
        let radius = radius + radius * PAD;
        let (ball, all) = (Aabb::<D>::around(Vector::ZERO, radius), bounds_of::<D>(centers).grown(radius));
        let item =
            |(place, &center): (usize, _)| Item { bounds: ball.shifted(center), key: first + place as u32 };
        self.items.extend(centers.iter().enumerate().map(item));
        let widest = 2.0 * radius + all.size() * (2.0 * f32::EPSILON);
        self.extend_runs(centers.len(), Contents { bounds: all, widest, faction });
    }

    /// Adds the last `count` items to the last run if they match it, or else starts a new run.
    #[inline]
    fn extend_runs(&mut self, count: usize, contents: Contents<D>) {
        let (end, kind) = (self.items.len(), |it: &Contents<D>| (it.faction, size_class(it.widest)));
        match self.runs.last_mut().filter(|run| kind(&run.contents) == kind(&contents)) {
            Some(run) => (run.items.end, run.contents) = (end, run.contents.with(&contents)),
            None => self.runs.push(Run { items: end - count..end, contents, layer: 0 }),
        }
    }

    /// The part of `order` that holds a range of buckets.
    #[inline]
    fn span(&self, buckets: Range<u32>) -> Range<usize> {
        self.starts[buckets.start as usize] as usize..self.starts[buckets.end as usize] as usize
    }
}

#[cfg(test)]
mod tests;
