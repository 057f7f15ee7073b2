//! One wall as a mover meets it: grown by the mover's rect, so that the mover is a point.
//!
//! A barrier is a box along the axes, less what its slanted sides cut off. Here y is always up. A point
//! within a `skin` of a side is on it, so a seam between two walls is never a step.

use crate::events::Wall;
use crate::geometry::{Vec2, Vector};

/// A side whose normal points up by this much is a floor: 45 degrees, and a little for rounding.
pub(super) const FLOOR: f32 = 0.7;
/// The skin for each unit of coordinate: 8 to 16 times the spacing of `f32`.
pub(super) const SKIN: f32 = 1.0 / (1 << 20) as f32;

const UP: Vec2 = Vec2::new(0.0, 1.0);
const DOWN: Vec2 = Vec2::new(0.0, -1.0);
const LEFT: Vec2 = Vec2::new(-1.0, 0.0);
const RIGHT: Vec2 = Vec2::new(1.0, 0.0);

/// The line through a point, with the unit normal out of the barrier.
#[derive(Clone, Copy, Debug)]
pub(super) struct Side {
    pub(super) point: Vec2,
    pub(super) normal: Vec2,
}

impl Side {
    pub(super) fn is_floor(&self) -> bool {
        self.normal.y >= FLOOR
    }

    pub(super) fn gap(&self, at: Vec2) -> f32 {
        (at - self.point).dot(self.normal)
    }

    /// How far y goes up for each unit along x.
    pub(super) fn rise(&self) -> f32 {
        if self.normal.x == 0.0 { 0.0 } else { -self.normal.x / self.normal.y }
    }

    /// A point moved on to it: along y for a floor or a ceiling, and along x for a wall.
    pub(super) fn snap(&self, at: Vec2) -> Vec2 {
        let Self { point, normal } = *self;
        if normal.x == 0.0 {
            Vec2::new(at.x, point.y)
        } else if normal.y.abs() >= FLOOR {
            Vec2::new(at.x, point.y + (at.x - point.x) * self.rise())
        } else {
            Vec2::new(point.x - (at.y - point.y) * (normal.y / normal.x), at.y)
        }
    }
}

/// What a barrier is made from.
#[derive(Clone, Copy, Debug)]
pub(super) struct Source {
    pub(super) wall: Wall,
    pub(super) data: u64,
    pub(super) one_way: bool,
    /// For a solid that moves in this tick: where it would take the mover's first place.
    pub(super) sweep: Option<Vec2>,
    /// It is on a mover that has yet to move in this tick.
    pub(super) waiting: bool,
}

impl Source {
    pub(super) fn still(wall: Wall, data: u64, one_way: bool) -> Self {
        Self { wall, data, one_way, sweep: None, waiting: false }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Barrier<'a> {
    pub(super) source: &'a Source,
    pub(super) min: Vec2,
    pub(super) max: Vec2,
    pub(super) slants: &'a [Side],
    pub(super) skin: f32,
}

/// Where a way first goes into a barrier.
#[derive(Clone, Copy, Debug)]
pub(super) struct Entry {
    /// The fraction of the way.
    pub(super) time: f32,
    pub(super) side: Side,
    /// It only clips the side's end.
    pub(super) at_corner: bool,
}

impl Barrier<'_> {
    /// Each side, how far outside it a point is, and how much that changes over `travel`.
    fn sides(&self, at: Vec2, travel: Vec2) -> impl Iterator<Item = (Side, f32, f32)> {
        let Self { min, max, .. } = *self;
        let upright = (0..4).map(move |side| match side {
            0 => (Side { point: max, normal: UP }, at.y - max.y, travel.y),
            1 => (Side { point: min, normal: LEFT }, min.x - at.x, -travel.x),
            2 => (Side { point: max, normal: RIGHT }, at.x - max.x, travel.x),
            _ => (Side { point: min, normal: DOWN }, min.y - at.y, -travel.y),
        });
        upright.chain(self.slants.iter().map(move |side| {
            // Going along a slant is not going into it, however it rounds.
            let change = travel.dot(side.normal);
            (*side, side.gap(at), if change.abs() > travel.size() * SKIN { change } else { 0.0 })
        }))
    }

    pub(super) fn contains(&self, at: Vec2) -> bool {
        !self.source.one_way && self.sides(at, Vec2::ZERO).all(|(_, gap, _)| gap < -self.skin)
    }

