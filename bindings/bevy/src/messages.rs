//! What a tick reports. Each is a message, and is also triggered on its `entity` for observers.
//!
//! An actor with no entity is named as `Entity::PLACEHOLDER`, and so reads as one that has been despawned.
//!
//! Each `ActorId` field of a report is shadowed by an `Entity` of the same name. One that the library adds gets
//! its shadow in the same release, since a later one would change the type of code that already compiles.

use bevy::prelude::*;
use hitstop::{Absorption, Dim2, Verdict};

use crate::BevyDimension;
use crate::links::Links;

/// A hitbox that landed. It dereferences to the library's report, for the rest.
#[derive(Clone, Copy, Debug, Deref, Reflect)]
#[reflect(Clone, Debug, from_reflect = false, type_path = false)]
#[non_exhaustive]
pub struct Blow<D: BevyDimension> {
    /// The entity that carries the hitbox.
    pub attacker: Entity,
    /// The one at the top of the attacker's owners and parents, who has the credit.
    pub owner: Entity,
    /// The entity that carries the box struck.
    pub victim: Entity,
    /// The entity whose life is hurt: the victim, or the actor that it is pinned to.
    pub life: Entity,
    /// The report's, repeated here since reflection cannot see into that.
    pub damage: f32,
    /// A point on both shapes.
    pub point: D::Vector,
    /// The unit vector out of the box struck.
    pub normal: D::Vector,
    /// Turned and mirrored with the attacker.
    pub knockback: D::Vector,
    /// The library's report.
    #[deref]
    #[reflect(ignore, clone)]
    pub report: hitstop::Hit<D>,
}

impl<D: BevyDimension> Blow<D> {
    pub(crate) fn new(report: &hitstop::Hit<D>, links: &Links<D>) -> Self {
        Self {
            attacker: links.named(report.attacker),
            owner: links.named(report.owner),
            victim: links.named(report.victim),
            life: links.named(report.life),
            damage: report.damage,
            point: report.point.into(),
            normal: report.normal.into(),
            knockback: report.knockback.into(),
            report: *report,
        }
    }
}

/// A life was hit.
///
/// ```
/// use bevy::prelude::*;
/// use bevy_hitstop::prelude::*;
///
/// fn knock_back(hit: On<Hit2d>, mut velocities: Query<&mut Velocity2d>) {
///     if let Ok(mut velocity) = velocities.get_mut(hit.life) {
///         velocity.0 = hit.knockback;
///     }
/// }
/// App::new().add_observer(knock_back);
/// ```
#[derive(Message, EntityEvent, Clone, Copy, Debug, Deref, Reflect)]
#[reflect(Message, Event, Clone, Debug, from_reflect = false, type_path = false)]
#[non_exhaustive]
pub struct Hit<D: BevyDimension> {
    /// The entity whose life it is.
    pub entity: Entity,
    /// The blow.
    #[deref]
    pub blow: Blow<D>,
}

/// A life stopped a blow with a shield or a guard. The damage is the chip.
#[derive(Message, EntityEvent, Clone, Copy, Debug, Deref, Reflect)]
#[reflect(Message, Event, Clone, Debug, from_reflect = false, type_path = false)]
#[non_exhaustive]
pub struct Blocked<D: BevyDimension> {
    /// The entity whose life it is.
    pub entity: Entity,
    /// The blow.
    #[deref]
    pub blow: Blow<D>,
}

/// A hit on a life had no effect. The damage is what it would have done.
#[derive(Message, EntityEvent, Clone, Copy, Debug, Deref, Reflect)]
#[reflect(Message, Event, Clone, Debug, from_reflect = false, type_path = false)]
#[non_exhaustive]
pub struct Absorbed<D: BevyDimension> {
    /// The entity whose life it is.
    pub entity: Entity,
    /// Why.
    #[reflect(ignore, clone)]
    pub reason: Absorption,
    /// The blow.
    #[deref]
    pub blow: Blow<D>,
}

