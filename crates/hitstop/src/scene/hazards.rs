//! Hazards: actors whose hitboxes, hurtboxes and shields are instanced on every tile of one kind, such as spikes.
//!
//! Only the tiles near another box are visited, so a map may have any number. That is also why two hazards never
//! hit each other.

use super::{PosedActor, Scene, TimeView};
use crate::broad::Probe;
use crate::geometry::{Dimension, Transform, Vector};
use crate::role::Roles;
use crate::state::Level;

impl<'a, D: Dimension> Scene<'a, D> {
    /// Visits each instance of an actor whose hurtboxes and shields may touch a probe. An ordinary actor is its own
    /// only instance, and a hazard has one on each of its tiles.
    #[inline(always)]
    pub(crate) fn each_instance(
        &self,
        posed: &PosedActor<'a, D>,
        probe: impl FnOnce() -> Probe<D>,
        mut visit: impl FnMut(&PosedActor<'a, D>),
    ) {
        if posed.definition.hazard.is_none() {
            return visit(posed);
        }
        self.each_tile_of(
            posed,
            &probe().grown(self.reach_of(posed, Roles::STRUCK)),
            &mut visit as &mut dyn FnMut(&_),
        );
    }

    /// Covers a hazard's boxes of these roles on all its tiles.
    pub(crate) fn hazard_probe(&self, hazard: &PosedActor<'a, D>, roles: Roles) -> Probe<D> {
        self.over_all_maps(self.reach_of(hazard, roles))
    }

    /// Visits a hazard's instance on each of its tiles that a probe crosses. Returns the number of tiles examined.
    pub(crate) fn each_tile_of(
        &self,
        hazard: &PosedActor<'a, D>,
        probe: &Probe<D>,
        mut visit: impl FnMut(&PosedActor<'a, D>),
    ) -> u64 {
        let mut seen = 0;
        self.state.level.each_map(probe, |_, tiles| {
            tiles.each_tile(probe, |tile, _, corner| {
                seen += 1;
                if tile.hazard() == hazard.definition.hazard {
                    visit(&hazard.on_tile(corner + D::Vec::splat(tiles.map.tile * 0.5)));
                }
            });
        });
        seen
    }

    fn reach_of(&self, posed: &PosedActor<'a, D>, roles: Roles) -> f32 {
        posed.reach(roles, &self.last_bone_source(posed)) * posed.transform.scale
    }

    pub(crate) fn over_all_maps(&self, margin: f32) -> Probe<D> {
        Probe::over(self.state.level.bounds_of_maps().unwrap_or_default()).grown(margin)
    }
}

impl<'a, D: Dimension> PosedActor<'a, D> {
    /// Every instance of the actor: itself or, for a hazard, one on each of its tiles.
    pub(crate) fn instances(self, level: &'a Level<D>) -> impl Iterator<Item = Self> {
        let hazard = self.definition.hazard;
        let centers =
            hazard.into_iter().flat_map(|kind| level.maps().iter().flat_map(move |map| map.2.hazards(kind)));
        centers.map(move |center| self.on_tile(center)).chain(hazard.is_none().then_some(self))
    }

    /// The same actor, standing still at a tile's centre.
    pub(crate) fn on_tile(&self, center: D::Vec) -> Self {
        Self {
            transform: Transform { position: center, ..self.transform },
            time_view: TimeView::OnTile,
            ..*self
        }
    }
}
