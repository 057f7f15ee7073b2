//! Turning what happens now into what `hitstop test` will require from now on.

use std::path::PathBuf;
use std::sync::Arc;

use hitstop_files::document::{ActorEntry, BoxEntry, EventKind, ShapeEntry, UseEntry, YAxis};
use hitstop_files::{Asset, Document, Error, Place};
use serde_json::{Value as Json, json};

use super::bout::{DUMMY, PLAYER};
use super::expect::expectation;
use super::{Bout, Entry, Replay, Trial};
use crate::edit::Editor;
use crate::file::{Key, Tree, create_beside, relative_path};

const MISSES: &str = "The move misses here, so the test requires that it goes on missing.";
const MOVES: &str = "The lab leaves out the movers of both actors. In the test those move them, and the result is not the one shown here.";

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
    for name in scenario.script.iter_mut().filter_map(|command| command.play.as_mut()) {
        *name = format!("{prefix}.{name}");
    }
    scenario.actors.extend(ground(&scenario));
    let (text, path) = (scenario.to_toml(), file.with_file_name(format!("{stem}.toml")));
    let events = Replay::new(&Arc::new(Asset::parse(&text, &path)?), true)?.events;

    let checked = events.iter().filter(|event| !matches!(event.kind, EventKind::Miss | EventKind::Landed));
    let mut expect = Vec::from_iter(checked.map(|event| expectation(&event.fields)));
    let mut remarks = Vec::new();
    if !events.iter().any(Entry::is_players_blow) {
        remarks.push(MISSES);
        expect.extend(expect_a_miss(&events));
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

/// Something for the actors that would fall to stand on where they are. It is one-way, and so shelters nobody.
fn ground(scenario: &Document) -> Option<ActorEntry> {
    let down = if scenario.y == Some(YAxis::Down) { 1. } else { -1. };
    let mut ground = ActorEntry::default();
    "ground".clone_into(&mut ground.name);
    for actor in &scenario.actors {
        let Some(mover) = &actor.mover else { continue };
        if mover.gravity.unwrap_or(0.) + down * mover.acceleration.unwrap_or_default()[1] <= 0. {
            continue;
        }
        let ([x1, y1, x2, y2], at) = (mover.rect, actor.at.as_deref().unwrap_or(&[0., 0.]));
        let feet = at[1] + if down > 0. { y1.max(y2) } else { y1.min(y2) };
        // Wide enough for it to be pushed a few times its width.
        let (reach, underside) = (6. * x1.abs().max(x2.abs()), feet + down * (y2 - y1).abs() / 8.);
        let mut floor = BoxEntry::new(ShapeEntry::Rect([at[0] - reach, underside, at[0] + reach, feet]));
        floor.one_way = true;
        ground.boxes.solid.push(floor);
    }
    (!ground.boxes.solid.is_empty()).then_some(ground)
}
