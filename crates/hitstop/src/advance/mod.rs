//! The last phase of a step: timers count down, the present becomes the last step, and what is over ends.
//!
//! Moves end first, then actors, then the holds that those ends have broken, and last stuns ([`recovery`]).

mod recovery;

use alloc::vec::Vec;

use crate::define::{Definitions, Features, Rate};
use crate::events::{Event, Removal};
use crate::geometry::Dimension;
use crate::movement::MovementBuffers;
use crate::react::{Moment, Releases};
use crate::scene::Rules;
use crate::sort::CompactSort;
use crate::state::{Flags, GroupKey, State};
use crate::timeline::{endings, tries};

/// The last phase, with buffers that carry nothing from one step to the next.
#[derive(Clone, Debug, Default)]
pub(crate) struct Advance<D: Dimension> {
    /// The slots of the actors to remove, or of the lives that recover.
    spent: Vec<u32>,
    pub(crate) releases: Releases<D>,
}

impl<D: Dimension> Advance<D> {
    /// Ends a tick, and adds to its `events`. `all_contacts` is false if the step overflowed the contact limit, and so
    /// may have missed some.
    pub(crate) fn end_tick(
        &mut self,
        rules @ (definitions, _): Rules<'_, D>,
        (state, movement): (&mut State<D>, &mut MovementBuffers<D>),
        all_contacts: bool,
        events: &mut Vec<Event<D>>,
    ) {
        count_down(state, all_contacts);
        state.settle(definitions);
        if definitions.uses(Features::ENDINGS) {
            endings::land(definitions, state, events);
            endings::report_finishes(rules, state, events);
        }
        if !state.lifetimes.is_empty() || definitions.uses(Features::VANISH) {
            self.find_spent(definitions, state);
            self.remove_spent(state, events);
        }
        self.releases.end_holds(Moment::AsTickEnds, rules, (state, movement), events);
        if definitions.uses(Features::METERS) {
            state.regain_meters(definitions);
            recovery::refill_emptied(definitions, state, events);
        }
        if !state.stuns.is_empty() {
            recovery::end_stuns(rules, state, &mut self.spent, events);
        }
        if !state.tries.buffered.is_empty() {
            tries::expire(state, events);
        }
    }

    /// Counts lifetimes down, and lists the actors whose lifetime has run out or that vanish.
    fn find_spent(&mut self, definitions: &Definitions<D>, state: &mut State<D>) {
        let mut lifetimes = core::mem::take(&mut state.lifetimes);
        let running =
            lifetimes.iter_mut().map(|(slot, timer)| (slot, timer.count_down(state.timer_rate(slot))));
        self.spent.extend(running.filter_map(|(slot, is_running)| (!is_running).then_some(slot)));
        state.lifetimes = lifetimes;

        self.spent.extend(state.ledger.just_ended.iter().filter(|&&slot| {
            let definition = &definitions[state.actors.definition[slot as usize]];
            let hitboxes = &definition.boxes.hit;
            let have_all_ended = |attack| {
                hitboxes.iter().all(|it| state.ledger.has_ended(GroupKey { attack, number: it.rules.group }))
            };
            definition.vanish
                && !hitboxes.is_empty()
                && state.actors.own_attack(slot).is_some_and(have_all_ended)
        }));
    }

    fn remove_spent(&mut self, state: &mut State<D>, events: &mut Vec<Event<D>>) {
        // The order of removal decides which slots later actors get.
        self.spent.sort_unstable();
        let first = events.len();
        for slot in self.spent.drain(..) {
            if state.actors.has(slot, Flags::ALIVE) {
                let removal =
                    |slot| Removal { actor: state.actors.id(slot), actor_data: state.actors.data(slot) };
                events.extend(state.pins.family(slot).map(removal).map(Event::Removed));
                state.remove(slot);
            }
        }
        events[first..].compact_sort_by_key(Event::actor);
    }
}

/// Counts down the timers of lives and of hit logs.
#[inline]
fn count_down<D: Dimension>(state: &mut State<D>, all_contacts: bool) {
    let State { ledger, lives, pins, clock, .. } = state;
    lives.advance(clock);
    let in_mercy = |life| lives.timers(life).mercy.is_running();
    if clock.is_steady() && lives.timers.iter().all(|(_, timers)| timers.freeze == 0) {
        ledger.advance((|_| Rate::ONE, |_| false), in_mercy, all_contacts);
    } else {
        ledger.advance(
            (|slot| clock.rate(pins.life(slot)), |slot| lives.will_wait(pins.life(slot))),
            in_mercy,
            all_contacts,
        );
    }
}
