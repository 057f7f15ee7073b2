//! The ways to make an [`Asset`].

use std::path::Path;

use hitstop::{Dim2, Dim3};

use super::Asset;
use super::uses::Loader;
use crate::diagnostic::Origin;
use crate::document::ImportOptions;
use crate::import::Imported;
use crate::{Catalog, Document, Error};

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

    /// Leaves the last word on what is valid to the library.
    fn tried_out(self) -> Result<Self, Error> {
        let try_out =
            if self.document.dimensions() == 2 { Catalog::try_out::<Dim2> } else { Catalog::try_out::<Dim3> };
        try_out(&self).map(|()| self)
    }
}
