//! Terrain, meshes and tile maps.

use eframe::egui::{Mesh, Rect, Shape, Stroke, vec2};
use glam::{Vec2, Vec3};
use hitstop_files::Document;
use hitstop_files::document::{MeshEntry, Role, ShapeEntry, TilemapEntry};

use super::paint::Brush;
use crate::space::{Hull, union};
use crate::ui::theme;

/// The most triangles of one mesh that a view draws. If more are in sight, it draws an even sample.
const MOST_TRIANGLES: usize = 20_000;

pub(super) fn bounds(document: &Document) -> Option<[Vec3; 2]> {
    let terrain = document.terrain.iter().filter_map(|entry| match &entry.shape {
        ShapeEntry::Mesh(mesh) => mesh.points.iter().map(|&point| [Vec3::from(point); 2]).reduce(union),
        _ => Hull::bounds([&Hull::of(entry, document.dimensions())]),
    });
    terrain
        .chain(document.tilemaps.iter().map(|map| corners(map).map(|corner| corner.extend(0.))))
        .reduce(union)
}

fn corners(map: &TilemapEntry) -> [Vec2; 2] {
    let columns = map.rows.iter().map(String::len).max().unwrap_or(0);
    let low = Vec2::from(map.at.unwrap_or_default());
    [low, low + Vec2::new(columns as f32, map.rows.len() as f32) * map.tile]
}

impl Brush {
    pub(super) fn level(&self, document: &Document) {
        for entry in &document.terrain {
            match &entry.shape {
                ShapeEntry::Mesh(mesh) => self.mesh(mesh),
                _ => self.role(&Hull::of(entry, document.dimensions()), Role::Solid, 1.),
            }
        }
        document.tilemaps.iter().for_each(|map| self.tiles(map));
    }

    fn mesh(&self, mesh: &MeshEntry) {
        let points = Vec::from_iter(mesh.points.iter().map(|&point| self.lens.to_screen(point.into())));
        let place = |&[a, b, c]: &[u32; 3]| {
            Some([*points.get(a as usize)?, *points.get(b as usize)?, *points.get(c as usize)?])
        };
        let is_in_sight = |corners: &[_; 3]| self.lens.rect.intersects(Rect::from_points(corners));
        let seen = Vec::from_iter(mesh.triangles.iter().filter_map(place).filter(is_in_sight));
        let (color, mut faces) = (theme::role(Role::Solid), Mesh::default());
        for corners in seen.iter().step_by(seen.len().div_ceil(MOST_TRIANGLES).max(1)) {
            let first = faces.vertices.len() as u32;
            faces.add_triangle(first, first + 1, first + 2);
            for (index, &corner) in corners.iter().enumerate() {
                faces.colored_vertex(corner, color.gamma_multiply(0.08));
                self.painter
                    .line_segment([corner, corners[(index + 1) % 3]], (1., color.gamma_multiply(0.4)));
            }
        }
        self.painter.add(faces);
    }

    /// Only the rows in sight are drawn, and each run of solid tiles as one rectangle.
    fn tiles(&self, map: &TilemapEntry) {
        let [low, high] = corners(map).map(|corner| self.lens.flat_to_screen(corner));
        let (origin, side) = (Rect::from_two_pos(low, high).min, map.tile * self.lens.camera.zoom);
        let color = theme::role(Role::Solid).gamma_multiply(0.55);
        for (index, row) in map.rows.iter().enumerate() {
            let mut rect = Rect::from_min_size(origin + vec2(0., index as f32 * side), vec2(0., side));
            if !self.lens.rect.y_range().intersects(rect.y_range()) {
                continue;
            }
            for run in row.as_bytes().chunk_by(|a, b| a == b && !matches!(a, b'/' | b'\\')) {
                (rect.min.x, rect.max.x) = (rect.max.x, rect.max.x + run.len() as f32 * side);
                let slope = |top| {
                    Shape::convex_polygon(
                        vec![top, rect.right_bottom(), rect.left_bottom()],
                        color,
                        Stroke::NONE,
                    )
                };
                self.painter.add(match run[0] {
                    b'#' => Shape::rect_filled(rect, 0., color),
                    b'-' => Shape::rect_filled(rect.with_max_y(rect.top() + (side / 5.).max(1.)), 0., color),
                    b'/' => slope(rect.right_top()),
                    b'\\' => slope(rect.left_top()),
                    _ => continue,
                });
            }
        }
    }
}
