//! Godot's shape resources as plain numbers.

use godot::classes as gd;
use godot::prelude::*;

use super::motion::coarse;
use super::nodes::deepen;

/// A shape about the origin. Capsules and cylinders stand along y.
#[derive(Clone, Debug, PartialEq)]
pub enum Form {
    /// Half its size along each axis.
    Box(Vector3),
    /// Everything within a radius of the segment from `-half` to `half`. A circle and a sphere have no `half`.
    Capsule {
        radius: f32,
        half: f32,
    },
    Cylinder {
        radius: f32,
        half: f32,
    },
    /// The corners of a convex shape. In 2D they are in order.
    Convex(Vec<Vector3>),
    /// Pairs of ends.
    Segments(Vec<Vector3>),
    /// Three corners for each. It has no inside, so only a wall can be one.
    Triangles(Vec<Vector3>),
    /// All that is behind a plane.
    Boundary {
        normal: Vector3,
        distance: f32,
    },
}

impl Form {
    /// The error names a class that has no form.
    pub fn of(shape: &Gd<Resource>) -> Result<Self, String> {
        let ball = |radius| Self::Capsule { radius, half: 0.0 };
        let capsule = |radius, height: f32| Self::Capsule { radius, half: (height / 2.0 - radius).max(0.0) };
        let points = |flat: PackedVector2Array| flat.as_slice().iter().copied().map(deepen).collect();
        Ok(match_class! { shape.clone(),
            it @ gd::RectangleShape2D => Self::Box(deepen(it.get_size() / 2.0)),
            it @ gd::CircleShape2D => ball(it.get_radius()),
            it @ gd::CapsuleShape2D => capsule(it.get_radius(), it.get_height()),
            it @ gd::ConvexPolygonShape2D => Self::Convex(points(it.get_points())),
            it @ gd::ConcavePolygonShape2D => Self::Segments(points(it.get_segments())),
            it @ gd::SegmentShape2D => Self::Segments(vec![deepen(it.get_a()), deepen(it.get_b())]),
            it @ gd::WorldBoundaryShape2D => Self::Boundary { normal: deepen(it.get_normal()), distance: it.get_distance() },
            it @ gd::BoxShape3D => Self::Box(it.get_size() / 2.0),
            it @ gd::SphereShape3D => ball(it.get_radius()),
            it @ gd::CapsuleShape3D => capsule(it.get_radius(), it.get_height()),
            it @ gd::CylinderShape3D => Self::Cylinder { radius: it.get_radius(), half: it.get_height() / 2.0 },
            it @ gd::ConvexPolygonShape3D => Self::Convex(it.get_points().to_vec()),
            it @ gd::ConcavePolygonShape3D => Self::Triangles(it.get_faces().to_vec()),
            it @ gd::HeightMapShape3D => Self::Triangles(height_map(&it)),
            it @ gd::WorldBoundaryShape3D => Self::Boundary { normal: it.get_plane().normal, distance: it.get_plane().d },
            other => return Err(format!("a {} is not a shape that Hitstop can use", other.get_class())),
        })
    }

    /// Why a box cannot have a shape that was read as this, if it cannot.
    pub fn fault_as_box(form: &Result<Self, String>) -> Option<&str> {
        match form {
            Ok(Self::Triangles(_)) => {
                Some("a mesh or a height map has no inside, so a box cannot be one: use convex shapes")
            }
            other => other.as_ref().err().map(String::as_str),
        }
    }

    /// With its sizes made [`coarse`], for a shape that is being animated.
    pub fn coarse(&self) -> Self {
        let round = |size: f32| coarse([size])[0];
        match *self {
            Self::Box(half) => Self::Box(Vector3::from_array(half.to_array().map(round))),
            Self::Capsule { radius, half } => Self::Capsule { radius: round(radius), half: round(half) },
            Self::Cylinder { radius, half } => Self::Cylinder { radius: round(radius), half: round(half) },
            _ => self.clone(),
        }
    }
}

/// Two triangles for each square. A height that is NaN makes a hole.
fn height_map(map: &Gd<gd::HeightMapShape3D>) -> Vec<Vector3> {
    let (width, depth, heights) = (map.get_map_width(), map.get_map_depth(), map.get_map_data());
    let corner = |x: i32, z: i32| {
        let height = heights.as_slice().get((z * width + x) as usize).copied().unwrap_or(f32::NAN);
        Vector3::new(x as f32 - (width - 1) as f32 / 2.0, height, z as f32 - (depth - 1) as f32 / 2.0)
    };
    let squares = (1..depth).flat_map(|z| (1..width).map(move |x| (x, z)));
    let halves = squares.flat_map(|(x, z)| {
        [(x - 1, z - 1), (x, z)].map(|(u, v)| [corner(u, v), corner(x, z - 1), corner(x - 1, z)])
    });
    halves.filter(|corners| corners.iter().all(|it| it.is_finite())).flatten().collect()
}
