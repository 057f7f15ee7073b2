//! One pass over the actors, which indexes those that can be struck and lists those that can strike.

use alloc::vec::Vec;
use core::ops::Range;

use super::scene::Scene;
use crate::broad::{Demand, Grid, Probe};
use crate::define::{Role, Roles};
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
    /// Each range is of actors that are [alike](Actors::alike).
    pub(super) strikers: Vec<Range<u32>>,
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

        for slots in actors.alike() {
            let own = &scene.definitions[actors.definition[slots.start as usize]].boxes;
            if actors.has(slots.start, Flags::CUSTOM_BOUNDS) {
                let figure = scene.figure(slots.start);
                let moved = figure.look.playing.map_or(0.0, |(_, action)| action.boxes.girth);
                let girth = own.girth.max(moved) * figure.transform.scale;
                self.enter(actors, slots, figure.roles(), girth, &mut demand, |grid, roles, faction| {
                    grid.insert(figure.slot, scene.probe(&figure, roles, swept).bounds, faction);
                });
            } else {
                self.enter(
                    actors,
                    slots.clone(),
                    own.roles,
                    own.girth,
                    &mut demand,
                    |grid, roles, faction| {
                        let (reach, Range { start, end }) = (own.reach(roles), slots.clone());
                        if swept {
                            let way = |at: usize| {
                                Probe::along(actors.last_position[at], actors.position[at], reach)
                            };
                            (start..end)
                                .for_each(|slot| grid.insert(slot, way(slot as usize).bounds, faction));
                        } else {
                            grid.insert_balls(
                                start,
                                &actors.position[start as usize..end as usize],
                                reach,
                                faction,
                            );
                        }
                    },
                );
            }
        }
        coded.iter().for_each(|coded| demand.add(1, coded.hitbox.mount.girth()));
        let demand = (!for_queries).then_some(demand);
        self.targets.build(demand);
        self.solids.build(demand);
    }

    /// `insert` puts in a grid the bounds of each actor's boxes of some roles, with a faction.
    #[inline]
    fn enter(
        &mut self,
        actors: &Actors<D>,
        slots: Range<u32>,
        roles: Roles,
        girth: f32,
        demand: &mut Demand,
        insert: impl Fn(&mut Grid<D>, Roles, Option<u64>),
    ) {
        if roles.meets(Roles::STRUCK) {
            insert(&mut self.targets, Roles::STRUCK, actors.team[slots.start as usize].map(u64::from));
        }
        if roles.meets(SOLID) {
            insert(&mut self.solids, SOLID, None);
        }
        if roles.meets(SENSOR) {
            self.sensors.extend(slots.clone());
            demand.add(slots.len(), girth);
        }
        if roles.meets(HIT) {
            demand.add(slots.len(), girth);
            self.strikers.push(slots);
        }
    }
}

impl<D: Dimension> Scene<'_, D> {
    /// Whether a probe may touch an actor's boxes of these roles, for a search that has no index.
    #[inline]
    pub(crate) fn may_meet(&self, slot: u32, roles: Roles, probe: &Probe<D>) -> bool {
        let actors = &self.state.actors;
        if actors.has(slot, Flags::CUSTOM_BOUNDS) {
            let figure = self.figure(slot);
            return figure.roles().meets(roles) && probe.meets(&self.probe(&figure, roles, false).bounds);
        }
        let own = &self.definitions[actors.definition[slot as usize]].boxes;
        own.roles.meets(roles)
            && probe.meets(&Probe::around(actors.position[slot as usize], own.reach(roles)).bounds)
    }
}
