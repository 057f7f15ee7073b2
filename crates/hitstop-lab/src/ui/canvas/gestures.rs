//! What the pointer does on the canvas. A drag is always applied to things as they were when it began.

use eframe::egui::{CursorIcon, PointerButton, Pos2, Rect, Response, Ui};
use glam::{Quat, Vec3};

use super::Canvas;
use super::camera::Lens;
use super::paint::distance_to;
use crate::edit::{BoxRef, Editor, Figure, Handle, Kind, Mark, MarkKind, Selection};
use crate::play::Presence;
use crate::space::{Hull, Joint, View, point, snap, union};
use crate::ui::Bench;

/// How near, on the screen, the pointer must be to a handle, and to an outline.
const HANDLE_REACH: f32 = 7.;
const EDGE_REACH: f32 = 4.;
/// How far from a selected bone, on the screen, the handle that turns it is.
const LEVER: f32 = 44.;
/// How fast a drag turns the orbit view.
const DEGREES_PER_POINT: f32 = 0.5;

pub(super) enum Gesture {
    Pan,
    /// With the angles of the orbit view.
    Orbit([i16; 2]),
    /// With the shape so far, and the bone that it will be on.
    Draw(Kind, Option<Figure>, Option<String>),
    Move(BoxRef, Figure),
    /// With the handle's place in the shape's space.
    Pull(BoxRef, Figure, Handle, Vec3),
    MoveBone(String, Joint),
    TurnBone(String, Joint),
    /// With its index.
    MoveMotionKey(usize, Vec3),
    MoveDummy(Vec3),
    /// With its index, and where it starts.
    MoveActor(usize, Vec3),
}

impl Gesture {
    pub(super) fn edits(&self) -> bool {
        !matches!(self, Self::Pan | Self::Orbit(_) | Self::MoveDummy(_))
    }
}

/// A handle, in its shape's space and on the screen.
type Grip = (Handle, Vec3, Pos2);

/// The selected box, and its handles.
pub(super) fn handles(lens: &Lens, editor: &Editor) -> Option<(BoxRef, Figure, Vec<Grip>)> {
    let (chosen, entry) = editor
        .selected_box()
        .filter(|(chosen, entry)| entry.is_live_on(editor.frame) && editor.can_change(&chosen.owner))?;
    let (figure, joint) =
        (Figure::of(entry, editor.dimensions())?, editor.joint(entry.bone.as_deref(), editor.frame));
    let place = |(handle, at)| (handle, at, lens.to_screen(joint.transform().transform_point3(at)));
    let handles = figure.handles(lens.view, joint.rotation.inverse()).into_iter().map(place).collect();
    Some((chosen.clone(), figure, handles))
}

/// Where the handle that turns a bone is: along whichever of its axes the view shows best.
pub(super) fn lever(lens: &Lens, joint: Joint) -> Pos2 {
    let from = lens.to_screen(joint.at);
    let axes = Vec3::AXES.map(|axis| joint.rotation * axis);
    let axis = axes.into_iter().find(|&axis| lens.view.project(axis).length() > 0.7).unwrap_or(axes[0]);
    from + (lens.to_screen(joint.at + axis / lens.camera.zoom * LEVER) - from).normalized() * LEVER
}

/// The boxes under the pointer, the smallest first, since a large one can be reached elsewhere.
fn boxes_at(lens: &Lens, editor: &Editor, pointer: Pos2) -> Vec<BoxRef> {
    let mut found = editor.hulls(editor.frame);
    found.retain(|(_, hull)| distance_to(lens, hull, pointer) <= EDGE_REACH);
    let area = |hull: &Hull| {
        Hull::bounds([hull]).map_or(0., |[low, high]| lens.view.extent(high - low).element_product())
    };
    found.sort_by(|(_, a), (_, b)| area(a).total_cmp(&area(b)));
    found.into_iter().map(|(chosen, _)| chosen).collect()
}

/// The index of the scene's actor that is under the pointer. Of several, it is the one whose position is nearest.
fn actor_at(lens: &Lens, editor: &Editor, bench: &Bench, pointer: Pos2) -> Option<usize> {
    let distance = |actor: &Presence| lens.to_screen(actor.at).distance(pointer);
    let is_under = |actor: &&Presence| {
        distance(actor) <= HANDLE_REACH
            || actor.boxes.iter().any(|(_, hull, _)| distance_to(lens, hull, pointer) <= EDGE_REACH)
    };
    let under = bench.replay()?.moment().actors.iter().filter(is_under);
    let free = under.filter_map(|actor| Some((distance(actor), editor.free_actor(&actor.name)?)));
    free.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, index)| index)
}

