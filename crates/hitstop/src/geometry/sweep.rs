//! The first moment in a tick at which two moving shapes touch.
//!
//! Without turning, this is a straight cast. With it, each round takes the plane that parts the shapes,
//! measures the gap across that plane a little later, and advances as far as a parabola under the two
//! gaps stays clear. The plane may stand still or turn with either shape, whichever allows more, so a long
//! blade costs no more at its hub than at its tip.

use super::cast::cast;
use super::dimension::Dimension;
use super::hull::Hull;
use super::motion::{Moving, Pace};
use super::pair::{Open, touches};
use super::placed::Placed;
use super::scalar::{clamp, max, min, sqrt};
use super::separation::{Separation, separation};
use super::vector::Vector;

/// A curve is taken for straight over this part of a tick. In a half turn, that misplaces it by at most
/// 1/50,000 of its radius; a graze shallower than that may be missed.
const FLAT: f32 = 1.0 / 256.0;

/// The least advance of a round. Anything shorter is covered by a straight cast.
const FINE_STEP: f32 = 1.0 / 262_144.0;

/// The least advance once `FINE_ROUNDS` are spent, which bounds the work.
const COARSE_STEP: f32 = 1.0 / 1024.0;
const FINE_ROUNDS: u32 = 320;

/// An open edge cuts a turning shape anew at each moment. This many radians may pass between two looks.
const CUT_ANGLE: f32 = 1.0 / 32.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Touch {
    /// From 0 to 1.
    pub(crate) time: f32,
    /// About how far the contact travels in a tick, relative to the other shape.
    pub(crate) speed: f32,
}

/// `Some` whenever the shapes touch at time 0 or 1. Adds the iterations that it took to `rounds`.
#[inline]
pub(crate) fn first_touch<D: Dimension>(
    a: &Moving<D>,
    b: &Moving<D>,
    open: Open,
    rounds: &mut u64,
) -> Option<Touch> {
    if !(a.is_straight() && b.is_straight()) {
        return first_curved_touch(a, b, open, rounds);
    }
    let (start, end) = (Moment::at(a, b, 0.0), Moment::at(a, b, 1.0));
    let to = end.a.transform.position - (end.b.transform.position - start.b.transform.position);
    let time = if start.touches(open) {
        0.0
    } else {
        cast(&start.a, to, &start.b, open, rounds).or_else(|| end.touches(open).then_some(1.0))?
    };
    Some(Touch { time, speed: (to - start.a.transform.position).length() })
}

/// Both shapes at one time.
struct Moment<'a, D: Dimension> {
    a: Placed<'a, D>,
    b: Placed<'a, D>,
}

impl<'a, D: Dimension> Moment<'a, D> {
    #[inline]
    fn at(a: &Moving<'a, D>, b: &Moving<'a, D>, time: f32) -> Self {
        Self { a: a.at(time), b: b.at(time) }
    }

    #[inline]
    fn touches(&self, open: Open) -> bool {
        touches(&self.a, &self.b, open)
    }

    /// In the rigid frame of `b`.
    fn separation(&self, open: Open) -> Separation<D::Vec> {
        let (a, b) = Hull::pair(&self.a, &self.b, open);
        separation(&a, &b)
    }

    /// How far the nearest point of `a` goes between now and `later`, less how far that of `b` does.
    fn travel(&self, later: &Self, apart: &Separation<D::Vec>) -> D::Vec {
        let moved = |now: &Placed<D>, later: &Placed<D>, on_surface: D::Vec| {
            let local = now.transform.local_point(self.b.transform.rigid().point(on_surface));
            later.transform.point(local) - now.transform.point(local)
        };
        moved(&self.a, &later.a, apart.on_a) - moved(&self.b, &later.b, apart.on_b)
    }
}

fn first_curved_touch<D: Dimension>(
    a: &Moving<D>,
    b: &Moving<D>,
    open: Open,
    rounds: &mut u64,
) -> Option<Touch> {
    let time = if Moment::at(a, b, 0.0).touches(open) {
        0.0
    } else {
        advance(a, b, open, rounds).or_else(|| Moment::at(a, b, 1.0).touches(open).then_some(1.0))?
    };
    let (now, other) = (Moment::at(a, b, time), if time < 0.5 { time + FLAT } else { time - FLAT });
    let travel = now.travel(&Moment::at(a, b, other), &now.separation(open));
    Some(Touch { time, speed: travel.length() / FLAT })
}

