//! Which entity each actor is, and what the two last agreed on.
//!
//! Changes are found by comparing with these values, never by Bevy's change ticks, and actors are visited
//! in order of id. Both survive a rollback, so a tick that is played again makes the same calls.

use std::collections::BTreeMap;

use bevy::ecs::entity::EntityHashMap;
use bevy::prelude::*;
use hitstop::{ActorDefId, ActorId, Facing, Pose, Rotation};

use crate::placement::Placement;
use crate::{BevyDimension, Health, Meters, Speed, Team, TimeScale, Velocity};

#[derive(Clone, Debug)]
pub(crate) struct Link<D: BevyDimension> {
    pub(crate) entity: Entity,
    pub(crate) definition: ActorDefId,
    /// `None` while it has to jump to its place: when it is new, or has changed its parent.
    pub(crate) placement: Option<Placement>,
    /// In the world's terms, which may differ from `placement` by rounding.
    pub(crate) position: D::Point,
    /// The one that `placement` stands for.
    pub(crate) facing: Facing,
    /// For an actor on a bone, the rotation that was last written to its `Transform`.
    pub(crate) rotation: Option<Rotation<D>>,
    pub(crate) parent: Option<Parent<D>>,
    /// `None` until the owner that it was spawned with, or the lack of one, has been applied.
    pub(crate) owner: Option<Option<ActorId>>,
    pub(crate) team: Option<Team>,
    pub(crate) health: Option<Health>,
    /// Empty while the entity has none.
    pub(crate) meters: Meters,
    /// Whether the entity has a `Stunned`, by which to tell that the game has removed it.
    pub(crate) has_stunned: bool,
    pub(crate) velocity: Option<Velocity<D>>,
    pub(crate) speed: Option<Speed>,
    pub(crate) time_scale: Option<TimeScale>,
}

/// What an actor is pinned to, and how.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Parent<D: BevyDimension> {
    pub(crate) actor: ActorId,
    pub(crate) own_life: bool,
    /// With the pinned actor's pose in that bone's space.
    pub(crate) bone: Option<(u32, Pose<D>)>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Links<D: BevyDimension> {
    links: BTreeMap<ActorId, Link<D>>,
    actors: EntityHashMap<ActorId>,
    /// Those that left at the start of this tick, whose sensors still have exits to report.
    departed: BTreeMap<ActorId, Entity>,
}

impl<D: BevyDimension> Links<D> {
    pub(crate) fn actor(&self, entity: Entity) -> Option<ActorId> {
        self.actors.get(&entity).copied()
    }

    pub(crate) fn entity(&self, actor: ActorId) -> Option<Entity> {
        self.links.get(&actor).map(|link| link.entity).or_else(|| self.departed.get(&actor).copied())
    }

    pub(crate) fn get(&self, actor: ActorId) -> Option<&Link<D>> {
        self.links.get(&actor)
    }

    /// For messages, in which an actor with no entity reads as one that has been despawned.
    pub(crate) fn named(&self, actor: ActorId) -> Entity {
        self.entity(actor).unwrap_or(Entity::PLACEHOLDER)
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (ActorId, &Link<D>)> {
        self.links.iter().map(|(&actor, link)| (actor, link))
    }

    pub(crate) fn iter_mut(&mut self) -> impl Iterator<Item = (ActorId, &mut Link<D>)> {
        self.split().0
    }

    /// With the actor of each entity.
    pub(crate) fn split(
        &mut self,
    ) -> (impl Iterator<Item = (ActorId, &mut Link<D>)>, &EntityHashMap<ActorId>) {
        (self.links.iter_mut().map(|(&actor, link)| (actor, link)), &self.actors)
    }

    pub(crate) fn add(&mut self, actor: ActorId, entity: Entity, definition: ActorDefId) -> &mut Link<D> {
        let link = Link {
            entity,
            definition,
            placement: None,
            position: default(),
            facing: Facing::Right,
            rotation: None,
            parent: None,
            owner: None,
            team: None,
            health: None,
            meters: default(),
            has_stunned: false,
            velocity: None,
            speed: None,
            time_scale: None,
        };
        self.actors.insert(entity, actor);
        self.links.entry(actor).insert_entry(link).into_mut()
    }

    /// Notes a pin that the world already has.
    pub(crate) fn set_parent(&mut self, actor: ActorId, parent: Parent<D>) {
        self.links.entry(actor).and_modify(|link| link.parent = Some(parent));
    }

    pub(crate) fn begin_tick(&mut self) {
        self.departed.clear();
    }

    /// Drops the links for which `leaves` is true.
    pub(crate) fn remove_if(&mut self, mut leaves: impl FnMut(ActorId, Entity) -> bool) {
        for (actor, link) in self.links.extract_if(.., |&actor, link| leaves(actor, link.entity)) {
            self.actors.remove(&link.entity);
            self.departed.insert(actor, link.entity);
        }
    }

    /// Follows entities that a rollback has spawned again.
    #[cfg(feature = "ggrs")]
    pub(crate) fn map_entities(&mut self, entity_of: impl Fn(ActorId, Entity) -> Entity) {
        self.actors.clear();
        for (&actor, link) in &mut self.links {
            link.entity = entity_of(actor, link.entity);
            self.actors.insert(link.entity, actor);
        }
    }
}

/// Whether `now` is new, in which case it is remembered in `last`.
pub(crate) fn changed<T: PartialEq + Copy>(last: &mut T, now: T) -> bool {
    std::mem::replace(last, now) != now
}
