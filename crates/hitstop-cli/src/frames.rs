//! `hitstop frames`

use std::fmt::Display;
use std::io::Write;
use std::path::PathBuf;

use hitstop_files::{Asset, FrameData};

use crate::outcome::{Outcome, Status};
use crate::table::Table;
use crate::terminal;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A move set, in any format that can be imported
    file: PathBuf,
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
    let moves = asset.frame_data();
    if moves.is_empty() {
        terminal::tell(format_args!("{} has no moves", terminal::printable_path(&args.file)));
    }

    let mut out = terminal::stdout();
    if args.json {
        moves.iter().try_for_each(|data| terminal::write_json(&mut out, data))?;
    } else if args.csv {
        table(&moves).write_csv(&mut out)?;
    } else if args.markdown {
        table(&moves).write_markdown(&mut out)?;
    } else if !moves.is_empty() {
        table(&moves).write_text(&mut out)?;
    }
    out.flush()?;
    Ok(Status::Fine)
}

fn table(moves: &[FrameData]) -> Table<10> {
    let row = |data: &FrameData| {
        let signed = |advantage: Option<i64>| {
            cell(advantage.map(|ticks| if ticks == 0 { "0".to_owned() } else { format!("{ticks:+}") }))
        };
        [
            data.name.clone(),
            data.frames.to_string(),
            cell(data.runs.first().map(|[first, _]| first)),
            active(&data.runs),
            cell(data.recovery),
            cell(data.damage),
            cell(data.reach.map(terminal::brief)),
            signed(data.on_hit),
            signed(data.on_block),
            cell(data.holds.then_some("holds").or(data.loops.then_some("loops"))),
        ]
    };
    Table {
        headings: [
            "Move", "Frames", "Startup", "Active", "Recovery", "Damage", "Reach", "On hit", "On block",
            "Then",
        ],
        rows: moves.iter().map(row).collect(),
    }
}

fn cell(value: Option<impl Display>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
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
