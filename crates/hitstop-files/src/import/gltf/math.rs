//! The little 3D algebra that baking needs. It uses only `+ - * /`, `sqrt` and `libm`, so every
//! platform imports the same numbers.

pub(super) type Vector = [f64; 3];
/// `[x, y, z, w]`
pub(super) type Quaternion = [f64; 4];

pub(super) const NO_TURN: Quaternion = [0.0, 0.0, 0.0, 1.0];

pub(super) fn dot<const N: usize>(a: [f64; N], b: [f64; N]) -> f64 {
    a.into_iter().zip(b).map(|(a, b)| a * b).sum()
}

/// `a + b * factor`
pub(super) fn add<const N: usize>(a: [f64; N], b: [f64; N], factor: f64) -> [f64; N] {
    std::array::from_fn(|index| a[index] + b[index] * factor)
}

pub(super) fn length<const N: usize>(a: [f64; N]) -> f64 {
    dot(a, a).sqrt()
}

pub(super) fn distance<const N: usize>(a: [f64; N], b: [f64; N]) -> f64 {
    length(add(a, b, -1.0))
}

pub(super) fn unit<const N: usize>(a: [f64; N]) -> Option<[f64; N]> {
    let length = length(a);
    length.is_normal().then(|| a.map(|part| part / length))
}

pub(super) fn lerp<const N: usize>(a: [f64; N], b: [f64; N], fraction: f64) -> [f64; N] {
    add(a, add(b, a, -1.0), fraction)
}

/// The one of `rotation` and its negative that is nearer to `other`. Both turn alike.
pub(super) fn nearest(rotation: Quaternion, other: Quaternion) -> Quaternion {
    if dot(rotation, other) < 0.0 { rotation.map(|part| -part) } else { rotation }
}

pub(super) fn slerp(a: Quaternion, b: Quaternion, fraction: f64) -> Quaternion {
    let b = nearest(b, a);
    let angle = libm::acos(dot(a, b).min(1.0));
    if angle < 1e-4 {
        return lerp(a, b, fraction);
    }
    let weight = |fraction: f64| libm::sin(fraction * angle) / libm::sin(angle);
    add(a.map(|part| part * weight(1.0 - fraction)), b, weight(fraction))
}

fn cross(a: Vector, b: Vector) -> Vector {
    [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]]
}

/// To a number of decimal places, so that it is short to write.
pub(super) fn rounded(number: f64, places: u32) -> f32 {
    let factor = f64::from(10_u32.pow(places));
    ((number * factor).round() / factor + 0.0) as f32
}

/// An affine map.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Affine {
    /// Where the unit vectors go.
    pub(super) axes: [Vector; 3],
    pub(super) at: Vector,
}

impl Affine {
    pub(super) const IDENTITY: Self =
        Self { axes: [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]], at: [0.0; 3] };

    pub(super) fn from_columns(numbers: [f64; 16]) -> Self {
        let column = |index: usize| std::array::from_fn(|row| numbers[4 * index + row]);
        Self { axes: [0, 1, 2].map(column), at: column(3) }
    }

    pub(super) fn from_parts(at: Vector, rotation: Quaternion, scale: Vector) -> Self {
        let [x, y, z, w] = unit(rotation).unwrap_or(NO_TURN);
        let turned = |axis: usize| {
            let along = Self::IDENTITY.axes[axis];
            let twice = cross([x, y, z], along).map(|part| 2.0 * part);
            add(add(along, twice, w), cross([x, y, z], twice), 1.0).map(|part| part * scale[axis])
        };
        Self { axes: [0, 1, 2].map(turned), at }
    }

    pub(super) fn apply(&self, point: Vector) -> Vector {
        (0..3).fold(self.at, |sum, axis| add(sum, self.axes[axis], point[axis]))
    }

    /// `inner`, and then this.
    pub(super) fn after(&self, inner: &Self) -> Self {
        let linear = Self { at: [0.0; 3], ..*self };
        Self { axes: inner.axes.map(|axis| linear.apply(axis)), at: self.apply(inner.at) }
    }

    /// Without its scale, shear or mirror, which a bone's pose cannot have.
    pub(super) fn rigid(&self) -> Self {
        let axes = unit(self.axes[0]).and_then(|x| {
            let z = unit(cross(x, self.axes[1]))?;
            Some([x, cross(z, x), z])
        });
        Self { axes: axes.unwrap_or(Self::IDENTITY.axes), at: self.at }
    }

    /// The point that a rigid map takes to `point`.
    pub(super) fn undo(&self, point: Vector) -> Vector {
        self.axes.map(|axis| dot(axis, add(point, self.at, -1.0)))
    }

    /// The rotation of a rigid map.
    pub(super) fn rotation(&self) -> Quaternion {
        let [x, y, z] = self.axes;
        // Each row is the quaternion times four times one of its parts. The longest is the most exact.
        let rows = [
            [1.0 + x[0] - y[1] - z[2], x[1] + y[0], x[2] + z[0], y[2] - z[1]],
            [x[1] + y[0], 1.0 - x[0] + y[1] - z[2], y[2] + z[1], z[0] - x[2]],
            [x[2] + z[0], y[2] + z[1], 1.0 - x[0] - y[1] + z[2], x[1] - y[0]],
            [y[2] - z[1], z[0] - x[2], x[1] - y[0], 1.0 + x[0] + y[1] + z[2]],
        ];
        let longest = rows.into_iter().max_by(|a, b| length(*a).total_cmp(&length(*b)));
        longest.and_then(unit).unwrap_or(NO_TURN)
    }
}
