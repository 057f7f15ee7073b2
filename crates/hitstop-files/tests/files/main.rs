//! The crate as its users meet it.

mod cases;
mod catalog;
mod expect;
mod extends;
mod extruded;
mod frames;
mod import;
mod mistakes;
mod rollback;
mod scenarios;
mod schema;
mod uses;
mod warnings;

use hitstop_files::Asset;

/// `text` is all of a file but its `format`.
#[track_caller]
fn asset(text: &str) -> Asset {
    Asset::parse(&format!("format = 1\n{text}"), "f.toml").unwrap()
}
