//! Queries, which change nothing.

use hitstop::{ActorId, AttackId, Dimension, Filter, QueryHit, Thing, Why};

use crate::actors::some_actor;
use crate::constants::*;
use crate::level::HsWall;
use crate::memory::{self, versioned};
use crate::shapes::HsShape;
use crate::space::{HsVec, Space};
use crate::status::{Failure, HsStatus, given};
use crate::world::HsWorld;

/// What a query looks for: by default, all the hurtboxes and shields of the living.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct HsFilter {
    pub size: u32,
    pub targets: HsTargets,
    /// It looks as this actor's hitbox would, at its `targets`. With 0, at everyone.
    pub asker: HsActorId,
    /// With 0, every layer.
    pub mask: u64,
    /// The ticks before the latest step at which boxes are found.
    pub rewind: f32,
    pub hurtboxes: bool,
    pub shields: bool,
    /// A cast then stops at the first wall.
    pub walls: bool,
    pub dead: bool,
    /// Only the nearest thing is given.
    pub first_only: bool,
}

/// A box or a wall that a query met, in world space.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct HsQueryHit {
    pub size: u32,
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
        Self { hurtboxes: true, shields: true, ..memory::zeroed() }
    }
}

/// The filter, and the most hits that are wanted.
unsafe fn read_filter(from: *const HsFilter) -> Result<(Filter, usize), Failure> {
    let from = if from.is_null() { HsFilter::default() } else { unsafe { memory::read(from) }? };
    let filter = Filter::new()
        .targets(TARGETS.value(from.targets)?)
        .with(some_actor(from.asker), Filter::asker)
        .with((from.mask != 0).then_some(from.mask), Filter::mask)
        .rewind(from.rewind)
        .hurtboxes(from.hurtboxes)
        .shields(from.shields)
        .walls(from.walls)
        .dead(from.dead);
    Ok((filter, if from.first_only { 1 } else { usize::MAX }))
}

fn describe<D: Dimension>(hit: &QueryHit<D>) -> HsQueryHit {
    let (role, wall) = match hit.thing {
        Thing::Shield(_) => (HS_ROLE_SHIELD, HsWall::default()),
        Thing::Wall(wall) => (HS_ROLE_SOLID, HsWall::of(wall, hit.data)),
        _ => (HS_ROLE_HURT, HsWall::default()),
    };
    HsQueryHit {
        size: 0,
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

#[unsafe(no_mangle)]
pub unsafe extern "C" fn hs_filter_init(filter: *mut HsFilter, size: usize) -> HsStatus {
    unsafe { memory::init(filter, size) }
}

/// Finds what is on the way from one point to another. In each query, a null `filter` has the defaults.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hs_cast_ray(
    world: Option<&mut HsWorld>,
    from: HsVec,
    to: HsVec,
    filter: *const HsFilter,
) -> HsStatus {
    call!(world, |it| {
        let (filter, most) = unsafe { read_filter(filter) }?;
        it.world.cast_ray_all(D::point(from), D::point(to), filter, &mut it.hits)?;
        it.hits.truncate(most);
    })
}

/// Finds what a shape in world space meets as it travels.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hs_cast_shape(
    world: Option<&mut HsWorld>,
    shape: Option<&HsShape>,
    travel: HsVec,
    filter: *const HsFilter,
) -> HsStatus {
    call!(world, |it| {
        let (filter, most) = unsafe { read_filter(filter) }?;
        it.world.cast_shape_all(D::shape(given(shape, "shape")?)?, D::point(travel), filter, &mut it.hits)?;
        it.hits.truncate(most);
    })
}

/// Finds what a shape in world space touches.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hs_overlap(
    world: Option<&mut HsWorld>,
    shape: Option<&HsShape>,
    filter: *const HsFilter,
) -> HsStatus {
    call!(world, |it| {
        let (filter, most) = unsafe { read_filter(filter) }?;
        it.world.overlap(D::shape(given(shape, "shape")?)?, filter, &mut it.hits)?;
        it.hits.truncate(most);
    })
}

/// Finds the thing that is nearest to a point, if any is within a distance.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hs_nearest(
    world: Option<&mut HsWorld>,
    point: HsVec,
    within: f32,
    filter: *const HsFilter,
) -> HsStatus {
    call!(world, |it| {
        let nearest = it.world.nearest(D::point(point), within, unsafe { read_filter(filter) }?.0)?;
        it.hits.clear();
        it.hits.extend(nearest);
    })
}

/// Copies out what the last query found, nearest first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hs_query_hits(
    world: Option<&HsWorld>,
    hits: *mut HsQueryHit,
    size: usize,
    capacity: usize,
    count: Option<&mut usize>,
) -> HsStatus {
    call!(world, |it| unsafe {
        memory::write_array(it.hits.iter().map(describe), (hits, size, capacity), count)
    }?)
}

/// Indexes the actors, so that many queries in a crowd are quick until the world next changes.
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
                Why::Short(gap) => (HS_REASON_SHORT, gap),
                Why::Passes(reason) => (MISSES.number(reason), 0.0),
                _ => (HS_REASON_NONE, 0.0),
            };
    })
}
