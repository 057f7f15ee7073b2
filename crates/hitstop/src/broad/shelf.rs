//! Bounds in batches of four, so that one vector instruction compares a probe with each of a batch.

use alloc::vec::Vec;
use core::ops::{ControlFlow, Range};

use wide::f32x4;

use crate::geometry::{Aabb, Dimension, Vector};

const LANES: usize = 4;

/// On a small ARM with no float hardware each comparison is a call, and skipping one is worth a branch.
const EMULATED_FLOATS: bool = cfg!(all(target_abi = "eabi", target_os = "none"));

/// Four boxes, held axis by axis.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Batch<D: Dimension> {
    min: D::Lanes,
    max: D::Lanes,
    keys: [u32; LANES],
}

impl<D: Dimension> Batch<D> {
    /// With this box in the first lane.
    #[inline]
    pub(super) fn of(bounds: &Aabb<D>) -> Self {
        let mut batch = Self::default();
        batch.put(0, bounds, 0);
        batch
    }

    /// The low and the high side of each box.
    #[inline]
    pub(super) fn sides(&self, axis: usize) -> (f32x4, f32x4) {
        (self.min.as_ref()[axis].into(), self.max.as_ref()[axis].into())
    }

    /// A bit for each box that overlaps `bounds`.
    #[inline]
    pub(super) fn overlaps(&self, bounds: &Aabb<D>) -> u32 {
        if EMULATED_FLOATS {
            let (min, max) = (self.min.as_ref(), self.max.as_ref());
            let meets = |&lane: &usize| {
                (0..D::Vec::AXES).all(|i| min[i][lane] <= bounds.max[i] && bounds.min[i] <= max[i][lane])
            };
            return (0..LANES).filter(meets).map(|lane| 1 << lane).sum();
        }
        let along = |axis: usize| {
            let (low, high) = self.sides(axis);
            low.simd_le(f32x4::splat(bounds.max[axis])) & f32x4::splat(bounds.min[axis]).simd_le(high)
        };
        (1..D::Vec::AXES).fold(along(0), |all, axis| all & along(axis)).to_bitmask()
    }

    #[inline]
    fn put(&mut self, lane: usize, bounds: &Aabb<D>, key: u32) {
        for axis in 0..D::Vec::AXES {
            self.min.as_mut()[axis][lane] = bounds.min[axis];
            self.max.as_mut()[axis][lane] = bounds.max[axis];
        }
        self.keys[lane] = key;
    }
}

/// Some boxes, and whatever else is in their batches.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Glance<'a, D: Dimension>(&'a [Batch<D>]);

impl<D: Dimension> Glance<'_, D> {
    /// Whether it is sure that `bounds` meets none of the boxes.
    #[inline]
    pub(crate) fn rules_out(self, bounds: &Aabb<D>) -> bool {
        self.0.iter().all(|batch| batch.overlaps(bounds) == 0)
    }
}

/// A row of places, each for a box and its key.
#[derive(Clone, Debug, Default)]
pub(super) struct Shelf<D: Dimension> {
    batches: Vec<Batch<D>>,
}

impl<D: Dimension> Shelf<D> {
    /// Makes this many places. What they hold means nothing until it is `put`.
    pub(super) fn resize(&mut self, places: usize) {
        // A scan reads two batches from any place, the one past the last included.
        self.batches.resize(places / LANES + 2, Batch::default());
    }

    #[inline]
    pub(super) fn put(&mut self, place: usize, bounds: &Aabb<D>, key: u32) {
        self.batches[place / LANES].put(place % LANES, bounds, key);
    }

    /// Over the first places.
    #[inline]
    pub(super) fn glance(&self, places: usize) -> Glance<'_, D> {
        Glance(&self.batches[..places.div_ceil(LANES)])
    }

    /// Visits in order the key and the lowest corner of each box among `places` for which `meets` gives a bit.
    ///
    /// It tests two whole batches at a time, and then masks the places that were not asked for. Most runs
    /// in a grid are that short, so their length costs no branch that is hard to predict.
    #[inline]
    pub(super) fn scan(
        &self,
        places: Range<usize>,
        meets: impl Fn(&Batch<D>) -> u32,
        mut visit: impl FnMut(u32, D::Vec) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let mut first = places.start / LANES * LANES;
        let mut wanted = u32::MAX << (places.start - first);
        loop {
            let pair = &self.batches[first / LANES..][..2];
            wanted &= (1 << (places.end - first).min(2 * LANES)) - 1;
            let second = if EMULATED_FLOATS && wanted >> LANES == 0 { 0 } else { meets(&pair[1]) };
            let mut met = wanted & (meets(&pair[0]) | second << LANES);
            while met != 0 {
                let at = met.trailing_zeros() as usize;
                let (batch, lane) = (&pair[at / LANES % 2], at % LANES);
                visit(batch.keys[lane], D::Vec::from_fn(|axis| batch.min.as_ref()[axis][lane]))?;
                met &= met - 1;
            }
            (first, wanted) = (first + 2 * LANES, u32::MAX);
            if first >= places.end {
                return ControlFlow::Continue(());
            }
        }
    }
}
