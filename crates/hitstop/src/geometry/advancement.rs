//! Time of impact for shapes that turn or grow as they travel, by conservative advancement.
//!
//! Each iteration takes the separating plane and measures the gap across it now and one *stride* later. A bound on
//! the acceleration gives a parabola that the true gap stays above, and time advances as far as that parabola is
//! positive. The plane may stand still or turn with either shape, whichever allows the longer step, so a long blade
//! costs no more near its pivot than at its tip.

use super::cast::cast;
use super::dimension::Dimension;
use super::moving::{Moving, SpeedBounds, Touch};
use super::open::Open;
use super::pair::touches;
use super::placed::Placed;
use super::placed_convex::PlacedConvex;
use super::scalar::{clamp, max, min, sqrt};
use super::separation::{Separation, separation};
use super::vector::Vector;

/// Over this fraction of a tick, a curve is treated as straight. In a half turn the error is at most 1/50,000 of
/// the radius, so a graze shallower than that may be missed.
const FLAT: f32 = 1.0 / 256.0;

/// The least advance of an iteration. A shorter one is replaced by a linear cast over this time.
const FINE_STEP: f32 = 1.0 / 262_144.0;

/// The least advance after `FINE_ROUNDS` iterations, which bounds the work.
const COARSE_STEP: f32 = 1.0 / 1024.0;
const FINE_ROUNDS: u32 = 320;

/// The most radians that a cut shape may turn in one stride. Open edges cut it differently as it turns, which the
/// speed bounds do not cover.
const CUT_ANGLE: f32 = 1.0 / 32.0;

pub(super) fn curved_first_touch<D: Dimension>(
    a: &Moving<D>,
    b: &Moving<D>,
    open: Open,
    rounds: &mut u64,
) -> Option<Touch> {
    let search = Advancement::new(*a, *b, open);
    let time = if search.at(0.0).touches(open) {
        0.0
    } else {
        search.advance(rounds).or_else(|| search.at(1.0).touches(open).then_some(1.0))?
    };
    let (now, nearby) = (search.at(time), search.at(if time < 0.5 { time + FLAT } else { time - FLAT }));
    Some(Touch { time, speed: now.travel(&nearby, &now.separation(open)).length() / FLAT })
}

/// One run of conservative advancement on two moving shapes.
struct Advancement<'a, D: Dimension> {
    a: Moving<'a, D>,
    b: Moving<'a, D>,
    open: Open,
    /// The speed bounds of the cores of `a` and `b`, and those of their origins.
    cores: [SpeedBounds; 2],
    origins: [SpeedBounds; 2],
    /// The acceleration that is ignored, in lengths per stride squared; see [`FLAT`].
    forgiven: f32,
}

impl<'a, D: Dimension> Advancement<'a, D> {
    fn new(a: Moving<'a, D>, b: Moving<'a, D>, open: Open) -> Self {
        let (cores, origins) = (
            [a.speed_bounds(), b.speed_bounds()],
            [SpeedBounds::of(a.links, 0.0), SpeedBounds::of(b.links, 0.0)],
        );
        let forgiven = (cores[0].acceleration + cores[1].acceleration) * FLAT * FLAT;
        Self { a, b, open, cores, origins, forgiven }
    }

    fn at(&self, time: f32) -> PlacedPair<'a, D> {
        PlacedPair { a: self.a.at(time), b: self.b.at(time) }
    }

    /// The main loop. It ends because every iteration advances by at least `FINE_STEP`, and later `COARSE_STEP`.
    fn advance(&self, rounds: &mut u64) -> Option<f32> {
        let (is_cut, spin) = (self.open.cuts(self.a.shape), self.cores[0].spin + self.cores[1].spin);
        let longest = if is_cut && spin > CUT_ANGLE { max(CUT_ANGLE / spin, FLAT) } else { 1.0 };
        let (mut time, mut last_time, mut stride, mut acceleration, mut round) = (0.0, 0.0, longest, 0.0, 0);
        loop {
            (*rounds, round) = (*rounds + 1, round + 1);
            let now = self.at(time);
            let apart = now.separation(self.open);
            if apart.is_touching() {
                // A cut can move faster than the speed bounds, so the last step may have overshot.
                return Some(if is_cut { self.bisect(last_time, time, rounds) } else { time });
            } else if time >= 1.0 {
                return None;
            }
            if acceleration > 0.0 {
                // The longest stride that is certain to be clear if the gap stays as it is.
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

    /// Tries the separating plane fixed, and turning with each shape that turns. Returns the one that proves the
    /// most time clear.
    fn best_plane(
        &self,
        now: &PlacedPair<D>,
        later: &PlacedPair<D>,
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

    /// Bisects between a time at which the shapes are apart and a later one at which they touch.
    fn bisect(&self, mut apart: f32, mut touching: f32, rounds: &mut u64) -> f32 {
        while touching - apart > FINE_STEP {
            *rounds += 1;
            let middle = (apart + touching) * 0.5;
            *if self.at(middle).touches(self.open) { &mut touching } else { &mut apart } = middle;
        }
        touching
    }
}

/// What one separating plane proves about a stride.
struct Plane {
    /// The fraction of the stride in which the shapes are certain to be apart.
    clear: f32,
    /// The bound on their relative acceleration across the plane.
    acceleration: f32,
}

/// Both shapes at one time.
struct PlacedPair<'a, D: Dimension> {
    a: Placed<'a, D>,
    b: Placed<'a, D>,
}

impl<D: Dimension> PlacedPair<'_, D> {
    fn touches(&self, open: Open) -> bool {
        touches(&self.a, &self.b, open)
    }

    /// Runs GJK. The result is in the rigid frame of `b`.
    fn separation(&self, open: Open) -> Separation<D::Vec> {
        let (a, b) = PlacedConvex::pair(&self.a, &self.b, open);
        separation(&a, &b)
    }

    /// How far the closest point of `a` moves between now and `later`, relative to that of `b`.
    fn travel(&self, later: &Self, apart: &Separation<D::Vec>) -> D::Vec {
        let moved = |now: &Placed<D>, later: &Placed<D>, on_surface: D::Vec| {
            let local = now.transform.local_point(self.b.transform.rigid().point(on_surface));
            later.transform.point(local) - now.transform.point(local)
        };
        moved(&self.a, &later.a, apart.on_a) - moved(&self.b, &later.b, apart.on_b)
    }
}

/// A bound on the acceleration across a plane that turns with the shape `viewer`, whose origin is `distance` from
/// the other's. It does not depend on the viewer's length.
fn seen_turning(
    viewer: &SpeedBounds,
    origin: &SpeedBounds,
    other: &SpeedBounds,
    distance: f32,
    duration: f32,
) -> f32 {
    let speed = origin.speed + other.speed;
    let lever = distance + other.extent + speed * duration;
    origin.acceleration
        + other.acceleration
        + viewer.scaling
        + viewer.spin * (2.0 * speed + viewer.spin * lever)
}

/// The fraction of a stride that is certain to be clear, given the gaps across a plane at its `start` and `end`,
/// and the acceleration in lengths per stride squared. Ignoring the `forgiven` acceleration may skip a graze, but
/// never delays a contact.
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
