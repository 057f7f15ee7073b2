//! Boxes and bones on a timeline.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;
use core::ops::{Bound, RangeBounds};

use super::boxes::Boxes;
use super::mount::{Mounted, check_bone, check_pose};
use super::{Hitbox, Hurtbox, Pushbox, Sensor, Shield, Solid};
use crate::error::Error;
use crate::fault::require;
use crate::geometry::{Dim2, Dimension, Pose, Rotation2};
use crate::role::{Role, Roles};

keys! {
    /// Boxes on a timeline of frames, counted from 1. Each playing is one attack.
    ///
    /// ```
    /// use hitstop::{Hitbox, Move, Pose, Rotation2, capsule};
    ///
    /// // A blade on a bone that turns through 120 degrees in two ticks, and hits all along its arc.
    /// const HAND: u32 = 0;
    /// let hand = |degrees| Pose::new([0., 20.]).rotation(Rotation2::from_degrees(degrees));
    /// let slash = Move::new(12)
    ///     .key(HAND, 4, hand(60.))
    ///     .key(HAND, 6, hand(-60.))
    ///     .hit(4..=6, Hitbox::new(capsule(0., 0., 40., 0., 2.)).bone(HAND).damage(10.));
    /// assert_eq!(slash.hitboxes()[0].frames(), 4..=6);
    /// ```
    #[derive(Clone, Debug, PartialEq)]
    pub struct Move<D> {
        for Move<D> in (self) {
            frames: u32 = frames;
            /// After its last frame it returns to this one, and stays the same attack.
            loop_to, get_loop_to: Option<u32> as custom;
            replaces: Roles;
            /// The game's own number for this move, which events carry.
            data, get_data: u64 as custom;
            boxes: Boxes<D>;
            // For each bone, its keys in order of frame. No list is empty.
            tracks: BTreeMap<u32, Vec<(u32, Pose<D>)>>;
            // By bone and frame, the degrees of the keys that were given as angles.
            angles: BTreeMap<(u32, u32), f32>, derived;
            // By bone and frame, the degrees turned on the way to each key that is a whole turn or more from the last.
            spins: BTreeMap<(u32, u32), f32>, since 2;
        }
    }
    /// A move of this many frames, with no boxes.
    pub fn new(frames: u32);
}

macro_rules! adders {
    ($($add:ident: $type:ident;)*) => {$(
        #[doc = concat!("Adds a [`", stringify!($type), "`] on some frames: `4..=7`, or `..` for all.")]
        #[must_use]
        pub fn $add(mut self, frames: impl RangeBounds<u32>, mut $add: $type<D>) -> Self {
            let mount = $add.mount_mut();
            (mount.first, mount.last) = frame_span(frames, self.frames);
            self.boxes.$add.push($add);
            self
        }
    )*};
}

impl<D: Dimension> Move<D> {
    /// The number of frames.
    pub fn frames(&self) -> u32 {
        self.frames
    }

    adders! {
        hit: Hitbox;
        hurt: Hurtbox;
        shield: Shield;
        solid: Solid;
        push: Pushbox;
        sensor: Sensor;
    }

    box_lists!();

    /// While it plays, the actor's own boxes of this role do not exist.
    #[must_use]
    pub fn replaces(mut self, role: Role) -> Self {
        self.replaces = self.replaces.with(Roles::of(role));
        self
    }

    /// Whether it [`replaces`](Self::replaces) the role.
    pub fn is_replacing(&self, role: Role) -> bool {
        self.replaces.has(role)
    }

    /// Poses a bone on a frame, in the actor's space.
    ///
    /// While the move plays, a bone with keys follows them and not the game: it is blended between two
    /// keys, turning the short way, and holds before the first and after the last. A second key on one frame
    /// replaces the first.
    #[must_use]
    pub fn key(mut self, bone: u32, frame: u32, pose: Pose<D>) -> Self {
        self.angles.remove(&(bone, frame));
        self.add_key(bone, frame, pose)
    }

    fn add_key(mut self, bone: u32, frame: u32, pose: Pose<D>) -> Self {
        let keys = self.tracks.entry(bone).or_default();
        let at = keys.partition_point(|&(other, _)| other < frame);
        let replaced = usize::from(keys.get(at).is_some_and(|&(other, _)| other == frame));
        keys.splice(at..at + replaced, [(frame, pose)]);
        // The turns into this key and out of it may have changed.
        for pair in keys[at.saturating_sub(1)..].windows(2).take(2) {
            let [from, to] = [pair[0].0, pair[1].0].map(|frame| self.angles.get(&(bone, frame)).copied());
            match from.zip(to).filter(|&(from, to)| is_spin(from, to)) {
                Some((from, to)) => self.spins.insert((bone, pair[1].0), to - from),
                None => self.spins.remove(&(bone, pair[1].0)),
            };
        }
        self
    }

