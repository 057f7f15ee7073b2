//! Blows that meet their victims where they were some ticks ago.

use super::blow::BlowRef;
use super::contacts::Search;
use super::encounter::Swing;
use super::figure::{Era, Figure};
use super::found::Found;
use super::pass::Pass;
use super::scene::Scene;
use crate::broad::{Demand, Grid, Probe};
use crate::define::Roles;
use crate::geometry::Dimension;
use crate::state::{Flags, Past, Record};

/// A time in the past: a recorded tick, and how far it is from there to the next.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Rewind<'a, D: Dimension> {
    older: &'a Past<D>,
    newer: &'a Past<D>,
    fraction: f32,
}

/// The least whole number that is not below `ticks`.
fn whole(ticks: f32) -> u32 {
    ticks as u32 + u32::from((ticks as u32 as f32) < ticks)
}

impl<'a, D: Dimension> Scene<'a, D> {
    #[inline]
    pub(crate) fn capped_rewind(&self, ticks: f32) -> f32 {
        if ticks > 0.0 { ticks.min(self.state.ticks_kept() as f32) } else { 0.0 }
    }

    /// `ticks` is capped, and above 0.
    pub(crate) fn rewind(&self, ticks: f32) -> Rewind<'a, D> {
        let older = whole(ticks);
        Rewind {
            older: self.state.past(older),
            newer: self.state.past(older - 1),
            fraction: older as f32 - ticks,
        }
    }

    /// An actor as it is now, if that is how a blow meets it that is rewound by these capped `ticks`.
    #[inline(always)]
    pub(crate) fn unrewound(&self, slot: u32, ticks: f32) -> Option<Figure<'a, D>> {
        let is_recorded = || self.definitions[self.state.actors.definition[slot as usize]].recorded;
        (ticks == 0.0 || !is_recorded()).then(|| self.figure(slot))
    }

    /// An actor as a blow that is rewound by `ticks` meets it, if it could be struck then.
    pub(crate) fn figure_at(&self, slot: u32, ticks: f32) -> Option<Figure<'a, D>> {
        let ticks = self.capped_rewind(ticks);
        self.unrewound(slot, ticks).or_else(|| {
            let then = self.rewind(ticks);
            let (_, record) = then.records(self).find(|(_, record)| record.actor.slot == slot)?;
            Some(then.figure(self, record))
        })
    }

    fn recorded(&self, past: &'a Past<D>, record: &Record<D>) -> Figure<'a, D> {
        Figure {
            slot: record.actor.slot,
            definition_id: record.definition,
            definition: &self.definitions[record.definition],
            look: self.look(record.cue, past.bones(record)),
            off: record.off,
            transform: record.transform,
            era: Era::Past(None),
        }
    }
}

impl<'a, D: Dimension> Rewind<'a, D> {
    /// The records of the actors that could be struck then, and are still in the world.
    pub(crate) fn records(
        &self,
        scene: &Scene<'a, D>,
    ) -> impl Iterator<Item = (u32, &'a Record<D>)> + use<'a, D> {
        let Scene { state, definitions, .. } = *scene;
        (0..).zip(&self.older.records).filter(move |(_, record)| {
            let (actors, at) = (&state.actors, record.actor.slot as usize);
            actors.has(record.actor.slot, Flags::ALIVE)
                && actors.details[at].born == record.born
                && definitions[actors.definition[at]].recorded
        })
    }

    /// The older tick decides which boxes exist. Their places are on the way to the newer.
    pub(crate) fn figure(&self, scene: &Scene<'a, D>, record: &Record<D>) -> Figure<'a, D> {
        let older = scene.recorded(self.older, record);
        match self.next(record).filter(|_| self.fraction > 0.0).map(|next| scene.recorded(self.newer, next)) {
            Some(newer) => Figure {
                transform: older.transform.blend(&newer.transform, self.fraction),
                era: Era::Past(Some((newer.look, self.fraction))),
                ..older
            },
            None => older,
        }
    }

    /// Covers an actor's hurtboxes and shields at any fraction.
    pub(crate) fn probe(&self, scene: &Scene<'a, D>, record: &Record<D>) -> Probe<D> {
        let (past, newer) = self.next(record).map_or((self.older, record), |next| (self.newer, next));
        let reach = if record.cue.is_none() && newer.cue.is_none() {
            let own = &scene.definitions[record.definition].boxes;
            let on_bones = Roles::STRUCK.iter().any(|role| !own.cover(role).boned.is_empty());
            let bones = if on_bones { record.bone_reach.max(newer.bone_reach) } else { 0.0 };
            own.reach(Roles::STRUCK) + bones
        } else {
            scene.recorded(self.older, record).reach(Roles::STRUCK, &scene.recorded(past, newer).look)
        };
        let scale = record.transform.scale.max(newer.transform.scale);
        Probe::along(record.transform.position, newer.transform.position, reach * scale)
    }

    /// The actor on the newer tick, if it travelled there.
    fn next(&self, record: &Record<D>) -> Option<&'a Record<D>> {
        self.newer.find(record.actor.slot).filter(|next| next.born == record.born && !next.jumped)
    }
}

/// Finds the contacts of rewound blows with recorded actors. Each tick that is needed is indexed once.
pub(super) fn strike<D: Dimension>(
    pass: &Pass<'_, D>,
    blows: &mut [(f32, BlowRef)],
    grid: &mut Grid<D>,
    found: &mut Found<D>,
) {
    let Pass { scene, obstacles, explain, .. } = *pass;
    blows.sort_unstable_by_key(|&(ticks, name)| (whole(ticks), name));
    for blows in blows.chunk_by(|a, b| whole(a.0) == whole(b.0)) {
        let tick = scene.rewind(blows[0].0);
        grid.clear();
        for (place, record) in tick.records(scene) {
            let team = scene.state.actors.team[record.actor.slot as usize];
            grid.insert(place, tick.probe(scene, record).bounds, team.map(u64::from));
        }
        let mut demand = Demand::default();
        demand.add(blows.len(), 0.0);
        grid.build(Some(demand));

        for &(ticks, name) in blows {
            let (attacker, then) = (scene.figure(name.attack.slot), scene.rewind(ticks));
            let blow = scene.blow(&attacker, name);
            let swing = Swing::new(scene, &blow);
            let Some(search) = Search::new(&swing, obstacles, explain, found) else {
                continue;
            };
            found.work.candidates += search.among(grid, |place| {
                let record = &then.older.records[place as usize];
                search.meet(record.actor.slot, || Some(then.figure(scene, record)), found);
            });
        }
    }
}
