//! What a game puts on its entities. A component is applied when it appears, changes or goes, so a value
//! that the game sets through the [`Combat`](crate::Combat) stands until then.

use std::borrow::Cow;
use std::sync::Arc;

use bevy::prelude::*;
use hitstop::{ActorDefId, ActorId};

use crate::{BevyDimension, MovePlayer, MoveSet};

/// Makes an entity an actor, from the first tick on which its move set has loaded until it is despawned
/// or disabled, or loses this component. If its `lifetime` or `vanish` removes it, the entity is despawned.
///
/// Its `Transform` places it, and follows when the world moves it or turns it round. A negative `scale.x` faces it left,
/// and `scale.y` is its size. Under another actor in the hierarchy it is pinned to that one.
///
/// ```
/// use bevy::prelude::*;
/// use bevy_hitstop::prelude::*;
///
/// fn spawn_knight(mut commands: Commands, assets: Res<AssetServer>) {
///     let facing_left = Transform::from_xyz(30., 0., 0.).with_scale(vec3(-1., 1., 1.));
///     commands.spawn((Actor::new(assets.load("knight.toml"), "knight"), facing_left, Team(1)));
/// }
/// App::new().add_systems(Startup, spawn_knight);
/// ```
#[derive(Component, Clone, Debug, Reflect)]
#[reflect(Component, Clone, Debug)]
#[require(Transform, MovePlayer)]
pub struct Actor(pub(crate) Kind);

#[derive(Clone, Debug, Reflect)]
#[reflect(Clone, Debug)]
pub(crate) enum Kind {
    Named(Handle<MoveSet>, Cow<'static, str>),
    /// One of a move set that a cue or a level has spawned.
    Cued(AssetId<MoveSet>, Arc<str>),
    /// The bits of an [`ActorDefId`], which can be reflected.
    Defined(u64),
}

impl Actor {
    /// The actor of this name in a move set, whose moves it can play. It follows hot reloads.
    pub fn new(move_set: Handle<MoveSet>, name: impl Into<Cow<'static, str>>) -> Self {
        Self(Kind::Named(move_set, name.into()))
    }

    /// An actor that was made in code, with [`World::define_actor`](hitstop::World::define_actor).
    pub fn defined(definition: ActorDefId) -> Self {
        Self(Kind::Defined(definition.to_bits()))
    }
}

/// An actor's id, for calls on the [`Combat`](crate::Combat). The plugin adds it when the actor joins.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Reflect)]
#[reflect(Component, Clone, Debug)]
#[component(immutable, clone_behavior = Ignore)]
pub struct ActorHandle(#[reflect(ignore, clone, default = "no_actor")] pub(crate) ActorId);

/// An id means nothing in another fight, so a handle from a scene has none until its actor joins.
fn no_actor() -> ActorId {
    ActorId::from_bits(0)
}

impl ActorHandle {
    /// The id.
    pub fn id(self) -> ActorId {
        self.0
    }
}

/// The health of an actor's life, to read or to set. The plugin adds it to a life that has health.
#[derive(Component, Clone, Copy, Debug, PartialEq, Deref, DerefMut, Reflect)]
#[reflect(Component, Clone, Debug)]
pub struct Health(pub f32);

/// What is added to an actor's position on each tick on which it is not frozen, to read or to set.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Deref, DerefMut, Reflect)]
#[reflect(Component, Clone, Debug, type_path = false)]
pub struct Velocity<D: BevyDimension>(pub D::Vector);

impl<D: BevyDimension> Velocity<D> {
    /// In units a tick.
    pub fn new(velocity: D::Vector) -> Self {
        Self(velocity)
    }
}

/// An actor's attack speed, in place of its definition's: the frames of its moves that pass in one tick, from 0 to 64.
#[derive(Component, Clone, Copy, Debug, PartialEq, Deref, DerefMut, Reflect)]
#[reflect(Component, Clone, Debug)]
pub struct Speed(pub f32);

/// Slow motion or haste for an actor's life, in place of its definition's: the ticks that pass for it in one of the
/// world's, from 0 to 64.
#[derive(Component, Clone, Copy, Debug, PartialEq, Deref, DerefMut, Reflect)]
#[reflect(Component, Clone, Debug)]
pub struct TimeScale(pub f32);

/// An actor's own team, in place of its definition's. Team mates spare each other.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash, Reflect)]
#[reflect(Component, Clone, Debug)]
pub struct Team(pub u32);

/// Whose an actor is, as a shot is its shooter's. Changing it reflects the shot, which is on the new
/// owner's team until this component is removed.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Reflect)]
#[reflect(Component, Clone, Debug)]
pub struct Owner(#[entities] pub Entity);

impl bevy::ecs::entity::MapEntities for Owner {
    fn map_entities<E: EntityMapper>(&mut self, mapper: &mut E) {
        self.0 = mapper.get_mapped(self.0);
    }
}

/// An actor that is pinned to another is hurt by itself, even if its definition has no `health`.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Reflect)]
#[reflect(Component, Default, Clone, Debug)]
pub struct OwnLife;

/// An actor that is pinned to another shares that one's life, even if its definition has `health`.
/// [`OwnLife`] overrules it.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Reflect)]
#[reflect(Component, Default, Clone, Debug)]
pub struct SharedLife;

/// An actor that is pinned to another follows one of that one's bones, as a sword follows a hand that moves have keys
/// for. The plugin writes the translation and rotation of its `Transform`.
#[derive(Component, Clone, Debug, PartialEq, Reflect)]
#[reflect(Component, Clone, Debug)]
pub struct OnBone {
    pub(crate) bone: Bone,
    pub(crate) offset: Transform,
}

#[derive(Clone, Debug, PartialEq, Reflect)]
#[reflect(Clone, Debug)]
pub(crate) enum Bone {
    Named(Cow<'static, str>),
    Numbered(u32),
}

impl OnBone {
    /// On the bone of this name in a move set.
    pub fn new(name: impl Into<Cow<'static, str>>) -> Self {
        Self { bone: Bone::Named(name.into()), offset: Transform::IDENTITY }
    }

    /// On a bone of an actor that was made in code.
    pub fn numbered(bone: u32) -> Self {
        Self { bone: Bone::Numbered(bone), offset: Transform::IDENTITY }
    }

    /// With this translation and rotation in the bone's space.
    #[must_use]
    pub fn with_offset(self, offset: Transform) -> Self {
        Self { offset, ..self }
    }
}

/// The bone of this number follows this entity, in the nearest actor above it. A bone from a move set
/// needs none, since it follows the entity that has its `Name`.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash, Reflect)]
#[reflect(Component, Clone, Debug)]
#[require(Transform)]
pub struct Joint(pub u32);

/// Keeps a file's terrain, tile maps and `in_level` actors in the world, where the file puts them. Each actor gets an
/// entity with [`InLevel`]. A hot reload replaces them all.
#[derive(Component, Clone, Debug, Reflect)]
#[reflect(Component, Clone, Debug)]
pub struct Level(pub Handle<MoveSet>);

/// Marks the entity of an actor that a [`Level`] has spawned, which is despawned with that level. Observe `Add` of it to
/// give the entity its looks: [`Combat::actor_name`](crate::Combat::actor_name) says which it is.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Reflect)]
#[reflect(Component, Clone, Debug)]
pub struct InLevel(pub AssetId<MoveSet>);

/// Actors that join on one tick get their ids in this order, and then in that of their entities.
/// Peers must agree on it. The plugin for bevy_ggrs sets it.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Reflect)]
#[reflect(Component, Clone, Debug)]
pub struct SpawnOrder(pub u64);
