//! States written in CNS.

use std::collections::BTreeMap;
use std::path::Path;

use super::ini::{self, Section};
use super::state::{Controller, Parameters, State};
use super::trigger::Trigger;
use crate::Place;

/// `text` is in lower case.
pub(super) fn states(text: &str, path: &Path) -> Vec<State> {
    let mut states = Vec::new();
    for section in ini::sections(text) {
        let place = Place::file(path).line(section.line);
        if section.name.starts_with("statedef") {
            states.push(State::new(section.name, place, parameters(&section)));
        } else if let (true, Some(state)) = (section.name.starts_with("state"), states.last_mut()) {
            state.controllers.push(controller(&section, place));
        }
    }
    states
}

/// The first of two with one key wins.
fn parameters(section: &Section<'_>) -> Parameters {
    let mut parameters = Parameters::new();
    for entry in section.entries.iter().filter(|entry| !entry.key.starts_with("trigger")) {
        parameters.entry(entry.key.to_owned()).or_insert_with(|| entry.value.to_owned());
    }
    parameters
}

fn controller(section: &Section<'_>, place: Place) -> Controller {
    let mut required = Vec::new();
    let mut numbered = BTreeMap::<u32, Vec<_>>::new();
    for entry in &section.entries {
        match entry.key.strip_prefix("trigger").map(|rest| (rest, rest.parse())) {
            Some(("all", _)) => required.push(Trigger::parse(entry.value)),
            Some((_, Ok(number))) => numbered.entry(number).or_default().push(Trigger::parse(entry.value)),
            _ => {}
        }
    }
    // The engine stops at the first gap in the numbers.
    let choices = (1..).map_while(|number| numbered.remove(&number)).map(Trigger::all);
    required.push(Trigger::any(choices.collect()));

    let mut parameters = parameters(section);
    parameters.shift_remove("ignorehitpause");
    let trigger =
        Trigger::persistent(Trigger::all(required), parameters.shift_remove("persistent").as_deref());
    Controller { kind: parameters.shift_remove("type").unwrap_or_default(), place, trigger, parameters }
}
