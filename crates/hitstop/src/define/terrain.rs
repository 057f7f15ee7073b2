//! A piece of the level.

use crate::fault::{Fault, require};
use crate::geometry::{Dimension, Shape};

keys! {
    /// A wall, floor or slope that does not move. Its shape is in world space.
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub struct Terrain<D> {
        for Terrain<D> in (self) {
            /// It is no wall, and stops only movers that come from above.
            one_way, get_one_way: bool;
            /// The game's own number for this piece, which wall events carry.
            data, get_data: u64 as custom;
            shape: Shape<D> = shape;
        }
    }
    /// Terrain that is solid from every side.
    pub fn new(shape: Shape<D>);
    stored Self::validate;
}

impl<D: Dimension> From<Shape<D>> for Terrain<D> {
    fn from(shape: Shape<D>) -> Self {
        Self::new(shape)
    }
}

impl<D: Dimension> Terrain<D> {
    /// The shape.
    pub fn get_shape(&self) -> &Shape<D> {
        &self.shape
    }

    pub(crate) fn validate(&self) -> Result<(), Fault> {
        self.shape.validate()?;
        require(!self.shape.is_ray(), "shape", "other than a ray, which has no inside")
    }
}
