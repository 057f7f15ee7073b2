//! The pictures that go behind the boxes, kept in step with the draft and the disk.

use std::io;
use std::ops::Deref;
use std::path::Path;

use hitstop_files::MAX_FILE_BYTES;
use hitstop_files::document::SpriteEntry;
use hitstop_tools::sprite;

use super::Draft;
use super::disk::{self, Watch};

pub(super) const EXAMPLE_SHEET: &[u8] = include_bytes!("../../example/knight.png");
const EXAMPLE_NAME: &str = "knight.png";

/// Whether this is the example's own `sprite`.
pub(super) fn is_bundled(entry: &SpriteEntry) -> bool {
    entry.path == EXAMPLE_NAME
}

#[derive(Debug, Default)]
pub(crate) struct Sprites {
    loaded: sprite::Sprites,
    watch: Watch,
}

impl Sprites {
    /// Loads any others that the draft names now, and says whether it did.
    pub(crate) fn refresh(&mut self, draft: &Draft) -> bool {
        let is_bundled =
            |path: &Path| draft.is_example() && path == draft.path().with_file_name(EXAMPLE_NAME);
        let has_changed = self.loaded.follow(draft.asset(), &|path| {
            if is_bundled(path) { Ok(EXAMPLE_SHEET.into()) } else { read(path) }
        });
        self.loaded.files().for_each(|path| self.watch.add(path));
        has_changed
    }

    /// Has the next [`refresh`](Self::refresh) load them again if their files have changed.
    pub(crate) fn poll(&mut self) {
        if self.watch.changed() {
            *self = Self::default();
        }
    }
}

impl Deref for Sprites {
    type Target = sprite::Sprites;

    fn deref(&self) -> &Self::Target {
        &self.loaded
    }
}

fn read(path: &Path) -> io::Result<Vec<u8>> {
    if disk::length(path)?.is_none_or(|length| length > MAX_FILE_BYTES) {
        return Err(io::Error::other(format!(
            "it is not an ordinary file of at most {} MiB",
            MAX_FILE_BYTES >> 20
        )));
    }
    disk::read(path)
}
