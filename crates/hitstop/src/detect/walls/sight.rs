//! Line of sight: whether walls shelter a box from a hitbox that touches it.
//!
//! The hit lands if some point of their overlap can be seen from the hitbox's source. Rays are cast to the middle
//! of the overlap, to a fan out to its outline, and past the corner of each wall in between, which finds narrow
//! slits. A source that is inside the walls looks from the nearest open points instead.

use core::cell::OnceCell;

use super::open_points::{OpenPoints, WallUnion};
use crate::broad::Probe;
use crate::define::{BoxRef, Walls};
use crate::detect::encounter::HitboxSweep;
use crate::geometry::{Dimension, Open, Overlap, Placed, Vector, meeting_point};
use crate::scene::{Ends, LiveHitbox, Obstacles, Sweeps, TickTime, Work, legs, skin};

/// Which walls shelter a victim from a hitbox's source.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Cover {
    None,
    /// Those that the hitbox itself reaches into, so that an eruption beyond a wall still lands.
    Reached,
    All,
}

/// A point from which sight lines are cast.
struct Viewpoint<V> {
    point: V,
    /// Computed when first needed: if the point is inside the walls, the nearest points that are not.
    open: OnceCell<Option<OpenPoints<V>>>,
}

/// The line-of-sight test for one hitbox at one time. Points are relative to that time's origin.
pub(in crate::detect) struct Sight<'a, D: Dimension> {
    obstacles: Obstacles<'a, D>,
    tick_time: TickTime<D>,
    hitbox: &'a LiveHitbox<'a, D>,
    hit: Placed<'a, D>,
    /// The box that the hitbox touches, and its actor's slot.
    other: (u32, Placed<'a, D>),
    cover: Cover,
    source: Viewpoint<D::Vec>,
    /// Its source at the start of the tick, if it is fast enough to have crossed a wall since.
    first_source: Option<Viewpoint<D::Vec>>,
}

impl<'a, D: Dimension> Sight<'a, D> {
    /// `None` if no wall can block this hitbox.
    pub(in crate::detect) fn new(
        obstacles: &Obstacles<'a, D>,
        &HitboxSweep { scene, hitbox, sweeps, .. }: &HitboxSweep<'a, D>,
        other_slot: u32,
        tick_time: &TickTime<D>,
        hit: &Placed<'a, D>,
        other: &Placed<'a, D>,
    ) -> Option<Self> {
        let cover = match hitbox.rules.walls {
            _ if obstacles.is_empty() => return None,
            Walls::Ignore => return None,
            Walls::Auto if hitbox.shape.is_ray() => Cover::All,
            Walls::Auto if matches!(hitbox.name.place, BoxRef::Own(_)) => Cover::None,
            Walls::Auto => Cover::Reached,
            Walls::Clip | Walls::End | Walls::Stop => Cover::All,
        };
        let may_cross = match (hitbox.rules.walls, sweeps) {
            (Walls::Auto | Walls::Clip, Sweeps::Fast) => true,
            (Walls::Auto, Sweeps::Always) => hitbox.sweeps_by_speed(scene) == Sweeps::Fast,
            _ => false,
        };
        let from = |point| Viewpoint { point, open: OnceCell::new() };
        (cover != Cover::None || may_cross).then(|| Self {
            obstacles: Obstacles { follow: hitbox.follow_others(), ..*obstacles },
            tick_time: *tick_time,
            hitbox,
            hit: *hit,
            other: (other_slot, *other),
            cover,
            source: from(hitbox.source(scene, tick_time, &hit.transform)),
            first_source: may_cross
                .then(|| from(hitbox.first_source(scene, tick_time, hitbox.follow(scene)))),
        })
    }

