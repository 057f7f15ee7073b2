//! The search for combos, and its results. A click on one plays it.

use std::sync::Arc;

use eframe::egui::{Align, Button, DragValue, Layout, ProgressBar, RichText, Ui};
use hitstop_tools::combos::Kind;

use super::{Bench, Command, fields, theme};
use crate::edit::Editor;
use crate::play::Combos;

/// Goes on with a search, and lets go of any that an edit has outdated.
pub(super) fn advance(ui: &Ui, editor: &mut Editor, bench: &mut Bench) {
    if bench.combos.take_if(|combos| !Arc::ptr_eq(&combos.asset, editor.draft.asset())).is_some() {
        editor.preview = None;
    }
    if bench.combos.as_mut().is_some_and(Combos::advance) {
        ui.ctx().request_repaint();
    }
}

pub(super) fn show(ui: &mut Ui, editor: &Editor, bench: &mut Bench) -> Option<Command> {
    let (distance, corner) = &mut bench.combo_setup;
    ui.horizontal(|ui| {
        let mut is_set = distance.is_some();
        let help =
            "How far in front of the first actor the second stands. Without it, that is as the file has it.";
        if ui.checkbox(&mut is_set, "At a distance").on_hover_text(help).changed() {
            *distance = is_set.then_some(bench.dummy.at.x.abs());
        }
        if let Some(distance) = distance {
            ui.add(fields::plain(DragValue::new(distance))).accessible_name("Distance");
        }
        ui.checkbox(corner, "In the corner");
    });
    if let Some(combos) = bench.combos.as_mut().filter(|combos| combos.findings.is_none()) {
        ui.horizontal(|ui| {
            if ui.button("Stop").clicked() {
                combos.stop();
            }
            ui.add(ProgressBar::new(combos.progress));
        });
        return None;
    }
    let mut asked = ui.button("Search for combos").clicked().then_some(Command::SearchCombos);
    match bench.combos.as_ref().and_then(|combos| combos.findings.as_ref()) {
        Some(Ok(findings)) => {
            ui.weak(&findings.verdict);
            ui.with_layout(Layout::top_down_justified(Align::Min), |ui| {
                for (index, combo) in findings.combos.iter().enumerate() {
                    let route = RichText::new(combo.route()).color(if combo.kind == Kind::Infinite {
                        theme::BAD
                    } else {
                        theme::INK
                    });
                    let worth = RichText::new(format!("{} for {}", combo.hits, combo.damage)).weak();
                    let is_shown = editor
                        .preview
                        .as_ref()
                        .is_some_and(|scene| scene.document().script == combo.scenario.script);
                    let help = format!(
                        "{}\nHits: {}. Damage: {}. Click to play it.",
                        combo.route(),
                        combo.hits,
                        combo.damage
                    );
                    let button = ui.add(Button::selectable(is_shown, route).right_text(worth).truncate());
                    if button.accessible_name(combo.route()).on_hover_text(help).clicked() {
                        asked = Some(Command::PlayCombo(index));
                    }
                }
            });
        }
        Some(Err(error)) => _ = ui.colored_label(theme::BAD, error.message()),
        None => {}
    }
    asked
}
