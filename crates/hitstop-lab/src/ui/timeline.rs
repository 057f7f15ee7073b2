//! Frames from left to right: a ruler to scrub along, over the rows of what is open.

mod bar;
mod rows;
mod thumbnails;

use eframe::egui::{
    Align2, Color32, FontId, Painter, Pos2, Rangef, Rect, ScrollArea, Sense, Stroke, StrokeKind, Ui,
    UiBuilder, pos2, vec2,
};
use hitstop_files::document::EventKind;

use super::{Bench, Transport, theme};
use crate::edit::{Editor, MarkKind};
use crate::play::Entry;
use rows::Row;

const NAMES_WIDTH: f32 = 130.;
const ROW_HEIGHT: f32 = 20.;

/// Where frames are across the panel.
#[derive(Clone, Copy)]
struct Scale {
    left: f32,
    /// Of one frame.
    width: f32,
    frames: u32,
}

impl Scale {
    fn span(self, [first, last]: [u32; 2]) -> Rangef {
        Rangef::new(self.left + (first - 1) as f32 * self.width, self.left + last as f32 * self.width)
    }

    fn frame_at(self, x: f32) -> u32 {
        (((x - self.left) / self.width) as u32).saturating_add(1).min(self.frames)
    }
}

pub(super) fn show(ui: &mut Ui, editor: &mut Editor, bench: &Bench, transport: &mut Transport) {
    let area = ui.available_rect_before_wrap();
    let left = area.left() + if editor.open.is_some() { NAMES_WIDTH } else { 4. };
    let frames = editor.length();
    let scale = Scale { left, width: ((area.right() - 14. - left) / frames as f32).clamp(1e-6, 44.), frames };
    ui.spacing_mut().item_spacing.y = 0.;
    ui.add_space(4.);
    if ruler(ui, editor, bench, scale) {
        transport.is_playing = false;
    }
    if editor.open_move().is_some() {
        let corner = Rect::from_min_size(area.min + vec2(0., 16.), vec2(NAMES_WIDTH, ROW_HEIGHT));
        add_menu(&mut ui.new_child(UiBuilder::new().max_rect(corner)), editor);
    }
    thumbnails::show(ui, editor, bench, scale);
    let rows = Row::all(editor);
    let mut list = ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.);
    // What was selected on the canvas is brought into view.
    let (selected, listed) =
        (rows.iter().position(|row| row.is_selected(editor)), ui.scope_id().with("listed"));
    if let Some(index) = selected.filter(|_| {
        ui.data(|data| data.get_temp(listed)) != Some(selected) && !ui.rect_contains_pointer(area)
    }) {
        list = list.vertical_scroll_offset(index.saturating_sub(2) as f32 * ROW_HEIGHT);
    }
    ui.data_mut(|data| data.insert_temp(listed, selected));
    list.show_rows(ui, ROW_HEIGHT, rows.len(), |ui, range| {
        rows[range].iter().for_each(|row| row.show(ui, editor, scale));
    });
    let x = scale.span([editor.frame; 2]);
    let column =
        Rect::from_x_y_ranges(x.expand((1. - x.span() / 2.).max(0.)), area.top() + 2.0..=area.bottom());
    ui.painter().rect(
        column,
        2.,
        Color32::from_white_alpha(14),
        Stroke::new(1., theme::INK.gamma_multiply(0.7)),
        StrokeKind::Inside,
    );
}

fn add_menu(ui: &mut Ui, editor: &mut Editor) {
    ui.menu_button("+ On this frame", |ui| {
        for kind in MarkKind::ALL {
            if ui.button(format!("Add a {}", kind.noun())).clicked() {
                editor.add_mark(kind);
            }
        }
    });
}

/// Says whether the user is scrubbing.
fn ruler(ui: &mut Ui, editor: &mut Editor, bench: &Bench, scale: Scale) -> bool {
    let (strip, _) = ui.allocate_exact_size(vec2(ui.available_width(), 36.), Sense::hover());
    let whole = Rect::from_x_y_ranges(scale.span([1, scale.frames]), strip.y_range());
    let response =
        theme::named(ui.interact(whole, ui.scope_id().with("ruler"), Sense::CLICK | Sense::DRAG), "Ruler");
    let (painter, band) = (ui.painter(), Rangef::new(strip.top() + 18., strip.bottom() - 4.));
    let shade =
        |frames, color| painter.rect_filled(Rect::from_x_y_ranges(scale.span(frames), band), 0., color);

    shade([1, scale.frames], Color32::from_gray(0x3c));
    if let Some((_, entry)) = editor.open_move() {
        let runs = entry.runs(&entry.boxes.hit);
        if let Some((&[first, _], &[_, last])) = runs.first().zip(runs.last()) {
            shade([1, first], theme::STARTUP);
            shade([last, scale.frames], theme::RECOVERY);
        }
        runs.into_iter().for_each(|run| _ = shade(run, theme::ACTIVE));
    }
    let strides = (0..7).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_u32.pow(power)));
    let room = 10. + 7. * scale.frames.to_string().len() as f32;
    let stride =
        strides.into_iter().find(|&stride| stride as f32 * scale.width >= room).unwrap_or(scale.frames);
    for frame in (stride..=scale.frames).step_by(stride as usize) {
        let at = pos2(scale.span([frame; 2]).center(), strip.top() + 9.);
        painter.text(at, Align2::CENTER_CENTER, frame, FontId::proportional(11.), theme::FAINT);
    }
    if scale.width >= 5. {
        (1..scale.frames).for_each(|frame| {
            _ = painter.vline(scale.span([frame; 2]).max, band, (1., ui.visuals().panel_fill))
        });
    }

    let mark = |frame: u32, event: &Entry| {
        let at = pos2(scale.span([frame; 2]).center(), band.center());
        painter.circle(
            at,
            4.,
            if editor.open.is_some() { theme::INK } else { theme::event(event.kind) },
            (1., Color32::BLACK),
        );
    };
    bench.replay().into_iter().flat_map(|replay| &replay.events).for_each(|event| mark(event.tick, event));
    // The open move's cues have rows of their own.
    let events = bench
        .trial()
        .into_iter()
        .flat_map(|trial| trial.events().map(|(frame, event)| (frame.min(trial.frames), event)));
    events
        .filter(|(_, event)| !matches!(event.kind, EventKind::Cue | EventKind::Spawned))
        .for_each(|(frame, event)| mark(frame, event));

    response.interact_pointer_pos().map(|pointer| editor.frame = scale.frame_at(pointer.x)).is_some()
}

pub(super) fn diamond(painter: &Painter, at: Pos2, size: f32, color: Color32) {
    let corners =
        [vec2(0., -size), vec2(size, 0.), vec2(0., size), vec2(-size, 0.)].map(|corner| at + corner);
    painter.add(eframe::egui::Shape::convex_polygon(corners.to_vec(), color, (1., Color32::BLACK)));
}
