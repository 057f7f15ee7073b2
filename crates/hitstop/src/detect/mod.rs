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
pub(crate) use found::{ClashSite, Found, Parties, Site};
pub(crate) use scene::{Moment, Scene};
pub(crate) use survey::Survey;
pub(crate) use walls::{Line, Obstacle, Obstacles, WallFace, inside_of};
pub use work::Work;

use self::contacts::{Search, unheeded};
use self::encounter::Swing;
use crate::broad::{Grid, Lead, Probe, Sieve};
use crate::define::{Role, Roles, Walls};
use crate::geometry::Dimension;
use crate::resolve::WallEntry;
use crate::state::{Flags, PREFETCH};

/// Detection's buffers, kept from step to step.
#[derive(Clone, Debug, Default)]
pub(crate) struct Detector<D: Dimension> {
    pub(crate) survey: Survey<D>,
    sieve: Sieve<D>,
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
        let Self { survey, sieve, deferred, grid } = self;
        found.clear();
        deferred.clashing.clear();
        deferred.rewound.clear();
        survey.take(scene, false);
        let obstacles = Obstacles::new(scene, Some(&survey.solids));
        let pass = Pass { scene, targets: &survey.targets, obstacles: &obstacles, explain };

        sieve.clear();
        survey.strikers.iter().for_each(|slots| pass.aim(slots.clone(), sieve));
        let (leads, seen) = sieve.finish(&survey.targets);
        found.work.candidates += seen;
        pass.follow(leads, deferred, found);
        // The tick began by dropping the hitboxes of attacks that had ended.
        for name in scene.coded_blows_if(|_| true) {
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
    /// Looks for the victims of actors that are alike. A plain one is known from its columns alone.
    #[inline]
    fn aim(&self, slots: Range<u32>, sieve: &mut Sieve<D>) {
        let (actors, first) = (&self.scene.state.actors, slots.start as usize);
        let own = &self.scene.definitions[actors.definition[first]].boxes;
        if own.acts_alone || actors.has(slots.start, Flags::ELABORATE) {
            return slots.for_each(|slot| sieve.add_unknown(self.targets, slot));
        }
        let reach = own.reach(Roles::of(Role::Hit));
        let spared = unheeded(self.scene, actors.team[first].filter(|_| own.spares_team), self.explain);
        let span = first..slots.end as usize;
        let places = slots.zip(actors.last_position[span.clone()].iter().zip(&actors.position[span]));
        if own.sweeps {
            sieve.add(
                self.targets,
                places.map(|(slot, (&from, &to))| (slot, Probe::along(from, to, reach))),
                spared,
            );
        } else {
            sieve.add(self.targets, places.map(|(slot, (_, &at))| (slot, Probe::around(at, reach))), spared);
        }
    }

    /// Has each actor that has leads strike with all its blows.
    fn follow(&self, leads: &[Lead], deferred: &mut Deferred, found: &mut Found<D>) {
        let (mut followed, mut fetched) = (0, 0);
        for own in leads.chunk_by(|a, b| a.probe == b.probe) {
            followed += own.len();
            if followed > fetched {
                let coming = &leads[fetched..leads.len().min(followed + PREFETCH)];
                let pair = |lead: &Lead| [lead.probe, lead.item().unwrap_or(lead.probe)];
                self.scene.state.prefetch_contacts(coming.iter().map(pair));
                fetched += coming.len();
            }
            let (attacker, near) = (self.scene.figure(own[0].probe), own[0].item().map(|_| own));
            for name in self.scene.blows_of(&attacker) {
                self.strike(&attacker, name, near, deferred, found);
            }
        }
    }

    /// `near` leads to all that the blow may touch, if that is known.
    fn strike(
        &self,
        attacker: &Figure<'_, D>,
        name: BlowRef,
        near: Option<&[Lead]>,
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
        let (rules, group) = (blow.rules, blow.group());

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

        let rewind = scene.capped_rewind(blow.rewind());
        if rewind > 0.0 {
            deferred.rewound.push((rewind, name));
            if !scene.definitions.has_unrecorded {
                return;
            }
        }
        let swing = Swing::new(scene, &blow);
        let Some(search) = Search::new(&swing, obstacles, self.explain, found) else { return };
        let mut meet = |slot| search.meet(slot, || scene.unrewound(slot, rewind), found);
        match near {
            Some(near) => near.iter().filter_map(|lead| lead.item()).for_each(meet),
            None => found.work.candidates += search.among(self.targets, &mut meet),
        }
    }
}
