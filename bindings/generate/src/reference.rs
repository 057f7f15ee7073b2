//! The tables of keys in the manual, from the schema of the file form.

use regex_lite::Regex;
use serde_json::Value;

use crate::regions::replace;
use crate::{Result, joined};

/// Fills each table between `<!-- keys of NAME -->` and `<!-- end -->`. NAME is a definition of the schema, or `file`.
/// After it may come `but`, and the keys that the page describes elsewhere.
pub fn fill(page: &str, schema: &Value) -> Result<String> {
    let pattern = Regex::new(r"(<!-- keys of (\w+)(?: but (.*))? -->\n)(?:.*\n)*?(<!-- end -->)")?;
    replace(&pattern, page, |found| {
        let table = if &found[2] == "file" { schema } else { &schema["definitions"][&found[2]] };
        let keys = table["properties"].as_object().ok_or(format!("the schema has no `{}`", &found[2]))?;
        let is_left_out = |key: &str| {
            let is_shape = options(table).any(|shape| shape["required"][0] == key);
            is_shape || found.get(3).is_some_and(|list| list.as_str().split(' ').any(|other| other == key))
        };
        let rows = joined(keys.iter().filter(|(key, _)| !is_left_out(key)), "", |(key, field)| {
            let is_required =
                table["required"].as_array().is_some_and(|keys| keys.iter().any(|other| other == key));
            let required = if is_required { " Required." } else { "" };
            format!("| `{key}` | {}{required}{} |\n", meaning(field), words(field, schema))
        });
        Ok(format!("{}| Key | Meaning |\n|---|---|\n{rows}{}", &found[1], &found[4]))
    })
}

fn meaning(field: &Value) -> &str {
    field["description"].as_str().unwrap_or_default()
}

fn options(schema: &Value) -> impl Iterator<Item = &Value> {
    schema["oneOf"].as_array().into_iter().flatten()
}

/// For a key that is a choice of words, each with its meaning.
fn words(field: &Value, schema: &Value) -> String {
    let reference = [&field["allOf"][0], &field["items"]].into_iter().find_map(|it| it["$ref"].as_str());
    let choices = reference.and_then(|path| schema.pointer(&path[1..])).into_iter().flat_map(options);
    joined(choices.filter(|it| it["const"].is_string()), "", |it| {
        format!("<br>`{}`: {}", it["const"], meaning(it))
    })
}
