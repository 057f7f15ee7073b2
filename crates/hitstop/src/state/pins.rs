//! Which actors are pinned to which. No chain of parents is longer than [`MAX_PIN_DEPTH`].

use core::iter::successors;

use arrayvec::ArrayVec;

use crate::error::Error;
use crate::limits::MAX_PIN_DEPTH;
use crate::saved::stored;
use crate::storage::{Groups, Pool, Rollback};

/// An actor and its parents, innermost first.
pub(crate) type Ancestors = ArrayVec<u32, { MAX_PIN_DEPTH as usize + 1 }>;

/// An actor's attachment to its parent.
#[derive(Clone, Copy, Debug)]
struct Pin {
    parent: u32,
    own_life: bool,
}

stored!(Pin { parent, own_life });

/// Which actors are pinned to which: the transform hierarchy.
#[derive(Clone, Debug, Default)]
pub(crate) struct Pins {
    pins: Pool<Pin>,
    /// Derived: the children of each parent.
    children: Groups,
}

stored!(Pins { pins } derived { children });

impl Pins {
    #[inline]
    pub(crate) fn parent(&self, slot: u32) -> Option<u32> {
        self.pins.get(slot).map(|pin| pin.parent)
    }

    /// The slot that holds this actor's life: its own, or that of the parent whose life it shares.
    #[inline]
    pub(crate) fn life(&self, mut slot: u32) -> u32 {
        while let Some(&Pin { parent, own_life: false }) = self.pins.get(slot) {
            slot = parent;
        }
        slot
    }

    /// The slot of its outermost parent, or its own.
    #[inline]
    pub(crate) fn outermost(&self, slot: u32) -> u32 {
        self.ancestry(slot).last().unwrap_or(slot)
    }

    /// An actor and its parents, innermost first.
    #[inline]
    pub(crate) fn ancestry(&self, slot: u32) -> impl Iterator<Item = u32> {
        successors(Some(slot), |&slot| self.parent(slot))
    }

    pub(crate) fn chain(&self, slot: u32) -> Ancestors {
        self.ancestry(slot).collect()
    }

    /// The slots of the pinned actors.
    pub(crate) fn iter(&self) -> impl Iterator<Item = u32> {
        self.pins.iter().map(|(slot, _)| slot)
    }

    /// An actor and all that is pinned to it at any depth, parents first.
    pub(crate) fn family(&self, top: u32) -> impl Iterator<Item = u32> {
        let child_from = |parent, least| self.children.first_from(parent, least);
        successors(Some(top), move |&slot| {
            let mut way_up = self.ancestry(slot).take_while(|&above| above != top);
            child_from(slot, 0)
                .or_else(|| way_up.find_map(|above| child_from(self.parent(above)?, above + 1)))
        })
    }

    /// The actors that have the life which this one holds.
    pub(crate) fn sharing_life(&self, life: u32) -> impl Iterator<Item = u32> {
        self.family(life).filter(move |&slot| self.life(slot) == life)
    }

    pub(super) fn last_child(&self, parent: u32) -> Option<u32> {
        self.children.last(parent)
    }

    pub(crate) fn attach(&mut self, slot: u32, parent: u32, own_life: bool) {
        self.pins.insert(slot, Pin { parent, own_life });
        self.children.set(slot, Some(parent));
    }

    #[inline]
    pub(crate) fn detach(&mut self, slot: u32) {
        if self.pins.remove(slot).is_some() {
            self.children.set(slot, None);
        }
    }

    /// Checks that pinning an actor and its descendants to `parent` stays within the depth limit. `slot` is `None`
    /// for an actor that is being spawned.
    pub(crate) fn check_depth(&self, slot: Option<u32>, parent: u32) -> Result<(), Error> {
        let carried = slot.and_then(|slot| {
            self.family(slot).filter_map(|below| self.ancestry(below).position(|above| above == slot)).max()
        });
        let depth = self.chain(parent).len() + carried.unwrap_or(0);
        if depth <= MAX_PIN_DEPTH as usize { Ok(()) } else { Err(Error::TooDeep) }
    }
}

impl Rollback for Pins {
    fn copy_from(&mut self, other: &Self) {
        let Self { pins, children: _ } = other;
        self.pins.copy_from(pins);
    }

    fn reindex(&mut self) {
        self.pins.reindex();
        self.children.clear();
        self.pins.iter().for_each(|(slot, pin)| self.children.set(slot, Some(pin.parent)));
    }

    #[inline]
    fn forget(&mut self, slot: u32) {
        self.detach(slot);
    }
}
