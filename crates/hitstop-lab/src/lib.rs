//! The visual editor for Hitstop files. This library is there for the program and its tests, and has no
//! stable interface.
//!
//! Each module uses only those before it: `space`, `file`, `edit`, `play`, `ui`, `web`. Only the last two know
//! egui, and `web` is to the browser what `main.rs` is to the desktop.

mod edit;
mod file;
mod play;
mod space;
mod ui;
#[cfg(target_family = "wasm")]
mod web;

#[doc(hidden)]
pub use ui::Lab;
