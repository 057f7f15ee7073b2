//! What a step reports.
//!
//! An event is a plain value. It carries the game's own number for each actor, box and move that it
//! names, and so is still of use when they are gone.

mod buffer;
mod event;
mod hit;
mod motion;
mod notices;

pub use buffer::Events;
pub use event::{Event, EveryEvent};
pub use hit::{Absorption, Hit, MoveFrame};
pub use motion::{Crush, Landing, Moved, Surface, Surfaces};
pub use notices::{Clash, Death, Miss, MissReason, Overflow, Sensed, Wall, WallHit};
