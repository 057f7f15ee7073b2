//! What `bindings/generate` writes from the library's key tables.

pub mod enumerations;
mod keys;
