//! Every key of what is selected, or else of what is open, under the warnings that concern it.

mod headings;
mod marks;
mod reactions;

use eframe::egui::{CollapsingHeader, ComboBox, DragValue, RichText, Ui};
use hitstop_files::document::Role;
use hitstop_tools::sprite::picture_on;
use serde_json::Value as Json;

use super::{Bench, Command, browser, fields, theme};
use crate::edit::{BoxRef, Editor, Field, MarkKind, Owner, Selection, fields_of, label};
use crate::file::{Key, to_json};

/// Keys that only a 2D file can have.
const FLAT: [&str; 5] = ["open", "rebound", "push_out", "angle", "rect"];
/// Keys that only a 3D file can have.
const DEEP: [&str; 4] = ["rotation", "depth", "cuboid", "capsule"];

pub(super) fn show(ui: &mut Ui, editor: &mut Editor, bench: &Bench) -> Option<Command> {
    ui.add_space(6.);
    let owner = editor.open.clone()?;
    let mut asked = None;
    if !editor.can_change(&owner) {
        let actor = editor.body_entry().map(|actor| actor.name.as_str());
        let home =
            editor.open_move().map(|(name, _)| name).or(actor).and_then(|name| editor.draft.home_of(name));
        ui.weak(format!(
            "This {} comes from another file.",
            if editor.open_move().is_some() { "move" } else { "actor" }
        ));
        asked = home
            .filter(|home| ui.button(format!("Open {}", super::file_name(home))).clicked())
            .map(Command::OpenFile);
        ui.separator();
    }
    match editor.selection.clone() {
        Some(Selection::Box(chosen)) => {
            _ = ui.add_enabled_ui(editor.can_change(&chosen.owner), |ui| of_box(ui, editor, &chosen))
        }
        Some(Selection::Bone(name)) => of_bone(ui, editor, &name),
        Some(Selection::Mark(mark)) => marks::show(ui, editor, &owner, mark),
        None => asked = of_owner(ui, editor, bench, &owner).or(asked),
    }
    asked
}

/// The keys of a definition in the schema that this file can have.
pub(super) fn fields_for(editor: &Editor, definition: Option<&str>) -> Vec<Field> {
    let mut fields = fields_of(definition);
    let absent: &[&str] = if editor.dimensions() == 2 { &DEEP } else { &FLAT };
    fields.retain(|field| !absent.contains(&field.name));
    fields
}

fn of_box(ui: &mut Ui, editor: &mut Editor, chosen: &BoxRef) {
    let Some(entry) = chosen.entry(editor.document()).cloned() else { return };
    ui.horizontal(|ui| {
        theme::heading(ui, label(chosen.role, chosen.index, &entry));
        if let Owner::Actor(index) = chosen.owner {
            ui.weak(format!("of {}, in every move", editor.document().actors[index].name));
        }
    });
    if let Some(base) = editor.base_of(&chosen.owner).filter(|_| editor.written_box(chosen).is_none()) {
        ui.weak(format!("It comes from `{base}`. What you set here is written to `change`."));
    }
    editor.warnings_of(&chosen.owner, Some(chosen)).for_each(|warning| theme::warning(ui, warning));

    let mut role = chosen.role;
    fields::row(ui, "role", "What the box does.", true, |ui| role_menu(ui, "Role", &mut role));
    if role != chosen.role {
        return editor.recast_box(role);
    }
    let is_timed = matches!(chosen.owner, Owner::Move(_));
    let mut all = fields_for(editor, Some(role.key()));
    all.retain(|field| {
        field.name == entry.shape.key() || (role.has_key(field.name) && (is_timed || field.name != "frames"))
    });
    all.iter_mut().for_each(|field| field.required = field.name == entry.shape.key());
    let (sections, table) = (take_sections(&mut all), to_json(&entry));
    if let Some((field, value)) = headings::rows(ui, editor, chosen, &table, &mut all) {
        editor.set_box_key(chosen, field, &value);
    }
    for field in &sections {
        reactions::grab(ui, editor, chosen, field, &table[field.name]);
    }
}

/// Takes out the keys that get a section, and not a row.
fn take_sections(fields: &mut Vec<Field>) -> Vec<Field> {
    fields.extract_if(.., |field| reactions::SECTIONS.contains(&field.name)).collect()
}

pub(super) fn role_menu(ui: &mut Ui, name: &str, role: &mut Role) {
    let text =
        |role: Role| RichText::new(role.noun()).color(theme::role(role).lerp_to_gamma(theme::INK, 0.35));
    let combo = ComboBox::from_id_salt(name).width(84.).selected_text(text(*role)).show_ui(ui, |ui| {
        Role::ALL.iter().for_each(|&other| _ = ui.selectable_value(role, other, text(other)));
    });
    combo.response.accessible_name(name);
}

fn of_bone(ui: &mut Ui, editor: &mut Editor, name: &str) {
    theme::heading(ui, format!("Bone {name}"));
    let is_animated = !editor.keys_of(name).is_empty();
    let written = editor.written_pose(name);
    ui.weak(match (is_animated, &written) {
        (true, Some(_)) => "Its key on this frame.",
        (true, None) => "It has no key on this frame. Dragging it makes one.",
        (false, _) => "Its pose at rest, in every move that has no keys for it.",
    });
    let all = fields_for(editor, Some("BonePose"));
    if let Some((field, value)) = written.as_ref().and_then(|pose| fields::rows(ui, editor, name, pose, &all))
    {
        editor.set_pose_key(name, field.name, &value);
    }
    match written.filter(|_| is_animated) {
        Some(_) if ui.button("Remove this key").clicked() => editor.unkey_bone(name),
        None if editor.open_move().is_some() && ui.button("Key it on this frame").clicked() => {
            editor.key_bone(name, editor.joint(Some(name), editor.frame));
        }
        _ => {}
    }
}

