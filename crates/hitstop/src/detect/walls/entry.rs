//! Finds when and where a hitbox first goes into a wall.
//!
//! A ray is cast against the walls. Any other shape is inset by the skin, and then overlapped or swept against
//! each.

use crate::contact::{Timing, WallEntry};
use crate::define::Walls;
use crate::detect::detected::{Detected, WallGeometry};
use crate::detect::encounter::HitboxSweep;
use crate::geometry::{Dimension, Open, Placed, Shape, Vector, meeting_point, touches};
use crate::scene::{
    Ends, Line, LiveHitbox, Obstacles, Sweep, TickTime, WallFace, Work, legs, ray_ends, skin,
};

/// The farthest that a box may travel, in skins, between touching a wall and being inside it, at the shallowest
/// angle.
const SLANT: f32 = 256.0;

/// When and where a hitbox goes into a wall.
#[derive(Clone, Copy, Debug)]
struct Entry<D: Dimension> {
    /// The time at which it is inside the wall. For a ray, that is the fraction of its length.
    timing: Timing,
    /// The time at which its surface touched the wall.
    touched: f32,
    face: WallFace<D>,
}

impl<'a, D: Dimension> Obstacles<'a, D> {
    /// Adds to `detected` the first time in the tick at which a hitbox is in a wall. Its kin's solids do not count.
    pub(in crate::detect) fn note_entry(&self, sweep: &HitboxSweep<'a, D>, detected: &mut Detected<D>) {
        let (hitbox, swept) = (sweep.hitbox, sweep.sweeps.all());
        let walls = Self { follow: hitbox.follow_others(), ..*self };
        let Some(Entry { timing, mut touched, face }) = walls.entered_by(hitbox, swept, &mut detected.work)
        else {
            return;
        };
        let (stops, is_ray) = (hitbox.rules.walls == Walls::Stop, hitbox.shape.is_ray());
        if stops && !swept && !is_ray && hitbox.can_sweep(self.scene) {
            touched =
                walls.entered_by(hitbox, true, &mut detected.work).map_or(touched, |entry| entry.touched);
        }
        detected.may_halt |= stops;
        detected.lists.walls.push(WallEntry {
            group: hitbox.group(),
            hitbox: hitbox.name.place,
            ends: stops || hitbox.rules.walls == Walls::End,
            stops,
            timing,
            when: if is_ray { Timing::END } else { timing },
            geometry: detected.wall_geometries.len() as u32,
        });
        detected.wall_geometries.push(WallGeometry {
            hitbox: hitbox.name,
            face,
            rest: self.scene.rest(hitbox, touched),
        });
    }

    fn entered_by(&self, hitbox: &LiveHitbox<'a, D>, swept: bool, work: &mut Work) -> Option<Entry<D>> {
        let actors = &self.scene.state.actors;
        let passes = |slot| actors.root(slot) == actors.root(hitbox.attacker.slot);
        let end = hitbox.end();
        let hit = hitbox.placed(self.scene, &end);
        if let Some((from, to)) = ray_ends(&hit) {
            let (timing, face) = self.along(end, (from, to, Ends::Fixed), &passes, work)?;
            return Some(Entry { timing, touched: 1.0, face });
        }
        let size = end.to.size() + hit.transform.position.size() + hitbox.shape.reach() * hit.transform.scale;
        match hitbox.shape.shrunk(skin(size) / hit.transform.scale) {
            Some(inside) => self.entered_by_body((hitbox, swept), &inside, skin(size), &passes, work),
            None => self.entered_by_sliver((hitbox, swept), &hit, &passes, work),
        }
    }

