//! A widget for any key of the file form. Each gives the key's new value when the user changes it,
//! and null to leave the key out.

use std::fmt::Debug;
use std::hash::Hash;

use eframe::egui::{Align, Button, ComboBox, DragValue, Label, Layout, RichText, TextEdit, Ui, vec2};
use serde::Deserialize;
use serde_json::{Value as Json, json};

use super::theme;
use crate::edit::{Editor, Field, Form, MOVE_KEYS, Numbers};
use crate::file::{Key, to_toml};

const LABEL_WIDTH: f32 = 78.;

/// [`rows`] for the table that the text has at `key`.
pub(super) fn table(ui: &mut Ui, editor: &mut Editor, key: &Key, table: &Json, fields: &[Field]) {
    if let Some((field, value)) = rows(ui, editor, key, table, fields) {
        editor.set(&key.field(field.name), &value);
    }
}

/// A row for each of `fields` of a table. Gives the one that the user changed, and its new value.
pub(super) fn rows<'a>(
    ui: &mut Ui,
    editor: &Editor,
    id: impl Hash + Debug,
    table: &Json,
    fields: &'a [Field],
) -> Option<(&'a Field, Json)> {
    let mut changed = None;
    for field in fields {
        let value = &table[field.name];
        let new = ui.push_id((&id, field.name), |ui| {
            row(ui, field.name, field.help, !value.is_null(), |ui| widget(ui, editor, field, value))
        });
        changed = new.inner.map(|new| (field, new)).or(changed);
    }
    changed
}

/// A name, and beside it whatever `add` adds.
pub(super) fn row<T>(ui: &mut Ui, name: &str, help: &str, is_set: bool, add: impl FnOnce(&mut Ui) -> T) -> T {
    let row = ui.horizontal_top(|ui| {
        let size = vec2(LABEL_WIDTH, ui.spacing().interact_size.y);
        ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
            ui.set_min_size(size);
            let color = if is_set { theme::INK } else { theme::FAINT };
            ui.add(Label::new(RichText::new(name).color(color)).truncate()).on_hover_text(help);
        });
        let layout = Layout::left_to_right(Align::Center).with_main_wrap(true);
        ui.allocate_ui_with_layout(vec2(ui.available_width(), size.y), layout, |ui| {
            ui.spacing_mut().item_spacing.x = 3.;
            ui.spacing_mut().interact_size.x = 34.;
            add(ui)
        })
    });
    row.inner.inner
}

fn widget(ui: &mut Ui, editor: &Editor, field: &Field, value: &Json) -> Option<Json> {
    let name = field.name;
    let words: Vec<_> = value.as_array().into_iter().flatten().filter_map(Json::as_str).collect();
    let list = |words: Vec<&str>| if words.is_empty() { Json::Null } else { json!(words) };
    match &field.form {
        Form::Flag => {
            let mut is_on = value.as_bool().unwrap_or(field.is_on_by_default());
            let changed = ui.checkbox(&mut is_on, "").accessible_name(name).changed();
            changed.then(|| if is_on == field.is_on_by_default() { Json::Null } else { is_on.into() })
        }
        Form::Condition => {
            let word = json!(value.as_bool().map(|is_so| if is_so { "yes" } else { "no" }));
            let word = choice(ui, name, &word, &[("yes", ""), ("no", "")])?;
            Some(json!(word.as_str().map(|word| word == "yes")))
        }
        Form::TicksOr(words) => {
            const TICKS: (&str, &str) = ("ticks", "For a number of ticks.");
            let word = if value.is_number() { &json!(TICKS.0) } else { value };
            let chosen = choice(ui, name, word, &[&[TICKS], &words[..]].concat());
            let whole = Numbers { whole: true, least: 0., most: u32::MAX.into() };
            let ticks = number(ui, &format!("{name} ticks"), value, whole, editor);
            chosen.map(|word| if word == TICKS.0 { json!(0) } else { word }).or(ticks)
        }
        Form::Text => match known_names(editor, name) {
            Some(names) => choice(ui, name, value, &Vec::from_iter(names.into_iter().map(|name| (name, "")))),
            None => {
                let typed = text(ui, name, value.as_str().unwrap_or_default().to_owned())?;
                Some(if typed.is_empty() { Json::Null } else { typed.into() })
            }
        },
        Form::Names => {
            let typed = text(ui, name, words.join(", "))?;
            Some(list(typed.split(',').map(str::trim).filter(|word| !word.is_empty()).collect()))
        }
        Form::Choice(options) => choice(ui, name, value, options),
        Form::Choices(options) => {
            let mut chosen = words.clone();
            for &(word, help) in options {
                if ui
                    .add(Button::new(word).selected(words.contains(&word)).small())
                    .on_hover_text(help)
                    .clicked()
                {
                    chosen.retain(|other| *other != word);
                    chosen.extend((!words.contains(&word)).then_some(word));
                }
            }
            (chosen != words).then(|| list(chosen))
        }
        Form::Number(_) | Form::List(..) if value.is_null() => {
            let button = ui.add(Button::new(RichText::new("+").weak()).min_size(vec2(34., 0.)));
            button
                .accessible_name(format!("Set {name}"))
                .on_hover_text(field.help)
                .clicked()
                .then(|| first_value(editor, field))
        }
        Form::Number(numbers) => number(ui, name, value, *numbers, editor).or_else(|| unset(ui, field)),
        Form::List(numbers, _) => {
            let mut parts = value.as_array()?.clone();
            for (index, part) in parts.iter_mut().enumerate() {
                if let Some(new) = number(ui, &format!("{name} {}", index + 1), part, *numbers, editor) {
                    *part = new;
                }
            }
            Some(parts.into()).filter(|parts| parts != value).or_else(|| unset(ui, field))
        }
        Form::Table | Form::Series | Form::Other => {
            let shown = if value.is_null() { String::new() } else { to_toml(value).to_string() };
            let typed = text(ui, name, shown)?;
            let parse =
                |text: &str| Json::deserialize(text.parse::<toml_edit::de::ValueDeserializer>().ok()?).ok();
            match typed.trim() {
                "" => Some(Json::Null),
                // The braces of a table may be left out, and so may the brackets of a list.
                typed if field.form == Form::Series && !typed.starts_with('[') => {
                    parse(&format!("[{typed}]"))
                }
                typed if field.form == Form::Table && !typed.starts_with('{') => {
                    parse(&format!("{{{typed}}}"))
                }
                typed => parse(typed),
            }
        }
    }
}

