//! An actor's boxes and bones at one time, now or in the past.

use crate::define::{ActorDef, BoxRef, Defence, Hurtbox, Mounted, Move, Roles, Shield};
use crate::geometry::{Dimension, Pose, Transform, Vector};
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
        let keyed = self.playing.and_then(|(cue, action)| action.bone_at(bone, cue.frame));
        keyed.or_else(|| self.bones.get(bone as usize).copied()).unwrap_or_default()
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
        let off = self.off;
        let own = (0..).map(BoxRef::Own).zip(own);
        let moved = (0..).map(BoxRef::Move).zip(moved);
        own.chain(moved.filter(move |(_, item)| item.mount().is_in_frames(first.min(frame), frame)))
            .filter(move |(_, item)| item.mount().is_on(off))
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

    /// The space of a box on this bone, or on none, seen from `origin`. Taking that off first keeps the
    /// small offsets of bones from being rounded away far from the world's own origin.
    #[inline]
    pub(crate) fn place(&self, bone: Option<u32>, origin: D::Vec) -> Transform<D> {
        let actor = self.transform.shifted(-origin);
        bone.map_or(actor, |bone| actor.then(&self.bone(bone).transform()))
    }

    /// Its heart: the bone that it is on, if any, and the point in that space.
    #[inline]
    pub(crate) fn heart(&self) -> (Option<u32>, D::Vec) {
        let first = self.definition.boxes.hurt.first().map(Mounted::mount);
        first.map_or((None, Vector::ZERO), |mount| (mount.bone, mount.shape.local_center()))
    }

    /// How far from its position, before scaling, its boxes of these roles can be, in its own look or on
    /// the way from `another`.
    #[inline]
    pub(crate) fn reach(&self, roles: Roles, another: Option<&Look<'_, D>>) -> f32 {
        let moved = self.look.playing.map(|(_, action)| &action.boxes);
        let mut reach = 0.0_f32;
        for boxes in [Some(&self.definition.boxes), moved].into_iter().flatten() {
            reach = reach.max(boxes.reach(roles));
            for role in roles.iter().filter(|&role| boxes.on_bones.has(role)) {
                boxes.each_mount(role, |mount| {
                    let offset = mount.bone.map_or(0.0, |bone| {
                        let other = another.map_or(0.0, |look| look.bone(bone).position.length_squared());
                        crate::geometry::sqrt(self.look.bone(bone).position.length_squared().max(other))
                    });
                    reach = reach.max(offset + mount.shape.reach());
                });
            }
        }
        reach
    }
}
