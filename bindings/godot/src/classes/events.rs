//! A class for each of the library's reports, which `build/events.rs` writes.

use godot::prelude::*;
use hitstop::{Dim2, Dim3, Event, EveryEvent};

use crate::axes::Axes;
use crate::stage::{Cast, Notice, Stage};

include!(concat!(env!("OUT_DIR"), "/events.rs"));
