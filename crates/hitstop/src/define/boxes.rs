//! The boxes of one actor or one move, by role.

use super::known::Known;
use alloc::vec::Vec;

use super::mount::{Mount, Mounted};
use super::rough_bounds::RoughBounds;
use super::{Hitbox, Hurtbox, Pushbox, Sensor, Shield, Solid, Targets, Toggle};
use crate::error::Error;
use crate::fault::{Fault, require};
use crate::geometry::Dimension;
use crate::limits::MAX_HISTORY;
use crate::role::{Role, Roles};
use crate::saved::stored;

/// A box's place among those of its role on an actor. Ties go by this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum BoxRef {
    Own(u32),
    Move(u32),
    /// Among the hitboxes that were started from code, in the whole world. For a hurtbox, the one that a strike lands on.
    Coded(u32),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Boxes<D: Dimension> {
    pub(crate) hit: Vec<Hitbox<D>>,
    pub(crate) hurt: Vec<Hurtbox<D>>,
    pub(crate) shield: Vec<Shield<D>>,
    pub(crate) solid: Vec<Solid<D>>,
    pub(crate) push: Vec<Pushbox<D>>,
    pub(crate) sensor: Vec<Sensor<D>>,
    /// The roles that have any box.
    pub(crate) roles: Roles,
    rough_bounds: [RoughBounds<D>; Role::ALL.len()],
    /// The width of the widest hitbox or sensor, by which the broad phase sizes its cells.
    pub(crate) girth: f32,
    /// The bitwise or of the groups of the hurtboxes and shields. It is 0 if they are all in the default one.
    pub(crate) groups: u32,
    /// The same, of the hitboxes.
    pub(crate) hit_groups: u32,
    /// The layers that any hurtbox or shield has.
    pub(crate) layers: u64,
    /// No hitbox can strike a team mate.
    pub(crate) spares_team: bool,
    /// The least width of any hurtbox or shield. An actor that travels no farther cannot tunnel.
    pub(crate) thinnest: f32,
    /// Some hitbox may sweep.
    pub(crate) sweeps: bool,
    /// Some hitbox can give an event with no hurtbox or shield in reach: it clashes, reports walls or rewinds.
    pub(crate) acts_alone: bool,
}

stored!(Boxes<D> {
    hit, hurt, shield, solid, push, sensor,
} derived { roles, rough_bounds, girth, groups, hit_groups, layers, thinnest, sweeps, acts_alone, spares_team });

/// A kind of box, and its list in [`Boxes`].
pub(crate) trait Listed<D: Dimension>: Mounted<D> {
    fn list(boxes: &Boxes<D>) -> &[Self];
}

macro_rules! listed {
    ($($type:ident => $list:ident),*) => {$(
        impl<D: Dimension> Listed<D> for $type<D> {
            #[inline]
            fn list(boxes: &Boxes<D>) -> &[Self] {
                &boxes.$list
            }
        }
    )*};
}

listed!(Hitbox => hit, Hurtbox => hurt, Shield => shield, Solid => solid, Pushbox => push, Sensor => sensor);

/// The getters for the boxes of an actor or a move.
macro_rules! box_lists {
    () => {
        box_lists! {
            hitboxes: Hitbox => hit;
            hurtboxes: Hurtbox => hurt;
            shields: Shield => shield;
            solids: Solid => solid;
            pushboxes: Pushbox => push;
            sensors: Sensor => sensor;
        }
    };
    ($($get:ident: $type:ident => $list:ident;)*) => {$(
        #[doc = concat!("The ", stringify!($get), ", in the order in which they were added.")]
        pub fn $get(&self) -> &[$type<D>] {
            &self.boxes.$list
        }
    )*};
}

impl<D: Dimension> Boxes<D> {
    /// How far from the actor's position the boxes of these roles go while every bone is there too.
    #[inline]
    pub(crate) fn reach(&self, roles: Roles) -> f32 {
        // Lengths are never negative, so their bits are in their order.
        f32::from_bits(roles.iter().fold(0, |reach, role| self.rough_bounds(role).reach.to_bits().max(reach)))
    }

