//! Validates state that was read from bytes: the invariants that span several values. Each value was already
//! checked alone as it was read.
//!
//! State that passes can be stepped, changed and queried with no panic and no endless loop.

use core::iter::successors;

use super::{Flags, State};
use crate::define::{Definitions, Settings};
use crate::fault::{Fault, require};
use crate::geometry::Dimension;
use crate::limits::MAX_PIN_DEPTH;

impl<D: Dimension> State<D> {
    pub(crate) fn audit(&self, settings: &Settings) -> Result<(), Fault> {
        self.audit_kin()?;
        self.clock.audit()?;
        let holders = self.holds.holding.iter().map(|(slot, hold)| (slot, hold.actor));
        let mut sides = holders.chain(self.holds.held.iter().map(|(slot, held)| (slot, held.hold.victim)));
        require(sides.all(|(slot, id)| self.actors.id(slot) == id), "holds", "kept by their own actors")?;
        require(self.history.keeps(settings.history), "history", "as long as the settings say")?;
        let upright = self.level.maps().iter().all(|(_, _, tiles)| tiles.y == settings.y);
        require(upright, "maps", "the way up that the settings say")
    }

    /// Checks that every frame is within its move. The move ids have already been checked.
    pub(crate) fn audit_frames(&self, definitions: &Definitions<D>) -> Result<(), Fault> {
        let played = self.playing.iter().flat_map(|(_, playing)| [playing.now, playing.last]).flatten();
        let mut played_frames = played.chain(self.history.played_frames());
        let inside =
            played_frames.all(|played| (1..=definitions[played.move_id].frames).contains(&played.time.frame));
        require(inside, "frame", "a frame of the move")
    }

    fn audit_kin(&self) -> Result<(), Fault> {
        for slot in self.pins.iter() {
            let mut chain = successors(Some(slot), |&slot| self.pins.parent(slot));
            let sound = chain
                .by_ref()
                .take(MAX_PIN_DEPTH as usize + 1)
                .all(|slot| self.actors.has(slot, Flags::ALIVE));
            require(sound && chain.next().is_none(), "parent", "an actor, at most 64 deep and in no cycle")?;
        }
        // For each slot, the actor whose walk up the hierarchy first reached it. One walk reaching it twice is a
        // cycle.
        let mut reached_from = alloc::vec![None; self.actors.slots() as usize];
        for slot in self.actors.iter() {
            // An id that has not been handed out yet would later become an owner, with no check for a cycle.
            let was_spawned = self.actors.details[slot as usize].owner.is_none_or(|owner| {
                self.actors.id(owner.slot).generation.wrapping_sub(owner.generation).cast_signed() >= 0
            });
            let is_marked = self.superior(slot).is_none_or(|above| self.actors.has(above, Flags::SUPERIOR));
            require(was_spawned && is_marked, "owner", "an actor that has had something below it")?;
            for above in successors(Some(slot), |&slot| self.superior(slot)) {
                match reached_from[above as usize] {
                    None => reached_from[above as usize] = Some(slot),
                    Some(from) => {
                        require(from != slot, "owner", "in no cycle")?;
                        break;
                    }
                }
            }
        }
        Ok(())
    }
}
