//! The narrow phase for two pushboxes: the direction and depth by which they separate. Swapping them exactly
//! negates the direction.
//!
//! Each stays on the side from which it first met the other, which a sweep of their travel by velocity finds. An
//! actor that the game has placed starts the tick where it was put.

use super::member::Member;
use super::pusher::{Kind, Pusher};
use crate::define::YAxis;
use crate::geometry::{
    Dimension, Link, Moving, Open, Placed, Vector, first_touch, gap_along, meeting_point, sqrt,
};
use crate::scene::Scene;

/// A pushbox, with the member that it moves.
#[derive(Clone, Copy, Debug)]
pub(super) struct Standing<'a, D: Dimension> {
    pub(super) pusher: &'a Pusher<D>,
    pub(super) member: &'a Member<D>,
}

/// Whether a member stands against a wall along an axis, toward the sign given.
pub(super) type IsCornered<'a, D> = &'a dyn Fn(&Member<D>, usize, f32) -> bool;

/// Two pushboxes that may overlap. Offsets are from the middle of `b` to that of `a`.
pub(super) struct Pair<'a, D: Dimension> {
    scene: &'a Scene<'a, D>,
    a: Standing<'a, D>,
    b: Standing<'a, D>,
    /// The offset at the start of the tick, and now.
    first: D::Vec,
    offset: D::Vec,
    /// The offset along each axis at which their bounds touch.
    reach: D::Vec,
}

/// The unit vector along which `a` separates from `b`, and their overlap along it, which is negative for a gap.
pub(super) type Parting<V> = (V, f32);

impl<'a, D: Dimension> Pair<'a, D> {
    #[inline]
    pub(super) fn new(scene: &'a Scene<'a, D>, a: Standing<'a, D>, b: Standing<'a, D>) -> Self {
        let (centers, reach) = (a.pusher.center - b.pusher.center, a.pusher.half + b.pusher.half);
        let (first, offset) =
            ((a.member.start - b.member.start) + centers, (a.member.position - b.member.position) + centers);
        Self { scene, a, b, first, offset, reach }
    }

    /// A lower bound on the gap between their bounds during the tick. It is negative if those may have met.
    #[inline]
    pub(super) fn gap(&self) -> f32 {
        (self.first.min(self.offset).max(-self.first.max(self.offset)) - self.reach).max_element()
    }

    /// How they separate, or `None` if no push can bring them into contact.
    #[inline]
    pub(super) fn parting(&self, is_cornered: IsCornered<D>) -> Option<Parting<D::Vec>> {
        let (own, other) = (self.a.pusher, self.b.pusher);
        match (own.kind, other.kind) {
            (Kind::Block, Kind::Block) => self.blocks(is_cornered),
            (Kind::Ball, Kind::Ball) => Some(self.rounds(self.reach[0], false, [0.0, 1.0], is_cornered)),
            (Kind::Pillar(own_radius), Kind::Pillar(other_radius)) => {
                // Upright capsules separate horizontally, so that neither climbs the other.
                let times = self.times_abreast(|axis| axis == 1)?;
                let height =
                    if times[1] < 1.0 { self.first[1] * 0.5 + self.offset[1] * 0.5 } else { self.offset[1] };
                let radii = own_radius + other_radius;
                let between = (radii - (self.reach[1] - height.abs())).clamp(0.0, radii);
                Some(self.rounds(sqrt(radii * radii - between * between), true, times, is_cornered))
                    .filter(|_| times[1] >= 1.0 || self.is_fast())
            }
            _ => Some(self.others(is_cornered)),
        }
    }

    /// The travel of `a` by its velocity, relative to that of `b`.
    fn travel(&self) -> D::Vec {
        self.a.member.travel - self.b.member.travel
    }

    /// Half the least offset at which they can touch.
    fn core(&self) -> f32 {
        (self.a.pusher.half_width() + self.b.pusher.half_width()) * 0.5
    }

