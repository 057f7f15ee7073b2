//! Small numeric helpers that the parts of the mover share.
//!
//! A *level* vector has no y: it is along x in 2D, and in the plane of x and z in 3D. Where only one axis matters, these
//! helpers touch only that one. So a flat scene gives the same bits in 3D as in 2D.

use crate::define::YAxis;
use crate::geometry::{Vec3, Vector};

/// The item with the greatest rank, or the first of those that tie. A lone item's rank is never computed.
pub(super) fn greatest<T, R: PartialOrd>(
    items: impl Iterator<Item = T>,
    rank: impl Fn(&T) -> R,
) -> Option<T> {
    items.reduce(|best, item| if rank(&item) > rank(&best) { item } else { best })
}

/// Clamps `value` to between 0 and `most`, which may be negative.
pub(super) fn between_zero_and(most: f32, value: f32) -> f32 {
    value.max(most.min(0.0)).min(most.max(0.0))
}

/// As [`between_zero_and`] along each level axis. Its y is 0.
pub(super) fn level_between_zero_and<V: Vector>(most: V, value: V) -> V {
    V::from_fn(|axis| if axis == 1 { 0.0 } else { between_zero_and(most[axis], value[axis]) })
}

/// The greatest absolute value. It compares bit patterns, which are in the same order and far cheaper where floats
/// are emulated.
pub(super) fn largest<const N: usize>(numbers: [f32; N]) -> f32 {
    f32::from_bits(numbers.iter().fold(0, |most, number| number.abs().to_bits().max(most)))
}

/// As [`largest`], of a vector's elements.
pub(super) fn largest_of<V: Vector>(vector: V) -> f32 {
    largest([vector.x(), vector.y(), vector.z()])
}

/// Converts a vector from world space to y-up, or back.
pub(super) fn upright<V: Vector>(y: YAxis, vector: V) -> V {
    match y {
        YAxis::Up => vector,
        YAxis::Down => vector.with(1, 0.0 - vector.y()),
    }
}

#[inline]
pub(super) fn level<V: Vector>(vector: V) -> V {
    vector.with(1, 0.0)
}

/// The axes of level vectors.
#[inline]
pub(super) fn level_axes<V: Vector>() -> impl Iterator<Item = usize> + Clone {
    (0..V::AXES).filter(|&axis| axis != 1)
}

#[inline]
pub(super) fn is_vertical<V: Vector>(vector: V) -> bool {
    vector.x() == 0.0 && vector.z() == 0.0
}

/// The dot product of the level parts of two vectors.
#[inline]
pub(super) fn level_dot<V: Vector>(a: V, b: V) -> f32 {
    if V::AXES == 2 { a.x() * b.x() } else { a.x() * b.x() + a.z() * b.z() }
}

#[inline]
pub(super) fn level_length<V: Vector>(vector: V) -> f32 {
    if vector.z() == 0.0 { vector.x().abs() } else { level(vector).length() }
}

/// The axis that a vector is along, if it is along one.
#[inline]
pub(super) fn only_axis<V: Vector>(vector: V) -> Option<usize> {
    match [vector.x(), vector.y(), vector.z()].map(|element| element == 0.0) {
        [false, true, true] => Some(0),
        [true, false, true] => Some(1),
        [true, true, false] => Some(2),
        _ => None,
    }
}

/// The vector nearest to `vector` whose dot product with `direction` is `product`.
#[inline]
pub(super) fn onto<V: Vector>(vector: V, direction: V, product: f32) -> V {
    match only_axis(direction) {
        Some(axis) => vector.with(axis, product / direction[axis]),
        None => vector + direction * ((product - vector.dot(direction)) / direction.length_squared()),
    }
}

/// In 2D it is along z.
#[inline]
pub(super) fn cross<V: Vector>(a: V, b: V) -> Vec3 {
    a.resized::<Vec3>().cross(b.resized())
}

/// Unit vectors along the plane that has this normal: two in 2D, and in 3D four, of which two are level.
pub(super) fn tangents<V: Vector>(normal: V) -> impl Iterator<Item = V> + Clone {
    let (first, second) = if normal.z() == 0.0 {
        (V::from_slice(&[-normal.y(), normal.x()]), V::unit(2))
    } else {
        let level = cross(normal, V::unit(1)).normalized().unwrap_or_default().resized();
        (cross(level, normal).resized(), level)
    };
    [first, -first, second, -second].into_iter().take(2 * (V::AXES - 1))
}
