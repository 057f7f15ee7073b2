//! Sub-stepping for fast moves and skipped frames. A *visit* is one test of a hitbox at one time in its move.
//!
//! Normally a step has one visit, at the present time. If a move goes past a whole frame, by its speed or by
//! `set_frame`, each frame that it reached is visited with its own bone poses, and then the present. The visits
//! share the tick in proportion to the time between them.

use super::{BoneSource, Period, PosedActor, Scene, WHOLE_TICK};
use crate::define::{FrameTime, Mount};
use crate::geometry::Dimension;
use crate::ids::AttackId;
use crate::state::{PlayedFrame, Playing};

/// A longer skip visits only this many frames, evenly spaced.
const MOST_VISITS: u32 = 256;

/// One test of a hitbox within a step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Visit {
    /// Which time of the step's [`Stretch`] to test, counted from 1. It is 0, for the present, if there is no stretch.
    pub(crate) number: u32,
    /// The number of the visit from which it sweeps, or 0 if the hitbox was not live just before.
    pub(crate) previous: u32,
}

/// The times that one step plays of a move, if there are several: each whole frame that it has reached, and then the
/// present, if that is between two frames.
#[derive(Clone, Copy, Debug)]
pub(super) struct Stretch {
    /// The first frame that it has reached, and how many.
    first: u32,
    reached: u32,
    /// The part of a frame from the time that the last step played to `first`.
    lead: f32,
    now: FrameTime,
    /// The first and last frames of the move's loop.
    lap: (u32, u32),
}

impl Stretch {
    fn last_number(&self) -> u32 {
        self.reached.saturating_add(u32::from(self.now.fraction > 0))
    }

    pub(super) fn time(&self, number: u32) -> FrameTime {
        let (start, end) = self.lap;
        match (number - 1).checked_sub(end - self.first + 1) {
            _ if number > self.reached => self.now,
            Some(looped) => FrameTime::at(start + looped % (end - start + 1)),
            None => FrameTime::at(self.first + (number - 1)),
        }
    }

    /// Whether the move loops back between two visits.
    pub(super) fn loops_within(&self, Visit { number, previous }: Visit) -> bool {
        self.time(number) <= self.time(previous)
    }

    /// The time in the tick at which the move comes to a visit.
    fn tick_time(&self, number: u32) -> f32 {
        let frames = |number: u32| (number - 1) as f32 + self.lead;
        match number {
            0 => 0.0,
            _ if number >= self.last_number() => 1.0,
            _ => frames(number) / (frames(self.reached) + self.now.since(self.now.frame)),
        }
    }
}

impl<'a, D: Dimension> Scene<'a, D> {
    #[inline]
    pub(super) fn stretch(&self, slot: u32) -> Option<Stretch> {
        let playing = self.state.playing.get(slot)?;
        let now = playing.now?;
        let is_whole_frame =
            playing.first_live == now.time.frame && playing.live_laps | now.time.fraction == 0;
        if is_whole_frame { None } else { self.stretch_of(playing, now) }
    }

    fn stretch_of(
        &self,
        playing: &Playing,
        PlayedFrame { move_id, time: now }: PlayedFrame,
    ) -> Option<Stretch> {
        let move_def = &self.definitions[move_id];
        let last = playing.last.filter(|_| !playing.restarted).map_or(FrameTime::at(0), |last| last.time);
        let first = playing.first_live.clamp(1, move_def.frames);
        let unrolled = now.frame.saturating_add(playing.live_laps.saturating_mul(move_def.lap_frames()));
        let reached = unrolled.checked_sub(first)? + 1;
        let is_within_frame = reached == 1 && playing.laps == 0 && last.frame == now.frame;
        let (lead, lap) = (1.0 - last.since(last.frame), (move_def.lap_start(), move_def.frames));
        Some(Stretch { first, reached, lead, now, lap }).filter(|it| !is_within_frame && it.last_number() > 1)
    }

    /// The visits of a hitbox, in order.
    #[inline]
    pub(crate) fn visits(&self, posed: &PosedActor<'a, D>, attack: AttackId, mount: &Mount<D>) -> Visits {
        let plan = self.stretch(posed.slot).and_then(|stretch| self.plan(stretch, posed, attack, mount));
        let first = plan.as_ref().map_or(Some(0), |plan| plan.first_live_from(1));
        Visits { next: first.map(|number| Visit { number, previous: 0 }), plan }
    }

