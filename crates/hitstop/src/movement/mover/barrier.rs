//! Barriers: a wall grown by the mover's body (a Minkowski sum), so that the mover can be treated as a point.
//!
//! A barrier is an AABB with corners cut off by slanted planes. A point within `skin` of a side counts as on it, so
//! rounding never turns a seam into a step. Here y is always up.
//!
//! A moving solid's sides are stored where they end the tick, so that a mover ends exactly on them. For earlier
//! times, query points are shifted by the solid's `lag`: the distance that it has yet to move.

use super::heading::Heading;
use super::math::{is_vertical, level, level_dot, only_axis, onto};
use crate::events::Wall;
use crate::geometry::Vector;

/// A side is a floor if its normal's y is at least this: 45 degrees, and a little more for rounding.
pub(super) const FLOOR: f32 = 0.7;
/// The skin per unit of coordinate: 8 to 16 times the spacing of `f32`.
pub(super) const SKIN: f32 = 1.0 / (1 << 20) as f32;

/// Whether a side is ground, a ceiling or a wall, to a mover that touches it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Quarter {
    Ground,
    Ceiling,
    Left,
    Right,
    Back,
    Front,
}

/// One side of a barrier: a plane, given by a point and the outward unit normal.
#[derive(Clone, Copy, Debug)]
pub(super) struct Side<V> {
    pub(super) point: V,
    pub(super) normal: V,
}

impl<V: Vector> Side<V> {
    pub(super) fn is_floor(&self) -> bool {
        self.normal.y() >= FLOOR
    }

    pub(super) fn is_wall(&self) -> bool {
        self.normal.y().abs() < FLOOR
    }

    pub(super) fn is_slanted(&self) -> bool {
        only_axis(self.normal).is_none()
    }

    pub(super) fn quarter(&self) -> Quarter {
        let normal = self.normal;
        match normal.y() {
            FLOOR.. => Quarter::Ground,
            y if y <= -FLOOR => Quarter::Ceiling,
            _ if V::AXES == 3 && normal.z() > normal.x().abs() => Quarter::Back,
            _ if V::AXES == 3 && -normal.z() > normal.x().abs() => Quarter::Front,
            _ if normal.x() >= 0.0 => Quarter::Left,
            _ => Quarter::Right,
        }
    }

    /// Its gradient: the rise in y per unit of each level axis. The side must not be vertical.
    pub(super) fn slope(&self) -> V {
        let normal = self.normal;
        V::from_fn(|axis| if axis == 1 || normal[axis] == 0.0 { 0.0 } else { -normal[axis] / normal.y() })
    }

    /// The rise in y per unit of a heading's axis.
    pub(super) fn rise(&self, heading: &Heading<V>) -> f32 {
        if V::AXES == 2 { self.slope().x() } else { level_dot(self.slope(), heading.along) }
    }

    /// Its point straight over or under another. The side must not be vertical.
    pub(super) fn over(&self, at: V) -> V {
        let Self { point, normal } = *self;
        at.with(
            1,
            if is_vertical(normal) { point.y() } else { point.y() + level_dot(at - point, self.slope()) },
        )
    }

    /// Moves a point on to the side: along y for a floor or ceiling, and on the level for a wall. A moving side is `lag`
    /// short of where it is stored.
    pub(super) fn snap(&self, at: V, lag: Option<V>) -> V {
        let (point, normal) = (lag.map_or(self.point, |lag| self.point - lag), self.normal);
        if !self.is_wall() {
            return Self { point, normal }.over(at);
        }
        match only_axis(level(normal)) {
            Some(axis) if normal.y() == 0.0 => at.with(axis, point[axis]),
            Some(axis) => at.with(axis, point[axis] - (at.y() - point.y()) * (normal.y() / normal[axis])),
            None => at + onto(V::ZERO, level(normal), (point - at).dot(normal)),
        }
    }
}

