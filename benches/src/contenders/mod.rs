//! Hitstop and its peers, each used as a game that cared for speed would use it.

mod hitstop2;
mod hitstop3;
mod hitstop_movers;
mod meshes;
mod parry2;
mod parry3;
mod rapier;
mod rapier_movers;
mod rollback;

pub use hitstop_movers::HitstopMovers;
pub use hitstop2::Hitstop2;
pub use hitstop3::Hitstop3;
pub use meshes::{HitstopMesh, ParryMesh};
pub use parry2::Parry2;
pub use parry3::Parry3;
pub use rapier::{Rapier2, Rapier3};
pub use rapier_movers::RapierMovers;
pub use rollback::Rollback;

use anyhow::Result;
use hitstop::{Dimension, Snapshot, World};

use crate::stages::Stage;

/// A hitbox on a hurtbox. Each is a body's number and the box's place on it; a shot is its own body.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Touch {
    pub hitbox: [u32; 2],
    pub hurtbox: [u32; 2],
}

/// What a contender's results are wanted for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// Hitstop gives its hits, and the peers their overlaps.
    Timing,
    /// All give their overlaps.
    Checking,
}

/// Bytes on the heap.
#[derive(Clone, Copy)]
pub struct Memory {
    /// Of one snapshot.
    pub state: u64,
    /// Of a copy of the world, with its lookups and working buffers.
    pub world: u64,
    pub actors: u64,
}

pub trait Contender: Sized + 'static {
    type Stage: Stage;

    fn new(stage: &Self::Stage, purpose: Purpose) -> Result<Self>;

    /// All that is timed: takes the new poses, steps, and adds the results to `found`.
    fn play(&mut self, stage: &Self::Stage, found: &mut Vec<Touch>) -> Result<()>;

    /// Only Hitstop's is measured.
    fn memory(&self) -> Result<Option<Memory>> {
        Ok(None)
    }
}

/// A contender that can go back to an earlier tick.
pub trait Saves: Contender {
    type Saved: Default;

    fn save(&self, saved: &mut Self::Saved) -> Result<()>;
    fn restore(&mut self, saved: &Self::Saved) -> Result<()>;
}

impl Memory {
    fn of<D: Dimension>(world: &World<D>) -> Result<Self> {
        let (mut snapshot, mut saved, mut copy) = (Snapshot::new(), Ok(()), None);
        let state = allocation_counter::measure(|| saved = world.save(&mut snapshot));
        let whole = allocation_counter::measure(|| copy = Some(world.clone()));
        saved?;
        Ok(Self {
            state: state.bytes_current.try_into()?,
            world: whole.bytes_current.try_into()?,
            actors: world.actor_count() as u64,
        })
    }
}
