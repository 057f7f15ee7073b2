//! Placing actors and their bones.

use hitstop::ActorId;

use crate::enumerations::{FACINGS, HsFacing};
use crate::ids::HsActorId;
use crate::memory;
use crate::space::Space;
use crate::status::HsStatus;
use crate::vectors::{HsPose, HsRotation, HsVec};
use crate::world::HsWorld;

/// Has it travel to a position during the next step, so that sweeps cover the way. Unless `sweep` is set, a
/// change of more than twice the last tick's is a jump.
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

/// Poses the bones from 0 on, each in the actor's space. While a move plays, its keys overrule these poses.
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

/// Poses one bone, in the actor's space. While a move that has keys for the bone plays, those overrule this pose.
#[unsafe(no_mangle)]
pub extern "C" fn hs_set_bone(
    world: Option<&mut HsWorld>,
    actor: HsActorId,
    bone: u32,
    pose: HsPose,
) -> HsStatus {
    call!(world, |it| it.world.set_bone(ActorId::from_bits(actor), bone, pose.pose())?)
}
