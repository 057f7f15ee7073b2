//! The items that one probe meets.

use core::ops::Range;

use super::{Grid, Item};
use crate::broad::Probe;
use crate::broad::layer::Layer;
use crate::geometry::Dimension;

impl<D: Dimension> Grid<D> {
    /// Visits, once each, the keys of the items that the probe meets. It may leave out any of the faction
    /// that is `spared`. Gives the number of items that it looked at.
    #[inline]
    pub(crate) fn search(&self, probe: &Probe<D>, spared: Option<u64>, mut visit: impl FnMut(u32)) -> u64 {
        if !self.layers.is_empty() {
            return self.search_layers(probe, spared, &mut visit) as u64;
        }
        let mut seen = 0;
        for run in self.runs.iter().filter(|run| run.contents.is_wanted(spared)) {
            seen += run.items.len() as u64;
            for item in self.items[run.items.clone()].iter().filter(|item| probe.meets(&item.bounds)) {
                visit(item.key);
            }
        }
        seen
    }

    #[inline(never)]
    fn search_layers(&self, probe: &Probe<D>, spared: Option<u64>, visit: &mut dyn FnMut(u32)) -> usize {
        let mut seen = 0;
        for layer in self.layers.iter().filter(|layer| layer.contents.may_meet(probe, spared)) {
            let Some(rows) = layer.rows(probe) else {
                seen += self.scan(layer, probe, visit);
                continue;
            };
            for row in rows {
                for buckets in layer.buckets_in(row, probe) {
                    // Several rows share a bucket, and an item is reported only for its own.
                    let items = self.items_in(buckets).inspect(|_| seen += 1);
                    let own =
                        items.filter(|item| layer.row(item.bounds.min) == row && probe.meets(&item.bounds));
                    own.for_each(|item| visit(item.key));
                }
            }
        }
        seen
    }

    /// Tests every item of a layer, and gives their number.
    #[inline]
    fn scan(&self, layer: &Layer<D>, probe: &Probe<D>, visit: &mut dyn FnMut(u32)) -> usize {
        let order = &self.order[self.span(layer.buckets())];
        if layer.is_batched() {
            probe.among(&self.batches[layer.batches.clone()], |at| {
                let item = order.get(at).map(|&place| &self.items[place as usize]);
                item.filter(|item| probe.bounds.overlaps(&item.bounds)).inspect(|item| visit(item.key));
            });
        } else {
            let met = self.items_in(layer.buckets()).filter(|item| probe.meets(&item.bounds));
            met.for_each(|item| visit(item.key));
        }
        order.len()
    }

    #[inline]
    fn items_in(&self, buckets: Range<u32>) -> impl Iterator<Item = &Item<D>> {
        self.order[self.span(buckets)].iter().map(|&place| &self.items[place as usize])
    }
}