    /// Whether they are fast enough to pass each other's middles in one tick.
    fn is_fast(&self) -> bool {
        self.travel().size() > self.core()
    }

    /// The first and last times at which their bounds overlap on every axis that `counts`.
    fn times_abreast(&self, counts: impl Fn(usize) -> bool) -> Option<[f32; 2]> {
        let (mut enter, mut leave) = (0.0_f32, 1.0_f32);
        for axis in (0..D::Vec::AXES).filter(|&axis| counts(axis)) {
            let (from, to, reach) = (self.first[axis], self.offset[axis], self.reach[axis]);
            if from.min(to) >= reach || from.max(to) <= -reach {
                return None;
            }
            if from.abs() >= reach {
                enter = enter.max((reach.copysign(from) - from) / (to - from));
            }
            if to.abs() >= reach {
                leave = leave.min(((reach.copysign(to) - from) / (to - from)).min(1.0 - f32::EPSILON));
            }
        }
        (enter <= leave).then_some([enter, leave])
    }

    fn blocks(&self, is_cornered: IsCornered<D>) -> Option<Parting<D::Vec>> {
        let travel = self.travel();
        let mut axis = 0;
        if D::Vec::AXES == 3 {
            // They separate along x or z, whichever overlaps less when they first meet.
            let meeting = |axis: usize| {
                let (gap, closing) =
                    (self.first[axis].abs() - self.reach[axis], -travel[axis] * self.first[axis].signum());
                if gap > 0.0 && closing > 0.0 { (gap / closing).min(1.0) } else { 0.0 }
            };
            let overlap = self.reach - (self.first + travel * (0..3).map(meeting).fold(0.0, f32::max)).abs();
            axis = if overlap[2] < overlap[0] { 2 } else { 0 };
        }
        let [enter, leave] = self.times_abreast(|other| other != axis)?;
        let (met, reach) = (self.first + travel * enter, self.reach[axis]);
        let is_over = met[axis].abs() < reach - self.scene.settings.tolerance;
        if is_over && enter == 0.0 && leave < 1.0 {
            return None;
        }
        let only = |vector: D::Vec| D::Vec::unit(axis) * vector[axis];
        let cornered = is_over.then(|| self.out_of_corner(axis, met, is_cornered)).flatten();
        let direction = cornered.unwrap_or_else(|| self.direction(only(met), &only, is_cornered));
        // Once they no longer overlap on the other axes, each travels on freely.
        Some((direction, reach - (self.offset - travel * (1.0 - leave)).dot(direction)))
    }

    /// Separates two balls or, if `level`, two upright capsules that overlap in height from `enter` to `leave`.
    #[inline(always)]
    fn rounds(
        &self,
        radius: f32,
        level: bool,
        [enter, leave]: [f32; 2],
        is_cornered: IsCornered<D>,
    ) -> Parting<D::Vec> {
        let only =
            |vector: D::Vec| D::Vec::from_fn(|axis| if level && axis == 1 { 0.0 } else { vector[axis] });
        let meeting = || {
            let (from, travel) = (only(self.first + self.travel() * enter), only(self.travel()));
            let (along, outside) = (-from.dot(travel), from.length_squared() - radius * radius);
            let square = along * along - travel.length_squared() * outside;
            let time = if outside > 0.0 { outside / (along + sqrt(square.max(0.0))) } else { 0.0 };
            let meets = along > 0.0 && square > 0.0 && enter + time < leave;
            Some((enter + time, meets.then_some(from + travel * time)?.normalized()?))
        };
        let depth = |offset: D::Vec, direction: D::Vec| radius - offset.dot(direction);
        self.kept_side(&meeting, leave, &only, &depth).unwrap_or_else(|| {
            let direction = self.direction(only(self.offset), &only, is_cornered);
            (direction, if leave < 1.0 { f32::MIN } else { depth(self.offset, direction) })
        })
    }

