//! Move sets, scenarios and imported formats for Hitstop.

mod asset;
mod diagnostic;
pub mod document;
pub mod import;
pub mod limits;
mod schema;
mod source;
mod validate;

pub use asset::Asset;
pub use diagnostic::{Error, Place};
pub use document::Document;
pub use schema::json_schema;
