//! Ray casts and shape casts. Each visits its hits in no particular order, and none beyond the first wall.

use super::{Query, QueryHit, Thing};
use crate::broad::{Order, Probe};
use crate::geometry::{
    Dimension, Link, Moving, Open, Placed, Shape, Transform, Vector, entry_point, first_touch, meeting_point,
};
use crate::scene::{Line, TickTime, Work, inside_of};

/// Fractions that differ by more than this never give the same distance.
const ROUNDING: f32 = 1e-5;

impl<D: Dimension> Query<'_, D> {
    pub(crate) fn cast_ray(&self, from: D::Vec, to: D::Vec, mut visit: impl FnMut(QueryHit<D>)) {
        let travel = to - from;
        let wall = self.wall_on_line(from, travel);
        let reach = wall.map_or(1.0, |wall| wall.fraction);
        self.each_box(
            (&Probe::along(from, to, 0.0), Order::Along),
            (from, Some(travel)),
            |slot, defence, placed| {
                if let Some((fraction, _)) =
                    placed.span(Vector::ZERO, travel).filter(|&(enter, _)| enter <= reach)
                {
                    self.note_hit(fraction.abs() + ROUNDING);
                    let meeting = entry_point(placed, Vector::ZERO, travel, fraction);
                    visit(self.hit(
                        self.name(slot, defence),
                        [fraction, fraction * travel.length()],
                        from,
                        meeting,
                    ));
                }
            },
        );
        wall.into_iter().for_each(visit);
    }

    pub(crate) fn cast_shape(&self, shape: &Shape<D>, travel: D::Vec, mut visit: impl FnMut(QueryHit<D>)) {
        let (origin, bounds) = (shape.local_center(), shape.local_bounds());
        let probe = Probe::along(origin, origin + travel, (bounds.max - bounds.min).size() * 0.5);
        let links = &[Link { from: Transform::at(-origin), to: Transform::at(travel - origin) }];
        let first_time = |shape: &Shape<D>, other: &Placed<'_, D>, open| {
            let other = Moving { shape: other.shape, links: &[Link::still(other.transform)] };
            first_touch(&Moving { shape, links }, &other, open, &mut 0).map(|touch| touch.time)
        };
        let hit = |name, other: &Placed<'_, D>, open, time: f32| {
            let meeting = meeting_point(&Moving { shape, links }.at(time), other, open);
            self.hit(name, [time, time * travel.length()], origin, meeting)
        };

        let mut wall = None;
        match &inside_of(shape) {
            Some(inside) => self.each_wall(&probe, |obstacle| {
                // The inset shape decides whether it goes into the wall, and the full shape gives the time.
                let placed = obstacle.placed(self.scene, &TickTime::end(origin));
                if let Some(deep) = first_time(inside, &placed, Open::NONE) {
                    let time = first_time(shape, &placed, Open::NONE).unwrap_or(deep);
                    hit((Thing::Wall(obstacle.wall), obstacle.data), &placed, Open::NONE, time)
                        .keep_if_first(&mut wall);
                }
            }),
            None => wall = self.wall_on_line(origin, travel),
        }

        let reach = wall.map_or(1.0, |wall| wall.fraction);
        self.each_box((&probe, Order::Along), (origin, None), |slot, defence, placed| {
            let open = defence.open_edges(self.scene.settings.y);
            if let Some(time) = first_time(shape, placed, open).filter(|&time| time <= reach) {
                self.note_hit(time.abs() + ROUNDING);
                visit(hit(self.name(slot, defence), placed, open, time));
            }
        });
        wall.into_iter().for_each(visit);
    }

    fn wall_on_line(&self, from: D::Vec, travel: D::Vec) -> Option<QueryHit<D>> {
        if !self.filter.walls {
            return None;
        }
        let (passes, work) = (|slot| self.is_kin(slot), &mut Work::default());
        let line = Line::new(&self.obstacles, TickTime::end(from), Vector::ZERO, travel, &passes);
        let (fraction, face) = line.entry(work)?;
        let name = (Thing::Wall(face.wall), face.data);
        Some(self.hit(name, [fraction, fraction * travel.length()], Vector::ZERO, (face.point, face.normal)))
    }
}
