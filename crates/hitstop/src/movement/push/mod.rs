//! Pushboxes: stops them at walls, and separates those of different lives, by Jacobi iteration on positions.
//!
//! In each round, every push is computed from the same positions, and an actor takes the greatest push in each
//! direction. Nothing is summed, so order decides nothing and a crowd does not explode. A lone pair separates in
//! one round. What still overlaps after the first rounds is solved in whole [`clusters`].

mod cluster_solver;
mod clusters;
mod member;
mod neighbours;
mod pair;
mod pusher;
mod rows;
mod single;
mod surroundings;
mod walls;

use alloc::vec::Vec;

use self::clusters::Clusters;
use self::member::Member;
use self::neighbours::{Near, Neighbours};
use self::pair::{Pair, Standing};
use self::pusher::Pusher;
use self::surroundings::Surroundings;
use self::walls::{Bends, Walls};
use super::mover::{Movers, Placement, Solids, Stage};
use super::shifts::Arrivals;
use crate::geometry::{Dimension, Extremes, Vector, bounded};
use crate::role::Role;
use crate::scene::{Rules, Scene};
use crate::state::State;

/// The first `PAIR_ROUNDS` separate only pairs. A crowd with no room stops after `JAMMED_ROUNDS`, and any other
/// after `MOST_ROUNDS`.
const PAIR_ROUNDS: u8 = 2;
const JAMMED_ROUNDS: u8 = 8;
const MOST_ROUNDS: u8 = 16;
/// An overlap of less than this per unit of coordinate is rounding error.
const SKIN: f32 = 1.0 / (1 << 22) as f32;

/// The pushbox solver. Its buffers carry nothing from one step to the next.
#[derive(Clone, Debug, Default)]
pub(super) struct Crowd<D: Dimension> {
    /// For each actor with pushboxes: the slot of its member, its own slot, and the member's position before it
    /// moved.
    bearers: Vec<(u32, u32, D::Vec)>,
    /// In order of slot.
    members: Vec<Member<D>>,
    /// For each member, the last round in which it overlapped or moved. A pair is skipped if neither was active in
    /// the last round, since nothing about it has changed.
    active_in: Vec<u8>,
    /// The members that are active in this round, and those that have moved beyond their margins.
    active: Vec<u32>,
    strays: Vec<u32>,
    pushers: Vec<Pusher<D>>,
    neighbours: Neighbours<D>,
    clusters: Clusters<D>,
    /// This round's results.
    arrivals: Arrivals<D>,
    /// By slot, the corners of the paths of the actors that slid along walls and are not movers.
    bends: Vec<(u32, Bends<D>)>,
}

impl<D: Dimension> Crowd<D> {
    /// Records the members' positions, before velocities are added. The pushboxes of a held actor do nothing.
    pub(super) fn note_positions(&mut self, scene: &Scene<'_, D>) {
        let State { actors, pins, holds, .. } = scene.state;
        self.bearers.clear();
        self.bearers.extend(scene.actors_with(Role::Push).map(|slot| {
            let moved = pins.outermost(slot);
            (moved, slot, actors.position[moved as usize])
        }));
        if !holds.is_empty() {
            self.bearers.retain(|&(moved, ..)| !holds.is_held(moved));
        }
        self.bearers.sort_unstable_by_key(|&(moved, slot, _)| (moved, slot));
    }

    /// Lists the members once they have travelled, and stops those that are not movers at walls.
    pub(super) fn begin(
        &mut self,
        (definitions, settings): Rules<'_, D>,
        state: &mut State<D>,
        (movers, solids): (&mut Movers, &Solids<D>),
    ) {
        let scene = &Scene { definitions, settings, state };
        self.register(scene, movers);
        self.stop_at_walls(&Surroundings { scene, solids, movers });
        self.bends.drain(..).for_each(|(slot, bends)| state.paths.set(slot, bends));
        self.arrivals.commit(state);
    }