    #[inline(never)]
    fn others(&self, is_cornered: IsCornered<D>) -> Parting<D::Vec> {
        // Every test is made in both orders, so that rounding favours neither pushbox.
        let placed = |offset: D::Vec| {
            let (own, other) = (self.a.pusher, self.b.pusher);
            let apart = offset - (own.center - other.center);
            let place = |pusher: &Pusher<D>, at| pusher.placed(self.scene, at);
            [
                [place(own, Vector::ZERO), place(other, -apart)],
                [place(other, Vector::ZERO), place(own, apart)],
            ]
        };
        let normal = |offset: D::Vec| {
            let [out, back] = placed(offset).map(|[a, b]| meeting_point(&a, &b, Open::NONE).1);
            (out - back)
                .normalized()
                .filter(|_| offset.size() > self.scene.settings.tolerance && out.dot(back) < -0.99)
        };
        let depth = |offset: D::Vec, direction: D::Vec| {
            let [[a, b], [c, d]] = placed(offset);
            -gap_along(&a, &b, direction).max(gap_along(&c, &d, -direction))
        };
        let meeting = || {
            let cast = |[a, b]: [Placed<D>; 2], travel: D::Vec| {
                let (links, still) = (
                    [Link { from: a.transform, to: a.transform.shifted(travel) }],
                    [Link::still(b.transform)],
                );
                let (a, b) =
                    (Moving { shape: a.shape, links: &links }, Moving { shape: b.shape, links: &still });
                first_touch(&a, &b, Open::NONE, &mut 0).map(|touch| touch.time)
            };
            let ([ours, theirs], travel) = (placed(self.first), self.travel());
            let time = cast(ours, travel)?.min(cast(theirs, -travel)?);
            Some((time, normal(self.first + travel * time).filter(|normal| normal.dot(travel) < 0.0)?))
        };
        self.kept_side(&meeting, 1.0, &|vector| vector, &depth).unwrap_or_else(|| {
            // With no normal, there is no single shortest direction out.
            let direction = normal(self.offset)
                .unwrap_or_else(|| self.direction(self.offset, &|vector| vector, is_cornered));
            (direction, depth(self.offset, direction))
        })
    }

    /// For two that may have passed through each other, the separation that puts them back on their own sides.
    /// `meeting` gives the time and normal of their first contact. They can touch until `leave`, and `only` keeps
    /// the axes that count.
    #[inline(always)]
    fn kept_side(
        &self,
        meeting: &impl Fn() -> Option<(f32, D::Vec)>,
        mut leave: f32,
        only: &impl Fn(D::Vec) -> D::Vec,
        depth: &impl Fn(D::Vec, D::Vec) -> f32,
    ) -> Option<Parting<D::Vec>> {
        if let Some((time, normal)) = self.is_fast().then(meeting).flatten() {
            // They slide along the contact plane until one can pass the other.
            let travel = only(self.travel());
            let aside = normal - travel * (normal.dot(travel) / travel.length_squared());
            if let Some(direction) = aside.normalized().filter(|_| aside.size() > 1e-4) {
                let speed = -travel.dot(normal) * normal.dot(direction);
                leave =
                    leave.min(time + depth(self.first + self.travel() * time, direction).max(0.0) / speed);
            }
            let depth = depth(self.offset - travel * (1.0 - leave), normal);
            return (depth > self.scene.settings.tolerance).then_some((normal, depth));
        }
        // Otherwise, earlier pushes may have sent one through the middle of the other.
        let (first, offset) = (only(self.first), only(self.offset));
        if first.dot(offset) >= 0.0 || first.size() <= self.scene.settings.tolerance {
            return None;
        }
        let travel = offset - first;
        let nearest = first - travel * (first.dot(travel) / travel.length_squared());
        let direction = first.normalized().filter(|_| nearest.length() < self.core())?;
        Some((direction, depth(self.offset, direction)))
    }

