//! Reading files, never more than [`limits::MAX_FILE_BYTES`] of one.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::{Error, Place, limits};

/// The file that another names by a relative path. One written on Windows must also open elsewhere.
pub(crate) fn beside(file: &Path, relative: &str) -> PathBuf {
    file.parent().unwrap_or(file).join(relative.replace('\\', "/"))
}

/// The whole of a file.
pub(crate) fn read_bytes(path: &Path) -> Result<Vec<u8>, Error> {
    let read = || {
        let file = File::open(path)?;
        if file.metadata()?.len() > limits::MAX_FILE_BYTES {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        // A pipe or a device has no length to go by.
        let mut bytes = Vec::new();
        file.take(limits::MAX_FILE_BYTES + 1).read_to_end(&mut bytes)?;
        Ok(bytes)
    };
    within_limit(path, read())
}

/// What was read of a file, unless that failed or is too much.
pub(crate) fn within_limit(path: &Path, read: io::Result<Vec<u8>>) -> Result<Vec<u8>, Error> {
    let message = match read {
        Ok(bytes) if bytes.len() as u64 <= limits::MAX_FILE_BYTES => return Ok(bytes),
        Err(cause) if cause.kind() != io::ErrorKind::FileTooLarge => format!("cannot read the file: {cause}"),
        _ => format!("the file is larger than the limit of {} MiB", limits::MAX_FILE_BYTES >> 20),
    };
    Err(Error::new(Place::file(path), message))
}

/// The whole of a file that must be UTF-8.
pub(crate) fn read_text(path: &Path) -> Result<String, Error> {
    text(path, read_bytes(path)?)
}

/// The bytes of a file that must be UTF-8.
pub(crate) fn text(path: &Path, bytes: Vec<u8>) -> Result<String, Error> {
    String::from_utf8(bytes).map_err(|cause| {
        let valid = &cause.as_bytes()[..cause.utf8_error().valid_up_to()];
        let line = valid.split(|&byte| byte == b'\n').count();
        Error::new(Place::file(path).line(line), "the file is not UTF-8 text").with_help("save it as UTF-8")
    })
}
