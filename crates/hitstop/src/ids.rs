//! Handles to the things in a world. Those that can be removed are generational indexes.
//!
//! Every id is 64 bits, and worlds that are given the same calls hand out the same ids. An id whose thing is gone
//! gives an error or `None`. Only a restore hands an id out again.

/// An actor in a world.
///
/// Once the actor is removed its id gives an error or `None`, and reaches no newer actor. But an id, of any
/// kind, means something only in its own world, and after a [`restore`](crate::World::restore) those that were
/// made since the save are handed out again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ActorId {
    pub(crate) slot: u32,
    /// Odd for any actor that was ever spawned.
    pub(crate) generation: u32,
}

/// One attack: a playing of a move, an actor's own hitboxes, or hitboxes started from code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct AttackId {
    /// The attacker's slot.
    pub(crate) slot: u32,
    /// Counts every attack made from the slot, by this actor and those before it.
    pub(crate) serial: u32,
}

/// A piece of terrain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TerrainId {
    pub(crate) slot: u32,
    pub(crate) generation: u32,
}

/// A tile map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TileMapId {
    pub(crate) slot: u32,
    pub(crate) generation: u32,
}

/// An [`ActorDef`](crate::ActorDef) that a world has accepted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ActorDefId(pub(crate) u32);

/// A [`Move`](crate::Move) that a world has accepted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct MoveId(pub(crate) u32);

/// The identity of a hit, block, clash or wall event.
///
/// It is the same each time the tick is simulated, so a game that rolls back can play the sound once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct HitId(pub(crate) u64);

macro_rules! bits {
    ($($name:ident: |$id:ident| $pack:expr, |$bits:ident| $unpack:expr;)*) => {$(
        impl $name {
            /// The id as a number, to store or to pass to another language.
            pub const fn to_bits(self) -> u64 {
                let $id = self;
                $pack
            }

            /// The inverse of [`to_bits`](Self::to_bits). Any number is safe, and 0 names nothing.
            pub const fn from_bits($bits: u64) -> Self {
                $unpack
            }
        }
    )*};
}

bits! {
    ActorId: |id| pack(id.slot, id.generation), |bits| Self { slot: bits as u32, generation: high(bits) };
    AttackId: |id| pack(id.slot, id.serial), |bits| Self { slot: bits as u32, serial: high(bits) };
    TerrainId: |id| pack(id.slot, id.generation), |bits| Self { slot: bits as u32, generation: high(bits) };
    TileMapId: |id| pack(id.slot, id.generation), |bits| Self { slot: bits as u32, generation: high(bits) };
    ActorDefId: |id| id.0 as u64 + 1, |bits| Self(definition_index(bits));
    MoveId: |id| id.0 as u64 + 1, |bits| Self(definition_index(bits));
    HitId: |id| id.0, |bits| Self(bits);
}

pub(crate) const fn pack(low: u32, high: u32) -> u64 {
    (high as u64) << 32 | low as u64
}

const fn high(bits: u64) -> u32 {
    (bits >> 32) as u32
}

/// The index in a definition's id. A number that is not an id gives `u32::MAX`, which no definition has.
const fn definition_index(bits: u64) -> u32 {
    if high(bits) == 0 { (bits as u32).wrapping_sub(1) } else { u32::MAX }
}
