//! Bounces (restitution): a mover's speed is reflected at the time of contact, relative to the surface.
//!
//! A tick's velocity is the mean over that tick, so the positions at the ends of ticks lie on a true parabola. The
//! speed at the contact is taken from that parabola by conservation of energy, and a new parabola starts there.
//! Only the component along the normal changes. So a perfect bounce neither gains nor loses height, wherever in the
//! tick it comes.

use super::barrier::Side;
use super::contact::Contact;
use super::math::{greatest, level, level_between_zero_and};
use super::nearby::Nearby;
use super::slide::{Bounce, Slide};
use super::touch::facing;
use crate::geometry::{Dimension, Vector, bounded, sqrt};

/// After this many bounces in one tick, a mover waits for the next tick.
const MOST_BOUNCES: u32 = 256;
/// After this many bounces in a row on one spot, it has no room to bounce.
const MOST_IN_PLACE: u32 = 4;

/// A possible bounce off one contact.
#[derive(Clone, Copy, Debug)]
struct Impact<'a, V> {
    contact: &'a Contact<V>,
    normal: V,
    /// The surface's speed along the normal, and the mover's speeds toward and away from it.
    surface: f32,
    closing: f32,
    parting: f32,
}

impl<D: Dimension> Slide<D> {
    /// Bounces off the contact that it runs into fastest. Returns whether it bounced.
    pub(super) fn bounce_off(&mut self, nearby: &Nearby<'_, D>) -> bool {
        let Bounce { share, pull, count, in_place, .. } = self.bounce;
        if share == 0.0 || count >= MOST_BOUNCES || in_place >= MOST_IN_PLACE {
            return false;
        }
        let want = self.carried + self.wish;
        let speed = |contact: &Contact<D::Vec>| nearby.striking_speed(contact, self.carried);
        let closing = |contact: &Contact<D::Vec>| speed(contact) - want.dot(contact.side.normal);
        let struck = || {
            let struck =
                nearby.obstacles().filter(|sides| !sides.iter().any(|side| side.allows(want, speed(side))));
            // At a corner it lands on a floor if there is one. Otherwise it hits the side that it enters most
            // slowly.
            struck.filter_map(|sides| {
                greatest(sides.iter().filter(|contact| contact.stops()), |contact| {
                    (
                        nearby.walks() && contact.side.is_floor(),
                        -closing(contact),
                        contact.side.normal.y(),
                        nearby.lean(contact.side.normal),
                    )
                })
            })
        };
        // A corner that is touched together with a face is only a seam.
        let on_face = struck().any(|contact| contact.is_face);
        let impacts = struck().filter(|contact| contact.is_face || !on_face);
        let impacts = impacts.filter_map(|contact| self.impact(contact, speed(contact), nearby.left));
        let hardest = greatest(impacts, |Impact { closing, normal, contact, .. }| {
            (*closing, normal.y(), nearby.lean(*normal), nearby.lean(contact.pace), nearby.firmness(contact))
        });
        let Some(Impact { contact, normal, surface, parting, .. }) = hardest else { return false };

        let (pull_along, leaving) = (pull.dot(normal), surface + parting - self.carried.dot(normal));
        let with_speed = |velocity: D::Vec, speed: f32| {
            bounded((velocity - normal * velocity.dot(normal)) + normal * speed)
        };
        self.wish = with_speed(self.wish, leaving + pull_along * (0.5 * nearby.left));
        self.velocity = with_speed(self.velocity, leaving + pull_along * (nearby.left - 0.5));
        if !self.standing || contact.side.is_floor() {
            // The velocity that it had from its ground becomes its own, except for any drift that this surface
            // shares.
            let kept = level_between_zero_and(self.carried, contact.pace);
            (self.wish, self.velocity) =
                (self.wish + (self.carried - kept), self.velocity + (self.carried - kept));
            (self.carried, self.drift, self.standing, self.has_left) = (kept, kept, false, true);
        }
        *facing(&mut self.met, &contact.side) = Some(nearby.surface(&contact.source, &contact.side));
        self.bounce = Bounce { gain: pull, count: count + 1, in_place: in_place + 1, ..self.bounce };
        if count + 1 == MOST_BOUNCES {
            self.wish = D::Vec::ZERO;
        }
        true
    }

    /// The bounce off one contact, or `None` if it is so small that one tick's pull would undo it.
    fn impact<'a>(&self, contact: &'a Contact<D::Vec>, speed: f32, left: f32) -> Option<Impact<'a, D::Vec>> {
        let side @ Side { normal, .. } = contact.side;
        // A mover that rolls along the ground bounces back horizontally, even from a slanted wall.
        let is_level = self.standing && side.is_slanted() && !side.is_floor();
        let level = is_level.then(|| level(normal).normalized()).flatten();
        let (normal, surface) = level.map_or((normal, speed), |level| (level, contact.pace.dot(level)));
        let relative = |velocity: D::Vec| (velocity + self.carried).dot(normal) - surface;
        let (closing, gain) = (-relative(self.wish), self.bounce.gain.dot(normal));

        // The speed at the contact, from v^2 = u^2 + 2as. This works back from the end of the tick, over the depth
        // that it would have sunk into the surface.
        let at_end = relative(self.velocity) + 0.5 * gain;
        let at_contact = if gain == 0.0 {
            -at_end
        } else {
            sqrt((at_end * at_end + 2.0 * gain * closing * left).max(0.0))
        };
        let parting = at_contact * self.bounce.share;
        let counts = closing > 0.0 && parting > (-self.bounce.pull.dot(normal)).max(0.0);
        counts.then_some(Impact { contact, normal, surface, closing, parting })
    }
}
