//! Showing how a scenario differed from its `expect`.

use std::io::{self, Write};

use hitstop_files::{Fields, Mismatch};

use super::whiffs::Whiffs;
use crate::terminal::{BAD, FAINT, printable};

/// The most mismatches shown for one file.
const SHOWN: usize = 20;
/// The fields that tell events apart.
const TELLING: [&str; 14] = [
    "tick", "event", "attacker", "other", "victim", "actor", "sensor", "life", "hitbox", "box", "damage",
    "reason", "ended", "limit",
];

pub(super) fn write(out: &mut impl Write, mismatches: &[Mismatch], whiffs: &Whiffs) -> io::Result<()> {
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
        whiffs
            .explain(mismatch)
            .into_iter()
            .try_for_each(|why| writeln!(out, "  whiff     {}", printable(why)))?;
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
