//! Spawning, listing and removing actors.

use hitstop::{ActorDefId, ActorId, Spawn};

use crate::enumerations::{FACINGS, HS_TOGGLE_AUTO, HsFacing, HsToggle, toggle};
use crate::ids::{HsActorDefId, HsActorId, some_actor};
use crate::memory::{self, versioned};
use crate::optional::{HS_NONE, With, unless};
use crate::space::Space;
use crate::status::{Failure, HsStatus, given};
use crate::vectors::{HsRotation, HsVec};
use crate::world::HsWorld;

/// How one actor starts.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct HsSpawn {
    pub struct_size: u32,
    pub at: HsVec,
    pub velocity: HsVec,
    pub rotation: HsRotation,
    pub facing: HsFacing,
    pub scale: f32,
    /// With `HS_NONE`, its definition's, or else its parent's or owner's.
    pub team: u32,
    /// Though pinned to a parent, it is hurt by itself. Unless this is set, it is if it has health.
    pub own_life: HsToggle,
    /// Whose it is, as a shot is its shooter's.
    pub owner: HsActorId,
    /// What it is pinned to. Its pose and velocity are then relative to that.
    pub parent: HsActorId,
    /// The parent's bone that it follows, or `HS_NONE`.
    pub bone: u32,
    /// The game's own number, which events carry.
    pub data: u64,
}

versioned!(HsSpawn);

impl Default for HsSpawn {
    fn default() -> Self {
        Self {
            rotation: HsRotation::default(),
            scale: 1.0,
            team: HS_NONE,
            bone: HS_NONE,
            own_life: HS_TOGGLE_AUTO,
            ..memory::zeroed()
        }
    }
}

unsafe fn start<D: Space>(from: *const HsSpawn) -> Result<Spawn<D>, Failure> {
    let from = unsafe { memory::read(from) }?;
    Ok(Spawn::at(D::point(from.at))
        .velocity(D::point(from.velocity))
        .rotation(D::rotation(from.rotation))
        .facing(FACINGS.value(from.facing)?)
        .scale(from.scale)
        .with(unless(from.team, HS_NONE), Spawn::team)
        .with(toggle("own_life", from.own_life)?, Spawn::own_life)
        .with(some_actor(from.owner), Spawn::owner)
        .with(some_actor(from.parent), Spawn::parent)
        .with(unless(from.bone, HS_NONE), Spawn::bone)
        .data(from.data))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn hs_spawn_init(spawn: *mut HsSpawn, size: usize) -> HsStatus {
    unsafe { memory::init(spawn, size) }
}

/// Adds an actor at a position. Its boxes are live in the next step.
#[unsafe(no_mangle)]
pub extern "C" fn hs_spawn(
    world: Option<&mut HsWorld>,
    definition: HsActorDefId,
    at: HsVec,
    actor: Option<&mut HsActorId>,
) -> HsStatus {
    call!(world, |it| {
        let actor = given(actor, "actor")?;
        *actor = it.world.spawn(ActorDefId::from_bits(definition), D::point(at))?.to_bits();
    })
}

/// Adds an actor, with more said about how it starts.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hs_spawn_with(
    world: Option<&mut HsWorld>,
    definition: HsActorDefId,
    spawn: *const HsSpawn,
    actor: Option<&mut HsActorId>,
) -> HsStatus {
    call!(world, |it| {
        let actor = given(actor, "actor")?;
        *actor = it.world.spawn_with(ActorDefId::from_bits(definition), unsafe { start(spawn) }?)?.to_bits();
    })
}

/// Starts a pooled actor again under the same id.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hs_reset(
    world: Option<&mut HsWorld>,
    actor: HsActorId,
    spawn: *const HsSpawn,
) -> HsStatus {
    call!(world, |it| it.world.reset(ActorId::from_bits(actor), unsafe { start(spawn) }?)?)
}

/// Whether the actor is in the world.
#[unsafe(no_mangle)]
pub extern "C" fn hs_contains(
    world: Option<&HsWorld>,
    actor: HsActorId,
    contains: Option<&mut bool>,
) -> HsStatus {
    call!(world, |it| *given(contains, "contains")? = it.world.contains(ActorId::from_bits(actor)))
}

/// Copies out the id of every actor.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hs_actors(
    world: Option<&HsWorld>,
    actors: *mut HsActorId,
    capacity: usize,
    count: Option<&mut usize>,
) -> HsStatus {
    call!(world, |it| unsafe {
        memory::write_plain(it.world.actors().map(ActorId::to_bits), (actors, capacity), count)
    }?)
}

/// Removes an actor, and all that is pinned to it.
#[unsafe(no_mangle)]
pub extern "C" fn hs_remove(world: Option<&mut HsWorld>, actor: HsActorId) -> HsStatus {
    call!(world, |it| it.world.remove(ActorId::from_bits(actor))?)
}

/// Makes it another kind of actor. It keeps its pose, bones, health, team, move and logs.
#[unsafe(no_mangle)]
pub extern "C" fn hs_set_definition(
    world: Option<&mut HsWorld>,
    actor: HsActorId,
    definition: HsActorDefId,
) -> HsStatus {
    call!(world, |it| it
        .world
        .set_definition(ActorId::from_bits(actor), ActorDefId::from_bits(definition))?)
}

/// Sets the game's own number for it.
#[unsafe(no_mangle)]
pub extern "C" fn hs_set_data(world: Option<&mut HsWorld>, actor: HsActorId, data: u64) -> HsStatus {
    call!(world, |it| it.world.set_data(ActorId::from_bits(actor), data)?)
}
