//! All that one view shows, from the back to the front.

use eframe::egui::{Align2, Color32, Rect, Stroke, StrokeKind, vec2};
use glam::{Vec2, Vec3};

use super::Canvas;
use super::gestures::{self, Gesture};
use super::paint::{Brush, WHOLE};
use crate::edit::{Editor, Handle, Mark, MarkKind, Selection, label};
use crate::play::Presence;
use crate::space::{Hull, View, tidy};
use crate::ui::{Bench, theme, timeline};

/// Ticks for which an event's mark lingers.
const AFTERGLOW: u32 = 6;
/// How many frames the onion skin searches, each way, for one that looks different.
const ONION_DEPTH: u32 = 60;
/// With more actors than this, their names would hide them.
const MOST_NAMED: usize = 40;
/// In a move with more frames than this, the dots on the path of root motion would merge.
const MOST_DOTS: u32 = 240;

impl Canvas {
    pub(super) fn draw(&self, brush: &Brush, editor: &Editor, bench: &Bench) {
        if brush.lens.view.orbits() {
            brush.axes();
        } else {
            brush.grid(self.grid);
        }
        brush.level(editor.scene().document());
        match editor.open {
            Some(_) => self.draw_bout(brush, editor, bench),
            None => draw_scene(brush, editor, bench),
        }
        if editor.dimensions() == 3 {
            let title = match brush.lens.view {
                View::Front => "Front: x, y",
                View::Side => "Side: z, y",
                View::Top => "Top: x, z",
                View::Orbit(_) => "Orbit: drag to turn",
            };
            brush.text(brush.lens.rect.right_top() + vec2(-8., 6.), Align2::RIGHT_TOP, title, theme::FAINT);
        }
    }

    fn draw_bout(&self, brush: &Brush, editor: &Editor, bench: &Bench) {
        if let Some((reach, texture)) = bench.shading(brush.lens.view) {
            let low = reach.first - reach.cell / 2.;
            let high = low + Vec2::from(reach.size.map(|cells| cells as f32)) * reach.cell;
            let rect = Rect::from_two_pos(brush.lens.flat_to_screen(low), brush.lens.flat_to_screen(high));
            let uv = if brush.lens.up > 0. {
                Rect::from_min_max(WHOLE.left_bottom(), WHOLE.right_top())
            } else {
                WHOLE
            };
            brush.painter.image(texture.id(), rect, uv, Color32::WHITE.gamma_multiply(0.2));
        }
        let beat = bench.beat(editor);
        if let Some(dummy) = beat.and_then(|beat| beat.dummy.as_ref()) {
            let idle = bench.dummy.idle(editor.document()).map(|(name, _)| name.as_str());
            draw_actor(brush, editor, bench, dummy, idle, Color32::from_gray(0x98));
            let at = brush.lens.to_screen(dummy.at);
            brush.painter.circle(at, 5., theme::BACKDROP, (2., theme::INK));
            brush.text(at + vec2(0., 10.), Align2::CENTER_TOP, "dummy", theme::FAINT);
        }
        let player =
            Brush { painter: brush.painter.clone(), lens: brush.lens.relative_to(bench.player_at(editor)) };
        // After the move, the player is as the bout has it, with no boxes to edit.
        match beat.and_then(|beat| beat.player.as_ref()).filter(|_| bench.late > 0) {
            Some(player) => draw_named(brush, editor, bench, std::slice::from_ref(player)),
            None => self.draw_player(&player, editor, bench),
        }
        draw_named(brush, editor, bench, beat.map_or(&[], |beat| &beat.spawned));
        draw_motion(brush, editor);
        if let Some(trial) = bench.trial() {
            for (then, event) in trial.events().filter(|&(then, _)| then <= trial.frames + bench.late) {
                let glow = afterglow(then, editor.frame + bench.late);
                glow.into_iter().for_each(|strength| brush.spark(event, strength));
            }
        }
        if bench.late == 0 {
            draw_selection(&player, editor);
        }
        if let Some(Gesture::Draw(_, Some(figure), bone)) = &self.gesture {
            let hull = Hull::of(&figure.entry(), editor.dimensions())
                .on(editor.joint(bone.as_deref(), editor.frame));
            player.role(&hull, self.role, 1.);
        }
    }