    /// The greatest rewind of any hitbox, rounded up to whole ticks, and no more than a world can keep.
    pub(crate) fn rewind(&self) -> u32 {
        let greatest = self.hit.iter().map(|hitbox| hitbox.rules.rewind).fold(0.0, f32::max);
        (libm::ceilf(greatest) as u32).min(MAX_HISTORY)
    }

    #[inline]
    pub(crate) fn rough_bounds(&self, role: Role) -> &RoughBounds<D> {
        &self.rough_bounds[role as usize]
    }

    fn mounts(&self, role: Role) -> Vec<&Mount<D>> {
        match role {
            Role::Hit => self.hit.iter().map(Mounted::mount).collect(),
            Role::Hurt => self.hurt.iter().map(Mounted::mount).collect(),
            Role::Shield => self.shield.iter().map(Mounted::mount).collect(),
            Role::Solid => self.solid.iter().map(Mounted::mount).collect(),
            Role::Push => self.push.iter().map(Mounted::mount).collect(),
            Role::Sensor => self.sensor.iter().map(Mounted::mount).collect(),
        }
    }

    /// Checks every box, against a move's length if there is one, and works out the summaries.
    pub(super) fn prepare(&mut self, frames: Option<u32>, known: Known) -> Result<(), Error> {
        self.hit.iter().try_for_each(|hitbox| hitbox.check_moves(known))?;
        check(Role::Hit, &self.hit, frames, Hitbox::validate)?;
        check(Role::Hurt, &self.hurt, frames, |hurtbox| hurtbox.defence.validate())?;
        check(Role::Shield, &self.shield, frames, |shield| shield.defence.validate())?;
        check(Role::Solid, &self.solid, frames, |solid| solid.mount.validate_not_ray())?;
        check(Role::Push, &self.push, frames, |pushbox| pushbox.mount.validate_not_ray())?;
        check(Role::Sensor, &self.sensor, frames, |sensor| sensor.mount.validate())?;

        self.rough_bounds = Role::ALL.map(|role| RoughBounds::new(&self.mounts(role)));
        let present = Role::ALL.into_iter().filter(|&role| !self.mounts(role).is_empty());
        self.roles = present.map(Roles::of).fold(Roles::default(), Roles::with);
        let probes = self.hit.iter().map(Mounted::mount).chain(self.sensor.iter().map(Mounted::mount));
        self.girth = probes.map(Mount::girth).fold(0.0, f32::max);
        let struck = self.hurt.iter().map(|it| &it.defence).chain(self.shield.iter().map(|it| &it.defence));
        self.groups = struck.clone().fold(0, |groups, defence| groups | defence.rules.group);
        self.layers = struck.clone().fold(0, |layers, defence| layers | defence.rules.layers);
        self.thinnest = struck.map(|defence| defence.mount.shape.least_width()).fold(f32::MAX, f32::min);
        let mut rules = self.hit.iter().map(|hitbox| &hitbox.rules);
        self.hit_groups = rules.clone().fold(0, |groups, rules| groups | rules.group);
        self.sweeps = rules.clone().any(|rules| rules.sweep != Toggle::Off);
        self.spares_team = rules.clone().all(|rules| rules.targets == Targets::Enemies && !rules.proxy);
        self.acts_alone = rules.any(|rules| rules.clash || rules.walls.are_reported() || rules.rewind > 0.0);
        Ok(())
    }
}

fn check<D: Dimension, T: Mounted<D>>(
    role: Role,
    boxes: &[T],
    frames: Option<u32>,
    validate: impl Fn(&T) -> Result<(), Fault>,
) -> Result<(), Error> {
    (0..).zip(boxes).try_for_each(|(index, item)| {
        let Mount { first, last, .. } = *item.mount();
        let inside = frames.is_none_or(|frames| 1 <= first && first <= last && last <= frames);
        require(inside, "frames", "a first and a last frame of the move, in that order")
            .and_then(|()| validate(item))
            .map_err(|fault| Error::InvalidBox { role, index, fault })
    })
}