fn of_owner(ui: &mut Ui, editor: &mut Editor, bench: &Bench, owner: &Owner) -> Option<Command> {
    let (title, definition) = match editor.open_move() {
        Some((name, _)) => (format!("Move {name}"), "MoveEntry"),
        None => (format!("Actor {}", editor.body_entry()?.name), "ActorEntry"),
    };
    // The whole entry has neither of these, since they have been applied.
    let mut table = owner.to_json(editor.document());
    for name in ["extends", "change"] {
        table[name] = editor.draft.tree().value_at(&owner.key().field(name));
    }
    theme::heading(ui, title);
    let asked = ui.horizontal(|ui| browser::actions(ui, editor)).inner;
    if editor.open.as_ref() != Some(owner) {
        return asked;
    }
    editor.warnings_of(owner, None).for_each(|warning| theme::warning(ui, warning));
    ui.add_space(4.);
    let mut all = fields_for(editor, Some(definition));
    // Boxes, marks and the keys of a move's bones are edited on the canvas and the timeline.
    all.retain(|field| !MarkKind::ALL.iter().any(|kind| kind.list() == field.name));
    all.retain(|field| field.name != "change" || editor.base_of(owner).is_some());
    all.retain(|field| !Role::ALL.iter().any(|role| role.key() == field.name));
    all.retain(|field| field.name != "bones" || definition == "ActorEntry");
    all.retain(|field| {
        field.name != "pictures"
            || editor.draft.asset().sprite_of(editor.open_move().map(|it| it.0)).is_some()
    });
    let sections = take_sections(&mut all);
    ui.add_enabled_ui(editor.can_change(owner), |ui| {
        if let Some((field, value)) = headings::rows(ui, editor, owner, &table, &mut all) {
            editor.set_owner_key(owner, field, &value);
        }
        for field in &sections {
            let show = if field.name == "meters" { reactions::meters } else { reactions::reactions };
            show(ui, editor, owner, field, &table[field.name]);
        }
        picture(ui, editor, bench);
    });
    if editor.open_move().is_some() && !editor.document().actors.is_empty() {
        let mut body = editor.body;
        fields::row(
            ui,
            "played by",
            "The actor whose own boxes and bones are shown with the move.",
            true,
            |ui| {
                actor_menu(ui, "Played by", editor, &mut body, "nobody");
            },
        );
        editor.body = body;
    }
    sprite(ui, editor);
    notes(ui, editor);
    asked
}

pub(super) fn actor_menu(ui: &mut Ui, name: &str, editor: &Editor, chosen: &mut Option<usize>, none: &str) {
    let actors = &editor.document().actors;
    let shown = chosen.and_then(|index| actors.get(index)).map_or(none, |actor| &actor.name);
    let combo = ComboBox::from_id_salt(name).selected_text(shown).truncate().show_ui(ui, |ui| {
        ui.selectable_value(chosen, None, none);
        actors
            .iter()
            .enumerate()
            .for_each(|(index, actor)| _ = ui.selectable_value(chosen, Some(index), &actor.name));
    });
    combo.response.accessible_name(name);
}

fn picture(ui: &mut Ui, editor: &mut Editor, bench: &Bench) {
    let Some((name, entry)) = editor.open_move() else { return };
    let Some(sheet) = bench.sprites.sheet(editor.draft.asset(), Some(name)) else { return };
    let mut shown = picture_on(&entry.pictures, editor.frame) as usize;
    let drag = DragValue::new(&mut shown).speed(0.05).range(0..=sheet.pictures.len().saturating_sub(1));
    let changed =
        fields::row(ui, "picture now", "The picture that is drawn from this frame on.", true, |ui| {
            ui.add(drag.clamp_existing_to_range(false)).accessible_name("picture now").changed()
        });
    if changed {
        editor.set_picture(shown as u32);
    }
}

fn sprite(ui: &mut Ui, editor: &mut Editor) {
    let Some(table) = editor.document().sprite.as_ref().map(to_json) else { return };
    ui.separator();
    CollapsingHeader::new("Sprite").default_open(true).show_unindented(ui, |ui| {
        fields::table(ui, editor, &Key::top("sprite"), &table, &fields_of(Some("SpriteEntry")));
        if ui.button("Remove the sprite").clicked() {
            editor.set(&Key::top("sprite"), &Json::Null);
        }
    });
}

/// What importing left out or assumed.
pub(super) fn notes(ui: &mut Ui, editor: &Editor) {
    let count = editor.draft.notes().count();
    if count > 0 {
        ui.separator();
        CollapsingHeader::new(format!("Notes from importing ({count})")).show_unindented(ui, |ui| {
            for note in editor.draft.notes() {
                let mut note = note.clone();
                note.place.file = super::file_name(&note.place.file).into();
                ui.weak(note.to_string());
            }
        });
    }
}
