//! A mover's way through one tick, as straight legs. Places have y up.

use crate::geometry::{Vec2, Vector};

/// A stretch at one velocity, which lasts until the next begins.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Leg {
    /// The share of the tick that is still to come as it begins.
    pub(super) left: f32,
    pub(super) from: Vec2,
    /// In lengths a tick.
    pub(super) pace: Vec2,
    /// The part of `pace` that it has from its ground.
    pub(super) carried: Vec2,
    /// For a crate, the velocity that solids force on it, which it passes on to other crates.
    pub(super) pushed: Vec2,
}

/// A push that a crate could not give way to.
#[derive(Clone, Copy, Debug)]
pub(super) struct Jam {
    /// What was left of the tick then.
    pub(super) left: f32,
    pub(super) push: Vec2,
}

/// What other movers know of a crate's way.
#[derive(Clone, Copy, Debug)]
pub(super) struct Route<'a> {
    /// Where it was before it moved, and where it ends.
    pub(super) start: Vec2,
    pub(super) end: Vec2,
    /// The velocity with which it set out.
    pub(super) launch: Vec2,
    /// At least one, of which the first begins with the tick.
    pub(super) legs: &'a [Leg],
    pub(super) jam: Option<Jam>,
}

/// Two movers that work out when they meet agree to within this share of a tick.
pub(super) const INSTANT: f32 = 1.0 / 65536.0;

impl<'a> Route<'a> {
    /// The leg that is under way, or begins, when this share of the tick is left.
    pub(super) fn leg(&self, left: f32) -> &'a Leg {
        &self.legs[self.begun(left).saturating_sub(1)]
    }

    pub(super) fn next(&self, left: f32) -> Option<&'a Leg> {
        self.legs.get(self.begun(left))
    }

    pub(super) fn at(&self, left: f32) -> Vec2 {
        let leg = self.leg(left);
        leg.from + leg.pace * (leg.left - left)
    }

    /// Whether it goes from its start at one velocity.
    pub(super) fn is_straight(&self) -> bool {
        matches!(self.legs, [leg] if leg.from == self.start)
    }

    /// Its velocity an instant earlier: that with which it runs into something, and not comes off it.
    pub(super) fn arrival(&self, left: f32) -> Vec2 {
        self.begun(left + INSTANT).checked_sub(1).map_or(self.launch, |leg| self.legs[leg].pace)
    }

    /// Whether it can by now be pushed no farther from the side with this normal.
    pub(super) fn is_jammed(&self, left: f32, normal: Vec2) -> bool {
        self.jam.is_some_and(|jam| left <= jam.left + INSTANT && jam.push.dot(normal) < 0.0)
    }

    fn begun(&self, left: f32) -> usize {
        self.legs.partition_point(|leg| leg.left >= left)
    }
}
