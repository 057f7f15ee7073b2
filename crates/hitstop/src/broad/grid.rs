//! A grid that is built afresh by a counting sort.
//!
//! Memory follows the number of items, never their extent, and neither a huge item nor a long probe
//! makes the rest slow:
//! - Items are split into layers by size, and each layer has cells of its own.
//! - The items of the largest faction have layers to themselves. A probe skips a layer that holds nothing
//!   but the faction that it spares.

use alloc::vec::Vec;
use core::ops::{ControlFlow, Range};

use arrayvec::ArrayVec;

use super::layer::Layer;
use super::shelf::{Batch, Glance, Shelf};
use super::{Demand, Probe};
use crate::geometry::{Aabb, Dimension, Vector};

/// With no more probes than this, or pairs of a probe and an item, sorting costs more than it saves.
const FEW_PROBES: usize = 8;
const FEW_PAIRS: usize = 128;
/// So few can all be tested in less time than it takes to begin a search.
const FEW_ITEMS: usize = 32;
/// Anything narrower is treated as this wide.
const LEAST_WIDTH: f32 = 1.0 / 65536.0;
const NO_LAYER: u8 = u8::MAX;

#[derive(Clone, Copy, Debug)]
struct Item<D: Dimension> {
    bounds: Aabb<D>,
    key: u32,
}

/// Items of one faction that were inserted one after another. Most games have long runs, and what is
/// decided for a run need not be decided for each item.
#[derive(Clone, Debug)]
struct Run {
    items: Range<usize>,
    faction: Option<u64>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Grid<D: Dimension> {
    /// As they were inserted.
    items: Vec<Item<D>>,
    runs: Vec<Run>,
    /// Empty if the items are to be searched one by one.
    layers: Vec<Layer<D>>,
    /// The parts of the runs that go to one layer: how many items, and which layer.
    parts: Vec<(usize, u8)>,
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

#[inline]
fn is_wanted(faction: Option<u64>, spared: Option<u64>) -> bool {
    spared.is_none() || faction != spared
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
        self.extend([(key, bounds)], faction);
    }

    /// Inserts keys with their bounds.
    #[inline]
    pub(crate) fn extend(&mut self, items: impl IntoIterator<Item = (u32, Aabb<D>)>, faction: Option<u64>) {
        let start = self.items.len();
        self.items.extend(items.into_iter().map(|(key, bounds)| Item { bounds, key }));
        match self.runs.last_mut() {
            Some(run) if run.faction == faction => run.items.end = self.items.len(),
            _ => self.runs.push(Run { items: start..self.items.len(), faction }),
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

    /// What [`search`](Self::search) would visit, or `None` if that is more than `N`. Adds the items that
    /// it looked at to `seen`.
    #[inline]
    pub(crate) fn gather<const N: usize>(
        &self,
        probe: &Probe<D>,
        spared: Option<u64>,
        seen: &mut u64,
    ) -> Option<ArrayVec<u32, N>> {
        let mut keys = ArrayVec::new();
        let keep = |key| keys.try_push(key).map_or(ControlFlow::Break(()), ControlFlow::Continue);
        self.walk(probe, spared, seen, keep).is_continue().then_some(keys)
    }

    /// A quick first test for many probes, if there are few items.
    #[inline]
    pub(crate) fn glance(&self) -> Option<Glance<'_, D>> {
        (self.items.len() <= FEW_ITEMS && !self.layers.is_empty())
            .then(|| self.shelf.glance(self.items.len()))
    }

    #[inline]
    fn walk(
        &self,
        probe: &Probe<D>,
        spared: Option<u64>,
        seen: &mut u64,
        mut visit: impl FnMut(u32) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        if !self.layers.is_empty() {
            let walk = if probe.is_long() { Self::walk_layers::<true> } else { Self::walk_layers::<false> };
            return walk(self, probe, spared, seen, &mut visit);
        }
        for run in self.runs.iter().filter(|run| is_wanted(run.faction, spared)) {
            *seen += run.items.len() as u64;
            for item in &self.items[run.items.clone()] {
                if probe.meets(&item.bounds) {
                    visit(item.key)?;
                }
            }
        }
        ControlFlow::Continue(())
    }

    /// It is compiled apart for probes that are `LONG`, so that the others pay nothing for them.
    #[inline(never)]
    fn walk_layers<const LONG: bool>(
        &self,
        probe: &Probe<D>,
        spared: Option<u64>,
        seen: &mut u64,
        visit: &mut dyn FnMut(u32) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let meets =
            |batch: &Batch<D>| if LONG { probe.meets_each(batch) } else { batch.overlaps(&probe.bounds) };
        for layer in
            self.layers.iter().filter(|layer| is_wanted(layer.faction, spared) && layer.may_meet(probe))
        {
            let Some((first, last)) = layer.rows(probe) else {
                self.shelf.scan(self.places(layer, 0..layer.buckets, seen), meets, |key, _| visit(key))?;
                continue;
            };
            let run_in = layer.runs::<LONG>(probe);
            for row in first..last + 1 {
                let (mut start, mut left) = run_in(row);
                while left > 0 {
                    let end = (start + left).min(layer.buckets);
                    // Several rows share a bucket, and an item is reported only for its own.
                    self.shelf.scan(self.places(layer, start..end, seen), meets, |key, corner| {
                        if layer.row(corner) == row { visit(key) } else { ControlFlow::Continue(()) }
                    })?;
                    (start, left) = (0, left - (end - start));
                }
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
        let Self { items, parts, layers, buckets, shelf, starts, .. } = self;

        buckets.clear();
        for &(len, layer) in parts.iter() {
            let (layer, items) = (layers[usize::from(layer)], &items[buckets.len()..][..len]);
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

    /// Gives each item its layer. All that are no larger than the usual probe share one.
    fn form_layers(&mut self, least_class: u8) {
        let majority = self.majority();
        let mut layer_of = [[NO_LAYER; 2]; 128];
        let class_of =
            |item: &Item<D>| class((item.bounds.max - item.bounds.min).max_element()).max(least_class);
        self.parts.clear();
        for run in &self.runs {
            let mut rest = &self.items[run.items.clone()];
            while let Some(first) = rest.first() {
                let class = class_of(first);
                let place = &mut layer_of[usize::from(class)][usize::from(run.faction == majority)];
                if *place == NO_LAYER {
                    *place = self.layers.len() as u8;
                    self.layers.push(Layer::new(first.bounds, run.faction));
                }
                let part = rest.iter().take_while(|item| class_of(item) == class).map(|item| item.bounds);
                let len = self.layers[usize::from(*place)].admit(part, run.faction);
                self.parts.push((len, *place));
                rest = &rest[len..];
            }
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
