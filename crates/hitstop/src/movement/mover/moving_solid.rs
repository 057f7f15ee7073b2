//! Moving platforms and other moving solids, as one mover sees them.
//!
//! A barrier only ever translates. For a solid that turns or grows, the barrier has the solid's shape at the end of
//! the tick, and the velocity of its point nearest to the mover. A solid on a crate also follows that crate's
//! route.

use super::barrier::{Side, Source};
use super::buffers::SolidMovement;
use super::math::{greatest, level_axes};
use super::nearby::{Nearby, Stage};
use super::route::{Leg, Route};
use crate::define::{BoxRef, Solid};
use crate::events::{Surface, Surfaces, Wall};
use crate::geometry::{Dimension, Placed, Transform, Vector};
use crate::scene::PosedActor;
use crate::state::Seat;

impl<'a, D: Dimension> Nearby<'a, D> {
    pub(super) fn movement(&self, source: &Source) -> Option<&SolidMovement<D>> {
        source.movement.map(|place| &self.buffers.movements[place as usize])
    }

    /// The route of the crate that a barrier is on.
    pub(super) fn route(&self, source: &Source) -> Option<Route<'a, D::Vec>> {
        Some(self.solids?.crates.route(self.movement(source)?.route?))
    }

    /// The distance that a barrier has yet to move in this tick, if it is still moving.
    #[inline]
    pub(super) fn lag(&self, source: &Source) -> Option<D::Vec> {
        let steady = self.movement(source).filter(|_| self.left > 0.0)?.steady * self.left;
        Some(self.route(source).map_or(steady, |route| steady + (route.end - route.at(self.left))))
    }

    /// A barrier's present velocity in lengths per tick, if it may move.
    #[inline]
    pub(super) fn pace(&self, source: &Source) -> Option<D::Vec> {
        let steady = self.movement(source)?.steady;
        Some(self.route(source).map_or(steady, |route| steady + route.leg(self.left).pace))
    }

    /// Snaps a position that is on a side, but for rounding, exactly on to it. If the side is a crate's that has
    /// since been moved aside, the position is left as it is.
    pub(super) fn settled(&self, source: &Source, side: &Side<D::Vec>, at: D::Vec) -> D::Vec {
        let place = side.snap(at, self.lag(source));
        if self.route(source).is_some() && (place - at).size() > 8.0 * self.skin { at } else { place }
    }

    /// The fraction of the tick that is left when one of the gathered crates next changes its velocity.
    pub(super) fn next_turn(&self) -> Option<f32> {
        if self.buffers.movements.is_empty() {
            return None;
        }
        let routes = self.barriers().filter_map(|barrier| self.route(barrier.source));
        routes.filter_map(|route| route.next(self.left)).map(|Leg { left, .. }| *left).reduce(f32::max)
    }

    /// Adds the barrier of a solid box, and works out its movement. `route` is the index of the crate that it is
    /// on.
    pub(super) fn add_solid(
        &mut self,
        posed: &PosedActor<'a, D>,
        (place, Solid { mount, one_way }): (BoxRef, &Solid<D>),
        route: Option<u32>,
    ) {
        let scene = self.scene;
        let wall = Wall::Solid(scene.state.actors.id(posed.slot));
        let part = match place {
            BoxRef::Own(index) => 2 * index,
            BoxRef::Move(index) | BoxRef::Coded(index) => 2 * index + 1,
        };
        let Surfaces { ground, left, right, back, front, .. } = self.body.surfaces;
        let is_this = |surface: Surface<D>| surface.wall == wall && surface.one_way;
        let tipped = *one_way && [ground, left, right, back, front].into_iter().flatten().any(is_this);
        let mut source = Source { part, tipped, ..Source::still(wall, mount.data, *one_way) };

        let mut now = Placed { shape: &mount.shape, transform: posed.place(mount.bone, Vector::ZERO) };
        let is_on_mover = || scene.state.bodies.get(scene.state.pins.outermost(posed.slot)).is_some();
        let mut travel = 0.0;
        if self.stage == Stage::Between && !is_on_mover() {
            now.transform = scene.first_place(posed, mount.bone);
        } else if self.stage == Stage::Moving {
            let before = scene.first_place(posed, mount.bone);
            if before != now.transform || route.is_some() {
                source.tipped |= *one_way && before.rotation != now.transform.rotation;
                let seat = self.seat_on(posed.slot, mount.bone, &before);
                let (whole, ride) = self.travel_of(&now, before, &seat, &source);
                let routed = self.solids.zip(route).map(|(solids, route)| solids.crates.route(route));
                let steady = routed.map_or(whole, |route| whole - (route.end - route.start));
                source.movement = Some(self.buffers.movements.len() as u32);
                self.buffers.movements.push(SolidMovement { steady, route, ride, seat });
                travel = whole.size();
            }
        }
        self.add(source, &now, travel);
    }

    /// The mover's position in a solid's space: its saved seat if that is still valid, or else where its feet are.
    fn seat_on(&self, slot: u32, bone: Option<u32>, space: &Transform<D>) -> Seat<D> {
        let state = self.scene.state;
        let (support, feet) = (state.actors.id(slot), self.upright(self.first + self.feet()));
        let holds = |seat: &Seat<D>| {
            (seat.support, seat.bone, seat.feet) == (support, bone, feet) && !state.has_jumped(slot)
        };
        let place = || space.local_point(feet);
        self.body.seat.filter(holds).unwrap_or_else(|| Seat { support, bone, place: place(), feet })
    }

    /// How far a solid's barrier travels in the tick, and where the mover ends if it rides on it.
    fn travel_of(
        &mut self,
        now: &Placed<'_, D>,
        before: Transform<D>,
        seat: &Seat<D>,
        source: &Source,
    ) -> (D::Vec, D::Vec) {
        let (first, space, one_way) = (self.first, now.transform, source.one_way);
        let mut ride = self.upright(space.point(seat.place)) - self.feet();
        if (before.rotation, before.scale) == (space.rotation, space.scale) {
            return (self.upright(space.position - before.position), ride);
        }

        // Once the solid has turned, another corner of the mover's body may be the one that touches it. The
        // mover would then start the tick sunk into the barrier or above it, so the travel is adjusted to make up
        // for that.
        let before = Placed { transform: before, ..*now };
        let (bears, was_above, was_inside) = self.try_out(&before, |barrier| {
            let touches = barrier.sides(first, D::Vec::ZERO).all(|(_, gap, _)| gap <= barrier.skin);
            let holds_up = |side: &Side<D::Vec>| side.is_floor() || source.tipped && side.normal.y() > 0.0;
            let is_above = barrier
                .sides(first, D::Vec::ZERO)
                .any(|(side, gap, _)| holds_up(&side) && gap >= -barrier.skin);
            (touches && is_above, is_above, barrier.contains(first))
        });
        if !bears {
            let middle = self.upright(first + (self.min + self.max) * 0.5);
            let nearest = before.nearest_point(middle);
            let turned = space.point(before.transform.local_point(nearest));
            ride = first + self.upright(turned - nearest);
        }
        let back = self.back;
        let ride = self.try_out(now, |barrier| {
            let top = barrier.top(ride);
            let is_over =
                level_axes::<D::Vec>().all(|i| (barrier.min[i]..=barrier.max[i]).contains(&ride[i]));
            if is_over && (bears || one_way && was_above && ride.y() < top) {
                return ride.with(1, top);
            }
            let sides = barrier.sides(ride, D::Vec::ZERO).filter(|_| !one_way && !was_inside);
            let nearest = greatest(sides, |(side, gap, _)| {
                (*gap, side.normal.y(), side.normal.x() * back, side.normal.z())
            });
            nearest.filter(|&(_, gap, _)| gap < 0.0).map_or(ride, |(side, ..)| side.snap(ride, None))
        });
        (ride - first, ride)
    }
}
