//! The system's disk. Files are written whole or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use hitstop_files::document::ImportOptions;
use hitstop_files::import::{self, Imported};
use hitstop_files::{Asset, Error, Place};
use tempfile::NamedTempFile;

use super::folder;

/// Differs once a file has changed.
pub(super) type Stamp = (SystemTime, u64);

pub(super) fn stamp(path: &Path) -> Option<Stamp> {
    let metadata = fs::metadata(path).ok()?;
    Some((metadata.modified().ok()?, metadata.len()))
}

pub(crate) fn exists(path: &Path) -> bool {
    path.exists()
}

pub(crate) fn is_folder(path: &Path) -> bool {
    path.is_dir()
}

/// In bytes. What is no ordinary file has none.
pub(crate) fn length(path: &Path) -> io::Result<Option<u64>> {
    fs::metadata(path).map(|metadata| metadata.is_file().then_some(metadata.len()))
}

pub(crate) fn absolute(path: &Path) -> PathBuf {
    std::path::absolute(path).unwrap_or_else(|_| path.to_owned())
}

/// The path with its links followed, if it leads anywhere.
pub(crate) fn real(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.to_owned())
}

pub(crate) fn read(path: &Path) -> io::Result<Vec<u8>> {
    fs::read(path)
}

/// Reads a text as if it were the file at `path`, with all that it uses.
pub(crate) fn parse(text: &str, path: &Path) -> Result<Asset, Error> {
    Asset::parse(text, path)
}

pub(crate) fn import(path: &Path, options: &ImportOptions) -> Result<Imported, Error> {
    import::import_with(path, options)
}

/// Takes back a file that was written in vain. If that fails, the worst that follows is a spare file.
pub(crate) fn remove(path: &Path) {
    _ = fs::remove_file(path);
}

/// Writes a file in one step. A link stays a link, and permissions stay as they were.
pub(crate) fn replace(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    let write = || {
        let target = path.canonicalize().or_else(|_| std::path::absolute(path))?;
        let file = filled_beside(&target, bytes)?;
        if let Ok(old) = target.metadata() {
            if old.permissions().readonly() || !old.is_file() {
                return Err(io::Error::other("it is read-only, or not an ordinary file"));
            }
            file.as_file().set_permissions(old.permissions())?;
        }
        file.persist(target)?;
        Ok(())
    };
    write().map_err(|cause| cannot_write(path, &cause))
}

/// Writes a new file in the folder of `sibling`, as `stem.extension` or else `stem-2.extension` and so on.
pub(crate) fn create_beside(
    sibling: &Path,
    stem: &str,
    extension: &str,
    bytes: &[u8],
) -> Result<PathBuf, Error> {
    let mut path = sibling.with_file_name(format!("{stem}.{extension}"));
    let mut file = filled_beside(&path, bytes).map_err(|cause| cannot_write(&path, &cause))?;
    for number in 2.. {
        match file.persist_noclobber(&path) {
            Ok(_) => break,
            Err(taken) if taken.error.kind() == io::ErrorKind::AlreadyExists => file = taken.file,
            Err(other) => return Err(cannot_write(&path, &other.error)),
        }
        path.set_file_name(format!("{stem}-{number}.{extension}"));
    }
    Ok(path)
}

fn filled_beside(path: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    // Unlike the default, this gives the permissions that any new file gets.
    let mut file = tempfile::Builder::new().make_in(folder(path), |path| File::create_new(path))?;
    file.write_all(bytes)?;
    file.as_file().sync_all()?;
    Ok(file)
}

fn cannot_write(path: &Path, cause: &io::Error) -> Error {
    Error::new(Place::file(path), format!("cannot write the file: {cause}"))
}
