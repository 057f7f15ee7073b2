//! Explains why an attack does not hit an actor, by running the narrow phase on that pair alone and measuring the
//! gap.

use core::fmt;

use crate::detect::{Detected, HitboxSweep, dry_run, width_of};
use crate::events::MissReason;
use crate::geometry::{Dimension, Placed, Vector, gap};
use crate::ids::AttackId;
use crate::role::Roles;
use crate::scene::{LiveHitbox, PosedActor, Scene, TickTime};
use crate::state::Follow;

/// The samples of a sweep that look for its closest approach, and how many times the search narrows around the best
/// one.
const SAMPLES: u8 = 32;
const REFINEMENTS: u8 = 3;

/// The answer of [`World::why_missed`](crate::World::why_missed).
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Why {
    /// The attack has no live hitbox: none is on this frame, or its life is dead.
    NoHitbox,
    /// The actor has no hurtbox or shield.
    NoTarget,
    /// They do not touch.
    #[non_exhaustive]
    Short {
        /// The nearest that they come.
        gap: f32,
    },
    /// They touch, and the hitbox passes through.
    #[non_exhaustive]
    Passes {
        /// That of the pair of boxes that came nearest to landing.
        reason: MissReason,
    },
    /// They are in contact, and nothing stands in the way.
    Connects,
}

impl fmt::Display for Why {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoHitbox => f.write_str("the attack has no live hitbox"),
            Self::NoTarget => f.write_str("the actor has no hurtbox or shield"),
            Self::Short { gap } => write!(f, "it falls short by {gap}"),
            Self::Passes { reason } => write!(f, "it passes through: {reason}"),
            Self::Connects => f.write_str("it connects"),
        }
    }
}

pub(crate) fn why_missed<D: Dimension>(scene: &Scene<'_, D>, attack: AttackId, victim: u32) -> Why {
    let attacker = scene.posed_actor(attack.slot);
    let is_hazard = attacker.definition.hazard.is_some();
    let hitboxes = scene
        .hitboxes_of(&attacker)
        .chain(scene.coded_hitboxes_of(attack.slot))
        .filter(|&name| name.attack == attack && !scene.hitbox(&attacker, name).has_died(scene));

    let (mut detected, mut otherwise, mut least) = (Detected::default(), Why::NoHitbox, None);
    for name in hitboxes {
        for instance in attacker.instances(&scene.state.level) {
            otherwise = Why::NoTarget;
            let hitbox = scene.hitbox(&instance, name);
            // Hazards do not rewind.
            let rewind = if is_hazard { 0.0 } else { hitbox.rewind() };
            let victim = scene.posed_actor_at(victim, rewind);
            let Some(victim) = victim.filter(|victim| !is_hazard || victim.definition.hazard.is_none())
            else {
                continue;
            };
            if is_hazard && least.is_some_and(|least| gap_of_bounds(scene, &hitbox, &victim) > least) {
                continue;
            }
            dry_run(scene, &hitbox, &victim, &mut detected);
            let gaps =
                victim.instances(&scene.state.level).filter_map(|victim| least_gap(scene, &hitbox, &victim));
            least = least.into_iter().chain(gaps).reduce(f32::min);
        }
    }
    if !detected.lists.contacts.is_empty() {
        return Why::Connects;
    }
    // Report the pair that passed the most checks. That a shield let the hitbox through is no reason for a miss.
    let reasons = detected.misses.iter().map(|miss| miss.reason);
    let reason = reasons
        .max_by_key(|&reason| (!matches!(reason, MissReason::Unblockable | MissReason::Behind), reason));
    reason.map(|reason| Why::Passes { reason }).or(least.map(|gap| Why::Short { gap })).unwrap_or(otherwise)
}

/// A cheap lower bound on the [`least_gap`] of a hitbox that stands still.
fn gap_of_bounds<'a, D: Dimension>(
    scene: &Scene<'a, D>,
    hitbox: &LiveHitbox<'a, D>,
    victim: &PosedActor<'a, D>,
) -> f32 {
    let hit = hitbox.placed(scene, &TickTime::end(Vector::ZERO)).bounds();
    let struck = scene.probe(victim, Roles::STRUCK, true).bounds;
    (hit.min - struck.max).max(struck.min - hit.max).max(Vector::ZERO).length()
}

fn least_gap<'a, D: Dimension>(
    scene: &Scene<'a, D>,
    hitbox: &LiveHitbox<'a, D>,
    victim: &PosedActor<'a, D>,
) -> Option<f32> {
    let (sweep, tick) = (HitboxSweep::new(scene, hitbox), hitbox.track(scene).origin());
    let gaps = victim.defences().map(|(_, defence)| {
        let swept = sweep.sweep_of(victim, || width_of(victim, defence));
        let gap_at = |time: f32| {
            let tick_time = tick.at(time);
            let transform =
                scene.place(victim, defence.mount.bone, &tick_time, swept.unwrap_or(Follow::Steady));
            let struck = Placed { shape: &defence.mount.shape, transform };
            gap(&hitbox.placed(scene, &tick_time), &struck, defence.open_edges(scene.settings.y))
        };
        if swept.is_some() { least_of(gap_at) } else { gap_at(1.0) }
    });
    gaps.reduce(f32::min)
}

/// The approximate minimum of a function between 0 and 1, by repeated sampling.
fn least_of(value_at: impl Fn(f32) -> f32) -> f32 {
    let (mut best, mut start, mut end) = ((value_at(1.0), 1.0), 0.0_f32, 1.0_f32);
    for _ in 0..REFINEMENTS {
        let step = (end - start) / f32::from(SAMPLES);
        let samples =
            (0..=SAMPLES).map(|sample| start + step * f32::from(sample)).map(|time| (value_at(time), time));
        best = samples.fold(best, |best, sample| if sample.0 < best.0 { sample } else { best });
        (start, end) = ((best.1 - step).max(0.0), (best.1 + step).min(1.0));
    }
    best.0
}
