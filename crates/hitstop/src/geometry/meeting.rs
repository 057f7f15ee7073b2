//! Contact points and normals: a point on both of two shapes, and the direction of least penetration.
//!
//! Boxes and balls have closed forms. Other pairs use GJK's closest points or, if their cores overlap, a separating
//! axis test, which EPA completes in 3D.

use arrayvec::ArrayVec;

use super::aabb::Aabb;
use super::dimension::Dimension;
use super::epa::least_extent;
use super::open::Open;
use super::placed::Placed;
use super::placed_convex::PlacedConvex;
use super::scalar::{max, min, rounding, slack};
use super::separation::{Separation, separation};
use super::span::{common, precise_lerp};
use super::vector::{Vec3, Vector, across};

/// A point on both shapes, and the unit normal out of `b` along which they overlap least. If they are apart, the
/// point is on `b`. A tie goes to the first of `b`'s own sides, and x comes before y.
pub(crate) fn meeting_point<D: Dimension>(a: &Placed<D>, b: &Placed<D>, open: Open) -> (D::Vec, D::Vec) {
    let frame = b.transform.rigid();
    let (a, b) = PlacedConvex::pair(a, b, open);
    let noise = 4.0 * slack(max(a.placed.size(), b.placed.size()));
    let (point, normal) = match (a.placed.upright_block(), b.placed.upright_block()) {
        (Some(first), Some(second)) if !a.is_cut() && first.grown(noise).overlaps(&second) => {
            blocks_meet(&first, &second)
        }
        _ => convex_shapes_meet(&a, &b),
    };
    (frame.point(point), frame.direction(normal))
}

/// The outward normal of the face of a rectangle or cuboid that a hitbox is in front of, or `None` for another
/// shape.
///
/// The space around the box is divided among its faces by lines at 45 degrees from the corners. On such a line the
/// normal is the mean of the faces' normals.
pub(crate) fn face_zone<D: Dimension>(hit: &Placed<D>, struck: &Placed<D>, tolerance: f32) -> Option<D::Vec> {
    let block = struck.in_own_frame().upright_block()?;
    let frame = struck.transform.rigid();
    let bounds = hit.relative_to(&frame).bounds();
    let (above, below) = (bounds.min - block.max, block.min - bounds.max);
    let least = above.max(below).max_element() - tolerance;
    let holds = |gap: f32| f32::from(u8::from(gap >= least));
    let normal = D::Vec::from_fn(|axis| holds(above[axis]) - holds(below[axis])).normalized()?;
    Some(frame.direction(normal))
}

/// The contact point and normal of a ray that enters `b` at `fraction` of its length. If the ray starts inside, the
/// normal points back along it.
pub(crate) fn entry_point<D: Dimension>(
    b: &Placed<D>,
    from: D::Vec,
    to: D::Vec,
    fraction: f32,
) -> (D::Vec, D::Vec) {
    let (frame, home) = (b.transform.rigid(), PlacedConvex::new(b.in_own_frame()));
    let rough = frame.local_point(precise_lerp(from, to, fraction));
    let ahead = frame.local_direction(to - from).normalized();
    let back = ahead.map_or(D::Vec::unit(0), |ahead| -ahead);
    // A fraction is imprecise on a long segment, so the entry is found again with a short one.
    let doubt = 4.0 * rounding((to - from).size() * fraction);
    let (before, after) = (rough + back * doubt, rough - back * doubt);
    let entry = home.span(before, after).filter(|&(enter, _)| enter > 0.0);
    let point = home.placed.nearest_point(entry.map_or(rough, |(enter, _)| before.lerp(after, enter)));

    let noise = 4.0 * slack(b.size());
    let local = home.placed.transform.local_point(point);
    let normal = if fraction <= 0.0 && ahead.is_some() && home.placed.contains_strictly(point, noise) {
        back
    } else if home.radius > noise {
        (local - b.shape.core_nearest(local)).normalized().unwrap_or(back)
    } else {
        facing_side(&home, point, back, noise)
    };
    (frame.point(point), frame.direction(normal))
}

