//! A watertight test of a line against triangles, after Woop, Benthin and Wald.
//!
//! Each corner is projected along the line on to a plane, where the line is a point. The side of each edge that this
//! point is on is then found exactly. Triangles that share a corner project it alike, so no line slips between them.

use super::vector::Vector;

/// An endless line, prepared for testing against many triangles.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Skewer<V> {
    through: V,
    /// The axis along which it goes farthest, and the other two.
    axes: [usize; 3],
    /// How far it goes along those two for each unit of the first.
    shear: [f32; 2],
}

impl<V: Vector> Skewer<V> {
    /// `None` if the points are the same.
    #[inline]
    pub(crate) fn new(from: V, to: V) -> Option<Self> {
        let travel = to - from;
        let main = (0..V::AXES).find(|&axis| travel[axis].abs() == travel.size() && travel[axis] != 0.0)?;
        let axes = [0, 1, 2].map(|step| (main + step) % V::AXES);
        Some(Self { through: from, axes, shear: [1, 2].map(|at| travel[axes[at]] / travel[main]) })
    }

    /// Whether it goes through a triangle, its edges and corners included.
    #[inline]
    pub(crate) fn pierces(&self, corners: [V; 3]) -> bool {
        let [main, first, second] = self.axes;
        let [a, b, c] = corners.map(|corner| {
            let offset = corner - self.through;
            [offset[first] - self.shear[0] * offset[main], offset[second] - self.shear[1] * offset[main]]
                .map(f64::from)
        });
        // Each product is exact, and so the sign of their difference is.
        let sides = [(a, b), (b, c), (c, a)].map(|(p, q)| p[0] * q[1] - p[1] * q[0]);
        sides.iter().any(|&side| side < 0.0) != sides.iter().any(|&side| side > 0.0)
    }
}
