//! The first touch of shapes that turn or grow as they travel.
//!
//! Each round takes the plane that parts the shapes, measures the gap across that plane a little later, and
//! advances as far as a parabola under the two gaps stays clear. The plane may stand still or turn with
//! either shape, whichever allows more, so a long blade costs no more at its hub than at its tip.

use super::cast::cast;
use super::dimension::Dimension;
use super::hull::PlacedConvex;
use super::motion::{Moving, Pace};
use super::pair::{Open, touches};
use super::placed::Placed;
use super::scalar::{clamp, max, min, sqrt};
use super::separation::{Separation, separation};
use super::sweep::Touch;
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

pub(super) fn swing<D: Dimension>(
    a: &Moving<D>,
    b: &Moving<D>,
    open: Open,
    rounds: &mut u64,
) -> Option<Touch> {
    let swing = Swing::new(*a, *b, open);
    let time = if swing.at(0.0).touches(open) {
        0.0
    } else {
        swing.advance(rounds).or_else(|| swing.at(1.0).touches(open).then_some(1.0))?
    };
    let (now, nearby) = (swing.at(time), swing.at(if time < 0.5 { time + FLAT } else { time - FLAT }));
    Some(Touch { time, speed: now.travel(&nearby, &now.separation(open)).length() / FLAT })
}

struct Swing<'a, D: Dimension> {
    a: Moving<'a, D>,
    b: Moving<'a, D>,
    open: Open,
    /// Of the cores of `a` and `b`, and of their origins.
    cores: [Pace; 2],
    origins: [Pace; 2],
    /// The acceleration that is overlooked, in lengths a stride squared; see [`FLAT`].
    forgiven: f32,
}

impl<'a, D: Dimension> Swing<'a, D> {
    fn new(a: Moving<'a, D>, b: Moving<'a, D>, open: Open) -> Self {
        let (cores, origins) = ([a.pace(), b.pace()], [Pace::of(a.path, 0.0), Pace::of(b.path, 0.0)]);
        let forgiven = (cores[0].acceleration + cores[1].acceleration) * FLAT * FLAT;
        Self { a, b, open, cores, origins, forgiven }
    }

    fn at(&self, time: f32) -> Moment<'a, D> {
        Moment { a: self.a.at(time), b: self.b.at(time) }
    }

    /// Every round advances by at least `FINE_STEP`, and later by at least `COARSE_STEP`.
    fn advance(&self, rounds: &mut u64) -> Option<f32> {
        let (is_cut, spin) = (self.open.cuts(self.a.shape), self.cores[0].spin + self.cores[1].spin);
        let longest = if is_cut && spin > CUT_ANGLE { max(CUT_ANGLE / spin, FLAT) } else { 1.0 };
        let (mut time, mut last_time, mut stride, mut acceleration, mut round) = (0.0, 0.0, longest, 0.0, 0);
        loop {
            (*rounds, round) = (*rounds + 1, round + 1);
            let now = self.at(time);
            let apart = now.separation(self.open);
            if apart.is_touching() {
                // A cut can outrun the bounds, so the last step may have gone too far.
                return Some(if is_cut { self.bisect(last_time, time, rounds) } else { time });
            } else if time >= 1.0 {
                return None;
            }
            if acceleration > 0.0 {
                // If the gap holds, a stride of this length is all clear.
                stride = min(stride, sqrt((4.0 * apart.gap + self.forgiven) / acceleration));
            }
            let least = if round > FINE_ROUNDS { COARSE_STEP } else { FINE_STEP };
            let until = min(time + clamp(stride, least, longest), 1.0);
            let duration = until - time;
            let best = self.best_plane(&now, &self.at(until), duration, &apart);
            let step = best.clear * duration;

            (last_time, acceleration) = (time, best.acceleration);
            if best.clear >= 1.0 {
                (time, stride) = (until, duration * 2.0);
            } else if step >= least {
                (time, stride) = (time + step, max(step * 1.25, duration * 0.25));
            } else {
                let until = min(time + least, 1.0);
                let to = now.a.transform.position + now.travel(&self.at(until), &apart);
                if let Some(part) = cast(&now.a, to, &now.b, self.open, rounds) {
                    return Some(time + (until - time) * part);
                }
                (time, stride) = (until, duration * 0.125);
            }
        }
    }

    /// Tries the parting plane standing still, and turning with each shape that turns.
    fn best_plane(
        &self,
        now: &Moment<D>,
        later: &Moment<D>,
        duration: f32,
        apart: &Separation<D::Vec>,
    ) -> Plane {
        let (a, b) = PlacedConvex::pair(&later.a, &later.b, self.open);
        let plane = |normal: D::Vec, acceleration: f32| {
            let end = a.gap_along(&b, later.b.transform.local_direction(normal));
            let clear = clear_part(apart.gap, end, acceleration * duration * duration, self.forgiven);
            Plane { clear, acceleration }
        };
        let normal = now.b.transform.direction(apart.normal);
        let distance = (now.a.transform.position - now.b.transform.position).length();
        let mut best = plane(normal, self.cores[0].acceleration + self.cores[1].acceleration);
        for (i, (now, later)) in [(&now.a, &later.a), (&now.b, &later.b)].into_iter().enumerate() {
            if self.cores[i].spin > 0.0 {
                let turned = plane(
                    later.transform.direction(now.transform.local_direction(normal)),
                    seen_turning(&self.cores[i], &self.origins[i], &self.cores[1 - i], distance, duration),
                );
                if (turned.clear, -turned.acceleration) > (best.clear, -best.acceleration) {
                    best = turned;
                }
            }
        }
        best
    }

    /// Narrows down a time between one at which the shapes are apart and a later one at which they touch.
    fn bisect(&self, mut apart: f32, mut touching: f32, rounds: &mut u64) -> f32 {
        while touching - apart > FINE_STEP {
            *rounds += 1;
            let middle = (apart + touching) * 0.5;
            *if self.at(middle).touches(self.open) { &mut touching } else { &mut apart } = middle;
        }
        touching
    }
}

/// What one parting plane shows about a stride.
struct Plane {
    /// The part of the stride in which the shapes are sure to be apart.
    clear: f32,
    /// The bound on their acceleration across it.
    acceleration: f32,
}

/// Both shapes at one time.
struct Moment<'a, D: Dimension> {
    a: Placed<'a, D>,
    b: Placed<'a, D>,
}

impl<D: Dimension> Moment<'_, D> {
    fn touches(&self, open: Open) -> bool {
        touches(&self.a, &self.b, open)
    }

    /// In the rigid frame of `b`.
    fn separation(&self, open: Open) -> Separation<D::Vec> {
        let (a, b) = PlacedConvex::pair(&self.a, &self.b, open);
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

/// A bound on the acceleration across a plane that turns with the `viewer`, whose origin is
/// now `distance` from the other's. Only the viewer's origin counts, and not how long the viewer is.
fn seen_turning(viewer: &Pace, origin: &Pace, other: &Pace, distance: f32, duration: f32) -> f32 {
    let speed = origin.speed + other.speed;
    let lever = distance + other.extent + speed * duration;
    origin.acceleration
        + other.acceleration
        + viewer.swelling
        + viewer.spin * (2.0 * speed + viewer.spin * lever)
}

/// The part of a stride that is sure to be clear, given the gaps across a plane at its `start` and `end`,
/// and the acceleration in lengths a stride squared. What is `forgiven` may pass over a graze, but never
/// delays a contact.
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