/// The normal of the side of `convex` that `point` is on. At a corner, it is the side that most faces `back`.
fn facing_side<D: Dimension>(convex: &PlacedConvex<D>, point: D::Vec, back: D::Vec, noise: f32) -> D::Vec {
    if let Some(axis) = convex.axis() {
        let sideways = back - axis * back.dot(axis);
        return if sideways.size() > 1e-4 { sideways.normalized().unwrap_or(back) } else { back };
    }
    let mut best = (f32::MAX, 0.0, back);
    let mut consider = |side: D::Vec| {
        for normal in [side, -side] {
            let (depth, facing) =
                (max((convex.support(normal) - point).dot(normal), noise), normal.dot(back));
            if depth < best.0 || (depth == best.0 && facing > best.1) {
                best = (depth, facing, normal);
            }
        }
    };
    convex.normals(&mut consider);
    convex.arc_centers(&mut |center| (point - center).normalized().into_iter().for_each(&mut consider));
    convex.curve_normal(point).into_iter().for_each(consider);
    best.2
}

fn blocks_meet<D: Dimension>(a: &Aabb<D>, b: &Aabb<D>) -> (D::Vec, D::Vec) {
    let overlap = Aabb::<D> { min: a.min.max(b.min), max: a.max.min(b.max) };
    let mut best = (f32::MAX, D::Vec::ZERO);
    for axis in 0..D::Vec::AXES {
        for (depth, sign) in [(b.max[axis] - a.min[axis], 1.0), (a.max[axis] - b.min[axis], -1.0)] {
            if depth < best.0 {
                best = (depth, D::Vec::unit(axis) * sign);
            }
        }
    }
    (b.nearest_point(overlap.center()), best.1)
}

fn convex_shapes_meet<D: Dimension>(a: &PlacedConvex<D>, b: &PlacedConvex<D>) -> (D::Vec, D::Vec) {
    let ball = ball_separation(a, b);
    let (on_b, distance, normal, noise) = ball.unwrap_or_else(|| {
        let Separation { on_a, on_b, distance, normal, slack, .. } = separation(a, b);
        // The smaller shape's point has less rounding error.
        let finer = if a.placed.size() < b.placed.size() { on_a - normal * distance } else { on_b };
        (finer, distance, normal, slack)
    });
    let cores_meet = distance <= 4.0 * noise;
    let normal = if cores_meet { least_overlap(a, b, normal) } else { normal };

    // The middle of the stretch that both radii cover, on the line from `on_b` to the other core.
    let middle = (max(distance - a.radius, -b.radius) + min(distance + a.radius, b.radius)) * 0.5;
    let mut point = if cores_meet {
        shared_point(a, b, on_b, normal, noise)
    } else {
        on_b + normal * min(middle, b.radius)
    };
    if ball.is_none() {
        let first = across(normal);
        point = centered(a, b, point, first);
        if D::Vec::AXES == 3 {
            point = centered(a, b, point, normal.resized::<Vec3>().cross(first.resized()).resized());
        }
        if cores_meet {
            point = centered(a, b, centered(a, b, point, normal), first);
        }
    }
    (b.placed.nearest_point(point), normal)
}

/// The closed form of [`separation`] for a pair with a ball, which is exact even on an arc. Returns the nearest
/// point of `b`'s core, its distance from `a`'s core, the normal, and the distance below which that normal is
/// unreliable.
fn ball_separation<D: Dimension>(
    a: &PlacedConvex<D>,
    b: &PlacedConvex<D>,
) -> Option<(D::Vec, f32, D::Vec, f32)> {
    let on_core = |placed: &Placed<D>, point: D::Vec| {
        placed.transform.point(placed.shape.core_nearest(placed.transform.local_point(point)))
    };
    let (on_a, on_b) = match (a.placed.ball(), b.placed.ball()) {
        _ if a.is_cut() => return None,
        (Some((center, _)), _) => (center, on_core(&b.placed, center)),
        (_, Some((center, _))) => (on_core(&a.placed, center), center),
        _ => return None,
    };
    let offset = on_a - on_b;
    let noise = slack(max(a.placed.size(), b.placed.size()));
    Some((on_b, offset.length(), offset.normalized().unwrap_or(D::Vec::unit(0)), noise))
}

