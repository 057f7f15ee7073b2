//! The kinds of value that a [key table](super::keys) can name. Each is the function that checks such a value.
//!
//! `bindings/generate/src/kinds.rs` says how files and C spell each.

use super::MeterAmounts;
use crate::fault::{Fault, check_amount, check_factor, check_number, require};
use crate::geometry::{Space, Vector, check_vector};
use crate::limits::{MAX_BONES, MAX_METERS, MAX_RATE};

type Key = &'static str;

/// A vector in the space of an actor or a box, if one is set. Games give and get it as an array.
pub(crate) type LocalVector<D> = Option<<D as Space>::Vec>;

/// A number for each axis. Games give and get it as an array.
pub(crate) type PerAxis<D> = <D as Space>::Vec;

/// Any number in range.
pub(crate) fn number(key: Key, &value: &f32) -> Result<(), Fault> {
    check_number(key, value)
}

/// 0 or more.
pub(crate) fn amount(key: Key, &value: &f32) -> Result<(), Fault> {
    check_amount(key, value)
}

/// More than 0.
pub(crate) fn positive(key: Key, &value: &f32) -> Result<(), Fault> {
    check_factor(key, value)
}

/// A speed or a time scale.
pub(crate) fn rate(key: Key, value: &f32) -> Result<(), Fault> {
    require((0.0..=MAX_RATE).contains(value), key, "from 0 to 64")
}

/// The number of a bone. Files name it.
pub(crate) fn bone(key: Key, &value: &u32) -> Result<(), Fault> {
    require(value < MAX_BONES, key, "below 1024")
}

/// The number of a meter. Files name it.
pub(crate) fn meter(key: Key, &value: &u32) -> Result<(), Fault> {
    require(value < MAX_METERS, key, "a meter numbered below 64")
}

/// Any number for each of some meters.
pub(crate) fn meter_numbers(key: Key, table: &MeterAmounts) -> Result<(), Fault> {
    table.validate(key, check_number)
}

/// 0 or more for each of some meters.
pub(crate) fn meter_factors(key: Key, table: &MeterAmounts) -> Result<(), Fault> {
    table.validate(key, check_amount)
}

/// The width of an arc.
pub(crate) fn degrees(key: Key, value: &f32) -> Result<(), Fault> {
    require((0.0..=360.0).contains(value), key, "from 0 to 360 degrees")
}

/// 1 or more.
pub(crate) fn count(key: Key, &value: &u32) -> Result<(), Fault> {
    require(value > 0, key, "at least 1")
}

/// An amount for each axis.
pub(crate) fn amounts<V: Vector>(key: Key, values: &V) -> Result<(), Fault> {
    (0..V::AXES).try_for_each(|axis| amount(key, &values[axis]))
}

/// A fraction for each axis.
pub(crate) fn fractions<V: Vector>(key: Key, values: &V) -> Result<(), Fault> {
    require(V::all(|axis| (0.0..=1.0).contains(&values[axis])), key, "from 0 to 1")
}

/// A point or a vector, for which zero is a value like any other.
pub(crate) fn vector(key: Key, &value: &impl Vector) -> Result<(), Fault> {
    check_vector(key, value)
}

/// A vector for which zero is the same as none.
pub(crate) use vector as impulse;

/// A vector that is not zero.
pub(crate) fn direction(key: Key, value: &impl Vector) -> Result<(), Fault> {
    vector(key, value)?;
    require(value.normalized().is_some(), key, "a direction, not zero")
}

/// A key that is checked by its owner, and that files and C spell by hand.
pub(crate) fn custom<T>(_: Key, _: &T) -> Result<(), Fault> {
    Ok(())
}

/// A bit for each tag, layer or kind of move. Files list them by name.
pub(crate) use {custom as kinds, custom as tags, custom as layers};

/// A number for the attacker and one for the victim.
pub(crate) use custom as sides;

/// The `data` of a window. Files name it.
pub(crate) use custom as window;
