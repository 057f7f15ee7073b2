//! Drawing single things in one view.

use std::sync::Arc;

use eframe::egui::{Align2, Color32, FontId, Painter, Pos2, Rect, Shape, Stroke, pos2, vec2};
use glam::{Vec2, Vec3};
use hitstop_files::document::Role;
use hitstop_tools::sprite::Picture;

use super::camera::Lens;
use crate::play::Entry;
use crate::space::Hull;
use crate::ui::{Bench, theme};

/// The whole of a texture.
pub(super) const WHOLE: Rect = Rect::from_min_max(pos2(0., 0.), pos2(1., 1.));

pub(super) struct Brush {
    pub(super) painter: Painter,
    pub(super) lens: Lens,
}

/// The outline on the screen, clockwise, with no two points on the same spot.
fn outline(lens: &Lens, hull: &Hull) -> Vec<Pos2> {
    let mut points: Vec<_> =
        hull.outline(lens.view).into_iter().map(|point| lens.flat_to_screen(point)).collect();
    points.dedup_by(|a, b| a.distance_sq(*b) < 0.01);
    if points.len() > 2 && lens.up > 0. {
        points.reverse();
    }
    points
}

/// From a place on the screen to a shape, which is 0 inside it.
pub(super) fn distance_to(lens: &Lens, hull: &Hull, pointer: Pos2) -> f32 {
    let points: Vec<_> = outline(lens, hull)
        .into_iter()
        .map(|point| Vec2::new(point.x - pointer.x, point.y - pointer.y))
        .collect();
    let edges = || points.iter().zip(points.iter().cycle().skip(1));
    if points.len() > 2
        && (edges().all(|(a, b)| a.perp_dot(*b) >= 0.) || edges().all(|(a, b)| a.perp_dot(*b) <= 0.))
    {
        return 0.;
    }
    let distance = |(&a, &b): (&Vec2, &Vec2)| {
        a.lerp(b, (-a.dot(b - a) / a.distance_squared(b).max(1e-6)).clamp(0., 1.)).length()
    };
    edges().map(distance).fold(f32::MAX, f32::min)
}

impl Brush {
    pub(super) fn shape(&self, hull: &Hull, fill: Color32, stroke: Stroke) {
        match outline(&self.lens, hull) {
            points if points.len() > 2 => _ = self.painter.add(Shape::convex_polygon(points, fill, stroke)),
            points if points.len() == 2 => {
                self.arrow(points[0], points[1], Stroke { width: stroke.width + 0.5, ..stroke })
            }
            points => {
                points.into_iter().for_each(|point| _ = self.painter.circle_filled(point, 2., stroke.color))
            }
        }
    }

    /// A box in its role's colour, at a fraction of its full strength.
    pub(super) fn role(&self, hull: &Hull, role: Role, strength: f32) {
        let color = theme::role(role);
        let fill = if role == Role::Hit { 0.34 } else { 0.2 };
        self.shape(
            hull,
            color.gamma_multiply(fill * strength),
            Stroke::new(1.5, color.gamma_multiply(strength)),
        );
        if self.lens.view.orbits() {
            hull.edges().iter().for_each(|&edge| self.line(edge, color.gamma_multiply(strength / 2.)));
        }
    }

    pub(super) fn line(&self, ends: [Vec3; 2], color: Color32) {
        self.painter.line_segment(ends.map(|end| self.lens.to_screen(end)), (1., color));
    }

    /// An arrow from the origin along each axis, for a view in which a grid would mislead.
    pub(super) fn axes(&self) {
        const LENGTH: f32 = 48.;
        for (axis, name) in Vec3::AXES.into_iter().zip(["x", "y", "z"]) {
            let [from, to] =
                [0., LENGTH].map(|length| self.lens.to_screen(axis * length / self.lens.camera.zoom));
            self.arrow(from, to, Stroke::new(1., theme::FAINT));
            self.text(to, Align2::LEFT_BOTTOM, name, theme::FAINT);
        }
    }

    pub(super) fn arrow(&self, from: Pos2, to: Pos2, stroke: Stroke) {
        let back = (from - to).normalized() * 8.;
        self.painter.line_segment([from, to], stroke);
        self.painter.line(vec![to + back + back.rot90() / 2., to, to + back - back.rot90() / 2.], stroke);
    }

