//! When and where a hitbox first goes into a wall.

use super::{Line, Obstacles, WallFace, skin};
use crate::detect::blow::{Blow, ray_ends};
use crate::detect::scene::{Moment, Path};
use crate::detect::work::Work;
use crate::geometry::{Dimension, Moving, Open, Placed, Shape, Vector, first_touch, meeting_point, touches};
use crate::resolve::Timing;

/// How many skins a box may travel between touching a wall and being in it, at the flattest slant.
const SLANT: f32 = 256.0;

type Entry<D> = (Timing, WallFace<D>);

impl<'a, D: Dimension> Obstacles<'a, D> {
    /// The first time in the tick at which a blow is in a wall that is not its kin's.
    pub(crate) fn entered_by(&self, blow: &Blow<'a, D>, work: &mut Work) -> Option<Entry<D>> {
        let actors = &self.scene.state.actors;
        let passes = |slot| actors.root(slot) == actors.root(blow.attacker.slot);
        let end = blow.end();
        let hit = blow.placed(self.scene, &end);
        if let Some((from, to)) = ray_ends(&hit) {
            return self.along(end, from, to, &passes, work);
        }
        let size = end.to.size() + hit.transform.position.size() + blow.shape.reach() * hit.transform.scale;
        match blow.shape.shrunk(skin(size) / hit.transform.scale) {
            Some(inside) => self.entered_by_body(blow, &inside, skin(size), &passes, work),
            None => self.entered_by_sliver(blow, &hit, &passes, work),
        }
    }

    /// A shape is in a wall when its `inside` touches one.
    fn entered_by_body(
        &self,
        blow: &Blow<'a, D>,
        inside: &Shape<D>,
        skin: f32,
        passes: &dyn Fn(u32) -> bool,
        work: &mut Work,
    ) -> Option<Entry<D>> {
        let scene = self.scene;
        let tick = if blow.sweeps { scene.travelling_with(blow.attacker.slot) } else { blow.end() };
        let mut path = Path::new();
        if blow.sweeps {
            blow.trace(scene, &tick, &mut path);
        }
        let at_end = Placed { shape: inside, ..blow.placed(scene, &tick) };

        let (mut first, mut rounds) = (None, 0);
        self.each(&blow.probe(scene, blow.sweeps), passes, work, &mut |obstacle| {
            let swept = blow.sweeps && obstacle.can_sweep(scene);
            let mut sweep = |shape: &Shape<D>| {
                let mut wall_path = Path::new();
                obstacle.trace(scene, &tick, &mut wall_path);
                let wall = Moving { shape: obstacle.shape, path: &wall_path };
                first_touch(&Moving { shape, path: &path }, &wall, Open::NONE, &mut rounds).map(Timing::from)
            };
            let timing = if swept {
                sweep(inside)
            } else {
                touches(&at_end, &obstacle.placed(scene, &tick), Open::NONE).then_some(Timing::END)
            };
            let Some(timing) = timing else { return };
            if first.is_some_and(|((time, _, _, _), _)| time < timing.time) {
                return;
            }
            // The point is where its surface touched on the way in, unless it was already lying there.
            let just_before = |touched: &Timing| (timing.time - touched.time) * timing.speed <= SLANT * skin;
            let touched = swept.then(|| sweep(blow.shape)).flatten().filter(just_before);
            let moment = tick.at(touched.unwrap_or(timing).time);
            let (hit, wall) = (blow.placed(scene, &moment), obstacle.placed(scene, &moment));
            let (point, normal) = meeting_point(&hit, &wall, Open::NONE);
            let source = blow.source(scene, &moment, &hit.transform);
            // Of walls entered together, the nearest. A tie goes by the hitbox's own space, so that it mirrors.
            let local: [f32; 3] = hit.transform.local_point(point).to_array();
            let rank =
                (timing.time, (wall.nearest_point(source) - source).length_squared(), local, obstacle.wall);
            if first.is_none_or(|(first, _)| rank < first) {
                let point = point + moment.origin();
                first = Some((
                    rank,
                    (timing, WallFace { wall: obstacle.wall, data: obstacle.data, point, normal }),
                ));
            }
        });
        work.sweep_rounds += rounds;

        let (_, (timing, face)) = first?;
        let is_deep = timing.time == 0.0 || timing.time == 1.0;
        let outer = is_deep
            .then(|| self.outer_face(blow, &tick.at(timing.time), &face, skin, passes, work))
            .flatten();
        Some((timing, outer.unwrap_or(face)))
    }

    /// A box that is deep in a wall may be nearest to the seam between two tiles, or to the far side. The
    /// face that it went in by is the one that is seen from its source.
    fn outer_face(
        &self,
        blow: &Blow<'a, D>,
        moment: &Moment<D>,
        deep: &WallFace<D>,
        skin: f32,
        passes: &dyn Fn(u32) -> bool,
        work: &mut Work,
    ) -> Option<WallFace<D>> {
        let (from, to) = (blow.first_source(self.scene, moment), deep.point - moment.origin());
        let (_, outer) =
            self.along(*moment, from, to, passes, work).filter(|(timing, _)| timing.time > 0.0)?;
        let (hit, point) = (blow.placed(self.scene, moment), outer.point - moment.origin());
        let is_on_hitbox = (hit.nearest_point(point) - point).size() <= skin;
        Some(if is_on_hitbox { outer } else { WallFace { normal: outer.normal, ..*deep } })
    }

    /// A shape with no inside is in a wall where its core is, or where its centre has passed.
    fn entered_by_sliver(
        &self,
        blow: &Blow<'a, D>,
        hit: &Placed<'a, D>,
        passes: &dyn Fn(u32) -> bool,
        work: &mut Work,
    ) -> Option<Entry<D>> {
        let (end, center) = (blow.end(), blow.shape.local_center());
        if blow.sweeps {
            let start = self.scene.travelling_with(blow.attacker.slot).at(0.0);
            let from = blow.placed(self.scene, &start).transform.point(center) + (start.origin() - end.to);
            if let Some(entry) = self.along(end, from, hit.transform.point(center), passes, work) {
                return Some(entry);
            }
        }
        let (from, to) = blow.shape.core();
        let (_, face) = self.along(end, hit.transform.point(from), hit.transform.point(to), passes, work)?;
        Some((Timing::END, face))
    }

    fn along(
        &self,
        moment: Moment<D>,
        from: D::Vec,
        to: D::Vec,
        passes: &dyn Fn(u32) -> bool,
        work: &mut Work,
    ) -> Option<Entry<D>> {
        let line = Line::new(self, moment, from, to, passes);
        let time = line.entry(work)?;
        Some((Timing { time, speed: (to - from).length() }, line.face(time, work)?))
    }
}
