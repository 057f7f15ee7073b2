//! `hitstop diff`

use std::collections::{HashMap, HashSet};
use std::io::{self, Write};
use std::path::PathBuf;

use hitstop::{Dim2, Dim3};
use hitstop_files::{Asset, Error};
use serde::Serialize;

use crate::matchups::Attacks;
use crate::outcome::{Outcome, Status};
use crate::table::{Table, markdown};
use crate::{desync, frames, terminal};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A move set, in any format that can be imported, or one peer's recording
    old: PathBuf,
    /// The same after a change, or the other peer's
    new: PathBuf,
    /// Print one JSON object for each change
    #[arg(long, group = "format")]
    json: bool,
    /// Print patch notes in Markdown
    #[arg(long, group = "format")]
    markdown: bool,
}

/// One figure of a move or an actor. A side that has no value is empty.
#[derive(Serialize)]
struct Change {
    name: String,
    what: &'static str,
    old: String,
    new: String,
}

impl Change {
    fn new(name: &str, what: &'static str, [old, new]: [String; 2]) -> Self {
        Self { name: name.to_owned(), what, old, new }
    }

    fn note(name: &str, what: &'static str) -> Self {
        Self::new(name, what, Default::default())
    }
}

pub(crate) fn run(args: &Args) -> Outcome {
    let assets = [Asset::load(&args.old)?, Asset::load(&args.new)?];
    if assets.iter().any(|asset| asset.document().recording.is_some()) {
        let compare =
            if assets[0].document().dimensions() == 2 { desync::run::<Dim2> } else { desync::run::<Dim3> };
        return compare(&assets, args.json);
    }
    let mut changes = of_moves(&assets)?;
    changes.extend(of_actors(&assets));

    let mut out = terminal::stdout();
    if args.json {
        changes.iter().try_for_each(|change| terminal::write_json(&mut out, change))?;
    } else if changes.is_empty() {
        writeln!(out, "No move or actor differs.")?;
    } else if args.markdown {
        write_patch_notes(&mut out, &changes)?;
    } else {
        let rows = changes.into_iter().map(|it| [it.name, it.what.to_owned(), it.old, it.new]).collect();
        Table { headings: ["Name", "Change", "Old", "New"], rows }.write_text(&mut out)?;
    }
    out.flush()?;
    Ok(Status::Fine)
}

fn of_moves(assets: &[Asset; 2]) -> Result<Vec<Change>, Error> {
    let [old, new] = assets.each_ref().map(|asset| &asset.document().moves);
    let data = assets.each_ref().map(Asset::frame_data);
    let attacks = [Attacks::new(&assets[0], &data[0])?, Attacks::new(&assets[1], &data[1])?];
    let tables = data.each_ref().map(|moves| frames::table(moves));

    let mut changes = Vec::new();
    for (index, (name, entry)) in new.iter().enumerate() {
        let Some(rows) = old.get_index_of(name).map(|before| [before, index]) else {
            changes.push(Change::note(name, "Added"));
            continue;
        };
        let earlier = changes.len();
        for (column, heading) in tables[0].headings.into_iter().enumerate() {
            let cells = [0, 1].map(|side| tables[side].rows[rows[side]][column].clone());
            changes.extend((cells[0] != cells[1]).then(|| Change::new(name, heading, cells)));
        }
        if changes.len() == earlier && old[name] != *entry {
            changes.push(Change::note(name, "Other keys"));
        }
        let links = [0, 1].map(|side| attacks[side].links_after(&data[side][rows[side]]));
        let punishes = [0, 1].map(|side| attacks[side].punishing(&data[side][rows[side]]));
        changes.extend(lost_and_gained(name, ["No longer links into", "Now links into"], &links));
        changes.extend(lost_and_gained(name, ["No longer punished by", "Now punished by"], &punishes));
    }
    changes
        .extend(old.keys().filter(|&name| !new.contains_key(name)).map(|name| Change::note(name, "Removed")));
    Ok(changes)
}

fn lost_and_gained(
    name: &str,
    words: [&'static str; 2],
    lists: &[Vec<&str>; 2],
) -> impl Iterator<Item = Change> {
    (0..2).filter_map(move |side| {
        let others = HashSet::<_>::from_iter(&lists[1 - side]);
        let only_here = Vec::from_iter(lists[side].iter().copied().filter(|it| !others.contains(it)));
        let mut cells = <[String; 2]>::default();
        cells[side] = only_here.join(", ");
        (!only_here.is_empty()).then(|| Change::new(name, words[side], cells))
    })
}

fn of_actors(assets: &[Asset; 2]) -> Vec<Change> {
    let [old, new] = assets.each_ref().map(|asset| &asset.document().actors);
    let mut unmatched = HashMap::<_, _>::from_iter(old.iter().map(|actor| (&actor.name, actor)));
    let mut changes = Vec::from_iter(new.iter().filter_map(|after| match unmatched.remove(&after.name) {
        None => Some(Change::note(&after.name, "Added")),
        Some(before) if before.health != after.health => {
            let healths = [before, after].map(|it| it.health.map(|it| it.to_string()).unwrap_or_default());
            Some(Change::new(&after.name, "Health", healths))
        }
        Some(before) => (before != after).then(|| Change::note(&after.name, "Other keys")),
    }));
    let removed = old.iter().filter(|actor| unmatched.contains_key(&actor.name));
    changes.extend(removed.map(|actor| Change::note(&actor.name, "Removed")));
    changes
}

fn write_patch_notes(out: &mut impl Write, changes: &[Change]) -> io::Result<()> {
    for (index, of_one) in changes.chunk_by(|a, b| a.name == b.name).enumerate() {
        writeln!(out, "{}### {}\n", if index == 0 { "" } else { "\n" }, markdown(&of_one[0].name))?;
        for Change { what, old, new, .. } in of_one {
            match [old, new].map(|cell| markdown(cell)).each_ref().map(String::as_str) {
                ["", ""] => writeln!(out, "- {what}"),
                ["", only] => writeln!(out, "- {what}: {only}"),
                [only, ""] if what.starts_with("No longer") => writeln!(out, "- {what}: {only}"),
                [old, ""] => writeln!(out, "- {what}: {old} → none"),
                [old, new] => writeln!(out, "- {what}: {old} → {new}"),
            }?;
        }
    }
    Ok(())
}
