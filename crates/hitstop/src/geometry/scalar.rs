//! Arithmetic on single numbers that gives the same bits on every platform.

/// The largest coordinate or size. Up to here, every whole number is exact.
pub(crate) const LIMIT: f32 = crate::limits::MAX_VALUE;

#[inline]
pub(crate) fn sqrt(value: f32) -> f32 {
    libm::sqrtf(value)
}

/// The lesser number. Unlike `f32::min`, it chooses between `0.0` and `-0.0` the same way on every platform.
#[inline]
pub(super) fn min(a: f32, b: f32) -> f32 {
    if b < a { b } else { a }
}

/// The greater number; see [`min`].
#[inline]
pub(super) fn max(a: f32, b: f32) -> f32 {
    if b > a { b } else { a }
}

/// Like `f32::clamp`, but it cannot panic.
#[inline]
pub(super) fn clamp(value: f32, low: f32, high: f32) -> f32 {
    min(max(value, low), high)
}

/// Linear interpolation that is exact at 0 and 1, and whenever the ends are equal.
#[inline]
pub(super) fn lerp(from: f32, to: f32, t: f32) -> f32 {
    if t <= 0.5 { from + (to - from) * t } else { to - (to - from) * (1.0 - t) }
}

/// A bound on the rounding error of a length that is computed from coordinates as large as `size`.
#[inline]
pub(super) fn rounding(size: f32) -> f32 {
    size * (4.0 * f32::EPSILON)
}

/// The limit of [`slack`]. It is well under the 1/256 that must count as a gap.
pub(crate) const MAX_SLACK: f32 = 1.0 / 2048.0;

/// The gap that still counts as touching, so that rounding cannot separate shapes that just touch.
#[inline]
pub(super) fn slack(size: f32) -> f32 {
    min(rounding(size), MAX_SLACK)
}

/// The cosine of an angle in degrees. It is exact at quarter turns.
pub(crate) fn cos_degrees(degrees: f32) -> f32 {
    cos_sin_degrees(degrees).0
}

/// The cosine and sine of an angle in degrees. The angle is first folded into 0 to 45, so that every symmetry of
/// the circle is exact.
pub(super) fn cos_sin_degrees(degrees: f32) -> (f32, f32) {
    let turn = libm::fmodf(degrees.abs(), 360.0);
    let half = if turn > 180.0 { 360.0 - turn } else { turn };
    let quarter = if half > 90.0 { 180.0 - half } else { half };
    let (cos, sin) = if quarter == 45.0 {
        (core::f32::consts::FRAC_1_SQRT_2, core::f32::consts::FRAC_1_SQRT_2)
    } else if quarter > 45.0 {
        libm::sincosf((90.0 - quarter) * RADIANS_PER_DEGREE)
    } else {
        cos_sin(quarter * RADIANS_PER_DEGREE)
    };
    let below = (turn > 180.0) != (degrees < 0.0);
    (if half > 90.0 { -cos } else { cos }, if below { 0.0 - sin } else { sin })
}

/// The cosine and sine. Negating `radians` exactly negates the sine and keeps the cosine.
pub(super) fn cos_sin(radians: f32) -> (f32, f32) {
    let (sin, cos) = libm::sincosf(radians.abs());
    (cos, if radians < 0.0 { -sin } else { sin })
}

pub(super) const RADIANS_PER_DEGREE: f32 = core::f32::consts::PI / 180.0;
