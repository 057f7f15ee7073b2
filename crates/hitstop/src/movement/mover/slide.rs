//! A mover's way past its barriers: straight until it meets one, and then along it.
//!
//! The way is made of legs, each tested whole, so no speed is too great.

use super::barrier::{Barrier, Entry, FLOOR, Side, Source};
use super::nearby::Nearby;
use crate::events::Surfaces;
use crate::geometry::{Dimension, Vec2, Vector};
use crate::movement::bounded;

/// The barriers met in a row without getting anywhere, after which a mover is wedged.
const MOST_STALLS: u32 = 4;
/// Each floor tile that is walked over is a leg.
const MOST_LEGS: u32 = 1 << 16;

/// Which barriers stop a mover.
pub(super) type Stops<'a> = &'a dyn Fn(&Source) -> bool;

/// A move under way.
#[derive(Clone, Copy, Debug)]
pub(super) struct Slide {
    pub(super) at: Vec2,
    goal: Vec2,
    /// Its velocity, which barriers change.
    pub(super) velocity: Vec2,
    /// It presses down, and so follows a floor that falls away.
    clings: bool,
    pub(super) top_down: bool,
    pub(super) bounce: f32,
    /// It does not bounce off a floor slower than this, since gravity would have it back at once.
    pub(super) least_bounce: f32,
    pub(super) met: Surfaces,
}

impl Slide {
    pub(super) fn new(at: Vec2, goal: Vec2, clings: bool) -> Self {
        let (velocity, met) = (Vec2::ZERO, Surfaces::default());
        Self {
            at,
            goal: bounded(goal),
            velocity,
            clings,
            top_down: false,
            bounce: 0.0,
            least_bounce: 0.0,
            met,
        }
    }

    pub(super) fn run<D: Dimension>(mut self, nearby: &mut Nearby<'_, D>, stops: Stops) -> Self {
        self.clings &= !self.top_down;
        nearby.cover(self.at, self.goal);
        let mut on_floor = false;
        if self.clings
            && let Some((source, side)) = nearby.ground(self.at, stops)
        {
            self.at = side.snap(self.at);
            self.land(nearby, &source, &side);
            on_floor = true;
        }
        let mut stalls = 0;
        for _ in 0..MOST_LEGS {
            if self.at == self.goal {
                break;
            }
            let walk = if on_floor { self.walk(nearby, stops) } else { None };
            let (from, to) = (self.at, walk.unwrap_or(self.goal));
            nearby.cover(from, to);
            let entry = nearby.first_entry(from, to, stops);
            self.at = entry.map_or(to, |(_, entry)| entry.side.snap(from + (to - from) * entry.time));
            if walk.is_some() {
                self.goal.y = if self.clings { self.at.y } else { self.goal.y.max(self.at.y) };
            }
            let Some((source, Entry { side, .. })) = entry else { continue };

            on_floor = side.is_floor() && !self.top_down;
            if on_floor {
                self.land(nearby, &source, &side);
            } else {
                self.glance(nearby, &source, &side, to.x - from.x, walk.is_some());
            }
            stalls = if (self.at - from).size() > nearby.skin { 0 } else { stalls + 1 };
            if stalls > MOST_STALLS {
                self.velocity = Vec2::ZERO;
                break;
            }
        }
        self.at = bounded(self.at);
        self
    }

    /// The end of the next leg along the floor, if there is one to follow.
    fn walk<D: Dimension>(&self, nearby: &mut Nearby<'_, D>, stops: Stops) -> Option<Vec2> {
        let rest = self.goal - self.at;
        if rest.x == 0.0 {
            return None;
        }
        let ahead = 1.0_f32.copysign(rest.x);
        let floors = nearby.barriers().filter(|barrier| stops(barrier.source));
        let rank = |(side, end): &(Side, f32)| (-side.normal.x * ahead, end * ahead, side.snap(self.at).y);
        let (floor, end) = greatest(floors.filter_map(|barrier| barrier.floor_ahead(self.at, ahead)), rank)?;
        let x = if ahead > 0.0 { end.min(self.goal.x) } else { end.max(self.goal.x) };
        (self.clings || floor.rise() * rest.x > rest.y).then(|| floor.snap(Vec2::new(x, self.at.y)))
    }

    /// On a floor it keeps its speed along x, and so does not slide down a slope.
    fn land<D: Dimension>(&mut self, nearby: &Nearby<'_, D>, source: &Source, side: &Side) {
        self.met.ground = Some(nearby.surface(source, side));
        self.goal.y = if self.clings { self.at.y } else { self.goal.y.max(self.at.y) };
        if self.bounce > 0.0 && -self.velocity.dot(side.normal) * self.bounce > self.least_bounce {
            self.velocity = deflected(self.velocity, side.normal, self.bounce);
        } else if self.velocity.y < 0.0 {
            self.velocity.y = 0.0;
        }
    }

