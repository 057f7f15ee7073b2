//! A scenario's events, and whether they are those that it expects.

use eframe::egui::{Align, AtomExt, Button, CollapsingHeader, Layout, RichText, ScrollArea, Ui};
use hitstop_files::{Fields, Mismatch};
use hitstop_tools::expect::{expect_what_happens, is_for_the_author};

use super::{Bench, Command, combos, fields, inspector, theme};
use crate::edit::{Editor, Form};
use crate::file::{Key, to_json};
use crate::play::Replay;

pub(super) fn show(ui: &mut Ui, editor: &mut Editor, bench: &mut Bench) -> Option<Command> {
    ui.add_space(6.);
    let (is_scenario, is_recording) =
        (editor.scene().document().ticks.is_some(), editor.document().recording.is_some());
    let title = match (editor.preview.is_some(), is_recording, is_scenario) {
        (true, ..) => "Combo",
        (_, true, _) => "Recording",
        (.., true) => "Scenario",
        _ => "Scene",
    };
    theme::heading(ui, title);
    let area = ScrollArea::vertical()
        .id_salt("about")
        .max_height(ui.available_height() * if is_scenario { 0.5 } else { 1. });
    let asked = area.show(ui, |ui| {
        if let Some(error) = bench.error() {
            ui.colored_label(theme::BAD, error.to_string());
        }
        if editor.preview.is_none() {
            about(ui, editor, bench.replay().filter(|_| is_scenario));
        } else if ui.button("Back to the file's scene").clicked() {
            editor.show(None);
        }
        let has_attacks = editor.document().moves.values().any(|entry| !entry.boxes.hit.is_empty());
        let header = CollapsingHeader::new("Combos")
            .default_open(!is_scenario)
            .open(bench.combos.as_ref().map(|_| true));
        (has_attacks || bench.combos.is_some())
            .then(|| header.show_unindented(ui, |ui| combos::show(ui, editor, bench)).body_returned?)?
    });
    if is_scenario {
        ui.separator();
        ui.checkbox(&mut bench.explain, "List misses too");
        if let Some(tick) = bench.replay().and_then(|replay| events(ui, editor, replay)) {
            return Some(Command::GoTo(tick));
        }
    }
    asked.inner
}

fn about(ui: &mut Ui, editor: &mut Editor, replay: Option<&Replay>) {
    if editor.document().ticks.is_none() {
        ui.weak("The file's level and actors, where they start. With `ticks` it is a scenario.");
    }
    if let Some(tick) = replay.and_then(|replay| replay.strays_from) {
        ui.colored_label(
            theme::CAUTION,
            format!(
                "From tick {tick} on, this is not as it was in the game, which may have had another release."
            ),
        );
    }
    replay.into_iter().for_each(|replay| verdict(ui, editor, replay));
    let loose = editor
        .draft
        .warnings()
        .iter()
        .filter(|warning| warning.move_name.is_none() && warning.box_index.is_none());
    loose.for_each(|warning| theme::warning(ui, warning));
    if editor.document().recording.is_some() {
        stretch(ui, editor);
    } else {
        CollapsingHeader::new("Settings").show_unindented(ui, |ui| settings(ui, editor));
    }
    inspector::notes(ui, editor);
}

/// Buttons that cut a recording at the present tick.
fn stretch(ui: &mut Ui, editor: &mut Editor) {
    const HELP: &str = "Saving then gives a scenario of that stretch. The recording stays whole.";
    ui.horizontal(|ui| {
        if ui.button("Start here").on_hover_text(HELP).clicked() {
            editor.keep_ticks(editor.frame, editor.length());
        }
        if ui.button("End here").on_hover_text(HELP).clicked() {
            editor.keep_ticks(1, editor.frame);
        }
    });
}

fn settings(ui: &mut Ui, editor: &mut Editor) {
    let mut all = inspector::fields_for(editor, None);
    all.retain(|field| !matches!(field.form, Form::Table | Form::Other) && field.name != "format");
    let table = to_json(&editor.draft.own_document());
    fields::table(ui, editor, &Key::default(), &table, &all);
}

fn verdict(ui: &mut Ui, editor: &mut Editor, replay: &Replay) {
    if let Some(reason) = &replay.cut_short {
        ui.colored_label(theme::BAD, format!("It stops after tick {}: {reason}", replay.ticks));
        return;
    }
    match replay.mismatches.as_deref() {
        Some([]) => {
            ui.colored_label(theme::GOOD, "It goes as expected.");
            return;
        }
        Some(mismatches) => {
            ui.colored_label(
                theme::BAD,
                format!("It does not go as expected: {} to look at.", mismatches.len()),
            );
            mismatches.iter().take(20).for_each(|mismatch| _ = ui.weak(describe(mismatch)));
            if mismatches.iter().all(is_for_the_author) {
                ui.weak("Entries like these say what you meant, so the lab leaves them for you to change.");
                return;
            }
        }
        None => _ = ui.weak("It expects nothing yet."),
    }
    let help = "Changes the entries of `expect` that differ from what happens now, and no others.";
    if ui.button("Expect these events").on_hover_text(help).clicked() {
        let entries = editor.document().expect.clone().unwrap_or_default();
        let events = Vec::from_iter(replay.events.iter().map(|event| &event.fields));
        editor.change(|tree| expect_what_happens(tree, &entries, replay.mismatches.as_deref(), &events));
    }
}

fn describe(mismatch: &Mismatch) -> String {
    let title = |fields: &Fields| {
        let tick = fields.get("tick").map(|tick| format!(" on tick {tick}")).unwrap_or_default();
        format!("{}{tick}", fields.get("event").unwrap_or_default().trim_matches('"'))
    };
    match (&mismatch.expected, &mismatch.actual) {
        (_, Some(actual)) if mismatch.is_forbidden() => format!("The {} is forbidden.", title(actual)),
        (Some(expected), Some(actual)) => {
            let difference = |name: &str| match actual.get(name).zip(expected.get(name)) {
                Some((found, wanted)) => format!("{name} is {found}, not {wanted}"),
                None => format!("it has no {name}"),
            };
            let differences: Vec<_> =
                expected.keys().filter(|name| mismatch.differs_in(name)).map(difference).collect();
            format!("The {}: {}.", title(expected), differences.join("; "))
        }
        (Some(expected), None) => format!("The {} does not happen.", title(expected)),
        (None, actual) => format!("The {} is not expected.", actual.as_ref().map(title).unwrap_or_default()),
    }
}

/// Gives the tick of one that is clicked.
fn events(ui: &mut Ui, editor: &Editor, replay: &Replay) -> Option<u32> {
    let mut clicked = None;
    if replay.events.is_empty() {
        ui.weak("Nothing happens.");
    }
    ScrollArea::vertical().auto_shrink(false).show_rows(
        ui,
        ui.spacing().interact_size.y,
        replay.events.len(),
        |ui, range| {
            ui.with_layout(Layout::top_down_justified(Align::Min), |ui| {
                for event in &replay.events[range] {
                    let tick = RichText::new(format!("{:>3}", event.tick))
                        .monospace()
                        .color(theme::event(event.kind));
                    let button = Button::selectable(
                        event.tick == editor.frame,
                        (tick, event.text.as_str().atom_shrink(true)),
                    )
                    .truncate();
                    if ui.add(button).on_hover_ui(|ui| _ = ui.label(event.details())).clicked() {
                        clicked = Some(event.tick);
                    }
                }
            });
        },
    );
    clicked
}
