//! Health, protection, freezes, tags, switches and sensors.

use hitstop::ActorId;

use crate::ids::HsActorId;
use crate::status::{HsStatus, given};
use crate::world::HsWorld;

/// Sets the health of its life. At 0 or below it is dead, and above 0 alive.
#[unsafe(no_mangle)]
pub extern "C" fn hs_set_health(world: Option<&mut HsWorld>, actor: HsActorId, health: f32) -> HsStatus {
    call!(world, |it| it.world.set_health(ActorId::from_bits(actor), health)?)
}

/// Gives its life the health that its definition has.
#[unsafe(no_mangle)]
pub extern "C" fn hs_revive(world: Option<&mut HsWorld>, actor: HsActorId) -> HsStatus {
    call!(world, |it| it.world.revive(ActorId::from_bits(actor))?)
}

/// Freezes its life for the next `ticks` steps.
#[unsafe(no_mangle)]
pub extern "C" fn hs_set_frozen(world: Option<&mut HsWorld>, actor: HsActorId, ticks: u32) -> HsStatus {
    call!(world, |it| it.world.set_frozen(ActorId::from_bits(actor), ticks)?)
}

/// Makes its life invulnerable for the next `ticks` steps.
#[unsafe(no_mangle)]
pub extern "C" fn hs_set_invulnerable(world: Option<&mut HsWorld>, actor: HsActorId, ticks: u32) -> HsStatus {
    call!(world, |it| it.world.set_invulnerable(ActorId::from_bits(actor), ticks)?)
}

/// Sets the ticks of mercy that its life has left.
#[unsafe(no_mangle)]
pub extern "C" fn hs_set_mercy(world: Option<&mut HsWorld>, actor: HsActorId, ticks: u32) -> HsStatus {
    call!(world, |it| it.world.set_mercy(ActorId::from_bits(actor), ticks)?)
}

/// Sets the tags that it blocks.
#[unsafe(no_mangle)]
pub extern "C" fn hs_set_guards(world: Option<&mut HsWorld>, actor: HsActorId, tags: u64) -> HsStatus {
    call!(world, |it| it.world.set_guards(ActorId::from_bits(actor), tags)?)
}

/// Sets the tags that pass through it.
#[unsafe(no_mangle)]
pub extern "C" fn hs_set_ignores(world: Option<&mut HsWorld>, actor: HsActorId, tags: u64) -> HsStatus {
    call!(world, |it| it.world.set_ignores(ActorId::from_bits(actor), tags)?)
}

/// Turns on or off all its boxes that have this switch.
#[unsafe(no_mangle)]
pub extern "C" fn hs_set_switch(
    world: Option<&mut HsWorld>,
    actor: HsActorId,
    switch_number: u32,
    on: bool,
) -> HsStatus {
    call!(world, |it| it.world.set_switch(ActorId::from_bits(actor), switch_number, on)?)
}

/// For how many steps a sensor of `actor` has been touching the life of `other`.
#[unsafe(no_mangle)]
pub extern "C" fn hs_touching_ticks(
    world: Option<&HsWorld>,
    actor: HsActorId,
    other: HsActorId,
    ticks: Option<&mut u64>,
) -> HsStatus {
    let [actor, other] = [actor, other].map(ActorId::from_bits);
    call!(world, |it| *given(ticks, "ticks")? = it.world.touching_ticks(actor, other))
}
