//! The keys of a cue, a window or a key of root motion.

use eframe::egui::Ui;
use serde_json::{Value as Json, json};

use super::fields_for;
use crate::edit::{Editor, Mark, MarkKind, Owner};
use crate::ui::{fields, theme};

pub(super) fn show(ui: &mut Ui, editor: &mut Editor, owner: &Owner, mark: Mark) {
    let Some((_, entry)) = editor.open_move() else { return };
    let (title, table) = (mark.label(entry), mark.to_json(entry));
    theme::heading(ui, title);
    if let Some(base) = editor.base_of(owner).filter(|_| editor.is_inherited(mark)) {
        ui.weak(format!("It comes from `{base}`, and can be changed only there."));
    }
    ui.add_enabled_ui(editor.can_change(owner) && !editor.is_inherited(mark), |ui| {
        let mut all = fields_for(editor, Some(mark.kind.definition()));
        all.retain(|field| field.name != "spawn");
        if let Some((field, value)) = fields::rows(ui, editor, mark, &table, &all) {
            editor.set_mark_key(mark, &[field.name], &value);
        }
        if mark.kind == MarkKind::Cue {
            ui.separator();
            spawn(ui, editor, mark, &table["spawn"]);
        }
        ui.separator();
        if ui.button(format!("Remove this {}", mark.kind.noun())).clicked() {
            editor.delete_mark(mark);
        }
    });
}

/// Choosing an actor makes a cue's `spawn`, and choosing none removes it.
fn spawn(ui: &mut Ui, editor: &mut Editor, cue: Mark, table: &Json) {
    ui.weak("It spawns");
    let mut all = fields_for(editor, Some("SpawnEntry"));
    all.retain(|field| field.required || !table.is_null());
    match fields::rows(ui, editor, (cue, "spawn"), table, &all) {
        Some((field, Json::Null)) if field.required => editor.set_mark_key(cue, &["spawn"], &Json::Null),
        Some((field, value)) if table.is_null() => {
            editor.set_mark_key(cue, &["spawn"], &json!({ field.name: value }))
        }
        Some((field, value)) => editor.set_mark_key(cue, &["spawn", field.name], &value),
        None => {}
    }
}
