//! What a document must satisfy beyond its keys and types: lengths that depend on `dimensions`,
//! frames within their moves, names that are defined, and the limits.

mod actors;
mod boxes;
mod expect;
mod level;
mod moves;
mod reactions;
mod script;
mod shapes;
mod timeline;

use std::fmt::Display;

use indexmap::IndexMap;

pub(crate) use actors::spawn_order;

use crate::diagnostic::{Key, Locator, Origin, suggest};
use crate::document::MoveEntry;
use crate::{Document, Error, limits};

/// Checks one file, given the moves that its `use` brings, and how many of its actors are its own.
pub(crate) fn check(
    document: &Document,
    (used, own_actors): (&IndexMap<String, MoveEntry>, usize),
    origin: &Origin,
) -> Result<(), Error> {
    let mut checker = Checker { document, used, own_actors, locator: origin.locator(), errors: Vec::new() };
    checker.limit(&Key::top("ticks"), document.ticks.unwrap_or(0) as usize, limits::TICKS as usize, "ticks");
    let history = document.history.unwrap_or(0) as usize;
    checker.limit(&Key::top("history"), history, limits::HISTORY as usize, "ticks of history");
    checker.positive(&Key::top("sprite"), "scale", document.sprite.as_ref().and_then(|sprite| sprite.scale));
    checker.level(&Key::default(), &document.terrain, &document.tilemaps);
    checker.moves();
    checker.actors();
    checker.expectations();
    // The script is followed through time, which takes a sound cast.
    if checker.errors.is_empty() {
        checker.script();
    }
    Error::all(checker.errors)
}

struct Checker<'a> {
    document: &'a Document,
    used: &'a IndexMap<String, MoveEntry>,
    /// The actors after these were brought by `use`, and have been checked in their own files.
    own_actors: usize,
    locator: Locator<'a>,
    errors: Vec<Error>,
}

impl<'a> Checker<'a> {
    fn report(&mut self, key: &Key, message: impl Display) {
        self.report_with(key, message, || None);
    }

    fn advise(&mut self, key: &Key, message: impl Display, help: &str) {
        self.report_with(key, message, || Some(help.to_owned()));
    }

    fn report_with(&mut self, key: &Key, message: impl Display, help: impl FnOnce() -> Option<String>) {
        if self.errors.len() < Error::MOST {
            self.errors.push(self.locator.error(key, message).with_optional_help(help()));
        }
    }

    /// Reports that no `kind` of thing has this name.
    fn undefined<'k>(&mut self, key: &Key, kind: &str, name: &str, known: impl IntoIterator<Item = &'k str>) {
        self.report_with(key, format!("there is no {kind} named `{name}`"), || suggest(name, known));
    }

    /// The move of this name, which is reported if there is none.
    fn move_named(&mut self, key: &Key, name: &str) -> Option<&'a MoveEntry> {
        let (own, used) = (&self.document.moves, self.used);
        let found = own.get(name).or(used.get(name));
        if found.is_none() {
            self.undefined(key, "move", name, own.keys().chain(used.keys()).map(String::as_str));
        }
        found
    }

    fn move_names<const N: usize>(&mut self, table: &Key, names: [(&str, &Option<String>); N]) {
        for (field, name) in names {
            name.as_ref().map(|name| self.move_named(&table.field(field), name));
        }
    }

    /// Whether `count` is within the limit.
    fn limit(&mut self, key: &Key, count: usize, most: usize, things: &str) -> bool {
        if count > most {
            self.report(key, format!("{count} {things} are more than the limit of {most}"));
        }
        count <= most
    }

    fn positive(&mut self, table: &Key, field: &str, value: Option<f32>) {
        if value.is_some_and(|value| value < 1. / limits::MAGNITUDE) {
            self.report(&table.field(field), format!("`{field}` must be more than 0"));
        }
    }

    fn vector(&mut self, table: &Key, field: &str, vector: &Option<Vec<f32>>) {
        if let Some(vector) = vector {
            self.length(table, field, vector.len(), self.document.dimensions());
        }
    }

    fn vectors<const N: usize>(&mut self, table: &Key, vectors: [(&str, &Option<Vec<f32>>); N]) {
        vectors.into_iter().for_each(|(field, vector)| self.vector(table, field, vector));
    }

    /// Whether a list has the length that this file's dimensions call for.
    fn length(&mut self, table: &Key, field: &str, found: usize, wanted: usize) -> bool {
        if found != wanted {
            let dimensions = self.document.dimensions();
            let message = format!("`{field}` needs {wanted} numbers in {dimensions}D, not {found}");
            self.report(&table.field(field), message);
        }
        found == wanted
    }

    /// Reports a key that is `given` in a file that does not have these dimensions.
    fn only_in(&mut self, dimensions: usize, table: &Key, field: &str, given: bool) {
        let actual = self.document.dimensions();
        if given && actual != dimensions {
            let message = format!("`{field}` is for {dimensions}D, but the file has `dimensions = {actual}`");
            self.report(&table.field(field), message);
        }
    }

    fn pose(&mut self, table: &Key, at: &Option<Vec<f32>>, angle: Option<f32>, rotation: Option<[f32; 4]>) {
        self.vector(table, "at", at);
        self.only_in(2, table, "angle", angle.is_some());
        self.only_in(3, table, "rotation", rotation.is_some());
        if rotation == Some([0.; 4]) {
            self.advise(
                &table.field("rotation"),
                "`rotation` cannot be all zeros",
                "no turn is `[0, 0, 0, 1]`",
            );
        }
    }
}
