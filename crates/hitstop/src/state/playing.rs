//! The playback state of the move that an actor is playing.
//!
//! A move advances as the next step begins, not as this one ends. So between steps the boxes that are drawn and
//! queried are those that were just tested, and a freeze that the game orders after a hit holds the frame that hit.

use crate::define::{Definitions, FrameTime, Move, OpensOn, Rate, Window};
use crate::fault::require;
use crate::geometry::Dimension;
use crate::ids::MoveId;
use crate::limits::MAX_RATE;
use crate::saved::{stored, variants};

/// A time in a move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct PlayedFrame {
    pub(crate) move_id: MoveId,
    pub(crate) time: FrameTime,
}

stored!(PlayedFrame { move_id, time });

impl PlayedFrame {
    pub(crate) fn first(move_id: MoveId) -> Self {
        Self { move_id, time: FrameTime::at(1) }
    }

    /// Brings it within its move, which may have been replaced by a shorter one.
    pub(super) fn fit<D: Dimension>(&mut self, definitions: &Definitions<D>) {
        let frames = definitions[self.move_id].frames;
        if !(1..=frames).contains(&self.time.frame) {
            self.time = FrameTime::at(frames);
        }
    }
}

/// What a playing of a move has done to its victims, on earlier ticks.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Blows {
    pub(crate) hit: bool,
    pub(crate) blocked: bool,
}

stored!(Blows { hit, blocked });

impl Blows {
    /// Whether a window of the move is open on a frame.
    #[inline]
    pub(crate) fn opens(self, window: &Window, frame: u32) -> bool {
        window.frames().contains(&frame)
            && match window.on {
                OpensOn::Always => true,
                OpensOn::Hit => self.hit,
                OpensOn::Block => self.blocked,
                OpensOn::Contact => self.hit || self.blocked,
            }
    }
}

/// What started a move. The moves that follow it by `next` or `land` are in the same chain.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Chain {
    /// The game, a cue or an `idle`.
    #[default]
    Free,
    /// A reaction, or a grab of which the actor is the victim. The chain stops when the stun ends.
    Reaction,
    /// The actor's own grab. The hold breaks when the chain ends.
    Hold,
}

variants!(Chain { Free = 0, Reaction = 1, Hold = 2 });

/// A change of move that a step has decided on after playing its frame. It happens as the next step begins.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Interruption {
    /// The move that starts, if any, and its chain.
    next: Option<MoveId>,
    chain: Chain,
    /// It is the `land` of the move that was played.
    is_landing: bool,
}

stored!(Interruption { next, chain, is_landing });

/// What becomes of an actor's move as the next step begins.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Due {
    Stays,
    /// It goes on to this time, and loops this often on the way.
    Advances(FrameTime, u32),
    /// It has played its last frame, and this move starts, if any.
    Finishes(Option<MoveId>),
    /// It was stopped or interrupted, and this move starts, if any.
    GivesWay(Option<MoveId>),
}

/// An actor's `idle` move, and whether it is alive to play it.
pub(crate) type Idle = (Option<MoveId>, bool);

/// One actor's progress through a move.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Playing {
    pub(crate) now: Option<PlayedFrame>,
    /// What the last step played.
    pub(crate) last: Option<PlayedFrame>,
    /// The serial of the move's attack.
    pub(crate) attack: u32,
    /// The hitboxes of every frame from this one to `now` are live. It is another frame than that of `now` only when
    /// frames were skipped.
    pub(crate) first_live: u32,
    /// `now` is already the time for the coming step, or the one under way, and must not be advanced.
    pub(crate) settled: bool,
    /// The move was started since the last step, so `last` belongs to another attack.
    pub(crate) restarted: bool,
    /// The frames by which the next step advances it. This is fixed as a step ends.
    pub(crate) rate: Rate,
    /// How often it has looped since `last`, and how many of those times were after `first_live`.
    pub(crate) laps: u32,
    pub(crate) live_laps: u32,
    /// As the last step ended, the cues of this lap had fired up to this frame, and its root motion had been
    /// travelled up to this time.
    pub(crate) cued: u32,
    pub(crate) travelled: FrameTime,
    pub(crate) blows: Blows,
    pub(crate) chain: Chain,
    pub(crate) interruption: Option<Interruption>,
    /// An event has said that it has finished.
    pub(crate) finish_reported: bool,
    /// The time that the step before the last played, if a drawing can be blended from there to `last`.
    pub(crate) earlier: Option<FrameTime>,
    /// A cue started it in the step under way, so its own cues wait for the next.
    pub(crate) cues_wait: bool,
}