    /// Where the move puts a bone on a frame, if it has keys for that bone.
    pub fn bone_at(&self, bone: u32, frame: u32) -> Option<Pose<D>> {
        let keys = self.tracks.get(&bone)?;
        let next = keys.partition_point(|&(at, _)| at <= frame);
        let (start, from) = keys[next.saturating_sub(1)];
        Some(match keys.get(next) {
            Some(&(end, to)) if start < frame => from.spun_toward(
                &to,
                self.spins.get(&(bone, end)).copied(),
                (frame - start) as f32 / (end - start) as f32,
            ),
            _ => from,
        })
    }

    #[inline]
    pub(crate) fn has_keys(&self) -> bool {
        !self.tracks.is_empty()
    }

    /// The frames of a bone's first and last keys, if it has any.
    #[inline]
    pub(crate) fn keyed_frames(&self, bone: u32) -> Option<(u32, u32)> {
        let keys = self.tracks.get(&bone)?;
        Some((keys.first()?.0, keys.last()?.0))
    }

    /// The degrees that a bone turns between `frame` and the one before, if its keys spin it then.
    #[inline]
    pub(crate) fn spin_into(&self, bone: u32, frame: u32) -> Option<f32> {
        let keys = self.tracks.get(&bone).filter(|_| !self.spins.is_empty())?;
        let next = keys.partition_point(|&(at, _)| at < frame);
        let (start, end) = (keys[next.checked_sub(1)?].0, keys.get(next)?.0);
        Some(self.spins.get(&(bone, end))? / (end - start) as f32)
    }

    /// The frame that follows `frame`, or `None` where the move ends.
    #[inline]
    pub(crate) fn after(&self, frame: u32) -> Option<u32> {
        if frame < self.frames { Some(frame + 1) } else { self.loop_to }
    }

    pub(super) fn prepare(&mut self) -> Result<(), Error> {
        self.check_keys()?;
        let frames = 1..=self.frames;
        require(!frames.is_empty(), "frames", "at least 1")?;
        require(self.loop_to.is_none_or(|frame| frames.contains(&frame)), "loop_to", "a frame of the move")?;
        for (&bone, keys) in &self.tracks {
            check_bone(bone)?;
            for (frame, pose) in keys {
                require(frames.contains(frame), "key", "on a frame of the move")?;
                check_pose(pose)?;
            }
        }
        require(
            self.spins.values().all(|degrees| degrees.is_finite()),
            "key",
            "a finite angle from the last",
        )?;
        self.boxes.prepare(Some(self.frames))
    }
}

impl Move<Dim2> {
    /// As [`key`](Self::key), with the rotation in degrees. Two such keys that are 360 or more apart turn as
    /// they are written, which is how to key a spin. Closer ones, and -180 and 180, turn the short way.
    ///
    /// ```
    /// let spin = hitstop::Move::new(13).key_degrees(0, 1, [0., 0.], 0.).key_degrees(0, 13, [0., 0.], 360.);
    /// assert_eq!(spin.bone_at(0, 10).map(|pose| pose.get_rotation().direction()), Some([0., -1.]));
    /// ```
    #[must_use]
    pub fn key_degrees(mut self, bone: u32, frame: u32, position: impl Into<[f32; 2]>, degrees: f32) -> Self {
        self.angles.insert((bone, frame), degrees);
        self.add_key(bone, frame, Pose::new(position.into()).rotation(Rotation2::from_degrees(degrees)))
    }
}

/// Editors save angles from -180 to 180, where those two are one direction and no turn.
fn is_spin(from: f32, to: f32) -> bool {
    (to - from).abs() >= 360.0 && (from.abs(), to.abs()) != (180.0, 180.0)
}

/// The first and the last of some frames, among those from 1 to `length`.
pub(crate) fn frame_span(frames: impl RangeBounds<u32>, length: u32) -> (u32, u32) {
    let first = match frames.start_bound() {
        Bound::Included(&first) => first,
        Bound::Excluded(before) => before.saturating_add(1),
        Bound::Unbounded => 1,
    };
    let last = match frames.end_bound() {
        Bound::Included(&last) => last,
        Bound::Excluded(after) => after.saturating_sub(1),
        Bound::Unbounded => length,
    };
    (first, last)
}
