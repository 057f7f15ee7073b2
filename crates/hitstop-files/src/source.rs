//! Reading files from the disk or from a game's own store, never more than [`limits::MAX_FILE_BYTES`] of one.

use std::cell::RefCell;
use std::collections::HashMap;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Component, Path, PathBuf};

use crate::{Error, Place, limits};

/// Where the files of one load come from. No reader touches the disk but through this.
#[derive(Default)]
pub(crate) enum Source<'a> {
    #[default]
    Disk,
    Store {
        read: &'a dyn Fn(&Path) -> io::Result<Vec<u8>>,
        /// Of the files that have been read, since a store tells a size in no other way.
        sizes: RefCell<HashMap<PathBuf, u64>>,
    },
}

impl Source<'_> {
    /// The whole of a file.
    pub(crate) fn bytes(&self, path: &Path) -> Result<Vec<u8>, Error> {
        let message = match self.read(path) {
            Ok(bytes) if bytes.len() as u64 <= limits::MAX_FILE_BYTES => return Ok(bytes),
            Err(cause) if cause.kind() != io::ErrorKind::FileTooLarge => {
                format!("cannot read the file: {cause}")
            }
            _ => format!("the file is larger than the limit of {} MiB", limits::MAX_FILE_BYTES >> 20),
        };
        Err(Error::new(Place::file(path), message))
    }

    /// The whole of a file that must be UTF-8.
    pub(crate) fn text(&self, path: &Path) -> Result<String, Error> {
        text(path, self.bytes(path)?)
    }

    /// In bytes. A file that is missing, or too large by itself, gets an error of its own when it is read.
    pub(crate) fn size(&self, path: &Path) -> u64 {
        let size = match self {
            Self::Disk => path.metadata().ok().map(|file| file.len()),
            Self::Store { sizes, .. } => sizes.borrow().get(&without_dots(path)).copied(),
        };
        size.unwrap_or(0).min(limits::MAX_FILE_BYTES)
    }

    /// The same for every name of one file. Text that was never saved has no canonical path, and nothing can use it.
    pub(crate) fn identity(&self, path: &Path) -> PathBuf {
        match self {
            Self::Disk => path.canonicalize().unwrap_or_else(|_| path.to_owned()),
            Self::Store { .. } => without_dots(path),
        }
    }

    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        match self {
            Self::Disk => read_from_disk(path),
            Self::Store { read, sizes } => {
                let path = without_dots(path);
                read(&path).inspect(|bytes| _ = sizes.borrow_mut().insert(path, bytes.len() as u64))
            }
        }
    }
}

fn read_from_disk(path: &Path) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    if file.metadata()?.len() > limits::MAX_FILE_BYTES {
        return Err(io::ErrorKind::FileTooLarge.into());
    }
    // A pipe or a device has no length to go by.
    let mut bytes = Vec::new();
    file.take(limits::MAX_FILE_BYTES + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The one name that a store knows a file by: it has no links, and archives part folders with `/` on Windows too.
fn without_dots(path: &Path) -> PathBuf {
    let mut plain = PathBuf::new();
    for part in path.components() {
        match part {
            Component::CurDir => {}
            Component::ParentDir if plain.file_name().is_some() => _ = plain.pop(),
            _ => plain.push(part),
        }
    }
    plain.to_string_lossy().replace('\\', "/").into()
}

/// The file that another names by a relative path. One written on Windows must also open elsewhere.
pub(crate) fn beside(file: &Path, relative: &str) -> PathBuf {
    file.parent().unwrap_or(file).join(relative.replace('\\', "/"))
}

/// The bytes of a file that must be UTF-8.
pub(crate) fn text(path: &Path, bytes: Vec<u8>) -> Result<String, Error> {
    String::from_utf8(bytes).map_err(|cause| {
        let valid = &cause.as_bytes()[..cause.utf8_error().valid_up_to()];
        let line = valid.split(|&byte| byte == b'\n').count();
        Error::new(Place::file(path).line(line), "the file is not UTF-8 text").with_help("save it as UTF-8")
    })
}
