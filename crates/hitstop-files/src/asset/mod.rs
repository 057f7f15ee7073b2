//! A file and all that it uses, checked.

mod flip;
mod level;
mod merge;
mod uses;

use std::collections::HashMap;
use std::fmt::Display;
use std::path::{Path, PathBuf};

use hitstop::{Dim2, Dim3};
use indexmap::IndexMap;

use crate::diagnostic::{Key, Origin};
use crate::document::{Holder, ImportOptions};
use crate::import::{Imported, Note};
use crate::{Catalog, Document, Error};
pub use level::Level;
use uses::Loader;

/// A file and all that it uses, merged into one [`Document`] that has no mistakes.
///
/// ```
/// use hitstop_files::Asset;
///
/// let jab = "format = 1\nmoves.jab = { frames = 12, hit = [{ frames = [4, 7], circle = [20, 0, 8] }] }";
/// assert_eq!(Asset::parse(jab, "jab.toml")?.frame_data()[0].recovery, Some(5));
///
/// let error = Asset::parse(&jab.replace("12", "6"), "jab.toml").unwrap_err();
/// assert_eq!(error.message(), "frames 4 to 7 are outside the move, which has 1 to 6");
/// assert_eq!(error.place().line, Some(2));
/// # Ok::<(), hitstop_files::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Asset {
    document: Document,
    notes: Vec<Note>,
    /// The file itself, and then those that it uses.
    origins: Vec<Origin>,
    /// What imported files name in turn, such as tilesets.
    companions: Vec<PathBuf>,
    /// For each move that `use` brought, the index of its origin and its name there.
    move_origins: IndexMap<String, (usize, String)>,
    /// For each actor that `use` brought, by its index, the index of its origin and its own there.
    actor_origins: HashMap<usize, (usize, usize)>,
}

impl Asset {
    /// Reads a file in any format that can be [imported](crate::import).
    ///
    /// # Errors
    /// If it, or a file that it uses, cannot be read or has a mistake.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, Error> {
        Self::load_with(path, &ImportOptions::default())
    }

    /// As [`Asset::load`], with the choices that another tool's file does not make.
    ///
    /// # Errors
    /// As [`Asset::load`], or if an option means nothing to the format.
    pub fn load_with(path: impl AsRef<Path>, options: &ImportOptions) -> Result<Self, Error> {
        Loader::default().load(path.as_ref(), options)?.tried_out()
    }

    /// Reads a TOML file, and those that it uses, from an archive or an engine's assets. `read` gives the
    /// bytes at a path, and the disk is not touched.
    ///
    /// # Errors
    /// As [`Asset::load`], or if a file is in another format.
    pub fn load_from(
        path: impl AsRef<Path>,
        mut read: impl FnMut(&Path) -> std::io::Result<Vec<u8>>,
    ) -> Result<Self, Error> {
        Loader::from_store(&mut read).load(path.as_ref(), &ImportOptions::default())?.tried_out()
    }

    /// Reads TOML text as if it were the file at `path`, which errors name and `use` is relative to.
    ///
    /// # Errors
    /// As [`Asset::load`].
    pub fn parse(text: &str, path: impl AsRef<Path>) -> Result<Self, Error> {
        Loader::default().parse(text, path.as_ref())?.tried_out()
    }

    /// Takes a document that was built or changed in code as if it were the file at `path`. Errors
    /// give their place by key, with no line.
    ///
    /// # Errors
    /// As [`Asset::load`].
    pub fn from_document(document: Document, path: impl AsRef<Path>) -> Result<Self, Error> {
        Loader::default()
            .resolve(Imported { document, ..Imported::default() }, Origin::without_text(path.as_ref()))?
            .tried_out()
    }

    /// What the file says. It has no `use`: what that brought follows the file's own moves, terrain,
    /// tile maps and actors, and fills in the settings that the file leaves out.
    pub fn document(&self) -> &Document {
        &self.document
    }

    /// What was left out of imported files, and the settings of used files that are overruled.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }

    /// The file, as it was named.
    pub fn path(&self) -> &Path {
        &self.origins[0].path
    }

    /// The file and those that it uses: what to watch for a hot reload.
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        self.origins.iter().map(|origin| &origin.path).chain(&self.companions).map(PathBuf::as_path)
    }

    /// Leaves the last word on what is valid to the library.
    fn tried_out(self) -> Result<Self, Error> {
        let try_out =
            if self.document.dimensions() == 2 { Catalog::try_out::<Dim2> } else { Catalog::try_out::<Dim3> };
        try_out(&self).map(|()| self)
    }

    /// The index among [`Asset::files`] of the file that defines a move or an actor, and its key there.
    pub(crate) fn key_of(&self, holder: Holder<'_>) -> (usize, Key) {
        match holder {
            Holder::Actor(index) => {
                let (file, index) = self.actor_origins.get(&index).copied().unwrap_or((0, index));
                (file, Key::top("actors").index(index))
            }
            Holder::Move(name) => {
                let (file, name) =
                    self.move_origins.get(name).map_or((0, name), |(file, name)| (*file, name));
                (file, Key::top("moves").field(name))
            }
        }
    }

    pub(crate) fn origins(&self) -> &[Origin] {
        &self.origins
    }

    /// An error at a key of one of [`Asset::files`].
    pub(crate) fn error(&self, file: usize, key: &Key, message: impl Display) -> Error {
        self.origins[file].locator().error(key, message)
    }
}
