//! Boxes and bones on a timeline.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;
use core::ops::{Bound, RangeBounds};

use super::boxes::Boxes;
use super::known::Known;
use super::mount::{Mounted, check_bone, check_pose};
use super::root_motion::RootMotion;
use super::{
    Cue, FrameTime, Hitbox, Hurtbox, MeterAmounts, Pushbox, Rate, Sensor, Shield, Solid, Stance, Window,
};
use crate::error::Error;
use crate::fault::{Fault, require};
use crate::geometry::{Dim2, Dimension, Pose, Rotation2, Vector};
use crate::ids::MoveId;
use crate::limits::MAX_VALUE;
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
            /// It stays on its last frame, whose cues do not fire again.
            hold, get_hold: bool, derived;
            /// The move that starts when this one finishes.
            next, get_next: Option<MoveId>, since 2;
            /// The move that replaces this one when the actor's mover lands.
            land, get_land: Option<MoveId>, since 2;
            /// What kind of move this is, for a window to cancel into all of a kind.
            kinds, get_kinds: u64 as kinds, since 2;
            /// It can be tried only through a window that cancels into it by name or by kind.
            follow_up, get_follow_up: bool, since 2;
            /// It does not make its actor busy, so that any move but a `follow_up` can be tried during it: a walk.
            neutral, get_neutral: bool, since 2;
            /// Where the life must be for it to be tried.
            from, get_from: Stance = Stance::Any, since 2;
            /// The game's own number for its properties, which events carry. A catalog gives one to each table of `props`.
            props, get_props: u32 as custom, since 2;
            // In order of frame, and then as added.
            cues: Vec<Cue<D>>, since 2;
            windows: Vec<Window>, since 2;
            // In order of frame: how far the move has carried its actor by then.
            motion: RootMotion<D>, since 2;
            /// What a try of it takes from the life's meters. It is refused if they cannot pay. Below 0, it fills them.
            cost, get_cost: MeterAmounts as meter_numbers, since 2;
        }
    }
    /// A move of this many frames, with no boxes.
    pub fn new(frames: u32);
    stored Self::audit;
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

    /// Adds a [`Cue`] on a frame.
    #[must_use]
    pub fn cue(mut self, frame: u32, cue: Cue<D>) -> Self {
        self.cues.push(Cue { frame, ..cue });
        self
    }

    /// The cues. Once the move is defined, they are in the order in which they fire.
    pub fn cues(&self) -> &[Cue<D>] {
        &self.cues
    }

    /// Adds a [`Window`] on some frames: `4..=7`, or `..` for all.
    #[must_use]
    pub fn window(mut self, frames: impl RangeBounds<u32>, window: Window) -> Self {
        let (first, last) = frame_span(frames, self.frames);
        self.windows.push(Window { first, last, ..window });
        self
    }

    /// The windows, in the order in which they were added.
    pub fn windows(&self) -> &[Window] {
        &self.windows
    }

    /// Keys its root motion: by this frame the move has carried its actor this far, in the actor's space.
    ///
    /// Travel is blended between keys, from zero on frame 1. It does not alter the velocity, and what walls or
    /// pushboxes prevent is lost. A move that loops may have a key on the frame after its last, for the travel into
    /// the next lap.
    #[must_use]
    pub fn motion(mut self, frame: u32, travel: impl Into<D::Point>) -> Self {
        self.motion.keys.insert(frame, Vector::from_slice(travel.into().as_ref()));
        self
    }

    /// How far its [`motion`](Self::motion) has carried its actor by a frame.
    pub fn motion_at(&self, frame: u32) -> D::Point {
        self.motion.at(FrameTime::at(frame)).to_array()
    }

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
                Some((from, to)) => {
                    self.spins.insert((bone, pair[1].0), (to - from).clamp(-MAX_VALUE, MAX_VALUE))
                }
                None => self.spins.remove(&(bone, pair[1].0)),
            };
        }
        self
    }

    /// Where the move puts a bone on a frame, if it has keys for that bone.
    pub fn bone_at(&self, bone: u32, frame: u32) -> Option<Pose<D>> {
        self.bone_at_time(bone, FrameTime::at(frame))
    }

    pub(crate) fn bone_at_time(&self, bone: u32, time: FrameTime) -> Option<Pose<D>> {
        let keys = self.tracks.get(&bone)?;
        let next = keys.partition_point(|&(at, _)| at <= time.frame);
        let (start, from) = keys[next.saturating_sub(1)];
        Some(match keys.get(next) {
            Some(&(end, to)) if FrameTime::at(start) < time => from.spun_toward(
                &to,
                self.spins.get(&(bone, end)).copied(),
                time.since(start) / (end - start) as f32,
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

    /// The degrees that a bone turns between two times, if its keys spin it then and no whole frame is between them.
    #[inline]
    pub(crate) fn spin_between(&self, bone: u32, from: FrameTime, to: FrameTime) -> Option<f32> {
        let is_one_leg = from < to && to <= FrameTime::at(from.frame.saturating_add(1));
        let keys = self.tracks.get(&bone).filter(|_| !self.spins.is_empty() && is_one_leg)?;
        let next = keys.partition_point(|&(at, _)| at <= from.frame);
        let (start, end) = (keys[next.checked_sub(1)?].0, keys.get(next)?.0);
        Some(
            self.spins.get(&(bone, end))? / (end - start) as f32
                * (to.since(from.frame) - from.since(from.frame)),
        )
    }

    /// The frame to which it loops back.
    #[inline]
    pub(crate) fn lap_start(&self) -> u32 {
        self.loop_to.unwrap_or(self.frames)
    }

    /// The number of frames in one lap of its loop.
    #[inline]
    pub(crate) fn lap_frames(&self) -> u32 {
        self.frames - self.lap_start() + 1
    }

    /// The time one step later, and how often the move has looped on the way. It is `None` if the move finishes.
    #[inline]
    pub(crate) fn after(&self, time: FrameTime, rate: Rate) -> Option<(FrameTime, u32)> {
        let (mut fraction, left) = (time.fraction, self.frames - time.frame);
        let passed = rate.carry(&mut fraction);
        match self.loop_to {
            _ if self.hold && passed >= left => Some((FrameTime::at(self.frames), 0)),
            _ if passed <= left => Some((FrameTime { frame: time.frame + passed, fraction }, 0)),
            Some(start) => {
                let (over, lap) = (passed - left - 1, self.lap_frames());
                Some((FrameTime { frame: start + over % lap, fraction }, over / lap + 1))
            }
            // It stops on its last frame for one step, so that the frames before it are played.
            None => (left > 0).then_some((FrameTime::at(self.frames), 0)),
        }
    }

    /// For one that was read from bytes: what no setter can get wrong.
    fn audit(&self) -> Result<(), Fault> {
        let is_in_order = |keys: &Vec<(u32, _)>| !keys.is_empty() && keys.is_sorted_by(|a, b| a.0 < b.0);
        require(self.tracks.values().all(is_in_order), "tracks", "keys in order of frame")?;
        require(self.spins.is_empty() || D::Vec::AXES == 2, "spins", "left out in 3D")
    }

    pub(super) fn prepare(&mut self, known: Known) -> Result<(), Error> {
        self.check_keys()?;
        let frames = 1..=self.frames;
        require(!frames.is_empty(), "frames", "at least 1")?;
        require(self.loop_to.is_none_or(|frame| frames.contains(&frame)), "loop_to", "a frame of the move")?;
        if self.hold {
            require(
                *self.loop_to.get_or_insert(self.frames) == self.frames,
                "hold",
                "left out of a move that loops",
            )?;
        }
        [self.next, self.land].into_iter().flatten().try_for_each(|id| known.check_move(id))?;
        self.cues.sort_by_key(Cue::frame);
        for cue in &self.cues {
            require(frames.contains(&cue.frame), "cues", "on frames of the move")?;
            cue.validate(known)?;
        }
        for window @ &Window { first, last, .. } in &self.windows {
            require(
                1 <= first && first <= last && last <= self.frames,
                "windows",
                "on frames of the move, in order",
            )?;
            window.validate(known)?;
        }
        self.motion.validate(self.frames.saturating_add((self.loop_to.is_some() && !self.hold).into()))?;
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
        self.boxes.prepare(Some(self.frames), known)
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
