//! A grid that is built afresh by a counting sort.
//!
//! Memory follows the number of items, never their extent, and neither a huge item nor a long probe
//! makes the rest slow:
//! - Items are split into layers by size. Each layer has cells a little wider than its largest item.
//! - An item is in one cell only, that of its lowest corner, so a search reports it once.
//! - A layer's rows are folded into a table of about as many buckets as items. Cells that are side by
//!   side stay so, and a search reads each row as one run.
//! - The items of the largest faction have layers to themselves, which that faction's probes skip.
//!
//! In 3D the cells are columns, across the two axes along which the layer is widest.

use alloc::vec::Vec;

use super::Probe;
use crate::geometry::{Aabb, Dimension, Vector};

/// With no more items or probes than this, sorting costs more than it saves.
const FEW_ITEMS: usize = 16;
const FEW_PROBES: usize = 4;
/// A cell's width over that of the widest item or the usual probe.
const CELL: f32 = 1.5;
/// Each class holds widths up to 4 times those of the last, from 2^-16 on.
const CLASSES: usize = 32;
const NO_LAYER: u8 = u8::MAX;

#[derive(Clone, Copy, Debug)]
struct Item<D: Dimension> {
    bounds: Aabb<D>,
    key: u32,
    /// Several rows share a bucket, so each item says which it is in.
    row: u32,
}

#[derive(Clone, Copy, Debug)]
struct Entry<D: Dimension> {
    bounds: Aabb<D>,
    key: u32,
    /// Its layer, and then its bucket, while the grid is being built.
    place: u32,
    row: u32,
    faction: Option<u64>,
}

/// The probes that are expected, so that cells can suit them.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Demand {
    probes: usize,
    /// The sum of the bits of their widths, whose mean is close to the geometric mean.
    width_bits: u64,
}

impl Demand {
    #[inline]
    pub(crate) fn add(&mut self, width: f32) {
        self.probes += 1;
        self.width_bits += u64::from(width.to_bits());
    }

