//! Collision detection: poses in, contacts out.
//!
//! The broad phase puts the actors that can be struck in a grid, and pairs each attacker with those near it. The
//! narrow phase then places their boxes and tests them exactly, after moving or, for a fast pair, all through the
//! tick. Detection leaves the world as it found it.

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

/// Detection's buffers, kept from step to step.
#[derive(Clone, Debug, Default)]
pub(crate) struct Detector<D: Dimension> {
    pub(crate) survey: TargetIndex<D>,
    buffers: PassBuffers<D>,
    halts: ExpectedHalts<D>,
    /// The actors that rest at those halts.
    resting: Grid<D>,
    crowding: Crowding,
    /// What the pass that explains misses finds. It is a pass of its own, so that it can change no result.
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
            // What a rationed search finds depends on its order, which must then follow from the saved state alone.
            state.flag_custom_bounds();
            let quota = Quota::rationed(&Scene { definitions, settings, state });
            self.search(rules, state, quota, found);
            self.thin(&Scene { definitions, settings, state }, found);
        }
        if explain {
            self.explain(&Scene { definitions, settings, state }, found);
        }
    }

    /// Brings history, sensors and hit logs up to date once rebounds and stops have `moved` some actors, which are
    /// in order of slot. The log entries that are `held` end the tick touching.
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

    /// Looks again at what sensors feel and which log entries linger.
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

    /// Adds the contacts with actors that are expected to halt, where they would then be.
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