    /// `brush` draws in the player's space.
    fn draw_player(&self, brush: &Brush, editor: &Editor, bench: &Bench) {
        let picture = |frame| {
            bench.sprites.picture(editor.draft.asset(), editor.open_move().map(|(name, _)| (name, frame)))
        };
        let draw_picture = |frame, tint| {
            if let Some(shown) = picture(frame).filter(|_| brush.lens.view == View::Front) {
                brush.picture(bench, shown, Vec3::ZERO, false, tint);
            }
        };
        let hulls = editor.hulls(editor.frame);
        if self.onion_skin {
            let differs =
                |frame: &u32| picture(*frame) != picture(editor.frame) || editor.hulls(*frame) != hulls;
            let before = (editor.frame.saturating_sub(ONION_DEPTH).max(1)..editor.frame).rev().find(differs);
            let after = (editor.frame + 1..=editor.length().min(editor.frame + ONION_DEPTH)).find(differs);
            for frame in before.into_iter().chain(after) {
                draw_picture(frame, Color32::WHITE.gamma_multiply(0.2));
                let others = editor.hulls(frame).into_iter().filter(|other| !hulls.contains(other));
                others.for_each(|(chosen, hull)| brush.role(&hull, chosen.role, 0.35));
            }
        }
        draw_picture(editor.frame, Color32::WHITE);
        hulls.iter().rev().for_each(|(chosen, hull)| brush.role(hull, chosen.role, 1.));
        draw_bones(brush, editor);
    }
}

/// The path of the root motion: a dot for each frame, and a diamond for each key.
fn draw_motion(brush: &Brush, editor: &Editor) {
    let (keys, color) = (editor.motion_keys(), theme::mark(MarkKind::Motion));
    if keys.is_empty() {
        return;
    }
    let corners = [Vec3::ZERO].into_iter().chain(keys.iter().map(|&(_, at)| at));
    brush.painter.line(corners.map(|at| brush.lens.to_screen(at)).collect(), Stroke::new(1.5, color));
    if editor.length() <= MOST_DOTS {
        for frame in 1..=editor.length() {
            brush.painter.circle_filled(brush.lens.to_screen(editor.travel(frame)), 2.5, color);
        }
    }
    for (index, (frame, at)) in keys.into_iter().enumerate() {
        let at = brush.lens.to_screen(at);
        if editor.selection == Some(Selection::Mark(Mark { kind: MarkKind::Motion, index })) {
            timeline::diamond(&brush.painter, at, 8.5, theme::INK);
            brush.text(at + vec2(0., 11.), Align2::CENTER_TOP, &format!("frame {frame}"), color);
        }
        timeline::diamond(&brush.painter, at, 6., color);
    }
}

/// How strongly to draw what happened at one time, at another.
fn afterglow(then: u32, now: u32) -> Option<f32> {
    now.checked_sub(then).filter(|&age| age < AFTERGLOW).map(|age| 1. - age as f32 / AFTERGLOW as f32)
}

fn draw_scene(brush: &Brush, editor: &Editor, bench: &Bench) {
    let Some(replay) = bench.replay() else { return };
    replay.moment().level.iter().for_each(|(role, hull)| brush.role(hull, *role, 1.));
    draw_named(brush, editor, bench, &replay.moment().actors);
    for event in replay.events_in(editor.frame.saturating_sub(AFTERGLOW), editor.frame) {
        afterglow(event.tick, editor.frame).into_iter().for_each(|strength| brush.spark(event, strength));
    }
}

