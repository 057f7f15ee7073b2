//! On the web the page keeps the edits, and takes them up again without asking. So the lab has no copy of its own.

use std::path::{Path, PathBuf};

use hitstop_files::Error;

use super::Draft;

#[derive(Debug, Default)]
pub(crate) struct Backup {}

impl Backup {
    pub(crate) fn new(_: Option<PathBuf>) -> Self {
        Self {}
    }

    pub(crate) fn error(&self) -> Option<&Error> {
        None
    }

    pub(crate) fn follow(&mut self, _: &Draft) {}

    pub(crate) fn clear(&mut self) {}

    pub(crate) fn leftover(&self, _: Option<&Path>) -> Option<Leftover> {
        None
    }

    pub(crate) fn restore(&mut self, leftover: Leftover) -> Result<Draft, Error> {
        match leftover {}
    }
}

#[derive(Debug)]
pub(crate) enum Leftover {}

impl Leftover {
    pub(crate) fn file(&self) -> Option<&Path> {
        match *self {}
    }

    pub(crate) fn discard(self) {}
}
