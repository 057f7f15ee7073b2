//! Playing, pausing and stepping.

use eframe::egui::{Button, RichText, Ui, vec2};
use hitstop_files::import::DEFAULT_RATE;

use super::{Bench, theme};
use crate::edit::Editor;

const SPEEDS: [(f32, &str); 4] = [(1., "1×"), (0.5, "½×"), (0.25, "¼×"), (0.1, "0.1×")];

pub(super) struct Transport {
    pub(super) is_playing: bool,
    speed: f32,
    /// Ticks for which the present frame has been shown.
    elapsed: f32,
}

impl Default for Transport {
    fn default() -> Self {
        Self { is_playing: false, speed: 1., elapsed: 0. }
    }
}

impl Transport {
    pub(super) fn toggle(&mut self) {
        (self.is_playing, self.elapsed) = (!self.is_playing, 0.);
    }

    pub(super) fn step(&mut self, editor: &mut Editor, by: i64) {
        self.is_playing = false;
        editor.frame = (i64::from(editor.frame) + by).clamp(1, editor.length().into()) as u32;
    }

    /// Goes on with the clock, round and round. A frame that lands a hit is held for its hitstop.
    pub(super) fn advance(&mut self, ui: &Ui, editor: &mut Editor, bench: &Bench) {
        if !self.is_playing {
            return;
        }
        self.elapsed += ui.input(|input| input.stable_dt).min(0.25) * DEFAULT_RATE as f32 * self.speed;
        let ticks =
            |frame| bench.trial().and_then(|trial| trial.beat(frame)).map_or(1, |beat| beat.ticks) as f32;
        while self.elapsed >= ticks(editor.frame) {
            self.elapsed -= ticks(editor.frame);
            editor.frame = editor.frame % editor.length() + 1;
        }
        ui.ctx().request_repaint();
    }

    pub(super) fn show(&mut self, ui: &mut Ui, editor: &mut Editor) {
        ui.add_space(4.);
        ui.horizontal(|ui| {
            let mut press = |icon: &str, name: &str, keys: &str| {
                let button =
                    ui.add(Button::new(icon).min_size(vec2(if icon.len() > 1 { 48. } else { 26. }, 20.)));
                button.accessible_name(name).on_hover_text(format!("{name} ({keys})")).clicked()
            };
            if press("<", "Step back", "comma") {
                self.step(editor, -1);
            }
            let verb = if self.is_playing { "Pause" } else { "Play" };
            if press(verb, verb, "space") {
                self.toggle();
            }
            if press(">", "Step on", "full stop") {
                self.step(editor, 1);
            }
            for (speed, label) in SPEEDS {
                ui.selectable_value(&mut self.speed, speed, label);
            }
            ui.separator();
            ui.strong(format!(
                "{} {} of {}",
                if editor.open.is_some() { "Frame" } else { "Tick" },
                editor.frame,
                editor.length()
            ));
            phases(ui, editor);
        });
    }
}

/// The open move's figures, as `hitstop frames` gives them.
fn phases(ui: &mut Ui, editor: &Editor) {
    let data = editor.open_move().and_then(|(name, _)| editor.draft.frame_data(name));
    let Some(data) = data.filter(|data| data.active > 0) else { return };
    ui.separator();
    let phases = [
        ("Startup", Some(data.first_active), theme::STARTUP),
        ("Active", Some(data.active), theme::ACTIVE),
        ("Recovery", data.recovery, theme::RECOVERY),
    ];
    for (name, frames, color) in phases {
        let Some(frames) = frames else { continue };
        ui.label(RichText::new(format!("{name} {frames}")).color(color.lerp_to_gamma(theme::INK, 0.35)));
    }
}
