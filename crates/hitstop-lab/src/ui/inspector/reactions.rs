//! The keys that are tables of their own: a hitbox's grab, and an actor's meters and reactions.

use eframe::egui::{Button, CollapsingHeader, Key, TextEdit, Ui};
use serde_json::{Value as Json, json};

use super::fields_for;
use crate::edit::{BoxRef, Editor, Field, Owner};
use crate::file::to_toml;
use crate::ui::fields;

/// The keys that are shown here, and not as rows.
pub(super) const SECTIONS: [&str; 3] = ["grab", "meters", "reactions"];

/// Choosing the move to `play` makes the hitbox a grab, and choosing none makes it a blow again.
pub(super) fn grab(ui: &mut Ui, editor: &mut Editor, chosen: &BoxRef, key: &Field, table: &Json) {
    ui.separator();
    ui.weak(key.name).on_hover_text(key.help);
    let mut all = fields_for(editor, Some("GrabEntry"));
    all.retain(|field| field.name == "play" || !table.is_null());
    match fields::rows(ui, editor, (chosen, key.name), table, &all) {
        Some((field, Json::Null)) if field.name == "play" => editor.set_box_key(chosen, key, &Json::Null),
        Some((field, value)) => editor.set_box_key(chosen, key, &with(table, field.name, value)),
        None => {}
    }
}

pub(super) fn meters(ui: &mut Ui, editor: &mut Editor, owner: &Owner, key: &Field, table: &Json) {
    ui.separator();
    ui.weak(key.name).on_hover_text(key.help);
    let mut all = fields_for(editor, Some("MeterEntry"));
    all.iter_mut().for_each(|field| field.required = field.name == "max");
    let mut changed = None;
    for (name, meter) in table.as_object().into_iter().flatten() {
        CollapsingHeader::new(format!("Meter {name}")).id_salt((owner, name)).show(ui, |ui| {
            if let Some((field, value)) = fields::rows(ui, editor, name, meter, &all) {
                changed = Some(with(table, name, with(meter, field.name, value)));
            }
            if ui.button("Remove this meter").clicked() {
                changed = Some(with(table, name, Json::Null));
            }
        });
    }
    if let Some(name) = ask_for_a_name(ui).filter(|name| table[name].is_null()) {
        changed = Some(with(table, &name, json!({ "max": 100 })));
    }
    if let Some(meters) = changed {
        editor.set_owner_key(owner, key, &meters);
    }
}

fn ask_for_a_name(ui: &mut Ui) -> Option<String> {
    let id = ui.scope_id().with("new meter");
    let mut typed: String = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    let field = ui.add(TextEdit::singleline(&mut typed).id(id).hint_text("The name of a new meter"));
    let is_entered =
        field.accessible_name("New meter").lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
    let name = is_entered.then(|| std::mem::take(&mut typed).trim().to_owned());
    ui.data_mut(|data| data.insert_temp(id, typed));
    name.filter(|name| !name.is_empty())
}

pub(super) fn reactions(ui: &mut Ui, editor: &mut Editor, owner: &Owner, key: &Field, list: &Json) {
    ui.separator();
    ui.weak(key.name).on_hover_text(key.help);
    let all = fields_for(editor, Some("ReactionEntry"));
    for (index, reaction) in list.as_array().into_iter().flatten().enumerate() {
        let title = format!("{}. {}", index + 1, summary(reaction));
        let section = CollapsingHeader::new(title).id_salt((owner, index)).show(ui, |ui| {
            if let Some((field, value)) = fields::rows(ui, editor, index, reaction, &all) {
                editor.set_reaction_key(owner, index, field.name, &value);
            }
            ui.horizontal(|ui| {
                let raise = ui.add_enabled(index > 0, Button::new("Move up"));
                if raise.on_hover_text("A blow gets the first reaction that fits it.").clicked() {
                    editor.raise_reaction(owner, index);
                }
                if ui.button("Remove this reaction").clicked() {
                    editor.delete_reaction(owner, index);
                }
            });
        });
        section.header_response.accessible_name(format!("Reaction {}", index + 1));
    }
    if ui.button("+ Reaction").clicked() {
        editor.add_reaction(owner);
    }
}

/// Its first keys, which are its conditions, cut to what fits the panel.
fn summary(reaction: &Json) -> String {
    const MOST_LETTERS: usize = 36;
    match to_toml(reaction).to_string().replace('"', "").trim_matches(['{', '}', ' ']) {
        "" => "any hit".to_owned(),
        keys if keys.chars().count() <= MOST_LETTERS => keys.to_owned(),
        keys => keys.chars().take(MOST_LETTERS).chain(['…']).collect(),
    }
}

/// A copy of a table with one key set, or with null left out. A table with no keys is null.
fn with(table: &Json, name: &str, value: Json) -> Json {
    let mut table = table.as_object().cloned().unwrap_or_default();
    table.insert(name.to_owned(), value);
    table.retain(|_, value| !value.is_null());
    if table.is_empty() { Json::Null } else { table.into() }
}
