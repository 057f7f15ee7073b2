//! The ways to make an [`Asset`].

use std::cell::RefCell;
use std::io;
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

    /// As [`Asset::load`], from an archive, an engine's assets or memory. The disk is not touched.
    ///
    /// `read` gives the bytes of the file, of those that it uses, and of those that they name, such as tilesets.
    /// Each path has `/` between its folders, and `.` and `..` worked out. A file may be asked for more than once. A
    /// M.U.G.E.N character's are asked for as they are written, and then in lower case.
    ///
    /// ```
    /// use hitstop_files::Asset;
    ///
    /// let knight = Asset::load_from("people/knight.toml", |path| match path.to_str() {
    ///     Some("people/knight.toml") => Ok("format = 1\nuse.kick = '../art/kick.air'".into()),
    ///     Some("art/kick.air") => Ok("[Begin Action 200]\n0,0, 0,0, 7".into()),
    ///     _ => Err(std::io::ErrorKind::NotFound.into()),
    /// })?;
    /// assert_eq!(knight.document().moves["kick.200"].frames, 7);
    /// # Ok::<(), hitstop_files::Error>(())
    /// ```
    ///
    /// # Errors
    /// As [`Asset::load`].
    pub fn load_from(
        path: impl AsRef<Path>,
        read: impl FnMut(&Path) -> io::Result<Vec<u8>>,
    ) -> Result<Self, Error> {
        Self::load_from_with(path, &ImportOptions::default(), read)
    }

    /// As [`Asset::load_from`], with the choices that another tool's file does not make.
    ///
    /// # Errors
    /// As [`Asset::load_with`].
    pub fn load_from_with(
        path: impl AsRef<Path>,
        options: &ImportOptions,
        read: impl FnMut(&Path) -> io::Result<Vec<u8>>,
    ) -> Result<Self, Error> {
        let read = RefCell::new(read);
        Loader::from_store(&|path| read.borrow_mut()(path)).load(path.as_ref(), options)?.tried_out()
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
