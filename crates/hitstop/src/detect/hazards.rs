//! Blows that stand on tiles. Only the tiles under a target are looked at, so a map may have any number.

use super::blow::BlowRef;
use super::contacts::Search;
use super::encounter::Swing;
use super::figure::{Era, Figure};
use super::found::Found;
use super::pass::Pass;
use crate::broad::Probe;
use crate::define::Roles;
use crate::geometry::{Aabb, Dimension, Transform, Vector};
use crate::state::Level;

/// Finds the contacts of a blow from each tile of its actor's `kind`.
pub(super) fn strike<D: Dimension>(
    pass: &Pass<'_, D>,
    actor: &Figure<'_, D>,
    name: BlowRef,
    kind: u8,
    found: &mut Found<D>,
) {
    let Pass { scene, obstacles, explain, .. } = *pass;
    let at_origin = actor.on_tile(Vector::ZERO);
    let blow = scene.blow(&at_origin, name);
    let extent = blow.placed(scene, &blow.end()).bounds();
    for (_, _, tiles) in scene.state.level.maps.iter() {
        let (bounds, half) = (tiles.bounds(), D::Vec::splat(tiles.map.tile * 0.5));
        let in_reach = Aabb { min: bounds.min + extent.min, max: bounds.max + extent.max };
        pass.targets.search(&Probe::over(in_reach), None, |slot| {
            let victim = scene.figure(slot);
            let near = scene.probe(&victim, Roles::STRUCK, blow.sweeps).bounds;
            let centers = Aabb { min: near.min - extent.max, max: near.max - extent.min };
            tiles.each_tile(&Probe::over(centers), |tile, _, corner| {
                found.work.tiles += 1;
                if tile.hazard() == Some(kind) {
                    let attacker = actor.on_tile(corner + half);
                    let blow = scene.blow(&attacker, name);
                    let swing = Swing::new(scene, &blow);
                    if let Some(search) = Search::new(&swing, obstacles, explain, found) {
                        search.meet(slot, || Some(victim), found);
                    }
                }
            });
        });
    }
}

impl<'a, D: Dimension> Figure<'a, D> {
    /// The actor at each place from which it strikes: where it stands or, for a hazard, on each of its tiles.
    pub(crate) fn stands(self, level: &'a Level<D>) -> impl Iterator<Item = Self> {
        let hazard = self.definition.hazard;
        let centers =
            hazard.into_iter().flat_map(|kind| level.maps.iter().flat_map(move |map| map.2.hazards(kind)));
        centers.map(move |center| self.on_tile(center)).chain(hazard.is_none().then_some(self))
    }

    /// The same actor, standing still at a tile's centre.
    fn on_tile(&self, center: D::Vec) -> Self {
        Self { transform: Transform { position: center, ..self.transform }, era: Era::Past(None), ..*self }
    }
}
