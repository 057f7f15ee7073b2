//! `hitstop check`

use std::io::{self, Write};
use std::path::PathBuf;

use clap::builder::PossibleValuesParser;
use hitstop_files::{Asset, Lint, Place, Warning};
use serde::Serialize;

use crate::outcome::{Outcome, Status};
use crate::report::report;
use crate::terminal::{self, CAUTION, FAINT, count, printable};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Files in any format that can be imported
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print one JSON object for each error, warning and note
    #[arg(long)]
    json: bool,
    /// Leave out these kinds of warning
    #[arg(long, value_name = "CODE", value_delimiter = ',')]
    #[arg(value_parser = PossibleValuesParser::new(Lint::ALL.iter().map(|lint| lint.code())))]
    allow: Vec<String>,
    /// Exit with status 1 if there is a warning
    #[arg(long)]
    strict: bool,
}

pub(crate) fn run(args: &Args) -> Outcome {
    let mut out = terminal::stdout_to_the_end();
    let (mut errors, mut warnings) = (0, 0);
    for file in &args.files {
        match Asset::load(file).and_then(|asset| asset.rehearse().map(|()| asset)) {
            Ok(asset) => {
                for note in asset.notes() {
                    Finding::new("note", &note.place, &note.message, None).write(&mut out, args.json)?;
                }
                for warning in asset
                    .warnings()
                    .iter()
                    .filter(|warning| !args.allow.iter().any(|code| code == warning.lint.code()))
                {
                    Finding::of_warning(warning).write(&mut out, args.json)?;
                    warnings += 1;
                }
            }
            Err(error) => {
                errors += error.iter().count();
                if args.json {
                    for error in error.iter() {
                        Finding::new("error", error.place(), error.message(), error.help())
                            .write(&mut out, true)?;
                    }
                } else {
                    report(&error);
                }
            }
        }
        out.flush()?;
    }

    if !args.json {
        let files = count(args.files.len(), "file");
        writeln!(out, "{files} checked: {}, {}", count(errors, "error"), count(warnings, "warning"))?;
        out.flush()?;
    }
    Ok(match (errors, warnings) {
        (1.., _) => Status::Unusable,
        (0, 1..) if args.strict => Status::Failed,
        _ => Status::Fine,
    })
}

/// An error, a warning or a note, with the fields of its line of JSON.
#[derive(Serialize)]
struct Finding<'a> {
    severity: &'static str,
    code: Option<&'static str>,
    #[serde(skip)]
    place: &'a Place,
    file: String,
    line: Option<usize>,
    column: Option<usize>,
    part: Option<&'a str>,
    #[serde(rename = "move")]
    move_name: Option<&'a str>,
    actor: Option<&'a str>,
    message: &'a str,
    help: Option<&'a str>,
}

impl<'a> Finding<'a> {
    fn new(severity: &'static str, place: &'a Place, message: &'a str, help: Option<&'a str>) -> Self {
        let (file, part) = (place.file.display().to_string(), place.part.as_deref());
        let Place { line, column, .. } = *place;
        Self {
            severity,
            code: None,
            place,
            file,
            line,
            column,
            part,
            move_name: None,
            actor: None,
            message,
            help,
        }
    }

    fn of_warning(warning: &'a Warning) -> Self {
        Self {
            code: Some(warning.lint.code()),
            move_name: warning.move_name.as_deref(),
            actor: warning.actor.as_deref(),
            ..Self::new("warning", &warning.place, &warning.message, Some(&warning.help))
        }
    }

    fn write(&self, out: &mut impl Write, json: bool) -> io::Result<()> {
        if json {
            return terminal::write_json(out, self);
        }
        let (place, message) = (printable(&self.place.to_string()), printable(self.message));
        match self.code {
            Some(code) => writeln!(out, "{place}: {CAUTION}{}[{code}]{CAUTION:#}: {message}", self.severity)?,
            None => writeln!(out, "{place}: {FAINT}{}{FAINT:#}: {message}", self.severity)?,
        }
        self.help.map_or(Ok(()), |help| writeln!(out, "  {FAINT}help:{FAINT:#} {}", printable(help)))
    }
}
