//! Errors in files, shown with the lines that they are about.

use std::fmt::{self, Display};

use hitstop_files::Error;
use miette::{Diagnostic, GraphicalReportHandler, LabeledSpan, NamedSource, SourceCode};

use crate::terminal::{printable_path, tell};

/// Writes each mistake to standard error.
pub(crate) fn report(error: &Error) {
    let handler = GraphicalReportHandler::new().with_wrap_lines(false);
    for error in error.iter() {
        let name = printable_path(&error.place().file);
        let source = error.quote().map(|(text, _)| NamedSource::new(name, text.to_owned()));
        let mut text = String::new();
        match handler.render_report(&mut text, &Mistake { error, source }) {
            Ok(()) => tell(text),
            Err(_) => tell(error),
        }
    }
}

#[derive(Debug)]
struct Mistake<'a> {
    error: &'a Error,
    source: Option<NamedSource<String>>,
}

impl Display for Mistake<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.error.fmt(f)
    }
}

impl std::error::Error for Mistake<'_> {}

impl Diagnostic for Mistake<'_> {
    fn help(&self) -> Option<Box<dyn Display + '_>> {
        Some(Box::new(self.error.help()?))
    }

    fn source_code(&self) -> Option<&dyn SourceCode> {
        Some(self.source.as_ref()?)
    }

    fn labels(&self) -> Option<Box<dyn Iterator<Item = LabeledSpan> + '_>> {
        let (_, span) = self.error.quote()?;
        Some(Box::new(std::iter::once(LabeledSpan::new_primary_with_span(None, span))))
    }
}
