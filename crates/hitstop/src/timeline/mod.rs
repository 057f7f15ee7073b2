//! The first phase of a step: what moves do, apart from their boxes.
//!
//! 1. The tries that wait in input buffers are repeated ([`tries`]).
//! 2. Freezes take effect, and moves advance or give way to those that follow ([`endings`]).
//! 3. What is pinned to a bone moves with it ([`motion`]).
//! 4. Cues fire, and may spawn actors or release holds ([`cues`]).
//! 5. Root motion is worked out, for the movement phase ([`motion`]).

mod cues;
pub(crate) mod endings;
mod motion;
pub(crate) mod tries;

use alloc::vec::Vec;

use self::cues::Cues;
use self::tries::FloorTest;
use crate::define::{Definitions, Features};
use crate::events::Event;
use crate::geometry::Dimension;
use crate::scene::Rules;
use crate::sort::CompactSort;
use crate::state::{HistoryBudget, PlayedFrame, State};

/// The timeline phase, with the buffers that it reuses from step to step.
#[derive(Clone, Debug, Default)]
pub(crate) struct Timeline<D: Dimension> {
    /// The events of the step under way.
    pub(crate) events: Vec<Event<D>>,
    /// In the step under way, a cue has found no room for its actor.
    pub(crate) overflowed: bool,
    /// The actors that one stage works on. They go in order of slot, since a pool's own order is not state.
    slots: Vec<u32>,
}

impl<D: Dimension> Timeline<D> {
    /// Begins a step.
    #[inline]
    pub(crate) fn play(
        &mut self,
        rules @ (definitions, settings): Rules<'_, D>,
        state: &mut State<D>,
        budget: &mut HistoryBudget,
        floors: &mut impl FloorTest<D>,
    ) {
        let Self { events, slots, .. } = self;
        events.clear();
        let refused = &mut state.tries.refused.0;
        if !refused.is_empty() {
            refused.compact_sort_by_key(|it| (it.actor, it.move_id, it.reason as u8, it.actor_data));
            events.extend(refused.drain(..).map(Event::Refused));
        }
        if !state.tries.buffered.is_empty() {
            list(slots, state.tries.buffered.iter().map(|(slot, _)| slot));
            slots.iter().for_each(|&slot| tries::repeat(rules, state, slot, floors));
        }
        if definitions.uses(Features::ENDINGS) {
            // The game may have ended a freeze since the last step, and so let a move finish.
            endings::report_finishes(rules, state, events);
        }

        state.begin_tick(definitions, settings);
        if !state.bone_pins.is_empty() {
            list(slots, state.bone_pins.iter().map(|(slot, _)| slot));
            slots.iter().for_each(|&slot| motion::follow_bone(rules, state, slot));
        }
        self.overflowed = false;
        if definitions.uses(Features::CUES) {
            let has_cues = |now: PlayedFrame| !definitions[now.move_id].cues.is_empty();
            list(
                slots,
                state.playing.iter().filter(|(_, it)| it.now.is_some_and(has_cues)).map(|(slot, _)| slot),
            );
            let mut cues = Cues { rules, state, budget, events, overflowed: false };
            slots.iter().for_each(|&slot| cues.fire_due(slot));
            self.overflowed = cues.overflowed;
        }
    }
}

/// The last stage, once it is settled which moves play and where each actor starts from.
#[inline]
pub(crate) fn begin_travel<D: Dimension>(definitions: &Definitions<D>, state: &mut State<D>) {
    if definitions.uses(Features::ROOT_MOTION) {
        motion::add_root_motion(definitions, state);
    }
    state.actors.begin_travel();
}

fn list(slots: &mut Vec<u32>, listed: impl Iterator<Item = u32>) {
    slots.clear();
    slots.extend(listed);
    slots.sort_unstable();
}
