//! What the pushbox solver reads of the world around it.

use crate::geometry::Dimension;
use crate::movement::mover::{Movers, Solids};
use crate::scene::{Obstacles, Scene};

/// The scene, solids and movers that limit where a push can move an actor.
pub(super) struct Surroundings<'a, D: Dimension> {
    pub(super) scene: &'a Scene<'a, D>,
    pub(super) solids: &'a Solids<D>,
    pub(super) movers: &'a mut Movers<D>,
    pub(super) has_walls: bool,
}

impl<'a, D: Dimension> Surroundings<'a, D> {
    pub(super) fn new(scene: &'a Scene<'a, D>, solids: &'a Solids<D>, movers: &'a mut Movers<D>) -> Self {
        Self { scene, solids, movers, has_walls: !Obstacles::new(scene, Some(&solids.grid)).is_empty() }
    }

    pub(super) fn obstacles(&self) -> Obstacles<'a, D> {
        Obstacles::new(self.scene, Some(&self.solids.grid))
    }
}
