//! Spawning actors, placing them, and reading them.

use hitstop::{ActorDefId, ActorId, AttackId, MoveFrame, Spawn, World};

use crate::constants::*;
use crate::memory::{self, Out, versioned};
use crate::space::{HsPose, HsRotation, HsVec, Space};
use crate::status::{Failure, HsStatus, given};
use crate::world::HsWorld;

/// How one actor starts.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct HsSpawn {
    pub size: u32,
    pub at: HsVec,
    pub velocity: HsVec,
    pub rotation: HsRotation,
    pub facing: HsFacing,
    pub scale: f32,
    /// With `HS_NONE`, its definition's, or else its parent's or owner's.
    pub team: u32,
    /// Though pinned to a parent, it is hurt by itself.
    pub own_life: bool,
    /// Whose it is, as a shot is its shooter's.
    pub owner: HsActorId,
    /// What it is pinned to. Its pose and velocity are then relative to that.
    pub parent: HsActorId,
    /// The game's own number, which events carry.
    pub data: u64,
}

/// An actor as it stands.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct HsActor {
    pub size: u32,
    /// Or `HS_NONE`.
    pub team: u32,
    pub definition: HsActorDefId,
    pub data: u64,
    pub owner: HsActorId,
    pub parent: HsActorId,
    pub root: HsActorId,
    pub life: HsActorId,
    pub own_attack: HsAttackId,
    pub move_attack: HsAttackId,
    /// What the next step will play. It is 0 when the actor is free for another move.
    pub playing: HsMoveId,
    /// What to draw: what the last step played, unless the game has since changed that.
    pub shown: HsMoveId,
    pub playing_frame: u32,
    pub shown_frame: u32,
    pub guards: u64,
    pub ignores: u64,
    /// In the world, as `facing` is.
    pub position: HsVec,
    pub facing: HsFacing,
    /// Relative to any parent, as `rotation` and `scale` are.
    pub velocity: HsVec,
    pub rotation: HsRotation,
    pub scale: f32,
    /// Counts only with `has_health`.
    pub health: f32,
    pub frozen_ticks: u32,
    pub mercy_ticks: u32,
    pub invulnerable_ticks: u32,
    pub has_health: bool,
    pub dead: bool,
    pub grounded: bool,
}

versioned!(HsSpawn, HsActor);

impl Default for HsSpawn {
    fn default() -> Self {
        Self { rotation: HsRotation::default(), scale: 1.0, team: HS_NONE, ..memory::zeroed() }
    }
}

pub(crate) fn some_actor(id: HsActorId) -> Option<ActorId> {
    (id != 0).then_some(ActorId::from_bits(id))
}

/// A move's id and frame, or zeros.
pub(crate) fn id_and_frame(at: Option<MoveFrame>) -> (HsMoveId, u32) {
    at.map_or((0, 0), |at| (at.id.to_bits(), at.frame))
}

unsafe fn start<D: Space>(from: *const HsSpawn) -> Result<Spawn<D>, Failure> {
    let from = unsafe { memory::read(from) }?;
    Ok(Spawn::at(D::point(from.at))
        .velocity(D::point(from.velocity))
        .rotation(D::rotation(from.rotation))
        .facing(FACINGS.value(from.facing)?)
        .scale(from.scale)
        .with(some(from.team), Spawn::team)
        .own_life(from.own_life)
        .with(some_actor(from.owner), Spawn::owner)
        .with(some_actor(from.parent), Spawn::parent)
        .data(from.data))
}

fn describe<D: Space>(world: &World<D>, actor: ActorId) -> Result<HsActor, Failure> {
    let status = world.status(actor)?;
    let ((playing, playing_frame), (shown, shown_frame)) =
        (id_and_frame(status.playing), id_and_frame(status.shown));
    let [owner, parent, root, life] =
        [world.owner(actor), world.parent(actor), world.root(actor), world.life(actor)]
            .map(|id| id.map_or(0, ActorId::to_bits));
    Ok(HsActor {
        size: 0,
        team: world.team(actor).unwrap_or(HS_NONE),
        definition: status.definition.to_bits(),
        data: world.data(actor).unwrap_or_default(),
        owner,
        parent,
        root,
        life,
        own_attack: world.own_attack(actor).map_or(0, AttackId::to_bits),
        move_attack: world.move_attack(actor).map_or(0, AttackId::to_bits),
        playing,
        shown,
        playing_frame,
        shown_frame,
        guards: world.guards(actor).unwrap_or_default(),
        ignores: world.ignores(actor).unwrap_or_default(),
        position: HsVec::of(status.position),
        facing: FACINGS.number(status.facing),
        velocity: HsVec::of(status.velocity),
        rotation: D::describe_rotation(world.rotation(actor).unwrap_or_default()),
        scale: world.scale(actor).unwrap_or_default(),
        health: status.health.unwrap_or_default(),
        frozen_ticks: status.frozen_ticks,
        mercy_ticks: status.mercy_ticks,
        invulnerable_ticks: world.invulnerable_ticks(actor).unwrap_or_default(),
        has_health: status.health.is_some(),
        dead: status.dead,
        grounded: status.grounded,
    })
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

/// Reads an actor.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hs_get_actor(
    world: Option<&HsWorld>,
    actor: HsActorId,
    state: *mut HsActor,
    size: usize,
) -> HsStatus {
    call!(world, |it| unsafe { Out::new(state, size) }?
        .write(describe(&it.world, ActorId::from_bits(actor))?))
}

