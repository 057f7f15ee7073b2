//! The error of looking up a name.

use std::fmt;

use super::suggest;

/// A name that stands for nothing, such as one that no loaded file defines. Its message offers the nearest
/// that does.
#[derive(Clone, PartialEq, Eq)]
pub struct UnknownName(String);

impl UnknownName {
    pub(crate) fn new<'a, S: AsRef<str> + ?Sized + 'a>(
        kind: &str,
        name: &str,
        known: impl IntoIterator<Item = &'a S>,
    ) -> Self {
        let help = suggest(name, known.into_iter().map(S::as_ref)).map(|help| format!("; {help}"));
        Self(format!("there is no {kind} named `{name}`{}", help.unwrap_or_default()))
    }
}

impl fmt::Display for UnknownName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl fmt::Debug for UnknownName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for UnknownName {}
