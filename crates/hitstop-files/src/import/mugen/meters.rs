//! A character's meters, and what its states pay.

use indexmap::IndexMap;

use super::constant::constant;
use super::schedule::Schedule;
use super::stats::Stats;
use super::syntax::single_spaced;
use crate::Error;
use crate::document::{MeterEntry, Refill};

pub(super) const POWER: &str = "power";
pub(super) const JUGGLE: &str = "juggle";
/// A hit that knocks down empties one of these, which a reaction then asks about. The first is for a victim on the ground,
/// and the second for one in the air. So a hitbox's tags say only how it is guarded.
pub(super) const FALLS: [&str; 2] = ["fall", "air_fall"];

pub(super) fn of_actor(stats: &Stats) -> IndexMap<String, MeterEntry> {
    let meter = |max| MeterEntry { max: Some(max), ..MeterEntry::default() };
    let fall = MeterEntry { refill: Some(Refill::Emptied), ..meter(1.0) };
    let juggle =
        MeterEntry { gate: true, air: true, refill: Some(Refill::Recovered), ..meter(stats.juggle_points) };
    let meters = [
        (POWER, MeterEntry { start: Some(0.0), ..meter(stats.power) }),
        (JUGGLE, juggle),
        (FALLS[0], fall.clone()),
        (FALLS[1], MeterEntry { air: true, ..fall }),
    ];
    meters.into_iter().map(|(name, meter)| (name.to_owned(), meter)).collect()
}

/// A table of the amounts that are known, and are not 0.
pub(super) fn table<const N: usize>(amounts: [(&str, Option<f32>); N]) -> IndexMap<String, f32> {
    let given = amounts.into_iter().filter_map(|(name, amount)| Some((name.to_owned(), amount?)));
    given.filter(|&(_, amount)| amount != 0.0).collect()
}

impl Schedule<'_> {
    /// The power that the state is sure to take, by its `poweradd` and by controllers that run once.
    pub(super) fn cost(&mut self) -> Result<IndexMap<String, f32>, Error> {
        let state = self.state;
        let mut added = 0.0;
        if let Some(text) = state.parameters.get("poweradd").filter(|text| !text.is_empty()) {
            match constant(text) {
                Some(amount) => added += amount.trunc(),
                None => {
                    let message =
                        format!("`poweradd = {}` left out, since it is computed", single_spaced(text));
                    self.note(&state.place, message);
                }
            }
        }
        for (kind, key) in [("PowerAdd", "value"), ("SuperPause", "poweradd")] {
            for controller in state.of_kind(kind) {
                let Some([Some(amount)]) = self.constants(kind, controller, [key]) else { continue };
                match self.ticks_of(kind, controller)?.len() {
                    0 => {}
                    1 => added += amount.trunc(),
                    _ => {
                        self.note(&controller.place, format!("{kind} left out, since it runs more than once"))
                    }
                }
            }
        }
        Ok(table([(POWER, Some(-added as f32))]))
    }
}
