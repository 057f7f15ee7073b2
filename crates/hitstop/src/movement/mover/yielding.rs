//! The rules for contacts between two crates.
//!
//! A crate moves another only by passing on a push, or by carrying it. Under its own velocity it stops at the
//! other, as at a wall. Each sees the other's [route](super::route) from the last round, which may still run
//! through it. So the speed of such a contact is lowered (*softened*) to what the other crate will really keep.

use super::contact::Contact;
use super::math::between_zero_and;
use super::nearby::Nearby;
use super::route::Route;
use super::steer::ANY_SPEED;
use crate::geometry::{Dimension, Extremes, Vector};

/// Another crate that the mover touches, with its speeds along one direction.
#[derive(Clone, Copy, Debug)]
struct Other<'a, V> {
    route: Route<'a, V>,
    /// The speed of its solid, not counting its route.
    steady: f32,
    /// The speeds at which it is pushed and carried.
    pushed: f32,
    carried: f32,
}

impl<V> Other<'_, V> {
    /// The greatest speed at which it can push a crate that is itself `carried` at this speed. Only the carrying
    /// that both share counts, so that crates on a lift behave as they do on the ground.
    fn most_speed(&self, carried: f32) -> f32 {
        let shared = between_zero_and(self.carried, carried);
        if self.pushed > 0.0 { self.pushed.max(shared) } else { shared }
    }
}

impl<'a, D: Dimension> Nearby<'a, D> {
    /// For a crate, limits how fast the crates under it can lift it. Returns the velocity that solids force on it.
    pub(super) fn soften_floors(&mut self) -> D::Vec {
        if self.own_crate.is_none() {
            return D::Vec::ZERO;
        }
        let forced = |contact: &Contact<D::Vec>| match self.other(contact, contact.side.normal) {
            Some(other) if other.pushed > 0.0 => contact.speed.min(other.pushed),
            Some(other) if other.route.is_jammed(self.left, contact.side.normal) => contact.speed.min(0.0),
            Some(_) => ANY_SPEED,
            None => contact.speed,
        };
        // If no velocity is possible, the push is the combination of all that close in on it.
        let all = || {
            let closing = self.contacts().iter().filter(|contact| forced(contact) > 0.0);
            let mut pushes = Extremes::default();
            closing.for_each(|contact| pushes.add(contact.side.normal * forced(contact)));
            pushes.net()
        };
        let pushed = self.steer(D::Vec::ZERO, D::Vec::ZERO, &forced).map_or_else(all, |course| course.pace);
        self.soften(|nearby, contact| {
            let other = nearby.other(contact, D::Vec::unit(1)).filter(|_| nearby.is_ground(contact))?;
            let gives = pushed.y() < 0.0 && !other.route.is_jammed(nearby.left, contact.side.normal);
            let pace = contact
                .pace
                .with(1, contact.pace.y().min(if gives { pushed.y() } else { other.pushed.max(0.0) }));
            Some((pace, pace.dot(contact.side.normal)))
        });
        pushed
    }

    /// For a crate that is `carried` and `pushed` at these velocities, limits the speeds of the other crates that
    /// it touches.
    pub(super) fn soften_walls(&mut self, carried: D::Vec, pushed: D::Vec) {
        if self.own_crate.is_none() {
            return;
        }
        self.soften(|nearby, contact| {
            let normal = contact.side.normal;
            let other = nearby.other(contact, normal).filter(|_| !nearby.is_ground(contact))?;
            let mut speed = contact.speed.min(other.most_speed(carried.dot(normal)));
            if pushed.dot(normal) < 0.0 && other.pushed <= 0.0 && !other.route.is_jammed(nearby.left, normal)
            {
                speed = speed.min(pushed.dot(normal));
            }
            Some((contact.pace, speed))
        });
    }

    /// The speed along its normal at which a contact hits the mover. For another crate, this is the speed before
    /// any bounce that its route already includes.
    pub(super) fn striking_speed(&self, contact: &Contact<D::Vec>, carried: D::Vec) -> f32 {
        let normal = contact.side.normal;
        self.other(contact, normal).map_or(contact.speed, |other| {
            let arrival = other.steady + other.route.arrival(self.left).dot(normal);
            contact.speed.max(arrival.min(other.most_speed(carried.dot(normal))))
        })
    }

    fn is_ground(&self, contact: &Contact<D::Vec>) -> bool {
        self.walks() && contact.side.is_floor()
    }

    /// The other crate of a contact, if both are crates, with its speeds along a direction.
    fn other(&self, contact: &Contact<D::Vec>, direction: D::Vec) -> Option<Other<'a, D::Vec>> {
        let route = self.route(&contact.source).filter(|_| self.own_crate.is_some())?;
        let (steady, leg) = (self.movement(&contact.source)?.steady.dot(direction), route.leg(self.left));
        // A push within the rounding error does not count.
        let pushed = Some(steady + leg.pushed.dot(direction)).filter(|&pushed| pushed > contact.slack);
        Some(Other {
            route,
            steady,
            pushed: pushed.unwrap_or(0.0),
            carried: steady + leg.carried.dot(direction),
        })
    }

    /// Replaces the velocity and speed of each contact for which `lower` gives new ones.
    fn soften(&mut self, lower: impl Fn(&Self, &Contact<D::Vec>) -> Option<(D::Vec, f32)>) {
        for place in 0..self.contacts().len() {
            if let Some((pace, speed)) = lower(self, &self.contacts()[place]) {
                let contact = &mut self.buffers.contacts[place];
                (contact.is_soft, contact.pace, contact.speed) =
                    (speed < contact.speed - contact.slack, pace, speed);
            }
        }
    }
}
