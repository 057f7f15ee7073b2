//! Searches the grid for many small probes at once, such as one for each bullet.
//!
//! A single search waits on cache misses, and mispredicts a branch for each item. Here probes are queued in groups
//! of 64. One pass lists the items in their cells, and a second tests the listed pairs. Neither branches on an
//! item, so the memory reads overlap.
//!
//! A probe that covers too many cells or items for this is handed back, for an ordinary search.

use alloc::vec::Vec;

use arrayvec::ArrayVec;

use super::{Grid, Item};
use crate::broad::layer::{Layer, PATCH_ROWS};
use crate::broad::probe::PAD;
use crate::broad::{Batch, LANES, Probe, each_match};
use crate::geometry::{Aabb, Dimension};

/// The most items that are listed for a probe from one row of cells. A probe that finds more is handed back.
pub(super) const MOST_PER_ROW: usize = 8;
/// The number of probes that are searched together: one for each bit of a `u64` mask.
const GROUP_SIZE: usize = 64;
/// With no more items than this, a probe is first tested against all of them, which is quicker than queueing it.
const FEW_TO_PRETEST: usize = 32;
/// Takes the place of an item's key, for a probe that needs a search of its own.
const HANDED_BACK: u32 = u32::MAX;

/// A pair from the broad phase: a probe's key, and the key of an item that its bounds overlap.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Candidate {
    pub(crate) probe: u32,
    item: u32,
}

impl Candidate {
    /// The item's key. It is `None` if the probe is handed back: it is too large, its cells are too full, or the caller
    /// asked for that. The probe then has no other candidate, and the caller must use [`Grid::search`] for it.
    #[inline]
    pub(crate) fn item(self) -> Option<u32> {
        (self.item != HANDED_BACK).then_some(self.item)
    }
}

/// A search for many probes. Add them in order of key, and their candidates come out in that order.
#[derive(Clone, Debug, Default)]
pub(crate) struct BatchSearch<D: Dimension> {
    candidates: Vec<Candidate>,
    /// The number of items tested, for [`Work`](crate::Work).
    seen: u64,
    /// The keys and bounds of the queued probes, and the faction that all of them spare.
    waiting: Vec<(u32, Aabb<D>)>,
    spared: Option<u64>,
    /// The pairs to test: an index into the grid's items and, in `owners`, one into `waiting`.
    listed: Vec<u32>,
    owners: Vec<u8>,
}

impl<D: Dimension> BatchSearch<D> {
    #[inline]
    pub(crate) fn clear(&mut self) {
        self.candidates.clear();
        self.seen = 0;
    }

    /// Queues probes with their keys. The search may skip items of the `spared` faction.
    #[inline]
    pub(crate) fn add(
        &mut self,
        grid: &Grid<D>,
        probes: impl Iterator<Item = (u32, Probe<D>)>,
        spared: Option<u64>,
    ) {
        if spared != self.spared {
            self.flush(grid);
            self.spared = spared;
        }
        probes.for_each(|(key, probe)| self.wait(grid, key, probe.bounds));
    }

    /// As `add`, for probes with consecutive keys from `first`, each of which stays within `radius` of its centre.
    /// `probe` makes the one with a key.
    ///
    /// Against far fewer items, as in a bullet hell, those are grown by the radius instead. Most probes are then ruled out
    /// as points, without being made.
    #[inline]
    pub(crate) fn add_run(
        &mut self,
        grid: &Grid<D>,
        (first, centers, radius): (u32, &[D::Vec], impl FnOnce() -> f32),
        probe: impl Fn(u32) -> Probe<D>,
        spared: Option<u64>,
    ) {
        let keys = first..first + centers.len() as u32;
        if grid.items.len() > FEW_TO_PRETEST.min(centers.len() / 2) {
            return self.add(grid, keys.map(|key| (key, probe(key))), spared);
        }
        let (radius, mut grown) = (radius(), ArrayVec::<_, { FEW_TO_PRETEST / LANES }>::new());
        for items in grid.items.chunks(LANES) {
            // A probe is padded by its own coordinates. Those of one that overlaps are within twice this padding.
            let grow = |item: &Item<D>| {
                item.bounds.grown(radius + (item.bounds.size() + 2.0 * radius) * (4.0 * PAD))
            };
            grown.push(Batch::of(items.iter().map(grow)));
        }
        let is_near = |batch: &Batch<D>, center| batch.overlaps(&Aabb { min: center, max: center }) != 0;
        let mut add = |(key, _)| self.add_one(grid, (key, probe(key)), spared);
        let places = keys.zip(centers.iter().copied());
        match grown[..] {
            [only] => places.filter(|&(_, center)| is_near(&only, center)).for_each(&mut add),
            _ => places
                .filter(|&(_, center)| grown.iter().any(|batch| is_near(batch, center)))
                .for_each(&mut add),
        }
    }

    #[inline(never)]
    fn add_one(&mut self, grid: &Grid<D>, probe: (u32, Probe<D>), spared: Option<u64>) {
        self.add(grid, [probe].into_iter(), spared);
    }

    #[inline(always)]
    fn wait(&mut self, grid: &Grid<D>, key: u32, bounds: Aabb<D>) {
        if grid.layers.is_empty() {
            self.seen += grid.search(&Probe::exactly(bounds), self.spared, |item| {
                self.candidates.push(Candidate { probe: key, item })
            });
            return;
        }
        self.waiting.push((key, bounds));
        if self.waiting.len() == GROUP_SIZE {
            self.search_waiting(grid);
        }
    }

