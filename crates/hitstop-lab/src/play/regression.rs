//! Turning what happens now into what `hitstop test` will require from now on.

use std::path::PathBuf;
use std::sync::Arc;

use hitstop_files::document::{EventKind, UseEntry};
use hitstop_files::{Asset, Error, Place};
use serde_json::Value as Json;

use super::{Bout, Entry, Replay, Trial};
use crate::edit::Editor;
use crate::file::{Key, Tree, create_beside, relative_path};

/// The fields that say what a player would notice. Points and normals move with any small change.
const CHECKED: [&str; 15] = [
    "tick",
    "event",
    "attacker",
    "victim",
    "other",
    "actor",
    "life",
    "sensor",
    "hitbox",
    "box",
    "reason",
    "ended",
    "damage",
    "knockback",
    "hitstun",
];

/// The list for `expect` that these events satisfy.
pub(crate) fn expectations(events: &[Entry]) -> Json {
    let expectation = |event: &Entry| {
        let is_checked = |name: &&str| *name != "life" || event.fields["life"] != event.fields["victim"];
        let names = CHECKED.into_iter().filter(is_checked);
        let names = names
            .map(|name| if name == "hitstun" && event.kind == EventKind::Block { "blockstun" } else { name });
        Json::from_iter(names.filter_map(|name| Some((name, event.fields.get(name)?.clone()))))
    };
    events.iter().filter(|event| event.kind != EventKind::Miss).map(expectation).collect()
}

/// Writes the bout as a new scenario beside the open file. It takes its moves from that file as it
/// is on the disk, so it fails when they change.
pub(crate) fn save_as_test(editor: &Editor, bout: &Bout) -> Result<PathBuf, Error> {
    let file = editor.draft.path();
    let plain = |name: &str| name.replace(|letter: char| !letter.is_alphanumeric(), "-");
    let prefix = plain(&file.file_stem().unwrap_or_default().to_string_lossy());
    let subject =
        editor.open_move().map(|(name, _)| name).or(editor.body_entry().map(|actor| actor.name.as_str()));
    let stem = format!("{prefix}-{}-test", plain(subject.unwrap_or_default()));

    let mut scenario = bout.cast.clone();
    scenario.ticks = Some(Trial::run(bout)?.ticks());
    scenario.uses.insert(prefix.clone(), UseEntry::new(relative_path(file, file)));
    scenario.script.retain(|command| Some(command.tick) <= scenario.ticks);
    for name in scenario.script.iter_mut().filter_map(|command| command.play.as_mut()) {
        *name = format!("{prefix}.{name}");
    }
    let (text, path) = (scenario.to_toml(), file.with_file_name(format!("{stem}.toml")));
    let replay = Replay::new(&Arc::new(Asset::parse(&text, &path)?), false)?;
    let mut tree = Tree::parse(&text).map_err(|cause| Error::new(Place::file(&path), cause.message()))?;
    tree.set(&Key::top("expect"), &expectations(&replay.events));
    create_beside(file, &stem, "toml", tree.to_text().as_bytes())
}
