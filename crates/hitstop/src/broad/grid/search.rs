//! Searches the grid for one probe. In each layer it reads the cells that the probe covers, row by row, or scans
//! the whole layer if that is cheaper.

use core::ops::Range;

use super::{Grid, Item};
use crate::broad::Probe;
use crate::broad::layer::Layer;
use crate::geometry::Dimension;

impl<D: Dimension> Grid<D> {
    /// Visits the key of each item that the probe meets, once. It may skip items of the `spared` faction. Returns
    /// the number of items tested.
    #[inline]
    pub(crate) fn search(&self, probe: &Probe<D>, spared: Option<u64>, mut visit: impl FnMut(u32)) -> u64 {
        self.search_while(probe, spared, |key| {
            visit(key);
            true
        })
    }

    /// As `search`, but it stops when `visit` returns false.
    #[inline]
    pub(crate) fn search_while(
        &self,
        probe: &Probe<D>,
        spared: Option<u64>,
        mut visit: impl FnMut(u32) -> bool,
    ) -> u64 {
        let mut seen = 0;
        if !self.layers.is_empty() {
            self.search_layers(probe, spared, &mut seen, &mut visit);
            return seen;
        }
        for run in self.runs.iter().filter(|run| run.contents.may_meet(probe, spared)) {
            for item in &self.items[run.items.clone()] {
                seen += 1;
                if probe.meets(&item.bounds) && !visit(item.key) {
                    return seen;
                }
            }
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
                    // Cells of different rows can hash to one bucket. Report an item only from its own row, so that
                    // it is not reported twice.
                    let items = self.items_in(buckets).inspect(|_| *seen += 1);
                    let mut own =
                        items.filter(|item| layer.row(item.bounds.min) == row && probe.meets(&item.bounds));
                    own.all(|item| visit(item.key))
                })
            })
        });
    }

    /// Tests every item of a layer. Returns false if `visit` has stopped the search.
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
        probe.each_in_batches(&self.batches[layer.batches.clone()], |at| {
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