    /// Whether two touching shapes share a point that all these sights see.
    pub(in crate::detect) fn any_shared_point<const N: usize>(
        sights: [Option<&Self>; N],
        shapes: [Placed<'a, D>; 2],
        open: Open,
        work: &mut Work,
    ) -> bool {
        let sights = || sights.into_iter().flatten();
        if sights().next().is_none() {
            return true;
        }
        let mut is_seen = |point| sights().all(|sight| sight.sees(point, work));
        let (middle, _) = meeting_point(&shapes[0], &shapes[1], open);
        is_seen(middle)
            || sights().any(|sight| {
                sight.eyes().any(|eye| {
                    let overlap = Overlap { shapes, middle, eye };
                    overlap.any_sample(&mut is_seen) || sight.any_past_a_corner(&overlap, &mut is_seen)
                })
            })
    }

    /// Whether a victim with its heart here gets no shelter. With the default `walls`, a victim inside a wall gets
    /// none.
    pub(in crate::detect) fn exempts(&self, heart: D::Vec, work: &mut Work) -> bool {
        self.hitbox.rules.walls == Walls::Auto && self.with_walls(|walls| walls.contains(heart, work))
    }

    pub(in crate::detect) fn sees(&self, point: D::Vec, work: &mut Work) -> bool {
        self.with_walls(|walls| {
            let is_sheltered = match self.cover {
                Cover::None => false,
                Cover::All => self.is_hidden(walls, &self.source, point, None, work),
                Cover::Reached => {
                    self.is_hidden(walls, &self.source, point, None, work)
                        && self.is_behind_reached_wall(walls, point, work)
                }
            };
            let is_beyond =
                |first| self.is_hidden(walls, first, point, None, work) && self.has_crossed_wall(point, work);
            !is_sheltered && !self.first_source.as_ref().is_some_and(is_beyond)
        })
    }

    /// Calls `ask` with the walls that block sight. The solids of the attacker's kin and of the victim's life do
    /// not.
    fn with_walls<R>(&self, ask: impl FnOnce(&WallUnion<'_, D>) -> R) -> R {
        ask(&WallUnion {
            obstacles: &self.obstacles,
            tick_time: self.tick_time,
            passes: &|slot| self.passes(slot),
        })
    }

    fn passes(&self, slot: u32) -> bool {
        let (actors, pins) = (&self.obstacles.scene.state.actors, &self.obstacles.scene.state.pins);
        actors.root(slot) == actors.root(self.hitbox.attacker.slot)
            || pins.life(slot) == pins.life(self.other.0)
    }

    /// Whether walls hide `point` from a viewpoint. If `reached_by` is given, only the walls that it touches count.
    fn is_hidden(
        &self,
        walls: &WallUnion<'_, D>,
        from: &Viewpoint<D::Vec>,
        point: D::Vec,
        reached_by: Option<Placed<'_, D>>,
        work: &mut Work,
    ) -> bool {
        let is_blocked =
            |eye, work: &mut Work| walls.line(eye, point).among_walls_reached_by(reached_by).is_blocked(work);
        if !matches!(from.open.get(), Some(Some(_))) && !is_blocked(from.point, work) {
            return false;
        }
        let open = from.open.get_or_init(|| {
            // Search only as far as the other box extends. If the open is farther than that, the box is buried too.
            let bounds = self.other.1.bounds();
            let within = (bounds.max - from.point).max(from.point - bounds.min).length();
            walls.contains(from.point, work).then(|| walls.nearest_open_points(from.point, within, work))
        });
        open.iter().flatten().all(|&eye| is_blocked(eye, work))
    }

    /// Whether a wall that the hitbox reaches into hides `point`. A wall of tiles counts even if the hitbox misses
    /// the very tile on the sight line. A second line, from the hitbox's point nearest to the source, detects that.
    fn is_behind_reached_wall(&self, walls: &WallUnion<'_, D>, point: D::Vec, work: &mut Work) -> bool {
        let Placed { shape, transform } = self.hit;
        let size =
            self.tick_time.origin().size() + transform.position.size() + shape.reach() * transform.scale;
        let inside = shape.shrunk(skin(size) / transform.divisor()).unwrap_or(*shape);
        walls.line(self.hit.nearest_point(self.source.point), point).is_blocked(work)
            || self.is_hidden(walls, &self.source, point, Some(Placed { shape: &inside, transform }), work)
    }

    /// Whether the part of the hitbox that is now at a point has been in a wall during this tick.
    fn has_crossed_wall(&self, point: D::Vec, work: &mut Work) -> bool {
        let (scene, origin) = (self.obstacles.scene, TickTime::end(self.tick_time.origin()));
        let (track, local) = (self.hitbox.track(scene), self.hit.transform.local_point(point));
        let start = self.hitbox.period(scene)[0].min(self.tick_time.time);
        legs([start, self.tick_time.time], |after| track.next_bend(after)).any(|leg| {
            let [from, to] = leg.map(|time| track.at(&origin.at(time)).point(local));
            let skin = skin(origin.to.size() + from.size());
            let mut crossed = WallUnion { obstacles: &self.obstacles, tick_time: origin, passes: &|_| true }
                .line(from, to)
                .with_ends(Ends::Moving)
                .is_blocked(work);
            // A solid may be moving too, so the path is tested in the solid's own space.
            let probe = Probe::along(from + origin.to, to + origin.to, skin);
            self.obstacles.each_solid(&probe, &|slot| self.passes(slot), work, &mut |solid| {
                let [then, now] = leg.map(|time| solid.placed(scene, &origin.at(time)));
                let from = now.transform.point(then.transform.local_point(from));
                let middle = now.span(from, to).map(|(enter, leave)| from.lerp(to, (enter + leave) * 0.5));
                crossed |= middle.is_some_and(|middle| now.contains_strictly(middle, skin));
            });
            crossed
        })
    }

    /// The points that it looks from. Call this only after `sees` has failed, since that computes the open points.
    fn eyes(&self) -> impl Iterator<Item = D::Vec> {
        let sheltered = (self.cover != Cover::None).then_some(&self.source);
        let viewpoints =
            sheltered.into_iter().chain(&self.first_source).flat_map(|from| match from.open.get() {
                Some(Some(open)) => open.clone(),
                _ => OpenPoints::from_iter([from.point]),
            });
        let within = (self.cover == Cover::Reached).then(|| self.hit.nearest_point(self.source.point));
        viewpoints.chain(within.filter(|&point| point != self.source.point))
    }

    /// Whether `test` passes for any point of the overlap that is in line with the eye and a corner of a wall.
    fn any_past_a_corner(&self, overlap: &Overlap<'a, D>, mut test: impl FnMut(D::Vec) -> bool) -> bool {
        let (origin, mut passed) = (self.tick_time.origin(), false);
        let probe = Probe::along(origin + overlap.eye, origin + overlap.middle, overlap.radius());
        self.with_walls(|walls| {
            self.obstacles.each(&probe, walls.passes, &mut Work::default(), &mut |obstacle| {
                overlap.each_outline_point(
                    &obstacle.placed(self.obstacles.scene, &self.tick_time),
                    |corner| {
                        let is_open = |_: &D::Vec| !walls.contains(corner, &mut Work::default());
                        passed =
                            passed || overlap.entry_toward(corner).filter(is_open).is_some_and(&mut test);
                    },
                );
            });
        });
        passed
    }
}