    /// Whether a point is on or above one of its floors.
    pub(super) fn is_under(&self, at: Vec2) -> bool {
        self.sides(at, Vec2::ZERO).any(|(side, gap, _)| side.is_floor() && gap >= -self.skin)
    }

    /// `None` too for a way that starts inside.
    pub(super) fn entry(&self, from: Vec2, travel: Vec2) -> Option<Entry> {
        let (mut last, mut leave): (Option<(f32, Side)>, f32) = (None, f32::MAX);
        for (side, gap, change) in self.sides(from, travel) {
            if gap >= -self.skin {
                // A way along a slant has ends that are rounded to either side of it.
                let grazes =
                    || side.normal.x != 0.0 && side.normal.y != 0.0 && gap + change >= self.skin * -0.5;
                if change >= 0.0 || gap > -change || grazes() {
                    return None;
                }
                let time = if gap > 0.0 { gap / -change } else { 0.0 };
                if last.is_none_or(|(latest, other)| (time, side.normal.y) > (latest, other.normal.y)) {
                    last = Some((time, side));
                }
            } else if change > 0.0 {
                leave = leave.min((-self.skin - gap) / change);
            }
        }
        let (time, mut side) = last.filter(|&(time, _)| time < leave)?;
        let mut sides = 0;
        for (other, _, change) in self.sides(from + travel * time, travel).filter(|near| near.1 >= -self.skin)
        {
            sides += 1;
            if change < 0.0 && other.normal.y > side.normal.y {
                side = other;
            }
        }
        (!self.source.one_way || side.is_floor()).then_some(Entry { time, side, at_corner: sides > 1 })
    }

    /// The side that a point rests against, and its gap. The end of a side does not count, since the
    /// tiles of a wall have tops, and those of a floor have sides.
    pub(super) fn touched(&self, at: Vec2) -> Option<(Side, f32)> {
        let (mut flattest, mut sides): (Option<(Side, f32)>, _) = (None, 0);
        for (side, gap, _) in self.sides(at, Vec2::ZERO) {
            if gap > self.skin {
                return None;
            } else if gap >= -self.skin {
                sides += 1;
                if flattest.is_none_or(|(other, _)| side.normal.y.abs() > other.normal.y.abs()) {
                    flattest = Some((side, gap));
                }
            }
        }
        flattest.filter(|(side, _)| {
            let is_between = || at.x - self.min.x > self.skin && self.max.x - at.x > self.skin;
            (side.is_floor() || !self.source.one_way)
                && (sides == 1 || side.normal.y.abs() >= FLOOR && is_between())
        })
    }

    /// The floor that leads on from a point, `ahead` (1 or -1) along x, and the x at which it ends.
    pub(super) fn floor_ahead(&self, at: Vec2, ahead: f32) -> Option<(Side, f32)> {
        let mut floor: Option<Side> = None;
        for (side, gap, _) in self.sides(at, Vec2::ZERO) {
            if gap > self.skin {
                return None;
            }
            // Where two meet, the one that falls away faster is the outline.
            let is_lower = |other: Side| side.normal.x * ahead > other.normal.x * ahead;
            if gap >= -self.skin && side.is_floor() && floor.is_none_or(is_lower) {
                floor = Some(side);
            }
        }
        let floor = floor?;
        let mut end = if ahead > 0.0 { self.max.x } else { self.min.x };
        if !self.slants.is_empty() {
            let along = Vec2::new(ahead, floor.rise() * ahead);
            for (side, gap, change) in self.sides(floor.snap(at), along) {
                if change > 0.0 && side.normal.y != 0.0 && -gap / change < (end - at.x) * ahead {
                    end = at.x - gap / change * ahead;
                }
            }
        }
        ((end - at.x) * ahead > self.skin * 0.25).then_some((floor, end))
    }

    /// How many times `way` takes a point that is inside to the outline, and the side that it comes to.
    pub(super) fn exit(&self, at: Vec2, way: Vec2) -> Option<(f32, Side)> {
        let ahead = self.sides(at, way).filter(|&(_, _, change)| change > 0.0);
        let exits = ahead.map(|(side, gap, change)| (-gap / change, side));
        exits.min_by(|a, b| a.0.total_cmp(&b.0).then(b.1.normal.y.total_cmp(&a.1.normal.y)))
    }
}
