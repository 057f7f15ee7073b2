//! The rows of the timeline: one for each name of a box, each window, cue and animated bone, and one for root motion.

use std::collections::HashMap;

use eframe::egui::{Align2, Color32, FontId, Rangef, Response, Sense, Ui, pos2, vec2};

use super::bar::{Bar, Play};
use super::{NAMES_WIDTH, ROW_HEIGHT, Scale, diamond};
use crate::edit::{BoxRef, Editor, Mark, MarkKind, Owner, Selection, label};
use crate::ui::theme;

pub(super) enum Row {
    /// Those of one owner and role that have one name, or one that has none.
    Boxes(Vec<BoxRef>),
    /// A window or a cue.
    Mark(Mark),
    Motion,
    Bone(String),
}

impl Row {
    /// Those of the open move come before those of the body that plays it.
    pub(super) fn all(editor: &Editor) -> Vec<Self> {
        let (mut groups, mut by_name) = (Vec::<Vec<BoxRef>>::new(), HashMap::new());
        for (chosen, entry) in editor.boxes() {
            let key = (chosen.owner.clone(), chosen.role, entry.name.as_deref().ok_or(chosen.index));
            let index = *by_name.entry(key).or_insert(groups.len());
            groups.resize(groups.len().max(index + 1), Vec::new());
            groups[index].push(chosen);
        }
        let (timed, lasting): (Vec<_>, Vec<_>) =
            groups.into_iter().partition(|group| matches!(group[0].owner, Owner::Move(_)));
        let mut rows: Vec<_> = timed.into_iter().map(Self::Boxes).collect();
        rows.extend(editor.marks(MarkKind::Window).chain(editor.marks(MarkKind::Cue)).map(Self::Mark));
        rows.extend(editor.marks(MarkKind::Motion).next().map(|_| Self::Motion));
        rows.extend(lasting.into_iter().map(Self::Boxes));
        let animated = editor.open_move().into_iter().flat_map(|(_, entry)| entry.bones.keys());
        rows.extend(animated.cloned().map(Self::Bone));
        rows
    }

    pub(super) fn is_selected(&self, editor: &Editor) -> bool {
        match (self, &editor.selection) {
            (Self::Boxes(own), Some(Selection::Box(selected))) => own.contains(selected),
            (Self::Mark(own), Some(Selection::Mark(selected))) => own == selected,
            (Self::Motion, Some(Selection::Mark(selected))) => selected.kind == MarkKind::Motion,
            (Self::Bone(own), Some(Selection::Bone(selected))) => own == selected,
            _ => false,
        }
    }

