//! The training dummy's controls, and what the move did to it.

use eframe::egui::{Button, ComboBox, DragValue, Panel, RichText, ScrollArea, Sense, Ui, vec2};

use super::{Bench, Command, fields, inspector, theme};
use crate::edit::Editor;
use crate::play::Stance;

pub(super) fn show(ui: &mut Ui, editor: &mut Editor, bench: &mut Bench) -> Option<Command> {
    ui.checkbox(&mut bench.shows_dummy, RichText::new("Training dummy").strong().size(15.));
    if !bench.shows_dummy {
        return None;
    }
    let asked = Panel::bottom("test")
        .resizable(false)
        .frame(theme::section())
        .show_separator_line(false)
        .show(ui, |ui| {
            let buttons = ui.horizontal(|ui| {
                let help =
                    "Saves the file, and writes this set-up beside it as a scenario for `hitstop test`.";
                let save = ui
                    .add_enabled(bench.trial().is_some(), Button::new("Save as a test"))
                    .on_hover_text(help);
                let search = ui
                    .button("Find combos")
                    .on_hover_text("Searches the whole file for combos and infinites.");
                save.clicked()
                    .then_some(Command::SaveTest)
                    .or(search.clicked().then_some(Command::SearchCombos))
            });
            buttons.inner
        });
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        controls(ui, editor, bench);
        legend(ui, bench);
        ui.separator();
        report(ui, editor, bench);
    });
    asked.inner
}

fn controls(ui: &mut Ui, editor: &Editor, bench: &mut Bench) {
    let (dummy, moves) = (&mut bench.dummy, &editor.document().moves);
    ui.horizontal(|ui| {
        ui.selectable_value(&mut dummy.stance, Stance::Stand, "Stand");
        ui.selectable_value(&mut dummy.stance, Stance::Guard, "Guard")
            .on_hover_text("A shield over each hurtbox.");
        let is_playing = matches!(dummy.stance, Stance::Play(..));
        let first = editor.open_move().map(|(name, _)| name).or(moves.keys().next().map(String::as_str));
        if let Some(name) =
            first.filter(|_| ui.selectable_label(is_playing, "Play a move").clicked() && !is_playing)
        {
            dummy.stance = Stance::Play(name.to_owned(), 1);
        }
    });
    if let Stance::Play(name, tick) = &mut dummy.stance {
        fields::row(ui, "move", "What the dummy plays.", true, |ui| {
            let combo =
                ComboBox::from_id_salt("move").selected_text(name.as_str()).truncate().show_ui(ui, |ui| {
                    moves.keys().for_each(|other| _ = ui.selectable_value(name, other.clone(), other));
                });
            combo.response.accessible_name("Dummy's move");
        });
        fields::row(ui, "starts on", "The tick on which it starts. Yours starts on 1.", true, |ui| {
            ui.add(DragValue::new(tick).range(1..=600).speed(0.1)).accessible_name("Dummy's first tick");
        });
    }
    fields::row(ui, "at", "Drag it on the canvas, or type its place.", true, |ui| {
        for (axis, name) in ["x", "y", "z"].into_iter().enumerate().take(editor.dimensions()) {
            let drag = fields::plain(DragValue::new(&mut dummy.at[axis]))
                .speed(if editor.dimensions() == 2 { 1. } else { 0.01 });
            bench.is_placed |= ui.add(drag).accessible_name(format!("Dummy {name}")).changed();
        }
    });
    if !editor.document().actors.is_empty() {
        fields::row(ui, "body", "The actor that it is a copy of.", true, |ui| {
            inspector::actor_menu(ui, "Dummy's body", editor, &mut dummy.body, "plain");
        });
    }
    if editor.open_move().is_some() {
        fields::row(
            ui,
            "follow-up",
            "The move that the player tries next, as early as it can.",
            true,
            |ui| {
                let shown = dummy.follow_up.as_deref().unwrap_or("none");
                let combo =
                    ComboBox::from_id_salt("follow-up").selected_text(shown).truncate().show_ui(ui, |ui| {
                        ui.selectable_value(&mut dummy.follow_up, None, "none");
                        for name in moves.keys() {
                            ui.selectable_value(&mut dummy.follow_up, Some(name.clone()), name);
                        }
                    });
                combo.response.accessible_name("Follow-up");
            },
        );
    }
    ui.checkbox(&mut dummy.back_turned, "Back turned");
}

fn legend(ui: &mut Ui, bench: &mut Bench) {
    ui.checkbox(&mut bench.shows_reach, "Shade where it gets hit").on_hover_text(
        "Each place where the dummy's position can be and the move connects, by the hitbox that wins.",
    );
    let names = bench.bout.as_ref().map(|bout| bout.hitbox_names()).unwrap_or_default();
    ui.horizontal_wrapped(|ui| {
        for (index, name) in bench.winners().into_iter().filter_map(|index| Some((index, names.get(index)?)))
        {
            let (swatch, _) = ui.allocate_exact_size(vec2(10., 10.), Sense::hover());
            ui.painter().rect_filled(swatch, 2., theme::winner(index).gamma_multiply(0.7));
            ui.label(format!("{name} wins"));
        }
    });
}

fn report(ui: &mut Ui, editor: &mut Editor, bench: &mut Bench) {
    let mut late = bench.late;
    if let Some(error) = bench.error() {
        ui.colored_label(theme::BAD, error.message());
    }
    for finding in bench.trial().into_iter().flat_map(|trial| &trial.findings) {
        let headline = RichText::new(&finding.headline).size(15.).color(theme::event(finding.kind));
        if ui.add(Button::new(headline).frame(false).wrap()).on_hover_text("Go to its frame").clicked() {
            (editor.frame, late) = (finding.frame, finding.late);
        }
        ui.label(&finding.details);
        ui.add_space(4.);
    }
    bench.late = late;
}
