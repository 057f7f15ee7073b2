//! 3D shapes as lines, for drawing.

use super::convex::Convex;
use super::dimension::Dim3;
use super::form::Form3;
use super::placed_convex::PlacedConvex;
use super::sector::heading;
use super::shape::{Kind, Shape};
use super::vector::{Vec3, Vector, across};

/// The lines that join the two ends of a round prism or a cone.
const RIBS: usize = 4;

impl Shape<Dim3> {
    /// Calls `line` with the ends of each line of a wireframe, for a renderer that only draws lines. A whole circle
    /// gets about `segments` sides.
    ///
    /// ```
    /// let mut lines = 0;
    /// hitstop::cuboid([0., 0., 0.], [1., 2., 3.]).wireframe(32, |_, _| lines += 1);
    /// assert_eq!(lines, 12);
    /// ```
    pub fn wireframe(&self, segments: u16, mut line: impl FnMut([f32; 3], [f32; 3])) {
        let mut line = |a: Vec3, b: Vec3| line(a.to_array(), b.to_array());
        let sides = usize::from(segments.min(1024)).next_multiple_of(RIBS).max(RIBS);
        let circle = |center: Vec3, [u, v]: [Vec3; 2], radius: f32, step: usize| {
            let turn = heading(360.0 * step as f32 / sides as f32);
            center + (u * turn.x + v * turn.y) * radius
        };
        match self.form() {
            Form3::Sphere { .. } | Form3::Capsule { .. } => {
                let ((a, b), radius) = (self.core(), self.radius());
                let (axis, [u, v]) = frame(b - a);
                for step in 0..sides {
                    for center in [a, b].into_iter().take(1 + usize::from(a != b)) {
                        line(circle(center, [u, v], radius, step), circle(center, [u, v], radius, step + 1));
                    }
                    for side in [u, v] {
                        let on = |end: Vec3, step| circle(end, [side, axis], radius, step);
                        let (near, far) = if 2 * step < sides { (b, a) } else { (a, b) };
                        line(on(near, step), on(near, step + 1));
                        if 2 * step % sides == 0 && a != b {
                            line(on(far, step), on(near, step));
                        }
                    }
                }
            }
            Form3::Cone { tip, base, radius } => {
                let [tip, base] = [tip, base].map(|point| Vec3::from_slice(&point));
                let rim = |step| circle(base, frame(base - tip).1, radius, step);
                (0..sides).for_each(|step| line(rim(step), rim(step + 1)));
                (0..sides).step_by(sides / RIBS).for_each(|step| line(tip, rim(step)));
            }
            Form3::Prism { outline, depth, pose } => {
                let (ring, space) = (outline.outline(sides as u16), pose.transform());
                let at = |[x, y]: [f32; 2], z: f32| space.point(Vec3::new(x, y, z));
                let is_polygon = matches!(outline.kind, Kind::Special(it) if it.arc_center().is_none());
                for (step, (a, b)) in ring.clone().zip(ring.cycle().skip(1)).enumerate() {
                    depth.into_iter().for_each(|z| line(at(a, z), at(b, z)));
                    if is_polygon || step % (sides / RIBS) == 0 {
                        line(at(a, depth[0]), at(a, depth[1]));
                    }
                }
            }
            _ => PlacedConvex::new(self.in_place()).edges(&mut line),
        }
    }
}

/// A unit vector along `axis`, or else along y, and two more at right angles.
fn frame(axis: Vec3) -> (Vec3, [Vec3; 2]) {
    let axis = axis.normalized().unwrap_or(Vec3::unit(1));
    (axis, [across(axis), axis.cross(across(axis))])
}
