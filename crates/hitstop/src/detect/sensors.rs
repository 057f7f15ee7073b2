//! Sensors (triggers): finds the lives that each one touches during the tick, and whether they end it touching.
//!
//! A pair is first tested at the end of the tick. It is swept only if it is then apart and either side has moved.

use super::detected::{Detected, SensorTouch};
use super::finder::Finder;
use super::quota::Crowding;
use super::target_index::TargetIndex;
use super::vicinity::Vicinity;
use crate::broad::{Grid, Probe, Wanted};
use crate::define::{BoxRef, Defence, Hurtbox, Sensor};
use crate::geometry::{Dimension, Placed, touches};
use crate::role::Role;
use crate::scene::{Outline, PosedActor, Scene, Sweep, Track, WHOLE_TICK, Work, probe_of};
use crate::state::{Follow, Touching};

/// Lists in `detected` every pair of a sensor and a life that touch in this tick.
pub(super) fn find<D: Dimension>(
    scene: &Scene<'_, D>,
    index: &TargetIndex<D>,
    (finder, crowding): (&mut Finder<D>, &mut Crowding),
    detected: &mut Detected<D>,
) {
    detected.sensed.clear();
    finder.begin_pass();
    for &slot in &index.sensors {
        let bearer = scene.posed_actor(slot);
        for (place, sensor) in bearer.boxes::<Sensor<D>>() {
            SensorBox::new(scene, &bearer, place, sensor).search((&index.targets, finder), detected);
        }
    }
    let sort = |sensed: &mut [SensorTouch]| {
        sensed.sort_unstable_by_key(|sensed| (sensed.pair.key(), !sensed.stays, sensed.pair.sensor_props))
    };
    sort(&mut detected.sensed);
    detected.sensed.dedup_by_key(|sensed| sensed.pair.key());
    if detected.sensor_quota.exceeded && detected.sensor_quota.is_rationed() {
        let is_new = |pair: &Touching| scene.state.touching.find(pair.key()).is_none();
        let slots = |SensorTouch { pair, .. }: &SensorTouch| {
            is_new(pair).then_some([pair.actor.slot, pair.life.slot])
        };
        crowding.thin(scene, &mut detected.sensed, slots, |sensed| sensed.pair.key());
        sort(&mut detected.sensed);
    }
}

/// One sensor box, prepared for its tests.
struct SensorBox<'a, D: Dimension> {
    scene: &'a Scene<'a, D>,
    bearer: &'a PosedActor<'a, D>,
    sensor: &'a Sensor<D>,
    /// The box at the end of the tick, relative to its actor.
    placed: Placed<'a, D>,
    /// Its track, or `None` on the tick on which it appears.
    track: Option<Track<'a, D>>,
    moves: bool,
}

impl<'a, D: Dimension> SensorBox<'a, D> {
    fn new(
        scene: &'a Scene<'a, D>,
        bearer: &'a PosedActor<'a, D>,
        place: BoxRef,
        sensor: &'a Sensor<D>,
    ) -> Self {
        let mount = &sensor.mount;
        let placed =
            Placed { shape: &mount.shape, transform: bearer.place(mount.bone, bearer.transform.position) };
        let follow = if let BoxRef::Own(_) = place { Follow::Steady } else { Follow::SteadyAndTurns };
        let track = scene
            .was_live(bearer, Role::Sensor, place, mount)
            .then(|| scene.track(bearer, mount.bone, follow));
        Self { scene, bearer, sensor, placed, track, moves: track.is_some_and(|track| !track.is_still()) }
    }

