//! Frames from left to right: a ruler to scrub along, and a row for each box.

use eframe::egui::{
    Align2, Color32, CursorIcon, FontId, Painter, Pos2, Rangef, Rect, Response, ScrollArea, Sense, Stroke,
    StrokeKind, Ui, pos2, vec2,
};

use super::{Bench, Transport, theme};
use crate::edit::{BoxRef, Editor, Owner, Selection, label};
use crate::play::Entry;

const NAMES_WIDTH: f32 = 130.;
const ROW_HEIGHT: f32 = 20.;
/// How near to the end of a bar a drag moves that end alone.
const GRIP: f32 = 6.;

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

/// A drag of a bar: its frames at the start, and which of its ends move.
#[derive(Clone, Copy)]
struct Grab([u32; 2], [bool; 2]);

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
    let mut rows: Vec<_> = editor.boxes().into_iter().map(|(chosen, _)| Selection::Box(chosen)).collect();
    let animated = editor.open_move().into_iter().flat_map(|(_, entry)| entry.bones.keys());
    rows.extend(animated.cloned().map(Selection::Bone));
    let mut list = ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.);
    // What was selected on the canvas is brought into view.
    let (selected, listed) =
        (rows.iter().position(|row| Some(row) == editor.selection.as_ref()), ui.scope_id().with("listed"));
    if let Some(index) = selected.filter(|_| {
        ui.data(|data| data.get_temp(listed)) != Some(selected) && !ui.rect_contains_pointer(area)
    }) {
        list = list.vertical_scroll_offset(index.saturating_sub(2) as f32 * ROW_HEIGHT);
    }
    ui.data_mut(|data| data.insert_temp(listed, selected));
    list.show_rows(ui, ROW_HEIGHT, rows.len(), |ui, range| {
        for row in &rows[range] {
            match row {
                Selection::Box(chosen) => box_row(ui, editor, chosen, scale),
                Selection::Bone(name) => bone_row(ui, editor, name, scale),
            }
        }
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
    bench.trial().into_iter().flat_map(|trial| trial.events()).for_each(|(frame, event)| mark(frame, event));

    response.interact_pointer_pos().map(|pointer| editor.frame = scale.frame_at(pointer.x)).is_some()
}

/// The background and the name of a row.
fn row(ui: &mut Ui, name: &str, color: Color32, is_selected: bool) -> Response {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::CLICK);
    if is_selected || response.hovered() {
        ui.painter().rect_filled(rect, 2., Color32::from_white_alpha(if is_selected { 20 } else { 6 }));
    }
    let names = ui.painter().with_clip_rect(rect.with_max_x(rect.left() + NAMES_WIDTH - 4.));
    names.text(
        rect.left_center() + vec2(4., 0.),
        Align2::LEFT_CENTER,
        name,
        FontId::proportional(13.),
        color,
    );
    theme::named(response, &format!("Row of {name}"))
}

fn box_row(ui: &mut Ui, editor: &mut Editor, chosen: &BoxRef, scale: Scale) {
    let Some(entry) = chosen.entry(editor.document()) else { return };
    let (name, live) = (label(chosen.role, chosen.index, entry), entry.frames.unwrap_or([1, scale.frames]));
    let is_timed = matches!(chosen.owner, Owner::Move(_));
    let is_selected = editor.selected_box().is_some_and(|(selected, _)| selected == chosen);
    let warning =
        editor.warnings_of(&chosen.owner, Some(chosen)).next().map(|warning| warning.message.clone());
    let background = match &warning {
        Some(message) => row(ui, &format!("! {name}"), theme::CAUTION, is_selected).on_hover_text(message),
        None => row(ui, &name, if is_timed { theme::INK } else { theme::FAINT }, is_selected),
    };

    let x = scale.span(live);
    let bar =
        Rect::from_x_y_ranges(x.expand((2. - x.span() / 2.).max(0.)), background.rect.y_range().shrink(3.));
    let color = theme::role(chosen.role);
    let outline = Stroke::new(1., if is_selected { theme::INK } else { color });
    ui.painter().rect(
        bar,
        3.,
        color.gamma_multiply(if is_timed { 0.75 } else { 0.25 }),
        outline,
        StrokeKind::Inside,
    );

    let id = ui.scope_id().with(chosen);
    let response = theme::named(ui.interact(bar.expand(3.), id, Sense::DRAG), &format!("Frames of {name}"));
    let ends = |pointer: Pos2| match GRIP.min(bar.width() / 4.) {
        grip if pointer.x < bar.left() + grip => [true, false],
        grip if pointer.x > bar.right() - grip => [false, true],
        _ => [true, true],
    };
    if let Some(pointer) = response.hover_pos().filter(|_| is_timed) {
        ui.ctx().set_cursor_icon(if ends(pointer) == [true; 2] {
            CursorIcon::Grab
        } else {
            CursorIcon::ResizeHorizontal
        });
    }
    if background.clicked() || response.drag_started() {
        editor.select(chosen.clone());
    }
    let (Some(origin), Some(pointer)) =
        (ui.input(|input| input.pointer.press_origin()), response.interact_pointer_pos())
    else {
        return;
    };
    if response.drag_started() {
        ui.data_mut(|data| data.insert_temp(id, Grab(live, ends(origin))));
    }
    if let Some(grab) = ui.data(|data| data.get_temp::<Grab>(id)).filter(|_| is_timed) {
        editor
            .retime(chosen, grab.moved(((pointer.x - origin.x) / scale.width).round() as i64, scale.frames));
        editor.select(chosen.clone());
    }
}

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

fn bone_row(ui: &mut Ui, editor: &mut Editor, name: &str, scale: Scale) {
    let selection = Some(Selection::Bone(name.to_owned()));
    let response = row(ui, &format!("bone {name}"), theme::FAINT, editor.selection == selection);
    for key in editor.keys_of(name) {
        diamond(
            ui.painter(),
            pos2(scale.span([key.frame; 2]).center(), response.rect.center().y),
            4.,
            theme::BONE,
        );
    }
    if let Some(pointer) = response.interact_pointer_pos().filter(|_| response.clicked()) {
        editor.selection = selection;
        if pointer.x >= scale.left {
            editor.frame = scale.frame_at(pointer.x);
        }
    }
}

pub(super) fn diamond(painter: &Painter, at: Pos2, size: f32, color: Color32) {
    let corners =
        [vec2(0., -size), vec2(size, 0.), vec2(0., size), vec2(-size, 0.)].map(|corner| at + corner);
    painter.add(eframe::egui::Shape::convex_polygon(corners.to_vec(), color, (1., Color32::BLACK)));
}
