//! What the web page asks of the lab: to open the files that it was given, to go on from another visit, and to share.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use eframe::egui::{ScrollArea, Ui};
use hitstop_files::Error;
use hitstop_files::document::ImportOptions;
use serde::{Deserialize, Serialize};

use super::{Command, Dialog, Lab};
use crate::file::disk::{self, Folder};
use crate::file::{Backup, Draft, Edits, Key, Tree};

/// The extensions of what can be opened. Those of each row may name files of the rows below.
const OPENABLE: [&[&str]; 4] = [
    &["toml"],
    &["def", "tmx", "tmj", "ldtk", "gltf", "glb", "hitrec"],
    &["ase", "aseprite", "json"],
    &["air"],
];
/// The same for what can be a sprite.
const SPRITES: [&[&str]; 2] = [&["ase", "aseprite", "json"], &["png", "sff"]];

/// What files are picked for.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Pick {
    Open,
    Sprite,
}

impl Lab {
    /// Starts on the example, or where another visit left off among the files in memory.
    pub(crate) fn in_page(edits: Option<&Edits>) -> Self {
        let reopen =
            |edits: &Edits| edits.reopen().map_err(|cause| edits.set_aside(&cause).unwrap_or_else(|it| it));
        let (draft, dialog) = match edits.map(reopen) {
            Some(Ok(draft)) => (draft, None),
            Some(Err(news)) => (Draft::example(), Some(Dialog::Failed(news))),
            None => (Draft::example(), None),
        };
        Self { dialog, ..Self::with(draft, Backup::default()) }
    }

    pub(crate) fn draft(&self) -> &Draft {
        &self.editor.draft
    }

    /// What the user has asked to pick files for.
    pub(crate) fn take_pick(&mut self) -> Option<Pick> {
        self.dialog.take_if(|dialog| dialog.wants_files().is_some())?.wants_files()
    }

    pub(crate) fn save(&mut self, ui: &Ui) {
        self.run(ui, Command::Save);
    }

    /// Opens files, or with none the example. Pictures by themselves are for the file that is open.
    pub(crate) fn receive(&mut self, ui: &Ui, files: Folder, purpose: Pick) {
        let sprite = first_rank(&files, &SPRITES).first().cloned();
        let is_picture = sprite.is_some() && first_rank(&files, &OPENABLE).is_empty();
        if purpose == Pick::Open && !is_picture {
            return self.run(ui, Command::OpenFolder(files));
        }
        let sprite = sprite.or(files.keys().next().cloned());
        let is_awaited = purpose == Pick::Open && self.bench.sprites.errors().next().is_some();
        disk::set_files(disk::files().into_iter().chain(files).collect());
        if let Some(sprite) = sprite.filter(|_| !is_awaited) {
            self.set_sprite(&sprite);
        }
    }

    pub(super) fn open_folder(&mut self, files: Folder) {
        let before = disk::files();
        disk::set_files(files.clone());
        match open_the_main_one(&files) {
            Ok(draft) => self.switch_to(draft),
            Err(error) => {
                disk::set_files(before);
                self.dialog = Some(Dialog::Failed(error));
            }
        }
    }

    /// The end of the File menu: the files in memory that could be opened in place of this one.
    pub(super) fn other_files(&self, ui: &mut Ui) -> Option<Command> {
        let is_other = |path: &PathBuf| rank(path, &OPENABLE).is_some() && path != self.draft().path();
        let others: Vec<_> = disk::files().into_keys().filter(is_other).collect();
        if !others.is_empty() {
            ui.separator();
        }
        let buttons = ScrollArea::vertical().max_height(300.).show(ui, |ui| {
            others.into_iter().filter(|path| ui.button(path.display().to_string()).clicked()).last()
        });
        buttons.inner.map(Command::OpenFile)
    }

    /// The file as one text that needs no other: with all that it uses written in, and with no sprite.
    pub(crate) fn text_for_link(&self) -> String {
        let draft = self.draft();
        let stands_alone = draft.own_document().uses.is_empty();
        let text = if stands_alone { draft.text().to_owned() } else { draft.document().to_toml() };
        let without_sprite = |mut tree: Tree| tree.remove(&Key::top("sprite")).map(|()| tree.to_text());
        Tree::parse(&text).ok().and_then(without_sprite).unwrap_or(text)
    }
}

/// Of files that came together, opens the one that the others belong to.
fn open_the_main_one(files: &Folder) -> Result<Draft, Error> {
    let mut likely = first_rank(files, &OPENABLE);
    if likely.len() > 1 {
        let used: HashSet<_> = likely.iter().flat_map(|path| names_used_by(path)).collect();
        if likely.iter().any(|path| !used.contains(&name(path))) {
            likely.retain(|path| !used.contains(&name(path)));
        }
    }
    // If none is of a known format, the importers say what is wrong with the first.
    let Some(first) = likely.first().or(files.keys().next()) else { return Ok(Draft::example()) };
    // A character's folder has other `.def` files, for its cutscenes.
    Draft::open(first).or_else(|error| likely.iter().skip(1).find_map(|it| Draft::open(it).ok()).ok_or(error))
}

fn names_used_by(path: &Path) -> Vec<String> {
    let imported =
        (rank(path, &OPENABLE) == Some(0)).then(|| disk::import(path, &ImportOptions::default()).ok());
    let uses = imported.flatten().into_iter().flat_map(|imported| imported.document.uses);
    uses.map(|(_, entry)| name(&disk::resolve(path, &entry.path))).collect()
}

fn name(path: &Path) -> String {
    super::file_name(path).to_lowercase()
}

/// The row of `ranks` that has a file's extension.
fn rank(path: &Path, ranks: &[&[&str]]) -> Option<usize> {
    let extension = path.extension()?;
    ranks.iter().position(|row| row.iter().any(|known| extension.eq_ignore_ascii_case(known)))
}

/// The files of the highest row that has any, outermost first.
fn first_rank(files: &Folder, ranks: &[&[&str]]) -> Vec<PathBuf> {
    let best = files.keys().filter_map(|path| rank(path, ranks)).min();
    let mut paths: Vec<_> =
        files.keys().filter(|path| best.is_some() && rank(path, ranks) == best).cloned().collect();
    paths.sort_by_key(|path| path.components().count());
    paths
}
