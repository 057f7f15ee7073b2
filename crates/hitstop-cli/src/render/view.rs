//! Looking at the world along an axis. Views are those of a right-handed world, and have no perspective.

use hitstop::{Form3, Shape3};

use super::picture::{Area, Point};
use super::take::{Body, Bounds, Place, Take};

/// The sides of a whole circle.
const SEGMENTS: u16 = 48;

#[derive(Clone, Copy)]
pub(super) struct View {
    /// Empty in 2D.
    pub(super) name: &'static str,
    /// The world's axes that go across and down the picture, each with its sign.
    pub(super) axes: [(usize, f32); 2],
}

impl View {
    /// The ways to arrange the views in rows.
    pub(super) fn arrangements(take: &Take) -> Vec<Vec<Vec<Self>>> {
        let y = (1, if take.y_is_up { -1.0 } else { 1.0 });
        if !take.is_3d {
            return vec![vec![vec![Self { name: "", axes: [(0, 1.0), y] }]]];
        }
        let front = Self { name: "front (x, y)", axes: [(0, 1.0), y] };
        let side = Self { name: "side (z, y)", axes: [(2, 1.0), y] };
        // The longer way goes across, as it does in the view above.
        let (long, short, top) = if take.bounds.extent(2) > take.bounds.extent(0) {
            (side, front, Self { name: "top (z, x)", axes: [(2, 1.0), (0, y.1)] })
        } else {
            (front, side, Self { name: "top (x, z)", axes: [(0, 1.0), (2, -y.1)] })
        };
        vec![vec![vec![front, side, top]], vec![vec![long, short], vec![top]]]
    }

    /// In the world's units, with y down.
    pub(super) fn point(&self, place: Place) -> Point {
        self.axes.map(|(axis, sign)| place[axis] * sign)
    }

    pub(super) fn area(&self, bounds: &Bounds) -> Area {
        let ([x1, y1], [x2, y2]) = (self.point(bounds.min), self.point(bounds.max));
        Area { min: [x1.min(x2), y1.min(y2)], max: [x1.max(x2), y1.max(y2)] }
    }

    /// The convex outline of what is seen.
    pub(super) fn outline(&self, body: &Body) -> Vec<Point> {
        match body {
            Body::Flat(shape) => shape.outline(SEGMENTS).map(|[x, y]| self.point([x, y, 0.0])).collect(),
            Body::Deep(shape) => self.silhouette(shape),
            Body::Triangle(corners) => corners.map(|corner| self.point(corner)).into(),
        }
    }

    fn silhouette(&self, shape: &Shape3) -> Vec<Point> {
        let rounded = |a: Place, b: Place, radius: f32| {
            let ([x1, y1], [x2, y2]) = (self.point(a), self.point(b));
            hitstop::capsule(x1, y1, x2, y2, radius).outline(SEGMENTS).collect()
        };
        match shape.form() {
            Form3::Sphere { center, radius } => rounded(center, center, radius),
            Form3::Capsule { a, b, radius } => rounded(a, b, radius),
            Form3::Ray { from, to } => vec![self.point(from), self.point(to)],
            Form3::Cuboid { .. } => self.area(&Bounds::between(shape.bounds())).corners().into(),
            _ => {
                let mut ends = Vec::new();
                shape.wireframe(SEGMENTS, |a, b| ends.extend([a, b]));
                hull(ends.into_iter().map(|end| self.point(end)))
            }
        }
    }
}

/// The convex hull, by Andrew's method.
fn hull(points: impl Iterator<Item = Point>) -> Vec<Point> {
    let mut points: Vec<_> = points.map(|point| point.map(|part| part + 0.0)).collect();
    points.sort_by(|a, b| a[0].total_cmp(&b[0]).then(a[1].total_cmp(&b[1])));
    let half = |points: &mut dyn Iterator<Item = &Point>| {
        let mut chain: Vec<Point> = Vec::new();
        for &[x, y] in points {
            while let [.., [x1, y1], [x2, y2]] = chain[..]
                && (x2 - x1) * (y - y1) <= (y2 - y1) * (x - x1)
            {
                chain.pop();
            }
            chain.push([x, y]);
        }
        chain.pop();
        chain
    };
    [half(&mut points.iter()), half(&mut points.iter().rev())].concat()
}

#[cfg(test)]
mod tests {
    use hitstop::{Rotation3, turned_cuboid};

    use super::*;

    #[test]
    fn a_cube_on_its_edge_is_a_diamond_from_the_front_and_a_rectangle_from_the_side() {
        let cube = turned_cuboid([0.; 3], [1.; 3], Rotation3::from_axis_degrees([0., 0., 1.], 45.));
        let area = |across: usize| {
            let points = View { name: "", axes: [(across, 1.), (1, -1.)] }.outline(&cube.into());
            let sides = points.iter().zip(points.iter().cycle().skip(1));
            sides.map(|(a, b)| a[0] * b[1] - a[1] * b[0]).sum::<f32>().abs() / 2.
        };
        assert!((area(0) - 4.).abs() < 1e-4 && (area(2) - 4. * 2f32.sqrt()).abs() < 1e-4);
    }
}
