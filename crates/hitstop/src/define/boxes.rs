//! The boxes of one actor or one move, by role.

use alloc::vec::Vec;
use core::fmt;

use super::mount::{Mount, Mounted};
use super::{Hitbox, Hurtbox, Pushbox, Sensor, Shield, Solid, Targets, Walls};
use crate::error::{Error, Fault, require};
use crate::geometry::{Aabb, Dimension};
use crate::saved::{Sink, Value, value};

/// What a box is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Role {
    /// A [`Hitbox`].
    Hit,
    /// A [`Hurtbox`].
    Hurt,
    /// A [`Shield`].
    Shield,
    /// A [`Solid`].
    Solid,
    /// A [`Pushbox`].
    Push,
    /// A [`Sensor`].
    Sensor,
}

impl Role {
    pub(crate) const ALL: [Self; 6] =
        [Self::Hit, Self::Hurt, Self::Shield, Self::Solid, Self::Push, Self::Sensor];
}

impl fmt::Display for Role {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Hit => "hit",
            Self::Hurt => "hurt",
            Self::Shield => "shield",
            Self::Solid => "solid",
            Self::Push => "push",
            Self::Sensor => "sensor",
        })
    }
}

/// A set of roles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Roles(u8);

impl Value for Roles {
    fn show(&self, sink: &mut impl Sink) {
        self.0.show(sink);
    }
}

impl Roles {
    /// The roles that a hitbox can strike.
    pub(crate) const STRUCK: Self = Self::of(Role::Hurt).with(Self::of(Role::Shield));

    pub(crate) const fn of(role: Role) -> Self {
        Self(1 << role as u8)
    }

    pub(crate) const fn with(self, others: Self) -> Self {
        Self(self.0 | others.0)
    }

    #[inline]
    pub(crate) const fn has(self, role: Role) -> bool {
        self.meets(Self::of(role))
    }

    #[inline]
    pub(crate) const fn meets(self, others: Self) -> bool {
        self.0 & others.0 != 0
    }

    #[inline]
    pub(crate) fn iter(self) -> impl Iterator<Item = Role> {
        Role::ALL.into_iter().filter(move |&role| self.has(role))
    }
}

/// A box's place among those of its role on an actor. Ties go by this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum BoxRef {
    Own(u32),
    Move(u32),
    /// Among the hitboxes that were started from code, in the whole world.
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
    /// The roles that have a box on a bone.
    pub(crate) on_bones: Roles,
    /// For each role, how far from the actor's position its boxes go, with each bone at that position.
    reach: [f32; Role::ALL.len()],
    /// For each role, the bounds of its boxes that are on no bone.
    unboned: [Option<Aabb<D>>; Role::ALL.len()],
    /// The width of the widest hitbox or sensor, by which the broad phase sizes its cells.
    pub(crate) girth: f32,
    /// No hitbox can strike a team mate.
    pub(crate) spares_team: bool,
    /// Some hitbox sweeps.
    pub(crate) sweeps: bool,
    /// Some hitbox can give an event with no hurtbox or shield in reach: it clashes, meets walls or rewinds.
    pub(crate) acts_alone: bool,
}

value!(Boxes<D> {
    hit, hurt, shield, solid, push, sensor,
} derived { roles, on_bones, reach, unboned, girth, sweeps, acts_alone, spares_team });

impl<D: Dimension> Boxes<D> {
    /// How far from the actor's position the boxes of these roles go while every bone is there too.
    #[inline]
    pub(crate) fn reach(&self, roles: Roles) -> f32 {
        // Lengths are never negative, so their bits are in their order.
        f32::from_bits(roles.iter().fold(0, |reach, role| self.reach[role as usize].to_bits().max(reach)))
    }

    /// The bounds of the boxes of a role that are on no bone, if there are any.
    #[inline]
    pub(crate) fn unboned(&self, role: Role) -> Option<Aabb<D>> {
        self.unboned[role as usize]
    }

    /// Visits the boxes of these roles that are on a bone, each with its bone.
    #[inline]
    pub(crate) fn each_on_bone(&self, roles: Roles, mut visit: impl FnMut(u32, &Mount<D>)) {
        if !self.on_bones.meets(roles) {
            return;
        }
        for role in roles.iter() {
            for mount in (0..).map_while(|index| self.mount(role, index)) {
                if let Some(bone) = mount.bone {
                    visit(bone, mount);
                }
            }
        }
    }

    pub(crate) fn each_mount<'a>(&'a self, role: Role, visit: impl FnMut(&'a Mount<D>)) {
        (0..).map_while(|index| self.mount(role, index)).for_each(visit);
    }

    #[inline]
    fn mount(&self, role: Role, index: usize) -> Option<&Mount<D>> {
        match role {
            Role::Hit => self.hit.get(index).map(Mounted::mount),
            Role::Hurt => self.hurt.get(index).map(Mounted::mount),
            Role::Shield => self.shield.get(index).map(Mounted::mount),
            Role::Solid => self.solid.get(index).map(Mounted::mount),
            Role::Push => self.push.get(index).map(Mounted::mount),
            Role::Sensor => self.sensor.get(index).map(Mounted::mount),
        }
    }

    /// Checks every box, against a move's length if there is one, and works out the summaries.
    pub(super) fn prepare(&mut self, frames: Option<u32>) -> Result<(), Error> {
        check(Role::Hit, &self.hit, frames, Hitbox::validate)?;
        check(Role::Hurt, &self.hurt, frames, |hurtbox| hurtbox.defence.validate())?;
        check(Role::Shield, &self.shield, frames, |shield| shield.defence.validate())?;
        check(Role::Solid, &self.solid, frames, |solid| solid.mount.validate_not_ray())?;
        check(Role::Push, &self.push, frames, |pushbox| pushbox.mount.validate_not_ray())?;
        check(Role::Sensor, &self.sensor, frames, |sensor| sensor.mount.validate())?;

        let (mut roles, mut on_bones, mut reach) = (Roles::default(), Roles::default(), self.reach);
        let mut unboned = [None::<Aabb<D>>; Role::ALL.len()];
        for role in Role::ALL {
            self.each_mount(role, |mount| {
                roles = roles.with(Roles::of(role));
                reach[role as usize] = reach[role as usize].max(mount.shape.reach());
                if mount.bone.is_some() {
                    on_bones = on_bones.with(Roles::of(role));
                } else {
                    let (all, own) = (&mut unboned[role as usize], mount.shape.local_bounds());
                    *all = Some(all.map_or(own, |all| all.union(&own)));
                }
            });
        }
        (self.roles, self.on_bones, self.reach, self.unboned) = (roles, on_bones, reach, unboned);
        let probes = self.hit.iter().map(Mounted::mount).chain(self.sensor.iter().map(Mounted::mount));
        self.girth = probes.map(Mount::girth).fold(0.0, f32::max);
        let mut rules = self.hit.iter().map(|hitbox| &hitbox.rules);
        self.sweeps = rules.clone().any(|rules| rules.sweep);
        self.spares_team = rules.clone().all(|rules| rules.targets == Targets::Enemies);
        self.acts_alone =
            rules.any(|rules| rules.clash || rules.walls != Walls::Ignore || rules.rewind > 0.0);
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
