//! `hitstop schema`

use std::io::Write;

use crate::outcome::{Outcome, Status};
use crate::terminal;

pub(crate) fn run() -> Outcome {
    let mut out = terminal::stdout();
    out.write_all(hitstop_files::json_schema().as_bytes())?;
    out.flush()?;
    Ok(Status::Fine)
}
