//! From the lab's space to the screen, and back.

use eframe::egui::{Pos2, Rect, vec2};
use glam::{Vec2, Vec3};

use crate::space::View;

/// Shared by all views, so that they pan and zoom as one.
#[derive(Clone, Copy)]
pub(super) struct Camera {
    pub(super) center: Vec3,
    /// Points of the screen for each unit of length.
    pub(super) zoom: f32,
}

/// One view, in one part of the screen.
#[derive(Clone, Copy)]
pub(super) struct Lens {
    pub(super) view: View,
    pub(super) rect: Rect,
    pub(super) camera: Camera,
    /// 1 if the view's second axis points up the screen, or else -1.
    pub(super) up: f32,
}

impl Lens {
    /// The same view, of a space whose origin is at `origin`.
    pub(super) fn relative_to(mut self, origin: Vec3) -> Self {
        self.camera.center -= origin;
        self
    }

    pub(super) fn flat_to_screen(&self, point: Vec2) -> Pos2 {
        let offset = (point - self.view.project(self.camera.center)) * self.camera.zoom;
        self.rect.center() + vec2(offset.x, -offset.y * self.up)
    }

    pub(super) fn to_screen(self, point: Vec3) -> Pos2 {
        self.flat_to_screen(self.view.project(point))
    }

    pub(super) fn to_flat(self, position: Pos2) -> Vec2 {
        let offset = (position - self.rect.center()) / self.camera.zoom;
        self.view.project(self.camera.center) + Vec2::new(offset.x, -offset.y * self.up)
    }

    /// How far it is in the space from one place on the screen to another.
    pub(super) fn between(&self, from: Pos2, to: Pos2) -> Vec3 {
        self.view.lift(self.to_flat(to) - self.to_flat(from), Vec3::ZERO)
    }

    /// The camera, zoomed about a place on the screen.
    pub(super) fn zoomed(&self, factor: f32, about: Pos2) -> Camera {
        let zoom = (self.camera.zoom * factor).clamp(1e-3, 1e5);
        let center =
            self.camera.center + self.between(self.rect.center(), about) * (1. - self.camera.zoom / zoom);
        Camera { center, zoom }
    }

    /// The zoom at which `size` fills most of the view.
    pub(super) fn zoom_to_fit(&self, size: Vec3) -> f32 {
        let room = Vec2::new(self.rect.width(), self.rect.height()) * 0.7;
        (room / self.view.extent(size)).min_element().clamp(1e-3, 1e5)
    }
}
