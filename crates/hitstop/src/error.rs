//! Why a call was refused. A call that returns an error has changed nothing.

use core::fmt;

use crate::fault::{Fault, ShapeError};
use crate::ids::{ActorDefId, ActorId, AttackId, MoveId, TerrainId, TileMapId};
use crate::limits::{MAX_PIN_DEPTH, MAX_RECORDS};
use crate::role::Role;
use crate::saved::{BytesError, RECORDING};

/// Why a call was refused. The world is as it was before the call.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Error {
    /// The actor has been removed.
    StaleActor(ActorId),
    /// The attack has ended.
    StaleAttack(AttackId),
    /// The terrain has been removed.
    StaleTerrain(TerrainId),
    /// The tile map has been removed.
    StaleTileMap(TileMapId),
    /// This world has no such actor definition.
    UnknownActorDef(ActorDefId),
    /// This world has no such move.
    UnknownMove(MoveId),
    /// The call needs a move, and the actor is not playing one.
    NotPlaying(ActorId),
    /// The call needs a mover, and the actor is none, or is pinned.
    NotMover(ActorId),
    /// A value or shape cannot be used.
    Invalid(Fault),
    /// A value or shape in one box of a definition cannot be used.
    #[non_exhaustive]
    InvalidBox {
        /// The box's role.
        role: Role,
        /// Its place among the boxes of that role, from 0.
        index: u32,
        /// What is wrong with it.
        fault: Fault,
    },
    /// One value in a list cannot be used.
    #[non_exhaustive]
    InvalidItem {
        /// Its place in the list, from 0.
        index: u32,
        /// What is wrong with it.
        fault: Fault,
    },
    /// A triangle of a mesh has the index of a point that the mesh does not have.
    #[non_exhaustive]
    MissingPoint {
        /// The triangle's place in its list, from 0.
        triangle: u32,
        /// The index.
        point: u32,
    },
    /// The actor would be its own parent or owner, directly or through others.
    Cycle(ActorId),
    /// A chain of pinned actors would be longer than [`MAX_PIN_DEPTH`].
    TooDeep,
    /// A rewind from code or in a query reaches farther back than the world keeps.
    #[non_exhaustive]
    BeyondHistory {
        /// The ticks that were asked for.
        rewind: f32,
        /// The most that can be asked for.
        history: u32,
    },
    /// The world's history would hold more than [`MAX_RECORDS`].
    #[non_exhaustive]
    HistoryFull {
        /// The ticks that it would keep.
        history: u32,
    },
    /// The call would change the world between [`detect`](crate::World::detect) and
    /// [`apply`](crate::World::apply).
    MidStep,
    /// The snapshot is of a world with other settings or definitions, or holds nothing.
    SnapshotMismatch,
    /// The snapshot was read from bytes, and its level has a [`Mesh`](crate::Mesh) that this world was never given, or
    /// that nothing holds any more.
    UnknownMesh,
    /// The bytes of a snapshot cannot be used.
    Bytes(BytesError),
    /// The bytes of a [`Recording`](crate::Recording) cannot be used.
    Recording(BytesError),
    /// The world has not [recorded](crate::World::record) a whole step.
    NothingRecorded,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::StaleActor(id) => write!(f, "actor {:#x} is not in this world", id.to_bits()),
            Self::StaleAttack(id) => write!(f, "attack {:#x} is not running", id.to_bits()),
            Self::StaleTerrain(id) => write!(f, "terrain {:#x} is not in this world", id.to_bits()),
            Self::StaleTileMap(id) => write!(f, "tile map {:#x} is not in this world", id.to_bits()),
            Self::UnknownActorDef(_) => f.write_str("the actor definition is not one of this world's"),
            Self::UnknownMove(_) => f.write_str("the move is not one of this world's"),
            Self::NotPlaying(id) => write!(f, "actor {:#x} is not playing a move", id.to_bits()),
            Self::NotMover(id) => write!(f, "actor {:#x} is not a mover, or is pinned", id.to_bits()),
            Self::Invalid(fault) => fault.fmt(f),
            Self::InvalidBox { role, index, fault } => write!(f, "{role} box {index}: {fault}"),
            Self::InvalidItem { index, fault } => write!(f, "item {index}: {fault}"),
            Self::MissingPoint { triangle, point } => {
                write!(
                    f,
                    "triangle {triangle} uses point {point}, but the mesh has no such point; they count from 0"
                )
            }
            Self::UnknownMesh => {
                f.write_str("the snapshot's level has a mesh that this world lacks: add it first")
            }
            Self::Cycle(id) => write!(f, "actor {:#x} would be its own parent or owner", id.to_bits()),
            Self::TooDeep => write!(f, "actors cannot be pinned more than {MAX_PIN_DEPTH} deep"),
            Self::BeyondHistory { rewind, history } => {
                write!(f, "`rewind` is {rewind}, but the world keeps {history} ticks: raise its `history`")
            }
            Self::HistoryFull { history } => write!(
                f,
                "a history of {history} ticks has room for {} recorded actors: lower `history` or `rewind`, or \
                 turn `recorded` off for some",
                MAX_RECORDS / history
            ),
            Self::MidStep => f.write_str("a step is under way: call `apply` first"),
            Self::Bytes(error) => error.fmt(f),
            Self::Recording(error) => error.describe(&RECORDING, f),
            Self::NothingRecorded => f.write_str("no step has been recorded: call `record`, and then `step`"),
            Self::SnapshotMismatch => {
                f.write_str("the snapshot is not of a world with these settings and definitions")
            }
        }
    }
}

impl core::error::Error for Error {}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Self {
        Self::Invalid(fault)
    }
}

impl From<ShapeError> for Error {
    fn from(error: ShapeError) -> Self {
        Self::Invalid(error.into())
    }
}
