//! Tells continuous movement from teleports, for the poses that the game sets.
//!
//! A *placing* is a change of position by the game, as opposed to one by velocity. A game moves a bullet and
//! respawns a hero with the same call, and automatic sweeps must follow the first but not the second. So a placing
//! or turn is *steady* if it is at most twice the last tick's, and otherwise counts as a jump.

use core::ops::Range;

use super::travel::{Placings, Travel};
use super::{Actors, Flags, Orientation};
use crate::geometry::{Aabb, Dimension, LIMIT, Link, Vector};

/// A placing or turn is steady up to this many times the last tick's.
const STEADY: f32 = 2.0;

/// Which of the game's placings and turns a sweep follows. Travel by velocity is always followed, and a teleport
/// never is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Follow {
    /// Every placing and turn, as `sweep = true` asks.
    Everything,
    /// Steady placings, and every turn, since a slash starts at full speed.
    SteadyAndTurns,
    /// Steady placings and turns.
    Steady,
    /// No placing or turn.
    Velocity,
}

impl<D: Dimension> Actors<D> {
    /// Records that `move_by` has taken a mover, or a bone what is pinned to it, from `from` to its present position.
    pub(crate) fn note_walk(&mut self, slot: u32, from: D::Vec) {
        let earlier = self.travel.walks.get(slot).filter(|[_, to]| *to == from);
        let walk = [earlier.map_or(from, |&[first, _]| first), self.position[slot as usize]];
        self.travel.walks.insert(slot, walk);
    }

    /// Its position after the game's placing, and before any `move_by` or velocity.
    #[inline]
    pub(crate) fn placed_at(&self, slot: u32) -> D::Vec {
        let at = slot as usize;
        match self.travel.placings {
            Placings::Open => self.before_walking(slot),
            Placings::None => self.last_position[at],
            Placings::InPlace => self.position[at],
            Placings::Copied => self.travel.placed_at.get(at).copied().unwrap_or(self.last_position[at]),
        }
    }

    /// The bounds of its start, placed and end positions in this tick. The corners of its path are not included.
    #[inline]
    pub(crate) fn travel_bounds(&self, slot: u32) -> Aabb<D> {
        let (at, placed_at) = (slot as usize, self.placed_at(slot));
        Aabb::between(self.last_position[at], self.position[at]).union(&Aabb::between(placed_at, placed_at))
    }

    /// The farthest along any axis that an actor in these slots is, during this step, from where it ends the step.
    /// The corners of their paths are not included.
    #[inline]
    pub(crate) fn greatest_travel(&self, slots: Range<u32>) -> f32 {
        let span = slots.start as usize..slots.end as usize;
        let farthest = |from: &[D::Vec]| {
            let travels = from.iter().zip(&self.position[span.clone()]).map(|(&from, &to)| (to - from).abs());
            travels.fold(D::Vec::ZERO, Vector::max).max_element()
        };
        let placed = self.travel.placed_at.get(span.clone()).map_or(0.0, farthest);
        farthest(&self.last_position[span.clone()]).max(placed)
    }

    /// Whether the game placed any actor before the step under way.
    #[inline]
    pub(crate) fn any_placed(&self) -> bool {
        matches!(self.travel.placings, Placings::InPlace | Placings::Copied)
    }

    /// As [`link`](Self::link), but any placing or turn that is not followed happens at once, at the start of the
    /// tick.
    #[inline]
    pub(crate) fn link_following(&self, slot: u32, follow: Follow) -> Link<D> {
        let Link { mut from, to } = self.link(slot);
        if self.has(slot, Flags::JUMPED) {
            return Link::still(to);
        }
        let (placing, turn) = match follow {
            Follow::Everything => (true, true),
            Follow::SteadyAndTurns => (self.is_placed_steadily(slot), true),
            Follow::Steady => (self.is_placed_steadily(slot), self.is_turned_steadily(slot)),
            Follow::Velocity => (false, false),
        };
        if !placing {
            from.position = self.placed_at(slot);
        }
        if !turn {
            from.rotation = to.rotation;
        }
        Link { from, to }
    }

    #[inline]
    pub(crate) fn is_placed_steadily(&self, slot: u32) -> bool {
        let placing = self.placed_at(slot) - self.last_position[slot as usize];
        placing.length_squared() <= STEADY * STEADY * self.travel.last_placing(slot).length_squared()
    }

