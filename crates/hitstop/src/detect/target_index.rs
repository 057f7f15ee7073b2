//! Builds the broad phase's input, in one pass over the actors: grids of those that can be hit or are solid, and
//! lists of those with hitboxes or sensors.

use alloc::vec::Vec;
use core::ops::Range;

use crate::broad::{Demand, Grid};
use crate::define::Toggle;
use crate::geometry::Dimension;
use crate::role::{Role, Roles};
use crate::scene::Scene;
use crate::state::{Actors, Flags};

const HIT: Roles = Roles::of(Role::Hit);
const SOLID: Roles = Roles::of(Role::Solid);
const SENSOR: Roles = Roles::of(Role::Sensor);

/// Broad-phase indexes of the actors, by slot. They are rebuilt in each step.
#[derive(Clone, Debug, Default)]
pub(super) struct TargetIndex<D: Dimension> {
    /// The actors with hurtboxes or shields. Their faction is their team.
    pub(super) targets: Grid<D>,
    pub(super) solids: Grid<D>,
    /// The slots of the actors with hitboxes, in [runs](Actors::runs).
    pub(super) attackers: Vec<Range<u32>>,
    pub(super) sensors: Vec<u32>,
}

impl<D: Dimension> TargetIndex<D> {
    /// Rebuilds the index. The grids are tuned for the scene's own hitboxes and sensors.
    pub(super) fn rebuild(&mut self, scene: &Scene<'_, D>) {
        self.targets.clear();
        self.solids.clear();
        self.attackers.clear();
        self.sensors.clear();
        // Coded hitboxes are those that the game has added by a call, and not by a definition.
        let (actors, coded) = (&scene.state.actors, &scene.state.attacks.boxes);
        let swept = scene.definitions.sweeps
            || scene.definitions.roles.meets(SENSOR)
            || coded.iter().any(|(_, coded)| coded.hitbox.rules.sweep != Toggle::Off);
        let mut demand = Demand::default();

        for slots in actors.runs().iter().cloned() {
            let definition = &scene.definitions[actors.definition[slots.start as usize]];
            let own = &definition.boxes;
            if actors.has(slots.start, Flags::CUSTOM_BOUNDS) || definition.hazard.is_some() {
                for posed in slots.map(|slot| scene.posed_actor(slot)) {
                    let moved = posed.bone_source.playing.map_or(0.0, |(_, move_def)| move_def.boxes.girth);
                    let (girth, slot) = (own.girth.max(moved) * posed.transform.scale, posed.slot);
                    self.enter(
                        actors,
                        slot..slot + 1,
                        posed.roles(),
                        girth,
                        &mut demand,
                        |grid, roles, faction| {
                            grid.insert(slot, scene.probe(&posed, roles, swept).bounds, faction);
                        },
                    );
                }
            } else {
                self.enter(
                    actors,
                    slots.clone(),
                    own.roles,
                    own.girth,
                    &mut demand,
                    |grid, roles, faction| {
                        insert_plain(scene, grid, slots.clone(), own.reach(roles), swept, faction);
                    },
                );
            }
        }
        coded.iter().for_each(|(_, coded)| demand.add(1, coded.hitbox.mount.girth()));
        self.targets.build(Some(demand));
        self.solids.build(Some(demand));
    }

    /// Adds a run of actors to the grids and lists that their roles call for. `insert` puts the bounds of their
    /// boxes of some roles in a grid, with a faction.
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
            self.attackers.push(slots);
        }
    }
}

/// Inserts plain actors, whose boxes stay within `reach` of their positions.
#[inline]
fn insert_plain<D: Dimension>(
    scene: &Scene<'_, D>,
    grid: &mut Grid<D>,
    slots: Range<u32>,
    reach: f32,
    swept: bool,
    faction: Option<u64>,
) {
    let actors = &scene.state.actors;
    let travel = if swept { actors.greatest_travel(slots.clone()) } else { 0.0 };
    // If all are slow, balls of one padded radius are much quicker to insert than each actor's swept bounds.
    if !swept || travel <= reach * 0.5 && scene.state.paths.is_empty() {
        let centers = &actors.position[slots.start as usize..slots.end as usize];
        grid.insert_balls(slots.start, centers, reach + travel, faction);
    } else {
        slots.for_each(|slot| grid.insert(slot, scene.swept_probe(slot, reach).bounds, faction));
    }
}
