//! One space for both kinds of file, in which 2D is the plane z = 0, so that the lab is written once.

use glam::{Affine3A, Quat, Vec2, Vec3};
use hitstop::{Dim2, Dim3, Form3, Pose, Shape};
use hitstop_files::document::Shaped;
use hitstop_files::{FileDimension, shapes_of};

/// Sides of a whole circle.
const ROUNDNESS: u16 = 48;

/// Numbers that are missing are 0.
pub(crate) fn point(numbers: &[f32]) -> Vec3 {
    Vec3::from_array(std::array::from_fn(|axis| numbers.get(axis).copied().unwrap_or(0.)))
}

/// A point as a file has it.
pub(crate) fn numbers(point: Vec3, dimensions: usize) -> Vec<f32> {
    point.to_array()[..dimensions].iter().copied().map(tidy).collect()
}

/// Without the noise that turning and snapping leave.
pub(crate) fn tidy(number: f32) -> f32 {
    hitstop_files::Number::from(number).get()
}

/// The nearest multiple of `step`, or `value` itself if that is 0.
pub(crate) fn snap(value: f32, step: f32) -> f32 {
    if step > 0. { (value / step).round() * step } else { value }
}

/// A way of looking at the space. None has perspective.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum View {
    Front,
    Side,
    Top,
    /// From the front, turned about y by the first angle and raised by the second, in degrees. Nothing is edited in it.
    Orbit([i16; 2]),
}

impl View {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Front => "Front",
            Self::Side => "Side",
            Self::Top => "Top",
            Self::Orbit(_) => "Orbit",
        }
    }

    pub(crate) fn orbits(self) -> bool {
        matches!(self, Self::Orbit(_))
    }

    /// The directions that run across and up the picture.
    pub(crate) fn axes(self) -> [Vec3; 2] {
        match self {
            Self::Front => [Vec3::X, Vec3::Y],
            Self::Side => [Vec3::Z, Vec3::Y],
            Self::Top => [Vec3::X, Vec3::Z],
            Self::Orbit(angles) => {
                let [yaw, pitch] = angles.map(|degrees| f32::from(degrees).to_radians());
                let turn = Quat::from_rotation_y(yaw) * Quat::from_rotation_x(-pitch);
                [turn * Vec3::X, turn * Vec3::Y]
            }
        }
    }

    pub(crate) fn project(self, point: Vec3) -> Vec2 {
        self.axes().map(|axis| axis.dot(point)).into()
    }

    /// How large a block of this size looks.
    pub(crate) fn extent(self, size: Vec3) -> Vec2 {
        self.axes().map(|axis| axis.abs().dot(size)).into()
    }

    /// The point that projects to `flat`, and is as deep as `depth`.
    pub(crate) fn lift(self, flat: Vec2, depth: Vec3) -> Vec3 {
        let ([across, up], normal) = (self.axes(), self.normal());
        across * flat.x + up * flat.y + normal * normal.dot(depth)
    }

    /// A turn about this goes from across toward up.
    pub(crate) fn normal(self) -> Vec3 {
        let [across, up] = self.axes();
        across.cross(up)
    }
}

/// Where a bone is.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Joint {
    pub(crate) at: Vec3,
    pub(crate) rotation: Quat,
}

impl Joint {
    pub(crate) fn transform(self) -> Affine3A {
        Affine3A::from_rotation_translation(self.rotation, self.at)
    }
}

/// A shape to draw: all within `radius` of the convex hull of `points`.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Hull {
    points: Vec<Vec3>,
    radius: f32,
    /// Each pair of `points` is a line of a wireframe.
    is_wired: bool,
}

impl Hull {
    pub(crate) fn of(entry: &impl Shaped, dimensions: usize) -> Self {
        fn of<D: Space>(entry: &impl Shaped) -> Option<Hull> {
            // The parts of a large hull add up to it.
            shapes_of::<D>(entry).iter().map(D::hull).reduce(|mut whole, part| {
                whole.points.extend(part.points);
                whole
            })
        }
        if dimensions == 2 { of::<Dim2>(entry) } else { of::<Dim3>(entry) }.unwrap_or_default()
    }

