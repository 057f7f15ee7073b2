//! Events and expectations in one form, in which they can be compared and shown.

use std::collections::BTreeSet;

use serde::Serialize;
use serde_json::{Map, Value};

/// How far a number may be from the one expected.
const TOLERANCE: f64 = 0.001;
/// The keys that bound one coordinate of an event's `at` or `point`.
const AXES: [&str; 3] = ["x", "y", "z"];
/// The keys whose tables are the game's own values, and not intervals.
const PROPS: [&str; 2] = ["props", "box_props"];
/// The key whose table has numbers by name, of which an entry may give only some.
const METERS: &str = "meters";

/// An event, or what is expected of one, by the keys of `expect`.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Fields(Map<String, Value>);

impl Fields {
    /// Goes through text, so that `3.3` stays `3.3` and does not become the `f64` nearest to its `f32`.
    pub(crate) fn of(value: &impl Serialize) -> Self {
        let text = serde_json::to_string(value).unwrap_or_default();
        let mut fields: Map<_, _> = serde_json::from_str(&text).unwrap_or_default();
        fields.retain(|_, value| !value.is_null());
        Self(fields)
    }

    /// The keys that have a value.
    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }

    /// A key's value as TOML text, such as `"hit"` with its quotes, or `[2, 0.5]`. An event that has a
    /// position has its `x`, `y` and `z` too.
    pub fn get(&self, key: &str) -> Option<String> {
        self.value(key).map(text)
    }

    fn value(&self, key: &str) -> Option<&Value> {
        self.0.get(key).or_else(|| {
            let axis = AXES.iter().position(|&axis| axis == key)?;
            self.0.get("at").or(self.0.get("point"))?.get(axis)
        })
    }

    pub(super) fn tick(&self) -> Option<u64> {
        self.0.get("tick")?.as_u64()
    }

    /// The keys of an entry that describe an event.
    pub(super) fn compared_keys(&self) -> impl Iterator<Item = &str> {
        self.keys().filter(|&key| key != "never")
    }

    /// Whether this expects a value for the key that `actual` does not have.
    pub(super) fn differs_in(&self, key: &str, actual: &Self) -> bool {
        let compare = match key {
            METERS => is_part_of,
            _ if PROPS.contains(&key) => is_same,
            _ => agrees,
        };
        key != "never" && self.0.get(key).is_some_and(|wanted| !compare(wanted, actual.value(key)))
    }

    pub(super) fn differences(&self, actual: &Self) -> usize {
        self.keys().filter(|key| self.differs_in(key, actual)).count()
    }

    /// Text that is the same for equal entries, and for no others.
    pub(super) fn identity(&self) -> String {
        serde_json::to_string(&self.0).unwrap_or_default()
    }

    /// The values of these keys in a form that can be searched, or `None` if one has no value.
    pub(super) fn terms(&self, keys: &[String]) -> Option<Terms> {
        let mut terms = Terms::default();
        for key in keys {
            match self.value(key)? {
                Value::Object(props) if PROPS.contains(&key.as_str()) => terms.add_props(props),
                _ if key == METERS => {}
                value => terms.add(value),
            }
        }
        Some(terms)
    }
}

/// Values, split by how they are compared. An event that fits an entry has the same words, and numbers
/// whose spans overlap the entry's.
#[derive(Default)]
pub(super) struct Terms {
    pub(super) words: Vec<String>,
    /// Each is a number give or take the tolerance, or the ends of an interval.
    pub(super) spans: Vec<[f64; 2]>,
}

impl Terms {
    /// Takes the keys, and the values that are text.
    fn add_props(&mut self, props: &Map<String, Value>) {
        let pairs = props.iter().map(|(key, value)| format!("{key}={}", value.as_str().unwrap_or_default()));
        self.words.push(Vec::from_iter(BTreeSet::from_iter(pairs)).join(","));
    }

    fn add(&mut self, value: &Value) {
        match value {
            Value::Array(names) if names.iter().all(Value::is_string) => {
                let set = BTreeSet::from_iter(names.iter().map(text));
                self.words.push(Vec::from_iter(set).join(","));
            }
            Value::Array(numbers) => numbers.iter().for_each(|number| self.add(number)),
            Value::Object(interval) => self.spans.push(ends(interval)),
            _ => match value.as_f64() {
                Some(number) => self.spans.push([number - TOLERANCE, number + TOLERANCE]),
                None => self.words.push(text(value)),
            },
        }
    }
}

/// The least and the most that an [`Interval`](crate::document::Interval) allows.
fn ends(interval: &Map<String, Value>) -> [f64; 2] {
    let end = |key| interval.get(key).and_then(Value::as_f64);
    [end("min").unwrap_or(f64::NEG_INFINITY), end("max").unwrap_or(f64::INFINITY)]
}

/// A whole number has no `.0`.
fn text(value: &Value) -> String {
    match value {
        Value::Array(items) => format!("[{}]", Vec::from_iter(items.iter().map(text)).join(", ")),
        Value::Object(table) => {
            let pairs = table.iter().map(|(key, value)| format!("{key} = {}", text(value)));
            format!("{{ {} }}", Vec::from_iter(pairs).join(", "))
        }
        _ => value.as_f64().map_or_else(|| value.to_string(), |number| number.to_string()),
    }
}

/// For the game's own values, in which the order of a list counts.
fn is_same(wanted: &Value, actual: Option<&Value>) -> bool {
    match (wanted, actual) {
        (Value::Object(wanted), Some(Value::Object(actual))) => {
            wanted.len() == actual.len() && wanted.iter().all(|(key, value)| is_same(value, actual.get(key)))
        }
        (Value::Array(wanted), Some(Value::Array(actual))) => {
            wanted.len() == actual.len() && wanted.iter().zip(actual).all(|(a, b)| is_same(a, Some(b)))
        }
        (Value::Object(_), _) => false,
        _ => agrees(wanted, actual),
    }
}

fn is_part_of(wanted: &Value, actual: Option<&Value>) -> bool {
    let mut wanted = wanted.as_object().into_iter().flatten();
    actual.is_some_and(|actual| wanted.all(|(name, value)| agrees(value, actual.get(name))))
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
        (Value::Object(interval), Some(actual)) => {
            let [min, max] = ends(interval);
            actual.as_f64().is_some_and(|number| (min..=max).contains(&number))
        }
        (Value::Number(_), Some(actual)) => {
            // Decimal fractions are not exact, and a difference of just the tolerance is within it.
            wanted.as_f64().zip(actual.as_f64()).is_some_and(|(a, b)| (a - b).abs() <= TOLERANCE * 1.000_001)
        }
        _ => Some(wanted) == actual,
    }
}
