//! Whether a scenario's events are those that it expects.
//!
//! Events of the [counted](EventKind::is_counted) kinds must pair off one to one with the entries of
//! `expect`. An entry gives only some fields, so it may fit several events: the pairing is a maximum
//! matching, and never fails because a loose entry took the event that an exact one needed. An entry of
//! another kind needs any one event that fits, and an entry with `never` needs there to be none.

use std::collections::HashMap;

use indexmap::IndexMap;

use super::fields::Fields;
use super::index::Index;
use super::lookalikes::Lookalikes;
use super::matching::match_up;
use super::{Record, Scenario};
use crate::diagnostic::Key;
use crate::document::{EventKind, Expectation};
use crate::{Error, FileDimension, Place};

/// How many events of a kind that is not counted are kept, to show beside a failed entry with no tick.
const SAMPLES: usize = 1_000;

/// One way in which a scenario did not go as expected. At least one side is present.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Mismatch {
    /// An entry of `expect` that nothing satisfied, or one with `never` that an event fitted.
    pub expected: Option<Fields>,
    /// That entry's index in `expect`.
    pub index: Option<usize>,
    /// Where that entry is.
    pub place: Option<Place>,
    /// An event that was not expected, the first that `expected` forbids, or the one that came closest to it.
    pub actual: Option<Fields>,
}

impl Mismatch {
    /// Whether both sides are present, and differ in this field.
    pub fn differs_in(&self, field: &str) -> bool {
        let sides = self.expected.as_ref().zip(self.actual.as_ref());
        sides.is_some_and(|(expected, actual)| expected.differs_in(field, actual))
    }

    /// Whether `actual` is an event that `expected` forbids.
    pub fn is_forbidden(&self) -> bool {
        self.expected.as_ref().is_some_and(|expected| expected.get("never").is_some())
    }

    fn tick(&self) -> Option<u64> {
        [&self.expected, &self.actual].into_iter().flatten().find_map(Fields::tick)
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
        let mut tally = Tally::new(entries);
        self.world.set_explain(entries.iter().any(|entry| entry.event == EventKind::Miss));
        self.report_whiffs(entries.iter().any(|entry| entry.event == EventKind::Whiff));
        while !self.is_finished() {
            self.step()?;
            let states = tally.is_listed(EventKind::State, self.tick()).then(|| self.states());
            tally.add_tick(self.records().chain(states.into_iter().flatten()));
        }
        let locator = asset.origins()[0].locator();
        Ok(tally.mismatches(|index| locator.place(&Key::top("expect").index(index))))
    }
}

/// One or more equal entries of `expect`.
struct Pattern {
    kind: EventKind,
    never: bool,
    wanted: Fields,
    /// Their indices in `expect`.
    entries: Vec<usize>,
    /// Whether any event has fitted.
    has_occurred: bool,
    /// With `never`, the first event that fitted. Otherwise the closest, if the kind is not counted.
    witness: Option<Fields>,
}

/// The entries of `expect`, and the events so far that bear on them.
struct Tally {
    patterns: Vec<Pattern>,
    index: Index,
    /// Indices of patterns, by the kind and the tick that they give.
    by_moment: HashMap<(EventKind, Option<u32>), Vec<usize>>,
    counted: Vec<Counted>,
    /// For each of `counted`, the patterns that it can be paired with.
    fits: Vec<Vec<usize>>,
    /// The first events of each other kind that has an entry with no tick.
    samples: IndexMap<EventKind, Vec<Fields>>,
    /// The first overflow that no entry describes.
    overflow: Option<Fields>,
}

/// An event that needs an entry of its own.
struct Counted {
    actual: Fields,
    is_forbidden: bool,
}

impl Tally {
    fn new(entries: &[Expectation]) -> Self {
        let mut patterns = IndexMap::new();
        let mut by_moment: HashMap<_, Vec<usize>> = HashMap::new();
        for (index, entry) in entries.iter().enumerate() {
            let (wanted, next) = (Fields::of(entry), patterns.len());
            let pattern = patterns.entry(wanted.identity()).or_insert_with(|| {
                by_moment.entry((entry.event, entry.tick)).or_default().push(next);
                let (kind, never) = (entry.event, entry.never);
                Pattern { kind, never, wanted, entries: Vec::new(), has_occurred: false, witness: None }
            });
            pattern.entries.push(index);
        }
        Self {
            index: Index::new(patterns.values().map(|pattern| &pattern.wanted)),
            patterns: patterns.into_values().collect(),
            by_moment,
            counted: Vec::new(),
            fits: Vec::new(),
            samples: IndexMap::new(),
            overflow: None,
        }
    }

