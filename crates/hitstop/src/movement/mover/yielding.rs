//! What one crate may do to another that it touches.
//!
//! A crate moves another only by passing on a push, or by carrying it. By its own velocity it stops at the
//! other, as at a wall. Each sees the other's [route](super::route) as last worked out, which may go on
//! through it, so the speed of such a contact is cut down to what the other will keep.

use super::barrier::UP;
use super::decide::between_zero_and;
use super::nearby::Nearby;
use super::route::Route;
use super::steer::ANY_SPEED;
use super::touch::Contact;
use crate::geometry::{Dimension, Extremes, Vec2, Vector};

/// What a contact with another crate is made of, along its normal.
#[derive(Clone, Copy, Debug)]
struct Other<'a> {
    route: Route<'a>,
    /// The speed that it has apart from its route.
    steady: f32,
    /// The speeds at which it is pushed and carried.
    pushed: f32,
    carried: f32,
}

impl Other<'_> {
    /// The most speed with which it can come at one that is carried at this speed. Only what carries both
    /// counts, so that crates on a lift act as they do on the ground.
    fn most_speed(&self, carried: f32) -> f32 {
        let shared = between_zero_and(self.carried, carried);
        if self.pushed > 0.0 { self.pushed.max(shared) } else { shared }
    }
}

impl<'a, D: Dimension> Nearby<'a, D> {
    /// For a crate, sets how fast the crates under it rise. Gives the velocity that solids force on it.
    pub(super) fn soften_floors(&mut self) -> Vec2 {
        if self.own_crate.is_none() {
            return Vec2::ZERO;
        }
        let forced = |contact: &Contact| match self.other(contact, contact.side.normal) {
            Some(other) if other.pushed > 0.0 => contact.speed.min(other.pushed),
            Some(other) if other.route.is_jammed(self.left, contact.side.normal) => contact.speed.min(0.0),
            Some(_) => ANY_SPEED,
            None => contact.speed,
        };
        // With no way left, the push is that of all that close in on it.
        let all = || {
            let closing = self.contacts().iter().filter(|contact| forced(contact) > 0.0);
            let mut pushes = Extremes::default();
            closing.for_each(|contact| pushes.add(contact.side.normal * forced(contact)));
            pushes.net()
        };
        let pushed = self.steer(Vec2::ZERO, Vec2::ZERO, &forced).map_or_else(all, |course| course.pace);
        self.soften(|nearby, contact| {
            let other = nearby.other(contact, UP).filter(|_| nearby.is_ground(contact))?;
            let gives = pushed.y < 0.0 && !other.route.is_jammed(nearby.left, contact.side.normal);
            let pace = Vec2::new(
                contact.pace.x,
                contact.pace.y.min(if gives { pushed.y } else { other.pushed.max(0.0) }),
            );
            Some((pace, pace.dot(contact.side.normal)))
        });
        pushed
    }

    /// For a crate that is `carried` and `pushed` at these velocities, sets the speeds of the other crates
    /// that it touches.
    pub(super) fn soften_walls(&mut self, carried: Vec2, pushed: Vec2) {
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

    /// The speed along its normal with which a contact strikes the mover. Another crate may already have
    /// bounced off it.
    pub(super) fn striking_speed(&self, contact: &Contact, carried: Vec2) -> f32 {
        let normal = contact.side.normal;
        self.other(contact, normal).map_or(contact.speed, |other| {
            let arrival = other.steady + other.route.arrival(self.left).dot(normal);
            contact.speed.max(arrival.min(other.most_speed(carried.dot(normal))))
        })
    }

    fn is_ground(&self, contact: &Contact) -> bool {
        self.walks() && contact.side.is_floor()
    }

    /// The other crate of a contact, if both are crates, with its speeds along a direction.
    fn other(&self, contact: &Contact, direction: Vec2) -> Option<Other<'a>> {
        let route = self.route(&contact.source).filter(|_| self.own_crate.is_some())?;
        let (steady, leg) = (self.motion(&contact.source)?.steady.dot(direction), route.leg(self.left));
        // Rounding is no push.
        let pushed = Some(steady + leg.pushed.dot(direction)).filter(|&pushed| pushed > contact.slack);
        Some(Other {
            route,
            steady,
            pushed: pushed.unwrap_or(0.0),
            carried: steady + leg.carried.dot(direction),
        })
    }

    /// Gives contacts a lower velocity and speed.
    fn soften(&mut self, lower: impl Fn(&Self, &Contact) -> Option<(Vec2, f32)>) {
        for place in 0..self.contacts().len() {
            if let Some((pace, speed)) = lower(self, &self.contacts()[place]) {
                let contact = &mut self.store.contacts[place];
                (contact.is_soft, contact.pace, contact.speed) =
                    (speed < contact.speed - contact.slack, pace, speed);
            }
        }
    }
}
