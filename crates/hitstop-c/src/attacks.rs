//! Moves, hitboxes started from code, and overrides.

use std::ops::{Bound, RangeBounds};

use hitstop::{ActorId, AttackId, MoveId, Overrides};

use crate::boxes::{self, HsHitbox, has_frames};
use crate::ids::{HsActorId, HsAttackId, HsMoveId};
use crate::memory::{self, versioned};
use crate::optional::{With, unless};
use crate::shapes::{HS_SHAPE_KIND_CAPSULE, HS_SHAPE_KIND_NONE, HsShape};
use crate::space::Space;
use crate::status::{Failure, HsStatus, given};
use crate::vectors::HsVec;
use crate::world::HsWorld;

/// Values for one attack, in place of those of all its hitboxes. The defaults change nothing.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct HsOverrides {
    pub struct_size: u32,
    // Generated from the keys of Overrides.
    /// Replaces the damage. With -1, it is not set.
    pub damage: f32,
    /// Multiplies the damage and the chip, so that sweet and sour spots keep their proportion. With -1, it is not
    /// set.
    pub power: f32,
    /// Scales each hitbox about its centre, or a ray about its start. With 0, it is not set.
    pub size: f32,
    /// Replaces the ticks of rewind. With -1, it is not set.
    pub rewind: f32,
    /// Replaces the knockback. Counts only with `has_knockback`.
    pub knockback: HsVec,
    pub has_knockback: bool,
    // End of the generated keys.
    /// Replaces the shape, unless its kind is none.
    pub shape: HsShape,
}

versioned!(HsOverrides);

#[allow(clippy::derivable_impls, reason = "the keys have defaults of their own")]
impl Default for HsOverrides {
    fn default() -> Self {
        Self { shape: HsShape::default(), ..Self::default_keys() }
    }
}

fn values<D: Space>(from: &HsOverrides) -> Result<Overrides<D>, Failure> {
    let shape = (from.shape.kind != HS_SHAPE_KIND_NONE).then(|| D::shape(&from.shape)).transpose()?;
    from.set_overrides_keys(Overrides::new().with(shape, Overrides::shape))
}

/// A hitbox's frames, if it gives either end.
fn frames(from: &HsHitbox) -> Option<impl RangeBounds<u32>> {
    let end = |frame| unless(frame, 0).map_or(Bound::Unbounded, Bound::Included);
    has_frames(from.first_frame, from.last_frame).then(|| (end(from.first_frame), end(from.last_frame)))
}

