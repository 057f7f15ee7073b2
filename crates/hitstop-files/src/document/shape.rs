//! Shapes as lists of numbers.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// One shape.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ShapeEntry {
    /// `[x1, y1, x2, y2]`: opposite corners, in any order (2D).
    Rect([f32; 4]),
    /// `[x, y, radius]` (2D).
    Circle([f32; 3]),
    /// `[x1, y1, x2, y2, radius]`, with a z in each point in 3D.
    Capsule(Vec<f32>),
    /// `[[x, y], ...]`: the corners of a convex polygon (2D).
    Polygon(Vec<[f32; 2]>),
    /// `[x, y, radius, from, to]`: degrees from +x toward +y, at most 180 wide (2D).
    Sector([f32; 5]),
    /// `[x1, y1, x2, y2]`: start and end, with a z in each point in 3D.
    Ray(Vec<f32>),
    /// `[x1, y1, z1, x2, y2, z2]`: opposite corners, in any order (3D).
    Cuboid([f32; 6]),
    /// `[x, y, z, radius]` (3D).
    Sphere([f32; 4]),
    /// `[x1, y1, z1, x2, y2, z2, radius]`: the tip, the middle of the base, and the base's radius (3D).
    Cone([f32; 7]),
    /// `[[x, y, z], ...]`: 4 to 256 points, of which it is the convex hull (3D).
    Hull(Vec<[f32; 3]>),
    /// `{ points, triangles }`: a surface with no inside, which is a wall from both sides (3D terrain only).
    Mesh(MeshEntry),
}

/// Triangles.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct MeshEntry {
    /// `[[x, y, z], ...]`: their corners.
    pub points: Vec<[f32; 3]>,
    /// `[[a, b, c], ...]`: for each triangle, three places in `points`, counted from 0.
    pub triangles: Vec<[u32; 3]>,
}

/// A shape that is a table of its own.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct ShapeTable {
    /// The shape.
    #[serde(flatten)]
    pub shape: ShapeEntry,
    /// `[z1, z2]`: makes a 2D shape a prism between these (3D).
    pub depth: Option<[f32; 2]>,
    /// A quaternion, `[x, y, z, w]`, that turns the shape about its middle (3D).
    pub rotation: Option<[f32; 4]>,
}

/// An entry with a shape, and the keys that make a 3D shape of that.
pub trait Shaped {
    /// Its shape, its `depth` and its `rotation`.
    fn shape_keys(&self) -> (&ShapeEntry, Option<[f32; 2]>, Option<[f32; 4]>);
}

impl Shaped for ShapeEntry {
    fn shape_keys(&self) -> (&ShapeEntry, Option<[f32; 2]>, Option<[f32; 4]>) {
        (self, None, None)
    }
}

/// Implements [`Shaped`] for a struct that has those three fields.
macro_rules! shaped {
    ($name:ident) => {
        impl $crate::document::Shaped for $name {
            fn shape_keys(&self) -> (&ShapeEntry, Option<[f32; 2]>, Option<[f32; 4]>) {
                (&self.shape, self.depth, self.rotation)
            }
        }
    };
}

pub(super) use shaped;

shaped!(ShapeTable);

/// A point at the origin.
impl Default for ShapeEntry {
    fn default() -> Self {
        Self::Circle([0.; 3])
    }
}

impl ShapeEntry {
    /// Every key that a shape is written under.
    pub(crate) const KEYS: [&str; 11] =
        ["rect", "circle", "capsule", "polygon", "sector", "ray", "cuboid", "sphere", "cone", "hull", "mesh"];

    /// Its numbers, in the order written.
    pub fn numbers(&self) -> &[f32] {
        match self {
            Self::Rect(numbers) | Self::Sphere(numbers) => numbers,
            Self::Circle(numbers) => numbers,
            Self::Capsule(numbers) | Self::Ray(numbers) => numbers,
            Self::Polygon(corners) => corners.as_flattened(),
            Self::Sector(numbers) => numbers,
            Self::Cuboid(numbers) => numbers,
            Self::Cone(numbers) => numbers,
            Self::Hull(points) | Self::Mesh(MeshEntry { points, .. }) => points.as_flattened(),
        }
    }

    /// Whether it is one of the 2D shapes that have an area, and so can be given a `depth`.
    pub fn is_outline(&self) -> bool {
        match self {
            Self::Capsule(numbers) => numbers.len() == 5,
            other => matches!(other, Self::Rect(_) | Self::Circle(_) | Self::Polygon(_) | Self::Sector(_)),
        }
    }

    /// The key that the shape is written under.
    pub fn key(&self) -> &'static str {
        match self {
            Self::Rect(_) => "rect",
            Self::Circle(_) => "circle",
            Self::Capsule(_) => "capsule",
            Self::Polygon(_) => "polygon",
            Self::Sector(_) => "sector",
            Self::Ray(_) => "ray",
            Self::Cuboid(_) => "cuboid",
            Self::Sphere(_) => "sphere",
            Self::Cone(_) => "cone",
            Self::Hull(_) => "hull",
            Self::Mesh(_) => "mesh",
        }
    }
}
