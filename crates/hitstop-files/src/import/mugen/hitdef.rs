//! The constant values of a `HitDef`. One that is computed is left out, with a note.

use super::Character;
use super::constant::constant;
use super::state::Controller;
use super::syntax::{single_spaced, split_outside_brackets};
use crate::document::{BoxEntry, ShapeEntry};
use crate::import::Note;

/// The parameters that are read.
pub(super) const IMPORTED: [&str; 9] = [
    "damage",
    "pausetime",
    "guard.pausetime",
    "ground.hittime",
    "ground.slidetime",
    "guard.hittime",
    "ground.velocity",
    "priority",
    "guardflag",
];
const DEFAULT_PRIORITY: f64 = 4.0;
/// Each tag, and the letters of `guardflag` that give it.
const STANCES: [(&str, &[char]); 3] = [("high", &['h', 'm']), ("low", &['l', 'm']), ("air", &['a'])];

/// What a `HitDef` gives its boxes. None is 0, or not known.
#[derive(Clone, Copy)]
pub(super) struct Values {
    damage: Option<f32>,
    chip: Option<f32>,
    hitstop: Option<[u32; 2]>,
    hitstun: Option<u32>,
    blockstun: Option<u32>,
    knockback: Option<[f32; 2]>,
    trade_rank: Option<i32>,
    /// In which of the stances it can be blocked.
    guards: Option<[bool; 3]>,
}

struct Reader<'a> {
    hitdef: &'a Controller,
    notes: &'a mut Vec<Note>,
}

impl Values {
    pub(super) fn new(hitdef: &Controller, character: &Character, notes: &mut Vec<Note>) -> Self {
        let mut reader = Reader { hitdef, notes };
        // The engine drops the fraction of a damage or a time.
        let amount =
            |value: Option<f64>| value.map(|value| value.trunc() as f32).filter(|&value| value > 0.0);
        let ticks = |value: Option<f64>| value.map(|value| value as u32).filter(|&value| value > 0);
        let both = |[a, b]: [Option<f64>; 2]| Some([a?, b?]).filter(|&pair| pair != [0.0; 2]);

        let [damage, chip] = reader.numbers("damage");
        if [damage, chip].into_iter().flatten().any(|value| value < 0.0) {
            reader.note("damage", "where it is negative");
        }
        let whole = |pair: [Option<f64>; 2]| pair.map(|value| value.map(f64::trunc));
        let pause = whole(reader.numbers("pausetime"));
        if reader.has("guard.pausetime") && whole(reader.numbers("guard.pausetime")) != pause {
            reader.note("guard.pausetime", "since a block has the same hitstop as a hit");
        }
        let [hitstun] = reader.numbers("ground.hittime");
        // M.U.G.E.N's default is not the one in its manual, which Ikemen GO's own characters get.
        let [blockstun] = match (reader.has("guard.hittime"), character.is_for_ikemen) {
            (true, _) => reader.numbers("guard.hittime"),
            (false, true) => [hitstun],
            (false, false) => reader.numbers("ground.slidetime"),
        };
        // A negative x sends the victim away from the attacker.
        let knockback = both(reader.numbers("ground.velocity"))
            .map(|[x, y]| [-x, y].map(|speed| (speed * character.velocity_scale + 0.0) as f32));
        let [priority] =
            if reader.has("priority") { reader.numbers("priority") } else { [Some(DEFAULT_PRIORITY)] };
        if reader
            .text("priority")
            .rsplit_once(',')
            .is_some_and(|(_, kind)| matches!(kind.trim(), "miss" | "dodge"))
        {
            reader.note("priority", "but for its number: at equal rank both hits land");
        }
        Self {
            damage: amount(damage),
            chip: amount(chip),
            hitstop: both(pause).map(|pair| pair.map(|value| value as u32)),
            hitstun: ticks(hitstun),
            blockstun: ticks(blockstun),
            knockback,
            trade_rank: priority.map(|value| value as i32),
            guards: Some(STANCES.map(|(_, letters)| reader.text("guardflag").contains(letters))),
        }
    }

    /// The values that are the same whichever of the two is armed.
    pub(super) fn shared_with(self, other: Self) -> Self {
        fn same<T: PartialEq>(one: Option<T>, other: Option<T>) -> Option<T> {
            if one == other { one } else { None }
        }
        Self {
            damage: same(self.damage, other.damage),
            chip: same(self.chip, other.chip),
            hitstop: same(self.hitstop, other.hitstop),
            hitstun: same(self.hitstun, other.hitstun),
            blockstun: same(self.blockstun, other.blockstun),
            knockback: same(self.knockback, other.knockback),
            trade_rank: same(self.trade_rank, other.trade_rank),
            guards: same(self.guards, other.guards),
        }
    }

    pub(super) fn hitbox(&self, rect: [f32; 4]) -> BoxEntry {
        let stances = STANCES.into_iter().zip(self.guards.unwrap_or_default());
        BoxEntry {
            damage: self.damage,
            chip: self.chip,
            hitstop: self.hitstop,
            hitstun: self.hitstun,
            blockstun: self.blockstun,
            knockback: self.knockback.map(Vec::from),
            trade_rank: self.trade_rank,
            tags: stances.filter(|&(_, guards)| guards).map(|((tag, _), _)| tag.to_owned()).collect(),
            sweep: Some(false),
            unblockable: self.guards == Some([false; 3]),
            ..BoxEntry::new(ShapeEntry::Rect(rect))
        }
    }
}

impl<'a> Reader<'a> {
    fn text(&self, key: &str) -> &'a str {
        self.hitdef.parameters.get(key).map_or("", String::as_str)
    }

    fn has(&self, key: &str) -> bool {
        !self.text(key).is_empty()
    }

    fn note(&mut self, key: &str, cause: &str) {
        let message = format!("`{key} = {}` left out, {cause}", single_spaced(self.text(key)));
        self.notes.push(Note::new(self.hitdef.place.clone(), message));
    }

    /// The first values of a parameter: 0 if not given, and None if computed.
    fn numbers<const N: usize>(&mut self, key: &str) -> [Option<f64>; N] {
        let parts = split_outside_brackets(self.text(key), ",");
        let part = |index: usize| parts.get(index).filter(|part| !part.is_empty());
        let values: [_; N] =
            std::array::from_fn(|index| part(index).map_or(Some(0.0), |part| constant(part)));
        if values.contains(&None) {
            self.note(key, "where it is computed");
        }
        values
    }
}
