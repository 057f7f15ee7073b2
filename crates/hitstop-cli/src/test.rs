//! `hitstop test`

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use hitstop::{Dim2, Dim3};
use hitstop_files::{Asset, Error, Fields, Mismatch, Place, Scenario};
use walkdir::WalkDir;

use crate::outcome::{Outcome, Status};
use crate::report::report;
use crate::terminal::{self, BAD, FAINT, GOOD, printable, printable_path};

/// The most mismatches shown for one file.
const SHOWN: usize = 20;
/// The fields that tell events apart.
const TELLING: [&str; 14] = [
    "tick", "event", "attacker", "other", "victim", "actor", "sensor", "life", "hitbox", "box", "damage",
    "reason", "ended", "limit",
];

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Scenarios, each with its `expect`, or folders to search for them
    #[arg(required = true, value_name = "PATH")]
    files: Vec<PathBuf>,
}

pub(crate) fn run(args: &Args) -> Outcome {
    let mut out = terminal::stdout_to_the_end();
    let mut statuses = Vec::new();
    for (file, asset) in args.files.iter().flat_map(|path| scenarios(path)) {
        let verdict = asset.and_then(verify);
        let (status, style, word) = match &verdict {
            Ok(mismatches) if mismatches.is_empty() => (Status::Fine, GOOD, "ok"),
            Ok(_) => (Status::Failed, BAD, "FAILED"),
            Err(_) => (Status::Unusable, BAD, "ERROR"),
        };
        statuses.push(status);
        writeln!(out, "{style}{word:6}{style:#} {}", printable_path(&file))?;
        out.flush()?;
        match verdict {
            Ok(mismatches) => write_mismatches(&mut out, &mismatches)?,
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
    let is_toml = |file: &Path| file.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("toml"));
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

fn verify(asset: Asset) -> Result<Vec<Mismatch>, Error> {
    match asset.document().dimensions() {
        2 => Scenario::<Dim2>::new(asset)?.verify(),
        _ => Scenario::<Dim3>::new(asset)?.verify(),
    }
}

fn write_mismatches(out: &mut impl Write, mismatches: &[Mismatch]) -> io::Result<()> {
    for mismatch in mismatches.iter().take(SHOWN) {
        let wanted = mismatch.expected.as_ref();
        let [expected, actual] = [wanted, mismatch.actual.as_ref()].map(|side| match side {
            Some(fields) => inline_table(fields, wanted, mismatch),
            None => "nothing".to_owned(),
        });
        writeln!(out)?;
        if let Some(place) = &mismatch.place {
            writeln!(out, "  {FAINT}{}{FAINT:#}", printable(&place.to_string()))?;
        }
        writeln!(out, "  expected  {expected}\n  actual    {actual}")?;
    }
    if mismatches.len() > SHOWN {
        writeln!(out, "\n  and {} more", mismatches.len() - SHOWN)?;
    }
    if mismatches.is_empty() { Ok(()) } else { writeln!(out) }
}

/// The fields that were `wanted`, as an entry of `expect`. An event that was not wanted has those that
/// tell events apart.
fn inline_table(fields: &Fields, wanted: Option<&Fields>, mismatch: &Mismatch) -> String {
    let mut keys = wanted.map_or(TELLING.to_vec(), |wanted| wanted.keys().collect());
    if mismatch.is_forbidden() && Some(fields) != wanted {
        keys.retain(|key| !TELLING.contains(key));
        keys.splice(..0, TELLING);
    }
    if wanted.is_none() && fields.get("life") == fields.get("victim") {
        keys.retain(|&key| key != "life");
    }
    let entry = |key: &str| {
        let value = fields.get(key)?;
        let style = if mismatch.differs_in(key) { BAD } else { anstyle::Style::new() };
        Some(format!("{key} = {style}{}{style:#}", printable(&value)))
    };
    format!("{{ {} }}", keys.into_iter().filter_map(entry).collect::<Vec<_>>().join(", "))
}
