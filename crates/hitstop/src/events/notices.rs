//! The reports of everything but hits. Places and directions are in world space.

use core::fmt;

use crate::fault::Fault;
use crate::geometry::Dimension;
use crate::ids::{ActorId, AttackId, HitId, TerrainId, TileMapId};
use crate::saved::{Number, Reader, Sink, Stored, Value, stored};

/// How one group of hitboxes came out of a clash.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Clash<D: Dimension> {
    /// The same whenever this tick is simulated.
    pub id: HitId,
    /// The attack that the group belongs to.
    pub attack: AttackId,
    /// The actor that carries the group.
    pub attacker: ActorId,
    /// The actor that carries its strongest opponent.
    pub other: ActorId,
    /// The game's number for `attacker`.
    pub attacker_data: u64,
    /// The game's number for `other`.
    pub other_data: u64,
    /// The game's number for the hitbox.
    pub hitbox_data: u64,
    /// The game's number for the opponent's hitbox.
    pub other_hitbox_data: u64,
    /// The game's number for the properties of the hitbox.
    pub hitbox_props: u32,
    /// The game's number for the properties of the opponent's hitbox.
    pub other_hitbox_props: u32,
    /// The group lost or drew, has no `durability` left, and strikes nothing more.
    pub ended: bool,
    /// A point on both shapes.
    pub point: D::Point,
    /// The unit vector out of the opponent's hitbox.
    pub normal: D::Point,
}

/// A thing that stops hitboxes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Wall {
    /// A piece of terrain.
    Terrain(TerrainId),
    /// A solid tile or a slope.
    #[non_exhaustive]
    Tile {
        /// The map that it is in.
        map: TileMapId,
        /// From the left, counted from 0.
        column: u32,
        /// From the top, counted from 0.
        row: u32,
    },
    /// One of this actor's solid boxes.
    Solid(ActorId),
}

impl Value for Wall {
    fn visit(&self, sink: &mut impl Sink) {
        match *self {
            Self::Terrain(id) => {
                sink.number(Number::Tag(0, "Terrain"));
                id.visit(sink);
            }
            Self::Tile { map, column, row } => {
                sink.number(Number::Tag(1, "Tile"));
                (map, [column, row]).visit(sink);
            }
            Self::Solid(actor) => {
                sink.number(Number::Tag(2, "Solid"));
                actor.visit(sink);
            }
        }
    }
}

impl Stored for Wall {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Fault> {
        match reader.read::<u8>()? {
            0 => Ok(Self::Terrain(reader.read()?)),
            1 => Ok(Self::Tile { map: reader.read()?, column: reader.read()?, row: reader.read()? }),
            2 => Ok(Self::Solid(reader.read()?)),
            _ => Err(reader.unknown_tag()),
        }
    }
}

/// A group of hitboxes that went into a wall.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct WallHit<D: Dimension> {
    /// The same whenever this tick is simulated.
    pub id: HitId,
    /// The attack that the group belongs to.
    pub attack: AttackId,
    /// The actor that carries the group.
    pub attacker: ActorId,
    /// What it went into.
    pub wall: Wall,
    /// The game's number for `attacker`.
    pub attacker_data: u64,
    /// The game's number for the hitbox.
    pub hitbox_data: u64,
    /// The game's number for the terrain, the tile map or the solid box.
    pub wall_data: u64,
    /// The game's number for the properties of the hitbox.
    pub hitbox_props: u32,
    /// The group ends here, and strikes nothing more.
    pub ended: bool,
    /// A point on both shapes.
    pub point: D::Point,
    /// The unit vector out of the wall.
    pub normal: D::Point,
}

/// A life whose health reached 0.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Death {
    /// The actor whose life it is.
    pub victim: ActorId,
    /// The game's number for it.
    pub victim_data: u64,
}

stored!(Death { victim, victim_data });