    /// Meets a wall or a ceiling, on a leg that goes this far `ahead` along x.
    fn glance<D: Dimension>(
        &mut self,
        nearby: &Nearby<'_, D>,
        source: &Source,
        side: &Side,
        ahead: f32,
        walking: bool,
    ) {
        let (normal, rest) = (side.normal, self.goal - self.at);
        *facing(&mut self.met, normal) = Some(nearby.surface(source, side));
        // Nothing may take it down through its floor, and pressing on a steep face does not hold it up.
        let is_halted = walking || !self.top_down && normal.y > 0.0 && normal.x * ahead < 0.0;
        let normal = if is_halted { Vec2::new(-1.0_f32.copysign(ahead), 0.0) } else { normal };
        let bounces_off = if self.bounce > 0.0 && !walking { side.normal } else { normal };
        self.velocity = deflected(self.velocity, bounces_off, self.bounce);
        if normal.y == 0.0 {
            self.goal.x = self.at.x;
        } else if normal.x == 0.0 {
            self.goal.y = self.at.y;
        } else {
            self.goal = bounded(side.snap(self.at + deflected(rest, normal, 0.0)));
        }
    }
}

impl<D: Dimension> Nearby<'_, D> {
    /// The first barrier on a way that has been covered.
    pub(super) fn first_entry(&self, from: Vec2, to: Vec2, stops: Stops) -> Option<(Source, Entry)> {
        let travel = to - from;
        let entries = self.barriers().filter(|barrier| stops(barrier.source)).filter_map(|barrier| {
            let entry = barrier.entry(from, travel)?;
            // A face goes before a corner that is met with it, since that is only a seam.
            let delay = if entry.at_corner { 4.0 * barrier.skin / travel.size() } else { 0.0 };
            Some((barrier.source, entry, entry.time + delay))
        });
        let rank = |(source, entry, time): &(&Source, Entry, f32)| {
            let Side { normal, .. } = entry.side;
            (-time, normal.y, -entry.side.gap(from), -normal.x * travel.x, source.wall, source.data)
        };
        greatest(entries, rank).map(|(source, entry, _)| (*source, entry))
    }

    /// The floor that a covered place is on.
    pub(super) fn ground(&self, at: Vec2, stops: Stops) -> Option<(Source, Side)> {
        let floors = self.touches(at).filter(|(barrier, side, _)| side.is_floor() && stops(barrier.source));
        greatest(floors, |touch| firmness(touch, at)).map(|(barrier, side, _)| (*barrier.source, side))
    }

    /// All that a place touches.
    pub(super) fn surfaces(&mut self, at: Vec2) -> Surfaces {
        self.cover(at, at);
        let mut best = [None; 4];
        for touch in self.touches(at) {
            let held = &mut best[quarter(touch.1.normal)];
            *held = greatest(held.iter().copied().chain([touch]), |touch| firmness(touch, at));
        }
        let [ground, ceiling, left, right] =
            best.map(|touch| touch.map(|(barrier, side, _)| self.surface(barrier.source, &side)));
        Surfaces { ground, ceiling, left, right }
    }

    fn touches(&self, at: Vec2) -> impl Iterator<Item = (Barrier<'_>, Side, f32)> {
        self.barriers().filter_map(move |barrier| barrier.touched(at).map(|(side, gap)| (barrier, side, gap)))
    }
}

/// Of several things touched on one side, the one that counts is solid, closest, and most squarely met.
fn firmness((barrier, side, gap): &(Barrier, Side, f32), at: Vec2) -> impl PartialOrd + use<> {
    let axis = usize::from(side.normal.y.abs() < FLOOR);
    let inset = (at[axis] - barrier.min[axis]).min(barrier.max[axis] - at[axis]);
    let Source { one_way, wall, data, .. } = *barrier.source;
    (!one_way, -gap, inset, side.normal.y.abs(), wall, data)
}

/// Ranks are worked out only when there is a choice.
pub(super) fn greatest<T, R: PartialOrd>(
    items: impl Iterator<Item = T>,
    rank: impl Fn(&T) -> R,
) -> Option<T> {
    items.reduce(|best, item| if rank(&item) > rank(&best) { item } else { best })
}

/// Ground, ceiling, left or right.
fn quarter(normal: Vec2) -> usize {
    if normal.y.abs() >= FLOOR { usize::from(normal.y < 0.0) } else { 2 + usize::from(normal.x < 0.0) }
}

fn facing(surfaces: &mut Surfaces, normal: Vec2) -> &mut Option<crate::events::Surface> {
    let Surfaces { ground, ceiling, left, right } = surfaces;
    match quarter(normal) {
        0 => ground,
        1 => ceiling,
        2 => left,
        _ => right,
    }
}

/// Without its part into a surface, or with `bounce` times that turned back.
fn deflected(vector: Vec2, normal: Vec2, bounce: f32) -> Vec2 {
    let into = normal * vector.dot(normal).min(0.0);
    (vector - into) - into * bounce
}
