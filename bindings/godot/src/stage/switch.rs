//! For which part of a tick a hitbox was on.

use crate::engine::tracks::Flick;

/// A part of a tick, from 0 to 1.
#[derive(Clone, Copy, Debug)]
pub struct Window {
    pub from: f32,
    pub to: f32,
    /// It was switched on in this tick.
    pub is_fresh: bool,
    /// It is off again by the end of the tick.
    pub is_over: bool,
}

impl Window {
    /// When both are on.
    pub fn and(self, other: Self) -> Option<Self> {
        let (from, to) = (self.from.max(other.from), self.to.min(other.to));
        let (is_fresh, is_over) = (self.is_fresh || other.is_fresh, self.is_over || other.is_over);
        (from <= to).then_some(Self { from, to, is_fresh, is_over })
    }
}

/// A box's `active`, or a shape's `disabled`.
#[derive(Clone, Copy, Debug, Default)]
pub struct Switch {
    pub was_on: bool,
    /// A key that switches it on was reported at the very end of the last tick, before Godot played it.
    is_due: bool,
}

impl Switch {
    /// Takes its state at the end of a tick, and what is known of how it got there.
    pub fn advance(&mut self, is_on: bool, flicks: &[Flick]) -> Option<Window> {
        let Self { was_on, is_due } = *self;
        let rise = flicks.iter().rposition(|flick| flick.on);
        let rose_at = rise.and_then(|at| flicks[at].share);
        let fall = flicks[rise.unwrap_or(0)..].iter().find(|flick| !flick.on);
        let is_fresh = !was_on || rise.is_some_and(|at| flicks[..at].iter().any(|flick| !flick.on));
        *self = Self { was_on: is_on, is_due: !is_on && fall.is_none() && rose_at.is_some() };

        let from = if !is_fresh || is_due { 0.0 } else { rose_at.unwrap_or(1.0) };
        let to = match fall {
            _ if is_on => 1.0,
            // It came and went within the tick, and must still strike once.
            Some(fall) if is_fresh && (rise.is_some() || is_due) => fall.share.unwrap_or(1.0),
            Some(fall) if was_on => fall.share?,
            _ => return None,
        };
        Some(Window { from: from.min(to), to, is_fresh, is_over: !is_on })
    }
}
