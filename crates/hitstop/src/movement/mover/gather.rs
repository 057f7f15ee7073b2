//! Builds a mover's barriers from the tiles, terrain, triangles and solids near it.

use core::f32::consts::FRAC_1_SQRT_2;

use super::barrier::{Barrier, SKIN, Side, Source};
use super::buffers::Gathered;
use super::nearby::Nearby;
use super::solids::Solids;
use crate::broad::Probe;
use crate::define::{Solid, Tile, YAxis};
use crate::events::Wall;
use crate::geometry::{Aabb, Dimension, Placed, Shape, Transform, Vector};
use crate::state::{Piece, Tiles};

impl<D: Dimension> Nearby<'_, D> {
    /// Builds a temporary barrier from a shape, and passes it to `ask`.
    pub(super) fn try_out<T>(
        &mut self,
        placed: &Placed<'_, D>,
        ask: impl FnOnce(Barrier<'_, D::Vec>) -> T,
    ) -> T {
        let slants = self.buffers.slants.len();
        self.add(Source::still(Wall::Solid(self.scene.state.actors.id(self.slot)), 0, false), placed, 0.0);
        let answer = ask(self.barrier(self.count() - 1));
        self.buffers.barriers.pop();
        self.buffers.slants.truncate(slants);
        answer
    }

    pub(super) fn gather(&mut self, probe: &Probe<D>) {
        self.buffers.barriers.clear();
        self.buffers.slants.clear();
        let scene = self.scene;
        let level = &scene.state.level;
        level.each_map(probe, |map, tiles| {
            tiles.each_tile(probe, |tile, [column, row], corner| {
                if !matches!(tile, Tile::Empty | Tile::Hazard(_)) {
                    let wall = Wall::Tile { map, column, row };
                    let source = Source::still(wall, tiles.map.data, tile == Tile::OneWay);
                    self.add_tile(source, tile, corner, tiles);
                }
            });
        });
        level.each_terrain(probe, |id, Piece { terrain, triangles, .. }| {
            let source = Source::still(Wall::Terrain(id), terrain.data, terrain.one_way);
            match triangles {
                Some(triangles) if D::Vec::AXES == 3 => triangles.each(probe, |part, corners| {
                    self.add_terrain(Source { part, ..source }, &Shape::triangle(corners), &probe.bounds);
                }),
                _ => self.add_terrain(source, &terrain.shape, &probe.bounds),
            }
        });
        Solids::search(self.solids, scene, probe, |slot, route| {
            if scene.state.pins.outermost(slot) != self.slot {
                let posed = scene.posed_actor(slot);
                posed.boxes::<Solid<D>>().for_each(|solid| self.add_solid(&posed, solid, route));
            }
        });
    }

    /// Adds a tile's barrier. This is a fast path that needs no shape.
    fn add_tile(&mut self, source: Source, tile: Tile, corner: D::Vec, tiles: &Tiles<D>) {
        let (low, high) = self.upright_bounds(corner, corner + D::Vec::splat(tiles.map.tile));
        let first = self.buffers.slants.len();
        match tile {
            Tile::SlopeUp => self.add_slant(low, D::Vec::splat(FRAC_1_SQRT_2).mirrored_if(true)),
            Tile::SlopeDown => self.add_slant(low.with(0, high.x()), D::Vec::splat(FRAC_1_SQRT_2)),
            _ => {}
        }
        self.add_bounds(source, (low, high), first, tiles.roughness);
    }

    /// Adds the barrier of a shape in world space. In 3D it is left out if all of a region is in front of one of its
    /// faces, as it often is of a large triangle.
    fn add_terrain(&mut self, source: Source, shape: &Shape<D>, region: &Aabb<D>) {
        let reaches = |point: D::Vec, normal: D::Vec| {
            (region.center() - point).dot(normal)
                <= (region.max - region.min).dot(normal.abs()) * 0.5 + shape.reach() * SKIN
        };
        self.add_if(source, &Placed { shape, transform: Transform::IDENTITY }, 0.0, reaches);
    }

    /// Adds a shape's barrier. `travel` is how far it moves in the tick, which adds to its rounding error.
    pub(super) fn add(&mut self, source: Source, placed: &Placed<'_, D>, travel: f32) {
        self.add_if(source, placed, travel, |_, _| true);
    }

    fn add_if(
        &mut self,
        source: Source,
        placed: &Placed<'_, D>,
        travel: f32,
        keeps: impl Fn(D::Vec, D::Vec) -> bool,
    ) {
        let (bounds, first, mut is_kept) = (placed.bounds(), self.buffers.slants.len(), true);
        placed.each_slanted_side(self.radius > 0.0, |point, normal| {
            self.add_slant(self.upright(point), self.upright(normal));
            is_kept &= D::Vec::AXES == 2 || keeps(point, normal);
            is_kept
        });
        if !is_kept {
            return self.buffers.slants.truncate(first);
        }
        let slanted = if self.buffers.slants.len() > first { bounds.size() } else { 0.0 };
        let roughness = (placed.transform.position.size() + slanted + travel) * (SKIN * 0.5);
        self.add_bounds(source, self.upright_bounds(bounds.min, bounds.max), first, roughness);
    }

    /// Adds a wall's plane, moved out until the mover's body just touches it.
    fn add_slant(&mut self, point: D::Vec, normal: D::Vec) {
        let mut leading =
            D::Vec::from_fn(|axis| if normal[axis] > 0.0 { self.min[axis] } else { self.max[axis] });
        if D::Vec::AXES == 3 && self.radius > 0.0 {
            let inward = D::Vec::from_fn(|axis| if normal[axis] > 0.0 { 1.0 } else { -1.0 });
            leading += (inward - normal) * self.radius;
        }
        self.buffers.slants.push(Side { point: point - leading, normal });
    }

    fn add_bounds(
        &mut self,
        source: Source,
        (low, high): (D::Vec, D::Vec),
        first_slant: usize,
        roughness: f32,
    ) {
        let (min, max, slants) = (low - self.max, high - self.min, first_slant..self.buffers.slants.len());
        self.buffers.barriers.push(Gathered { source, min, max, slants, roughness });
    }

    fn upright_bounds(&self, low: D::Vec, high: D::Vec) -> (D::Vec, D::Vec) {
        match self.scene.settings.y {
            YAxis::Up => (low, high),
            YAxis::Down => (low.with(1, -high.y()), high.with(1, -low.y())),
        }
    }
}
