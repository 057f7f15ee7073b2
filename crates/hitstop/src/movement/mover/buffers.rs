//! The lists that one move of a mover fills, and what they hold.

use alloc::vec::Vec;
use core::ops::Range;

use super::barrier::{Key, Side, Source};
use super::contact::Contact;
use super::heading::Heading;
use super::route::Leg;
use crate::geometry::Dimension;
use crate::state::Seat;

/// The buffers of a [`Nearby`](super::nearby::Nearby), reused from one mover to the next.
#[derive(Clone, Debug, Default)]
pub(super) struct NearbyBuffers<D: Dimension> {
    pub(super) barriers: Vec<Gathered<D::Vec>>,
    pub(super) slants: Vec<Side<D::Vec>>,
    pub(super) movements: Vec<SolidMovement<D>>,
    /// The barriers that the mover passes through for now.
    pub(super) passed: Vec<Key>,
    /// The contacts that the last call of `touch` found.
    pub(super) contacts: Vec<Contact<D::Vec>>,
    /// The mover's route so far.
    pub(super) legs: Vec<Leg<D::Vec>>,
    /// The pieces of the platform that it drops through, and the heading along which they were traced.
    pub(super) platform: Vec<Piece<D::Vec>>,
    pub(super) platform_heading: Heading<D::Vec>,
    /// The planes that depenetration tries, each with its distance.
    pub(super) planes: Vec<(f32, Side<D::Vec>)>,
}

/// The stored form of a [`Barrier`](super::barrier::Barrier).
#[derive(Clone, Debug)]
pub(super) struct Gathered<V> {
    pub(super) source: Source,
    pub(super) min: V,
    pub(super) max: V,
    pub(super) slants: Range<usize>,
    /// Extra skin, for the rounding of its own coordinates.
    pub(super) roughness: f32,
}

/// How one nearby solid moves in this tick.
#[derive(Clone, Copy, Debug)]
pub(super) struct SolidMovement<D: Dimension> {
    /// Its travel in the tick at a constant velocity. This leaves out any crate's route.
    pub(super) steady: D::Vec,
    /// The index of the crate that it is on.
    pub(super) route: Option<u32>,
    /// Where the mover ends if it rides on the solid all through the tick, and the seat for that.
    pub(super) ride: D::Vec,
    pub(super) seat: Seat<D>,
}

/// One piece of a one-way platform at the end of the tick, not grown by the mover's body.
#[derive(Clone, Copy, Debug)]
pub(super) struct Piece<V> {
    pub(super) key: Key,
    /// Where its floors begin and end, in order along the platform's heading.
    pub(super) ends: [V; 2],
}
