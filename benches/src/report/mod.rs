//! The figures as JSON, as a table, and in the docs.

mod chart;
mod docs;

pub use docs::rewrite_docs;

use crate::measure::Figures;

pub fn json(figures: &Figures) -> serde_json::Value {
    let rounded = |value: f64| (value * 1000.).round() / 1000.;
    serde_json::json!({
        "scene": figures.scene,
        "hitstop_us": rounded(figures.hitstop),
        "parry_us": figures.parry.map(rounded),
        "rapier_us": figures.rapier.map(rounded),
        "hits": rounded(figures.hits),
        "bytes": figures.memory.state,
        "world_bytes": figures.memory.world,
        "actors": figures.memory.actors,
    })
}

/// A Markdown table with a row for each scene.
pub fn table(figures: &[Figures]) -> String {
    let scenes = figures.iter().map(|figures| {
        let kilobytes = |bytes: u64| number(bytes as f64 / 1000.);
        [
            figures.scene.to_owned(),
            number(figures.hitstop),
            figures.parry.map(number).unwrap_or_default(),
            figures.rapier.map(number).unwrap_or_default(),
            number(figures.hits),
            kilobytes(figures.memory.state),
            kilobytes(figures.memory.world),
        ]
    });
    let heads = ["Scene", "Hitstop, µs", "parry, µs", "Rapier, µs", "Hits a tick", "State, kB", "World, kB"];
    markdown(heads, scenes)
}

/// Lays out a table. All columns but the first are aligned to the right.
fn markdown<const N: usize>(heads: [&str; N], rows: impl Iterator<Item = [String; N]>) -> String {
    let mut rows: Vec<_> = std::iter::once(heads.map(str::to_owned)).chain(rows).collect();
    let widths: [usize; N] =
        std::array::from_fn(|column| rows.iter().map(|row| row[column].chars().count()).fold(0, usize::max));
    let rule = |column: usize| "-".repeat(widths[column] - 1) + if column == 0 { "-" } else { ":" };
    rows.insert(1, std::array::from_fn(rule));
    let line = |row: &[String; N]| {
        let cells = row.iter().zip(widths).enumerate().map(|(column, (cell, width))| match column {
            0 => format!("| {cell:<width$} "),
            _ => format!("| {cell:>width$} "),
        });
        cells.collect::<String>() + "|\n"
    };
    rows.iter().map(line).collect()
}

/// To about three digits.
fn number(value: f64) -> String {
    let decimals = usize::from(value < 100.) + usize::from(value < 10.);
    format!("{value:.decimals$}")
}
