//! Recoil: the velocity that a hit or block gives to its attacker, as a pogo's bounce does.

use crate::apply::{BestBlows, Outcome};
use crate::geometry::Dimension;
use crate::state::State;

/// Gives each life the recoil of its best blow.
#[inline]
pub(super) fn apply<D: Dimension>(
    outcomes: &[Outcome<D>],
    best: &mut BestBlows,
    tolerance: f32,
    state: &mut State<D>,
) {
    best.clear();
    for (at, outcome) in outcomes.iter().enumerate().filter(|(_, outcome)| outcome.recoil.is_some()) {
        if let (Ok(attacker), Some(_)) =
            (state.actors.slot(outcome.attacker_life), outcome.struck_life(state))
        {
            best.offer(attacker, (outcomes, at), tolerance);
        }
    }
    for (attacker, at) in best.iter() {
        state.set_world_velocity(attacker, outcomes[at].recoil.unwrap_or_default());
    }
}
