//! A world as detection reads it: where each actor is, and how it came there since the last step.

use arrayvec::ArrayVec;

use super::figure::{Era, Figure, Look};
use crate::broad::Probe;
use crate::define::{Definitions, Role, Roles, Settings};
use crate::geometry::{Aabb, Dimension, Link, Moving, Pose, Shape, Transform, Vector, place_at};
use crate::limits::MAX_PIN_DEPTH;
use crate::resolve::{Allegiance, Exposure, LifeKey};
use crate::state::{Cue, Flags, State};

/// A box's way through a tick, outermost first: parents, actor, bone, and a hitbox's size.
pub(crate) type Path<D> = ArrayVec<Link<D>, { MAX_PIN_DEPTH as usize + 3 }>;

/// A time within the tick, seen from an origin that travels with the attacker. Exact tests are made in
/// these coordinates, so that they round alike wherever in the world a fight is.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Moment<D: Dimension> {
    /// The origin as the tick begins and ends.
    pub(crate) from: D::Vec,
    pub(crate) to: D::Vec,
    pub(crate) time: f32,
}

impl<D: Dimension> Moment<D> {
    /// After moving.
    #[inline]
    pub(crate) fn end(origin: D::Vec) -> Self {
        Self { from: origin, to: origin, time: 1.0 }
    }

    #[inline]
    pub(crate) fn at(self, time: f32) -> Self {
        Self { time, ..self }
    }

    #[inline]
    pub(crate) fn is_end(&self) -> bool {
        self.time >= 1.0
    }

    /// In the world.
    #[inline]
    pub(crate) fn origin(&self) -> D::Vec {
        if self.is_end() { self.to } else { self.from.lerp(self.to, self.time) }
    }

    /// A link that is given in the world, seen from the origin.
    #[inline]
    pub(crate) fn view(&self, link: Link<D>) -> Link<D> {
        Link { from: link.from.shifted(-self.from), to: link.to.shifted(-self.to) }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Scene<'a, D: Dimension> {
    pub(crate) definitions: &'a Definitions<D>,
    pub(crate) settings: &'a Settings,
    pub(crate) state: &'a State<D>,
}

impl<'a, D: Dimension> Scene<'a, D> {
    /// An actor as it is now.
    #[inline(always)]
    pub(crate) fn figure(&self, slot: u32) -> Figure<'a, D> {
        let state = self.state;
        let definition_id = state.actors.definition[slot as usize];
        let definition = &self.definitions[definition_id];
        let cue = state.playing.get(slot).and_then(|playing| playing.now);
        Figure {
            slot,
            definition_id,
            definition,
            look: self.look(cue, state.skeletons.now(slot)),
            off: state.stance(slot, definition).off,
            transform: state.transform(slot),
            era: Era::Present,
        }
    }

