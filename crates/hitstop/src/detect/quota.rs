//! The contact limit: how a step bounds its work, and which pairs it drops on an overflow.
//!
//! A step first searches freely, and gives up at the limit. It then searches again with a *ration*: past the limit,
//! each hitbox or sensor still gets a few pairs. Of all that were found, those in the densest crowds are dropped,
//! so a pile in one place does not stop hits in the rest of the world.
//!
//! In equal crowds, the attacks that have hit least are kept first, so that none starves, and then those with the
//! lowest attacker id.

use alloc::vec::Vec;

use crate::geometry::Dimension;
use crate::scene::Scene;

/// The least ration: the number of pairs that each search may take past the limit.
const LEAST_RATION: u32 = 8;

/// Counts the new pairs of one kind against the contact limit.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Quota {
    used: u32,
    /// The pairs that each search may take past the limit, and how many the present search has left.
    ration: u32,
    left: u32,
    /// The present search is not counted. A ray's contacts are counted afterwards instead.
    pub(super) is_free: bool,
    /// There are more pairs than the limit.
    pub(crate) exceeded: bool,
}

impl Quota {
    /// A quota with a ration, for a step that is known to be near the limit or past it.
    pub(super) fn rationed<D: Dimension>(scene: &Scene<'_, D>) -> Self {
        let searches = scene.state.actors.len() + scene.state.attacks.boxes.len();
        let share = scene.settings.contact_limit / searches.clamp(1, u32::MAX as usize) as u32;
        Self { ration: share.max(LEAST_RATION), ..Self::default() }
    }

    #[inline]
    pub(super) fn is_rationed(&self) -> bool {
        self.ration > 0
    }

    #[inline]
    pub(super) fn begin_search(&mut self) {
        self.left = self.ration;
    }

    /// Whether the present search should stop. It may first finish the actor that it is testing.
    #[inline]
    pub(super) fn is_spent(&self) -> bool {
        self.exceeded && self.left == 0 && !self.is_free
    }

    /// Counts a pair. Returns whether to keep it.
    #[inline]
    pub(super) fn take(&mut self, limit: u32) -> bool {
        if self.is_free {
            return true;
        } else if self.used < limit {
            self.used += 1;
            return true;
        }
        self.exceeded = true;
        self.left = self.left.saturating_sub(1);
        self.is_rationed()
    }
}

/// For each slot, the number of pairs that the actor is in.
#[derive(Clone, Debug, Default)]
pub(super) struct Crowding(Vec<u32>);

impl Crowding {
    /// Drops the pairs past the limit, starting with those whose actors are in the most pairs. `slots` gives a
    /// pair's actors, or `None` for a pair that does not count. `order` breaks ties, and must differ for any two
    /// pairs.
    pub(super) fn thin<D: Dimension, T, N: Ord>(
        &mut self,
        scene: &Scene<'_, D>,
        pairs: &mut Vec<T>,
        slots: impl Fn(&T) -> Option<[u32; 2]>,
        order: impl Fn(&T) -> N,
    ) {
        let counts = &mut self.0;
        counts.clear();
        counts.resize(scene.state.actors.slots() as usize, 0);
        pairs.iter().filter_map(&slots).flatten().for_each(|slot| counts[slot as usize] += 1);
        let crowding = |[a, b]: [u32; 2]| u64::from(counts[a as usize]) + u64::from(counts[b as usize]);
        pairs.sort_unstable_by_key(|pair| (slots(pair).map(crowding), order(pair)));
        let free = pairs.partition_point(|pair| slots(pair).is_none());
        pairs.truncate(free.saturating_add(scene.settings.contact_limit as usize));
    }
}
