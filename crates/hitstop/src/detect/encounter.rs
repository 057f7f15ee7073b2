//! The narrow phase for one hitbox and one hurtbox or shield: whether and when they touch, whether the hitbox comes
//! from behind a shield, and where it rebounds.
//!
//! A slow pair gets an overlap test at the end of the tick. A fast pair is swept, for its time of impact.

use super::detected::{Approach, Rest};
use super::vicinity::Vicinity;
use crate::broad::{LANES, Probe};
use crate::contact::Timing;
use crate::define::Defence;
use crate::geometry::{
    Dimension, Open, Placed, Vector, cos_degrees, face_zone, gap_along, meeting_point, penetration, touches,
};
use crate::scene::{
    LiveHitbox, Outline, PosedActor, Scene, Sweep, Sweeps, TickTime, TimeView, Track, Work, along_ray,
    ray_ends,
};
use crate::state::{Flags, Follow};

/// The tolerance on the cosine at the edge of a shield's arc.
const ARC_SLACK: f32 = 1e-6;

/// A hurtbox or shield, and its actor.
pub(super) type Target<'f, 'a, D> = (&'f PosedActor<'a, D>, &'a Defence<D>);

/// A hitbox and a hurtbox or shield, placed at the time at which they touch.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Encounter<'a, D: Dimension> {
    /// The time in the tick or, for a ray, the fraction of its length.
    pub(crate) timing: Timing,
    /// The time in the tick, for a ray too.
    pub(crate) when: Timing,
    pub(crate) tick_time: TickTime<D>,
    pub(crate) hit: Placed<'a, D>,
    pub(crate) struck: Placed<'a, D>,
    /// If they were swept, which of the game's placings and turns of the victim were followed.
    pub(crate) swept: Option<Follow>,
}

/// A hitbox prepared for the narrow phase, with what its tests against all victims share.
#[derive(Clone, Copy, Debug)]
pub(crate) struct HitboxSweep<'a, D: Dimension> {
    pub(crate) scene: &'a Scene<'a, D>,
    pub(crate) hitbox: &'a LiveHitbox<'a, D>,
    pub(crate) sweeps: Sweeps,
    /// The hitbox at the end of the tick, relative to the attacker.
    placed: Placed<'a, D>,
    pub(super) outline: Outline<D>,
}

impl<'a, D: Dimension> HitboxSweep<'a, D> {
    #[inline]
    pub(crate) fn new(scene: &'a Scene<'a, D>, hitbox: &'a LiveHitbox<'a, D>) -> Self {
        let placed = hitbox.placed(scene, &hitbox.end());
        Self { scene, hitbox, sweeps: hitbox.sweeps(scene), placed, outline: Outline::of(&placed) }
    }

    /// A broad-phase probe that covers it, all through the tick if it is swept.
    #[inline(always)]
    pub(crate) fn probe(&self) -> Probe<D> {
        match self.sweeps {
            Sweeps::Never | Sweeps::Dashers(0.0) => self.outline.probe(self.hitbox.end().to),
            _ => self.hitbox.probe(self.scene, true),
        }
    }

    /// The mid-phase filter for a victim's boxes, unless they are too few to be worth filtering.
    #[inline]
    pub(super) fn vicinity(&self, victim: &PosedActor<'a, D>) -> Option<Vicinity<D>> {
        if !victim.has_several_defences() {
            None
        } else if self.sweep_of(victim, || victim.thinnest()).is_some() {
            // This bound is looser, and costs more to work out.
            let count: usize = victim.lists().map(|(_, boxes)| boxes.hurt.len() + boxes.shield.len()).sum();
            (count > LANES).then(|| Vicinity::swept(self.scene, self.probe().bounds, victim))?
        } else {
            Some(Vicinity::new(&self.outline, &victim.place(None, self.hitbox.end().to)))
        }
    }

    /// Whether the hitbox is swept against a victim's box of some `width` and, if so, which of the victim's
    /// placings and turns the sweep follows.
    #[inline]
    pub(crate) fn sweep_of(&self, victim: &PosedActor<'a, D>, width: impl FnOnce() -> f32) -> Option<Follow> {
        match self.sweeps {
            Sweeps::Never => None,
            Sweeps::Dashers(_) => {
                let dash = self.scene.dash(victim);
                (dash > 0.0 && dash > width()).then_some(Follow::Velocity)
            }
            Sweeps::Fast | Sweeps::Always => Some(self.hitbox.follow_others()),
        }
    }