    pub(super) fn show(&self, ui: &mut Ui, editor: &mut Editor, scale: Scale) {
        let is_selected = self.is_selected(editor);
        match self {
            Self::Boxes(group) => box_row(ui, editor, group, scale, is_selected),
            Self::Mark(mark) => mark_row(ui, editor, *mark, scale, is_selected),
            Self::Motion => motion_row(ui, editor, scale, is_selected),
            Self::Bone(name) => bone_row(ui, editor, name, scale, is_selected),
        }
    }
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

/// A click beside the bars selects the box that is nearest to the present frame.
fn box_row(ui: &mut Ui, editor: &mut Editor, group: &[BoxRef], scale: Scale, is_selected: bool) {
    let first = &group[0];
    let Some(name) = first.entry(editor.document()).map(|entry| label(first.role, first.index, entry)) else {
        return;
    };
    let is_timed = matches!(first.owner, Owner::Move(_));
    let warning = group.iter().find_map(|chosen| editor.warnings_of(&chosen.owner, Some(chosen)).next());
    let background = match warning {
        Some(warning) => {
            row(ui, &format!("! {name}"), theme::CAUTION, is_selected).on_hover_text(&warning.message)
        }
        None => row(ui, &name, if is_timed { theme::INK } else { theme::FAINT }, is_selected),
    };
    let frames_of = |editor: &Editor, chosen: &BoxRef| {
        chosen.entry(editor.document()).and_then(|entry| entry.frames).unwrap_or([1, scale.frames])
    };
    for chosen in group {
        let is_selected = editor.selected_box().is_some_and(|(selected, _)| selected == chosen);
        let play = if is_timed { Play::Stretches } else { Play::Fixed };
        let bar = Bar {
            name: &name,
            frames: frames_of(editor, chosen),
            color: theme::role(chosen.role),
            play,
            is_selected,
        };
        if let Some(frames) = bar.show(ui, chosen, background.rect.y_range(), scale) {
            editor.retime(chosen, frames);
            editor.select(chosen.clone());
        }
    }
    let distance = |chosen: &&BoxRef| {
        let [first, last] = frames_of(editor, chosen);
        editor.frame.abs_diff(editor.frame.clamp(first, last))
    };
    if let Some(nearest) = group.iter().min_by_key(distance).filter(|_| background.clicked()) {
        editor.select(nearest.clone());
    }
}

fn mark_row(ui: &mut Ui, editor: &mut Editor, mark: Mark, scale: Scale, is_selected: bool) {
    let Some((_, entry)) = editor.open_move() else { return };
    let color = if editor.is_inherited(mark) { theme::FAINT } else { theme::INK };
    let background = row(ui, &mark.label(entry), color, is_selected);
    mark_bar(ui, editor, mark, background.rect.y_range(), scale);
    if background.clicked() {
        editor.select_mark(mark);
    }
}

fn mark_bar(ui: &Ui, editor: &mut Editor, mark: Mark, row: Rangef, scale: Scale) {
    let Some(((_, entry), frames)) = editor.open_move().zip(editor.mark_frames(mark)) else { return };
    let bar = Bar {
        name: &mark.label(entry),
        frames,
        color: theme::mark(mark.kind),
        play: if mark.kind == MarkKind::Window { Play::Stretches } else { Play::Slides },
        is_selected: editor.selection == Some(Selection::Mark(mark)),
    };
    if let Some(frames) = bar.show(ui, mark, row, scale) {
        editor.retime_mark(mark, frames);
        editor.select_mark(mark);
    }
}

/// A line joins two keys if the actor travels between them.
fn motion_row(ui: &mut Ui, editor: &mut Editor, scale: Scale, is_selected: bool) {
    let background = row(ui, "motion", theme::INK, is_selected);
    let middle = |frame: u32| scale.span([frame.min(scale.frames); 2]).center();
    let mut before = (1, glam::Vec3::ZERO);
    for key in editor.motion_keys() {
        if key.1 != before.1 {
            let stroke = (2., theme::mark(MarkKind::Motion));
            ui.painter().hline(middle(before.0)..=middle(key.0), background.rect.center().y, stroke);
        }
        before = key;
    }
    for mark in editor.marks(MarkKind::Motion) {
        mark_bar(ui, editor, mark, background.rect.y_range(), scale);
    }
    if background.clicked() {
        let distance = |mark: &Mark| editor.mark_frames(*mark).map(|[frame, _]| frame.abs_diff(editor.frame));
        if let Some(nearest) = editor.marks(MarkKind::Motion).min_by_key(distance) {
            editor.select_mark(nearest);
        }
    }
}

fn bone_row(ui: &mut Ui, editor: &mut Editor, name: &str, scale: Scale, is_selected: bool) {
    let response = row(ui, &format!("bone {name}"), theme::FAINT, is_selected);
    for key in editor.keys_of(name) {
        diamond(
            ui.painter(),
            pos2(scale.span([key.frame; 2]).center(), response.rect.center().y),
            4.,
            theme::BONE,
        );
    }
    if let Some(pointer) = response.interact_pointer_pos().filter(|_| response.clicked()) {
        editor.selection = Some(Selection::Bone(name.to_owned()));
        if pointer.x >= scale.left {
            editor.frame = scale.frame_at(pointer.x);
        }
    }
}
