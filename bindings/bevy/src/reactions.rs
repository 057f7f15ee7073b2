//! Stuns and holds, as components that come and go with them.

use bevy::ecs::entity::MapEntities;
use bevy::prelude::*;
use hitstop::ActorId;

use crate::BevyDimension;

/// An actor's life is in hitstun or blockstun, or is held. The plugin adds it and removes it, so a system that moves
/// actors can leave out those that are being knocked back.
///
/// Insert a [`new`](Self::new) one to stun a life. Remove it to have the life recover at once: a burst. Neither does
/// anything to a life that is held.
///
/// ```
/// use bevy::prelude::*;
/// use bevy_hitstop::prelude::*;
///
/// fn walk(velocities: Query<&mut Velocity2d, Without<Stunned>>) {
///     velocities.into_iter().for_each(|mut velocity| velocity.x = 2.);
/// }
///
/// fn parry(blocked: On<Blocked2d>, mut commands: Commands) {
///     commands.entity(blocked.attacker).insert(Stunned::new(30));
/// }
/// App::new().add_systems(FixedUpdate, walk).add_observer(parry);
/// ```
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Reflect)]
#[reflect(Component, Clone, Debug)]
pub struct Stunned {
    ticks: Option<u32>,
    is_hitstun: bool,
    combo: u32,
    /// The game made it, and no tick has yet applied it.
    pub(crate) is_request: bool,
}

impl Stunned {
    /// Hitstun for the next `ticks`, in place of any stun. It stops the life's moves, but not one that its
    /// [`MovePlayer`](crate::MovePlayer) is told to `play` on the same tick.
    pub fn new(ticks: u32) -> Self {
        Self { ticks: Some(ticks), is_hitstun: true, combo: 0, is_request: true }
    }

    /// The ticks that are left, not counting hitstop. It is `None` for a stun that waits for something else: a
    /// landing, the end of a move or of a hold, or a revival.
    pub fn ticks(&self) -> Option<u32> {
        self.ticks
    }

    /// Whether it is from a hit, a broken guard or a grab. If not, it is blockstun.
    pub fn is_hitstun(&self) -> bool {
        self.is_hitstun
    }

    /// The hits that the life has taken since it was last out of hitstun.
    pub fn combo(&self) -> u32 {
        self.combo
    }

    pub(crate) fn of<D: BevyDimension>(world: &hitstop::World<D>, actor: ActorId) -> Option<Self> {
        world.is_stunned(actor).then(|| Self {
            ticks: world.stunned_ticks(actor),
            is_hitstun: world.is_in_hitstun(actor),
            combo: world.combo(actor).unwrap_or_default(),
            is_request: false,
        })
    }
}

/// The entity that holds this one, after a [grab](hitstop::Grab). The plugin adds it and removes it.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, MapEntities, Reflect)]
#[reflect(Component, Clone, Debug)]
#[component(clone_behavior = Ignore)]
pub struct HeldBy(#[entities] pub(crate) Entity);

impl HeldBy {
    /// The holder.
    pub fn entity(self) -> Entity {
        self.0
    }
}

/// The entity that this one holds. The plugin adds it and removes it. To let go, call
/// [`release`](hitstop::World::release) on the [`Combat`](crate::Combat), or play another move.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, MapEntities, Reflect)]
#[reflect(Component, Clone, Debug)]
#[component(clone_behavior = Ignore)]
pub struct Holding(#[entities] pub(crate) Entity);

impl Holding {
    /// The victim.
    pub fn entity(self) -> Entity {
        self.0
    }
}
