//! The text of an `.air` file, read as M.U.G.E.N reads it: letter case and unknown lines do not
//! matter, and a number is its leading digits.

use std::collections::hash_map::{Entry, HashMap};
use std::path::Path;

use indexmap::IndexSet;

use super::action::{Action, Element, Rects};
use crate::document::SpriteEntry;
use crate::import::Note;
use crate::{Error, Place, limits};

/// A line's number, and its text in lower case without its comment.
type Line = (usize, String);

/// What stands under one action's header.
enum Body {
    Elements(Action),
    /// `Copy Action N`.
    CopyOf(i32),
    /// Nothing, which stands for a copy of the next action.
    Empty,
}

struct Section {
    number: i32,
    line: usize,
    body: Body,
}

/// With a `sprite`, that gets its `elements`, and the actions their pictures.
pub(super) fn actions(
    text: &str,
    path: &Path,
    sprite: Option<&mut SpriteEntry>,
    notes: &mut Vec<Note>,
) -> Result<Vec<Action>, Error> {
    let text = text.replace("\r\n", "\n");
    let mut lines = (1..)
        .zip(text.split(['\n', '\r']))
        .map(|(number, line)| (number, line.split(';').next().unwrap_or_default()))
        .map(|(number, line)| (number, line.trim_start_matches('\u{feff}').trim().to_ascii_lowercase()))
        .filter(|(_, line)| !line.is_empty())
        .peekable();

    let mut reader = Reader { path, notes, pictures: sprite.is_some().then(IndexSet::new) };
    let first_note = reader.notes.len();
    let mut sections = Vec::new();
    while let Some((line, text)) = lines.next() {
        let Some(number) = action_number(&text) else { continue };
        if sections.len() == limits::MOVES {
            return Err(
                reader.error(line, format!("the file has more than the limit of {} actions", limits::MOVES))
            );
        }
        let body = std::iter::from_fn(|| lines.next_if(|(_, text)| !text.starts_with('[')));
        sections.push(Section { number, line, body: reader.body(number, line, body)? });
    }
    if sections.is_empty() {
        return Err(Error::new(Place::file(path), "the file has no `[Begin Action N]`")
            .with_help("an `.air` file is plain text, in ASCII or UTF-8"));
    }
    let actions = reader.fill_in_copies(&sections);
    if let Some((sprite, pictures)) = sprite.zip(reader.pictures) {
        sprite.elements = pictures.into_iter().collect();
    }
    notes[first_note..].sort_by_key(|note| note.place.line);
    Ok(actions)
}

struct Reader<'a> {
    path: &'a Path,
    notes: &'a mut Vec<Note>,
    /// Each different one, if they are wanted.
    pictures: Option<IndexSet<[i32; 5]>>,
}