/// Poses the bones from 0 on, each in the actor's space.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hs_set_bones(
    world: Option<&mut HsWorld>,
    actor: HsActorId,
    poses: *const HsPose,
    count: usize,
) -> HsStatus {
    call!(world, |it| {
        it.poses.clear();
        it.poses.extend(unsafe { memory::slice(poses, count, "poses") }?.iter().map(|pose| pose.pose()));
        it.world.set_bones(ActorId::from_bits(actor), &it.poses)?;
    })
}

/// Poses one bone, in the actor's space.
#[unsafe(no_mangle)]
pub extern "C" fn hs_set_bone(
    world: Option<&mut HsWorld>,
    actor: HsActorId,
    bone: u32,
    pose: HsPose,
) -> HsStatus {
    call!(world, |it| it.world.set_bone(ActorId::from_bits(actor), bone, pose.pose())?)
}

/// Removes an actor, and all that is pinned to it.
#[unsafe(no_mangle)]
pub extern "C" fn hs_remove(world: Option<&mut HsWorld>, actor: HsActorId) -> HsStatus {
    call!(world, |it| it.world.remove(ActorId::from_bits(actor))?)
}

/// Makes it another kind of actor, as after a reload.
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

/// Has it travel to a position during the next step, so that sweeps cover the way.
#[unsafe(no_mangle)]
pub extern "C" fn hs_set_position(
    world: Option<&mut HsWorld>,
    actor: HsActorId,
    position: HsVec,
) -> HsStatus {
    call!(world, |it| it.world.set_position(ActorId::from_bits(actor), D::point(position))?)
}

/// Has it jump to a position. Nothing sweeps across the jump.
#[unsafe(no_mangle)]
pub extern "C" fn hs_teleport(world: Option<&mut HsWorld>, actor: HsActorId, position: HsVec) -> HsStatus {
    call!(world, |it| it.world.teleport(ActorId::from_bits(actor), D::point(position))?)
}

/// Sets what is added to its position on each tick.
#[unsafe(no_mangle)]
pub extern "C" fn hs_set_velocity(
    world: Option<&mut HsWorld>,
    actor: HsActorId,
    velocity: HsVec,
) -> HsStatus {
    call!(world, |it| it.world.set_velocity(ActorId::from_bits(actor), D::point(velocity))?)
}

/// Mirrors its local x, or stops doing so.
#[unsafe(no_mangle)]
pub extern "C" fn hs_set_facing(world: Option<&mut HsWorld>, actor: HsActorId, facing: HsFacing) -> HsStatus {
    call!(world, |it| it.world.set_facing(ActorId::from_bits(actor), FACINGS.value(facing)?)?)
}

/// Has it turn during the next step, the short way.
#[unsafe(no_mangle)]
pub extern "C" fn hs_set_rotation(
    world: Option<&mut HsWorld>,
    actor: HsActorId,
    rotation: HsRotation,
) -> HsStatus {
    call!(world, |it| it.world.set_rotation(ActorId::from_bits(actor), D::rotation(rotation))?)
}

/// Scales its boxes, its bones and all that is pinned to it.
#[unsafe(no_mangle)]
pub extern "C" fn hs_set_scale(world: Option<&mut HsWorld>, actor: HsActorId, scale: f32) -> HsStatus {
    call!(world, |it| it.world.set_scale(ActorId::from_bits(actor), scale)?)
}

/// Gives it to another, as when a shot is reflected, or with 0 to nobody.
#[unsafe(no_mangle)]
pub extern "C" fn hs_set_owner(world: Option<&mut HsWorld>, actor: HsActorId, owner: HsActorId) -> HsStatus {
    call!(world, |it| it.world.set_owner(ActorId::from_bits(actor), some_actor(owner))?)
}

/// Puts it on a team. With `HS_NONE` it follows its parent's or owner's.
#[unsafe(no_mangle)]
pub extern "C" fn hs_set_team(world: Option<&mut HsWorld>, actor: HsActorId, team: u32) -> HsStatus {
    call!(world, |it| it.world.set_team(ActorId::from_bits(actor), some(team))?)
}

/// Pins it to a parent, where it stands.
#[unsafe(no_mangle)]
pub extern "C" fn hs_pin(
    world: Option<&mut HsWorld>,
    actor: HsActorId,
    parent: HsActorId,
    own_life: bool,
) -> HsStatus {
    call!(world, |it| it.world.pin(ActorId::from_bits(actor), ActorId::from_bits(parent), own_life)?)
}

/// Frees it from any parent, where it stands.
#[unsafe(no_mangle)]
pub extern "C" fn hs_unpin(world: Option<&mut HsWorld>, actor: HsActorId) -> HsStatus {
    call!(world, |it| it.world.unpin(ActorId::from_bits(actor))?)
}
