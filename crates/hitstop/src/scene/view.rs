//! The [`Scene`] itself: it poses actors, and gives the broad-phase bounds of their boxes.

use super::{BoneSource, PosedActor, TickTime, TimeView};
use crate::broad::{Probe, TURN_PAD};
use crate::contact::Allegiance;
use crate::define::{BoxRef, Definitions, Mount, Move, Settings};
use crate::events::MoveFrame;
use crate::geometry::{Aabb, Dimension, Link, Pose, Transform, Vector};
use crate::role::{Role, Roles};
use crate::state::{Flags, Follow, LifeKey, PlayedFrame, State};

/// The parts of a world that a step does not change: its definitions and settings.
pub(crate) type Rules<'a, D> = (&'a Definitions<D>, &'a Settings);

/// A world's definitions, settings and state, borrowed together for reading.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Scene<'a, D: Dimension> {
    pub(crate) definitions: &'a Definitions<D>,
    pub(crate) settings: &'a Settings,
    pub(crate) state: &'a State<D>,
}

impl<'a, D: Dimension> Scene<'a, D> {
    /// The actor in a slot, as it is now.
    #[inline(always)]
    pub(crate) fn posed_actor(&self, slot: u32) -> PosedActor<'a, D> {
        let state = self.state;
        let definition_id = state.actors.definition[slot as usize];
        let definition = &self.definitions[definition_id];
        let played = state.playing.get(slot).and_then(|playing| playing.now);
        PosedActor {
            slot,
            definition_id,
            definition,
            bone_source: self.bone_source(played, state.skeletons.now(slot)),
            off: state.tags_and_switches(slot, definition).off,
            transform: state.transform(slot),
            time_view: TimeView::Present,
        }
    }

    #[inline]
    pub(crate) fn bone_source(&self, played: Option<PlayedFrame>, bones: &'a [Pose<D>]) -> BoneSource<'a, D> {
        BoneSource { playing: played.map(|played| (played, &self.definitions[played.move_id])), bones }
    }

    /// Where its bone poses came from in the last step. For a new actor, that is the same as now.
    pub(crate) fn last_bone_source(&self, posed: &PosedActor<'a, D>) -> BoneSource<'a, D> {
        if self.state.actors.has(posed.slot, Flags::NEW) {
            return posed.bone_source;
        }
        let played = self.state.playing.get(posed.slot).and_then(|playing| playing.last);
        self.bone_source(played, self.state.skeletons.last(posed.slot))
    }

    /// Whether a box has an earlier position to sweep from: it was live in the last step, or its actor is new.
    #[inline]
    pub(crate) fn was_live(
        &self,
        posed: &PosedActor<'a, D>,
        role: Role,
        place: BoxRef,
        mount: &Mount<D>,
    ) -> bool {
        let (state, slot) = (self.state, posed.slot);
        if state.actors.has(slot, Flags::NEW) {
            return true;
        }
        let (last, restarted) = state.playing.get(slot).map_or((None, false), |it| (it.last, it.restarted));
        let existed = match place {
            BoxRef::Own(_) => last.is_none_or(|played| !self.definitions[played.move_id].is_replacing(role)),
            BoxRef::Move(_) => {
                !restarted
                    && last.is_some_and(|played| mount.is_in_frames(played.time.frame, played.time.frame))
            }
            BoxRef::Coded(index) => !state.attacks.boxes[index].new,
        };
        existed && mount.is_on(state.tags_and_switches(slot, posed.definition).last_off)
    }

    /// The world transform of a box on this bone, or on none, at the start of the tick and after any teleport.
    pub(crate) fn first_place(&self, posed: &PosedActor<'a, D>, bone: Option<u32>) -> Transform<D> {
        let outermost_first = self.state.pins.chain(posed.slot).into_iter().rev();
        let poses = outermost_first.map(|slot| self.state.actors.link(slot).from);
        let actor = poses.reduce(|outer, inner| outer.then(&inner)).unwrap_or_default();
        bone.map_or(actor, |bone| actor.then(&self.last_bone_source(posed).bone(bone).transform()))
    }

    /// The slots of the actors that may have boxes of a role.
    pub(crate) fn actors_with(&self, role: Role) -> impl Iterator<Item = u32> + use<'a, D> {
        let Self { state, definitions, .. } = *self;
        state.actors.iter().filter(move |&slot| {
            let played = || state.playing.get(slot).and_then(|playing| playing.now);
            definitions[state.actors.definition[slot as usize]].boxes.roles.has(role)
                || played().is_some_and(|played| definitions[played.move_id].boxes.roles.has(role))
        })
    }

    /// The transform of a box on this bone, or on none, at a time and relative to that time's origin.
    #[inline]
    pub(crate) fn place(
        &self,
        posed: &PosedActor<'a, D>,
        bone: Option<u32>,
        tick_time: &TickTime<D>,
        follow: Follow,
    ) -> Transform<D> {
        if tick_time.is_end() {
            posed.place(bone, tick_time.to)
        } else {
            self.track(posed, bone, follow).at(tick_time)
        }
    }

    /// An actor's [heart](PosedActor::heart) at a time, relative to that time's origin.
    #[inline]
    pub(crate) fn heart(&self, posed: &PosedActor<'a, D>, tick_time: &TickTime<D>, follow: Follow) -> D::Vec {
        let (bone, heart) = posed.heart();
        self.place(posed, bone, tick_time, follow).point(heart)
    }

    /// A broad-phase probe that covers an actor's boxes of these roles: all through the tick if `swept`, or else at
    /// the end.
    #[inline]
    pub(crate) fn probe(&self, posed: &PosedActor<'a, D>, roles: Roles, swept: bool) -> Probe<D> {
        if posed.definition.hazard.is_some() && roles.meets(Roles::STRUCK) {
            self.hazard_probe(posed, roles)
        } else if swept && !self.is_still(posed) {
            self.swept_probe(posed.slot, posed.reach(roles, &self.last_bone_source(posed)))
        } else {
            Probe::carried(&posed.bounds(roles), &posed.transform)
        }
    }

    /// Whether a probe may touch an actor's boxes of these roles, for a search that has no index.
    #[inline]
    pub(crate) fn may_meet(&self, slot: u32, roles: Roles, probe: &Probe<D>) -> bool {
        self.bounds(slot, roles).is_some_and(|bounds| probe.meets(&bounds))
    }

    /// The broad-phase bounds of an actor's boxes of these roles where it stands, if it may have any.
    #[inline]
    pub(crate) fn bounds(&self, slot: u32, roles: Roles) -> Option<Aabb<D>> {
        let actors = &self.state.actors;
        let definition = &self.definitions[actors.definition[slot as usize]];
        if actors.has(slot, Flags::CUSTOM_BOUNDS) || definition.hazard.is_some() {
            let posed = self.posed_actor(slot);
            return posed.roles().meets(roles).then(|| self.probe(&posed, roles, false).bounds);
        }
        let own = &definition.boxes;
        own.roles.meets(roles).then(|| Probe::around(actors.position[slot as usize], own.reach(roles)).bounds)
    }

    pub(crate) fn move_frame(&self, played: PlayedFrame) -> MoveFrame {
        let Move { data, props, .. } = self.definitions[played.move_id];
        MoveFrame { id: played.move_id, frame: played.time.frame, data, props }
    }

    /// Whether it is known that no box of an actor moves in this tick.
    #[inline]
    fn is_still(&self, posed: &PosedActor<'a, D>) -> bool {
        let (state, last) = (self.state, self.last_bone_source(posed));
        let stays = |slot| {
            let (Link { from, to }, bounds) = (state.actors.link(slot), self.travel_bounds(slot));
            from == to && bounds.min == bounds.max
        };
        let is_keyed = |bone_source: &BoneSource<'_, D>| {
            bone_source.playing.is_some_and(|(_, move_def)| move_def.has_keys())
        };
        state.stands_still(posed.slot)
            || state.pins.ancestry(posed.slot).all(stays)
                && !(is_keyed(&last) || is_keyed(&posed.bone_source))
                && last.bones == posed.bone_source.bones
    }

    /// Covers everything within `reach` of an actor, before scaling, all through the tick and for any [`Follow`].
    #[inline]
    pub(crate) fn swept_probe(&self, slot: u32, reach: f32) -> Probe<D> {
        let (state, Link { from, to }) = (self.state, self.state.actors.link(slot));
        let (radius, placed_at) = (reach * from.scale.max(to.scale), state.actors.placed_at(slot));
        if state.pins.parent(slot).is_some() {
            self.pinned_probe(slot, reach)
        } else if state.paths.corners(slot).is_empty()
            && (placed_at == from.position || placed_at == to.position)
        {
            Probe::along(from.position, to.position, radius)
        } else {
            Probe::over(self.travel_bounds(slot)).grown(radius)
        }
    }

    /// As `swept_probe` for a pinned actor. It sweeps the bounds through each parent's movement in turn.
    fn pinned_probe(&self, slot: u32, reach: f32) -> Probe<D> {
        // The path may lead past the greatest coordinate, where the actor itself is clamped, so include that place
        // too.
        let Transform { position, scale, .. } = self.state.transform(slot);
        let standing = Aabb::around(position, reach * scale);
        if self.state.stands_still(slot) {
            return Probe::over(standing);
        }
        let own = self.state.actors.link(slot);
        let inner = self.travel_bounds(slot).grown(reach * own.from.scale.max(own.to.scale));
        let bounds = self.state.pins.ancestry(slot).skip(1).fold(inner, |inner, slot| {
            let (Link { from, to }, travel) = (self.state.actors.link(slot), self.travel_bounds(slot));
            let poses = [(from, from.scale), (from, to.scale), (to, from.scale), (to, to.scale)];
            let ends =
                poses.map(|(pose, scale)| Transform { position: Vector::ZERO, scale, ..pose }.bounds(&inner));
            // An arc strays from its chord by less than an eighth of the radius times the square of the angle.
            let (radius, angle) = (inner.max.max(-inner.min).length(), from.rotation.angle_to(&to.rotation));
            let stray = radius * from.scale.max(to.scale) * (angle * angle / 8.0 + TURN_PAD);
            let turned = ends.iter().fold(Aabb::empty(), |all, end| all.union(end)).grown(stray);
            Aabb { min: turned.min + travel.min, max: turned.max + travel.max }
        });
        Probe::over(bounds.union(&standing))
    }

    /// The bounds of an actor's whole path in this tick, relative to its parent if it has one.
    #[inline]
    pub(crate) fn travel_bounds(&self, slot: u32) -> Aabb<D> {
        let corners = self.state.paths.corners(slot).iter().map(|corner| Aabb::around(corner.position, 0.0));
        corners.fold(self.state.actors.travel_bounds(slot), |all, corner| all.union(&corner))
    }

    /// Whether an actor's life is dead, so that its hitboxes touch nothing unless they have `proxy`.
    #[inline]
    pub(crate) fn is_dead(&self, slot: u32) -> bool {
        self.state.lives.is_dead(self.state.pins.life(slot))
    }

    #[inline]
    pub(crate) fn allegiance(&self, slot: u32) -> Allegiance {
        let actors = &self.state.actors;
        Allegiance {
            life: self.state.pins.life(slot),
            root: actors.root(slot),
            team: actors.team[slot as usize],
        }
    }

    #[inline]
    pub(crate) fn life_key(&self, life: u32) -> LifeKey {
        LifeKey { slot: life, born: self.state.actors.details[life as usize].born }
    }
}
