//! Playing, pausing and stepping.

use eframe::egui::{Button, DragValue, RichText, Ui, vec2};
use hitstop_files::import::DEFAULT_RATE;

use super::{Bench, theme};
use crate::edit::Editor;
use crate::play::Trial;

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

    pub(super) fn step(&mut self, editor: &mut Editor, bench: &mut Bench, by: i64) {
        self.is_playing = false;
        if bench.late > 0 || (editor.frame == editor.length() && by > 0) {
            let aftermath =
                bench.trial().filter(|trial| trial.frames == editor.frame).map_or(0, Trial::aftermath);
            return bench.late = (i64::from(bench.late) + by).clamp(0, aftermath.into()) as u32;
        }
        editor.frame = (i64::from(editor.frame) + by).clamp(1, editor.length().into()) as u32;
    }

    /// Goes on with the clock, round and round, through the move and its aftermath. A frame that lands a hit is held for
    /// its hitstop.
    pub(super) fn advance(&mut self, ui: &Ui, editor: &mut Editor, bench: &mut Bench) {
        if !self.is_playing {
            return;
        }
        self.elapsed += ui.input(|input| input.stable_dt).min(0.25) * DEFAULT_RATE as f32 * self.speed;
        loop {
            let ticks = bench.beat(editor).map_or(1, |beat| beat.ticks) as f32;
            if self.elapsed < ticks {
                break;
            }
            self.elapsed -= ticks;
            (editor.frame, bench.late) = match bench.trial().filter(|trial| editor.frame >= trial.frames) {
                Some(trial) if bench.late < trial.aftermath() => (trial.frames, bench.late + 1),
                Some(_) => (1, 0),
                None => (editor.frame % editor.length() + 1, 0),
            };
        }
        ui.ctx().request_repaint();
    }

    pub(super) fn show(&mut self, ui: &mut Ui, editor: &mut Editor, bench: &mut Bench) {
        ui.add_space(4.);
        ui.horizontal(|ui| {
            let mut press = |icon: &str, name: &str, keys: &str| {
                let button =
                    ui.add(Button::new(icon).min_size(vec2(if icon.len() > 1 { 48. } else { 26. }, 20.)));
                button.accessible_name(name).on_hover_text(format!("{name} ({keys})")).clicked()
            };
            if press("<", "Step back", "comma") {
                self.step(editor, bench, -1);
            }
            let verb = if self.is_playing { "Pause" } else { "Play" };
            if press(verb, verb, "space") {
                self.toggle();
            }
            if press(">", "Step on", "full stop") {
                self.step(editor, bench, 1);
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
            self.aftermath(ui, editor, bench);
            phases(ui, editor);
        });
    }

    /// The way to the ticks after the move, in which a shot flies or the dummy reels.
    fn aftermath(&mut self, ui: &mut Ui, editor: &mut Editor, bench: &mut Bench) {
        let Some((frames, ticks @ 1..)) = bench.trial().map(|trial| (trial.frames, trial.aftermath())) else {
            return;
        };
        let drag = ui.add(DragValue::new(&mut bench.late).range(0..=ticks).speed(0.2).prefix("+ "));
        let help = format!("The bout goes on for {ticks} ticks after frame {frames}. Drag to see them.");
        if drag.accessible_name("Ticks after the move").on_hover_text(help).changed() {
            (editor.frame, self.is_playing) = (frames, false);
        }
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
