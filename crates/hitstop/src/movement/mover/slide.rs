//! A mover's way past its barriers: straight until it meets one, and then along it.
//!
//! The way is made of legs, each tested whole, so no speed is too great.

use super::barrier::{Entry, Side, Source};
use super::nearby::Nearby;
use super::touch::{Stops, facing, greatest};
use crate::events::Surfaces;
use crate::geometry::{Dimension, Vec2, Vector};
use crate::movement::bounded;

/// The barriers met in a row without getting anywhere, after which a mover is wedged.
const MOST_STALLS: u32 = 4;
/// Each floor tile that is walked over is a leg.
const MOST_LEGS: u32 = 1 << 16;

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
                self.spend_fall();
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

    /// A floor takes what is left of the way down. One that clings has no way up either.
    fn spend_fall(&mut self) {
        self.goal.y = if self.clings { self.at.y } else { self.goal.y.max(self.at.y) };
    }

    /// On a floor it keeps its speed along x, and so does not slide down a slope.
    fn land<D: Dimension>(&mut self, nearby: &Nearby<'_, D>, source: &Source, side: &Side) {
        self.met.ground = Some(nearby.surface(source, side));
        self.spend_fall();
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

/// Without its part into a surface, or with `bounce` times that turned back.
fn deflected(vector: Vec2, normal: Vec2, bounce: f32) -> Vec2 {
    let into = normal * vector.dot(normal).min(0.0);
    (vector - into) - into * bounce
}
