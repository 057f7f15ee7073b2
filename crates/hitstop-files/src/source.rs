//! Reading files, never more than [`limits::FILE_BYTES`] of one.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::{Error, Place, limits};

/// The whole of a file.
pub(crate) fn read_bytes(path: &Path) -> Result<Vec<u8>, Error> {
    let read = || -> io::Result<Option<Vec<u8>>> {
        let file = File::open(path)?;
        if file.metadata()?.len() > limits::FILE_BYTES {
            return Ok(None);
        }
        // A pipe or a device has no length to go by.
        let mut bytes = Vec::new();
        let length = file.take(limits::FILE_BYTES + 1).read_to_end(&mut bytes)?;
        Ok((length as u64 <= limits::FILE_BYTES).then_some(bytes))
    };
    let message = match read() {
        Ok(Some(bytes)) => return Ok(bytes),
        Ok(None) => format!("the file is larger than the limit of {} MiB", limits::FILE_BYTES >> 20),
        Err(cause) => format!("cannot read the file: {cause}"),
    };
    Err(Error::new(Place::file(path), message))
}

/// The whole of a file that must be UTF-8.
pub(crate) fn read_text(path: &Path) -> Result<String, Error> {
    String::from_utf8(read_bytes(path)?).map_err(|cause| {
        let valid = &cause.as_bytes()[..cause.utf8_error().valid_up_to()];
        let line = valid.split(|&byte| byte == b'\n').count();
        Error::new(Place::file(path).line(line), "the file is not UTF-8 text").with_help("save it as UTF-8")
    })
}
