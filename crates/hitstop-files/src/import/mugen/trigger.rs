//! When a controller runs, as far as the state's clock and its action can say.
//!
//! Whatever depends on the match is "maybe", and is carried through `&&`, `||` and `!`, so a
//! trigger is never said to fire, or not to, on a frame where it might do otherwise.

use std::ops::RangeInclusive;
use std::rc::Rc;

use super::comparison::{Comparison, split_term};
use super::constant::{constant, integer};
use super::syntax::{in_brackets, single_spaced, split_outside_brackets};
use crate::import::air::Action;

/// A trigger with more terms or brackets than these counts as "maybe". This bounds recursion too.
const MOST_TERMS: u64 = 256;
const MOST_BRACKETS: usize = 64;

/// Ordered so that `&&` is the least and `||` the greatest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Truth {
    No,
    Maybe,
    Yes,
}

type Facts<'a> = dyn FnMut(&str, bool) -> Option<Rc<Trigger>> + 'a;

pub(super) struct Trigger {
    kind: Kind,
    parts: Vec<Rc<Trigger>>,
    /// How many terms it has, itself included.
    pub(super) terms: u64,
}

enum Kind {
    All,
    Any,
    Not,
    /// Only the first time that its part is true.
    Once,
    Within(Clock, RangeInclusive<i64>),
    Unknown(String),
}

#[derive(Clone, Copy)]
enum Clock {
    Time,
    Anim,
    AnimTime,
    /// Ticks since the start of an element, which is counted from 1.
    ElementTime(usize),
    ElementNumber,
}

impl Trigger {
    fn new(kind: Kind, mut parts: Vec<Rc<Self>>) -> Rc<Self> {
        if let (Kind::All | Kind::Any, 1) = (&kind, parts.len()) {
            return parts.remove(0);
        }
        match 1 + parts.iter().map(|part| part.terms).sum::<u64>() {
            terms @ ..=MOST_TERMS => Rc::new(Self { kind, parts, terms }),
            _ => Self::unknown("a very long trigger"),
        }
    }

    pub(super) fn all(mut parts: Vec<Rc<Self>>) -> Rc<Self> {
        parts.retain(|part| !(matches!(part.kind, Kind::All) && part.parts.is_empty()));
        Self::new(Kind::All, parts)
    }

    pub(super) fn any(parts: Vec<Rc<Self>>) -> Rc<Self> {
        Self::new(Kind::Any, parts)
    }

    pub(super) fn not(part: Rc<Self>) -> Rc<Self> {
        Self::new(Kind::Not, vec![part])
    }

    pub(super) fn always() -> Rc<Self> {
        Self::all(Vec::new())
    }

    pub(super) fn unknown(text: &str) -> Rc<Self> {
        Self::new(Kind::Unknown(single_spaced(text)), Vec::new())
    }

    pub(super) fn known(holds: bool) -> Rc<Self> {
        if holds { Self::always() } else { Self::any(Vec::new()) }
    }

    /// `then` where `condition` holds, and `otherwise` elsewhere.
    pub(super) fn choice(condition: &Rc<Self>, then: Rc<Self>, otherwise: Rc<Self>) -> Rc<Self> {
        let unless = Self::not(condition.clone());
        let cases = vec![Self::all(vec![condition.clone(), then]), Self::all(vec![unless, otherwise])];
        Self::any(cases).given(&mut |_, _| None)
    }

    /// One that has these truths from the state's start, and keeps the last. `term` is what a doubt is about.
    pub(super) fn by_tick(truths: &[Truth], term: &str) -> Rc<Self> {
        let (mut runs, mut start) = (Vec::new(), 0);
        for run in truths.chunk_by(PartialEq::eq) {
            let end = start + run.len();
            let last = if end == truths.len() { i64::MAX } else { end as i64 - 1 };
            let during = Self::new(Kind::Within(Clock::Time, start as i64..=last), Vec::new());
            match run[0] {
                Truth::No => {}
                Truth::Maybe => runs.push(Self::all(vec![during, Self::unknown(term)])),
                Truth::Yes => runs.push(during),
            }
            start = end;
        }
        Self::any(runs)
    }

    /// With a controller's `persistent`, if it has one.
    pub(super) fn persistent(part: Rc<Self>, count: Option<&str>) -> Rc<Self> {
        match count {
            None | Some("1") => part,
            Some("0") => Self::new(Kind::Once, vec![part]),
            Some(count) => Self::all(vec![part, Self::unknown(&format!("persistent = {count}"))]),
        }
    }

