//! Colours. Those of the roles are Okabe and Ito's, which colour-blind eyes can tell apart.

use eframe::egui::{Color32, Frame, Margin, Response, RichText, Theme, Ui, WidgetInfo, accesskit};
use hitstop_files::Warning;
use hitstop_files::document::{EventKind, Role};

use crate::edit::MarkKind;

pub(super) const BACKDROP: Color32 = Color32::from_rgb(0x22, 0x25, 0x2b);
pub(super) const INK: Color32 = Color32::from_gray(0xe8);
pub(super) const FAINT: Color32 = Color32::from_gray(0x90);
pub(super) const BONE: Color32 = Color32::from_rgb(0xf2, 0xea, 0xd3);
pub(super) const CAUTION: Color32 = Color32::from_rgb(0xe6, 0x9f, 0x00);
pub(super) const GOOD: Color32 = Color32::from_rgb(0x2b, 0xc4, 0x96);
pub(super) const BAD: Color32 = Color32::from_rgb(0xff, 0x7a, 0x59);

pub(super) const STARTUP: Color32 = Color32::from_rgb(0x00, 0x9e, 0x73);
pub(super) const ACTIVE: Color32 = role(Role::Hit);
pub(super) const RECOVERY: Color32 = Color32::from_rgb(0x5b, 0x62, 0x9c);

pub(super) const fn role(role: Role) -> Color32 {
    match role {
        Role::Hit => Color32::from_rgb(0xd5, 0x5e, 0x00),
        Role::Hurt => Color32::from_rgb(0x00, 0x72, 0xb2),
        Role::Shield => Color32::from_rgb(0xf0, 0xe4, 0x42),
        Role::Push => Color32::from_rgb(0xcc, 0x79, 0xa7),
        Role::Sensor => Color32::from_rgb(0x56, 0xb4, 0xe9),
        _ => Color32::from_gray(0x99),
    }
}

pub(super) fn mark(kind: MarkKind) -> Color32 {
    match kind {
        MarkKind::Window => Color32::from_rgb(0xa9, 0x9c, 0xf0),
        MarkKind::Cue => CAUTION,
        MarkKind::Motion => GOOD,
    }
}

/// For the places where a hitbox wins, by its index.
pub(super) fn winner(index: usize) -> Color32 {
    [STARTUP, CAUTION, role(Role::Push), role(Role::Sensor), role(Role::Shield), INK][index % 6]
}

pub(super) fn event(kind: EventKind) -> Color32 {
    match kind {
        EventKind::Hit | EventKind::Died => BAD,
        EventKind::Block | EventKind::Clash => role(Role::Shield),
        EventKind::Cue | EventKind::Spawned => mark(MarkKind::Cue),
        EventKind::Enter | EventKind::Exit => role(Role::Sensor),
        _ => Color32::from_gray(0xb8),
    }
}

pub(super) fn apply(ui: &Ui) {
    if ui.ctx().theme() != Theme::Dark || ui.style().interaction.selectable_labels {
        ui.ctx().set_theme(Theme::Dark);
        ui.ctx().style_mut_of(Theme::Dark, |style| {
            style.interaction.selectable_labels = false;
            style.visuals.widgets.noninteractive.fg_stroke.color = Color32::from_gray(0xc0);
            style.spacing.item_spacing.x = 6.;
        });
    }
}

/// Tells screen readers, and tests, about a widget that is painted by hand.
pub(super) fn named(response: Response, name: &str) -> Response {
    response.widget_info(|| WidgetInfo::labeled(accesskit::Role::Button, true, name));
    response
}

/// For a panel inside another.
pub(super) fn section() -> Frame {
    Frame::NONE.inner_margin(Margin::symmetric(0, 6))
}

pub(super) fn heading(ui: &mut Ui, text: impl Into<String>) {
    ui.label(RichText::new(text).strong().size(15.));
}

pub(super) fn warning(ui: &mut Ui, warning: &Warning) {
    Frame::NONE.fill(CAUTION.gamma_multiply(0.12)).corner_radius(3).inner_margin(5).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.colored_label(CAUTION, format!("Warning: {}", warning.message));
        ui.weak(&warning.help);
    });
}
