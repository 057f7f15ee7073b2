//! Divides the actors into *runs* of neighbouring slots, which a step processes in bulk.
//!
//! A run is either plain actors with the same definition and team, or one `CUSTOM_BOUNDS` actor. The list is kept until
//! one of those things changes, so a crowd that only moves is not looked through again.

use core::ops::Range;

use super::{Actors, Flags};
use crate::geometry::Dimension;
use crate::ids::ActorDefId;

impl<D: Dimension> Actors<D> {
    /// The occupied slots, in runs. Call [`update_runs`](Self::update_runs) first.
    #[inline]
    pub(crate) fn runs(&self) -> &[Range<u32>] {
        debug_assert!(self.runs.iter().cloned().eq(self.find_runs()));
        &self.runs
    }

    #[inline]
    pub(crate) fn update_runs(&mut self) {
        if !self.are_runs_current {
            let mut list = core::mem::take(&mut self.runs);
            list.clear();
            list.extend(self.find_runs());
            (self.runs, self.are_runs_current) = (list, true);
        }
    }

    pub(crate) fn set_definition(&mut self, slot: u32, definition: ActorDefId) {
        self.definition.0[slot as usize] = definition;
        self.are_runs_current = false;
    }

    pub(crate) fn set_team(&mut self, slot: u32, team: Option<u32>) {
        self.team.0[slot as usize] = team;
        self.are_runs_current = false;
    }

    #[inline]
    pub(crate) fn set_flag(&mut self, slot: u32, flag: Flags, value: bool) {
        let flags = &mut self.flags.0[slot as usize];
        let before = *flags;
        flags.set(flag, value);
        if flag.intersects(Flags::ALIVE | Flags::CUSTOM_BOUNDS) && *flags != before {
            self.are_runs_current = false;
        }
    }

    #[inline]
    fn find_runs(&self) -> impl Iterator<Item = Range<u32>> {
        let mut next = 0;
        core::iter::from_fn(move || {
            let first = next + self.flags[next..].iter().position(|flags| flags.contains(Flags::ALIVE))?;
            next = if self.flags[first].contains(Flags::CUSTOM_BOUNDS) {
                first + 1
            } else {
                self.end_of_kind(first)
            };
            Some(first as u32..next as u32)
        })
    }

    /// The first slot after this one that does not hold a plain actor with its definition and team.
    #[inline]
    fn end_of_kind(&self, first: usize) -> usize {
        const BLOCK: usize = 32;
        let len = self.flags.len();
        let (flags, definitions, teams) = (&self.flags[..], &self.definition[..len], &self.team[..len]);
        let is_plain = |flags: &Flags| *flags & (Flags::ALIVE | Flags::CUSTOM_BOUNDS) == Flags::ALIVE;
        let (definition, team) = (definitions[first], teams[first]);
        let is_like = |at: usize| is_plain(&flags[at]) && definitions[at] == definition && teams[at] == team;
        // Checks a whole block with no early exit, so that the compiler vectorises it.
        let all_like = |at: usize| {
            flags[at..][..BLOCK].iter().fold(true, |all, flags| all & is_plain(flags))
                & definitions[at..][..BLOCK].iter().fold(true, |all, &own| all & (own == definition))
                & teams[at..][..BLOCK].iter().fold(true, |all, &own| all & (own == team))
        };
        let mut end = first + 1;
        while end < len && is_like(end) {
            end += 1;
            if end - first == BLOCK {
                while end + BLOCK <= len && all_like(end) {
                    end += BLOCK;
                }
            }
        }
        end
    }
}
