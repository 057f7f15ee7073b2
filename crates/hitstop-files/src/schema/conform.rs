//! Holds parsed TOML to the schema, and words each departure for the person who typed it.

use std::ops::Range;

use serde_json::Value;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::diagnostic::{Locator, suggest};
use crate::document::{FORMAT, Role};
use crate::{Error, limits};

pub(super) fn check(table: &DeTable<'_>, schema: &Value, locator: &Locator<'_>) -> Result<(), Error> {
    // A newer file may have keys that this release would take for mistakes.
    let Some(format) = table.get("format") else {
        let error = locator.error_at(0..0, "the file has no `format`");
        return Err(error.with_help(format!("begin it with `format = {FORMAT}`")));
    };
    if let Some(newer) = number(format.get_ref()).filter(|&number| number > f64::from(FORMAT)) {
        let message =
            format!("the file is in format {newer}, which is newer than this release reads ({FORMAT})");
        return Err(locator.error_at(format.span(), message).with_help("update Hitstop"));
    }
    let mut walk = Walk { root: schema, locator, errors: Vec::new() };
    walk.table("the file", table, 0..0, schema);
    Error::all(walk.errors)
}

struct Walk<'a, 'text> {
    root: &'a Value,
    locator: &'a Locator<'text>,
    errors: Vec<Error>,
}

