//! Move sets, scenarios and imported formats for Hitstop.

pub mod document;
mod error;
pub mod import;
pub mod limits;
mod source;

pub use document::Document;
pub use error::{Error, Place};
