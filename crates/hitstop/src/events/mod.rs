//! What a step reports.
//!
//! An event is a plain value. It carries the game's own number for each actor, box and move that it
//! names, and so is still of use when they are gone.

mod buffer;
mod event;
mod hit;
mod moves;
mod notices;
mod reactions;
mod surfaces;

pub use buffer::Events;
pub use event::{Event, EveryEvent};
pub use hit::{Absorption, Hit, MoveFrame};
pub use moves::{CueFired, Finish, Refusal, RefusedTry, Removal, Spawning};
pub use notices::{Clash, Death, Dodge, Miss, MissReason, Overflow, Sensed, Wall, WallHit};
pub use reactions::{Depletion, Hold, Recovery};
pub use surfaces::{Bump, Crush, Landing, Moved, Surface, Surfaces};
