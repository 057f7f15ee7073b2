//! The barriers around one mover. They are gathered once for a short move, and leg by leg for a long one.
//!
//! Their order is not state, so whatever picks one must pick by value.

use alloc::vec::Vec;
use core::f32::consts::FRAC_1_SQRT_2;
use core::ops::Range;

use super::barrier::{Barrier, SKIN, Side, Source};
use super::solids::Solids;
use crate::broad::Probe;
use crate::define::{Mover, Solid, Tile, YAxis};
use crate::detect::{Figure, Scene};
use crate::events::{Surface, Wall};
use crate::geometry::{Aabb, Dimension, Placed, Transform, Vec2, Vector};
use crate::ids::TileMapId;
use crate::state::Tiles;

/// Where solids are taken to be.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Stage {
    /// Where they end the tick, with the motion that brought them there.
    Moving,
    /// Where they are.
    Moved,
    /// Between steps. Those that the game has sent somewhere travel there in the next, so they are where
    /// the last left them.
    Between,
}

#[derive(Clone, Debug)]
struct Gathered {
    source: Source,
    min: Vec2,
    max: Vec2,
    slants: Range<usize>,
    /// More skin, for the rounding of its own coordinates.
    roughness: f32,
}

/// The buffers of a [`Nearby`].
#[derive(Clone, Debug, Default)]
pub(super) struct Store {
    barriers: Vec<Gathered>,
    slants: Vec<Side>,
}

/// Places here are the mover's, with y up.
pub(super) struct Nearby<'a, D: Dimension> {
    pub(super) scene: &'a Scene<'a, D>,
    /// Without it, every actor is looked at.
    solids: Option<&'a Solids<D>>,
    stage: Stage,
    pub(super) slot: u32,
    /// The mover's rect.
    pub(super) min: Vec2,
    pub(super) max: Vec2,
    /// The farthest that the rect goes along an axis.
    extent: f32,
    /// Where it was when this was made.
    pub(super) first: Vec2,
    /// One-way platforms that it would stand on at this place do not stop it.
    dropped_at: Option<Vec2>,
    /// The places for which `store` holds every barrier.
    covered: Option<(Vec2, Vec2)>,
    /// That of the way last covered.
    pub(super) skin: f32,
    store: &'a mut Store,
}

impl<'a, D: Dimension> Nearby<'a, D> {
    pub(super) fn new(
        scene: &'a Scene<'a, D>,
        (solids, stage): (Option<&'a Solids<D>>, Stage),
        (slot, mover): (u32, &Mover),
        store: &'a mut Store,
    ) -> Self {
        let (y, actors) = (scene.settings.y, &scene.state.actors);
        let scale = actors.attitude[slot as usize].scale;
        let [a, b] = [mover.min, mover.max].map(|at| upright(y, if scale == 1.0 { at } else { at * scale }));
        let first = upright(y, actors.position[slot as usize].resized());
        let (min, max) = (a.min(b), a.max(b));
        Self {
            scene,
            solids,
            stage,
            slot,
            min,
            max,
            extent: max.max(-min).max_element(),
            first,
            dropped_at: None,
            covered: None,
            skin: 0.0,
            store,
        }
    }

    /// Turns a vector of the world's into one of these, or back.
    pub(super) fn upright(&self, vector: Vec2) -> Vec2 {
        upright(self.scene.settings.y, vector)
    }

    pub(super) fn surface(&self, source: &Source, side: &Side) -> Surface {
        let Source { wall, data, one_way, .. } = *source;
        Surface { wall, data, normal: self.upright(side.normal).to_array(), one_way }
    }

    pub(super) fn barriers(&self) -> impl Iterator<Item = Barrier<'_>> {
        self.all().filter(|barrier| {
            !(barrier.source.one_way && self.dropped_at.is_some_and(|at| barrier.touched(at).is_some()))
        })
    }

    pub(super) fn drop_at(&mut self, at: Vec2) {
        self.dropped_at = Some(at);
    }

    /// Whether it is dropping, and has not yet sunk into its platform.
    pub(super) fn is_still_dropping(&self, at: Vec2) -> bool {
        let is_platform = |barrier: Barrier<'_>| barrier.source.one_way && barrier.touched(at).is_some();
        self.dropped_at.is_some()
            && self.all().count() > self.barriers().count()
            && self.all().any(is_platform)
    }

