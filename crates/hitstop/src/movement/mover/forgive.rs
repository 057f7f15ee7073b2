//! Steps and corner correction: obstacles that are too small to stop a mover. Both move it aside at once, and cost
//! it no speed.

use super::barrier::Side;
use super::contact::Contact;
use super::math::greatest;
use super::nearby::Nearby;
use crate::geometry::{Dimension, Vec2, Vector};

impl<D: Dimension> Nearby<'_, D> {
    /// The nearest position within a step's height from which another floor continues in the direction `ahead` (1
    /// or -1), and that floor. It must be higher, unless the mover may `descend`.
    pub(super) fn foothold(&self, ahead: f32, descend: bool) -> Option<(Vec2, Side)> {
        let (at, step) = (self.touched_at, self.step + self.skin);
        let barriers = self.barriers().filter(|barrier| {
            let y = barrier.lag.map_or(at.y, |lag| at.y + lag.y);
            barrier.max.y >= y - step && (barrier.max.y <= y + step || !barrier.slants.is_empty())
        });
        let places = barriers.filter_map(|barrier| {
            let places = barrier.floors(at.x).filter_map(|span| {
                let on_floor = |x| span.side.snap(Vec2::new(x, at.y), barrier.lag);
                let is_near = |place: Vec2| (place - at).size() <= step;
                let first = Some(on_floor(span.nearest(at.x))).filter(|&place| is_near(place))?;
                // The floor may begin under a bevel, or be only the top of a tile in a wall.
                let (along, inset) = (Vec2::new(ahead, span.side.rise() * ahead), 3.0 * barrier.skin);
                let (buried, _) = self.exit_along(first + along * inset, along, step)?;
                let place = if buried > 0.0 { on_floor(first.x + ahead * (inset + buried)) } else { first };

                let rise = place.y - at.y;
                let bend = if rise > 0.0 { Vec2::new(at.x, place.y) } else { Vec2::new(place.x, at.y) };
                let is_foothold = is_near(place)
                    && (rise > barrier.skin || descend && place != at)
                    && span.reach(place.x, ahead) > inset
                    && self.is_clear(at, bend)
                    && self.is_clear(bend, place);
                is_foothold.then_some((place, span.side))
            });
            greatest(places, |foothold| nearness(foothold, at, ahead))
        });
        greatest(places, |foothold| nearness(foothold, at, ahead))
    }

    /// The nearest position, within a nudge along a face that it has run into, from which it clears that face.
    ///
    /// `sharpness` is asked about each of the two directions. It returns `None` to forbid one, or else the least
    /// cosine between it and the normal of the side beyond the corner.
    pub(super) fn place_past(&self, face: &Contact, sharpness: impl Fn(Vec2) -> Option<f32>) -> Option<Vec2> {
        let (at, normal) = (self.touched_at, face.side.normal);
        let skin = self.barrier(face.barrier? as usize).skin;
        let directions = [normal.perpendicular(), -normal.perpendicular()].into_iter();
        let places = directions.filter_map(|direction| {
            let least = sharpness(direction)?;
            // Search from just under the surface, so that a seam does not look like an opening.
            let (length, side) = self.exit_along(at - normal * (3.0 * skin), direction, self.nudge + skin)?;
            let side = side.filter(|side| side.normal.dot(direction) >= least)?;
            let mut place = side.snap(at + direction * length, None);
            for floor in self.contacts().iter().filter(|floor| floor.bears() && floor.side.is_slanted()) {
                place.y = place.y.max(floor.side.snap(place, self.lag(&floor.source)).y);
            }
            self.is_clear(at, place).then_some(place)
        });
        greatest(places, |&place| self.nearest_first(place - at))
    }

    /// Ranks offsets for [`greatest`]: the shortest, then the highest, then the one that goes backward.
    pub(super) fn nearest_first(&self, offset: Vec2) -> (f32, f32, f32) {
        (-offset.length_squared(), offset.y, offset.x * self.back)
    }
}

fn nearness((place, side): &(Vec2, Side), at: Vec2, ahead: f32) -> impl PartialOrd + use<> {
    (-(place.y - at.y).abs(), place.y, -place.x * ahead, side.rise() * ahead)
}