fn draw_named(brush: &Brush, editor: &Editor, bench: &Bench, actors: &[Presence]) {
    for actor in actors {
        draw_actor(brush, editor, bench, actor, None, Color32::WHITE);
        if actors.len() <= MOST_NAMED {
            let at = brush.lens.to_screen(actor.at);
            let health = actor.health.map(|health| format!(" {}", tidy(health))).unwrap_or_default();
            let playing =
                actor.playing.as_ref().map(|(name, frame)| format!("\n{name} {frame}")).unwrap_or_default();
            let stun = actor.stun_text().map(|text| format!("\n{text}")).unwrap_or_default();
            brush.painter.circle_filled(at, 2.5, theme::INK);
            brush.text(
                at + vec2(0., 8.),
                Align2::CENTER_TOP,
                &format!("{}{health}{playing}{stun}", actor.name),
                theme::FAINT,
            );
        }
    }
}

/// `idle` is the move whose first picture it has while it plays none.
fn draw_actor(
    brush: &Brush,
    editor: &Editor,
    bench: &Bench,
    actor: &Presence,
    idle: Option<&str>,
    tint: Color32,
) {
    let playing =
        actor.playing.as_ref().map(|(name, frame)| (name.as_str(), *frame)).or(idle.map(|name| (name, 1)));
    // What has neither a move nor a hurtbox, such as a shot, is unlikely to look like the sprite.
    let has_body = playing.is_some()
        || actor.boxes.iter().any(|(role, ..)| *role == hitstop_files::document::Role::Hurt);
    if let Some(shown) = bench
        .sprites
        .picture(editor.draft.asset(), playing)
        .filter(|_| has_body && brush.lens.view == View::Front)
    {
        brush.picture(bench, shown, actor.at, actor.mirrored, tint);
    }
    actor
        .boxes
        .iter()
        .for_each(|(role, hull, is_live)| brush.role(hull, *role, if *is_live { 1. } else { 0.45 }));
}

fn draw_bones(brush: &Brush, editor: &Editor) {
    let bones = editor.bones();
    let size = if bones.len() > 8 { 2.5 } else { 4.5 };
    for bone in bones {
        let joint = editor.joint(Some(bone), editor.frame);
        let (at, is_active) = (brush.lens.to_screen(joint.at), editor.active_bone() == Some(bone));
        if matches!(editor.selection, Some(Selection::Bone(_))) && is_active {
            brush.text(at + vec2(0., 9.), Align2::CENTER_TOP, bone, theme::BONE);
            let lever = gestures::lever(&brush.lens, joint);
            brush.painter.line_segment([at, lever], (1.5, theme::BONE));
            brush.painter.circle(lever, 4.5, theme::BONE, (1., Color32::BLACK));
        }
        timeline::diamond(&brush.painter, at, if is_active { 6. } else { size }, theme::BONE);
    }
}

fn draw_selection(brush: &Brush, editor: &Editor) {
    let Some((chosen, entry)) = editor.selected_box() else { return };
    let hull = editor.hull(entry, editor.frame);
    let color = theme::INK.gamma_multiply(if entry.is_live_on(editor.frame) { 1. } else { 0.25 });
    brush.shape(&hull, Color32::TRANSPARENT, Stroke::new(1.5, color));
    if let Some(corners) =
        Hull::bounds([&hull]).map(|corners| corners.map(|corner| brush.lens.to_screen(corner)))
    {
        let at = Rect::from_two_pos(corners[0], corners[1]).left_top() - vec2(0., 9.);
        brush.text(at, Align2::LEFT_BOTTOM, &label(chosen.role, chosen.index, entry), color);
    }
    for (handle, _, at) in
        gestures::handles(&brush.lens, editor).into_iter().flat_map(|(.., handles)| handles)
    {
        match handle {
            Handle::Edge(_) => brush.painter.circle(at, 3., theme::BACKDROP, (1., theme::INK)),
            _ => brush.painter.rect(
                Rect::from_center_size(at, vec2(7., 7.)),
                1.,
                theme::INK,
                (1., Color32::BLACK),
                StrokeKind::Middle,
            ),
        };
    }
}
