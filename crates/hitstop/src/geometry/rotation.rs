//! Rotations as the game gives them. Passing a getter's result to a constructor gives the same bits again.

use super::dimension::{Dim2, Dim3, Dimension};
use super::scalar::{RADIANS_PER_DEGREE, cos_sin, cos_sin_degrees};
use super::turn::{Complex, Quaternion, Turn};
use super::vector::{Vec2, Vec3, Vector};

/// A rotation about the origin. Quarter turns are exact.
///
/// Constructors normalise and cannot fail. One made from NaN, infinity or a zero length is refused by the
/// call that it is given to.
///
/// ```
/// use hitstop::{Rotation2, Rotation3};
///
/// assert_eq!(Rotation2::from_degrees(90.).direction(), [0., 1.]);
/// assert_eq!(Rotation3::from_axis_degrees([0., 1., 0.], 90.).rotate([0., 0., 5.]), [5., 0., 0.]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rotation<D: Dimension>(pub(super) D::Turn);

/// A 2D [`Rotation`], held as a cosine and a sine.
pub type Rotation2 = Rotation<Dim2>;

/// A 3D [`Rotation`], held as a unit quaternion.
pub type Rotation3 = Rotation<Dim3>;

impl<D: Dimension> Rotation<D> {
    /// No rotation.
    pub const IDENTITY: Self = Self(D::Turn::IDENTITY);

    /// Turns a point about the origin.
    pub fn rotate(&self, point: impl Into<D::Point>) -> D::Point {
        self.apply(D::Vec::from_slice(point.into().as_ref())).to_array()
    }

    #[inline]
    pub(crate) fn is_valid(&self) -> bool {
        self.0.is_valid()
    }

    #[inline]
    pub(crate) fn renormalized(&self) -> Self {
        if self.is_identity() { *self } else { Self(self.0.renormalized()) }
    }

    #[inline]
    pub(crate) fn is_identity(&self) -> bool {
        *self == Self::IDENTITY
    }

    #[inline]
    pub(crate) fn apply(&self, vector: D::Vec) -> D::Vec {
        if self.is_identity() { vector } else { self.0.apply(vector) }
    }

    /// The rotation that undoes it.
    #[inline]
    #[must_use]
    pub fn inverse(&self) -> Self {
        Self(self.0.inverse())
    }

    /// As `apply` for two vectors, which share the setup.
    #[inline]
    pub(crate) fn apply_both(&self, vectors: [D::Vec; 2]) -> [D::Vec; 2] {
        if self.is_identity() { vectors } else { self.0.apply_both(vectors) }
    }

    /// The same turn seen in a mirror at x = 0, if `mirrored`.
    #[inline]
    pub(crate) fn mirrored_if(&self, mirrored: bool) -> Self {
        Self(self.0.mirrored_if(mirrored))
    }

    /// `inner` first, then `self`, as for a joint under another. It has the same bits on every platform.
    ///
    /// ```
    /// let quarter = hitstop::Rotation2::from_degrees(90.);
    /// assert_eq!(quarter.compose(&quarter).rotate([1., 0.]), [-1., 0.]);
    /// assert_eq!(quarter.compose(&quarter.inverse()).rotate([1., 0.]), [1., 0.]);
    /// ```
    #[inline]
    #[must_use]
    pub fn compose(&self, inner: &Self) -> Self {
        if inner.is_identity() {
            *self
        } else if self.is_identity() {
            *inner
        } else {
            Self(self.0.compose(inner.0))
        }
    }

    /// This rotation in the frame of `parent`. It is exactly the identity if the two are equal.
    #[inline]
    pub(crate) fn relative_to(&self, parent: &Self) -> Self {
        if self == parent { Self::IDENTITY } else { parent.inverse().compose(self) }
    }

    /// The angle to another rotation in radians, from 0 to pi.
    pub(crate) fn angle_to(&self, to: &Self) -> f32 {
        if self == to { 0.0 } else { to.relative_to(self).0.angle() }
    }

    /// Spherical interpolation (slerp), the short way round. A half turn goes from local +x toward +y, which
    /// `mirrored` reverses.
    #[inline]
    pub(super) fn blend(&self, to: &Self, t: f32, mirrored: bool) -> Self {
        if t >= 1.0 || self == to {
            *to
        } else if t <= 0.0 {
            *self
        } else {
            let local = to.relative_to(self).0.mirrored_if(mirrored);
            self.compose(&Self(local.part(t).mirrored_if(mirrored)))
        }
    }
}

impl<D: Dimension> Default for Rotation<D> {
    fn default() -> Self {
        Self::IDENTITY
    }
}

impl Rotation<Dim2> {
    /// A turn from +x toward +y. The results for `d`, `-d` and `180 - d` mirror each other exactly.
    pub fn from_degrees(degrees: f32) -> Self {
        Self(Complex::flat(degrees))
    }

    /// A turn from +x toward +y.
    pub fn from_radians(radians: f32) -> Self {
        let (cos, sin) = cos_sin(radians);
        Self::from_direction([cos, sin])
    }

    /// The turn that takes +x to `direction`, which may have any length but zero.
    #[inline]
    pub fn from_direction(direction: impl Into<[f32; 2]>) -> Self {
        Self(Complex::toward(Vec2::from_slice(&direction.into())))
    }

    /// Where +x goes: the cosine and the sine.
    pub fn direction(&self) -> [f32; 2] {
        [self.0.cos, self.0.sin]
    }

    /// The angle, above -pi and up to pi.
    pub fn radians(&self) -> f32 {
        self.0.radians()
    }

    /// The angle, above -180 and up to 180.
    pub fn degrees(&self) -> f32 {
        self.radians() / RADIANS_PER_DEGREE
    }
}

impl Rotation<Dim3> {
    /// From `[x, y, z, w]`, which may have any length but zero.
    #[inline]
    pub fn from_quaternion(quaternion: impl Into<[f32; 4]>) -> Self {
        let [x, y, z, w] = quaternion.into();
        Self(Quaternion { axis: Vec3::new(x, y, z), w }.normalized())
    }

    /// A turn about `axis`, which may have any length but zero. About +z, it goes from +x toward +y.
    pub fn from_axis_degrees(axis: impl Into<[f32; 3]>, degrees: f32) -> Self {
        let (w, sin) = cos_sin_degrees(degrees * 0.5);
        match Vec3::from_slice(&axis.into()).normalized() {
            Some(axis) => Self(Quaternion { axis: axis * sin, w }.normalized()),
            None => Self::from_quaternion([0.0; 4]),
        }
    }

    /// The unit quaternion `[x, y, z, w]`.
    pub fn quaternion(&self) -> [f32; 4] {
        let Quaternion { axis, w } = self.0;
        [axis.x, axis.y, axis.z, w]
    }
}
