//! One layer of the grid: a uniform grid for items of similar size, with its cells hashed into buckets.
//!
//! - An item is stored in one cell only, that of its lowest corner. A search makes up for that by reaching back by
//!   the width of the widest item.
//! - A cell is as wide as the widest item plus the usual probe, so most searches read 2 by 2 cells.
//! - A cell's bucket is `row * stride + column`, modulo the number of buckets, which is about the number of items.
//!   Neighbours in a row stay neighbours, so a search reads each row as one slice.
//!
//! In 3D the grid is still flat. It spans the two axes along which the items are most spread out.

use core::ops::Range;

use wide::f32x4;

use super::Probe;
use crate::geometry::{Aabb, Dimension, Vector};

/// A layer with no more items than this has no cells, only one bucket.
pub(super) const FEW_ITEMS: u32 = 64;
/// A layer with no more items than this also keeps their bounds in SIMD batches. A larger one is seldom scanned
/// whole.
const MOST_BATCHED: u32 = 1024;
/// The most rows and columns in a [patch](Layer::patch). With more than [`FEW_ITEMS`] buckets, the stride keeps any
/// four consecutive rows over a dozen buckets apart, so no two cells of a patch share a bucket.
pub(super) const PATCH_ROWS: u32 = 4;
const PATCH_COLUMNS: u32 = 8;
/// Adding this to a smaller number rounds it to an integer, which is left in the float's low bits.
const ROUNDER: f32 = (1 << 23) as f32;

/// A summary of some items: their combined bounds, and the width of the widest.
#[derive(Clone, Copy, Debug)]
pub(super) struct Contents<D: Dimension> {
    pub(super) bounds: Aabb<D>,
    pub(super) widest: f32,
    /// Their faction, if they all have the same one.
    pub(super) faction: Option<u64>,
}

impl<D: Dimension> Contents<D> {
    #[inline]
    pub(super) fn with(&self, other: &Self) -> Self {
        Self {
            bounds: self.bounds.union(&other.bounds),
            widest: if other.widest > self.widest { other.widest } else { self.widest },
            faction: self.faction.filter(|_| self.faction == other.faction),
        }
    }

    #[inline]
    pub(super) fn may_meet(&self, probe: &Probe<D>, spared: Option<u64>) -> bool {
        self.is_wanted(spared) && probe.bounds.overlaps(&self.bounds)
    }

    #[inline]
    pub(super) fn is_wanted(&self, spared: Option<u64>) -> bool {
        spared.is_none() || self.faction != spared
    }
}

/// The cell size and the range of buckets for one class of items. The items themselves are in the
/// [`Grid`](super::Grid).
#[derive(Clone, Debug)]
pub(super) struct Layer<D: Dimension> {
    pub(super) contents: Contents<D>,
    count: u32,
    /// Its range of the grid's batches, if it [is batched](Self::is_batched).
    pub(super) batches: Range<usize>,
    /// The axis that runs along a row, and the axis on which rows are stacked.
    axes: [usize; 2],
    /// The width of a cell, and its inverse.
    cell_width: f32,
    cells_per_length: f32,
    /// The lowest and highest corners of its bounds, laid out as by [`lanes`](Self::lanes).
    least: [f32; 4],
    most: [f32; 4],
    /// Its first bucket, and its number of buckets minus one. That number is a power of two.
    first: u32,
    mask: u32,
    /// The number of buckets from one row to the next.
    stride: u32,
}

impl<D: Dimension> Layer<D> {
    /// An empty layer for items like these. [`admit`](Self::admit) counts them in.
    pub(super) fn new(contents: Contents<D>) -> Self {
        let (cell_width, cells_per_length, least, most) = (1.0, 1.0, [0.0; 4], [0.0; 4]);
        Self {
            contents,
            count: 0,
            batches: 0..0,
            axes: [0, 1],
            cell_width,
            cells_per_length,
            least,
            most,
            first: 0,
            mask: 0,
            stride: 1,
        }
    }

    #[inline]
    pub(super) fn admit(&mut self, count: u32, contents: &Contents<D>) {
        self.contents = self.contents.with(contents);
        self.count += count;
    }

    /// Chooses the axes and the cell size, and takes buckets from `first` on. Returns the next free bucket.
    pub(super) fn lay_out(&mut self, first: u32, probe_width: f32) -> u32 {
        let Contents { bounds, widest, .. } = &mut self.contents;
        if D::Vec::AXES == 3 {
            let extent = bounds.max - bounds.min;
            if extent[1] <= extent[0].min(extent[2]) {
                self.axes = [0, 2];
            } else if extent[0] <= extent[2] {
                self.axes = [1, 2];
            }
        }
        // Allow for the rounding of each item's width.
        *widest *= 1.001;
        // At most 2^20 cells on each side of the origin, so that rounding cannot move an edge by half a cell.
        self.cell_width = (*widest + probe_width).max(bounds.size() / (1 << 20) as f32);
        self.cells_per_length = 1.0 / self.cell_width;
        let Aabb { min, max } = self.contents.bounds;
        (self.least, self.most) = (self.lanes(min, min).to_array(), self.lanes(max, max).to_array());
        let buckets = if self.has_cells() { self.count.next_power_of_two() } else { 1 };
        (self.first, self.mask) = (first, buckets - 1);
        // A stride of the golden ratio times the table's size spreads the rows evenly (Fibonacci hashing).
        self.stride = ((u64::from(buckets) * 0x9e37) >> 16) as u32 | 1;
        first + buckets
    }

