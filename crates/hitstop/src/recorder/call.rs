//! Every call that changes a world's state, as data.
//!
//! Recordings store the numbers, so a new call takes the next one, and no row is changed or removed.

use alloc::vec::Vec;

use crate::apply::Amendment;
use crate::define::{DefinitionList, Facing, Hitbox, Mover, Overrides, Pin, Spawn, Terrain, Tile};
use crate::fault::Fault;
use crate::geometry::{Dimension, Pose, Rotation};
use crate::ids::{ActorDefId, ActorId, AttackId, MoveId, TerrainId, TileMapId};
use crate::saved::{Reader, Sink, Stored, Value};
use crate::state::Tiles;

/// Declares the enum, whose bytes are a variant's number and then its arguments.
macro_rules! calls {
    ($($number:literal $name:ident($($argument:ident: $type:ty),*);)*) => {
        /// Each variant stands for the method of [`World`](crate::World) that has its name.
        #[derive(Debug)]
        #[allow(clippy::large_enum_variant, reason = "there is only one at a time")]
        pub(crate) enum Call<D: Dimension> {
            $($name($($type),*),)*
        }

        impl<D: Dimension> Value for Call<D> {
            fn visit(&self, sink: &mut impl Sink) {
                match self {
                    $(Self::$name($($argument),*) => {
                        u8::visit(&$number, sink);
                        $($argument.visit(sink);)*
                    })*
                }
            }
        }

        impl<D: Dimension> Stored for Call<D> {
            fn read(reader: &mut Reader<'_>) -> Result<Self, Fault> {
                match reader.read::<u8>()? {
                    $($number => Ok(Self::$name($(reader.field(stringify!($argument))?),*)),)*
                    _ => Err(reader.unknown_tag()),
                }
            }
        }
    };
}

calls! {
    0 DefineAll(definitions: DefinitionList<D>);
    1 RetainContacts(vetoed: Vec<u32>);
    2 AmendOutcomes(amendments: Vec<Amendment<D>>);
    3 SpawnWith(definition: ActorDefId, spawn: Spawn<D>);
    4 Reset(actor: ActorId, spawn: Spawn<D>);
    5 Remove(actor: ActorId);
    6 SetDefinition(actor: ActorId, definition: ActorDefId);
    7 SetData(actor: ActorId, data: u64);
    8 SetPosition(actor: ActorId, position: D::Point);
    9 Teleport(actor: ActorId, position: D::Point);
    10 SetVelocity(actor: ActorId, velocity: D::Point);
    11 SetFacing(actor: ActorId, facing: Facing);
    12 SetRotation(actor: ActorId, rotation: Rotation<D>);
    13 SetScale(actor: ActorId, scale: f32);
    14 SetBone(actor: ActorId, bone: u32, pose: Pose<D>);
    15 SetBones(actor: ActorId, poses: Vec<Pose<D>>);
    16 Play(actor: ActorId, move_id: MoveId);
    17 Stop(actor: ActorId);
    18 SetFrame(actor: ActorId, frame: u32);
    19 TryPlay(actor: ActorId, move_id: MoveId, buffer: Option<u32>);
    20 StartAttack(actor: ActorId, ticks: u32, hitbox: Hitbox<D>);
    21 Strike(attacker: ActorId, victim: ActorId, hitbox: Hitbox<D>);
    22 AddHitbox(attack: AttackId, hitbox: Hitbox<D>);
    23 ClearHitboxes(attack: AttackId);
    24 SetOverrides(attack: AttackId, overrides: Overrides<D>);
    25 ClearLog(attack: AttackId);
    26 EndAttack(attack: AttackId);
    27 RestartOwnAttack(actor: ActorId);
    28 SetSpeed(actor: ActorId, speed: f32);
    29 SetTimeScale(actor: ActorId, time_scale: f32);
    30 SetWorldTimeScale(time_scale: f32);
    31 SetOwner(actor: ActorId, owner: Option<ActorId>);
    32 SetTeam(actor: ActorId, team: Option<u32>);
    33 PinWith(actor: ActorId, parent: ActorId, pin: Pin<D>);
    34 Unpin(actor: ActorId);
    35 SetHealth(actor: ActorId, health: f32);
    36 Revive(actor: ActorId);
    37 SetFrozen(actor: ActorId, ticks: u32);
    38 SetInvulnerable(actor: ActorId, ticks: u32);
    39 SetMercy(actor: ActorId, ticks: u32);
    40 SetStunned(actor: ActorId, ticks: u32);
    41 SetMeter(actor: ActorId, meter: u32, value: f32);
    42 Release(actor: ActorId, velocity: D::Point);
    43 SetGuards(actor: ActorId, tags: u64);
    44 SetIgnores(actor: ActorId, tags: u64);
    45 SetSwitch(actor: ActorId, switch: u32, on: bool);
    46 SetMover(actor: ActorId, mover: Option<Mover<D>>);
    47 DropThrough(actor: ActorId);
    48 MoveBy(actor: ActorId, travel: D::Point);
    49 AddTerrain(terrain: Terrain<D>);
    50 AddMesh(digest: u64, one_way: bool, data: u64);
    51 RemoveTerrain(id: TerrainId);
    52 AddTileMap(tiles: Tiles<D>);
    53 RemoveTileMap(id: TileMapId);
    54 SetTile(map: TileMapId, column: u32, row: u32, tile: Tile);
}

impl<D: Dimension> Call<D> {
    pub(crate) fn edits_level(&self) -> bool {
        matches!(
            self,
            Self::AddTerrain(_)
                | Self::AddMesh(..)
                | Self::RemoveTerrain(_)
                | Self::AddTileMap(_)
                | Self::RemoveTileMap(_)
                | Self::SetTile(..)
        )
    }
}
