//! `hitstop new`. It replaces nothing, and a failure leaves the disk as it was.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use hitstop_files::{Error, Place};

use crate::outcome::{Outcome, Status};
use crate::output::OutputFile;
use crate::terminal::{self, printable_path};

const NAME: &str = "fight.toml";
const STARTER: &str = include_str!("starter.toml");

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The folder in which to write fight.toml; it is made if it is missing
    #[arg(value_name = "DIR")]
    folder: PathBuf,
}

pub(crate) fn run(args: &Args) -> Outcome {
    let path = args.folder.join(NAME);
    in_folder(&args.folder, || {
        OutputFile::never_replacing(&path)?.write(|out| out.write_all(STARTER.as_bytes()))
    })?;

    let mut out = terminal::stdout();
    writeln!(out, "wrote {}\n\nIn that folder, try:", printable_path(&path))?;
    writeln!(out, "  hitstop run {NAME}                  # who hit whom")?;
    writeln!(out, "  hitstop render {NAME} -o fight.gif  # watch it")?;
    writeln!(out, "  hitstop frames {NAME}               # startup, recovery and advantage")?;
    writeln!(out, "  hitstop test {NAME}                 # after a change: is the fight the same?")?;
    out.flush()?;
    Ok(Status::Fine)
}

/// Makes `folder` for `write` if it is missing, and takes it away again if `write` fails.
fn in_folder(folder: &Path, write: impl FnOnce() -> Result<(), Error>) -> Result<(), Error> {
    if folder.is_dir() {
        return write();
    }
    fs::create_dir(folder).map_err(|cause| {
        let message = match cause.kind() {
            io::ErrorKind::AlreadyExists => "it exists, and is not a folder".to_owned(),
            io::ErrorKind::NotFound => "the folder above it does not exist".to_owned(),
            _ => format!("cannot make the folder: {cause}"),
        };
        Error::new(Place::file(folder), message)
    })?;
    write().inspect_err(|_| _ = fs::remove_dir(folder))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failure_takes_away_only_a_folder_that_was_made_for_it() {
        let old = tempfile::tempdir().unwrap();
        let new = old.path().join("new");
        for folder in [&new, old.path()] {
            let fail = || {
                assert!(folder.is_dir());
                Err(Error::new(Place::file(folder), "full"))
            };
            assert_eq!(in_folder(folder, fail).unwrap_err().message(), "full");
        }
        assert!(!new.exists() && old.path().is_dir());
    }
}
