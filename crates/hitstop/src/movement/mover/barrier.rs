//! Barriers: a wall grown by the mover's rectangle (a Minkowski sum), so that the mover can be treated as a point.
//!
//! A barrier is an AABB with corners cut off by slanted planes. A point within `skin` of a side counts as on it, so
//! rounding never turns a seam into a step. Here y is always up.
//!
//! A moving solid's sides are stored where they end the tick, so that a mover ends exactly on them. For earlier
//! times, query points are shifted by the solid's `lag`: the distance that it has yet to move.

use crate::events::Wall;
use crate::geometry::{Vec2, Vector};

/// A side is a floor if its normal's y is at least this: 45 degrees, and a little more for rounding.
pub(super) const FLOOR: f32 = 0.7;
/// The skin per unit of coordinate: 8 to 16 times the spacing of `f32`.
pub(super) const SKIN: f32 = 1.0 / (1 << 20) as f32;

pub(super) const UP: Vec2 = Vec2::new(0.0, 1.0);
const DOWN: Vec2 = Vec2::new(0.0, -1.0);
const LEFT: Vec2 = Vec2::new(-1.0, 0.0);
const RIGHT: Vec2 = Vec2::new(1.0, 0.0);

/// Whether a side is ground, a ceiling or a wall, to a mover that touches it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Quarter {
    Ground,
    Ceiling,
    Left,
    Right,
}

/// One side of a barrier: a plane, given by a point and the outward unit normal.
#[derive(Clone, Copy, Debug)]
pub(super) struct Side {
    pub(super) point: Vec2,
    pub(super) normal: Vec2,
}

impl Side {
    pub(super) fn is_floor(&self) -> bool {
        self.normal.y >= FLOOR
    }

    pub(super) fn is_slanted(&self) -> bool {
        self.normal.x != 0.0 && self.normal.y != 0.0
    }

    pub(super) fn quarter(&self) -> Quarter {
        match self.normal {
            Vec2 { y: FLOOR.., .. } => Quarter::Ground,
            Vec2 { y, .. } if y <= -FLOOR => Quarter::Ceiling,
            Vec2 { x: 0.0.., .. } => Quarter::Left,
            _ => Quarter::Right,
        }
    }

    /// Its slope: the rise in y per unit of x.
    pub(super) fn rise(&self) -> f32 {
        if self.normal.x == 0.0 { 0.0 } else { -self.normal.x / self.normal.y }
    }

    /// Its point at this x. The side must not be vertical.
    pub(super) fn at_x(&self, x: f32) -> Vec2 {
        let Self { point, normal } = *self;
        Vec2::new(x, if normal.x == 0.0 { point.y } else { point.y + (x - point.x) * self.rise() })
    }

    /// Moves a point on to the side: along y for a floor or ceiling, and along x for a wall. A moving side is `lag`
    /// short of where it is stored.
    pub(super) fn snap(&self, at: Vec2, lag: Option<Vec2>) -> Vec2 {
        let (point, normal) = (lag.map_or(self.point, |lag| self.point - lag), self.normal);
        if normal.y.abs() >= FLOOR {
            Self { point, normal }.at_x(at.x)
        } else if normal.y == 0.0 {
            Vec2::new(point.x, at.y)
        } else {
            Vec2::new(point.x - (at.y - point.y) * (normal.y / normal.x), at.y)
        }
    }
}

/// Identifies a barrier: its wall and, for an actor, which of its solid boxes.
pub(super) type Key = (Wall, u32);

/// The wall that a barrier was made from, and how it behaves.
#[derive(Clone, Copy, Debug)]
pub(super) struct Source {
    pub(super) wall: Wall,
    pub(super) part: u32,
    pub(super) data: u64,
    pub(super) one_way: bool,
    /// It is a one-way platform that is turning, or has tilted under the mover, so its steep upper sides stop the
    /// mover too.
    pub(super) tipped: bool,
    /// For a solid that may move in this tick, the index of its [`SolidMovement`](super::buffers::SolidMovement).
    pub(super) movement: Option<u32>,
}

impl Source {
    pub(super) fn still(wall: Wall, data: u64, one_way: bool) -> Self {
        Self { wall, part: 0, data, one_way, tipped: false, movement: None }
    }

    pub(super) fn key(&self) -> Key {
        (self.wall, self.part)
    }

    /// Whether this side of it stops a mover.
    pub(super) fn stops_at(&self, side: &Side) -> bool {
        !self.one_way || side.is_floor() || self.tipped && side.normal.y > 0.0
    }
}

/// A convex wall in the mover's configuration space: the positions at which the mover would overlap it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Barrier<'a> {
    pub(super) source: &'a Source,
    pub(super) min: Vec2,
    pub(super) max: Vec2,
    pub(super) slants: &'a [Side],
    pub(super) skin: f32,
    /// The distance that it has yet to move in this tick, if it moves.
    pub(super) lag: Option<Vec2>,
}

/// Where a segment first enters a barrier.
#[derive(Clone, Copy, Debug)]
pub(super) struct Entry {
    /// The fraction of the segment, from 0 to 1.
    pub(super) share: f32,
    pub(super) side: Side,
}

/// A floor of a barrier, and the least and greatest x that it covers at present.
#[derive(Clone, Copy, Debug)]
pub(super) struct Span {
    pub(super) side: Side,
    pub(super) low: f32,
    pub(super) high: f32,
}

