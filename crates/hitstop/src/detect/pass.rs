//! The context that all the hitboxes of one detection pass share.

use super::contacts::Purpose;
use super::detected::Detected;
use super::encounter::HitboxSweep;
use crate::broad::Grid;
use crate::geometry::Dimension;
use crate::scene::{Obstacles, Scene};

/// One pass over the hitboxes: the actors and walls that they are tested against, and what for.
pub(super) struct Pass<'a, D: Dimension> {
    pub(super) scene: &'a Scene<'a, D>,
    pub(super) targets: &'a Grid<D>,
    pub(super) obstacles: &'a Obstacles<'a, D>,
    pub(super) purpose: Purpose,
}

impl<D: Dimension> Pass<'_, D> {
    /// Adds a hitbox's entry into a wall, if it reports those and this pass looks for them.
    #[inline]
    pub(super) fn meet_walls(
        &self,
        sweep: &HitboxSweep<'_, D>,
        obstacles: &Obstacles<'_, D>,
        detected: &mut Detected<D>,
    ) {
        let HitboxSweep { scene, hitbox, .. } = *sweep;
        if hitbox.rules.walls.are_reported()
            && self.purpose == Purpose::Everything
            && !scene.state.ledger.has_ended(hitbox.group())
        {
            obstacles.note_entry(sweep, detected);
        }
    }
}
