//! The ids that a definition may refer to.

use crate::error::Error;
use crate::ids::{ActorDefId, MoveId};

/// The numbers of actor definitions and of moves that exist, or have been reserved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Known {
    pub(super) actors: u32,
    pub(super) moves: u32,
}

impl Known {
    pub(super) fn check_actor(self, id: ActorDefId) -> Result<(), Error> {
        if id.0 < self.actors { Ok(()) } else { Err(Error::UnknownActorDef(id)) }
    }

    pub(super) fn check_move(self, id: MoveId) -> Result<(), Error> {
        if id.0 < self.moves { Ok(()) } else { Err(Error::UnknownMove(id)) }
    }
}
