//! A file and all that it uses, checked.

mod flip;
mod uses;

use std::path::Path;

use indexmap::IndexMap;

use crate::diagnostic::Origin;
use crate::document::ImportOptions;
use crate::import::{Imported, Note};
use crate::{Document, Error};
use uses::Loader;

/// A file and all that it uses, merged into one [`Document`] that has no mistakes.
#[derive(Clone, Debug)]
pub struct Asset {
    document: Document,
    notes: Vec<Note>,
    /// The file itself, and then those that it uses.
    origins: Vec<Origin>,
    /// For each move that `use` brought, the index of its origin and its name there.
    move_origins: IndexMap<String, (usize, String)>,
}

impl Asset {
    /// Reads a file in any format that can be [imported](crate::import).
    ///
    /// # Errors
    /// If it, or a file that it uses, cannot be read or has a mistake.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, Error> {
        Loader::default().load(path.as_ref(), &ImportOptions::default())
    }

    /// Reads TOML text as if it were the file at `path`, which errors name and `use` is relative to.
    ///
    /// # Errors
    /// As [`Asset::load`].
    pub fn parse(text: &str, path: impl AsRef<Path>) -> Result<Self, Error> {
        Loader::default().parse(text, path.as_ref())
    }

    /// Takes a document that was built or changed in code as if it were the file at `path`. Errors
    /// give their place by key, with no line.
    ///
    /// # Errors
    /// As [`Asset::load`].
    pub fn from_document(document: Document, path: impl AsRef<Path>) -> Result<Self, Error> {
        Loader::default()
            .resolve(Imported { document, notes: Vec::new() }, Origin::without_text(path.as_ref()))
    }

    /// What the file says. It has no `use`: what that brought follows the file's own moves, terrain
    /// and tile maps.
    pub fn document(&self) -> &Document {
        &self.document
    }

    /// What was left out of imported files.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }

    /// The file, as it was named.
    pub fn path(&self) -> &Path {
        &self.origins[0].path
    }

    /// The file and those that it uses: what to watch for a hot reload.
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        self.origins.iter().map(|origin| origin.path.as_path())
    }
}
