//! An actor's boxes and bones at one time, now or in the past.

use core::marker::PhantomData;

use crate::define::{ActorDef, BoxRef, Boxes, Defence, Hurtbox, Mounted, Move, Roles, Shield};
use crate::geometry::{Aabb, Dimension, Pose, Transform, Vector, sqrt};
use crate::ids::ActorDefId;
use crate::state::Cue;

/// What poses an actor's bones on one tick: its move's keys, or else the game.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Look<'a, D: Dimension> {
    pub(crate) playing: Option<(Cue, &'a Move<D>)>,
    pub(crate) bones: &'a [Pose<D>],
}

impl<D: Dimension> Look<'_, D> {
    #[inline]
    pub(crate) fn bone(&self, bone: u32) -> Pose<D> {
        if let Some((cue, action)) = self.playing
            && let Some(keyed) = action.bone_at(bone, cue.frame)
        {
            return keyed;
        }
        self.bones.get(bone as usize).copied().unwrap_or_default()
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Era<'a, D: Dimension> {
    Present,
    /// Rewound, and so standing still. Between two ticks, its bones are this far toward the newer look.
    Past(Option<(Look<'a, D>, f32)>),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Figure<'a, D: Dimension> {
    pub(crate) slot: u32,
    pub(crate) definition_id: ActorDefId,
    pub(crate) definition: &'a ActorDef<D>,
    pub(crate) look: Look<'a, D>,
    /// A bit for each switch that is off.
    pub(crate) off: u64,
    /// In the world.
    pub(crate) transform: Transform<D>,
    pub(crate) era: Era<'a, D>,
}

impl<'a, D: Dimension> Figure<'a, D> {
    pub(crate) fn cue(&self) -> Option<Cue> {
        self.look.playing.map(|(cue, _)| cue)
    }

    /// The roles that it may have boxes of.
    #[inline]
    pub(crate) fn roles(&self) -> Roles {
        let own = self.definition.boxes.roles;
        self.look.playing.map_or(own, |(_, action)| own.with(action.boxes.roles))
    }

    /// Its boxes of one kind: its own, and then its move's.
    #[inline]
    pub(crate) fn boxes<T: Mounted<D>>(&self) -> impl Iterator<Item = (BoxRef, &'a T)> + use<'a, D, T> {
        self.boxes_since(u32::MAX)
    }

    /// As `boxes`, with those of the frames from `first` up to the present one.
    #[inline]
    pub(crate) fn boxes_since<T: Mounted<D>>(
        &self,
        first: u32,
    ) -> impl Iterator<Item = (BoxRef, &'a T)> + use<'a, D, T> {
        let own = T::list(&self.definition.boxes);
        let (own, moved, frame) = match self.look.playing {
            Some((cue, action)) => {
                (if action.replaces.has(T::ROLE) { &[] } else { own }, T::list(&action.boxes), cue.frame)
            }
            None => (own, &[][..], 0),
        };
        Live { own, moved, next: 0, frames: (first.min(frame), frame), off: self.off, dimension: PhantomData }
    }

    /// Its hurtboxes and shields.
    #[inline]
    pub(crate) fn defences(&self) -> impl Iterator<Item = (BoxRef, &'a Defence<D>)> + use<'a, D> {
        let hurt = self.boxes::<Hurtbox<D>>().map(|(place, hurtbox)| (place, &hurtbox.defence));
        hurt.chain(self.boxes::<Shield<D>>().map(|(place, shield)| (place, &shield.defence)))
    }

    #[inline]
    pub(crate) fn bone(&self, bone: u32) -> Pose<D> {
        let pose = self.look.bone(bone);
        match &self.era {
            Era::Past(Some((newer, fraction))) => pose.blend(&newer.bone(bone), *fraction),
            _ => pose,
        }
    }

    /// The position of its [`bone`](Self::bone), without the cost of blending a rotation.
    #[inline]
    pub(crate) fn bone_position(&self, bone: u32) -> D::Vec {
        let position = self.look.bone(bone).position;
        match &self.era {
            Era::Past(Some((newer, fraction))) => position.lerp(newer.bone(bone).position, *fraction),
            _ => position,
        }
    }

    /// The space of a box on this bone, or on none, seen from `origin`. Taking that off first keeps the
    /// small offsets of bones from being rounded away far from the world's own origin.
    #[inline]
    pub(crate) fn place(&self, bone: Option<u32>, origin: D::Vec) -> Transform<D> {
        let actor = self.transform.shifted(-origin);
        let Some(bone) = bone else { return actor };
        actor.then(&self.bone(bone).transform())
    }

    /// Its heart: the bone that it is on, if any, and the point in that space.
    #[inline]
    pub(crate) fn heart(&self) -> (Option<u32>, D::Vec) {
        let first = self.definition.boxes.hurt.first().map(Mounted::mount);
        first.map_or((None, Vector::ZERO), |mount| (mount.bone, mount.shape.local_center()))
    }

    /// Whether it may have more than one hurtbox or shield.
    #[inline]
    pub(super) fn has_several_defences(&self) -> bool {
        let own = &self.definition.boxes;
        self.look.playing.is_some() || own.hurt.len() + own.shield.len() > 1
    }

    /// Holds its boxes of these roles, in its own space.
    #[inline]
    pub(super) fn bounds(&self, roles: Roles) -> Aabb<D> {
        let mut all = None::<Aabb<D>>;
        let mut include = |bounds: Aabb<D>| all = Some(all.map_or(bounds, |all| bounds.union(&all)));
        for boxes in self.lists() {
            roles.iter().filter_map(|role| boxes.unboned(role)).for_each(&mut include);
            boxes.each_on_bone(roles, |bone, mount| {
                include(Aabb::around(self.look.bone(bone).position, mount.shape.reach()));
            });
        }
        all.unwrap_or_default()
    }

    /// How far from its position, before scaling, its boxes of these roles can be on the way from `another`
    /// look to its own.
    #[inline]
    pub(crate) fn reach(&self, roles: Roles, another: &Look<'_, D>) -> f32 {
        let mut reach = 0.0_f32;
        for boxes in self.lists() {
            reach = reach.max(boxes.reach(roles));
            boxes.each_on_bone(roles, |bone, mount| {
                let squared = |look: &Look<'_, D>| look.bone(bone).position.length_squared();
                reach = reach.max(sqrt(squared(&self.look).max(squared(another))) + mount.shape.reach());
            });
        }
        reach
    }

    /// Its own boxes and its move's, live or not.
    #[inline]
    fn lists(&self) -> impl Iterator<Item = &'a Boxes<D>> + use<'a, D> {
        core::iter::once(&self.definition.boxes).chain(self.look.playing.map(|(_, action)| &action.boxes))
    }
}

/// The boxes of one kind that are switched on and in their frames. A chain of filters would do the same,
/// but compiles to a call for each box.
struct Live<'a, D, T> {
    own: &'a [T],
    moved: &'a [T],
    /// Counted through `own` and then `moved`.
    next: usize,
    frames: (u32, u32),
    off: u64,
    dimension: PhantomData<D>,
}

impl<'a, D: Dimension, T: Mounted<D>> Iterator for Live<'a, D, T> {
    type Item = (BoxRef, &'a T);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let (at, (first, last)) = (self.next, self.frames);
            self.next += 1;
            let (place, item, in_frames) = match at.checked_sub(self.own.len()) {
                None => (BoxRef::Own(at as u32), &self.own[at], true),
                Some(at) => {
                    let item = self.moved.get(at)?;
                    (BoxRef::Move(at as u32), item, item.mount().is_in_frames(first, last))
                }
            };
            if in_frames && item.mount().is_on(self.off) {
                return Some((place, item));
            }
        }
    }
}
