//! The contests between hits that have landed. The losers are absorbed.

use alloc::vec::Vec;

use super::order;
use crate::contact::Contact;
use crate::events::Absorption;
use crate::sort::CompactSort;

/// Where two lives hit each other, absorbs the hits of the side whose best rank is lower.
pub(super) fn trades(landed: &mut [Contact], scratch: &mut Vec<Contact>) {
    let Some(first) = landed.first() else { return };
    if landed.iter().all(|hit| hit.rules.trade_rank == first.rules.trade_rank) {
        return;
    }
    let sides = |hit: &Contact| (hit.attacker_life, hit.key.life.slot);
    scratch.clear();
    scratch.extend(landed.iter().filter(|hit| hit.is_hit()));
    scratch.compact_sort_by_key(|hit| (sides(hit), hit.rules.trade_rank));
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

/// Absorbs the grabs of lives that are held or hit, and then those that another grab beats.
#[inline]
pub(super) fn grabs(landed: &mut [Contact], scratch: &mut Vec<Contact>, tolerance: f32) {
    if !landed.iter().any(is_grab) {
        return;
    }
    scratch.clear();
    scratch.extend(landed.iter().filter(|hit| hit.is_hit()));
    scratch.compact_sort_by_key(|hit| hit.key.life.slot);
    for grab in landed.iter_mut().filter(|hit| is_grab(hit)) {
        let is_hit = scratch.binary_search_by_key(&grab.attacker_life, |hit| hit.key.life.slot).is_ok();
        if is_hit || grab.is_grab_by_held {
            grab.progress.absorbed = Some(Absorption::Grab);
        }
    }
    keep_nearest_grabs(landed, scratch, tolerance, |grab| grab.attacker_life, Tie::FirstWins);
    keep_nearest_grabs(landed, scratch, tolerance, |grab| grab.key.life.slot, Tie::AllLose);
}

fn is_grab(hit: &Contact) -> bool {
    hit.is_grab && hit.is_hit()
}

/// What becomes of grabs that are equally near.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Tie {
    FirstWins,
    AllLose,
}

/// Among the grabs that have the same `life`, absorbs all but the nearest.
fn keep_nearest_grabs(
    landed: &mut [Contact],
    scratch: &mut Vec<Contact>,
    tolerance: f32,
    life: fn(&Contact) -> u32,
    tie: Tie,
) {
    scratch.clear();
    scratch.extend(landed.iter().filter(|hit| is_grab(hit)));
    scratch.compact_sort_by_key(life);
    for rivals in scratch.chunk_by_mut(|a, b| life(a) == life(b)) {
        if order::by_nearness(rivals, tolerance) > 1 && tie == Tie::AllLose {
            rivals[0].progress.absorbed = Some(Absorption::Grab);
        }
    }
    for grab in landed.iter_mut().filter(|hit| is_grab(hit)) {
        let nearest = &scratch[scratch.partition_point(|rival| life(rival) < life(grab))];
        if nearest.geometry != grab.geometry || !nearest.is_hit() {
            grab.progress.absorbed = Some(Absorption::Grab);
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
    scratch.compact_sort_by_key(|hit| hit.key.life);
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