    #[inline]
    pub(super) fn look(&self, cue: Option<Cue>, bones: &'a [Pose<D>]) -> Look<'a, D> {
        Look { playing: cue.map(|cue| (cue, &self.definitions[cue.action])), bones }
    }

    /// What posed its bones in the last step. A new actor has only ever looked as it does now.
    pub(crate) fn last_look(&self, figure: &Figure<'a, D>) -> Look<'a, D> {
        if self.state.actors.has(figure.slot, Flags::NEW) {
            return figure.look;
        }
        let cue = self.state.playing.get(figure.slot).and_then(|playing| playing.last);
        self.look(cue, self.state.skeletons.last(figure.slot))
    }

    /// Whether its boxes can be tested before the end of the tick.
    #[inline]
    pub(crate) fn can_sweep(&self, figure: &Figure<'_, D>) -> bool {
        !matches!(figure.era, Era::Present) || !self.state.has_jumped(figure.slot)
    }

    /// The end of the tick, seen from an origin that travels with this actor or its outermost parent.
    #[inline]
    pub(crate) fn travelling_with(&self, slot: u32) -> Moment<D> {
        let outermost = core::iter::successors(Some(slot), |&slot| self.state.pins.parent(slot)).last();
        let (actors, at) = (&self.state.actors, outermost.unwrap_or(slot) as usize);
        Moment { from: actors.last_position[at], to: actors.position[at], time: 1.0 }
    }

    /// Adds to an empty path the way of a box on this bone, or on none.
    #[inline]
    pub(crate) fn trace(
        &self,
        figure: &Figure<'a, D>,
        bone: Option<u32>,
        moment: &Moment<D>,
        path: &mut Path<D>,
    ) {
        if !matches!(figure.era, Era::Present) || self.state.has_jumped(figure.slot) {
            path.push(moment.view(Link::still(figure.transform)));
            path.extend(bone.map(|bone| Link::still(figure.bone(bone).transform())));
            return;
        }
        self.trace_actor(figure.slot, moment, path);
        path.extend(bone.map(|bone| Link {
            from: self.last_look(figure).bone(bone).transform(),
            to: figure.bone(bone).transform(),
        }));
    }

    /// As `trace`, for an actor as it began the tick: after any jump, where it landed.
    #[inline]
    pub(super) fn trace_actor(&self, slot: u32, moment: &Moment<D>, path: &mut Path<D>) {
        let actors = &self.state.actors;
        match self.state.pins.parent(slot) {
            None => path.push(actors.link(slot)),
            Some(_) => {
                path.extend(self.state.pins.chain(slot).into_iter().rev().map(|slot| actors.link(slot)))
            }
        }
        path[0] = moment.view(path[0]);
    }

    /// The space in the world of a box on this bone, or on none, as the tick began: after any jump.
    pub(crate) fn first_place(&self, figure: &Figure<'a, D>, bone: Option<u32>) -> Transform<D> {
        let mut path = Path::new();
        self.trace_actor(figure.slot, &Moment::end(Vector::ZERO), &mut path);
        let actor =
            path.iter().map(|link| link.from).reduce(|outer, inner| outer.then(&inner)).unwrap_or_default();
        bone.map_or(actor, |bone| actor.then(&self.last_look(figure).bone(bone).transform()))
    }

    /// The slots of the actors that may have boxes of a role.
    pub(crate) fn bearers(&self, role: Role) -> impl Iterator<Item = u32> + use<'a, D> {
        let Self { state, definitions, .. } = *self;
        state.actors.iter().filter(move |&slot| {
            let cue = || state.playing.get(slot).and_then(|playing| playing.now);
            definitions[state.actors.definition[slot as usize]].boxes.roles.has(role)
                || cue().is_some_and(|cue| definitions[cue.action].boxes.roles.has(role))
        })
    }

    /// The space of a box on this bone, or on none, at a moment.
    #[inline]
    pub(crate) fn place(
        &self,
        figure: &Figure<'a, D>,
        bone: Option<u32>,
        moment: &Moment<D>,
    ) -> Transform<D> {
        if moment.is_end() {
            return figure.place(bone, moment.to);
        }
        let mut path = Path::new();
        self.trace(figure, bone, moment, &mut path);
        place_at(&path, moment.time)
    }

    /// Covers an actor's boxes of these roles: all through the tick if `swept`, or else where they are.
    #[inline]
    pub(crate) fn probe(&self, figure: &Figure<'a, D>, roles: Roles, swept: bool) -> Probe<D> {
        if swept && !self.state.has_jumped(figure.slot) {
            self.swept_probe(figure.slot, figure.reach(roles, &self.last_look(figure)))
        } else {
            Probe::carried(&figure.bounds(roles), &figure.transform)
        }
    }

    /// Covers all that stays within `reach` of an actor, before scaling, all through the tick.
    pub(crate) fn swept_probe(&self, slot: u32, reach: f32) -> Probe<D> {
        let mut path = Path::new();
        self.trace_actor(slot, &Moment::end(Vector::ZERO), &mut path);
        match path[..] {
            [Link { from, to }] => Probe::along(from.position, to.position, reach * from.scale.max(to.scale)),
            _ => {
                let shape = &Shape::block(D::Vec::splat(-reach), D::Vec::splat(reach));
                // A path may lead past the greatest coordinate, at which the actor itself stops.
                let Transform { position, scale, .. } = self.state.transform(slot);
                let standing = Aabb::around(position, reach * scale);
                Probe::over(Moving { shape, path: &path }.bounds().union(&standing))
            }
        }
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

    /// How open an actor with this life is to being struck, in the present.
    #[inline]
    pub(crate) fn exposure(&self, slot: u32, life: u32) -> Exposure {
        let state = self.state;
        let stance = state.stance(slot, &self.definitions[state.actors.definition[slot as usize]]);
        let timers = state.lives.timers(life);
        Exposure {
            health: state.lives.health.get(life).copied(),
            in_mercy: timers.mercy > 0,
            invulnerable: timers.invulnerable > 0,
            guards: stance.guards,
            ignores: stance.ignores,
        }
    }
}
