//! The resource that holds the fight. All of the plugin's state is here, so a new one starts afresh.

use std::fmt::Display;
use std::ops::{Deref, DerefMut};

use bevy::prelude::*;
use hitstop::{ActorId, Events, MoveId, Settings};
use hitstop_files::Catalog;

use crate::definitions::Definitions;
use crate::links::Links;
use crate::prepare::Levels;
use crate::{Actor, BevyDimension, MoveSet, Refused};

/// The library's [`World`](hitstop::World), to which it dereferences, and which entity each actor is.
///
/// Use it for all that has no component: guards, invulnerability, hitboxes from code, queries. The plugin
/// steps it. An actor that is spawned directly in it, as one of a swarm of bullets may be, has no entity.
///
/// It takes the [`Settings`] that its move sets give. Insert a new one to choose others or to start afresh. Entities
/// join it on the next tick.
#[derive(Resource, Debug, Default)]
pub struct Combat<D: BevyDimension> {
    pub(crate) world: hitstop::World<D>,
    pub(crate) events: Events<D>,
    pub(crate) definitions: Definitions,
    pub(crate) links: Links<D>,
    pub(crate) levels: Levels,
    pub(crate) refusals: Refusals,
}

impl<D: BevyDimension> Combat<D> {
    /// An empty fight.
    pub fn with_settings(settings: Settings) -> Result<Self, hitstop::Error> {
        Ok(Self { world: hitstop::World::with_settings(settings)?, ..default() })
    }

    /// An empty fight with the settings and the `time_scale` at the top of a file.
    pub fn for_move_set(set: &MoveSet) -> Result<Self, hitstop_files::Error> {
        Ok(Self { world: set.file().new_world()?, ..default() })
    }

    /// The actor that an entity is, once it has joined.
    pub fn actor(&self, entity: Entity) -> Option<ActorId> {
        self.links.actor(entity)
    }

    /// The entity that an actor is, as for the result of a query.
    pub fn entity(&self, actor: ActorId) -> Option<Entity> {
        self.links.entity(actor)
    }

    /// The name of an entity's actor in its move set, as for choosing the sprite of one that a cue or a level has spawned.
    pub fn actor_name(&self, entity: Entity) -> Option<&str> {
        self.catalog().actor_name(self.world.definition(self.actor(entity)?)?)
    }

    /// The move that an actor would play by this name, as for [`can_play`](hitstop::World::can_play).
    pub fn move_id(&self, actor: &Actor, name: &str) -> Option<MoveId> {
        self.definitions.action(actor, name).ok()?
    }

    /// Whether an entity's move has a window of this name open, on the frame that the next tick will play.
    pub fn is_window_open(&self, entity: Entity, name: &str) -> bool {
        let window = self.catalog().window_data(name).ok();
        self.actor(entity).zip(window).is_some_and(|(actor, window)| self.world.is_open(actor, window))
    }

    /// An actor that a [`Level`](crate::Level) has spawned, such as the marker of the player's start.
    /// [`entity`](Self::entity) gives its entity.
    pub fn level_actor(&self, level: &Handle<MoveSet>, name: &str) -> Option<ActorId> {
        self.levels.actor(self.definitions.file(level.id())?, name)
    }

    /// The names of the tags, layers, bones, switches, boxes, cues and windows in the move sets that a tick has
    /// seen, and their `props`.
    pub fn catalog(&self) -> &Catalog {
        &self.definitions.catalog
    }

    /// What has been [recorded](hitstop::World::record), with the names of the move sets.
    pub fn recording(&self) -> Result<hitstop::Recording<D>, hitstop::Error> {
        self.catalog().recording(&self.world)
    }

    /// The last tick's events, of all kinds and in the library's order.
    pub fn events(&self) -> &Events<D> {
        &self.events
    }
}

impl<D: BevyDimension> Deref for Combat<D> {
    type Target = hitstop::World<D>;

    fn deref(&self) -> &Self::Target {
        &self.world
    }
}

impl<D: BevyDimension> DerefMut for Combat<D> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.world
    }
}

/// What the plugin could not do on this tick.
#[derive(Debug, Default)]
pub(crate) struct Refusals(pub(crate) Vec<Refused>);

impl Refusals {
    /// Notes an error as one of this entity's.
    pub(crate) fn check<T>(&mut self, entity: Entity, result: Result<T, impl Display>) -> Option<T> {
        result.map_err(|cause| self.0.push(Refused { entity: Some(entity), reason: cause.to_string() })).ok()
    }

    pub(crate) fn note(&mut self, cause: impl Display) {
        self.0.push(Refused { entity: None, reason: cause.to_string() });
    }
}
