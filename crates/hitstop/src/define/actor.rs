//! A kind of actor.

use crate::fault::{Fault, require};
use crate::limits::MAX_STALING;
use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use super::boxes::Boxes;
use super::known::Known;
use super::mount::{check_bone, check_pose, check_switch};
use super::takes::Takes;
use super::{
    Hitbox, Hurtbox, Meter, Mover, Pushbox, Reaction, Report, Sensor, Shield, Solid, check_hazard, kinds,
};
use crate::error::Error;
use crate::geometry::{Dim2, Dimension, Pose, Vector};
use crate::ids::MoveId;
use crate::role::Roles;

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
            /// Makes it a body that the level stops, for as long as it is not pinned.
            mover, get_mover: Option<Mover<D>> as custom;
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
        for ActorDef<D> in (self) {
            /// The frames of its moves that pass in one tick: attack speed.
            speed, get_speed: f32 as rate = 1.0, since 2;
            /// The ticks that pass for its life in one of the world's: slow motion or haste.
            time_scale, get_time_scale: f32 as rate = 1.0, since 2;
            /// The move that it plays whenever it is alive and has no other.
            idle, get_idle: Option<MoveId>, since 2;
            /// It is removed after this many ticks.
            lifetime, get_lifetime: Option<u32> as count, since 2;
            /// It is removed once all the groups of its own hitboxes have ended, as a spent shot is.
            vanish, get_vanish: bool, since 2;
            /// The game's own number for its properties. A catalog gives one to each table of `props`.
            props, get_props: u32 as custom, since 2;
            takes: Takes, since 2;
            // A bit for each `Report`.
            reports: u8, since 2;
            is_brought: bool, derived;
            meters: BTreeMap<u32, Meter>, since 2;
            reactions: Vec<Reaction>, since 2;
            staling: Vec<f32>, since 2;
        }
    }
    /// An actor with no boxes and no health.
    pub fn new();
    stored Self::audit;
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

    /// Multiplies the damage of a hit on it or its life, once for each of these tags that the hit has.
    #[must_use]
    pub fn takes(mut self, tags: u64, multiplier: f32) -> Self {
        self.takes.set(tags, multiplier);
        self
    }

    /// What [`takes`](Self::takes) multiplies the damage of a hit with these tags by.
    pub fn get_takes(&self, tags: u64) -> f32 {
        self.takes.of(tags)
    }

    /// Has it give one more kind of event.
    #[must_use]
    pub fn reports(mut self, report: Report) -> Self {
        self.reports |= 1 << report as u8;
        self
    }

    /// Whether it [`reports`](Self::reports) that.
    #[inline]
    pub fn is_reporting(&self, report: Report) -> bool {
        self.reports >> report as u8 & 1 == 1
    }

    /// Gives its life a [`Meter`], with a number from 0 to 63.
    #[must_use]
    pub fn meter(mut self, number: u32, meter: Meter) -> Self {
        self.meters.insert(number, meter);
        self
    }

    /// Its meters with their numbers, in order.
    pub fn meters(&self) -> impl ExactSizeIterator<Item = (u32, &Meter)> {
        self.meters.iter().map(|(&number, meter)| (number, meter))
    }

    /// The meter that was given this number.
    #[inline]
    pub fn get_meter(&self, number: u32) -> Option<&Meter> {
        self.meters.get(&number)
    }

    /// Adds a [`Reaction`], after those that it has. With none, its life is never stunned, and keeps its velocity.
    #[must_use]
    pub fn reaction(mut self, reaction: Reaction) -> Self {
        self.reactions.push(reaction);
        self
    }

    /// The reactions, in the order in which a blow tries them.
    pub fn reactions(&self) -> &[Reaction] {
        &self.reactions
    }

    /// Stale-move negation: it remembers its latest playings that hit, newest first, one for each of these fractions.
    /// A move loses that fraction of its damage for each place in which it is remembered.
    #[must_use]
    pub fn staling(mut self, fractions: impl IntoIterator<Item = f32>) -> Self {
        self.staling = fractions.into_iter().collect();
        self
    }

    /// The fractions that were given to [`staling`](Self::staling).
    pub fn get_staling(&self) -> &[f32] {
        &self.staling
    }

    /// For a loader: marks a definition that comes from a used or imported file. The release that wrote snapshot format
    /// 1 made no such definitions, so the ids in its snapshots skip them.
    #[doc(hidden)]
    #[must_use]
    pub fn brought(self) -> Self {
        Self { is_brought: true, ..self }
    }

    /// The records that it adds to each tick of history.
    pub(crate) fn records(&self) -> u64 {
        let bones = self.bones.last_key_value().map_or(0, |(&last, _)| u64::from(last) + 1);
        u64::from(self.is_recorded() && self.boxes.roles.meets(Roles::RECORDED)) * (1 + bones / 8)
    }

    /// Whether history keeps it. A hazard is part of the level, which is always met in the present.
    #[inline]
    pub(crate) fn is_recorded(&self) -> bool {
        self.recorded && self.hazard.is_none()
    }

    /// For one that was read from bytes: what no setter can get wrong.
    fn audit(&self) -> Result<(), Fault> {
        require(self.hazard.is_none() || D::Vec::AXES == 2, "hazard", "left out in 3D")
    }

    pub(super) fn prepare(&mut self, known: Known) -> Result<(), Error> {
        self.idle.map_or(Ok(()), |id| known.check_move(id))?;
        self.takes.validate()?;
        self.boxes.prepare(None, known)?;
        for (number, meter) in &self.meters {
            kinds::meter("meters", number)?;
            meter.validate()?;
        }
        self.reactions.iter().try_for_each(|reaction| reaction.validate(known))?;
        let are_fractions = self.staling.iter().all(|fraction| (0.0..=1.0).contains(fraction));
        require(
            are_fractions && self.staling.len() <= MAX_STALING as usize,
            "staling",
            "at most 16 numbers from 0 to 1",
        )?;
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
