//! Stale-move negation: the queue of an actor's latest moves that hit, and what that takes off a move's damage.

use super::State;
use crate::define::Definitions;
use crate::geometry::Dimension;
use crate::ids::{AttackId, MoveId};
use crate::limits::MAX_STALING;
use crate::saved::stored;

/// An actor's latest playings that hit.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct StaleQueue {
    /// Newest first.
    moves: [Option<MoveId>; MAX_STALING as usize],
    /// The attack serial of the newest, and how stale its move was as it started. A playing does not stale itself.
    newest: u32,
    staleness: f32,
}

stored!(StaleQueue { moves, newest, staleness });

impl<D: Dimension> State<D> {
    /// The fraction that is taken off the damage of an attack's hits. It is 0 for any attack but a move's.
    pub(crate) fn staleness(&self, attack: AttackId, definitions: &Definitions<D>) -> f32 {
        let Some((queue, move_id)) = self.stale_queues.get(attack.slot).zip(self.move_of(attack)) else {
            return 0.0;
        };
        if queue.newest == attack.serial {
            return queue.staleness;
        }
        let places =
            queue.moves.iter().zip(&definitions[self.actors.definition[attack.slot as usize]].staling);
        places.filter(|&(&stale, _)| stale == Some(move_id)).fold(0.0, |sum, (_, part)| sum + part).min(1.0)
    }

    /// Remembers that an attack has hit, if it is a move of an actor that has `staling`.
    pub(crate) fn note_stale(&mut self, attack: AttackId, definitions: &Definitions<D>) {
        let Some(move_id) = self.move_of(attack) else { return };
        if definitions[self.actors.definition[attack.slot as usize]].staling.is_empty() {
            return;
        }
        let staleness = self.staleness(attack, definitions);
        let queue = self.stale_queues.entry(attack.slot, StaleQueue::default());
        if queue.newest != attack.serial {
            queue.moves.rotate_right(1);
            (queue.moves[0], queue.newest, queue.staleness) = (Some(move_id), attack.serial, staleness);
        }
    }

    fn move_of(&self, attack: AttackId) -> Option<MoveId> {
        Some(self.playing.get(attack.slot).filter(|playing| playing.attack == attack.serial)?.now?.move_id)
    }
}
