//! An editor's custom properties as `props`, which hold only what TOML can.

use serde_json::Value;

use super::budget::Budget;
use super::names::list;
use crate::document::Props;
use crate::{Error, Place, limits};

/// About the memory that one value takes, apart from its text.
const BYTES_PER_VALUE: u64 = 128;

/// Counts copies of `props`, since many boxes or actors can share the properties of one layer or tile.
pub(super) struct PropsBudget(Budget);

impl PropsBudget {
    pub(super) fn new() -> Self {
        Self(Budget::new("bytes of custom properties", limits::PROPS_BYTES))
    }

    pub(super) fn spend(&mut self, props: &Props, place: &Place) -> Result<(), Error> {
        self.0.spend(bytes_of_table(props), place)
    }

    /// A copy of several tables as one, in which the later values replace the earlier.
    #[cfg(any(feature = "aseprite", feature = "tiled"))]
    pub(super) fn merge<'a>(
        &mut self,
        tables: impl IntoIterator<Item = &'a Props>,
        place: &Place,
    ) -> Result<Props, Error> {
        let mut merged = Props::new();
        for table in tables {
            self.spend(table, place)?;
            merged.extend(table.clone());
        }
        Ok(merged)
    }
}

fn bytes_of_table(table: &Props) -> u64 {
    table.iter().map(|(key, value)| key.len() as u64 + bytes_of(value)).sum()
}

fn bytes_of(value: &Value) -> u64 {
    BYTES_PER_VALUE
        + match value {
            Value::String(text) => text.len() as u64,
            Value::Array(items) => items.iter().map(bytes_of).sum(),
            Value::Object(table) => bytes_of_table(table),
            _ => 0,
        }
}

/// Takes out the properties that `props` cannot hold. If there are any, it gives the words for a note.
///
/// A reader puts null for a value that it cannot read.
pub(super) fn remove_unfit(props: &mut Props) -> Option<String> {
    let mut removed = Vec::new();
    props.retain(|key, value| {
        let fits = fits(value, limits::PROPS_DEPTH);
        removed.extend((!fits).then(|| format!("{key:.200}")));
        fits
    });
    (!removed.is_empty())
        .then(|| format!("properties left out, for a missing or unusable value: {}", list(removed)))
}

fn fits(value: &Value, depth: usize) -> bool {
    match value {
        Value::Null => false,
        Value::Number(number) => number.is_i64() || number.is_f64(),
        Value::Array(items) => depth > 0 && items.iter().all(|item| fits(item, depth - 1)),
        Value::Object(table) => depth > 0 && table.values().all(|item| fits(item, depth - 1)),
        Value::Bool(_) | Value::String(_) => true,
    }
}
