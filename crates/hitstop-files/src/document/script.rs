//! What a scenario does.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{BonePose, BoxEntry, Facing, MoverEntry, ShapeTable, TerrainEntry, TilemapEntry};

/// What the game does before one tick: to one actor, to the level, or to both.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Command {
    /// The tick that it comes before, counted from 1.
    #[schemars(range(min = 1))]
    pub tick: u32,
    /// The actor's name. An entry that changes only the level has none.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub actor: String,
    /// Starts it again as it was spawned, as a pool does. Attacks forget that they have hit it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub reset: bool,
    /// Makes it the kind of actor that has this name.
    pub definition: Option<String>,
    /// Ends its move.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub stop: bool,
    /// Starts this move.
    pub play: Option<String>,
    /// Sets the frame of its move. Hitboxes of skipped frames are live for the tick.
    #[schemars(range(min = 1))]
    pub frame: Option<u32>,
    /// Tries this move, after the entry's other keys. A refusal gives a `refused` event.
    #[serde(rename = "try")]
    pub try_play: Option<String>,
    /// Repeats a `try` that is refused for this many ticks more, not counting hitstop.
    pub buffer: Option<u32>,
    /// Sets the speed of its moves.
    #[schemars(range(min = 0, max = 64))]
    pub speed: Option<f32>,
    /// Sets the time scale of its life or, in an entry with no `actor`, of the world.
    #[schemars(range(min = 0, max = 64))]
    pub time_scale: Option<f32>,
    /// Travels to this position.
    pub at: Option<Vec<f32>>,
    /// Jumps to this position, sweeping nothing.
    pub teleport: Option<Vec<f32>>,
    /// Faces this way.
    pub facing: Option<Facing>,
    /// Degrees from +x toward +y (2D).
    pub angle: Option<f32>,
    /// A quaternion, `[x, y, z, w]` (3D).
    pub rotation: Option<[f32; 4]>,
    /// Sets its velocity.
    pub velocity: Option<Vec<f32>>,
    /// Sets the size of its boxes.
    #[schemars(extend("exclusiveMinimum" = 0))]
    pub scale: Option<f32>,
    /// Poses the bones named.
    #[serde(default, skip_serializing_if = "IndexMap::is_empty")]
    pub bones: IndexMap<String, BonePose>,
    /// Gives it a new owner, and starts its own attack afresh.
    pub owner: Option<String>,
    /// Leaves it with no owner.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub disown: bool,
    /// Pins it to this actor, where it stands.
    pub pin: Option<String>,
    /// With `pin`, it keeps a life of its own. Default true if it has health.
    pub own_life: Option<bool>,
    /// With `pin`, it follows this bone of its parent.
    pub bone: Option<String>,
    /// With `pin`, it jumps to this pose, in the space of the bone or the parent.
    pub pose: Option<BonePose>,
    /// Frees it from its parent, where it stands.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub unpin: bool,
    /// Puts it on this team.
    pub team: Option<u32>,
    /// Has it follow the team of its parent or owner, or be on none.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub leave_team: bool,
    /// Gives its life the health that it started with.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub revive: bool,
    /// Sets the health of its life.
    pub health: Option<f32>,
    /// Freezes its life for this many ticks, this one first.
    pub freeze: Option<u32>,
    /// Sets the ticks of mercy that its life has left.
    pub mercy: Option<u32>,
    /// Sets these meters of its life: `{ power = 100 }`.
    #[serde(default, skip_serializing_if = "IndexMap::is_empty")]
    pub meters: IndexMap<String, f32>,
    /// Puts its life in hitstun for this many ticks, this one first, and stops its moves. With 0 it recovers at once.
    pub stun: Option<u32>,
    /// Has it let go of any actor that it holds, with this velocity in its own space.
    pub release: Option<Vec<f32>>,
    /// Replaces the tags that it guards against.
    pub guards: Option<Vec<String>>,
    /// Replaces the tags that it ignores.
    pub ignores: Option<Vec<String>>,
    /// Protects its life for this many ticks, this one first.
    pub invulnerable: Option<u32>,
    /// Turns on its boxes that have one of these as their `switch`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub on: Vec<String>,
    /// Turns off its boxes that have one of these as their `switch`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub off: Vec<String>,
    /// Starts an attack beside its move, for this many ticks, with the boxes of `hit`.
    #[schemars(range(min = 1))]
    pub attack: Option<u32>,
    /// Strikes this actor with each box of `hit`, wherever the two are. The boxes' shapes are not used.
    pub strike: Option<String>,
    /// Which attack the keys from here to `end_attack` are for. Default the first that it has of the three.
    pub of: Option<AttackChoice>,
    /// Starts the attack of its own hitboxes afresh.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub restart_attack: bool,
    /// Takes away the hitboxes that the script gave the attack.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub clear_hitboxes: bool,
    /// Adds hitboxes to the attack.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub hit: Vec<BoxEntry>,
    /// Gives the attack values in place of those of all its hitboxes.
    pub overrides: Option<OverridesEntry>,
    /// Has the attack forget whom it has struck.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub clear_log: bool,
    /// Ends the attack.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub end_attack: bool,
    /// Gives it these values as a mover.
    pub mover: Option<MoverEntry>,
    /// It is no longer a mover.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub remove_mover: bool,
    /// Moves its mover this far at once, sliding along what it meets.
    pub move_by: Option<Vec<f32>>,
    /// Has its mover fall through any one-way platform that it stands on.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub drop_through: bool,
    /// Removes it, and whatever is pinned to it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub remove: bool,
    /// Removes the terrain and tile maps that have these names.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub remove_level: Vec<String>,
    /// Adds terrain.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub terrain: Vec<TerrainEntry>,
    /// Adds tile maps (2D).
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tilemaps: Vec<TilemapEntry>,
    /// Changes tiles, each given as `{ map, column, row, tile }` (2D).
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tiles: Vec<TileChange>,
}

