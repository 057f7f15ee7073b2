//! The narrow phase for one hitbox and one hurtbox or shield: whether and when they touch, whether the hitbox comes
//! from behind a shield, and where it rebounds.
//!
//! A slow pair gets an overlap test at the end of the tick. A fast pair is swept, for its time of impact.

use super::halts::Rest;
use super::vicinity::Vicinity;
use super::walls::Sight;
use crate::broad::Probe;
use crate::contact::Timing;
use crate::define::Defence;
use crate::geometry::{
    Dimension, Open, Placed, Vector, cos_degrees, face_zone, gap_along, meeting_point, touches, way_out,
};
use crate::scene::{
    LiveHitbox, Obstacles, Outline, PosedActor, Scene, Sweep, Sweeps, TickTime, TimeView, Track, Work,
    along_ray, ray_ends,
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
    pub(crate) moment: TickTime<D>,
    pub(crate) hit: Placed<'a, D>,
    pub(crate) struck: Placed<'a, D>,
    /// If they were swept, which of the game's placings and turns of the victim were followed.
    pub(crate) swept: Option<Follow>,
}

/// The line from a hitbox's source to the box that it touches, relative to the contact's origin.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Approach<D: Dimension> {
    pub(crate) source: D::Vec,
    /// The box's nearest point or, for a ray, the contact.
    pub(crate) target: D::Vec,
    /// The distance from the source to the box's nearest point.
    pub(crate) distance: f32,
}

/// A hitbox prepared for the narrow phase, with what its tests against all victims share.
#[derive(Clone, Copy, Debug)]
pub(crate) struct HitboxSweep<'a, D: Dimension> {
    pub(crate) scene: &'a Scene<'a, D>,
    pub(crate) blow: &'a LiveHitbox<'a, D>,
    pub(crate) sweeps: Sweeps,
    /// The hitbox at the end of the tick, relative to the attacker.
    placed: Placed<'a, D>,
    outline: Outline<D>,
}

impl<'a, D: Dimension> HitboxSweep<'a, D> {
    #[inline]
    pub(crate) fn new(scene: &'a Scene<'a, D>, blow: &'a LiveHitbox<'a, D>) -> Self {
        let placed = blow.placed(scene, &blow.end());
        Self { scene, blow, sweeps: blow.sweeps(scene), placed, outline: Outline::of(&placed) }
    }

    /// A broad-phase probe that covers it, all through the tick if it is swept.
    #[inline(always)]
    pub(crate) fn probe(&self) -> Probe<D> {
        match self.sweeps {
            Sweeps::Never | Sweeps::Dashers(0.0) => self.outline.probe(self.blow.end().to),
            _ => self.blow.probe(self.scene, true),
        }
    }

    /// The mid-phase filter for a victim's boxes. It is `None` if they may be swept, or are too few to be worth
    /// filtering.
    #[inline]
    pub(super) fn vicinity(&self, victim: &PosedActor<'a, D>) -> Option<Vicinity<D>> {
        (victim.has_several_defences() && self.sweep_of(victim, || victim.thinnest()).is_none())
            .then(|| Vicinity::new(&self.outline, &victim.place(None, self.blow.end().to)))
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
            Sweeps::Fast | Sweeps::Always => Some(self.blow.follow_others()),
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
        let moment = self.blow.end();
        let struck =
            Placed { shape: &defence.mount.shape, transform: victim.place(defence.mount.bone, moment.to) };
        let timing = match self.outline.ray {
            Some((from, to)) => Timing { time: struck.span(from, to)?.0.abs(), speed: (to - from).length() },
            None => touches(&self.placed, &struck, defence.open_edges(self.scene.settings.y))
                .then_some(Timing::END)?,
        };
        Some(Encounter { timing, when: Timing::END, moment, hit: self.placed, struck, swept: None })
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
    fn sweep(&self, (victim, defence): Target<'_, 'a, D>, follow: Follow) -> Sweep<'a, D> {
        let Self { scene, blow, .. } = *self;
        let own = match self.outline.ray {
            Some(_) => Track::fixed(self.placed.transform.shifted(blow.end().to)),
            None => blow.track(scene),
        };
        Sweep {
            shapes: [blow.shape, &defence.mount.shape],
            tracks: [own, scene.track(victim, defence.mount.bone, follow)],
            open: defence.open_edges(scene.settings.y),
            during: blow.period(scene),
        }
    }

