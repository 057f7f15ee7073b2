//! Poses: a position and a rotation, as the game gives them for a bone.

use super::dimension::{Dim2, Dim3, Dimension};
use super::rotation::Rotation;
use super::transform::Transform;
use super::turn::Turn;
use super::vector::Vector;

/// A place and a rotation, such as a bone's within its actor.
///
/// ```
/// use hitstop::{Pose2, Rotation2};
///
/// let hand = Pose2::new([12., 20.]).rotation(Rotation2::from_degrees(30.));
/// assert_eq!(hand.get_position(), [12., 20.]);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pose<D: Dimension> {
    pub(crate) position: D::Vec,
    pub(crate) rotation: Rotation<D>,
}

/// A 2D [`Pose`].
pub type Pose2 = Pose<Dim2>;

/// A 3D [`Pose`].
pub type Pose3 = Pose<Dim3>;

impl<D: Dimension> Pose<D> {
    /// A pose at a position, not turned.
    #[inline]
    pub fn new(position: impl Into<D::Point>) -> Self {
        Self { position: D::Vec::from_slice(position.into().as_ref()), rotation: Rotation::IDENTITY }
    }

    /// Sets the rotation, which is about the pose's own position.
    #[inline]
    #[must_use]
    pub fn rotation(self, rotation: Rotation<D>) -> Self {
        Self { rotation, ..self }
    }

    /// The position given to [`new`](Self::new).
    pub fn get_position(&self) -> D::Point {
        self.position.to_array()
    }

    /// The rotation.
    pub fn get_rotation(&self) -> Rotation<D> {
        self.rotation
    }

    #[inline]
    pub(crate) fn is_valid(&self) -> bool {
        self.position.in_range() && self.rotation.is_valid()
    }

    /// The pose a fraction `t` of the way to another, turning the short way: a cross-fade between two clips. It has the
    /// same bits on every platform.
    #[must_use]
    pub fn blend(&self, to: &Self, t: f32) -> Self {
        Self {
            position: self.position.lerp(to.position, t),
            rotation: self.rotation.blend(&to.rotation, t, false),
        }
    }

    /// As `blend`, but if `degrees` is given it turns through that angle, from +x toward +y, instead of the short
    /// way.
    #[inline]
    pub(crate) fn spun_toward(&self, to: &Self, degrees: Option<f32>, t: f32) -> Self {
        match degrees.filter(|_| 0.0 < t && t < 1.0) {
            Some(degrees) => Self {
                position: self.position.lerp(to.position, t),
                rotation: self.rotation.compose(&Rotation(D::Turn::flat(degrees * t))),
            },
            None => self.blend(to, t),
        }
    }

    #[inline]
    pub(crate) fn transform(&self) -> Transform<D> {
        Transform { position: self.position, rotation: self.rotation, ..Transform::IDENTITY }
    }
}
