//! A grid that is built afresh by a counting sort.
//!
//! Memory follows the number of items, never their extent, and neither a huge item nor a long probe
//! makes the rest slow:
//! - Items are split into layers by size, and each layer has cells of its own.
//! - The items of the largest faction have layers to themselves. A probe skips a layer that holds nothing
//!   but the faction that it spares.

use alloc::vec::Vec;
use core::ops::{ControlFlow, Range};

use super::layer::Layer;
use super::shelf::Shelf;
use super::{Demand, Probe};
use crate::geometry::{Aabb, Dimension, Vector};

/// With no more probes than this, or pairs of a probe and an item, sorting costs more than it saves.
const FEW_PROBES: usize = 8;
const FEW_PAIRS: usize = 128;
/// Anything narrower is treated as this wide.
const LEAST_WIDTH: f32 = 1.0 / 65536.0;
const NO_LAYER: u8 = u8::MAX;

#[derive(Clone, Copy, Debug)]
struct Item<D: Dimension> {
    bounds: Aabb<D>,
    key: u32,
}

/// Items of one class and faction that were inserted one after another. Most games have long runs, and
/// what is decided for a run need not be decided for each item.
#[derive(Clone, Debug)]
struct Run {
    items: Range<usize>,
    faction: Option<u64>,
    class: u8,
    layer: u8,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Grid<D: Dimension> {
    /// As they were inserted.
    items: Vec<Item<D>>,
    runs: Vec<Run>,
    /// Empty if the items are to be searched one by one.
    layers: Vec<Layer<D>>,
    /// Each item's bucket.
    buckets: Vec<u32>,
    /// The items in order of bucket.
    shelf: Shelf<D>,
    /// Where each bucket starts on the shelf, and then where the last ends.
    starts: Vec<u32>,
}

/// Each class holds widths up to 4 times those of the last. There are 128.
#[inline]
fn class(width: f32) -> u8 {
    (width.abs().to_bits() >> 24) as u8
}

impl<D: Dimension> Grid<D> {
    #[inline]
    pub(crate) fn clear(&mut self) {
        self.items.clear();
        self.runs.clear();
        self.layers.clear();
    }

    #[inline]
    pub(crate) fn insert(&mut self, key: u32, bounds: Aabb<D>, faction: Option<u64>) {
        let (class, at) = (class((bounds.max - bounds.min).max_element()), self.items.len());
        self.items.push(Item { bounds, key });
        match self.runs.last_mut() {
            Some(run) if run.class == class && run.faction == faction => run.items.end = at + 1,
            _ => self.runs.push(Run { items: at..at + 1, faction, class, layer: NO_LAYER }),
        }
    }

    /// Sorts what was inserted, for the probes in `demand`, or for any number if that is not known.
    #[inline]
    pub(crate) fn build(&mut self, demand: Option<Demand>) {
        let probes = demand.map_or(FEW_PAIRS / 2, |demand| demand.probes);
        if probes > FEW_PROBES && probes.saturating_mul(self.items.len()) > FEW_PAIRS {
            self.sort(demand.map_or(0.0, |demand| demand.usual_width()).max(LEAST_WIDTH));
        }
    }

    /// Visits, once each, the keys of the items that the probe meets. It may leave out any of the faction
    /// that is `spared`. Gives the number of items that it looked at.
    #[inline]
    pub(crate) fn search(&self, probe: &Probe<D>, spared: Option<u64>, mut visit: impl FnMut(u32)) -> u64 {
        let mut seen = 0;
        let _ = self.walk(probe, spared, &mut seen, |key| {
            visit(key);
            ControlFlow::Continue(())
        });
        seen
    }

    /// Whether [`search`](Self::search) would visit anything. Adds the items that it looked at to `seen`.
    #[inline]
    pub(crate) fn meets(&self, probe: &Probe<D>, spared: Option<u64>, seen: &mut u64) -> bool {
        self.walk(probe, spared, seen, |_| ControlFlow::Break(())).is_break()
    }

