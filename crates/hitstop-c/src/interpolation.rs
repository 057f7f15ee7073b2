//! Poses in world space: as they are, and between two steps for drawing at any frame rate.

use hitstop::WorldPose;

use crate::enumerations::{FACINGS, HsFacing};
use crate::ids::{HsActorId, live_actor, read_actor};
use crate::space::Space;
use crate::status::{HsStatus, given};
use crate::vectors::{HsRotation, HsVec};
use crate::world::HsWorld;

/// Where an actor or a bone is in the world. A point of its space is scaled, mirrored, turned and then moved.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct HsWorldPose {
    pub position: HsVec,
    pub rotation: HsRotation,
    pub scale: f32,
    pub facing: HsFacing,
}

fn describe<D: Space>(pose: WorldPose<D>) -> HsWorldPose {
    HsWorldPose {
        position: HsVec::of(pose.position),
        rotation: D::describe_rotation(pose.rotation),
        scale: pose.scale,
        facing: FACINGS.number(pose.facing),
    }
}

/// Where one of its bones is in the world: a muzzle, or the tip of a blade.
#[unsafe(no_mangle)]
pub extern "C" fn hs_world_bone(
    world: Option<&HsWorld>,
    actor: HsActorId,
    bone: u32,
    pose: Option<&mut HsWorldPose>,
) -> HsStatus {
    call!(world, |it| *given(pose, "pose")? =
        describe(read_actor(actor, |id| it.world.world_bone(id, bone))?))
}

/// Where to draw it, a share `alpha` of the way from the step before the last (0) to the last (1). Spawns, teleports
/// and changes of facing are not blended.
#[unsafe(no_mangle)]
pub extern "C" fn hs_interpolate(
    world: Option<&HsWorld>,
    actor: HsActorId,
    alpha: f32,
    pose: Option<&mut HsWorldPose>,
) -> HsStatus {
    call!(world, |it| *given(pose, "pose")? =
        describe(read_actor(actor, |id| it.world.interpolate(id, alpha))?))
}

/// As `hs_interpolate`, for one of its bones.
#[unsafe(no_mangle)]
pub extern "C" fn hs_interpolate_bone(
    world: Option<&HsWorld>,
    actor: HsActorId,
    bone: u32,
    alpha: f32,
    pose: Option<&mut HsWorldPose>,
) -> HsStatus {
    call!(world, |it| {
        *given(pose, "pose")? = describe(read_actor(actor, |id| it.world.interpolate_bone(id, bone, alpha))?);
    })
}

/// The time in the move that is shown, for an animation to follow: its frame, and the fraction toward the next. With
/// no move it is 0. `alpha` is as for `hs_interpolate`.
#[unsafe(no_mangle)]
pub extern "C" fn hs_move_time(
    world: Option<&HsWorld>,
    actor: HsActorId,
    alpha: f32,
    time: Option<&mut f32>,
) -> HsStatus {
    call!(world, |it| {
        let actor = live_actor(&it.world, actor)?;
        *given(time, "time")? = it.world.move_time(actor, alpha).unwrap_or(0.0);
    })
}