fn advance<D: Dimension>(a: &Moving<D>, b: &Moving<D>, open: Open, rounds: &mut u64) -> Option<f32> {
    let (first, second) = (a.pace(), b.pace());
    let (a_origin, b_origin) = (Pace::of(a.path, 0.0), Pace::of(b.path, 0.0));
    let forgiven = (first.acceleration + second.acceleration) * FLAT * FLAT;
    let spin = first.spin + second.spin;
    let longest = if open.cuts(a.shape) && spin > CUT_ANGLE { max(CUT_ANGLE / spin, FLAT) } else { 1.0 };

    // `bend` is the acceleration across the plane that did best in the last round.
    let (mut time, mut stride, mut bend, mut round) = (0.0, longest, 0.0, 0);
    let mut last_clear = 0.0;
    loop {
        (*rounds, round) = (*rounds + 1, round + 1);
        let now = Moment::at(a, b, time);
        let apart = now.separation(open);
        if apart.is_touching() {
            // A cut can outrun the bounds, so the last step may have gone too far.
            return Some(if open.cuts(a.shape) {
                bisect(a, b, open, last_clear, time, rounds)
            } else {
                time
            });
        } else if time >= 1.0 {
            return None;
        }
        last_clear = time;
        if bend > 0.0 {
            // If the gap holds, a stride of this length is all clear.
            stride = min(stride, sqrt((4.0 * apart.gap + forgiven) / bend));
        }
        let least = if round > FINE_ROUNDS { COARSE_STEP } else { FINE_STEP };
        let until = min(time + clamp(stride, least, longest), 1.0);
        let (later, duration) = (Moment::at(a, b, until), until - time);

        let (near, home) = Hull::pair(&later.a, &later.b, open);
        let fixed = now.b.transform.direction(apart.normal);
        let carried = |now: &Placed<D>, later: &Placed<D>| {
            later.transform.direction(now.transform.local_direction(fixed))
        };
        let distance = (now.a.transform.position - now.b.transform.position).length();
        let planes = [
            Some((fixed, first.acceleration + second.acceleration)),
            (first.spin > 0.0).then(|| {
                (carried(&now.a, &later.a), seen_turning(&first, &a_origin, &second, distance, duration))
            }),
            (second.spin > 0.0).then(|| {
                (carried(&now.b, &later.b), seen_turning(&second, &b_origin, &first, distance, duration))
            }),
        ];
        let mut clear = -1.0;
        for (normal, acceleration) in planes.into_iter().flatten() {
            let end = near.gap_along(&home, later.b.transform.local_direction(normal));
            let part = clear_part(apart.gap, end, acceleration * duration * duration, forgiven);
            if part > clear || (part == clear && acceleration < bend) {
                (clear, bend) = (part, acceleration);
            }
        }

        let step = clear * duration;
        if clear >= 1.0 {
            (time, stride) = (until, duration * 2.0);
        } else if step >= least {
            (time, stride) = (time + step, max(step * 1.25, duration * 0.25));
        } else {
            let until = min(time + least, 1.0);
            let to = now.a.transform.position + now.travel(&Moment::at(a, b, until), &apart);
            if let Some(part) = cast(&now.a, to, &now.b, open, rounds) {
                return Some(time + (until - time) * part);
            }
            (time, stride) = (until, duration * 0.125);
        }
    }
}

/// Narrows down a time between one at which the shapes are apart and a later one at which they touch.
fn bisect<D: Dimension>(
    a: &Moving<D>,
    b: &Moving<D>,
    open: Open,
    mut apart: f32,
    mut touching: f32,
    rounds: &mut u64,
) -> f32 {
    while touching - apart > FINE_STEP {
        *rounds += 1;
        let middle = (apart + touching) * 0.5;
        *if Moment::at(a, b, middle).touches(open) { &mut touching } else { &mut apart } = middle;
    }
    touching
}

/// A bound on the acceleration between two shapes across a plane that turns with the `viewer`, whose origin is
/// now `distance` from the other's. Only the viewer's origin counts, and not how long the viewer is.
fn seen_turning(viewer: &Pace, origin: &Pace, other: &Pace, distance: f32, duration: f32) -> f32 {
    let speed = origin.speed + other.speed;
    let lever = distance + other.extent + speed * duration;
    origin.acceleration
        + other.acceleration
        + viewer.swelling
        + viewer.spin * (2.0 * speed + viewer.spin * lever)
}

/// The part of a stride that is sure to be clear, given the gaps across a plane at its `start` and `end`, and
/// the acceleration in lengths a stride squared. What is `forgiven` may pass a graze, but never delays a contact.
fn clear_part(start: f32, end: f32, acceleration: f32, forgiven: f32) -> f32 {
    if first_root(start, end, max(acceleration - forgiven, 0.0) * 0.5) >= 1.0 {
        1.0
    } else {
        first_root(start, end, acceleration * 0.5)
    }
}

/// The first `u` at which `start + (end - start) u - bow u (1 - u)` is 0, or 1 if there is none before then.
/// `start` is positive.
fn first_root(start: f32, end: f32, bow: f32) -> f32 {
    let fall = start - end + bow;
    let discriminant = fall * fall - 4.0 * bow * start;
    if fall <= 0.0 || discriminant < 0.0 {
        1.0
    } else if discriminant.is_finite() {
        min(2.0 * start / (fall + sqrt(discriminant)), 1.0)
    } else {
        0.0
    }
}
