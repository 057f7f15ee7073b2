//! The constant values of a `HitDef`. One that is computed is left out, with a note.

use super::Character;
use super::constant::constant;
use super::meters::{self, FALLS, JUGGLE, POWER};
use super::state::{Controller, State};
use super::syntax::{single_spaced, split_outside_brackets};
use crate::document::{BoxEntry, ShapeEntry};
use crate::import::Note;

/// The parameters that are read.
pub(super) const IMPORTED: [&str; 19] = [
    "damage",
    "pausetime",
    "guard.pausetime",
    "ground.hittime",
    "ground.slidetime",
    "guard.hittime",
    "ground.velocity",
    "priority",
    "guardflag",
    "guard.velocity",
    "air.velocity",
    "fall",
    "air.fall",
    "air.juggle",
    "getpower",
    "givepower",
    "attr",
    "p1stateno",
    "p2stateno",
];
const DEFAULT_PRIORITY: f64 = 4.0;
/// The power for each point of damage, in tenths, that the engine's own `mugen.cfg` gives the attacker and the victim.
const POWER_TENTHS: [f64; 2] = [7.0, 6.0];
/// More juggle points than anyone has, for an attack that cannot hit in the air.
const NEVER_IN_THE_AIR: f64 = 1_000_000.0;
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
    /// Unlike the others, these two are None only if they are not known.
    block_knockback: Option<[f32; 2]>,
    air_knockback: Option<[f32; 2]>,
    trade_rank: Option<i32>,
    /// The attacker's power and the victim's, each for a hit and for a block.
    power: [[Option<f32>; 2]; 2],
    juggle: Option<f32>,
    /// Whether it knocks down a victim on the ground, and one in the air.
    falls: [bool; 2],
    /// In which of the stances it can be blocked.
    guards: Option<[bool; 3]>,
}

struct Reader<'a> {
    hitdef: &'a Controller,
    notes: &'a mut Vec<Note>,
}

