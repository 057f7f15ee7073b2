//! A character's `[Data]`, `[Size]` and `[Movement]`. What is not given has the engine's default.

use std::path::Path;

use super::constant::leading_number;
use super::ini::{self, Section};
use crate::import::Note;
use crate::{Place, limits};

/// Lengths are already scaled to a screen of 320.
pub(super) struct Stats {
    pub(super) life: f32,
    pub(super) power: f32,
    pub(super) juggle_points: f32,
    /// The ticks for which it lies after a fall.
    pub(super) lying_ticks: u32,
    /// How far its body reaches behind its axis, and in front.
    pub(super) widths: [f32; 2],
    pub(super) height: f32,
    pub(super) gravity: f32,
    /// The fraction of its speed that it loses on each tick when it stands.
    pub(super) friction: f32,
}

impl Stats {
    /// `scale` multiplies the lengths in the file.
    pub(super) fn read(sections: &[Section<'_>], file: &Path, scale: f64, notes: &mut Vec<Note>) -> Self {
        let mut leave_out = |entry: ini::Entry<'_>, cause: &str| {
            let message = format!("`{} = {}` left out{cause}", entry.key, entry.value);
            notes.push(Note::new(Place::file(file).line(entry.line), message));
        };
        for key in ["attack", "defence"] {
            let entry = ini::find(sections, "data", key);
            entry.filter(|it| leading_number(it.value) != Some(100.0)).inspect(|&it| leave_out(it, ""));
        }
        let mut number = |section: &str, key: &str, [least, most]: [f64; 2]| {
            let entry = ini::find(sections, section, key)?;
            let value = leading_number(entry.value).filter(|value| (least..=most).contains(value));
            if value.is_none() {
                leave_out(entry, &format!(" for the default, since it is not from {least} to {most}"));
            }
            value
        };
        let [from_zero, from_one] = [0.0, 1.0].map(|least| [least, limits::MAGNITUDE.into()]);
        let whole = |value: Option<f64>, default| value.map_or(default, |value| value.trunc() as f32);
        let length = |value: Option<f64>, default| value.map_or(default, |value| (value * scale) as f32);
        Self {
            life: whole(number("data", "life", from_one), 1000.0),
            power: whole(number("data", "power", from_zero), 3000.0),
            juggle_points: whole(number("data", "airjuggle", from_zero), 15.0),
            lying_ticks: whole(number("data", "liedown.time", [1.0, limits::FRAMES.into()]), 60.0) as u32,
            widths: [
                length(number("size", "ground.back", from_one), 15.0),
                length(number("size", "ground.front", from_one), 16.0),
            ],
            height: length(number("size", "height", from_one), 60.0),
            gravity: length(number("movement", "yaccel", from_zero), 0.44),
            friction: (1.0 - number("movement", "stand.friction", [0.0, 1.0]).unwrap_or(0.85)) as f32,
        }
    }
}
