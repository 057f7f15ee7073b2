//! Small numeric helpers that the parts of the mover share.

use crate::define::YAxis;
use crate::geometry::Vec2;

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

/// The greatest absolute value. It compares bit patterns, which are in the same order and far cheaper where floats
/// are emulated.
pub(super) fn largest<const N: usize>(numbers: [f32; N]) -> f32 {
    f32::from_bits(numbers.iter().fold(0, |most, number| number.abs().to_bits().max(most)))
}

/// Converts a vector from world space to y-up, or back.
pub(super) fn upright(y: YAxis, vector: Vec2) -> Vec2 {
    match y {
        YAxis::Up => vector,
        YAxis::Down => Vec2::new(vector.x, 0.0 - vector.y),
    }
}
