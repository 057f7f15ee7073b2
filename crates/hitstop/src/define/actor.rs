//! A kind of actor.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use super::boxes::Boxes;
use super::mount::{check_bone, check_pose, check_switch};
use super::{Hitbox, Hurtbox, Mover, Pushbox, Sensor, Shield, Solid, check_hazard};
use crate::error::Error;
use crate::fault::check_factor;
use crate::geometry::{Dim2, Dimension, Pose};
use crate::saved::value;

/// A kind of actor: its own boxes, and what each one starts with.
///
/// ```
/// use hitstop::{ActorDef, Hitbox, Hurtbox, circle};
///
/// // It hurts twice a second for as long as the two touch.
/// let slime = ActorDef::new()
///     .hurt(Hurtbox::new(circle(0., 6., 6.)))
///     .hit(Hitbox::new(circle(0., 6., 5.)).damage(1.).rehit(30))
///     .health(3.);
/// assert_eq!(slime.hitboxes().len(), 1);
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct ActorDef<D: Dimension> {
    pub(crate) boxes: Boxes<D>,
    pub(crate) health: Option<f32>,
    pub(crate) mercy: u32,
    pub(crate) one_hit: bool,
    pub(crate) team: Option<u32>,
    pub(crate) guards: u64,
    pub(crate) ignores: u64,
    pub(crate) recorded: bool,
    pub(crate) mover: Option<Mover>,
    pub(crate) weight: f32,
    pub(crate) hazard: Option<u8>,
    pub(crate) bones: BTreeMap<u32, Pose<D>>,
    switches_off: Vec<u32>,
    /// `switches_off` as bits, once the definition is accepted.
    pub(crate) off: u64,
}

value!(ActorDef<D> {
    boxes, health, mercy, one_hit, team, guards, ignores, recorded, mover, weight, hazard, bones, off,
} derived { switches_off });

impl<D: Dimension> Default for ActorDef<D> {
    fn default() -> Self {
        Self::new()
    }
}

macro_rules! adders {
    ($($add:ident: $type:ident;)*) => {$(
        #[doc = concat!("Adds a [`", stringify!($type), "`] of the actor's own.")]
        #[must_use]
        pub fn $add(mut self, $add: $type<D>) -> Self {
            self.boxes.$add.push($add);
            self
        }
    )*};
}

impl<D: Dimension> ActorDef<D> {
    /// An actor with no boxes and no health.
    pub fn new() -> Self {
        Self {
            boxes: Boxes::default(),
            health: None,
            mercy: 0,
            one_hit: false,
            team: None,
            guards: 0,
            ignores: 0,
            recorded: true,
            mover: None,
            weight: 1.0,
            hazard: None,
            bones: BTreeMap::new(),
            switches_off: Vec::new(),
            off: 0,
        }
    }

    adders! {
        hit: Hitbox;
        hurt: Hurtbox;
        shield: Shield;
        solid: Solid;
        push: Pushbox;
        sensor: Sensor;
    }

    box_lists!();

    options! {
        /// The health that it starts with. Without it, the game keeps its own and reads the events.
        health, get_health: f32 => health;
        /// Its team, unless it is spawned with another.
        team, get_team: u32 => team;
    }

    values! {
        /// The ticks for which it is protected after a hit that does damage. This implies `one_hit`.
        mercy, get_mercy: u32 => mercy;
        /// It takes only the best of the hits of a tick.
        one_hit, get_one_hit: bool => one_hit;
        /// The tags that it starts out blocking.
        guards, get_guards: u64 => guards;
        /// The tags that start out passing through it.
        ignores, get_ignores: u64 => ignores;
        /// Whether the world's history keeps it, as by default. If not, rewound hitboxes meet it in the present.
        recorded, get_recorded: bool => recorded;
        /// Two actors whose pushboxes overlap give way in inverse proportion to this. The default is 1.
        weight, get_weight: f32 => weight;
    }

    /// Sets the pose in which a bone starts. A bone with none starts at the actor's position, unturned.
    #[must_use]
    pub fn bone(mut self, bone: u32, pose: Pose<D>) -> Self {
        self.bones.insert(bone, pose);
        self
    }

    /// The pose given to [`bone`](Self::bone), if any.
    pub fn get_bone(&self, bone: u32) -> Option<Pose<D>> {
        self.bones.get(&bone).copied()
    }

    /// Has a switch start off. The others start on.
    #[must_use]
    pub fn switch_off(mut self, switch: u32) -> Self {
        self.switches_off.push(switch);
        self
    }

    /// Whether the switch starts off.
    pub fn is_switched_off(&self, switch: u32) -> bool {
        self.switches_off.contains(&switch)
    }

    /// Whether history keeps it. A hazard is part of the level, which is always met in the present.
    #[inline]
    pub(crate) fn is_recorded(&self) -> bool {
        self.recorded && self.hazard.is_none()
    }

    pub(super) fn prepare(&mut self) -> Result<(), Error> {
        self.boxes.prepare(None)?;
        self.health.map_or(Ok(()), |health| check_factor("health", health))?;
        check_factor("weight", self.weight)?;
        self.mover.as_ref().map_or(Ok(()), Mover::validate)?;
        check_hazard(self.hazard)?;
        self.boxes.acts_alone |= self.hazard.is_some();
        for (&bone, pose) in &self.bones {
            check_bone(bone)?;
            check_pose(pose)?;
        }
        for &switch in &self.switches_off {
            check_switch(switch)?;
            self.off |= 1 << switch;
        }
        Ok(())
    }
}

impl ActorDef<Dim2> {
    options! {
        /// Makes it a body that the level stops, for as long as it is not pinned.
        mover, get_mover: Mover => mover;
        /// Its hitboxes, hurtboxes and shields stand around the centre of every
        /// [`Tile::Hazard`](crate::Tile::Hazard) of this kind, and not at its position. Spawn one, anywhere: all
        /// those tiles are its one life, and share its log. They neither end at walls, rewind nor rebound, and
        /// hazards do not meet each other.
        hazard, get_hazard: u8 => hazard;
    }
}
