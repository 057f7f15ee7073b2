//! The few things that differ between 2D and 3D, so that all else is written once.

use std::fmt::Debug;

use bevy::math::{Vec2, Vec3};
use bevy::reflect::{FromReflect, Reflectable};
use hitstop::{Dim2, Dim3, Rotation, Rotation2, Rotation3};
use hitstop_files::FileDimension;

/// [`Dim2`] or [`Dim3`], for code that serves both.
#[allow(private_bounds, reason = "the bound seals the trait")]
pub trait BevyDimension: FileDimension + Project {
    /// `Vec2` or `Vec3`.
    type Vector: Copy
        + Debug
        + Default
        + PartialEq
        + From<Self::Point>
        + Into<Self::Point>
        + Reflectable
        + FromReflect;
}

impl BevyDimension for Dim2 {
    type Vector = Vec2;
}

impl BevyDimension for Dim3 {
    type Vector = Vec3;
}

pub(crate) trait Project: FileDimension {
    /// A mirror and then a rotation in space, as this dimension sees them.
    fn attitude(mirrored: bool, rotation: Rotation3) -> (bool, Rotation<Self>);

    /// The inverse of [`Self::attitude`], for a rotation with no mirror.
    fn lift_rotation(rotation: Rotation<Self>) -> Rotation3;

    /// 2D leaves out z.
    fn flatten(point: Vec3) -> Self::Point {
        let mut flat = Self::Point::default();
        flat.as_mut().copy_from_slice(&point.to_array()[..Self::COUNT]);
        flat
    }

    /// `z` is for a point that has none.
    fn lift(point: Self::Point, z: f32) -> Vec3 {
        let mut lifted = [0.0, 0.0, z];
        lifted[..Self::COUNT].copy_from_slice(point.as_ref());
        lifted.into()
    }
}

impl Project for Dim2 {
    fn attitude(mirrored: bool, rotation: Rotation3) -> (bool, Rotation2) {
        // A half turn about y shows the back of the plane, which is a mirror too.
        let from_behind = rotation.rotate([0.0, 0.0, 1.0])[2] < 0.0;
        let [x, y, _] = rotation.rotate([0.0, 1.0, 0.0]);
        (mirrored != from_behind, Rotation2::from_direction([y, -x]))
    }

    fn lift_rotation(rotation: Rotation2) -> Rotation3 {
        Rotation3::from_axis_degrees([0.0, 0.0, 1.0], rotation.degrees())
    }
}

impl Project for Dim3 {
    fn attitude(mirrored: bool, rotation: Rotation3) -> (bool, Rotation3) {
        (mirrored, rotation)
    }

    fn lift_rotation(rotation: Rotation3) -> Rotation3 {
        rotation
    }
}