impl Span {
    /// The distance from `x` to its end, in the direction `ahead` (1 or -1).
    pub(super) fn reach(&self, x: f32, ahead: f32) -> f32 {
        if ahead > 0.0 { self.high - x } else { x - self.low }
    }

    pub(super) fn nearest(&self, x: f32) -> f32 {
        x.max(self.low).min(self.high)
    }
}

impl Barrier<'_> {
    /// For each side: the side, the signed distance of `at` outside it, and how much `travel` changes that
    /// distance.
    pub(super) fn sides(&self, at: Vec2, travel: Vec2) -> impl Iterator<Item = (Side, f32, f32)> {
        let Self { min, max, .. } = *self;
        let at = self.lag.map_or(at, |lag| at + lag);
        let upright = (0..4).map(move |side| match side {
            0 => (Side { point: max, normal: UP }, at.y - max.y, travel.y),
            1 => (Side { point: min, normal: LEFT }, min.x - at.x, -travel.x),
            2 => (Side { point: max, normal: RIGHT }, at.x - max.x, travel.x),
            _ => (Side { point: min, normal: DOWN }, min.y - at.y, -travel.y),
        });
        upright.chain(self.slants.iter().map(move |side| {
            // Travel along a slanted side must not count as entering it because of rounding.
            let change = travel.dot(side.normal);
            let is_rounding = change.abs() <= travel.size() * (4.0 * SKIN);
            (*side, (at - side.point).dot(side.normal), if is_rounding { 0.0 } else { change })
        }))
    }

    /// Whether a point is inside by more than the skin. A one-way platform contains nothing.
    pub(super) fn contains(&self, at: Vec2) -> bool {
        !self.source.one_way && self.sides(at, Vec2::ZERO).all(|(_, gap, _)| gap < -self.skin)
    }

    /// A ray cast: where a segment enters by any side, even one that does not stop movers. `travel` is relative to
    /// the barrier. It is `None` for a segment that starts inside.
    pub(super) fn entry(&self, from: Vec2, travel: Vec2) -> Option<Entry> {
        let (mut last, mut leave): (Option<Entry>, f32) = (None, f32::MAX);
        for (side, gap, change) in self.sides(from, travel) {
            if gap >= -self.skin {
                // A segment that runs along a side may have its ends rounded to opposite sides of it.
                let grazes = || gap <= self.skin && gap + change >= -self.skin;
                if change >= 0.0 || gap > -change || grazes() {
                    return None;
                }
                let share = if gap > 0.0 { gap / -change } else { 0.0 };
                if last.is_none_or(|last| (share, side.normal.y) > (last.share, last.side.normal.y)) {
                    last = Some(Entry { share, side });
                }
            } else if change > 0.0 {
                leave = leave.min((-self.skin - gap) / change);
            }
        }
        let mut entry = last.filter(|last| last.share < leave)?;
        // At a corner, the side that faces most upward wins.
        for (side, gap, change) in self.sides(from + travel * entry.share, travel) {
            if gap >= -self.skin && change < 0.0 && side.normal.y > entry.side.normal.y {
                entry.side = side;
            }
        }
        Some(entry)
    }

    /// For a point inside or on a side: the multiple of `direction` that takes it out, and the side by which it
    /// leaves. At a corner, that is the side that faces most upward.
    pub(super) fn exit(&self, at: Vec2, direction: Vec2) -> Option<(f32, Side)> {
        let ahead = self.sides(at, direction).filter(|&(_, _, change)| change > 0.0);
        let times = ahead.map(|(_, gap, change)| -gap / change).reduce(f32::min)?;
        let reached = self
            .sides(at + direction * times, direction)
            .filter(|&(_, gap, change)| change > 0.0 && gap >= -self.skin);
        Some((times, reached.map(|(side, ..)| side).max_by(|a, b| a.normal.y.total_cmp(&b.normal.y))?))
    }

    /// The range of x in which one of its floor planes is really its surface. It is computed from near `x`, for
    /// precision.
    pub(super) fn span(&self, side: Side, x: f32) -> Span {
        let (mut low, mut high) = (self.min.x, self.max.x);
        if let Some(lag) = self.lag {
            (low, high) = (low - lag.x, high - lag.x);
        }
        if !self.slants.is_empty() {
            let from = side.snap(Vec2::new(x.max(low).min(high), 0.0), self.lag);
            for (other, gap, change) in self.sides(from, Vec2::new(1.0, side.rise())) {
                match change {
                    _ if other.normal.y == 0.0 => {}
                    ..0.0 => low = low.max(from.x - gap / change),
                    0.0 if gap > self.skin => (low, high) = (f32::MAX, f32::MIN),
                    0.0 => {}
                    _ => high = high.min(from.x - gap / change),
                }
            }
        }
        Span { side, low, high }
    }

    /// The [spans](Self::span) of all its floors.
    pub(super) fn floors(&self, x: f32) -> impl Iterator<Item = Span> {
        let top = Side { point: self.max, normal: UP };
        let floors = core::iter::once(top).chain(self.slants.iter().copied().filter(Side::is_floor));
        floors.map(move |side| self.span(side, x)).filter(|span| span.low <= span.high)
    }

    /// The height of its top surface at `x`, at the end of the tick.
    pub(super) fn top(&self, x: f32) -> f32 {
        let upper = self.slants.iter().filter(|side| side.normal.y > 0.0);
        upper.fold(self.max.y, |top, side| top.min(side.at_x(x).y))
    }
}
