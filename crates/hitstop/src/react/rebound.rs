//! Rebounds, stops and push-outs. A hitbox can bounce its actor off what it hits or stop it at a wall, and a
//! hurtbox can push such an actor out.
//!
//! These run once a step's hits are known. Everything that happens to one actor is computed together, so the order
//! of its hits decides nothing.

use alloc::vec::Vec;

use crate::apply::{Results, Verdict};
use crate::broad::Grid;
use crate::define::Hurtbox;
use crate::detect::{Detected, HitboxSweep, Rest};
use crate::geometry::{Dimension, Extremes, Vector, bounded, snapped};
use crate::movement::{MovementBuffers, merge_shifts};
use crate::role::{Role, Roles};
use crate::scene::{Rules, Scene};
use crate::sort::CompactSort;
use crate::state::{LogKey, State};

/// A surface that an actor's hitbox has hit.
#[derive(Clone, Copy, Debug)]
struct Face<D: Dimension> {
    slot: u32,
    /// The surface's normal, in the space of the actor's velocity.
    normal: D::Vec,
    /// Where the actor halts, if it was swept.
    rest: Option<Rest<D>>,
    /// The slot of the life that was struck, or `None` for a wall that stops it.
    life: Option<u32>,
}

/// Applies rebounds, stops and push-outs. Its buffers carry nothing from one step to the next.
#[derive(Clone, Debug, Default)]
pub(crate) struct Rebounds<D: Dimension> {
    /// In order of slot.
    faces: Vec<Face<D>>,
    grid: Grid<D>,
    /// The pending moves: an actor's slot, and an offset in world space.
    shifts: Vec<(u32, D::Vec)>,
    /// In order, the slots of the actors that have been moved.
    pub(crate) moved: Vec<u32>,
    /// The log entries whose hitboxes were pushed out of their boxes, and so end the tick touching them.
    pub(crate) held: Vec<LogKey>,
}

impl<D: Dimension> Rebounds<D> {
    pub(crate) fn apply(
        &mut self,
        rules @ (definitions, settings): Rules<'_, D>,
        state: &mut State<D>,
        (results, detected): (&Results<D>, &Detected<D>),
        movement: &mut MovementBuffers<D>,
    ) {
        self.moved.clear();
        self.held.clear();
        self.list_faces(&Scene { definitions, settings, state }, results, detected);
        for faces in self.faces.chunk_by_mut(|a, b| a.slot == b.slot) {
            let (slot, is_stopped) = (faces[0].slot, faces.iter().any(|face| face.life.is_none()));
            let velocity = state.actors.velocity[slot as usize];
            let velocity =
                if is_stopped { Vector::ZERO } else { snapped(bounded(reflected(velocity, faces))) };
            state.actors.set_velocity(slot, velocity);

            let (rests, mut carry) = (faces.iter().filter_map(|face| face.rest), Extremes::default());
            rests.clone().for_each(|rest| carry.add(rest.carry));
            if let Some(first) =
                rests.min_by(|a, b| a.time.total_cmp(&b.time)).filter(|first| first.time < 1.0)
            {
                first.cut_path(state, slot);
                self.shifts.push((slot, carry.net()));
            }
        }
        self.shift(rules, state, movement);
        if definitions.pushes_out {
            self.push_out(&Scene { definitions, settings, state });
            self.shift(rules, state, movement);
        }
        self.moved.sort_unstable();
        self.moved.dedup();
    }