    /// Runs the solver. Returns false if there were more pairs than the contact limit, so that some were not
    /// separated.
    pub(super) fn separate(
        &mut self,
        (definitions, settings): Rules<'_, D>,
        state: &mut State<D>,
        (movers, solids): (&mut Movers, &Solids<D>),
    ) -> bool {
        let mut complete = true;
        for round in 1..=MOST_ROUNDS {
            let scene = &Scene { definitions, settings, state };
            let around = &mut Surroundings { scene, solids, movers };
            if complete && !self.strays.is_empty() {
                complete = self.list_pairs(scene);
            }
            self.ask(around, round);
            let in_clusters = round > PAIR_ROUNDS && complete && self.part_clusters(around, round);
            if self.active.is_empty() || round > JAMMED_ROUNDS && !in_clusters {
                break;
            }
            self.apply_pushes(around, round);
            self.arrivals.commit(state);
        }
        complete
    }

    fn register(&mut self, scene: &Scene<'_, D>, movers: &Movers) {
        let State { actors, bodies, .. } = scene.state;
        self.members.clear();
        self.pushers.clear();
        for bearers in self.bearers.chunk_by(|a, b| a.0 == b.0) {
            let ((slot, _, start), first) = (bearers[0], self.pushers.len());
            let position = actors.position[slot as usize];
            for posed in bearers.iter().map(|&(_, bearer, _)| scene.posed_actor(bearer)) {
                self.pushers.extend(Pusher::all_of(posed, position));
            }
            self.members.push(Member {
                slot,
                pushers: first..self.pushers.len(),
                weight: scene.definitions[actors.definition[slot as usize]].weight,
                start,
                travel: position - start,
                spare: Vector::ZERO,
                walled: bodies.get(slot).map(|body| body.surfaces.walls()),
                listed_at: position,
                margin: self.pushers[first..].iter().map(Pusher::half_width).fold(0.0, f32::max) * 0.5,
                asked: Extremes::default(),
                jams: 0,
            });
        }
        for &(slot, denied) in &movers.denied {
            if let Ok(member) = self.members.binary_search_by_key(&slot, |member| member.slot) {
                self.members[member].spare = denied.resized();
            }
        }
        self.neighbours.reset(self.pushers.len());
        self.active_in.clear();
        self.active_in.resize(self.members.len(), 0);
        self.active.clear();
        self.strays.clear();
        self.strays.extend(0..self.members.len() as u32);
    }

    /// Collides and slides the members that are not movers against walls, over their travel by velocity.
    fn stop_at_walls(&mut self, around: &Surroundings<'_, D>) {
        if !around.has_walls() {
            return;
        }
        for member in
            self.members.iter_mut().filter(|member| member.walled.is_none() && member.travel != Vector::ZERO)
        {
            let (slot, mut bends) = (member.slot, Bends::new());
            let walls = Walls::new(around, slot, &self.pushers[member.pushers.clone()]);
            let to = bounded(walls.slide(member.start, member.travel, Some(&mut bends)));
            if !bends.is_empty() {
                let short = member.travel - (to - member.start);
                let is_denied = |axis: usize| {
                    short[axis] * member.travel[axis] > 0.0 && short[axis].abs() > to.size() * SKIN
                };
                member.spare = D::Vec::from_fn(|axis| if is_denied(axis) { short[axis] } else { 0.0 });
                member.travel = to - member.start;
                bends.retain(|bend| bend.time > 0.0 && bend.time < 1.0);
                self.arrivals.add(slot, to, None);
                self.bends.push((slot, bends));
            }
        }
    }

    fn list_pairs(&mut self, scene: &Scene<'_, D>) -> bool {
        self.strays.sort_unstable();
        for at in self.strays.drain(..) {
            let member = &mut self.members[at as usize];
            member.listed_at = scene.state.actors.position[member.slot as usize];
            for place in member.pushers.clone() {
                let [from, to] = [member.start, member.listed_at].map(|at| self.pushers[place].bounds(at));
                self.neighbours.place(place, at, from.union(&to).grown(member.margin));
            }
        }
        let pushes = |a: u32, b: u32| self.pushers[a as usize].pushes(&self.pushers[b as usize]);
        self.neighbours.list(scene.settings.contact_limit, pushes)
    }

