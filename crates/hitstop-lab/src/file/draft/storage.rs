//! Keeping a draft and the disk in step.

use std::io;
use std::path::Path;

use hitstop_files::document::ImportOptions;
use hitstop_files::import::Note;
use hitstop_files::{Document, Error, Place};

use super::{Draft, Saved, Source, has_toml_extension};
use crate::file::merge::{Side, merge};
use crate::file::sprite::{self, EXAMPLE_SHEET};
use crate::file::{Key, Tree, disk};

impl Draft {
    /// Takes up any change to the file or to those that it uses. Says whether that was merged with edits.
    pub(crate) fn poll(&mut self) -> bool {
        self.watch.changed() && self.take_up_disk()
    }

    /// As [`poll`](Self::poll), whether or not a file seems to have changed.
    fn take_up_disk(&mut self) -> bool {
        let mut has_merged = false;
        let outcome = match self.read() {
            Ok((text, _)) if text == self.clean => {
                self.conflict = None;
                self.replaceable = Some(text.into_bytes());
                self.show(self.present.text.clone()).map(drop)
            }
            Ok(theirs) if self.is_edited() && theirs.0 != self.present.text => {
                self.conflict = match self.merged(&theirs.0, Side::Mine) {
                    Some((text, keys)) if keys.is_empty() => self.adopt(text, theirs).err().map(|_| keys),
                    Some((_, keys)) => Some(keys),
                    None => Some(Vec::new()),
                };
                has_merged = self.conflict.is_none();
                Ok(())
            }
            Ok(_) => self.reload(),
            Err(error) => Err(error),
        };
        match outcome {
            Ok(()) => self.trouble = None,
            Err(error) => self.note_trouble(error),
        }
        has_merged
    }

    /// The edits merged with another text, and the keys in conflict. `None` unless that makes a file with no
    /// mistakes whichever side wins.
    fn merged(&self, theirs: &str, winner: Side) -> Option<(String, Vec<Key>)> {
        let valid = |side| {
            let merged = merge(&self.clean, self.text(), theirs, side)?;
            disk::parse(&merged.text, &self.path).is_ok().then_some((merged.text, merged.conflicts))
        };
        let other = if winner == Side::Mine { Side::Theirs } else { Side::Mine };
        valid(winner).filter(|(_, conflicts)| conflicts.is_empty() || valid(other).is_some())
    }

    /// Shows what is on the disk. Undo brings back what was here.
    pub(super) fn reload(&mut self) -> Result<(), Error> {
        self.conflict = None;
        let on_disk = self.read()?;
        self.adopt(on_disk.0.clone(), on_disk)
    }

    /// Shows `text` as one step to undo, and as an edit of what was read from the disk.
    fn adopt(&mut self, text: String, (on_disk, notes): (String, Vec<Note>)) -> Result<(), Error> {
        self.settle();
        let before = self.show(text)?;
        self.history.record(before);
        self.settle();
        (self.notes, self.trouble) = (notes, None);
        self.mark_clean(on_disk);
        Ok(())
    }

    /// Settles the [`conflict`](Self::conflict) for one side. Nothing is written until the next save.
    pub(crate) fn choose(&mut self, winner: Side) -> Result<(), Error> {
        self.conflict = None;
        let on_disk = self.read();
        let merged = on_disk.as_ref().ok().and_then(|(theirs, _)| self.merged(theirs, winner));
        match (merged, winner) {
            (Some((text, _)), _) => self.adopt(text, on_disk?),
            (None, Side::Theirs) => self.reload(),
            (None, Side::Mine) => {
                self.replaceable = disk::read(&self.path).ok();
                if let Ok((text, _)) = on_disk {
                    self.clean = text;
                }
                Ok(())
            }
        }
    }

    /// Takes up edits that another run made to `base`, and merges them with any change on the disk since.
    pub(in crate::file) fn resume(&mut self, base: &str, edited: &str) -> Result<(), Error> {
        let before = self.show(edited.to_owned())?;
        self.history.record(before);
        self.settle();
        base.clone_into(&mut self.clean);
        if disk::exists(&self.path) {
            self.take_up_disk();
        }
        Ok(())
    }

