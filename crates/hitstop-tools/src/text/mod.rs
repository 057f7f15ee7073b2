//! Changes to TOML text that leave the rest of it as it was typed: comments, order, spacing, the
//! choice between headers and inline tables, line ends and a byte order mark.

mod comments;
mod lists;

use std::fmt;

use serde::de::IntoDeserializer;
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;
use toml_edit::{Array, DocumentMut, InlineTable, Item, Table, TableLike, TomlError, Value};

const BYTE_ORDER_MARK: &str = "\u{feff}";

/// The way from the top of a file to one value, such as `moves.jab.hit[0]`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Key(Vec<Step>);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Step {
    Field(String),
    Index(usize),
}

impl Key {
    /// A key at the top of the file.
    pub fn top(name: &str) -> Self {
        Self::default().field(name)
    }

    /// One of its fields.
    pub fn field(&self, name: &str) -> Self {
        Self([&self.0[..], &[Step::Field(name.to_owned())]].concat())
    }

    /// One of its items.
    pub fn index(&self, index: usize) -> Self {
        Self([&self.0[..], &[Step::Index(index)]].concat())
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().enumerate().try_for_each(|(depth, step)| match step {
            Step::Field(name) => {
                write!(f, "{}{}", if depth == 0 { "" } else { "." }, toml_edit::Key::new(name))
            }
            Step::Index(index) => write!(f, "[{index}]"),
        })
    }
}

/// A file's text, parsed. A change gives `None` if its key leads nowhere.
#[derive(Clone, Debug)]
pub struct Tree {
    document: DocumentMut,
    marked: bool,
    crlf: bool,
}

impl Tree {
    /// Reads TOML.
    pub fn parse(text: &str) -> Result<Self, TomlError> {
        Ok(Self {
            document: text.trim_start_matches(BYTE_ORDER_MARK).replace("\r\n", "\n").parse()?,
            marked: text.starts_with(BYTE_ORDER_MARK),
            crlf: text.matches("\r\n").count() * 2 > text.matches('\n').count(),
        })
    }

    /// The text, with the changes made.
    pub fn to_text(&self) -> String {
        let text = format!("{}{}", if self.marked { BYTE_ORDER_MARK } else { "" }, self.document);
        if self.crlf { text.replace('\n', "\r\n") } else { text }
    }

    /// Its values alone. Every number is a float, so that `1` and `1.0` are equal.
    pub fn values(&self) -> Json {
        fn as_floats(json: &mut Json) {
            match json {
                Json::Number(number) => *json = number.as_f64().into(),
                Json::Array(items) => items.iter_mut().for_each(as_floats),
                Json::Object(fields) => fields.values_mut().for_each(as_floats),
                _ => {}
            }
        }
        let mut values = toml_edit::de::from_document(self.document.clone()).unwrap_or_default();
        as_floats(&mut values);
        values
    }

    /// The item at a key.
    pub fn get(&self, key: &Key) -> Option<&Item> {
        key.0.iter().try_fold(self.document.as_item(), |item, step| match step {
            Step::Field(name) => item.get(name),
            Step::Index(index) => item.get(index),
        })
    }

    /// The value at a key as it is written, or null.
    pub fn value_at(&self, key: &Key) -> Json {
        let value = self.get(key).and_then(|item| item.clone().into_value().ok());
        value.and_then(|value| Json::deserialize(value.into_deserializer()).ok()).unwrap_or_default()
    }

    /// Sets a value, and makes the tables on the way to it. Null removes it.
    pub fn set(&mut self, key: &Key, new: &Json) -> Option<()> {
        if new.is_null() {
            return if self.get(key).is_some() { self.remove(key) } else { Some(()) };
        }
        assign(self.reach(&key.0)?, new);
        Some(())
    }

    /// Adds a table to the one at `parent`, under a header unless its siblings have none.
    pub fn add_section(&mut self, parent: &str, name: &str, new: &Json) -> Option<()> {
        let mut implicit = Table::new();
        implicit.set_implicit(true);
        match self.document.entry(parent).or_insert(implicit.into()) {
            Item::Table(table) if !table.is_dotted() => _ = table.insert(name, section(new).into()),
            other => add_field(other, name, to_toml(new))?,
        }
        Some(())
    }

