//! Roughly where the boxes of one role are, so that most of them need never be placed.

use alloc::boxed::Box;
use alloc::vec::Vec;

use super::Mount;
use crate::broad::{Batch, LANES, TURN_PAD, Traits, Tree};
use crate::geometry::{Aabb, Dimension, Vector};
use crate::limits::MAX_BONES;

/// With more boxes than this on no bone, a tree is quicker than testing them all.
const MOST_UNSORTED: usize = 64;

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
    /// If there are many on no bone, those by their places in the list.
    pub(crate) tree: Option<Box<Tree<D>>>,
    /// All that are not in the tree.
    pub(crate) clusters: Vec<Cluster<D>>,
}

/// Four boxes, padded for the rounding that a huge shape has.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Cluster<D: Dimension> {
    /// Their places in the list. That of an unused lane is past its end.
    pub(crate) places: [u32; LANES],
    /// With each bone at the actor's position.
    pub(crate) bounds: Batch<D>,
    /// From the centre of each box's bounds to its farthest point.
    pub(crate) radii: [f32; LANES],
    /// Unless none is on a bone. A box that is not has a number that no bone has, and so is never posed.
    pub(crate) bones: Option<[u32; LANES]>,
}

impl<D: Dimension> RoughBounds<D> {
    pub(super) fn new(mounts: &[&Mount<D>]) -> Self {
        let unboned = (0..).zip(mounts).filter(|(_, mount)| mount.bone.is_none());
        let tree = (unboned.clone().count() > MOST_UNSORTED).then(|| {
            let mut tree = Box::<Tree<D>>::default();
            tree.build(
                unboned.clone().map(|(place, mount)| (place, mount.padded_bounds(), Traits::default())),
            );
            tree
        });
        let listed = (0..).zip(mounts.iter().copied());
        let rest: Vec<_> = listed.filter(|(_, mount)| tree.is_none() || mount.bone.is_some()).collect();
        Self {
            reach: mounts.iter().map(|mount| mount.shape.reach()).fold(0.0, f32::max),
            unboned: unboned.map(|(_, mount)| mount.shape.local_bounds()).reduce(|all, own| all.union(&own)),
            boned: mounts.iter().filter_map(|mount| Some((mount.bone?, mount.shape.reach()))).collect(),
            tree,
            clusters: rest.chunks(LANES).map(Cluster::new).collect(),
        }
    }
}

impl<D: Dimension> Cluster<D> {
    fn new(mounts: &[(u32, &Mount<D>)]) -> Self {
        let rough = |(_, mount): &(u32, &Mount<D>)| match mount.bone {
            Some(_) => {
                let radius = mount.shape.reach() * (1.0 + TURN_PAD);
                (Aabb::around(Vector::ZERO, radius), radius)
            }
            None => {
                let bounds = mount.padded_bounds();
                (bounds, (bounds.max - bounds.min).length() * 0.5)
            }
        };
        let bone = |lane: usize| mounts.get(lane)?.1.bone;
        Self {
            places: core::array::from_fn(|lane| mounts.get(lane).map_or(u32::MAX, |&(place, _)| place)),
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
