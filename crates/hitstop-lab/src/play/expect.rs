//! Bringing a scenario's `expect` into line with what happens, by changing only what differs.

use hitstop_files::Mismatch;
use hitstop_files::document::{EventKind, Expectation};
use serde_json::{Value as Json, json};

use super::{Entry, Replay};
use crate::file::{Key, Tree, to_json};

/// The fields that say what a player would notice. Points and normals move with any small change.
const CHECKED: [&str; 18] = [
    "tick",
    "event",
    "attacker",
    "victim",
    "other",
    "actor",
    "life",
    "name",
    "meter",
    "sensor",
    "hitbox",
    "box",
    "reason",
    "ended",
    "damage",
    "knockback",
    "hitstun",
    "combo",
];

/// The fields that say whose event it is.
const NAMES: [&str; 10] =
    ["attacker", "victim", "other", "actor", "life", "name", "meter", "sensor", "hitbox", "box"];

/// An entry of `expect` for an event, given its line of `hitstop run --json`.
pub(super) fn expectation(event: &Json) -> Json {
    if event["event"] == "overflow" {
        // This one entry accepts the overflows of every tick.
        return json!({ "event": "overflow" });
    }
    let names = CHECKED.into_iter().filter(|&name| name != "life" || event["life"] != event["victim"]);
    let names =
        names.map(|name| if name == "hitstun" && event["event"] == "block" { "blockstun" } else { name });
    Json::from_iter(names.filter_map(|name| Some((name, event.get(name)?.clone()))))
}

/// Whether only its author can mend a failed entry. A prohibition, a bound or a state that is to come on any tick
/// says what was meant, and no run can tell what it should say instead.
pub(crate) fn is_for_the_author(mismatch: &Mismatch) -> bool {
    mismatch.expected.as_ref().map(to_json).is_some_and(|entry| {
        ["never", "x", "y", "z"].iter().any(|key| entry.get(key).is_some())
            || (entry["event"] == "state" && entry.get("tick").is_none())
    })
}

/// Gives each failed entry the values that occur, removes those whose event is gone, and adds the events that
/// have none. `entries` are those that the tree has.
pub(crate) fn expect_what_happens(tree: &mut Tree, entries: &[Expectation], replay: &Replay) -> Option<()> {
    let list = Key::top("expect");
    let Some(mismatches) = &replay.mismatches else {
        let events = replay.events.iter().filter(|event| event.kind != EventKind::Miss);
        return tree.set(&list, &events.map(|event| expectation(&event.fields)).collect());
    };

    // Each is an index, and an event to put before it or else `None` to remove it.
    let mut edits = Vec::new();
    for mismatch in mismatches.iter().filter(|mismatch| !is_for_the_author(mismatch)) {
        let actual = mismatch.actual.as_ref().map(to_json);
        let Some(index) = mismatch.index else {
            let actual = actual?;
            let is_later = |entry: &Expectation| entry.tick.map(u64::from) > actual["tick"].as_u64();
            edits.push((
                entries.iter().position(is_later).unwrap_or(entries.len()),
                Some(expectation(&actual)),
            ));
            continue;
        };
        let (entry, key) = (&entries[index], list.index(index));
        let is_same_event = entry.event.is_counted() || !NAMES.iter().any(|name| mismatch.differs_in(name));
        let wanted = to_json(entry);
        if let Some(actual) = actual.filter(|_| is_same_event) {
            let fields = wanted.as_object()?.keys().filter(|field| mismatch.differs_in(field));
            fields.into_iter().try_for_each(|field| tree.set(&key.field(field), &actual[field]))?;
        } else if let Some(moved) = on_another_tick(entry, &wanted, &replay.events) {
            wanted
                .as_object()?
                .keys()
                .try_for_each(|field| tree.set(&key.field(field), &moved.fields[field]))?;
        } else {
            edits.push((index, None));
        }
    }

    // From the end, so that the indices still to come hold.
    edits.sort_by_key(|(index, event)| (*index, event.is_none()));
    for (index, event) in edits.into_iter().rev() {
        match event {
            Some(event) => tree.insert(&list, Some(index), &event)?,
            None => tree.remove_but_for_comments(&list, index)?,
        }
    }
    // Under headers, a list with no entries cannot be written.
    let is_gone = tree.get(&list)?.as_array_of_tables().is_some_and(|tables| tables.is_empty());
    if is_gone { tree.remove(&list).and_then(|()| tree.set(&list, &json!([]))) } else { Some(()) }
}

/// For a kind that is not counted, the event with an entry's names that is nearest to its tick.
fn on_another_tick<'a>(entry: &Expectation, wanted: &Json, events: &'a [Entry]) -> Option<&'a Entry> {
    let tick = entry.tick.filter(|_| !entry.event.is_counted())?;
    let has_names =
        |event: &Entry| NAMES.iter().all(|name| wanted[name].is_null() || wanted[name] == event.fields[name]);
    let alike = events.iter().filter(|event| event.kind == entry.event && has_names(event));
    alike.min_by_key(|event| event.tick.abs_diff(tick))
}