/// The attacker's side of a [`Hit`], [`Blocked`] or [`Absorbed`], as for a shot that despawns when it lands.
#[derive(Message, EntityEvent, Clone, Copy, Debug, Deref, Reflect)]
#[reflect(Message, Event, Clone, Debug, from_reflect = false, type_path = false)]
#[non_exhaustive]
pub struct Connected<D: BevyDimension> {
    /// The entity that carries the hitbox.
    pub entity: Entity,
    /// Which of the three it was.
    #[reflect(ignore, clone)]
    pub verdict: Verdict,
    /// The blow.
    #[deref]
    pub blow: Blow<D>,
}

/// A group of hitboxes met an enemy's. The enemy has a message too.
#[derive(Message, EntityEvent, Clone, Copy, Debug, Deref, Reflect)]
#[reflect(Message, Event, Clone, Debug, from_reflect = false, type_path = false)]
#[non_exhaustive]
pub struct Clashed<D: BevyDimension> {
    /// The entity that carries the hitbox.
    pub entity: Entity,
    /// The same as `entity`.
    pub attacker: Entity,
    /// The entity that carries its strongest opponent.
    pub other: Entity,
    /// A point on both shapes.
    pub point: D::Vector,
    /// The unit vector out of the opponent's hitbox.
    pub normal: D::Vector,
    /// The library's report.
    #[deref]
    #[reflect(ignore, clone)]
    pub report: hitstop::Clash<D>,
}

/// A group of hitboxes went into a wall.
#[derive(Message, EntityEvent, Clone, Copy, Debug, Deref, Reflect)]
#[reflect(Message, Event, Clone, Debug, from_reflect = false, type_path = false)]
#[non_exhaustive]
pub struct HitWall<D: BevyDimension> {
    /// The entity that carries the hitbox.
    pub entity: Entity,
    /// The same as `entity`.
    pub attacker: Entity,
    /// A point on both shapes.
    pub point: D::Vector,
    /// The unit vector out of the wall.
    pub normal: D::Vector,
    /// The library's report.
    #[deref]
    #[reflect(ignore, clone)]
    pub report: hitstop::WallHit<D>,
}

/// A life's health reached 0.
#[derive(Message, EntityEvent, Clone, Copy, Debug, Deref, Reflect)]
#[reflect(Message, Event, Clone, Debug, from_reflect = false)]
#[non_exhaustive]
pub struct Died {
    /// The entity whose life it is.
    pub entity: Entity,
    /// The same as `entity`.
    pub victim: Entity,
    /// The library's report.
    #[deref]
    #[reflect(ignore, clone)]
    pub report: hitstop::Death,
}

/// Blows took a meter down to its `min`. The [catalog](crate::Combat::catalog) has the meter's name.
#[derive(Message, EntityEvent, Clone, Copy, Debug, Deref, Reflect)]
#[reflect(Message, Event, Clone, Debug, from_reflect = false)]
#[non_exhaustive]
pub struct MeterEmptied {
    /// The entity whose life has the meter.
    pub entity: Entity,
    /// The same as `entity`.
    pub life: Entity,
    /// The library's report.
    #[deref]
    #[reflect(ignore, clone)]
    pub report: hitstop::Depletion,
}

/// A life's stun ended. Its tries work again from the next tick.
#[derive(Message, EntityEvent, Clone, Copy, Debug, Deref, Reflect)]
#[reflect(Message, Event, Clone, Debug, from_reflect = false)]
#[non_exhaustive]
pub struct Recovered {
    /// The entity whose life it is.
    pub entity: Entity,
    /// The same as `entity`.
    pub life: Entity,
    /// The library's report.
    #[deref]
    #[reflect(ignore, clone)]
    pub report: hitstop::Recovery,
}

/// A grab hit, and a hold began.
#[derive(Message, EntityEvent, Clone, Copy, Debug, Deref, Reflect)]
#[reflect(Message, Event, Clone, Debug, from_reflect = false)]
#[non_exhaustive]
pub struct Grabbed {
    /// The entity that is held.
    pub entity: Entity,
    /// The same as `entity`.
    pub victim: Entity,
    /// The entity that holds it.
    pub actor: Entity,
    /// The library's report.
    #[deref]
    #[reflect(ignore, clone)]
    pub report: hitstop::Hold,
}

