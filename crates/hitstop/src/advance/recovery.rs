//! Ends the stuns that are over, and refills meters.

use alloc::vec::Vec;

use crate::define::{Definitions, Refill};
use crate::events::{Event, Recovery};
use crate::geometry::Dimension;
use crate::scene::{Rules, Scene};
use crate::state::{Chain, State, Until};

/// Counts stuns down, and ends those that are over. A stun waits while its life is held, dead or about to be frozen.
/// `over` is scratch space.
pub(super) fn end_stuns<D: Dimension>(
    (definitions, settings): Rules<'_, D>,
    state: &mut State<D>,
    over: &mut Vec<u32>,
    events: &mut Vec<Event<D>>,
) {
    let mut stuns = core::mem::take(&mut state.stuns);
    let scene = Scene { definitions, settings, state };
    for (life, stun) in stuns.iter_mut() {
        let waits = state.holds.is_held(life) || state.lives.is_dead(life) || state.will_wait(life);
        let goes_on = waits
            || match stun.until {
                Until::Timer => stun.timer.count_down(state.timer_rate(life)),
                Until::Landed => scene.is_in_air(life, || false),
                Until::MoveEnds => state.chain(life, definitions) == Chain::Reaction,
            };
        over.extend((!goes_on).then_some(life));
    }
    state.stuns = stuns;

    over.sort_unstable();
    for life in over.drain(..) {
        state.recover(life, definitions);
        events.push(Event::Recovered(Recovery {
            life: state.actors.id(life),
            life_data: state.actors.data(life),
        }));
    }
}

/// Refills the meters that this step's `events` say were emptied, if they refill then.
pub(super) fn refill_emptied<D: Dimension>(
    definitions: &Definitions<D>,
    state: &mut State<D>,
    events: &[Event<D>],
) {
    for event in events {
        if let Event::Emptied(emptied) = event
            && let Ok(life) = state.actors.slot(emptied.life)
            && let Some(meter) = definitions[state.actors.definition[life as usize]].get_meter(emptied.meter)
        {
            state.meters.refill(life, (emptied.meter, meter), Refill::Emptied);
        }
    }
}