    fn search(&self, (targets, finder): (&Grid<D>, &mut Finder<D>), detected: &mut Detected<D>) {
        let Self { scene, bearer, sensor, .. } = *self;
        let (state, actor) = (scene.state, scene.state.actors.id(bearer.slot));
        let mut probe = probe_of(&self.placed, bearer.transform.position);
        if let Some(track) = self.track.filter(|_| self.moves) {
            probe = Probe::over(track.bounds(self.placed.shape).union(&probe.bounds));
        }
        detected.sensor_quota.begin_search();
        let wanted = Wanted { spared: None, mask: sensor.mask };
        let tests = finder.search((scene, targets), (&probe, wanted), |slot| {
            let (life, mut touch) = (state.pins.life(slot), None);
            if life != state.pins.life(bearer.slot) {
                scene.each_instance(
                    &scene.posed_actor(slot),
                    || probe,
                    |other| {
                        touch = touch.max(self.touch(other, &probe, &mut detected.work));
                    },
                );
            }
            if let Some(stays) = touch {
                let pair = Touching {
                    actor,
                    life: state.actors.id(life),
                    since: state.tick,
                    actor_data: state.actors.data(bearer.slot),
                    life_data: state.actors.data(life),
                    sensor_data: sensor.mount.data,
                    sensor_props: sensor.mount.props,
                };
                if state.touching.find(pair.key()).is_some()
                    || detected.sensor_quota.take(scene.settings.contact_limit)
                {
                    detected.sensed.push(SensorTouch { pair, stays });
                }
            }
            !detected.sensor_quota.is_spent()
        });
        detected.work.candidates += tests;
        if detected.sensor_quota.is_spent() && detected.sensor_quota.is_rationed() {
            // The search was cut short, so it cannot tell who has left. Keep everyone who was inside.
            let inside = state.touching.of(actor).filter(|pair| pair.sensor_data == sensor.mount.data);
            let present = inside.filter(|pair| state.actors.slot(pair.life).is_ok());
            detected.sensed.extend(present.map(|&pair| SensorTouch { pair, stays: true }));
        }
    }

    /// `None` if it does not touch the actor during the tick. Otherwise, whether it ends the tick touching.
    fn touch(&self, other: &PosedActor<'a, D>, probe: &Probe<D>, work: &mut Work) -> Option<bool> {
        let Self { scene, bearer, .. } = *self;
        let at_end =
            || Some(Vicinity::new(&Outline::of(&self.placed), &other.place(None, bearer.transform.position)));
        let stays = self.any_sensed(other, at_end, |defence| {
            work.pairs += 1;
            let transform = other.place(defence.mount.bone, bearer.transform.position);
            touches(
                &self.placed,
                &Placed { shape: &defence.mount.shape, transform },
                defence.open_edges(scene.settings.y),
            )
        });
        if stays {
            return Some(true);
        }
        // A life that the game places is sensed only where it lands. Its placing is swept only if the sensor moves
        // too.
        let (own, follow) = (self.track?, if self.moves { Follow::Steady } else { Follow::Velocity });
        let swept = || Vicinity::swept(scene, probe.bounds, other);
        let passed = self.any_sensed(other, swept, |defence| {
            let track = scene.track(other, defence.mount.bone, follow);
            let (shapes, open) =
                ([self.placed.shape, &defence.mount.shape], defence.open_edges(scene.settings.y));
            let sweep = Sweep { shapes, tracks: [own, track], open, during: WHOLE_TICK };
            (self.moves || !track.is_still())
                && sweep.first_touch(work).is_some_and(|first| !sweep.is_left_over(first))
        });
        passed.then_some(false)
    }

    /// Whether any hurtbox that it can sense passes a test. Those outside the `vicinity` are known to fail it.
    fn any_sensed(
        &self,
        other: &PosedActor<'a, D>,
        vicinity: impl FnOnce() -> Option<Vicinity<D>>,
        mut test: impl FnMut(&'a Defence<D>) -> bool,
    ) -> bool {
        let mut passes = |defence: &'a Defence<D>| {
            self.sensor.mask.is_none_or(|mask| mask & defence.rules.layers != 0) && test(defence)
        };
        let has_many = other.lists().any(|(_, boxes)| boxes.rough_bounds(Role::Hurt).tree.is_some())
            && other.boxes::<Hurtbox<D>>().next().is_some();
        let Some(vicinity) = has_many.then(vicinity).flatten() else {
            return other.sensed_boxes().any(|Hurtbox { defence }| passes(defence));
        };
        let mut any = false;
        vicinity.each(other, |_, defence| any = any || !defence.rules.is_shield && passes(defence));
        any
    }
}
