//! Whether a scenario's events are those that it expects.
//!
//! Hits, blocks, absorbed hits, clashes, walls and deaths must pair off one to one with the entries
//! of `expect`. An entry gives only some fields, so it may fit several events: the pairing is a
//! maximum matching, and never fails because a loose entry took the event that an exact one needed.

use std::collections::{HashMap, VecDeque};

use serde::Serialize;
use serde_json::{Map, Value};

use super::Scenario;
use crate::diagnostic::Key;
use crate::document::EventKind;
use crate::{Error, FileDimension, Place};

/// How far a number may be from the one expected.
const TOLERANCE: f64 = 0.001;

/// An event, or what is expected of one, as the fields of its line of JSON.
pub type Fields = Map<String, Value>;

/// One way in which a scenario did not go as expected. At least one side is present.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Mismatch {
    /// An entry of `expect` that nothing satisfied, and where it is.
    pub expected: Option<(Fields, Place)>,
    /// An event that was not expected, or the one that came closest to `expected`.
    pub actual: Option<Fields>,
}

impl Mismatch {
    /// Whether both sides are present, and differ in this field.
    pub fn differs_in(&self, field: &str) -> bool {
        let Some(((expected, _), actual)) = self.expected.as_ref().zip(self.actual.as_ref()) else {
            return false;
        };
        expected.get(field).is_some_and(|wanted| !agrees(wanted, actual.get(field)))
    }

    fn tick(&self) -> Option<u64> {
        tick_of(self.expected.as_ref().map(|(fields, _)| fields).or(self.actual.as_ref())?)
    }
}

impl<D: FileDimension> Scenario<D> {
    /// Plays the scenario to its end, and gives what differs from `expect`, in order of tick.
    ///
    /// # Errors
    /// As [`Scenario::step`].
    pub fn verify(mut self) -> Result<Vec<Mismatch>, Error> {
        let asset = self.asset().clone();
        let entries = asset.document().expect.as_deref().unwrap_or_default();
        let expected: Vec<_> = entries.iter().map(fields_of).collect();
        let mut by_moment: HashMap<_, Vec<usize>> = HashMap::new();
        for (index, entry) in entries.iter().enumerate() {
            by_moment.entry((entry.event, entry.tick)).or_default().push(index);
        }
        let listed = |kind: EventKind, tick: u32| {
            [Some(tick), None]
                .into_iter()
                .filter_map(|tick| by_moment.get(&(kind, tick)))
                .flatten()
                .copied()
                .collect::<Vec<_>>()
        };

        // For each entry, the exact events that it fits, or else the best of the other events so far.
        let mut fits = vec![Vec::new(); entries.len()];
        let mut closest: Vec<Option<Fields>> = vec![None; entries.len()];
        let mut exact = Vec::new();
        self.world.set_explain(entries.iter().any(|entry| entry.event == EventKind::Miss));
        while !self.is_finished() {
            self.step()?;
            let states = (!listed(EventKind::State, self.tick()).is_empty()).then(|| self.states());
            for record in self.records().chain(states.into_iter().flatten()) {
                let kind = record.kind();
                let candidates = listed(kind, record.tick);
                if is_exact(kind) {
                    let actual = fields_of(&record);
                    for index in
                        candidates.into_iter().filter(|&index| differences(&expected[index], &actual) == 0)
                    {
                        fits[index].push(exact.len());
                    }
                    exact.push(actual);
                } else {
                    for index in candidates {
                        let (actual, wanted) = (fields_of(&record), &expected[index]);
                        if closest[index]
                            .as_ref()
                            .is_none_or(|best| differences(wanted, &actual) < differences(wanted, best))
                        {
                            closest[index] = Some(actual);
                        }
                    }
                }
            }
        }

        let partners = match_up(&fits, exact.len());
        let mut is_met: Vec<_> = (closest.iter().zip(&expected))
            .map(|(actual, wanted)| actual.as_ref().is_some_and(|actual| differences(wanted, actual) == 0))
            .collect();
        for &index in partners.iter().flatten() {
            is_met[index] = true;
        }
        let mut unexpected: Vec<_> = exact
            .into_iter()
            .zip(partners)
            .filter(|(_, partner)| partner.is_none())
            .map(|(actual, _)| actual)
            .collect();

        let locator = asset.origins()[0].locator();
        let mut mismatches = Vec::new();
        for (index, wanted) in expected.into_iter().enumerate().filter(|&(index, _)| !is_met[index]) {
            let actual = if is_exact(entries[index].event) {
                take_closest(&wanted, &mut unexpected)
            } else {
                closest[index].take()
            };
            mismatches.push(Mismatch {
                expected: Some((wanted, locator.place(&Key::top("expect").index(index)))),
                actual,
            });
        }
        mismatches
            .extend(unexpected.into_iter().map(|actual| Mismatch { expected: None, actual: Some(actual) }));
        mismatches.sort_by_key(Mismatch::tick);
        Ok(mismatches)
    }
}

