//! The few measures of triangles that need `f64`, since a long thin triangle loses its direction in `f32`.

use super::vector::{Vec3, Vector};

/// The vector between two points. It is exact, unless their sizes are far apart.
#[inline]
fn between(from: Vec3, to: Vec3) -> [f64; 3] {
    [0, 1, 2].map(|axis| f64::from(to[axis]) - f64::from(from[axis]))
}

/// The plane of a triangle. Its front is the side from which the corners run counter-clockwise.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Plane {
    point: Vec3,
    normal: [f64; 3],
}

impl Plane {
    /// `None` if the triangle has no area.
    #[inline]
    pub(crate) fn of([a, b, c]: [Vec3; 3]) -> Option<Self> {
        let (u, v) = (between(a, b), between(a, c));
        let cross = [u[1] * v[2] - u[2] * v[1], u[2] * v[0] - u[0] * v[2], u[0] * v[1] - u[1] * v[0]];
        let length = libm::sqrt(cross[0] * cross[0] + cross[1] * cross[1] + cross[2] * cross[2]);
        (length > 0.0).then(|| Self { point: a, normal: cross.map(|part| part / length) })
    }

    /// The unit vector out of its front.
    #[inline]
    pub(crate) fn normal(&self) -> Vec3 {
        Vec3::from_fn(|axis| self.normal[axis] as f32)
    }

    /// The signed distance of a point in front of it.
    #[inline]
    pub(crate) fn height(&self, point: Vec3) -> f64 {
        let offset = between(self.point, point);
        offset[0] * self.normal[0] + offset[1] * self.normal[1] + offset[2] * self.normal[2]
    }
}
