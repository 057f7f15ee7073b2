//! The reaction phase: what a step's blows do to the movement and the moves of actors, once damage has been applied.
//!
//! 1. Each life that was struck chooses its reaction ([`reactions`]).
//! 2. Hitboxes bounce their actors off what they struck, or stop them at walls ([`rebound`]).
//! 3. Attackers take their [`recoil`].
//! 4. Grabs begin their [`holds`].
//! 5. The lives that are not held react: stun, knockback and a move.

mod holds;
mod reactions;
mod rebound;
mod recoil;

use alloc::vec::Vec;

pub(crate) use holds::{Moment, Releases};

use self::reactions::Reactions;
use self::rebound::Rebounds;
use crate::apply::{BestBlows, Results};
use crate::define::Features;
use crate::detect::Detected;
use crate::events::Event;
use crate::geometry::Dimension;
use crate::movement::MovementBuffers;
use crate::scene::{Rules, Scene};
use crate::state::{LogKey, State};

/// The reaction phase, with buffers that carry nothing from one step to the next.
#[derive(Clone, Debug, Default)]
pub(crate) struct Reactor<D: Dimension> {
    reactions: Reactions,
    rebounds: Rebounds<D>,
    recoils: BestBlows,
}

impl<D: Dimension> Reactor<D> {
    #[inline]
    pub(crate) fn react(
        &mut self,
        (results, detected): (&Results<D>, &Detected<D>),
        rules @ (definitions, settings): Rules<'_, D>,
        (state, movement): (&mut State<D>, &mut MovementBuffers<D>),
        events: &mut Vec<Event<D>>,
    ) {
        let (blows, reacts) = ((&results.outcomes[..], detected), definitions.uses(Features::REACTIONS));
        if reacts {
            self.reactions.choose(&Scene { definitions, settings, state }, results);
        }
        self.rebounds.apply(rules, state, (results, detected), movement);
        recoil::apply(&results.outcomes, &mut self.recoils, settings.tolerance, state);
        holds::begin(blows, rules, state, events);
        if reacts {
            self.reactions.apply(blows, settings.tolerance, state);
            results.combos.keep(state);
        }
    }

    /// In order, the slots of the actors that rebounds and stops have moved. With them come the log entries that are
    /// known to end the tick touching.
    #[inline]
    pub(crate) fn moved(&self) -> (&[u32], &[LogKey]) {
        (&self.rebounds.moved, &self.rebounds.held)
    }

    /// Once the tick has ended, turns the lives whose reactions `face` the blow.
    #[inline]
    pub(crate) fn face_sources(&mut self, state: &mut State<D>) {
        self.reactions.turn(state);
    }
}
