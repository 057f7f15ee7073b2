//! What hits and blocks do to lives. Their order changes nothing.

use alloc::vec::Vec;

use super::{Outcome, Verdict};
use crate::define::Definitions;
use crate::geometry::{Dimension, LIMIT};
use crate::state::State;

pub(super) fn inflict<D: Dimension>(
    outcomes: &[Outcome<D>],
    wounds: &mut Vec<(u32, f32)>,
    definitions: &Definitions<D>,
    state: &mut State<D>,
) {
    wounds.clear();
    for outcome in outcomes.iter().filter(|outcome| matches!(outcome.verdict, Verdict::Hit | Verdict::Block))
    {
        let hit = &outcome.hit;
        // The game has had these in hand, and could have put another world's in their place.
        let (Ok(attacker), Ok(life)) =
            (state.actors.slot(outcome.attacker_life), state.actors.slot(hit.life))
        else {
            continue;
        };
        for (side, ticks) in [attacker, life].into_iter().zip(hit.hitstop).filter(|&(_, ticks)| ticks > 0) {
            let freeze = &mut state.lives.timers_mut(side).freeze;
            *freeze = ticks.max(*freeze);
        }
        if hit.damage > 0.0 {
            let mercy = definitions[state.actors.definition[life as usize]].mercy;
            if mercy > 0 && outcome.verdict == Verdict::Hit && !outcome.bypasses {
                // One more, since this tick is still to be counted off.
                state.lives.timers_mut(life).mercy = mercy.saturating_add(1);
            }
            if state.lives.health.get(life).is_some() {
                wounds.push((life, hit.damage));
            }
        }
    }

    // A sum of floats depends on its order, so each life's is taken in order of value.
    wounds.sort_unstable_by_key(|&(life, damage)| (life, damage.to_bits()));
    for wounds in wounds.chunk_by(|a, b| a.0 == b.0) {
        let (life, damage) = (wounds[0].0, wounds.iter().fold(0.0, |sum, &(_, damage)| sum + damage));
        if let Some(&health) = state.lives.health.get(life) {
            state.set_health(life, (health - damage).max(-LIMIT));
        }
    }
}
