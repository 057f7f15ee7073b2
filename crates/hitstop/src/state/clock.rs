//! Attack speed and slow motion: the rates at which moves play and timers run.
//!
//! A life's *pace* is the ticks that pass for it in one step: its own time scale times the world's.

use super::State;
use crate::define::{Rate, kinds};
use crate::fault::Fault;
use crate::geometry::Dimension;
use crate::limits::MAX_RATE;
use crate::saved::stored;
use crate::storage::{Pool, state};

/// A countdown that runs at a life's pace.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Timer {
    /// The ticks that are left, rounded up.
    pub(crate) ticks: u32,
    /// How much of the first of them has passed, as the fraction of a [`Rate`].
    spent: u32,
}

stored!(Timer { ticks } since 2 { spent = 0 });

impl Timer {
    #[inline]
    pub(crate) const fn new(ticks: u32) -> Self {
        Self { ticks, spent: 0 }
    }

    /// A timer for the rest of this tick, which is still to be counted off, and this many more.
    #[inline]
    pub(crate) const fn after_this_tick(ticks: u32) -> Self {
        Self::new(ticks.saturating_add(1))
    }

    #[inline]
    pub(crate) fn is_running(self) -> bool {
        self.ticks > 0
    }

    /// Counts off one step. Returns whether it is still running.
    #[inline]
    pub(crate) fn count_down(&mut self, rate: Rate) -> bool {
        self.ticks = self.ticks.saturating_sub(rate.carry(&mut self.spent));
        if self.ticks == 0 {
            self.spent = 0;
        }
        self.is_running()
    }
}

/// The time scales and speeds. Those that are 1 have no entry.
#[derive(Clone, Debug)]
pub(crate) struct Clock {
    /// The world's.
    pub(crate) time_scale: f32,
    /// By the slot of the actor that holds the life.
    time_scales: Pool<f32>,
    speeds: Pool<f32>,
}

state!(Clock { time_scale, time_scales, speeds });

impl Default for Clock {
    fn default() -> Self {
        Self { time_scale: 1.0, time_scales: Pool::default(), speeds: Pool::default() }
    }
}

impl Clock {
    /// Whether every life's pace is 1.
    #[inline]
    pub(crate) fn is_steady(&self) -> bool {
        self.time_scale == 1.0 && self.time_scales.is_empty()
    }

    /// Whether every move plays one frame in a step.
    #[inline]
    pub(crate) fn plays_steadily(&self) -> bool {
        self.is_steady() && self.speeds.is_empty()
    }

    #[inline]
    pub(crate) fn speed(&self, slot: u32) -> f32 {
        self.speeds.get(slot).copied().unwrap_or(1.0)
    }

    #[inline]
    pub(crate) fn set_speed(&mut self, slot: u32, speed: f32) {
        set(&mut self.speeds, slot, speed);
    }

    #[inline]
    pub(crate) fn time_scale_of(&self, life: u32) -> f32 {
        self.time_scales.get(life).copied().unwrap_or(1.0)
    }

    #[inline]
    pub(crate) fn set_time_scale(&mut self, life: u32, time_scale: f32) {
        set(&mut self.time_scales, life, time_scale);
    }

    #[inline]
    pub(crate) fn pace(&self, life: u32) -> f32 {
        (self.time_scale * self.time_scale_of(life)).min(MAX_RATE)
    }

    /// A life's pace, for its timers.
    #[inline]
    pub(crate) fn rate(&self, life: u32) -> Rate {
        if self.is_steady() { Rate::ONE } else { Rate::of(self.pace(life)) }
    }

    /// The frames by which an actor's move advances in a step.
    pub(crate) fn move_rate(&self, slot: u32, life: u32) -> Rate {
        Rate::of(self.speed(slot) * self.pace(life))
    }

    /// The steps for which a hitstop of some ticks lasts.
    #[inline]
    pub(crate) fn hitstop_steps(&self, ticks: u32) -> u32 {
        if self.time_scale == 1.0 { ticks } else { Rate::of(self.time_scale).steps_for(ticks) }
    }

    pub(super) fn audit(&self) -> Result<(), Fault> {
        let rates = self.time_scales.iter().chain(self.speeds.iter()).map(|(_, rate)| rate);
        rates.chain([&self.time_scale]).try_for_each(|rate| kinds::rate("clock", rate))
    }
}

#[inline]
fn set(rates: &mut Pool<f32>, slot: u32, rate: f32) {
    if rate == 1.0 {
        rates.remove(slot);
    } else {
        rates.insert(slot, rate);
    }
}

impl<D: Dimension> State<D> {
    /// The pace of an actor's life.
    #[inline]
    pub(crate) fn pace(&self, slot: u32) -> f32 {
        if self.clock.is_steady() { 1.0 } else { self.clock.pace(self.pins.life(slot)) }
    }

    /// As a step ends, the rate at which an actor's timers count down. They wait if it is about to be frozen.
    pub(crate) fn timer_rate(&self, slot: u32) -> Rate {
        if self.will_wait(slot) { Rate::ZERO } else { self.clock.rate(self.pins.life(slot)) }
    }
}
