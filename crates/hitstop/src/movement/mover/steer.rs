//! The velocity solver: finds the velocity that a mover's contacts allow and that is nearest to the one it wants.
//!
//! Each contact is a constraint: the mover's speed along its normal must be at least that of its surface. The
//! answer either slides along one contact or lies in the crease between two, so all of those are tried. If none
//! satisfies every constraint, the mover is squeezed.

use super::barrier::{FLOOR, SKIN};
use super::contact::Contact;
use super::math::greatest;
use super::nearby::Nearby;
use crate::geometry::{Dimension, Vec2, Vector};

/// A least speed that every velocity satisfies, for a contact that is to be ignored.
pub(super) const ANY_SPEED: f32 = f32::MIN;

/// A velocity, and the normals of the contacts that it slides along.
#[derive(Clone, Copy, Debug)]
pub(super) struct Course {
    pub(super) pace: Vec2,
    pub(super) along: [Option<Vec2>; 2],
}

/// A floor to walk on.
#[derive(Clone, Copy, Debug)]
pub(super) struct Footing {
    /// Its index among the contacts.
    pub(super) contact: usize,
    /// The velocity that keeps the mover on it.
    pub(super) pace: Vec2,
    /// How far it continues along x.
    pub(super) reach: f32,
}

/// Why a mover cannot walk.
#[derive(Clone, Copy, Debug)]
pub(super) enum NoFooting {
    /// No floor continues in the direction of this speed along x.
    Ends(f32),
    /// Walls leave it no possible speed along the floor.
    Squeezed,
}

