//! Frames of a move that have special rules.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use super::OpensOn;
use super::known::Known;
use crate::error::Error;
use crate::ids::MoveId;

keys! {
    /// Frames of a move with special rules: a cancel window, i-frames, a guard point or a counter-hit state.
    ///
    /// ```
    /// use hitstop::{ActorDef, Move, Refusal, Window, World2};
    ///
    /// let mut world = World2::new();
    /// let jab = world.define_move(Move::new(12))?;
    /// let roll = Move::new(30).window(3..=14, Window::new().invulnerable(true)).window(22.., Window::new().cancel(jab));
    /// let roll = world.define_move(roll)?;
    /// let knight = world.define_actor(ActorDef::new())?;
    /// let knight = world.spawn(knight, [0., 0.])?;
    ///
    /// world.play(knight, roll)?;
    /// assert_eq!(world.can_play(knight, jab)?, Err(Refusal::Busy));
    /// world.set_frame(knight, 22)?;
    /// assert_eq!(world.can_play(knight, jab)?, Ok(()));
    /// # Ok::<(), hitstop::Error>(())
    /// ```
    #[derive(Clone, Debug, PartialEq)]
    pub struct Window {
        for Window in (self) {
            first: u32;
            last: u32;
            /// The game's own number for this window, by which [`World::is_open`](crate::World::is_open) finds it.
            data, get_data: u64 as custom;
            /// The game's own number for its properties. A catalog gives one to each table of `props`.
            props, get_props: u32 as custom;
            /// What this playing of the move must have done, on an earlier tick, for it to open.
            on, get_on: OpensOn = OpensOn::Always;
            cancels: Vec<MoveId>;
            /// Moves that have one of these `kinds` may be tried while it is open.
            cancel_kinds, get_cancel_kinds: u64 as custom;
            /// Any move that is no `follow_up` may be tried while it is open.
            cancel_any, get_cancel_any: bool as custom;
            /// Hits on the actor with one of these tags become blocks.
            guards, get_guards: u64 as tags;
            /// Hitboxes with one of these tags pass through the actor.
            ignores, get_ignores: u64 as tags;
            /// It protects the actor's life: i-frames.
            invulnerable, get_invulnerable: bool;
            /// Multiplies the damage of hits on the actor's life.
            multiplier, get_multiplier: f32 as amount = 1.0;
            /// Adds to the `hitstun` of hits on the actor's life: a counter-hit.
            extra_stun, get_extra_stun: u32;
        }
    }
    /// A window that changes nothing, and that the game can ask about.
    pub fn new();
}

impl Default for Window {
    fn default() -> Self {
        Self::new()
    }
}

impl Window {
    /// Lets one more move be tried while it is open.
    #[must_use]
    pub fn cancel(mut self, into: MoveId) -> Self {
        self.cancels.push(into);
        self
    }

    /// The moves that were given to [`cancel`](Self::cancel).
    pub fn cancels(&self) -> &[MoveId] {
        &self.cancels
    }

    /// Its frames, once it is in a move.
    pub fn frames(&self) -> RangeInclusive<u32> {
        self.first..=self.last
    }

    pub(super) fn validate(&self, known: Known) -> Result<(), Error> {
        self.check_keys()?;
        self.cancels.iter().try_for_each(|&id| known.check_move(id))
    }
}
