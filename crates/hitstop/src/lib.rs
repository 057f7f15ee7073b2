//! The combat layer of an action game: the game says where things are, and each step says who hit whom.
//!
//! ```
//! use hitstop::{ActorDef, Event, Events, Hitbox, Hurtbox, Move, World2, rect};
//!
//! let mut world = World2::new();
//! let fighter = world.define_actor(ActorDef::new().hurt(Hurtbox::new(rect(-8., 0., 8., 32.))).health(100.))?;
//! let jab = world.define_move(Move::new(12).hit(4..=7, Hitbox::new(rect(8., 20., 40., 28.)).damage(23.)))?;
//!
//! let a = world.spawn(fighter, [0., 0.])?;
//! let b = world.spawn(fighter, [30., 0.])?;
//! world.play(a, jab)?;
//!
//! let mut events = Events::new();
//! for _ in 0..12 {
//!     for event in world.step(&mut events) {
//!         if let Event::Hit(hit) = event {
//!             println!("{:?} took {} at {:?}", hit.victim, hit.damage, hit.point);
//!         }
//!     }
//! }
//! assert_eq!(world.health(b), Some(77.));
//! # Ok::<(), hitstop::Error>(())
//! ```
//!
//! Start at [`World`]. [`ActorDef`] and [`Move`] say what there is, [`Hitbox`] and [`Hurtbox`] how it
//! strikes and is struck, and [`Event`] what came of it.
//!
//! Times are in ticks, and points are plain arrays. A type that serves both dimensions has a name for
//! each, such as [`World2`] and [`World3`].

#![no_std]
#![forbid(unsafe_code)]
// A field that is destructured and then not copied would escape rollback.
#![deny(unused_variables)]

extern crate alloc;

// Each module imports only from those before it: see `docs/architecture.md`.
mod limits;
mod sort;

mod fault;
mod ids;

mod saved;

mod geometry;
mod role;
mod storage;

mod broad;
mod error;

#[macro_use]
mod define;
mod events;

mod state;

mod contact;

mod scene;

// The phases of a step, in order.
mod timeline;

mod movement;

mod detect;

mod resolve;

mod apply;

mod react;

mod advance;

// The calls that a game makes.
mod query;
mod recorder;
mod world;

#[cfg(feature = "platform-fighter")]
pub mod platform_fighter;

pub use apply::{Outcome, Verdict};
pub use define::{
    ActorDef, Bypass, Cue, CueSpawn, DefinitionSet, Facing, Grab, Hitbox, Hurtbox, Mesh, Meter, Move, Mover,
    OpensOn, Overrides, Pin, Pushbox, Reaction, ReactsTo, Refill, Report, Sensor, Settings, Shield, Side,
    Solid, Spawn, Stance, Stun, Targets, Terrain, Tile, TileMap, Walls, Window, YAxis,
};
pub use error::Error;
pub use events::{
    Absorption, Bump, Clash, Crush, CueFired, Death, Depletion, Dodge, Event, Events, EveryEvent, Finish,
    Hit, Hold, Landing, Miss, MissReason, MoveFrame, Moved, Overflow, Recovery, Refusal, RefusedTry, Removal,
    Sensed, Spawning, Surface, Surfaces, Wall, WallHit,
};
pub use fault::{Fault, ShapeError};
pub use geometry::{
    Dim2, Dim3, Dimension, Form2, Form3, Hull, Pose, Pose2, Pose3, Rotation, Rotation2, Rotation3, Shape,
    Shape2, Shape3, capsule, capsule3, circle, cone, cuboid, half_circle, half_rhombus, hull, hull_parts,
    polygon, prism, quarter_circle, ray, ray3, rect, rhombus, right_triangle, sector, sphere, turned_cuboid,
};
pub use ids::{ActorDefId, ActorId, AttackId, HitId, MoveId, TerrainId, TileMapId};
pub use limits::{
    MAX_BONES, MAX_HISTORY, MAX_METERS, MAX_PIN_DEPTH, MAX_RATE, MAX_RECORDING, MAX_RECORDS, MAX_SPAWNED,
    MAX_STALING, MAX_SWITCHES, MAX_TABLE_METERS, MAX_TILES, MAX_TRIANGLES, MAX_VALUE,
};
pub use query::{Filter, QueryHit, Thing, Why};
pub use role::Role;
pub use saved::{BytesError, Difference};
pub use scene::Work;
pub use world::{Contact, LevelShape, PlacedBox, Recording, Snapshot, Status, World, WorldPose};

macro_rules! in_both_dimensions {
    ($($name:ident: $two:ident, $three:ident;)*) => {$(
        #[doc = concat!("[`", stringify!($name), "`] in 2D.")]
        pub type $two = $name<Dim2>;
        #[doc = concat!("[`", stringify!($name), "`] in 3D.")]
        pub type $three = $name<Dim3>;
    )*};
}

in_both_dimensions! {
    World: World2, World3;
    Snapshot: Snapshot2, Snapshot3;
    Recording: Recording2, Recording3;
    ActorDef: ActorDef2, ActorDef3;
    Move: Move2, Move3;
    Cue: Cue2, Cue3;
    CueSpawn: CueSpawn2, CueSpawn3;
    Grab: Grab2, Grab3;
    Pin: Pin2, Pin3;
    WorldPose: WorldPose2, WorldPose3;
    Spawn: Spawn2, Spawn3;
    Overrides: Overrides2, Overrides3;
    Terrain: Terrain2, Terrain3;
    Mover: Mover2, Mover3;
    Hitbox: Hitbox2, Hitbox3;
    Hurtbox: Hurtbox2, Hurtbox3;
    Shield: Shield2, Shield3;
    Solid: Solid2, Solid3;
    Pushbox: Pushbox2, Pushbox3;
    Sensor: Sensor2, Sensor3;
    Contact: Contact2, Contact3;
    Outcome: Outcome2, Outcome3;
    Events: Events2, Events3;
    Event: Event2, Event3;
    Hit: Hit2, Hit3;
    Clash: Clash2, Clash3;
    WallHit: WallHit2, WallHit3;
    Status: Status2, Status3;
    QueryHit: QueryHit2, QueryHit3;
    PlacedBox: PlacedBox2, PlacedBox3;
    LevelShape: LevelShape2, LevelShape3;
}
