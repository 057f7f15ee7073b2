//! What solids do to a mover before it moves by itself: carry it, push it, and put it out.

use arrayvec::ArrayVec;

use super::barrier::{Side, Source};
use super::nearby::Nearby;
use super::slide::Slide;
use super::touch::greatest;
use crate::events::Wall;
use crate::geometry::{Dimension, Transform, Vec2, Vector};
use crate::state::Seat;

/// The pushes in one tick after which a mover is taken to be caught between them.
const MOST_SHOVES: usize = 8;

/// Where a mover has been put, and what has crushed it there, if anything.
pub(super) type Shoved = (Vec2, Option<Source>);

impl<D: Dimension> Nearby<'_, D> {
    /// The middle of the mover's feet, from its position.
    pub(super) fn feet(&self) -> Vec2 {
        Vec2::new((self.min.x + self.max.x) * 0.5, self.min.y)
    }

    /// Takes the mover along with the solid that it began the tick on. Of several, that is the one that
    /// rises most, and then the one that goes farthest. Gives its new place, and its seat if it kept up.
    pub(super) fn carry(&mut self, seat: Option<Seat>) -> (Vec2, Option<Seat>) {
        let (state, first, feet) = (self.scene.state, self.first, self.feet());
        let y = self.scene.settings.y;
        let upright = |vector| super::nearby::upright(y, vector);
        let stood = upright(first + feet);
        let mut best: Option<(Vec2, Seat, bool)> = None;
        self.each_support(|slot, bone, [before, now]: [Transform<D>; 2]| {
            let support = state.actors.id(slot);
            let holds = |seat: &Seat| {
                (seat.support, seat.bone, seat.feet) == (support, bone, stood) && !state.has_jumped(slot)
            };
            let place = seat
                .filter(holds)
                .map_or_else(|| before.local_point(stood.resized()).resized(), |seat| seat.place);
            let goal = upright(now.point(place.resized()).resized()) - feet;
            let ride = (goal, Seat { support, bone, place, feet: stood }, before.rotation != now.rotation);
            let rank = |(goal, seat, _): &(Vec2, Seat, bool)| {
                (goal.y, (goal.x - first.x).abs(), -seat.place.x.abs(), seat.support, seat.bone)
            };
            best = greatest(best.into_iter().chain([ride]), rank);
        });
        let Some((goal, seat, turns)) = best else { return (first, None) };

        let mut at = Slide::new(first, goal, goal.y < first.y).run(self, &is_still).at;
        if turns {
            // It stands on a corner of its rect, from under which a floor can tilt away.
            let below = at - Vec2::new(0.0, (self.max.x - self.min.x) * 0.25);
            self.cover(at, below);
            at = self.first_entry(at, below, &|_| true).map_or(at, |(_, entry)| at.lerp(below, entry.time));
        }
        (at, (at == goal).then_some(seat))
    }

    /// Keeps the mover on the side that it began on of each solid that has moved.
    pub(super) fn shove(&mut self, mut at: Vec2) -> Shoved {
        let mut shovers = ArrayVec::<Wall, MOST_SHOVES>::new();
        let mut outrun = ArrayVec::<Wall, MOST_SHOVES>::new();
        loop {
            self.cover(self.first, at);
            let entries = self.barriers().filter_map(|barrier| {
                let (source, from) = (barrier.source, barrier.source.sweep?);
                let entry = barrier.entry(from, at - from)?;
                let counts =
                    entry.side.gap(at) < -barrier.skin && !(source.one_way && outrun.contains(&source.wall));
                counts.then_some((*source, entry))
            });
            let first = greatest(entries, |(source, entry)| {
                (
                    !entry.at_corner,
                    -entry.time,
                    entry.side.normal.y,
                    -entry.side.gap(at),
                    source.wall,
                    source.data,
                )
            });
            let Some((shover, entry)) = first else { return (at, None) };
            if shovers.try_push(shover.wall).is_err() {
                return (at, Some(shover).filter(|shover| !shover.one_way));
            }
            let stops = |source: &Source| {
                is_still(source) || source.wall != shover.wall && shovers.contains(&source.wall)
            };
            let (from, goal) = (at, entry.side.snap(at));
            at = Slide::new(from, goal, false).run(self, &stops).at;
            if (at - from).size() <= self.skin {
                if !shover.one_way {
                    return (at, Some(shover));
                }
                outrun.push(shover.wall);
            }
        }
    }

    /// Puts a mover that is in a wall out by the shortest way, if that is no longer than the mover itself
    /// and leads into no other. Of equal ways it takes up, and then back from where it faces.
    pub(super) fn expel(&mut self, at: Vec2) -> Shoved {
        let Some(wall) = self.container(at) else { return (at, None) };
        let size = self.max - self.min;
        self.cover(at - size, at + size);
        let back = if self.scene.state.actors.attitude[self.slot as usize].mirrored { 1.0 } else { -1.0 };
        let ways = [
            [0., 1.],
            [back, 0.],
            [-back, 0.],
            [0., -1.],
            [back, 1.],
            [-back, 1.],
            [back, -1.],
            [-back, -1.],
        ];
        let exits = ways.into_iter().filter_map(|[x, y]| {
            let way = Vec2::new(x, y);
            let inside = self.barriers().filter(|barrier| barrier.contains(at) && !barrier.source.waiting);
            let rank = |(steps, side): &(f32, Side)| (*steps, side.normal.y);
            let (steps, side) = greatest(inside.filter_map(|barrier| barrier.exit(at, way)), rank)?;
            let (travel, out) = (way * steps, side.snap(at + way * steps));
            let is_blocked = self
                .first_entry(at, out, &|source| !source.waiting)
                .is_some_and(|(_, entry)| entry.side.gap(out) < -self.skin);
            (Vec2::all(|i| travel[i].abs() <= size[i]) && !is_blocked)
                .then_some((out, travel.length_squared()))
        });
        greatest(exits, |&(_, length)| -length).map_or((at, Some(wall)), |(out, _)| (out, None))
    }

    /// A wall that a place is in.
    pub(super) fn container(&mut self, at: Vec2) -> Option<Source> {
        self.cover(at, at);
        let inside = self.barriers().filter(|barrier| !barrier.source.waiting && barrier.contains(at));
        greatest(inside.map(|barrier| *barrier.source), |source| (source.wall, source.data))
    }
}

/// A mover that is carried or pushed is stopped by these alone. The rest push it afterwards, or give way.
fn is_still(source: &Source) -> bool {
    source.sweep.is_none() && !source.waiting
}
