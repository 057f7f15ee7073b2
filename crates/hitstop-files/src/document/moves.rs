//! Moves: boxes and bones on a timeline.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use super::{Boxes, Role};

/// Boxes on a timeline of frames, counted from 1.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct MoveEntry {
    /// How many frames it lasts.
    pub frames: u32,
    /// The frame that follows the last. Without it the move ends.
    #[serde(rename = "loop")]
    pub loop_to: Option<u32>,
    /// The roles for which the actor's own boxes are left out while it plays.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub replaces: Vec<Role>,
    /// Its boxes.
    #[serde(flatten)]
    pub boxes: Boxes,
    /// For each bone that it animates, keys in order of frame. Poses are blended between keys.
    #[serde(default, skip_serializing_if = "IndexMap::is_empty")]
    pub bones: IndexMap<String, Vec<BoneKey>>,
}

/// A bone's pose on one frame of a move, in the actor's local space.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct BoneKey {
    /// The frame.
    pub frame: u32,
    /// Its position. Default the origin.
    pub at: Option<Vec<f32>>,
    /// Degrees from +x toward +y (2D).
    pub angle: Option<f32>,
    /// A quaternion, `[x, y, z, w]` (3D).
    pub rotation: Option<[f32; 4]>,
}