    fn list_faces(&mut self, scene: &Scene<'_, D>, results: &Results<D>, detected: &Detected<D>) {
        let state = scene.state;
        self.faces.clear();
        for outcome in results.outcomes.iter().filter(|it| it.rebounds && it.verdict() != Verdict::Dropped) {
            let Some(geometry) = outcome.geometry(detected) else { continue };
            let slot = geometry.hitbox.attack.slot;
            if scene.definitions[state.actors.definition[slot as usize]].hazard.is_some() {
                continue;
            }
            let normal = D::Vec::from_slice(outcome.hit().normal.as_ref());
            let normal = state
                .pins
                .parent(slot)
                .map_or(normal, |parent| state.transform(parent).local_direction(normal));
            // If the struck actor halts too, it carries this one only until then.
            let until = detected.lists.halts.time_of(geometry.struck.slot);
            let rest = geometry.rest.map(|rest| match until.filter(|_| rest.time < 1.0) {
                Some(until) => {
                    Rest { carry: rest.carry * ((until - rest.time).max(0.0) / (1.0 - rest.time)), ..rest }
                }
                None => rest,
            });
            self.faces.push(Face { slot, normal, rest, life: Some(state.pins.life(geometry.struck.slot)) });
        }
        self.faces.extend(results.decisions.stops.iter().map(|&geometry| {
            let geometry = &detected.wall_geometries[geometry as usize];
            Face {
                slot: geometry.hitbox.attack.slot,
                normal: geometry.face.normal,
                rest: Some(geometry.rest),
                life: None,
            }
        }));
        self.faces.compact_sort_by_key(|face| face.slot);
    }

    /// Queues a push for each live rebounding hitbox that is inside a `push_out` hurtbox. A life that it has just
    /// hit does not push it.
    fn push_out(&mut self, scene: &Scene<'_, D>) {
        let Self { faces, grid, shifts, held, .. } = self;
        let state = scene.state;
        grid.clear();
        for posed in scene.actors_with(Role::Hurt).map(|slot| scene.posed_actor(slot)) {
            if posed.boxes::<Hurtbox<D>>().any(|(_, hurtbox)| hurtbox.defence.push_out) {
                grid.insert(posed.slot, scene.probe(&posed, Roles::of(Role::Hurt), true).bounds, None);
            }
        }
        grid.build(None);

        let defined =
            scene.actors_with(Role::Hit).flat_map(|slot| scene.hitboxes_of(&scene.posed_actor(slot)));
        for name in defined.chain(scene.coded_hitboxes()) {
            let (slot, attacker) = (name.attack.slot, scene.posed_actor(name.attack.slot));
            let hitbox = scene.hitbox(&attacker, name);
            if !hitbox.rules.rebound
                || hitbox.shape.is_ray()
                || attacker.definition.hazard.is_some()
                || !hitbox.is_live(scene)
            {
                continue;
            }
            let struck = faces[faces.partition_point(|face| face.slot < slot)..]
                .iter()
                .take_while(|face| face.slot == slot);
            let sweep = HitboxSweep::new(scene, &hitbox);
            grid.search(&sweep.probe(), None, |other| {
                let life = state.pins.life(other);
                if life == state.pins.life(slot) || struck.clone().any(|face| face.life == Some(life)) {
                    return;
                }
                scene.each_instance(
                    &scene.posed_actor(other),
                    || sweep.probe(),
                    |victim| {
                        for (_, Hurtbox { defence }) in victim.boxes::<Hurtbox<D>>() {
                            if let Some(offset) =
                                defence.push_out.then(|| sweep.push_out_of(victim, defence)).flatten()
                            {
                                shifts.push((slot, offset));
                                held.push(LogKey {
                                    group: hitbox.group(),
                                    life: scene.life_key(life),
                                    box_group: defence.rules.group,
                                });
                            }
                        }
                    },
                );
            });
        }

        merge_shifts(shifts);
    }

    /// Moves each actor in `shifts`. A mover goes only as far as walls allow.
    fn shift(&mut self, rules: Rules<'_, D>, state: &mut State<D>, movement: &mut MovementBuffers<D>) {
        movement.displace(rules, state, &self.shifts);
        self.moved.extend(self.shifts.drain(..).map(|(slot, _)| slot));
    }
}

/// Reflects a velocity off the face that it most points into, and then off any other that it still points into.
/// Faces that tie act as one. Each normal that is used is set to zero in `faces`, so that it is not used twice.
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
        // Scale by the largest component and not the length, so that a diagonal is exact.
        let normal = together.net();
        if normal == Vector::ZERO {
            break;
        }
        let normal = normal / normal.size();
        velocity -= normal * (2.0 * velocity.dot(normal).min(0.0) / normal.length_squared());
    }
    velocity
}
