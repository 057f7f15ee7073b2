//! States and their controllers. All text is in lower case.

use std::rc::Rc;

use indexmap::IndexMap;

use super::constant::{constant, integer, leading_number};
use super::syntax::split_outside_brackets;
use super::trigger::Trigger;
use crate::Place;

/// The common states in which a player moves freely: it stands, crouches, walks, jumps or guards. Those are the game's to run.
pub(super) const MOVEMENT: [i32; 12] = [0, 10, 11, 12, 20, 50, 51, 120, 130, 131, 132, 140];
/// The common state that follows a jump.
pub(super) const LANDING: i32 = 52;

/// A `Statedef`.
pub(super) struct State {
    /// None for a function, or where it is not a plain number.
    pub(super) number: Option<i32>,
    pub(super) place: Place,
    pub(super) parameters: Parameters,
    pub(super) controllers: Vec<Controller>,
}

pub(super) struct Controller {
    pub(super) kind: String,
    pub(super) place: Place,
    pub(super) trigger: Rc<Trigger>,
    pub(super) parameters: Parameters,
}

pub(super) type Parameters = IndexMap<String, String>;

impl Controller {
    /// Empty if the parameter is not given.
    pub(super) fn text(&self, key: &str) -> &str {
        self.parameters.get(key).map_or("", String::as_str)
    }

    /// The state that a `ChangeState` enters, if that is a plain number.
    pub(super) fn target(&self) -> Option<i32> {
        integer(self.text("value"))
    }

    pub(super) fn has_command(&self) -> bool {
        self.trigger.mentions("command")
    }
}

impl State {
    /// `header` is what stands between the brackets.
    pub(super) fn new(header: &str, place: Place, parameters: Parameters) -> Self {
        // Ikemen's `+1` runs beside every other state.
        let number = header.strip_prefix("statedef").filter(|rest| !rest.trim_start().starts_with('+'));
        let number = number.and_then(leading_number).map(|number| number as i32);
        Self { number, place, parameters, controllers: Vec::new() }
    }

    pub(super) fn of_kind(&self, kind: &str) -> impl Iterator<Item = &Controller> {
        self.controllers.iter().filter(move |controller| controller.kind.eq_ignore_ascii_case(kind))
    }

    /// The first letter of a parameter, which is all that the engine reads of `type`, `movetype` and `physics`.
    pub(super) fn letter(&self, key: &str) -> Option<char> {
        self.parameters.get(key)?.chars().next()
    }

    /// Its `type`, if that is the same throughout.
    pub(super) fn stance(&self) -> Option<char> {
        self.lasting(self.letter("type").unwrap_or('s'), "statetype")
    }

    /// Its `movetype`, if that is the same throughout.
    pub(super) fn move_type(&self) -> Option<char> {
        self.lasting(self.letter("movetype").unwrap_or('i'), "movetype")
    }

    /// `u` leaves a value as the state before had it, and a `StateTypeSet` with the key changes it.
    fn lasting(&self, letter: char, key: &str) -> Option<char> {
        let changes = self.of_kind("statetypeset").any(|change| change.parameters.contains_key(key));
        (letter != 'u' && !changes).then_some(letter)
    }

    /// The number of the action that it starts.
    pub(super) fn action(&self) -> Option<i32> {
        let value = match self.first_change() {
            Some(change) => change.parameters.get("value"),
            None => self.parameters.get("anim"),
        };
        integer(value?)
    }

    /// Whether it says that it is idle, and nothing in it says otherwise. No `HitDef` hits in such a state.
    pub(super) fn is_idle(&self) -> bool {
        self.letter("movetype").is_some() && self.move_type() == Some('i')
    }

    /// Whether it stands or crouches throughout, and nothing in it gives it a speed along y.
    pub(super) fn stays_on_the_ground(&self) -> bool {
        let is_zero = |text: &str| constant(text) == Some(0.0);
        let lifts = |controller: &Controller| match controller.kind.as_str() {
            "velset" | "veladd" => controller.parameters.get("y").is_some_and(|y| !is_zero(y)),
            "statetypeset" => controller.parameters.contains_key("statetype"),
            kind => kind == "gravity",
        };
        let starting_y =
            self.parameters.get("velset").and_then(|text| split_outside_brackets(text, ",").get(1).copied());
        // A state stands unless it says otherwise.
        self.parameters.get("type").is_none_or(|kind| kind.starts_with(['s', 'c']))
            && starting_y.is_none_or(is_zero)
            && !self.controllers.iter().any(lifts)
    }

    /// Whether it gives way to another state as soon as its action has played once.
    pub(super) fn ends_with_its_action(&self) -> bool {
        self.of_kind("changestate").any(|change| change.trigger.is_action_end())
    }

    /// The `ChangeAnim` that stands in for `anim`, by starting an action as the state begins.
    pub(super) fn first_change(&self) -> Option<&Controller> {
        let change = self.of_kind("changeanim").next()?;
        (change.trigger.is_state_start() && !change.parameters.contains_key("elem")).then_some(change)
    }
}
