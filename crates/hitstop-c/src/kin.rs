//! Owners, teams and pins.

use hitstop::{ActorId, Pin};

use crate::enumerations::{HS_TOGGLE_AUTO, HsToggle, toggle};
use crate::ids::{HsActorId, some_actor};
use crate::memory::{self, versioned};
use crate::optional::{HS_NONE, With, unless};
use crate::status::HsStatus;
use crate::vectors::HsPose;
use crate::world::HsWorld;

/// How an actor is pinned: by default to the parent itself, where it stands.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct HsPin {
    pub struct_size: u32,
    /// The parent's bone that it follows, or `HS_NONE`.
    pub bone: u32,
    /// It jumps to this pose in the space of the bone or the parent, as a sword does to a hand. Counts only with
    /// `has_pose`.
    pub pose: HsPose,
    pub has_pose: bool,
    /// Whether it is hurt by itself. Unless this is set, it is if it has health.
    pub own_life: HsToggle,
}

versioned!(HsPin);

impl Default for HsPin {
    fn default() -> Self {
        Self { bone: HS_NONE, own_life: HS_TOGGLE_AUTO, ..memory::zeroed() }
    }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn hs_pin_init(pin: *mut HsPin, size: usize) -> HsStatus {
    unsafe { memory::init(pin, size) }
}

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

/// Pins it with more said about how: to a bone, or at a given pose.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hs_pin_with(
    world: Option<&mut HsWorld>,
    actor: HsActorId,
    parent: HsActorId,
    pin: *const HsPin,
) -> HsStatus {
    call!(world, |it| {
        let from = unsafe { memory::read(pin) }?;
        let pin = Pin::<D>::new()
            .with(unless(from.bone, HS_NONE), Pin::bone)
            .with(from.has_pose.then(|| from.pose.pose()), Pin::pose)
            .with(toggle("own_life", from.own_life)?, Pin::own_life);
        it.world.pin_with(ActorId::from_bits(actor), ActorId::from_bits(parent), pin)?;
    })
}

/// Frees it from any parent, where it stands.
#[unsafe(no_mangle)]
pub extern "C" fn hs_unpin(world: Option<&mut HsWorld>, actor: HsActorId) -> HsStatus {
    call!(world, |it| it.world.unpin(ActorId::from_bits(actor))?)
}
