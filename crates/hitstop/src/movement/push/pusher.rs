//! One pushbox, classified by shape so that common pairs have closed forms.

use crate::define::{BoxRef, Pushbox};
use crate::geometry::{Aabb, Dimension, Placed, Shape, Transform, Vector};
use crate::scene::{PosedActor, Scene};

/// The shape of a pushbox, as far as it decides how a pair is separated.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Kind {
    /// An axis-aligned box.
    Block,
    Ball,
    /// An upright capsule, and its radius.
    Pillar(f32),
    Other,
}

/// A pushbox, relative to the member that it moves.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pusher<D: Dimension> {
    /// The actor that has it. If that `is_member`, the pushbox may be shared, and this is any one that has it.
    slot: u32,
    is_member: bool,
    place: BoxRef,
    transform: Transform<D>,
    pub(super) kind: Kind,
    pub(super) center: D::Vec,
    pub(super) half: D::Vec,
    layers: u64,
    mask: Option<u64>,
}

impl<D: Dimension> Pusher<D> {
    /// The pushboxes of one actor, relative to the `member` in a slot at `position`.
    #[inline]
    pub(super) fn all_of<'a>(
        posed: PosedActor<'a, D>,
        member: u32,
        position: D::Vec,
    ) -> impl Iterator<Item = Self> + use<'a, D> {
        posed.boxes::<Pushbox<D>>().map(move |(place, pushbox @ Pushbox { mount, .. })| {
            let placed = Placed { shape: &mount.shape, transform: posed.place(mount.bone, position) };
            Self::new([posed.slot, member], place, pushbox, &placed)
        })
    }

    fn new([slot, member]: [u32; 2], place: BoxRef, pushbox: &Pushbox<D>, placed: &Placed<'_, D>) -> Self {
        let kind = if placed.upright_block().is_some() {
            Kind::Block
        } else if placed.ball().is_some() {
            Kind::Ball
        } else {
            placed.upright_capsule().map_or(Kind::Other, Kind::Pillar)
        };
        let bounds = placed.bounds();
        let (center, half) = (bounds.center(), (bounds.max - bounds.min) * 0.5);
        Self {
            slot,
            is_member: slot == member,
            place,
            transform: placed.transform,
            kind,
            center,
            half,
            layers: pushbox.layers,
            mask: pushbox.mask,
        }
    }

    /// The slot of the actor that has it, given that of its member.
    pub(super) fn bearer(&self, member: u32) -> u32 {
        if self.is_member { member } else { self.slot }
    }

    /// Whether each one's mask, if it has one, matches the other's layers.
    #[inline]
    pub(super) fn pushes(&self, other: &Self) -> bool {
        let matches = |a: &Self, b: &Self| a.mask.is_none_or(|mask| mask & b.layers != 0);
        matches(self, other) && matches(other, self)
    }

    pub(super) fn bounds(&self, position: D::Vec) -> Aabb<D> {
        Aabb { min: self.center - self.half, max: self.center + self.half }.shifted(position)
    }

    /// Half its least width.
    pub(super) fn half_width(&self) -> f32 {
        -(-self.half).max_element()
    }

    pub(super) fn placed<'a>(&self, scene: &Scene<'a, D>, position: D::Vec) -> Placed<'a, D> {
        Placed { shape: self.shape(scene), transform: self.transform.shifted(position) }
    }

    fn shape<'a>(&self, scene: &Scene<'a, D>) -> &'a Shape<D> {
        let posed = scene.posed_actor(self.slot);
        let (boxes, index) = match (self.place, posed.bone_source.playing) {
            (BoxRef::Move(index), Some((_, move_def))) => (&move_def.boxes, index),
            (BoxRef::Own(index) | BoxRef::Move(index) | BoxRef::Coded(index), _) => {
                (&posed.definition.boxes, index)
            }
        };
        &boxes.push[index as usize].mount.shape
    }
}
