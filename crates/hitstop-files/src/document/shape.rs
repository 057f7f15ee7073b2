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
}

/// A point at the origin.
impl Default for ShapeEntry {
    fn default() -> Self {
        Self::Circle([0.; 3])
    }
}

impl ShapeEntry {
    /// Every key that a shape is written under.
    pub(crate) const KEYS: [&str; 8] =
        ["rect", "circle", "capsule", "polygon", "sector", "ray", "cuboid", "sphere"];

    /// Its numbers, in the order written.
    pub fn numbers(&self) -> &[f32] {
        match self {
            Self::Rect(numbers) | Self::Sphere(numbers) => numbers,
            Self::Circle(numbers) => numbers,
            Self::Capsule(numbers) | Self::Ray(numbers) => numbers,
            Self::Polygon(corners) => corners.as_flattened(),
            Self::Sector(numbers) => numbers,
            Self::Cuboid(numbers) => numbers,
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
        }
    }
}
