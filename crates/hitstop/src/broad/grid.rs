//! A grid that is built afresh by a counting sort.
//!
//! Memory follows the number of items, never their extent, and neither a huge item nor a long probe
//! makes the rest slow:
//! - Items are split into layers by size, and each layer has cells of its own.
//! - The items of the largest faction have layers to themselves. A probe skips a layer that holds nothing
//!   but the faction that it spares.
//!
//! This file takes the items in. `sort` lays them out, `search` serves one probe, and `sieve` serves many.

mod search;
mod sieve;
mod sort;

use alloc::vec::Vec;
use core::ops::Range;

use wide::f32x4;

pub(crate) use sieve::{BatchSearch, Candidate};

use super::Batch;
use super::layer::{Contents, Layer};
use super::probe::PAD;
use crate::geometry::{Aabb, Dimension, Vector};

#[derive(Clone, Copy, Debug)]
struct Item<D: Dimension> {
    bounds: Aabb<D>,
    key: u32,
}

/// Items of one faction and class that were inserted one after another. Most games have long runs, and
/// what is decided for a run need not be decided for each item.
#[derive(Clone, Debug)]
struct Run<D: Dimension> {
    items: Range<usize>,
    contents: Contents<D>,
    /// Its place in `layers`, once it is sorted.
    layer: u8,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Grid<D: Dimension> {
    /// As they were inserted.
    items: Vec<Item<D>>,
    runs: Vec<Run<D>>,
    /// Empty if the items are to be searched one by one.
    layers: Vec<Layer<D>>,
    /// Each item's bucket.
    buckets: Vec<u32>,
    /// Places in `items`, in order of bucket. It has some to spare at its end, for [`BatchSearch`].
    order: Vec<u32>,
    /// Where each bucket starts in `order`, and then where the last ends.
    starts: Vec<u32>,
    /// The bounds of the smaller layers, each in the order of `order`. With no layers, those of a few items.
    batches: Vec<Batch<D>>,
}

/// Each class holds widths up to 4 times those of the last. There are 128.
#[inline]
fn class(width: f32) -> u8 {
    (width.abs().to_bits() >> 24) as u8
}

/// The bounds of some points.
#[inline]
fn holding<D: Dimension>(points: &[D::Vec]) -> Aabb<D> {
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

    #[inline]
    pub(crate) fn insert(&mut self, key: u32, bounds: Aabb<D>, faction: Option<u64>) {
        self.items.push(Item { bounds, key });
        self.note(1, Contents { bounds, widest: (bounds.max - bounds.min).max_element(), faction });
    }

    /// Inserts one or more balls of one size, with keys from `first` on.
    #[inline]
    pub(crate) fn insert_balls(&mut self, first: u32, centers: &[D::Vec], radius: f32, faction: Option<u64>) {
        // A probe's padding covers the rounding of coordinates, but not that of a ball much larger than it.
        let radius = radius + radius * PAD;
        let (ball, all) = (Aabb::<D>::around(Vector::ZERO, radius), holding::<D>(centers).grown(radius));
        let item =
            |(place, &center): (usize, _)| Item { bounds: ball.shifted(center), key: first + place as u32 };
        self.items.extend(centers.iter().enumerate().map(item));
        let widest = 2.0 * radius + all.size() * (2.0 * f32::EPSILON);
        self.note(centers.len(), Contents { bounds: all, widest, faction });
    }

    /// Puts the latest items in a run.
    #[inline]
    fn note(&mut self, count: usize, contents: Contents<D>) {
        let (end, kind) = (self.items.len(), |it: &Contents<D>| (it.faction, class(it.widest)));
        match self.runs.last_mut().filter(|run| kind(&run.contents) == kind(&contents)) {
            Some(run) => (run.items.end, run.contents) = (end, run.contents.with(&contents)),
            None => self.runs.push(Run { items: end - count..end, contents, layer: 0 }),
        }
    }

    /// Where some buckets are in `order`.
    #[inline]
    fn span(&self, buckets: Range<u32>) -> Range<usize> {
        self.starts[buckets.start as usize] as usize..self.starts[buckets.end as usize] as usize
    }
}

#[cfg(test)]
mod tests;
