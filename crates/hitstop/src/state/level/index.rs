//! The broad phase for the pieces or the maps of a level, which follows the slab that holds them.

use crate::broad::{KeptGrid, Probe};
use crate::geometry::{Aabb, Dimension};
use crate::storage::{Slab, Summary, SummaryTree};

/// A grid of the slots of a slab.
#[derive(Clone, Debug, Default)]
pub(super) struct SlabIndex<D: Dimension> {
    grid: KeptGrid<D>,
    /// The hashes of the slots as they were indexed.
    hashes: SummaryTree<u64>,
}

impl<D: Dimension> SlabIndex<D> {
    /// Indexes again the slots that have changed, whether by an edit or by a restore. `bounds` is given each, with
    /// what it now holds.
    #[inline]
    pub(super) fn follow<T>(
        &mut self,
        slab: &Slab<T>,
        mut bounds: impl FnMut(u32, Option<&T>) -> Option<Aabb<D>>,
    ) {
        self.hashes.catch_up(slab.hashes(), |slot| {
            let slot = slot as u32;
            self.grid.set(slot, bounds(slot, slab.at(slot).map(|(_, value)| value)));
        });
        self.grid.tidy();
    }

    #[inline]
    pub(super) fn compact(&mut self) {
        self.grid.compact();
    }

    #[inline]
    pub(super) fn search(&self, probe: &Probe<D>, visit: impl FnMut(u32)) {
        self.grid.search(probe, visit);
    }
}

impl<D: Dimension> Summary for Aabb<D> {
    fn nothing() -> Self {
        Self::empty()
    }

    fn combined(self, other: Self) -> Self {
        self.union(&other)
    }
}
