//! Which slices and layers are boxes. Each one gets a note, unless the user gave its role.

use std::path::Path;

use indexmap::IndexSet;

use crate::document::{ImportOptions, ImportRole, Role};
use crate::import::Note;
use crate::import::names::{Names, list, words};
use crate::{Error, Place};

const ROLE_WORDS: [(&str, Role); 12] = [
    ("hurt", Role::Hurt),
    ("hit", Role::Hit),
    ("attack", Role::Hit),
    ("damage", Role::Hit),
    ("block", Role::Shield),
    ("guard", Role::Shield),
    ("shield", Role::Shield),
    ("parry", Role::Shield),
    ("push", Role::Push),
    ("solid", Role::Solid),
    ("sensor", Role::Sensor),
    ("detect", Role::Sensor),
];
const BOX_WORDS: [&str; 6] = ["box", "trigger", "collision", "collider", "area", "zone"];

pub(super) struct Roles<'a> {
    path: &'a Path,
    given: Names<ImportRole>,
    notes: Vec<Note>,
    /// Slices, and then layers, whose names imply no role.
    unmatched: [IndexSet<String>; 2],
}

impl<'a> Roles<'a> {
    pub(super) fn new(path: &'a Path, options: &ImportOptions) -> Result<Self, Error> {
        use ImportRole::{Hit, Hurt, None, Push, Sensor, Shield, Solid};
        let given = Names::roles(path, options, &[Hit, Hurt, Shield, Solid, Push, Sensor, None])?;
        Ok(Self { path, given, notes: Vec::new(), unmatched: Default::default() })
    }

    pub(super) fn of_slice(&mut self, name: &str) -> Option<Role> {
        self.decide(false, &[name])
    }

    /// `names` has the layer's own, and then those of the groups that it is in, innermost first.
    pub(super) fn of_layer(&mut self, names: &[&str]) -> Option<Role> {
        self.decide(true, names)
    }

    pub(super) fn note(&mut self, part: String, message: impl Into<String>) {
        self.notes.push(Note::new(Place::file(self.path).part(part), message));
    }

    fn decide(&mut self, is_layer: bool, names: &[&str]) -> Option<Role> {
        if let Some(given) = self.given.find(names) {
            return given.box_role();
        }
        let role = names.iter().find_map(|name| implied(name, is_layer));
        match role {
            Some(role) => {
                let part = format!("{} {:?}", if is_layer { "layer" } else { "slice" }, names[0]);
                self.note(part, format!("taken as `{}`, by its name", role.key()));
            }
            None => _ = self.unmatched[usize::from(is_layer)].insert(names[0].to_owned()),
        }
        role
    }

    pub(super) fn finish(mut self) -> Result<Vec<Note>, Error> {
        self.given.finish(self.path)?;
        self.notes.dedup();
        for (kind, names) in ["slices", "layers"].into_iter().zip(self.unmatched) {
            if !names.is_empty() {
                let message = format!("{kind} left out, unless `roles` gives them one: {}", list(names));
                self.notes.push(Note::new(Place::file(self.path), message));
            }
        }
        Ok(self.notes)
    }
}

fn implied(name: &str, is_layer: bool) -> Option<Role> {
    let words = words(name);
    if words.first().is_some_and(|word| word == "no") {
        return None;
    }
    let joined = words.concat();
    let find =
        |test: &dyn Fn(&str) -> bool| ROLE_WORDS.iter().find(|(word, _)| test(word)).map(|found| found.1);
    // A layer named `shield` or `attack fx` is most likely a drawing of one.
    let alone = |word: &str| match is_layer {
        true => joined == word && matches!(word, "hit" | "hurt"),
        false => words.iter().any(|each| each == word),
    };
    find(&|word| BOX_WORDS.iter().any(|ending| joined.contains(&format!("{word}{ending}"))))
        .or_else(|| find(&alone))
        .or_else(|| (joined.contains("collision") || joined.contains("collider")).then_some(Role::Hurt))
}