    /// It is `None` for a hitbox that the move's time does not affect.
    fn plan(
        &self,
        stretch: Stretch,
        posed: &PosedActor<'a, D>,
        attack: AttackId,
        mount: &Mount<D>,
    ) -> Option<Plan> {
        let (_, move_def) = posed.bone_source.playing?;
        let keyed = mount.bone.and_then(|bone| move_def.keyed_frames(bone));
        let is_of_move = self.state.playing.get(posed.slot).is_some_and(|it| it.attack == attack.serial);
        let live = if is_of_move { (mount.first, mount.last) } else { keyed.and(Some((1, u32::MAX)))? };
        let (first, last) =
            (stretch.first.max(live.0), stretch.first.saturating_add(stretch.reached - 1).min(live.1));
        let moving = keyed.map_or(0, |(start, end)| end.min(last).saturating_sub(start.max(first)));
        let keyed = keyed.unwrap_or((u32::MAX, u32::MAX));
        Some(Plan { stretch, live, keyed, stride: moving.div_ceil(MOST_VISITS).max(1) })
    }

    /// An actor's bones as they are on a visit.
    #[inline]
    pub(super) fn bones_on_visit(&self, posed: &PosedActor<'a, D>, number: u32) -> BoneSource<'a, D> {
        let stretch = if number == 0 { None } else { self.stretch(posed.slot) };
        stretch.map_or(posed.bone_source, |stretch| posed.bone_source.at(stretch.time(number)))
    }

    /// The part of the tick in which a hitbox moves from the previous visit's pose to this one's.
    #[inline]
    pub(crate) fn period_of(&self, slot: u32, Visit { number, previous }: Visit) -> Period {
        let stretch = if number == 0 { None } else { self.stretch(slot) };
        let from = || if previous == 0 { number - 1 } else { previous };
        stretch.map_or(WHOLE_TICK, |stretch| [stretch.tick_time(from()), stretch.tick_time(number)])
    }
}

/// Which times of a stretch one hitbox visits.
#[derive(Clone, Copy, Debug)]
struct Plan {
    stretch: Stretch,
    /// The frames on which it is live.
    live: (u32, u32),
    /// The frames between which its bone moves. Before and after, there is nothing new to test.
    keyed: (u32, u32),
    stride: u32,
}

impl Plan {
    /// The last frame of this lap that the step reaches, from a visit of a whole frame.
    fn end_of_lap(&self, number: u32, frame: u32) -> u32 {
        self.stretch.lap.1.min(frame.saturating_add(self.stretch.reached - number))
    }

    /// The first visit of a whole frame, from this number on, at which the hitbox is live.
    fn first_live_from(&self, mut number: u32) -> Option<u32> {
        while number <= self.stretch.reached {
            let frame = self.stretch.time(number).frame;
            let (first, end) = (frame.max(self.live.0), self.end_of_lap(number, frame));
            if first <= end.min(self.live.1) {
                return Some(number + (first - frame));
            }
            number = (number + (end - frame)).checked_add(1)?;
        }
        None
    }

    fn after(&self, previous: u32) -> Option<Visit> {
        if previous >= self.stretch.reached {
            return (previous < self.stretch.last_number()).then(|| Visit { number: previous + 1, previous });
        }
        let frame = self.stretch.time(previous).frame;
        let last = self.end_of_lap(previous, frame).min(self.live.1);
        if frame == last {
            let number = self.first_live_from(previous + 1)?;
            return Some(Visit { number, previous: if number == previous + 1 { previous } else { 0 } });
        }
        let next = match self.keyed {
            (start, _) if frame < start => start,
            (_, end) if frame < end => frame.saturating_add(self.stride).min(end),
            _ => last,
        };
        Some(Visit { number: previous + (next.min(last) - frame), previous })
    }
}

/// An iterator over a hitbox's visits.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Visits {
    next: Option<Visit>,
    plan: Option<Plan>,
}

impl Visits {
    pub(super) const NONE: Self = Self { next: None, plan: None };
}

impl Iterator for Visits {
    type Item = Visit;

    #[inline]
    fn next(&mut self) -> Option<Visit> {
        let visit = self.next?;
        self.next = self.plan.as_ref().and_then(|plan| plan.after(visit.number));
        Some(visit)
    }
}