fn report(started: AttackId, attack: Option<&mut HsAttackId>) {
    if let Some(attack) = attack {
        *attack = started.to_bits();
    }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn hs_overrides_init(overrides: *mut HsOverrides, size: usize) -> HsStatus {
    unsafe { memory::init(overrides, size) }
}

/// Ends any move that it was playing, and starts a new attack. `attack` may be null.
#[unsafe(no_mangle)]
pub extern "C" fn hs_play(
    world: Option<&mut HsWorld>,
    actor: HsActorId,
    move_id: HsMoveId,
    attack: Option<&mut HsAttackId>,
) -> HsStatus {
    call!(world, |it| report(it.world.play(ActorId::from_bits(actor), MoveId::from_bits(move_id))?, attack))
}

/// Ends any move that it is playing, with no `next`.
#[unsafe(no_mangle)]
pub extern "C" fn hs_stop(world: Option<&mut HsWorld>, actor: HsActorId) -> HsStatus {
    call!(world, |it| it.world.stop(ActorId::from_bits(actor))?)
}

/// Has the next step play another frame. The hitboxes of frames that are skipped still strike, and their cues fire.
#[unsafe(no_mangle)]
pub extern "C" fn hs_set_frame(world: Option<&mut HsWorld>, actor: HsActorId, frame: u32) -> HsStatus {
    call!(world, |it| it.world.set_frame(ActorId::from_bits(actor), frame)?)
}

/// Starts the attack of its own hitboxes afresh. `attack` may be null.
#[unsafe(no_mangle)]
pub extern "C" fn hs_restart_own_attack(
    world: Option<&mut HsWorld>,
    actor: HsActorId,
    attack: Option<&mut HsAttackId>,
) -> HsStatus {
    call!(world, |it| report(it.world.restart_own_attack(ActorId::from_bits(actor))?, attack))
}

/// Takes away the hitboxes that were added to an attack from code. Its log stays.
#[unsafe(no_mangle)]
pub extern "C" fn hs_clear_hitboxes(world: Option<&mut HsWorld>, attack: HsAttackId) -> HsStatus {
    call!(world, |it| it.world.clear_hitboxes(AttackId::from_bits(attack))?)
}

/// Has an attack forget whom it has struck.
#[unsafe(no_mangle)]
pub extern "C" fn hs_clear_log(world: Option<&mut HsWorld>, attack: HsAttackId) -> HsStatus {
    call!(world, |it| it.world.clear_log(AttackId::from_bits(attack))?)
}

/// Whether an attack has not yet ended.
#[unsafe(no_mangle)]
pub extern "C" fn hs_is_running(
    world: Option<&HsWorld>,
    attack: HsAttackId,
    running: Option<&mut bool>,
) -> HsStatus {
    call!(world, |it| *given(running, "running")? = it.world.is_running(AttackId::from_bits(attack)))
}

/// Ends an attack now.
#[unsafe(no_mangle)]
pub extern "C" fn hs_end_attack(world: Option<&mut HsWorld>, attack: HsAttackId) -> HsStatus {
    call!(world, |it| it.world.end_attack(AttackId::from_bits(attack))?)
}

/// Starts an attack of one hitbox, in the actor's space, for `ticks` steps. Those steps are the hitbox's
/// frames, counted from 1. `attack` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hs_start_attack(
    world: Option<&mut HsWorld>,
    actor: HsActorId,
    ticks: u32,
    hitbox: *const HsHitbox,
    attack: Option<&mut HsAttackId>,
) -> HsStatus {
    call!(world, |it| {
        let (actor, from) = (ActorId::from_bits(actor), unsafe { memory::read(hitbox) }?);
        let started = match frames(&from) {
            Some(frames) => it.world.start_attack_on(actor, ticks, frames, boxes::hitbox(&from)?)?,
            None => it.world.start_attack(actor, ticks, boxes::hitbox(&from)?)?,
        };
        report(started, attack);
    })
}

/// Makes a contact with no geometry, as poison or a scripted blow needs. The next step resolves it like any other, but
/// shields and walls do not count. The hitbox needs no shape. `attack` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hs_strike(
    world: Option<&mut HsWorld>,
    attacker: HsActorId,
    victim: HsActorId,
    hitbox: *const HsHitbox,
    attack: Option<&mut HsAttackId>,
) -> HsStatus {
    call!(world, |it| {
        // The library uses no shape, so any that both dimensions have will do.
        let shape = HsShape { kind: HS_SHAPE_KIND_CAPSULE, ..HsShape::default() };
        let hitbox = boxes::hitbox(&HsHitbox { shape, ..unsafe { memory::read(hitbox) }? })?;
        report(it.world.strike(ActorId::from_bits(attacker), ActorId::from_bits(victim), hitbox)?, attack);
    })
}

/// Adds a hitbox to a running attack. Its frames are those of the move, or the steps of an attack from code,
/// counted from its start. The attack of an actor's own hitboxes has no frames.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hs_add_hitbox(
    world: Option<&mut HsWorld>,
    attack: HsAttackId,
    hitbox: *const HsHitbox,
) -> HsStatus {
    call!(world, |it| {
        let (attack, from) = (AttackId::from_bits(attack), unsafe { memory::read(hitbox) }?);
        match frames(&from) {
            Some(frames) => it.world.add_hitbox_on(attack, frames, boxes::hitbox(&from)?)?,
            None => it.world.add_hitbox(attack, boxes::hitbox(&from)?)?,
        }
    })
}

/// Gives a running attack its own values.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hs_set_overrides(
    world: Option<&mut HsWorld>,
    attack: HsAttackId,
    overrides: *const HsOverrides,
) -> HsStatus {
    call!(world, |it| it
        .world
        .set_overrides(AttackId::from_bits(attack), values(&unsafe { memory::read(overrides) }?)?)?)
}
