//! Other tools' files as [`Document`]s. Whatever a reader leaves out is listed with its place.

mod air;

use std::fmt;
use std::path::Path;

use crate::document::ImportOptions;
use crate::{Document, Error, Place};

/// A file in Hitstop's own form, and what that form could not hold.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Imported {
    /// What was read.
    pub document: Document,
    /// What was left out or assumed, in the order of the file.
    pub notes: Vec<Note>,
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
    pub fn new(place: Place, message: impl Into<String>) -> Self {
        Self { place, message: message.into() }
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.place, self.message)
    }
}

/// Reads a file in the format that its extension names. A file with none is TOML.
///
/// # Errors
/// If the file cannot be read, is malformed, or is past one of the [`limits`](crate::limits).
pub fn import(path: impl AsRef<Path>) -> Result<Imported, Error> {
    import_with(path, &ImportOptions::default())
}

/// As [`import`], with choices that the file does not make. This is what an entry of `use` calls.
///
/// # Errors
/// As [`import`], or if an option means nothing to the format.
pub fn import_with(path: impl AsRef<Path>, options: &ImportOptions) -> Result<Imported, Error> {
    let path = path.as_ref();
    if *options != ImportOptions::default() {
        return Err(Error::new(Place::file(path), "this format takes no options"));
    }
    match extension(path).as_str() {
        "toml" | "" => Ok(Imported { document: Document::read(path)?, notes: Vec::new() }),
        "air" => air::import(path),
        other => {
            Err(Error::new(Place::file(path), format!("`.{other}` is not a format that can be imported")))
        }
    }
}

/// In lower case, and empty if there is none.
pub(crate) fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}
