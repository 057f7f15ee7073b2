//! What is wrong with one value or shape, and the range checks that find it.

use core::fmt;

use crate::limits::{MAX_HULL_POINTS, MAX_VALUE, MAX_VERTICES};

/// What is wrong with a value or shape.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Fault {
    /// A value is outside its range.
    #[non_exhaustive]
    Value {
        /// The value's name, as in its setter.
        field: &'static str,
        /// What it must be.
        expected: &'static str,
    },
    /// A shape is malformed.
    Shape(ShapeError),
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Value { field, expected } => write!(f, "`{field}` must be {expected}"),
            Self::Shape(error) => error.fmt(f),
        }
    }
}

impl core::error::Error for Fault {}

impl From<ShapeError> for Fault {
    fn from(error: ShapeError) -> Self {
        Self::Shape(error)
    }
}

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
    /// A hull was given fewer than 4 points, or more than 256.
    HullPoints,
    /// A hull has more than 32 corners.
    TooManyCorners,
}

impl fmt::Display for ShapeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotFinite => f.write_str("a number in the shape is NaN or infinite"),
            Self::TooLarge => write!(f, "a coordinate or size in the shape is beyond {}", MAX_VALUE as u32),
            Self::NegativeRadius => f.write_str("the radius is negative"),
            Self::NegativeExtent => f.write_str("a half extent of the cuboid is negative"),
            Self::InvalidRotation => f.write_str("the cuboid's rotation is zero, NaN or infinite"),
            Self::NotConvex => {
                f.write_str("the polygon is concave or crosses itself; split it into convex parts")
            }
            Self::TooFewVertices => f.write_str("the polygon has fewer than 3 vertices"),
            Self::TooManyVertices => write!(f, "the polygon has more than {MAX_VERTICES} vertices"),
            Self::HullPoints => write!(f, "a hull needs from 4 to {MAX_HULL_POINTS} points"),
            Self::TooManyCorners => {
                write!(f, "the hull has more than {MAX_VERTICES} corners; split it with `hull_parts`")
            }
            Self::SectorTooWide => f.write_str(
                "the sector is wider than 180 degrees, going from its first angle up to its second",
            ),
        }
    }
}

impl core::error::Error for ShapeError {}

#[inline]
pub(crate) fn require(holds: bool, field: &'static str, expected: &'static str) -> Result<(), Fault> {
    if holds { Ok(()) } else { Err(Fault::Value { field, expected }) }
}

pub(crate) fn check_number(field: &'static str, value: f32) -> Result<(), Fault> {
    require(value.abs() <= MAX_VALUE, field, "a number within 2^24 of 0")
}

pub(crate) fn check_amount(field: &'static str, value: f32) -> Result<(), Fault> {
    require((0.0..=MAX_VALUE).contains(&value), field, "a number from 0 to 2^24")
}

/// Checks a size or a scale. The lower bound keeps its square and its reciprocal from underflow and overflow.
pub(crate) fn check_factor(field: &'static str, value: f32) -> Result<(), Fault> {
    require((1.0 / MAX_VALUE..=MAX_VALUE).contains(&value), field, "a number above 0, from 2^-24 to 2^24")
}
