//! The static level: terrain and tile maps.
//!
//! Terrain and maps each have a broad-phase grid, which is kept from step to step, and tiles are found by their
//! coordinates. So a step pays only for the parts of the level that actors are near, and an edit, a save or a
//! restore only for the parts that have changed.

mod index;
mod piece;
mod tiles;

use alloc::vec::Vec;

use arrayvec::ArrayVec;

pub(crate) use piece::{KnownMeshes, Piece};
pub(crate) use tiles::Tiles;

use self::index::SlabIndex;
use crate::broad::Probe;
use crate::define::{Shared, Triangles};
use crate::error::Error;
use crate::geometry::{Aabb, Dimension, Placed, Transform};
use crate::ids::{TerrainId, TileMapId};
use crate::saved::stored;
use crate::storage::{Rollback, Slab, SummaryTree};

/// With no more slots for maps than this, asking each is quicker than a search.
const FEW_MAPS: u32 = 2;
/// A probe that meets more maps than this tests them all.
const MOST_MAPS_MET: usize = 256;

type Links<D> = Vec<(TerrainId, Shared<Triangles<D>>)>;

/// A world's terrain and tile maps.
#[derive(Clone, Debug, Default)]
pub(crate) struct Level<D: Dimension> {
    terrain: Slab<Piece<D>>,
    maps: Slab<Tiles<D>>,
    /// Derived, and always current except in a snapshot, where they are empty.
    terrain_index: SlabIndex<D>,
    map_index: SlabIndex<D>,
    /// Derived: the bounds of each map, by slot.
    map_bounds: SummaryTree<Aabb<D>>,
}

stored!(Level<D> { terrain, maps } derived { terrain_index, map_index, map_bounds });

impl<D: Dimension> Level<D> {
    pub(crate) fn is_empty(&self) -> bool {
        self.terrain.is_empty() && self.maps.is_empty()
    }

    pub(crate) fn terrain(&self) -> &Slab<Piece<D>> {
        &self.terrain
    }

    pub(crate) fn maps(&self) -> &Slab<Tiles<D>> {
        &self.maps
    }

    pub(crate) fn edit_terrain<R>(&mut self, edit: impl FnOnce(&mut Slab<Piece<D>>) -> R) -> R {
        let result = edit(&mut self.terrain);
        self.reindex();
        result
    }

    pub(crate) fn edit_maps<R>(&mut self, edit: impl FnOnce(&mut Slab<Tiles<D>>) -> R) -> R {
        let result = edit(&mut self.maps);
        self.reindex();
        result
    }

    /// The triangles for each of its meshes that was read from bytes, to [`link`](Self::link) once it is restored over
    /// the `present` level.
    pub(crate) fn find_meshes(&self, present: &Self, known: &mut KnownMeshes<D>) -> Result<Links<D>, Error> {
        present
            .terrain
            .iter()
            .filter_map(|(.., piece)| piece.triangles.as_ref())
            .for_each(|it| known.note(it));
        let wanted = self.terrain.iter().filter_map(|(slot, generation, piece)| {
            Some(known.find(piece.digest?).map(|triangles| (TerrainId { slot, generation }, triangles)))
        });
        wanted.collect::<Option<_>>().ok_or(Error::UnknownMesh)
    }

    pub(crate) fn link(&mut self, links: Links<D>) {
        for (id, triangles) in links {
            self.terrain.edit(id.slot, id.generation, |piece| piece.triangles = Some(triangles));
        }
    }

    /// Visits each piece that the probe may touch, once. The order depends on past edits, which are not saved, so it
    /// must not decide anything.
    #[inline]
    pub(crate) fn each_terrain<'a>(
        &'a self,
        probe: &Probe<D>,
        mut visit: impl FnMut(TerrainId, &'a Piece<D>),
    ) {
        self.terrain_index.search(probe, |slot| {
            if let Some((generation, terrain)) = self.terrain.at(slot) {
                visit(TerrainId { slot, generation }, terrain);
            }
        });
    }

    /// Visits each map that the probe may touch, in order of slot.
    #[inline]
    pub(crate) fn each_map<'a>(&'a self, probe: &Probe<D>, mut visit: impl FnMut(TileMapId, &'a Tiles<D>)) {
        let mut near = ArrayVec::new();
        let is_listed = self.maps.slots() > FEW_MAPS && self.list_maps(probe, &mut near);
        for at in 0..if is_listed { near.len() as u32 } else { self.maps.slots() } {
            let slot = if is_listed { near[at as usize] } else { at };
            if let Some((generation, tiles)) = self.maps.at(slot) {
                visit(TileMapId { slot, generation }, tiles);
            }
        }
    }

    /// Lists the slots of the maps near a probe, in order. Returns false if there are too many.
    fn list_maps(&self, probe: &Probe<D>, near: &mut ArrayVec<u32, MOST_MAPS_MET>) -> bool {
        let mut fits = true;
        self.map_index.search(probe, |slot| fits &= near.try_push(slot).is_ok());
        near.sort_unstable();
        fits
    }

    /// The bounds of all the maps together, if there are any.
    pub(crate) fn bounds_of_maps(&self) -> Option<Aabb<D>> {
        (!self.maps.is_empty()).then(|| self.map_bounds.total())
    }

    /// Makes the searches to come quicker, if there have been many edits.
    #[inline]
    pub(crate) fn update_index(&mut self) {
        self.terrain_index.compact();
        self.map_index.compact();
    }
}

impl<D: Dimension> Rollback for Level<D> {
    fn copy_from(&mut self, other: &Self) {
        let Self { terrain, maps, terrain_index: _, map_index: _, map_bounds: _ } = other;
        self.terrain.copy_from(terrain);
        self.maps.copy_from(maps);
    }

    fn reindex(&mut self) {
        self.terrain_index.follow(&self.terrain, |_, piece| {
            Some(
                Probe::over(Placed { shape: &piece?.terrain.shape, transform: Transform::IDENTITY }.bounds())
                    .bounds,
            )
        });
        self.map_index.follow(&self.maps, |slot, tiles| {
            self.map_bounds.set(slot as usize, tiles.map_or_else(Aabb::empty, Tiles::bounds));
            tiles.map(Tiles::padded_bounds)
        });
    }
}
