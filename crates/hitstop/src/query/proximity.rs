//! Overlap and nearest-point queries.

use super::{Query, QueryHit, Thing};
use crate::broad::{Order, Probe};
use crate::geometry::{Dimension, Open, Placed, Shape, Transform, Vector, meeting_point, touches};
use crate::scene::{TickTime, inside_of, probe_of};

/// `nearest` searches these fractions of its range in turn, so that a wide range is cheap when something is close.
const RINGS: [f32; 5] = [1.0 / 65536.0, 1.0 / 4096.0, 1.0 / 256.0, 1.0 / 16.0, 1.0];

impl<D: Dimension> Query<'_, D> {
    /// Visits everything that a shape overlaps, in no particular order.
    pub(crate) fn overlap(&self, shape: &Shape<D>, mut visit: impl FnMut(QueryHit<D>)) {
        let origin = shape.local_center();
        let placed = Placed { shape, transform: Transform::at(-origin) };
        let probe = probe_of(&placed, origin);
        let hit = |name, other: &Placed<'_, D>, open| {
            let distance = other.nearest_point(Vector::ZERO).length();
            self.hit(name, [0.0, distance], origin, meeting_point(&placed, other, open))
        };
        self.each_box((&probe, Order::Along), (origin, None), |slot, defence, other| {
            let open = defence.open_edges(self.scene.settings.y);
            if touches(&placed, other, open) {
                visit(hit(self.name(slot, defence), other, open));
            }
        });
        let inside = inside_of(shape).unwrap_or(*shape);
        // A mesh's triangles come together, and only the nearest of them is given.
        let mut held = None::<QueryHit<D>>;
        self.each_wall(&probe, |obstacle| {
            let (wall, thing) =
                (obstacle.placed(self.scene, &TickTime::end(origin)), Thing::Wall(obstacle.wall));
            if touches(&Placed { shape: &inside, ..placed }, &wall, Open::NONE) {
                let is_same_piece = |held: &QueryHit<D>| held.thing == thing && held.actor().is_none();
                held.take_if(|held| !is_same_piece(held)).into_iter().for_each(&mut visit);
                hit((thing, obstacle.data), &wall, Open::NONE).keep_if_first(&mut held);
            }
        });
        held.into_iter().for_each(visit);
    }

    pub(crate) fn nearest(&self, point: D::Vec, within: f32) -> Option<QueryHit<D>> {
        let dot = Shape::ball(Vector::ZERO, 0.0);
        let dot = Placed { shape: &dot, transform: Transform::IDENTITY };
        RINGS.into_iter().find_map(|share| {
            let (radius, mut nearest) = (within * share, None::<QueryHit<D>>);
            let probe = Probe::around(point, radius);
            let mut consider = |name, other: &Placed<'_, D>| {
                let at = other.nearest_point(Vector::ZERO);
                if at.length() <= nearest.map_or(radius, |nearest| nearest.distance) {
                    self.note_hit(at.length());
                    let normal =
                        (-at).normalized().unwrap_or_else(|| meeting_point(&dot, other, Open::NONE).1);
                    self.hit(name, [0.0, at.length()], point, (at, normal)).keep_if_first(&mut nearest);
                }
            };
            self.each_box((&probe, Order::Outward), (point, None), |slot, defence, other| {
                consider(self.name(slot, defence), other)
            });
            self.each_wall(&probe, |obstacle| {
                consider(
                    (Thing::Wall(obstacle.wall), obstacle.data),
                    &obstacle.placed(self.scene, &TickTime::end(point)),
                );
            });
            nearest
        })
    }
}