/// What there is to choose from, for a key that names a move, an actor, a meter or a bone.
fn known_names<'a>(editor: &'a Editor, key: &str) -> Option<Vec<&'a str>> {
    let document = editor.document();
    if MOVE_KEYS.contains(&key) || key == "victim" || (key == "extends" && editor.open_move().is_some()) {
        Some(document.moves.keys().map(String::as_str).collect())
    } else if matches!(key, "actor" | "extends") {
        Some(document.actors.iter().map(|actor| actor.name.as_str()).collect())
    } else if key == "emptied" {
        Some(editor.body_entry()?.meters.keys().map(String::as_str).collect())
    } else {
        (key == "bone").then(|| editor.bones()).filter(|bones| !bones.is_empty())
    }
}

/// What a number or a list of them is when it is first set.
fn first_value(editor: &Editor, field: &Field) -> Json {
    let dimensions = editor.dimensions();
    match (field.name, &field.form) {
        ("frames", Form::List(..)) => json!([1, editor.length()]),
        ("front", _) => json!([1, 0, 0][..dimensions]),
        ("rotation", _) => json!([0, 0, 0, 1]),
        ("cell", _) => json!([64, 64]),
        ("multiplier" | "scale" | "weight" | "speed" | "time_scale", _) => json!(1),
        ("knockback" | "corner_push", Form::Number(_)) => json!(1),
        ("arc", _) => json!(180),
        ("health", _) => json!(100),
        ("ticks" | "lifetime", _) => json!(60),
        (_, Form::List(numbers, count)) => json!(vec![numbers.least.max(0.); count.unwrap_or(dimensions)]),
        (_, Form::Number(numbers)) => json!(numbers.least.max(0.)),
        _ => Json::Null,
    }
}

fn unset(ui: &mut Ui, field: &Field) -> Option<Json> {
    if field.required {
        return None;
    }
    let button = ui.add(Button::new(RichText::new("×").weak()).frame_when_inactive(false).small());
    button
        .accessible_name(format!("Unset {}", field.name))
        .on_hover_text("Leave it out")
        .clicked()
        .then_some(Json::Null)
}

fn number(ui: &mut Ui, name: &str, value: &Json, numbers: Numbers, editor: &Editor) -> Option<Json> {
    let mut number = value.as_f64()?;
    let drag = DragValue::new(&mut number).range(numbers.least..=numbers.most).clamp_existing_to_range(false);
    let speed = if numbers.whole {
        0.1
    } else if editor.dimensions() == 3 {
        0.01
    } else {
        0.25
    };
    let drag = plain(drag).speed(speed);
    let changed =
        ui.add(if numbers.whole { drag.fixed_decimals(0) } else { drag }).accessible_name(name).changed();
    changed.then(|| json!(if numbers.whole { number.round() } else { number }))
}

/// Shows no more digits than the number has.
pub(super) fn plain(drag: DragValue<'_>) -> DragValue<'_> {
    drag.custom_formatter(|number, _| ((number * 1e4).round() / 1e4 + 0.).to_string())
}

fn choice(ui: &mut Ui, name: &str, value: &Json, options: &[(&str, &str)]) -> Option<Json> {
    let mut chosen = value.as_str();
    let combo =
        ComboBox::from_id_salt(name).selected_text(chosen.unwrap_or_default()).truncate().show_ui(ui, |ui| {
            ui.selectable_value(&mut chosen, None, "(left out)");
            for &(word, help) in options {
                let option = ui.selectable_value(&mut chosen, Some(word), word);
                if !help.is_empty() {
                    option.on_hover_text(help);
                }
            }
        });
    combo.response.accessible_name(name);
    (chosen != value.as_str()).then(|| json!(chosen))
}

/// While it has the focus, it shows what was typed and not what the file made of that.
fn text(ui: &mut Ui, name: &str, value: String) -> Option<String> {
    let id = ui.scope_id().with(name);
    let typed = ui.memory(|memory| memory.has_focus(id)).then(|| ui.data(|data| data.get_temp(id))).flatten();
    let mut typed: String = typed.unwrap_or(value);
    let field = TextEdit::singleline(&mut typed).id(id).desired_width(ui.available_width() - 8.);
    let changed = ui.add(field).accessible_name(name).changed();
    ui.data_mut(|data| data.insert_temp(id, typed.clone()));
    changed.then_some(typed)
}
