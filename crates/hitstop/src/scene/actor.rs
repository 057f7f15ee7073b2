//! A posed actor: its live boxes and its bones at one time, now or in the past.

use core::marker::PhantomData;

use crate::broad::LANES;
use crate::define::{ActorDef, BoxRef, Boxes, Defence, FrameTime, Hurtbox, Listed, Mounted, Move, Shield};
use crate::geometry::{Aabb, Dimension, Pose, Transform, Vector, sqrt};
use crate::ids::ActorDefId;
use crate::role::{Role, Roles};
use crate::state::PlayedFrame;

/// Where an actor's bone poses come from on one tick: its move's keyframes, or else the poses that the game set.
#[derive(Clone, Copy, Debug)]
pub(crate) struct BoneSource<'a, D: Dimension> {
    pub(crate) playing: Option<(PlayedFrame, &'a Move<D>)>,
    pub(crate) bones: &'a [Pose<D>],
}

impl<D: Dimension> BoneSource<'_, D> {
    /// The same source at another time in its move.
    #[inline]
    pub(crate) fn at(self, time: FrameTime) -> Self {
        Self {
            playing: self.playing.map(|(played, move_def)| (PlayedFrame { time, ..played }, move_def)),
            ..self
        }
    }

    #[inline]
    pub(crate) fn bone(&self, bone: u32) -> Pose<D> {
        if let Some((played, move_def)) = self.playing
            && let Some(keyed) = move_def.bone_at_time(bone, played.time)
        {
            return keyed;
        }
        self.bones.get(bone as usize).copied().unwrap_or_default()
    }

    #[inline(always)]
    fn bone_positions(&self, [a, b, c, d]: [u32; LANES]) -> [D::Vec; LANES] {
        if self.playing.is_some() {
            return [a, b, c, d].map(|bone| self.bone(bone).position);
        }
        let at = |bone: u32| self.bones.get(bone as usize).map_or(Vector::ZERO, |pose| pose.position);
        [at(a), at(b), at(c), at(d)]
    }
}

/// The time at which an actor is posed, which decides how its boxes move during the tick.
#[derive(Clone, Copy, Debug)]
pub(crate) enum TimeView<'a, D: Dimension> {
    Present,
    /// A hazard in the present, standing on one of its tiles.
    OnTile,
    /// Rewound by `ticks`. Between two recorded ticks, `newer` has the later one's bones and the fraction to blend
    /// toward them.
    Past {
        ticks: f32,
        newer: Option<(BoneSource<'a, D>, f32)>,
    },
}

/// An actor with everything looked up that places its boxes: definition, move frame, bones, switches and transform.
#[derive(Clone, Copy, Debug)]
pub(crate) struct PosedActor<'a, D: Dimension> {
    pub(crate) slot: u32,
    pub(crate) definition_id: ActorDefId,
    pub(crate) definition: &'a ActorDef<D>,
    pub(crate) bone_source: BoneSource<'a, D>,
    /// A bit for each switch that is off.
    pub(crate) off: u64,
    /// Its transform in world space.
    pub(crate) transform: Transform<D>,
    pub(crate) time_view: TimeView<'a, D>,
}

impl<'a, D: Dimension> PosedActor<'a, D> {
    pub(crate) fn played(&self) -> Option<PlayedFrame> {
        self.bone_source.playing.map(|(played, _)| played)
    }

    /// The roles that it may have boxes of.
    #[inline]
    pub(crate) fn roles(&self) -> Roles {
        let own = self.definition.boxes.roles;
        self.bone_source.playing.map_or(own, |(_, move_def)| own.with(move_def.boxes.roles))
    }

