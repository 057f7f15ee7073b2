//! Sensors (triggers): finds the lives that each one touches during the tick, and whether they end it touching.
//!
//! A pair is first tested at the end of the tick. It is swept only if it is then apart and either side has moved.

use super::found::{Detected, Felt};
use super::quota::Crowding;
use super::survey::TargetIndex;
use crate::broad::Probe;
use crate::define::{BoxRef, Hurtbox, Sensor};
use crate::geometry::{Dimension, Placed, touches};
use crate::role::Role;
use crate::scene::{PosedActor, Scene, Sweep, Track, WHOLE_TICK, Work, probe_of};
use crate::state::{Follow, Touching};

/// Lists in `detected` every pair of a sensor and a life that touch in this tick.
pub(super) fn feel<D: Dimension>(
    scene: &Scene<'_, D>,
    survey: &TargetIndex<D>,
    crowding: &mut Crowding,
    found: &mut Detected<D>,
) {
    found.felt.clear();
    for &slot in &survey.sensors {
        let bearer = scene.figure(slot);
        for (place, sensor) in bearer.boxes::<Sensor<D>>() {
            Feeler::new(scene, &bearer, place, sensor).search(survey, found);
        }
    }
    let sort = |felt: &mut [Felt]| felt.sort_unstable_by_key(|felt| (felt.pair.key(), !felt.stays));
    sort(&mut found.felt);
    found.felt.dedup_by_key(|felt| felt.pair.key());
    if found.sensor_quota.exceeded && found.sensor_quota.is_rationed() {
        let is_new = |pair: &Touching| scene.state.touching.find(pair.key()).is_none();
        let slots = |Felt { pair, .. }: &Felt| is_new(pair).then_some([pair.actor.slot, pair.life.slot]);
        crowding.thin(scene, &mut found.felt, slots, |felt| felt.pair.key());
        sort(&mut found.felt);
    }
}

/// One sensor box, prepared for its tests.
struct Feeler<'a, D: Dimension> {
    scene: &'a Scene<'a, D>,
    bearer: &'a PosedActor<'a, D>,
    sensor: &'a Sensor<D>,
    /// The box at the end of the tick, relative to its actor.
    placed: Placed<'a, D>,
    /// Its track, or `None` on the tick on which it appears.
    track: Option<Track<'a, D>>,
    moves: bool,
}

impl<'a, D: Dimension> Feeler<'a, D> {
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

    fn search(&self, survey: &TargetIndex<D>, found: &mut Detected<D>) {
        let Self { scene, bearer, sensor, .. } = *self;
        let (state, actor) = (scene.state, scene.state.actors.id(bearer.slot));
        let mut probe = probe_of(&self.placed, bearer.transform.position);
        if let Some(track) = self.track.filter(|_| self.moves) {
            probe = Probe::over(track.bounds(self.placed.shape).union(&probe.bounds));
        }
        found.sensor_quota.begin_search();
        survey.targets.search_while(&probe, None, |slot| {
            let (life, mut touch) = (state.pins.life(slot), None);
            if life != state.pins.life(bearer.slot) {
                scene.each_stand(
                    &scene.figure(slot),
                    || probe,
                    |other| {
                        touch = touch.max(self.touch(other, &mut found.work));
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
                };
                if state.touching.find(pair.key()).is_some()
                    || found.sensor_quota.take(scene.settings.contact_limit)
                {
                    found.felt.push(Felt { pair, stays });
                }
            }
            !found.sensor_quota.is_spent()
        });
        if found.sensor_quota.is_spent() && found.sensor_quota.is_rationed() {
            // The search was cut short, so it cannot tell who has left. Keep everyone who was inside.
            let inside = state.touching.of(actor).filter(|pair| pair.sensor_data == sensor.mount.data);
            let present = inside.filter(|pair| state.actors.slot(pair.life).is_ok());
            found.felt.extend(present.map(|&pair| Felt { pair, stays: true }));
        }
    }

    /// `None` if it does not touch the actor during the tick. Otherwise, whether it ends the tick touching.
    fn touch(&self, other: &PosedActor<'a, D>, work: &mut Work) -> Option<bool> {
        let Self { scene, bearer, sensor, .. } = *self;
        let felt = || {
            let boxes = other.felt_boxes().map(|Hurtbox { defence }| defence);
            boxes.filter(|defence| sensor.mask.is_none_or(|mask| mask & defence.rules.layers != 0))
        };
        let stays = felt().any(|defence| {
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
        let passed = felt().any(|defence| {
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
