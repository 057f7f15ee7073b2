//! The visual editor for Hitstop files. This library is there for the program and its tests, and has no
//! stable interface.
//!
//! Each module uses only those before it: `space`, `file`, `edit`, `play`, `ui`. Only `ui` knows egui.

mod edit;
mod file;
mod play;
mod space;
mod ui;

#[doc(hidden)]
pub use ui::Lab;
