//! Telling whether a file was edited since it was imported, so that importing again cannot lose that work.
//!
//! An import's second line is a comment with a checksum of all its other lines.

use std::path::Path;

use hitstop_files::{Document, Error, Place};

const LABEL: &str = "# Checksum, by which `import --force` tells that nothing was edited: ";

/// `text`, with the checksum after its first line.
pub(super) fn sealed(text: &str) -> String {
    let (first, rest) = text.split_once('\n').unwrap_or((text, ""));
    format!("{first}\n{LABEL}{}\n{rest}", checksum(text))
}

/// Fails if replacing the file at `path` with `fresh` could lose what someone wrote in it.
pub(super) fn ensure_unedited(path: &Path, fresh: &str) -> Result<(), Error> {
    let old = match std::fs::read(path) {
        Ok(bytes) => String::from_utf8_lossy(&bytes).into_owned(),
        Err(cause) if cause.kind() == std::io::ErrorKind::NotFound => return Ok(()),
        Err(cause) => return Err(Error::new(Place::file(path), format!("cannot read the file: {cause}"))),
    };
    let cause = match lines(&old).find_map(|line| line.strip_prefix(LABEL)) {
        Some(stated) if stated == checksum(&old) => return Ok(()),
        Some(_) => "the file has been edited since it was imported",
        None if checksum(&old) == checksum(fresh) || !is_hitstop_file(&old, path) => return Ok(()),
        None => "the file has no checksum from an import, so it may have been written or edited by hand",
    };
    Err(Error::new(Place::file(path), cause)
        .with_help("import to another file and merge the two, or replace it with `--force --discard-edits`"))
}

/// Even one with a mistake in it.
fn is_hitstop_file(text: &str, path: &Path) -> bool {
    Document::parse(text, path).is_ok() || lines(text).any(|line| line.trim_start().starts_with("format ="))
}

/// Without what an editor or Git may change unasked: a BOM, line ends, and spaces and lines that are blank.
fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.trim_start_matches('\u{feff}').lines().map(str::trim_end).filter(|line| !line.is_empty())
}

fn checksum(text: &str) -> String {
    let mut hasher = crc32fast::Hasher::new();
    for line in lines(text).filter(|line| !line.starts_with(LABEL)) {
        hasher.update(line.as_bytes());
        hasher.update(b"\n");
    }
    format!("{:08x}", hasher.finalize())
}