impl Values {
    pub(super) fn new(
        hitdef: &Controller,
        state: &State,
        character: &Character,
        notes: &mut Vec<Note>,
    ) -> Self {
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
        let away = |[x, y]: [Option<f64>; 2]| {
            Some([-x?, y?].map(|speed| (speed * character.velocity_scale + 0.0) as f32))
        };
        let on_ground = reader.numbers("ground.velocity");
        let [on_guard] = reader.numbers_or("guard.velocity", [on_ground[0]]);
        let in_air = reader.numbers("air.velocity");
        let [priority] = reader.numbers_or("priority", [Some(DEFAULT_PRIORITY)]);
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
            knockback: away(on_ground).filter(|&knockback| knockback != [0.0; 2]),
            block_knockback: away([on_guard, Some(0.0)]),
            air_knockback: away(in_air),
            power: reader.power(damage, character),
            juggle: reader.juggle(state).map(|points| points as f32),
            falls: reader.falls(on_ground[1]),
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
            block_knockback: same(self.block_knockback, other.block_knockback),
            air_knockback: same(self.air_knockback, other.air_knockback),
            power: [0, 1].map(|who| [0, 1].map(|blow| same(self.power[who][blow], other.power[who][blow]))),
            juggle: same(self.juggle, other.juggle),
            falls: [0, 1].map(|place| self.falls[place] && other.falls[place]),
            trade_rank: same(self.trade_rank, other.trade_rank),
            guards: same(self.guards, other.guards),
        }
    }

    pub(super) fn hitbox(&self, rect: [f32; 4]) -> BoxEntry {
        let stances = STANCES.into_iter().zip(self.guards.unwrap_or_default());
        let if_other =
            |it: Option<[f32; 2]>| it.filter(|&it| it != self.knockback.unwrap_or_default()).map(Vec::from);
        let [[gain, block_gain], given] = self.power;
        let [drain, block_drain] = given.map(|amount| amount.map(|amount| -amount));
        let [fall, air_fall] = self.falls.map(|falls| falls.then_some(1.0));
        BoxEntry {
            damage: self.damage,
            chip: self.chip,
            hitstop: self.hitstop,
            hitstun: self.hitstun,
            blockstun: self.blockstun,
            knockback: self.knockback.map(Vec::from),
            block_knockback: if_other(self.block_knockback),
            air_knockback: if_other(self.air_knockback),
            gain: meters::table([(POWER, gain)]),
            block_gain: meters::table([(POWER, block_gain)]),
            drain: meters::table([
                (POWER, drain),
                (JUGGLE, self.juggle),
                (FALLS[0], fall),
                (FALLS[1], air_fall),
            ]),
            block_drain: meters::table([(POWER, block_drain)]),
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
        self.hitdef.text(key)
    }

    fn has(&self, key: &str) -> bool {
        !self.text(key).is_empty()
    }

    fn note(&mut self, key: &str, cause: &str) {
        let message = format!("`{key} = {}` left out, {cause}", single_spaced(self.text(key)));
        self.notes.push(Note::new(self.hitdef.place.clone(), message));
    }

    /// Of the attacker and the victim, for a hit and for a block.
    fn power(&mut self, damage: Option<f64>, character: &Character) -> [[Option<f32>; 2]; 2] {
        // Ikemen GO gives nothing back for a hyper attack.
        let is_free = character.is_for_ikemen && kinds(self.hitdef).any(|kind| kind == "hyper");
        let shares =
            [("getpower", if is_free { 0.0 } else { POWER_TENTHS[0] }), ("givepower", POWER_TENTHS[1])];
        shares.map(|(key, tenths)| {
            let usual = damage.map(|damage| damage.trunc().max(0.0) * tenths / 10.0);
            let [hit, block] = self.numbers_or(key, [usual, None]);
            let has_both = split_outside_brackets(self.text(key), ",").len() > 1;
            let block = if has_both { block } else { hit.map(|hit| hit.trunc() / 2.0) };
            [hit, block].map(|amount| amount.map(|amount| amount.trunc() as f32))
        })
    }

    /// The points that a hit in the air takes: those of its state, and its own.
    fn juggle(&mut self, state: &State) -> Option<f64> {
        if self.has("hitflag") && !self.text("hitflag").contains(['a', 'f']) {
            return Some(NEVER_IN_THE_AIR);
        }
        let [own] = self.numbers("air.juggle");
        let text = state.parameters.get("juggle").filter(|text| !text.is_empty());
        let of_state = text.map_or(Some(0.0), |text| constant(text));
        if of_state.is_none() {
            self.notes.push(Note::new(state.place.clone(), "`juggle` left out, since it is computed"));
        }
        Some((own?.trunc() + of_state?.trunc()).clamp(0.0, NEVER_IN_THE_AIR))
    }

    /// `lift` is the y of `ground.velocity`. A fall ends by landing, so a victim on the ground must leave it.
    fn falls(&mut self, lift: Option<f64>) -> [bool; 2] {
        let [on_ground] = self.numbers("fall");
        let [in_air] = self.numbers_or("air.fall", [on_ground]);
        let [on_ground, in_air] = [on_ground, in_air].map(|flag| flag.is_some_and(|flag| flag != 0.0));
        let lifts = lift.is_some_and(|y| y < 0.0);
        if on_ground && !lifts && self.text("p2stateno").is_empty() {
            self.note("fall", "on the ground, since `ground.velocity` is not known to lift the victim");
        }
        [on_ground && lifts, in_air]
    }

    /// The first values of a parameter: 0 if not given, and None if computed.
    fn numbers<const N: usize>(&mut self, key: &str) -> [Option<f64>; N] {
        self.numbers_or(key, [Some(0.0); N])
    }

    fn numbers_or<const N: usize>(&mut self, key: &str, mut values: [Option<f64>; N]) -> [Option<f64>; N] {
        let mut is_any_computed = false;
        for (value, part) in values.iter_mut().zip(split_outside_brackets(self.text(key), ",")) {
            if !part.is_empty() {
                *value = constant(part);
                is_any_computed |= value.is_none();
            }
        }
        if is_any_computed {
            self.note(key, "where it is computed");
        }
        values
    }
}

/// The kinds of move that an `attr` such as `S, NT` stands for.
pub(super) fn kinds(hitdef: &Controller) -> impl Iterator<Item = &'static str> {
    let (_, letters) = hitdef.text("attr").split_once(',').unwrap_or_default();
    let letters = letters.trim();
    let levels = [('n', "normal"), ('s', "special"), ('h', "hyper")];
    let level = levels.into_iter().find(|&(letter, _)| letters.starts_with(letter));
    level.map(|(_, kind)| kind).into_iter().chain(letters.ends_with('t').then_some("throw"))
}
