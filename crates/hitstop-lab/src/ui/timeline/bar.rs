//! A bar over some frames, which can be dragged whole or by either end.

use std::hash::Hash;

use eframe::egui::{Color32, CursorIcon, Pos2, Rangef, Rect, Sense, Stroke, StrokeKind, Ui};

use super::Scale;
use crate::ui::theme;

/// How near to the end of a bar a drag moves that end alone.
const GRIP: f32 = 6.;

/// What a drag can do to a bar.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Play {
    Fixed,
    /// It is on one frame, and is drawn as a diamond.
    Slides,
    Stretches,
}

pub(super) struct Bar<'a> {
    pub(super) name: &'a str,
    pub(super) frames: [u32; 2],
    pub(super) color: Color32,
    pub(super) play: Play,
    pub(super) is_selected: bool,
}

impl Bar<'_> {
    /// Draws it in a row. While the user holds it, and on a click, gives the frames that it has been dragged to.
    pub(super) fn show(
        &self,
        ui: &Ui,
        id: impl Hash + std::fmt::Debug,
        row: Rangef,
        scale: Scale,
    ) -> Option<[u32; 2]> {
        // A cue can lie past the end of its move, and so can the last key of a loop's root motion.
        let x = scale.span(self.frames.map(|frame| frame.min(scale.frames)));
        let rect = Rect::from_x_y_ranges(x.expand((2. - x.span() / 2.).max(0.)), row.shrink(3.));
        self.paint(ui, rect);

        let id = ui.scope_id().with(id);
        let response = ui.interact(rect.expand(3.), id, Sense::CLICK | Sense::DRAG);
        let response = theme::named(response, &format!("Frames of {}", self.name));
        if let Some(pointer) = response.hover_pos().filter(|_| self.play != Play::Fixed) {
            let is_whole = self.ends_at(rect, pointer) == [true; 2];
            ui.ctx().set_cursor_icon(if is_whole { CursorIcon::Grab } else { CursorIcon::ResizeHorizontal });
        }
        let is_held = response.is_pointer_button_down_on();
        let held = ui.input(|input| input.pointer.press_origin()).zip(response.interact_pointer_pos());
        let Some((origin, pointer)) = held.filter(|_| is_held) else {
            ui.data_mut(|data| data.remove::<Grab>(id));
            // A press that is released within one frame is never seen held.
            return response.clicked().then_some(self.frames);
        };
        let fresh = Grab(self.frames, self.ends_at(rect, origin));
        let grab = ui.data_mut(|data| *data.get_temp_mut_or(id, fresh));
        let by = if self.play == Play::Fixed { 0. } else { (pointer.x - origin.x) / scale.width };
        Some(grab.moved(by.round() as i64, scale.frames))
    }

    fn paint(&self, ui: &Ui, rect: Rect) {
        if self.play == Play::Slides {
            if self.is_selected {
                super::diamond(ui.painter(), rect.center(), 8.5, theme::INK);
            }
            return super::diamond(ui.painter(), rect.center(), 6., self.color);
        }
        let fill = self.color.gamma_multiply(if self.play == Play::Fixed { 0.25 } else { 0.75 });
        let outline = Stroke::new(1., if self.is_selected { theme::INK } else { self.color });
        ui.painter().rect(rect, 3., fill, outline, StrokeKind::Inside);
    }

    /// Which of its ends a drag from this place moves.
    fn ends_at(&self, rect: Rect, pointer: Pos2) -> [bool; 2] {
        match GRIP.min(rect.width() / 4.) {
            _ if self.play != Play::Stretches => [true, true],
            grip if pointer.x < rect.left() + grip => [true, false],
            grip if pointer.x > rect.right() - grip => [false, true],
            _ => [true, true],
        }
    }
}

/// A drag of a bar: its frames at the start, and which of its ends move.
#[derive(Clone, Copy)]
struct Grab([u32; 2], [bool; 2]);

impl Grab {
    fn moved(self, by: i64, frames: u32) -> [u32; 2] {
        let Self(live, ends) = self;
        let ([first, last], frames) = (live.map(i64::from), i64::from(frames.max(live[1])));
        let moved = match ends {
            [true, false] => [(first + by).clamp(1, last), last],
            [false, true] => [first, (last + by).clamp(first, frames)],
            _ => [first, last].map(|frame| frame + by.clamp(1 - first, frames - last)),
        };
        moved.map(|frame| frame as u32)
    }
}
