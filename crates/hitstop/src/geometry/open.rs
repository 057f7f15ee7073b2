//! Open edges: sides of a hurtbox or shield at which only half of the other shape counts.

use super::dimension::Dimension;
use super::shape::Shape;
use super::vector::Vector;

bitflags::bitflags! {
    /// The open sides of a struck box, in its own space. With `LOW_X` open, only the part of the other
    /// shape at or below that shape's centre along x counts.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub(crate) struct Open: u8 {
        const LOW_X = 1;
        const HIGH_X = 2;
        const LOW_Y = 4;
        const HIGH_Y = 8;
    }
}

impl Open {
    pub(crate) const NONE: Self = Self::empty();

    /// Whether these edges cut a shape. They apply only in 2D, and never to rays.
    #[inline]
    pub(super) fn cuts<D: Dimension>(self, shape: &Shape<D>) -> bool {
        D::Vec::AXES == 2 && !self.is_empty() && !shape.is_ray()
    }
}
