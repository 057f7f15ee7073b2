//! The plain headings under which the keys of a box, a move or an actor are listed.

use std::fmt::Debug;
use std::hash::Hash;

use eframe::egui::{RichText, Ui};
use serde_json::Value as Json;

use crate::edit::{Editor, Field};
use crate::ui::{fields, theme};

/// In order. What is required, and so the shape, goes with the first. Any key that none has goes last.
const HEADINGS: [(&str, &[&str]); 14] = [
    ("", &["name", "frames", "extends", "change", "bone", "depth", "switch"]),
    ("Damage", &["damage", "chip", "lethal", "multiplier", "armor", "takes"]),
    (
        "Stun and knockback",
        &[
            "hitstop",
            "hitstun",
            "blockstun",
            "knockback",
            "block_knockback",
            "air_knockback",
            "blast",
            "recoil",
        ],
    ),
    ("How often it lands", &["group", "priority", "max_hits", "rehit", "reentry", "trade_rank"]),
    ("Life", &["health", "mercy", "one_hit", "own_life", "lifetime", "vanish"]),
    (
        "Whom it meets",
        &[
            "team",
            "targets",
            "tags",
            "layers",
            "mask",
            "unblockable",
            "bypass",
            "hits_dead",
            "proxy",
            "owner",
            "parent",
            "hazard",
        ],
    ),
    ("Defence", &["guards", "ignores", "front", "arc", "disarm", "open"]),
    ("Meters", &["cost", "drain", "gain", "block_drain", "block_gain", "prorate", "staling"]),
    ("Clashes", &["clash", "clash_rank", "clashes_with", "durability", "clash_hitstop"]),
    (
        "Sweeps and walls",
        &["sweep", "walls", "source", "rebound", "push_out", "one_way", "rewind", "recorded"],
    ),
    ("Starting it", &["from", "kinds", "follow_up", "neutral", "replaces"]),
    ("When it ends", &["loop", "hold", "next", "land"]),
    (
        "Where it starts",
        &["placed", "in_level", "spawn", "at", "facing", "angle", "rotation", "scale", "bones", "off"],
    ),
    ("Movement and time", &["velocity", "mover", "weight", "idle", "speed", "time_scale"]),
];
const OTHER: &str = "For the game";

/// The index of a key's heading, and its place there.
fn place(field: &Field) -> (usize, usize) {
    let listed = HEADINGS.iter().enumerate().find_map(|(heading, (_, keys))| {
        Some((heading, keys.iter().position(|key| *key == field.name)? + 1))
    });
    listed.unwrap_or(if field.required { (0, 0) } else { (HEADINGS.len(), 0) })
}

/// As [`fields::rows`], sorted under headings.
pub(super) fn rows<'a>(
    ui: &mut Ui,
    editor: &Editor,
    id: impl Hash + Debug,
    table: &Json,
    all: &'a mut [Field],
) -> Option<(&'a Field, Json)> {
    all.sort_by_key(place);
    let (all, mut changed): (&[_], _) = (all, None);
    for group in all.chunk_by(|a, b| place(a).0 == place(b).0) {
        let heading = HEADINGS.get(place(&group[0]).0).map_or(OTHER, |(heading, _)| heading);
        if !heading.is_empty() {
            ui.add_space(6.);
            ui.label(RichText::new(heading).strong().color(theme::INK));
        }
        changed = fields::rows(ui, editor, &id, table, group).or(changed);
    }
    changed
}
