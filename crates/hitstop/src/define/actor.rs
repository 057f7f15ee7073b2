//! A kind of actor.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use super::boxes::Boxes;
use super::mount::{check_bone, check_pose, check_switch};
use super::{Hitbox, Hurtbox, Mover, Pushbox, Sensor, Shield, Solid, check_hazard};
use crate::error::Error;
use crate::geometry::{Dim2, Dimension, Pose};

keys! {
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
    pub struct ActorDef<D> {
        for ActorDef<D> in (self) {
            boxes: Boxes<D>;
            /// The health that it starts with. Its life dies at 0. Without it, the game keeps count from the events.
            health, get_health: Option<f32> as positive;
            /// The ticks for which it is protected after a hit that does damage. This implies `one_hit`.
            mercy, get_mercy: u32;
            /// Its life takes only the best of the hits of a tick.
            one_hit, get_one_hit: bool;
            /// Its team, whose members spare each other. Without one it follows its parent's or owner's.
            team, get_team: Option<u32>;
            /// Hits on it with one of these tags become blocks.
            guards, get_guards: u64 as tags;
            /// Hitboxes with one of these tags pass through it.
            ignores, get_ignores: u64 as tags;
            /// Whether the world's history keeps it. If not, hitboxes with `rewind` meet it in the present.
            recorded, get_recorded: bool = true;
        }
        for ActorDef<Dim2> in (self) {
            /// Makes it a body that the level stops, for as long as it is not pinned.
            mover, get_mover: Option<Mover> as custom;
        }
        for ActorDef<D> in (self) {
            /// Two actors whose pushboxes overlap give way in inverse proportion to this.
            weight, get_weight: f32 as positive = 1.0;
        }
        for ActorDef<Dim2> in (self) {
            /// Its hitboxes, hurtboxes and shields stand around the centre of every
            /// [`Tile::Hazard`](crate::Tile::Hazard) of this kind, and not at its position. Spawn one, anywhere: all
            /// those tiles are its one life, and share its log. They neither end at walls, rewind nor rebound, and
            /// hazards do not meet each other.
            hazard, get_hazard: Option<u8> as custom;
            bones: BTreeMap<u32, Pose<D>>;
            // `switches_off` as bits, once the definition is accepted.
            off: u64;
            switches_off: Vec<u32>, derived;
        }
    }
    /// An actor with no boxes and no health.
    pub fn new();
}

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
    adders! {
        hit: Hitbox;
        hurt: Hurtbox;
        shield: Shield;
        solid: Solid;
        push: Pushbox;
        sensor: Sensor;
    }

    box_lists!();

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
        self.check_keys()?;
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