    /// Adds a table to the list at `list`, which gets headers if it is new.
    pub fn add_to_sections(&mut self, list: &str, new: &Json) -> Option<()> {
        self.document.entry(list).or_insert(toml_edit::array());
        self.insert(&Key::top(list), None, new)
    }

    /// Puts an entry into a list, at `index` or else at the end, and makes the list if need be.
    pub fn insert(&mut self, list: &Key, index: Option<usize>, new: &Json) -> Option<()> {
        if self.get(list).is_none() {
            return self.set(list, &Json::Array(vec![new.clone()]));
        }
        match self.reach(&list.0)? {
            Item::ArrayOfTables(tables) => {
                let mut all: Vec<_> = tables.iter().cloned().collect();
                let index = index.unwrap_or(all.len());
                let mut added = section(new);
                // Headers are written in order of position, and equal ones in the order of the list.
                added.set_position(all.get(index).and_then(Table::position));
                all.insert(index, added);
                *tables = all.into_iter().collect();
            }
            other => lists::insert(other.as_array_mut()?, index, to_toml(new)),
        }
        Some(())
    }

    /// Removes a value. A list that this leaves with neither entries nor comments goes too.
    pub fn remove(&mut self, key: &Key) -> Option<()> {
        self.get(key)?;
        let (last, parents) = key.0.split_last()?;
        let parent = self.reach(parents)?;
        let is_empty = match (last, parent) {
            (Step::Field(name), parent) => return remove_field(parent, name),
            (&Step::Index(index), Item::ArrayOfTables(tables)) => {
                tables.remove(index);
                tables.is_empty()
            }
            (&Step::Index(index), other) => {
                let list = other.as_array_mut()?;
                lists::remove(list, index);
                list.is_empty() && !list.to_string().contains('#')
            }
        };
        if is_empty { self.remove(&Key(parents.to_vec())) } else { Some(()) }
    }

    /// Removes an entry of a list, and leaves the comments that were in it or beside it.
    pub fn remove_but_for_comments(&mut self, list: &Key, index: usize) -> Option<()> {
        let mut notes = comments::within(self.get(&list.index(index))?);
        match self.reach(&list.0)? {
            Item::ArrayOfTables(tables) => {
                tables.remove(index);
                if let Some(next) = tables.get_mut(index).filter(|_| !notes.is_empty()) {
                    let prefix =
                        format!("\n{}{}", std::mem::take(&mut notes), comments::text(next.decor().prefix()));
                    next.decor_mut().set_prefix(prefix);
                }
                let trailing = notes + comments::text(Some(self.document.trailing()));
                self.document.set_trailing(trailing);
            }
            other => lists::replace_with_comments(other.as_array_mut()?, index, &notes),
        }
        Some(())
    }

    /// Gives a field of a table another name, in the same place.
    pub fn rename(&mut self, table: &Key, from: &str, to: &str) -> Option<()> {
        let table = self.reach(&table.0)?.as_table_like_mut()?;
        let fields = table.iter().map(|(name, item)| Some((table.key(name)?.clone(), item.clone())));
        let fields: Vec<_> = fields.collect::<Option<_>>()?;
        table.clear();
        for (mut key, item) in fields {
            if key == from {
                key = toml_edit::Key::new(to).with_leaf_decor(key.leaf_decor().clone());
            }
            table.entry_format(&key).or_insert(item);
        }
        Some(())
    }

    /// The item at the end of `steps`. Fields that are missing are made, as empty tables.
    fn reach(&mut self, steps: &[Step]) -> Option<&mut Item> {
        steps.iter().try_fold(self.document.as_item_mut(), |item, step| match step {
            Step::Field(name) => {
                if item.get(name).is_none() {
                    add_field(item, name, InlineTable::new().into())?;
                }
                item.get_mut(name)
            }
            Step::Index(index) => item.get_mut(index),
        })
    }
}

