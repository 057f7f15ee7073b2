//! Custom properties with their types, for `props`.

use serde_json::Value;

use super::map::Labels;
use super::xml::{Element, integer};
use crate::document::Props;
use crate::import::level::implied_role;
use crate::import::names::list;

/// Adds those of an element. One whose type is a class is a table, and replaces an earlier one whole, as in Tiled.
pub(super) fn add_props(props: &mut Props, owner: &Element) {
    for property in owner.children_named("properties").flat_map(|list| list.children_named("property")) {
        props.extend(property.get("name").map(|name| (name.to_owned(), value(property))));
    }
}

/// Null if the text does not fit the type.
fn value(property: &Element) -> Value {
    // Text of several lines is not in an attribute.
    let text = property.get("value").map_or_else(|| property.text.replace("\r\n", "\n"), str::to_owned);
    match property.get("type").unwrap_or("string") {
        "class" => {
            let mut members = Props::new();
            add_props(&mut members, property);
            members.into()
        }
        "list" => property.children_named("item").map(value).collect(),
        "bool" => match text.trim().to_ascii_lowercase().as_str() {
            "true" | "1" => true.into(),
            "false" | "0" | "" => false.into(),
            _ => Value::Null,
        },
        "int" | "object" => text.trim().parse::<i64>().ok().or_else(|| integer(&text)).into(),
        "float" => text.trim().parse::<f64>().ok().into(),
        "string" | "color" | "file" => text.into(),
        _ => Value::Null,
    }
}

impl Labels {
    /// For a thing that becomes no actor, the words for a note on its properties. Those that give a role have served.
    pub(super) fn lost_props(&self) -> Option<String> {
        let gives_role = |name: &str| {
            implied_role(name).is_some()
                || ["type", "collision"].iter().any(|key| name.eq_ignore_ascii_case(key))
        };
        let names =
            list(self.props.keys().filter(|name| !gives_role(name)).map(|name| format!("{name:.200}")));
        (!names.is_empty()).then(|| format!("properties left out, since only an actor has `props`: {names}"))
    }
}