impl<D: Dimension> Nearby<'_, D> {
    /// Whether a velocity satisfies every contact. `speed` gives the least speed along each one's normal.
    pub(super) fn allows(&self, pace: Vec2, speed: impl Fn(&Contact) -> f32) -> bool {
        self.obstacles().all(|sides| sides.iter().any(|contact| contact.allows(pace, speed(contact))))
    }

    /// Solves for a mover that is not walking. Given a choice, it turns toward the surface that it has been
    /// `pressing` on.
    pub(super) fn steer(
        &self,
        want: Vec2,
        pressing: Vec2,
        speed: &dyn Fn(&Contact) -> f32,
    ) -> Option<Course> {
        if self.allows(want, speed) {
            return Some(Course { pace: want, along: [None; 2] });
        }
        let planes = || self.planes(speed);
        let is_allowed = |course: &Course| self.allows(course.pace, speed);
        let rank = |&Course { pace, along }: &Course| {
            let turns = pace.dot(pressing) < pace.size() * (-4.0 * SKIN);
            (
                turns,
                -(pace - want).length_squared(),
                pace.y,
                pace.x * self.back,
                along[0].map(|normal| normal.y),
            )
        };
        let slides = planes().filter(|(contact, speed)| !contact.allows(want, *speed)).map(
            |(Contact { side, .. }, speed)| Course {
                pace: self.slide_along(side.normal, speed, want),
                along: [Some(side.normal), None],
            },
        );
        greatest(slides.filter(is_allowed), rank).or_else(|| {
            let pairs = planes().flat_map(|a| planes().map(move |b| (a, b)));
            let creases = pairs.filter_map(|((a, a_speed), (b, b_speed))| {
                let (a, b) = (a.side.normal, b.side.normal);
                let (pace, sine) = (a.perpendicular() * b_speed - b.perpendicular() * a_speed, a.cross(b));
                // Each pair comes twice. Keep the order with the flatter side last, since the mover is snapped to
                // that one last.
                let is_in_order = (a.y.abs(), a.y, a.x * self.back) < (b.y.abs(), b.y, b.x * self.back);
                (is_in_order && sine.abs() > SKIN)
                    .then(|| Course { pace: pace / sine, along: [Some(a), Some(b)] })
            });
            let creases = creases.filter(|course| is_allowed(course) && self.is_bearable(course.pace, want));
            greatest(creases, |&Course { pace, along }| {
                // Where three sides meet, prefer the crease of the two that it presses on.
                let ([a, b], given) = (along.map(Option::unwrap_or_default), pace - want);
                let presses = (given.cross(b) / a.cross(b)).min(a.cross(given) / a.cross(b));
                (
                    rank(&Course { pace, along: [None; 2] }),
                    presses,
                    a.y,
                    a.x * self.back,
                    b.y,
                    b.x * self.back,
                )
            })
        })
    }

    /// Solves for a walking mover that wants this speed along x. Also returns the normal of any wall that changes
    /// that speed.
    pub(super) fn walk(&self, want: f32) -> Result<(Footing, Option<Vec2>), NoFooting> {
        let (mut x, mut wall) = (want, None);
        // A wall may push it back on to another floor, which may have another wall, so try a few times.
        for _ in 0..3 {
            let footing = self.footing(x).ok_or(NoFooting::Ends(x))?;
            if self.allows(footing.pace, |contact| contact.speed) {
                return Ok((footing, wall));
            }
            let floor = &self.contacts()[footing.contact];
            let along = Vec2::new(1.0, floor.side.rise());
            let stops = self.planes(&|contact| contact.speed).filter_map(|(Contact { side, .. }, speed)| {
                let closing = along.dot(side.normal);
                (closing.abs() > 4.0 * SKIN).then(|| {
                    (floor.pace.x + (speed - floor.pace.dot(side.normal)) / closing, Some(side.normal))
                })
            });
            let is_possible = |&(x, _): &(f32, _)| {
                let pace = pace_on(floor, x);
                self.allows(pace, |contact| contact.speed) && self.is_bearable(pace, footing.pace)
            };
            let rank = |&(x, wall): &(f32, Option<Vec2>)| {
                (-(x - want).abs(), x * self.back, wall.map(|wall| (wall.x * (x - want), wall.y)))
            };
            (x, wall) = greatest(stops.filter(is_possible), rank).ok_or(NoFooting::Squeezed)?;
        }
        Err(NoFooting::Squeezed)
    }

    /// The floor that holds it highest at this speed along x. A tie goes to the one that continues farthest.
    fn footing(&self, x: f32) -> Option<Footing> {
        let floors = self.contacts().iter().enumerate().filter(|(_, contact)| contact.side.is_floor());
        let footings = floors.filter_map(|(place, floor)| {
            let ahead = if floor.source.movement.is_some() { x - floor.pace.x } else { x };
            let reach = match floor.barrier.filter(|_| ahead.abs() > floor.slack) {
                Some(barrier) => self.reach_on(floor, barrier as usize, ahead)?,
                None => floor.is_face.then_some(f32::MAX)?,
            };
            Some(Footing { contact: place, pace: pace_on(floor, x), reach })
        });
        greatest(footings, |footing| {
            let Contact { gap, side, source, .. } = &self.contacts()[footing.contact];
            (footing.pace.y, footing.reach, -gap, side.normal.y, side.point.y, source.wall)
        })
    }

    /// How far a floor continues along x in the direction of `ahead`, if at all.
    fn reach_on(&self, floor: &Contact, barrier: usize, ahead: f32) -> Option<f32> {
        // Where two floors of one barrier meet, the one that falls away faster is the real surface.
        let is_lower = |other: &Contact| {
            other.barrier == floor.barrier
                && other.side.is_floor()
                && other.side.normal.x * ahead > floor.side.normal.x * ahead
        };
        let barrier = self.barrier(barrier);
        if !barrier.slants.is_empty() && self.contacts().iter().any(is_lower) {
            return None;
        }
        let x = self.touched_at.x;
        Some(barrier.span(floor.side, x).reach(x, ahead)).filter(|&reach| reach > barrier.skin)
    }

    /// Each distinct plane that stops it, with the least speed along that plane's normal.
    fn planes<'b>(&'b self, speed: &'b dyn Fn(&Contact) -> f32) -> impl Iterator<Item = (&'b Contact, f32)> {
        let contacts = self.contacts();
        contacts.iter().enumerate().filter_map(move |(place, contact)| {
            let own = speed(contact);
            let is_same = |other: &Contact| {
                other.side.normal == contact.side.normal && other.stops() && speed(other) == own
            };
            (contact.stops() && own != ANY_SPEED && !contacts[..place].iter().any(is_same))
                .then_some((contact, own))
        })
    }

    /// Clips a velocity against one side, so that its speed along `normal` is `speed`.
    pub(super) fn slide_along(&self, normal: Vec2, speed: f32, mut want: Vec2) -> Vec2 {
        let with_x = || Vec2::new((speed - want.y * normal.y) / normal.x, want.y);
        if normal.x == 0.0 || self.walks() && normal.y >= FLOOR {
            // On a floor it keeps its speed along x, and so does not slide down a slope.
            return Vec2::new(want.x, (speed - want.x * normal.x) / normal.y);
        } else if normal.y == 0.0 {
            return with_x();
        } else if self.walks() && (0.0..FLOOR).contains(&normal.y) && want.x * normal.x < speed {
            // Pressing on a steep face neither lifts it nor holds it up.
            if want.y > 0.0 {
                return with_x();
            }
            want.x = speed / normal.x;
        }
        want + normal * (speed - want.dot(normal))
    }

    /// Whether a velocity is within the limit for being squeezed out. Nearly parallel faces would otherwise eject a
    /// mover at any speed. The limit is its own size per tick, plus twice the speed of what pushes it.
    fn is_bearable(&self, pace: Vec2, want: Vec2) -> bool {
        let fastest = self.contacts().iter().map(|contact| (contact.pace - want).size()).fold(0.0, f32::max);
        (pace - want).size() <= self.size().max_element() + 2.0 * fastest
    }
}

/// The velocity that stays on a floor at this speed along x.
fn pace_on(floor: &Contact, x: f32) -> Vec2 {
    let is_level = floor.side.normal.x == 0.0;
    Vec2::new(x, if is_level { floor.pace.y } else { floor.pace.y + (x - floor.pace.x) * floor.side.rise() })
}
