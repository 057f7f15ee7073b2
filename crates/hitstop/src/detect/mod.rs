//! Collision detection: finds the contacts, clashes, wall entries and sensor touches of a step.
//!
//! 1. [`TargetIndex`] puts the actors that can be hit in a grid.
//! 2. The broad phase pairs each attacker with the actors near it ([`attackers`]).
//! 3. The mid phase picks the few boxes of a victim that a hitbox may touch ([`vicinity`]).
//! 4. The narrow phase tests those exactly: at the end of the tick or, for a fast pair, swept through it
//!    ([`encounter`]).
//! 5. Filtering rules and line of sight turn each touch into a contact or a miss ([`contacts`]).
//!
//! Detection leaves the world as it found it.

mod clashes;
mod contacts;
mod encounter;
mod found;
mod halts;
mod hazards;
mod pass;
mod quota;
mod rewind;
mod sensors;
mod survey;
mod vicinity;
mod walls;

pub(crate) use contacts::rehearse;
pub(crate) use encounter::{HitboxSweep, width_of};
pub(crate) use found::{ClashSite, ContactGeometry, Detected, Felt, Parties, WallSite};
pub(crate) use halts::Rest;
pub(crate) use survey::TargetIndex;

use self::contacts::Purpose;
use self::halts::ExpectedHalts;
use self::pass::{Pass, PassBuffers};
use self::quota::{Crowding, Quota};
use crate::broad::Grid;
use crate::contact::ContactLists;
use crate::geometry::Dimension;
use crate::role::{Role, Roles};
use crate::scene::{Obstacles, Rules, Scene, Work};
use crate::state::{LogKey, State, Watch};

/// The detection phase, with the buffers that it reuses from step to step.
#[derive(Clone, Debug, Default)]
pub(crate) struct Detector<D: Dimension> {
    pub(crate) survey: TargetIndex<D>,
    buffers: PassBuffers<D>,
    halts: ExpectedHalts<D>,
    /// A grid of the actors that are expected to halt, at the positions where they would rest.
    resting: Grid<D>,
    crowding: Crowding,
    /// The results of the pass that explains misses. That is a separate pass, so that it cannot change any result.
    explained: Detected<D>,
}

impl<D: Dimension> Detector<D> {
    pub(crate) fn detect(
        &mut self,
        rules @ (definitions, settings): Rules<'_, D>,
        state: &mut State<D>,
        explain: bool,
        found: &mut Detected<D>,
    ) {
        found.work = Work::default();
        self.search(rules, state, Quota::default(), found);
        if found.overflowed() {
            // What a rationed search finds depends on its order. A stale flag would change that order, and is not
            // saved.
            state.flag_custom_bounds();
            let quota = Quota::rationed(&Scene { definitions, settings, state });
            self.search(rules, state, quota, found);
            self.thin(&Scene { definitions, settings, state }, found);
        }
        if explain {
            self.explain(&Scene { definitions, settings, state }, found);
        }
    }

    /// Updates history, sensors and hit logs after rebounds and stops have moved some actors. `moved` has their
    /// slots in order, and `held` has the log entries that are known to end the tick touching.
    #[inline]
    pub(crate) fn revisit(
        &mut self,
        rules @ (definitions, _): Rules<'_, D>,
        state: &mut State<D>,
        (moved, held): (&[u32], &[LogKey]),
        found: &mut Detected<D>,
    ) {
        if !moved.is_empty() {
            state.record(definitions);
            self.search_moved(rules, state, moved, found);
            found.findings.lingering.extend(held);
        }
    }

