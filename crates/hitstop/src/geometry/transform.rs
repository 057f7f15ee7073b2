//! Transforms: position, rotation, uniform scale and mirror. Mirroring a transform about x = 0 mirrors all its
//! results, bit for bit.

use super::aabb::Aabb;
use super::dimension::Dimension;
use super::rotation::Rotation;
use super::scalar::{LIMIT, lerp, max};
use super::turn::Turn;
use super::vector::Vector;

/// Takes a local point to its parent's space. It scales, mirrors x, rotates and translates, in that order.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Transform<D: Dimension> {
    pub(crate) position: D::Vec,
    pub(crate) rotation: Rotation<D>,
    pub(crate) scale: f32,
    pub(crate) mirrored: bool,
}

impl<D: Dimension> Transform<D> {
    pub(crate) const IDENTITY: Self = Self::at(D::Vec::ZERO);

    #[inline]
    pub(crate) const fn at(position: D::Vec) -> Self {
        Self { position, rotation: Rotation::IDENTITY, scale: 1.0, mirrored: false }
    }

    /// Assigns field by field, for a rare branch that replaces a transform. With a plain `=`, the compiler keeps
    /// the value in memory on the common branch too, where reading the padding after `mirrored` stalls the
    /// processor.
    #[inline(always)]
    pub(crate) fn assign(&mut self, other: &Self) {
        let Self { position, rotation, scale, mirrored } = other;
        (self.position, self.rotation, self.scale, self.mirrored) = (*position, *rotation, *scale, *mirrored);
    }

    #[inline]
    pub(crate) fn point(&self, local: D::Vec) -> D::Vec {
        self.direction(local * self.scale) + self.position
    }

    /// As [`Self::point`], for the ends of a segment.
    #[inline(always)]
    pub(crate) fn segment(&self, a: D::Vec, b: D::Vec) -> (D::Vec, D::Vec) {
        let sized = |local: D::Vec| (local * self.scale).mirrored_if(self.mirrored);
        let [a, b] = self.rotation.apply_both([sized(a), sized(b)]);
        (a + self.position, b + self.position)
    }

    /// The inverse of [`Self::segment`].
    #[inline(always)]
    pub(crate) fn local_segment(&self, a: D::Vec, b: D::Vec) -> (D::Vec, D::Vec) {
        let [a, b] = self.rotation.inverse().apply_both([a - self.position, b - self.position]);
        (self.unscaled(a.mirrored_if(self.mirrored)), self.unscaled(b.mirrored_if(self.mirrored)))
    }

    /// Mirrors and turns, but does not scale.
    #[inline]
    pub(crate) fn direction(&self, local: D::Vec) -> D::Vec {
        self.rotation.apply(local.mirrored_if(self.mirrored))
    }

    /// The inverse of [`Self::point`].
    #[inline]
    pub(crate) fn local_point(&self, point: D::Vec) -> D::Vec {
        self.unscaled(self.local_direction(point - self.position))
    }

    #[inline]
    fn unscaled(&self, scaled: D::Vec) -> D::Vec {
        if self.scale == 1.0 { scaled } else { scaled / self.divisor() }
    }

    /// The inverse of [`Self::direction`].
    #[inline]
    pub(crate) fn local_direction(&self, direction: D::Vec) -> D::Vec {
        self.rotation.inverse().apply(direction).mirrored_if(self.mirrored)
    }

    /// The AABB of a transformed box. It is not padded for rounding.
    #[inline]
    pub(crate) fn bounds(&self, local: &Aabb<D>) -> Aabb<D> {
        if self.rotation.is_identity() {
            let (a, b) = self.segment(local.min, local.max);
            return Aabb::between(a, b);
        }
        let (Basis([x, y, z]), center) = (self.basis(), self.point(local.center()));
        let half = Basis([x.abs(), y.abs(), z.abs()]).apply((local.max - local.min) * (0.5 * self.scale));
        Aabb { min: center - half, max: center + half }
    }

    /// The scale, kept large enough that dividing by it cannot overflow.
    #[inline]
    pub(crate) fn divisor(&self) -> f32 {
        max(self.scale, 1.0 / LIMIT)
    }

    /// Composes two transforms: `inner` is a child of `self`, and the result is in the space of `self`'s parent.
    #[inline]
    pub(crate) fn then(&self, inner: &Self) -> Self {
        Self {
            position: self.point(inner.position),
            rotation: self.rotation.compose(&inner.rotation.mirrored_if(self.mirrored)),
            scale: self.scale * inner.scale,
            mirrored: self.mirrored != inner.mirrored,
        }
    }

    /// The inverse of [`Self::then`]. Mirroring both transforms does not change the result.
    #[inline]
    pub(crate) fn relative_to(&self, parent: &Self) -> Self {
        Self {
            position: parent.local_point(self.position),
            rotation: self.rotation.relative_to(&parent.rotation).mirrored_if(parent.mirrored),
            scale: self.scale / parent.divisor(),
            mirrored: self.mirrored != parent.mirrored,
        }
    }

    #[inline]
    pub(crate) fn shifted(&self, offset: D::Vec) -> Self {
        Self { position: self.position + offset, ..*self }
    }

    /// Interpolates position, scale and rotation at constant rates, and is exact at 0 and 1. The mirror is that of
    /// `to`. Turns go the short way, and a half turn from local +x toward +y.
    #[inline]
    pub(crate) fn blend(&self, to: &Self, t: f32) -> Self {
        Self {
            position: self.position.lerp(to.position, t),
            rotation: self.rotation.blend(&to.rotation, t, to.mirrored),
            scale: lerp(self.scale, to.scale, t),
            mirrored: to.mirrored,
        }
    }

    /// Without the scale: a frame in which lengths are those of the world.
    #[inline]
    pub(crate) fn rigid(&self) -> Self {
        Self { scale: 1.0, ..*self }
    }

    /// The mirror and the rotation as a matrix, for use on many vectors.
    #[inline]
    pub(super) fn basis(&self) -> Basis<D::Vec> {
        let [x, y, z] = self.rotation.0.axes();
        Basis([if self.mirrored { -x } else { x }, y, z])
    }
}

impl<D: Dimension> Default for Transform<D> {
    fn default() -> Self {
        Self::IDENTITY
    }
}

/// A rotation matrix, perhaps mirrored: the directions of the local x, y and z axes. In 2D the last is zero.
#[derive(Clone, Copy, Debug)]
pub(super) struct Basis<V>(pub(super) [V; 3]);

impl<V: Vector> Basis<V> {
    #[inline]
    pub(super) fn apply(&self, local: V) -> V {
        (1..V::AXES).fold(self.0[0] * local[0], |sum, axis| sum + self.0[axis] * local[axis])
    }

    #[inline]
    pub(super) fn undo(&self, direction: V) -> V {
        V::from_fn(|axis| self.0[axis].dot(direction))
    }
}
