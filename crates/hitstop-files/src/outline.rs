//! Where a file's boxes are in their actor's space, worked out without a world.

use hitstop::{Pose, Shape};

use crate::dimension::pose;
use crate::document::{BoneKey, BoxEntry, MotionKey, MoveEntry};
use crate::{Document, FileDimension};

/// A box's shapes where its bone rests: in the pose of the first actor that has such a bone.
pub(crate) fn at_rest<D: FileDimension>(document: &Document, entry: &BoxEntry) -> Vec<Shape<D>> {
    let rest =
        entry.bone.as_ref().and_then(|bone| document.actors.iter().find_map(|actor| actor.bones.get(bone)));
    let posed =
        |shape: Shape<D>| rest.map_or(shape, |rest| shape.posed(pose(&rest.at, rest.angle, rest.rotation)));
    D::shapes(entry).into_iter().map(posed).collect()
}

/// A box on a bone that its move animates.
pub(crate) struct Animated<'a, D: FileDimension> {
    /// In the bone's space.
    pub(crate) shapes: Vec<Shape<D>>,
    keys: &'a [BoneKey],
    /// The first and last frames on which it is live.
    live: [u32; 2],
}

impl<'a, D: FileDimension> Animated<'a, D> {
    pub(crate) fn new(holder: &'a MoveEntry, entry: &BoxEntry) -> Option<Self> {
        let keys = holder.bones.get(entry.bone.as_ref()?)?;
        Some(Self { shapes: D::shapes(entry), keys, live: entry.frames.unwrap_or([1, holder.frames]) })
    }

    /// The frames worth looking at.
    pub(crate) fn frames(&self) -> impl Iterator<Item = u32> + use<D> {
        sampled(self.live)
    }

    pub(crate) fn is_live_on(&self, frame: u32) -> bool {
        (self.live[0]..=self.live[1]).contains(&frame)
    }

    pub(crate) fn pose(&self, frame: u32) -> Pose<D> {
        blend(self.keys, frame).unwrap_or(Pose::new(D::Point::default()))
    }
}

/// All the frames from a first to a last, or about 1,000 spread over them.
pub(crate) fn sampled([first, last]: [u32; 2]) -> impl Iterator<Item = u32> {
    (first..last).step_by((last - first) as usize / 1_000 + 1).chain([last])
}

impl MoveEntry {
    /// How far its root motion has carried its actor by a frame, along the actor's x, y and z. It is zero on frame 0.
    pub fn travel_at(&self, frame: u32) -> [f32; 3] {
        let place =
            |key: &MotionKey| (key.frame, [0, 1, 2].map(|axis| key.at.get(axis).copied().unwrap_or(0.)));
        let (earlier, later) = self.motion.split_at(self.motion.partition_point(|key| key.frame <= frame));
        let (start, from) = earlier.last().map_or((1, [0.; 3]), place);
        let Some((end, to)) = later.first().map(place).filter(|_| frame > 0) else { return from };
        [0, 1, 2]
            .map(|axis| from[axis] + (to[axis] - from[axis]) * (frame - start) as f32 / (end - start) as f32)
    }

    /// Where the move's keys put a bone on a frame, in the actor's space, if it has any for that bone.
    pub fn bone_at<D: FileDimension>(&self, bone: &str, frame: u32) -> Option<Pose<D>> {
        blend(self.bones.get(bone)?, frame)
    }
}

/// The library blends the two keys around the frame, as it will in play.
fn blend<D: FileDimension>(keys: &[BoneKey], frame: u32) -> Option<Pose<D>> {
    let next = keys.partition_point(|key| key.frame <= frame);
    let around = keys.iter().skip(next.saturating_sub(1)).take(2);
    around.fold(hitstop::Move::new(frame), |track, key| D::key(track, 0, key)).bone_at(0, frame)
}

pub(crate) fn distance(a: &[f32], b: &[f32]) -> f32 {
    a.iter().zip(b).map(|(a, b)| (a - b) * (a - b)).sum::<f32>().sqrt()
}
