//! The open move's pictures in a strip, each over the frames that show it.

use eframe::egui::{Color32, Rect, Sense, Ui, pos2, vec2};

use super::Scale;
use crate::edit::Editor;
use crate::ui::{Bench, theme};

const HEIGHT: f32 = 40.;

/// A click goes to a picture's first frame.
pub(super) fn show(ui: &mut Ui, editor: &mut Editor, bench: &Bench, scale: Scale) {
    let asset = editor.draft.asset();
    let Some((name, entry)) =
        editor.open_move().filter(|(name, _)| bench.sprites.sheet(asset, Some(name)).is_some())
    else {
        return;
    };
    let (strip, _) = ui.allocate_exact_size(vec2(ui.available_width(), HEIGHT), Sense::hover());
    let mut firsts =
        Vec::from_iter(entry.pictures.iter().map(|[frame, _]| (*frame).clamp(1, scale.frames)).chain([1]));
    firsts.sort_unstable();
    firsts.dedup();
    let lasts = firsts.iter().skip(1).map(|next| next - 1).chain([scale.frames]);

    let mut clicked = None;
    for (&first, last) in firsts.iter().zip(lasts) {
        let cell = Rect::from_x_y_ranges(scale.span([first, last]), strip.y_range()).shrink(1.);
        let Some((picture, _)) =
            bench.sprites.picture(asset, Some((name, first))).filter(|_| cell.width() >= 4.)
        else {
            continue;
        };
        let size = vec2(picture.size[0] as f32, picture.size[1] as f32);
        let shown = Rect::from_center_size(cell.center(), size * (cell.shrink(1.).size() / size).min_elem());
        ui.painter().rect_filled(cell, 2., theme::BACKDROP);
        ui.painter().image(
            bench.texture(ui.ctx(), picture),
            shown,
            Rect::from_min_max(pos2(0., 0.), pos2(1., 1.)),
            Color32::WHITE,
        );
        let response = ui.interact(cell, ui.scope_id().with(("picture", first)), Sense::CLICK);
        clicked = clicked
            .or(theme::named(response, &format!("Picture from frame {first}")).clicked().then_some(first));
    }
    editor.frame = clicked.unwrap_or(editor.frame);
}
