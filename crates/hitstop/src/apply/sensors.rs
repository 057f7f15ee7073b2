//! Sensor enter and exit events, by merging the sorted lists of the last tick's pairs and this tick's.

use alloc::vec::Vec;

use crate::detect::Felt;
use crate::events::{Event, Sensed};
use crate::geometry::Dimension;
use crate::state::Touching;

/// Adds the events, and replaces `touching` with the `sensed` pairs that stay. Both lists are in order of key.
pub(super) fn update<D: Dimension>(
    touching: &mut Vec<Touching>,
    felt: &mut [Felt],
    events: &mut Vec<Event<D>>,
) {
    let mut before = touching.iter().peekable();
    for Felt { pair: now, stays } in felt.iter_mut() {
        while let Some(gone) = before.next_if(|before| before.key() < now.key()) {
            events.push(Event::Exit(sensed(gone)));
        }
        match before.next_if(|before| before.key() == now.key()) {
            Some(before) => now.since = before.since,
            None => events.push(Event::Enter(sensed(now))),
        }
        events.extend((!*stays).then(|| Event::Exit(sensed(now))));
    }
    events.extend(before.map(|gone| Event::Exit(sensed(gone))));
    touching.clear();
    touching.extend(felt.iter().filter(|felt| felt.stays).map(|felt| felt.pair));
}

fn sensed(touching: &Touching) -> Sensed {
    let Touching { actor, life, actor_data, life_data, sensor_data, .. } = *touching;
    Sensed { actor, life, actor_data, life_data, sensor_data }
}
