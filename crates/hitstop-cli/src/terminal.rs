//! Writing for people. Styles reach only a terminal, and no closed stream causes a panic.

use std::fmt::Display;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use anstyle::{AnsiColor, Style};

pub(crate) const HEADING: Style = Style::new().bold();
pub(crate) const FAINT: Style = Style::new().dimmed();
pub(crate) const GOOD: Style = AnsiColor::Green.on_default().bold();
pub(crate) const CAUTION: Style = AnsiColor::Yellow.on_default().bold();
pub(crate) const BAD: Style = AnsiColor::Red.on_default().bold();

/// Buffered standard output. Flush it, or a failure to write goes unseen.
pub(crate) fn stdout() -> impl Write {
    BufWriter::new(anstream::stdout().lock())
}

/// Writes a line to standard error. If that fails there is nowhere left to say so.
pub(crate) fn tell(line: impl Display) {
    _ = writeln!(anstream::stderr(), "{line}");
}

/// Standard output for a subcommand whose exit status is a verdict, which a reader that leaves
/// early must not change: what is written after that is dropped.
pub(crate) fn stdout_to_the_end() -> impl Write {
    struct Patient<W>(W);

    impl<W: Write> Write for Patient<W> {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            unless_closed(self.0.write(bytes), bytes.len())
        }

        fn flush(&mut self) -> io::Result<()> {
            unless_closed(self.0.flush(), ())
        }
    }

    fn unless_closed<T>(result: io::Result<T>, instead: T) -> io::Result<T> {
        result
            .or_else(|error| if error.kind() == io::ErrorKind::BrokenPipe { Ok(instead) } else { Err(error) })
    }

    BufWriter::new(Patient(anstream::stdout().lock()))
}

/// Writes a value as one line of JSON.
pub(crate) fn write_json(out: &mut impl Write, value: &impl serde::Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}

/// Says on standard error that an import left something out.
pub(crate) fn mention_notes(asset: &hitstop_files::Asset) {
    if !asset.notes().is_empty() {
        let notes = count(asset.notes().len(), "note");
        tell(format_args!(
            "{FAINT}importing gave {notes} on what was left out: see `hitstop check`{FAINT:#}"
        ));
    }
}

/// A user's text with its control characters spelt out, so that it cannot break a line or style one.
pub(crate) fn printable(text: &str) -> String {
    let spelt = |symbol: char| {
        if symbol.is_control() { symbol.escape_default().to_string() } else { symbol.to_string() }
    };
    text.chars().map(spelt).collect()
}

/// As [`printable`], for a path.
pub(crate) fn printable_path(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

/// "1 hit", "2 hits", "2 clashes".
pub(crate) fn count(number: usize, noun: &str) -> String {
    let ending = match number {
        1 => "",
        _ if noun.ends_with("sh") || noun.ends_with('x') => "es",
        _ => "s",
    };
    format!("{number} {noun}{ending}")
}