    /// Tests the sensors again, and which logged boxes the moved actors still touch.
    fn search_moved(
        &mut self,
        (definitions, settings): Rules<'_, D>,
        state: &mut State<D>,
        moved: &[u32],
        found: &mut Detected<D>,
    ) {
        if !definitions.roles.has(Role::Sensor) && !state.ledger.awaits_exits() {
            return;
        }
        state.flag_custom_bounds();
        let (scene, Self { survey, buffers, crowding, .. }) = (&Scene { definitions, settings, state }, self);
        survey.take(scene, false);
        found.sensor_quota = Quota::rationed(scene);
        sensors::feel(scene, survey, crowding, found);

        if state.ledger.awaits_exits() && !found.contact_quota.exceeded {
            let has_moved = |slot| moved.binary_search(&slot).is_ok();
            let is_stale = |key: &LogKey| {
                has_moved(key.group.attack.slot) && state.ledger.entry(*key) == Some(Watch::TouchAtEnd)
            };
            found.findings.lingering.retain(|key| !is_stale(key));
            let obstacles = Obstacles::new(scene, Some(&survey.solids));
            let pass =
                Pass { scene, targets: &survey.targets, obstacles: &obstacles, purpose: Purpose::Lingering };
            pass.run(moved.iter().map(|&slot| slot..slot + 1), has_moved, buffers, found);
        }
    }

    fn search(
        &mut self,
        (definitions, settings): Rules<'_, D>,
        state: &mut State<D>,
        quota: Quota,
        found: &mut Detected<D>,
    ) {
        let (scene, Self { survey, buffers, crowding, .. }) =
            (&Scene { definitions, settings, state }, &mut *self);
        found.clear(quota);
        survey.take(scene, false);
        let obstacles = Obstacles::new(scene, Some(&survey.solids));
        let pass =
            Pass { scene, targets: &survey.targets, obstacles: &obstacles, purpose: Purpose::Everything };
        pass.run(survey.strikers.iter().cloned(), |_| true, buffers, found);
        clashes::find(scene, &obstacles, &buffers.deferred.clashing, &mut buffers.grids[0], found);
        sensors::feel(scene, survey, crowding, found);
        if found.may_halt {
            self.search_at_rest((definitions, settings), state, found);
        }
    }

    /// Adds the contacts against actors that are expected to halt, at the positions where they would rest.
    fn search_at_rest(
        &mut self,
        (definitions, settings): Rules<'_, D>,
        state: &mut State<D>,
        found: &mut Detected<D>,
    ) {
        let Self { survey, buffers, halts, resting, .. } = self;
        halts.find(state, found);
        halts.put_at_rest(state);
        let scene = &Scene { definitions, settings, state };
        resting.clear();
        for figure in found.findings.halts.riders().map(|slot| scene.figure(slot)) {
            if figure.roles().meets(Roles::STRUCK) {
                resting.insert(figure.slot, scene.probe(&figure, Roles::STRUCK, true).bounds, None);
            }
        }
        if !resting.is_empty() {
            resting.build(None);
            let obstacles = Obstacles::new(scene, Some(&survey.solids));
            let pass = Pass { scene, targets: resting, obstacles: &obstacles, purpose: Purpose::Resting };
            pass.run(survey.strikers.iter().cloned(), |_| true, buffers, found);
        }
        halts.put_back(state);
    }

    fn thin(&mut self, scene: &Scene<'_, D>, found: &mut Detected<D>) {
        let ContactLists { contacts, clashes, .. } = &mut found.findings;
        self.crowding.thin(
            scene,
            contacts,
            |it| Some([it.key.group.attack.slot, it.key.life.slot]),
            |it| (scene.state.ledger.logged(it.key.group), it.listing()),
        );
        self.crowding.thin(
            scene,
            clashes,
            |it| Some(it.sides.map(|side| side.group.attack.slot)),
            |it| (it.sides.map(|side| side.group), it.sides[0].site),
        );
    }

    fn explain(&mut self, scene: &Scene<'_, D>, found: &mut Detected<D>) {
        let Self { survey, buffers, explained, .. } = self;
        explained.clear(if found.contact_quota.is_rationed() {
            Quota::rationed(scene)
        } else {
            Quota::default()
        });
        let obstacles = Obstacles::new(scene, Some(&survey.solids));
        let pass = Pass { scene, targets: &survey.targets, obstacles: &obstacles, purpose: Purpose::Misses };
        pass.run(survey.strikers.iter().cloned(), |_| true, buffers, explained);
        found.misses.append(&mut explained.misses);
    }
}
