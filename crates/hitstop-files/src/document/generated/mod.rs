//! What `bindings/generate` writes from the library's key tables.

mod choices;
mod lists;

pub use choices::*;
