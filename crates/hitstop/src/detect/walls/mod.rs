//! Walls: terrain, solid tiles and slopes, and actors' solid boxes.
//!
//! Only going into a wall counts. Shapes are closed, so "into" means deeper than a skin of a few
//! roundings: lying along a surface is outside, and the seam between two walls is inside.

mod entry;
mod line;

use super::encounter::Approach;
use super::figure::Figure;
use super::scene::{Moment, Path, Scene};
use super::work::Work;
use crate::broad::{Grid, Probe};
use crate::define::{Role, Solid};
use crate::events::Wall;
use crate::geometry::{Dimension, Link, MAX_SLACK, Placed, Shape, Transform, Vector};
use crate::ids::TileMapId;

pub(crate) use line::Line;

/// What the skin gains for each unit of coordinate: 2 to 4 times the spacing of `f32`.
const SKIN: f32 = 1.0 / (1 << 22) as f32;

/// Where a blow or a line went into a wall, in the world.
#[derive(Clone, Copy, Debug)]
pub(crate) struct WallFace<D: Dimension> {
    pub(crate) wall: Wall,
    pub(crate) data: u64,
    pub(crate) point: D::Vec,
    pub(crate) normal: D::Vec,
}

/// One wall.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Obstacle<'a, D: Dimension> {
    pub(crate) wall: Wall,
    pub(crate) data: u64,
    pub(crate) shape: &'a Shape<D>,
    footing: Footing<'a, D>,
}

#[derive(Clone, Copy, Debug)]
enum Footing<'a, D: Dimension> {
    /// Its shape is moved this far, and stands still.
    Fixed(D::Vec),
    /// On this actor and bone.
    Carried(&'a Figure<'a, D>, Option<u32>),
}

impl<'a, D: Dimension> Obstacle<'a, D> {
    pub(crate) fn placed(&self, scene: &Scene<'a, D>, moment: &Moment<D>) -> Placed<'a, D> {
        let transform = match self.footing {
            Footing::Fixed(at) => Transform::at(at - moment.origin()),
            Footing::Carried(figure, bone) => scene.place(figure, bone, moment),
        };
        Placed { shape: self.shape, transform }
    }

    /// Adds its way through the tick to an empty path.
    pub(crate) fn trace(&self, scene: &Scene<'a, D>, moment: &Moment<D>, path: &mut Path<D>) {
        match self.footing {
            Footing::Fixed(at) => path.push(moment.view(Link::still(Transform::at(at)))),
            Footing::Carried(figure, bone) => scene.trace(figure, bone, moment, path),
        }
    }

    fn can_sweep(&self, scene: &Scene<'a, D>) -> bool {
        match self.footing {
            Footing::Fixed(_) => true,
            Footing::Carried(figure, _) => scene.can_sweep(figure),
        }
    }
}

/// The walls of a scene.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Obstacles<'a, D: Dimension> {
    scene: &'a Scene<'a, D>,
    /// The actors with solid boxes. Without it, every actor is looked at.
    solids: Option<&'a Grid<D>>,
}

impl<'a, D: Dimension> Obstacles<'a, D> {
    pub(crate) fn new(scene: &'a Scene<'a, D>, solids: Option<&'a Grid<D>>) -> Self {
        Self { scene, solids }
    }

    /// Whether it is known that there are none.
    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        self.scene.state.level.is_empty() && self.solids.is_some_and(Grid::is_empty)
    }

    /// Visits each wall that the probe may touch, but for the solids of the slots that it `passes`. The
    /// order must decide nothing.
    pub(crate) fn each(
        &self,
        probe: &Probe<D>,
        passes: &dyn Fn(u32) -> bool,
        work: &mut Work,
        visit: &mut dyn FnMut(&Obstacle<'_, D>),
    ) {
        let level = &self.scene.state.level;
        level.each_terrain(probe, |id, terrain| {
            work.terrain += 1;
            if !terrain.one_way {
                let footing = Footing::Fixed(Vector::ZERO);
                visit(&Obstacle {
                    wall: Wall::Terrain(id),
                    data: terrain.data,
                    shape: &terrain.shape,
                    footing,
                });
            }
        });
        for (slot, generation, tiles) in level.maps.iter() {
            tiles.each_tile(probe, |tile, [column, row], corner| {
                work.tiles += 1;
                if let Some(shape) = tiles.wall_shape(tile) {
                    let wall = Wall::Tile { map: TileMapId { slot, generation }, column, row };
                    visit(&Obstacle { wall, data: tiles.map.data, shape, footing: Footing::Fixed(corner) });
                }
            });
        }

        let actors = &self.scene.state.actors;
        let solids_of = |slot| {
            if passes(slot) {
                return;
            }
            let figure = self.scene.figure(slot);
            for (_, Solid { mount, .. }) in figure.boxes::<Solid<D>>().filter(|(_, solid)| !solid.one_way) {
                let footing = Footing::Carried(&figure, mount.bone);
                visit(&Obstacle {
                    wall: Wall::Solid(actors.id(slot)),
                    data: mount.data,
                    shape: &mount.shape,
                    footing,
                });
            }
        };
        match self.solids {
            Some(grid) => work.candidates += grid.search(probe, None, solids_of),
            None if self.scene.definitions.roles.has(Role::Solid) => actors.iter().for_each(solids_of),
            None => {}
        }
    }

    /// Whether a wall stands between an attacker's blow and a victim's box. The line passes through the
    /// solids of the attacker's kin and the victim's life, and any wall that contains its start.
    pub(super) fn shelter(
        &self,
        [attacker, victim]: [u32; 2],
        moment: &Moment<D>,
        approach: &Approach<D>,
        work: &mut Work,
    ) -> bool {
        let (actors, pins) = (&self.scene.state.actors, &self.scene.state.pins);
        let passes =
            |slot| actors.root(slot) == actors.root(attacker) || pins.life(slot) == pins.life(victim);
        let line = Line::new(self, *moment, approach.source, approach.target, &passes).leaving_its_wall();
        line.has_length() && line.entry(work).is_some()
    }
}

/// What is left of a shape in world space when its skin is taken off, if anything.
pub(crate) fn inside_of<D: Dimension>(shape: &Shape<D>) -> Option<Shape<D>> {
    shape.shrunk(skin(shape.reach()))
}

/// The depth that counts as inside, among coordinates up to this size. It is more than any gap that
/// counts as touching.
fn skin(size: f32) -> f32 {
    1.5 * MAX_SLACK + size * SKIN
}
