//! Finds the event that a failed entry was probably meant for, to show beside it.
//!
//! An inverted index gives the events that share a value with the entry. Only the first few for each
//! value are scored, so that the work for an entry does not grow with the number of events.

use std::collections::{BTreeSet, HashMap};

use super::fields::Fields;

/// The events that are scored for each field of an entry.
const SCORED: usize = 16;

pub(super) struct Lookalikes {
    /// `None` once taken.
    events: Vec<Option<Fields>>,
    /// The events that have not been taken, by a key and the text of its value.
    by_value: HashMap<(String, String), BTreeSet<usize>>,
}

impl Lookalikes {
    pub(super) fn new(events: Vec<Fields>) -> Self {
        let mut by_value: HashMap<_, BTreeSet<_>> = HashMap::new();
        for (index, event) in events.iter().enumerate() {
            for value in values(event) {
                by_value.entry(value).or_default().insert(index);
            }
        }
        Self { events: events.into_iter().map(Some).collect(), by_value }
    }

    /// The event that differs from `wanted` in the fewest fields, and then in the fewest ticks.
    pub(super) fn closest(&self, wanted: &Fields) -> Option<&Fields> {
        self.events[self.best(wanted)?.1].as_ref()
    }

    /// Removes the closest event, if at least half of the entry's fields agree with it.
    pub(super) fn take_closest(&mut self, wanted: &Fields) -> Option<Fields> {
        let (_, index) = self.best(wanted).filter(|(count, _)| count * 2 <= wanted.keys().count())?;
        let event = self.events[index].take()?;
        for value in values(&event) {
            self.by_value.entry(value).or_default().remove(&index);
        }
        Some(event)
    }

    /// The events that were not taken.
    pub(super) fn into_rest(self) -> impl Iterator<Item = Fields> {
        self.events.into_iter().flatten()
    }

    /// The number of differences, and the index, of the closest event.
    fn best(&self, wanted: &Fields) -> Option<(usize, usize)> {
        let sharing = values(wanted).filter_map(|value| self.by_value.get(&value));
        let candidates = BTreeSet::from_iter(sharing.flat_map(|events| events.iter().take(SCORED)));
        let scored = candidates.into_iter().filter_map(|&index| {
            let actual = self.events[index].as_ref()?;
            let ticks_apart = wanted.tick().zip(actual.tick()).map(|(a, b)| a.abs_diff(b));
            Some((wanted.differences(actual), ticks_apart, index))
        });
        scored.min().map(|(count, _, index)| (count, index))
    }
}

fn values(fields: &Fields) -> impl Iterator<Item = (String, String)> {
    fields.keys().filter_map(|key| Some((key.to_owned(), fields.get(key)?)))
}
