//! Walls: terrain, solid tiles and slopes, and actors' solid boxes.
//!
//! Only going into a wall counts. Shapes are closed, so "into" means deeper than a skin of a few
//! roundings: lying along a surface is outside, and the seam between two walls is inside.

use super::{PosedActor, Scene, TickTime, Track, Work};
use crate::broad::{Grid, Probe};
use crate::define::Solid;
use crate::events::Wall;
use crate::geometry::{Dimension, MAX_SLACK, Placed, Shape, Transform, Vector};
use crate::ids::{ActorId, TileMapId};
use crate::role::{Role, Roles};
use crate::state::{Follow, Record};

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
    Carried(&'a PosedActor<'a, D>, Option<u32>, Follow),
}

impl<'a, D: Dimension> Obstacle<'a, D> {
    pub(crate) fn placed(&self, scene: &Scene<'a, D>, moment: &TickTime<D>) -> Placed<'a, D> {
        let transform = match self.footing {
            Footing::Fixed(at) => Transform::at(at - moment.origin()),
            Footing::Carried(figure, bone, follow) => scene.place(figure, bone, moment, follow),
        };
        Placed { shape: self.shape, transform }
    }

    pub(crate) fn track(&self, scene: &Scene<'a, D>) -> Track<'a, D> {
        match self.footing {
            Footing::Fixed(at) => Track::fixed(Transform::at(at)),
            Footing::Carried(figure, bone, follow) => scene.track(figure, bone, follow),
        }
    }
}

/// The walls of a scene.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Obstacles<'a, D: Dimension> {
    pub(crate) scene: &'a Scene<'a, D>,
    /// The actors with solid boxes. Without it, every actor is looked at.
    pub(crate) solids: Option<&'a Grid<D>>,
    /// The ticks by which recorded actors are rewound.
    pub(crate) rewind: f32,
    /// The places of the records that had solid boxes then. Without it, every record is looked at.
    pub(crate) past_solids: Option<&'a Grid<D>>,
    /// The changes to those actors that are followed in mid-tick.
    pub(crate) follow: Follow,
}

impl<'a, D: Dimension> Obstacles<'a, D> {
    pub(crate) fn new(scene: &'a Scene<'a, D>, solids: Option<&'a Grid<D>>) -> Self {
        Self { scene, solids, rewind: 0.0, past_solids: None, follow: Follow::Steady }
    }

    /// With the solids of recorded actors as they were some ticks ago.
    pub(crate) fn rewound(self, ticks: f32, past_solids: Option<&'a Grid<D>>) -> Self {
        Self { rewind: self.scene.capped_rewind(ticks), past_solids, ..self }
    }

    /// Whether it is known that there are none.
    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        self.scene.state.level.is_empty()
            && self.solids.is_some_and(Grid::is_empty)
            && (self.rewind == 0.0 || self.past_solids.is_some_and(Grid::is_empty))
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
        self.each_in_level(probe, work, visit);
        if self.scene.definitions.roles.has(Role::Solid) {
            self.each_solid(probe, passes, work, visit);
        }
    }

    fn each_in_level(&self, probe: &Probe<D>, work: &mut Work, visit: &mut dyn FnMut(&Obstacle<'_, D>)) {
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
    }

    pub(crate) fn each_solid(
        &self,
        probe: &Probe<D>,
        passes: &dyn Fn(u32) -> bool,
        work: &mut Work,
        visit: &mut dyn FnMut(&Obstacle<'_, D>),
    ) {
        let Self { scene, rewind, follow, .. } = *self;
        let mut solids_of = |actor: ActorId, figure: PosedActor<'_, D>| {
            for (_, Solid { mount, .. }) in figure.boxes::<Solid<D>>().filter(|(_, solid)| !solid.one_way) {
                let footing = Footing::Carried(&figure, mount.bone, follow);
                visit(&Obstacle { wall: Wall::Solid(actor), data: mount.data, shape: &mount.shape, footing });
            }
        };
        let in_present = |slot| {
            if let Some(figure) = (!passes(slot)).then(|| scene.unrewound(slot, rewind)).flatten() {
                solids_of(scene.state.actors.id(slot), figure);
            }
        };
        match self.solids {
            Some(grid) => work.candidates += grid.search(probe, None, in_present),
            None => scene.state.actors.iter().for_each(in_present),
        }
        if rewind == 0.0 {
            return;
        }

        // A door that has been removed since was there all the same.
        let then = scene.rewind(rewind);
        let mut in_past = |record: &Record<D>| {
            if !(scene.is_present(record) && passes(record.actor.slot)) {
                solids_of(record.actor, then.figure(scene, record));
            }
        };
        match self.past_solids {
            Some(grid) => {
                work.candidates += grid.search(probe, None, |at| in_past(&then.older.records[at as usize]))
            }
            None => then.with_roles(scene, Roles::of(Role::Solid)).for_each(|(_, record)| in_past(record)),
        }
    }
}

/// What is left of a shape in world space when its skin is taken off, if anything.
pub(crate) fn inside_of<D: Dimension>(shape: &Shape<D>) -> Option<Shape<D>> {
    shape.shrunk(skin(shape.reach()))
}

/// The depth that counts as inside, among coordinates up to this size. It is more than any gap that
/// counts as touching.
pub(crate) fn skin(size: f32) -> f32 {
    1.5 * MAX_SLACK + size * SKIN
}