    #[inline]
    pub(crate) fn is_turned_steadily(&self, slot: u32) -> bool {
        /// A tolerance in radians, so that a turn of exactly twice the last one is steady despite rounding.
        const ROUNDING: f32 = 1e-5;
        let Some(Orientation { rotation: last, .. }) = self.last_orientation.get(slot) else { return true };
        let turn = last.angle_to(&self.orientation[slot as usize].rotation);
        let before = self.travel.earlier_orientation.get(slot).map_or(0.0, |it| it.rotation.angle_to(last));
        turn == 0.0 || before > 0.0 && turn <= STEADY * before + ROUNDING
    }

    fn before_walking(&self, slot: u32) -> D::Vec {
        let position = self.position[slot as usize];
        self.travel.walks.get(slot).filter(|[_, to]| *to == position).map_or(position, |&[from, _]| from)
    }

    /// At the start of a step, records where the game has placed each actor.
    pub(crate) fn begin_travel(&mut self) {
        let is_placed = !self.travel.walks.is_empty() || differ(&self.position, &self.last_position);
        self.travel.placings = if is_placed { Placings::InPlace } else { Placings::None };
        self.travel.placed_at.clear();
        // So that the first step to need the copy does not allocate.
        self.travel.placed_at.reserve(if is_placed { self.position.len() } else { 0 });
        if !self.travel.walks.is_empty() {
            self.copy_placings();
            let mut placed_at = core::mem::take(&mut self.travel.placed_at);
            for (slot, _) in self.travel.walks.iter() {
                placed_at[slot as usize] = self.before_walking(slot);
            }
            self.travel.placed_at = placed_at;
        }
    }

    /// Call it before any position is changed.
    #[inline]
    pub(super) fn keep_placings(&mut self) {
        if self.travel.placings == Placings::InPlace {
            self.copy_placings();
        }
    }

    #[inline(never)]
    fn copy_placings(&mut self) {
        self.travel.placed_at.extend_from_slice(&self.position);
        self.travel.placings = Placings::Copied;
    }

    /// At the end of a step, keeps this tick's placings and turns for the next tick's to be compared with.
    pub(super) fn settle_travel(&mut self) {
        let Travel { last_placing, earlier_orientation, walks, placings, placed_at } = &mut self.travel;
        let placings = core::mem::take(placings);
        walks.clear();
        core::mem::swap(earlier_orientation, &mut self.last_orientation);
        self.last_orientation.clear();
        earlier_orientation
            .retain(|slot, earlier| earlier.rotation != self.orientation[slot as usize].rotation);
        if placings == Placings::None && last_placing.is_empty() {
            return;
        }
        last_placing.resize(self.position.len(), Vector::ZERO);
        let placed_at = match placings {
            Placings::Open | Placings::None => &self.last_position[..],
            Placings::InPlace => &self.position,
            Placings::Copied => placed_at,
        };
        let placings = placed_at
            .iter()
            .zip(&self.last_position)
            .map(|(&to, &from)| (to - from).abs().min(D::Vec::splat(LIMIT)));
        // Keep the old value through a freeze or a teleport, so that steady movement can resume afterwards. Without
        // any of those the loop has no branch, and is vectorised.
        let keeps = |flags: Flags| flags.intersects(Flags::FROZEN | Flags::JUMPED);
        if keeps(self.flags.iter().fold(Flags::empty(), |all, &flags| all | flags)) {
            let placed =
                last_placing.iter_mut().zip(placings).zip(&*self.flags).filter(|&(_, &flags)| !keeps(flags));
            placed.for_each(|((last, placing), _)| *last = placing);
        } else {
            last_placing.iter_mut().zip(placings).for_each(|(last, placing)| *last = placing);
        }
        if last_placing.iter().all(|&last| last == Vector::ZERO) {
            last_placing.clear();
        }
    }
}

/// Whether two lists differ. It exits early only between blocks, so that the compiler vectorises it.
fn differ<V: Vector>(a: &[V], b: &[V]) -> bool {
    let differs =
        |(a, b): (&[V], &[V])| a.iter().zip(b).fold(false, |any, (a, b)| any | !V::all(|i| a[i] == b[i]));
    a.first() != b.first() || a.chunks(256).zip(b.chunks(256)).any(differs)
}
