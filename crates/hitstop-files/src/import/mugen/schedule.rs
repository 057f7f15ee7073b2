//! The frames on which a state's controllers are sure to run, and their constant parameters.

use super::constant::{constant, integer};
use super::state::{Controller, State};
use super::syntax::single_spaced;
use super::trigger::Truth;
use crate::import::Note;
use crate::import::air::Action;
use crate::import::budget::Budget;
use crate::{Error, Place};

/// How many ticks into a held element a controller is waited for.
pub(super) const LONGEST_HOLD: u32 = 3_600;

/// The controllers that go on a move's timeline.
pub(super) const SCHEDULED: [&str; 4] = ["VelSet", "PosAdd", "CtrlSet", "NotHitBy"];

/// Parameters by which a controller acts on, or against, another player.
const OF_ANOTHER: [&str; 3] = ["redirectid", "playerid", "playerno"];

pub(super) struct Schedule<'a> {
    pub(super) state: &'a State,
    /// The length of the move.
    pub(super) frames: usize,
    /// The action, with a held element counted out until nothing changes any more.
    action: Action,
    work: &'a mut Budget,
    notes: &'a mut Vec<Note>,
}

impl<'a> Schedule<'a> {
    pub(super) fn new(
        state: &'a State,
        action: &Action,
        work: &'a mut Budget,
        notes: &'a mut Vec<Note>,
    ) -> Result<Self, Error> {
        work.spend(action.elements.len() as u64, &state.place)?;
        let settles = |controller: &Controller| {
            let lasts = controller.parameters.get("time").and_then(|text| integer(text)).unwrap_or(1);
            controller.trigger.last_change(action).max(1) + i64::from(lasts)
        };
        let latest = SCHEDULED.iter().flat_map(|kind| state.of_kind(kind)).map(settles).max().unwrap_or(0);
        let ticks = latest.clamp(0, (action.frames() + LONGEST_HOLD).into()) as u32;
        Ok(Self { state, frames: action.frames() as usize, action: action.held_until(ticks), work, notes })
    }

    /// A value for each tick that is followed. There are more of those than `frames` only if the move holds.
    pub(super) fn per_tick<T: Clone>(&mut self, value: T) -> Result<Vec<T>, Error> {
        self.work.spend(self.action.frames().into(), &self.state.place)?;
        Ok(vec![value; self.action.frames() as usize])
    }

    /// The ticks, from 0, on which a controller is sure to run. Any doubt gets a note.
    pub(super) fn ticks_of(&mut self, kind: &str, controller: &Controller) -> Result<Vec<usize>, Error> {
        let Controller { place, trigger, parameters, .. } = controller;
        if let Some(key) = OF_ANOTHER.iter().find(|&&key| parameters.contains_key(key)) {
            self.note(place, format!("{kind} left out, since it has `{key}`"));
            return Ok(Vec::new());
        }
        self.work.spend((trigger.terms + 1) * u64::from(self.action.frames()), place)?;
        let truths = trigger.over(&self.action);
        if truths.contains(&Truth::Maybe) {
            let term = trigger.first_unknown().unwrap_or("animtime");
            self.note(place, format!("{kind} left out where it depends on `{term}`"));
        } else if !truths.contains(&Truth::Yes) {
            self.note(
                place,
                format!("{kind} left out, since no frame of action {} runs it", self.action.number),
            );
        }
        Ok((0..truths.len()).filter(|&tick| truths[tick] == Truth::Yes).collect())
    }

    /// The parameters with these keys, each `None` if it is not given. If one is computed, there is a note instead.
    pub(super) fn constants<const N: usize>(
        &mut self,
        kind: &str,
        controller: &Controller,
        keys: [&str; N],
    ) -> Option<[Option<f64>; N]> {
        let mut values = [None; N];
        for (value, key) in values.iter_mut().zip(keys) {
            let Some(text) = controller.parameters.get(key).filter(|text| !text.is_empty()) else { continue };
            *value = constant(text);
            if value.is_none() {
                let message = format!("{kind} left out, since `{key} = {}` is computed", single_spaced(text));
                self.note(&controller.place, message);
                return None;
            }
        }
        Some(values)
    }

    /// Notes that controllers of a kind change something after the move has come to its held frame.
    pub(super) fn note_held(&mut self, kind: &str) {
        let message = format!("{kind} left out after frame {}, which the move holds", self.frames);
        self.note(&self.state.place, message);
    }

    pub(super) fn note(&mut self, place: &Place, message: String) {
        self.notes.push(Note::new(place.clone(), message));
    }
}
