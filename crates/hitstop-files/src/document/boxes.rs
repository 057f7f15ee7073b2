//! Boxes. One type holds the keys of every role.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::generated::*;
use super::{GrabEntry, Props, Role, ShapeEntry};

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
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct BoxEntry {
    /// What events call the box. An actor's sensor boxes with one name, or with none, are one sensor.
    pub name: Option<String>,
    /// `[first, last]`: when the box is live in its move. Default all.
    pub frames: Option<[u32; 2]>,
    /// The bone whose space the shape is in.
    pub bone: Option<String>,
    /// The shape, in the space of the actor or the bone.
    #[serde(flatten)]
    pub shape: ShapeEntry,
    /// `[z1, z2]`: makes a 2D shape a prism between these (3D).
    pub depth: Option<[f32; 2]>,
    /// A quaternion, `[x, y, z, w]`, that turns the shape about its middle (3D).
    pub rotation: Option<[f32; 4]>,
    /// A name by which the box is turned off and on. It starts on, unless its actor has it `off`.
    pub switch: Option<String>,
    /// Sides from which a hitbox must get its centre to the edge (2D).
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub open: Vec<Side>,
    // Generated from the keys of Hitbox, Hurtbox, Shield, Solid, Pushbox, Sensor.
    /// The hitboxes of one attack and group land on a life once between them. Use several for a multi-hit.
    pub group: Option<u32>,
    /// When boxes of a group touch one life together, the highest lands: a sweet spot.
    pub priority: Option<i32>,
    /// Whom it can strike. Default "enemies".
    pub targets: Option<Targets>,
    /// It strikes only boxes that have one of these layers.
    pub mask: Option<Vec<String>>,
    /// What kind of attack this is, for `guards` and `ignores` to match.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tags: Vec<String>,
    /// The protection that it strikes through. Such a hit starts no mercy. Default "none".
    pub bypass: Option<Bypass>,
    /// It passes through shields and guards.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub unblockable: bool,
    /// The damage of a hit, before the hurtbox's `multiplier` and `armor`.
    #[schemars(range(min = 0))]
    pub damage: Option<f32>,
    /// The damage of a block.
    #[schemars(range(min = 0))]
    pub chip: Option<f32>,
    /// A hit takes all the health that the life has, if it has health.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub lethal: bool,
    /// Its group ends once it has landed this many times, blocks included.
    #[schemars(range(min = 1))]
    pub max_hits: Option<u32>,
    /// It can land on the same life again after this many ticks.
    #[schemars(range(min = 1))]
    pub rehit: Option<u32>,
    /// Whether it can land on the same life again once a tick ends with the two apart. With neither this nor
    /// `rehit`, an actor's own hitbox lands again when the mercy that it gave ends, or after 30 ticks apart, and
    /// any other lands once.
    pub reentry: Option<bool>,
    /// It meets enemy hitboxes that also clash.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub clash: bool,
    /// It wins a clash if this beats the opponent's by more than the world's `clash_margin`.
    pub clash_rank: Option<i32>,
    /// When two lives hit each other on one tick, the hits of the lower rank are absorbed.
    pub trade_rank: Option<i32>,
    /// `[attacker, victim]`. The ticks for which a hit or block freezes the attacker and the victim.
    pub hitstop: Option<[u32; 2]>,
    /// The ticks for which a hit stuns a life that reacts to it. Events report it too.
    pub hitstun: Option<u32>,
    /// The ticks for which a block stuns a life that reacts to it. Events report it too.
    pub blockstun: Option<u32>,
    /// Whether it strikes all along its path since the last step, and so cannot tunnel. Unless this is set, it does
    /// on each tick on which it, or what it meets, is fast enough to.
    pub sweep: Option<bool>,
    /// When it lands, its actor's velocity is reflected from the face struck, as a ball's is.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub rebound: bool,
    /// What walls do to it. Default "auto".
    pub walls: Option<Walls>,
    /// It meets boxes where they were this many ticks ago: lag compensation. Fractions are allowed.
    #[schemars(range(min = 0))]
    pub rewind: Option<f32>,
    /// It also strikes the dead, who lose health but do not die again.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub hits_dead: bool,
    /// It clashes only with hitboxes that have one of these tags. Both sides must agree.
    pub clashes_with: Option<Vec<String>>,
    /// Its group ends once it has lost clashes on this many ticks. Default 1.
    #[schemars(range(min = 1))]
    pub durability: Option<u32>,
    /// A clash freezes its own life for this many ticks.
    pub clash_hitstop: Option<u32>,
    /// Adds this much knockback, directed from the attack's source to the victim, as an explosion does.
    pub blast: Option<f32>,
    /// It fights for whoever last hit its life, and works even when that life is dead: a thrown body.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub proxy: bool,
    /// A vector in the actor's space, reported turned and mirrored with the attacker.
    pub knockback: Option<Vec<f32>>,
    /// Where the attack comes from, in the box's space, for walls, shields and "nearer". Without one it comes from
    /// a ray's start, or else from the centre of the actor's first live hurtbox.
    pub source: Option<Vec<f32>>,
    /// Replaces `knockback` on a block.
    pub block_knockback: Option<Vec<f32>>,
    /// Replaces `knockback` on a hit on a life in the air.
    pub air_knockback: Option<Vec<f32>>,
    /// A hit or block gives the attacker's life this velocity, in the actor's space: a pogo's bounce.
    pub recoil: Option<Vec<f32>>,
    /// `{ meter = number }`. A hit multiplies these meters of the victim, before any drain: combo proration.
    #[serde(default, skip_serializing_if = "IndexMap::is_empty")]
    #[schemars(extend("additionalProperties" = { "type": "number", "minimum": 0 }))]
    pub prorate: IndexMap<String, f32>,
    /// `{ meter = number }`. A hit takes these amounts from the victim's meters.
    #[serde(default, skip_serializing_if = "IndexMap::is_empty")]
    pub drain: IndexMap<String, f32>,
    /// `{ meter = number }`. A hit adds these amounts to the meters of the attacker's root.
    #[serde(default, skip_serializing_if = "IndexMap::is_empty")]
    pub gain: IndexMap<String, f32>,
    /// `{ meter = number }`. A block takes these amounts from the victim's meters: guard damage.
    #[serde(default, skip_serializing_if = "IndexMap::is_empty")]
    pub block_drain: IndexMap<String, f32>,
    /// `{ meter = number }`. A block adds these amounts to the meters of the attacker's root.
    #[serde(default, skip_serializing_if = "IndexMap::is_empty")]
    pub block_gain: IndexMap<String, f32>,
    /// The layers that the box is on, for a `mask` to match.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub layers: Vec<String>,
    /// Hitboxes with one of these tags pass through.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub ignores: Vec<String>,
    /// A hit here with one of these tags becomes a block.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub guards: Vec<String>,
    /// Multiplies the damage of a hit here. Default 1.
    #[schemars(range(min = 0))]
    pub multiplier: Option<f32>,
    /// Comes off the damage of a hit here, after the `multiplier`.
    #[schemars(range(min = 0))]
    pub armor: Option<f32>,
    /// A hitbox with `rebound` that is inside it, and cannot hit it, is moved out by the shortest way.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub push_out: bool,
    /// A block disarms the whole attack for the rest of the tick and this many more: a parry.
    pub disarm: Option<u32>,
    /// It blocks only what comes from within its `arc` of this direction, in the actor's space. Without one it
    /// blocks from every side.
    pub front: Option<Vec<f32>>,
    /// The degrees that it covers around its `front`. Default 180.
    #[schemars(range(min = 0, max = 360))]
    pub arc: Option<f32>,
    /// It is no wall, and stops only movers that come from above.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub one_way: bool,
    // End of the generated keys.
    /// When it hits, its actor holds the victim.
    pub grab: Option<GrabEntry>,
    /// Multiplies the damage of a hit here, once for each of these tags that it has: `{ fire = 0.5 }`.
    #[serde(default, skip_serializing_if = "IndexMap::is_empty")]
    #[schemars(extend("additionalProperties" = { "type": "number", "minimum": 0 }))]
    pub takes: IndexMap<String, f32>,
    /// The game's own values, which Hitstop never reads. Events carry them.
    #[serde(default, skip_serializing_if = "Props::is_empty")]
    pub props: Props,
}

super::shape::shaped!(BoxEntry);

impl BoxEntry {
    /// A box with nothing but a shape.
    pub fn new(shape: ShapeEntry) -> Self {
        Self { shape, ..Self::default() }
    }

    /// Visits its points and vectors, with those of its grab, until `visit` fails.
    pub(crate) fn each_vector<E>(
        &mut self,
        mut visit: impl FnMut(&mut Vec<f32>) -> Result<(), E>,
    ) -> Result<(), E> {
        self.vectors_mut().into_iter().flatten().try_for_each(&mut visit)?;
        self.grab.iter_mut().flat_map(GrabEntry::vectors_mut).flatten().try_for_each(visit)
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
