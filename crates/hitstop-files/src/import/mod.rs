//! Other tools' files as [`Document`](crate::Document)s. Whatever a reader leaves out is listed with its place.
//!
//! TOML, recordings and `.air` are always there. The other readers are behind the cargo features `mugen`,
//! `aseprite`, `tiled`, `ldtk` and `gltf`.

mod air;
#[cfg(feature = "aseprite")]
mod aseprite;
#[cfg(any(feature = "aseprite", feature = "gltf", feature = "ldtk", feature = "mugen", feature = "tiled"))]
mod budget;
mod format;
#[cfg(feature = "gltf")]
mod gltf;
mod imported;
mod json;
#[cfg(feature = "ldtk")]
mod ldtk;
mod lengths;
#[cfg(any(feature = "ldtk", feature = "tiled"))]
mod level;
#[cfg(feature = "mugen")]
mod mugen;
#[cfg(any(feature = "aseprite", feature = "gltf", feature = "ldtk", feature = "tiled"))]
mod names;
#[cfg(any(feature = "aseprite", feature = "gltf", feature = "ldtk", feature = "tiled"))]
mod props;
mod recording;
#[cfg(feature = "tiled")]
mod tiled;
#[cfg(any(feature = "aseprite", feature = "mugen"))]
mod timeline;

use std::path::Path;

use crate::Error;
use crate::document::ImportOptions;
use crate::source::Source;
use format::Format;
pub(crate) use imported::extension;
pub use imported::{DEFAULT_RATE, Imported, Note, SpriteFrames};
pub(crate) use recording::AnyRecording;

/// Reads a file in the format that its extension names. A file with none is TOML, and a `.json`
/// file is told by its keys.
///
/// # Errors
/// If the file cannot be read, is malformed, or is past a limit on its size.
pub fn import(path: impl AsRef<Path>) -> Result<Imported, Error> {
    import_with(path, &ImportOptions::default())
}

/// As [`import`], with choices that the file does not make. This is what an entry of `use` calls.
///
/// # Errors
/// As [`import`], or if an option means nothing to the format.
pub fn import_with(path: impl AsRef<Path>, options: &ImportOptions) -> Result<Imported, Error> {
    import_from(&Source::Disk, path.as_ref(), options)
}

/// As [`import_with`], with `read` in place of the disk, as for [`Asset::load_from`](crate::Asset::load_from).
///
/// # Errors
/// As [`import_with`].
pub fn import_through(
    path: impl AsRef<Path>,
    options: &ImportOptions,
    read: impl Fn(&Path) -> std::io::Result<Vec<u8>>,
) -> Result<Imported, Error> {
    import_from(&Source::Store { read: &read, sizes: Default::default() }, path.as_ref(), options)
}

pub(crate) fn import_from(
    source: &Source<'_>,
    path: &Path,
    options: &ImportOptions,
) -> Result<Imported, Error> {
    Format::of(source, path)?.read(source, path, options)
}
