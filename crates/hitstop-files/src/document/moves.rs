//! Moves: boxes and bones on a timeline.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::generated::*;
use super::{BoxEntry, Boxes, ChangeEntry, CueEntry, MotionKey, Props, Role, SpawnEntry, WindowEntry};

/// Boxes on a timeline of frames, counted from 1.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(extend("if" = { "required": ["extends"] }, "else" = { "required": ["frames"] }))]
#[non_exhaustive]
pub struct MoveEntry {
    /// It starts as a copy of this move, from this file or a used one. Lists of boxes, cues and windows are
    /// appended, tables are merged, and other values are replaced.
    pub extends: Option<String>,
    /// Changes to the boxes that `extends` brings, made in order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub change: Vec<ChangeEntry>,
    /// With `extends`, the keys that the file gives as `false` or `[]`, which the fields cannot tell from none.
    #[serde(skip)]
    pub(crate) cleared: Props,
    /// How many frames it lasts. Required, unless it `extends` another move.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub frames: u32,
    /// The frame that follows the last, in the same attack. Without it the move ends.
    #[serde(rename = "loop")]
    #[schemars(range(min = 1))]
    pub loop_to: Option<u32>,
    // Generated from the keys of Move.
    /// It stays on its last frame, whose cues do not fire again.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub hold: bool,
    /// The move that starts when this one finishes.
    pub next: Option<String>,
    /// The move that replaces this one when the actor's mover lands.
    pub land: Option<String>,
    /// What kind of move this is, for a window to cancel into all of a kind.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub kinds: Vec<String>,
    /// It can be tried only through a window that cancels into it by name or by kind.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub follow_up: bool,
    /// It does not make its actor busy, so that any move but a `follow_up` can be tried during it: a walk.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub neutral: bool,
    /// Where the life must be for it to be tried. Default "any".
    pub from: Option<Stance>,
    /// `{ meter = number }`. What a try of it takes from the life's meters. It is refused if they cannot pay. Below
    /// 0, it fills them.
    #[serde(default, skip_serializing_if = "IndexMap::is_empty")]
    pub cost: IndexMap<String, f32>,
    // End of the generated keys.
    /// The roles for which the actor's own boxes are left out while it plays.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub replaces: Vec<Role>,
    /// `[[frame, picture], ...]`: from each frame on, which picture of the `sprite` is drawn, counted from 0.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub pictures: Vec<[u32; 2]>,
    /// The game's own values, which Hitstop never reads.
    #[serde(default, skip_serializing_if = "Props::is_empty")]
    pub props: Props,
    /// What it does on single frames: events, velocities and spawns.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub cues: Vec<CueEntry>,
    /// Frames with special rules: cancels, i-frames and guards.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub windows: Vec<WindowEntry>,
    /// Root motion, as keys `{ frame, at }` in order: how far it has carried its actor by then, from zero on frame 1.
    /// A move that loops may have a key on the frame after its last.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub motion: Vec<MotionKey>,
    /// Its boxes.
    #[serde(flatten)]
    pub boxes: Boxes,
    /// For each bone that it animates, keys in order of frame: `frame`, `at`, and `angle` or `rotation`, in the
    /// actor's space. Poses are blended between keys, and hold before the first and after the last. Angles turn the
    /// short way, unless they are 360 or more apart: 0 to 360 is a spin.
    #[serde(default, skip_serializing_if = "IndexMap::is_empty")]
    pub bones: IndexMap<String, Vec<BoneKey>>,
}

fn is_zero(frames: &u32) -> bool {
    *frames == 0
}

impl MoveEntry {
    /// The frame that follows the last, by `loop` or `hold`.
    pub fn frame_after_last(&self) -> Option<u32> {
        self.loop_to.or(self.hold.then_some(self.frames))
    }

    /// Visits the points and velocities of its cues and its root motion, until `visit` fails.
    pub(crate) fn each_timeline_vector<E>(
        &mut self,
        mut visit: impl FnMut(&mut Vec<f32>) -> Result<(), E>,
    ) -> Result<(), E> {
        for cue in &mut self.cues {
            cue.vectors_mut().into_iter().flatten().try_for_each(&mut visit)?;
            cue.spawn.iter_mut().flat_map(SpawnEntry::vectors_mut).flatten().try_for_each(&mut visit)?;
        }
        self.motion.iter_mut().map(|key| &mut key.at).try_for_each(visit)
    }

    /// The first and last frame of each unbroken run on which any of `boxes` is live, in order.
    pub fn runs(&self, boxes: &[BoxEntry]) -> Vec<[u32; 2]> {
        joined(boxes.iter().map(|entry| entry.frames.unwrap_or([1, self.frames])).collect())
    }
}

/// Ranges of frames in order, with those that overlap or touch made one.
pub(crate) fn joined(mut runs: Vec<[u32; 2]>) -> Vec<[u32; 2]> {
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
