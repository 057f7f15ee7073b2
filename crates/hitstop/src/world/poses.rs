//! The positions, velocities and orientations of actors, and the poses of their bones.
//!
//! A change between steps is movement during the next step, which sweeps follow. Before an actor's first step,
//! every setter but `set_position` changes how it was spawned instead.

use super::World;
use crate::define::{Facing, check_bone, check_pose, check_rotation};
use crate::error::Error;
use crate::fault::{check_factor, require};
use crate::geometry::{Dimension, Pose, Rotation, Vector, snapped, vector};
use crate::ids::ActorId;
use crate::limits::MAX_BONES;
use crate::recorder::Call;
use crate::state::Orientation;

impl<D: Dimension> World<D> {
    /// Its position, relative to its parent if it has one.
    #[inline]
    pub fn position(&self, actor: ActorId) -> Option<D::Point> {
        Some(self.state.actors.position[self.slot(actor)? as usize].to_array())
    }

    /// Its position in the world, whether or not it has a parent.
    pub fn world_position(&self, actor: ActorId) -> Option<D::Point> {
        Some(self.state.transform(self.slot(actor)?).position.to_array())
    }

    /// Has it travel to a [`position`](Self::position) during the next step, so that sweeps cover the path. A
    /// pinned actor's is relative to its parent.
    ///
    /// To sensors, and to hitboxes that leave [`sweep`](crate::Hitbox::sweep) unset, a change of more than twice
    /// the last tick's is a jump: a respawn, a pooled bullet or a screen wrap.
    #[inline]
    pub fn set_position(&mut self, actor: ActorId, position: impl Into<D::Point>) -> Result<(), Error> {
        let slot = self.slot_to_change(actor)?;
        let position: D::Vec = vector("position", position.into())?;
        self.note(|| Call::SetPosition(actor, position.to_array()));
        self.state.actors.set_position(slot, position);
        Ok(())
    }

    /// Has it jump to a position, relative to its parent if it has one. Nothing sweeps or rewinds across
    /// the jump: to the next step's sweeps it stands still, where it ends that step.
    pub fn teleport(&mut self, actor: ActorId, position: impl Into<D::Point>) -> Result<(), Error> {
        let slot = self.slot_to_change(actor)?;
        let position: D::Vec = vector("position", position.into())?;
        self.note(|| Call::Teleport(actor, position.to_array()));
        self.state.actors.teleport(slot, position);
        self.state.reset_mover(slot);
        Ok(())
    }

    /// What is added to its position on each tick, relative to its parent if it has one.
    pub fn velocity(&self, actor: ActorId) -> Option<D::Point> {
        Some(self.state.actors.velocity[self.slot(actor)? as usize].to_array())
    }

    /// Sets what is added to its position on each tick on which it is not frozen. A pinned actor's
    /// velocity is relative to its parent.
    pub fn set_velocity(&mut self, actor: ActorId, velocity: impl Into<D::Point>) -> Result<(), Error> {
        let slot = self.slot_to_adjust(actor)?;
        let velocity: D::Vec = vector("velocity", velocity.into())?;
        self.note(|| Call::SetVelocity(actor, velocity.to_array()));
        self.state.actors.set_velocity(slot, snapped(velocity));
        Ok(())
    }

    /// Which way it faces, relative to its parent if it has one.
    pub fn facing(&self, actor: ActorId) -> Option<Facing> {
        Some(Facing::of(self.orientation(actor)?.mirrored))
    }

    /// Mirrors its local x, or stops doing so. A parent's mirror applies too. It happens in place as the
    /// next tick begins.
    pub fn set_facing(&mut self, actor: ActorId, facing: Facing) -> Result<(), Error> {
        self.turn(actor, |orientation| orientation.mirrored = facing == Facing::Left)?;
        self.note(|| Call::SetFacing(actor, facing));
        Ok(())
    }

    /// How it is turned, relative to its parent if it has one.
    pub fn rotation(&self, actor: ActorId) -> Option<Rotation<D>> {
        Some(self.orientation(actor)?.rotation)
    }

    /// Has it turn during the next step, the short way. A pinned actor's rotation is relative to its parent.
    pub fn set_rotation(&mut self, actor: ActorId, rotation: Rotation<D>) -> Result<(), Error> {
        check_rotation(rotation)?;
        self.turn(actor, |orientation| orientation.rotation = rotation)?;
        self.note(|| Call::SetRotation(actor, rotation));
        Ok(())
    }

    /// The size of its boxes, relative to its parent if it has one.
    pub fn scale(&self, actor: ActorId) -> Option<f32> {
        Some(self.orientation(actor)?.scale)
    }

    /// Scales its boxes, its bones and all that is pinned to it. A parent's scale applies too.
    pub fn set_scale(&mut self, actor: ActorId, scale: f32) -> Result<(), Error> {
        check_factor("scale", scale)?;
        self.turn(actor, |orientation| orientation.scale = scale)?;
        self.note(|| Call::SetScale(actor, scale));
        Ok(())
    }

    /// Where a bone is in the actor's space: where its move's keys put it, or else the game.
    pub fn bone(&self, actor: ActorId, bone: u32) -> Option<Pose<D>> {
        Some(self.scene().posed_actor(self.slot(actor)?).bone(bone))
    }

    /// Poses one bone, in the actor's space.
    ///
    /// A move that has [keys](crate::Move::key) for the bone overrules this pose for as long as it plays, and
    /// [`bone`](Self::bone) gives the one that counts. Leave a bone unkeyed if the game is to pose it during moves.
    pub fn set_bone(&mut self, actor: ActorId, bone: u32, pose: Pose<D>) -> Result<(), Error> {
        let slot = self.slot_to_change(actor)?;
        check_bone(bone)?;
        check_pose(&pose)?;
        self.note(|| Call::SetBone(actor, bone, pose));
        self.state.set_bones(slot, bone, &[pose]);
        Ok(())
    }

    /// Poses the bones from 0 on, each in the actor's space. Later bones stay as they are. As with
    /// [`set_bone`](Self::set_bone), the keys of a move that is playing overrule these poses.
    pub fn set_bones(&mut self, actor: ActorId, poses: &[Pose<D>]) -> Result<(), Error> {
        let slot = self.slot_to_change(actor)?;
        require(poses.len() <= MAX_BONES as usize, "bones", "at most 1024 in number")?;
        poses.iter().try_for_each(check_pose)?;
        self.note(|| Call::SetBones(actor, poses.to_vec()));
        self.state.set_bones(slot, 0, poses);
        Ok(())
    }

    fn orientation(&self, actor: ActorId) -> Option<Orientation<D>> {
        Some(self.state.actors.orientation[self.slot(actor)? as usize])
    }

    fn turn(&mut self, actor: ActorId, change: impl FnOnce(&mut Orientation<D>)) -> Result<(), Error> {
        let slot = self.slot_to_change(actor)?;
        let mut orientation = self.state.actors.orientation[slot as usize];
        change(&mut orientation);
        self.state.actors.turn(slot, orientation);
        Ok(())
    }
}
