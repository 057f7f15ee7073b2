//! Writing a document as a person would: one box to a line, and no `.0` on whole numbers.
//!
//! Reading the text gives a document equal to the one written. Every key that serializes is
//! written, so a new field needs no change here.

use toml::{Table, Value};
use toml_writer::{ToTomlKey, ToTomlValue, TomlStringBuilder};

use super::{Document, Props};

/// A list of one table stays on its key's line if that is no longer than this.
const WIDTH: usize = 110;

impl Document {
    /// The document as TOML text.
    pub fn to_toml(&self) -> String {
        let mut table = Table::try_from(self).expect("a document has only string keys, and no null");
        for (name, entry) in &self.moves {
            add_cleared(&mut table["moves"][name], &entry.cleared);
        }
        for (index, entry) in self.actors.iter().enumerate() {
            add_cleared(&mut table["actors"][index], &entry.cleared);
        }
        let mut text = String::new();
        write_section(&mut text, "", &table);
        text
    }
}

/// Gives an entry the keys that it sets to `false` or `[]`, unless it has other values for them.
fn add_cleared(entry: &mut Value, cleared: &Props) {
    let Some(table) = entry.as_table_mut() else { return };
    for (key, value) in cleared {
        match value.as_object() {
            Some(inner) => table.get_mut(key).into_iter().for_each(|own| add_cleared(own, inner)),
            None => {
                _ = table
                    .entry(key)
                    .or_insert(value.as_bool().map_or(Value::Array(Vec::new()), Value::Boolean))
            }
        }
    }
}

/// Writes the plain keys of `table`, and then those that get a header. `prefix` is its own path
/// with a dot at the end, or empty at the top.
fn write_section(text: &mut String, prefix: &str, table: &Table) {
    let has_header = |key: &str, value: &Value| match prefix {
        "" => value.is_table() || matches!(key, "tilemaps" | "actors"),
        "moves." => true,
        _ => key == "bones" && prefix != "use." && value.is_table(),
    };
    for (key, value) in table.iter().filter(|(key, value)| !has_header(key, value)) {
        text.push_str(&entry(key, value));
    }
    for (key, value) in table.iter().filter(|(key, value)| has_header(key, value)) {
        let path = format!("{prefix}{}", key.to_toml_key());
        let (header, sections) = match value {
            Value::Array(items) => (format!("\n[[{path}]]\n"), items.as_slice()),
            _ => (format!("\n[{path}]\n"), std::slice::from_ref(value)),
        };
        for section in sections.iter().filter_map(Value::as_table) {
            if path != "moves" {
                text.push_str(&header);
            }
            write_section(text, &format!("{path}."), section);
        }
    }
}

fn entry(name: &str, value: &Value) -> String {
    let key = name.to_toml_key();
    let one_line = || format!("{key} = {}\n", inline(value, name == "props"));
    let lines: Vec<String> = match value.as_array().map(Vec::as_slice) {
        Some(rows @ [Value::String(_), ..]) if name == "rows" => picture(rows),
        Some([Value::Table(_)]) if one_line().len() <= WIDTH => return one_line(),
        Some(items @ [Value::Table(_), ..]) => items.iter().map(|item| inline(item, false)).collect(),
        _ => return one_line(),
    };
    format!("{key} = [\n  {},\n]\n", lines.join(",\n  "))
}

/// Rows of tiles, as literal strings where an escaped `\` would push a row out of line.
fn picture(rows: &[Value]) -> Vec<String> {
    let rows = rows.iter().filter_map(Value::as_str);
    let literal = rows.clone().any(|row| row.contains('\\'));
    rows.map(TomlStringBuilder::new)
        .map(|row| row.as_literal().filter(|_| literal).unwrap_or(row.as_basic()).to_toml_value())
        .collect()
}

/// `is_props` is true within a table of the game's own, whose floats have 64 bits and are kept apart from integers.
fn inline(value: &Value, is_props: bool) -> String {
    match value {
        Value::String(text) => TomlStringBuilder::new(text).as_basic().to_toml_value(),
        // Any other float is read as an `f32`, whose shortest form reads back exactly.
        Value::Float(number) if number.abs() < 1e15 && !is_props => (*number as f32).to_string(),
        Value::Array(items) => {
            format!("[{}]", Vec::from_iter(items.iter().map(|item| inline(item, is_props))).join(", "))
        }
        Value::Table(table) if !table.is_empty() => {
            let pair = |(key, value): (&String, _)| {
                format!("{} = {}", key.to_toml_key(), inline(value, is_props || key.ends_with("props")))
            };
            format!("{{ {} }}", Vec::from_iter(table.iter().map(pair)).join(", "))
        }
        other => other.to_string(),
    }
}
