//! The arithmetic of rotations: unit complex numbers in 2D, and unit quaternions in 3D. Quarter turns are exact,
//! and so is mirroring about x = 0.

use core::f32::consts::PI;
use core::fmt::Debug;

use super::scalar::{cos_sin, cos_sin_degrees, max, sqrt};
use super::vector::{Vec2, Vec3, Vector};

/// How near a squared length must be to 1 to be left alone, so that normalising twice changes nothing.
const UNIT: f32 = 8.0 * f32::EPSILON;

/// An angle within this many radians of a half turn is treated as one, so that rounding does not choose its
/// direction.
const HALF_TURN: f32 = 1e-6;

/// A rotation of vectors `V`.
pub(crate) trait Turn<V>: Copy + Debug + PartialEq + Send + Sync + 'static {
    const IDENTITY: Self;

    /// A turn from +x toward +y.
    fn flat(degrees: f32) -> Self;
    fn apply(self, vector: V) -> V;
    #[inline]
    fn apply_both(self, [a, b]: [V; 2]) -> [V; 2] {
        [self.apply(a), self.apply(b)]
    }
    /// Where the x, y and z axes go. In 2D the last is zero.
    fn axes(self) -> [V; 3];
    /// `inner` first, then `self`.
    fn compose(self, inner: Self) -> Self;
    fn inverse(self) -> Self;
    /// The same turn seen in a mirror at x = 0, if `mirrored`.
    fn mirrored_if(self, mirrored: bool) -> Self;
    /// Its angle in radians, from 0 to pi.
    fn angle(self) -> f32;
    /// The fraction `t` of this turn, the short way. A half turn goes from +x toward +y.
    fn part(self, t: f32) -> Self;
    /// Rescaled to length 1, if rounding has built up. Doing it twice changes nothing.
    fn renormalized(self) -> Self;
    fn is_valid(self) -> bool;
}

/// A 2D rotation, as a unit complex number.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Complex {
    pub(super) cos: f32,
    pub(super) sin: f32,
}

impl Complex {
    /// Its signed angle, above -pi and up to pi.
    pub(super) fn radians(self) -> f32 {
        if self.sin < 0.0 { -self.angle() } else { self.angle() }
    }

    /// The rotation that takes +x to `direction`. If that is zero or not finite, the result is zero, which is
    /// invalid.
    #[inline]
    pub(super) fn toward(direction: Vec2) -> Self {
        let is_unit = (direction.length_squared() - 1.0).abs() <= UNIT;
        let unit = if is_unit { direction } else { direction.normalized().unwrap_or_default() };
        Self { cos: unit.x, sin: unit.y }
    }
}

impl Turn<Vec2> for Complex {
    const IDENTITY: Self = Self { cos: 1.0, sin: 0.0 };

    fn flat(degrees: f32) -> Self {
        let (cos, sin) = cos_sin_degrees(degrees);
        Self::toward(Vec2::new(cos, sin))
    }

    #[inline]
    fn apply(self, v: Vec2) -> Vec2 {
        Vec2::new(self.cos * v.x - self.sin * v.y, self.sin * v.x + self.cos * v.y)
    }

    #[inline]
    fn axes(self) -> [Vec2; 3] {
        [Vec2::new(self.cos, self.sin), Vec2::new(-self.sin, self.cos), Vec2::ZERO]
    }

    #[inline]
    fn compose(self, inner: Self) -> Self {
        let Vec2 { x: cos, y: sin } = self.apply(Vec2::new(inner.cos, inner.sin));
        Self { cos, sin }
    }

    #[inline]
    fn inverse(self) -> Self {
        Self { cos: self.cos, sin: -self.sin }
    }

    #[inline]
    fn mirrored_if(self, mirrored: bool) -> Self {
        if mirrored { self.inverse() } else { self }
    }

    fn angle(self) -> f32 {
        libm::atan2f(self.sin.abs(), self.cos)
    }

    fn part(self, t: f32) -> Self {
        let angle = self.angle();
        let backward = self.sin < 0.0 && angle < PI - HALF_TURN;
        let (cos, sin) = cos_sin(if backward { -angle * t } else { angle * t });
        Self { cos, sin }
    }

