//! Walls: one interface over terrain, the triangles of meshes, solid tiles, slopes and actors' solid boxes.
//!
//! Touching a wall does not count, only going into it. That means going deeper than the *skin*, a margin of a few
//! rounding errors. So lying along a surface is outside, and the seam between two walls is inside.

use super::{PosedActor, Scene, TickTime, Track, Work};
use crate::broad::{Grid, Probe};
use crate::define::{Solid, Triangles};
use crate::events::Wall;
use crate::geometry::{Aabb, Dimension, MAX_SLACK, Placed, Shape, Transform, Vector};
use crate::ids::ActorId;
use crate::role::{Role, Roles};
use crate::state::{Follow, Piece, Record};

/// The growth of the skin per unit of coordinate: 2 to 4 times the spacing of `f32`.
const SKIN: f32 = 1.0 / (1 << 22) as f32;

/// The point and normal at which a hitbox or a line went into a wall, in world space.
#[derive(Clone, Copy, Debug)]
pub(crate) struct WallFace<D: Dimension> {
    pub(crate) wall: Wall,
    pub(crate) data: u64,
    pub(crate) point: D::Vec,
    pub(crate) normal: D::Vec,
}

/// One convex wall: a piece of terrain, a triangle, a tile or a solid box.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Obstacle<'a, D: Dimension> {
    pub(crate) wall: Wall,
    pub(crate) data: u64,
    pub(crate) shape: &'a Shape<D>,
    footing: Footing<'a, D>,
}

/// A mesh that is a wall.
#[derive(Clone, Copy, Debug)]
pub(super) struct MeshWall<'a, D: Dimension> {
    pub(super) wall: Wall,
    pub(super) data: u64,
    pub(super) triangles: &'a Triangles<D>,
}

type Visitor<'a, D> = dyn FnMut(&Obstacle<'_, D>) + 'a;
type MeshVisitor<'a, D> = dyn FnMut(MeshWall<'_, D>, &mut Work, &mut Visitor<'_, D>) + 'a;

/// What places a wall's shape.
#[derive(Clone, Copy, Debug)]
enum Footing<'a, D: Dimension> {
    /// It is static, at this offset.
    Fixed(D::Vec),
    /// It moves with this actor and bone.
    Carried(&'a PosedActor<'a, D>, Option<u32>, Follow),
}

impl<'a, D: Dimension> Obstacle<'a, D> {
    pub(crate) fn placed(&self, scene: &Scene<'a, D>, tick_time: &TickTime<D>) -> Placed<'a, D> {
        let transform = match self.footing {
            Footing::Fixed(at) => Transform::at(at - tick_time.origin()),
            Footing::Carried(posed, bone, follow) => scene.place(posed, bone, tick_time, follow),
        };
        Placed { shape: self.shape, transform }
    }

    pub(crate) fn track(&self, scene: &Scene<'a, D>) -> Track<'a, D> {
        match self.footing {
            Footing::Fixed(at) => Track::fixed(Transform::at(at)),
            Footing::Carried(posed, bone, follow) => scene.track(posed, bone, follow),
        }
    }
}

/// The walls of a scene.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Obstacles<'a, D: Dimension> {
    pub(crate) scene: &'a Scene<'a, D>,
    /// The broad-phase grid of the actors with solid boxes. Without it, every actor is tested.
    pub(crate) solids: Option<&'a Grid<D>>,
    /// The ticks by which recorded actors are rewound.
    pub(crate) rewind: f32,
    /// The grid of the records that had solid boxes at that time, by index. Without it, every record is tested.
    pub(crate) past_solids: Option<&'a Grid<D>>,
    /// Which of the game's placings and turns of solids are followed within the tick.
    pub(crate) follow: Follow,
}

impl<'a, D: Dimension> Obstacles<'a, D> {
    pub(crate) fn new(scene: &'a Scene<'a, D>, solids: Option<&'a Grid<D>>) -> Self {
        Self { scene, solids, rewind: 0.0, past_solids: None, follow: Follow::Steady }
    }

    /// The same walls, with the solids of recorded actors as they were `ticks` ago.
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