impl Reader<'_> {
    fn error(&self, line: usize, message: String) -> Error {
        Error::new(Place::file(self.path).line(line), message)
    }

    fn note(&mut self, line: usize, message: String) {
        self.notes.push(Note::new(Place::file(self.path).line(line), message));
    }

    fn body(&mut self, number: i32, header: usize, lines: impl Iterator<Item = Line>) -> Result<Body, Error> {
        let mut lines = lines.peekable();
        // Each of these has `Clsn1` and then `Clsn2`.
        let mut defaults = [Rects::default(), Rects::default()];
        let mut next: [Option<Rects>; 2] = [None, None];
        let mut elements: Vec<Element> = Vec::new();
        let (mut frames, mut loop_start, mut holds) = (0, 0, false);

        while let Some((line, text)) = lines.next() {
            if let Some((kind, is_default, count)) = box_header(&text) {
                let listed = std::iter::from_fn(|| lines.next_if(|(_, text)| box_corners(text).is_some()));
                let rects = self.rects(line, count, listed)?;
                next[kind] = (!is_default).then(|| rects.clone());
                if is_default {
                    defaults[kind] = rects;
                }
            } else if let Some(ticks) = element_ticks(&text) {
                holds = ticks == -1;
                let ticks = ticks.max(0).unsigned_abs();
                let [hit, hurt] =
                    [0, 1].map(|kind| next[kind].take().unwrap_or_else(|| defaults[kind].clone()));
                let pictures = self.pictures.as_mut().filter(|_| elements.len() < limits::PICTURES);
                let picture = pictures.map(|all| all.insert_full(element_picture(&text)).0 as u32);
                elements.push(Element { first_frame: frames + 1, ticks, hit, hurt, picture });
                frames += ticks;
                if frames.max(elements.len() as u32) >= limits::FRAMES {
                    let message = format!("action {number} reaches the limit of {} frames", limits::FRAMES);
                    return Err(self.error(line, message));
                }
            } else if text.starts_with("loopstart") {
                loop_start = elements.len();
            } else if let Some(original) = after_words(&text, ["copy", "action"]) {
                return Ok(Body::CopyOf(leading_number(original)));
            }
        }

        let Some(last) = elements.last_mut() else { return Ok(Body::Empty) };
        if holds {
            last.ticks = 1;
        } else if frames == 0 {
            last.ticks = 1;
            self.note(
                header,
                format!("action {number} lasts no time, so its last element was given one tick"),
            );
        }
        Ok(Body::Elements(Action { number, line: header, elements: elements.into(), loop_start, holds }))
    }

    /// The rectangles under the header on `line`.
    fn rects(
        &mut self,
        line: usize,
        count: usize,
        listed: impl Iterator<Item = Line>,
    ) -> Result<Rects, Error> {
        let mut rects = Vec::new();
        for (line, text) in listed {
            match box_corners(&text) {
                Some(rect) if rects.len() < count => {
                    if rect.iter().any(|number| number.abs() > limits::MAGNITUDE) {
                        return Err(self
                            .error(line, format!("a corner is beyond the limit of {}", limits::MAGNITUDE)));
                    }
                    rects.push(rect);
                }
                _ => self.note(line, format!("this box was left out, since its header counts only {count}")),
            }
        }
        if rects.len() < count {
            self.note(line, format!("the header counts {count}, but is followed by {}", rects.len()));
        }
        Ok(rects.into())
    }

    fn fill_in_copies(&mut self, sections: &[Section]) -> Vec<Action> {
        let mut first_with = HashMap::new();
        for (index, section) in sections.iter().enumerate() {
            match first_with.entry(section.number) {
                Entry::Vacant(entry) => _ = entry.insert(index),
                Entry::Occupied(entry) => {
                    let (number, line) = (section.number, sections[*entry.get()].line);
                    self.note(
                        section.line,
                        format!("action {number} was left out, since line {line} has it already"),
                    );
                }
            }
        }

        // A chain of copies is walked once: meeting `Some(None)` ends a cycle or a known dead end.
        let mut originals: Vec<Option<Option<&Action>>> = vec![None; sections.len()];
        let mut actions = Vec::new();
        for (index, section) in
            sections.iter().enumerate().filter(|(index, s)| first_with[&s.number] == *index)
        {
            let (mut chain, mut next) = (Vec::new(), Some(index));
            let original = loop {
                let Some(at) = next.filter(|&at| at < sections.len()) else { break None };
                if let Some(known) = originals[at] {
                    break known;
                }
                originals[at] = Some(None);
                chain.push(at);
                next = match &sections[at].body {
                    Body::Elements(action) => break Some(action),
                    Body::CopyOf(number) => first_with.get(number).copied(),
                    Body::Empty => Some(at + 1),
                };
            };
            for at in chain {
                originals[at] = Some(original);
            }
            let Section { number, line, .. } = *section;
            match original {
                Some(original) => actions.push(Action { number, line, ..original.clone() }),
                None => self.note(
                    line,
                    format!("action {number} was left out, since it has no elements and copies none"),
                ),
            }
        }
        actions
    }
}

/// `[begin action 200]`
fn action_number(text: &str) -> Option<i32> {
    after_words(text.strip_prefix('[')?, ["begin", "action"]).map(leading_number)
}

/// `clsn2default: 3`, as the kind counted from 0, whether it is a default, and the count.
fn box_header(text: &str) -> Option<(usize, bool, usize)> {
    let (label, count) = text.strip_prefix("clsn")?.split_once(':')?;
    let kind = ['1', '2'].iter().position(|&digit| label.starts_with(digit))?;
    Some((kind, label[1..].trim() == "default", usize::try_from(leading_number(count)).unwrap_or(0)))
}

/// `clsn2[0] = 19, 0, -10, -80`, with the lower corner first.
fn box_corners(text: &str) -> Option<[f32; 4]> {
    let mut numbers = text.strip_prefix("clsn")?.split_once('=')?.1.split(',');
    let [x1, y1, x2, y2] =
        [numbers.next()?, numbers.next()?, numbers.next()?, numbers.next()?].map(leading_number);
    Some([x1.min(x2), y1.min(y2), x1.max(x2), y1.max(y2)].map(|number| number as f32))
}

/// `group, image, x, y, ticks, ...`
fn element_ticks(text: &str) -> Option<i32> {
    let is_element = text.starts_with(|first: char| first.is_ascii_digit() || first == '-');
    text.split(',').nth(4).filter(|_| is_element).map(leading_number)
}

/// `group, image, x, y, ticks, hv`, as [`SpriteEntry::elements`] has it.
fn element_picture(text: &str) -> [i32; 5] {
    let mut parts = text.split(',');
    let [group, image, x, y] =
        [(); 4].map(|()| parts.next().map_or(0, leading_number).clamp(-0xFFFF, 0xFFFF));
    let flip = parts.nth(1).unwrap_or_default();
    [group, image, x, y, i32::from(flip.contains('h')) + 2 * i32::from(flip.contains('v'))]
}

fn after_words<'a>(text: &'a str, words: [&str; 2]) -> Option<&'a str> {
    words.iter().try_fold(text, |rest, word| rest.trim_start().strip_prefix(word))
}

/// A sign and the digits after it. No digits make 0, and too many the largest number.
fn leading_number(text: &str) -> i32 {
    let text = text.trim_start();
    let digits = text.strip_prefix(['-', '+']).unwrap_or(text).chars().map_while(|digit| digit.to_digit(10));
    let size = digits.fold(0_i32, |size, digit| size.saturating_mul(10).saturating_add_unsigned(digit));
    if text.starts_with('-') { -size } else { size }
}
