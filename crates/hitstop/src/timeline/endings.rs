//! How moves end: by playing their last frame, or by landing.

use alloc::vec::Vec;

use crate::define::{Definitions, Report};
use crate::events::{Event, Finish};
use crate::geometry::Dimension;
use crate::scene::{Rules, Scene};
use crate::sort::CompactSort;
use crate::state::{Due, State};

/// Has the move of each mover that landed in this step give way to its `land`, as the next step begins.
pub(crate) fn land<D: Dimension>(definitions: &Definitions<D>, state: &mut State<D>, events: &[Event<D>]) {
    for event in events {
        if let Event::Landed(landing) = event
            && let Some(playing) = state.playing.get_mut(landing.actor.slot)
        {
            playing.land(definitions);
        }
    }
}

/// Between steps, reports the moves that have no frame left to play, once each.
pub(crate) fn report_finishes<D: Dimension>(
    (definitions, settings): Rules<'_, D>,
    state: &mut State<D>,
    events: &mut Vec<Event<D>>,
) {
    let (scene, actors, first) = (Scene { definitions, settings, state }, &state.actors, events.len());
    for (slot, playing) in state.playing.iter().filter(|(_, playing)| !playing.finish_reported) {
        if definitions[actors.definition[slot as usize]].is_reporting(Report::Finished)
            && let (Some(now), Due::Finishes(_)) = (playing.now, state.due(slot, playing, definitions))
        {
            let (actor, actor_data) = (actors.id(slot), actors.data(slot));
            events.push(Event::Finished(Finish { actor, actor_data, played: scene.move_frame(now) }));
        }
    }
    events[first..].compact_sort_by_key(Event::actor);
    for actor in events[first..].iter().filter_map(Event::actor) {
        state.playing.get_mut(actor.slot).into_iter().for_each(|playing| playing.finish_reported = true);
    }
}