    /// Adds a probe whose bounds are not known, so that it comes back in order as one that needs its own search.
    #[inline]
    pub(crate) fn hand_back(&mut self, grid: &Grid<D>, key: u32) {
        self.flush(grid);
        self.candidates.push(Candidate { probe: key, item: HANDED_BACK });
    }

    /// Finishes the search. Returns the candidates, and the number of items tested.
    #[inline]
    pub(crate) fn finish(&mut self, grid: &Grid<D>) -> (&[Candidate], u64) {
        self.flush(grid);
        (&self.candidates, self.seen)
    }

    #[inline]
    fn flush(&mut self, grid: &Grid<D>) {
        if !self.waiting.is_empty() {
            self.search_waiting(grid);
        }
    }

    /// Finds the candidates of the queued probes, and empties the queue.
    #[inline(never)]
    fn search_waiting(&mut self, grid: &Grid<D>) {
        let (first, spared, mut handed_back) = (self.candidates.len(), self.spared, 0);
        for layer in grid.layers.iter().filter(|layer| layer.contents.is_wanted(spared)) {
            if layer.has_cells() {
                let count = self.list(grid, layer, &mut handed_back);
                self.test(grid, count);
            } else {
                self.scan(grid, layer);
            }
        }
        if handed_back != 0 {
            self.hand_back_waiting(first, handed_back);
        }
        if !self.candidates[first..].is_sorted_by_key(|candidate| candidate.probe) {
            self.candidates[first..].sort_unstable();
        }
        self.waiting.clear();
    }

    /// First pass: lists the items in each probe's cells, and returns how many. A probe that has too many gets its
    /// bit set in `handed_back`.
    #[inline(never)]
    fn list(&mut self, grid: &Grid<D>, layer: &Layer<D>, handed_back: &mut u64) -> usize {
        const ROOM: usize = GROUP_SIZE * PATCH_ROWS as usize * MOST_PER_ROW;
        self.listed.resize(ROOM, 0);
        self.owners.resize(ROOM, 0);
        let (listed, owners, order) = (&mut self.listed[..ROOM], &mut self.owners[..ROOM], &grid.order[..]);
        let (layer, starts, mut count) = (layer.clone(), &grid.starts[layer.buckets().start as usize..], 0);
        for (owner, (_, bounds)) in (0..).zip(&self.waiting) {
            let fits = layer.patch(bounds, |buckets| {
                let (start, end) = (starts[buckets.start] as usize, starts[buckets.end] as usize);
                // Always copy a whole stride, since a fixed size needs no branch. The next copy overwrites the
                // excess.
                listed[count..][..MOST_PER_ROW].copy_from_slice(&order[start..start + MOST_PER_ROW]);
                owners[count..][..MOST_PER_ROW].fill(owner);
                let fits = end - start <= MOST_PER_ROW;
                count += if fits { end - start } else { 0 };
                fits
            });
            if !fits {
                *handed_back |= 1 << owner;
            }
        }
        count
    }

    /// Second pass: tests the first `count` listed pairs. Every pair is written, and the cursor advances only past
    /// those that overlap, which needs no branch.
    #[inline(never)]
    fn test(&mut self, grid: &Grid<D>, count: usize) {
        let (first, mut met) = (self.candidates.len(), 0);
        self.candidates.resize(first + count, Candidate::default());
        let (candidates, waiting, items) =
            (&mut self.candidates[first..], &self.waiting[..], &grid.items[..]);
        for (&place, &owner) in self.listed[..count].iter().zip(&self.owners) {
            let ((probe, bounds), item) = (&waiting[usize::from(owner)], &items[place as usize]);
            candidates[met] = Candidate { probe: *probe, item: item.key };
            met += usize::from(item.bounds.overlaps(bounds));
        }
        self.candidates.truncate(first + met);
        self.seen += count as u64;
    }

    /// Tests the queued probes against every item of a layer that is too small to have cells.
    fn scan(&mut self, grid: &Grid<D>, layer: &Layer<D>) {
        let (order, batches) =
            (&grid.order[grid.span(layer.buckets())], &grid.batches[layer.batches.clone()]);
        for (probe, bounds) in &self.waiting {
            let candidate = |at: usize| Candidate { probe: *probe, item: grid.items[order[at] as usize].key };
            each_match(batches, |batch| batch.overlaps(bounds), |at| self.candidates.push(candidate(at)));
        }
        self.seen += (self.waiting.len() * order.len()) as u64;
    }

    /// Replaces the candidates of each probe whose bit is set in `probes` with one unknown candidate. Those before
    /// index `first` are of earlier groups.
    fn hand_back_waiting(&mut self, first: usize, probes: u64) {
        let Self { candidates, waiting, .. } = self;
        let is_handed_back = |candidate: &mut Candidate| {
            probes >> waiting.partition_point(|&(key, _)| key < candidate.probe) & 1 == 1
        };
        candidates.extract_if(first.., is_handed_back).for_each(drop);
        let handed_back = waiting.iter().enumerate().filter(|&(owner, _)| probes >> owner & 1 == 1);
        candidates.extend(handed_back.map(|(_, &(probe, _))| Candidate { probe, item: HANDED_BACK }));
    }
}
