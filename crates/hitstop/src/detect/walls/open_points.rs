//! Finds the nearest open points to a point that is inside the walls, treating all walls as one solid.
//!
//! A march along each axis gives an upper bound on the distance. The nearest open point is then on the side of some
//! wall within that bound, or where two sides cross, so each of those places is tried.

use arrayvec::ArrayVec;

use crate::broad::Probe;
use crate::geometry::{Dimension, Vector};
use crate::scene::{Line, Obstacles, TickTime, Work, skin};

/// Only this many of the nearest sides are tried.
const MOST_SIDES: usize = 24;

/// Points that tie for nearest. There is room for the ties at the middle of a cube or an octagon.
pub(super) type OpenPoints<V> = ArrayVec<V, 8>;

/// The union of all walls at one time. Points are relative to that time's origin.
#[derive(Clone, Copy)]
pub(super) struct WallUnion<'a, D: Dimension> {
    pub(super) obstacles: &'a Obstacles<'a, D>,
    pub(super) tick_time: TickTime<D>,
    /// Whether the solids of the actor in a slot are left out.
    pub(super) passes: &'a dyn Fn(u32) -> bool,
}

impl<'a, D: Dimension> WallUnion<'a, D> {
    pub(super) fn line(&self, from: D::Vec, to: D::Vec) -> Line<'a, D> {
        Line::new(self.obstacles, self.tick_time, from, to, self.passes)
    }

    pub(super) fn contains(&self, point: D::Vec, work: &mut Work) -> bool {
        self.line(point, point).enters(work)
    }

    /// The open points that tie for nearest to a point inside the walls, if any are `within` a distance.
    pub(super) fn nearest_open_points(
        &self,
        point: D::Vec,
        within: f32,
        work: &mut Work,
    ) -> OpenPoints<D::Vec> {
        let tolerance = self.obstacles.scene.settings.tolerance;
        let mut nearest = Nearest { offsets: OpenPoints::new(), distance: within, tolerance };
        for direction in (0..D::Vec::AXES).map(D::Vec::unit).flat_map(|axis| [axis, -axis]) {
            let offset = direction * self.march(point, direction, within, work);
            nearest.offer(offset, || !self.contains(point + offset, work));
        }

        let sides = self.sides_near(point, nearest.distance + tolerance, work);
        for (at, &(first, normal)) in sides.iter().enumerate() {
            let crossings = sides[..at].iter().filter_map(|&(second, other)| {
                let cos = normal.dot(other);
                let sin_squared = Some(1.0 - cos * cos).filter(|&squared| squared > 1e-6)?;
                Some((normal * (first - cos * second) + other * (second - cos * first)) / sin_squared)
            });
            for offset in crossings.chain([normal * first]) {
                nearest.offer(offset, || !self.contains(point + offset, work));
            }
        }
        nearest.offsets.iter().map(|&offset| point + offset).collect()
    }

    /// How far it is from a point to the open along a unit vector, up to `limit`.
    fn march(&self, from: D::Vec, direction: D::Vec, limit: f32, work: &mut Work) -> f32 {
        let (origin, to, mut gone) = (self.tick_time.origin(), from + direction * limit, 0.0);
        let skin = skin(origin.size() + from.size() + limit);
        // Each iteration passes at least one wall, so the loop ends.
        loop {
            let mut next = gone;
            let probe = Probe::around(origin + from + direction * gone, 2.0 * skin);
            self.obstacles.each(&probe, self.passes, work, &mut |obstacle| {
                let span = obstacle.placed(self.obstacles.scene, &self.tick_time).span(from, to);
                let around = span.filter(|&(enter, _)| enter * limit <= gone + skin);
                next = around.map_or(next, |(_, leave)| next.max(leave * limit));
            });
            if next <= gone || next >= limit {
                return next;
            }
            gone = next;
        }
    }

    /// The planes of the walls' sides that pass within a radius of a point, each as its distance and the unit
    /// vector toward it.
    fn sides_near(&self, point: D::Vec, radius: f32, work: &mut Work) -> ArrayVec<(f32, D::Vec), MOST_SIDES> {
        let mut sides = ArrayVec::<_, MOST_SIDES>::new();
        // A total order, so that the order in which walls are visited decides nothing.
        let rank = |&(distance, normal): &(f32, D::Vec)| (distance, normal.to_array::<[f32; 3]>());
        self.obstacles.each(
            &Probe::around(self.tick_time.origin() + point, radius),
            self.passes,
            work,
            &mut |obstacle| {
                obstacle.placed(self.obstacles.scene, &self.tick_time).each_side(
                    point,
                    |normal, distance| {
                        let side = if distance < 0.0 { (-distance, -normal) } else { (distance, normal) };
                        let at = sides.partition_point(|other| rank(other) < rank(&side));
                        if side.0 <= radius && at < MOST_SIDES && sides.get(at) != Some(&side) {
                            sides.truncate(MOST_SIDES - 1);
                            sides.insert(at, side);
                        }
                    },
                );
            },
        );
        sides
    }
}

/// The shortest offsets to open points that have been found so far.
struct Nearest<V> {
    offsets: OpenPoints<V>,
    distance: f32,
    tolerance: f32,
}

impl<V: Vector> Nearest<V> {
    fn offer(&mut self, offset: V, is_open: impl FnOnce() -> bool) {
        let Self { offsets, distance, tolerance } = self;
        if offset.length() <= *distance + *tolerance && !offsets.contains(&offset) && is_open() {
            *distance = distance.min(offset.length());
            offsets.retain(|offset| offset.length() <= *distance + *tolerance);
            offsets.try_push(offset).ok();
        }
    }
}
