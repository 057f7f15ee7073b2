//! Whether a scenario's events are those that it expects.
//!
//! Hits, blocks, absorbed hits, clashes, walls and deaths must pair off one to one with the entries
//! of `expect`. An entry gives only some fields, so it may fit several events: the pairing is a
//! maximum matching, and never fails because a loose entry took the event that an exact one needed.

use std::collections::{HashMap, HashSet};

use super::fields::Fields;
use super::matching::match_up;
use super::{Record, Scenario};
use crate::diagnostic::Key;
use crate::document::{EventKind, Expectation};
use crate::{Error, FileDimension, Place};

/// One way in which a scenario did not go as expected. At least one side is present.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Mismatch {
    /// An entry of `expect` that nothing satisfied.
    pub expected: Option<Fields>,
    /// Where that entry is.
    pub place: Option<Place>,
    /// An event that was not expected, or the one that came closest to `expected`.
    pub actual: Option<Fields>,
}

impl Mismatch {
    /// Whether both sides are present, and differ in this field.
    pub fn differs_in(&self, field: &str) -> bool {
        let sides = self.expected.as_ref().zip(self.actual.as_ref());
        sides.is_some_and(|(expected, actual)| expected.differs_in(field, actual))
    }

    fn tick(&self) -> Option<u64> {
        self.expected.as_ref().or(self.actual.as_ref())?.tick()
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
        while !self.is_finished() {
            self.step()?;
            self.records().for_each(|record| tally.add(&record));
            if !tally.listed(EventKind::State, self.tick()).is_empty() {
                self.states().for_each(|record| tally.add(&record));
            }
        }
        let locator = asset.origins()[0].locator();
        Ok(tally.mismatches(|index| locator.place(&Key::top("expect").index(index))))
    }
}

/// The entries of `expect`, and the events so far that bear on them.
struct Tally {
    entries: Vec<Entry>,
    /// Indices of entries, by the kind and the tick that they give.
    by_moment: HashMap<(EventKind, Option<u32>), Vec<usize>>,
    /// Every event of the exact kinds.
    exact: Vec<Fields>,
}

struct Entry {
    kind: EventKind,
    wanted: Fields,
    /// For an exact kind, the indices of the events that it fits.
    fits: Vec<usize>,
    /// For another kind, the event that differs least.
    closest: Option<Fields>,
}

impl Tally {
    fn new(expected: &[Expectation]) -> Self {
        let mut by_moment: HashMap<_, Vec<usize>> = HashMap::new();
        for (index, entry) in expected.iter().enumerate() {
            by_moment.entry((entry.event, entry.tick)).or_default().push(index);
        }
        let entry = |entry: &Expectation| Entry {
            kind: entry.event,
            wanted: Fields::of(entry),
            fits: Vec::new(),
            closest: None,
        };
        Self { entries: expected.iter().map(entry).collect(), by_moment, exact: Vec::new() }
    }

    /// The entries that an event of this kind and tick may be for.
    fn listed(&self, kind: EventKind, tick: u32) -> Vec<usize> {
        [Some(tick), None]
            .iter()
            .filter_map(|&tick| self.by_moment.get(&(kind, tick)))
            .flatten()
            .copied()
            .collect()
    }

    fn add(&mut self, record: &Record<'_>) {
        let (listed, is_exact) = (self.listed(record.kind(), record.tick), is_exact(record.kind()));
        if listed.is_empty() && !is_exact {
            return;
        }
        let actual = Fields::of(record);
        for index in listed {
            let Entry { wanted, fits, closest, .. } = &mut self.entries[index];
            let count = wanted.differences(&actual);
            if is_exact {
                fits.extend((count == 0).then_some(self.exact.len()));
            } else if closest.as_ref().is_none_or(|closest| count < wanted.differences(closest)) {
                *closest = Some(actual.clone());
            }
        }
        self.exact.extend(is_exact.then_some(actual));
    }

    /// `place_of` gives the place of the entry at an index.
    fn mismatches(mut self, place_of: impl Fn(usize) -> Place) -> Vec<Mismatch> {
        let fits: Vec<_> = self.entries.iter_mut().map(|entry| std::mem::take(&mut entry.fits)).collect();
        let partners = match_up(&fits, self.exact.len());
        let paired: HashSet<_> = partners.iter().flatten().copied().collect();
        let unexpected = self.exact.into_iter().zip(partners).filter(|(_, partner)| partner.is_none());
        let mut unexpected: Vec<_> = unexpected.map(|(actual, _)| actual).collect();

        let mut mismatches = Vec::new();
        for (index, Entry { kind, wanted, closest, .. }) in self.entries.into_iter().enumerate() {
            if !paired.contains(&index)
                && closest.as_ref().is_none_or(|closest| wanted.differences(closest) > 0)
            {
                let actual = if is_exact(kind) { take_closest(&wanted, &mut unexpected) } else { closest };
                mismatches.push(Mismatch { expected: Some(wanted), place: Some(place_of(index)), actual });
            }
        }
        mismatches.extend(unexpected.into_iter().map(|actual| Mismatch {
            expected: None,
            place: None,
            actual: Some(actual),
        }));
        mismatches.sort_by_key(Mismatch::tick);
        mismatches
    }
}

/// Whether every event of the kind must be listed.
fn is_exact(kind: EventKind) -> bool {
    use EventKind::{Absorbed, Block, Clash, Died, Hit, Wall};
    matches!(kind, Hit | Block | Absorbed | Clash | Wall | Died)
}

/// Removes the event that is most like `wanted`, if it is like enough to be the one that was meant.
fn take_closest(wanted: &Fields, events: &mut Vec<Fields>) -> Option<Fields> {
    /// A scenario that has gone this wrong is not helped by pairing.
    const SEARCHED: usize = 1_000;
    let apart = |actual: &Fields| wanted.tick().zip(actual.tick()).map(|(a, b)| a.abs_diff(b));
    let scored = events
        .iter()
        .take(SEARCHED)
        .enumerate()
        .map(|(index, actual)| (wanted.differences(actual), apart(actual), index));
    let (count, _, index) = scored.min()?;
    (count * 2 <= wanted.keys().count()).then(|| events.remove(index))
}
