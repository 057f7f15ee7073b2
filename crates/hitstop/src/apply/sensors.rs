//! Sensor enter and exit events, by merging the sorted lists of the last tick's pairs and this tick's.

use alloc::vec::Vec;

use crate::detect::SensorTouch;
use crate::events::{Event, Sensed};
use crate::geometry::Dimension;
use crate::state::Touching;

/// Adds the events, and replaces `touching` with the `sensed` pairs that stay. Both lists are in order of key.
pub(super) fn update<D: Dimension>(
    touching: &mut Vec<Touching>,
    sensed: &mut [SensorTouch],
    events: &mut Vec<Event<D>>,
) {
    let mut before = touching.iter().peekable();
    for SensorTouch { pair: now, stays } in sensed.iter_mut() {
        while let Some(gone) = before.next_if(|before| before.key() < now.key()) {
            events.push(Event::Exit(event_of(gone)));
        }
        match before.next_if(|before| before.key() == now.key()) {
            Some(before) => now.since = before.since,
            None => events.push(Event::Enter(event_of(now))),
        }
        events.extend((!*stays).then(|| Event::Exit(event_of(now))));
    }
    events.extend(before.map(|gone| Event::Exit(event_of(gone))));
    touching.clear();
    touching.extend(sensed.iter().filter(|sensed| sensed.stays).map(|sensed| sensed.pair));
}

fn event_of(touching: &Touching) -> Sensed {
    let Touching { actor, life, actor_data, life_data, sensor_data, sensor_props, .. } = *touching;
    Sensed { actor, life, actor_data, life_data, sensor_data, sensor_props }
}
