//! Applies the damage, hitstop and mercy of hits and blocks to lives, and has lives and moves remember them.
//! The order of the outcomes decides only exact ties.

use alloc::vec::Vec;

use super::{BestBlows, Outcome, Verdict};
use crate::define::Definitions;
use crate::geometry::{Dimension, LIMIT};
use crate::ids::pack;
use crate::state::{State, Timer};

pub(super) fn apply_to_lives<D: Dimension>(
    outcomes: &[Outcome<D>],
    damages: &mut Vec<u64>,
    state: &mut State<D>,
) {
    damages.clear();
    for outcome @ Outcome { hit, .. } in outcomes {
        let (Ok(attacker), Some(life)) =
            (state.actors.slot(outcome.attacker_life), outcome.struck_life(state))
        else {
            continue;
        };
        for (side, ticks) in [attacker, life].into_iter().zip(hit.hitstop) {
            state.lives.freeze(side, state.clock.hitstop_steps(ticks));
        }
        if hit.damage > 0.0 {
            if outcome.mercy > 0 && outcome.verdict == Verdict::Hit {
                state.lives.timers_mut(life).mercy = Timer::after_this_tick(outcome.mercy);
            }
            damages.push(pack(hit.damage.to_bits(), life));
        }
    }

    // A sum of floats depends on its order, so each life's is taken in order of value.
    damages.sort_unstable();
    for damages in damages.chunk_by(|a, b| a >> 32 == b >> 32) {
        let life = (damages[0] >> 32) as u32;
        let damage = damages.iter().fold(0.0, |sum, &amount| sum + f32::from_bits(amount as u32));
        if let Some(&health) = state.lives.health.get(life) {
            state.set_health(life, (health - damage).max(-LIMIT));
        }
    }
}

/// Has each life that was hit remember for whom its best hit was made.
#[inline]
pub(super) fn note_last_hits<D: Dimension>(
    outcomes: &[Outcome<D>],
    best: &mut BestBlows,
    tolerance: f32,
    state: &mut State<D>,
) {
    best.clear();
    for (at, outcome) in outcomes.iter().enumerate().filter(|(_, outcome)| outcome.verdict == Verdict::Hit) {
        outcome.struck_life(state).into_iter().for_each(|life| best.offer(life, (outcomes, at), tolerance));
    }
    best.iter().for_each(|(life, at)| state.lives.last_hits.insert(life, outcomes[at].credit()));
}

/// Records which moves have hit or been blocked, for the windows that wait for that and for staling.
pub(super) fn note_moves<D: Dimension>(
    outcomes: &[Outcome<D>],
    definitions: &Definitions<D>,
    state: &mut State<D>,
) {
    for Outcome { verdict, hit, .. } in outcomes {
        if let Some(playing) = state.playing.get_mut(hit.attack.slot)
            && playing.attack == hit.attack.serial
            && playing.now.is_some_and(|now| !definitions[now.move_id].windows.is_empty())
        {
            playing.blows.hit |= *verdict == Verdict::Hit;
            playing.blows.blocked |= *verdict == Verdict::Block;
        }
        if *verdict == Verdict::Hit {
            state.note_stale(hit.attack, definitions);
        }
    }
}
