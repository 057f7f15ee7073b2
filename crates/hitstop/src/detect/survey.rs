//! One pass over the actors, which indexes those that can be struck and lists those that can strike.

use alloc::vec::Vec;

use super::scene::Scene;
use crate::broad::{Demand, Grid, Probe};
use crate::define::{Boxes, Role, Roles};
use crate::geometry::Dimension;
use crate::state::{Actors, Flags};

const HIT: Roles = Roles::of(Role::Hit);
const SOLID: Roles = Roles::of(Role::Solid);
const SENSOR: Roles = Roles::of(Role::Sensor);

/// Each holds slots.
#[derive(Clone, Debug, Default)]
pub(crate) struct Survey<D: Dimension> {
    /// The actors with hurtboxes or shields. Their faction is their team.
    pub(crate) targets: Grid<D>,
    pub(crate) solids: Grid<D>,
    pub(super) strikers: Vec<u32>,
    pub(super) sensors: Vec<u32>,
}

impl<D: Dimension> Survey<D> {
    /// Indexes the scene for its own hitboxes and sensors or, `for_queries`, for any number of probes.
    pub(crate) fn take(&mut self, scene: &Scene<'_, D>, for_queries: bool) {
        self.targets.clear();
        self.solids.clear();
        self.strikers.clear();
        self.sensors.clear();
        let (actors, coded) = (&scene.state.actors, &scene.state.attacks.boxes);
        let swept = scene.definitions.sweeps || coded.iter().any(|coded| coded.hitbox.rules.sweep);
        let mut demand = Demand::default();

        for slot in actors.iter() {
            let own = &scene.definitions[actors.definition[slot as usize]].boxes;
            if actors.has(slot, Flags::ELABORATE) {
                let figure = scene.figure(slot);
                let moved = figure.look.playing.map_or(0.0, |(_, action)| action.boxes.girth);
                let girth = own.girth.max(moved) * figure.transform.scale;
                self.enter(
                    actors,
                    slot,
                    figure.roles(),
                    |roles| scene.probe(&figure, roles, swept),
                    girth,
                    &mut demand,
                );
            } else {
                let probe = |roles| plain_probe(actors, slot, own, roles, swept);
                self.enter(actors, slot, own.roles, probe, own.girth, &mut demand);
            }
        }
        coded.iter().for_each(|coded| demand.add(coded.hitbox.mount.girth()));
        let demand = (!for_queries).then_some(demand);
        self.targets.build(demand);
        self.solids.build(demand);
    }

    #[inline]
    fn enter(
        &mut self,
        actors: &Actors<D>,
        slot: u32,
        roles: Roles,
        probe: impl Fn(Roles) -> Probe<D>,
        girth: f32,
        demand: &mut Demand,
    ) {
        if roles.meets(Roles::STRUCK) {
            self.targets.insert(slot, probe(Roles::STRUCK).bounds, actors.team[slot as usize].map(u64::from));
        }
        if roles.meets(SOLID) {
            self.solids.insert(slot, probe(SOLID).bounds, None);
        }
        for (role, list) in [(HIT, &mut self.strikers), (SENSOR, &mut self.sensors)] {
            if roles.meets(role) {
                list.push(slot);
                demand.add(girth);
            }
        }
    }
}

impl<D: Dimension> Scene<'_, D> {
    /// Whether a probe may touch an actor's boxes of these roles, for a search that has no index.
    #[inline]
    pub(crate) fn may_meet(&self, slot: u32, roles: Roles, probe: &Probe<D>) -> bool {
        let actors = &self.state.actors;
        if actors.has(slot, Flags::ELABORATE) {
            let figure = self.figure(slot);
            return figure.roles().meets(roles) && probe.meets(&self.probe(&figure, roles, false).bounds);
        }
        let own = &self.definitions[actors.definition[slot as usize]].boxes;
        own.roles.meets(roles) && probe.meets(&plain_probe(actors, slot, own, roles, false).bounds)
    }
}

/// Covers the boxes of an actor that is not `ELABORATE`, from its columns alone.
#[inline]
pub(super) fn plain_probe<D: Dimension>(
    actors: &Actors<D>,
    slot: u32,
    own: &Boxes<D>,
    roles: Roles,
    swept: bool,
) -> Probe<D> {
    let (at, reach) = (slot as usize, own.reach(roles));
    if swept {
        Probe::along(actors.last_position[at], actors.position[at], reach)
    } else {
        Probe::around(actors.position[at], reach)
    }
}
