//! The main loop of detection: the broad phase for all attackers, and then the narrow phase for each of their
//! hitboxes.

use crate::define::Features;
use alloc::vec::Vec;
use core::ops::Range;

use super::contacts::{Purpose, Search, skipped_team};
use super::detected::Detected;
use super::encounter::HitboxSweep;
use super::finder::Finder;
use super::pass::Pass;
use super::past_index::PastIndex;
use super::{hazards, rewind};
use crate::broad::{BatchSearch, Candidate, Probe};
use crate::geometry::{Dimension, LIMIT};
use crate::role::{Role, Roles};
use crate::scene::{HitboxRef, PosedActor};
use crate::state::{Flags, PREFETCH};

/// The buffers that a pass reuses.
#[derive(Clone, Debug, Default)]
pub(super) struct PassBuffers<D: Dimension> {
    batch_search: BatchSearch<D>,
    pub(super) deferred: Deferred<D>,
    pub(super) past: PastIndex<D>,
}

/// The hitboxes that are set aside, because they need a broad-phase grid of their own, and the tree that is put off
/// until it is needed.
#[derive(Clone, Debug, Default)]
pub(super) struct Deferred<D: Dimension> {
    pub(super) clashing: Vec<HitboxRef>,
    /// Each with the ticks by which it rewinds.
    rewound: Vec<(f32, HitboxRef)>,
    pub(super) finder: Finder<D>,
}

