//! Collision filtering: the rules by which a hitbox passes through a box, wherever the two are. They cover kin,
//! teams, layers, tags, invulnerability, stuns and meters. The damage formula is here too.

use crate::define::{Bypass, DefenceRules, HitRules, Targets};
use crate::events::MissReason;
use crate::ids::ActorId;
use crate::limits::MAX_VALUE;

/// Whose side an actor is on.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Allegiance {
    /// The slot of its life.
    pub(crate) life: u32,
    pub(crate) root: ActorId,
    pub(crate) team: Option<u32>,
}

impl Allegiance {
    /// Why this actor's hitbox, with these `targets`, does not hit `other`. It is `None` if it can.
    #[inline]
    pub(crate) fn spares(&self, other: &Self, targets: Targets) -> Option<MissReason> {
        // A `proxy` fights for another root, but still spares its own life.
        if self.life == other.life || targets != Targets::All && self.root == other.root {
            return Some(MissReason::Kin);
        }
        (targets == Targets::Enemies && self.team.is_some() && self.team == other.team)
            .then_some(MissReason::Team)
    }
}

/// How much of its control a life has lost, from least to most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Restraint {
    Free,
    Blockstun,
    Hitstun,
    Held,
}

/// A victim's health, invulnerability, tags, stun and meters: all of its state that decides whether a hit counts.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Exposure {
    pub(crate) health: Option<f32>,
    pub(crate) in_mercy: bool,
    pub(crate) invulnerable: bool,
    pub(crate) guards: u64,
    pub(crate) ignores: u64,
    /// What this hit's damage is multiplied by: its windows, the `takes` of its actor and its life, its meters that
    /// scale, and the staling of the attacker's move.
    pub(crate) multiplier: f32,
    /// What its windows add to this hit's `hitstun`.
    pub(crate) extra_stun: u32,
    pub(crate) restraint: Restraint,
    /// This hit would drain a meter that has `gate` too far.
    pub(crate) is_gated: bool,
}

impl Exposure {
    /// Whether a contact would be blocked, and the damage that it would do.
    #[inline]
    pub(crate) fn block_and_damage(
        &self,
        hitbox: &HitRules,
        (damage, chip): (f32, f32),
        struck: &DefenceRules,
    ) -> (bool, f32) {
        let guarded = hitbox.tags & (struck.guards | self.guards) != 0
            && !hitbox.unblockable
            && self.restraint < Restraint::Hitstun;
        if struck.is_shield || guarded {
            (true, chip)
        } else {
            (false, self.hit_damage(hitbox, damage, struck))
        }
    }

    /// The damage of a contact that is not blocked.
    #[inline]
    pub(crate) fn hit_damage(&self, hitbox: &HitRules, damage: f32, struck: &DefenceRules) -> f32 {
        match self.health {
            Some(health) if hitbox.lethal => health.max(0.0),
            _ => {
                let multiplied = damage * struck.multiplier * struck.takes.of(hitbox.tags) * self.multiplier;
                (multiplied - struck.armor).clamp(0.0, MAX_VALUE)
            }
        }
    }
}

/// Why a hitbox passes through a box, if it does: the first that applies of the reasons from `Dead` to
/// `Unblockable`.
#[inline]
pub(crate) fn screen(hitbox: &HitRules, struck: &DefenceRules, victim: &Exposure) -> Option<MissReason> {
    let protected = match hitbox.bypass {
        Bypass::None => victim.invulnerable || victim.in_mercy,
        Bypass::Mercy => victim.invulnerable,
        Bypass::All => false,
    };
    if victim.health.is_some_and(|health| health <= 0.0) && !hitbox.hits_dead {
        Some(MissReason::Dead)
    } else if hitbox.mask.is_some_and(|mask| mask & struck.layers == 0) {
        Some(MissReason::Layer)
    } else if hitbox.tags & (struck.ignores | victim.ignores) != 0 {
        Some(MissReason::Ignored)
    } else if struck.is_shield {
        hitbox.unblockable.then_some(MissReason::Unblockable)
    } else {
        protected.then_some(MissReason::Invulnerable)
    }
}

/// A grab, as the rules see it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct GrabAttempt {
    pub(crate) takes_stunned: bool,
    /// The actor that it would hold is pinned.
    pub(crate) is_pinned: bool,
}

/// Why a hitbox passes through a box that it could otherwise strike now, if it does: the first that applies of the
/// reasons from `Pinned` to `Meter`.
#[inline]
pub(crate) fn screen_condition(
    grab: Option<GrabAttempt>,
    struck: &DefenceRules,
    victim: &Exposure,
) -> Option<MissReason> {
    let most_restraint = match grab {
        Some(GrabAttempt { is_pinned: true, .. }) => return Some(MissReason::Pinned),
        Some(GrabAttempt { takes_stunned: false, .. }) => Restraint::Free,
        _ if struck.is_shield => Restraint::Blockstun,
        Some(_) => Restraint::Hitstun,
        None => Restraint::Held,
    };
    if victim.restraint > most_restraint {
        Some(MissReason::Stunned)
    } else {
        (victim.is_gated && !struck.is_shield).then_some(MissReason::Meter)
    }
}
