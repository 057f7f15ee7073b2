//! One tick, whole or in phases.

use hitstop::{Absorption, Contact, Dimension, Outcome, Verdict};

use crate::events::*;
use crate::generated::enumerations::ABSORPTIONS;
use crate::ids::{HsActorId, HsAttackId};
use crate::memory::{self, versioned};
use crate::space::Space;
use crate::status::{Failure, HsStatus};
use crate::vectors::HsVec;
use crate::world::HsWorld;

/// A hitbox that touches a box that it can strike, before it is known whether it lands.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct HsContact {
    pub struct_size: u32,
    pub time: f32,
    pub attack: HsAttackId,
    pub attacker: HsActorId,
    pub victim: HsActorId,
    /// Cast from `source` to `target` to learn whether the engine's own geometry is in the way.
    pub source: HsVec,
    pub target: HsVec,
    pub on_shield: bool,
    pub attacker_data: u64,
    pub victim_data: u64,
    pub hitbox_data: u64,
    pub box_data: u64,
    pub hitbox_props: u32,
    pub box_props: u32,
}

versioned!(HsContact);

fn describe<D: Dimension>(contact: Contact<D>) -> HsContact {
    HsContact {
        struct_size: 0,
        time: contact.time,
        attack: contact.attack.to_bits(),
        attacker: contact.attacker.to_bits(),
        victim: contact.victim.to_bits(),
        attacker_data: contact.attacker_data,
        victim_data: contact.victim_data,
        hitbox_data: contact.hitbox_data,
        box_data: contact.box_data,
        hitbox_props: contact.hitbox_props,
        box_props: contact.box_props,
        source: HsVec::of(contact.source),
        target: HsVec::of(contact.target),
        on_shield: contact.on_shield,
    }
}

fn amend<D: Space>(outcome: &mut Outcome<D>, to: &HsEvent) -> Result<(), Failure> {
    let mut amended = outcome.clone();
    amended.set_verdict(match to.kind {
        HS_EVENT_KIND_NONE => Verdict::Dropped,
        HS_EVENT_KIND_HIT => Verdict::Hit,
        HS_EVENT_KIND_BLOCK => Verdict::Block,
        HS_EVENT_KIND_ABSORBED => Verdict::Absorbed(ABSORPTIONS.value(to.reason).unwrap_or(Absorption::Game)),
        kind => return Err(Failure::choice("kind", kind)),
    });
    // Damage that the game left alone follows the verdict.
    if to.damage != outcome.hit().damage {
        amended.set_damage(to.damage)?;
    }
    // A knockback that was turned may be past the limit for one that is set.
    if D::point(to.knockback) != outcome.hit().knockback {
        amended.set_knockback(D::point(to.knockback))?;
    }
    amended.set_hitstop([to.attacker_hitstop, to.victim_hitstop]);
    amended.set_hitstun(to.hitstun);
    amended.set_blockstun(to.blockstun);
    *outcome = amended;
    Ok(())
}

/// Plays one tick, or what is left of one that is under way. Its events say what happened.
#[unsafe(no_mangle)]
pub extern "C" fn hs_step(world: Option<&mut HsWorld>) -> HsStatus {
    call!(world, |it| _ = it.world.step(&mut it.events))
}

/// Copies out the events of the last step. They are kept until the next.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hs_events(
    world: Option<&HsWorld>,
    events: *mut HsEvent,
    size: usize,
    capacity: usize,
    count: Option<&mut usize>,
) -> HsStatus {
    call!(world, |it| unsafe {
        memory::write_array(it.events.iter().map(of_event), (events, size, capacity), count)
    }?)
}

/// Begins a step: things move, and contacts are found. Until `hs_step` ends it, the world cannot change.
#[unsafe(no_mangle)]
pub extern "C" fn hs_detect(world: Option<&mut HsWorld>) -> HsStatus {
    call!(world, |it| it.world.detect())
}

/// Copies out the contacts that were detected and have not yet been resolved.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hs_contacts(
    world: Option<&HsWorld>,
    contacts: *mut HsContact,
    size: usize,
    capacity: usize,
    count: Option<&mut usize>,
) -> HsStatus {
    call!(world, |it| unsafe {
        memory::write_array(it.world.contacts().map(describe), (contacts, size, capacity), count)
    }?)
}

/// Vetoes the contacts whose flag in `keep` is false. It has one for each that `hs_contacts` gives.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hs_retain_contacts(
    world: Option<&mut HsWorld>,
    keep: *const bool,
    count: usize,
) -> HsStatus {
    call!(world, |it| {
        let contacts = it.world.contacts().len();
        if count != contacts {
            return Err(Failure::invalid(format!("there are {contacts} contacts, and {count} flags")));
        }
        let mut keep = unsafe { memory::slice(keep, count, "keep") }?.iter();
        it.world.retain_contacts(|_, _| keep.next() == Some(&true));
    })
}

/// Decides which contacts land, after `hs_detect` if that has not been called.
#[unsafe(no_mangle)]
pub extern "C" fn hs_resolve(world: Option<&mut HsWorld>) -> HsStatus {
    call!(world, |it| it.world.resolve())
}

/// Copies out the hits, blocks and absorbed hits that were resolved and have not yet taken effect.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hs_outcomes(
    world: Option<&HsWorld>,
    outcomes: *mut HsEvent,
    size: usize,
    capacity: usize,
    count: Option<&mut usize>,
) -> HsStatus {
    call!(world, |it| {
        let described = it.world.outcomes().iter().map(|outcome| of_hit(outcome.verdict(), outcome.hit()));
        unsafe { memory::write_array(described, (outcomes, size, capacity), count) }?;
    })
}

/// Gives one of those outcomes the kind, damage, knockback, hitstop, hitstun and blockstun of `amended`.
/// If the kind changes and the damage has never been changed, a block does the hitbox's chip and a hit its
/// full damage. Read the outcome again before amending it again.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hs_amend(
    world: Option<&mut HsWorld>,
    index: usize,
    amended: *const HsEvent,
) -> HsStatus {
    call!(world, |it| {
        let outcome = it.world.outcomes_mut().get_mut(index);
        let outcome = outcome.ok_or_else(|| Failure::invalid(format!("there is no outcome {index}")))?;
        amend(outcome, &unsafe { memory::read(amended) }?)?;
    })
}
