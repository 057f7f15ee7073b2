//! Writing a film. A format knows marks and frames, and nothing of fights.

mod gif;
mod png;
mod raster;
mod svg;

use std::io::{self, Write};
use std::path::Path;

use hitstop_files::{Error, Place};

use super::compose::{Film, Frame};

type Frames<'a> = &'a mut dyn Iterator<Item = Frame>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Format {
    Gif,
    Png,
    Svg,
}

impl Format {
    pub(super) fn of(path: &Path) -> Result<Self, Error> {
        match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("gif") => Ok(Self::Gif),
            Some("png") => Ok(Self::Png),
            Some("svg") => Ok(Self::Svg),
            _ => Err(Error::new(Place::file(path), "the output's name must end in .gif, .png or .svg")),
        }
    }

    /// `frames` are all of the film's. Only one is held at a time.
    pub(super) fn write(self, film: &Film<'_>, frames: Frames<'_>, out: &mut dyn Write) -> io::Result<()> {
        match self {
            Self::Gif => gif::write(film, frames, out).map_err(io::Error::other),
            Self::Png => Ok(png::write(film, frames, out)?),
            Self::Svg => svg::write(film, frames, out),
        }
    }
}
