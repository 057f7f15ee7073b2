//! Hitbox against hitbox. All clashes are judged together, before any hit.

use alloc::vec::Vec;
use core::cmp::Reverse;

use super::{Clashing, GroupKey, Ledger};

/// How one group came out of its clashes.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ClashResult {
    /// Its clash with its strongest opponent.
    pub(crate) site: u32,
    pub(crate) ended: bool,
}

pub(super) fn judge(
    clashes: &mut [Clashing],
    margin: u32,
    ledger: &mut Ledger,
    results: &mut Vec<ClashResult>,
) {
    // A group's first entry then has its rank.
    clashes.sort_unstable_by_key(|clash| (clash.group, Reverse(clash.rank)));
    let rank_of = |group: GroupKey| clashes[clashes.partition_point(|clash| clash.group < group)].rank;
    for own in clashes.chunk_by(|a, b| a.group == b.group) {
        let strongest = own.iter().min_by_key(|clash| {
            // Times are never negative, so their bits are in their order.
            (
                Reverse(rank_of(clash.other)),
                clash.other,
                Reverse(clash.rank),
                clash.timings[0].time.to_bits(),
                clash.hitboxes,
            )
        });
        let Some(clash) = strongest else { continue };
        let ended = i64::from(own[0].rank) - i64::from(rank_of(clash.other)) <= i64::from(margin);
        if ended {
            ledger.update(clash.group, |group| group.ended = true);
        }
        results.push(ClashResult { site: clash.site, ended });
    }
}