impl Canvas {
    pub(super) fn respond(
        &mut self,
        ui: &Ui,
        response: &Response,
        lens: &Lens,
        editor: &mut Editor,
        bench: &mut Bench,
    ) {
        let (origin, pointer) =
            ui.input(|input| (input.pointer.press_origin(), input.pointer.interact_pos()));
        let Some(pointer) = pointer else { return };
        if response.hovered() {
            let factor = ui.input(|input| input.zoom_delta() * (input.smooth_scroll_delta.y / 300.).exp());
            self.camera = lens.zoomed(factor, pointer);
            ui.ctx().set_cursor_icon(match self.gesture_at(lens, editor, bench, pointer) {
                Gesture::Pan => CursorIcon::Default,
                Gesture::Orbit(_) => CursorIcon::Grab,
                Gesture::Draw(..) | Gesture::Pull(..) | Gesture::TurnBone(..) => CursorIcon::Crosshair,
                _ => CursorIcon::Move,
            });
        }
        if response.clicked() {
            self.click(lens, editor, bench, pointer);
        }
        if response.secondary_clicked()
            && let Gesture::Pull(chosen, figure, Handle::Point(corner), _) =
                self.gesture_at(lens, editor, bench, pointer)
            && let Some(figure) = figure.without(corner)
        {
            editor.reshape(&chosen, &figure);
        }
        if let Some(origin) = origin.filter(|_| response.drag_started()) {
            let is_primary = response.drag_started_by(PointerButton::Primary);
            self.gesture =
                Some(if is_primary { self.gesture_at(lens, editor, bench, origin) } else { Gesture::Pan });
        }
        if let Some(origin) = origin.filter(|_| response.dragged()) {
            let step = if self.snaps && !ui.input(|input| input.modifiers.command) { self.grid } else { 0. };
            if matches!(self.gesture, Some(Gesture::Pan)) {
                self.camera.center -= lens.between(pointer - response.drag_delta(), pointer);
            }
            self.drag(lens, editor, bench, [origin, pointer], step);
        }
        if response.drag_stopped()
            && let Some(Gesture::Draw(_, Some(figure), bone)) = self.gesture.take()
        {
            editor.add_shape(self.role, figure.entry(), bone);
            self.tool = None;
        }
    }

    fn gesture_at(&self, lens: &Lens, editor: &Editor, bench: &Bench, pointer: Pos2) -> Gesture {
        // Boxes and bones are in the player's space, which root motion carries through the world.
        let (world, lens) = (lens, &lens.relative_to(bench.player_at(editor)));
        let is_near = |at: Pos2| at.distance(pointer) <= HANDLE_REACH;
        if let View::Orbit(angles) = lens.view {
            return Gesture::Orbit(angles);
        }
        if editor.open.is_none() {
            let start =
                |index: usize| point(editor.document().actors[index].at.as_deref().unwrap_or_default());
            return actor_at(world, editor, bench, pointer)
                .map_or(Gesture::Pan, |index| Gesture::MoveActor(index, start(index)));
        }
        if let Some(kind) = self.tool {
            let bone = editor.active_bone().filter(|_| matches!(editor.selection, Some(Selection::Bone(_))));
            return Gesture::Draw(kind, None, bone.map(str::to_owned));
        }
        if let Some((chosen, figure, handles)) = handles(lens, editor) {
            let nearest =
                handles.into_iter().min_by(|a, b| a.2.distance(pointer).total_cmp(&b.2.distance(pointer)));
            if let Some((handle, at, _)) = nearest.filter(|&(.., at)| is_near(at)) {
                return Gesture::Pull(chosen, figure, handle, at);
            }
        }
        let joint = |bone: &str| editor.joint(Some(bone), editor.frame);
        if let Some(Selection::Bone(bone)) = &editor.selection
            && is_near(lever(lens, joint(bone)))
        {
            return Gesture::TurnBone(bone.clone(), joint(bone));
        }
        let mut bones = editor.active_bone().into_iter().chain(editor.bones());
        if let Some(bone) = bones.find(|bone| is_near(lens.to_screen(joint(bone).at))) {
            return Gesture::MoveBone(bone.to_owned(), joint(bone));
        }
        let mut keys = editor.motion_keys().into_iter().enumerate();
        if let Some((index, (_, at))) = keys.rfind(|(_, (_, at))| is_near(world.to_screen(*at))) {
            return Gesture::MoveMotionKey(index, at);
        }
        let dummy = bench.beat(editor).and_then(|beat| beat.dummy.as_ref());
        if dummy.is_some_and(|dummy| is_near(world.to_screen(dummy.at))) {
            return Gesture::MoveDummy(bench.dummy.at);
        }
        let under = boxes_at(lens, editor, pointer);
        let selected =
            editor.selected_box().map(|(chosen, _)| chosen).filter(|chosen| under.contains(chosen));
        if let Some(chosen) = selected.or(under.first())
            && let Some(figure) =
                chosen.entry(editor.document()).and_then(|entry| Figure::of(entry, editor.dimensions()))
        {
            return Gesture::Move(chosen.clone(), figure);
        }
        // The dummy is taken anywhere from its feet to its head, with or without a box there.
        let extent = dummy.and_then(|dummy| {
            Some(union(Hull::bounds(dummy.boxes.iter().map(|(_, hull, _)| hull))?, [dummy.at; 2]))
        });
        let extent =
            extent.map(|[low, high]| Rect::from_two_pos(world.to_screen(low), world.to_screen(high)));
        match extent {
            Some(extent) if extent.expand(EDGE_REACH).contains(pointer) => Gesture::MoveDummy(bench.dummy.at),
            _ => Gesture::Pan,
        }
    }

