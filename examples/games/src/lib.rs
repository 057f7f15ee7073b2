//! What the two games share, none of it combat: a window with a fixed step, a few ways to paint, and sparks.

mod effects;
mod options;
pub mod paint;
mod window;

pub use effects::Effects;
pub use options::{Link, Options};
pub use window::{App, Keys, run};
