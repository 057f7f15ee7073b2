//! The contests between hits that have landed. The losers are absorbed.

use alloc::vec::Vec;

use super::order;
use crate::contact::Contact;
use crate::events::Absorption;

/// Where two lives hit each other, absorbs the hits of the side whose best rank is lower.
pub(super) fn trades(landed: &mut [Contact], scratch: &mut Vec<Contact>) {
    let Some(first) = landed.first() else { return };
    if landed.iter().all(|hit| hit.rules.trade_rank == first.rules.trade_rank) {
        return;
    }
    let sides = |hit: &Contact| (hit.attacker_life, hit.key.life.slot);
    scratch.clear();
    scratch.extend(landed.iter().filter(|hit| hit.is_hit()));
    scratch.sort_unstable_by_key(|hit| (sides(hit), hit.rules.trade_rank));
    let best_rank = |wanted| {
        let up_to = scratch.partition_point(|hit| sides(hit) <= wanted);
        scratch[..up_to].last().filter(|hit| sides(hit) == wanted).map(|hit| hit.rules.trade_rank)
    };
    for hit in landed.iter_mut().filter(|hit| hit.is_hit()) {
        let (attacker, victim) = sides(hit);
        if best_rank((victim, attacker)) > best_rank((attacker, victim)) {
            hit.progress.absorbed = Some(Absorption::Trade);
        }
    }
}

/// Absorbs all but the best hit on each life that takes only one.
pub(super) fn one_hit(landed: &mut [Contact], scratch: &mut Vec<Contact>, tolerance: f32) {
    let competes = |hit: &Contact| hit.one_hit && hit.is_hit() && !hit.rules.bypasses;
    scratch.clear();
    scratch.extend(landed.iter().filter(|hit| competes(hit)));
    if scratch.len() < 2 {
        return;
    }
    scratch.sort_unstable_by_key(|hit| hit.key.life);
    for rivals in scratch.chunk_by_mut(|a, b| a.key.life == b.key.life) {
        // Damage is never negative, so its bits are in its order.
        rivals[0] =
            order::best(rivals, tolerance, |hit| (hit.rules.priority, hit.damage.abs().to_bits()), |_| false);
    }
    for hit in landed.iter_mut().filter(|hit| competes(hit)) {
        if scratch[scratch.partition_point(|rival| rival.key.life < hit.key.life)].geometry != hit.geometry {
            hit.progress.absorbed = Some(Absorption::OneHit);
        }
    }
}
