//! Boxes. One type holds the keys of every role.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Role, ShapeEntry, is_false};

/// The boxes of an actor or a move, by role.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Boxes {
    /// Boxes that strike.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub hit: Vec<BoxEntry>,
    /// Boxes that can be struck.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub hurt: Vec<BoxEntry>,
    /// Boxes that block.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub shield: Vec<BoxEntry>,
    /// Boxes that are walls, and that push and carry movers.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub solid: Vec<BoxEntry>,
    /// Boxes that keep bodies apart.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub push: Vec<BoxEntry>,
    /// Boxes that report lives entering and leaving.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub sensor: Vec<BoxEntry>,
}

impl Boxes {
    /// The boxes of one role.
    pub fn of(&self, role: Role) -> &[BoxEntry] {
        match role {
            Role::Hit => &self.hit,
            Role::Hurt => &self.hurt,
            Role::Shield => &self.shield,
            Role::Solid => &self.solid,
            Role::Push => &self.push,
            Role::Sensor => &self.sensor,
        }
    }

    /// The boxes of one role, to change.
    pub fn of_mut(&mut self, role: Role) -> &mut Vec<BoxEntry> {
        match role {
            Role::Hit => &mut self.hit,
            Role::Hurt => &mut self.hurt,
            Role::Shield => &mut self.shield,
            Role::Solid => &mut self.solid,
            Role::Push => &mut self.push,
            Role::Sensor => &mut self.sensor,
        }
    }

    /// Every box, with its role and its index among the boxes of that role.
    pub fn iter(&self) -> impl Iterator<Item = (Role, usize, &BoxEntry)> {
        Role::ALL.iter().flat_map(|&role| {
            self.of(role).iter().enumerate().map(move |(index, entry)| (role, index, entry))
        })
    }
}

/// A shape with a role.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct BoxEntry {
    /// What events call the box.
    pub name: Option<String>,
    /// `[first, last]`: when the box is live in its move. Default all.
    pub frames: Option<[u32; 2]>,
    /// The bone whose space the shape is in.
    pub bone: Option<String>,
    /// The shape, in the space of the actor or the bone.
    #[serde(flatten)]
    pub shape: ShapeEntry,
    /// A name by which the box is turned off and on. It starts on.
    pub switch: Option<String>,
    /// Sides from which a hitbox must get its centre to the edge (2D).
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub open: Vec<Side>,
    /// Each group of an attack lands once on each group of a life's boxes. Default 0.
    pub group: Option<u32>,
    /// Of the boxes that touch, the one with the highest lands. Default 0.
    pub priority: Option<i32>,
    /// Health taken by a hit. Default 0.
    #[schemars(range(min = 0))]
    pub damage: Option<f32>,
    /// Health taken by a block. Default 0.
    #[schemars(range(min = 0))]
    pub chip: Option<f32>,
    /// A hit takes all the health that the life has.
    #[serde(default, skip_serializing_if = "is_false")]
    pub lethal: bool,
    /// `[attacker, victim]`: ticks for which each is frozen by a hit or a block.
    pub hitstop: Option<[u32; 2]>,
    /// Ticks of stun that a hit reports. Default 0.
    pub hitstun: Option<u32>,
    /// Ticks of stun that a block reports. Default 0.
    pub blockstun: Option<u32>,
    /// A local vector, reported turned and mirrored with the attacker.
    pub knockback: Option<Vec<f32>>,
    /// What kind of blow this is, for `guards` and `ignores`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tags: Vec<String>,
    /// Only boxes on one of these layers are touched. Default any box.
    pub mask: Option<Vec<String>>,
    /// Whom it can strike. Default "enemies".
    pub targets: Option<Targets>,
    /// The point that the blow comes from. Default a ray's start, or the actor's heart.
    pub source: Option<Vec<f32>>,
    /// Tests the whole path since the last tick, and not only its end. Default only on ticks when it is fast.
    pub sweep: Option<bool>,
    /// What walls do to it. By default they shelter victims from a ray, a move's hitbox or a fast shot.
    pub walls: Option<Walls>,
    /// Meets its victims where they were this many ticks ago.
    #[schemars(range(min = 0))]
    pub rewind: Option<f32>,
    /// The group ends when it has landed this many times.
    #[schemars(range(min = 1))]
    pub max_hits: Option<u32>,
    /// It can land on the same life again after this many ticks.
    #[schemars(range(min = 1))]
    pub rehit: Option<u32>,
    /// It can land on the same life again once a tick ends with the two apart. With neither this nor `rehit`, an
    /// actor's own hitbox lands again when the mercy that it gave ends, or after 30 ticks apart.
    pub reentry: Option<bool>,
    /// The protection that it passes through.
    pub bypass: Option<Bypass>,
    /// Passes through shields and guards.
    #[serde(default, skip_serializing_if = "is_false")]
    pub unblockable: bool,
    /// Can clash with other hitboxes that can.
    #[serde(default, skip_serializing_if = "is_false")]
    pub clash: bool,
    /// Its strength in a clash. Default 0.
    pub clash_rank: Option<i32>,
    /// When two lives hit each other, the lower rank's hits are absorbed. Default 0.
    pub trade_rank: Option<i32>,
    /// Sends its actor away from the face that it struck (2D).
    #[serde(default, skip_serializing_if = "is_false")]
    pub rebound: bool,
    /// The layers that the box is on, for a `mask`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub layers: Vec<String>,
    /// Hitboxes with one of these tags pass through.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub ignores: Vec<String>,
    /// Hits with one of these tags become blocks.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub guards: Vec<String>,
    /// Damage is multiplied by this. Default 1.
    #[schemars(range(min = 0))]
    pub multiplier: Option<f32>,
    /// Taken off the damage, after `multiplier`. Default 0.
    #[schemars(range(min = 0))]
    pub armor: Option<f32>,
    /// Moves out a rebounding hitbox that is stuck inside (2D).
    #[serde(default, skip_serializing_if = "is_false")]
    pub push_out: bool,
    /// The local direction that the shield faces. Default every way.
    pub front: Option<Vec<f32>>,
    /// The width in degrees of what it covers, around `front`. Default 180.
    #[schemars(range(min = 0, max = 360))]
    pub arc: Option<f32>,
    /// A block disarms the whole attack for the rest of the tick and this many more.
    pub disarm: Option<u32>,
    /// Stops only movers that come from above, and is no wall.
    #[serde(default, skip_serializing_if = "is_false")]
    pub one_way: bool,
}

