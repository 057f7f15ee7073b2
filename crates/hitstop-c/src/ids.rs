//! Ids, as the bits of the library's own.

use hitstop::{ActorId, Dimension, Error, MoveFrame, World};

/// An actor. 0 is none.
pub type HsActorId = u64;
/// An attack. 0 is none.
pub type HsAttackId = u64;
/// A kind of actor. 0 is none.
pub type HsActorDefId = u64;
/// A move. 0 is none.
pub type HsMoveId = u64;
/// A piece of terrain. 0 is none.
pub type HsTerrainId = u64;
/// A tile map. 0 is none.
pub type HsTileMapId = u64;
/// What one text added to the level. 0 is none.
pub type HsLevelId = u64;
/// A hit, block, clash, wall or cue event. It is the same whenever its tick is simulated. 0 is none.
pub type HsHitId = u64;

pub(crate) fn some_actor(id: HsActorId) -> Option<ActorId> {
    (id != 0).then_some(ActorId::from_bits(id))
}

/// What the library reads of an actor. It has no answer only for one that is gone.
pub(crate) fn read_actor<T>(id: HsActorId, read: impl FnOnce(ActorId) -> Option<T>) -> Result<T, Error> {
    let actor = ActorId::from_bits(id);
    read(actor).ok_or(Error::StaleActor(actor))
}

/// An actor that is in the world, for a read whose answer would not tell if it were gone.
pub(crate) fn live_actor<D: Dimension>(world: &World<D>, id: HsActorId) -> Result<ActorId, Error> {
    read_actor(id, |actor| world.contains(actor).then_some(actor))
}

/// A move's id and frame, or zeros.
pub(crate) fn id_and_frame(at: Option<MoveFrame>) -> (HsMoveId, u32) {
    at.map_or((0, 0), |at| (at.id.to_bits(), at.frame))
}
