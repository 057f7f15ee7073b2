//! Searches the tree depth first, nearest child first, and skips the subtrees that cannot matter.

use wide::f32x4;

use super::{GONE, Traits, Tree};
use crate::broad::{Batch, LANES, Probe, TURN_PAD};
use crate::geometry::{Aabb, Dimension, MAX_SLACK};
use crate::sort::CompactSort;

/// The items that a search must not miss.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Wanted {
    /// Those of this team are not.
    pub(crate) spared: Option<u32>,
    /// Only those with one of these layers are.
    pub(crate) mask: Option<u64>,
}

impl Wanted {
    #[inline]
    fn may_be_among(self, traits: &Traits) -> bool {
        self.spared.is_none_or(|team| traits.team != Some(team))
            && self.mask.is_none_or(|mask| mask & traits.layers != 0)
    }
}

/// What the limit of a search measures. An item's measure is never more than that of anything in its bounds.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Order {
    /// The fraction of its travel at which the probe gets there.
    Along,
    /// The distance from the middle of the probe.
    Outward,
}

/// One search under way.
struct Descent<'a, D: Dimension> {
    tree: &'a Tree<D>,
    probe: &'a Probe<D>,
    /// The probe and its middle, grown by the gap that exact tests count as touching.
    loose: Probe<D>,
    middle: Aabb<D>,
    order: Order,
    wanted: Wanted,
    limit: f32,
    seen: u64,
}

impl<D: Dimension> Tree<D> {
    /// Visits the key of each wanted item that the probe meets, once, and roughly in `order`. `visit` returns a limit,
    /// past which items may be skipped: `f32::MAX` to go on, and a negative number to stop. Returns the number of
    /// bounds tested.
    pub(crate) fn search(
        &self,
        probe: &Probe<D>,
        (order, wanted): (Order, Wanted),
        visit: &mut dyn FnMut(u32, &Traits) -> f32,
    ) -> u64 {
        let middle = Probe::around(probe.bounds.center(), 2.0 * MAX_SLACK + probe.width() * TURN_PAD).bounds;
        let loose = probe.grown(2.0 * MAX_SLACK);
        let mut descent =
            Descent { tree: self, probe, loose, middle, order, wanted, limit: f32::MAX, seen: 0 };
        if !self.keys.is_empty() {
            descent.visit_batch(self.top, 0, visit);
        }
        descent.seen
    }
}

impl<D: Dimension> Descent<'_, D> {
    /// The recursion is no deeper than the tree, which is at most 16 levels.
    fn visit_batch(&mut self, height: usize, batch: usize, visit: &mut dyn FnMut(u32, &Traits) -> f32) {
        let level = &self.tree.levels[height];
        let (met, measures) = self.measure(&level.batches[batch]);
        let mut lanes = [0, 1, 2, 3];
        if !met.is_power_of_two() {
            lanes.compact_sort_by_key(|&lane| (measures[lane].to_bits(), lane));
        }
        self.seen += LANES as u64;
        for lane in lanes.into_iter().filter(|lane| met >> lane & 1 == 1) {
            let at = batch * LANES + lane;
            let Some(entry) = level.entries.get(at).filter(|it| self.wanted.may_be_among(&it.traits)) else {
                continue;
            };
            if self.limit < 0.0 || measures[lane] > self.limit && !entry.traits.is_never_cut_off {
                continue;
            }
            if height > 0 {
                self.visit_batch(height - 1, at, visit);
            } else if self.tree.keys[at] != GONE && self.probe.meets(&entry.bounds) {
                self.limit = visit(self.tree.keys[at], &entry.traits);
            }
        }
    }

    /// The mask of the boxes that the probe meets, and the measure of each.
    #[inline]
    fn measure(&self, batch: &Batch<D>) -> (u32, [f32; LANES]) {
        let (met, fractions) = self.loose.entries(batch);
        let measures = match self.order {
            Order::Along => fractions,
            Order::Outward => batch.gaps(&self.middle) * f32x4::splat(1.0 - TURN_PAD),
        };
        // Without its sign, a zero sorts the same on every platform.
        (met, measures.abs().to_array())
    }
}
