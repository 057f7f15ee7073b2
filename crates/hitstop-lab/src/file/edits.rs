//! All that is needed to take up a draft in another run.

use std::path::{Path, PathBuf};

use hitstop_files::{Error, Place};
use serde::{Deserialize, Serialize};

use super::{Draft, disk};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Edits {
    /// `None` for the example.
    pub(super) file: Option<PathBuf>,
    /// The text that was edited, against which later changes on the disk are merged.
    base: String,
    text: String,
}

impl Edits {
    pub(crate) fn of(draft: &Draft) -> Self {
        let file = file_of(draft).map(Path::to_owned);
        Self { file, base: draft.clean_text().to_owned(), text: draft.text().to_owned() }
    }

    pub(crate) fn are_of(&self, draft: &Draft) -> bool {
        self.file.as_deref() == file_of(draft) && self.text == draft.text() && self.base == draft.clean_text()
    }

    /// Opens their file with these edits, unless they no longer make a valid one.
    pub(crate) fn reopen(&self) -> Result<Draft, Error> {
        let mut draft = self.file.as_deref().map_or_else(Draft::example, Draft::open_or_broken);
        if self.text != self.base {
            draft.resume(&self.base, &self.text)?;
        }
        Ok(draft)
    }

    /// Writes edits that cannot be reopened beside their file, and gives the news of that.
    pub(crate) fn set_aside(&self, cause: &Error) -> Result<Error, Error> {
        let file = self.file.clone().unwrap_or_else(|| Draft::example().path().to_owned());
        let stem = format!("{}-recovered", file.file_stem().unwrap_or_default().display());
        let copy = disk::create_beside(&file, &stem, "toml", self.text.as_bytes())?;
        Ok(Error::new(
            Place::file(copy),
            format!("the edits are in this file, since they cannot be shown: {cause}"),
        ))
    }
}

fn file_of(draft: &Draft) -> Option<&Path> {
    (!draft.is_example()).then(|| draft.path())
}