impl<D: Dimension> Pass<'_, D> {
    /// Tests the defined hitboxes of the `attackers`, and the coded hitboxes of the slots that pass
    /// `include_coded`.
    pub(super) fn run(
        &self,
        attackers: impl Iterator<Item = Range<u32>>,
        include_coded: impl Fn(u32) -> bool,
        PassBuffers { batch_search, deferred, past }: &mut PassBuffers<D>,
        detected: &mut Detected<D>,
    ) {
        deferred.clashing.clear();
        deferred.rewound.clear();
        deferred.finder.begin_pass();
        batch_search.clear();
        attackers.for_each(|slots| self.broad_phase(slots, batch_search));
        let (candidates, seen) = batch_search.finish(self.targets);
        detected.work.candidates += seen;
        self.narrow_phase(candidates, deferred, detected);
        // Coded hitboxes of ended attacks were dropped as the tick began, so that need not be checked.
        let scene = self.scene;
        for coded in scene.state.attacks.boxes.iter().filter(|(_, coded)| include_coded(coded.attack.slot)) {
            let attacker = scene.posed_actor(coded.1.attack.slot);
            for name in scene.visits_of_coded(&attacker, coded) {
                self.test_hitbox(&attacker, name, None, deferred, detected);
            }
        }
        if matches!(self.purpose, Purpose::Everything | Purpose::Misses) {
            for (name, victim) in scene.strikes() {
                self.strike(name, victim, detected);
            }
        }
        if self.purpose != Purpose::Resting && !deferred.rewound.is_empty() {
            rewind::find_contacts(self, &mut deferred.rewound, past, detected);
        }
    }

    /// Broad phase: queues a probe for each attacker in a [run](crate::state::Actors::runs) of actors. A
    /// plain actor's probe comes from its position and its definition's reach, without posing it. Other actors
    /// search for themselves later, one hitbox at a time.
    #[inline]
    fn broad_phase(&self, slots: Range<u32>, batch_search: &mut BatchSearch<D>) {
        let (scene, first) = (self.scene, slots.start as usize);
        let actors = &scene.state.actors;
        let own = &scene.definitions[actors.definition[first]].boxes;
        if own.acts_alone || actors.has(slots.start, Flags::CUSTOM_BOUNDS) {
            return slots.for_each(|slot| batch_search.hand_back(self.targets, slot));
        }
        let reach = own.reach(Roles::of(Role::Hit));
        let spared = skipped_team(
            scene,
            actors.team[first].filter(|_| own.spares_team),
            self.purpose == Purpose::Misses,
        )
        .map(u64::from);
        let (targets, centers) = (self.targets, &actors.position[first..slots.end as usize]);
        let ends = |slot: u32| [actors.last_position[slot as usize], actors.position[slot as usize]];
        if !own.sweeps {
            let probe = |slot| Probe::around(actors.position[slot as usize], reach);
            return batch_search.add_run(targets, (slots.start, centers, || reach), probe, spared);
        }
        let is_straight = scene.state.paths.is_empty();
        let travel = || if is_straight { actors.greatest_travel(slots.clone()) } else { 4.0 * LIMIT };
        let run = (slots.start, centers, || reach + travel());
        if is_straight && !actors.any_placed() {
            batch_search.add_run(
                targets,
                run,
                |slot| Probe::along(ends(slot)[0], ends(slot)[1], reach),
                spared,
            );
        } else {
            batch_search.add_run(
                targets,
                run,
                |slot| Probe::over(scene.travel_bounds(slot)).grown(reach),
                spared,
            );
        }
    }

    /// Narrow phase: tests each attacker's hitboxes against its candidates, which arrive sorted by attacker.
    fn narrow_phase(&self, candidates: &[Candidate], deferred: &mut Deferred<D>, detected: &mut Detected<D>) {
        let (mut followed, mut fetched) = (0, 0);
        for own in candidates.chunk_by(|a, b| a.probe == b.probe) {
            followed += own.len();
            if followed > fetched {
                let coming = &candidates[fetched..candidates.len().min(followed + PREFETCH)];
                let pair =
                    |candidate: &Candidate| [candidate.probe, candidate.item().unwrap_or(candidate.probe)];
                self.scene.state.prefetch_contacts(coming.iter().map(pair));
                fetched += coming.len();
            }
            if !self.scene.is_dead(own[0].probe) || self.scene.definitions.uses(Features::PROXIES) {
                let (attacker, near) = (self.scene.posed_actor(own[0].probe), own[0].item().map(|_| own));
                if near.is_none() && self.is_exhausted(&attacker) {
                    continue;
                }
                self.scene.each_hitbox_of(&attacker, |name| {
                    self.test_hitbox(&attacker, name, near, deferred, detected)
                });
            }
        }
    }

    #[cold]
    fn strike(&self, name: HitboxRef, victim: u32, detected: &mut Detected<D>) {
        let attacker = self.scene.posed_actor(name.attack.slot);
        let hitbox = self.scene.hitbox(&attacker, name);
        if hitbox.has_died(self.scene) {
            return;
        }
        let sweep = HitboxSweep::new(self.scene, &hitbox);
        Search::run(&sweep, self.obstacles, self.purpose, detected, |search, detected| {
            search.strike(victim, detected)
        });
    }

    /// Tests one hitbox against walls and victims. `near` has its candidates, or is `None` if it must search the
    /// grid itself.
    fn test_hitbox(
        &self,
        attacker: &PosedActor<'_, D>,
        name: HitboxRef,
        near: Option<&[Candidate]>,
        deferred: &mut Deferred<D>,
        detected: &mut Detected<D>,
    ) {
        let Self { scene, obstacles, purpose, .. } = *self;
        let hitbox = scene.hitbox(attacker, name);
        if hitbox.has_died(scene) {
            return;
        }
        if hitbox.rules.clash && scene.state.ledger.disabled_reason(hitbox.group()).is_none() {
            deferred.clashing.push(name);
        }
        if attacker.definition.hazard.is_some() {
            return hazards::find_contacts(self, attacker, name, detected);
        }

        let rewind = scene.capped_rewind(hitbox.rewind());
        if rewind > 0.0 {
            deferred.rewound.push((rewind, name));
            if purpose != Purpose::Resting || !scene.definitions.has_unrecorded {
                return;
            }
        }
        let sweep = HitboxSweep::new(scene, &hitbox);
        self.meet_walls(&sweep, obstacles, detected);
        Search::run(&sweep, obstacles, purpose, detected, |search, detected| {
            let meet = |slot, detected: &mut Detected<D>| {
                search.meet(slot, || scene.unrewound(slot, rewind), detected)
            };
            match near {
                Some(near) => {
                    near.iter().filter_map(|candidate| candidate.item()).for_each(|slot| meet(slot, detected))
                }
                None => search.among_targets((self.targets, &mut deferred.finder), detected, meet),
            }
        });
    }
}
