//! A three-way merge of TOML by key: what was changed here is done again to the text on the disk.
//!
//! The lab changes only values, so starting from the disk's text keeps every comment. Tables are merged key by
//! key. Lists of tables are merged entry by entry, once it is known which entry is which. Any other value, such
//! as a `rect`, is one thing.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap, VecDeque};

use serde_json::{Map, Value as Json};

use super::{Key, Tree};

/// Whose value stands where both have changed one key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Side {
    Mine,
    Theirs,
}

pub(super) struct Merged {
    pub(super) text: String,
    /// The keys that the two changed in different ways.
    pub(super) conflicts: Vec<Key>,
}

/// Merges two texts that both came from `base`. `None` if one is not TOML.
pub(super) fn merge(base: &str, mine: &str, theirs: &str, winner: Side) -> Option<Merged> {
    let [base, mine, tree] = [base, mine, theirs].map(|text| Tree::parse(text).ok());
    let (base, mine, tree) = (base?.values(), mine?.values(), tree?);
    let theirs = tree.values();
    let mut merger = Merger { tree, winner, conflicts: Vec::new() };
    merger.value(&Key::default(), [&base, &mine, &theirs])?;
    Some(Merged { text: merger.tree.to_text(), conflicts: merger.conflicts })
}

struct Merger {
    /// Theirs, and then the result.
    tree: Tree,
    winner: Side,
    conflicts: Vec<Key>,
}

impl Merger {
    /// Null stands for a key that is not there.
    fn value(&mut self, key: &Key, sides @ [base, mine, theirs]: [&Json; 3]) -> Option<()> {
        if mine == base || mine == theirs {
            return Some(());
        }
        let (no_fields, lists) = (Map::new(), sides.map(entries));
        if let (Some(mine), Some(theirs)) = (mine.as_object(), theirs.as_object()) {
            return self.table(key, [base.as_object().unwrap_or(&no_fields), mine, theirs]);
        }
        if let [Some(base), Some(mine), Some(theirs)] = lists
            && !theirs.is_empty()
            && let places = align(base, mine)
            && places.iter().flatten().is_sorted()
        {
            return self.list(key, [base, mine, theirs], &places);
        }
        let only_adds = base.is_null() && lists[2].is_some_and(<[_]>::is_empty);
        if theirs == base || only_adds || self.mine_wins(key) { self.tree.set(key, mine) } else { Some(()) }
    }

    fn table(&mut self, key: &Key, [base, mine, theirs]: [&Map<String, Json>; 3]) -> Option<()> {
        // The lab renames a move in place.
        let mut old_names = HashMap::new();
        for ((old, was), (new, is)) in base.iter().zip(mine) {
            let is_new = !mine.contains_key(old) && !base.contains_key(new) && !theirs.contains_key(new);
            if is_new && theirs.contains_key(old) && resemblance(was, is).is_some() {
                self.tree.rename(key, old, new)?;
                old_names.insert(new, old);
            }
        }
        let is_removed =
            |name: &&String| !mine.contains_key(*name) && !old_names.values().any(|old| old == name);
        for name in mine.keys().chain(base.keys().filter(is_removed)) {
            let old = old_names.get(name).copied().unwrap_or(name);
            let sides =
                [base.get(old), mine.get(name), theirs.get(old)].map(|side| side.unwrap_or(&Json::Null));
            match sides {
                [Json::Null, added, Json::Null] if *key == Key::top("moves") => {
                    self.tree.add_section("moves", name, added)?;
                }
                _ => self.value(&key.field(name), sides)?,
            }
        }
        Some(())
    }

