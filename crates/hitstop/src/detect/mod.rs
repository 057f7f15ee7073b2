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

mod attackers;
mod clashes;
mod contacts;
mod cover;
mod detected;
mod encounter;
mod exhausted;
mod finder;
mod halts;
mod hazards;
mod pass;
mod past_index;
mod quota;
mod ray_limit;
mod rewind;
mod sensors;
mod target_index;
mod vicinity;
mod walls;

pub(crate) use contacts::dry_run;
pub(crate) use detected::{
    ClashGeometry, ContactGeometry, Detected, Parties, Rest, SensorTouch, WallGeometry,
};
pub(crate) use encounter::{HitboxSweep, width_of};
pub(crate) use vicinity::Vicinity;

use self::attackers::PassBuffers;
use self::contacts::Purpose;
use self::detected::Rays;
use self::halts::ExpectedHalts;
use self::pass::Pass;
use self::quota::{Crowding, Quota};
use self::target_index::TargetIndex;
use crate::broad::Grid;
use crate::contact::ContactLists;
use crate::define::Features;
use crate::geometry::Dimension;
use crate::role::{Role, Roles};
use crate::scene::{Obstacles, Rules, Scene, Work};
use crate::state::{LogKey, State, Watch};

/// What the game will see of a step besides its results.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Detail {
    /// The reason for each miss.
    pub(crate) explain: bool,
    /// The contacts, of which it may veto some.
    pub(crate) lists_contacts: bool,
}

/// The detection phase, with the buffers that it reuses from step to step.
#[derive(Clone, Debug, Default)]
pub(crate) struct Detector<D: Dimension> {
    index: TargetIndex<D>,
    buffers: PassBuffers<D>,
    halts: ExpectedHalts<D>,
    /// A grid of the actors that are expected to halt, at the positions where they would rest.
    resting: Grid<D>,
    /// A grid of the hitboxes that can clash.
    clashing: Grid<D>,
    crowding: Crowding,
    /// The results of the pass that explains misses. That is a separate pass, so that it cannot change any result.
    explained: Detected<D>,
}

impl<D: Dimension> Detector<D> {
    pub(crate) fn detect(
        &mut self,
        rules @ (definitions, settings): Rules<'_, D>,
        state: &mut State<D>,
        Detail { explain, lists_contacts }: Detail,
        detected: &mut Detected<D>,
    ) {
        detected.work = Work::default();
        // What lies beyond a ray's last victim may still dodge it.
        let may_trim = !definitions.uses(Features::DODGES);
        detected.rays = Rays { may_trim, keeps_all: explain || lists_contacts, were_trimmed: false };
        self.search(rules, state, Quota::default(), detected);
        if detected.rays.were_trimmed && detected.may_halt {
            // A ray's nearest victim may halt before it gets there, and then one beyond it is hit.
            detected.rays.may_trim = false;
            self.search(rules, state, Quota::default(), detected);
        }
        if detected.overflowed() {
            // What a rationed search finds depends on its order. A stale flag would change that order, and is not
            // saved.
            state.flag_custom_bounds();
            let quota = Quota::rationed(&Scene { definitions, settings, state });
            self.search(rules, state, quota, detected);
            self.thin(&Scene { definitions, settings, state }, detected);
        }
        if explain {
            self.explain(&Scene { definitions, settings, state }, detected);
        }
    }

    /// Call it when the history or the definitions are replaced.
    pub(crate) fn forget_past(&mut self) {
        self.buffers.past.discard();
    }

    /// Updates history, sensors and hit logs after rebounds and stops have moved some actors. `moved` has their
    /// slots in order, and `held` has the log entries that are known to end the tick touching.
    #[inline]
    pub(crate) fn revisit(
        &mut self,
        rules @ (definitions, _): Rules<'_, D>,
        state: &mut State<D>,
        (moved, held): (&[u32], &[LogKey]),
        detected: &mut Detected<D>,
    ) {
        if !moved.is_empty() {
            state.record(definitions);
            self.search_moved(rules, state, moved, detected);
            detected.lists.lingering.extend(held);
        }
    }