    /// Makes sure that every barrier on the way between two places has been gathered.
    pub(super) fn cover(&mut self, from: Vec2, to: Vec2) {
        let (low, high) = (from.min(to), from.max(to));
        self.skin = (largest([from.x, from.y, to.x, to.y]) + self.extent) * SKIN;
        let holds = |(min, max): (Vec2, Vec2)| Vec2::all(|i| min[i] <= low[i] && high[i] <= max[i]);
        if !self.covered.is_some_and(holds) {
            self.cover_anew(from, to);
        }
    }

    /// Out of line, since most calls of `cover` do without it.
    #[inline(never)]
    fn cover_anew(&mut self, from: Vec2, to: Vec2) {
        let (low, high, extent) = (from.min(to), from.max(to), self.extent);
        let (span, margin) = (high - low, extent * 0.0625 + self.skin * 4.0);
        let probe = if span.x.min(span.y) > 8.0 * extent {
            self.covered = None;
            Probe::along(self.upright(from).resized(), self.upright(to).resized(), extent + margin)
        } else {
            let (half, margin) = (Vec2::splat(extent * 0.03125), Vec2::splat(margin));
            self.covered = Some((low - half, high + half));
            let [a, b] =
                [low + self.min - margin, high + self.max + margin].map(|at| self.upright(at).resized());
            Probe::over(Aabb::between(a, b))
        };
        self.gather(&probe);
    }

    /// Visits each solid box that bore the mover as the tick began and has moved since, with its actor and
    /// its space then and now.
    pub(super) fn each_support(&mut self, mut visit: impl FnMut(u32, Option<u32>, [Transform<D>; 2])) {
        let (scene, first) = (self.scene, self.first);
        let reach = self.extent;
        let probe = Probe::around(self.upright(first).resized(), reach * 1.0625);
        self.skin = (first.size() + reach) * SKIN;
        self.covered = None;
        self.each_solid(&probe, |nearby, figure, _, solid| {
            let bone = solid.mount.bone;
            let spaces = [scene.first_place(figure, bone), figure.place(bone, Vector::ZERO)];
            let bears = |barrier: Barrier, at| barrier.touched(at).is_some_and(|(side, _)| side.is_floor());
            if spaces[0] != spaces[1] && nearby.try_out(solid, spaces[0], bears) {
                visit(figure.slot, bone, spaces);
            }
        });
    }

    /// Puts a question about the mover's first place to a solid in this space.
    fn try_out(
        &mut self,
        solid: &Solid<D>,
        transform: Transform<D>,
        ask: impl Fn(Barrier, Vec2) -> bool,
    ) -> bool {
        let source = Source::still(Wall::Solid(self.scene.state.actors.id(self.slot)), 0, solid.one_way);
        self.add(source, &Placed { shape: &solid.mount.shape, transform });
        let answer = self.all().next_back().is_some_and(|barrier| ask(barrier, self.first));
        let added = self.store.barriers.pop();
        self.store.slants.truncate(added.map_or(0, |added| added.slants.start));
        answer
    }

