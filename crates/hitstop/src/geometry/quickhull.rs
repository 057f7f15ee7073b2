//! Finds the faces of the convex hull of some points, by Quickhull.
//!
//! It begins with a tetrahedron. While a face has points in front of it, the farthest of those replaces every face
//! that it can see with a fan to their rim.

use alloc::vec::Vec;

use super::precise::Plane;
use super::scalar::{max, rounding};
use super::vector::{Vec3, Vector};

/// Three indexes of points, counter-clockwise from outside.
pub(super) type Face = [usize; 3];

/// The surface of a hull.
pub(super) struct Wrapping {
    pub(super) faces: Vec<Face>,
    /// The points lie in one plane, and the faces cover only one side. If they lie in a line, it is the only face.
    pub(super) is_flat: bool,
}

/// Wraps at least one point. A point within rounding error of the surface is left out.
pub(super) fn wrap(points: &[Vec3]) -> Wrapping {
    let noise = f64::from(rounding(points.iter().map(|point| point.size()).fold(0.0, max)));
    // The point that is least in x, then y, then z, is a corner.
    let order = |at: &usize| points[*at].to_array::<[f32; 3]>();
    let a = (0..points.len()).fold(0, |least, at| if order(&at) < order(&least) { at } else { least });
    let (b, _) = farthest(points, |point| (point - points[a]).length_squared().into());
    let along = (points[b] - points[a]).normalized().unwrap_or_default();
    let (c, width) = farthest(points, |point| (point - points[a]).cross(along).length().into());
    let Some(plane) = Plane::of([a, b, c].map(|at| points[at])).filter(|_| width > noise) else {
        return Wrapping { faces: alloc::vec![[a, b, b]], is_flat: true };
    };
    let (d, height) = farthest(points, |point| plane.height(point).abs());
    if height > noise {
        let [b, c] = if plane.height(points[d]) > 0.0 { [b, c] } else { [c, b] };
        return Wrapping { faces: grow(points, [a, b, c, d], noise), is_flat: false };
    }

    // A flat hull is the base of a pyramid.
    let mut raised = points.to_vec();
    raised.push(points[a] + plane.normal() * (points[b] - points[a]).length());
    let mut faces = grow(&raised, [a, b, c, points.len()], 4.0 * noise);
    faces.retain(|face| !face.contains(&points.len()));
    Wrapping { faces, is_flat: true }
}

/// Grows a tetrahedron, whose last point is in front of the other three, until it holds every point.
fn grow(points: &[Vec3], [a, b, c, d]: [usize; 4], noise: f64) -> Vec<Face> {
    let with_plane = |face: Face| Some((face, Plane::of(face.map(|at| points[at]))?));
    let mut open: Vec<_> =
        [[a, c, b], [a, b, d], [b, c, d], [c, a, d]].into_iter().filter_map(with_plane).collect();
    let (mut closed, mut edges, mut is_used) = (Vec::new(), Vec::new(), alloc::vec![false; points.len()]);
    while let Some(&(face, plane)) = open.last() {
        let (apex, height) = farthest(points, |point| plane.height(point));
        // Each point is added once at most, which bounds the work whatever rounding does.
        if height <= noise || core::mem::replace(&mut is_used[apex], true) {
            closed.push((face, plane));
            open.pop();
            continue;
        }
        edges.clear();
        for faces in [&mut open, &mut closed] {
            faces.retain(|&([a, b, c], plane)| {
                let is_seen = plane.height(points[apex]) > noise * 1e-5;
                edges.extend([(a, b), (b, c), (c, a)].into_iter().filter(|_| is_seen));
                !is_seen
            });
        }
        let rim = edges.iter().filter(|&&(a, b)| !edges.contains(&(b, a)));
        open.extend(rim.filter_map(|&(a, b)| with_plane([a, b, apex])));
    }
    closed.into_iter().map(|(face, _)| face).collect()
}

/// The index of the point with the greatest measure, and that measure. A tie goes to the point that is least in x,
/// then y, then z, which is a corner and not the middle of an edge.
fn farthest(points: &[Vec3], measure: impl Fn(Vec3) -> f64) -> (usize, f64) {
    let rank = |&(at, measure): &(usize, f64)| (measure, (-points[at]).to_array::<[f32; 3]>());
    let measured = points.iter().map(|&point| measure(point)).enumerate();
    measured.reduce(|best, next| if rank(&next) > rank(&best) { next } else { best }).unwrap_or_default()
}
