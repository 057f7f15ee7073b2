//! How an actor is pinned to another.

use super::Toggle;
use super::mount::{check_bone, check_pose};
use crate::fault::Fault;
use crate::geometry::{Dimension, Pose};
use crate::saved::stored;

/// How an actor is pinned, for [`World::pin_with`](crate::World::pin_with).
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pin<D: Dimension> {
    pub(crate) bone: Option<u32>,
    pub(crate) pose: Option<Pose<D>>,
    pub(crate) own_life: Toggle,
}

stored!(Pin<D> { bone, pose, own_life });

impl<D: Dimension> Pin<D> {
    /// To the parent itself, where the actor stands.
    pub fn new() -> Self {
        Self::default()
    }

    accessors!(in (self) {
        /// It follows this bone of the parent, as an arrow in an arm does. Each step puts it back on the bone.
        bone, get_bone: Option<u32>;
        /// It jumps to this pose in the space of the bone or the parent, as a sword does to a hand, and faces as the
        /// parent does. Without one it stays where it stands.
        pose, get_pose: Option<Pose<D>>;
        /// Whether it is hurt by itself. Unless this is set, it is if its definition has health.
        own_life, get_own_life: Toggle;
    });

    pub(crate) fn validate(&self) -> Result<(), Fault> {
        self.bone.map_or(Ok(()), check_bone)?;
        self.pose.as_ref().map_or(Ok(()), check_pose)
    }
}
