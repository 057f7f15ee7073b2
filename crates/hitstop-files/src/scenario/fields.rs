//! Events and expectations in one form, in which they can be compared and shown.

use serde::Serialize;
use serde_json::{Map, Value};

/// How far a number may be from the one expected.
const TOLERANCE: f64 = 0.001;

/// An event, or what is expected of one, by the keys of `expect`.
#[derive(Clone, Debug, PartialEq)]
pub struct Fields(Map<String, Value>);

impl Fields {
    /// Goes through text, so that `3.3` stays `3.3` and does not become the `f64` nearest to its `f32`.
    pub(super) fn of(value: &impl Serialize) -> Self {
        let text = serde_json::to_string(value).unwrap_or_default();
        let mut fields: Map<_, _> = serde_json::from_str(&text).unwrap_or_default();
        fields.retain(|_, value| !value.is_null());
        Self(fields)
    }

    /// The keys that have a value.
    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }

    /// A key's value as TOML text, such as `"hit"` with its quotes, or `[2, 0.5]`.
    pub fn get(&self, key: &str) -> Option<String> {
        self.0.get(key).map(text)
    }

    pub(super) fn tick(&self) -> Option<u64> {
        self.0.get("tick")?.as_u64()
    }

    /// Whether this expects a value for the key that `actual` does not have.
    pub(super) fn differs_in(&self, key: &str, actual: &Self) -> bool {
        self.0.get(key).is_some_and(|wanted| !agrees(wanted, actual.0.get(key)))
    }

    pub(super) fn differences(&self, actual: &Self) -> usize {
        self.keys().filter(|key| self.differs_in(key, actual)).count()
    }
}

/// A whole number has no `.0`.
fn text(value: &Value) -> String {
    match value {
        Value::Array(items) => format!("[{}]", Vec::from_iter(items.iter().map(text)).join(", ")),
        _ => value.as_f64().map_or_else(|| value.to_string(), |number| number.to_string()),
    }
}

fn agrees(wanted: &Value, actual: Option<&Value>) -> bool {
    match (wanted, actual) {
        // A list of names, as `tags` is, has no order.
        (Value::Array(wanted), Some(Value::Array(actual))) if wanted.iter().all(Value::is_string) => {
            wanted.iter().all(|name| actual.contains(name)) && actual.iter().all(|name| wanted.contains(name))
        }
        (Value::Array(wanted), Some(Value::Array(actual))) => {
            wanted.len() == actual.len()
                && wanted.iter().zip(actual).all(|(wanted, actual)| agrees(wanted, Some(actual)))
        }
        (Value::Number(_), Some(actual)) => {
            // Decimal fractions are not exact, and a difference of just the tolerance is within it.
            wanted.as_f64().zip(actual.as_f64()).is_some_and(|(a, b)| (a - b).abs() <= TOLERANCE * 1.000_001)
        }
        _ => Some(wanted) == actual,
    }
}
