//! What every box has, whatever its role: a shape, and where and when it exists.

use crate::fault::{Fault, require};
use crate::geometry::{Dimension, Pose, Rotation, Shape, Vector};
use crate::limits::{MAX_BONES, MAX_SWITCHES};
use crate::role::Role;
use crate::saved::stored;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Mount<D: Dimension> {
    /// Its frames, both included. An actor's own boxes have none.
    pub(crate) first: u32,
    pub(crate) last: u32,
    pub(crate) bone: Option<u32>,
    pub(crate) switch: Option<u32>,
    pub(crate) data: u64,
    pub(crate) shape: Shape<D>,
    pub(crate) props: u32,
}

stored!(Mount<D> { first, last, bone, switch, data, shape } since 2 { props = 0 });

/// A kind of box.
pub(crate) trait Mounted<D: Dimension>: Sized + 'static {
    const ROLE: Role;

    fn mount(&self) -> &Mount<D>;
    fn mount_mut(&mut self) -> &mut Mount<D>;
}

/// What every kind of box has, given its role and the path to its `Mount`.
macro_rules! mounted {
    ($name:ident, $role:ident, $($mount:ident).+) => {
        impl<D: Dimension> $name<D> {
            accessors!(in (self $(.$mount)+) {
                /// Puts the box on a bone, so that its shape is in that bone's space.
                bone, get_bone: Option<u32>;
                /// Ties the box to one of its actor's switches, 0 to 63. It exists only while that is on:
                /// see [`World::set_switch`](crate::World::set_switch).
                switch, get_switch: Option<u32>;
                /// The game's own number for this box, which events carry.
                data, get_data: u64;
                /// The game's own number for its properties, which events carry. A catalog gives one to each table of `props`.
                props, get_props: u32;
            });

            /// Replaces the shape, so that one box can be the pattern for several.
            #[must_use]
            pub fn shape(mut self, shape: Shape<D>) -> Self {
                self.$($mount).+.shape = shape;
                self
            }

            /// The shape, in the space of its actor or bone.
            pub fn get_shape(&self) -> &Shape<D> {
                &self.$($mount).+.shape
            }

            /// The frames on which a move's box exists. For any other box it is `1..=u32::MAX`.
            pub fn frames(&self) -> core::ops::RangeInclusive<u32> {
                self.$($mount).+.first..=self.$($mount).+.last
            }
        }

        impl<D: Dimension> Mounted<D> for $name<D> {
            const ROLE: $crate::role::Role = $crate::role::Role::$role;

            #[inline]
            fn mount(&self) -> &Mount<D> {
                &self.$($mount).+
            }

            fn mount_mut(&mut self) -> &mut Mount<D> {
                &mut self.$($mount).+
            }
        }
    };
}

impl<D: Dimension> Mount<D> {
    pub(super) fn new(shape: Shape<D>) -> Self {
        Self { first: 1, last: u32::MAX, bone: None, switch: None, data: 0, shape, props: 0 }
    }

    /// Whether it exists on any of the frames from `first` to `last`.
    #[inline]
    pub(crate) fn is_in_frames(&self, first: u32, last: u32) -> bool {
        self.first <= last && first <= self.last
    }

    /// `off` has a bit for each switch that is off.
    #[inline]
    pub(crate) fn is_on(&self, off: u64) -> bool {
        self.switch.is_none_or(|switch| off >> switch & 1 == 0)
    }

    /// Its greatest width. A ray's length does not count.
    #[inline]
    pub(crate) fn girth(&self) -> f32 {
        let bounds = self.shape.local_bounds();
        if self.shape.is_ray() { 0.0 } else { (bounds.max - bounds.min).max_element() }
    }

    pub(super) fn validate(&self) -> Result<(), Fault> {
        self.shape.validate()?;
        self.bone.map_or(Ok(()), check_bone)?;
        self.switch.map_or(Ok(()), check_switch)
    }

    /// For the roles that need an area or a volume.
    pub(super) fn validate_not_ray(&self) -> Result<(), Fault> {
        self.validate()?;
        require(!self.shape.is_ray(), "shape", "other than a ray, which only hitboxes and sensors can be")
    }
}

pub(crate) fn check_bone(bone: u32) -> Result<(), Fault> {
    require(bone < MAX_BONES, "bone", "below 1024")
}

pub(crate) fn check_switch(switch: u32) -> Result<(), Fault> {
    require(switch < MAX_SWITCHES, "switch", "below 64")
}

#[inline]
pub(crate) fn check_rotation<D: Dimension>(rotation: Rotation<D>) -> Result<(), Fault> {
    require(rotation.is_valid(), "rotation", "finite, and of some length")
}

#[inline]
pub(crate) fn check_pose<D: Dimension>(pose: &Pose<D>) -> Result<(), Fault> {
    require(pose.is_valid(), "bones", "within 2^24 of 0, with rotations that are finite and of some length")
}