/// Anything that serialises, without its nulls. It goes through text so that the `f32` 3.3 stays 3.3.
pub fn to_json(value: &impl Serialize) -> Json {
    fn drop_nulls(json: &mut Json) {
        match json {
            Json::Array(items) => items.iter_mut().for_each(drop_nulls),
            Json::Object(fields) => {
                fields.retain(|_, field| !field.is_null());
                fields.values_mut().for_each(drop_nulls);
            }
            _ => {}
        }
    }
    let mut json =
        serde_json::to_string(value).and_then(|text| serde_json::from_str(&text)).unwrap_or_default();
    drop_nulls(&mut json);
    json
}

/// Rewrites only the parts that differ, so that the comments among them stay.
fn assign(item: &mut Item, new: &Json) {
    let length = item.as_array().map(Array::len).or(item.as_array_of_tables().map(|tables| tables.len()));
    match (new, item.as_table_like().map(field_names)) {
        (Json::Array(parts), _) if length == Some(parts.len()) => {
            parts.iter().enumerate().for_each(|(index, part)| assign(&mut item[index], part));
        }
        (Json::Object(fields), Some(names)) => {
            for name in names.iter().filter(|name| !fields.contains_key(*name)) {
                remove_field(item, name);
            }
            for (name, field) in fields {
                match item.as_table_like_mut().and_then(|table| table.get_mut(name)) {
                    Some(old) => assign(old, field),
                    None => _ = add_field(item, name, to_toml(field)),
                }
            }
        }
        _ if item.as_value().is_some_and(|old| is_same(old, new)) => {}
        _ => {
            let mut new = to_toml(new);
            *new.decor_mut() = item.as_value().map(|old| old.decor().clone()).unwrap_or_default();
            *item = new.into();
        }
    }
}

fn is_same(old: &Value, new: &Json) -> bool {
    match new {
        Json::Number(number) => {
            old.as_float().or(old.as_integer().map(|whole| whole as f64)) == number.as_f64()
        }
        Json::String(text) => old.as_str() == Some(text),
        _ => false,
    }
}

fn field_names(table: &dyn TableLike) -> Vec<String> {
    table.iter().map(|(name, _)| name.to_owned()).collect()
}

/// In an inline table the space before `}` belongs to the last value, so it is handed on.
fn add_field(table: &mut Item, name: &str, mut new: Value) -> Option<()> {
    if let Some((_, last)) = table.as_inline_table_mut().and_then(|table| table.iter_mut().last())
        && let Some(suffix) = last.decor().suffix().cloned()
    {
        new.decor_mut().set_suffix(suffix);
        last.decor_mut().set_suffix("");
    }
    table.as_table_like_mut()?.insert(name, new.into());
    Some(())
}

fn remove_field(table: &mut Item, name: &str) -> Option<()> {
    let was_last = field_names(table.as_table_like()?).last().is_some_and(|last| last == name);
    let removed = table.as_table_like_mut()?.remove(name)?;
    if let Some((_, last)) = table.as_inline_table_mut().and_then(|table| table.iter_mut().last())
        && was_last
    {
        let suffix = removed.as_value().and_then(|value| value.decor().suffix().cloned());
        last.decor_mut().set_suffix(suffix.unwrap_or(" ".into()));
    }
    Some(())
}

fn section(json: &Json) -> Table {
    json.as_object().into_iter().flatten().map(|(name, field)| (name, to_toml(field))).collect()
}

/// As a person would write it: no `.0` on whole numbers, and each table of a list on its own line.
pub fn to_toml(json: &Json) -> Value {
    match json {
        Json::Null => Array::new().into(),
        Json::Bool(flag) => (*flag).into(),
        Json::String(text) => text.into(),
        Json::Number(number) => match number.as_f64().unwrap_or_default() {
            whole if whole.fract() == 0. && whole.abs() < 1e15 => (whole as i64).into(),
            other => other.into(),
        },
        Json::Array(items) => lists::of(items.iter().map(to_toml).collect()).into(),
        Json::Object(fields) => fields.iter().map(|(name, field)| (name, to_toml(field))).collect(),
    }
}

#[cfg(test)]
mod tests;