    pub(super) fn parse(text: &str) -> Rc<Self> {
        let text = text.trim();
        if text.matches('(').count() > MOST_BRACKETS {
            return Self::unknown("a very long trigger");
        }
        for (separator, kind) in [("||", Some(Kind::Any)), ("^^", None), ("&&", Some(Kind::All))] {
            match (split_outside_brackets(text, separator), kind) {
                (parts, _) if parts.len() == 1 => {}
                (parts, Some(kind)) => return Self::new(kind, parts.into_iter().map(Self::parse).collect()),
                (_, None) => return Self::unknown(text),
            }
        }
        if let Some(inner) = in_brackets(text) {
            return Self::parse(inner);
        }
        if let Some(inner) = text.strip_prefix('!').and_then(|rest| in_brackets(rest.trim_start())) {
            return Self::not(Self::parse(inner));
        }
        term(&text.split_whitespace().collect::<String>()).unwrap_or_else(|| Self::unknown(text))
    }

    /// What is left of it once `facts` has replaced the terms that it knows. That gets a term without its spaces, and
    /// whether the term's holding helps the trigger to fire, as it does outside any `!`.
    pub(super) fn given(self: &Rc<Self>, facts: &mut Facts<'_>) -> Rc<Self> {
        self.replaced(facts, true)
    }

    fn replaced(self: &Rc<Self>, facts: &mut Facts<'_>, wanted: bool) -> Rc<Self> {
        let opposite =
            |part: Rc<Self>| part.certainty().map_or_else(|| Self::not(part), |it| Self::known(!it));
        match &self.kind {
            Kind::Within(..) => self.clone(),
            Kind::Not => opposite(self.parts[0].replaced(facts, !wanted)),
            Kind::Once => match self.parts[0].replaced(facts, wanted) {
                never if never.certainty() == Some(false) => never,
                part => Self::new(Kind::Once, vec![part]),
            },
            Kind::Unknown(text) => {
                let term = text.replace(' ', "");
                let known = match term.strip_prefix('!') {
                    Some(name) if split_term(name).0 == name => facts(name, !wanted).map(opposite),
                    _ => facts(&term, wanted),
                };
                known.unwrap_or_else(|| self.clone())
            }
            Kind::All | Kind::Any => {
                let deciding = matches!(self.kind, Kind::Any);
                let mut open = Vec::new();
                for part in self.parts.iter().map(|part| part.replaced(facts, wanted)) {
                    match part.certainty() {
                        Some(holds) if holds == deciding => return part,
                        Some(_) => {}
                        None => open.push(part),
                    }
                }
                if deciding { Self::any(open) } else { Self::all(open) }
            }
        }
    }

    /// Whether it holds, if it has no terms left.
    pub(super) fn certainty(&self) -> Option<bool> {
        match self.kind {
            Kind::All | Kind::Any if self.parts.is_empty() => Some(matches!(self.kind, Kind::All)),
            _ => None,
        }
    }

    /// Whether a term that depends on the match has this word in it.
    pub(super) fn mentions(&self, word: &str) -> bool {
        matches!(&self.kind, Kind::Unknown(text) if text.contains(word))
            || self.parts.iter().any(|part| part.mentions(word))
    }

    /// Whether it is just `time = 0`.
    pub(super) fn is_state_start(&self) -> bool {
        matches!(&self.kind, Kind::Within(Clock::Time, range) if *range == (0..=0))
    }

    /// Whether it is just `animtime = 0`.
    pub(super) fn is_action_end(&self) -> bool {
        matches!(&self.kind, Kind::Within(Clock::AnimTime, range) if range.contains(&0) && !range.contains(&-1))
    }

    /// The first term that depends on the match.
    pub(super) fn first_unknown(&self) -> Option<&str> {
        match &self.kind {
            Kind::Unknown(text) => Some(text),
            _ => self.parts.iter().find_map(|part| part.first_unknown()),
        }
    }

