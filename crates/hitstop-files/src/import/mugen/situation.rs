//! What is known of a player while it is in one state, for the triggers that decide its cancels.
//!
//! The player is taken to be alive, a person, and in the middle of a round.

use std::collections::HashMap;
use std::rc::Rc;

use super::comparison::{Comparison, split_equality, split_term};
use super::constant::integer;
use super::state::{Controller, State};
use super::trigger::Trigger;

/// A variable with more assignments that might be its last counts as unknown. This bounds the work of testing it.
const MOST_ASSIGNMENTS: usize = 16;

/// What the state's attack has done so far.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Outcome {
    Nothing,
    Hit,
    Blocked,
}

/// When a controller sets a variable, and to what, if that is known.
type Assignment = (Rc<Trigger>, Option<i32>);

pub(super) struct Situation<'a> {
    number: i32,
    /// `s`, `c`, `a` or `l`, if it is known.
    stance: Option<char>,
    /// `i`, `a` or `h`, if it is known.
    move_type: Option<char>,
    control: Rc<Trigger>,
    outcome: Outcome,
    /// The `attr` of each `HitDef` that might be armed, if that is known.
    attributes: Option<Vec<&'a str>>,
    /// By name, such as `var(1)`, in the order in which they ran on this tick.
    variables: HashMap<String, Vec<Assignment>>,
}

impl<'a> Situation<'a> {
    /// Standing, crouching and jumping, with control.
    pub(super) fn neutral() -> [Self; 3] {
        [(0, 's'), (11, 'c'), (50, 'a')].map(|(number, stance)| Self {
            number,
            stance: Some(stance),
            move_type: Some('i'),
            control: Trigger::always(),
            outcome: Outcome::Nothing,
            attributes: Some(Vec::new()),
            variables: HashMap::new(),
        })
    }

    pub(super) fn new(number: i32, state: &'a State, control: Rc<Trigger>, outcome: Outcome) -> Self {
        let is_inherited = state.parameters.get("hitdefpersist").is_some_and(|it| integer(it) != Some(0));
        Self {
            number,
            stance: state.stance(),
            move_type: state.move_type(),
            control,
            outcome,
            attributes: (!is_inherited).then(|| state.of_kind("hitdef").map(|it| it.text("attr")).collect()),
            variables: HashMap::new(),
        }
    }

    pub(super) fn stance(&self) -> Option<char> {
        self.stance
    }

    /// When a `ChangeState` fires, for a player who gives its commands and has the power that it asks for.
    pub(super) fn allows(&self, change: &Controller) -> Rc<Trigger> {
        change.trigger.given(&mut |term, wanted| match split_term(term) {
            ("command", test) => {
                let name = split_equality(test)?.1.strip_prefix('"')?.strip_suffix('"')?;
                (!name.contains('"')).then(|| Trigger::known(wanted))
            }
            _ if least_power(term, wanted).is_some() => Some(Trigger::known(wanted)),
            _ => self.fact(term),
        })
    }

    /// Follows a controller that changes variables.
    pub(super) fn assign(&mut self, controller: &Controller) {
        let when = self.when(&controller.trigger);
        if when.certainty() == Some(false) {
            return;
        }
        let Some((name, value)) = assigned(controller) else { return self.variables.clear() };
        let value = Some(value).filter(|_| controller.kind == "varset");
        let assignments = match value {
            Some(text) if integer(text).is_none() && is_condition(text) => {
                let holds = Trigger::all(vec![when.clone(), self.when(&Trigger::parse(text))]);
                vec![(when.clone(), Some(0)), (holds, Some(1))]
            }
            _ => vec![(when.clone(), value.and_then(integer))],
        };
        let earlier = self.variables.entry(name).or_default();
        if when.certainty() == Some(true) || earlier.len() >= MOST_ASSIGNMENTS {
            earlier.clear();
        }
        earlier.extend(assignments);
    }

    fn when(&self, trigger: &Rc<Trigger>) -> Rc<Trigger> {
        trigger.given(&mut |term, _| self.fact(term))
    }

