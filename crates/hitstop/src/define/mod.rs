//! Actors, boxes and moves as data, each declared by a [table of its keys](keys).
//!
//! Every type here has private fields, setters that cannot fail, and getters. The call that takes one
//! validates it, so nothing past this module meets a NaN or a frame outside its move.

#[macro_use]
mod keys;
#[macro_use]
mod mount;
#[macro_use]
mod boxes;

mod actor;
mod bits;
mod choices;
mod cue;
mod defence;
mod definitions;
mod fixtures;
mod grab;
mod hashes;
mod hitbox;
pub(crate) mod kinds;
mod known;
mod list;
mod mesh;
mod meter;
mod meter_amounts;
mod mover;
mod moves;
mod overrides;
mod pin;
mod reaction;
mod root_motion;
mod rough_bounds;
mod set;
mod settings;
mod spawn;
mod stun;
mod takes;
mod terrain;
mod tiles;
mod time;
mod window;

pub use actor::ActorDef;
pub(crate) use bits::bits;
pub(crate) use boxes::{BoxRef, Boxes, Listed};
pub(crate) use choices::Toggle;
pub use choices::{Bypass, OpensOn, ReactsTo, Refill, Report, Stance, Targets, Walls};
pub use cue::{Cue, CueSpawn};
pub(crate) use defence::{Defence, DefenceRules};
pub use defence::{Hurtbox, Shield, Side};
pub(crate) use definitions::{Definitions, Features};
pub use fixtures::{Pushbox, Sensor, Solid};
pub use grab::Grab;
pub(crate) use hashes::Prefix;
pub(crate) use hitbox::HitRules;
pub use hitbox::Hitbox;
pub(crate) use list::DefinitionList;
pub use mesh::Mesh;
pub(crate) use mesh::{Shared, Triangles, Weak};
pub use meter::Meter;
pub(crate) use meter_amounts::MeterAmounts;
pub(crate) use mount::{Mount, Mounted, check_bone, check_pose, check_rotation, check_switch};
pub use mover::Mover;
pub use moves::Move;
pub(crate) use moves::frame_span;
pub(crate) use overrides::Amounts;
pub use overrides::Overrides;
pub use pin::Pin;
pub use reaction::Reaction;
pub(crate) use rough_bounds::Cluster;
pub use set::DefinitionSet;
pub use settings::{Settings, YAxis};
pub use spawn::{Facing, Spawn};
pub use stun::Stun;
pub use terrain::Terrain;
pub(crate) use tiles::check_hazard;
pub use tiles::{Tile, TileMap};
pub(crate) use time::{Elapsed, FrameTime, Rate};
pub use window::Window;
