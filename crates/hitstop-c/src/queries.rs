//! Queries, which change nothing.

use hitstop::{ActorId, AttackId, Dimension, Filter, QueryHit, Thing, Why};

use crate::enumerations::*;
use crate::generated::enumerations::*;
use crate::ids::{HsActorId, HsAttackId, some_actor};
use crate::level::HsWall;
use crate::memory::{self, Out, versioned};
use crate::optional::{HS_ANY_LAYER, With, unless};
use crate::shapes::HsShape;
use crate::space::Space;
use crate::status::{Failure, HsStatus, given};
use crate::vectors::HsVec;
use crate::world::HsWorld;

/// What a query looks for: by default, all the hurtboxes and shields of the living.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct HsFilter {
    pub struct_size: u32,
    pub targets: HsTargets,
    /// The ticks before the latest step at which boxes are found.
    pub rewind: f32,
    pub hurtboxes: bool,
    pub shields: bool,
    /// A cast then stops at the first wall.
    pub walls: bool,
    pub dead: bool,
    /// It looks as this actor's hitbox would, at its `targets`. With none, at everyone.
    pub asker: HsActorId,
    /// Only boxes that have one of these layers. With `HS_ANY_LAYER`, it is not set.
    pub mask: u64,
}

/// A box or a wall that a query met, in world space.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct HsQueryHit {
    pub struct_size: u32,
    /// Hurt, shield, or solid for any wall.
    pub role: HsRole,
    /// The actor that carries the box, if any.
    pub actor: HsActorId,
    pub actor_data: u64,
    /// The game's own number for the box or the wall.
    pub data: u64,
    pub wall: HsWall,
    /// How much of its way a cast had gone.
    pub fraction: f32,
    pub distance: f32,
    pub point: HsVec,
    pub normal: HsVec,
}

versioned!(HsFilter, HsQueryHit);

impl Default for HsFilter {
    fn default() -> Self {
        Self { hurtboxes: true, shields: true, mask: HS_ANY_LAYER, ..memory::zeroed() }
    }
}

unsafe fn read_filter(from: *const HsFilter) -> Result<Filter, Failure> {
    let from = unsafe { memory::read_optional(from) }?.unwrap_or_default();
    Ok(Filter::new()
        .targets(TARGETS.value(from.targets)?)
        .with(some_actor(from.asker), Filter::asker)
        .with(unless(from.mask, HS_ANY_LAYER), Filter::mask)
        .rewind(from.rewind)
        .hurtboxes(from.hurtboxes)
        .shields(from.shields)
        .walls(from.walls)
        .dead(from.dead))
}

fn describe<D: Dimension>(hit: &QueryHit<D>) -> HsQueryHit {
    let (role, wall) = match hit.thing {
        Thing::Shield(_) => (HS_ROLE_SHIELD, HsWall::default()),
        Thing::Wall(wall) => (HS_ROLE_SOLID, HsWall::of(wall, hit.data)),
        _ => (HS_ROLE_HURT, HsWall::default()),
    };
    HsQueryHit {
        struct_size: 0,
        role,
        actor: hit.actor().map_or(0, ActorId::to_bits),
        actor_data: hit.actor_data,
        data: hit.data,
        wall,
        fraction: hit.fraction,
        distance: hit.distance,
        point: HsVec::of(hit.point),
        normal: HsVec::of(hit.normal),
    }
}

/// Writes the answer of a query that has at most one. With none, the struct is all zeros.
unsafe fn write_one<D: Dimension>(
    answer: Option<QueryHit<D>>,
    (hit, size): (*mut HsQueryHit, usize),
    found: Option<&mut bool>,
) -> Result<(), Failure> {
    let hit = unsafe { Out::new(hit, size) }?;
    *given(found, "found")? = answer.is_some();
    hit.write(answer.as_ref().map(describe).unwrap_or_default());
    Ok(())
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn hs_filter_init(filter: *mut HsFilter, size: usize) -> HsStatus {
    unsafe { memory::init(filter, size) }
}

/// Finds the first thing on the way from one point to another. In each query, `filter` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hs_cast_ray(
    world: Option<&HsWorld>,
    from: HsVec,
    to: HsVec,
    filter: *const HsFilter,
    hit: *mut HsQueryHit,
    size: usize,
    found: Option<&mut bool>,
) -> HsStatus {
    call!(world, |it| {
        let filter = unsafe { read_filter(filter) }?;
        let answer = it.world.cast_ray(D::point(from), D::point(to), filter)?;
        unsafe { write_one(answer, (hit, size), found) }?;
    })
}