impl<'a> Walk<'a, '_> {
    fn report(&mut self, span: Range<usize>, message: String, help: Option<String>) {
        if !self.is_full() {
            self.errors.push(self.locator.error_at(span, message).with_optional_help(help));
        }
    }

    fn report_long(&mut self, span: Range<usize>, most: usize) {
        self.report(span, format!("this is longer than the limit of {most} bytes"), None);
    }

    fn is_full(&self) -> bool {
        self.errors.len() >= Error::MOST
    }

    /// Checks a value that stands under `key`, or in a list there.
    fn value(&mut self, key: &str, value: &Spanned<DeValue<'_>>, field: &'a Value) {
        let reference = field["$ref"].as_str().or(field["allOf"][0]["$ref"].as_str());
        let schema = reference.and_then(|path| self.root.pointer(&path[1..])).unwrap_or(field);
        let span = value.span();
        // Only a choice of words has no type. An entry of `use` and a stun have two, of which the first is the usual.
        let other =
            schema["type"][1].as_str().filter(|&other| noun(other) == noun(value.get_ref().type_str()));
        let wanted = schema["type"].as_str().or(other).or(schema["type"][0].as_str()).unwrap_or("string");
        match (wanted, value.get_ref()) {
            ("object", DeValue::Table(_)) if schema["additionalProperties"] == true => self.free(key, value),
            ("object", DeValue::Table(table)) => self.table(key, table, span, schema),
            ("array", DeValue::Array(items)) => {
                if let Some(length) =
                    schema["maxItems"].as_u64().filter(|&length| length != items.len() as u64)
                {
                    let message = format!("`{key}` needs {length} numbers here, not {}", items.len());
                    return self.report(span, message, description(field));
                }
                for item in items {
                    self.value(key, item, &schema["items"]);
                }
            }
            ("integer", DeValue::Integer(_)) | ("number", DeValue::Integer(_) | DeValue::Float(_)) => {
                self.number(key, value, schema);
            }
            ("string", DeValue::String(word)) if word.len() > limits::TEXT_BYTES && key != "rows" => {
                self.report_long(span, limits::TEXT_BYTES);
            }
            ("string", DeValue::String(word)) => {
                let words = || options(schema).filter_map(|option| option["const"].as_str());
                if words().next().is_some() && !self.is_full() && !words().any(|known| known == word) {
                    self.report(span, format!("`{key}` cannot be {word:?}"), suggest(word, words()));
                }
            }
            ("boolean", DeValue::Boolean(_)) => {}
            (wanted, found) => {
                let message = format!("`{key}` needs {} here, not {}", noun(wanted), noun(found.type_str()));
                self.report(span, message, description(field));
            }
        }
    }

    /// Checks a value of the game's own, which may be anything that JSON can hold.
    fn free(&mut self, key: &str, value: &Spanned<DeValue<'_>>) {
        match value.get_ref() {
            DeValue::Table(table) => table.values().for_each(|inner| self.free(key, inner)),
            DeValue::Array(items) => items.iter().for_each(|inner| self.free(key, inner)),
            DeValue::Datetime(_) => self.report(
                value.span(),
                format!("`{key}` cannot hold a date"),
                Some("put it in quotes".to_owned()),
            ),
            DeValue::Integer(_) | DeValue::Float(_)
                if !number(value.get_ref()).is_some_and(f64::is_finite) =>
            {
                self.report(
                    value.span(),
                    format!("a number in `{key}` must be finite, and fit in 64 bits"),
                    None,
                );
            }
            _ => {}
        }
    }

    fn number(&mut self, key: &str, value: &Spanned<DeValue<'_>>, schema: &Value) {
        let least = schema["minimum"].as_f64().unwrap_or(-f64::from(limits::MAGNITUDE));
        let most = schema["maximum"].as_f64().unwrap_or(f64::from(limits::MAGNITUDE));
        let rule = match number(value.get_ref()) {
            Some(number) if schema["exclusiveMinimum"] == 0 && number < 1. / most => "more than 0".to_owned(),
            Some(number) if (least..=most).contains(&number) => return,
            Some(number) if number.is_nan() => "a number, not NaN".to_owned(),
            Some(number) if number.is_infinite() => "finite".to_owned(),
            Some(number) if number < least => format!("at least {least}"),
            Some(_) => format!("at most {most}"),
            None => format!("from {least} to {most}"),
        };
        self.report(value.span(), format!("`{key}` must be {rule}"), description(schema));
    }

    fn table(&mut self, name: &str, table: &DeTable<'_>, span: Range<usize>, schema: &'a Value) {
        let mut has_unknown = false;
        for (key, value) in table {
            let field =
                schema["properties"].get(key.get_ref().as_ref()).unwrap_or(&schema["additionalProperties"]);
            if key.get_ref().len() > limits::NAME_BYTES {
                has_unknown = true;
                self.report_long(key.span(), limits::NAME_BYTES);
            } else if name == "actors"
                && value.get_ref().as_str().is_some_and(|it| it.len() > limits::NAME_BYTES)
            {
                self.report_long(value.span(), limits::NAME_BYTES);
            } else if field.is_object() {
                self.value(key.get_ref(), value, field);
            } else if !self.is_full() {
                has_unknown = true;
                let (message, help) = self.unknown_key(key.get_ref(), schema);
                self.report(key.span(), message, help);
            }
        }
        // What seems to be missing is most likely the key that was misspelt.
        if has_unknown {
            return;
        }
        let unless_inherited =
            schema["else"]["required"].as_array().filter(|_| !table.contains_key("extends"));
        for key in schema["required"]
            .as_array()
            .into_iter()
            .chain(unless_inherited)
            .flatten()
            .filter_map(Value::as_str)
        {
            if !table.contains_key(key) {
                let help = description(&schema["properties"][key]);
                self.report(span.clone(), format!("`{key}` is missing from `{name}`"), help);
            }
        }
        let shapes = || options(schema).filter_map(|option| option["required"][0].as_str());
        let given: Vec<_> = shapes().filter(|&key| table.contains_key(key)).collect();
        if let [first, second, ..] = given[..] {
            let help = "give each shape an entry of its own".to_owned();
            self.report(span, format!("there are two shapes here, `{first}` and `{second}`"), Some(help));
        } else if given.is_empty() && shapes().next().is_some() {
            let help = format!("add one of `{}`", shapes().collect::<Vec<_>>().join("`, `"));
            self.report(span, format!("this entry of `{name}` has no shape"), Some(help));
        }
    }

    fn unknown_key(&self, key: &str, schema: &Value) -> (String, Option<String>) {
        let roles: Vec<_> =
            Role::ALL.iter().filter(|role| role.has_key(key)).map(|role| role.key()).collect();
        if let Some(role) = Role::ALL.iter().find(|role| schema["title"] == role.noun())
            && !roles.is_empty()
        {
            let help = format!("`{key}` is for boxes under `{}`", roles.join("` or `"));
            return (format!("unknown key `{key}` for a {}", role.noun()), Some(help));
        }
        let help = if self.root["properties"].get(key).is_some() {
            Some(format!("`{key}` is a key of the whole file: put it above the first `[header]`"))
        } else {
            suggest(
                key,
                schema["properties"].as_object().into_iter().flatten().map(|(known, _)| known.as_str()),
            )
        };
        (format!("unknown key `{key}`"), help)
    }
}

fn options(schema: &Value) -> impl Iterator<Item = &Value> {
    schema["oneOf"].as_array().into_iter().flatten()
}

fn description(schema: &Value) -> Option<String> {
    schema["description"].as_str().map(str::to_owned)
}

fn number(value: &DeValue<'_>) -> Option<f64> {
    match value {
        DeValue::Integer(digits) => Some(i64::from_str_radix(digits.as_str(), digits.radix()).ok()? as f64),
        DeValue::Float(digits) => digits.as_str().parse().ok(),
        _ => None,
    }
}

/// For a type's name in JSON Schema or in TOML.
fn noun(type_name: &str) -> &'static str {
    match type_name {
        "object" | "table" => "a table",
        "array" => "a list",
        "integer" => "a whole number",
        "number" => "a number",
        "float" => "a number with a fraction",
        "boolean" => "true or false",
        "string" => "text in quotes",
        _ => "a date",
    }
}
