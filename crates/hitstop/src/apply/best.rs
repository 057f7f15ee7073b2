//! Picks each life's best blow of a tick: for its reaction, its recoil, and who has the credit for hitting it.

use super::{Outcome, Verdict};
use crate::geometry::Dimension;
use crate::storage::Pool;

/// The best blow so far for each of some lives.
#[derive(Clone, Debug, Default)]
pub(crate) struct BestBlows {
    /// By the slot of the life, the index of an outcome.
    best: Pool<u32>,
}

impl BestBlows {
    #[inline]
    pub(crate) fn clear(&mut self) {
        self.best.clear();
    }

    /// Has one of the `outcomes` compete for a life. Of blows that tie, the first stays.
    #[inline]
    pub(crate) fn offer<D: Dimension>(
        &mut self,
        life: u32,
        (outcomes, at): (&[Outcome<D>], usize),
        tolerance: f32,
    ) {
        let best = self.best.entry(life, at as u32);
        if *best != at as u32 && is_better(&outcomes[at], &outcomes[*best as usize], tolerance) {
            *best = at as u32;
        }
    }

    /// The slot of each life, and the index of its best outcome.
    #[inline]
    pub(crate) fn iter(&self) -> impl Iterator<Item = (u32, usize)> {
        self.best.iter().map(|(life, &at)| (life, at as usize))
    }
}

/// The better of two blows is a hit rather than a block, then does more damage, stuns for longer, and is nearer.
fn is_better<D: Dimension>(own: &Outcome<D>, other: &Outcome<D>, tolerance: f32) -> bool {
    // Damage is never negative, so its bits are in its order.
    let rank = |it: &Outcome<D>| (it.verdict == Verdict::Hit, it.hit.damage.abs().to_bits(), it.stun());
    rank(own) > rank(other) || rank(own) == rank(other) && other.hit.distance - own.hit.distance > tolerance
}