/// A point inside both shapes. This is `found`, unless a sliver or a huge shape has made that so imprecise that the
/// deepest point of either shape is better.
fn shared_point<D: Dimension>(
    a: &PlacedConvex<D>,
    b: &PlacedConvex<D>,
    found: D::Vec,
    normal: D::Vec,
    noise: f32,
) -> D::Vec {
    let error = |point: D::Vec| {
        max((a.placed.nearest_point(point) - point).size(), (b.placed.nearest_point(point) - point).size())
    };
    if error(found) <= 4.0 * noise {
        return found;
    }
    let deepest = (!a.is_cut()).then(|| b.support(normal));
    let others = [a.placed.nearest_point(found), a.support(-normal)].into_iter().chain(deepest);
    others.fold(found, |best, point| if error(point) < error(best) { point } else { best })
}

/// Slides `point` along a line to the middle of the stretch that is inside both shapes.
fn centered<D: Dimension>(
    a: &PlacedConvex<D>,
    b: &PlacedConvex<D>,
    point: D::Vec,
    direction: D::Vec,
) -> D::Vec {
    let width = |convex: &PlacedConvex<D>| -convex.gap_along(convex, direction);
    let reach = direction * min(width(a), width(b));
    let (from, to) = (point - reach, point + reach);
    let shared = a.span(from, to).zip(b.span(from, to)).and_then(|(a, b)| common(a, b));
    shared.map_or(point, |(enter, exit)| point + reach * (enter + exit - 1.0))
}

/// The direction of least penetration for overlapping cores, by a separating axis test. The axes are the sides'
/// normals, the cross products of edges, and the lines from an arc's centre to a corner. If those are not all
/// that a 3D pair may need, EPA's answer is tried too, and the `last` normal that GJK had.
fn least_overlap<D: Dimension>(a: &PlacedConvex<D>, b: &PlacedConvex<D>, last: D::Vec) -> D::Vec {
    let noise = rounding(min(a.placed.size(), b.placed.size()));
    let mut best = (f32::MIN, D::Vec::unit(0));
    let mut consider = |axis: D::Vec| {
        for normal in [axis, -axis] {
            let gap = a.gap_along(b, normal);
            if gap > best.0 + noise {
                best = (gap, normal);
            }
        }
    };
    b.normals(&mut consider);
    a.normals(&mut consider);
    let mut consider = |direction: D::Vec| direction.normalized().into_iter().for_each(&mut consider);
    for (curved, other) in [(a, b), (b, a)] {
        curved.arc_centers(&mut |center| other.corners(&mut |corner| consider(corner - center)));
    }
    if D::Vec::AXES == 3 {
        let segments = a.axis().is_some() && b.axis().is_some();
        for (curved, other) in [(a, b), (b, a)] {
            other.corners(&mut |corner| curved.curve_normal(corner).into_iter().for_each(&mut consider));
        }
        let ((first, first_is_whole), (second, second_is_whole)) = (edges(a), edges(b));
        for direction in first.iter().flat_map(|p| second.iter().map(|q| p.cross(*q))) {
            // Segments that cross in a flat 3D scene separate within its plane, as they do in 2D.
            if !(segments && direction.x == 0.0 && direction.y == 0.0) {
                consider(direction.resized());
            }
        }
        if !(first_is_whole && second_is_whole) {
            consider(last);
            let support =
                |along: Vec3| (b.support(along.resized()) - a.support(-along.resized::<D::Vec>())).resized();
            least_extent(support, noise).into_iter().for_each(|direction| consider(direction.resized()));
        }
    }
    best.1
}

/// Up to three directions of a 3D core's edges, and whether it has no others, and no curved side.
fn edges<D: Dimension>(convex: &PlacedConvex<D>) -> (ArrayVec<Vec3, 3>, bool) {
    let (mut edges, mut is_whole) = (ArrayVec::<Vec3, 3>::new(), convex.curve_normal(D::Vec::ZERO).is_none());
    match convex.axis() {
        Some(axis) => edges.push(axis.resized()),
        None if convex.placed.shape.is_cuboid() => convex.normals(&mut |normal| {
            if !edges.contains(&-normal.resized::<Vec3>()) {
                edges.push(normal.resized());
            }
        }),
        None => convex.edges(&mut |a, b| {
            let direction = (b - a).resized::<Vec3>().normalized();
            if let Some(new) = direction.filter(|new| edges.iter().all(|old| old.cross(*new).size() > 1e-4)) {
                is_whole &= edges.try_push(new).is_ok();
            }
        }),
    }
    (edges, is_whole)
}
