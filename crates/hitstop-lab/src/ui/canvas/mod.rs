//! The canvas: its tools, and one view of a 2D file or up to four of a 3D one.

mod camera;
mod gestures;
mod level;
mod paint;
mod stage;

use eframe::egui::{DragValue, Key, Modifiers, Panel, Pos2, Rect, Sense, Ui, vec2};
use glam::{Vec2, Vec3};
use hitstop_files::document::{Role, YAxis};

use super::{Bench, Transport, fields, inspector, theme};
use crate::edit::{Editor, Kind, Owner, Selection};
use crate::space::{Hull, Joint, View, union};
use camera::{Camera, Lens};
use gestures::Gesture;

pub(super) struct Canvas {
    camera: Camera,
    /// What the camera was last fitted to.
    fitted_to: Option<Option<Owner>>,
    /// The views as last drawn, the one last pointed at first.
    lenses: Vec<Lens>,
    /// The name of the one view that is shown in 3D. `None` shows all four.
    view: Option<&'static str>,
    /// The angles of [`View::Orbit`].
    orbit: [i16; 2],
    /// The shape that a drag draws. `None` selects.
    tool: Option<Kind>,
    role: Role,
    pub(super) grid: f32,
    snaps: bool,
    onion_skin: bool,
    gesture: Option<Gesture>,
}

impl Canvas {
    pub(super) fn new(editor: &Editor) -> Self {
        // A 2D file is taken to be in pixels, unless its boxes are too small for that.
        let extent = editor
            .document()
            .boxes()
            .flat_map(|entry| entry.shape.numbers())
            .map(|number| number.abs())
            .reduce(f32::max);
        let is_fine = extent.map_or(editor.dimensions() == 3, |extent| extent < 6.);
        Self {
            camera: Camera { center: Vec3::ZERO, zoom: 1. },
            fitted_to: None,
            lenses: Vec::new(),
            view: None,
            orbit: [35, 25],
            tool: None,
            role: Role::Hit,
            grid: if is_fine { 0.01 } else { 1. },
            snaps: true,
            onion_skin: false,
            gesture: None,
        }
    }

    pub(super) fn fit(&mut self) {
        self.fitted_to = None;
    }

    pub(super) fn on_screen(&self, point: Vec2) -> Option<Pos2> {
        Some(self.lenses.first()?.flat_to_screen(point))
    }

    /// A distance across and up the screen, from steps of the grid into the space.
    pub(super) fn grid_steps(&self, steps: Vec2) -> Vec3 {
        let lift = |lens: &Lens| lens.view.lift(steps * Vec2::new(1., lens.up) * self.grid, Vec3::ZERO);
        self.lenses.iter().find(|lens| !lens.view.orbits()).map(lift).unwrap_or_default()
    }

