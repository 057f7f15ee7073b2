//! What a query looks for.

use crate::define::{DefenceRules, Targets};
use crate::ids::ActorId;

/// What a query looks for. At first that is the hurtboxes and shields of all the living, in the present.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Filter {
    pub(super) asker: Option<ActorId>,
    pub(super) targets: Targets,
    mask: Option<u64>,
    pub(super) hurtboxes: bool,
    pub(super) shields: bool,
    pub(super) walls: bool,
    pub(super) dead: bool,
    pub(super) rewind: f32,
}

impl Default for Filter {
    fn default() -> Self {
        Self::new()
    }
}

impl Filter {
    /// The hurtboxes and shields of all the living.
    pub const fn new() -> Self {
        Self {
            asker: None,
            targets: Targets::Enemies,
            mask: None,
            hurtboxes: true,
            shields: true,
            walls: false,
            dead: false,
            rewind: 0.0,
        }
    }

    /// Walls and nothing else, as for a line of sight.
    pub const fn only_walls() -> Self {
        Self { hurtboxes: false, shields: false, walls: true, ..Self::new() }
    }

    accessors!(in (self) {
        /// Looks as this actor's hitbox would: only at its `targets`, and through the solids of its kin.
        asker, get_asker: Option<ActorId>;
        /// Only boxes that have one of these layers.
        mask, get_mask: Option<u64>;
        /// Whom the `asker` looks for. The default is its enemies.
        targets, get_targets: Targets;
        /// Whether hurtboxes are found.
        hurtboxes, get_hurtboxes: bool;
        /// Whether shields are found, whichever way they face.
        shields, get_shields: bool;
        /// Whether walls are found. A cast then stops at the first that it goes into.
        walls, get_walls: bool;
        /// Whether the boxes of the dead are found.
        dead, get_dead: bool;
        /// Finds boxes where they were this many ticks before the latest step, up to the world's
        /// [`history`](crate::World::history). Terrain, tiles, teams and health are those of the present.
        rewind, get_rewind: f32;
    });

    pub(super) fn admits(&self, rules: &DefenceRules) -> bool {
        (if rules.is_shield { self.shields } else { self.hurtboxes })
            && self.mask.is_none_or(|mask| mask & rules.layers != 0)
    }
}
