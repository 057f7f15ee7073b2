//! Builds the grid: assigns the items to layers, and then sorts them into buckets by a counting sort.

use super::batch_search::MOST_PER_ROW;
use super::{Grid, Run, size_class};
use crate::broad::layer::{FEW_ITEMS, Layer};
use crate::broad::{Batch, Demand, LANES};
use crate::geometry::Dimension;

/// With no more probes than this, or no more pairs of a probe and an item, brute force is cheaper than sorting.
const FEW_PROBES: usize = 8;
const FEW_PAIRS: usize = 128;
/// The least probe width that cells are sized for, so that a cell never has zero width.
const LEAST_WIDTH: f32 = 1.0 / 65536.0;
const NO_LAYER: u8 = u8::MAX;

impl<D: Dimension> Grid<D> {
    /// Makes the grid ready to search. `demand` describes the probes to come, or is `None` if they are not known.
    #[inline]
    pub(crate) fn build(&mut self, demand: Option<Demand>) {
        // With no demand known, assume enough probes that a grid of more than two items gets cells.
        let probes = demand.map_or(FEW_PAIRS / 2, |demand| demand.probes);
        if probes > FEW_PROBES && probes.saturating_mul(self.items.len()) > FEW_PAIRS {
            let probe_width = demand.map_or(0.0, |demand| demand.usual_width()).max(LEAST_WIDTH);
            self.form_layers(size_class(probe_width));
            let buckets = self.layers.iter_mut().fold(0, |first, layer| layer.lay_out(first, probe_width));
            self.fill_buckets(buckets);
            self.fill_batches();
        }
    }

    /// Assigns each run to a layer, by its size class and by whether it is of the majority faction. Classes no
    /// larger than the usual probe share a layer, as do all the classes of the majority, or of the rest, if
    /// those have too few items for cells.
    fn form_layers(&mut self, least_class: u8) {
        let majority = self.majority();
        let mut layer_of = [[NO_LAYER; 2]; 128];
        let mut counts = [0; 2];
        self.runs
            .iter()
            .for_each(|run| counts[usize::from(run.contents.faction == majority)] += run.items.len());
        for Run { items, contents, layer } in &mut self.runs {
            let is_majority = usize::from(contents.faction == majority);
            let has_cells = counts[is_majority] > FEW_ITEMS as usize;
            let class = if has_cells { size_class(contents.widest).max(least_class) } else { 0 };
            let place = &mut layer_of[usize::from(class)][is_majority];
            if *place == NO_LAYER {
                *place = self.layers.len() as u8;
                self.layers.push(Layer::new(*contents));
            }
            self.layers[usize::from(*place)].admit(items.len() as u32, contents);
            *layer = *place;
        }
    }

    /// The faction of more than half the items, if there is one, by the Boyer-Moore majority vote. Otherwise it is
    /// any faction.
    fn majority(&self) -> Option<u64> {
        let vote = |(leader, margin): (Option<u64>, usize), run: &Run<D>| match run.items.len() {
            votes if run.contents.faction == leader => (leader, margin + votes),
            votes if votes > margin => (run.contents.faction, votes - margin),
            votes => (leader, margin - votes),
        };
        self.runs.iter().fold((None, 0), vote).0
    }

    /// The counting sort: counts the items in each bucket, takes the running totals, and then places each item.
    fn fill_buckets(&mut self, count: u32) {
        let Self { items, runs, layers, buckets, order, starts, .. } = self;
        buckets.clear();
        for run in runs.iter() {
            let layer = layers[usize::from(run.layer)].clone();
            buckets.extend(items[run.items.clone()].iter().map(|item| layer.bucket(item.bounds.min)));
        }
        order.resize(items.len() + MOST_PER_ROW, 0);
        starts.clear();
        starts.resize(count as usize + 1, 0);
        let (starts, order) = (&mut starts[..], &mut order[..]);
        for &bucket in buckets.iter() {
            starts[bucket as usize] += 1;
        }
        let mut end = 0;
        for start in starts.iter_mut() {
            end += *start;
            *start = end;
        }
        for (place, &bucket) in buckets.iter().enumerate().rev() {
            let start = &mut starts[bucket as usize];
            *start -= 1;
            order[*start as usize] = place as u32;
        }
    }

    /// Copies the bounds of the small layers' items into SIMD batches, for scans.
    fn fill_batches(&mut self) {
        for at in 0..self.layers.len() {
            if self.layers[at].is_batched() {
                let (first, span) = (self.batches.len(), self.span(self.layers[at].buckets()));
                let bounds = |&place: &u32| self.items[place as usize].bounds;
                self.batches
                    .extend(self.order[span].chunks(LANES).map(|four| Batch::of(four.iter().map(bounds))));
                self.layers[at].batches = first..self.batches.len();
            }
        }
    }
}