    pub(crate) fn save(&mut self) -> Result<Saved, Error> {
        if self.source != Source::Own {
            return Ok(Saved::NeedsPath);
        }
        let is_unseen =
            |draft: &Self| disk::exists(&draft.path) && disk::read(&draft.path).ok() != draft.replaceable;
        if is_unseen(self) {
            self.take_up_disk();
        }
        if is_unseen(self) {
            self.conflict.get_or_insert_default();
            return Ok(Saved::Conflict);
        }
        disk::replace(&self.path, self.text().as_bytes())?;
        self.mark_clean(self.present.text.clone());
        self.trouble = None;
        self.settle();
        Ok(Saved::Done)
    }

    /// Only a `.toml` file is ever written, even through a link, so no imported original can be lost.
    pub(crate) fn can_be_saved_as(path: &Path) -> bool {
        has_toml_extension(&disk::real(path))
    }

    /// Writes the draft to `path`, which becomes its file. The paths in it go on meaning the same files.
    pub(crate) fn save_as(&mut self, path: &Path) -> Result<(), Error> {
        let path = disk::absolute(path);
        if !Self::can_be_saved_as(&path) {
            return Err(Error::new(Place::file(path), "the lab writes only `.toml` files"));
        }
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let has_bundled_sheet =
            self.is_example() && self.document().sprite.as_ref().is_some_and(sprite::is_bundled);
        let sheet =
            has_bundled_sheet.then(|| disk::create_beside(&path, &stem, "png", EXAMPLE_SHEET)).transpose()?;
        let from = self.path.clone();
        let moved =
            |text: &str| relocated(text, &from, &path, sheet.as_deref()).unwrap_or_else(|| text.to_owned());

        let text = moved(self.text());
        let written = Self::new(Source::Own, &path, text.clone())
            .and_then(|saved| disk::replace(&path, text.as_bytes()).map(|()| saved));
        let mut saved = written.inspect_err(|_| sheet.iter().for_each(|sheet| disk::remove(sheet)))?;
        self.settle();
        self.history.texts_mut().for_each(|text| *text = moved(text));
        saved.history = std::mem::take(&mut self.history);
        saved.present.asset.files().for_each(|used| saved.watch.add(used));
        saved.mark_clean(text);
        *self = saved;
        Ok(())
    }

    pub(super) fn note_trouble(&mut self, error: Error) {
        self.watch.add(&error.place().file);
        self.trouble = Some(error);
    }

    fn mark_clean(&mut self, text: String) {
        self.replaceable = Some(text.clone().into_bytes());
        self.clean = text;
    }

    /// The file as TOML text, and what importing left out.
    fn read(&mut self) -> Result<(String, Vec<Note>), Error> {
        if self.is_example() {
            return Ok((self.clean.clone(), Vec::new()));
        }
        let mut imported = disk::import(&self.path, &ImportOptions::default())?;
        imported.companions.iter().for_each(|companion| self.watch.add(companion));
        let notes = std::mem::take(&mut imported.notes);
        let text = match self.source {
            Source::Own => {
                let text = disk::read(&self.path).and_then(|bytes| io::read_to_string(&bytes[..]));
                text.map_err(|cause| Error::new(Place::file(&self.path), cause))?
            }
            _ => imported.document.to_toml(),
        };
        Ok((text, notes))
    }
}

/// The text of a file that moves from one folder to another. `sheet` takes the place of the bundled one.
fn relocated(text: &str, from: &Path, to: &Path, sheet: Option<&Path>) -> Option<String> {
    let document = Document::parse(text, from).ok()?;
    let mut tree = Tree::parse(text).ok()?;
    let mut paths = Vec::new();
    for (name, entry) in &document.uses {
        let key = Key::top("use").field(name);
        let key = if tree.get(&key)?.is_str() { key } else { key.field("path") };
        paths.push((key, disk::resolve(from, &entry.path)));
    }
    if let Some(entry) = &document.sprite {
        let bundled = sheet.filter(|_| sprite::is_bundled(entry)).map(Path::to_owned);
        paths.push((
            Key::top("sprite").field("path"),
            bundled.unwrap_or_else(|| disk::resolve(from, &entry.path)),
        ));
    }
    if let Some(entry) = &document.recording {
        let key = Key::top("recording");
        paths.push((key.field("path"), disk::resolve(from, &entry.path)));
        let reloaded = entry.reload.iter().map(|path| disk::resolve(from, path));
        paths.extend((0..).map(|index| key.field("reload").index(index)).zip(reloaded));
    }
    if paths.is_empty() || (from.parent() == to.parent() && sheet.is_none()) {
        return None;
    }
    for (key, target) in paths {
        tree.set(&key, &disk::relative_path(to, &target).into())?;
    }
    Some(tree.to_text())
}
