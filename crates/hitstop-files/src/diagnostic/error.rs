//! The one error type. It names a file, and a place in it when there is one.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use super::Place;

/// Why a file cannot be used: its first mistake, and the others found with it.
///
/// It displays as one line. [`quote`](Self::quote) has what a fuller report needs.
#[derive(Clone)]
pub struct Error(Box<Details>);

#[derive(Clone)]
struct Details {
    place: Place,
    message: String,
    help: Option<String>,
    quote: Option<(Arc<str>, Range<usize>)>,
    others: Vec<Error>,
}

impl Error {
    /// The most mistakes that one error lists.
    pub(crate) const MOST: usize = 20;

    /// An error at `place`. The message starts in lower case and has no full stop.
    pub fn new(place: Place, message: impl fmt::Display) -> Self {
        Self(Box::new(Details {
            place,
            message: without_escapes(&message.to_string()),
            help: None,
            quote: None,
            others: Vec::new(),
        }))
    }

    /// Adds advice on how to put it right.
    #[must_use]
    pub fn with_help(self, help: impl Into<String>) -> Self {
        self.with_optional_help(Some(help.into()))
    }

    pub(crate) fn with_optional_help(mut self, help: Option<String>) -> Self {
        self.0.help = help.as_deref().map(without_escapes);
        self
    }

    pub(super) fn with_quote(mut self, text: Arc<str>, span: Range<usize>) -> Self {
        self.0.quote = Some((text, span));
        self
    }

    /// Fails with all of `errors` as one, in order of place, unless there are none.
    pub(crate) fn all(mut errors: Vec<Self>) -> Result<(), Self> {
        errors.sort_by_key(|error| (error.0.place.line, error.0.place.column));
        let mut errors = errors.into_iter();
        let Some(mut first) = errors.next() else { return Ok(()) };
        first.0.others.extend(errors);
        Err(first)
    }

    /// Where it is.
    pub fn place(&self) -> &Place {
        &self.0.place
    }

    /// What is wrong, without the place.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// Advice on how to put it right.
    pub fn help(&self) -> Option<&str> {
        self.0.help.as_deref()
    }

    /// The file's text and the bytes of it that are at fault, if there is a part that is fit to show.
    pub fn quote(&self) -> Option<(&str, Range<usize>)> {
        self.0.quote.as_ref().map(|(text, span)| (&**text, span.clone()))
    }

    /// This mistake, and then the others found with it: at most 20.
    pub fn iter(&self) -> impl Iterator<Item = &Self> {
        std::iter::once(self).chain(&self.0.others)
    }
}

/// Messages quote names from files, which must not be able to break a line or drive a terminal.
fn without_escapes(text: &str) -> String {
    text.replace(char::is_control, " ")
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.0.place, self.0.message)
    }
}

/// Readable, because this is what `unwrap` and a failing `main` print.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, error) in self.iter().enumerate() {
            write!(f, "{}{error}", if index == 0 { "" } else { "\n" })?;
            if let Some(help) = error.help() {
                write!(f, " ({help})")?;
            }
        }
        Ok(())
    }
}

impl std::error::Error for Error {}