    /// The case of a shape with thickness. It is in a wall when `inside`, the shape inset by the skin, touches one.
    fn entered_by_body(
        &self,
        (hitbox, swept): (&LiveHitbox<'a, D>, bool),
        inside: &Shape<D>,
        skin: f32,
        passes: &dyn Fn(u32) -> bool,
        work: &mut Work,
    ) -> Option<Entry<D>> {
        let scene = self.scene;
        let track = swept.then(|| hitbox.track(scene));
        let tick = track.map_or(hitbox.end(), |track| track.origin());
        let at_end = Placed { shape: inside, ..hitbox.placed(scene, &tick) };

        let (mut first, mut sweeping) = (None, Work::default());
        self.each(&hitbox.probe(scene, swept), passes, work, &mut |obstacle| {
            let mut sweep = |shape| {
                let (tracks, during) = ([track?, obstacle.track(scene)], hitbox.period(scene));
                Sweep { shapes: [shape, obstacle.shape], tracks, open: Open::NONE, during }
                    .first_touch(&mut sweeping)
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
            // The contact point is where its surface touched on the way in, unless it was already resting against
            // the wall.
            let just_before = |touched: &Timing| (timing.time - touched.time) * timing.speed <= SLANT * skin;
            let tick_time = tick.at(sweep(hitbox.shape).filter(just_before).unwrap_or(timing).time);
            let (hit, wall) = (hitbox.placed(scene, &tick_time), obstacle.placed(scene, &tick_time));
            let (point, normal) = meeting_point(&hit, &wall, Open::NONE);
            let source = hitbox.source(scene, &tick_time, &hit.transform);
            // Of walls entered at one time, take the nearest. Ties are broken in the hitbox's own space, so that
            // they mirror.
            let local: [f32; 3] = hit.transform.local_point(point).to_array();
            let rank =
                (timing.time, (wall.nearest_point(source) - source).length_squared(), local, obstacle.wall);
            if first.is_none_or(|(first, _)| rank < first) {
                let face = WallFace {
                    wall: obstacle.wall,
                    data: obstacle.data,
                    point: point + tick_time.origin(),
                    normal,
                };
                first = Some((rank, Entry { timing, touched: tick_time.time, face }));
            }
        });
        work.sweep_rounds += sweeping.sweep_rounds;

        let (_, entry @ Entry { timing, face, .. }) = first?;
        let is_deep = timing.time == 0.0 || timing.time == 1.0;
        let outer = is_deep
            .then(|| self.outer_face(hitbox, &tick.at(timing.time), &face, skin, passes, work))
            .flatten();
        Some(Entry { face: outer.unwrap_or(face), ..entry })
    }

    /// Corrects the face for a box that is deep in a wall, where the nearest face may be a seam between tiles or
    /// the far side. The right face is the one that a ray from its source hits.
    fn outer_face(
        &self,
        hitbox: &LiveHitbox<'a, D>,
        tick_time: &TickTime<D>,
        deep: &WallFace<D>,
        skin: f32,
        passes: &dyn Fn(u32) -> bool,
        work: &mut Work,
    ) -> Option<WallFace<D>> {
        let (from, to) = (
            hitbox.first_source(self.scene, tick_time, hitbox.follow(self.scene)),
            deep.point - tick_time.origin(),
        );
        let (_, outer) = self
            .along(*tick_time, (from, to, Ends::Moving), passes, work)
            .filter(|(timing, _)| timing.time > 0.0)?;
        let (hit, point) = (hitbox.placed(self.scene, tick_time), outer.point - tick_time.origin());
        let is_on_hitbox = (hit.nearest_point(point) - point).size() <= skin;
        Some(if is_on_hitbox { outer } else { WallFace { normal: outer.normal, ..*deep } })
    }

    /// The case of a shape too thin to inset. It is in a wall if its centre's path or its core segment goes into
    /// one.
    fn entered_by_sliver(
        &self,
        (hitbox, swept): (&LiveHitbox<'a, D>, bool),
        hit: &Placed<'a, D>,
        passes: &dyn Fn(u32) -> bool,
        work: &mut Work,
    ) -> Option<Entry<D>> {
        let (end, center, track) = (hitbox.end(), hitbox.shape.local_center(), hitbox.track(self.scene));
        let mut legs = legs(hitbox.period(self.scene), |after| track.next_bend(after)).take_while(|_| swept);
        let passed = legs.find_map(|leg @ [start, stop]| {
            let [from, to] = leg.map(|time| track.at(&end.at(time)).point(center));
            let (Timing { time, speed }, face) = self.along(end, (from, to, Ends::Moving), passes, work)?;
            let (time, speed) =
                ((start + (stop - start) * time).min(stop), speed / (stop - start).max(f32::EPSILON));
            Some(Entry { timing: Timing { time, speed }, touched: time, face })
        });
        passed.or_else(|| {
            let (from, to) = hitbox.shape.core();
            let (_, face) = self.along(
                end,
                (hit.transform.point(from), hit.transform.point(to), Ends::Fixed),
                passes,
                work,
            )?;
            Some(Entry { timing: Timing::END, touched: 1.0, face })
        })
    }

    fn along(
        &self,
        tick_time: TickTime<D>,
        (from, to, ends): (D::Vec, D::Vec, Ends),
        passes: &dyn Fn(u32) -> bool,
        work: &mut Work,
    ) -> Option<(Timing, WallFace<D>)> {
        let (time, face) = Line::new(self, tick_time, from, to, passes).with_ends(ends).entry(work)?;
        Some((Timing { time, speed: (to - from).length() }, face))
    }
}
