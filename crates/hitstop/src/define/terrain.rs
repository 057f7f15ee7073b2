//! A piece of the level.

use crate::fault::{Fault, require};
use crate::geometry::{Dimension, Shape};
use crate::saved::stored;

/// A wall, floor or slope that does not move. Its shape is in world space.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Terrain<D: Dimension> {
    pub(crate) one_way: bool,
    pub(crate) data: u64,
    pub(crate) shape: Shape<D>,
}

stored!(Terrain<D> { one_way, data, shape } check Self::validate);

impl<D: Dimension> From<Shape<D>> for Terrain<D> {
    fn from(shape: Shape<D>) -> Self {
        Self::new(shape)
    }
}

impl<D: Dimension> Terrain<D> {
    /// Terrain that is solid from every side.
    pub fn new(shape: Shape<D>) -> Self {
        Self { one_way: false, data: 0, shape }
    }

    values! {
        /// It is no wall, and stops only movers that come from above.
        one_way, get_one_way: bool => one_way;
        /// The game's own number for this piece, which wall events carry.
        data, get_data: u64 => data;
    }

    /// The shape.
    pub fn get_shape(&self) -> &Shape<D> {
        &self.shape
    }

    pub(crate) fn validate(&self) -> Result<(), Fault> {
        self.shape.validate()?;
        require(!self.shape.is_ray(), "shape", "other than a ray, which has no inside")
    }
}