    /// The last frame on which one of its comparisons of a time begins or ceases to hold.
    pub(super) fn last_change(&self, action: &Action) -> i64 {
        match &self.kind {
            Kind::Within(clock @ (Clock::Time | Clock::ElementTime(_)), range) => {
                let on_first = clock.reading(action, 1).filter(|&reading| reading != i64::MIN);
                let change = if *range.end() == i64::MAX { *range.start() } else { range.end() + 1 };
                on_first.map_or(0, |reading| change - reading + 1)
            }
            _ => self.parts.iter().map(|part| part.last_change(action)).max().unwrap_or(0),
        }
    }

    /// Whether it fires, for each frame of an action that starts with its state.
    pub(super) fn over(&self, action: &Action) -> Vec<Truth> {
        let combine = |start: Truth, pick: fn(Truth, Truth) -> Truth| {
            let mut truths = vec![start; action.frames() as usize];
            for part in &self.parts {
                truths.iter_mut().zip(part.over(action)).for_each(|(truth, own)| *truth = pick(*truth, own));
            }
            truths
        };
        match &self.kind {
            Kind::All => combine(Truth::Yes, Ord::min),
            Kind::Any => combine(Truth::No, Ord::max),
            Kind::Not => combine(Truth::No, |_, own| own.opposite()),
            Kind::Unknown(_) => vec![Truth::Maybe; action.frames() as usize],
            Kind::Once => {
                let mut fired = Truth::No;
                let first = |own: Truth| {
                    let truth = own.min(fired.opposite());
                    fired = fired.max(own);
                    truth
                };
                combine(Truth::No, Ord::max).into_iter().map(first).collect()
            }
            Kind::Within(clock, range) => {
                let truth = |frame| match clock.reading(action, frame) {
                    Some(reading) if range.contains(&reading) => Truth::Yes,
                    Some(_) => Truth::No,
                    None => Truth::Maybe,
                };
                (1..=action.frames()).map(truth).collect()
            }
        }
    }
}

impl Truth {
    pub(super) fn of(holds: Option<bool>) -> Self {
        holds.map_or(Self::Maybe, |holds| if holds { Self::Yes } else { Self::No })
    }

    fn opposite(self) -> Self {
        match self {
            Self::No => Self::Yes,
            Self::Maybe => Self::Maybe,
            Self::Yes => Self::No,
        }
    }
}

impl Clock {
    fn parse(name: &str) -> Option<Self> {
        Some(match name {
            "time" | "statetime" => Self::Time,
            "anim" => Self::Anim,
            "animtime" => Self::AnimTime,
            "animelemno(0)" => Self::ElementNumber,
            _ => {
                Self::ElementTime(integer(in_brackets(name.strip_prefix("animelemtime")?)?)?.try_into().ok()?)
            }
        })
    }

    fn reading(self, action: &Action, frame: u32) -> Option<i64> {
        let time = i64::from(frame) - 1;
        match self {
            Self::Time => Some(time),
            Self::Anim => Some(action.number.into()),
            Self::AnimTime => (!action.holds).then(|| time - i64::from(action.frames())),
            Self::ElementTime(number) => Some(match action.elements.get(number.wrapping_sub(1)) {
                Some(element) => i64::from(frame) - i64::from(element.first_frame),
                // No comparison reaches this.
                None => i64::MIN,
            }),
            Self::ElementNumber => {
                Some(action.elements.partition_point(|each| each.first_frame <= frame) as i64)
            }
        }
    }
}

/// A constant, or a comparison of a clock with constants. The text has no spaces.
fn term(text: &str) -> Option<Rc<Trigger>> {
    if let Some(value) = constant(text) {
        return Some(Trigger::known(value != 0.0));
    }
    if let Some(clock) = text.strip_prefix('!').and_then(Clock::parse) {
        return comparison(clock, "=0");
    }
    if let Some(rest) = text.strip_prefix("animelem=") {
        let (element, offset) = rest.split_once(',').unwrap_or((rest, "0"));
        let operator = if offset.starts_with(['=', '!', '<', '>']) { "" } else { "=" };
        return comparison(Clock::ElementTime(element.parse().ok()?), &format!("{operator}{offset}"));
    }
    let (name, rest) = text.split_at(text.find(['=', '!', '<', '>'])?);
    comparison(Clock::parse(name)?, rest)
}

/// An operator, and a whole number or an interval.
fn comparison(clock: Clock, text: &str) -> Option<Rc<Trigger>> {
    let Comparison { range, is_negated } = Comparison::parse(text)?;
    let within = Trigger::new(Kind::Within(clock, range), Vec::new());
    Some(if is_negated { Trigger::not(within) } else { within })
}