/// Identifies a barrier: its wall and, which of an actor's solid boxes or a mesh's triangles it is.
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
    pub(super) fn stops_at(&self, side: &Side<impl Vector>) -> bool {
        !self.one_way || side.is_floor() || self.tipped && side.normal.y() > 0.0
    }
}

/// A convex wall in the mover's configuration space: the positions at which the mover would overlap it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Barrier<'a, V> {
    pub(super) source: &'a Source,
    pub(super) min: V,
    pub(super) max: V,
    pub(super) slants: &'a [Side<V>],
    pub(super) skin: f32,
    /// The distance that it has yet to move in this tick, if it moves.
    pub(super) lag: Option<V>,
}

/// Where a segment first enters a barrier.
#[derive(Clone, Copy, Debug)]
pub(super) struct Entry<V> {
    /// The fraction of the segment, from 0 to 1.
    pub(super) share: f32,
    pub(super) side: Side<V>,
}

/// A floor of a barrier, and the least and greatest coordinate on a [`Heading`] that it covers at present.
#[derive(Clone, Copy, Debug)]
pub(super) struct Span<V> {
    pub(super) side: Side<V>,
    pub(super) low: f32,
    pub(super) high: f32,
}

impl<V: Vector> Span<V> {
    /// The distance from `x` to its end, in the direction `ahead` (1 or -1).
    pub(super) fn reach(&self, x: f32, ahead: f32) -> f32 {
        if ahead > 0.0 { self.high - x } else { x - self.low }
    }

    pub(super) fn nearest(&self, x: f32) -> f32 {
        x.max(self.low).min(self.high)
    }
}

