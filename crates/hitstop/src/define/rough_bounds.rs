//! Roughly where the boxes of one role are, so that most of them need never be placed.

use alloc::vec::Vec;

use super::Mount;
use crate::broad::{Batch, LANES, TURN_PAD};
use crate::geometry::{Aabb, Dimension, Vector};
use crate::limits::MAX_BONES;

/// Bounding volumes, in the actor's space. A box on a bone is bounded by a sphere around the bone, which holds however
/// the bone turns.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct RoughBounds<D: Dimension> {
    /// How far from the actor's position the boxes go, with each bone at that position.
    pub(crate) reach: f32,
    /// The bounds of those that are on no bone, if there are any.
    pub(crate) unboned: Option<Aabb<D>>,
    /// The bone and the reach of each of the others.
    pub(crate) boned: Vec<(u32, f32)>,
    /// All the boxes, in order.
    pub(crate) clusters: Vec<Cluster<D>>,
}

/// Four boxes, padded for the rounding that a huge shape has.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Cluster<D: Dimension> {
    /// With each bone at the actor's position.
    pub(crate) bounds: Batch<D>,
    /// From the centre of each box's bounds to its farthest point.
    pub(crate) radii: [f32; LANES],
    /// Unless none is on a bone. A box that is not has a number that no bone has, and so is never posed.
    pub(crate) bones: Option<[u32; LANES]>,
}

impl<D: Dimension> RoughBounds<D> {
    pub(super) fn new(mounts: &[&Mount<D>]) -> Self {
        let unboned = mounts.iter().filter(|mount| mount.bone.is_none());
        Self {
            reach: mounts.iter().map(|mount| mount.shape.reach()).fold(0.0, f32::max),
            unboned: unboned.map(|mount| mount.shape.local_bounds()).reduce(|all, own| all.union(&own)),
            boned: mounts.iter().filter_map(|mount| Some((mount.bone?, mount.shape.reach()))).collect(),
            clusters: mounts.chunks(LANES).map(Cluster::new).collect(),
        }
    }
}

impl<D: Dimension> Cluster<D> {
    fn new(mounts: &[&Mount<D>]) -> Self {
        let rough = |mount: &&Mount<D>| match mount.bone {
            Some(_) => {
                let radius = mount.shape.reach() * (1.0 + TURN_PAD);
                (Aabb::around(Vector::ZERO, radius), radius)
            }
            None => {
                let bounds = mount.padded_bounds();
                (bounds, (bounds.max - bounds.min).length() * 0.5)
            }
        };
        let bone = |lane: usize| mounts.get(lane)?.bone;
        Self {
            bounds: Batch::of(mounts.iter().map(|mount| rough(mount).0)),
            radii: core::array::from_fn(|lane| mounts.get(lane).map_or(0.0, |mount| rough(mount).1)),
            bones: (0..LANES)
                .any(|lane| bone(lane).is_some())
                .then(|| core::array::from_fn(|lane| bone(lane).unwrap_or(MAX_BONES))),
        }
    }
}

impl<D: Dimension> Mount<D> {
    /// In its own space.
    #[inline]
    pub(crate) fn padded_bounds(&self) -> Aabb<D> {
        self.shape.local_bounds().grown(self.shape.reach() * TURN_PAD)
    }
}
