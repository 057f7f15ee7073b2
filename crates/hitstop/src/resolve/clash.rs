//! Resolves clashes by rank. A clash happens only if both groups last until its time, and it undoes no earlier hit.
//!
//! A group that loses still takes part in the other clashes at that same time, so their order decides nothing.

use alloc::vec::Vec;
use core::cmp::Reverse;

use super::log::Log;
use crate::contact::{ClashSide, Clashing, Timing};
use crate::sort::CompactSort;
use crate::state::GroupKey;

/// How one group came out of its clashes.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ClashResult {
    /// The geometry index of its clash with its strongest opponent.
    pub(crate) geometry: u32,
    pub(crate) ended: bool,
    /// The ticks for which its life freezes.
    pub(crate) hitstop: u32,
}

/// One group's clashes so far in this tick.
#[derive(Clone, Copy, Debug)]
struct Standing {
    group: GroupKey,
    /// The highest of each among its hitboxes that clash.
    durability: u32,
    hitstop: u32,
    lost_at: Option<Timing>,
    /// That loss was its last.
    ended: bool,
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
        sides.compact_sort_by_key(|&(at, side)| {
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
            if groups.last().is_none_or(|last| last.group != group) {
                groups.push(Standing {
                    group,
                    durability: 0,
                    hitstop: 0,
                    lost_at: None,
                    ended: false,
                    strongest: None,
                });
            }
            let latest = groups.len() - 1;
            for &(at, side) in tied {
                let (side, standing) = (&mut clashes[at].sides[side], &mut groups[latest]);
                side.group_rank = best;
                standing.durability = standing.durability.max(side.durability);
                standing.hitstop = standing.hitstop.max(side.hitstop);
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
                && match self.groups[place].lost_at.filter(|_| self.groups[place].ended) {
                    Some(lost_at) => !side.timing.is_after(lost_at, tolerance),
                    None => log.ledger.disabled_reason(side.group).is_none(),
                }
        };
        if ![a, b].into_iter().zip(places).all(lasts) {
            return;
        }
        for (sides @ [own, other], place) in [[a, b], [b, a]].into_iter().zip(places) {
            let standing = &mut self.groups[place];
            let loses = i64::from(own.group_rank) - i64::from(other.group_rank) <= i64::from(margin);
            if loses && standing.lost_at.is_none() {
                standing.lost_at = Some(own.timing);
                standing.ended = log.ledger.lose_clash(own.group, standing.durability);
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
        log.ledger.note_clash(a.group, b.group);
    }

    /// One for each group that clashed, in order of group.
    pub(super) fn results(&self) -> impl Iterator<Item = ClashResult> {
        let result = |it: &Standing| {
            Some(ClashResult { geometry: it.strongest?[0].geometry, ended: it.ended, hitstop: it.hitstop })
        };
        self.groups.iter().filter_map(result)
    }
}
