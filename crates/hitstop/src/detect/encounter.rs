//! One blow against one hurtbox or shield: whether they touch, when, and whether anything is in the way.

use super::blow::Blow;
use super::figure::Figure;
use super::outline::Outline;
use super::scene::{Moment, Path, Scene};
use super::vicinity::Vicinity;
use super::walls::Obstacles;
use super::work::Work;
use crate::broad::Probe;
use crate::define::{Defence, Walls};
use crate::events::MissReason;
use crate::geometry::{Dimension, Moving, Placed, Vector, cos_degrees, first_touch, touches};
use crate::resolve::Timing;

/// The rounding of a direction that is forgiven at the edge of a shield's arc.
const ARC_SLACK: f32 = 1e-6;

/// A blow and a box, as they first touch.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Encounter<'a, D: Dimension> {
    pub(crate) timing: Timing,
    /// A ray's is the end of the tick, whatever its time.
    pub(crate) moment: Moment<D>,
    pub(crate) hit: Placed<'a, D>,
    pub(crate) struck: Placed<'a, D>,
}

/// The line along which a blow comes to a box, seen from the origin of their encounter.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Approach<D: Dimension> {
    pub(crate) source: D::Vec,
    /// The box's nearest point or, for a ray, the contact.
    pub(crate) target: D::Vec,
    /// To the box's nearest point.
    pub(crate) distance: f32,
}

/// A blow, with what all its encounters share.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Swing<'a, D: Dimension> {
    pub(crate) scene: &'a Scene<'a, D>,
    pub(crate) blow: &'a Blow<'a, D>,
    /// Where it is after moving, seen from the attacker.
    placed: Placed<'a, D>,
    outline: Outline<D>,
}

impl<'a, D: Dimension> Swing<'a, D> {
    #[inline]
    pub(crate) fn new(scene: &'a Scene<'a, D>, blow: &'a Blow<'a, D>) -> Self {
        let placed = blow.placed(scene, &blow.end());
        Self { scene, blow, placed, outline: Outline::of(&placed) }
    }

    /// Covers it all through the tick.
    #[inline(always)]
    pub(super) fn probe(&self) -> Probe<D> {
        if self.blow.sweeps {
            self.blow.probe(self.scene, true)
        } else {
            self.outline.probe(self.blow.end().to)
        }
    }

    /// Where among a victim's boxes it is, unless it sweeps or there are too few for that to be worth knowing.
    #[inline]
    pub(super) fn vicinity(&self, victim: &Figure<'a, D>) -> Option<Vicinity<D>> {
        (!self.blow.sweeps && victim.has_several_defences())
            .then(|| Vicinity::new(&self.outline, &victim.place(None, self.blow.end().to)))
    }

    #[inline]
    pub(crate) fn meet(
        &self,
        victim: &Figure<'a, D>,
        defence: &'a Defence<D>,
        work: &mut Work,
    ) -> Option<Encounter<'a, D>> {
        work.pairs += 1;
        if self.blow.sweeps && self.scene.can_sweep(victim) {
            return self.meet_swept(victim, defence, work);
        }
        let moment = self.blow.end();
        let struck =
            Placed { shape: &defence.mount.shape, transform: victim.place(defence.mount.bone, moment.to) };
        let timing = match self.outline.ray {
            Some((from, to)) => Timing { time: struck.span(from, to)?.0.abs(), speed: (to - from).length() },
            None => touches(&self.placed, &struck, defence.open_edges(self.scene.settings.y))
                .then_some(Timing::END)?,
        };
        Some(Encounter { timing, moment, hit: self.placed, struck })
    }

    fn meet_swept(
        &self,
        victim: &Figure<'a, D>,
        defence: &'a Defence<D>,
        work: &mut Work,
    ) -> Option<Encounter<'a, D>> {
        let Self { scene, blow, .. } = *self;
        let tick = scene.travelling_with(blow.attacker.slot);
        let (mut hit_path, mut struck_path) = (Path::new(), Path::new());
        blow.trace(scene, &tick, &mut hit_path);
        scene.trace(victim, defence.mount.bone, &tick, &mut struck_path);
        let hit = Moving { shape: blow.shape, path: &hit_path };
        let struck = Moving { shape: &defence.mount.shape, path: &struck_path };
        let touch = first_touch(&hit, &struck, defence.open_edges(scene.settings.y), &mut work.sweep_rounds)?;
        Some(Encounter {
            timing: touch.into(),
            moment: tick.at(touch.time),
            hit: Placed { shape: blow.shape, transform: hit.at(touch.time).transform },
            struck: Placed { shape: &defence.mount.shape, transform: struck.at(touch.time).transform },
        })
    }

    #[inline]
    pub(crate) fn approach(&self, encounter: &Encounter<'a, D>) -> Approach<D> {
        let source = self.blow.source(self.scene, &encounter.moment, &encounter.hit.transform);
        let nearest = encounter.struck.nearest_point(source);
        let target = self.outline.ray.map_or(nearest, |(from, to)| from.lerp(to, encounter.timing.time));
        Approach { source, target, distance: (nearest - source).length() }
    }

    /// Whether the blow is a swept rebound that ran into the box, rather than began the tick leaving it.
    #[inline]
    pub(crate) fn turns_back(&self, encounter: &Encounter<'a, D>, approach: &Approach<D>) -> bool {
        let Moment { from, to, time } = encounter.moment;
        self.blow.rules.rebound
            && self.blow.sweeps
            && self.blow.attacker.definition.hazard.is_none()
            && (time > 0.0 || (to - from).dot(approach.target - approach.source) > 0.0)
    }

    /// The first reason that applies of `Behind` and `Wall`.
    #[inline]
    pub(crate) fn obstruction(
        &self,
        (victim, defence): (&Figure<'a, D>, &Defence<D>),
        encounter: &Encounter<'a, D>,
        approach: &Approach<D>,
        obstacles: &Obstacles<'a, D>,
        work: &mut Work,
    ) -> Option<MissReason> {
        if defence.front.is_some_and(|front| self.is_behind(victim, front, defence.arc, encounter, approach))
        {
            return Some(MissReason::Behind);
        }
        let sides = [self.blow.attacker.slot, victim.slot];
        let walled = self.blow.rules.walls != Walls::Ignore
            && obstacles.shelter(sides, &encounter.moment, approach, work);
        walled.then_some(MissReason::Wall)
    }

    fn is_behind(
        &self,
        bearer: &Figure<'a, D>,
        front: D::Vec,
        arc: f32,
        encounter: &Encounter<'a, D>,
        approach: &Approach<D>,
    ) -> bool {
        let Self { scene, blow, .. } = *self;
        // A fast shot may already be past the bearer's heart.
        let is_shot = scene.state.actors.details[blow.attacker.slot as usize].owner.is_some();
        let source = if is_shot { blow.first_source(scene, &encounter.moment) } else { approach.source };
        let (bone, heart) = bearer.heart();
        let heart = scene.place(bearer, bone, &encounter.moment).point(heart);
        let front = scene.place(bearer, None, &encounter.moment).direction(front);
        let directions = (source - heart).normalized().zip(front.normalized());
        directions.is_some_and(|(toward, front)| toward.dot(front) < cos_degrees(arc * 0.5) - ARC_SLACK)
    }
}

impl From<crate::geometry::Touch> for Timing {
    fn from(touch: crate::geometry::Touch) -> Self {
        Self { time: touch.time.abs(), speed: touch.speed }
    }
}
