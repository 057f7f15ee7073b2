//! An actor's rotation, scale and facing.

use crate::geometry::{Dimension, Rotation, Transform};

/// The part of an actor's transform that is not its position.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Orientation<D: Dimension> {
    pub(crate) rotation: Rotation<D>,
    pub(crate) scale: f32,
    pub(crate) mirrored: bool,
}

impl<D: Dimension> Orientation<D> {
    pub(super) const UPRIGHT: Self = Self { rotation: Rotation::IDENTITY, scale: 1.0, mirrored: false };

    #[inline]
    pub(super) fn at(self, position: D::Vec) -> Transform<D> {
        Transform { position, rotation: self.rotation, scale: self.scale, mirrored: self.mirrored }
    }
}