/// One of an actor's attacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum AttackChoice {
    /// The last that `attack` started.
    Attack,
    /// That of its move.
    Move,
    /// That of its own hitboxes.
    Own,
}

/// Values for one attack.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct OverridesEntry {
    // Generated from the keys of Overrides.
    /// Replaces the damage.
    #[schemars(range(min = 0))]
    pub damage: Option<f32>,
    /// Multiplies the damage and the chip, so that sweet and sour spots keep their proportion.
    #[schemars(range(min = 0))]
    pub power: Option<f32>,
    /// Scales each hitbox about its centre, or a ray about its start.
    #[schemars(extend("exclusiveMinimum" = 0))]
    pub size: Option<f32>,
    /// Replaces the ticks of rewind.
    #[schemars(range(min = 0))]
    pub rewind: Option<f32>,
    /// Replaces the knockback.
    pub knockback: Option<Vec<f32>>,
    // End of the generated keys.
    /// Replaces the shape, as in `shape = { ray = [0, 0, 80, 60] }`.
    pub shape: Option<ShapeTable>,
}

/// A new tile for one square of a map.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct TileChange {
    /// The name of the tile map. Default the file's first.
    pub map: Option<String>,
    /// From the left, counted from 0.
    pub column: u32,
    /// From the top, counted from 0.
    pub row: u32,
    /// One character, as in `rows`.
    pub tile: String,
}

impl Command {
    pub(crate) fn edits_level(&self) -> bool {
        !(self.remove_level.is_empty()
            && self.terrain.is_empty()
            && self.tilemaps.is_empty()
            && self.tiles.is_empty())
    }

    /// The part of it that needs no actor.
    pub(crate) fn without_actor(&self) -> Self {
        let Self { tick, time_scale, remove_level, terrain, tilemaps, tiles, .. } = self.clone();
        Self { tick, time_scale, remove_level, terrain, tilemaps, tiles, ..Self::default() }
    }
}
