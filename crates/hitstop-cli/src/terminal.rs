//! Writing for people. Styles reach only a terminal, and no closed stream causes a panic.

use std::fmt::Display;
use std::io::{BufWriter, Write};

use miette::GraphicalReportHandler;

/// Buffered standard output. Flush it, or a failure to write goes unseen.
pub(crate) fn stdout() -> impl Write {
    BufWriter::new(anstream::stdout().lock())
}

/// Writes a line to standard error. If that fails there is nowhere left to say so.
pub(crate) fn tell(line: impl Display) {
    _ = writeln!(anstream::stderr(), "{line}");
}

/// Writes each mistake to standard error, quoting the file.
pub(crate) fn report(error: &hitstop_files::Error) {
    let mut text = String::new();
    let handler = GraphicalReportHandler::new().with_wrap_lines(false).with_show_related_as_nested(false);
    match handler.render_report(&mut text, error) {
        Ok(()) => tell(text.trim_end()),
        Err(_) => tell(format_args!("{error:?}")),
    }
}
