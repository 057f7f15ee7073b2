//! GJK's simplex solver: the point of a segment, triangle or tetrahedron that is nearest to the origin.
//!
//! Both dimensions use it, 2D with z = 0. Directions come from cross products of edges, never from the nearest
//! point itself, so they stay accurate when the gap is tiny compared with the shapes.

use super::vector::{Vec3, Vector};

/// The point of a simplex that is nearest to the origin.
#[derive(Clone, Copy, Debug)]
pub(super) struct Nearest {
    /// Its barycentric weights. A vertex that plays no part has 0.
    pub(super) weights: [f32; 4],
    /// The unit vector from the origin toward it, or zero if the origin is in the simplex.
    pub(super) direction: Vec3,
    pub(super) distance: f32,
}

/// Solves a simplex of one to four `points`. The first is the newest, and is known to be part of the answer.
#[inline]
pub(super) fn nearest(points: &[Vec3]) -> Nearest {
    match points.len() {
        1 => vertex(points, 0),
        2 => edge(points, 1),
        3 => face(points, 1, 2),
        _ => solid(points),
    }
}

#[inline]
fn found(points: &[Vec3], weights: [f32; 4], toward: Vec3, on: usize) -> Nearest {
    let direction = toward.normalized().unwrap_or_default();
    let distance = direction.dot(points[on]);
    Nearest {
        weights,
        direction: if distance < 0.0 { -direction } else { direction },
        distance: distance.abs(),
    }
}

#[inline]
fn vertex(points: &[Vec3], i: usize) -> Nearest {
    let mut weights = [0.0; 4];
    weights[i] = 1.0;
    found(points, weights, points[i], i)
}

fn edge(points: &[Vec3], i: usize) -> Nearest {
    let along = points[i] - points[0];
    let (past_first, before_second) = (-points[0].dot(along), points[i].dot(along));
    if past_first <= 0.0 {
        return vertex(points, 0);
    } else if before_second <= 0.0 {
        return vertex(points, i);
    }
    let (mut weights, whole) = ([0.0; 4], past_first + before_second);
    (weights[0], weights[i]) = (before_second / whole, past_first / whole);
    let nearer = if past_first <= before_second { 0 } else { i };
    found(points, weights, along.cross(points[nearer].cross(along)), nearer)
}

/// A triangle's normal, with a length of twice its area. It uses the two shorter sides, which lose the least
/// precision.
fn area(a: Vec3, b: Vec3, c: Vec3) -> Vec3 {
    let (ab, bc, ca) = (b - a, c - b, a - c);
    let (first, second, third) = (ab.length_squared(), bc.length_squared(), ca.length_squared());
    if first >= second && first >= third {
        bc.cross(ca)
    } else if second >= third {
        ca.cross(ab)
    } else {
        ab.cross(bc)
    }
}

fn face(points: &[Vec3], i: usize, j: usize) -> Nearest {
    let (a, b, c) = (points[0], points[i], points[j]);
    let normal = area(a, b, c).normalized().unwrap_or_default();
    let [for_a, for_b, for_c] = [(b, c), (c, a), (a, b)].map(|(p, q)| area(Vec3::ZERO, p, q).dot(normal));
    let whole = for_a + for_b + for_c;
    if for_a >= 0.0 && for_b >= 0.0 && for_c >= 0.0 && whole > 0.0 {
        let mut weights = [0.0; 4];
        (weights[0], weights[i], weights[j]) = (for_a / whole, for_b / whole, for_c / whole);
        let heaviest =
            [i, j].into_iter().fold(0, |best, k| if weights[k] > weights[best] { k } else { best });
        return found(points, weights, normal, heaviest);
    }
    match (for_b < 0.0, for_c < 0.0) {
        (true, false) => edge(points, j),
        (false, true) => edge(points, i),
        _ => nearer(edge(points, i), edge(points, j)),
    }
}

fn solid(points: &[Vec3]) -> Nearest {
    const FACES: [[usize; 3]; 4] = [[1, 2, 3], [0, 3, 2], [0, 1, 3], [0, 2, 1]];
    let volumes = FACES.map(|[i, j, k]| area(points[i], points[j], points[k]).dot(points[i]));
    let whole = (volumes[0] + volumes[1]) + (volumes[2] + volumes[3]);
    let weights = volumes.map(|volume| if whole == 0.0 { -1.0 } else { volume / whole });
    if weights.iter().all(|&weight| weight >= 0.0) {
        return Nearest { weights, direction: Vec3::ZERO, distance: 0.0 };
    }
    // A flat tetrahedron does not show which faces the origin is in front of, so every face with the new point is
    // tried.
    nearer(nearer(face(points, 1, 2), face(points, 1, 3)), face(points, 2, 3))
}

/// The nearer of two answers. If one uses all the vertices of the other it cannot be farther, and wins whatever
/// rounding says.
fn nearer(a: Nearest, b: Nearest) -> Nearest {
    let within = |a: &Nearest, b: &Nearest| (0..4).all(|i| a.weights[i] == 0.0 || b.weights[i] > 0.0);
    if within(&b, &a) {
        a
    } else if within(&a, &b) || b.distance < a.distance {
        b
    } else {
        a
    }
}