    #[inline]
    pub(super) fn has_cells(&self) -> bool {
        self.count > FEW_ITEMS
    }

    #[inline]
    pub(super) fn is_batched(&self) -> bool {
        self.count <= MOST_BATCHED
    }

    #[inline]
    pub(super) fn buckets(&self) -> Range<u32> {
        self.first..self.first + self.mask + 1
    }

    /// The bucket of the item with this lowest corner.
    #[inline]
    pub(super) fn bucket(&self, corner: D::Vec) -> u32 {
        let [across, _] = self.axes();
        self.first + self.hash(self.cell(across, corner[across]), self.row(corner))
    }

    /// The row of the item with this lowest corner.
    #[inline]
    pub(super) fn row(&self, corner: D::Vec) -> u32 {
        let [_, along] = self.axes();
        self.cell(along, corner[along])
    }

    /// The rows that a probe must read, or `None` if it is quicker to read every item.
    #[inline]
    pub(super) fn rows(&self, probe: &Probe<D>) -> Option<Range<u32>> {
        let [left, first, right, last] = self.has_cells().then(|| self.cells(&probe.bounds))?;
        // The cells that it reads in each row. A thin probe, such as a ray, reads only those that it crosses.
        let breadth = if probe.width() < 4.0 * self.cell_width { 0 } else { right - left };
        // Finding a row's buckets takes about as long as testing this many items.
        let row_cost = if self.is_batched() { 16 } else { 4 };
        let cost = u64::from(last - first + 1) * u64::from(row_cost + breadth);
        (cost < u64::from(self.count)).then_some(first..last + 1)
    }

    /// The buckets that a probe must read in one row. The second range is empty unless they wrap around the table.
    #[inline]
    pub(super) fn buckets_in(&self, row: u32, probe: &Probe<D>) -> [Range<u32>; 2] {
        let ([across, along], Contents { bounds, widest, .. }) = (self.axes(), &self.contents);
        // A row extends half a cell each side of its centre line. Another half allows for rounding.
        let edge = |offset: f32| bounds.min[along] + (row as f32 + offset) * self.cell_width;
        let mut crossed = probe.bounds;
        (crossed.min[across], crossed.max[across]) =
            probe.across(along, edge(-1.0), edge(1.0) + widest, across);
        let [left, _, right, _] = self.cells(&crossed);
        let start = self.first + self.hash(left, row);
        let (end, all) = (start + right.saturating_sub(left).min(self.mask) + 1, self.buckets());
        [start..end.min(all.end), all.start..all.start + end.saturating_sub(all.end)]
    }

    /// The fast path for small bounds. Calls `read` with the buckets of each row that they cover, counted from the
    /// layer's first bucket. No two of those rows share a bucket.
    ///
    /// Returns false as soon as `read` does, or if the bounds are too large or a row wraps around the table.
    #[inline]
    pub(super) fn patch(&self, bounds: &Aabb<D>, mut read: impl FnMut(Range<usize>) -> bool) -> bool {
        let [left, first, right, last] = self.cells(bounds);
        let read_row = |row| {
            let start = self.hash(left, row) as usize;
            let end = start + (right - left) as usize;
            end <= self.mask as usize && read(start..end + 1)
        };
        last - first < PATCH_ROWS && right - left < PATCH_COLUMNS && (first..last + 1).all(read_row)
    }

    #[inline]
    fn axes(&self) -> [usize; 2] {
        if D::Vec::AXES == 2 { [0, 1] } else { self.axes }
    }

    /// The cells whose items may overlap some bounds: first column, first row, last column and last row.
    #[inline]
    fn cells(&self, bounds: &Aabb<D>) -> [u32; 4] {
        let (least, most, widest) = (f32x4::from(self.least), f32x4::from(self.most), self.contents.widest);
        let edges = self.lanes(bounds.min, bounds.max) - f32x4::from([widest, widest, 0.0, 0.0]);
        let [a, b, c, d] =
            ((edges.fast_max(least).fast_min(most) - least) * self.cells_per_length + ROUNDER).to_array();
        [whole(a), whole(b), whole(c), whole(d)]
    }

    /// Packs two corners for SIMD, each as its column coordinate and then its row coordinate.
    #[inline]
    fn lanes(&self, low: D::Vec, high: D::Vec) -> f32x4 {
        let [across, along] = self.axes();
        f32x4::from([low[across], low[along], high[across], high[along]])
    }

    /// The column or row of a coordinate within the layer's bounds. It never decreases as the coordinate grows.
    #[inline]
    fn cell(&self, axis: usize, coordinate: f32) -> u32 {
        whole((coordinate - self.contents.bounds.min[axis]) * self.cells_per_length + ROUNDER)
    }

    /// The spatial hash: a cell's bucket, counted from the layer's first.
    #[inline]
    fn hash(&self, column: u32, row: u32) -> u32 {
        row.wrapping_mul(self.stride).wrapping_add(column) & self.mask
    }
}

/// Reads the integer out of a number to which [`ROUNDER`] was added.
#[inline]
fn whole(sum: f32) -> u32 {
    sum.to_bits() - ROUNDER.to_bits()
}