    #[inline]
    fn renormalized(self) -> Self {
        Self::toward(Vec2::new(self.cos, self.sin))
    }

    #[inline]
    fn is_valid(self) -> bool {
        (self.cos * self.cos + self.sin * self.sin - 1.0).abs() < 0.01
    }
}

/// A 3D rotation. Sums of four terms are taken in pairs, which keeps quarter turns exact.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Quaternion {
    pub(super) axis: Vec3,
    pub(super) w: f32,
}

impl Quaternion {
    /// Rescaled to length 1. If `self` is zero or not finite, the result is zero, which is invalid.
    #[inline]
    pub(super) fn normalized(self) -> Self {
        if (self.length_squared() - 1.0).abs() <= UNIT {
            return self;
        }
        let scaled = self.divided(max(self.axis.size(), self.w.abs()));
        let unit = scaled.divided(sqrt(scaled.length_squared()));
        if unit.is_valid() { unit } else { Self { axis: Vec3::ZERO, w: 0.0 } }
    }

    #[inline]
    fn divided(self, divisor: f32) -> Self {
        Self { axis: self.axis / divisor, w: self.w / divisor }
    }

    #[inline]
    fn length_squared(self) -> f32 {
        let Self { axis: Vec3 { x, y, z }, w } = self;
        (w * w + x * x) + (y * y + z * z)
    }
}

impl Turn<Vec3> for Quaternion {
    const IDENTITY: Self = Self { axis: Vec3::ZERO, w: 1.0 };

    fn flat(degrees: f32) -> Self {
        let (w, sin) = cos_sin_degrees(degrees * 0.5);
        Self { axis: Vec3::new(0.0, 0.0, sin), w }.normalized()
    }

    #[inline]
    fn apply(self, v: Vec3) -> Vec3 {
        let [x, y, z] = self.axes();
        x * v.x + y * v.y + z * v.z
    }

    /// Divides by the squared length, which cancels the rounding in the square root of a half.
    #[inline]
    fn axes(self) -> [Vec3; 3] {
        let Self { axis: Vec3 { x, y, z }, w } = self;
        let (xx, yy, zz, ww) = (x * x, y * y, z * z, w * w);
        let once = 1.0 / self.length_squared();
        let twice = once + once;
        [
            Vec3::new(((ww + xx) - (yy + zz)) * once, (x * y + w * z) * twice, (x * z - w * y) * twice),
            Vec3::new((x * y - w * z) * twice, ((ww + yy) - (xx + zz)) * once, (y * z + w * x) * twice),
            Vec3::new((x * z + w * y) * twice, (y * z - w * x) * twice, ((ww + zz) - (xx + yy)) * once),
        ]
    }

    #[inline]
    fn compose(self, inner: Self) -> Self {
        let (a, b) = (self.axis, inner.axis);
        Self {
            axis: (b * self.w + a * inner.w) + a.cross(b),
            w: (self.w * inner.w - a.x * b.x) - (a.y * b.y + a.z * b.z),
        }
    }

    #[inline]
    fn inverse(self) -> Self {
        Self { axis: -self.axis, w: self.w }
    }

    #[inline]
    fn mirrored_if(self, mirrored: bool) -> Self {
        if mirrored { Self { axis: -self.axis.mirrored_if(true), w: self.w } } else { self }
    }

    fn angle(self) -> f32 {
        2.0 * libm::atan2f(self.axis.length(), self.w.abs())
    }

    fn part(self, t: f32) -> Self {
        let Some(axis) = self.axis.normalized() else { return Self::IDENTITY };
        let sign = if self.w.abs() > HALF_TURN / 2.0 {
            self.w
        } else {
            [axis.z, axis.y].into_iter().find(|element| element.abs() > HALF_TURN).unwrap_or(axis.x)
        };
        let (w, sin) = cos_sin(self.angle() * t * 0.5);
        Self { axis: axis * if sign < 0.0 { -sin } else { sin }, w }
    }

    #[inline]
    fn renormalized(self) -> Self {
        self.normalized()
    }

    #[inline]
    fn is_valid(self) -> bool {
        (self.length_squared() - 1.0).abs() < 0.01
    }
}
