//! The state and the meters of the player and the dummy, at the moment that the canvas shows.

use eframe::egui::{Panel, ProgressBar, RichText, Ui};

use super::{Bench, theme};
use crate::edit::Editor;
use crate::play::{Bout, Presence};
use crate::space::tidy;

const BAR_WIDTH: f32 = 82.;

/// Whether there is a strip depends only on the file, so that the canvas keeps its size while the dummy is dragged.
pub(super) fn show(ui: &mut Ui, editor: &Editor, bench: &Bench) {
    let Some(beat) = bench.beat(editor).filter(|_| bench.bout.as_ref().is_some_and(Bout::has_gauges)) else {
        return;
    };
    Panel::bottom("gauges").resizable(false).show(ui, |ui| {
        ui.add_space(4.);
        ui.columns(2, |columns| {
            columns
                .iter_mut()
                .zip(beat.player.iter().chain(&beat.dummy))
                .for_each(|(ui, actor)| column(ui, actor));
        });
        ui.add_space(2.);
    });
}

fn column(ui: &mut Ui, actor: &Presence) {
    ui.horizontal(|ui| {
        let state = [actor.health.map(|health| format!("health {}", tidy(health))), actor.stun_text()];
        let state = Vec::from_iter(state.into_iter().flatten()).join(", ");
        ui.strong(format!("{}{}{state}", actor.name, if state.is_empty() { "" } else { ": " }));
    });
    if actor.meters.is_empty() {
        return;
    }
    ui.horizontal_wrapped(|ui| {
        for meter in &actor.meters {
            let text = RichText::new(format!("{} {}", meter.name, tidy(meter.value))).color(theme::INK);
            let bar = ProgressBar::new(meter.share).text(text).fill(theme::RECOVERY).corner_radius(2);
            ui.add(bar.desired_width(BAR_WIDTH)).accessible_name(format!(
                "{}'s {}: {}",
                actor.name,
                meter.name,
                tidy(meter.value)
            ));
        }
    });
}
