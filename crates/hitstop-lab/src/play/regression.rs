//! Turning what happens now into what `hitstop test` will require from now on.

use std::path::PathBuf;
use std::sync::Arc;

use hitstop_files::document::{EventKind, UseEntry};
use hitstop_files::{Error, Place};
use hitstop_tools::expect::expectation;
use serde_json::{Value as Json, json};

use super::bout::{DUMMY, PLAYER, ground};
use super::needs::moves_of;
use super::{Bout, Entry, Presence, Replay, Trial};
use crate::edit::Editor;
use crate::file::disk::{self, create_beside, relative_path};
use crate::file::{Key, Tree, to_json};

const MISSES: &str = "The move misses here, so the test requires that it goes on missing.";
const MOVES: &str = "The lab leaves out movers, but for that of a dummy that reacts. In the test they move both actors, and the result is not the one shown here.";

/// A test that has been written.
pub(crate) struct SavedTest {
    pub(crate) path: PathBuf,
    /// What its maker may not expect. The file opens with these too.
    pub(crate) remarks: Vec<&'static str>,
}

/// Writes the bout as a new scenario beside the open file. It takes its moves from that file as it
/// is on the disk, so it fails when they change.
pub(crate) fn save_as_test(editor: &Editor, bout: &Bout) -> Result<SavedTest, Error> {
    let file = editor.draft.path();
    let plain = |name: &str| name.replace(|letter: char| !letter.is_alphanumeric(), "-");
    let prefix = plain(&file.file_stem().unwrap_or_default().to_string_lossy());
    let subject =
        editor.open_move().map(|(name, _)| name).or(editor.body_entry().map(|actor| actor.name.as_str()));
    let stem = format!("{prefix}-{}-test", plain(subject.unwrap_or_default()));

    let (mut scenario, trial) = (bout.cast.clone(), Trial::run(bout)?);
    scenario.ticks = Some(trial.ticks);
    scenario.uses.insert(prefix.clone(), UseEntry::new(relative_path(file, file)));
    scenario.script.retain(|command| Some(command.tick) <= scenario.ticks);
    let scripted =
        scenario.script.iter_mut().flat_map(|command| command.play.iter_mut().chain(&mut command.try_play));
    for name in scripted.chain(scenario.actors.iter_mut().flat_map(moves_of)) {
        *name = format!("{prefix}.{name}");
    }
    scenario.actors.extend(ground(&scenario));
    let (text, path) = (scenario.to_toml(), file.with_file_name(format!("{stem}.toml")));
    let mut replay = Replay::new(&Arc::new(disk::parse(&text, &path)?), true)?;
    replay.seek(replay.ticks);
    let events = &replay.events;

    let checked = events
        .iter()
        .filter(|event| !matches!(event.kind, EventKind::Miss | EventKind::Whiff | EventKind::Landed));
    let mut expect = Vec::from_iter(checked.map(|event| expectation(&event.fields)));
    expect.extend(replay.moment().actors.iter().filter_map(|actor| expect_meters(actor, replay.ticks)));
    let mut remarks = Vec::new();
    if !events.iter().any(Entry::is_players_blow) {
        remarks.push(MISSES);
        expect.extend(expect_a_miss(events));
    }
    if outline(events.iter()) != outline(trial.events().map(|(_, event)| event)) {
        remarks.push(MOVES);
    }
    let mut tree = Tree::parse(&text).map_err(|cause| Error::new(Place::file(&path), cause.message()))?;
    tree.set(&Key::top("expect"), &expect.into());
    let heading: String = remarks.iter().flat_map(|remark| ["# ", remark, "\n"]).collect();
    let path = create_beside(file, &stem, "toml", (heading + &tree.to_text()).as_bytes())?;
    Ok(SavedTest { path, remarks })
}

/// An entry for the values that an actor's meters have on a tick.
fn expect_meters(actor: &Presence, tick: u32) -> Option<Json> {
    let meters = Json::from_iter(actor.meters.iter().map(|meter| (&meter.name, to_json(&meter.value))));
    (!actor.meters.is_empty())
        .then(|| json!({ "tick": tick, "event": "state", "actor": actor.name, "meters": meters }))
}

/// Entries that forbid the player and its shots to land, and give the reason if it passes through the dummy.
fn expect_a_miss(events: &[Entry]) -> impl Iterator<Item = Json> {
    let passing = events.iter().find(|event| {
        event.kind == EventKind::Miss && event.fields["attacker"] == PLAYER && event.fields["victim"] == DUMMY
    });
    let forbidden = ["hit", "block"].map(|kind| json!({ "event": kind, "never": true, "owner": PLAYER }));
    passing.map(|event| expectation(&event.fields)).into_iter().chain(forbidden)
}

/// Enough of the blows and deaths to tell whether two runs are one fight.
fn outline<'a>(events: impl Iterator<Item = &'a Entry>) -> Vec<(u32, EventKind, &'a Json)> {
    let counted = events.filter(|event| event.kind.is_counted());
    counted.map(|event| (event.tick, event.kind, &event.fields["damage"])).collect()
}
