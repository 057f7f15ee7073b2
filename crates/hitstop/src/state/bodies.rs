//! What is kept for each mover.

use super::State;
use crate::define::Mover;
use crate::events::Surfaces;
use crate::geometry::{Dimension, Vec2};
use crate::ids::ActorId;
use crate::saved::stored;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Body {
    pub(crate) mover: Mover,
    /// What it touched when it last moved.
    pub(crate) surfaces: Surfaces,
    /// It is to fall through the one-way platforms that it stands on.
    pub(crate) dropping: bool,
    pub(crate) seat: Option<Seat>,
}

stored!(Body { mover, surfaces, dropping, seat });

impl Body {
    pub(crate) fn new(mover: Mover) -> Self {
        Self { mover, surfaces: Surfaces::default(), dropping: false, seat: None }
    }
}

/// A rider's place on a moving solid. Placing it from this, rather than adding up the solid's motion,
/// is what keeps it from drifting.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Seat {
    pub(crate) support: ActorId,
    pub(crate) bone: Option<u32>,
    /// The middle of the rider's feet, in the solid's space.
    pub(crate) place: Vec2,
    /// Where those feet were left, in the world. The seat is good only while they are still there.
    pub(crate) feet: Vec2,
}

stored!(Seat { support, bone, place, feet });

impl<D: Dimension> State<D> {
    /// Makes an actor a mover, changes its values, or makes it none.
    pub(crate) fn set_mover(&mut self, slot: u32, mover: Option<Mover>) {
        match mover {
            Some(mover) => self.bodies.entry(slot, Body::new(mover)).mover = mover,
            None => drop(self.bodies.remove(slot)),
        }
    }
}
