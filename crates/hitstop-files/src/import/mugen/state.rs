//! States and their controllers. All text is in lower case.

use std::rc::Rc;

use indexmap::IndexMap;

use super::constant::{integer, leading_number};
use super::trigger::Trigger;
use crate::Place;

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

impl State {
    /// `header` is what stands between the brackets.
    pub(super) fn new(header: &str, place: Place, parameters: Parameters) -> Self {
        // Ikemen's `+1` runs beside every other state.
        let number = header.strip_prefix("statedef").filter(|rest| !rest.trim_start().starts_with('+'));
        let number = number.and_then(leading_number).map(|number| number as i32);
        Self { number, place, parameters, controllers: Vec::new() }
    }

    pub(super) fn of_kind(&self, kind: &str) -> impl Iterator<Item = &Controller> {
        self.controllers.iter().filter(move |controller| controller.kind == kind)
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
        self.parameters.get("movetype").is_some_and(|kind| kind.starts_with('i'))
            && !self.of_kind("statetypeset").any(|change| change.parameters.contains_key("movetype"))
    }

    /// The `ChangeAnim` that stands in for `anim`, by starting an action as the state begins.
    pub(super) fn first_change(&self) -> Option<&Controller> {
        let change = self.of_kind("changeanim").next()?;
        (change.trigger.is_state_start() && !change.parameters.contains_key("elem")).then_some(change)
    }
}
