//! The keys that a node's inspector holds, and their way into the entries of the file form.

use godot::prelude::*;
use hitstop::Role;
use hitstop_files::Document;
use hitstop_files::document::{ActorEntry, BoxEntry};
use serde_json::{Map, Value, json};

/// Deeper than any table of the file form, and so the mark of a dictionary that holds itself.
const DEEPEST: u8 = 16;

/// The keys of one node that are not at their defaults.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Keys(Vec<(&'static str, Variant)>);

impl Keys {
    pub fn get<T: FromGodot>(&self, key: &str, unset: T) -> T {
        self.0
            .iter()
            .find(|(name, _)| *name == key)
            .and_then(|(_, value)| copy(value).try_to().ok())
            .unwrap_or(unset)
    }

    /// Says whether that changed anything.
    pub fn set<T: ToGodot + PartialEq>(&mut self, key: &'static str, value: &T, unset: &T) -> bool {
        self.put(key, (value != unset).then(|| copy(&value.to_variant())))
    }

    /// A key that may be true, false or unset.
    pub fn get_toggle(&self, key: &str) -> GString {
        match self.0.iter().find(|(name, _)| *name == key) {
            None => "auto".into(),
            Some((_, value)) => {
                value.try_to().map_or_else(|_| value.stringify(), |on| if on { "on" } else { "off" }.into())
            }
        }
    }

    pub fn set_toggle(&mut self, key: &'static str, word: &GString) -> bool {
        let value = match word.to_string().as_str() {
            "auto" => None,
            "on" => Some(true.to_variant()),
            "off" => Some(false.to_variant()),
            // The file form refuses it, by name.
            _ => Some(word.to_variant()),
        };
        self.put(key, value)
    }

    fn put(&mut self, key: &'static str, value: Option<Variant>) -> bool {
        match (self.0.binary_search_by_key(&key, |(name, _)| name), value) {
            (Ok(at), Some(value)) => std::mem::replace(&mut self.0[at].1, value) != self.0[at].1,
            (Ok(at), None) => self.0.remove(at).0 == key,
            (Err(at), Some(value)) => {
                self.0.insert(at, (key, value));
                true
            }
            (Err(_), None) => false,
        }
    }

    /// As a table of a file. If `mirrored`, the x of each vector is negated.
    pub fn table(&self, mirrored: bool) -> Result<Map<String, Value>, String> {
        let entry = |(key, value): &(&str, Variant)| {
            let mut json = to_json(value).map_err(|cause| format!("`{key}` {cause}"))?;
            if mirrored && matches!(value.get_type(), VariantType::VECTOR2 | VariantType::VECTOR3) {
                json[0] = json!(0.0 - json[0].as_f64().unwrap_or_default());
            }
            Ok(((*key).to_owned(), json))
        };
        self.0.iter().map(entry).collect()
    }
}

/// Arrays and dictionaries are shared, and a change made through another reference would go unseen.
fn copy(value: &Variant) -> Variant {
    match value.get_type() {
        VariantType::DICTIONARY | VariantType::ARRAY => value.call("duplicate", &[true.to_variant()]),
        _ => value.clone(),
    }
}

/// The error goes on from the name of the key.
pub fn to_json(value: &Variant) -> Result<Value, String> {
    convert(value, DEEPEST)
}

fn convert(value: &Variant, room: u8) -> Result<Value, String> {
    let room = room.checked_sub(1).ok_or("is nested too deeply")?;
    let number =
        |it: f64| it.is_finite().then(|| json!(it)).ok_or_else(|| format!("must be finite, not {it}"));
    let numbers = |all: &[f32]| all.iter().map(|&it| number(it.into())).collect();
    match value.get_type() {
        VariantType::BOOL => Ok(json!(value.to::<bool>())),
        VariantType::INT => Ok(json!(value.to::<i64>())),
        VariantType::FLOAT => number(value.to()),
        VariantType::STRING | VariantType::STRING_NAME => Ok(json!(value.to_string())),
        VariantType::VECTOR2 => numbers(&value.to::<Vector2>().to_array()),
        VariantType::VECTOR3 => numbers(&value.to::<Vector3>().to_array()),
        VariantType::VECTOR2I => Ok(json!(value.to::<Vector2i>().to_array())),
        VariantType::PACKED_STRING_ARRAY => {
            Ok(value.to::<PackedStringArray>().as_slice().iter().map(GString::to_string).collect())
        }
        VariantType::ARRAY => value.to::<AnyArray>().iter_shared().map(|it| convert(&it, room)).collect(),
        VariantType::DICTIONARY => {
            let pairs = value.to::<AnyDictionary>();
            pairs.iter_shared().map(|(key, it)| Ok((key.to_string(), convert(&it, room)?))).collect()
        }
        _ => Err(format!("may hold numbers, text, vectors, arrays and dictionaries, but not {value}")),
    }
}

pub fn from_json(json: &Value) -> Variant {
    match json {
        Value::Null => Variant::nil(),
        Value::Bool(it) => it.to_variant(),
        Value::Number(it) => {
            it.as_i64().map_or_else(|| it.as_f64().unwrap_or_default().to_variant(), Variant::from)
        }
        Value::String(it) => it.to_variant(),
        Value::Array(items) => items.iter().map(from_json).collect::<VarArray>().to_variant(),
        Value::Object(pairs) => {
            let mut table = VarDictionary::new();
            pairs.iter().for_each(|(key, it)| table.set(key.as_str(), &from_json(it)));
            table.to_variant()
        }
    }
}

/// Reads tables as a file's are read, with the same checks and the same suggestions.
pub fn document(mut tables: Value) -> Result<Document, String> {
    tables["format"] = json!(1);
    let text = toml::to_string(&tables).map_err(|cause| cause.to_string())?;
    Document::parse(&text, "").map_err(|error| match error.help() {
        Some(help) => format!("{} ({help})", error.message()),
        None => error.message().to_owned(),
    })
}

pub fn actor_entry(mut table: Map<String, Value>) -> Result<ActorEntry, String> {
    table.insert("name".into(), json!("node"));
    Ok(document(json!({ "actors": [table] }))?.actors.remove(0))
}

/// Its shape is a stand-in.
pub fn box_entry(role: Role, mut table: Map<String, Value>, axes: usize) -> Result<BoxEntry, String> {
    table.insert(if axes == 2 { "circle" } else { "sphere" }.into(), json!(vec![0; axes + 1]));
    let actor = actor_entry(Map::from_iter([(role.to_string(), json!([table]))]))?;
    Ok(actor.boxes.iter().map(|(_, _, entry)| entry.clone()).next().unwrap_or_default())
}
