//! Bodies that the level stops.

use hitstop::{ActorId, Error, Mover, Surface, Surfaces};

use crate::ids::HsActorId;
use crate::level::HsWall;
use crate::memory::{self, Out, versioned};
use crate::space::Space;
use crate::status::{Failure, HsStatus, given};
use crate::vectors::HsVec;
use crate::world::HsWorld;

/// A body that floors and walls stop. The fields are the keys of a mover in a file.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct HsMover {
    pub struct_size: u32,
    /// The corners of its rectangle or cuboid.
    pub min: HsVec,
    pub max: HsVec,
    /// 3D: it is an upright capsule, as high as that cuboid and as wide as it is along x.
    pub is_capsule: bool,
    // Generated from the keys of Mover.
    /// Added to its velocity on each tick.
    pub acceleration: HsVec,
    /// Added to its downward speed on each tick, whichever way y points.
    pub gravity: f32,
    /// The fraction of its velocity that it loses on each tick.
    pub friction: HsVec,
    /// The most speed, either way. Counts only with `has_max_speed`.
    pub max_speed: HsVec,
    pub has_max_speed: bool,
    /// The most downward speed. With -1, it is not set.
    pub max_fall: f32,
    /// The fraction of its speed into a surface, relative to that surface, with which it comes off again.
    pub bounce: f32,
    /// It is seen from above, so it walks on nothing: it slides along a slope as along any wall.
    pub top_down: bool,
    /// The rise or drop between two floors that it walks over. Unless set, it is 1/64 of its height. With -1, it is
    /// not set.
    pub step: f32,
    /// How far it slips aside to pass the corner of a ceiling or a wall. Unless set, it is 1/64 of its width. With
    /// -1, it is not set.
    pub nudge: f32,
    /// A jump keeps the ground's speed: it gains the upward speed of a lift or a climb, and drifts at the lift's
    /// sideways speed until it lands or meets a wall.
    pub inherit: bool,
    // End of the generated keys.
}

/// A face that a mover may touch.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct HsSurface {
    pub wall: HsWall,
    pub normal: HsVec,
    /// If this is false, the rest is 0.
    pub touching: bool,
    pub one_way: bool,
}

/// The surface on each side of a mover.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct HsSurfaces {
    pub struct_size: u32,
    /// From `hs_move_by`, how far it went.
    pub travel: HsVec,
    pub ground: HsSurface,
    pub ceiling: HsSurface,
    pub left: HsSurface,
    pub right: HsSurface,
    /// 3D: the walls toward -z and +z.
    pub back: HsSurface,
    pub front: HsSurface,
}

versioned!(HsMover, HsSurfaces);

impl Default for HsMover {
    fn default() -> Self {
        Self::default_keys()
    }
}

pub(crate) fn body<D: Space>(from: HsMover) -> Result<Mover<D>, Failure> {
    from.set_mover_keys(Mover::new(D::mover_shape(from.min, from.max, from.is_capsule)?))
}

fn describe<D: Space>(surfaces: Surfaces<D>, travel: D::Point) -> HsSurfaces {
    let face = |surface: Surface<D>| HsSurface {
        wall: HsWall::of(surface.wall, surface.data),
        normal: HsVec::of(surface.normal),
        touching: true,
        one_way: surface.one_way,
    };
    let Surfaces { ground, ceiling, left, right, back, front, .. } = surfaces;
    let [ground, ceiling, left, right, back, front] =
        [ground, ceiling, left, right, back, front].map(|side| side.map(face).unwrap_or_default());
    HsSurfaces { struct_size: 0, travel: HsVec::of(travel), ground, ceiling, left, right, back, front }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn hs_mover_init(mover: *mut HsMover, size: usize) -> HsStatus {
    unsafe { memory::init(mover, size) }
}

/// Gives one actor its own values as a mover. With null, it is no longer one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hs_set_mover(
    world: Option<&mut HsWorld>,
    actor: HsActorId,
    mover: *const HsMover,
) -> HsStatus {
    call!(world, |it| {
        let mover = unsafe { memory::read_optional(mover) }?;
        it.world.set_mover(ActorId::from_bits(actor), mover.map(body).transpose()?)?;
    })
}

/// Reads what a mover touched when it last moved.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hs_surfaces(
    world: Option<&HsWorld>,
    actor: HsActorId,
    surfaces: *mut HsSurfaces,
    size: usize,
) -> HsStatus {
    call!(world, |it| {
        let (world, actor) = (&it.world, ActorId::from_bits(actor));
        world.status(actor)?;
        unsafe { Out::new(surfaces, size) }?
            .write(describe(world.surfaces(actor).ok_or(Error::NotMover(actor))?, Default::default()));
    })
}

/// Moves a mover now, sliding along what it meets, and says what that was.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hs_move_by(
    world: Option<&mut HsWorld>,
    actor: HsActorId,
    travel: HsVec,
    met: *mut HsSurfaces,
    size: usize,
) -> HsStatus {
    call!(world, |it| {
        let met = unsafe { Out::new(met, size) }?;
        let moved = it.world.move_by(ActorId::from_bits(actor), D::point(travel))?;
        met.write(describe(moved.met, moved.travel));
    })
}

/// Has a mover fall through any one-way platform that it stands on.
#[unsafe(no_mangle)]
pub extern "C" fn hs_drop_through(world: Option<&mut HsWorld>, actor: HsActorId) -> HsStatus {
    call!(world, |it| it.world.drop_through(ActorId::from_bits(actor))?)
}

/// Whether a mover would be clear of every wall if it had these values.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hs_has_room(
    world: Option<&mut HsWorld>,
    actor: HsActorId,
    mover: *const HsMover,
    room: Option<&mut bool>,
) -> HsStatus {
    call!(world, |it| {
        *given(room, "room")? =
            it.world.has_room(ActorId::from_bits(actor), body(unsafe { memory::read(mover) }?)?)?;
    })
}
