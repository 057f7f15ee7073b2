//! How a subcommand ends, and the exit status that this gives.

use std::io;
use std::process::ExitCode;

use crate::report::report;
use crate::terminal;

/// What a subcommand returns.
pub(crate) type Outcome = Result<Status, Failure>;

/// The exit statuses, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Status {
    Fine = 0,
    Failed = 1,
    Unusable = 2,
}

/// Why a subcommand stopped short.
#[derive(Debug)]
pub(crate) enum Failure {
    /// A file cannot be used.
    File(hitstop_files::Error),
    /// Standard output cannot be written.
    Output(io::Error),
}

impl From<hitstop_files::Error> for Failure {
    fn from(error: hitstop_files::Error) -> Self {
        Self::File(error)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

/// Reports a failure. A reader that has seen enough, as `head` has, is none.
pub(crate) fn exit_code(outcome: Outcome) -> ExitCode {
    let status = outcome.unwrap_or_else(|failure| {
        match failure {
            Failure::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => return Status::Fine,
            Failure::Output(error) => terminal::tell(format_args!("error: cannot write the output: {error}")),
            Failure::File(error) => report(&error),
        }
        Status::Unusable
    });
    ExitCode::from(status as u8)
}
