//! The lives that each sensor touches after moving.

use super::blow::probe_of;
use super::figure::Figure;
use super::found::Found;
use super::scene::Scene;
use super::survey::Survey;
use crate::define::{BoxRef, Hurtbox, Sensor};
use crate::geometry::{Dimension, Placed, touches};
use crate::state::Touching;

pub(super) fn feel<D: Dimension>(scene: &Scene<'_, D>, survey: &Survey<D>, found: &mut Found<D>) {
    for &slot in &survey.sensors {
        let bearer = scene.figure(slot);
        for (place, sensor) in bearer.boxes::<Sensor<D>>() {
            if found.sensor_quota.exceeded {
                return;
            }
            feel_with(scene, survey, &bearer, (place, sensor), found);
        }
    }
    found.felt.sort_unstable_by_key(Touching::key);
    found.felt.dedup_by_key(|touching| touching.key());
}

fn feel_with<D: Dimension>(
    scene: &Scene<'_, D>,
    survey: &Survey<D>,
    bearer: &Figure<'_, D>,
    (place, sensor): (BoxRef, &Sensor<D>),
    found: &mut Found<D>,
) {
    let (state, origin) = (scene.state, bearer.transform.position);
    let placed = Placed { shape: &sensor.mount.shape, transform: bearer.place(sensor.mount.bone, origin) };
    let name = match (place, bearer.cue()) {
        (BoxRef::Move(index), Some(cue)) => [cue.action.0 + 1, index],
        (BoxRef::Own(index) | BoxRef::Move(index) | BoxRef::Coded(index), _) => [0, index],
    };
    survey.targets.search(&probe_of(&placed, origin), None, |slot| {
        let life = state.pins.life(slot);
        if life == state.pins.life(bearer.slot) {
            return;
        }
        let other = scene.figure(slot);
        let felt = other.boxes::<Hurtbox<D>>().any(|(_, Hurtbox { defence })| {
            found.work.pairs += 1;
            let hurt =
                Placed { shape: &defence.mount.shape, transform: other.place(defence.mount.bone, origin) };
            sensor.mask.is_none_or(|mask| mask & defence.rules.layers != 0)
                && touches(&placed, &hurt, defence.open_edges(scene.settings.y))
        });
        if felt && found.sensor_quota.take(scene.settings.contact_limit) {
            found.felt.push(Touching {
                actor: state.actors.id(bearer.slot),
                life: state.actors.id(life),
                sensor: name,
                since: state.tick,
                actor_data: state.actors.data(bearer.slot),
                life_data: state.actors.data(life),
                sensor_data: sensor.mount.data,
            });
        }
    });
}