// A move that was saved in format 1 had no cues or root motion, and does not catch up on any.
stored!(Playing { now, last, attack, first_live, settled, restarted } since 2 {
    rate = Rate::ONE, laps = 0, live_laps = 0, cued = u32::MAX, travelled = FrameTime::at(u32::MAX),
    blows = Blows::default(), chain = Chain::Free, interruption = None, finish_reported = false, earlier = None,
} derived { cues_wait } check |it| {
    require(it.live_laps <= it.laps && it.laps <= MAX_RATE as u32, "laps", "at most 64")
});

impl Playing {
    /// `waits` says whether the actor is frozen in the next step.
    #[inline]
    pub(super) fn due<D: Dimension>(
        &self,
        definitions: &Definitions<D>,
        waits: bool,
        idle: impl Fn() -> Idle,
    ) -> Due {
        let starts_idle = || {
            let (idle, is_alive) = idle();
            idle.filter(|_| is_alive)
        };
        let Some(now) = self.now.filter(|_| self.interruption.is_none()) else {
            return Due::GivesWay(self.interruption.and_then(|it| it.next).or_else(starts_idle));
        };
        if self.settled || waits {
            return Due::Stays;
        }
        let move_def = &definitions[now.move_id];
        match move_def.after(now.time, self.rate) {
            // The dead begin no new lap of their idle, whose cues may shoot.
            Some((time, laps)) if laps == 0 || idle() != (Some(now.move_id), false) => {
                Due::Advances(time, laps)
            }
            _ => Due::Finishes(move_def.next.or_else(starts_idle)),
        }
    }

    /// The time that it plays once what is `due` has happened.
    #[inline]
    pub(crate) fn after(&self, due: Due) -> Option<PlayedFrame> {
        match due {
            Due::Stays => self.now,
            Due::Advances(time, _) => self.now.map(|now| PlayedFrame { time, ..now }),
            Due::Finishes(next) | Due::GivesWay(next) => next.map(PlayedFrame::first),
        }
    }

    /// The chain that it is in once what is `due` has happened.
    pub(super) fn chain_after<D: Dimension>(&self, due: Due, definitions: &Definitions<D>) -> Chain {
        let has_next = || self.now.is_some_and(|now| definitions[now.move_id].next.is_some());
        match due {
            Due::Stays | Due::Advances(..) => self.chain,
            Due::Finishes(_) if has_next() => self.chain,
            Due::Finishes(_) | Due::GivesWay(_) => self.interruption.map_or(Chain::Free, |it| it.chain),
        }
    }

    /// Has the next step stop its move, and start the first of a chain if one is given.
    pub(super) fn interrupt(&mut self, next: Option<(MoveId, Chain)>) {
        let chain = next.map_or(Chain::Free, |(_, chain)| chain);
        self.interruption = Some(Interruption { next: next.map(|(id, _)| id), chain, is_landing: false });
    }

    /// Has its move give way to its `land`, unless something else has interrupted it.
    pub(crate) fn land<D: Dimension>(&mut self, definitions: &Definitions<D>) {
        let (land, chain) = (self.now.and_then(|now| definitions[now.move_id].land), self.chain);
        self.interruption =
            self.interruption.or(land.map(|_| Interruption { next: land, chain, is_landing: true }));
    }

    /// Stops its chain. A `land` that is about to start still does, outside the chain.
    pub(super) fn end_chain(&mut self) {
        match &mut self.interruption {
            Some(Interruption { chain, is_landing: true, .. }) => *chain = Chain::Free,
            _ => self.interrupt(None),
        }
    }

