//! `hitstop run`

mod log;
mod summary;

use std::io::Write;
use std::path::PathBuf;

use hitstop::{Dim2, Dim3};
use hitstop_files::{Asset, FileDimension, Scenario};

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
    let mut out = terminal::stdout();
    let mut log = if args.json { None } else { Some(Log::start(&mut out, &scenario)?) };
    while !scenario.is_finished() {
        scenario.step()?;
        let mut records =
            scenario.records().chain(args.state.then(|| scenario.states()).into_iter().flatten());
        match &mut log {
            Some(log) => log.tick(&mut out, &scenario, records)?,
            None => records.try_for_each(|record| terminal::write_json(&mut out, &record))?,
        }
    }
    if let Some(log) = log {
        log.finish(&mut out, &scenario)?;
    }
    out.flush()?;
    Ok(Status::Fine)
}