/// A hold ended: it was released, or it broke. Either entity may have been despawned.
#[derive(Message, EntityEvent, Clone, Copy, Debug, Deref, Reflect)]
#[reflect(Message, Event, Clone, Debug, from_reflect = false)]
#[non_exhaustive]
pub struct Released {
    /// The entity that was held.
    pub entity: Entity,
    /// The same as `entity`.
    pub victim: Entity,
    /// The entity that held it.
    pub actor: Entity,
    /// The library's report.
    #[deref]
    #[reflect(ignore, clone)]
    pub report: hitstop::Hold,
}

/// A mover came down on the ground.
#[derive(Message, EntityEvent, Clone, Copy, Debug, Deref, Reflect)]
#[reflect(Message, Event, Clone, Debug, from_reflect = false, type_path = false)]
#[non_exhaustive]
pub struct Landed<D: BevyDimension = Dim2> {
    /// The mover.
    pub entity: Entity,
    /// The same as `entity`.
    pub actor: Entity,
    /// The library's report.
    #[deref]
    #[reflect(ignore, clone)]
    pub report: hitstop::Landing<D>,
}

/// A mover had nowhere to go.
#[derive(Message, EntityEvent, Clone, Copy, Debug, Deref, Reflect)]
#[reflect(Message, Event, Clone, Debug, from_reflect = false)]
#[non_exhaustive]
pub struct Crushed {
    /// The mover.
    pub entity: Entity,
    /// The same as `entity`.
    pub actor: Entity,
    /// The library's report.
    #[deref]
    #[reflect(ignore, clone)]
    pub report: hitstop::Crush,
}

/// A life began to touch a sensor.
#[derive(Message, EntityEvent, Clone, Copy, Debug, Deref, Reflect)]
#[reflect(Message, Event, Clone, Debug, from_reflect = false)]
#[non_exhaustive]
pub struct Entered {
    /// The entity that carries the sensor.
    pub entity: Entity,
    /// The same as `entity`.
    pub actor: Entity,
    /// The entity whose life it is.
    pub life: Entity,
    /// The library's report.
    #[deref]
    #[reflect(ignore, clone)]
    pub report: hitstop::Sensed,
}

/// A life no longer touches a sensor, or one of the two is gone.
#[derive(Message, EntityEvent, Clone, Copy, Debug, Deref, Reflect)]
#[reflect(Message, Event, Clone, Debug, from_reflect = false)]
#[non_exhaustive]
pub struct Exited {
    /// The entity that carries the sensor.
    pub entity: Entity,
    /// The same as `entity`.
    pub actor: Entity,
    /// The entity whose life it is.
    pub life: Entity,
    /// The library's report.
    #[deref]
    #[reflect(ignore, clone)]
    pub report: hitstop::Sensed,
}

/// A hitbox passed through a box. Given only after [`set_explain`](hitstop::World::set_explain).
#[derive(Message, EntityEvent, Clone, Copy, Debug, Deref, Reflect)]
#[reflect(Message, Event, Clone, Debug, from_reflect = false)]
#[non_exhaustive]
pub struct Missed {
    /// The entity that carries the hitbox.
    pub entity: Entity,
    /// The same as `entity`.
    pub attacker: Entity,
    /// The entity that carries the box.
    pub victim: Entity,
    /// The library's report.
    #[deref]
    #[reflect(ignore, clone)]
    pub report: hitstop::Miss,
}

/// A move was tried, and did not start.
#[derive(Message, EntityEvent, Clone, Copy, Debug, Deref, Reflect)]
#[reflect(Message, Event, Clone, Debug, from_reflect = false)]
#[non_exhaustive]
pub struct MoveRefused {
    /// The actor that tried it.
    pub entity: Entity,
    /// The same as `entity`.
    pub actor: Entity,
    /// The library's report.
    #[deref]
    #[reflect(ignore, clone)]
    pub report: hitstop::RefusedTry,
}

