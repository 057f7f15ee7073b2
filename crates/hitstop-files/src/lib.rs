//! Move sets, levels and scenarios for [`hitstop`], from TOML and from other tools' files.
//!
//! | To | Start at |
//! |---|---|
//! | read and check a file, and all that it uses | [`Asset`] |
//! | define it in a game's world, and find its moves by name | [`Catalog`] |
//! | play its script | [`Scenario`] |
//! | show a designer what it does | [`Asset::frame_data`], [`Asset::warnings`] |
//! | build or change one in code | [`document`] |
//! | read another tool's file | [`import`] |

mod asset;
mod catalog;
mod convert;
mod diagnostic;
mod dimension;
pub mod document;
mod frames;
pub mod import;
mod limits;
mod lint;
mod number;
mod outline;
mod scenario;
mod schema;
mod source;
mod validate;

pub use asset::{Asset, Level, SpriteSource};
pub use catalog::{Catalog, EntryBuilder, EventProps, FileIds};
pub use diagnostic::{Error, Place, UnknownName};
pub use dimension::{FileDimension, shapes_of};
pub use document::Document;
pub use frames::{FrameData, WindowData};
pub use limits::MAX_FILE_BYTES;
pub use lint::{Lint, Warning};
pub use number::Number;
pub use scenario::{Blow, Checkpoint, Desync, Fields, Happening, Mismatch, Record, Rollback, Scenario};
pub use schema::json_schema;
