//! The velocity solver: finds the velocity that a mover's contacts allow and that is nearest to the one it wants.
//!
//! Each contact is a constraint: the mover's speed along its normal must be at least that of its surface. The
//! answer slides along one contact, lies in the crease between two or, in 3D, in the corner between three, so all of
//! those are tried. If none satisfies every constraint, the mover is squeezed.

use super::barrier::{FLOOR, SKIN};
use super::contact::Contact;
use super::math::{cross, greatest, is_vertical, level, level_dot, onto};
use super::nearby::Nearby;
use crate::geometry::{Dimension, Vector};

/// A least speed that every velocity satisfies, for a contact that is to be ignored.
pub(super) const ANY_SPEED: f32 = f32::MIN;

/// A velocity, and the normals of the contacts that it slides along.
#[derive(Clone, Copy, Debug)]
pub(super) struct Course<V> {
    pub(super) pace: V,
    pub(super) along: [Option<V>; 3],
}

impl<D: Dimension> Nearby<'_, D> {
    /// Whether a velocity satisfies every contact. `speed` gives the least speed along each one's normal.
    pub(super) fn allows(&self, pace: D::Vec, speed: impl Fn(&Contact<D::Vec>) -> f32) -> bool {
        self.obstacles().all(|sides| sides.iter().any(|contact| contact.allows(pace, speed(contact))))
    }

    /// Solves for a mover that is not walking. Given a choice, it turns toward the surface that it has been
    /// `pressing` on.
    pub(super) fn steer(
        &self,
        want: D::Vec,
        pressing: D::Vec,
        speed: &dyn Fn(&Contact<D::Vec>) -> f32,
    ) -> Option<Course<D::Vec>> {
        if self.allows(want, speed) {
            return Some(Course { pace: want, along: [None; 3] });
        }
        let planes = || self.planes(speed).map(|(contact, speed)| (contact.side.normal, speed));
        let is_allowed = |course: &Course<D::Vec>| self.allows(course.pace, speed);
        let rank = |pace: D::Vec| {
            let turns = pace.dot(pressing) < pace.size() * (-4.0 * SKIN);
            (turns, -(pace - want).length_squared(), pace.y(), self.lean(pace))
        };
        let slides = self.planes(speed).filter(|(contact, speed)| !contact.allows(want, *speed)).map(
            |(Contact { side, .. }, speed)| Course {
                pace: self.slide_along(side.normal, speed, want),
                along: [Some(side.normal), None, None],
            },
        );
        let slide = greatest(slides.filter(is_allowed), |it| (rank(it.pace), it.along[0].map(Vector::y)));

        // Each set of planes comes in every order. Keep the one with the flatter sides last, since the mover is snapped
        // to those last.
        let flatness = |normal: D::Vec| (normal.y().abs(), normal.y(), self.lean(normal));
        let after = |first: D::Vec| planes().filter(move |&(normal, _)| flatness(first) < flatness(normal));
        let pairs = || planes().flat_map(|a| after(a.0).map(move |b| (a, b)));
        let is_possible = |course: &Course<D::Vec>| is_allowed(course) && self.is_bearable(course.pace, want);
        let crease = || {
            greatest(pairs().filter_map(|(a, b)| self.crease(a, b, want)).filter(is_possible), |course| {
                // Where three sides meet, prefer the crease of the two that it presses on.
                let ([a, b, _], given) = (course.along.map(Option::unwrap_or_default), course.pace - want);
                let (edge, sine) = (cross(a, b).normalized().unwrap_or_default(), cross(a, b).length());
                let presses = (cross(given, b).dot(edge) / sine).min(cross(a, given).dot(edge) / sine);
                (rank(course.pace), presses, a.y(), self.lean(a), b.y(), self.lean(b))
            })
        };
        let corner = || {
            let triples = pairs().flat_map(|(a, b)| after(b.0).map(move |c| [a, b, c]));
            greatest(triples.filter_map(corner).filter(is_possible), |course| {
                (rank(course.pace), course.along.map(|normal| normal.map(flatness)))
            })
        };
        slide.or_else(crease).or_else(|| (D::Vec::AXES == 3).then(corner).flatten())
    }

    /// The velocity nearest to `want` that has a given speed along each of two normals.
    fn crease(
        &self,
        (a, a_speed): (D::Vec, f32),
        (b, b_speed): (D::Vec, f32),
        want: D::Vec,
    ) -> Option<Course<D::Vec>> {
        let sine = Some(cross(a, b).length()).filter(|&sine| sine > SKIN)?;
        let edge = cross(a, b) / sine;
        let turned = |normal: D::Vec| edge.cross(normal.resized()).resized::<D::Vec>();
        let mut pace = (turned(a) * b_speed - turned(b) * a_speed) / sine;
        if D::Vec::AXES == 3 {
            let edge: D::Vec = edge.resized();
            // As on one steep face, pressing into a steep crease neither lifts it nor holds it up.
            let is_lifted = self.walks() && edge.y().abs() > FLOOR && level_dot(want, edge) * edge.y() > 0.0;
            pace += edge
                * match want.y() {
                    _ if !is_lifted => want.dot(edge),
                    rising @ 0.0.. => rising / edge.y(),
                    falling => falling * edge.y(),
                };
        }
        Some(Course { pace, along: [Some(a), Some(b), None] })
    }

    /// Each distinct plane that stops it, with the least speed along that plane's normal.
    pub(super) fn planes<'b>(
        &'b self,
        speed: &'b dyn Fn(&Contact<D::Vec>) -> f32,
    ) -> impl Iterator<Item = (&'b Contact<D::Vec>, f32)> {
        let contacts = self.contacts();
        contacts.iter().enumerate().filter_map(move |(place, contact)| {
            let own = speed(contact);
            let is_same = |other: &Contact<D::Vec>| {
                other.side.normal == contact.side.normal && other.stops() && speed(other) == own
            };
            (contact.stops() && own != ANY_SPEED && !contacts[..place].iter().any(is_same))
                .then_some((contact, own))
        })
    }

    /// Clips a velocity against one side, so that its speed along `normal` is `speed`.
    pub(super) fn slide_along(&self, normal: D::Vec, speed: f32, mut want: D::Vec) -> D::Vec {
        let on_level = || onto(want, level(normal), speed - want.y() * normal.y());
        if is_vertical(normal) || self.walks() && normal.y() >= FLOOR {
            // On a floor it keeps its level speed, and so does not slide down a slope.
            return want.with(1, (speed - level_dot(want, normal)) / normal.y());
        } else if normal.y() == 0.0 {
            return on_level();
        } else if self.walks() && (0.0..FLOOR).contains(&normal.y()) && level_dot(want, normal) < speed {
            // Pressing on a steep face neither lifts it nor holds it up.
            if want.y() > 0.0 {
                return on_level();
            }
            want = onto(want, level(normal), speed);
        }
        want + normal * (speed - want.dot(normal))
    }

    /// Whether a velocity is within the limit for being squeezed out. Nearly parallel faces would otherwise eject a
    /// mover at any speed. The limit is its own size per tick, plus twice the speed of what pushes it.
    pub(super) fn is_bearable(&self, pace: D::Vec, want: D::Vec) -> bool {
        let fastest = self.contacts().iter().map(|contact| (contact.pace - want).size()).fold(0.0, f32::max);
        (pace - want).size() <= self.size().max_element() + 2.0 * fastest
    }
}

/// The one velocity that has a given speed along each of three normals, by Cramer's rule.
fn corner<V: Vector>([(a, a_speed), (b, b_speed), (c, c_speed)]: [(V, f32); 3]) -> Option<Course<V>> {
    let volume = Some(cross(a, b).dot(c.resized())).filter(|volume| volume.abs() > SKIN)?;
    let pace = (cross(b, c) * a_speed + cross(c, a) * b_speed + cross(a, b) * c_speed) / volume;
    Some(Course { pace: pace.resized(), along: [a, b, c].map(Some) })
}
