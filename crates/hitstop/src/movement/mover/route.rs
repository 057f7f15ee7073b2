//! Routes: a mover's path through one tick, as straight legs. Positions have y up.

use crate::geometry::Vector;

/// A part of a route with one velocity. It lasts until the next leg begins.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Leg<V> {
    /// The fraction of the tick that remains when it begins.
    pub(super) left: f32,
    pub(super) from: V,
    /// Its velocity, in lengths per tick.
    pub(super) pace: V,
    /// The part of `pace` that comes from the ground that carries the mover.
    pub(super) carried: V,
    /// For a crate, the velocity that solids force on it, which it passes on to other crates.
    pub(super) pushed: V,
}

/// A push that a crate could not get away from.
#[derive(Clone, Copy, Debug)]
pub(super) struct Jam<V> {
    /// The fraction of the tick that remained when it jammed.
    pub(super) left: f32,
    pub(super) push: V,
}

/// A crate's path through the tick, as other movers see it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Route<'a, V> {
    /// Where it was before it moved, and where it ends.
    pub(super) start: V,
    pub(super) end: V,
    /// Its velocity before any collision.
    pub(super) launch: V,
    /// At least one, of which the first begins with the tick.
    pub(super) legs: &'a [Leg<V>],
    pub(super) jam: Option<Jam<V>>,
}

/// Times within this fraction of a tick count as equal. Two movers that each compute when they collide agree to
/// within it.
pub(super) const INSTANT: f32 = 1.0 / 65536.0;

impl<'a, V: Vector> Route<'a, V> {
    /// The leg that is under way, or begins, when the fraction `left` of the tick remains.
    pub(super) fn leg(&self, left: f32) -> &'a Leg<V> {
        &self.legs[self.begun(left).saturating_sub(1)]
    }

    pub(super) fn next(&self, left: f32) -> Option<&'a Leg<V>> {
        self.legs.get(self.begun(left))
    }

    pub(super) fn at(&self, left: f32) -> V {
        let leg = self.leg(left);
        leg.from + leg.pace * (leg.left - left)
    }

    /// Whether it goes from its start at one velocity.
    pub(super) fn is_straight(&self) -> bool {
        matches!(self.legs, [leg] if leg.from == self.start)
    }

    /// Its velocity an instant earlier. At a collision, that is the velocity before it and not after.
    pub(super) fn arrival(&self, left: f32) -> V {
        self.begun(left + INSTANT).checked_sub(1).map_or(self.launch, |leg| self.legs[leg].pace)
    }

    /// Whether it is jammed by now against a push that comes from its side with this normal.
    pub(super) fn is_jammed(&self, left: f32, normal: V) -> bool {
        self.jam.is_some_and(|jam| left <= jam.left + INSTANT && jam.push.dot(normal) < 0.0)
    }

    fn begun(&self, left: f32) -> usize {
        self.legs.partition_point(|leg| leg.left >= left)
    }
}
