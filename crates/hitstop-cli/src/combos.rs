//! `hitstop combos`

use std::io::Write;
use std::path::{Path, PathBuf};

use hitstop_files::{Asset, Error, Place};
use hitstop_tools::combos::{Combo, Kind, Search, Setup};

use crate::outcome::{Outcome, Status};
use crate::output::OutputFile;
use crate::progress;
use crate::table::Table;
use crate::terminal::{self, printable};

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
    let (mut combos, mut verdicts) = (Vec::new(), Vec::new());
    for index in 0..args.distance.len().max(1) {
        let setup =
            Setup { distance: args.distance.get(index).copied(), corner: args.corner, budget: args.budget };
        let findings = progress::during("searching", Some(args.budget), |bar| {
            let mut search = Search::new(&asset, setup)?;
            while let Some(spent) = search.advance()? {
                bar.set_position(spent);
            }
            search.findings()
        })?;
        verdicts.push(printable(&findings.verdict));
        combos.extend(findings.combos);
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

fn table(combos: &[Combo], has_distances: bool) -> Table<4> {
    let row = |combo: &Combo| {
        let distance = if has_distances { combo.distance.to_string() } else { String::new() };
        [combo.route(), combo.hits.to_string(), combo.damage.to_string(), distance]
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
