//! The main loop of detection: the broad phase for all attackers, and then the narrow phase for each of their
//! hitboxes.

use alloc::vec::Vec;
use core::ops::Range;

use super::contacts::{Purpose, Search, unheeded};
use super::encounter::HitboxSweep;
use super::found::Detected;
use super::{hazards, rewind};
use crate::broad::{BatchSearch, Candidate, Grid, Probe};
use crate::geometry::Dimension;
use crate::role::{Role, Roles};
use crate::scene::{HitboxRef, Obstacles, PosedActor, Scene};
use crate::state::{Flags, PREFETCH};

/// The buffers that a pass reuses.
#[derive(Clone, Debug, Default)]
pub(super) struct PassBuffers<D: Dimension> {
    sieve: BatchSearch<D>,
    pub(super) deferred: Deferred,
    /// Scratch grids, for the victims and the solids of each rewound tick. Clashes borrow the first.
    pub(super) grids: [Grid<D>; 2],
}

/// The hitboxes that are set aside, because they need a broad-phase grid of their own.
#[derive(Clone, Debug, Default)]
pub(super) struct Deferred {
    pub(super) clashing: Vec<HitboxRef>,
    /// Each with the ticks by which it rewinds.
    rewound: Vec<(f32, HitboxRef)>,
}

/// One pass over the hitboxes: the actors and walls that they are tested against, and what for.
pub(super) struct Pass<'a, D: Dimension> {
    pub(super) scene: &'a Scene<'a, D>,
    pub(super) targets: &'a Grid<D>,
    pub(super) obstacles: &'a Obstacles<'a, D>,
    pub(super) purpose: Purpose,
}

impl<D: Dimension> Pass<'_, D> {
    /// Tests the defined hitboxes of the `attackers`, and the coded hitboxes of the slots that pass
    /// `include_coded`.
    pub(super) fn run(
        &self,
        strikers: impl Iterator<Item = Range<u32>>,
        strikes_from_code: impl Fn(u32) -> bool,
        PassBuffers { sieve, deferred, grids }: &mut PassBuffers<D>,
        found: &mut Detected<D>,
    ) {
        deferred.clashing.clear();
        deferred.rewound.clear();
        sieve.clear();
        strikers.for_each(|slots| self.aim(slots, sieve));
        let (leads, seen) = sieve.finish(self.targets);
        found.work.candidates += seen;
        self.follow(leads, deferred, found);
        // Coded hitboxes of ended attacks were dropped as the tick began, so that need not be checked.
        let scene = self.scene;
        for name in
            scene.coded_blows_if(|attack| strikes_from_code(attack.slot) && !scene.is_dead(attack.slot))
        {
            self.strike(&scene.figure(name.attack.slot), name, None, deferred, found);
        }
        if self.purpose != Purpose::Resting {
            rewind::strike(self, &mut deferred.rewound, grids, found);
        }
    }

    /// Broad phase: queues a probe for each attacker in a run of [alike](crate::state::Actors::alike) actors. A
    /// plain actor's probe comes from its position and its definition's reach, without posing it. Other actors
    /// search for themselves later, one hitbox at a time.
    #[inline]
    fn aim(&self, slots: Range<u32>, sieve: &mut BatchSearch<D>) {
        let (scene, first) = (self.scene, slots.start as usize);
        let actors = &scene.state.actors;
        let own = &scene.definitions[actors.definition[first]].boxes;
        if own.acts_alone || actors.has(slots.start, Flags::CUSTOM_BOUNDS) {
            return slots.for_each(|slot| sieve.add_unknown(self.targets, slot));
        }
        let reach = own.reach(Roles::of(Role::Hit));
        let spared =
            unheeded(scene, actors.team[first].filter(|_| own.spares_team), self.purpose == Purpose::Misses);
        let span = first..slots.end as usize;
        let places = slots.clone().zip(actors.last_position[span.clone()].iter().zip(&actors.position[span]));
        if !own.sweeps {
            sieve.add(self.targets, places.map(|(slot, (_, &at))| (slot, Probe::around(at, reach))), spared);
        } else if scene.state.paths.is_empty() && !actors.any_placed() {
            let probes = places.map(|(slot, (&from, &to))| (slot, Probe::along(from, to, reach)));
            sieve.add(self.targets, probes, spared);
        } else {
            sieve.add(
                self.targets,
                slots.map(|slot| (slot, Probe::over(scene.travel_bounds(slot)).grown(reach))),
                spared,
            );
        }
    }

    /// Narrow phase: tests each attacker's hitboxes against its candidates, which arrive sorted by attacker.
    fn follow(&self, leads: &[Candidate], deferred: &mut Deferred, found: &mut Detected<D>) {
        let (mut followed, mut fetched) = (0, 0);
        for own in leads.chunk_by(|a, b| a.probe == b.probe) {
            followed += own.len();
            if followed > fetched {
                let coming = &leads[fetched..leads.len().min(followed + PREFETCH)];
                let pair = |lead: &Candidate| [lead.probe, lead.item().unwrap_or(lead.probe)];
                self.scene.state.prefetch_contacts(coming.iter().map(pair));
                fetched += coming.len();
            }
            if !self.scene.is_dead(own[0].probe) {
                let (attacker, near) = (self.scene.figure(own[0].probe), own[0].item().map(|_| own));
                self.scene
                    .blows_of(&attacker)
                    .for_each(|name| self.strike(&attacker, name, near, deferred, found));
            }
        }
    }

    /// Tests one hitbox against walls and victims. `near` has its candidates, or is `None` if it must search the
    /// grid itself.
    fn strike(
        &self,
        attacker: &PosedActor<'_, D>,
        name: HitboxRef,
        near: Option<&[Candidate]>,
        deferred: &mut Deferred,
        found: &mut Detected<D>,
    ) {
        let Self { scene, obstacles, purpose, .. } = *self;
        let blow = scene.blow(attacker, name);
        if blow.rules.clash && scene.state.ledger.hindrance(blow.group()).is_none() {
            deferred.clashing.push(name);
        }
        if attacker.definition.hazard.is_some() {
            return hazards::strike(self, attacker, name, found);
        }

        let rewind = scene.capped_rewind(blow.rewind());
        if rewind > 0.0 {
            deferred.rewound.push((rewind, name));
            if purpose != Purpose::Resting || !scene.definitions.has_unrecorded {
                return;
            }
        }
        let swing = HitboxSweep::new(scene, &blow);
        self.meet_walls(&swing, obstacles, found);
        Search::run(&swing, obstacles, purpose, found, |search, found| {
            let meet =
                |slot, found: &mut Detected<D>| search.meet(slot, || scene.unrewound(slot, rewind), found);
            match near {
                Some(near) => near.iter().filter_map(|lead| lead.item()).for_each(|slot| meet(slot, found)),
                None => search.among(self.targets, found, meet),
            }
        });
    }

    #[inline]
    pub(super) fn meet_walls(
        &self,
        swing: &HitboxSweep<'_, D>,
        obstacles: &Obstacles<'_, D>,
        found: &mut Detected<D>,
    ) {
        let HitboxSweep { scene, blow, .. } = *swing;
        if blow.rules.walls.are_reported()
            && self.purpose == Purpose::Everything
            && !scene.state.ledger.has_ended(blow.group())
        {
            obstacles.note_entry(swing, found);
        }
    }
}
