//! Bodies that the level stops. They are 2D.

use hitstop::{ActorId, Error, Mover, Surface, Surfaces, rect};

use crate::ids::HsActorId;
use crate::level::HsWall;
use crate::memory::{self, Out, versioned};
use crate::optional::{With, unless};
use crate::space::HsVec;
use crate::status::{Failure, HsStatus, given, guard};
use crate::world::{Either, HsWorld, call_2d};

/// A body that floors and walls stop. The fields are the keys of a mover in a file.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct HsMover {
    pub struct_size: u32,
    /// The corners of its rectangle.
    pub min: HsVec,
    pub max: HsVec,
    pub acceleration: HsVec,
    pub friction: HsVec,
    /// Along each axis. Counts only with `has_max_speed`.
    pub max_speed: HsVec,
    pub has_max_speed: bool,
    pub top_down: bool,
    pub gravity: f32,
    /// With -1, there is no limit.
    pub max_fall: f32,
    pub bounce: f32,
    pub inherit: bool,
    /// With -1, it is 1/64 of its height.
    pub step: f32,
    /// With -1, it is 1/64 of its width.
    pub nudge: f32,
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
}

versioned!(HsMover ends with nudge, HsSurfaces ends with right);

impl Default for HsMover {
    fn default() -> Self {
        Self { max_fall: -1.0, inherit: true, step: -1.0, nudge: -1.0, ..memory::zeroed() }
    }
}

pub(crate) fn body(from: HsMover) -> Mover {
    let flat = |vector: HsVec| [vector.x, vector.y];
    Mover::new(rect(from.min.x, from.min.y, from.max.x, from.max.y))
        .acceleration(flat(from.acceleration))
        .friction(flat(from.friction))
        .with(from.has_max_speed.then(|| flat(from.max_speed)), Mover::max_speed)
        .gravity(from.gravity)
        .with(unless(from.max_fall, -1.0), Mover::max_fall)
        .bounce(from.bounce)
        .top_down(from.top_down)
        .inherit(from.inherit)
        .with(unless(from.step, -1.0), Mover::step)
        .with(unless(from.nudge, -1.0), Mover::nudge)
}

fn describe(surfaces: Surfaces, travel: [f32; 2]) -> HsSurfaces {
    let face = |surface: Surface| HsSurface {
        wall: HsWall::of(surface.wall, surface.data),
        normal: HsVec::of(surface.normal),
        touching: true,
        one_way: surface.one_way,
    };
    let [ground, ceiling, left, right] = [surfaces.ground, surfaces.ceiling, surfaces.left, surfaces.right]
        .map(|side| side.map(face).unwrap_or_default());
    HsSurfaces { struct_size: 0, travel: HsVec::of(travel), ground, ceiling, left, right }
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
    call_2d(world, "movers", |world| {
        let mover = unsafe { memory::read_optional(mover) }?;
        Ok(world.set_mover(ActorId::from_bits(actor), mover.map(body))?)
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
    guard(|| {
        let Either::Two(session) = &given(world, "world")?.0 else { return Err(Failure::only_2d("movers")) };
        let (world, actor) = (&session.world, ActorId::from_bits(actor));
        world.status(actor)?;
        unsafe { Out::new(surfaces, size) }?
            .write(describe(world.surfaces(actor).ok_or(Error::NotMover(actor))?, [0.0; 2]));
        Ok(())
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
    call_2d(world, "movers", |world| {
        let met = unsafe { Out::new(met, size) }?;
        let moved = world.move_by(ActorId::from_bits(actor), [travel.x, travel.y])?;
        met.write(describe(moved.met, moved.travel));
        Ok(())
    })
}

/// Has a mover fall through any one-way platform that it stands on.
#[unsafe(no_mangle)]
pub extern "C" fn hs_drop_through(world: Option<&mut HsWorld>, actor: HsActorId) -> HsStatus {
    call_2d(world, "movers", |world| Ok(world.drop_through(ActorId::from_bits(actor))?))
}

/// Whether a mover would be clear of every wall if it had these values.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hs_has_room(
    world: Option<&mut HsWorld>,
    actor: HsActorId,
    mover: *const HsMover,
    room: Option<&mut bool>,
) -> HsStatus {
    call_2d(world, "movers", |world| {
        *given(room, "room")? =
            world.has_room(ActorId::from_bits(actor), body(unsafe { memory::read(mover) }?))?;
        Ok(())
    })
}
