//! Finding the comments in a part of a TOML file, so that they can outlast it.

use toml_edit::{Decor, Item, RawString, TableLike, Value};

/// The comments inside an item, each as a line. A table's header counts as inside it.
pub(super) fn within(item: &Item) -> String {
    match item {
        Item::Table(table) => around(table.decor()) + &in_table(table),
        Item::ArrayOfTables(tables) => {
            tables.iter().map(|table| around(table.decor()) + &in_table(table)).collect()
        }
        Item::Value(value) => in_value(value),
        Item::None => String::new(),
    }
}

fn in_value(value: &Value) -> String {
    match value {
        Value::InlineTable(table) => in_table(table) + &lines(text(Some(table.trailing()))),
        Value::Array(items) => {
            let among: String = items.iter().map(|item| around(item.decor()) + &in_value(item)).collect();
            among + &lines(text(Some(items.trailing())))
        }
        _ => String::new(),
    }
}

fn in_table(table: &dyn TableLike) -> String {
    let of_field = |(name, item): (&str, &Item)| {
        let above = table.key(name).map(|key| around(key.leaf_decor())).unwrap_or_default();
        above + &within(item) + &item.as_value().map(|value| around(value.decor())).unwrap_or_default()
    };
    table.iter().map(of_field).collect()
}

fn around(decor: &Decor) -> String {
    lines(text(decor.prefix())) + &lines(text(decor.suffix()))
}

/// The comments in some space between values, each as a line.
pub(super) fn lines(space: &str) -> String {
    space.lines().map(str::trim).filter(|line| !line.is_empty()).flat_map(|line| [line, "\n"]).collect()
}

pub(super) fn text(raw: Option<&RawString>) -> &str {
    raw.and_then(RawString::as_str).unwrap_or_default()
}
