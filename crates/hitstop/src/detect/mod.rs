//! Poses in, contacts out.
//!
//! Detection reads the world and changes nothing in it. Hitboxes are paired only with what they can
//! strike, and an actor's boxes are placed only once its bounds have met another's.

mod blow;
mod clashes;
mod contacts;
mod encounter;
mod figure;
mod found;
mod hazards;
mod outline;
mod rewind;
mod scene;
mod sensors;
mod survey;
mod vicinity;
mod walls;
mod work;

use alloc::vec::Vec;
use core::ops::Range;

pub(crate) use blow::{Blow, BlowRef, probe_of, ray_ends};
pub(crate) use contacts::rehearse;
pub(crate) use figure::Figure;
pub(crate) use found::{ClashSite, Found, Site};
pub(crate) use scene::{Moment, Scene};
pub(crate) use survey::Survey;
pub(crate) use walls::{Line, Obstacle, Obstacles, WallFace, inside_of};
pub use work::Work;

use self::contacts::{Search, unheeded};
use self::encounter::Swing;
use crate::broad::Grid;
use crate::define::{Role, Roles, Walls};
use crate::geometry::Dimension;
use crate::resolve::WallEntry;
use crate::state::Flags;

/// With no more than this near an actor, its blows meet them all rather than search again.
const FEW_VICTIMS: usize = 3;

/// Detection's buffers, kept from step to step.
#[derive(Clone, Debug, Default)]
pub(crate) struct Detector<D: Dimension> {
    pub(crate) survey: Survey<D>,
    deferred: Deferred,
    /// For the clashing blows, and for each tick of the past that is needed.
    grid: Grid<D>,
}

/// The blows that need an index of their own.
#[derive(Clone, Debug, Default)]
struct Deferred {
    clashing: Vec<BlowRef>,
    /// With the ticks by which each is rewound.
    rewound: Vec<(f32, BlowRef)>,
}

impl<D: Dimension> Detector<D> {
    pub(crate) fn detect(&mut self, scene: &Scene<'_, D>, explain: bool, found: &mut Found<D>) {
        let Self { survey, deferred, grid } = self;
        found.clear();
        deferred.clashing.clear();
        deferred.rewound.clear();
        survey.take(scene, false);
        let obstacles = Obstacles::new(scene, Some(&survey.solids));
        let pass = Pass { scene, targets: &survey.targets, obstacles: &obstacles, explain };

        for slots in &survey.strikers {
            pass.strike_from(slots.clone(), deferred, found);
        }
        for name in scene.coded_blows() {
            pass.strike(&scene.figure(name.attack.slot), name, None, deferred, found);
        }
        rewind::strike(&pass, &mut deferred.rewound, grid, found);
        clashes::find(scene, &deferred.clashing, grid, found);
        sensors::feel(scene, survey, found);
    }
}

/// What the blows of one step share.
struct Pass<'a, D: Dimension> {
    scene: &'a Scene<'a, D>,
    targets: &'a Grid<D>,
    obstacles: &'a Obstacles<'a, D>,
    explain: bool,
}

impl<D: Dimension> Pass<'_, D> {
    /// For actors that are alike. Most plain ones are ruled out from their columns alone.
    fn strike_from(&self, slots: Range<u32>, deferred: &mut Deferred, found: &mut Found<D>) {
        let (actors, first) = (&self.scene.state.actors, slots.start as usize);
        let own = &self.scene.definitions[actors.definition[first]].boxes;
        if own.acts_alone || actors.has(slots.start, Flags::ELABORATE) {
            return slots.for_each(|slot| self.strike_with_all(slot, None, deferred, found));
        }
        let (reach, swept) = (own.reach(Roles::of(Role::Hit)), own.sweeps);
        let spared = unheeded(self.scene, actors.team[first].filter(|_| own.spares_team), self.explain);
        let glance = self.targets.glance();
        for slot in slots {
            if glance.is_some_and(|glance| {
                glance.rules_out(&survey::plain_probe(actors, slot, reach, swept).bounds)
            }) {
                continue;
            }
            if found.contact_quota.exceeded {
                return;
            }
            let probe = survey::plain_probe(actors, slot, reach, swept);
            let near = self.targets.gather::<FEW_VICTIMS>(&probe, spared, &mut found.work.candidates);
            if near.as_ref().is_none_or(|near| !near.is_empty()) {
                self.strike_with_all(slot, near.as_deref(), deferred, found);
            }
        }
    }

    // Kept apart, so that the loop over the actors that are ruled out stays small.
    #[inline(never)]
    fn strike_with_all(
        &self,
        slot: u32,
        near: Option<&[u32]>,
        deferred: &mut Deferred,
        found: &mut Found<D>,
    ) {
        let attacker = self.scene.figure(slot);
        for name in self.scene.blows_of(&attacker) {
            self.strike(&attacker, name, near, deferred, found);
        }
    }

    /// `near` has the slots of all that the blow may touch, if they are known.
    fn strike(
        &self,
        attacker: &Figure<'_, D>,
        name: BlowRef,
        near: Option<&[u32]>,
        deferred: &mut Deferred,
        found: &mut Found<D>,
    ) {
        let Self { scene, obstacles, .. } = *self;
        let state = scene.state;
        if state.lives.is_dead(state.pins.life(attacker.slot)) {
            return;
        }
        if let Some(kind) = attacker.definition.hazard {
            return hazards::strike(self, attacker, name, kind, found);
        }
        let blow = scene.blow(attacker, name);
        let (rules, group) = (&blow.rules, blow.group());

        if rules.clash && state.ledger.hindrance(group).is_none() {
            deferred.clashing.push(name);
        }
        if rules.walls != Walls::Ignore
            && !state.ledger.has_ended(group)
            && let Some((timing, face)) = obstacles.entered_by(&blow, &mut found.work)
        {
            let (ends, site) = (rules.walls == Walls::End, found.wall_sites.len() as u32);
            found.findings.walls.push(WallEntry { group, hitbox: name.place, ends, timing, site });
            found.wall_sites.push((name, face));
        }

        let rewind = scene.capped_rewind(rules.rewind);
        if rewind > 0.0 {
            deferred.rewound.push((rewind, name));
            if !scene.definitions.has_unrecorded {
                return;
            }
        }
        let swing = Swing::new(scene, &blow);
        let Some(search) = Search::new(&swing, obstacles, self.explain, found) else { return };
        let mut meet = |slot| {
            if search.heeds(slot, found) {
                let victim = scene.figure(slot);
                if rewind == 0.0 || !victim.definition.recorded {
                    search.meet(&victim, found);
                }
            }
        };
        match near {
            Some(near) => near.iter().copied().for_each(meet),
            None => found.work.candidates += search.among(self.targets, &mut meet),
        }
    }
}
