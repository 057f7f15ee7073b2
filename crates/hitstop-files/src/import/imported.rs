//! What every reader gives.

use std::fmt;
use std::path::{Path, PathBuf};

use indexmap::IndexMap;

use crate::{Document, Place};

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

/// In lower case, and empty if there is none.
pub(crate) fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}