/// A sensor, and a life that entered or left it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Sensed {
    /// The actor that carries the sensor.
    pub actor: ActorId,
    /// The actor whose life it is.
    pub life: ActorId,
    /// The game's number for `actor`.
    pub actor_data: u64,
    /// The game's number for `life`.
    pub life_data: u64,
    /// The game's number for the sensor.
    pub sensor_data: u64,
    /// The game's number for the properties of the sensor box.
    pub sensor_props: u32,
}

/// A hitbox that touched a box, and passed through.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Miss {
    /// The attack that the hitbox belongs to.
    pub attack: AttackId,
    /// The actor that carries the hitbox.
    pub attacker: ActorId,
    /// The actor that carries the box.
    pub victim: ActorId,
    /// The game's number for `attacker`.
    pub attacker_data: u64,
    /// The game's number for `victim`.
    pub victim_data: u64,
    /// The game's number for the hitbox.
    pub hitbox_data: u64,
    /// The game's number for the box.
    pub box_data: u64,
    /// The game's number for the properties of the hitbox.
    pub hitbox_props: u32,
    /// The game's number for the properties of the box.
    pub box_props: u32,
    /// The first reason that applies.
    pub reason: MissReason,
}

/// Why a hitbox passed through a box, in the order in which the reasons are tried. It displays as the
/// word that files and logs use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum MissReason {
    /// The two have one root or, for [`Targets::All`](crate::Targets::All), one life.
    Kin,
    /// The two are on one team.
    Team,
    /// The victim has died.
    Dead,
    /// None of the box's layers is in the hitbox's mask.
    Layer,
    /// The box or its actor ignores one of the hitbox's tags.
    Ignored,
    /// The victim is in mercy, or the game made it invulnerable.
    Invulnerable,
    /// The box is a shield, and the hitbox is unblockable.
    Unblockable,
    /// The box is a shield, and the attack comes from outside its arc.
    Behind,
    /// A wall stands between the hitbox's source and the box.
    Wall,
    /// The hitbox's group has ended.
    Ended,
    /// The attack is disarmed.
    Disarmed,
    /// The group has struck this life before.
    AlreadyHit,
    /// The group has lost a clash on this tick, or its life has been frozen since it did.
    Clashed,
    /// The hitbox is a grab, and the actor that it would hold is pinned.
    Pinned,
    /// The box is a shield of a life in hitstun, or the hitbox is a grab that cannot take a stunned or held life.
    Stunned,
    /// The hit would drain a meter that has `gate` below its `min`.
    Meter,
    /// The game vetoed the contact.
    Vetoed,
    /// The hitbox had already rebounded from something else on its way.
    Rebounded,
}

impl fmt::Display for MissReason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Kin => "kin",
            Self::Team => "team",
            Self::Dead => "dead",
            Self::Layer => "layer",
            Self::Ignored => "ignored",
            Self::Invulnerable => "invulnerable",
            Self::Unblockable => "unblockable",
            Self::Behind => "behind",
            Self::Wall => "wall",
            Self::Ended => "ended",
            Self::Disarmed => "disarmed",
            Self::AlreadyHit => "already_hit",
            Self::Clashed => "clashed",
            Self::Pinned => "pinned",
            Self::Stunned => "stunned",
            Self::Meter => "meter",
            Self::Vetoed => "vetoed",
            Self::Rebounded => "rebounded",
        })
    }
}

/// A group of hitboxes that passed through an actor, which was invulnerable or ignored it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Dodge {
    /// The actor that dodged.
    pub actor: ActorId,
    /// The attack that the group belongs to.
    pub attack: AttackId,
    /// The actor that carries the group.
    pub attacker: ActorId,
    /// The game's number for `actor`.
    pub actor_data: u64,
    /// The game's number for `attacker`.
    pub attacker_data: u64,
}

/// A step that left out some contacts of its thickest crowds, or a spawn for which there was no room. They are the same on every machine.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Overflow {
    /// The world's [`contact_limit`](crate::Settings::contact_limit).
    pub limit: u32,
}