    #[inline]
    fn pair<'a>(&'a self, scene: &'a Scene<'a, D>, near: &Near) -> Pair<'a, D> {
        let standing = |side: usize| {
            let member = &self.members[near.members[side] as usize];
            let position = scene.state.actors.position[member.slot as usize];
            Standing { pusher: &self.pushers[near.pushers[side] as usize], member, position }
        };
        Pair::new(scene, standing(0), standing(1))
    }

    /// Whether a member's own travel ended against a wall along an axis, toward the sign given.
    fn is_cornered(
        &self,
        around: &Surroundings<'_, D>,
        member: &Member<D>,
        axis: usize,
        toward: f32,
    ) -> bool {
        let is_stopped = || {
            let at = member.start + member.travel;
            Walls::new(around, member.slot, &self.pushers[member.pushers.clone()])
                .touch(at, D::Vec::unit(axis) * toward)
        };
        member
            .walled
            .map_or_else(|| around.has_walls() && is_stopped(), |walled| walled[usize::from(toward > 0.0)])
    }

    /// Divides each overlap between its two members, as the pushes that they are asked for. Rounds count from 1.
    fn ask(&mut self, around: &Surroundings<'_, D>, round: u8) {
        let positions = &around.scene.state.actors.position;
        for index in 0..self.neighbours.pairs().len() {
            let near = self.neighbours.pairs()[index];
            let [first, second] = near.members.map(|member| member as usize);
            if self.active_in[first].max(self.active_in[second]) < round - 1 {
                continue;
            }
            let is_cornered = |member: &_, axis, toward| self.is_cornered(around, member, axis, toward);
            let pair = self.pair(around.scene, &near);
            let gap = pair.gap();
            let parting = if gap < 0.0 { pair.parting(&is_cornered) } else { None };
            self.neighbours.set_gap(index, gap);
            let Some((direction, depth)) = parting.filter(|&(_, depth)| depth > 0.0) else { continue };
            let (a, b) = (&self.members[first], &self.members[second]);
            // Solving a row builds up more rounding error than solving a pair.
            let size = positions[a.slot as usize].size().max(positions[b.slot as usize].size());
            if depth
                <= SKIN * if round > PAIR_ROUNDS { 4.0 * size + 64.0 * (a.margin + b.margin) } else { size }
            {
                continue;
            }
            // An actor that has gone past another's middle may have passed a whole row. Leave it for the clusters,
            // so that the whole row shares its travel.
            let depth = if round <= PAIR_ROUNDS && depth > 2.0 * (a.margin + b.margin) { 0.0 } else { depth };
            // Each yields in proportion to the other's weight.
            let total = a.weight + b.weight;
            for (member, push) in [
                (first, direction * (depth * (b.weight / total))),
                (second, direction * -(depth * (a.weight / total))),
            ] {
                self.members[member].asked.add(push);
                if core::mem::replace(&mut self.active_in[member], round) < round {
                    self.active.push(member as u32);
                }
            }
        }
    }

    /// Where a push would leave a member once walls have stopped it. A mover also gets its whole new state.
    fn try_push(
        &self,
        around: &mut Surroundings<'_, D>,
        member: u32,
        travel: D::Vec,
    ) -> (D::Vec, Option<Placement>) {
        let Member { slot, ref pushers, .. } = self.members[member as usize];
        if let Some((placement, _)) =
            around.movers.shift(around.scene, (around.solids, Stage::Moved), slot, travel.resized())
        {
            return (placement.position(), Some(placement));
        }
        let from = around.scene.state.actors.position[slot as usize];
        let walls = around.has_walls().then(|| Walls::new(around, slot, &self.pushers[pushers.clone()]));
        (bounded(walls.map_or(from + travel, |walls| walls.slide(from, travel, None))), None)
    }

    /// Applies the pushes that the active members were asked for, and queues their new positions.
    fn apply_pushes(&mut self, around: &mut Surroundings<'_, D>, round: u8) {
        while let Some(at) = self.active.pop() {
            let member = &mut self.members[at as usize];
            let (push, spare) = (core::mem::take(&mut member.asked).net(), member.spare);
            let spent = spare.max((-push).min(Vector::ZERO)).min((-push).max(Vector::ZERO));
            member.spare -= spent;
            let Member { slot, listed_at, margin, .. } = *member;
            if push + spent != Vector::ZERO {
                let (to, placement) = self.try_push(around, at, push + spent);
                self.arrivals.add(slot, to, placement);
                self.active_in[at as usize] = round;
                if (to - listed_at).size() > margin {
                    self.strays.push(at);
                }
            }
        }
    }
}
