//! The visual editor for Hitstop files. This library is there for the program and its tests.
//!
//! Each module uses only those before it: `space`, `file`, `edit`, `play`, `ui`. Only `ui` knows egui.

mod edit;
mod file;
mod play;
mod space;
mod ui;

pub use ui::Lab;