impl BoxEntry {
    /// A box with nothing but a shape.
    pub fn new(shape: ShapeEntry) -> Self {
        Self {
            name: None,
            frames: None,
            bone: None,
            shape,
            switch: None,
            open: Vec::new(),
            group: None,
            priority: None,
            damage: None,
            chip: None,
            lethal: false,
            hitstop: None,
            hitstun: None,
            blockstun: None,
            knockback: None,
            tags: Vec::new(),
            mask: None,
            targets: None,
            source: None,
            sweep: None,
            walls: None,
            rewind: None,
            max_hits: None,
            rehit: None,
            reentry: None,
            bypass: None,
            unblockable: false,
            clash: false,
            clash_rank: None,
            trade_rank: None,
            rebound: false,
            layers: Vec::new(),
            ignores: Vec::new(),
            guards: Vec::new(),
            multiplier: None,
            armor: None,
            push_out: false,
            front: None,
            arc: None,
            disarm: None,
            one_way: false,
        }
    }

    /// Whether the box is live on a frame of its move.
    pub fn is_live_on(&self, frame: u32) -> bool {
        self.frames.is_none_or(|[first, last]| (first..=last).contains(&frame))
    }
}

/// A side of a box, in its local space.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Side {
    /// Toward -x.
    Left,
    /// Toward +x.
    Right,
    /// Upward.
    Top,
    /// Downward.
    Bottom,
}

/// Whom a hitbox can strike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Targets {
    /// All but kin and team mates.
    Enemies,
    /// All but kin.
    Others,
    /// All but its own life.
    All,
}

/// What walls do to a hitbox.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Walls {
    /// Nothing.
    Ignore,
    /// It cannot strike through one, and gives a `wall` event: for swings and blasts.
    Clip,
    /// The same, and its group ends where it enters one: for projectiles.
    End,
    /// The same, and its actor goes back to the contact and loses its velocity: for arrows that stick.
    Stop,
}

/// The protection that a hitbox passes through.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Bypass {
    /// Mercy after a hit.
    Mercy,
    /// Mercy, and invulnerability granted by the game.
    All,
}
