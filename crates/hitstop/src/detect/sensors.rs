//! Sensors (triggers): finds the lives that each one touches during the tick, and whether they end it touching.
//!
//! A pair is first tested at the end of the tick. It is swept only if it is then apart and either side has moved.

use super::detected::{Detected, SensorTouch};
use super::quota::Crowding;
use super::target_index::TargetIndex;
use crate::broad::Probe;
use crate::define::{BoxRef, Hurtbox, Sensor};
use crate::geometry::{Dimension, Placed, touches};
use crate::role::Role;
use crate::scene::{PosedActor, Scene, Sweep, Track, WHOLE_TICK, Work, probe_of};
use crate::state::{Follow, Touching};

/// Lists in `detected` every pair of a sensor and a life that touch in this tick.
pub(super) fn find<D: Dimension>(
    scene: &Scene<'_, D>,
    index: &TargetIndex<D>,
    crowding: &mut Crowding,
    detected: &mut Detected<D>,
) {
    detected.sensed.clear();
    for &slot in &index.sensors {
        let bearer = scene.posed_actor(slot);
        for (place, sensor) in bearer.boxes::<Sensor<D>>() {
            SensorBox::new(scene, &bearer, place, sensor).search(index, detected);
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

    fn search(&self, index: &TargetIndex<D>, detected: &mut Detected<D>) {
        let Self { scene, bearer, sensor, .. } = *self;
        let (state, actor) = (scene.state, scene.state.actors.id(bearer.slot));
        let mut probe = probe_of(&self.placed, bearer.transform.position);
        if let Some(track) = self.track.filter(|_| self.moves) {
            probe = Probe::over(track.bounds(self.placed.shape).union(&probe.bounds));
        }
        detected.sensor_quota.begin_search();
        index.targets.search_while(&probe, None, |slot| {
            let (life, mut touch) = (state.pins.life(slot), None);
            if life != state.pins.life(bearer.slot) {
                scene.each_instance(
                    &scene.posed_actor(slot),
                    || probe,
                    |other| {
                        touch = touch.max(self.touch(other, &mut detected.work));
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
        if detected.sensor_quota.is_spent() && detected.sensor_quota.is_rationed() {
            // The search was cut short, so it cannot tell who has left. Keep everyone who was inside.
            let inside = state.touching.of(actor).filter(|pair| pair.sensor_data == sensor.mount.data);
            let present = inside.filter(|pair| state.actors.slot(pair.life).is_ok());
            detected.sensed.extend(present.map(|&pair| SensorTouch { pair, stays: true }));
        }
    }

    /// `None` if it does not touch the actor during the tick. Otherwise, whether it ends the tick touching.
    fn touch(&self, other: &PosedActor<'a, D>, work: &mut Work) -> Option<bool> {
        let Self { scene, bearer, sensor, .. } = *self;
        let sensed = || {
            let boxes = other.sensed_boxes().map(|Hurtbox { defence }| defence);
            boxes.filter(|defence| sensor.mask.is_none_or(|mask| mask & defence.rules.layers != 0))
        };
        let stays = sensed().any(|defence| {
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
        let passed = sensed().any(|defence| {
            let track = scene.track(other, defence.mount.bone, follow);
            let (shapes, open) =
                ([self.placed.shape, &defence.mount.shape], defence.open_edges(scene.settings.y));
            let sweep = Sweep { shapes, tracks: [own, track], open, during: WHOLE_TICK };
            (self.moves || !track.is_still())
                && sweep.first_touch(work).is_some_and(|first| !sweep.is_left_over(first))
        });
        passed.then_some(false)
    }
}
