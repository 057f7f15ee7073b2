//! The combo counter: numbers the hits on each life that has reactions.

use super::{Outcome, Verdict};
use crate::define::Definitions;
use crate::geometry::Dimension;
use crate::state::State;
use crate::storage::Pool;

/// The combos of the lives that one step has hit.
#[derive(Clone, Debug, Default)]
pub(crate) struct Combos {
    /// By the slot of the life.
    counts: Pool<u32>,
}

impl Combos {
    /// Gives each hit its `combo`. All of a tick's hits on one life get the same, so their order does not show.
    pub(super) fn count<D: Dimension>(
        &mut self,
        outcomes: &mut [Outcome<D>],
        definitions: &Definitions<D>,
        state: &State<D>,
    ) {
        let counted_life = |outcome: &Outcome<D>| {
            let reacts =
                |&life: &u32| !definitions[state.actors.definition[life as usize]].reactions.is_empty();
            outcome.struck_life(state).filter(reacts).filter(|_| outcome.verdict == Verdict::Hit)
        };
        self.counts.clear();
        for life in outcomes.iter().filter_map(counted_life) {
            let count = self.counts.entry(life, state.combo(life));
            *count = count.saturating_add(1);
        }
        for outcome in outcomes {
            outcome.hit.combo =
                counted_life(outcome).and_then(|life| self.counts.get(life).copied()).unwrap_or(0);
        }
    }

    /// Once the lives have reacted, has those that are in hitstun keep their counts.
    pub(crate) fn keep<D: Dimension>(&self, state: &mut State<D>) {
        for (life, &count) in self.counts.iter() {
            if let Some(stun) = state.stuns.get_mut(life).filter(|stun| stun.is_hitstun) {
                stun.combo = count;
            }
        }
    }
}
