//! Chains of `Transform`s as poses. `GlobalTransform` is a frame late in a fixed schedule, and glam's
//! quaternions differ between processors, so neither is used: the result has the same bits everywhere.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use hitstop::{Pose, Rotation3};

use crate::{Actor, BevyDimension};

/// Scale, then the mirror of x, then rotation, then position: all that a box can undergo.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Placement {
    pub(crate) position: Vec3,
    pub(crate) rotation: Rotation3,
    pub(crate) scale: f32,
    pub(crate) mirrored: bool,
}

impl Placement {
    pub(crate) const IDENTITY: Self =
        Self { position: Vec3::ZERO, rotation: Rotation3::IDENTITY, scale: 1.0, mirrored: false };

    /// `inner`, which is relative to `self`, in the space that `self` is in.
    pub(crate) fn then(&self, inner: &Self) -> Self {
        Self {
            position: self.point(inner.position),
            rotation: self.rotation.compose(&self.mirror_rotation(inner.rotation)),
            scale: visible(self.scale * inner.scale),
            mirrored: self.mirrored != inner.mirrored,
        }
    }

    pub(crate) fn point(&self, local: Vec3) -> Vec3 {
        Vec3::from(self.rotation.rotate(self.mirror(local * self.scale))) + self.position
    }

    /// The inverse of [`Self::point`].
    pub(crate) fn local_point(&self, point: Vec3) -> Vec3 {
        self.mirror(self.rotation.inverse().rotate(point - self.position).into()) / self.scale
    }

    /// The rotation in its space that is this one in the space that it is in.
    pub(crate) fn local_rotation(&self, rotation: Rotation3) -> Rotation3 {
        self.mirror_rotation(self.rotation.inverse().compose(&rotation))
    }

    /// Without the scale and the mirror, which a bone does not have.
    pub(crate) fn pose<D: BevyDimension>(&self) -> Pose<D> {
        Pose::new(D::flatten(self.position)).rotation(D::attitude(self.mirrored, self.rotation).1)
    }

    fn mirror_rotation(&self, rotation: Rotation3) -> Rotation3 {
        let [x, y, z, w] = rotation.quaternion();
        if self.mirrored { Rotation3::from_quaternion([x, -y, -z, w]) } else { rotation }
    }

    fn mirror(&self, point: Vec3) -> Vec3 {
        if self.mirrored { point.with_x(-point.x) } else { point }
    }
}

impl From<&Transform> for Placement {
    /// The size is that of y, since shapes cannot be stretched.
    fn from(transform: &Transform) -> Self {
        let [x, y, z] = transform.scale.to_array().map(|scale| scale < 0.0);
        // Any choice of signs is a mirror of x, or none, and then a half turn, or none.
        let half_turn = match (y, z) {
            (false, false) => Rotation3::IDENTITY,
            (true, true) => Rotation3::from_quaternion([1.0, 0.0, 0.0, 0.0]),
            (false, true) => Rotation3::from_quaternion([0.0, 1.0, 0.0, 0.0]),
            (true, false) => Rotation3::from_quaternion([0.0, 0.0, 1.0, 0.0]),
        };
        Self {
            position: transform.translation,
            rotation: Rotation3::from_quaternion(transform.rotation).compose(&half_turn),
            scale: visible(transform.scale.y.abs()),
            mirrored: x ^ y ^ z,
        }
    }
}

/// At least the least scale that the library takes, since animations often start from 0. NaN stays so, to
/// be refused.
fn visible(scale: f32) -> f32 {
    scale.clamp(1.0 / hitstop::MAX_VALUE, f32::INFINITY)
}

/// The hierarchy, and which entities in it are actors.
#[derive(SystemParam)]
pub(crate) struct Tree<'w, 's> {
    parents: Query<'w, 's, &'static ChildOf>,
    actors: Query<'w, 's, (), With<Actor>>,
}

/// Where an entity stands: relative to its nearest ancestor that is an actor, or else in the world.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Standing {
    pub(crate) anchor: Option<Entity>,
    /// The space of its own `Transform`, as seen from the anchor.
    pub(crate) space: Placement,
}

impl Standing {
    pub(crate) fn of(entity: Entity, tree: &Tree, transforms: &Query<&Transform>) -> Self {
        let mut space = Placement::IDENTITY;
        for ancestor in tree.parents.iter_ancestors(entity) {
            if tree.actors.contains(ancestor) {
                return Self { anchor: Some(ancestor), space };
            }
            space =
                transforms.get(ancestor).map_or(space, |transform| Placement::from(transform).then(&space));
        }
        Self { anchor: None, space }
    }

    pub(crate) fn place(&self, transform: &Transform) -> Placement {
        if self.space == Placement::IDENTITY { transform.into() } else { self.space.then(&transform.into()) }
    }
}