    fn encounter_at(&self, sweep: &Sweep<'a, D>, when: Timing, follow: Follow) -> Encounter<'a, D> {
        let moment = sweep.moment(when.time);
        let [hit, struck] = sweep.at(&moment);
        let timing = along_ray(&hit, &struck).unwrap_or(when);
        Encounter { timing, when, moment, hit, struck, swept: Some(follow) }
    }

    #[inline]
    pub(crate) fn approach(&self, encounter: &Encounter<'a, D>) -> Approach<D> {
        let source = self.blow.source(self.scene, &encounter.moment, &encounter.hit.transform);
        let nearest = encounter.struck.nearest_point(source);
        let ray = ray_ends(&encounter.hit);
        let target = ray.map_or(nearest, |(from, to)| from.lerp(to, encounter.timing.time));
        Approach { source, target, distance: (nearest - source).length() }
    }

    /// The first touch, from `first` on, at which no wall shelters the box, and whether the box's nearest point is
    /// then in sight. It is `None` if walls block the hit.
    #[inline(never)]
    pub(super) fn past_cover(
        &self,
        target @ (victim, defence): Target<'_, 'a, D>,
        first: Encounter<'a, D>,
        obstacles: &Obstacles<'a, D>,
        work: &mut Work,
    ) -> Option<(Encounter<'a, D>, bool)> {
        let open = defence.open_edges(self.scene.settings.y);
        let sight = |moment: &TickTime<D>, [hit, struck]: &[Placed<'a, D>; 2]| {
            Sight::new(obstacles, self, victim.slot, moment, hit, struck)
        };
        let Some(at_first) = sight(&first.moment, &[first.hit, first.struck]) else {
            return Some((first, true));
        };
        let nearest = self.approach(&first).target;
        let in_sight = at_first.sees(nearest, work);
        if in_sight && (self.outline.ray.is_some() || first.hit.nearest_point(nearest) == nearest) {
            return Some((first, true));
        }
        let follow = first.swept.unwrap_or(Follow::Steady);
        if at_first.exempts(self.scene.heart(victim, &first.moment, follow), work) {
            return Some((first, true));
        } else if self.outline.ray.is_some() {
            return None;
        }

        let is_exposed = |moment: &TickTime<D>, shapes: [Placed<'a, D>; 2], work: &mut Work| {
            Sight::any_shared_point([sight(moment, &shapes).as_ref()], shapes, open, work)
        };
        let found = match first.swept {
            None => is_exposed(&first.moment, [first.hit, first.struck], work).then_some(first)?,
            Some(follow) => {
                let sweep = self.sweep(target, follow);
                let later = sweep.first_touch_where(work, is_exposed);
                let at_end = || {
                    self.meet_at_end(target).filter(|it| is_exposed(&it.moment, [it.hit, it.struck], work))
                };
                later.map(|when| self.encounter_at(&sweep, when, follow)).or_else(at_end)?
            }
        };
        let sees_nearest = |sight: Sight<'_, D>| sight.sees(self.approach(&found).target, work);
        Some((found, sight(&found.moment, &[found.hit, found.struck]).is_none_or(sees_nearest)))
    }

    /// Whether the hitbox comes from outside a shield's arc.
    pub(super) fn is_behind(
        &self,
        (bearer, shield): Target<'_, 'a, D>,
        encounter: &Encounter<'a, D>,
    ) -> bool {
        let Self { scene, blow, .. } = *self;
        let Some(front) = shield.front else { return false };
        let (moment, follow) = (&encounter.moment, encounter.swept.unwrap_or(blow.follow_others()));
        // A fast shot may already be past the bearer's heart, so the two are compared as the tick began.
        let (source, then) = match scene.state.actors.details[blow.attacker.slot as usize].owner {
            Some(_) => {
                // A new shot comes from where it was spawned, however the game has placed it since.
                let is_new = scene.state.actors.has(blow.attacker.slot, Flags::NEW);
                let source =
                    blow.first_source(scene, moment, if is_new { Follow::Everything } else { blow.follow() });
                (source, TickTime::end(moment.origin()).at(0.0))
            }
            None => (blow.source(scene, moment, &encounter.hit.transform), *moment),
        };
        let heart = scene.heart(bearer, &then, follow);
        let front = scene.place(bearer, None, moment, follow).direction(front);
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
        let Self { scene, blow, .. } = *self;
        let can_rebound =
            blow.rules.rebound && !blow.shape.is_ray() && blow.attacker.definition.hazard.is_none();
        let (follow, Encounter { moment, hit, struck, .. }) =
            (encounter.swept.filter(|_| can_rebound)?, encounter);
        // From the contact to the end of the tick, the hitbox's centre moves as if it were fixed to the box.
        let (track, center) =
            (scene.track(victim, defence.mount.bone, follow), hit.transform.point(hit.shape.local_center()));
        let [now, end] = [moment.time, 1.0].map(|time| track.at(&TickTime::end(moment.origin()).at(time)));
        let is_carried = now != end && matches!(victim.era, TimeView::Present);
        let carry = if is_carried { end.point(now.local_point(center)) - center } else { Vector::ZERO };

        let closes = || (moment.to - moment.from - carry).dot(self.normal_of(hit, struck)) < 0.0;
        (moment.time > 0.0 || closes()).then(|| Rest { carry, ..scene.rest(blow, moment.time) })
    }

    /// The offset that takes the hitbox out of a box at the end of the tick. A swept hitbox goes back to the side
    /// that it came from, and any other takes the minimum translation.
    pub(crate) fn way_out_of(&self, victim: &PosedActor<'a, D>, defence: &'a Defence<D>) -> Option<D::Vec> {
        let transform = victim.place(defence.mount.bone, self.blow.end().to);
        let struck = Placed { shape: &defence.mount.shape, transform };
        let side = self.sweep_of(victim, || width_of(victim, defence)).and_then(|follow| {
            let sweep = Sweep { open: Open::NONE, ..self.sweep((victim, defence), follow) };
            let first = sweep.first_touch(&mut Work::default())?;
            let [hit, then] = sweep.at(&sweep.moment(first.time));
            let began_inside = first.time == 0.0
                && way_out(&hit, &then).is_some_and(|(_, depth)| depth > self.scene.settings.tolerance);
            (!began_inside)
                .then(|| transform.direction(then.transform.local_direction(self.normal_of(&hit, &then))))
        });
        let (way, depth) = match side {
            Some(side) => (side, -gap_along(&self.placed, &struck, side)),
            None => way_out(&self.placed, &struck)?,
        };
        (depth > 0.0).then(|| way * depth)
    }

    /// The outward unit normal of the face that a rebounding hitbox touches.
    fn normal_of(&self, hit: &Placed<'a, D>, struck: &Placed<'a, D>) -> D::Vec {
        face_zone(hit, struck, self.scene.settings.tolerance)
            .unwrap_or_else(|| meeting_point(hit, struck, Open::NONE).1)
    }
}

/// A box's least width, in the world.
#[inline]
pub(crate) fn width_of<D: Dimension>(figure: &PosedActor<'_, D>, defence: &Defence<D>) -> f32 {
    defence.mount.shape.least_width() * figure.transform.scale
}
