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
        self.search_while(probe, spared, |key| {
            visit(key);
            true
        })
    }

    /// As `search`, until `visit` gives false.
    #[inline]
    pub(crate) fn search_while(
        &self,
        probe: &Probe<D>,
        spared: Option<u64>,
        mut visit: impl FnMut(u32) -> bool,
    ) -> u64 {
        let mut seen = 0;
        if self.layers.is_empty() {
            let runs = self.runs.iter().filter(|run| run.contents.is_wanted(spared));
            let mut items = runs.flat_map(|run| &self.items[run.items.clone()]).inspect(|_| seen += 1);
            items.all(|item| !probe.meets(&item.bounds) || visit(item.key));
        } else {
            self.search_layers(probe, spared, &mut seen, &mut visit);
        }
        seen
    }

    #[inline(never)]
    fn search_layers(
        &self,
        probe: &Probe<D>,
        spared: Option<u64>,
        seen: &mut u64,
        visit: &mut dyn FnMut(u32) -> bool,
    ) {
        self.layers.iter().filter(|layer| layer.contents.may_meet(probe, spared)).all(|layer| {
            let Some(mut rows) = layer.rows(probe) else { return self.scan(layer, probe, seen, visit) };
            rows.all(|row| {
                layer.buckets_in(row, probe).into_iter().all(|buckets| {
                    // Several rows share a bucket, and an item is reported only for its own.
                    let items = self.items_in(buckets).inspect(|_| *seen += 1);
                    let mut own =
                        items.filter(|item| layer.row(item.bounds.min) == row && probe.meets(&item.bounds));
                    own.all(|item| visit(item.key))
                })
            })
        });
    }

    /// Tests every item of a layer, and gives whether the search is to go on.
    #[inline]
    fn scan(
        &self,
        layer: &Layer<D>,
        probe: &Probe<D>,
        seen: &mut u64,
        visit: &mut dyn FnMut(u32) -> bool,
    ) -> bool {
        if !layer.is_batched() {
            let mut items = self.items_in(layer.buckets()).inspect(|_| *seen += 1);
            return items.all(|item| !probe.meets(&item.bounds) || visit(item.key));
        }
        let (order, mut goes_on) = (&self.order[self.span(layer.buckets())], true);
        *seen += order.len() as u64;
        probe.among(&self.batches[layer.batches.clone()], |at| {
            let item = order.get(at).map(|&place| &self.items[place as usize]);
            if let Some(item) = item.filter(|item| goes_on && probe.bounds.overlaps(&item.bounds)) {
                goes_on = visit(item.key);
            }
        });
        goes_on
    }

    #[inline]
    fn items_in(&self, buckets: Range<u32>) -> impl Iterator<Item = &Item<D>> {
        self.order[self.span(buckets)].iter().map(|&place| &self.items[place as usize])
    }
}
