//! What a step reports.
//!
//! An event is a plain value. It carries the game's own number for each actor, box and move that it
//! names, and so is still of use when they are gone.

mod buffer;
mod event;
mod hit;
mod notices;
mod surfaces;

pub use buffer::Events;
pub use event::{Event, EveryEvent};
pub use hit::{Absorption, Hit, MoveFrame};
pub use notices::{Clash, Death, Miss, MissReason, Overflow, Sensed, Wall, WallHit};
pub use surfaces::{Crush, Landing, Moved, Surface, Surfaces};
