//! Actors that are pinned to a bone of their parent (a socket, or bone attachment).
//!
//! Such an actor's pose is in its parent's space, like any other's. Each step moves it with the bone.

use super::{Flags, Orientation, State};
use crate::geometry::{Dimension, Pose, Transform, bounded};
use crate::saved::stored;

/// An actor's attachment to a bone.
#[derive(Clone, Copy, Debug)]
pub(crate) struct BonePin<D: Dimension> {
    pub(crate) bone: u32,
    /// The actor's pose in the bone's space. It is kept, since working it out again on each tick would drift.
    offset: Pose<D>,
    /// The poses of the bone and of the actor when the actor was last put on it, in the parent's space.
    bone_pose: Pose<D>,
    placed: Pose<D>,
}

stored!(BonePin<D> { bone, offset, bone_pose, placed });

fn pose_of<D: Dimension>(transform: Transform<D>) -> Pose<D> {
    Pose { position: bounded(transform.position), rotation: transform.rotation.renormalized() }
}

impl<D: Dimension> State<D> {
    /// Pins an actor to a bone of its parent, which is now at `bone_pose`. The actor jumps to any `offset` from that.
    pub(crate) fn pin_to_bone(&mut self, slot: u32, bone: u32, bone_pose: Pose<D>, offset: Option<Pose<D>>) {
        let local = self.actors.local(slot);
        let offset = offset.unwrap_or_else(|| pose_of(local.relative_to(&bone_pose.transform())));
        self.bone_pins.insert(slot, BonePin { bone, offset, bone_pose, placed: pose_of(local) });
        self.follow_bone(slot, bone_pose);
        self.actors.teleport(slot, self.actors.position[slot as usize]);
        self.actors.last_orientation.remove(slot);
    }

    /// Moves an actor with its bone, which is now at `bone_pose`. That counts as travel, which sweeps follow.
    pub(crate) fn follow_bone(&mut self, slot: u32, bone_pose: Pose<D>) {
        let Self { bone_pins, actors, .. } = self;
        let Some(pin) = bone_pins.get_mut(slot) else { return };
        let local = actors.local(slot);
        if pose_of(local) != pin.placed {
            // The game, or its velocity, has moved it along the bone.
            pin.offset = pose_of(local.relative_to(&pin.bone_pose.transform()));
        }
        let Pose { position, rotation } = pose_of(bone_pose.transform().then(&pin.offset.transform()));
        actors.turn(slot, Orientation { rotation, ..actors.orientation[slot as usize] });
        if actors.has(slot, Flags::NEW) {
            actors.teleport(slot, position);
        } else if position != local.position {
            actors.set_position(slot, position);
            actors.note_walk(slot, local.position);
        }
        (pin.bone_pose, pin.placed) = (pose_of(bone_pose.transform()), pose_of(actors.local(slot)));
    }
}