    #[inline]
    fn walk(
        &self,
        probe: &Probe<D>,
        spared: Option<u64>,
        seen: &mut u64,
        mut visit: impl FnMut(u32) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let is_wanted = |faction: Option<u64>| spared.is_none() || faction != spared;
        if self.layers.is_empty() {
            for run in self.runs.iter().filter(|run| is_wanted(run.faction)) {
                *seen += run.items.len() as u64;
                for item in self.items[run.items.clone()].iter().filter(|item| probe.meets(&item.bounds)) {
                    visit(item.key)?;
                }
            }
        }
        for layer in self.layers.iter().filter(|layer| is_wanted(layer.faction)) {
            if layer.buckets == 1 {
                self.shelf.scan(self.places(layer, 0..1, seen), probe, |key, _| visit(key))?;
            } else if layer.may_meet(probe) {
                self.walk_rows(layer, probe, seen, &mut visit)?;
            }
        }
        ControlFlow::Continue(())
    }

    fn walk_rows(
        &self,
        layer: &Layer<D>,
        probe: &Probe<D>,
        seen: &mut u64,
        visit: &mut impl FnMut(u32) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let Some((first, last)) = layer.rows(probe) else {
            return self.shelf.scan(self.places(layer, 0..layer.buckets, seen), probe, |key, _| visit(key));
        };
        for row in first..last + 1 {
            let (mut start, mut left) = layer.run(probe, row);
            while left > 0 {
                let end = (start + left).min(layer.buckets);
                // Several rows share a bucket, and an item is reported only for its own.
                self.shelf.scan(self.places(layer, start..end, seen), probe, |key, corner| {
                    if layer.row(corner) == row { visit(key) } else { ControlFlow::Continue(()) }
                })?;
                (start, left) = (0, left - (end - start));
            }
        }
        ControlFlow::Continue(())
    }

    /// Where some of a layer's buckets are on the shelf. Counts their items as `seen`.
    #[inline]
    fn places(&self, layer: &Layer<D>, buckets: Range<u32>, seen: &mut u64) -> Range<usize> {
        let place = |bucket: u32| self.starts[(layer.first + bucket) as usize];
        let (start, end) = (place(buckets.start), place(buckets.end));
        *seen += u64::from(end - start);
        start as usize..end as usize
    }

    fn sort(&mut self, probe_width: f32) {
        self.form_layers(class(probe_width));
        let count = self.layers.iter_mut().fold(0, |first, layer| layer.lay_out(first, probe_width));
        let Self { items, runs, layers, buckets, shelf, starts } = self;

        buckets.clear();
        for run in runs.iter() {
            let (layer, items) = (layers[usize::from(run.layer)], &items[run.items.clone()]);
            buckets.extend(items.iter().map(|item| layer.first + layer.bucket(item.bounds.min)));
        }
        starts.clear();
        starts.resize(count as usize + 1, 0);
        let starts = &mut starts[..];
        buckets.iter().for_each(|&bucket| starts[bucket as usize] += 1);
        let mut end = 0;
        for start in starts.iter_mut() {
            end += *start;
            *start = end;
        }
        shelf.resize(items.len());
        for (item, &bucket) in items.iter().zip(&*buckets).rev() {
            let start = &mut starts[bucket as usize];
            *start -= 1;
            shelf.put(*start as usize, &item.bounds, item.key);
        }
    }

    /// Gives each run its layer. All that are no larger than the usual probe share one.
    fn form_layers(&mut self, least_class: u8) {
        let majority = self.majority();
        let mut layer_of = [[NO_LAYER; 2]; 128];
        for run in &mut self.runs {
            let items = &self.items[run.items.clone()];
            let place =
                &mut layer_of[usize::from(run.class.max(least_class))][usize::from(run.faction == majority)];
            if *place == NO_LAYER {
                *place = self.layers.len() as u8;
                self.layers.push(Layer::new(items[0].bounds, run.faction));
            }
            run.layer = *place;
            self.layers[usize::from(*place)].admit(items.iter().map(|item| item.bounds), run.faction);
        }
    }

    /// The faction of more than half the items if there is one, by Boyer and Moore's vote.
    fn majority(&self) -> Option<u64> {
        let vote = |(leader, lead): (Option<u64>, usize), run: &Run| match run.items.len() {
            votes if run.faction == leader => (leader, lead + votes),
            votes if votes > lead => (run.faction, votes - lead),
            votes => (leader, lead - votes),
        };
        self.runs.iter().fold((None, 0), vote).0
    }
}

#[cfg(test)]
mod tests;
