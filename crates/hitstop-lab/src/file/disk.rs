//! Files that are written whole or not at all, and noticing that one has changed.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use hitstop_files::{Error, Place};
use tempfile::NamedTempFile;

/// Files as they were when last looked at.
#[derive(Debug, Default)]
pub(super) struct Watch(Vec<(PathBuf, Stamp)>);

type Stamp = Option<(SystemTime, u64)>;

impl Watch {
    pub(super) fn add(&mut self, path: &Path) {
        if !self.0.iter().any(|(known, _)| known == path) {
            self.0.push((path.to_owned(), stamp(path)));
        }
    }

    /// Whether any has changed since the last call.
    pub(super) fn changed(&mut self) -> bool {
        let mut changed = false;
        for (path, before) in &mut self.0 {
            changed |= std::mem::replace(before, stamp(path)) != *before;
        }
        changed
    }
}

fn stamp(path: &Path) -> Stamp {
    let metadata = fs::metadata(path).ok()?;
    Some((metadata.modified().ok()?, metadata.len()))
}

/// Writes a file in one step. A link stays a link, and permissions stay as they were.
pub(super) fn replace(path: &Path, bytes: &[u8]) -> Result<(), Error> {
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

fn folder(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

/// The file that `named_by` means by `relative`.
pub(super) fn resolve(named_by: &Path, relative: &str) -> PathBuf {
    folder(named_by).join(relative.replace('\\', "/"))
}

/// How the file at `named_by` would name `target`.
pub(crate) fn relative_path(named_by: &Path, target: &Path) -> String {
    let real = |path: &Path| path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let target = real(folder(target)).join(target.file_name().unwrap_or_default());
    let relative = pathdiff::diff_paths(&target, real(folder(named_by))).unwrap_or(target);
    relative.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/")
}
