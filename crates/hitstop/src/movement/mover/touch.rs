//! Which of its barriers a mover runs into first, and which it rests against. Each is picked by value.

use super::barrier::{Barrier, Entry, FLOOR, Side, Source};
use super::nearby::Nearby;
use crate::events::{Surface, Surfaces};
use crate::geometry::{Dimension, Vec2, Vector};

/// Which barriers stop a mover.
pub(super) type Stops<'a> = &'a dyn Fn(&Source) -> bool;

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

/// The place among the surfaces of one with this normal.
pub(super) fn facing(surfaces: &mut Surfaces, normal: Vec2) -> &mut Option<Surface> {
    let Surfaces { ground, ceiling, left, right } = surfaces;
    match quarter(normal) {
        0 => ground,
        1 => ceiling,
        2 => left,
        _ => right,
    }
}