    /// Its boxes of one kind: its own, and then its move's.
    #[inline]
    pub(crate) fn boxes<T: Listed<D>>(&self) -> impl Iterator<Item = (BoxRef, &'a T)> + use<'a, D, T> {
        self.live(None)
    }

    /// As `boxes`, but it has those of its move that exist on any of some frames, from a first to a last.
    #[inline]
    pub(crate) fn boxes_within<T: Listed<D>>(
        &self,
        frames: (u32, u32),
    ) -> impl Iterator<Item = (BoxRef, &'a T)> + use<'a, D, T> {
        self.live(Some(frames))
    }

    /// One of its shields or hurtboxes, as `role` says, if that box is live.
    #[inline(always)]
    pub(crate) fn defence(&self, role: Role, place: BoxRef) -> Option<&'a Defence<D>> {
        match role {
            Role::Shield => self.live::<Shield<D>>(None).get(place).map(|shield| &shield.defence),
            _ => self.live::<Hurtbox<D>>(None).get(place).map(|hurtbox| &hurtbox.defence),
        }
    }

    #[inline]
    fn live<T: Listed<D>>(&self, frames: Option<(u32, u32)>) -> Live<'a, D, T> {
        let own = T::list(&self.definition.boxes);
        let (own, moved, frame) = match self.bone_source.playing {
            Some((played, move_def)) => (
                if move_def.replaces.has(T::ROLE) { &[] } else { own },
                T::list(&move_def.boxes),
                played.time.frame,
            ),
            None => (own, &[][..], 0),
        };
        Live {
            own,
            moved,
            next: 0,
            frames: frames.unwrap_or((frame, frame)),
            off: self.off,
            dimension: PhantomData,
        }
    }