    fn usual_width(&self) -> f32 {
        f32::from_bits((self.width_bits / self.probes as u64) as u32)
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Grid<D: Dimension> {
    entries: Vec<Entry<D>>,
    /// Empty if the entries are to be searched one by one.
    layers: Vec<Layer<D>>,
    /// In order of bucket.
    items: Vec<Item<D>>,
    /// Where each bucket starts in `items`, and then where the last ends.
    starts: Vec<u32>,
    /// The faction that leads a running vote, which any majority wins, and its lead.
    majority: (Option<u64>, usize),
}

impl<D: Dimension> Grid<D> {
    pub(crate) fn clear(&mut self) {
        self.entries.clear();
        self.layers.clear();
        self.majority = (None, 0);
    }

    #[inline]
    pub(crate) fn insert(&mut self, key: u32, bounds: Aabb<D>, faction: Option<u64>) {
        self.entries.push(Entry { bounds, key, place: 0, row: 0, faction });
        self.majority = match self.majority {
            (leader, lead) if leader == faction => (leader, lead + 1),
            (_, 0) => (faction, 1),
            (leader, lead) => (leader, lead - 1),
        };
    }

    /// Sorts what was inserted, for the probes in `demand`, or for any number if that is not known.
    pub(crate) fn build(&mut self, demand: Option<Demand>) {
        if self.entries.len() <= FEW_ITEMS || demand.is_some_and(|demand| demand.probes <= FEW_PROBES) {
            return;
        }
        let least_width = demand.map_or(0.0, |demand| demand.usual_width()).max(1.0 / 65536.0);
        self.form_layers(least_width);
        let buckets = self.layers.iter_mut().fold(0, |first, layer| layer.lay_out(first, least_width));

        self.starts.clear();
        self.starts.resize(buckets as usize + 1, 0);
        for entry in &mut self.entries {
            let layer = &self.layers[entry.place as usize];
            let [across, along] = layer.axes();
            entry.row = layer.cell(along, entry.bounds.min[along]);
            entry.place = layer.first + layer.fold(layer.cell(across, entry.bounds.min[across]), entry.row);
            self.starts[entry.place as usize] += 1;
        }
        let mut end = 0;
        for start in &mut self.starts {
            end += *start;
            *start = end;
        }
        self.items.resize(self.entries.len(), Item { bounds: self.entries[0].bounds, key: 0, row: 0 });
        for &Entry { bounds, key, place, row, .. } in self.entries.iter().rev() {
            let start = &mut self.starts[place as usize];
            *start -= 1;
            self.items[*start as usize] = Item { bounds, key, row };
        }
    }

    /// Visits, once each, the keys of the items that the probe meets. It may leave out any of the faction
    /// that is `spared`. Gives the number of items that it looked at.
    #[inline]
    pub(crate) fn search(&self, probe: &Probe<D>, spared: Option<u64>, mut visit: impl FnMut(u32)) -> u64 {
        let mut seen = 0;
        if self.layers.is_empty() {
            seen = self.entries.len();
            for entry in &self.entries {
                if probe.meets(&entry.bounds) && (spared.is_none() || entry.faction != spared) {
                    visit(entry.key);
                }
            }
        }
        for layer in &self.layers {
            let skipped = layer.of_majority && spared.is_some() && spared == self.majority.0;
            if !skipped && probe.bounds.overlaps(&layer.bounds) {
                seen += self.search_layer(layer, probe, &mut visit);
            }
        }
        seen as u64
    }

    fn search_layer(&self, layer: &Layer<D>, probe: &Probe<D>, visit: &mut impl FnMut(u32)) -> usize {
        let run = |first: u32, end: u32| {
            let place = |bucket: u32| self.starts[(layer.first + bucket) as usize] as usize;
            &self.items[place(first)..place(end)]
        };
        let [across, along] = layer.axes();
        let cells = |axis: usize, (low, high): (f32, f32)| {
            (layer.cell(axis, low - layer.widest), layer.cell(axis, high.min(layer.bounds.max[axis])))
        };
        let (first_row, last_row) = cells(along, (probe.bounds.min[along], probe.bounds.max[along]));
        let (left, right) = cells(across, (probe.bounds.min[across], probe.bounds.max[across]));
        let narrow = probe.width() < 4.0 * layer.side;
        let cost = u64::from(last_row - first_row + 1) * if narrow { 1 } else { u64::from(right - left + 1) };
        if cost >= u64::from(layer.count) {
            run(0, layer.buckets)
                .iter()
                .filter(|item| probe.meets(&item.bounds))
                .for_each(|item| visit(item.key));
            return layer.count as usize;
        }
        let mut seen = 0;
        for row in first_row..=last_row {
            // Half a cell each way covers the rounding of a row's edges.
            let edge = |offset: f32| layer.bounds.min[along] + (row as f32 + offset) * layer.side;
            let (left, right) =
                cells(across, probe.across(along, edge(-0.5), edge(1.5) + layer.widest, across));
            let start = layer.fold(left, row);
            let end = start + right.saturating_sub(left).min(layer.buckets - 1) + 1;
            let wrapped = run(0, end.saturating_sub(layer.buckets));
            for item in run(start, end.min(layer.buckets)).iter().chain(wrapped) {
                seen += 1;
                if item.row == row && probe.meets(&item.bounds) {
                    visit(item.key);
                }
            }
        }
        seen
    }

    /// Gives each entry its layer.
    fn form_layers(&mut self, least_width: f32) {
        let mut layer_of = [[NO_LAYER; 2]; CLASSES];
        for entry in &mut self.entries {
            let width = (entry.bounds.max - entry.bounds.min).max_element();
            let exponent = (width.max(least_width).to_bits() >> 23) as usize - (127 - 16);
            let of_majority = entry.faction == self.majority.0;
            let place = &mut layer_of[(exponent / 2).min(CLASSES - 1)][usize::from(of_majority)];
            if *place == NO_LAYER {
                *place = self.layers.len() as u8;
                self.layers.push(Layer::new(entry.bounds, of_majority));
            }
            let layer = &mut self.layers[usize::from(*place)];
            layer.bounds = layer.bounds.union(&entry.bounds);
            layer.widest = layer.widest.max(width);
            layer.count += 1;
            entry.place = u32::from(*place);
        }
    }
}

/// The items of one size and one side of the majority.
#[derive(Clone, Copy, Debug)]
struct Layer<D: Dimension> {
    bounds: Aabb<D>,
    of_majority: bool,
    count: u32,
    widest: f32,
    /// The axis along a row, and the one along which rows are stacked.
    axes: [usize; 2],
    side: f32,
    per_side: f32,
    /// Its first bucket, and how many it has: a power of two.
    first: u32,
    buckets: u32,
    /// The buckets from one row to the next.
    stride: u32,
}

impl<D: Dimension> Layer<D> {
    fn new(bounds: Aabb<D>, of_majority: bool) -> Self {
        let (side, per_side) = (1.0, 1.0);
        Self {
            bounds,
            of_majority,
            count: 0,
            widest: 0.0,
            axes: [0, 1],
            side,
            per_side,
            first: 0,
            buckets: 1,
            stride: 1,
        }
    }

    /// Chooses its cells, and takes buckets from `first` on. Gives the next free bucket.
    fn lay_out(&mut self, first: u32, least_width: f32) -> u32 {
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
        self.side = (self.widest.max(least_width) * CELL).max(finest);
        self.per_side = 1.0 / self.side;
        self.first = first;
        self.buckets = self.count.next_power_of_two();
        // The golden ratio spreads rows evenly over the table.
        self.stride = ((u64::from(self.buckets) * 0x9e37) >> 16) as u32 | 1;
        first + self.buckets
    }

    #[inline]
    fn axes(&self) -> [usize; 2] {
        if D::Vec::AXES == 2 { [0, 1] } else { self.axes }
    }

    /// Never less for a greater coordinate, and 0 before the layer starts.
    #[inline]
    fn cell(&self, axis: usize, coordinate: f32) -> u32 {
        ((coordinate - self.bounds.min[axis]) * self.per_side) as u32
    }

    #[inline]
    fn fold(&self, column: u32, row: u32) -> u32 {
        row.wrapping_mul(self.stride).wrapping_add(column) & (self.buckets - 1)
    }
}

#[cfg(test)]
mod tests;
