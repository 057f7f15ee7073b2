//! The crate as its users meet it.

mod mistakes;
mod schema;
mod uses;
