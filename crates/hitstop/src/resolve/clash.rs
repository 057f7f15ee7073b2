//! Resolves clashes by rank. A clash happens only if both groups last until its time, and it undoes no earlier hit.
//!
//! A group that loses still takes part in the other clashes at that same time, so their order decides nothing.

use alloc::vec::Vec;
use core::cmp::Reverse;

use super::log::Log;
use crate::contact::{ClashSide, Clashing, Timing};
use crate::state::GroupKey;

/// How one group came out of its clashes.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ClashResult {
    /// The geometry index of its clash with its strongest opponent.
    pub(crate) geometry: u32,
    pub(crate) ended: bool,
}

/// One group's clashes so far in this tick.
#[derive(Clone, Copy, Debug)]
struct Standing {
    group: GroupKey,
    lost_at: Option<Timing>,
    /// Its own side and the other, in its clash with its strongest opponent.
    strongest: Option<[ClashSide; 2]>,
}

/// The clash results of every group that may clash in this tick.
#[derive(Clone, Debug, Default)]
pub(super) struct Standings {
    /// In order of group.
    groups: Vec<Standing>,
    /// Scratch: the index of a clash, and which of its two sides.
    sides: Vec<(usize, usize)>,
}

impl Standings {
    /// Lists the groups that may clash, and gives each side its group's rank at that time.
    pub(super) fn begin(&mut self, clashes: &mut [Clashing], tolerance: f32) {
        let Self { groups, sides } = self;
        groups.clear();
        sides.clear();
        sides.extend((0..clashes.len()).flat_map(|at| [(at, 0), (at, 1)]));
        // Times and speeds are never negative, so their bits sort in the same order.
        sides.sort_unstable_by_key(|&(at, side)| {
            let ClashSide { group, timing, .. } = clashes[at].sides[side];
            (group, timing.time.to_bits(), timing.speed.to_bits())
        });
        let mut rest = &sides[..];
        while let Some(&(at, side)) = rest.first() {
            let ClashSide { group, timing, .. } = clashes[at].sides[side];
            let is_tied =
                |other: &ClashSide| other.group == group && !other.timing.is_after(timing, tolerance);
            let tied;
            (tied, rest) = rest
                .split_at(rest.iter().take_while(|&&(at, side)| is_tied(&clashes[at].sides[side])).count());
            let best = tied.iter().map(|&(at, side)| clashes[at].sides[side].rank).fold(i32::MIN, i32::max);
            tied.iter().for_each(|&(at, side)| clashes[at].sides[side].group_rank = best);
            if groups.last().is_none_or(|last| last.group != group) {
                groups.push(Standing { group, lost_at: None, strongest: None });
            }
        }
    }

    /// Judges one clash, after logging both attacks' earlier meetings.
    pub(super) fn judge(
        &mut self,
        &Clashing { sides: [a, b], when }: &Clashing,
        margin: u32,
        log: &mut Log<'_>,
    ) {
        let tolerance = log.tolerance;
        let places = [a, b].map(|side| self.groups.partition_point(|standing| standing.group < side.group));
        for side in [a, b] {
            log.advance(side.group.attack, |timing| side.timing.is_after(timing, tolerance));
        }
        let lasts = |(side, place): (ClashSide, usize)| {
            log.halts.halted_before(side.group.attack.slot, when, tolerance).is_none()
                && match self.groups[place].lost_at {
                    Some(lost_at) => !side.timing.is_after(lost_at, tolerance),
                    None => log.ledger.disabled_reason(side.group).is_none(),
                }
        };
        if ![a, b].into_iter().zip(places).all(lasts) {
            return;
        }
        for (sides @ [own, other], place) in [[a, b], [b, a]].into_iter().zip(places) {
            let standing = &mut self.groups[place];
            if i64::from(own.group_rank) - i64::from(other.group_rank) <= i64::from(margin) {
                standing.lost_at.get_or_insert(own.timing);
                log.ledger.update(own.group, |group| group.ended = true);
            }
            standing.strongest = standing.strongest.into_iter().chain([sides]).min_by_key(|[own, other]| {
                let boxes = [own.hitbox, other.hitbox];
                (
                    Reverse(other.group_rank),
                    other.group,
                    Reverse(own.rank),
                    own.timing.time.to_bits(),
                    boxes,
                    own.geometry,
                )
            });
        }
    }

    /// One for each group that clashed, in order of group.
    pub(super) fn results(&self) -> impl Iterator<Item = ClashResult> {
        let result = |it: &Standing| {
            Some(ClashResult { geometry: it.strongest?[0].geometry, ended: it.lost_at.is_some() })
        };
        self.groups.iter().filter_map(result)
    }
}
