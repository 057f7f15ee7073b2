//! Godot's transforms may stretch, skew and mirror. The library's poses only turn and move. This parts the two, and
//! blends poses along arcs.

use godot::prelude::*;

pub const MIRROR: Basis = Basis::from_diagonal(-1.0, 1.0, 1.0);

/// The rotation in a basis. A mirror is taken to be of x, as `scale.x = -1` gives.
pub fn turn_of(basis: Basis) -> Basis {
    let x = (basis.col_a() * basis.determinant().signum()).normalized_or_zero();
    let y = (basis.col_b() - x * x.dot(basis.col_b())).normalized_or_zero();
    if x == Vector3::ZERO || y == Vector3::ZERO {
        Basis::IDENTITY
    } else {
        Basis::from_cols(x, y, x.cross(y))
    }
}

/// Whether it leaves a shape any size at all.
pub fn has_size(place: Transform3D) -> bool {
    place.is_finite() && place.basis.determinant().abs() > 1e-18
}

/// Rounds numbers to 1/256 of the power of two below the greatest of them.
///
/// Each size of a box needs a definition, and a world never forgets one. So rounding errors must not count as a change
/// of size, and a tween must come back to the sizes that it had.
pub fn coarse<const N: usize>(numbers: [f32; N]) -> [f32; N] {
    const EXPONENT: u32 = 0x7f80_0000;
    let greatest = numbers.iter().fold(f32::MIN_POSITIVE, |most, it| most.max(it.abs()));
    let step = f32::from_bits(greatest.to_bits() & EXPONENT) / 256.0;
    // Adding 0 turns -0 into 0.
    numbers.map(|it| (it / step).round() * step + 0.0)
}

/// A transform as a pose, and what is left over to be built into the shape. Only the first `axes` are stretched.
pub fn split(place: Transform3D, axes: usize) -> (Transform3D, Basis) {
    let turn = turn_of(place.basis);
    let [[a, b, c], [d, e, f], [g, h, i]] = (turn.transposed() * place.basis).rows.map(|row| row.to_array());
    let [a, b, c, d, e, f, g, h, i] = coarse([a, b, c, d, e, f, g, h, if axes == 2 { 0.0 } else { i }]);
    let rows = [[a, b, c], [d, e, f], [g, h, if axes == 2 { 1.0 } else { i }]].map(Vector3::from_array);
    (Transform3D::new(turn, place.origin), Basis { rows })
}

/// A change from one pose to another, as a turn about a point that itself goes straight.
#[derive(Clone, Copy, Debug)]
pub struct Arc {
    from: Transform3D,
    to: Transform3D,
    /// In the space of the poses: the point that moves least, such as the hilt of a sword.
    pub pivot: Vector3,
}

impl Arc {
    pub fn new(from: Transform3D, to: Transform3D) -> Self {
        /// Keeps the pivot of a slight turn from flying off. It is the square of an angle in radians.
        const DAMPING: f32 = 1e-3;
        // A point `p` moves by `change * p + shift`, whose length is least by damped least squares.
        let change = Basis { rows: [0, 1, 2].map(|row| to.basis.rows[row] - from.basis.rows[row]) };
        let squared = (change.transposed() * change).rows;
        let damped = Basis { rows: [0, 1, 2].map(|row| squared[row] + Basis::IDENTITY.rows[row] * DAMPING) };
        let [x, y, z] = damped.rows;
        let inverse = Basis::from_cols(y.cross(z), z.cross(x), x.cross(y)) * (1.0 / damped.determinant());
        Self { from, to, pivot: inverse * (change.transposed() * (from.origin - to.origin)) }
    }

    /// The pose at a share of the way, from 0 to 1.
    pub fn at(&self, share: f32) -> Transform3D {
        if share >= 1.0 {
            return self.to;
        }
        let (from, to) = (self.from.basis.get_quaternion(), self.to.basis.get_quaternion());
        let turn = Basis::from_quaternion(from.normalized().slerp(to.normalized(), share).normalized());
        let pivot = (self.from * self.pivot).lerp(self.to * self.pivot, share);
        Transform3D::new(turn, pivot - turn * self.pivot)
    }

    /// How far a point's path bulges from the straight line between its ends.
    pub fn bulge(&self, point: Vector3) -> f32 {
        (self.at(0.5) * point).distance_to((self.from * point + self.to * point) * 0.5)
    }

    /// About how far a point travels.
    pub fn travel(&self, point: Vector3) -> f32 {
        (self.at(0.5) * point).distance_to(self.from * point) * 2.0
    }
}
