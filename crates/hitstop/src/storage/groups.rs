//! Sorted sets of slots that do not overlap, such as the children of each parent.
//!
//! Each group is a treap: a binary search tree that stays shallow because it is also a heap of its members' hashes.
//! A slot is in at most one group, so the links of all the trees fit in one array that is indexed by slot.

use alloc::vec::Vec;
use core::iter::successors;

use super::mix;

const NONE: u32 = u32::MAX;

/// The numbers that are kept for each slot: the root of its own group, the group that it is in, and its two subtrees.
const ROOT: usize = 0;
const GROUP: usize = 1;
const SUBTREES: usize = 2;
const STRIDE: usize = 4;

/// For each slot, a sorted set of other slots. Any change or lookup takes logarithmic time.
#[derive(Clone, Debug, Default)]
pub(crate) struct Groups {
    /// It grows only to the highest slot that has been a group or a member.
    links: Vec<u32>,
}

#[inline]
fn link(slot: u32, which: usize) -> usize {
    slot as usize * STRIDE + which
}

#[inline]
fn subtree(member: u32, is_greater: bool) -> usize {
    link(member, SUBTREES + usize::from(is_greater))
}

fn is_above(member: u32, other: u32) -> bool {
    mix(0, member.into()) > mix(0, other.into())
}

impl Groups {
    #[inline]
    pub(crate) fn clear(&mut self) {
        self.links.clear();
    }

    /// Moves a slot to a group or, given `None`, out of any.
    pub(crate) fn set(&mut self, member: u32, group: Option<u32>) {
        let old = self.get(link(member, GROUP));
        if old != group {
            old.into_iter().for_each(|old| self.remove(old, member));
            group.into_iter().for_each(|group| self.insert(group, member));
        }
    }

    /// A group's least member that is `least` or more.
    #[inline]
    pub(crate) fn first_from(&self, group: u32, least: u32) -> Option<u32> {
        let path = successors(self.get(link(group, ROOT)), |&at| self.get(subtree(at, at < least)));
        path.filter(|&at| at >= least).last()
    }

    #[inline]
    pub(crate) fn last(&self, group: u32) -> Option<u32> {
        successors(self.get(link(group, ROOT)), |&at| self.get(subtree(at, true))).last()
    }

    #[inline]
    fn get(&self, link: usize) -> Option<u32> {
        self.links.get(link).copied().filter(|&slot| slot != NONE)
    }

    /// Finds the member's depth, and splits the subtree that was there into its lesser and greater sides.
    fn insert(&mut self, group: u32, member: u32) {
        self.links.resize(self.links.len().max(link(group.max(member), STRIDE)), NONE);
        self.links[link(member, GROUP)] = group;
        let mut place = link(group, ROOT);
        while let Some(above) = self.get(place).filter(|&at| is_above(at, member)) {
            place = subtree(above, member > above);
        }
        let mut rest = core::mem::replace(&mut self.links[place], member);
        let mut ends = [subtree(member, false), subtree(member, true)];
        while rest != NONE {
            let end = &mut ends[usize::from(rest > member)];
            self.links[*end] = rest;
            *end = subtree(rest, rest < member);
            rest = self.links[*end];
        }
        ends.into_iter().for_each(|end| self.links[end] = NONE);
    }

    /// Merges the member's two subtrees into its place.
    fn remove(&mut self, group: u32, member: u32) {
        self.links[link(member, GROUP)] = NONE;
        let mut place = link(group, ROOT);
        while self.links[place] != member {
            place = subtree(self.links[place], member > self.links[place]);
        }
        let mut sides = [false, true].map(|is_greater| self.links[subtree(member, is_greater)]);
        while !sides.contains(&NONE) {
            let takes_greater = is_above(sides[1], sides[0]);
            let side = &mut sides[usize::from(takes_greater)];
            self.links[place] = *side;
            place = subtree(*side, !takes_greater);
            *side = self.links[place];
        }
        self.links[place] = sides[0].min(sides[1]);
    }
}

#[cfg(test)]
mod tests {
    use super::Groups;

    #[test]
    fn groups_hold_what_was_put_in_them_in_order() {
        let (mut groups, mut model, mut rng) = (Groups::default(), [None; 200], fastrand::Rng::with_seed(1));
        for _ in 0..3000 {
            let (member, group) = (rng.u32(..200), rng.u32(..4));
            model[member as usize] = (rng.u8(..4) > 0).then_some(group);
            groups.set(member, model[member as usize]);

            let members = || (0..200).filter(|&slot| model[slot as usize] == Some(group));
            let after = |&member: &u32| groups.first_from(group, member + 1);
            assert!(core::iter::successors(groups.first_from(group, 0), after).eq(members()));
            assert_eq!(groups.last(group), members().next_back());
        }
    }
}