    fn click(&self, lens: &Lens, editor: &mut Editor, bench: &Bench, pointer: Pos2) {
        match self.gesture_at(lens, editor, bench, pointer) {
            Gesture::MoveBone(bone, _) => editor.selection = Some(Selection::Bone(bone)),
            Gesture::MoveMotionKey(index, _) => editor.select_mark(Mark { kind: MarkKind::Motion, index }),
            Gesture::Move(chosen, _) => {
                // A second click goes on to the box beneath.
                let under = boxes_at(&lens.relative_to(bench.player_at(editor)), editor, pointer);
                let selected = editor
                    .selected_box()
                    .and_then(|(selected, _)| under.iter().position(|other| other == selected));
                editor.select(selected.map_or(chosen, |index| under[(index + 1) % under.len()].clone()));
            }
            Gesture::Pan | Gesture::MoveDummy(_) => editor.selection = None,
            _ => {}
        }
    }

    fn drag(
        &mut self,
        lens: &Lens,
        editor: &mut Editor,
        bench: &mut Bench,
        [origin, pointer]: [Pos2; 2],
        step: f32,
    ) {
        let lens = &lens.relative_to(bench.player_at(editor));
        let by = lens.between(origin, pointer);
        let snapped =
            |from: Vec3| lens.view.lift(lens.view.project(from + by).map(|part| snap(part, step)), from);
        let local = |chosen: &BoxRef| {
            let bone = chosen.entry(editor.document()).and_then(|entry| entry.bone.as_deref());
            editor.joint(bone, editor.frame).rotation.inverse() * by
        };
        match &mut self.gesture {
            None | Some(Gesture::Pan) => {}
            Some(Gesture::Orbit([yaw, pitch])) => {
                let turn = (pointer - origin) * DEGREES_PER_POINT;
                let [yaw, pitch] = [f32::from(*yaw) - turn.x, f32::from(*pitch) + turn.y * lens.up];
                self.orbit =
                    [yaw.rem_euclid(360.), pitch.clamp(-90., 90.)].map(|degrees| degrees.round() as i16);
            }
            Some(Gesture::Draw(kind, figure, bone)) => {
                let joint = editor.joint(bone.as_deref(), editor.frame);
                let ends = [origin, pointer].map(|end| {
                    joint.transform().inverse().transform_point3(lens.view.lift(lens.to_flat(end), joint.at))
                });
                *figure = Figure::drawn(*kind, editor.dimensions(), ends, step);
            }
            Some(Gesture::Move(chosen, figure)) => {
                editor.reshape(chosen, &figure.clone().moved(local(chosen), step));
                editor.select(chosen.clone());
            }
            Some(Gesture::Pull(chosen, figure, handle, at)) => {
                editor.reshape(chosen, &figure.clone().pulled(*handle, *at + local(chosen), step))
            }
            Some(Gesture::MoveBone(bone, joint)) => {
                editor.pose_bone(bone, Joint { at: snapped(joint.at), ..*joint });
                editor.selection = Some(Selection::Bone(bone.clone()));
            }
            Some(Gesture::TurnBone(bone, joint)) => {
                let [from, to] = [origin, pointer].map(|end| lens.to_flat(end) - lens.view.project(joint.at));
                let turn = Quat::from_axis_angle(
                    lens.view.normal(),
                    from.angle_to(to).to_degrees().round().to_radians(),
                );
                editor.pose_bone(bone, Joint { rotation: turn * joint.rotation, ..*joint });
            }
            Some(Gesture::MoveMotionKey(index, from)) => {
                editor.place_motion_key(*index, snapped(*from));
                editor.select_mark(Mark { kind: MarkKind::Motion, index: *index });
            }
            Some(Gesture::MoveActor(index, from)) => editor.place_actor(*index, snapped(*from)),
            Some(Gesture::MoveDummy(from)) => (bench.dummy.at, bench.is_placed) = (snapped(*from), true),
        }
    }
}