    /// The direction in which `a` separates: that of `offset`, on the axes that `only` keeps. If that is too short
    /// to tell, the fallbacks are: out of a corner, the sides that they came from, where their velocities lead, and
    /// backward.
    #[inline]
    fn direction(
        &self,
        offset: D::Vec,
        only: &impl Fn(D::Vec) -> D::Vec,
        is_cornered: IsCornered<D>,
    ) -> D::Vec {
        self.clear(offset).unwrap_or_else(|| self.fallback(offset, only, is_cornered))
    }

    /// The direction of an offset that is long enough to have one.
    #[inline]
    fn clear(&self, offset: D::Vec) -> Option<D::Vec> {
        (offset.size() > self.scene.settings.tolerance).then(|| offset.normalized()).flatten()
    }

    #[cold]
    fn fallback(
        &self,
        offset: D::Vec,
        only: &dyn Fn(D::Vec) -> D::Vec,
        is_cornered: IsCornered<D>,
    ) -> D::Vec {
        let mut level =
            (0..D::Vec::AXES).filter(|&axis| axis != 1 && only(D::Vec::unit(axis)) != Vector::ZERO);
        let axis = level.clone().next().unwrap_or(0);
        let last = |member: &Member<D>| self.scene.state.actors.last_position[member.slot as usize];
        let came_from =
            || (last(self.a.member) - last(self.b.member)) + (self.a.pusher.center - self.b.pusher.center);
        level
            .find_map(|axis| self.out_of_corner(axis, offset, is_cornered))
            .or_else(|| self.clear(only(came_from())))
            .or_else(|| self.clear(only(self.first + self.travel())))
            .unwrap_or_else(|| D::Vec::unit(axis) * self.backward())
    }

    /// The corner rule, for two that met one above the other at the offset `met`. An actor against a wall keeps the
    /// corner, and this gives the direction for `a`. If both are against it, the one that travelled less keeps it,
    /// and then the lower.
    fn out_of_corner(&self, axis: usize, met: D::Vec, is_cornered: IsCornered<D>) -> Option<D::Vec> {
        let (a, b) = (self.a.member, self.b.member);
        let toward = |wall: f32| {
            let a_keeps = match (is_cornered(a, axis, wall), is_cornered(b, axis, wall)) {
                // If the other's middle is past this one's edge, the other is on top of the wall and not in front
                // of it.
                (true, false) => (-met[axis] * wall < self.a.pusher.half[axis]).then_some(true),
                (false, true) => (met[axis] * wall < self.b.pusher.half[axis]).then_some(false),
                (true, true) => {
                    let last =
                        |member: &Member<D>| self.scene.state.actors.last_position[member.slot as usize];
                    let [own, other] =
                        [a, b].map(|member| ((member.start - last(member)) + member.travel).length());
                    let feet = self.up() * self.offset[1] - (self.a.pusher.half[1] - self.b.pusher.half[1]);
                    let clear = [own - other, feet]
                        .into_iter()
                        .find(|more| more.abs() > self.scene.settings.tolerance);
                    clear.map(|more| more < 0.0)
                }
                (false, false) => None,
            };
            a_keeps.map_or(0.0, |a_keeps| if a_keeps { wall } else { -wall })
        };
        (D::Vec::unit(axis) * (toward(1.0) + toward(-1.0))).normalized()
    }

    fn up(&self) -> f32 {
        if self.scene.settings.y == YAxis::Up { 1.0 } else { -1.0 }
    }

    /// The last tie-break: the sign of the direction in which `a` goes. Each goes backward. If they face the same
    /// way, the lower one does, or else the one with the lower id.
    fn backward(&self) -> f32 {
        let [a, b] = [self.a, self.b].map(|side| side.pusher.bearer(side.member.slot));
        let [own, other] = [a, b].map(|slot| self.scene.state.transform(slot).mirrored);
        let is_lower = if self.offset[1] == 0.0 { a < b } else { self.offset[1] * self.up() < 0.0 };
        if own == (own != other || is_lower) { 1.0 } else { -1.0 }
    }
}
