//! The classes that GDScript sees. Each is written once, as a macro, for both dimensions.

include!(concat!(env!("OUT_DIR"), "/members.rs"));

#[macro_use]
mod actor_calls;

mod actor;
mod boxes;
mod events;
mod export;
mod inspection;
mod move_set;
mod server;

use godot::prelude::*;

pub use self::move_set::{add_loader, remove_loader};
pub use self::server::start_servers;
use crate::engine::nodes::complain;

/// What a call gives to GDScript. An error is printed with the call's name and its node, and gives an empty value.
fn answer<T: Default>(caller: InstanceId, call: &str, outcome: Result<T, Box<dyn std::error::Error>>) -> T {
    outcome.unwrap_or_else(|cause| {
        complain(caller, format_args!("{call}: {cause}"));
        T::default()
    })
}

fn ticks(count: i64) -> Result<u32, String> {
    count.try_into().map_err(|_| format!("{count} is not a number of ticks"))
}
