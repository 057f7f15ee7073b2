//! Hitboxes that send their actor back from what they strike, and hurtboxes that put them out.
//!
//! Both act once a step's hits are known. All that happens to one actor is worked out together, so the
//! order of its hits decides nothing.

use alloc::vec::Vec;

use super::mover::{Movers, Solids};
use super::{Extremes, Rules, bounded, snapped};
use crate::apply::{Results, Verdict};
use crate::broad::Grid;
use crate::define::{Hurtbox, Role, Roles};
use crate::detect::{Scene, Site, probe_of};
use crate::geometry::{Dimension, Placed, Vector, way_out};
use crate::state::State;

/// The face of a rectangle or a cuboid whose zone holds a hitbox, as the unit vector out of it. Zones are
/// divided by lines at 45 degrees from the corners, and on such a line the faces share the blow.
pub(crate) fn zone<D: Dimension>(hit: &Placed<D>, struck: &Placed<D>, tolerance: f32) -> Option<D::Vec> {
    let block = struck.at_home().upright_block()?;
    let frame = struck.transform.rigid();
    let bounds = hit.relative_to(&frame).bounds();
    let (above, below) = (bounds.min - block.max, block.min - bounds.max);
    let least = above.max(below).max_element() - tolerance;
    let holds = |gap: f32| f32::from(u8::from(gap >= least));
    let normal = D::Vec::from_fn(|axis| holds(above[axis]) - holds(below[axis])).normalized()?;
    Some(frame.direction(normal))
}

/// A face that an actor has struck.
#[derive(Clone, Copy, Debug)]
struct Face<D: Dimension> {
    slot: u32,
    /// In the space of the actor's velocity.
    normal: D::Vec,
    /// The time to which the actor returns.
    time: f32,
    life: u32,
}

/// Buffers, which carry nothing from one step to the next.
#[derive(Clone, Debug, Default)]
pub(super) struct Rebounds<D: Dimension> {
    /// In order of slot.
    faces: Vec<Face<D>>,
    grid: Grid<D>,
    /// The slot of an actor, and where it is to go.
    shifts: Vec<(u32, D::Vec)>,
}

impl<D: Dimension> Rebounds<D> {
    /// Gives whether any actor has been moved.
    pub(super) fn apply(
        &mut self,
        rules @ (definitions, settings): Rules<'_, D>,
        state: &mut State<D>,
        (results, sites): (&Results<D>, &[Site<D>]),
        (movers, solids): (&mut Movers, &Solids<D>),
    ) -> bool {
        self.faces.clear();
        for (contact, outcome) in results.decisions.landed.iter().zip(&results.outcomes) {
            let slot = contact.key.group.attack.slot;
            let is_hazard = || definitions[state.actors.definition[slot as usize]].hazard.is_some();
            if contact.terms.rebound && outcome.verdict() != Verdict::Dropped && !is_hazard() {
                let normal = D::Vec::from_slice(outcome.hit().normal.as_ref());
                let normal = state
                    .pins
                    .parent(slot)
                    .map_or(normal, |parent| state.transform(parent).local_direction(normal));
                let time = if contact.turns_back { sites[contact.site as usize].time } else { 1.0 };
                self.faces.push(Face { slot, normal, time, life: contact.key.life.slot });
            }
        }
        self.faces.sort_unstable_by_key(|face| face.slot);
        for faces in self.faces.chunk_by_mut(|a, b| a.slot == b.slot) {
            let (actors, at) = (&mut state.actors, faces[0].slot as usize);
            let time = faces.iter().fold(1.0_f32, |time, face| time.min(face.time));
            actors.velocity[at] = snapped(bounded(reflected(actors.velocity[at], faces)));
            if time < 1.0 {
                self.shifts.push((faces[0].slot, actors.last_position[at].lerp(actors.position[at], time)));
            }
        }
        let returned = self.shift(rules, state, movers, solids);
        if definitions.pushes_out {
            self.push_out(&Scene { definitions, settings, state });
        }
        self.shift(rules, state, movers, solids) || returned
    }