    /// Whether any entry may be for an event of this kind and tick.
    fn is_listed(&self, kind: EventKind, tick: u32) -> bool {
        [Some(tick), None].iter().any(|&tick| self.by_moment.contains_key(&(kind, tick)))
    }

    fn add_tick<'a>(&mut self, records: impl Iterator<Item = Record<'a>>) {
        let mut uncounted: IndexMap<_, Vec<Fields>> = IndexMap::new();
        for record in records {
            let kind = record.kind();
            if !kind.is_counted() && kind != EventKind::Overflow && !self.is_listed(kind, record.tick) {
                continue;
            }
            let actual = Fields::of(&record);
            let (fits, is_forbidden) = self.compare(&actual);
            if kind.is_counted() {
                self.counted.push(Counted { actual, is_forbidden });
                self.fits.push(fits);
            } else if kind == EventKind::Overflow && fits.is_empty() && !is_forbidden {
                self.overflow.get_or_insert(actual);
            } else {
                uncounted.entry((kind, record.tick)).or_default().push(actual);
            }
        }
        for ((kind, tick), events) in uncounted {
            if self.by_moment.contains_key(&(kind, None)) {
                let samples = self.samples.entry(kind).or_default();
                samples.extend(events.iter().take(SAMPLES - samples.len()).cloned());
            }
            self.find_witnesses(kind, Some(tick), events);
        }
    }

    /// Marks the patterns that an event fits. Gives those that require it, and whether any forbids it.
    fn compare(&mut self, actual: &Fields) -> (Vec<usize>, bool) {
        let (mut fits, mut is_forbidden) = (Vec::new(), false);
        for index in self.index.candidates(actual) {
            let pattern = &mut self.patterns[index];
            if pattern.wanted.differences(actual) > 0 {
                continue;
            }
            pattern.has_occurred = true;
            if pattern.never {
                is_forbidden = true;
                pattern.witness.get_or_insert_with(|| actual.clone());
            } else {
                fits.push(index);
            }
        }
        (fits, is_forbidden)
    }

    /// Gives each pattern of this kind and tick that is still wanted the closest of these events.
    fn find_witnesses(&mut self, kind: EventKind, tick: Option<u32>, events: Vec<Fields>) {
        let mut wanting = self.by_moment.get(&(kind, tick)).cloned().unwrap_or_default();
        wanting.retain(|&index| !self.patterns[index].never && !self.patterns[index].has_occurred);
        if !wanting.is_empty() {
            let lookalikes = Lookalikes::new(events);
            for index in wanting {
                let pattern = &mut self.patterns[index];
                pattern.witness = lookalikes.closest(&pattern.wanted).cloned();
            }
        }
    }

    /// `place_of` gives the place of the entry at an index.
    fn mismatches(mut self, place_of: impl Fn(usize) -> Place) -> Vec<Mismatch> {
        for (kind, events) in std::mem::take(&mut self.samples) {
            self.find_witnesses(kind, None, events);
        }
        let room = Vec::from_iter(self.patterns.iter().map(|pattern| pattern.entries.len()));
        let held = match_up(&self.fits, &room);
        // A forbidden event is reported by the entry that forbids it.
        let mut unpaired = Vec::from_iter(
            self.counted.into_iter().map(|event| (!event.is_forbidden).then_some(event.actual)),
        );
        held.iter().flatten().for_each(|&event| unpaired[event] = None);
        let mut unexpected = Lookalikes::new(unpaired.into_iter().flatten().collect());

        let mut mismatches = Vec::new();
        for (pattern, held) in self.patterns.iter().zip(&held) {
            let is_paired_off = pattern.kind.is_counted() && !pattern.never;
            let failed = match is_paired_off {
                true => &pattern.entries[held.len()..],
                false if pattern.has_occurred == pattern.never => &pattern.entries[..],
                false => &[],
            };
            mismatches.extend(failed.iter().map(|&index| Mismatch {
                expected: Some(pattern.wanted.clone()),
                index: Some(index),
                place: Some(place_of(index)),
                actual: if is_paired_off {
                    unexpected.take_closest(&pattern.wanted)
                } else {
                    pattern.witness.clone()
                },
            }));
        }
        let extra = |actual| Mismatch { expected: None, index: None, place: None, actual: Some(actual) };
        mismatches.extend(unexpected.into_rest().chain(self.overflow).map(extra));
        mismatches.sort_by_key(Mismatch::tick);
        mismatches
    }
}