    /// Text that can be read over anything.
    pub(super) fn text(&self, at: Pos2, anchor: Align2, text: &str, color: Color32) {
        let galley = self.painter.layout_no_wrap(text.to_owned(), FontId::proportional(13.), color);
        let rect = anchor.anchor_size(at, galley.size());
        self.painter.rect_filled(rect.expand2(vec2(3., 1.)), 3., theme::BACKDROP.gamma_multiply(0.8));
        self.painter.galley(rect.min, galley, color);
    }

    /// The lines of the grid, as fine as there is room for, with numbers along two edges.
    pub(super) fn grid(&self, step: f32) {
        let Lens { rect, camera, .. } = self.lens;
        let corners = [rect.min, rect.max].map(|corner| self.lens.to_flat(corner));
        let (low, high) = (corners[0].min(corners[1]), corners[0].max(corners[1]));
        let spacings = (0..12).flat_map(|power| [1., 5.].map(|digit| digit * 10_f32.powi(power) * step));
        let spaced = |room: f32| spacings.clone().find(|spacing| spacing * camera.zoom >= room);
        for (room, alpha) in [(5., 4), (44., 10)] {
            let Some(spacing) = spaced(room) else { continue };
            for axis in 0..2 {
                for index in
                    ((low[axis] / spacing).ceil() as i64..=(high[axis] / spacing).floor() as i64).take(2_000)
                {
                    let value = index as f32 * spacing;
                    let at = self.lens.flat_to_screen(Vec2::splat(value));
                    let stroke =
                        Stroke::new(1., Color32::from_white_alpha(if index == 0 { 26 } else { alpha }));
                    let (label_at, anchor) = if axis == 0 {
                        self.painter.vline(at.x, rect.y_range(), stroke);
                        (pos2(at.x + 3., rect.bottom() - 2.), Align2::LEFT_BOTTOM)
                    } else {
                        self.painter.hline(rect.x_range(), at.y, stroke);
                        (pos2(rect.left() + 3., at.y - 1.), Align2::LEFT_BOTTOM)
                    };
                    if alpha == 10 && (axis == 0 || at.y < rect.bottom() - 16.) {
                        self.painter.text(
                            label_at,
                            anchor,
                            crate::space::tidy(value),
                            FontId::proportional(10.),
                            Color32::from_gray(0x70),
                        );
                    }
                }
            }
        }
    }

    /// A picture of a sprite, upright, with its origin at `at`.
    pub(super) fn picture(
        &self,
        bench: &Bench,
        (picture, length): (&Arc<Picture>, f32),
        at: Vec3,
        mirrored: bool,
        tint: Color32,
    ) {
        let scale = vec2(if mirrored { -1. } else { 1. }, 1.) * length * self.lens.camera.zoom;
        let corner = self.lens.to_screen(at) + eframe::egui::Vec2::from(picture.offset) * scale;
        let size = vec2(picture.size[0] as f32, picture.size[1] as f32) * scale;
        let uv = if mirrored { Rect::from_min_max(pos2(1., 0.), pos2(0., 1.)) } else { WHOLE };
        let texture = bench.texture(self.painter.ctx(), picture);
        self.painter.image(texture, Rect::from_two_pos(corner, corner + size), uv, tint);
    }

    /// Where an event happened, and its knockback.
    pub(super) fn spark(&self, event: &Entry, strength: f32) {
        let Some(point) = event.point else { return };
        let (at, color) = (self.lens.to_screen(point), theme::INK.gamma_multiply(strength));
        let push = (self.lens.to_screen(point + event.knockback / self.lens.camera.zoom) - at).normalized();
        if self.lens.view.project(event.knockback) != Vec2::ZERO {
            self.arrow(at, at + push * 56., Stroke::new(2., color));
        }
        self.painter.circle(at, 5., theme::event(event.kind).gamma_multiply(strength), (1.5, color));
        if let Some(damage) = event.fields["damage"].as_f64().filter(|_| strength == 1.) {
            self.text(at + vec2(0., -12.), Align2::CENTER_BOTTOM, &damage.to_string(), theme::INK);
        }
    }
}
