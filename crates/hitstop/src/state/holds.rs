//! Holds: which actors carry which, after a grab.
//!
//! The holder and the victim each keep a record, so that when one is removed the other still knows of the hold, and
//! a step can report its end.

use super::State;
use crate::define::Grab;
use crate::events::Hold;
use crate::geometry::{Dimension, bounded, snapped};
use crate::saved::stored;
use crate::storage::{Pool, state};

/// The victim's record of a hold.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Held<D: Dimension> {
    pub(crate) hold: Hold,
    pub(crate) grab: Grab<D>,
    /// The holder's position in the world when it last placed the victim.
    pub(crate) holder_at: D::Vec,
    /// Once the holder has let go, the victim's velocity in world space.
    pub(crate) release: Option<D::Vec>,
}

stored!(Held<D> { hold, grab, holder_at, release });

/// All holds. An actor holds at most one other, and is held by at most one.
#[derive(Clone, Debug, Default)]
pub(crate) struct Holds<D: Dimension> {
    /// By the slot of the victim.
    pub(crate) held: Pool<Held<D>>,
    /// By the slot of the holder.
    pub(crate) holding: Pool<Hold>,
}

state!(Holds<D> { held, holding });

impl<D: Dimension> Holds<D> {
    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        self.held.is_empty() && self.holding.is_empty()
    }

    #[inline]
    pub(crate) fn is_held(&self, slot: u32) -> bool {
        self.held.get(slot).is_some()
    }

    /// Whether the holder and the victim both still have this hold.
    pub(crate) fn is_mutual(&self, Hold { actor, victim, .. }: &Hold) -> bool {
        let is_same = |other: &Hold| (other.actor, other.victim) == (*actor, *victim);
        self.holding.get(actor.slot).is_some_and(is_same)
            && self.held.get(victim.slot).is_some_and(|held| is_same(&held.hold))
    }

    /// The hold that an actor has on another.
    pub(crate) fn of_holder(&self, slot: u32) -> Option<&Hold> {
        self.holding.get(slot).filter(|hold| self.is_mutual(hold))
    }

    /// The hold that another has on an actor.
    pub(crate) fn of_victim(&self, slot: u32) -> Option<&Hold> {
        self.held.get(slot).map(|held| &held.hold).filter(|hold| self.is_mutual(hold))
    }
}

impl<D: Dimension> State<D> {
    /// Has an actor let go of any victim, with a velocity in its own space. The hold ends once cues have fired.
    pub(crate) fn release(&mut self, holder: u32, velocity: D::Vec) {
        let velocity = snapped(bounded(self.transform(holder).direction(velocity)));
        if let Some(&Hold { victim, .. }) = self.holds.of_holder(holder)
            && let Some(held) = self.holds.held.get_mut(victim.slot)
        {
            held.release.get_or_insert(velocity);
        }
    }
}
