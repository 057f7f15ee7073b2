//! Poses in world space: as they are, and between two steps for drawing at any frame rate.

use super::World;
use crate::define::{Facing, FrameTime};
use crate::geometry::{Dimension, Rotation, Transform, Vector};
use crate::ids::ActorId;

/// Where an actor or a bone is in the world. A point of its space is scaled, mirrored, turned and then moved.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct WorldPose<D: Dimension> {
    /// In world space.
    pub position: D::Point,
    /// In world space.
    pub rotation: Rotation<D>,
    /// With that of any parents.
    pub scale: f32,
    /// With that of any parents.
    pub facing: Facing,
}

impl<D: Dimension> WorldPose<D> {
    fn of(Transform { position, rotation, scale, mirrored }: Transform<D>) -> Self {
        Self { position: position.to_array(), rotation, scale, facing: Facing::of(mirrored) }
    }

    /// Where a point of its space is in the world.
    pub fn to_world(&self, point: impl Into<D::Point>) -> D::Point {
        let [position, point] = [self.position, point.into()].map(|it| D::Vec::from_slice(it.as_ref()));
        let transform = Transform {
            position,
            rotation: self.rotation,
            scale: self.scale,
            mirrored: self.facing == Facing::Left,
        };
        transform.point(point).to_array()
    }
}

impl<D: Dimension> World<D> {
    /// Where one of its [bones](Self::bone) is in the world: a muzzle, or the tip of a blade.
    pub fn world_bone(&self, actor: ActorId, bone: u32) -> Option<WorldPose<D>> {
        Some(WorldPose::of(self.scene().posed_actor(self.slot(actor)?).place(Some(bone), Vector::ZERO)))
    }

    /// Where to draw it, a share `alpha` of the way from the step before the last (0) to the last (1).
    ///
    /// Spawns, teleports and changes of facing are not blended.
    ///
    /// ```
    /// # use hitstop::{ActorDef, Events, Spawn, World2};
    /// # let mut world = World2::new();
    /// # let arrow = world.define_actor(ActorDef::new())?;
    /// let arrow = world.spawn_with(arrow, Spawn::at([0., 0.]).velocity([8., 0.]))?;
    /// world.step(&mut Events::new());
    /// assert_eq!(world.interpolate(arrow, 0.25).map(|pose| pose.position), Some([2., 0.]));
    /// # Ok::<(), hitstop::Error>(())
    /// ```
    pub fn interpolate(&self, actor: ActorId, alpha: f32) -> Option<WorldPose<D>> {
        Some(WorldPose::of(self.transform_between(self.slot(actor)?, share(alpha))))
    }

    /// As [`interpolate`](Self::interpolate), for one of its bones. A bone that the game poses is where it was put.
    pub fn interpolate_bone(&self, actor: ActorId, bone: u32, alpha: f32) -> Option<WorldPose<D>> {
        let (slot, share) = (self.slot(actor)?, share(alpha));
        let bones = self.scene().posed_actor(slot).bone_source;
        let pose = self.time_between(slot, share).map_or(bones, |time| bones.at(time)).bone(bone);
        Some(WorldPose::of(self.transform_between(slot, share).then(&pose.transform())))
    }

    /// The time in the move that is [`shown`](Self::shown), for an animation to follow: its frame, and the fraction
    /// toward the next. `alpha` is as for [`interpolate`](Self::interpolate), so 1 gives what the last step played.
    pub fn move_time(&self, actor: ActorId, alpha: f32) -> Option<f32> {
        Some(self.time_between(self.slot(actor)?, share(alpha))?.since(0))
    }

    fn transform_between(&self, slot: u32, share: f32) -> Transform<D> {
        let outermost_first = self.state.pins.chain(slot).into_iter().rev();
        let poses = outermost_first.map(|slot| self.state.actors.local_between(slot, share));
        poses.reduce(|outer, inner| outer.then(&inner)).unwrap_or_default()
    }

    fn time_between(&self, slot: u32, share: f32) -> Option<FrameTime> {
        let playing = self.state.playing.get(slot)?;
        playing.now.map(|now| playing.time_between(&self.definitions[now.move_id], now.time, share))
    }
}

/// `alpha` from 0 to 1. One that is no number counts as 1.
fn share(alpha: f32) -> f32 {
    if alpha < 1.0 { alpha.max(0.0) } else { 1.0 }
}
