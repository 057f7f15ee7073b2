//! Other tools' files as [`Document`]s. Whatever a reader leaves out is listed with its place.
//!
//! TOML and `.air` are always there. The other readers are behind the cargo features `mugen`,
//! `aseprite`, `tiled`, `ldtk` and `gltf`.

mod air;
#[cfg(feature = "aseprite")]
mod aseprite;
#[cfg(any(feature = "aseprite", feature = "gltf", feature = "ldtk", feature = "mugen", feature = "tiled"))]
mod budget;
mod format;
#[cfg(feature = "gltf")]
mod gltf;
mod json;
#[cfg(feature = "ldtk")]
mod ldtk;
mod lengths;
#[cfg(any(feature = "ldtk", feature = "tiled"))]
mod level;
#[cfg(feature = "mugen")]
mod mugen;
#[cfg(any(feature = "aseprite", feature = "gltf", feature = "ldtk", feature = "tiled"))]
mod names;
#[cfg(feature = "tiled")]
mod tiled;
#[cfg(any(feature = "aseprite", feature = "mugen"))]
mod timeline;

use std::fmt;
use std::path::{Path, PathBuf};

use indexmap::IndexMap;

use crate::document::ImportOptions;
use crate::{Document, Error, Place};
use format::Format;

/// Ticks in a second, unless the option `rate` says otherwise.
pub const DEFAULT_RATE: u32 = 60;

/// A file in Hitstop's own form, and what that form could not hold.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Imported {
    /// What was read.
    pub document: Document,
    /// What was left out or assumed, in the order of the file.
    pub notes: Vec<Note>,
    /// The other files that were read, such as tilesets.
    pub companions: Vec<PathBuf>,
    /// For a sprite, which of its pictures goes with each frame of each move.
    pub sprite_frames: Option<SpriteFrames>,
    /// The work that it took beyond reading its files: tiles unpacked, frames of boxes and the like.
    pub(crate) steps: u64,
}

/// What it takes to draw a sprite behind its boxes.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct SpriteFrames {
    /// The point of the canvas, in pixels from its top left, that is the actor's position.
    pub origin: [f32; 2],
    /// For each move, the sprite's picture, counted from 0, on each of its own frames in turn.
    pub moves: IndexMap<String, Vec<usize>>,
}

/// Something that a reader left out or assumed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Note {
    /// Where it is in the original.
    pub place: Place,
    /// What it is, starting in lower case and with no full stop.
    pub message: String,
}

impl Note {
    /// A note about `place`.
    pub(crate) fn new(place: Place, message: impl Into<String>) -> Self {
        Self { place, message: message.into() }
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.place, self.message)
    }
}

/// Reads a file in the format that its extension names. A file with none is TOML, and a `.json`
/// file is told by its keys.
///
/// # Errors
/// If the file cannot be read, is malformed, or is past a limit on its size.
pub fn import(path: impl AsRef<Path>) -> Result<Imported, Error> {
    import_with(path, &ImportOptions::default())
}

/// As [`import`], with choices that the file does not make. This is what an entry of `use` calls.
///
/// # Errors
/// As [`import`], or if an option means nothing to the format.
pub fn import_with(path: impl AsRef<Path>, options: &ImportOptions) -> Result<Imported, Error> {
    let path = path.as_ref();
    Format::of(path)?.read(path, options)
}

/// In lower case, and empty if there is none.
pub(crate) fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}
