//! States written in Ikemen GO's ZSS. A controller's trigger is that of all the blocks around it.

use std::path::Path;
use std::rc::Rc;

use super::state::{Controller, Parameters, State};
use super::trigger::Trigger;
use crate::{Error, Place, limits};

/// What lies between two braces.
struct Block {
    /// When its contents run.
    trigger: Rc<Trigger>,
    /// When an `else` after it runs, within the enclosing block.
    otherwise: Rc<Trigger>,
}

struct Scanner<'a> {
    rest: &'a str,
    /// Where `rest` starts.
    place: Place,
}

/// `text` is in lower case.
pub(super) fn states(text: &str, path: &Path) -> Result<Vec<State>, Error> {
    let code = without_comments(text);
    let mut scanner = Scanner { rest: &code, place: Place::file(path).line(1) };
    let mut states = Vec::new();
    let mut open = Vec::<Block>::new();
    let mut otherwise = Trigger::unknown("else");
    while let Some(place) = scanner.next_statement() {
        if scanner.rest.starts_with('[') {
            if !open.is_empty() {
                return Err(Error::new(place, "a `{` before this is not closed"));
            }
            let header = scanner.until(&[']'])?.0[1..].trim();
            states.push(State::new(header, place, parameters(header)));
            continue;
        }
        let (head, mut end) = scanner.until(&['{', '}', ';'])?;
        let (head, persistent) = without_prefixes(head);
        // The head of a loop has `;` inside it.
        if end == ';' && head.split_whitespace().next() == Some("for") {
            end = scanner.until(&['{'])?.1;
        }
        if end == '}' {
            otherwise = open.pop().ok_or_else(|| Error::new(place, "this `}` closes nothing"))?.otherwise;
        } else if end == '{' {
            let around = open.last().map_or_else(Trigger::always, |block| block.trigger.clone());
            let within = |own| Trigger::persistent(Trigger::all(vec![around, own]), persistent);
            if !matches!(head, "" | "else") && head.chars().all(|letter| letter.is_ascii_alphanumeric()) {
                let (trigger, parameters) = (within(Trigger::always()), parameters(scanner.until(&['}'])?.0));
                let Some(state) = states.last_mut() else {
                    return Err(Error::new(place, "this controller is in no state"));
                };
                state.controllers.push(Controller { kind: head.into(), place, trigger, parameters });
            } else if open.len() == limits::NESTING {
                return Err(Error::new(
                    place,
                    format!("blocks are nested past the limit of {}", limits::NESTING),
                ));
            } else {
                let block = block(head, &otherwise);
                open.push(Block { trigger: within(block.trigger), ..block });
            }
        }
    }
    match open.is_empty() {
        true => Ok(states),
        false => Err(Error::new(scanner.place, "the file ends inside a block")),
    }
}

/// `if ...`, `else if ...`, `else`, a bare block, or a loop or a `switch`, which is not followed.
fn block(head: &str, before: &Rc<Trigger>) -> Block {
    let (reached, head) = match head.strip_prefix("else") {
        Some(rest) => (before.clone(), rest.trim_start()),
        None => (Trigger::always(), head),
    };
    let condition = match head.strip_prefix("if") {
        Some(condition) => Trigger::parse(condition),
        None if head.is_empty() => Trigger::always(),
        None => Trigger::unknown(head),
    };
    Block {
        trigger: Trigger::all(vec![reached.clone(), condition.clone()]),
        otherwise: Trigger::all(vec![reached, Trigger::not(condition)]),
    }
}

/// Takes `case N:`, `ignorehitpause` and `persistent(N)` off a head, and gives the last one's N.
fn without_prefixes(mut head: &str) -> (&str, Option<&str>) {
    let mut persistent = None;
    loop {
        head = head.trim();
        let label = (head.starts_with("case") || head.starts_with("default")).then(|| head.split_once(':'));
        head = if let Some((_, rest)) = label.flatten() {
            rest
        } else if let Some(rest) = head.strip_prefix("ignorehitpause") {
            rest
        } else if let Some((count, rest)) =
            head.strip_prefix("persistent").and_then(|rest| rest.split_once(')'))
        {
            persistent = Some(count.trim_matches([' ', '(']));
            rest
        } else {
            return (head, persistent);
        };
    }
}

/// `key: value; key: value`
fn parameters(text: &str) -> Parameters {
    let pairs = text.split(';').filter_map(|pair| pair.split_once(':'));
    pairs.map(|(key, value)| (key.trim().to_owned(), value.trim().to_owned())).collect()
}

/// Also takes the punctuation out of strings, so that none is mistaken for syntax.
fn without_comments(text: &str) -> String {
    let mut code = String::new();
    for line in text.lines() {
        let mut in_string = false;
        for letter in line.chars() {
            match letter {
                '#' if !in_string => break,
                '"' => in_string = !in_string,
                _ if in_string && letter.is_ascii_punctuation() && letter != '_' => continue,
                _ => {}
            }
            code.push(letter);
        }
        code.push('\n');
    }
    code
}

impl<'a> Scanner<'a> {
    /// Skips white space, and says where the next statement starts.
    fn next_statement(&mut self) -> Option<Place> {
        self.take(self.rest.len() - self.rest.trim_start().len());
        (!self.rest.is_empty()).then(|| self.place.clone())
    }

    /// The text before the first of `ends`, and that end.
    fn until(&mut self, ends: &[char]) -> Result<(&'a str, char), Error> {
        let Some((length, end)) = self.rest.char_indices().find(|(_, letter)| ends.contains(letter)) else {
            return Err(Error::new(self.place.clone(), "the file ends inside this statement"));
        };
        Ok((&self.take(length + 1)[..length], end))
    }

    fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        self.rest = rest;
        self.place.line = self.place.line.map(|line| line + taken.matches('\n').count());
        taken
    }
}
