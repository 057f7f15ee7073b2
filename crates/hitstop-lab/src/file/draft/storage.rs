//! Keeping a draft and the disk in step.

use std::fs;
use std::path::Path;

use hitstop_files::import::{self, Note};
use hitstop_files::{Document, Error, Place};

use super::{Draft, Saved, Source, has_toml_extension};
use crate::file::sprite::{self, EXAMPLE_SHEET};
use crate::file::{Key, Tree, disk};

impl Draft {
    /// Takes up any change to the file or to those that it uses, unless that would replace edits.
    pub(crate) fn poll(&mut self) {
        if !self.watch.changed() {
            return;
        }
        let outcome = match self.read() {
            Ok((text, _)) if text == self.clean => {
                self.in_conflict = false;
                self.replaceable = Some(text.into_bytes());
                self.show(self.present.text.clone()).map(drop)
            }
            Ok((text, _)) if self.is_edited() && text != self.present.text => {
                self.in_conflict = true;
                Ok(())
            }
            Ok(_) => self.reload(),
            Err(error) => Err(error),
        };
        match outcome {
            Ok(()) => self.trouble = None,
            Err(error) => self.note_trouble(error),
        }
    }

    /// Shows what is on the disk. Undo brings back what was here.
    pub(crate) fn reload(&mut self) -> Result<(), Error> {
        self.in_conflict = false;
        let (text, notes) = self.read()?;
        self.settle();
        let before = self.show(text.clone())?;
        self.history.record(before);
        self.settle();
        (self.notes, self.trouble) = (notes, None);
        self.mark_clean(text);
        Ok(())
    }

    /// Lets the next save replace what is on the disk now.
    pub(crate) fn keep_mine(&mut self) {
        self.in_conflict = false;
        self.replaceable = fs::read(&self.path).ok();
        if let Ok((text, _)) = self.read() {
            self.clean = text;
        }
    }

    pub(crate) fn save(&mut self) -> Result<Saved, Error> {
        if self.source != Source::Own {
            return Ok(Saved::NeedsPath);
        }
        if self.path.exists() && fs::read(&self.path).ok() != self.replaceable {
            self.in_conflict = true;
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
        has_toml_extension(&path.canonicalize().unwrap_or_else(|_| path.to_owned()))
    }

    /// Writes the draft to `path`, which becomes its file. The paths in it go on meaning the same files.
    pub(crate) fn save_as(&mut self, path: &Path) -> Result<(), Error> {
        let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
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
        let mut saved = written.inspect_err(|_| sheet.iter().for_each(|sheet| _ = fs::remove_file(sheet)))?;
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
        let mut imported = import::import(&self.path)?;
        imported.companions.iter().for_each(|companion| self.watch.add(companion));
        let notes = std::mem::take(&mut imported.notes);
        let text = match self.source {
            Source::Own => {
                fs::read_to_string(&self.path).map_err(|cause| Error::new(Place::file(&self.path), cause))?
            }
            _ => sprite::with_pictures(imported, &self.path).to_toml(),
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
    if paths.is_empty() || (from.parent() == to.parent() && sheet.is_none()) {
        return None;
    }
    for (key, target) in paths {
        tree.set(&key, &disk::relative_path(to, &target).into())?;
    }
    Some(tree.to_text())
}
