//! Why a shape is refused.

use core::fmt;

use super::polygon::MAX_VERTICES;
use super::scalar::LIMIT;
use super::vector::Vector;

/// What is wrong with a [`Shape`](crate::Shape).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ShapeError {
    /// A number is NaN or infinite.
    NotFinite,
    /// A coordinate or a size is beyond 2^24.
    TooLarge,
    /// A radius is below zero.
    NegativeRadius,
    /// A cuboid's half extent is below zero.
    NegativeExtent,
    /// A cuboid's rotation was made from NaN, infinity or a zero length.
    InvalidRotation,
    /// A polygon is concave, or crosses itself.
    NotConvex,
    /// A polygon has fewer than 3 vertices.
    TooFewVertices,
    /// A polygon has more than 32 vertices.
    TooManyVertices,
    /// A sector is wider than 180 degrees.
    SectorTooWide,
}

impl fmt::Display for ShapeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotFinite => f.write_str("a number in the shape is NaN or infinite"),
            Self::TooLarge => write!(f, "a coordinate or size in the shape is beyond {}", LIMIT as u32),
            Self::NegativeRadius => f.write_str("the radius is negative"),
            Self::NegativeExtent => f.write_str("a half extent of the cuboid is negative"),
            Self::InvalidRotation => f.write_str("the cuboid's rotation is zero, NaN or infinite"),
            Self::NotConvex => {
                f.write_str("the polygon is concave or crosses itself; split it into convex parts")
            }
            Self::TooFewVertices => f.write_str("the polygon has fewer than 3 vertices"),
            Self::TooManyVertices => write!(f, "the polygon has more than {MAX_VERTICES} vertices"),
            Self::SectorTooWide => f.write_str(
                "the sector is wider than 180 degrees, going from its first angle up to its second",
            ),
        }
    }
}

impl core::error::Error for ShapeError {}

pub(super) fn check_number(number: f32) -> Result<(), ShapeError> {
    if !number.is_finite() {
        Err(ShapeError::NotFinite)
    } else if number.abs() > LIMIT {
        Err(ShapeError::TooLarge)
    } else {
        Ok(())
    }
}

pub(super) fn check_points<V: Vector>(points: &[V]) -> Result<(), ShapeError> {
    points.iter().try_for_each(|point| (0..V::AXES).try_for_each(|axis| check_number(point[axis])))
}

pub(super) fn check_radius(radius: f32) -> Result<(), ShapeError> {
    check_number(radius)?;
    if radius < 0.0 { Err(ShapeError::NegativeRadius) } else { Ok(()) }
}