/// Whether every event of the kind must be listed.
fn is_exact(kind: EventKind) -> bool {
    use EventKind::{Absorbed, Block, Clash, Died, Hit, Wall};
    matches!(kind, Hit | Block | Absorbed | Clash | Wall | Died)
}

/// For each of `events`, the entry that it is paired with. `fits` has the events that each entry fits.
fn match_up(fits: &[Vec<usize>], events: usize) -> Vec<Option<usize>> {
    let mut partners = vec![None; events];
    let mut taken: Vec<Option<usize>> = vec![None; fits.len()];
    for start in 0..fits.len() {
        // Search outward for a free event, noting which entry reached each one.
        let mut reached_by = HashMap::new();
        let mut queue = VecDeque::from([start]);
        let mut free = None;
        while let (None, Some(entry)) = (free, queue.pop_front()) {
            for &event in &fits[entry] {
                if *reached_by.entry(event).or_insert(entry) == entry {
                    match partners[event] {
                        Some(holder) => queue.push_back(holder),
                        None => free = free.or(Some(event)),
                    }
                }
            }
        }
        // Each entry on the way back takes the event that it reached, and gives up the one it had.
        while let Some(event) = free {
            let entry = reached_by[&event];
            partners[event] = Some(entry);
            free = taken[entry].replace(event);
        }
    }
    partners
}

/// Removes the event that is most like `wanted`, if it is like enough to be the one that was meant.
fn take_closest(wanted: &Fields, events: &mut Vec<Fields>) -> Option<Fields> {
    /// A scenario that has gone this wrong is not helped by pairing.
    const SEARCHED: usize = 1_000;
    let apart = |actual: &Fields| tick_of(wanted).zip(tick_of(actual)).map(|(a, b)| a.abs_diff(b));
    let scored = events
        .iter()
        .take(SEARCHED)
        .enumerate()
        .map(|(index, actual)| (differences(wanted, actual), apart(actual), index));
    let (count, _, index) = scored.min()?;
    (count * 2 <= wanted.len()).then(|| events.remove(index))
}

fn tick_of(fields: &Fields) -> Option<u64> {
    fields.get("tick")?.as_u64()
}

/// Goes through text, so that `3.3` stays `3.3` and does not become the `f64` nearest to its `f32`.
fn fields_of<T: Serialize>(value: &T) -> Fields {
    let text = serde_json::to_string(value).unwrap_or_default();
    let mut fields: Fields = serde_json::from_str(&text).unwrap_or_default();
    fields.retain(|_, value| !value.is_null());
    fields
}

fn differences(expected: &Fields, actual: &Fields) -> usize {
    expected.iter().filter(|&(field, wanted)| !agrees(wanted, actual.get(field))).count()
}

fn agrees(wanted: &Value, actual: Option<&Value>) -> bool {
    match (wanted, actual) {
        (Value::Array(wanted), Some(Value::Array(actual))) => {
            wanted.len() == actual.len()
                && wanted.iter().zip(actual).all(|(wanted, actual)| agrees(wanted, Some(actual)))
        }
        (Value::Number(_), Some(actual)) => {
            // Decimal fractions are not exact, and a difference of just the tolerance is within it.
            wanted.as_f64().zip(actual.as_f64()).is_some_and(|(a, b)| (a - b).abs() <= TOLERANCE * 1.000_001)
        }
        _ => Some(wanted) == actual,
    }
}

#[cfg(test)]
mod tests {
    use super::match_up;

    /// The most entries that can have an event each, found by trying every way.
    fn most(fits: &[Vec<usize>], used: u32) -> usize {
        let Some((first, rest)) = fits.split_first() else { return 0 };
        let free = first.iter().filter(|&&event| used >> event & 1 == 0);
        free.map(|event| 1 + most(rest, used | 1 << event)).fold(most(rest, used), usize::max)
    }

    #[test]
    fn the_matching_is_as_large_as_any() {
        let mut random = fastrand::Rng::with_seed(7);
        for _ in 0..500 {
            let fits: Vec<Vec<_>> =
                (0..6).map(|_| (0..6).filter(|_| random.u8(..3) == 0).collect()).collect();
            let pairs =
                match_up(&fits, 6).into_iter().enumerate().filter_map(|(event, entry)| Some((entry?, event)));
            let pairs: std::collections::HashMap<_, _> = pairs.collect();
            assert!(pairs.iter().all(|(&entry, event)| fits[entry].contains(event)));
            assert_eq!(pairs.len(), most(&fits, 0));
        }
    }
}
