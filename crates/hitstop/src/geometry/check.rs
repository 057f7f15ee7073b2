//! Range checks for the numbers in shapes and vectors.

use super::scalar::LIMIT;
use super::vector::Vector;
use crate::fault::{Fault, ShapeError, require};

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

#[inline]
pub(crate) fn check_vector(field: &'static str, value: impl Vector) -> Result<(), Fault> {
    require(value.in_range(), field, "numbers within 2^24 of 0")
}

/// Converts a caller's point, and checks it.
#[inline]
pub(crate) fn vector<V: Vector>(field: &'static str, point: impl AsRef<[f32]>) -> Result<V, Fault> {
    let value = V::from_slice(point.as_ref());
    check_vector(field, value).map(|()| value)
}
