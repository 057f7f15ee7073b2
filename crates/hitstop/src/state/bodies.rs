//! The state that each mover (kinematic character controller) keeps between ticks.

use super::State;
use crate::define::Mover;
use crate::events::{Surfaces, Wall};
use crate::geometry::{Dimension, Vector};
use crate::ids::ActorId;
use crate::saved::stored;

/// One mover's values, and what it remembers of its last move.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Body<D: Dimension> {
    pub(crate) mover: Mover<D>,
    /// What it touched when it last moved.
    pub(crate) surfaces: Surfaces<D>,
    /// The game has asked it to fall through the one-way platform that it stands on.
    pub(crate) dropping: bool,
    pub(crate) seat: Option<Seat<D>>,
    /// The platform that it is dropping through, until it is below that.
    pub(crate) platform: Option<Platform<D>>,
    /// The level velocity that it inherited from a moving platform when it jumped off. It is kept apart from its
    /// velocity.
    pub(crate) drift: D::Vec,
    /// It was moving up as its last tick ended, so it cannot ride or jump off a floor that it touches now.
    pub(crate) rising: bool,
    /// The normal, with y up, of the wall or ceiling that it last slid along, or zero. When it could slide in two
    /// directions, it turns toward that surface.
    pub(crate) pressing: D::Vec,
}

stored!(Body<D> { mover, surfaces, dropping, seat } since 2 {
    platform = None, drift = Vector::ZERO, rising = false, pressing = Vector::ZERO,
});

impl<D: Dimension> Body<D> {
    pub(crate) fn new(mover: Mover<D>) -> Self {
        Self {
            mover,
            surfaces: Surfaces::default(),
            dropping: false,
            seat: None,
            platform: None,
            drift: Vector::ZERO,
            rising: false,
            pressing: Vector::ZERO,
        }
    }
}

/// One piece of a one-way platform.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Platform<D: Dimension> {
    pub(crate) wall: Wall,
    /// Which of an actor's solid boxes it is.
    pub(crate) part: u32,
    /// A point of the piece under the mover, with y up. The next move searches around it to find the piece again.
    pub(crate) point: D::Vec,
}

stored!(Platform<D> { wall, part, point });

/// Where a mover stands on a moving solid, in that solid's space. A rider is placed from this on each tick, since
/// adding up the solid's movement would drift.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Seat<D: Dimension> {
    pub(crate) support: ActorId,
    pub(crate) bone: Option<u32>,
    /// The middle of the rider's feet, in the solid's space.
    pub(crate) place: D::Vec,
    /// Where its feet ended the last move, in the world. The seat is valid only while they are still there.
    pub(crate) feet: D::Vec,
}

stored!(Seat<D> { support, bone, place, feet });

impl<D: Dimension> State<D> {
    /// Whether another actor places this one, so that its own mover does nothing: it is pinned or held.
    #[inline]
    pub(crate) fn is_carried(&self, slot: u32) -> bool {
        self.pins.parent(slot).is_some() || self.holds.is_held(slot)
    }

    /// The body of a mover that is not carried.
    #[inline]
    pub(crate) fn free_body(&self, slot: u32) -> Option<&Body<D>> {
        self.bodies.get(slot).filter(|_| !self.is_carried(slot))
    }

    /// Clears a mover's drift, seat and any drop under way, after a teleport.
    pub(crate) fn reset_mover(&mut self, slot: u32) {
        if let Some(body) = self.bodies.get_mut(slot) {
            *body = Body { surfaces: body.surfaces, dropping: body.dropping, ..Body::new(body.mover) };
        }
    }

    /// Makes an actor a mover or changes its values. With `None` it stops being one.
    pub(crate) fn set_mover(&mut self, slot: u32, mover: Option<Mover<D>>) {
        match mover {
            Some(mover) => self.bodies.entry(slot, Body::new(mover)).mover = mover,
            None => drop(self.bodies.remove(slot)),
        }
    }
}