    fn all(&self) -> impl DoubleEndedIterator<Item = Barrier<'_>> {
        self.store.barriers.iter().map(|Gathered { source, min, max, slants, roughness }| Barrier {
            source,
            min: *min,
            max: *max,
            slants: &self.store.slants[slants.clone()],
            skin: if roughness.to_bits() == 0 { self.skin } else { self.skin + roughness },
        })
    }

    fn gather(&mut self, probe: &Probe<D>) {
        self.store.barriers.clear();
        self.store.slants.clear();
        let level = &self.scene.state.level;
        for (slot, generation, tiles) in level.maps.iter() {
            tiles.each_tile(probe, |tile, [column, row], corner| {
                if !matches!(tile, Tile::Empty | Tile::Hazard(_)) {
                    let wall = Wall::Tile { map: TileMapId { slot, generation }, column, row };
                    let source = Source::still(wall, tiles.map.data, tile == Tile::OneWay);
                    self.add_tile(source, tile, corner.resized(), tiles);
                }
            });
        }
        level.each_terrain(probe, |id, terrain| {
            let placed = Placed { shape: &terrain.shape, transform: Transform::IDENTITY };
            self.add(Source::still(Wall::Terrain(id), terrain.data, terrain.one_way), &placed);
        });
        self.each_solid(probe, Self::add_solid);
    }

    /// Visits the solid boxes near a probe, but for those that the mover itself carries.
    fn each_solid(
        &mut self,
        probe: &Probe<D>,
        mut visit: impl FnMut(&mut Self, &Figure<'a, D>, bool, &Solid<D>),
    ) {
        let scene = self.scene;
        Solids::search(self.solids, scene, probe, |slot, waiting| {
            if scene.state.pins.outermost(slot) != self.slot {
                let figure = scene.figure(slot);
                figure.boxes::<Solid<D>>().for_each(|(_, solid)| visit(self, &figure, waiting, solid));
            }
        });
    }

    fn add_solid(&mut self, figure: &Figure<'a, D>, waiting: bool, solid: &Solid<D>) {
        let (scene, mount) = (self.scene, &solid.mount);
        let wall = Wall::Solid(scene.state.actors.id(figure.slot));
        let mut source = Source { waiting, ..Source::still(wall, mount.data, solid.one_way) };
        let mut transform = figure.place(mount.bone, Vector::ZERO);
        let is_on_mover = || scene.state.bodies.get(scene.state.pins.outermost(figure.slot)).is_some();
        if self.stage == Stage::Between && !is_on_mover() {
            transform = scene.first_place(figure, mount.bone);
        } else if self.stage == Stage::Moving {
            let before = scene.first_place(figure, mount.bone);
            if before != transform {
                if solid.one_way && !self.try_out(solid, before, |barrier, at| barrier.is_under(at)) {
                    return;
                }
                let swept = transform.point(before.local_point(self.upright(self.first).resized()));
                source.sweep = Some(self.upright(swept.resized()));
            }
        }
        self.add(source, &Placed { shape: &mount.shape, transform });
    }

    /// This is all the arithmetic that a tile costs.
    fn add_tile(&mut self, source: Source, tile: Tile, corner: Vec2, tiles: &Tiles<D>) {
        let (low, high) = self.upright_bounds(corner, corner + Vec2::splat(tiles.map.tile));
        let first = self.store.slants.len();
        match tile {
            Tile::SlopeUp => self.add_slant(low, Vec2::new(-FRAC_1_SQRT_2, FRAC_1_SQRT_2)),
            Tile::SlopeDown => self.add_slant(Vec2::new(high.x, low.y), Vec2::splat(FRAC_1_SQRT_2)),
            _ => {}
        }
        self.add_bounds(source, (low, high), first, tiles.roughness);
    }

    fn add(&mut self, source: Source, placed: &Placed<'_, D>) {
        let (bounds, first) = (placed.bounds(), self.store.slants.len());
        placed.each_slant(|point, normal| self.add_slant(self.upright(point), self.upright(normal)));
        let slanted =
            if self.store.slants.len() > first { bounds.max.max(-bounds.min).max_element() } else { 0.0 };
        let roughness = (placed.transform.position.size() + slanted) * (SKIN * 0.5);
        self.add_bounds(
            source,
            self.upright_bounds(bounds.min.resized(), bounds.max.resized()),
            first,
            roughness,
        );
    }

    fn add_slant(&mut self, point: Vec2, normal: Vec2) {
        let leading = Vec2::from_fn(|axis| if normal[axis] > 0.0 { self.min[axis] } else { self.max[axis] });
        self.store.slants.push(Side { point: point - leading, normal });
    }

    fn add_bounds(&mut self, source: Source, (low, high): (Vec2, Vec2), first_slant: usize, roughness: f32) {
        let (min, max, slants) = (low - self.max, high - self.min, first_slant..self.store.slants.len());
        self.store.barriers.push(Gathered { source, min, max, slants, roughness });
    }

    fn upright_bounds(&self, low: Vec2, high: Vec2) -> (Vec2, Vec2) {
        match self.scene.settings.y {
            YAxis::Up => (low, high),
            YAxis::Down => (Vec2::new(low.x, -high.y), Vec2::new(high.x, -low.y)),
        }
    }
}

/// The greatest magnitude. Those are in the order of their bits, which are far cheaper to compare where
/// floats are emulated.
fn largest(numbers: [f32; 4]) -> f32 {
    f32::from_bits(numbers.iter().fold(0, |most, number| number.abs().to_bits().max(most)))
}

pub(super) fn upright(y: YAxis, vector: Vec2) -> Vec2 {
    match y {
        YAxis::Up => vector,
        YAxis::Down => Vec2::new(vector.x, 0.0 - vector.y),
    }
}