    /// Its hurtboxes and shields.
    #[inline]
    pub(crate) fn defences(&self) -> impl Iterator<Item = (BoxRef, &'a Defence<D>)> + use<'a, D> {
        let hurt = self.boxes::<Hurtbox<D>>().map(|(place, hurtbox)| (place, &hurtbox.defence));
        hurt.chain(self.boxes::<Shield<D>>().map(|(place, shield)| (place, &shield.defence)))
    }

    #[inline(always)]
    pub(crate) fn bone(&self, bone: u32) -> Pose<D> {
        let pose = self.bone_source.bone(bone);
        match &self.time_view {
            TimeView::Past { newer: Some((newer, fraction)), .. } => pose.blend(&newer.bone(bone), *fraction),
            _ => pose,
        }
    }

    /// The positions of four [bones](Self::bone), without the cost of blending their rotations.
    #[inline(always)]
    pub(crate) fn bone_positions(&self, bones: [u32; LANES]) -> [D::Vec; LANES] {
        let older = self.bone_source.bone_positions(bones);
        let TimeView::Past { newer: Some((newer, fraction)), .. } = &self.time_view else { return older };
        let newer = newer.bone_positions(bones);
        core::array::from_fn(|lane| older[lane].lerp(newer[lane], *fraction))
    }

    /// The transform of a box on this bone, or on none, relative to `origin`. The origin is subtracted first, so
    /// that small bone offsets are not rounded away far from the world's origin.
    #[inline(always)]
    pub(crate) fn place(&self, bone: Option<u32>, origin: D::Vec) -> Transform<D> {
        let mut space = self.transform.shifted(-origin);
        if let Some(bone) = bone {
            space.assign(&self.on_bone(bone, origin));
        }
        space
    }

    fn on_bone(&self, bone: u32, origin: D::Vec) -> Transform<D> {
        self.transform.shifted(-origin).then(&self.bone(bone).transform())
    }

    /// Its heart, which is the middle of its first live hurtbox, as a bone and a point in that bone's space. With
    /// no live hurtbox, the definition's first is used, and with none at all, the actor's position.
    #[inline]
    pub(crate) fn heart(&self) -> (Option<u32>, D::Vec) {
        let live = self.boxes::<Hurtbox<D>>().next().map(|(_, hurtbox)| hurtbox);
        let first = live.or(self.definition.boxes.hurt.first()).map(Mounted::mount);
        first.map_or((None, Vector::ZERO), |mount| (mount.bone, mount.shape.local_center()))
    }

    /// The hurtboxes that sensors detect. If a move leaves it none, as a dodge does, its definition's are used, so
    /// that dodging does not take it out of a trigger.
    pub(crate) fn sensed_boxes(&self) -> impl Iterator<Item = &'a Hurtbox<D>> + use<'a, D> {
        let (is_bare, off) = (self.boxes::<Hurtbox<D>>().next().is_none(), self.off);
        let replaced = self.definition.boxes.hurt.iter().filter(move |own| is_bare && own.mount().is_on(off));
        self.boxes::<Hurtbox<D>>().map(|(_, hurtbox)| hurtbox).chain(replaced)
    }

    /// The least width of any hurtbox or shield that it may have, in the world.
    #[inline]
    pub(crate) fn thinnest(&self) -> f32 {
        self.lists().map(|(_, boxes)| boxes.thinnest).fold(f32::MAX, f32::min) * self.transform.scale
    }

    /// Whether it may have more than one hurtbox or shield.
    #[inline]
    pub(crate) fn has_several_defences(&self) -> bool {
        let own = &self.definition.boxes;
        self.bone_source.playing.is_some() || own.hurt.len() + own.shield.len() > 1
    }

    /// The layers that any of its hurtboxes or shields has, live or not.
    #[inline]
    pub(crate) fn layers(&self) -> u64 {
        self.lists().fold(0, |layers, (_, boxes)| layers | boxes.layers)
    }

    /// The bounds of its boxes of these roles, in its own space.
    #[inline]
    pub(crate) fn bounds(&self, roles: Roles) -> Aabb<D> {
        let mut all = Aabb::<D>::empty();
        for (_, boxes) in self.lists() {
            for role in roles.among(boxes.roles).iter() {
                let rough = boxes.rough_bounds(role);
                all = rough.boned.iter().fold(
                    rough.unboned.map_or(all, |own| all.union(&own)),
                    |all, &(bone, reach)| {
                        all.union(&Aabb::around(self.bone_source.bone(bone).position, reach))
                    },
                );
            }
        }
        if all.min[0] <= all.max[0] { all } else { Aabb::default() }
    }

    /// A bounding radius for its boxes of these roles, before scaling. It holds while the bones move between
    /// `another` source's poses and its own.
    #[inline]
    pub(crate) fn reach(&self, roles: Roles, another: &BoneSource<'_, D>) -> f32 {
        let mut reach = 0.0_f32;
        for (_, boxes) in self.lists() {
            reach = reach.max(boxes.reach(roles));
            for &(bone, own) in roles.iter().flat_map(|role| &boxes.rough_bounds(role).boned) {
                let squared =
                    |bone_source: &BoneSource<'_, D>| bone_source.bone(bone).position.length_squared();
                reach = reach.max(sqrt(squared(&self.bone_source).max(squared(another))) + own);
            }
        }
        reach
    }

    /// The box lists of its definition and its move, live or not. The flag is true for the definition's.
    #[inline]
    pub(crate) fn lists(&self) -> impl Iterator<Item = (bool, &'a Boxes<D>)> + use<'a, D> {
        let moved = self.bone_source.playing.map(|(_, move_def)| (false, &move_def.boxes));
        core::iter::once((true, &self.definition.boxes)).chain(moved)
    }
}

/// An iterator over the boxes of one role that are switched on and within their frames. A chain of filters would do
/// the same, but compiles to a call for each box.
struct Live<'a, D, T> {
    own: &'a [T],
    moved: &'a [T],
    /// The next index, counted through `own` and then `moved`.
    next: usize,
    frames: (u32, u32),
    off: u64,
    dimension: PhantomData<D>,
}

impl<'a, D: Dimension, T: Listed<D>> Live<'a, D, T> {
    #[inline]
    fn get(&self, place: BoxRef) -> Option<&'a T> {
        let (first, last) = self.frames;
        let item = match place {
            BoxRef::Own(at) => self.own.get(at as usize),
            BoxRef::Move(at) => {
                self.moved.get(at as usize).filter(|item| item.mount().is_in_frames(first, last))
            }
            BoxRef::Coded(_) => None,
        };
        item.filter(|item| item.mount().is_on(self.off))
    }
}

impl<'a, D: Dimension, T: Listed<D>> Iterator for Live<'a, D, T> {
    type Item = (BoxRef, &'a T);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        while self.next < self.own.len() + self.moved.len() {
            let in_move = self.next.checked_sub(self.own.len());
            let place = in_move.map_or(BoxRef::Own(self.next as u32), |at| BoxRef::Move(at as u32));
            self.next += 1;
            if let Some(item) = self.get(place) {
                return Some((place, item));
            }
        }
        None
    }
}
