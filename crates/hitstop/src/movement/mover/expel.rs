//! Depenetration: finds the nearest position that is free of all walls, for a mover that is inside some.
//!
//! That position lies on the plane of some side. So each plane is tried, nearest first: from its point nearest to
//! the mover, and along it in each direction until that is out of every wall. In 3D a corner may need a third wall
//! left too, so the creases between planes are tried likewise.

use super::barrier::{Barrier, Side, Source};
use super::math::{cross, greatest, onto, tangents};
use super::nearby::Nearby;
use crate::geometry::{Dimension, Vector};
use crate::sort::CompactSort;

/// The creases between this many of the nearest planes are tried.
const MOST_CREASED: usize = 32;

/// A position that is free of walls.
#[derive(Clone, Copy, Debug)]
struct FreePlace<V> {
    place: V,
    /// It is preferred, because it leaves a floor straight upward, or as near to that as a wall allows.
    is_proper: bool,
}

impl<D: Dimension> Nearby<'_, D> {
    /// A wall that a position is inside. The position must be [covered](Self::cover).
    pub(super) fn container(&self, at: D::Vec) -> Option<Source> {
        let inside = self.barriers().filter(|barrier| barrier.contains(at));
        greatest(inside.map(|barrier| *barrier.source), |source| (source.wall, source.data))
    }

    /// Gathers all the barriers that [`free_place`](Self::free_place) needs.
    pub(super) fn cover_around(&mut self, at: D::Vec) {
        self.cover(at - self.size(), at + self.size());
    }

    /// The nearest free position within the mover's own size along each axis. A tie goes to the higher one, and
    /// then to the one behind the mover.
    pub(super) fn free_place(&mut self, at: D::Vec) -> Option<D::Vec> {
        let mut planes = core::mem::take(&mut self.buffers.planes);
        planes.clear();
        let size = self.size();
        for barrier in self.barriers().filter(|barrier| !barrier.source.one_way) {
            let lag = barrier.lag.unwrap_or_default();
            let sides = barrier.sides(at, D::Vec::ZERO);
            let near = sides.filter(|(side, gap, _)| gap.abs() <= side.normal.abs().dot(size) + barrier.skin);
            planes.extend(near.map(|(side, gap, _)| (gap.abs(), Side { point: side.point - lag, ..side })));
        }
        let height = |side: &Side<D::Vec>| side.point.dot(side.normal);
        let key = |(distance, side): &(f32, Side<D::Vec>)| {
            [*distance, side.normal.x(), side.normal.y(), side.normal.z(), height(side)]
        };
        planes.compact_sort_by(|a, b| key(a).partial_cmp(&key(b)).unwrap_or(core::cmp::Ordering::Equal));
        // A row of tiles is one plane.
        planes.dedup_by(|a, b| key(a) == key(b) && !a.1.is_slanted());

        let mut best: Option<FreePlace<D::Vec>> = None;
        for (distance, plane) in &planes {
            let is_nearer = |best: FreePlace<D::Vec>| (best.place - at).length() + self.skin < *distance;
            if best.is_some_and(|best| best.is_proper && is_nearer(best)) {
                break;
            }
            let free_places = self.free_places_on(plane, at).filter(|free| self.can_reach(at, free.place));
            best = greatest(best.into_iter().chain(free_places), |free| {
                (free.is_proper, self.nearest_first(free.place - at))
            });
        }
        let mut place = best.map(|best| best.place);
        if D::Vec::AXES == 3 {
            let within = place.map_or(f32::MAX, |place| (place - at).length() - self.skin);
            let nearer = planes.partition_point(|&(distance, _)| distance < within).min(MOST_CREASED);
            place =
                self.free_corner(&planes[..nearer], at).filter(|&it| (it - at).length() < within).or(place);
        }
        self.buffers.planes = planes;
        place
    }

    /// The nearest free position that is on two of these planes, and on the side of a third wall.
    fn free_corner(&self, nearest: &[(f32, Side<D::Vec>)], at: D::Vec) -> Option<D::Vec> {
        let pairs =
            nearest.iter().enumerate().flat_map(|(i, (_, a))| nearest[..i].iter().map(move |(_, b)| (a, b)));
        let creases = pairs.filter_map(|(a, b)| {
            let (edge, on_a) = (cross(a.normal, b.normal), at + a.normal * (a.point - at).dot(a.normal));
            let (edge, sine) =
                Some((edge.resized::<D::Vec>(), edge.length())).filter(|&(_, sine)| sine > 1e-3)?;
            let toward_b = cross(edge, a.normal).resized::<D::Vec>() / (sine * sine);
            let start = on_a + toward_b * (b.point - on_a).dot(b.normal);
            Some([(start, edge / sine), (start, -edge / sine)])
        });
        let places = creases.flatten().filter_map(|(start, direction)| {
            let (length, third) = self.exit_along(start, direction, 2.0 * self.size().length())?;
            third.map(|_| start + direction * length).filter(|&place| self.can_reach(at, place))
        });
        greatest(places, |&place| self.nearest_first(place - at))
    }

    /// The first free position in each direction along a plane.
    fn free_places_on(&self, plane: &Side<D::Vec>, at: D::Vec) -> impl Iterator<Item = FreePlace<D::Vec>> {
        let (normal, size) = (plane.normal, self.size());
        let is_floor = move |side: &Side<D::Vec>| self.walks() && side.is_floor();
        let depth = (plane.point - at).dot(normal);
        let mut offset = normal * depth;
        // If the nearest point is out of reach, a slanted plane may still cross a corner of the reachable box.
        let beyond =
            (0..D::Vec::AXES).find(|&axis| offset[axis].abs() > size[axis]).filter(|_| plane.is_slanted());
        if let Some(axis) = beyond {
            offset[axis] = size[axis].copysign(offset[axis]);
            offset = onto(offset, normal.with(axis, 0.0), depth - offset[axis] * normal[axis]);
        }
        let is_slope = is_floor(plane) && plane.is_slanted();
        let nearest = (plane.snap(at + offset, None), !is_slope);
        let starts = [is_slope.then(|| (plane.snap(at, None), true)), Some(nearest)];
        starts.into_iter().flatten().flat_map(move |(start, is_nearest)| {
            tangents(normal).filter_map(move |direction| {
                let (length, last) =
                    self.exit_along(start, direction, 2.0 * (size.x() + size.y() + size.z()))?;
                let place = last.map_or(start, |last| last.snap(start + direction * length, None));
                let is_proper = match last {
                    Some(last) => !is_floor(&last) && (is_nearest || !is_slope),
                    None => is_nearest && self.barriers().any(|barrier| is_on_face(&barrier, place, plane)),
                };
                Some(FreePlace { place, is_proper })
            })
        })
    }

    /// Whether a free position is within the mover's size, and is neither beyond a thin wall nor under a one-way
    /// platform that the mover is above.
    fn can_reach(&self, at: D::Vec, place: D::Vec) -> bool {
        let (offset, size) = (place - at, self.size());
        let is_crossed = |barrier: Barrier<'_, D::Vec>| {
            barrier.entry(at, offset).is_some_and(|entry| match barrier.source.one_way {
                true => entry.side.is_floor() && (1.0 - entry.share) * offset.size() > barrier.skin,
                false => {
                    (entry.share - 1.0) * offset.dot(entry.side.normal)
                        >= entry.side.normal.abs().dot(size) - barrier.skin
                }
            })
        };
        D::Vec::all(|axis| offset[axis].abs() <= size[axis] + self.skin)
            && self.container(place).is_none()
            && !self.barriers().any(is_crossed)
    }
}

/// Whether a position is on a barrier's side in this plane, and not just at that side's end, as at a seam.
fn is_on_face<V: Vector>(barrier: &Barrier<'_, V>, place: V, plane: &Side<V>) -> bool {
    let mut touched = barrier.sides(place, V::ZERO).filter(|&(_, gap, _)| gap >= -barrier.skin);
    let mut is_on_plane = false;
    touched.all(|(side, gap, _)| {
        is_on_plane |= side.normal == plane.normal;
        gap <= barrier.skin && side.quarter() == plane.quarter()
    }) && is_on_plane
}
