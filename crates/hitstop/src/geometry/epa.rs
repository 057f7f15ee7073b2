//! The direction of least penetration of two 3D shapes, by the expanding polytope algorithm (EPA).
//!
//! It grows a polytope inside the shapes' Minkowski difference, always at the face nearest to the origin. That serves
//! curved shapes and those with many edges, for which a separating axis test has too many axes to try.

use arrayvec::ArrayVec;

use super::precise::Plane;
use super::vector::{Vec3, Vector, across};

/// The limit on the polytope's corners. A curved surface needs most of them, and flat sides a handful.
const MOST_CORNERS: usize = 64;

#[derive(Clone, Copy, Debug)]
struct Face {
    corners: [u8; 3],
    normal: Vec3,
    /// From the origin. It is negative while the origin is still in front of it.
    distance: f32,
}

/// The unit vector along which a convex set reaches least far, given its support function. It stops within `noise` of the
/// best, and is `None` for a flat set.
pub(super) fn least_extent(support: impl Fn(Vec3) -> Vec3, noise: f32) -> Option<Vec3> {
    let mut points = ArrayVec::<_, MOST_CORNERS>::from_iter(tetrahedron(&support)?);
    let face = |points: &[Vec3], corners: [u8; 3]| {
        let plane = Plane::of(corners.map(|at| points[usize::from(at)]))?;
        Some(Face { corners, normal: plane.normal(), distance: -plane.height(Vec3::ZERO) as f32 })
    };
    let first = [[0, 2, 1], [0, 1, 3], [1, 2, 3], [2, 0, 3]].into_iter().filter_map(|it| face(&points, it));
    let (mut faces, mut best) = (ArrayVec::<_, { 2 * MOST_CORNERS }>::from_iter(first), (f32::MAX, None));
    while let Some(&Face { normal, distance, .. }) =
        faces.iter().min_by(|a, b| a.distance.total_cmp(&b.distance))
    {
        let apex = support(normal);
        if apex.dot(normal) < best.0 {
            best = (apex.dot(normal), Some(normal));
        }
        if best.0 - distance <= noise || points.try_push(apex).is_err() {
            break;
        }
        // The faces that the new corner can see give way to a fan from it to their rim.
        let mut rim = ArrayVec::<[u8; 2], { 2 * MOST_CORNERS }>::new();
        faces.retain(|&mut Face { corners: [a, b, c], normal, distance }| {
            let is_seen = apex.dot(normal) > distance + noise * 0.25;
            for [from, to] in [[a, b], [b, c], [c, a]].into_iter().filter(|_| is_seen) {
                match rim.iter().position(|&edge| edge == [to, from]) {
                    Some(shared) => _ = rim.swap_remove(shared),
                    None => _ = rim.try_push([from, to]),
                }
            }
            !is_seen
        });
        let fan = rim.into_iter().filter_map(|[from, to]| face(&points, [from, to, points.len() as u8 - 1]));
        faces.extend(fan.take(faces.remaining_capacity()));
    }
    best.1
}

/// Four points of the set, the last in front of the other three.
fn tetrahedron(support: &impl Fn(Vec3) -> Vec3) -> Option<[Vec3; 4]> {
    let farther = |from: Vec3, direction: Vec3| {
        let [ahead, behind] = [direction, -direction].map(support);
        if (ahead - from).dot(direction) >= (from - behind).dot(direction) { ahead } else { behind }
    };
    let a = support(Vec3::unit(0));
    let b = support(-Vec3::unit(0));
    let c = farther(a, across(b - a));
    let normal = Plane::of([a, b, c])?.normal();
    let d = farther(a, normal);
    let height = Some((d - a).dot(normal)).filter(|&height| height != 0.0)?;
    Some(if height > 0.0 { [a, b, c, d] } else { [a, c, b, d] })
}
