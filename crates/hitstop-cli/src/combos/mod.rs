//! `hitstop combos`

mod fight;
mod replay;
mod routes;
mod search;
mod situation;
mod stage;

use std::collections::{BTreeSet, HashSet};
use std::io::Write;
use std::path::{Path, PathBuf};

use hitstop::{Dim2, Dim3};
use hitstop_files::{Asset, Error, FileDimension, Place, Scenario};

use self::fight::{Fight, Rules};
use self::replay::{Combo, Kind, Replayer};
use self::routes::Routes;
use self::search::{Depth, explore};
use self::situation::Horizons;
use self::stage::Stage;
use crate::outcome::{Outcome, Status};
use crate::output::OutputFile;
use crate::repertoire::repertoire;
use crate::table::Table;
use crate::terminal::{self, count, printable};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A file whose first actor attacks its second, or a copy of itself if it is alone
    file: PathBuf,
    /// Search with the victim this far in front, once for each distance [default: where it stands]
    #[arg(long, value_name = "X,...", value_delimiter = ',', allow_negative_numbers = true)]
    distance: Vec<f32>,
    /// Put a wall at the victim's back
    #[arg(long)]
    corner: bool,
    /// The most ticks to play for each distance
    #[arg(long, value_name = "TICKS", default_value_t = 3_000_000)]
    budget: u64,
    /// Write each result to this folder, as a scenario that passes `hitstop test`
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    /// Replace scenarios that are in that folder
    #[arg(long, requires = "save")]
    force: bool,
    /// Print one JSON object for each result
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: &Args) -> Outcome {
    let asset = Asset::load(&args.file)?;
    terminal::mention_notes(&asset);
    let search = if asset.document().dimensions() == 2 { search::<Dim2> } else { search::<Dim3> };
    let (mut combos, mut verdicts) = (Vec::new(), Vec::new());
    for index in 0..args.distance.len().max(1) {
        let stage = Stage::new(&asset, args.distance.get(index).copied(), args.corner)?;
        let (found, cut_at) = search(&stage, args.budget)?;
        verdicts.push(verdict(&stage, &found, cut_at));
        combos.extend(found);
    }
    if let Some(folder) = &args.save {
        save(args, folder, &combos)?;
    }

    let mut out = terminal::stdout_to_the_end();
    if args.json {
        combos.iter().try_for_each(|combo| terminal::write_json(&mut out, combo))?;
        verdicts.iter().for_each(terminal::tell);
    } else {
        if !combos.is_empty() {
            table(&combos, args.distance.len() > 1).write_text(&mut out)?;
            writeln!(out)?;
        }
        verdicts.iter().try_for_each(|line| writeln!(out, "{line}"))?;
    }
    out.flush()?;
    Ok(if combos.iter().any(|combo| combo.kind == Kind::Infinite) { Status::Failed } else { Status::Fine })
}

/// Also gives where the budget cut it off, if it did.
fn search<D: FileDimension>(stage: &Stage<'_>, budget: u64) -> Result<(Vec<Combo>, Option<Depth>), Error> {
    let path = stage.asset.path();
    let refused = |cause: &dyn std::fmt::Display| Error::new(Place::file(path), cause);
    let mut scenario = Scenario::<D>::new(Asset::from_document(stage.deathless(), path)?)?;
    scenario.spawn_due()?;
    let actor = |index| scenario.actor(stage.name(index)).ok_or_else(|| refused(&"an actor was not placed"));
    let names = repertoire(&stage.document);
    let with_frames =
        |&name: &&str| Some((scenario.catalog().move_id(name).ok()?, stage.document.moves[name].frames));
    let rules = Rules {
        attacker: actor(stage.attacker)?,
        victim: actor(stage.victim)?,
        moves: names.iter().filter_map(with_frames).collect(),
        horizons: Horizons::of(&stage.document),
    };
    let fight = Fight::new(&rules, scenario.world().clone());
    let explored = crate::progress::during("searching", Some(budget), |bar| explore(fight, budget, bar));
    let explored = explored.map_err(|cause| refused(&cause))?;

    let (routes, replayer) = (Routes::new(&explored), Replayer { stage, moves: &names });
    let mut combos = routes.best().map(|route| replayer.combo::<D>(&route)).collect::<Result<Vec<_>, _>>()?;
    // Laps with the same moves are one infinite, in other places or with other timing.
    let mut reported = HashSet::new();
    for route in routes.infinites() {
        let moves = BTreeSet::from_iter(route.lap.iter().filter_map(|turn| turn.tried));
        if !reported.contains(&moves)
            && let Some(infinite) = replayer.infinite::<D>(&route)?
        {
            reported.insert(moves);
            combos.push(infinite);
        }
    }
    Ok((combos, explored.cut_at))
}

fn verdict(stage: &Stage<'_>, found: &[Combo], cut_at: Option<Depth>) -> String {
    let infinites = count(found.iter().filter(|combo| combo.kind == Kind::Infinite).count(), "infinite");
    let start = format!("At a distance of {}: {infinites}.", terminal::brief(stage.distance().into()));
    let victim = printable(stage.name(stage.victim));
    match cut_at {
        Some(Depth { whiffs, tries, .. }) => format!(
            "{start} The budget cut the search off at combos of {}, of which {whiffs} did not hit.",
            count(tries as usize, "move")
        ),
        None if found.is_empty() => format!("{start} The search was complete: no move hits `{victim}`."),
        None if stage.document.actors[stage.victim].reactions.is_empty() => {
            format!(
                "{start} The search was complete, but `{victim}` has no `reactions`, so hits do not stun it."
            )
        }
        None => format!("{start} The search was complete."),
    }
}

fn table(combos: &[Combo], has_distances: bool) -> Table<4> {
    let row = |combo: &Combo| {
        let tries =
            Vec::from_iter(combo.moves.iter().zip(&combo.ticks).map(|(name, tick)| format!("{name}@{tick}")));
        let (way_in, lap) = tries.split_at(tries.len().saturating_sub(combo.lap.unwrap_or(0)));
        let route = match combo.kind {
            Kind::Combo => way_in.join(" "),
            Kind::Infinite => format!("{} [{}] for ever", way_in.join(" "), lap.join(" ")),
        };
        let distance = if has_distances { combo.distance.to_string() } else { String::new() };
        [route, combo.hits.to_string(), combo.damage.to_string(), distance]
    };
    Table {
        headings: ["Moves, with their ticks", "Hits", "Damage", "Distance"],
        rows: combos.iter().map(row).collect(),
    }
}

/// Nothing is written if any of the files is in the way.
fn save(args: &Args, folder: &Path, combos: &[Combo]) -> Result<(), Error> {
    let made = std::fs::create_dir_all(folder);
    made.map_err(|cause| Error::new(Place::file(folder), format!("cannot make the folder: {cause}")))?;
    let file = |(index, combo): (usize, &Combo)| {
        let kind = if combo.kind == Kind::Infinite { "infinite" } else { "combo" };
        let first = String::from_iter(combo.moves.first().into_iter().flat_map(|name| name.chars()).take(40));
        let first = first.replace(|symbol: char| !symbol.is_alphanumeric(), "-");
        OutputFile::new(&folder.join(format!("{kind}-{}-{first}.toml", index + 1)), args.force, &args.file)
    };
    let files = combos.iter().enumerate().map(file).collect::<Result<Vec<_>, _>>()?;
    files
        .into_iter()
        .zip(combos)
        .try_for_each(|(file, combo)| file.write(|out| out.write_all(combo.scenario.to_toml().as_bytes())))
}
