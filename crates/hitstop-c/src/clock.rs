//! Attack speed and slow motion.

use hitstop::ActorId;

use crate::ids::HsActorId;
use crate::status::{HsStatus, given};
use crate::world::HsWorld;

/// Sets its attack speed, from 0 to 64: the frames of its moves that pass in one tick. A fast move skips no hitbox,
/// cue or root motion.
#[unsafe(no_mangle)]
pub extern "C" fn hs_set_speed(world: Option<&mut HsWorld>, actor: HsActorId, speed: f32) -> HsStatus {
    call!(world, |it| it.world.set_speed(ActorId::from_bits(actor), speed)?)
}

/// Slows or hastens its life, from 0 to 64: its moves, travel, gravity, friction and timers, but not its hitstop.
#[unsafe(no_mangle)]
pub extern "C" fn hs_set_time_scale(
    world: Option<&mut HsWorld>,
    actor: HsActorId,
    time_scale: f32,
) -> HsStatus {
    call!(world, |it| it.world.set_time_scale(ActorId::from_bits(actor), time_scale)?)
}

/// Slows or hastens every life, and hitstop too, from 0 to 64. At 0.5, data made for 60 Hz plays at 120 Hz.
#[unsafe(no_mangle)]
pub extern "C" fn hs_set_world_time_scale(world: Option<&mut HsWorld>, time_scale: f32) -> HsStatus {
    call!(world, |it| it.world.set_world_time_scale(time_scale)?)
}

/// The ticks that pass in one step.
#[unsafe(no_mangle)]
pub extern "C" fn hs_world_time_scale(world: Option<&HsWorld>, time_scale: Option<&mut f32>) -> HsStatus {
    call!(world, |it| *given(time_scale, "time_scale")? = it.world.world_time_scale())
}
