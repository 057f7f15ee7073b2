//! Steps and corner correction: obstacles that are too small to stop a mover. Both move it aside at once, and cost
//! it no speed.

use super::barrier::{FLOOR, Side};
use super::contact::Contact;
use super::heading::Heading;
use super::math::{greatest, level, tangents};
use super::nearby::Nearby;
use crate::geometry::{Dimension, Vector};

impl<D: Dimension> Nearby<'_, D> {
    /// The nearest position within a step's height from which another floor continues along a heading, and that floor.
    /// It must be higher, unless the mover may `descend`.
    pub(super) fn foothold(&self, heading: Heading<D::Vec>, descend: bool) -> Option<(D::Vec, Side<D::Vec>)> {
        let (at, step, axis, ahead) = (self.touched_at, self.step + self.skin, heading.axis(), heading.ahead);
        // A capsule touches a slope, or the edge of a stair, above its lowest point. A step is measured between the
        // points touched, and it lands as far in from the edge as the capsule curves.
        let lift = |side: &Side<D::Vec>| self.radius * (1.0 - side.normal.y());
        let floors = self.contacts().iter().filter(|floor| D::Vec::AXES == 3 && floor.side.is_floor());
        let own_lift = floors.map(|floor| lift(&floor.side)).fold(0.0, f32::max);
        let reach = step + self.radius * (1.0 - FLOOR);
        let nearness = |&(place, side): &(D::Vec, Side<D::Vec>)| {
            (-(place.y() - at.y()).abs(), place.y(), -place[axis] * ahead, side.rise(&heading) * ahead)
        };

        let barriers = self.barriers().filter(|barrier| {
            let y = barrier.lag.map_or(at.y(), |lag| at.y() + lag.y());
            barrier.max.y() >= y - reach && (barrier.max.y() <= y + reach || !barrier.slants.is_empty())
        });
        let places = barriers.filter_map(|barrier| {
            let places = barrier.floors(at, heading, 3.0 * reach).filter_map(|span| {
                let on_floor = |coordinate| span.side.snap(heading.point(at, coordinate), barrier.lag);
                let is_near = |place: D::Vec| {
                    level(place - at).size() <= reach
                        && (place.y() - at.y() + (lift(&span.side) - own_lift)).abs() <= step
                };
                let first = Some(on_floor(span.nearest(at[axis]))).filter(|&place| is_near(place))?;
                // The floor may begin under a bevel, or be only the top of a tile in a wall.
                let (along, inset) =
                    (heading.along.with(1, span.side.rise(&heading)) * ahead, 3.0 * barrier.skin);
                let (buried, _) = self.exit_along(first + along * inset, along, reach)?;
                let place =
                    if buried > 0.0 { on_floor(first[axis] + ahead * (inset + buried)) } else { first };

                let rise = place.y() - at.y();
                let bend = if rise > 0.0 { at.with(1, place.y()) } else { place.with(1, at.y()) };
                let is_foothold = is_near(place)
                    && (rise > barrier.skin || descend && place != at)
                    && span.reach(place[axis], ahead) > inset
                    && self.is_clear(at, bend)
                    && self.is_clear(bend, place);
                is_foothold.then_some((place, span.side))
            });
            greatest(places, nearness)
        });
        greatest(places, nearness)
    }

    /// The nearest position, within a nudge along a face that it has run into, from which it clears that face.
    ///
    /// `sharpness` is asked about each direction. It returns `None` to forbid one, or else the least
    /// cosine between it and the normal of the side beyond the corner.
    pub(super) fn place_past(
        &self,
        face: &Contact<D::Vec>,
        sharpness: impl Fn(D::Vec) -> Option<f32>,
    ) -> Option<D::Vec> {
        let (at, normal) = (self.touched_at, face.side.normal);
        let skin = self.barrier(face.barrier? as usize).skin;
        let places = tangents(normal).filter_map(|direction| {
            let least = sharpness(direction)?;
            // Search from just under the surface, so that a seam does not look like an opening.
            let (length, side) = self.exit_along(at - normal * (3.0 * skin), direction, self.nudge + skin)?;
            let side = side.filter(|side| side.normal.dot(direction) >= least)?;
            let mut place = side.snap(at + direction * length, None);
            for floor in self.contacts().iter().filter(|floor| floor.bears() && floor.side.is_slanted()) {
                place[1] = place.y().max(floor.side.snap(place, self.lag(&floor.source)).y());
            }
            self.is_clear(at, place).then_some(place)
        });
        greatest(places, |&place| self.nearest_first(place - at))
    }

    /// Ranks offsets for [`greatest`]: the shortest, then the highest, then the one that goes backward.
    pub(super) fn nearest_first(&self, offset: D::Vec) -> (f32, f32, (f32, f32)) {
        (-offset.length_squared(), offset.y(), self.lean(offset))
    }
}