    /// The first touch between the hitbox and a box, swept if need be.
    #[inline]
    pub(super) fn meet(
        &self,
        target @ (victim, defence): Target<'_, 'a, D>,
        work: &mut Work,
    ) -> Option<Encounter<'a, D>> {
        work.pairs += 1;
        match self.sweep_of(victim, || width_of(victim, defence)) {
            Some(follow) => self.meet_swept(target, follow, work),
            None => self.meet_at_end(target),
        }
    }

    /// Their touch at the end of the tick, with no sweep.
    #[inline]
    pub(super) fn meet_at_end(&self, (victim, defence): Target<'_, 'a, D>) -> Option<Encounter<'a, D>> {
        let tick_time = self.hitbox.end();
        let struck =
            Placed { shape: &defence.mount.shape, transform: victim.place(defence.mount.bone, tick_time.to) };
        let timing = match self.outline.ray {
            Some((from, to)) => Timing { time: struck.span(from, to)?.0.abs(), speed: (to - from).length() },
            None => touches(&self.placed, &struck, defence.open_edges(self.scene.settings.y))
                .then_some(Timing::END)?,
        };
        Some(Encounter { timing, when: Timing::END, tick_time, hit: self.placed, struck, swept: None })
    }

    fn meet_swept(
        &self,
        target: Target<'_, 'a, D>,
        follow: Follow,
        work: &mut Work,
    ) -> Option<Encounter<'a, D>> {
        if let Some(encounter) = self.outline.ray.and_then(|_| self.meet_at_end(target)) {
            return Some(encounter);
        }
        let sweep = self.sweep(target, follow);
        match sweep.first_touch(work) {
            Some(first) if self.sweeps != Sweeps::Always && sweep.is_left_over(first) => {
                self.meet_at_end(target)
            }
            Some(first) => Some(self.encounter_at(&sweep, first, follow)),
            // A skipped frame is swept only in its share of the tick, but is tested at the end of the tick too.
            None if sweep.during[1] < 1.0 => self.meet_at_end(target),
            None => None,
        }
    }

    #[inline]
    pub(super) fn sweep(&self, (victim, defence): Target<'_, 'a, D>, follow: Follow) -> Sweep<'a, D> {
        let Self { scene, hitbox, .. } = *self;
        let own = match self.outline.ray {
            Some(_) => Track::fixed(self.placed.transform.shifted(hitbox.end().to)),
            None => hitbox.track(scene),
        };
        Sweep {
            shapes: [hitbox.shape, &defence.mount.shape],
            tracks: [own, scene.track(victim, defence.mount.bone, follow)],
            open: defence.open_edges(scene.settings.y),
            during: hitbox.period(scene),
        }
    }

    pub(super) fn encounter_at(
        &self,
        sweep: &Sweep<'a, D>,
        when: Timing,
        follow: Follow,
    ) -> Encounter<'a, D> {
        let tick_time = sweep.tick_time(when.time);
        let [hit, struck] = sweep.at(&tick_time);
        let timing = along_ray(&hit, &struck).unwrap_or(when);
        Encounter { timing, when, tick_time, hit, struck, swept: Some(follow) }
    }

    #[inline]
    pub(crate) fn approach(&self, encounter: &Encounter<'a, D>) -> Approach<D> {
        let source = self.hitbox.source(self.scene, &encounter.tick_time, &encounter.hit.transform);
        let nearest = encounter.struck.nearest_point(source);
        let ray = ray_ends(&encounter.hit);
        let target = ray.map_or(nearest, |(from, to)| from.lerp(to, encounter.timing.time));
        Approach { source, target, distance: (nearest - source).length() }
    }

    /// Whether the hitbox comes from outside a shield's arc.
    pub(super) fn is_behind(
        &self,
        (bearer, shield): Target<'_, 'a, D>,
        encounter: &Encounter<'a, D>,
    ) -> bool {
        let Self { scene, hitbox, .. } = *self;
        let Some(front) = shield.front else { return false };
        let (tick_time, follow) = (&encounter.tick_time, encounter.swept.unwrap_or(hitbox.follow_others()));
        // A fast shot may already be past the bearer's heart, so the two are compared as the tick began.
        let (source, then) = match scene.state.actors.details[hitbox.attacker.slot as usize].owner {
            Some(_) => {
                // A new shot comes from where it was spawned, however the game has placed it since.
                let is_new = scene.state.actors.has(hitbox.attacker.slot, Flags::NEW);
                let source = hitbox.first_source(
                    scene,
                    tick_time,
                    if is_new { Follow::Everything } else { hitbox.follow(scene) },
                );
                (source, TickTime::end(tick_time.origin()).at(0.0))
            }
            None => (hitbox.source(scene, tick_time, &encounter.hit.transform), *tick_time),
        };
        let heart = scene.heart(bearer, &then, follow);
        let front = scene.place(bearer, None, tick_time, follow).direction(front);
        let directions = (source - heart).normalized().zip(front.normalized());
        directions
            .is_some_and(|(toward, front)| toward.dot(front) < cos_degrees(shield.arc * 0.5) - ARC_SLACK)
    }

    /// Where the attacker halts, if this is a swept rebound. A hitbox that starts the tick touching the box and
    /// moving away does not halt.
    #[inline]
    pub(super) fn rebound(
        &self,
        (victim, defence): Target<'_, 'a, D>,
        encounter: &Encounter<'a, D>,
    ) -> Option<Rest<D>> {
        let Self { scene, hitbox, .. } = *self;
        let can_rebound =
            hitbox.rules.rebound && !hitbox.shape.is_ray() && hitbox.attacker.definition.hazard.is_none();
        let (follow, Encounter { tick_time, hit, struck, .. }) =
            (encounter.swept.filter(|_| can_rebound)?, encounter);
        // From the contact to the end of the tick, the hitbox's centre moves as if it were fixed to the box.
        let (track, center) =
            (scene.track(victim, defence.mount.bone, follow), hit.transform.point(hit.shape.local_center()));
        let [now, end] =
            [tick_time.time, 1.0].map(|time| track.at(&TickTime::end(tick_time.origin()).at(time)));
        let is_carried = now != end && matches!(victim.time_view, TimeView::Present);
        let carry = if is_carried { end.point(now.local_point(center)) - center } else { Vector::ZERO };

        let closes = || (tick_time.to - tick_time.from - carry).dot(self.normal_of(hit, struck)) < 0.0;
        (tick_time.time > 0.0 || closes()).then(|| Rest { carry, ..scene.rest(hitbox, tick_time.time) })
    }

    /// The offset that takes the hitbox out of a box at the end of the tick. A swept hitbox goes back to the side
    /// that it came from, and any other takes the minimum translation.
    pub(crate) fn push_out_of(&self, victim: &PosedActor<'a, D>, defence: &'a Defence<D>) -> Option<D::Vec> {
        let transform = victim.place(defence.mount.bone, self.hitbox.end().to);
        let struck = Placed { shape: &defence.mount.shape, transform };
        let side = self.sweep_of(victim, || width_of(victim, defence)).and_then(|follow| {
            let sweep = Sweep { open: Open::NONE, ..self.sweep((victim, defence), follow) };
            let first = sweep.first_touch(&mut Work::default())?;
            let [hit, then] = sweep.at(&sweep.tick_time(first.time));
            let began_inside = first.time == 0.0
                && penetration(&hit, &then).is_some_and(|(_, depth)| depth > self.scene.settings.tolerance);
            (!began_inside)
                .then(|| transform.direction(then.transform.local_direction(self.normal_of(&hit, &then))))
        });
        let (direction, depth) = match side {
            Some(side) => (side, -gap_along(&self.placed, &struck, side)),
            None => penetration(&self.placed, &struck)?,
        };
        (depth > 0.0).then(|| direction * depth)
    }

    /// The outward unit normal of the face that a rebounding hitbox touches.
    fn normal_of(&self, hit: &Placed<'a, D>, struck: &Placed<'a, D>) -> D::Vec {
        face_zone(hit, struck, self.scene.settings.tolerance)
            .unwrap_or_else(|| meeting_point(hit, struck, Open::NONE).1)
    }
}

/// A box's least width, in the world.
#[inline]
pub(crate) fn width_of<D: Dimension>(posed: &PosedActor<'_, D>, defence: &Defence<D>) -> f32 {
    defence.mount.shape.least_width() * posed.transform.scale
}