    /// `places` has the index in `mine` of each entry of `base`, and is in order.
    fn list(
        &mut self,
        key: &Key,
        [base, mine, theirs]: [&[Json]; 3],
        places: &[Option<usize>],
    ) -> Option<()> {
        let their_places = align(base, theirs);
        // For each entry of mine: the index of the same entry in theirs, and whether it needs no adding.
        let (mut counterparts, mut is_settled) = (vec![None; mine.len()], vec![false; mine.len()]);
        let (mut removed, mut is_their_addition) = (Vec::new(), vec![true; theirs.len()]);
        for (index, was) in base.iter().enumerate() {
            their_places[index].into_iter().for_each(|place| is_their_addition[place] = false);
            match (places[index], their_places[index]) {
                (Some(place), Some(their)) => {
                    self.value(&key.index(their), [was, &mine[place], &theirs[their]])?;
                    (counterparts[place], is_settled[place]) = (Some(their), true);
                }
                (Some(place), None) => {
                    is_settled[place] = mine[place] == *was || !self.mine_wins(&key.index(index))
                }
                (None, Some(their)) if theirs[their] == *was || self.mine_wins(&key.index(their)) => {
                    removed.push(their)
                }
                (None, _) => {}
            }
        }

        // Each edit is an index in theirs, and the entry of mine to put before it or else `None` to remove it.
        let mut edits = Vec::from_iter(removed.into_iter().map(|their| (their, usize::MAX, None)));
        let mut next = theirs.len();
        for (place, entry) in mine.iter().enumerate().rev() {
            next = counterparts[place].unwrap_or(next);
            let is_theirs_too =
                || theirs.iter().zip(&is_their_addition).any(|(their, &is_new)| is_new && their == entry);
            if !is_settled[place] && !is_theirs_too() {
                edits.push((next, place, Some(entry)));
            }
        }
        // From the end, so that the indices still to come hold.
        edits.sort_by_key(|&(their, place, _)| (their, place));
        edits.into_iter().rev().try_for_each(|(their, _, entry)| match entry {
            Some(entry) => self.tree.insert(key, Some(their), entry),
            None => self.tree.remove(&key.index(their)),
        })
    }

    /// Notes a conflict.
    fn mine_wins(&mut self, key: &Key) -> bool {
        self.conflicts.push(key.clone());
        self.winner == Side::Mine
    }
}

/// The entries of a list of tables. A list that is not there has none.
fn entries(list: &Json) -> Option<&[Json]> {
    match list {
        Json::Null => Some(&[]),
        Json::Array(entries) if entries.iter().all(Json::is_object) => Some(entries),
        _ => None,
    }
}

/// For each entry of `base`, its index in `edited`, if it is still there. It is known by being unchanged, or else
/// by being most alike, or else by its place.
fn align(base: &[Json], edited: &[Json]) -> Vec<Option<usize>> {
    let is_in_place = |index: usize| base.len() == edited.len() && base[index] == edited[index];
    let mut places = Vec::from_iter((0..base.len()).map(|index| is_in_place(index).then_some(index)));
    let mut by_value: HashMap<_, VecDeque<_>> = HashMap::new();
    for (index, entry) in edited.iter().enumerate().filter(|&(index, _)| !is_in_place(index)) {
        by_value.entry(entry).or_default().push_back(index);
    }
    for (place, entry) in places.iter_mut().zip(base).filter(|(place, _)| place.is_none()) {
        *place = by_value.get_mut(entry).and_then(VecDeque::pop_front);
    }

    let mut unclaimed = BTreeSet::from_iter(by_value.into_values().flatten());
    let mut pairs = Vec::new();
    for index in (0..base.len()).filter(|&index| places[index].is_none()) {
        for &other in unclaimed.range(index.saturating_sub(NEARBY)..=index + NEARBY) {
            let by_place = (index == other && base.len() == edited.len()).then_some((false, 0));
            let score = resemblance(&base[index], &edited[other]).or(by_place);
            pairs.extend(score.map(|score| (Reverse(score), index.abs_diff(other), index, other)));
        }
    }
    pairs.sort_unstable();
    for (.., index, other) in pairs {
        if places[index].is_none() && unclaimed.remove(&other) {
            places[index] = Some(other);
        }
    }
    places
}

/// How many places an entry that has been changed is looked for on either side. One that has gone farther counts
/// as removed, which is a conflict if the other side has changed it too.
const NEARBY: usize = 64;

/// Whether two tables have one name, and how many of their fields agree. `None` if they have different names or
/// none, and fewer than half agree.
fn resemblance(a: &Json, b: &Json) -> Option<(bool, usize)> {
    let (a, b) = (a.as_object()?, b.as_object()?);
    let shares_name = a.get("name").is_some_and(|name| b.get("name") == Some(name));
    let agreeing = a.iter().filter(|&(key, value)| b.get(key) == Some(value)).count();
    (shares_name || agreeing * 2 >= a.len()).then_some((shares_name, agreeing))
}

#[cfg(test)]
mod tests;
