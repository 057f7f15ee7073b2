//! The pictures that go behind the boxes: those of a file's `sprite`, and of each file that it uses.

mod decode;
mod picture;
mod sff;

use std::io;
use std::path::Path;
use std::sync::Arc;

use hitstop_files::{Asset, Error, MAX_FILE_BYTES, Place, SpriteSource};

pub use picture::Picture;

/// Gives the bytes of a file.
pub type Read<'a> = &'a dyn Fn(&Path) -> io::Result<Vec<u8>>;

/// The pictures of one sprite.
#[derive(Debug)]
pub struct Sheet {
    /// As `pictures` counts them.
    pub pictures: Vec<Arc<Picture>>,
    /// The length of a pixel.
    pub scale: f32,
}

impl Sheet {
    /// Reads a sprite in the format that its extension names.
    ///
    /// # Errors
    /// If it cannot be read, is malformed, or is past a limit.
    pub fn load(source: &SpriteSource, read: Read<'_>) -> Result<Self, Error> {
        let (pictures, usual_origin) = decode::file(source, read).map_err(|cause| {
            Error::new(Place::file(&source.file), format!("cannot show the sprite: {cause}"))
        })?;
        let origin = source.entry.origin.unwrap_or(usual_origin);
        let pictures = pictures.into_iter().map(|picture| Arc::new(picture.trimmed(origin)));
        Ok(Self { pictures: pictures.collect(), scale: source.entry.scale.unwrap_or(1.) })
    }
}

/// The sheets of a file, by what they were loaded from.
#[derive(Debug, Default)]
pub struct Sprites {
    sheets: Vec<(Arc<SpriteSource>, Result<Sheet, Error>)>,
}

impl Sprites {
    /// Loads those that it lacks of the sprites of a file and its moves, and drops any others. Says whether anything
    /// changed.
    pub fn follow(&mut self, asset: &Asset, read: Read<'_>) -> bool {
        let moves = asset.document().moves.keys().map(|name| Some(name.as_str()));
        let mut wanted: Vec<&Arc<SpriteSource>> = Vec::new();
        for source in moves.chain([None]).filter_map(|name| asset.sprite_of(name)) {
            wanted.extend((!wanted.iter().any(|&known| is_same(known, source))).then_some(source));
        }
        let mut old = std::mem::take(&mut self.sheets);
        let mut has_loaded = false;
        for source in wanted {
            let found = old.iter().position(|(known, _)| is_same(known, source));
            has_loaded |= found.is_none();
            let sheet = found.map_or_else(|| Sheet::load(source, read), |at| old.swap_remove(at).1);
            self.sheets.push((Arc::clone(source), sheet));
        }
        has_loaded || !old.is_empty()
    }

    /// The files that they were loaded from.
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        self.sheets.iter().map(|(source, _)| source.file.as_path())
    }

    /// Why some could not be loaded.
    pub fn errors(&self) -> impl Iterator<Item = &Error> {
        self.sheets.iter().filter_map(|(_, sheet)| sheet.as_ref().err())
    }

    /// The sheet of a move or, with none, the file's own.
    pub fn sheet(&self, asset: &Asset, move_name: Option<&str>) -> Option<&Sheet> {
        let source = asset.sprite_of(move_name)?;
        self.sheets.iter().find(|(known, _)| is_same(known, source))?.1.as_ref().ok()
    }

    /// What to draw on a frame of a move, or for an actor that plays none, and the length of its pixels.
    pub fn picture(&self, asset: &Asset, playing: Option<(&str, u32)>) -> Option<(&Arc<Picture>, f32)> {
        let sheet = self.sheet(asset, playing.map(|(name, _)| name))?;
        let number = playing.map_or(Some(0), |(name, frame)| {
            Some(picture_on(&asset.document().moves.get(name)?.pictures, frame))
        })?;
        Some((sheet.pictures.get(number as usize).filter(|it| !it.rgba.is_empty())?, sheet.scale))
    }
}

/// The picture that a move's `pictures` give a frame.
pub fn picture_on(keys: &[[u32; 2]], frame: u32) -> u32 {
    keys.iter()
        .filter(|[first, _]| *first <= frame)
        .max_by_key(|[first, _]| first)
        .map_or(0, |[_, picture]| *picture)
}

fn is_same(a: &Arc<SpriteSource>, b: &Arc<SpriteSource>) -> bool {
    Arc::ptr_eq(a, b) || a == b
}

/// Reads an ordinary file from the disk, unless it is too large.
///
/// # Errors
/// As those say.
pub fn read_from_disk(path: &Path) -> io::Result<Vec<u8>> {
    let metadata = std::fs::metadata(path)?;
    if !metadata.is_file() || metadata.len() > MAX_FILE_BYTES {
        return Err(io::Error::other(format!(
            "it is not an ordinary file of at most {} MiB",
            MAX_FILE_BYTES >> 20
        )));
    }
    std::fs::read(path)
}
