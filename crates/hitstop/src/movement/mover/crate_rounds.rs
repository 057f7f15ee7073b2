//! Runs the Jacobi iteration for [`crates`](super::crates): simulates the crates that are awake, round after round,
//! until no route changes.

use super::buffers::NearbyBuffers;
use super::crates::{Crate, Crates};
use super::math::upright;
use super::nearby::{Nearby, Stage};
use super::route::Leg;
use super::solids::Solids;
use crate::geometry::{Aabb, Dimension};
use crate::scene::{Rules, Scene};
use crate::sort::CompactSort;
use crate::state::State;

impl<D: Dimension> Crates<D> {
    /// Simulates every crate's tick. Only their positions are written to the state, and the caller commits the
    /// rest.
    pub(super) fn advance(
        (definitions, settings): Rules<'_, D>,
        state: &mut State<D>,
        solids: &mut Solids<D>,
        buffers: &mut NearbyBuffers<D>,
    ) {
        solids.crates.register(&Scene { definitions, settings, state }, buffers);
        while !solids.crates.awake.is_empty() {
            let scene = Scene { definitions, settings, state };
            while let Some(place) = solids.crates.awake.pop() {
                let Crate { slot, start, .. } = solids.crates.list[place as usize];
                let Some(body) = state.bodies.get(slot) else { continue };
                let mover = (slot, body, upright(settings.y, start));
                let mut nearby = Nearby::new(&scene, (Some(solids), Stage::Moving), mover, buffers);
                nearby.own_crate = Some(place);
                let (outcome, skin) = (nearby.tick(), nearby.skin);
                let Self { legs, results, .. } = &mut solids.crates;
                results.push((place, outcome, legs.len()..legs.len() + buffers.legs.len(), skin));
                legs.extend_from_slice(&buffers.legs);
            }
            solids.crates.end_round(settings.y, state);
        }
    }

    /// Lists the crates, each awake and with a route that stands still.
    fn register(&mut self, scene: &Scene<'_, D>, buffers: &mut NearbyBuffers<D>) {
        self.bearers.compact_sort();
        self.legs.clear();
        let mut first = 0;
        for bearers in self.bearers.chunk_by(|a, b| a.0 == b.0) {
            let (slot, places) = (bearers[0].0, first..first + bearers.len());
            first = places.end;
            let Some(body) = scene.state.bodies.get(slot) else { continue };
            let position = scene.state.actors.position[slot as usize];
            let nearby = Nearby::new(scene, (None, Stage::Moving), (slot, body, position), buffers);
            let start = nearby.first;
            let [low, high] = [nearby.min, nearby.max].map(|corner| nearby.upright(start + corner));
            let rect = Aabb::between(low, high).grown(nearby.step.max(nearby.nudge) + 8.0 * nearby.skin);
            let home = bearers.iter().fold(rect, |all, &(_, slot)| all.union(&scene.solid_bounds(slot)));
            self.awake.push(self.list.len() as u32);
            self.list.push(Crate {
                slot,
                bearers: places,
                start,
                middle: start + (nearby.min + nearby.max) * 0.5,
                back: nearby.back,
                launch: nearby.launch().unwrap_or_default().wish,
                end: start,
                legs: self.legs.len()..self.legs.len() + 1,
                jam: None,
                home,
                bounds: home,
                indexed: home,
                is_awake: true,
                tries: 0,
                outcome: None,
            });
            self.legs.push(Leg { left: 1.0, from: start, ..Leg::default() });
        }
        self.index();
    }
}
