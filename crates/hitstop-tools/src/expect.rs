//! Bringing a scenario's `expect` into line with what happens, by changing only what differs.

use hitstop::{Dim2, Dim3};
use hitstop_files::document::{EventKind, Expectation};
use hitstop_files::{Asset, Error, FileDimension, Mismatch, Place, Record, Scenario};
use serde_json::{Value as Json, json};

use crate::text::{Key, Tree, to_json};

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
pub fn expectation(event: &Json) -> Json {
    if event["event"] == "overflow" {
        // This one entry accepts the overflows of every tick.
        return json!({ "event": "overflow" });
    }
    let names = CHECKED.into_iter().filter(|&name| name != "life" || event["life"] != event["victim"]);
    let names =
        names.map(|name| if name == "hitstun" && event["event"] == "block" { "blockstun" } else { name });
    Json::from_iter(names.filter_map(|name| Some((name, event.get(name)?.clone()))))
}

/// The entry that an event needs, if it is of a kind that a scenario must list.
pub fn required(record: &Record<'_>) -> Option<Expectation> {
    record.kind().is_counted().then(|| serde_json::from_value(expectation(&to_json(record))).ok())?
}

/// The text of a scenario, with [`expect_what_happens`] done to it.
///
/// # Errors
/// If it cannot be played, or the text is not the asset's.
pub fn updated(text: &str, asset: &Asset, mismatches: &[Mismatch]) -> Result<String, Error> {
    let refuse = |message: &str| Error::new(Place::file(asset.path()), message);
    let (entries, mut events) = (asset.document().expect.as_deref().unwrap_or_default(), Vec::new());
    play(asset, |record| {
        let kind = record.kind();
        events.extend(
            entries.iter().any(|entry| entry.event == kind && !kind.is_counted()).then(|| to_json(record)),
        );
    })?;
    let mut tree = Tree::parse(text).map_err(|cause| refuse(cause.message()))?;
    let done = expect_what_happens(&mut tree, entries, Some(mismatches), &Vec::from_iter(&events));
    done.map(|()| tree.to_text()).ok_or_else(|| refuse("the file changed while it was being updated"))
}

/// Plays a scenario, and visits its events. Misses and whiffs are among them if it expects any.
///
/// # Errors
/// If it cannot be played.
pub fn play(asset: &Asset, mut visit: impl FnMut(&Record<'_>)) -> Result<(), Error> {
    fn play<D: FileDimension>(asset: &Asset, visit: &mut dyn FnMut(&Record<'_>)) -> Result<(), Error> {
        let expects = |kind| asset.document().expect.iter().flatten().any(|entry| entry.event == kind);
        let mut scenario = Scenario::<D>::new(asset.clone())?;
        scenario.world_mut().set_explain(expects(EventKind::Miss));
        scenario.report_whiffs(expects(EventKind::Whiff));
        while !scenario.is_finished() {
            scenario.step()?;
            scenario.records().for_each(|record| visit(&record));
        }
        Ok(())
    }
    if asset.document().dimensions() == 2 {
        play::<Dim2>(asset, &mut visit)
    } else {
        play::<Dim3>(asset, &mut visit)
    }
}

/// Whether only its author can mend a failed entry. A prohibition, a bound or a state that is to come on any tick
/// says what was meant, and no run can tell what it should say instead.
pub fn is_for_the_author(mismatch: &Mismatch) -> bool {
    mismatch.expected.as_ref().map(to_json).is_some_and(|entry| {
        ["never", "x", "y", "z"].iter().any(|key| entry.get(key).is_some())
            || (entry["event"] == "state" && entry.get("tick").is_none())
    })
}

/// Gives each failed entry the values that occur, removes those whose event is gone, and adds the events that
/// have none. `entries` are those that the tree has, and `events` are lines of `hitstop run --json`. With no
/// `mismatches`, it lists them all but misses and whiffs.
pub fn expect_what_happens(
    tree: &mut Tree,
    entries: &[Expectation],
    mismatches: Option<&[Mismatch]>,
    events: &[&Json],
) -> Option<()> {
    let list = Key::top("expect");
    let Some(mismatches) = mismatches else {
        let events = events.iter().filter(|event| event["event"] != "miss" && event["event"] != "whiff");
        return tree.set(&list, &events.map(|event| expectation(event)).collect());
    };
    if tree.get(&list).is_none() {
        return tree.set(
            &list,
            &mismatches.iter().flat_map(|it| &it.actual).map(|it| expectation(&to_json(it))).collect(),
        );
    }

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
        } else if let Some(moved) = on_another_tick(entry, &wanted, events) {
            wanted.as_object()?.keys().try_for_each(|field| tree.set(&key.field(field), &moved[field]))?;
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
fn on_another_tick<'a>(entry: &Expectation, wanted: &Json, events: &[&'a Json]) -> Option<&'a Json> {
    let tick = entry.tick.filter(|_| !entry.event.is_counted())?;
    let has_names =
        |event: &Json| NAMES.iter().all(|name| wanted[name].is_null() || wanted[name] == event[name]);
    let alike = events.iter().filter(|event| event["event"] == wanted["event"] && has_names(event));
    alike.min_by_key(|event| event["tick"].as_u64().map(|other| other.abs_diff(tick.into()))).copied()
}
