//! Collision filtering: the rules by which a hitbox passes through a box, wherever the two are. They cover kin,
//! teams, layers, tags and invulnerability. The damage formula is here too.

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
        let kin = match targets {
            Targets::All => self.life == other.life,
            Targets::Enemies | Targets::Others => self.root == other.root,
        };
        if kin {
            return Some(MissReason::Kin);
        }
        (targets == Targets::Enemies && self.team.is_some() && self.team == other.team)
            .then_some(MissReason::Team)
    }
}

/// A victim's health, invulnerability and tags: all of its state that decides whether a hit counts.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Exposure {
    pub(crate) health: Option<f32>,
    pub(crate) in_mercy: bool,
    pub(crate) invulnerable: bool,
    pub(crate) guards: u64,
    pub(crate) ignores: u64,
    /// What its windows, and the `takes` of its actor and its life, multiply this hit's damage by.
    pub(crate) multiplier: f32,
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
        let guarded = hitbox.tags & (struck.guards | self.guards) != 0 && !hitbox.unblockable;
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