    /// Visits each wall that the probe may touch, except the solids of the slots for which `passes` is true. The
    /// order must decide nothing.
    pub(crate) fn each(
        &self,
        probe: &Probe<D>,
        passes: &dyn Fn(u32) -> bool,
        work: &mut Work,
        visit: &mut Visitor<'_, D>,
    ) {
        self.each_with(probe, passes, work, visit, &mut |mesh, work, visit| {
            let footing = Footing::Fixed(Vector::ZERO);
            mesh.triangles.each(probe, |_, corners| {
                work.terrain += 1;
                visit(&Obstacle {
                    wall: mesh.wall,
                    data: mesh.data,
                    shape: &Shape::triangle(corners),
                    footing,
                });
            });
        });
    }

    /// As [`each`](Self::each), but meshes go whole to `visit_mesh`, which is lent `work` and `visit`.
    pub(super) fn each_with(
        &self,
        probe: &Probe<D>,
        passes: &dyn Fn(u32) -> bool,
        work: &mut Work,
        visit: &mut Visitor<'_, D>,
        visit_mesh: &mut MeshVisitor<'_, D>,
    ) {
        let level = &self.scene.state.level;
        level.each_terrain(probe, |id, Piece { terrain, triangles, .. }| {
            work.terrain += 1;
            let (wall, data) = (Wall::Terrain(id), terrain.data);
            match triangles {
                _ if terrain.one_way => {}
                Some(triangles) if D::Vec::AXES == 3 => {
                    visit_mesh(MeshWall { wall, data, triangles }, work, visit)
                }
                _ => visit(&Obstacle {
                    wall,
                    data,
                    shape: &terrain.shape,
                    footing: Footing::Fixed(Vector::ZERO),
                }),
            }
        });
        level.each_map(probe, |map, tiles| {
            tiles.each_tile(probe, |tile, [column, row], corner| {
                work.tiles += 1;
                if let Some(shape) = tiles.wall_shape(tile) {
                    let wall = Wall::Tile { map, column, row };
                    visit(&Obstacle { wall, data: tiles.map.data, shape, footing: Footing::Fixed(corner) });
                }
            });
        });
        if self.scene.definitions.roles.has(Role::Solid) {
            self.each_solid(probe, passes, work, visit);
        }
    }

    pub(crate) fn each_solid(
        &self,
        probe: &Probe<D>,
        passes: &dyn Fn(u32) -> bool,
        work: &mut Work,
        visit: &mut Visitor<'_, D>,
    ) {
        let Self { scene, rewind, follow, .. } = *self;
        let mut solids_of = |actor: ActorId, posed: PosedActor<'_, D>| {
            for (_, Solid { mount, .. }) in posed.boxes::<Solid<D>>().filter(|(_, solid)| !solid.one_way) {
                let footing = Footing::Carried(&posed, mount.bone, follow);
                visit(&Obstacle { wall: Wall::Solid(actor), data: mount.data, shape: &mount.shape, footing });
            }
        };
        let in_present = |slot| {
            if let Some(posed) = (!passes(slot)).then(|| scene.unrewound(slot, rewind)).flatten() {
                solids_of(scene.state.actors.id(slot), posed);
            }
        };
        match self.solids {
            Some(grid) => work.candidates += grid.search(probe, None, in_present),
            None => scene.state.actors.iter().for_each(in_present),
        }
        if rewind == 0.0 {
            return;
        }

        // A solid that has since been removed still blocks a rewound shot.
        let then = scene.rewind(rewind);
        let mut in_past = |record: &Record<D>| {
            if !(scene.is_present(record) && passes(record.actor.slot)) {
                solids_of(record.actor, then.posed_actor(scene, record));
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

impl<D: Dimension> Scene<'_, D> {
    /// The bounds of an actor's solid boxes, all through the tick.
    pub(crate) fn solid_bounds(&self, slot: u32) -> Aabb<D> {
        let posed = self.posed_actor(slot);
        let reach = posed.reach(Roles::of(Role::Solid), &self.last_bone_source(&posed));
        self.swept_probe(slot, reach).bounds
    }
}

/// A shape in world space, inset by its skin. It is `None` if the shape is too thin.
pub(crate) fn inside_of<D: Dimension>(shape: &Shape<D>) -> Option<Shape<D>> {
    shape.shrunk(skin(shape.reach()))
}

/// The penetration that counts as inside a wall, for coordinates up to `size`. It is more than any gap that counts
/// as touching.
pub(crate) fn skin(size: f32) -> f32 {
    1.5 * MAX_SLACK + size * SKIN
}
