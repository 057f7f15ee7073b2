//! Paths: how an actor moved within a tick, as a polyline, for those that did not go straight at a constant speed.
//!
//! Movement writes them, and sweeps follow them. They last only until the step ends.

use alloc::vec::Vec;

use super::skeletons::Span;
use super::{Follow, State};
use crate::geometry::{Dimension, Link, Transform, Vector};
use crate::saved::stored;
use crate::storage::{Pool, Rollback};

/// A waypoint: a point at which an actor's path bends, or its speed changes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Corner<D: Dimension> {
    /// The time in the tick, from 0 to 1.
    pub(crate) time: f32,
    /// The actor's position, relative to its parent if it has one.
    pub(crate) position: D::Vec,
}

stored!(Corner<D> { time, position });

/// One actor's path through one tick. It goes straight from corner to corner, and turns and grows at a constant
/// rate.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Path<'a, D: Dimension> {
    pub(crate) link: Link<D>,
    pub(crate) corners: &'a [Corner<D>],
}

impl<D: Dimension> Path<'_, D> {
    #[inline]
    pub(crate) fn still(transform: Transform<D>) -> Self {
        Self { link: Link::still(transform), corners: &[] }
    }

    /// Its pose at a time, relative to an origin that moves from `origin[0]` to `origin[1]` during the tick.
    #[inline]
    pub(crate) fn at(&self, time: f32, origin: [D::Vec; 2]) -> Transform<D> {
        let (from, to) = (self.link.from.shifted(-origin[0]), self.link.to.shifted(-origin[1]));
        let pose = from.blend(&to, time);
        if self.corners.is_empty() || time <= 0.0 || time >= 1.0 {
            return pose;
        }
        let seen =
            |corner: &Corner<D>| (corner.time, corner.position - origin[0].lerp(origin[1], corner.time));
        let (passed, ahead) =
            self.corners.split_at(self.corners.partition_point(|corner| corner.time <= time));
        let (start, from) = passed.last().map_or((0.0, from.position), seen);
        let (end, to) = ahead.first().map_or((1.0, to.position), seen);
        Transform { position: from.lerp(to, (time - start) / (end - start)), ..pose }
    }

    /// The time of its first corner after `after`, or 1 if there is none.
    #[inline]
    pub(crate) fn next_corner(&self, after: f32) -> f32 {
        self.corners.iter().map(|corner| corner.time).find(|&time| time > after).unwrap_or(1.0)
    }

    /// How far its position travels.
    #[inline]
    pub(crate) fn length(&self) -> f32 {
        let points = self.corners.iter().map(|corner| corner.position).chain([self.link.to.position]);
        points.fold((0.0, self.link.from.position), |(sum, from), to| (sum + (to - from).length(), to)).0
    }
}

/// The corners of every path that bends in this tick, packed into one array.
#[derive(Clone, Debug, Default)]
pub(crate) struct Paths<D: Dimension> {
    spans: Pool<Span>,
    corners: Vec<Corner<D>>,
}

impl<D: Dimension> Paths<D> {
    /// Sets the corners of an actor's path, in order of time. The path runs from its last position to its position,
    /// and neither of those is a corner.
    pub(crate) fn set(&mut self, slot: u32, corners: impl IntoIterator<Item = Corner<D>>) {
        match Span::extend(&mut self.corners, corners) {
            Span { len: 0, .. } => drop(self.spans.remove(slot)),
            span => self.spans.insert(slot, span),
        }
    }

    /// The corners of an actor's path. A straight path has none.
    #[inline]
    pub(crate) fn corners(&self, slot: u32) -> &[Corner<D>] {
        self.spans.get(slot).map_or(&[], |span| &self.corners[span.range()])
    }

    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        self.spans.is_empty()
    }

    /// Cuts an actor's path short, with `last` as its last corner. Returns the old path, for [`mend`](Self::mend).
    pub(crate) fn cut(&mut self, slot: u32, last: Corner<D>) -> Uncut {
        let (uncut, start) = (self.spans.get(slot).copied().unwrap_or_default(), self.corners.len() as u32);
        let len = self.corners(slot).partition_point(|corner| corner.time < last.time) as u32;
        self.corners.extend_from_within(Span { len, ..uncut }.range());
        self.corners.push(last);
        self.spans.insert(slot, Span { start, len: len + 1 });
        Uncut(uncut)
    }

    /// Undoes a [`cut`](Self::cut).
    pub(crate) fn mend(&mut self, slot: u32, Uncut(span): Uncut) {
        self.spans.insert(slot, span);
    }

    #[inline]
    pub(super) fn clear(&mut self) {
        self.spans.clear();
        self.corners.clear();
    }
}

impl<D: Dimension> Rollback for Paths<D> {
    /// Paths are empty between steps, so there is nothing to copy.
    fn copy_from(&mut self, _: &Self) {
        self.clear();
    }
}

/// An actor's path before it was cut short.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Uncut(Span);

impl<D: Dimension> State<D> {
    /// An actor's path through this tick, relative to its parent if it has one.
    #[inline]
    pub(crate) fn path(&self, slot: u32, follow: Follow) -> Path<'_, D> {
        Path { link: self.actors.link_following(slot, follow), corners: self.paths.corners(slot) }
    }

    /// Its pose in the world at a time in this tick.
    pub(crate) fn transform_at(&self, slot: u32, follow: Follow, time: f32) -> Transform<D> {
        if self.stands_still(slot) {
            return self.transform(slot);
        }
        let pose = |slot| self.path(slot, follow).at(time, [Vector::ZERO; 2]);
        let outermost_first = self.pins.chain(slot).into_iter().rev().map(pose);
        outermost_first.reduce(|outer, inner| outer.then(&inner)).unwrap_or_default()
    }
}