    /// Finds the way out for each rebounding hitbox that is in a hurtbox with `push_out`, of a life that
    /// it has not just struck.
    fn push_out(&mut self, scene: &Scene<'_, D>) {
        let Self { faces, grid, shifts } = self;
        let state = scene.state;
        grid.clear();
        for figure in scene.bearers(Role::Hurt).map(|slot| scene.figure(slot)) {
            if figure.boxes::<Hurtbox<D>>().any(|(_, hurtbox)| hurtbox.defence.push_out) {
                grid.insert(figure.slot, scene.probe(&figure, Roles::of(Role::Hurt), false).bounds, None);
            }
        }
        grid.build(None);

        let defined = scene.bearers(Role::Hit).flat_map(|slot| scene.blows_of(&scene.figure(slot)));
        for name in defined.chain(scene.coded_blows()) {
            let (slot, attacker) = (name.attack.slot, scene.figure(name.attack.slot));
            let blow = scene.blow(&attacker, name);
            if !blow.rules.rebound || blow.shape.is_ray() {
                continue;
            }
            let struck = faces[faces.partition_point(|face| face.slot < slot)..]
                .iter()
                .take_while(|face| face.slot == slot);
            let (end, hit) = (blow.end(), blow.placed(scene, &blow.end()));
            grid.search(&probe_of(&hit, end.to), None, |other| {
                let life = state.pins.life(other);
                if life == state.pins.life(slot) || struck.clone().any(|face| face.life == life) {
                    return;
                }
                let victim = scene.figure(other);
                for (_, Hurtbox { defence }) in
                    victim.boxes::<Hurtbox<D>>().filter(|(_, hurtbox)| hurtbox.defence.push_out)
                {
                    let hurt = Placed {
                        shape: &defence.mount.shape,
                        transform: victim.place(defence.mount.bone, end.to),
                    };
                    shifts.extend(way_out(&hit, &hurt).map(|(way, depth)| (slot, way * depth)));
                }
            });
        }

        // Each actor's ways become the one place that it goes to.
        shifts.sort_unstable_by_key(|&(slot, _)| slot);
        for ways in shifts.chunk_by_mut(|a, b| a.0 == b.0) {
            let (slot, mut extremes) = (ways[0].0, Extremes::default());
            ways.iter().for_each(|&(_, way)| extremes.add(way));
            let place = state.transform(slot).position + extremes.net();
            ways[0].1 =
                state.pins.parent(slot).map_or(place, |parent| state.transform(parent).local_point(place));
        }
        shifts.dedup_by_key(|&mut (slot, _)| slot);
    }

    /// Takes each actor in `shifts` to its place, or a mover as near as walls allow.
    fn shift(
        &mut self,
        (definitions, settings): Rules<'_, D>,
        state: &mut State<D>,
        movers: &mut Movers,
        solids: &Solids<D>,
    ) -> bool {
        let any = !self.shifts.is_empty();
        for (slot, place) in self.shifts.drain(..) {
            let travel = (place - state.actors.position[slot as usize]).resized();
            match movers.shift(&Scene { definitions, settings, state }, Some(solids), slot, travel) {
                Some((placement, _)) => placement.commit(state),
                None => state.actors.position[slot as usize] = bounded(place),
            }
        }
        any
    }
}

/// Reflects a velocity from the face that it most points into, and then from any other that it still
/// does. Faces that it points into equally act as one. It spends the normals.
fn reflected<D: Dimension>(first: D::Vec, faces: &mut [Face<D>]) -> D::Vec {
    let mut velocity = first;
    for _ in 0..D::Vec::AXES {
        let into =
            |face: &Face<D>| if first.dot(face.normal) < 0.0 { velocity.dot(face.normal) } else { 0.0 };
        let most = faces.iter().map(into).fold(0.0, f32::min);
        let mut together = Extremes::default();
        for face in faces.iter_mut().filter(|face| most < 0.0 && into(face) == most) {
            together.add(core::mem::take(&mut face.normal));
        }
        // Scaled so that a diagonal is exact.
        let normal = together.net();
        if normal == Vector::ZERO {
            break;
        }
        let normal = normal / normal.size();
        velocity -= normal * (2.0 * velocity.dot(normal).min(0.0) / normal.length_squared());
    }
    velocity
}