    pub(super) fn hint(&self, editor: &Editor) -> &'static str {
        match (&editor.open, self.tool, &editor.selection) {
            (None, ..)
                if editor.document().holders().next().is_none() && editor.document().ticks.is_none() =>
            {
                "Press + Move to make a move. Drag to pan, and turn the wheel to zoom."
            }
            (None, ..) if editor.preview.is_some() || editor.document().recording.is_some() => {
                "Drag along the ruler to scrub, or click an event."
            }
            (None, ..) => {
                "Drag along the ruler to scrub, or click an event. Drag an actor to change where it starts."
            }
            (_, Some(_), _) => "Drag to draw. Hold Ctrl to leave the grid. Escape goes back to selecting.",
            (_, _, Some(Selection::Mark(_))) => {
                "Drag it along the timeline. Delete removes it. Escape lets go."
            }
            (_, _, Some(_)) => {
                "Drag it or its handles, or use the arrows. Ctrl+D duplicates. Escape lets go."
            }
            _ => {
                "Click a box to select it, drag the dummy, or pick a shape above to draw. F1 lists the rest."
            }
        }
    }

    pub(super) fn take_keys(&mut self, ui: &Ui, editor: &mut Editor) {
        let pressed = |key| ui.input_mut(|input| input.consume_key(Modifiers::NONE, key));
        let keys = [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5, Key::Num6];
        for (key, (kind, _)) in keys.into_iter().zip(tools(editor)) {
            if pressed(key) {
                self.tool = Some(kind);
            }
        }
        if ui.input(|input| input.key_pressed(Key::Escape)) && self.tool.take().is_none() {
            editor.selection = None;
        }
    }

    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        editor: &mut Editor,
        bench: &mut Bench,
        transport: &mut Transport,
    ) {
        if editor.open.is_some() {
            Panel::top("tools")
                .resizable(false)
                .show(ui, |ui| ui.horizontal_wrapped(|ui| self.tool_bar(ui, editor)));
        }
        let mut lenses = self.lay_out(ui.available_rect_before_wrap(), editor);
        if self.fitted_to.as_ref() != Some(&editor.open) {
            self.frame_all(&lenses, editor, bench);
        }
        let mut pointed_at = self.lenses.first().map(|lens| lens.view.name());
        for lens in &mut lenses {
            let response =
                ui.interact(lens.rect, ui.scope_id().with(lens.view.name()), Sense::CLICK | Sense::DRAG);
            let response = theme::named(response, &format!("{} view", lens.view.name()));
            lens.camera = self.camera;
            self.respond(ui, &response, lens, editor, bench);
            if response.hovered() {
                pointed_at = Some(lens.view.name());
            }
        }
        if self.gesture.as_ref().is_some_and(Gesture::edits) {
            transport.is_playing = false;
        }
        bench.refresh(editor, self.grid);
        for lens in &mut lenses {
            lens.camera = self.camera;
            match &mut lens.view {
                View::Orbit(angles) => *angles = self.orbit,
                view => bench.survey(ui.ctx(), *view, self.grid),
            }
            let painter = ui.painter_at(lens.rect);
            painter.rect_filled(lens.rect, 0., theme::BACKDROP);
            self.draw(&paint::Brush { painter, lens: *lens }, editor, bench);
        }
        lenses.sort_by_key(|lens| Some(lens.view.name()) != pointed_at);
        self.lenses = lenses;
    }

    fn tool_bar(&mut self, ui: &mut Ui, editor: &Editor) {
        ui.selectable_value(&mut self.tool, None, "Select").on_hover_text("Escape");
        ui.separator();
        ui.weak("Draw a");
        inspector::role_menu(ui, "Role to draw", &mut self.role);
        for (index, (kind, name)) in tools(editor).enumerate() {
            ui.selectable_value(&mut self.tool, Some(kind), name)
                .on_hover_text(format!("Drag to draw one ({})", index + 1));
        }
    }

    /// How the canvas looks. The widgets go from right to left.
    pub(super) fn options(&mut self, ui: &mut Ui, editor: &Editor) {
        if ui.button("Fit").on_hover_text("F").clicked() {
            self.fit();
        }
        if editor.dimensions() == 3 {
            let views = self.views().map(|view| (Some(view.name()), view.name()));
            for (view, name) in [(None, "All views")].into_iter().chain(views).rev() {
                if ui.selectable_value(&mut self.view, view, name).clicked() {
                    self.fit();
                }
            }
        }
        if editor.open.is_some() {
            ui.separator();
            ui.checkbox(&mut self.onion_skin, "Onion skin")
                .on_hover_text("Shows how it looks before and after this frame");
            let grid = fields::plain(DragValue::new(&mut self.grid)).range(0.001..=1024.).speed(0.05);
            ui.add(grid).accessible_name("Grid").on_hover_text("The grid's step");
            ui.checkbox(&mut self.snaps, "Snap to");
        }
    }

    fn views(&self) -> [View; 4] {
        [View::Front, View::Side, View::Top, View::Orbit(self.orbit)]
    }

    fn lay_out(&self, area: Rect, editor: &Editor) -> Vec<Lens> {
        let y_up = if editor.document().y == Some(YAxis::Down) { -1. } else { 1. };
        // Seen from above with +x to the right, +z comes down the screen.
        let lens = |view, rect| Lens {
            view,
            rect,
            camera: self.camera,
            up: if view == View::Top { -1. } else { y_up },
        };
        let only = self.views().into_iter().find(|view| Some(view.name()) == self.view);
        if let Some(view) = if editor.dimensions() == 2 { Some(View::Front) } else { only } {
            return vec![lens(view, area)];
        }
        let (left, right) = area.split_left_right_at_fraction(0.6);
        let [(front, side), (top, orbit)] = [left, right].map(|half| half.split_top_bottom_at_fraction(0.5));
        self.views()
            .into_iter()
            .zip([front, side, top, orbit])
            .map(|(view, rect)| lens(view, rect.shrink2(vec2(1., 1.))))
            .collect()
    }

    fn frame_all(&mut self, lenses: &[Lens], editor: &Editor, bench: &Bench) {
        let mut parts = Vec::new();
        if editor.open.is_some() {
            let frames =
                |entry: &hitstop_files::document::BoxEntry| entry.frames.unwrap_or([1, editor.length()]);
            let boxes = editor.boxes().into_iter();
            let hull = |entry, frame| {
                editor.hull(entry, frame).on(Joint { at: editor.travel(frame), ..Joint::default() })
            };
            let hulls: Vec<_> =
                boxes.flat_map(|(_, entry)| frames(entry).map(|frame| hull(entry, frame))).collect();
            parts.extend(editor.motion_keys().into_iter().map(|(_, at)| [at; 2]));
            let dummy = bench.trial().and_then(|trial| trial.beat(1, 0)?.dummy.as_ref());
            parts.extend(Hull::bounds(
                hulls.iter().chain(dummy.iter().flat_map(|dummy| &dummy.boxes).map(|(_, hull, _)| hull)),
            ));
            parts.push([Vec3::ZERO; 2]);
        } else {
            parts.extend(bench.replay().and_then(|replay| replay.bounds));
            parts.extend(
                level::bounds(editor.document())
                    .filter(|_| parts.is_empty() || editor.scene().document().ticks.is_none()),
            );
        }
        let [low, high] = parts.into_iter().reduce(union).unwrap_or_default();
        let size = (high - low).max(Vec3::splat(self.grid * 48.));
        let zoom = lenses.iter().map(|lens| lens.zoom_to_fit(size)).fold(f32::MAX, f32::min);
        self.camera = Camera { center: low.midpoint(high), zoom };
        self.fitted_to = Some(editor.open.clone());
    }
}

fn tools(editor: &Editor) -> impl Iterator<Item = (Kind, &'static str)> + use<> {
    let dimensions = editor.dimensions();
    Kind::ALL.into_iter().filter_map(move |kind| Some((kind, kind.name(dimensions)?)))
}
