//! Stepping the real library for the lab: a move against the dummy, the places from which it
//! connects, scenarios and combos. Nothing here draws, and nothing here decides a hit.

mod approach;
mod bout;
mod combos;
mod moment;
mod needs;
mod progress;
mod reach;
mod regression;
mod replay;
#[cfg_attr(target_family = "wasm", path = "survey/sliced.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "survey/threaded.rs")]
mod survey;
mod trial;

pub(crate) use bout::{Bout, Dummy, Stance};
pub(crate) use combos::Combos;
pub(crate) use moment::{Entry, Moment, Presence};
pub(crate) use reach::Reach;
pub(crate) use regression::save_as_test;
pub(crate) use replay::Replay;
pub(crate) use survey::Survey;
pub(crate) use trial::{Beat, Trial};