/// A move reached one of its cues. The [catalog](crate::Combat::catalog) has the cue's name and `props`.
#[derive(Message, EntityEvent, Clone, Copy, Debug, Deref, Reflect)]
#[reflect(Message, Event, Clone, Debug, from_reflect = false)]
#[non_exhaustive]
pub struct Cued {
    /// The actor that plays the move.
    pub entity: Entity,
    /// The same as `entity`.
    pub actor: Entity,
    /// The library's report.
    #[deref]
    #[reflect(ignore, clone)]
    pub report: hitstop::CueFired,
}

/// A cue spawned an actor, and the plugin an entity for it.
#[derive(Message, EntityEvent, Clone, Copy, Debug, Deref, Reflect)]
#[reflect(Message, Event, Clone, Debug, from_reflect = false)]
#[non_exhaustive]
pub struct ActorSpawned {
    /// The new entity.
    pub entity: Entity,
    /// The same as `entity`.
    pub actor: Entity,
    /// The entity whose cue it was.
    pub owner: Entity,
    /// The library's report.
    #[deref]
    #[reflect(ignore, clone)]
    pub report: hitstop::Spawning,
}

/// An attack passed through an actor that `reports` that.
#[derive(Message, EntityEvent, Clone, Copy, Debug, Deref, Reflect)]
#[reflect(Message, Event, Clone, Debug, from_reflect = false)]
#[non_exhaustive]
pub struct Dodged {
    /// The actor that dodged.
    pub entity: Entity,
    /// The same as `entity`.
    pub actor: Entity,
    /// The entity that carries the hitbox.
    pub attacker: Entity,
    /// The library's report.
    #[deref]
    #[reflect(ignore, clone)]
    pub report: hitstop::Dodge,
}

/// A mover that `reports` that began to touch a wall or a ceiling.
#[derive(Message, EntityEvent, Clone, Copy, Debug, Deref, Reflect)]
#[reflect(Message, Event, Clone, Debug, from_reflect = false, type_path = false)]
#[non_exhaustive]
pub struct Bumped<D: BevyDimension = Dim2> {
    /// The mover.
    pub entity: Entity,
    /// The same as `entity`.
    pub actor: Entity,
    /// The unit vector out of what it touched.
    pub normal: D::Vector,
    /// The library's report.
    #[deref]
    #[reflect(ignore, clone)]
    pub report: hitstop::Bump<D>,
}

/// A move of an actor that `reports` that has played its last frame.
#[derive(Message, EntityEvent, Clone, Copy, Debug, Deref, Reflect)]
#[reflect(Message, Event, Clone, Debug, from_reflect = false)]
#[non_exhaustive]
pub struct MoveFinished {
    /// The actor that played it.
    pub entity: Entity,
    /// The same as `entity`.
    pub actor: Entity,
    /// The library's report.
    #[deref]
    #[reflect(ignore, clone)]
    pub report: hitstop::Finish,
}

/// An actor's `lifetime` ran out, or it vanished. Its entity is despawned once the tick's observers have run.
#[derive(Message, EntityEvent, Clone, Copy, Debug, Deref, Reflect)]
#[reflect(Message, Event, Clone, Debug, from_reflect = false)]
#[non_exhaustive]
pub struct ActorRemoved {
    /// The entity that it was.
    pub entity: Entity,
    /// The same as `entity`.
    pub actor: Entity,
    /// The library's report.
    #[deref]
    #[reflect(ignore, clone)]
    pub report: hitstop::Removal,
}

/// Something that the plugin could not do, such as play a move that does not exist or use a `Transform`
/// that is not finite. It is a message only, and is also logged as an error. One that lasts is given once.
#[derive(Message, Clone, Debug, PartialEq, Eq, Hash, Reflect)]
#[reflect(Message, Clone, Debug)]
#[non_exhaustive]
pub struct Refused {
    /// The entity, unless the fault is in a file.
    pub entity: Option<Entity>,
    /// The cause.
    pub reason: String,
}
