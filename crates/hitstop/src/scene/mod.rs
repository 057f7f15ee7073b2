//! A read-only view of the world that puts boxes in world space: now, at any time within the tick, or in the past.
//!
//! It combines definitions with state to give a [`PosedActor`], its [`LiveHitbox`]es, the [`Track`] that a box
//! follows through the tick, and the walls ([`Obstacles`]). Movement, detection and queries all read the world
//! through a [`Scene`], so they agree on where a box is.

mod actor;
mod exposure;
mod hazards;
mod hitbox;
mod line;
mod mesh_line;
mod outline;
mod rewind;
mod sweep;
mod time;
mod track;
mod view;
mod visits;
mod walls;
mod work;

pub(crate) use actor::{BoneSource, PosedActor, TimeView};
pub(crate) use hitbox::{HitboxRef, LiveHitbox, Sweeps, along_ray};
pub(crate) use line::Line;
pub(crate) use mesh_line::Ends;
pub(crate) use outline::{Outline, probe_of, ray_ends};
pub(crate) use rewind::ceil_ticks;
pub(crate) use sweep::Sweep;
pub(crate) use time::TickTime;
pub(crate) use track::{BoneTrack, Links, Period, Track, WHOLE_TICK, legs};
pub(crate) use view::{Rules, Scene};
pub(crate) use visits::Visit;
pub(crate) use walls::{Obstacle, Obstacles, WallFace, inside_of, skin};
pub use work::Work;
