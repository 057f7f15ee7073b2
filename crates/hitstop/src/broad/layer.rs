//! The cells for the items of one size.
//!
//! - A cell is as wide as the widest item and the usual probe together, so most searches read two cells
//!   in each of two rows.
//! - An item is in one cell only, that of its lowest corner.
//! - Rows are folded into a table of about as many buckets as items. Cells that are side by side stay so,
//!   and a search reads each row as one run.
//!
//! In 3D the cells are columns, across the two axes along which the layer is widest.

use super::Probe;
use crate::geometry::{Aabb, Dimension, Vector};

/// Finding a row's run takes about as long as testing this many items.
const ROW_COST: u32 = 16;
/// Adding this rounds a lesser number to a whole one, and leaves that in the low bits.
const ROUNDER: f32 = (1 << 23) as f32;

#[derive(Clone, Copy, Debug)]
pub(super) struct Layer<D: Dimension> {
    bounds: Aabb<D>,
    widest: f32,
    count: u32,
    /// The faction of every one of its items, if there is one.
    pub(super) faction: Option<u64>,
    /// The axis along a row, and the one along which rows are stacked.
    axes: [usize; 2],
    side: f32,
    per_side: f32,
    /// Its first bucket, and how many it has: a power of two.
    pub(super) first: u32,
    pub(super) buckets: u32,
    /// The buckets from one row to the next.
    stride: u32,
}

impl<D: Dimension> Layer<D> {
    /// For items like this one, which is still to be admitted.
    pub(super) fn new(bounds: Aabb<D>, faction: Option<u64>) -> Self {
        let (side, per_side) = (1.0, 1.0);
        Self {
            bounds,
            widest: 0.0,
            count: 0,
            faction,
            axes: [0, 1],
            side,
            per_side,
            first: 0,
            buckets: 1,
            stride: 1,
        }
    }

    /// Makes room for some items of one faction, and gives their number.
    #[inline]
    pub(super) fn admit(&mut self, items: impl Iterator<Item = Aabb<D>>, faction: Option<u64>) -> usize {
        let (mut bounds, mut widths, mut count) = (self.bounds, D::Vec::splat(self.widest), 0);
        for item in items {
            (bounds, widths, count) = (item.union(&bounds), (item.max - item.min).max(widths), count + 1);
        }
        (self.bounds, self.widest) = (bounds, widths.max_element());
        self.count += count;
        self.faction = self.faction.filter(|_| self.faction == faction);
        count as usize
    }

    /// Chooses its cells, and takes buckets from `first` on. Gives the next free bucket.
    pub(super) fn lay_out(&mut self, first: u32, probe_width: f32) -> u32 {
        if D::Vec::AXES == 3 {
            let extent = self.bounds.max - self.bounds.min;
            if extent[1] <= extent[0].min(extent[2]) {
                self.axes = [0, 2];
            } else if extent[0] <= extent[2] {
                self.axes = [1, 2];
            }
        }
        // A little more, for the rounding of each width.
        self.widest *= 1.001;
        // No more than 2^21 cells across, so that rounding moves no edge by half a cell.
        let finest = self.bounds.min.abs().max(self.bounds.max.abs()).max_element() / (1 << 20) as f32;
        self.side = (self.widest + probe_width).max(finest);
        self.per_side = 1.0 / self.side;
        self.first = first;
        self.buckets = if self.count <= 2 * ROW_COST { 1 } else { self.count.next_power_of_two() };
        // The golden ratio spreads rows evenly over the table.
        self.stride = ((u64::from(self.buckets) * 0x9e37) >> 16) as u32 | 1;
        first + self.buckets
    }

    /// The bucket, counted from its first, of the item with this lowest corner.
    #[inline]
    pub(super) fn bucket(&self, corner: D::Vec) -> u32 {
        let [across, _] = self.axes();
        self.fold(self.cell(across, corner[across]), self.row(corner))
    }

    /// The row of the item with this lowest corner.
    #[inline]
    pub(super) fn row(&self, corner: D::Vec) -> u32 {
        let [_, along] = self.axes();
        self.cell(along, corner[along])
    }

    #[inline]
    pub(super) fn may_meet(&self, probe: &Probe<D>) -> bool {
        probe.bounds.overlaps(&self.bounds)
    }

    /// The first and last row that a probe must read, or `None` if it is quicker to read every item.
    #[inline]
    pub(super) fn rows(&self, probe: &Probe<D>) -> Option<(u32, u32)> {
        let [across, along] = self.axes();
        let cells = |axis: usize| self.cells(axis, (probe.bounds.min[axis], probe.bounds.max[axis]));
        let (first, last) = cells(along);
        let breadth = if probe.width() < 4.0 * self.side { 0 } else { cells(across).1 - cells(across).0 };
        let cost = u64::from(last - first + 1) * u64::from(ROW_COST + breadth);
        (cost < u64::from(self.count)).then_some((first, last))
    }

    /// The buckets that a probe must read in each row: the first, and how many. They may wrap around.
    #[inline]
    pub(super) fn runs<const LONG: bool>(&self, probe: &Probe<D>) -> impl Fn(u32) -> (u32, u32) {
        let [across, along] = self.axes();
        let whole = self.cells(across, (probe.bounds.min[across], probe.bounds.max[across]));
        move |row| {
            // A row goes half a cell each way from its line, and another half covers rounding.
            let edge = |offset: f32| self.bounds.min[along] + (row as f32 + offset) * self.side;
            let crossed =
                || self.cells(across, probe.across(along, edge(-1.0), edge(1.0) + self.widest, across));
            let (left, right) = if LONG { crossed() } else { whole };
            (self.fold(left, row), right.saturating_sub(left).min(self.buckets - 1) + 1)
        }
    }

    #[inline]
    fn axes(&self) -> [usize; 2] {
        if D::Vec::AXES == 2 { [0, 1] } else { self.axes }
    }

    /// The first and last cell of the items that may reach into a span.
    #[inline]
    fn cells(&self, axis: usize, (low, high): (f32, f32)) -> (u32, u32) {
        let cell = |coordinate| self.cell(axis, self.bounds.nearest_point(D::Vec::splat(coordinate))[axis]);
        (cell(low - self.widest), cell(high))
    }

    /// For a coordinate within its bounds. Never less for a greater one.
    #[inline]
    fn cell(&self, axis: usize, coordinate: f32) -> u32 {
        let rounded = (coordinate - self.bounds.min[axis]) * self.per_side + ROUNDER;
        rounded.to_bits() - ROUNDER.to_bits()
    }

    #[inline]
    fn fold(&self, column: u32, row: u32) -> u32 {
        row.wrapping_mul(self.stride).wrapping_add(column) & (self.buckets - 1)
    }
}
