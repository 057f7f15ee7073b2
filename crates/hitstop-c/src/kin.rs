//! Owners, teams and pins.

use hitstop::ActorId;

use crate::ids::{HsActorId, some_actor};
use crate::optional::{HS_NONE, unless};
use crate::status::HsStatus;
use crate::world::HsWorld;

/// Gives it to another, as when a shot is reflected, or with no id to nobody.
#[unsafe(no_mangle)]
pub extern "C" fn hs_set_owner(world: Option<&mut HsWorld>, actor: HsActorId, owner: HsActorId) -> HsStatus {
    call!(world, |it| it.world.set_owner(ActorId::from_bits(actor), some_actor(owner))?)
}

/// Puts it on a team. With `HS_NONE` it follows its parent's or owner's.
#[unsafe(no_mangle)]
pub extern "C" fn hs_set_team(world: Option<&mut HsWorld>, actor: HsActorId, team: u32) -> HsStatus {
    call!(world, |it| it.world.set_team(ActorId::from_bits(actor), unless(team, HS_NONE))?)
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
