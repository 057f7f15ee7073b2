//! The list of the hitboxes that the game has added from code.
//!
//! Their order breaks ties, so none is taken from the middle of the list. One that is cleared is only marked, and the
//! list is compacted as the next step begins.

use alloc::vec::Vec;
use core::iter::successors;
use core::ops::Index;

use crate::define::Hitbox;
use crate::fault::Fault;
use crate::geometry::Dimension;
use crate::ids::{ActorId, AttackId};
use crate::saved::{Reader, Sink, Stored, Value, counted, stored};
use crate::storage::{Pool, Rollback, Table};

/// A hitbox that was added from code, to an attack of any kind.
#[derive(Clone, Copy, Debug)]
pub(crate) struct CodedBox<D: Dimension> {
    pub(crate) attack: AttackId,
    /// It was not live in the last step, so it has no earlier position to sweep from.
    pub(crate) new: bool,
    pub(crate) hitbox: Hitbox<D>,
    /// It is a *strike*: for one step it touches this actor, wherever that is, and nothing else.
    pub(crate) victim: Option<ActorId>,
}

stored!(CodedBox<D> { attack, new, hitbox } since 2 { victim = None });

/// The coded hitboxes of all actors, in the order in which they were added. Each is known by its index.
#[derive(Clone, Debug, Default)]
pub(crate) struct CodedBoxes<D: Dimension> {
    list: Vec<CodedBox<D>>,
    /// For an attack whose hitboxes have been cleared, the length of the list then.
    cleared: Table<AttackId, u32>,
    /// The length of the list when the first of those was cleared.
    len_when_cleared: usize,
    /// Derived: the first and the last box of each actor, and for each box the next of its actor's, or 0.
    ends: Pool<[u32; 2]>,
    next: Vec<u32>,
}

impl<D: Dimension> CodedBoxes<D> {
    /// Exact during a step. Between steps it may count some that were cleared.
    #[inline]
    pub(crate) fn len(&self) -> usize {
        self.list.len()
    }

    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        self.list.is_empty()
    }

    #[inline]
    pub(crate) fn iter(&self) -> impl Iterator<Item = (u32, &CodedBox<D>)> + Clone {
        (0..).zip(&self.list).filter(|&(index, coded)| is_kept(&self.cleared, index, coded))
    }

    /// Those of the actor in a slot, and any that an earlier actor has left there.
    pub(crate) fn of_actor(&self, slot: u32) -> impl Iterator<Item = (u32, &CodedBox<D>)> {
        let first = self.ends.get(slot).map(|&[first, _]| first);
        let indexes = successors(first, |&index| Some(self.next[index as usize]).filter(|&next| next != 0));
        indexes
            .map(|index| (index, &self[index]))
            .filter(|&(index, coded)| is_kept(&self.cleared, index, coded))
    }

    #[inline]
    pub(crate) fn push(&mut self, coded: CodedBox<D>) {
        // A game that clears and adds without stepping must not fill the memory.
        if !self.cleared.is_empty() && self.list.len() > 2 * self.len_when_cleared {
            self.retain(|_| true);
        }
        self.list.push(coded);
        self.link(self.list.len() as u32 - 1);
    }

    /// Takes away an attack's hitboxes.
    pub(crate) fn clear(&mut self, attack: AttackId) {
        if self.ends.get(attack.slot).is_some() {
            if self.cleared.is_empty() {
                self.len_when_cleared = self.list.len();
            }
            self.cleared.insert(attack, self.list.len() as u32);
        }
    }

    /// Compacts the list. `keep` may change a box, but not its attack.
    #[inline]
    pub(super) fn retain(&mut self, mut keep: impl FnMut(&mut CodedBox<D>) -> bool) {
        let mut index = 0;
        self.list.retain_mut(|coded| {
            index += 1;
            is_kept(&self.cleared, index - 1, coded) && keep(coded)
        });
        self.cleared.clear();
        if self.list.len() < self.next.len() {
            self.ends.clear();
            self.relink();
        }
    }

    fn relink(&mut self) {
        self.next.clear();
        (0..self.list.len() as u32).for_each(|index| self.link(index));
    }

    #[inline]
    fn link(&mut self, index: u32) {
        self.next.push(0);
        let [_, last] = self.ends.entry(self.list[index as usize].attack.slot, [index; 2]);
        if *last != index {
            self.next[*last as usize] = index;
            *last = index;
        }
    }
}

#[inline]
fn is_kept<D: Dimension>(cleared: &Table<AttackId, u32>, index: u32, coded: &CodedBox<D>) -> bool {
    cleared.get(coded.attack).is_none_or(|&len| index >= len)
}

impl<D: Dimension> Index<u32> for CodedBoxes<D> {
    type Output = CodedBox<D>;

    #[inline]
    fn index(&self, index: u32) -> &CodedBox<D> {
        &self.list[index as usize]
    }
}

impl<D: Dimension> Rollback for CodedBoxes<D> {
    /// The copy is compacted.
    #[inline]
    fn copy_from(&mut self, other: &Self) {
        let Self { list, cleared, len_when_cleared: _, ends: _, next: _ } = other;
        self.cleared.clear();
        if cleared.is_empty() {
            self.list.copy_from(list);
        } else {
            self.list.clear();
            self.list.extend(other.iter().map(|(_, coded)| coded));
        }
    }

    fn reindex(&mut self) {
        self.ends.clear();
        self.relink();
    }
}

/// A snapshot holds only the boxes that have not been cleared.
impl<D: Dimension> Value for CodedBoxes<D> {
    fn visit(&self, sink: &mut impl Sink) {
        sink.list(counted(self.iter().map(|(_, coded)| coded)));
    }
}

impl<D: Dimension> Stored for CodedBoxes<D> {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Fault> {
        Ok(Self { list: reader.read()?, ..Self::default() })
    }
}
