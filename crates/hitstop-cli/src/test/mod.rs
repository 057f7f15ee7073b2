//! `hitstop test`

mod mismatches;
mod whiffs;

use std::io::Write;
use std::path::{Path, PathBuf};

use hitstop::{Dim2, Dim3};
use hitstop_files::{Asset, Error, FileDimension, Mismatch, Place, Scenario};
use hitstop_tools::expect::{is_for_the_author, updated};
use walkdir::WalkDir;

use self::whiffs::Whiffs;
use crate::outcome::{Outcome, Status};
use crate::output::OutputFile;
use crate::progress;
use crate::report::report;
use crate::terminal::{self, BAD, CAUTION, GOOD, printable_path};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Scenarios, each with its `expect`, or folders to search for them
    #[arg(required = true, value_name = "PATH")]
    files: Vec<PathBuf>,
    /// Rewrite `expect` to what happens, keeping comments and every entry that holds
    #[arg(long)]
    update: bool,
}

pub(crate) fn run(args: &Args) -> Outcome {
    let mut out = terminal::stdout_to_the_end();
    let mut statuses = Vec::new();
    for (file, asset) in args.files.iter().flat_map(|path| scenarios(path)) {
        let verdict = asset.and_then(|asset| {
            let verify = if asset.document().dimensions() == 2 { verify::<Dim2> } else { verify::<Dim3> };
            progress::during(&printable_path(&file), None, |_| verify(asset, args.update))
        });
        let (status, style, word) = match &verdict {
            Ok(verdict) if !verdict.mismatches.is_empty() => (Status::Failed, BAD, "FAILED"),
            Ok(verdict) if verdict.is_updated => (Status::Fine, CAUTION, "updated"),
            Ok(_) => (Status::Fine, GOOD, "ok"),
            Err(_) => (Status::Unusable, BAD, "ERROR"),
        };
        statuses.push(status);
        writeln!(out, "{style}{word:6}{style:#} {}", printable_path(&file))?;
        out.flush()?;
        match verdict {
            Ok(verdict) => mismatches::write(&mut out, &verdict.mismatches, &verdict.whiffs)?,
            Err(error) => report(&error),
        }
    }

    // A list of mismatches ends with a blank line of its own.
    let gap = if statuses.last() == Some(&Status::Failed) { "" } else { "\n" };
    let tally = |status| statuses.iter().filter(|&&other| other == status).count();
    write!(out, "{gap}{} passed, {} failed", tally(Status::Fine), tally(Status::Failed))?;
    match tally(Status::Unusable) {
        0 => writeln!(out)?,
        unusable => writeln!(out, ", {unusable} unusable")?,
    }
    out.flush()?;
    Ok(statuses.into_iter().max().unwrap_or(Status::Fine))
}

/// A file, or all the scenarios under a folder. Those are its TOML files but for move sets and levels, which have
/// neither `ticks` nor `expect`.
fn scenarios(path: &Path) -> impl Iterator<Item = (PathBuf, Result<Asset, Error>)> {
    let is_scenario = |asset: &Asset| asset.document().ticks.is_some() || asset.document().expect.is_some();
    let entries = path.is_dir().then(|| WalkDir::new(path).follow_links(true).sort_by_file_name());
    let mut found = (entries.into_iter().flatten())
        .filter_map(move |entry| match entry {
            Ok(entry) => is_toml(entry.path()).then(|| (entry.path().to_owned(), Asset::load(entry.path()))),
            Err(cause) => Some((path.to_owned(), Err(Error::new(Place::file(path), cause)))),
        })
        .filter(move |(_, asset)| asset.as_ref().map_or(true, is_scenario));
    let first = found.next().unwrap_or_else(|| {
        let empty = || Err(Error::new(Place::file(path), "the folder has no scenarios"));
        (path.to_owned(), if path.is_dir() { empty() } else { Asset::load(path) })
    });
    std::iter::once(first).chain(found)
}

/// How one scenario went.
struct Verdict {
    is_updated: bool,
    mismatches: Vec<Mismatch>,
    whiffs: Whiffs,
}

fn verify<D: FileDimension>(mut asset: Asset, update: bool) -> Result<Verdict, Error> {
    let mut mismatches = Scenario::<D>::new(asset.clone())?.verify()?;
    let is_updated = update && !mismatches.iter().all(is_for_the_author);
    if is_updated {
        let path = asset.path().to_owned();
        let refuse = |cause: &dyn std::fmt::Display| Error::new(Place::file(&path), cause);
        if !is_toml(&path) {
            return Err(
                refuse(&"only a `.toml` file can be updated").with_help("`hitstop import` makes one of it")
            );
        }
        let text = std::fs::read_to_string(&path).map_err(|cause| refuse(&cause))?;
        let text = updated(&text, &asset, &mismatches)?;
        asset = Asset::parse(&text, &path)?;
        mismatches = Scenario::<D>::new(asset.clone())?.verify()?;
        OutputFile::replacing(&path)?.write(|out| out.write_all(text.as_bytes()))?;
    }
    Ok(Verdict { is_updated, whiffs: Whiffs::of::<D>(&asset, &mismatches)?, mismatches })
}

fn is_toml(file: &Path) -> bool {
    file.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("toml"))
}
