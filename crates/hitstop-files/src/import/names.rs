//! Matching the names in a file to the user's options, and to the words that imply a role.
//!
//! A name in the options that matches nothing is an error, so a misspelling cannot pass in silence.

use std::cell::{Cell, RefCell};
use std::path::Path;

use indexmap::IndexSet;
use wildmatch::WildMatch;

use crate::document::{ImportOptions, ImportRole};
use crate::{Error, Place};

/// How many names a message lists before it counts the rest.
const LISTED: usize = 24;

/// The names given in one option, each with a value.
pub(super) struct Names<T> {
    option: &'static str,
    patterns: Vec<Pattern<T>>,
    /// The file's names, to suggest when a pattern matches none.
    seen: RefCell<IndexSet<String>>,
}

struct Pattern<T> {
    text: String,
    matcher: WildMatch,
    value: T,
    matched: Cell<bool>,
}

impl Names<ImportRole> {
    /// The option `roles`, for a format that can make those in `possible`.
    pub(super) fn roles(
        path: &Path,
        options: &ImportOptions,
        possible: &[ImportRole],
    ) -> Result<Self, Error> {
        if let Some((name, role)) = options.roles.iter().find(|(_, role)| !possible.contains(role)) {
            let keys: Vec<_> = possible.iter().map(|role| role.key()).collect();
            let message = format!("{name:?} cannot have the role `{}` in this format", role.key());
            return Err(Error::new(Place::file(path), message).with_help(format!("use {}", keys.join(", "))));
        }
        Ok(Self::new("roles", options.roles.iter().map(|(name, role)| (name, *role))))
    }
}

#[cfg(any(feature = "aseprite", feature = "gltf"))]
impl Names<()> {
    /// The option `loops`.
    pub(super) fn loops(options: &ImportOptions) -> Self {
        Self::new("loops", options.loops.iter().flatten().map(|name| (name, ())))
    }
}

impl<T: Copy> Names<T> {
    fn new<'a>(option: &'static str, entries: impl Iterator<Item = (&'a String, T)>) -> Self {
        let pattern = |(text, value): (&String, T)| Pattern {
            text: text.clone(),
            matcher: WildMatch::new(&text.to_lowercase()),
            value,
            matched: Cell::new(false),
        };
        Self { option, patterns: entries.map(pattern).collect(), seen: RefCell::default() }
    }

    /// The value of the first pattern that matches one of the names of a thing.
    pub(super) fn find(&self, names: &[&str]) -> Option<T> {
        if self.patterns.is_empty() {
            return None;
        }
        let names = names.iter().filter(|name| !name.is_empty());
        self.seen.borrow_mut().extend(names.clone().map(|&name| name.to_owned()));
        let names: Vec<_> = names.map(|name| name.to_lowercase()).collect();
        let mut first = None;
        for pattern in &self.patterns {
            if names.iter().any(|name| pattern.matcher.matches(name)) {
                pattern.matched.set(true);
                first.get_or_insert(pattern.value);
            }
        }
        first
    }

    /// Fails if a pattern has matched nothing.
    pub(super) fn finish(self, path: &Path) -> Result<(), Error> {
        let Some(unused) = self.patterns.iter().find(|pattern| !pattern.matched.get()) else {
            return Ok(());
        };
        let message = format!("`{}` names {:?}, which matches nothing in the file", self.option, unused.text);
        let seen = self.seen.into_inner();
        let help = format!("its names are: {}", if seen.is_empty() { "none".into() } else { list(&seen) });
        Err(Error::new(Place::file(path), message).with_help(help))
    }
}

/// Names in quotes, with commas between.
pub(super) fn list(names: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let mut names = names.into_iter();
    let first: Vec<_> = names.by_ref().take(LISTED).map(|name| format!("{:?}", name.as_ref())).collect();
    match names.count() {
        0 => first.join(", "),
        rest => format!("{} and {rest} more", first.join(", ")),
    }
}

/// The words of a name, in lower case: `body-hitBox2` has `body`, `hit` and `box`.
#[cfg(any(feature = "aseprite", feature = "ldtk", feature = "tiled"))]
pub(super) fn words(name: &str) -> Vec<String> {
    let mut spaced = String::new();
    let mut after_lower_case = false;
    for letter in name.chars() {
        if !letter.is_alphabetic() || (after_lower_case && letter.is_uppercase()) {
            spaced.push(' ');
        }
        if letter.is_alphabetic() {
            spaced.extend(letter.to_lowercase());
        }
        after_lower_case = letter.is_lowercase();
    }
    spaced.split_whitespace().map(str::to_owned).collect()
}

/// A name from a file, cut to a length at which many boxes or actors can each have a copy.
pub(super) fn shortened(name: &str) -> String {
    name.chars().take(200).collect()
}

/// Hands out names that differ, by adding `-2`, `-3` and so on.
#[derive(Default)]
pub(super) struct Unique {
    /// Each name that is taken, and the last number tried after it.
    taken: std::collections::HashMap<String, usize>,
}

impl Unique {
    pub(super) fn name(&mut self, wanted: &str) -> String {
        let wanted = shortened(wanted);
        let mut name = wanted.clone();
        while self.taken.contains_key(&name) {
            let number = self.taken.entry(wanted.clone()).or_insert(1);
            *number += 1;
            name = format!("{wanted}-{number}");
        }
        self.taken.insert(name.clone(), 1);
        name
    }
}
