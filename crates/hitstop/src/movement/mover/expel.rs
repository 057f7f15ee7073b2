//! Depenetration: finds the nearest position that is free of all walls, for a mover that is inside some.
//!
//! That position lies on the plane of some side. So each plane is tried, nearest first: from its point nearest to
//! the mover, and along it in both directions until that is out of every wall.

use super::barrier::{Barrier, Side, Source};
use super::math::greatest;
use super::nearby::Nearby;
use crate::geometry::{Dimension, Vec2, Vector};

/// A position that is free of walls.
#[derive(Clone, Copy, Debug)]
struct FreePlace {
    place: Vec2,
    /// It is preferred, because it leaves a floor straight upward, or as near to that as a wall allows.
    is_proper: bool,
}

impl<D: Dimension> Nearby<'_, D> {
    /// A wall that a position is inside. The position must be [covered](Self::cover).
    pub(super) fn container(&self, at: Vec2) -> Option<Source> {
        let inside = self.barriers().filter(|barrier| barrier.contains(at));
        greatest(inside.map(|barrier| *barrier.source), |source| (source.wall, source.data))
    }

    /// Gathers all the barriers that [`free_place`](Self::free_place) needs.
    pub(super) fn cover_around(&mut self, at: Vec2) {
        self.cover(at - self.size(), at + self.size());
    }

    /// The nearest free position within the mover's own size along each axis. A tie goes to the higher one, and
    /// then to the one behind the mover.
    pub(super) fn free_place(&mut self, at: Vec2) -> Option<Vec2> {
        let mut planes = core::mem::take(&mut self.buffers.planes);
        planes.clear();
        let size = self.size();
        for barrier in self.barriers().filter(|barrier| !barrier.source.one_way) {
            let lag = barrier.lag.unwrap_or_default();
            let sides = barrier.sides(at, Vec2::ZERO);
            let near = sides.filter(|(side, gap, _)| gap.abs() <= side.normal.abs().dot(size) + barrier.skin);
            planes.extend(near.map(|(side, gap, _)| (gap.abs(), Side { point: side.point - lag, ..side })));
        }
        let height = |side: &Side| side.point.dot(side.normal);
        let key = |(distance, side): &(f32, Side)| [*distance, side.normal.x, side.normal.y, height(side)];
        planes.sort_unstable_by(|a, b| key(a).partial_cmp(&key(b)).unwrap_or(core::cmp::Ordering::Equal));
        // A row of tiles is one plane.
        planes.dedup_by(|a, b| key(a) == key(b) && !a.1.is_slanted());

        let mut best: Option<FreePlace> = None;
        for (distance, plane) in &planes {
            let is_nearer = |best: FreePlace| (best.place - at).length() + self.skin < *distance;
            if best.is_some_and(|best| best.is_proper && is_nearer(best)) {
                break;
            }
            let free_places = self.free_places_on(plane, at).filter(|free| self.can_reach(at, free.place));
            best = greatest(best.into_iter().chain(free_places), |free| {
                (free.is_proper, self.nearest_first(free.place - at))
            });
        }
        self.buffers.planes = planes;
        best.map(|best| best.place)
    }

    /// The first free position in each direction along a plane.
    fn free_places_on(&self, plane: &Side, at: Vec2) -> impl Iterator<Item = FreePlace> {
        let (normal, size) = (plane.normal, self.size());
        let is_floor = move |side: &Side| self.walks() && side.is_floor();
        let depth = (plane.point - at).dot(normal);
        let mut offset = normal * depth;
        // If the nearest point is out of reach, a slanted plane may still cross a corner of the reachable box.
        let beyond = (0..2).find(|&axis| offset[axis].abs() > size[axis]).filter(|_| plane.is_slanted());
        if let Some(axis) = beyond {
            offset[axis] = size[axis].copysign(offset[axis]);
            offset[1 - axis] = (depth - offset[axis] * normal[axis]) / normal[1 - axis];
        }
        let is_slope = is_floor(plane) && plane.is_slanted();
        let nearest = (plane.snap(at + offset, None), !is_slope);
        let starts = [is_slope.then(|| (plane.snap(at, None), true)), Some(nearest)];
        let directions = [normal.perpendicular(), -normal.perpendicular()];
        starts.into_iter().flatten().flat_map(move |(start, is_nearest)| {
            directions.into_iter().filter_map(move |direction| {
                let (length, last) = self.exit_along(start, direction, 2.0 * (size.x + size.y))?;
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
    fn can_reach(&self, at: Vec2, place: Vec2) -> bool {
        let (offset, size) = (place - at, self.size());
        let is_crossed = |barrier: Barrier| {
            barrier.entry(at, offset).is_some_and(|entry| match barrier.source.one_way {
                true => entry.side.is_floor() && (1.0 - entry.share) * offset.size() > barrier.skin,
                false => {
                    (entry.share - 1.0) * offset.dot(entry.side.normal)
                        >= entry.side.normal.abs().dot(size) - barrier.skin
                }
            })
        };
        Vec2::all(|axis| offset[axis].abs() <= size[axis] + self.skin)
            && self.container(place).is_none()
            && !self.barriers().any(is_crossed)
    }
}

/// Whether a position is on a barrier's side in this plane, and not just at that side's end, as at a seam.
fn is_on_face(barrier: &Barrier<'_>, place: Vec2, plane: &Side) -> bool {
    let mut touched = barrier.sides(place, Vec2::ZERO).filter(|&(_, gap, _)| gap >= -barrier.skin);
    let mut is_on_plane = false;
    touched.all(|(side, gap, _)| {
        is_on_plane |= side.normal == plane.normal;
        gap <= barrier.skin && side.quarter() == plane.quarter()
    }) && is_on_plane
}
