//! The static level: terrain and tile maps.
//!
//! Terrain has a broad-phase grid of its own, which is kept from step to step, and tiles are found by their
//! coordinates. So a step pays only for the parts of the level that actors are near.

mod tiles;

use alloc::vec::Vec;

pub(crate) use tiles::Tiles;

use crate::broad::{Grid, Probe};
use crate::define::Terrain;
use crate::geometry::{Dimension, Placed, Transform};
use crate::ids::TerrainId;
use crate::saved::stored;
use crate::storage::{Rollback, Slab};

/// Up to this many new pieces are searched one by one. With more, the grid is rebuilt.
const MOST_UNINDEXED: usize = 32;

/// A world's terrain and tile maps.
#[derive(Clone, Debug, Default)]
pub(crate) struct Level<D: Dimension> {
    pub(crate) terrain: Slab<Terrain<D>>,
    pub(crate) maps: Slab<Tiles<D>>,
    /// Derived: a grid of the slots of `terrain`. It may still hold slots that have since been emptied or reused.
    grid: Grid<D>,
    /// Derived: the pieces added since `grid` was built.
    unindexed: Vec<TerrainId>,
    /// Derived: a restore has replaced the terrain since `grid` was built.
    replaced: bool,
}

stored!(Level<D> { terrain, maps } derived { grid, unindexed, replaced });

impl<D: Dimension> Level<D> {
    pub(crate) fn is_empty(&self) -> bool {
        self.terrain.is_empty() && self.maps.is_empty()
    }

    pub(crate) fn add_terrain(&mut self, terrain: Terrain<D>) -> TerrainId {
        let (slot, generation) = self.terrain.insert(terrain);
        let id = TerrainId { slot, generation };
        self.unindexed.push(id);
        id
    }

    /// Visits each piece that the probe may touch, once. The order depends on when the grid was last built, which
    /// is not saved, so it must not decide anything.
    pub(crate) fn each_terrain<'a>(
        &'a self,
        probe: &Probe<D>,
        mut visit: impl FnMut(TerrainId, &'a Terrain<D>),
    ) {
        let newest =
            self.unindexed.iter().filter_map(|&id| Some((id, self.terrain.get(id.slot, id.generation)?)));
        for (id, terrain) in newest.filter(|(_, terrain)| probe.meets(&Self::probe(terrain).bounds)) {
            visit(id, terrain);
        }
        self.grid.search(probe, None, |slot| {
            if let Some((generation, terrain)) = self.terrain.at(slot) {
                let id = TerrainId { slot, generation };
                if !self.unindexed.contains(&id) {
                    visit(id, terrain);
                }
            }
        });
    }

    /// Rebuilds the grid, if enough new pieces have been added to be worth it.
    pub(crate) fn update_index(&mut self) {
        if self.unindexed.len() > MOST_UNINDEXED {
            self.build_grid();
        }
    }

    fn probe(terrain: &Terrain<D>) -> Probe<D> {
        Probe::over(Placed { shape: &terrain.shape, transform: Transform::IDENTITY }.bounds())
    }

    fn build_grid(&mut self) {
        self.unindexed.clear();
        self.grid.clear();
        for (slot, _, terrain) in self.terrain.iter() {
            self.grid.insert(slot, Self::probe(terrain).bounds, None);
        }
        self.grid.build(None);
    }
}

impl<D: Dimension> Rollback for Level<D> {
    fn copy_from(&mut self, other: &Self) {
        let Self { terrain, maps, grid: _, unindexed: _, replaced: _ } = other;
        self.replaced |= self.terrain.copy_from(terrain);
        self.maps.copy_from(maps);
    }

    fn reindex(&mut self) {
        if core::mem::take(&mut self.replaced) {
            self.build_grid();
        }
    }
}
