//! The lists that one move of a mover fills, and what they hold.

use alloc::vec::Vec;
use core::ops::Range;

use super::barrier::{Key, Side, Source};
use super::contact::Contact;
use super::route::Leg;
use crate::geometry::Vec2;
use crate::state::Seat;

/// The buffers of a [`Nearby`](super::nearby::Nearby), reused from one mover to the next.
#[derive(Clone, Debug, Default)]
pub(super) struct NearbyBuffers {
    pub(super) barriers: Vec<Gathered>,
    pub(super) slants: Vec<Side>,
    pub(super) movements: Vec<SolidMovement>,
    /// The barriers that the mover passes through for now.
    pub(super) passed: Vec<Key>,
    /// The contacts that the last call of `touch` found.
    pub(super) contacts: Vec<Contact>,
    /// The mover's route so far.
    pub(super) legs: Vec<Leg>,
    /// The pieces of the platform that it drops through.
    pub(super) platform: Vec<Piece>,
    /// The planes that depenetration tries, each with its distance.
    pub(super) planes: Vec<(f32, Side)>,
}

/// The stored form of a [`Barrier`](super::barrier::Barrier).
#[derive(Clone, Debug)]
pub(super) struct Gathered {
    pub(super) source: Source,
    pub(super) min: Vec2,
    pub(super) max: Vec2,
    pub(super) slants: Range<usize>,
    /// Extra skin, for the rounding of its own coordinates.
    pub(super) roughness: f32,
}

/// How one nearby solid moves in this tick.
#[derive(Clone, Copy, Debug)]
pub(super) struct SolidMovement {
    /// Its travel in the tick at a constant velocity. This leaves out any crate's route.
    pub(super) steady: Vec2,
    /// The index of the crate that it is on.
    pub(super) route: Option<u32>,
    /// Where the mover ends if it rides on the solid all through the tick, and the seat for that.
    pub(super) ride: Vec2,
    pub(super) seat: Seat,
}

/// One piece of a one-way platform at the end of the tick, not grown by the mover's rectangle.
#[derive(Clone, Copy, Debug)]
pub(super) struct Piece {
    pub(super) key: Key,
    /// Where its floors begin and end, in order of x.
    pub(super) ends: [Vec2; 2],
}
