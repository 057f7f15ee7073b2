//! What is kept for each mover.

use super::State;
use crate::define::Mover;
use crate::events::{Surfaces, Wall};
use crate::geometry::{Dimension, Vec2, Vector};
use crate::ids::ActorId;
use crate::saved::stored;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Body {
    pub(crate) mover: Mover,
    /// What it touched when it last moved.
    pub(crate) surfaces: Surfaces,
    /// The game has asked it to fall through the one-way platform that it stands on.
    pub(crate) dropping: bool,
    pub(crate) seat: Option<Seat>,
    /// The platform that it is dropping through, until it is below that.
    pub(crate) platform: Option<Platform>,
    /// The speed along x that it keeps from the lift that it jumped off, apart from its velocity.
    pub(crate) drift: f32,
    /// It ended its last tick on the way up, so what it touches below is not ground that it jumps off.
    pub(crate) rising: bool,
    /// The normal, with y up, of the wall or ceiling that it last slid along, or zero. Where it can go two
    /// ways, it turns toward that.
    pub(crate) pressing: Vec2,
}

stored!(Body { mover, surfaces, dropping, seat } since 2 {
    platform = None, drift = 0.0, rising = false, pressing = Vec2::ZERO,
});

impl Body {
    pub(crate) fn new(mover: Mover) -> Self {
        Self {
            mover,
            surfaces: Surfaces::default(),
            dropping: false,
            seat: None,
            platform: None,
            drift: 0.0,
            rising: false,
            pressing: Vec2::ZERO,
        }
    }
}

/// One piece of a one-way platform.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Platform {
    pub(crate) wall: Wall,
    /// Which of an actor's solid boxes it is.
    pub(crate) part: u32,
    /// A point of it under the mover, with y up, by which it is found again.
    pub(crate) point: Vec2,
}

stored!(Platform { wall, part, point });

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
    /// A mover that teleports starts afresh: it neither drifts nor goes on with a drop.
    pub(crate) fn forget_way(&mut self, slot: u32) {
        if let Some(body) = self.bodies.get_mut(slot) {
            *body = Body { surfaces: body.surfaces, dropping: body.dropping, ..Body::new(body.mover) };
        }
    }

    /// Makes an actor a mover, changes its values, or makes it none.
    pub(crate) fn set_mover(&mut self, slot: u32, mover: Option<Mover>) {
        match mover {
            Some(mover) => self.bodies.entry(slot, Body::new(mover)).mover = mover,
            None => drop(self.bodies.remove(slot)),
        }
    }
}
