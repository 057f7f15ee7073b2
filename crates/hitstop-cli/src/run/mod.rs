//! `hitstop run`

mod log;
mod summary;

use std::io::Write;
use std::path::PathBuf;

use hitstop::{Dim2, Dim3, MAX_RECORDING};
use hitstop_files::{Asset, Error, FileDimension, Place, Rollback, Scenario};
use indicatif::ProgressBar;
use serde_json::json;

use crate::outcome::{Outcome, Status};
use crate::output::OutputFile;
use crate::{progress, terminal};
use log::Log;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A scenario, or a game's recording
    file: PathBuf,
    /// Print one JSON object for each event
    #[arg(long)]
    json: bool,
    /// Also say why hitboxes passed through what they touched, and with --json give whiffs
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
    /// Also write a recording, as a game would
    #[arg(long, value_name = "OUT.hitrec")]
    record: Option<PathBuf>,
    /// Replace that file if it exists
    #[arg(long, requires = "record")]
    force: bool,
}

pub(crate) fn run(args: &Args) -> Outcome {
    let asset = Asset::load(&args.file)?;
    terminal::mention_notes(&asset);
    progress::during("playing", asset.document().ticks.map(u64::from), |bar| {
        match asset.document().dimensions() {
            2 => play(args, Scenario::<Dim2>::new(asset)?, bar),
            _ => play(args, Scenario::<Dim3>::new(asset)?, bar),
        }
    })
}

fn play<D: FileDimension>(args: &Args, mut scenario: Scenario<D>, bar: &ProgressBar) -> Outcome {
    scenario.world_mut().set_explain(args.explain);
    scenario.report_whiffs(args.explain || !args.json);
    let output =
        args.record.as_ref().map(|path| OutputFile::new(path, args.force, &args.file)).transpose()?;
    let refuse = |cause: hitstop::Error| Error::new(Place::file(&args.file), cause);
    if output.is_some() {
        scenario.world_mut().record(MAX_RECORDING).map_err(refuse)?;
    }
    // A verdict or a recording needs the last tick, even if nobody reads that far.
    let mut out: Box<dyn Write> = if args.rollback.is_some() || output.is_some() {
        Box::new(terminal::stdout_to_the_end())
    } else {
        Box::new(terminal::stdout())
    };
    let mut log = if args.json { None } else { Some(Log::start(&mut out, &scenario)?) };
    let (mut rollback, mut has_strayed, mut lines) = (args.rollback.map(Rollback::new), false, Vec::new());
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
        if !has_strayed && scenario.strays() {
            has_strayed = true;
            let tick = scenario.tick();
            bar.suspend(|| terminal::tell(format_args!("warning: from tick {tick} on, this is not as it was in the game, which may have had another release")));
        }
        let checksum = args.checksums.then(|| format!("{:016x}", scenario.world().checksum()));
        let mut records =
            scenario.records().chain(args.state.then(|| scenario.states()).into_iter().flatten());
        match &mut log {
            Some(log) => log.tick(&mut lines, &scenario, records, checksum)?,
            None => {
                records.try_for_each(|record| terminal::write_json(&mut lines, &record))?;
                if let Some(checksum) = checksum {
                    let line = json!({ "tick": scenario.tick(), "event": "checksum", "checksum": checksum });
                    terminal::write_json(&mut lines, &line)?;
                }
            }
        }
        progress::write_past(bar, &mut out, &lines)?;
        lines.clear();
        bar.inc(1);
    }
    bar.finish_and_clear();
    if let Some(log) = log {
        log.finish(&mut out, &scenario)?;
    }
    out.flush()?;
    if let Some(output) = output {
        let recording = scenario.catalog().recording(scenario.world()).map_err(refuse)?;
        output.write(|out| out.write_all(&recording.to_bytes()))?;
    }
    Ok(Status::Fine)
}
