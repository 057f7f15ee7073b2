//! The list of what the file has: its scene, its moves and its actors.

use eframe::egui::{Align, Button, Layout, RichText, ScrollArea, TextEdit, Ui};
use hitstop_files::document::Role;

use super::{Command, theme};
use crate::edit::{Editor, Owner};

struct Row {
    owner: Option<Owner>,
    name: String,
    remark: String,
    attacks: bool,
    has_warning: bool,
}

fn rows(editor: &Editor, filter: &str) -> Vec<Row> {
    let (document, warnings) = (editor.document(), editor.draft.warnings());
    let name = if document.ticks.is_some() { "Scenario" } else { "Scene" }.to_owned();
    let remark = document.ticks.map(|ticks| format!("{ticks} ticks")).unwrap_or_default();
    let scene = Row { owner: None, name, remark, attacks: false, has_warning: false };
    let actors = document.actors.iter().enumerate().map(|(index, actor)| Row {
        owner: Some(Owner::Actor(index)),
        name: actor.name.clone(),
        remark: if actor.is_placed() { "actor" } else { "unplaced" }.to_owned(),
        attacks: !actor.boxes.hit.is_empty(),
        has_warning: warnings.iter().any(|warning| warning.actor.as_ref() == Some(&actor.name)),
    });
    let moves = document.moves.iter().map(|(name, entry)| Row {
        owner: Some(Owner::Move(name.clone())),
        name: name.clone(),
        remark: format!("{} f", entry.frames),
        attacks: !entry.boxes.hit.is_empty(),
        has_warning: warnings.iter().any(|warning| warning.move_name.as_ref() == Some(name)),
    });
    let filter = filter.to_lowercase();
    [scene]
        .into_iter()
        .chain(moves.chain(actors).filter(|row| row.name.to_lowercase().contains(&filter)))
        .collect()
}

pub(super) fn show(ui: &mut Ui, editor: &mut Editor, filter: &mut String) -> Option<Command> {
    let mut asked = None;
    ui.add_space(6.);
    ui.horizontal(|ui| {
        if ui.button("+ Move").clicked() {
            editor.new_move();
        }
        if ui.button("+ Actor").clicked() {
            editor.new_actor();
        }
        ui.add(TextEdit::singleline(filter).hint_text("Find").desired_width(f32::INFINITY))
            .accessible_name("Find");
    });
    let rows = rows(editor, filter);
    let height = ui.spacing().interact_size.y;
    let mut area = ScrollArea::vertical().auto_shrink(false);
    // What was opened from elsewhere is brought into view.
    let listed = ui.scope_id().with(editor.draft.path());
    if ui.data(|data| data.get_temp(listed)) != Some(editor.open.clone()) {
        let index = rows.iter().position(|row| row.owner == editor.open).unwrap_or(0);
        area = area
            .vertical_scroll_offset(index.saturating_sub(6) as f32 * (height + ui.spacing().item_spacing.y));
    }
    area.show_rows(ui, height, rows.len(), |ui, range| {
        ui.with_layout(Layout::top_down_justified(Align::Min), |ui| {
            for row in &rows[range] {
                let mut remark =
                    RichText::new(format!("{}{}", if row.has_warning { "! " } else { "" }, row.remark))
                        .weak();
                if row.has_warning {
                    remark = remark.color(theme::CAUTION);
                }
                let name = if row.attacks {
                    RichText::new(&row.name).color(theme::INK)
                } else {
                    RichText::new(&row.name)
                };
                let button =
                    Button::selectable(row.owner == editor.open, ("  ", name)).right_text(remark).truncate();
                let response = ui.add(button).accessible_name(&row.name);
                if row.attacks {
                    let center = response.rect.left_center() + eframe::egui::vec2(8., 0.);
                    ui.painter().circle_filled(center, 3., theme::role(Role::Hit));
                }
                if response.clicked() || (response.secondary_clicked() && row.owner.is_some()) {
                    editor.show(row.owner.clone());
                }
                if row.owner.is_some() {
                    response.context_menu(|ui| asked = actions(ui, editor));
                }
            }
        });
    });
    ui.data_mut(|data| data.insert_temp(listed, editor.open.clone()));
    asked
}

/// Buttons for the open move or actor as a whole.
pub(super) fn actions(ui: &mut Ui, editor: &mut Editor) -> Option<Command> {
    let is_own = editor.open.as_ref().is_some_and(|owner| editor.can_change(owner));
    let rename = is_own && editor.open_move().is_some() && ui.button("Rename…").clicked();
    if ui.button(if is_own { "Duplicate" } else { "Copy into this file" }).clicked() {
        editor.duplicate_open();
    }
    if is_own && ui.button("Delete").clicked() {
        editor.delete_open();
    }
    rename.then_some(Command::Rename)
}