    /// Does what is `due`. `new_attack` gives the serial for a move that starts.
    #[inline]
    pub(super) fn catch_up<D: Dimension>(
        &mut self,
        due: Due,
        definitions: &Definitions<D>,
        new_attack: impl FnOnce() -> u32,
    ) {
        match (due, &mut self.now) {
            (Due::Advances(time, laps), Some(now)) => {
                let before = core::mem::replace(&mut now.time, time).frame;
                (self.first_live, self.laps, self.live_laps) = match &definitions[now.move_id] {
                    _ if laps == 0 => (time.frame.min(before.saturating_add(1)), 0, 0),
                    move_def if before == move_def.frames => (move_def.lap_start(), laps, laps - 1),
                    _ => (before + 1, laps, laps),
                };
            }
            (Due::Finishes(Some(next)) | Due::GivesWay(Some(next)), _) => {
                let chain = self.chain_after(due, definitions);
                self.start(next, new_attack());
                self.chain = chain;
            }
            (Due::Finishes(None) | Due::GivesWay(None), _) => self.stop(),
            _ => {}
        }
        self.settled = true;
    }

    /// Has the next step play the first frame of a move.
    pub(super) fn start(&mut self, move_id: MoveId, attack: u32) {
        let now = Some(PlayedFrame::first(move_id));
        *self = Self {
            now,
            last: self.last,
            attack,
            first_live: 1,
            settled: true,
            restarted: true,
            ..Self::default()
        };
    }

    pub(crate) fn stop(&mut self) {
        let Self { last, attack, restarted, .. } = *self;
        *self = Self { last, attack, settled: true, restarted, ..Self::default() };
    }

    /// Has the next step play another frame, once it has caught up. The hitboxes of any skipped frames are live too.
    pub(super) fn seek(&mut self, frame: u32) {
        let Some(now) = &mut self.now else { return };
        if frame < now.time.frame && core::mem::take(&mut self.live_laps) > 0 {
            self.first_live = frame;
        } else if self.live_laps == 0 {
            self.first_live = self.first_live.min(frame);
        }
        now.time = FrameTime::at(frame);
        if self.laps == 0 {
            self.travelled = self.travelled.min(now.time);
        }
    }

    /// A first and a last frame, between which are all whose hitboxes are live in this step.
    #[inline]
    pub(crate) fn live_frames(&self) -> (u32, u32) {
        let frame = self.now.map_or(0, |now| now.time.frame);
        if self.live_laps == 0 { (self.first_live.min(frame), frame) } else { (1, u32::MAX) }
    }

    /// The time to draw, a share of the way through the last step.
    pub(crate) fn time_between<D: Dimension>(
        &self,
        move_def: &Move<D>,
        now: FrameTime,
        share: f32,
    ) -> FrameTime {
        let Some(earlier) = self.earlier.filter(|_| !self.settled && share < 1.0) else { return now };
        let lap = if earlier > now { move_def.lap_frames() } else { 0 };
        let time = earlier.toward(FrameTime { frame: now.frame.saturating_add(lap), ..now }, share);
        if time.frame > move_def.frames { FrameTime { frame: time.frame - lap, ..time } } else { time }
    }

    /// At the end of a step, records `now` as the time that was last played.
    #[inline]
    pub(super) fn settle(&mut self, was_frozen: bool) {
        if let Some(PlayedFrame { time, .. }) = self.now {
            let last = self.last.filter(|_| !self.restarted).map(|last| last.time);
            self.earlier = last.filter(|&last| self.laps == u32::from(last > time));
            if !self.cues_wait {
                self.cued = if self.laps > 0 { time.frame } else { self.cued.max(time.frame) };
            }
            if !was_frozen {
                self.travelled = time;
            }
            self.first_live = time.frame;
        }
        (self.last, self.rate, self.laps, self.live_laps) = (self.now, Rate::ONE, 0, 0);
        (self.settled, self.restarted, self.cues_wait) = (false, false, false);
    }

    /// Brings it within its moves, which may have been replaced.
    pub(super) fn fit<D: Dimension>(&mut self, definitions: &Definitions<D>) {
        self.now.iter_mut().chain(&mut self.last).for_each(|played| played.fit(definitions));
        (self.live_laps, self.earlier) = (0, None);
    }
}
