//! The JSON Schema of the file form, generated from the document types. Editors complete from it,
//! and every TOML file is held to it before it is read, so the two cannot disagree.

mod cleared;
mod conform;
mod cost;

use std::path::Path;
use std::sync::LazyLock;

use schemars::Schema;
use schemars::generate::SchemaSettings;
use schemars::transform::RecursiveTransform;
use serde::Deserialize;
use serde_json::{Map, Value, json};
use toml::de::{DeTable, Deserializer};

use crate::diagnostic::Origin;
use crate::document::Role;
use crate::source::Source;
use crate::{Document, Error};

pub(crate) use cost::ParsingCost;

static SCHEMA: LazyLock<Value> = LazyLock::new(generate);

/// The JSON Schema (draft 7) of the TOML form, as text.
pub fn json_schema() -> String {
    format!("{:#}\n", *SCHEMA)
}

impl Document {
    /// Reads one TOML file, without following its `use`.
    ///
    /// # Errors
    /// If the file cannot be read, or as [`Document::parse`].
    pub fn read(path: impl AsRef<Path>) -> Result<Self, Error> {
        Self::parse(&Source::Disk.text(path.as_ref())?, path)
    }

    /// Reads TOML text, without following its `use`. Errors name `path` as the file.
    ///
    /// ```
    /// let mut document = hitstop_files::Document::parse("format = 1\nmoves.jab.frames = 12", "jab.toml")?;
    /// document.moves["jab"].frames += 2;
    /// assert_eq!(document.to_toml(), "format = 1\n\n[moves.jab]\nframes = 14\n");
    /// # Ok::<(), hitstop_files::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the text is not TOML, or has a key or a value that the form does not.
    pub fn parse(text: &str, path: impl AsRef<Path>) -> Result<Self, Error> {
        parse(&Origin::text(path.as_ref(), text), &mut ParsingCost::default())
    }
}

/// Reads TOML text that has only the keys, types and lengths of the form. `cost` has that of the files before it.
pub(crate) fn parse(origin: &Origin, cost: &mut ParsingCost) -> Result<Document, Error> {
    cost.add(origin)?;
    let locator = origin.locator();
    let locate = |cause: toml::de::Error| locator.error_at(cause.span().unwrap_or_default(), cause.message());
    let table = DeTable::parse(origin.as_str()).map_err(locate)?;
    conform::check(table.get_ref(), &SCHEMA, &locator)?;
    let cleared = cleared::Cleared::find(table.get_ref());
    Ok(cleared.add_to(Document::deserialize(Deserializer::from(table)).map_err(locate)?))
}

fn generate() -> Value {
    let settings = SchemaSettings::draft07().with_transform(RecursiveTransform(fit_to_toml));
    let mut schema = settings.into_generator().into_root_schema_for::<Document>().to_value();
    schema["title"] = json!("Hitstop file");
    give_each_role_its_keys(&mut schema["definitions"]);
    schema
}

/// TOML has no null, a table has no keys but its own, and a shape is one key among the others.
fn fit_to_toml(schema: &mut Schema) {
    let Some(schema) = schema.as_object_mut() else { return };
    schema.shift_remove("format");
    if let Some(Value::String(description)) = schema.get_mut("description") {
        *description = description.replace('\n', " ");
    }
    if let Some(Value::Array(types)) = schema.get("type")
        && types[1] == "null"
    {
        schema["type"] = types[0].clone();
    }
    if let Some(options) = schema.shift_remove("anyOf") {
        schema.insert("allOf".to_owned(), json!([options[0]]));
    }

    let mut shapes = Map::new();
    for option in schema.get_mut("oneOf").and_then(Value::as_array_mut).into_iter().flatten() {
        if let Some(key) = option["required"][0].as_str().map(str::to_owned) {
            let mut shape = option["properties"][&key].take();
            shape["description"] = option["description"].take();
            *option = json!({ "required": [key] });
            shapes.insert(key, shape);
        }
    }
    if !shapes.is_empty() {
        shapes.extend(schema.get("properties").and_then(Value::as_object).cloned().unwrap_or_default());
        schema.insert("type".to_owned(), json!("object"));
        schema.insert("properties".to_owned(), shapes.into());
    }
    if schema.contains_key("properties") {
        schema.insert("additionalProperties".to_owned(), json!(false));
    }
}

/// Replaces the definition that has the keys of every role with one for each, named by its key.
fn give_each_role_its_keys(definitions: &mut Value) {
    let any_box =
        definitions.as_object_mut().and_then(|all| all.shift_remove("BoxEntry")).unwrap_or_default();
    let is_shape = |key: &str| {
        any_box["oneOf"].as_array().into_iter().flatten().any(|shape| shape["required"][0] == key)
    };
    for role in Role::ALL {
        let mut definition = any_box.clone();
        if let Some(keys) = definition["properties"].as_object_mut() {
            keys.retain(|key, _| role.has_key(key) || is_shape(key));
        }
        for &(key, meaning) in role.table_keys() {
            definition["properties"][key]["description"] = json!(meaning);
        }
        definition["title"] = json!(role.noun());
        definitions[role.key()] = definition;
        for holder in ["ActorEntry", "MoveEntry"] {
            let reference = format!("#/definitions/{}", role.key());
            definitions[holder]["properties"][role.key()]["items"] = json!({ "$ref": reference });
        }
    }
    // An entry of `change` may have the keys of any role, and needs no shape.
    if let (Some(keys), Value::Object(of_boxes)) =
        (definitions["ChangeEntry"]["properties"].as_object_mut(), &any_box["properties"])
    {
        keys.extend(of_boxes.clone());
    }
    definitions["Command"]["properties"]["hit"]["items"] = json!({ "$ref": "#/definitions/hit" });
}
