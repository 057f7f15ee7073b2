//! Recoil: the velocity that a hit or block gives to its attacker, as a pogo's bounce does.

use alloc::vec::Vec;
use core::cmp::Reverse;

use crate::apply::{Outcome, Verdict};
use crate::geometry::{Dimension, bounded, snapped};
use crate::state::State;

/// Applies recoils. Its buffer carries nothing from one step to the next.
#[derive(Clone, Debug, Default)]
pub(crate) struct Recoils {
    /// The indexes of the outcomes that have one.
    blows: Vec<usize>,
}

impl Recoils {
    /// Gives each life the recoil of its best blow.
    #[inline]
    pub(crate) fn apply<D: Dimension>(&mut self, outcomes: &[Outcome<D>], state: &mut State<D>) {
        let recoils =
            |it: &Outcome<D>| it.recoil.is_some() && matches!(it.verdict(), Verdict::Hit | Verdict::Block);
        self.blows.extend((0..outcomes.len()).filter(|&at| recoils(&outcomes[at])));
        // The best comes last, and so is the one that stays.
        self.blows.sort_unstable_by_key(|&at| (rank(&outcomes[at]), Reverse(at)));
        for outcome in self.blows.drain(..).map(|at| &outcomes[at]) {
            if let (Ok(life), Some(recoil)) = (state.actors.slot(outcome.attacker_life), outcome.recoil) {
                let in_parent =
                    state.pins.parent(life).map(|parent| state.transform(parent).local_direction(recoil));
                state.actors.velocity[life as usize] = snapped(bounded(in_parent.unwrap_or(recoil)));
            }
        }
    }
}

/// The better of two blows is a hit rather than a block, then does more damage, stuns for longer, and is nearer.
fn rank<D: Dimension>(outcome: &Outcome<D>) -> impl Ord + use<D> {
    let (hit, is_hit) = (outcome.hit(), outcome.verdict() == Verdict::Hit);
    let stun = if is_hit { hit.hitstun } else { hit.blockstun };
    // Neither number is negative, so their bits are in their order.
    (is_hit, hit.damage.abs().to_bits(), stun, Reverse(hit.distance.to_bits()))
}
