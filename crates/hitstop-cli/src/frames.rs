//! `hitstop frames`

use std::fmt::Display;
use std::io::Write;
use std::path::PathBuf;

use hitstop_files::document::OpensOn;
use hitstop_files::{Asset, FrameData, WindowData};
use hitstop_tools::wording::brief;
use serde::Serialize;

use crate::matchups::Attacks;
use crate::outcome::{Outcome, Status};
use crate::table::Table;
use crate::terminal;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A move set, in any format that can be imported
    file: PathBuf,
    /// Take every move as played by this actor, at its speed [default: each move's likely actor]
    #[arg(long, value_name = "NAME")]
    actor: Option<String>,
    /// The frames that pass in one tick, from 1/64 to 64 [default: the actor's]
    #[arg(long, allow_negative_numbers = true)]
    speed: Option<f32>,
    /// Print what punishes each move on block, among the moves of this file [default: the same]
    #[arg(long, value_name = "FILE", num_args = 0..=1)]
    versus: Option<Option<PathBuf>>,
    /// Print one JSON object for each move
    #[arg(long, group = "format")]
    json: bool,
    /// Print the table as CSV
    #[arg(long, group = "format")]
    csv: bool,
    /// Print the table as Markdown
    #[arg(long, group = "format")]
    markdown: bool,
}

pub(crate) fn run(args: &Args) -> Outcome {
    let asset = Asset::load(&args.file)?;
    terminal::mention_notes(&asset);
    let moves = asset.frame_data_for(args.actor.as_deref(), args.speed)?;
    if moves.is_empty() {
        terminal::tell(format_args!("{} has no moves", terminal::printable_path(&args.file)));
    }

    let Some(other) = &args.versus else { return print(args, &moves, &table(&moves)) };
    let other = other.as_ref().map(Asset::load).transpose()?;
    let replies = other.as_ref().map_or_else(|| moves.clone(), Asset::frame_data);
    let attacks = Attacks::new(other.as_ref().unwrap_or(&asset), &replies)?;
    let punishes = Vec::from_iter(moves.iter().filter_map(|data| {
        Some(Punishes { name: &data.name, on_block: data.on_block?, punished_by: attacks.punishing(data) })
    }));
    let row = |it: &Punishes<'_>| [it.name.to_owned(), signed(Some(it.on_block)), it.punished_by.join(", ")];
    let rows = punishes.iter().map(row).collect();
    print(args, &punishes, &Table { headings: ["Move", "On block", "Punished by"], rows })
}

/// A line of `--versus`.
#[derive(Serialize)]
struct Punishes<'a> {
    #[serde(rename = "move")]
    name: &'a str,
    on_block: i64,
    punished_by: Vec<&'a str>,
}

fn print<const COLUMNS: usize>(args: &Args, lines: &[impl Serialize], table: &Table<COLUMNS>) -> Outcome {
    let mut out = terminal::stdout();
    if args.json {
        lines.iter().try_for_each(|line| terminal::write_json(&mut out, line))?;
    } else if args.csv {
        table.write_csv(&mut out)?;
    } else if args.markdown {
        table.write_markdown(&mut out)?;
    } else if !lines.is_empty() {
        table.write_text(&mut out)?;
    }
    out.flush()?;
    Ok(Status::Fine)
}

pub(crate) fn table(moves: &[FrameData]) -> Table<14> {
    let row = |data: &FrameData| {
        [
            data.name.clone(),
            data.frames.to_string(),
            cell(data.runs.first().map(|[first, _]| first)),
            active(&data.runs),
            cell(data.recovery),
            cell(data.damage),
            cell(data.reach.map(brief)),
            signed(data.on_hit),
            signed(data.on_block),
            then(data),
            cell(Some(data.speed).filter(|speed| speed.get() != 1.)),
            windows(data, |it| if it.invulnerable { Some(&[]) } else { unless_empty(&it.ignores) }),
            windows(data, |it| unless_empty(&it.guards)),
            windows(data, |it| unless_empty(&it.cancel)),
        ]
    };
    Table {
        headings: [
            "Move", "Frames", "Startup", "Active", "Recovery", "Damage", "Reach", "On hit", "On block",
            "Then", "Speed", "I-frames", "Guards", "Cancels",
        ],
        rows: moves.iter().map(row).collect(),
    }
}

fn signed(advantage: Option<i64>) -> String {
    cell(advantage.map(|ticks| if ticks == 0 { "0".to_owned() } else { format!("{ticks:+}") }))
}

fn cell(value: Option<impl Display>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

/// The later moves that the row covers, and how the last goes on for ever.
fn then(data: &FrameData) -> String {
    let end = data.holds.then_some("holds").or(data.loops.then_some("loops"));
    Vec::from_iter(data.next.iter().map(String::as_str).chain(end)).join(", ")
}

/// The windows for which `names` gives a list, as in `5-9 hook/special on hit; 12-20 any`.
fn windows(data: &FrameData, names: fn(&WindowData) -> Option<&[String]>) -> String {
    let describe = |window: &WindowData| {
        let [first, last] = window.frames;
        let frames = if first == last { first.to_string() } else { format!("{first}-{last}") };
        let names = names(window)?.join("/");
        let condition = match window.on {
            OpensOn::Hit => "on hit",
            OpensOn::Block => "on block",
            OpensOn::Contact => "on contact",
            _ => "",
        };
        Some(
            Vec::from_iter([frames.as_str(), &names, condition].into_iter().filter(|it| !it.is_empty()))
                .join(" "),
        )
    };
    Vec::from_iter(data.windows.iter().filter_map(describe)).join("; ")
}

fn unless_empty(names: &[String]) -> Option<&[String]> {
    (!names.is_empty()).then_some(names)
}

/// As players write it: `3(5)2` is three frames on, five off and two on.
fn active(runs: &[[u32; 2]]) -> String {
    let mut text = String::new();
    for (index, [first, last]) in runs.iter().enumerate() {
        if let Some([_, before]) = runs[..index].last() {
            text += &format!("({})", first - before - 1);
        }
        text += &(last - first + 1).to_string();
    }
    text
}
