//! `hitstop run`

mod log;
mod summary;

use std::io::Write;
use std::path::PathBuf;

use hitstop::{Dim2, Dim3};
use hitstop_files::{Asset, FileDimension, Rollback, Scenario};
use serde_json::json;

use crate::outcome::{Outcome, Status};
use crate::terminal;
use log::Log;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A scenario
    file: PathBuf,
    /// Print one JSON object for each event
    #[arg(long)]
    json: bool,
    /// Also say why hitboxes passed through what they touched
    #[arg(long)]
    explain: bool,
    /// Also give each actor's position, velocity and health after each tick
    #[arg(long)]
    state: bool,
    /// Also give the world's checksum after each tick
    #[arg(long)]
    checksums: bool,
    /// After each tick, go back this many and play them again; fail on any difference
    #[arg(long, value_name = "TICKS", value_parser = clap::value_parser!(u32).range(1..=256))]
    rollback: Option<u32>,
}

pub(crate) fn run(args: &Args) -> Outcome {
    let asset = Asset::load(&args.file)?;
    terminal::mention_notes(&asset);
    match asset.document().dimensions() {
        2 => play(args, Scenario::<Dim2>::new(asset)?),
        _ => play(args, Scenario::<Dim3>::new(asset)?),
    }
}

fn play<D: FileDimension>(args: &Args, mut scenario: Scenario<D>) -> Outcome {
    scenario.world_mut().set_explain(args.explain);
    // With `--rollback` the exit status is a verdict.
    let mut out: Box<dyn Write> = if args.rollback.is_some() {
        Box::new(terminal::stdout_to_the_end())
    } else {
        Box::new(terminal::stdout())
    };
    let mut log = if args.json { None } else { Some(Log::start(&mut out, &scenario)?) };
    let mut rollback = args.rollback.map(Rollback::new);
    while !scenario.is_finished() {
        let desync = match &mut rollback {
            Some(rollback) => rollback.step(&mut scenario)?,
            None => scenario.step().map(|_| None)?,
        };
        if let Some(desync) = desync {
            out.flush()?;
            terminal::tell(format_args!("error: {}", terminal::printable(&desync.to_string())));
            return Ok(Status::Failed);
        }
        let checksum = args.checksums.then(|| format!("{:016x}", scenario.world().checksum()));
        let mut records =
            scenario.records().chain(args.state.then(|| scenario.states()).into_iter().flatten());
        match &mut log {
            Some(log) => log.tick(&mut out, &scenario, records, checksum)?,
            None => {
                records.try_for_each(|record| terminal::write_json(&mut out, &record))?;
                if let Some(checksum) = checksum {
                    let line = json!({ "tick": scenario.tick(), "event": "checksum", "checksum": checksum });
                    terminal::write_json(&mut out, &line)?;
                }
            }
        }
    }
    if let Some(log) = log {
        log.finish(&mut out, &scenario)?;
    }
    out.flush()?;
    Ok(Status::Fine)
}
