//! The keys that a table can have, read from the JSON Schema of the file form, so that the
//! inspector has every one.

use std::sync::LazyLock;

use serde_json::Value as Json;

static SCHEMA: LazyLock<Json> =
    LazyLock::new(|| serde_json::from_str(&hitstop_files::json_schema()).unwrap_or_default());

/// The keys that hold the name of a move, wherever they are.
pub(crate) const MOVE_KEYS: [&str; 8] =
    ["next", "land", "idle", "play", "try", "move", "attacker_move", "victim_move"];

#[derive(Debug)]
pub(crate) struct Field {
    pub(crate) name: &'static str,
    pub(crate) help: &'static str,
    pub(crate) form: Form,
    pub(crate) required: bool,
}

impl Field {
    /// What a flag is when it is left out.
    pub(crate) fn is_on_by_default(&self) -> bool {
        self.help.contains("Default true")
    }

    /// The value that says the same as leaving it out, if there is one.
    pub(crate) fn blank(&self) -> Option<Json> {
        match self.form {
            Form::Flag => Some(self.is_on_by_default().into()),
            Form::Names | Form::Series | Form::Choices(_) => Some(Json::Array(Vec::new())),
            _ => None,
        }
    }
}

/// What a key holds.
#[derive(Debug, PartialEq)]
pub(crate) enum Form {
    Flag,
    /// True, false or left out, which are three different things.
    Condition,
    Text,
    /// A list of texts.
    Names,
    /// One word, each with its meaning.
    Choice(Vec<(&'static str, &'static str)>),
    /// Any of some words.
    Choices(Vec<(&'static str, &'static str)>),
    Number(Numbers),
    /// A number of ticks, or one of these words.
    TicksOr(Vec<(&'static str, &'static str)>),
    /// Any number of numbers.
    Series,
    /// A list of numbers: this many, or else one for each axis.
    List(Numbers, Option<usize>),
    /// A table whose keys the user chooses, such as `props`.
    Table,
    /// Anything else, which is typed as TOML.
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Numbers {
    pub(crate) whole: bool,
    pub(crate) least: f64,
    pub(crate) most: f64,
}

/// The keys of one of the schema's definitions, such as `hit` or `MoveEntry`, or with `None` of the top.
pub(crate) fn fields_of(definition: Option<&str>) -> Vec<Field> {
    let table = definition.map_or(&*SCHEMA, |name| &SCHEMA["definitions"][name]);
    let help = |schema: &'static Json| schema["description"].as_str().unwrap_or_default();
    let field = |(name, schema): (&'static String, &'static Json)| Field {
        name,
        help: help(schema),
        form: match form(schema) {
            Form::Flag if help(schema).starts_with("Condition:") => Form::Condition,
            Form::List(..) if name == "staling" => Form::Series,
            form => form,
        },
        required: table["required"].as_array().is_some_and(|names| names.iter().any(|other| other == name)),
    };
    table["properties"].as_object().into_iter().flatten().map(field).collect()
}

fn form(schema: &'static Json) -> Form {
    let reference = schema["$ref"].as_str().or(schema["allOf"][0]["$ref"].as_str());
    let schema =
        reference.and_then(|pointer| SCHEMA.pointer(pointer.trim_start_matches('#'))).unwrap_or(schema);
    let word = |option: &'static Json| option["const"].as_str().zip(option["description"].as_str());
    if let Some(words) = schema["oneOf"].as_array().and_then(|options| options.iter().map(word).collect()) {
        return Form::Choice(words);
    }
    if let Some([first, words @ ..]) = schema["oneOf"].as_array().map(Vec::as_slice)
        && first["type"] == "integer"
    {
        return Form::TicksOr(words.iter().filter_map(word).collect());
    }
    match schema["type"].as_str().unwrap_or_default() {
        "boolean" => Form::Flag,
        "string" => Form::Text,
        kind @ ("integer" | "number") => Form::Number(Numbers {
            whole: kind == "integer",
            least: schema["minimum"].as_f64().unwrap_or(f64::NEG_INFINITY),
            most: schema["maximum"].as_f64().unwrap_or(f64::INFINITY),
        }),
        "object" if schema["properties"].is_null() => Form::Table,
        "array" => match form(&schema["items"]) {
            Form::Text => Form::Names,
            Form::Choice(words) => Form::Choices(words),
            Form::Number(numbers) => {
                Form::List(numbers, schema["maxItems"].as_u64().map(|count| count as usize))
            }
            _ => Form::Other,
        },
        _ => Form::Other,
    }
}

#[cfg(test)]
mod tests {
    use hitstop_files::document::Role;

    use super::{Form, fields_of};

    #[test]
    fn every_key_of_a_cue_a_window_and_a_motion_key_has_a_widget_of_its_own() {
        let fields = ["CueEntry", "SpawnEntry", "WindowEntry", "MotionKey"].map(|name| fields_of(Some(name)));
        assert!(fields.iter().all(|fields| !fields.is_empty()));
        let typed = fields.iter().flatten().filter(|field| field.form == Form::Other);
        assert_eq!(typed.map(|field| field.name).collect::<Vec<_>>(), ["spawn"]);
    }

    #[test]
    fn every_key_of_a_grab_a_meter_and_a_reaction_has_a_widget_of_its_own() {
        for fields in ["GrabEntry", "MeterEntry", "ReactionEntry"].map(|name| fields_of(Some(name))) {
            assert!(!fields.is_empty() && fields.iter().all(|field| field.form != Form::Other), "{fields:?}");
        }
    }

    #[test]
    fn every_key_of_a_box_but_lists_of_points_and_a_grab_has_a_widget_of_its_own() {
        for role in Role::ALL {
            let fields = fields_of(Some(role.key()));
            let typed: Vec<_> =
                fields.iter().filter(|field| field.form == Form::Other).map(|field| field.name).collect();
            assert!(
                matches!(typed[..], ["polygon", "hull", "mesh"] | ["polygon", "hull", "mesh", "grab"]),
                "{typed:?}"
            );
            assert!(fields.iter().all(|field| !field.help.is_empty()));
        }
    }
}
