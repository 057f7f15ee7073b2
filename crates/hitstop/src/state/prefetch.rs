//! Software prefetching of the actors that are about to be processed.
//!
//! In a large world, each column that is read for a victim is a cache miss, and the rules branch too much for the
//! processor to overlap those. A loop that does nothing but read has many misses in flight at once.

use super::State;
use crate::geometry::Dimension;
use crate::storage::warm_cache;

/// How many pairs of actors to fetch at a time: enough to keep memory busy, and few enough to stay cached.
pub(crate) const PREFETCH: usize = 32;
/// A world with no more slots than this fits in the cache, and is not prefetched.
const CACHED: u32 = 1024;

impl<D: Dimension> State<D> {
    /// Prefetches what the narrow phase reads of each attacker and victim, given by slot.
    #[inline]
    pub(crate) fn prefetch_contacts(&self, pairs: impl Iterator<Item = [u32; 2]>) {
        if self.actors.slots() > CACHED {
            warm_cache(pairs.map(|[attacker, victim]| {
                let health = self.lives.health.get(victim).map_or(0, |health| health.to_bits());
                let team = u32::from(self.actors.team[victim as usize].is_some());
                self.sample_actor(attacker) ^ self.sample_actor(victim) ^ health ^ team
            }));
        }
    }

    /// Prefetches what a hit event reads of each attacker and victim.
    #[inline]
    pub(crate) fn prefetch_reports(&self, pairs: impl Iterator<Item = [u32; 2]>) {
        if self.actors.slots() > CACHED {
            let names = |slot| self.actors.id(slot).generation ^ self.actors.data(slot) as u32;
            warm_cache(
                pairs.map(|[attacker, victim]| self.sample_actor(attacker) ^ names(attacker) ^ names(victim)),
            );
        }
    }

    #[inline(always)]
    fn sample_actor(&self, slot: u32) -> u32 {
        let (actors, at) = (&self.actors, slot as usize);
        let pose = actors.position[at][0].to_bits() ^ actors.orientation[at].scale.to_bits();
        pose ^ actors.definition[at].0 ^ actors.details[at].born ^ actors.details[at].root.slot
    }
}