    /// When a term holds, if that is known.
    fn fact(&self, term: &str) -> Option<Rc<Trigger>> {
        let (name, test) = split_term(term);
        let compare = |value: i64| Some(Comparison::parse(test)?.holds(value));
        // These count the ticks since the blow.
        let count =
            |has_begun| if has_begun { Comparison::parse(test)?.holds_above_zero() } else { compare(0) };
        let holds = match name {
            "ctrl" => {
                let [without, with] = [compare(0)?, compare(1)?].map(Trigger::known);
                return Some(Trigger::choice(&self.control, with, without));
            }
            "stateno" => compare(self.number.into()),
            "statetype" => is_letter(self.stance?, test),
            "movetype" => is_letter(self.move_type?, test),
            "movecontact" => count(self.outcome != Outcome::Nothing),
            "movehit" => count(self.outcome == Outcome::Hit),
            "moveguarded" => count(self.outcome == Outcome::Blocked),
            "hitdefattr" => self.has_attribute(test),
            "ailevel" | "ailevelf" | "ishelper" => compare(0),
            "alive" => compare(1),
            "roundstate" => compare(2),
            _ => return self.variable(name, &Comparison::parse(test)?),
        };
        holds.map(Trigger::known)
    }

    fn variable(&self, name: &str, test: &Comparison) -> Option<Rc<Trigger>> {
        let unknown = Trigger::unknown(name);
        let after = |before, (when, value): &Assignment| {
            let holds =
                value.map_or_else(|| unknown.clone(), |value| Trigger::known(test.holds(value.into())));
            Trigger::choice(when, holds, before)
        };
        Some(self.variables.get(name)?.iter().fold(unknown.clone(), after))
    }

    /// `test` is like `=sc,na,sa`.
    fn has_attribute(&self, test: &str) -> Option<bool> {
        let (is_equal, operand) = split_equality(test)?;
        let (stances, kinds) = operand.split_once(',')?;
        if !operand.chars().all(|letter| letter.is_ascii_lowercase() || letter == ',') {
            return None;
        }
        let is_named = |attribute: &str| {
            let (stance, kind) = attribute.split_once(',').unwrap_or_default();
            let covers = |named: &str| {
                named.len() == 2 && named.chars().zip(kind.trim().chars()).enumerate().all(is_same_or_any)
            };
            stance.trim().contains(|letter| stances.contains(letter)) && kinds.split(',').any(covers)
        };
        let attributes = self.attributes.as_ref()?;
        match attributes.iter().filter(|attribute| is_named(attribute)).count() {
            0 => Some(!is_equal),
            // Only a blow shows that one has been armed.
            all if all == attributes.len() && self.outcome != Outcome::Nothing => Some(is_equal),
            _ => None,
        }
    }
}

/// The power that a term such as `power>=1000` asks for, or `power<1000` where it is wanted not to hold.
pub(super) fn least_power(term: &str, wanted: bool) -> Option<i64> {
    let Comparison { range, is_negated } = Comparison::parse(term.strip_prefix("power")?)?;
    match (wanted, is_negated) {
        (true, false) if *range.end() == i64::MAX => Some(*range.start()),
        (false, false) if range.contains(&-1) && *range.end() < i64::MAX => Some(range.end() + 1),
        _ => None,
    }
}

/// Of the two letters of a kind of attack, the first may be `a` for any level.
fn is_same_or_any((index, (named, own)): (usize, (char, char))) -> bool {
    named == own || index == 0 && named == 'a'
}

fn is_letter(letter: char, test: &str) -> Option<bool> {
    let (is_equal, operand) = split_equality(test)?;
    (operand.len() == 1).then(|| operand.starts_with(letter) == is_equal)
}

/// Whether a value is 0 or 1, as far as [`Trigger::parse`] makes anything of it.
fn is_condition(text: &str) -> bool {
    text == "ctrl" || text.contains(['=', '<', '>', '!', '&', '|'])
}

/// The variable that a controller changes, and its value. None if it may be any.
fn assigned(controller: &Controller) -> Option<(String, &str)> {
    controller.parameters.iter().find_map(|(key, value)| match key.as_str() {
        "v" | "fv" => Some((format!("{key}ar({})", integer(value)?), controller.text("value"))),
        _ => {
            let (kind, index) = key.strip_suffix(')')?.split_once('(')?;
            Some((format!("{}({})", kind.trim(), integer(index)?), value.as_str()))
        }
    })
}
