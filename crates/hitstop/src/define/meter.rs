//! A number that a life keeps beside its health.

use super::Refill;
use crate::fault::{Fault, check_factor, require};

keys! {
    /// A number that a life keeps: poise, stamina, a guard gauge, a super bar, juggle points or combo scaling.
    ///
    /// The game numbers its meters. Hitboxes [`drain`](crate::Hitbox::drain) and [fill](crate::Hitbox::gain) them, and
    /// moves [`cost`](crate::Move::cost) them.
    ///
    /// ```
    /// use hitstop::{ActorDef, Events, Meter, Move, Refusal, World2};
    ///
    /// const STAMINA: u32 = 0;
    /// let mut world = World2::new();
    /// let knight = world.define_actor(ActorDef::new().meter(STAMINA, Meter::new(100.).regain(2.).delay(30)))?;
    /// let roll = world.define_move(Move::new(1).cost([(STAMINA, 60.)]))?;
    /// let knight = world.spawn(knight, [0., 0.])?;
    ///
    /// assert!(world.try_play(knight, roll)?.is_ok());
    /// world.step(&mut Events::new());
    /// assert_eq!(world.meter(knight, STAMINA), Some(40.));
    /// assert_eq!(world.can_play(knight, roll)?, Err(Refusal::Cost));
    /// # Ok::<(), hitstop::Error>(())
    /// ```
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub struct Meter {
        for Meter in (self) {
            max: f32 = max;
            /// The least that it holds.
            min, get_min: f32 as number;
            /// The value that it starts with, and refills to. Unless set, it is `max`.
            start, get_start: Option<f32> as number;
            /// Added on each tick. Below 0, the meter decays.
            regain, get_regain: f32 as number;
            /// The ticks for which `regain` waits, after the tick of a drain.
            delay, get_delay: u32;
            /// When it returns to `start`.
            refill, get_refill: Refill = Refill::Never;
            /// The drain of a hit that names none for this meter.
            per_hit, get_per_hit: f32 as number;
            /// A hitbox whose hit would drain it below `min` passes through the life's hurtboxes: juggle points.
            gate, get_gate: bool;
            /// Hitboxes drain and prorate it, and it gates, only while the life is in the air.
            air, get_air: bool;
            /// Hits on the life have their damage multiplied by its value divided by `max`: combo scaling.
            scales, get_scales: bool;
        }
    }
    /// A meter from 0 to `max`, which starts full.
    pub fn new(max: f32);
}

impl Meter {
    /// The most that it holds.
    pub fn get_max(&self) -> f32 {
        self.max
    }

    #[inline]
    pub(crate) fn first_value(&self) -> f32 {
        self.start.unwrap_or(self.max)
    }

    #[inline]
    pub(crate) fn clamped(&self, value: f32) -> f32 {
        value.clamp(self.min, self.max)
    }

    /// Whether it can lose an amount from this value, and stay within its range.
    #[inline]
    pub(crate) fn affords(&self, value: f32, amount: f32) -> bool {
        amount <= 0.0 || value - amount >= self.min
    }

    pub(super) fn validate(&self) -> Result<(), Fault> {
        check_factor("max", self.max)?;
        self.check_keys()?;
        require(self.min <= self.max, "min", "at most the meter's max")?;
        require(
            (self.min..=self.max).contains(&self.first_value()),
            "start",
            "from the meter's min to its max",
        )
    }
}