/// Copies out every box on the way from one point to another, nearest first, up to any wall.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hs_cast_ray_all(
    world: Option<&mut HsWorld>,
    from: HsVec,
    to: HsVec,
    filter: *const HsFilter,
    hits: *mut HsQueryHit,
    size: usize,
    capacity: usize,
    count: Option<&mut usize>,
) -> HsStatus {
    call!(world, |it| {
        let filter = unsafe { read_filter(filter) }?;
        it.world.cast_ray_all(D::point(from), D::point(to), filter, &mut it.hits)?;
        unsafe { memory::write_array(it.hits.iter().map(describe), (hits, size, capacity), count) }?;
    })
}

/// Finds the first thing that a shape in world space meets as it travels.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hs_cast_shape(
    world: Option<&HsWorld>,
    shape: Option<&HsShape>,
    travel: HsVec,
    filter: *const HsFilter,
    hit: *mut HsQueryHit,
    size: usize,
    found: Option<&mut bool>,
) -> HsStatus {
    call!(world, |it| {
        let filter = unsafe { read_filter(filter) }?;
        let answer = it.world.cast_shape(D::shape(given(shape, "shape")?)?, D::point(travel), filter)?;
        unsafe { write_one(answer, (hit, size), found) }?;
    })
}

/// Copies out every box that a shape in world space meets as it travels, nearest first, up to any wall.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hs_cast_shape_all(
    world: Option<&mut HsWorld>,
    shape: Option<&HsShape>,
    travel: HsVec,
    filter: *const HsFilter,
    hits: *mut HsQueryHit,
    size: usize,
    capacity: usize,
    count: Option<&mut usize>,
) -> HsStatus {
    call!(world, |it| {
        let filter = unsafe { read_filter(filter) }?;
        it.world.cast_shape_all(D::shape(given(shape, "shape")?)?, D::point(travel), filter, &mut it.hits)?;
        unsafe { memory::write_array(it.hits.iter().map(describe), (hits, size, capacity), count) }?;
    })
}

/// Copies out what a shape in world space touches, nearest to its centre first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hs_overlap(
    world: Option<&mut HsWorld>,
    shape: Option<&HsShape>,
    filter: *const HsFilter,
    hits: *mut HsQueryHit,
    size: usize,
    capacity: usize,
    count: Option<&mut usize>,
) -> HsStatus {
    call!(world, |it| {
        let filter = unsafe { read_filter(filter) }?;
        it.world.overlap(D::shape(given(shape, "shape")?)?, filter, &mut it.hits)?;
        unsafe { memory::write_array(it.hits.iter().map(describe), (hits, size, capacity), count) }?;
    })
}

/// Finds the thing that is nearest to a point, if any is within a distance.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hs_nearest(
    world: Option<&HsWorld>,
    point: HsVec,
    within: f32,
    filter: *const HsFilter,
    hit: *mut HsQueryHit,
    size: usize,
    found: Option<&mut bool>,
) -> HsStatus {
    call!(world, |it| {
        let filter = unsafe { read_filter(filter) }?;
        let answer = it.world.nearest(D::point(point), within, filter)?;
        unsafe { write_one(answer, (hit, size), found) }?;
    })
}

/// Indexes the actors, so that many queries in a crowd are quick until the next step.
#[unsafe(no_mangle)]
pub extern "C" fn hs_prepare_queries(world: Option<&mut HsWorld>) -> HsStatus {
    call!(world, |it| it.world.prepare_queries())
}

/// Why an attack does not hit an actor: `HS_REASON_NONE` if it does, and with `HS_REASON_SHORT` the `gap`.
#[unsafe(no_mangle)]
pub extern "C" fn hs_why_missed(
    world: Option<&HsWorld>,
    attack: HsAttackId,
    victim: HsActorId,
    reason: Option<&mut HsReason>,
    gap: Option<&mut f32>,
) -> HsStatus {
    call!(world, |it| {
        let (reason, gap) = (given(reason, "reason")?, given(gap, "gap")?);
        (*reason, *gap) =
            match it.world.why_missed(AttackId::from_bits(attack), ActorId::from_bits(victim))? {
                Why::NoHitbox => (HS_REASON_NO_HITBOX, 0.0),
                Why::NoTarget => (HS_REASON_NO_TARGET, 0.0),
                Why::Short { gap, .. } => (HS_REASON_SHORT, gap),
                Why::Passes { reason, .. } => (MISSES.number(reason), 0.0),
                _ => (HS_REASON_NONE, 0.0),
            };
    })
}
