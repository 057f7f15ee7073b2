//! The keys that an entry with `extends` gives as `false` or `[]`. They replace what it inherits, but once the entry
//! is read they look like keys that were left out.

use serde_json::Value;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::Document;
use crate::document::Props;

/// For each move and each actor, in the order of the file.
pub(super) struct Cleared {
    moves: Vec<Props>,
    actors: Vec<Props>,
}

impl Cleared {
    pub(super) fn find(file: &DeTable<'_>) -> Self {
        let of_entry = |entry: &Spanned<DeValue<'_>>| {
            entry
                .get_ref()
                .as_table()
                .filter(|table| table.contains_key("extends"))
                .map(cleared)
                .unwrap_or_default()
        };
        let moves = file.get("moves").and_then(|moves| moves.get_ref().as_table());
        let actors = file.get("actors").and_then(|actors| actors.get_ref().as_array());
        Self {
            moves: moves.into_iter().flat_map(|moves| moves.values()).map(of_entry).collect(),
            actors: actors.into_iter().flatten().map(of_entry).collect(),
        }
    }

    pub(super) fn add_to(self, mut document: Document) -> Document {
        document.moves.values_mut().zip(self.moves).for_each(|(entry, cleared)| entry.cleared = cleared);
        document.actors.iter_mut().zip(self.actors).for_each(|(entry, cleared)| entry.cleared = cleared);
        document
    }
}

fn cleared(table: &DeTable<'_>) -> Props {
    let keys = table.iter().filter_map(|(key, value)| {
        let value = match value.get_ref() {
            DeValue::Boolean(false) => Value::Bool(false),
            DeValue::Array(items) if items.is_empty() => Value::Array(Vec::new()),
            DeValue::Table(inner) => Value::Object(Some(cleared(inner)).filter(|inner| !inner.is_empty())?),
            _ => return None,
        };
        Some((key.get_ref().to_string(), value))
    });
    keys.collect()
}
