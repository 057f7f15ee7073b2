//! A state's speed along y, tick by tick, where constants decide it. A follow-up may be allowed only on the way up.

use std::rc::Rc;

use super::comparison::{is_in_order, split_term};
use super::constant::constant;
use super::moves::Played;
use super::state::Controller;
use super::syntax::split_outside_brackets;
use super::trigger::{Trigger, Truth};
use crate::Error;
use crate::import::budget::Budget;

/// Controllers that change the speed in a way that is not followed.
const OTHER_CHANGES: [&str; 3] = ["gravity", "hitvelset", "statetypeset"];

/// `trigger`, which is that of `reader`, with each test of `vel y` replaced by the ticks on which it holds.
pub(super) fn with_speeds(
    trigger: &Rc<Trigger>,
    reader: &Controller,
    played: &Played<'_>,
    work: &mut Budget,
) -> Result<Rc<Trigger>, Error> {
    if !trigger.mentions("vel") {
        return Ok(trigger.clone());
    }
    let speeds = speeds(reader, played, work)?;
    work.spend(trigger.terms * speeds.len() as u64, &reader.place)?;
    Ok(trigger.given(&mut |term, _| {
        let ("vely", test) = split_term(term) else { return None };
        let mut truths: Vec<_> =
            speeds.iter().map(|speed| Truth::of(speed.and_then(|it| is_in_order(it, test)))).collect();
        // The speed goes on changing while the last frame is held.
        if let Some(last) = truths.last_mut().filter(|_| played.action.holds) {
            *last = (*last).min(Truth::Maybe);
        }
        Some(Trigger::by_tick(&truths, "vel y"))
    }))
}

/// The speed that `reader` finds on each tick. The engine's own gravity is not followed.
fn speeds(reader: &Controller, played: &Played<'_>, work: &mut Budget) -> Result<Vec<Option<f64>>, Error> {
    let Played { state, action, .. } = played;
    let is_followed = state.letter("physics").is_none_or(|physics| physics == 'n');
    let start =
        state.parameters.get("velset").and_then(|it| constant(split_outside_brackets(it, ",").get(1)?));
    let mut steps = Vec::new();
    for controller in &state.controllers {
        let kind = controller.kind.as_str();
        let changes_y = matches!(kind, "velset" | "veladd" | "velmul") && !controller.text("y").is_empty();
        if changes_y || OTHER_CHANGES.contains(&kind) || std::ptr::eq(controller, reader) {
            work.spend(controller.trigger.terms * u64::from(action.frames()), &controller.place)?;
            steps.push((controller, controller.trigger.over(action)));
        }
    }

    let (mut speed, mut found) = (start.filter(|_| is_followed), Vec::new());
    for tick in 0..action.frames() as usize {
        for (controller, truths) in &steps {
            if std::ptr::eq(*controller, reader) {
                found.push(speed.filter(|_| is_followed));
                continue;
            }
            let runs = match truths[tick] {
                Truth::Maybe => runs_at(controller, speed),
                truth => truth,
            };
            speed = match runs {
                Truth::No => speed,
                Truth::Maybe => None,
                Truth::Yes => changed(controller, speed),
            };
        }
    }
    Ok(found)
}

/// Whether a controller that asks only about the speed runs.
fn runs_at(controller: &Controller, speed: Option<f64>) -> Truth {
    let trigger = controller.trigger.given(&mut |term, _| {
        let ("vely", test) = split_term(term) else { return None };
        is_in_order(speed?, test).map(Trigger::known)
    });
    Truth::of(trigger.certainty())
}

fn changed(controller: &Controller, speed: Option<f64>) -> Option<f64> {
    let amount = constant(controller.text("y"))?;
    match controller.kind.as_str() {
        "velset" => Some(amount),
        "veladd" => Some(speed? + amount),
        "velmul" => Some(speed? * amount),
        _ => None,
    }
}