    /// Its edges, if it is a 3D shape that has any.
    pub(crate) fn edges(&self) -> &[[Vec3; 2]] {
        if self.is_wired { self.points.as_chunks().0 } else { &[] }
    }

    pub(crate) fn on(mut self, joint: Joint) -> Self {
        self.points.iter_mut().for_each(|point| *point = joint.transform().transform_point3(*point));
        self
    }

    /// A loop around the shape as `view` sees it. A ray has only its two ends.
    pub(crate) fn outline(&self, view: View) -> Vec<Vec2> {
        let flat: Vec<_> = self.points.iter().map(|&point| view.project(point)).collect();
        let round = match flat[..] {
            [a, b] if self.radius > 0. && a != b => hitstop::capsule(a.x, a.y, b.x, b.y, self.radius),
            [center, ..] if self.radius > 0. => hitstop::circle(center.x, center.y, self.radius),
            _ if flat.len() <= 2 => return flat,
            _ => return convex_hull(flat),
        };
        round.outline(ROUNDNESS).map(Vec2::from).collect()
    }

    /// The lowest and highest corner around all of `hulls`.
    pub(crate) fn bounds<'a>(hulls: impl IntoIterator<Item = &'a Self>) -> Option<[Vec3; 2]> {
        let balls = hulls
            .into_iter()
            .flat_map(|hull| hull.points.iter().map(|&at| [at - hull.radius, at + hull.radius]));
        balls.reduce(union)
    }
}

pub(crate) fn union(a: [Vec3; 2], b: [Vec3; 2]) -> [Vec3; 2] {
    [a[0].min(b[0]), a[1].max(b[1])]
}

/// Andrew's monotone chain.
fn convex_hull(mut points: Vec<Vec2>) -> Vec<Vec2> {
    points.sort_by(|a, b| a.x.total_cmp(&b.x).then(a.y.total_cmp(&b.y)));
    let mut hull = Vec::new();
    for _ in 0..2 {
        let mut chain: Vec<Vec2> = Vec::new();
        for &next in &points {
            while matches!(chain[..], [.., a, b] if (b - a).perp_dot(next - a) <= 0.) {
                chain.pop();
            }
            chain.push(next);
        }
        chain.pop();
        hull.append(&mut chain);
        points.reverse();
    }
    hull
}

/// Brings the library's shapes and poses into the lab's space.
pub(crate) trait Space: FileDimension {
    fn hull(shape: &Shape<Self>) -> Hull;
    fn joint(pose: Pose<Self>) -> Joint;

    fn point(from: Vec3) -> Self::Point {
        let mut point = Self::Point::default();
        point.as_mut().copy_from_slice(&from.to_array()[..Self::COUNT]);
        point
    }
}

impl Space for Dim2 {
    fn hull(shape: &Shape<Self>) -> Hull {
        Hull { points: shape.outline(ROUNDNESS).map(|corner| point(&corner)).collect(), ..Hull::default() }
    }

    fn joint(pose: Pose<Self>) -> Joint {
        Joint {
            at: point(&pose.get_position()),
            rotation: Quat::from_rotation_z(pose.get_rotation().radians()),
        }
    }
}

impl Space for Dim3 {
    fn hull(shape: &Shape<Self>) -> Hull {
        let (points, radius) = match shape.form() {
            Form3::Sphere { center, radius } => (vec![center.into()], radius),
            Form3::Capsule { a, b, radius } => (vec![a.into(), b.into()], radius),
            Form3::Ray { from, to } => (vec![from.into(), to.into()], 0.),
            _ => {
                let mut points = Vec::new();
                shape.wireframe(ROUNDNESS, |a, b| points.extend([a, b].map(Vec3::from)));
                return Hull { points, radius: 0., is_wired: true };
            }
        };
        Hull { points, radius, is_wired: false }
    }

    fn joint(pose: Pose<Self>) -> Joint {
        Joint { at: pose.get_position().into(), rotation: Quat::from_array(pose.get_rotation().quaternion()) }
    }
}
