//! Applies the damage, hitstop and mercy of hits and blocks to lives. The order of the outcomes changes nothing.

use alloc::vec::Vec;

use super::{Outcome, Verdict};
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
    for outcome in outcomes.iter().filter(|outcome| matches!(outcome.verdict, Verdict::Hit | Verdict::Block))
    {
        let hit = &outcome.hit;
        // The game had mutable access to the outcomes, and could have swapped in another world's, so check the ids.
        let (Ok(attacker), Ok(life)) =
            (state.actors.slot(outcome.attacker_life), state.actors.slot(hit.life))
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

/// Records which moves have hit or been blocked, for the windows that wait for that.
pub(super) fn open_windows<D: Dimension>(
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
    }
}
