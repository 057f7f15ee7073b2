//! Moves: boxes and bones on a timeline.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{BoxEntry, Boxes, Role};

/// Boxes on a timeline of frames, counted from 1.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct MoveEntry {
    /// How many frames it lasts.
    pub frames: u32,
    /// The frame that follows the last, in the same attack. Without it the move ends.
    #[serde(rename = "loop")]
    #[schemars(range(min = 1))]
    pub loop_to: Option<u32>,
    /// It stays on its last frame, as with a `loop` to that frame.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub hold: bool,
    /// The roles for which the actor's own boxes are left out while it plays.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub replaces: Vec<Role>,
    /// `[[frame, picture], ...]`: from each frame on, which picture of the `sprite` is drawn, counted from 0.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub pictures: Vec<[u32; 2]>,
    /// Its boxes.
    #[serde(flatten)]
    pub boxes: Boxes,
    /// For each bone that it animates, keys in order of frame: `frame`, `at`, and `angle` or `rotation`, in the
    /// actor's space. Poses are blended between keys, and hold before the first and after the last. Angles turn the
    /// short way, unless they are 360 or more apart: 0 to 360 is a spin.
    #[serde(default, skip_serializing_if = "IndexMap::is_empty")]
    pub bones: IndexMap<String, Vec<BoneKey>>,
}

impl MoveEntry {
    /// The frame that follows the last, by `loop` or `hold`.
    pub fn frame_after_last(&self) -> Option<u32> {
        self.loop_to.or(self.hold.then_some(self.frames))
    }

    /// The first and last frame of each unbroken run on which any of `boxes` is live, in order.
    pub fn runs(&self, boxes: &[BoxEntry]) -> Vec<[u32; 2]> {
        let mut runs: Vec<_> = boxes.iter().map(|entry| entry.frames.unwrap_or([1, self.frames])).collect();
        runs.sort_unstable();
        runs.dedup_by(|[first, last], [_, end]| {
            let joins = *first <= end.saturating_add(1);
            if joins {
                *end = *last.max(end);
            }
            joins
        });
        runs
    }
}

/// A bone's pose on one frame of a move, in the actor's local space.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct BoneKey {
    /// The frame.
    #[schemars(range(min = 1))]
    pub frame: u32,
    /// Its position. Default the origin.
    pub at: Option<Vec<f32>>,
    /// Degrees from +x toward +y (2D). Keys turn the short way, unless they are 360 or more apart.
    pub angle: Option<f32>,
    /// A quaternion, `[x, y, z, w]` (3D).
    pub rotation: Option<[f32; 4]>,
}