impl<V: Vector> Barrier<'_, V> {
    /// For each side: the side, the signed distance of `at` outside it, and how much `travel` changes that
    /// distance.
    pub(super) fn sides(&self, at: V, travel: V) -> impl Iterator<Item = (Side<V>, f32, f32)> {
        let Self { min, max, .. } = *self;
        let at = self.lag.map_or(at, |lag| at + lag);
        let side = |point: V, axis: usize, sign: f32| Side { point, normal: V::ZERO.with(axis, sign) };
        let upright = (0..2 * V::AXES).map(move |index| match index {
            0 => (side(max, 1, 1.0), at.y() - max.y(), travel.y()),
            1 => (side(min, 0, -1.0), min.x() - at.x(), -travel.x()),
            2 => (side(max, 0, 1.0), at.x() - max.x(), travel.x()),
            3 => (side(min, 1, -1.0), min.y() - at.y(), -travel.y()),
            4 => (side(min, 2, -1.0), min.z() - at.z(), -travel.z()),
            _ => (side(max, 2, 1.0), at.z() - max.z(), travel.z()),
        });
        upright.chain(self.slants.iter().map(move |side| {
            // Travel along a slanted side must not count as entering it because of rounding.
            let change = travel.dot(side.normal);
            let is_rounding = change.abs() <= travel.size() * (4.0 * SKIN);
            (*side, (at - side.point).dot(side.normal), if is_rounding { 0.0 } else { change })
        }))
    }

    /// Whether a point is inside by more than the skin. A one-way platform contains nothing.
    pub(super) fn contains(&self, at: V) -> bool {
        // The gaps of `sides`, written out: a mover in a pile of walls spends most of its time here.
        let (at, deep) = (self.lag.map_or(at, |lag| at + lag), -self.skin);
        !self.source.one_way
            && V::all(|axis| at[axis] - self.max[axis] < deep && self.min[axis] - at[axis] < deep)
            && self.slants.iter().all(|side| (at - side.point).dot(side.normal) < deep)
    }

    /// A ray cast: where a segment enters by any side, even one that does not stop movers. `travel` is relative to
    /// the barrier. It is `None` for a segment that starts inside.
    pub(super) fn entry(&self, from: V, travel: V) -> Option<Entry<V>> {
        let (mut last, mut leave): (Option<Entry<V>>, f32) = (None, f32::MAX);
        for (side, gap, change) in self.sides(from, travel) {
            if gap >= -self.skin {
                // A segment that runs along a side may have its ends rounded to opposite sides of it.
                let grazes = || gap <= self.skin && gap + change >= -self.skin;
                if change >= 0.0 || gap > -change || grazes() {
                    return None;
                }
                let share = if gap > 0.0 { gap / -change } else { 0.0 };
                if last.is_none_or(|last| (share, side.normal.y()) > (last.share, last.side.normal.y())) {
                    last = Some(Entry { share, side });
                }
            } else if change > 0.0 {
                leave = leave.min((-self.skin - gap) / change);
            }
        }
        let mut entry = last.filter(|last| last.share < leave)?;
        // At a corner, the side that faces most upward wins.
        for (side, gap, change) in self.sides(from + travel * entry.share, travel) {
            if gap >= -self.skin && change < 0.0 && side.normal.y() > entry.side.normal.y() {
                entry.side = side;
            }
        }
        Some(entry)
    }

    /// For a point inside or on a side: the multiple of `direction` that takes it out, and the side by which it
    /// leaves. At a corner, that is the side that faces most upward.
    pub(super) fn exit(&self, at: V, direction: V) -> Option<(f32, Side<V>)> {
        let ahead = self.sides(at, direction).filter(|&(_, _, change)| change > 0.0);
        let times = ahead.map(|(_, gap, change)| -gap / change).reduce(f32::min)?;
        let reached = self
            .sides(at + direction * times, direction)
            .filter(|&(_, gap, change)| change > 0.0 && gap >= -self.skin);
        Some((times, reached.map(|(side, ..)| side).max_by(|a, b| a.normal.y().total_cmp(&b.normal.y()))?))
    }

    /// The stretch of a heading's line through `at` in which one of its floor planes is really its surface. It is
    /// computed from near `at`, for precision.
    pub(super) fn span(&self, side: Side<V>, at: V, heading: &Heading<V>) -> Span<V> {
        let axis = heading.axis();
        let (mut low, mut high) = (self.min[axis], self.max[axis]);
        if let Some(lag) = self.lag {
            (low, high) = (low - lag[axis], high - lag[axis]);
        }
        if V::AXES == 3 || !self.slants.is_empty() {
            let from = side.snap(heading.point(at, at[axis].max(low).min(high)), self.lag);
            for (other, gap, change) in self.sides(from, heading.along.with(1, side.rise(heading))) {
                match change {
                    _ if only_axis(other.normal) == Some(axis) => {}
                    ..0.0 => low = low.max(from[axis] - gap / change),
                    0.0 if gap > self.skin => (low, high) = (f32::MAX, f32::MIN),
                    0.0 => {}
                    _ => high = high.min(from[axis] - gap / change),
                }
            }
        }
        Span { side, low, high }
    }

    /// The [spans](Self::span) of its floors whose planes are `within` a height of `at`, at least.
    pub(super) fn floors(&self, at: V, heading: Heading<V>, within: f32) -> impl Iterator<Item = Span<V>> {
        let top = Side { point: self.max, normal: V::unit(1) };
        let is_near =
            move |side: &Side<V>| V::AXES == 2 || (side.snap(at, self.lag) - at).y().abs() <= within;
        let floors = core::iter::once(top).chain(self.slants.iter().copied().filter(Side::is_floor));
        floors
            .filter(is_near)
            .map(move |side| self.span(side, at, &heading))
            .filter(|span| span.low <= span.high)
    }

    /// The height of its top surface over a point, at the end of the tick.
    pub(super) fn top(&self, at: V) -> f32 {
        let upper = self.slants.iter().filter(|side| side.normal.y() > 0.0);
        upper.fold(self.max.y(), |top, side| top.min(side.over(at).y()))
    }
}
