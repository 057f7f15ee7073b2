//! Seeded fights that use every feature of the library, for tests of rollback and of other platforms.
//!
//! A fight draws only whole numbers, and leaves all trigonometry to the library, so it makes the same
//! calls everywhere.

mod brawl;
mod commands;
mod definitions;
mod depths;
mod dice;
mod reactive;
mod stage;
mod whole;

pub use brawl::Brawl;
pub use depths::DEPTHS;
pub use dice::Dice;
pub use reactive::REACTIONS;
pub use stage::Stage;
pub use whole::WHOLE_MOVES;
