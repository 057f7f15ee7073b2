//! The pictures that go behind the boxes: those of the file's `sprite`, and of each file that it uses.

mod decode;

use std::collections::HashMap;
use std::path::Path;

use hitstop_files::document::{ImportOptions, SpriteEntry};
use hitstop_files::{Document, Error};
use image::RgbaImage;

use super::disk::{self, Watch};
use super::{Draft, Key};

pub(super) const EXAMPLE_SHEET: &[u8] = include_bytes!("../../example/knight.png");

/// Whether this is the example's own `sprite`.
pub(super) fn is_bundled(entry: &SpriteEntry) -> bool {
    entry.path == "knight.png"
}

/// One frame of a sprite.
#[derive(Debug)]
pub(crate) struct Picture {
    pub(crate) pixels: RgbaImage,
    /// From the top left of the sprite's canvas to its own, in pixels.
    pub(crate) offset: [f32; 2],
}

#[derive(Debug)]
pub(crate) struct Sheet {
    pub(crate) pictures: Vec<Picture>,
    /// The actor's position, in pixels from the top left of the canvas.
    pub(crate) origin: [f32; 2],
    /// The length of a pixel.
    pub(crate) scale: f32,
}

#[derive(Debug, Default)]
pub(crate) struct Sprites {
    sheets: Vec<Sheet>,
    /// Indices in `sheets`: for the file's own moves, and by name for those that it uses.
    own: Option<usize>,
    used: HashMap<String, (usize, Vec<[u32; 2]>)>,
    errors: Vec<Error>,
    /// The `sprite` and the `use` that these were loaded for.
    loaded_for: Option<(Option<SpriteEntry>, Option<String>)>,
    watch: Watch,
}

impl Sprites {
    /// Loads them again if the draft names others now, and says whether it did.
    pub(crate) fn refresh(&mut self, draft: &Draft) -> bool {
        let uses = draft.tree().get(&Key::top("use")).map(ToString::to_string);
        let wanted = Some((draft.document().sprite.clone(), uses));
        if self.loaded_for == wanted {
            return false;
        }
        *self = Self { loaded_for: wanted, ..Self::default() };
        let document = draft.own_document();
        self.own = self.add(&document, draft.path(), draft.is_example());
        for (prefix, entry) in &document.uses {
            self.add_used(prefix, &disk::resolve(draft.path(), &entry.path), &entry.options);
        }
        true
    }

    /// Has the next [`refresh`](Self::refresh) load them again if their files have changed.
    pub(crate) fn poll(&mut self) {
        if self.watch.changed() {
            self.loaded_for = None;
        }
    }

    pub(crate) fn errors(&self) -> &[Error] {
        &self.errors
    }

    pub(crate) fn get(&self, [sheet, picture]: [usize; 2]) -> Option<(&Sheet, &Picture)> {
        let sheet = self.sheets.get(sheet)?;
        Some((sheet, sheet.pictures.get(picture).filter(|picture| !picture.pixels.is_empty())?))
    }

    /// The file's own sheet.
    pub(crate) fn own(&self) -> Option<&Sheet> {
        self.sheets.get(self.own?)
    }

    /// What to draw on a frame of a move, or for an actor that plays none: the index of a sheet, and of a picture in it.
    pub(crate) fn find(&self, document: &Document, playing: Option<(&str, u32)>) -> Option<[usize; 2]> {
        let Some((name, frame)) = playing else { return self.own.map(|sheet| [sheet, 0]) };
        let (sheet, keys) = match self.used.get(name) {
            Some((sheet, keys)) => (*sheet, keys),
            None => (self.own?, &document.moves.get(name)?.pictures),
        };
        let key = keys.iter().filter(|[first, _]| *first <= frame).max_by_key(|[first, _]| first);
        Some([sheet, key.map_or(0, |[_, picture]| *picture as usize)])
    }

    fn add_used(&mut self, prefix: &str, path: &Path, options: &ImportOptions) {
        self.watch.add(path);
        // A mistake in the file is the draft's to report.
        let Ok(document) = disk::import(path, options).map(|imported| imported.document) else {
            return;
        };
        let Some(sheet) = self.add(&document, path, false) else { return };
        let moves = document.moves.into_iter();
        self.used.extend(moves.map(|(name, entry)| (format!("{prefix}.{name}"), (sheet, entry.pictures))));
    }

    fn add(&mut self, document: &Document, named_by: &Path, is_example: bool) -> Option<usize> {
        let entry = document.sprite.as_ref()?;
        let path = disk::resolve(named_by, &entry.path);
        self.watch.add(&path);
        let decoded = if is_example && is_bundled(entry) {
            decode::grid(EXAMPLE_SHEET, entry.cell)
        } else {
            let boxes: Vec<_> = document.boxes().filter_map(|entry| entry.name.as_deref()).collect();
            decode::file(&path, entry.cell, &boxes)
        };
        let failed =
            |cause| Error::new(hitstop_files::Place::file(&path), format!("cannot show the sprite: {cause}"));
        let (pictures, [width, height]) = decoded.map_err(|cause| self.errors.push(failed(cause))).ok()?;
        let origin = entry.origin.unwrap_or([width as f32 / 2., height as f32]);
        self.sheets.push(Sheet { pictures, origin, scale: entry.scale.unwrap_or(1.) });
        Some(self.sheets.len() - 1)
    }
}