    /// Tests the sensors again, and which logged boxes the moved actors still touch.
    fn search_moved(
        &mut self,
        (definitions, settings): Rules<'_, D>,
        state: &mut State<D>,
        moved: &[u32],
        detected: &mut Detected<D>,
    ) {
        if !definitions.roles.has(Role::Sensor) && !state.ledger.awaits_exits() {
            return;
        }
        state.flag_custom_bounds();
        state.actors.update_runs();
        let (scene, Self { index, buffers, crowding, .. }) = (&Scene { definitions, settings, state }, self);
        index.rebuild(scene);
        detected.sensor_quota = Quota::rationed(scene);
        sensors::find(scene, index, (&mut buffers.deferred.finder, crowding), detected);

        if state.ledger.awaits_exits() && !detected.contact_quota.exceeded {
            let has_moved = |slot| moved.binary_search(&slot).is_ok();
            let is_stale = |key: &LogKey| {
                has_moved(key.group.attack.slot) && state.ledger.entry(*key) == Some(Watch::TouchAtEnd)
            };
            detected.lists.lingering.retain(|key| !is_stale(key));
            let obstacles = Obstacles::new(scene, Some(&index.solids));
            let pass =
                Pass { scene, targets: &index.targets, obstacles: &obstacles, purpose: Purpose::Lingering };
            pass.run(moved.iter().map(|&slot| slot..slot + 1), has_moved, buffers, detected);
        }
    }

    fn search(
        &mut self,
        (definitions, settings): Rules<'_, D>,
        state: &mut State<D>,
        quota: Quota,
        detected: &mut Detected<D>,
    ) {
        state.actors.update_runs();
        let (scene, Self { index, buffers, crowding, clashing, .. }) =
            (&Scene { definitions, settings, state }, &mut *self);
        detected.clear(quota);
        index.rebuild(scene);
        let obstacles = Obstacles::new(scene, Some(&index.solids));
        let pass =
            Pass { scene, targets: &index.targets, obstacles: &obstacles, purpose: Purpose::Everything };
        pass.run(index.attackers.iter().cloned(), |_| true, buffers, detected);
        clashes::find(scene, &obstacles, &buffers.deferred.clashing, clashing, detected);
        sensors::find(scene, index, (&mut buffers.deferred.finder, crowding), detected);
        if detected.may_halt {
            self.search_at_rest((definitions, settings), state, detected);
        }
    }

    /// Adds the contacts against actors that are expected to halt, at the positions where they would rest.
    fn search_at_rest(
        &mut self,
        (definitions, settings): Rules<'_, D>,
        state: &mut State<D>,
        detected: &mut Detected<D>,
    ) {
        let Self { index, buffers, halts, resting, .. } = self;
        halts.find(state, detected);
        halts.put_at_rest(state);
        let scene = &Scene { definitions, settings, state };
        resting.clear();
        for posed in detected.lists.halts.riders().map(|slot| scene.posed_actor(slot)) {
            if posed.roles().meets(Roles::STRUCK) {
                resting.insert(posed.slot, scene.probe(&posed, Roles::STRUCK, true).bounds, None);
            }
        }
        if !resting.is_empty() {
            resting.build(None);
            let obstacles = Obstacles::new(scene, Some(&index.solids));
            let pass = Pass { scene, targets: resting, obstacles: &obstacles, purpose: Purpose::Resting };
            pass.run(index.attackers.iter().cloned(), |_| true, buffers, detected);
        }
        halts.put_back(state);
    }

    fn thin(&mut self, scene: &Scene<'_, D>, detected: &mut Detected<D>) {
        let ContactLists { contacts, clashes, .. } = &mut detected.lists;
        self.crowding.thin(
            scene,
            contacts,
            |it| Some([it.key.group.attack.slot, it.key.life.slot]),
            |it| (scene.state.ledger.logged(it.key.group), it.listing_order()),
        );
        self.crowding.thin(
            scene,
            clashes,
            |it| Some(it.sides.map(|side| side.group.attack.slot)),
            |it| (it.sides.map(|side| side.group), it.sides[0].geometry),
        );
    }

    fn explain(&mut self, scene: &Scene<'_, D>, detected: &mut Detected<D>) {
        let Self { index, buffers, explained, .. } = self;
        explained.clear(if detected.contact_quota.is_rationed() {
            Quota::rationed(scene)
        } else {
            Quota::default()
        });
        let obstacles = Obstacles::new(scene, Some(&index.solids));
        let pass = Pass { scene, targets: &index.targets, obstacles: &obstacles, purpose: Purpose::Misses };
        pass.run(index.attackers.iter().cloned(), |_| true, buffers, explained);
        detected.misses.append(&mut explained.misses);
    }
}
