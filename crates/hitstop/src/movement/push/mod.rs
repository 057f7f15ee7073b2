//! Pushboxes: stops them at walls, and separates those of different lives, by Jacobi iteration on positions.
//!
//! In each round, every push is computed from the same positions, and an actor takes the greatest push in each
//! direction. Nothing is summed, so order decides nothing and a crowd does not explode. A lone pair separates in
//! one round. What still overlaps after the first rounds is solved in whole [`clusters`]. After the first round,
//! only the pairs of members that have overlapped or moved are read again ([`pair_list`]).

mod cluster_solver;
mod clusters;
mod lattice;
mod member;
mod neighbours;
mod pair;
mod pair_list;
mod pusher;
mod pushers;
mod rows;
mod single;
mod surroundings;
mod walls;

use alloc::vec::Vec;

use self::clusters::Clusters;
use self::member::Member;
use self::neighbours::Neighbours;
use self::pair::{Pair, Standing};
use self::pair_list::Near;
use self::pushers::Pushers;
use self::surroundings::Surroundings;
use self::walls::{Bends, Walls};
use super::mover::{Movers, Placement, Solids, Stage};
use super::shifts::Arrivals;
use crate::geometry::{Dimension, Extremes, Vector, bounded};
use crate::role::Role;
use crate::scene::{Rules, Scene};
use crate::sort::CompactSort;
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
    /// The members that were active in the last round, and the indexes of their pairs.
    stirred: Vec<u32>,
    due: Vec<u32>,
    pushers: Pushers<D>,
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
        self.bearers.compact_sort_by_key(|&(moved, slot, _)| (moved, slot));
    }

    /// Lists the members once they have travelled, and stops those that are not movers at walls.
    pub(super) fn begin(
        &mut self,
        (definitions, settings): Rules<'_, D>,
        state: &mut State<D>,
        (movers, solids): (&mut Movers<D>, &Solids<D>),
    ) {
        let scene = &Scene { definitions, settings, state };
        self.register(scene, movers);
        self.stop_at_walls(&Surroundings::new(scene, solids, movers));
        self.bends.drain(..).for_each(|(slot, bends)| state.paths.set(slot, bends));
        self.arrivals.commit(state);
    }

    /// Runs the solver. Returns false if there were more pairs than the contact limit, so that some were not
    /// separated.
    pub(super) fn separate(
        &mut self,
        (definitions, settings): Rules<'_, D>,
        state: &mut State<D>,
        (movers, solids): (&mut Movers<D>, &Solids<D>),
    ) -> bool {
        let mut complete = true;
        for round in 1..=MOST_ROUNDS {
            let scene = &Scene { definitions, settings, state };
            let around = &mut Surroundings::new(scene, solids, movers);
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

    fn register(&mut self, scene: &Scene<'_, D>, movers: &Movers<D>) {
        let State { actors, bodies, .. } = scene.state;
        self.members.clear();
        self.pushers.clear();
        let mut rooms = 0;
        for bearers in self.bearers.chunk_by(|a, b| a.0 == b.0) {
            let (slot, _, start) = bearers[0];
            let position = actors.position[slot as usize];
            let outfit = match bearers {
                [(_, bearer, _)] if *bearer == slot => self.pushers.add_own(scene, slot),
                _ => self.pushers.add(scene, slot, bearers.iter().map(|&(_, bearer, _)| bearer)),
            };
            self.members.push(Member {
                slot,
                outfit,
                first_room: rooms,
                weight: scene.definitions[actors.definition[slot as usize]].weight,
                start,
                travel: position - start,
                spare: Vector::ZERO,
                walled: bodies.get(slot).map(|body| body.surfaces.walls()),
                position,
                listed_at: position,
                asked: Extremes::default(),
                jams: 0,
            });
            rooms += outfit.end - outfit.first;
        }
        for &(slot, denied) in &movers.denied {
            if let Ok(member) = self.members.binary_search_by_key(&slot, |member| member.slot) {
                self.members[member].spare = denied;
            }
        }
        self.neighbours.reset(self.members.len(), rooms as usize);
        self.active_in.clear();
        self.active_in.resize(self.members.len(), 0);
        self.active.clear();
        self.strays.clear();
        self.strays.extend(0..self.members.len() as u32);
    }

    /// Collides and slides the members that are not movers against walls, over their travel by velocity.
    fn stop_at_walls(&mut self, around: &Surroundings<'_, D>) {
        if !around.has_walls {
            return;
        }
        for member in
            self.members.iter_mut().filter(|member| member.walled.is_none() && member.travel != Vector::ZERO)
        {
            let (slot, mut bends) = (member.slot, Bends::new());
            let walls = Walls::new(around, slot, self.pushers.of(member.outfit));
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

    #[inline(never)]
    fn list_pairs(&mut self, scene: &Scene<'_, D>) -> bool {
        self.strays.sort_unstable();
        for at in self.strays.drain(..) {
            let member = &mut self.members[at as usize];
            member.position = scene.state.actors.position[member.slot as usize];
            member.listed_at = member.position;
            for (room, place) in (member.first_room..).zip(member.outfit.places()) {
                let [from, to] = [member.start, member.listed_at].map(|at| self.pushers[place].bounds(at));
                self.neighbours.place(room, [at, place], from.union(&to).grown(member.margin()));
            }
        }
        let pushes = |a: u32, b: u32| self.pushers[a].pushes(&self.pushers[b]);
        self.neighbours.list(scene.settings.contact_limit, pushes)
    }

    #[inline(always)]
    fn pair<'a>(&'a self, scene: &'a Scene<'a, D>, near: &Near) -> Pair<'a, D> {
        let standing = |side: usize| {
            let member = &self.members[near.members[side] as usize];
            Standing { pusher: &self.pushers[near.pushers[side]], member }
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
            Walls::new(around, member.slot, self.pushers.of(member.outfit))
                .touch(at, D::Vec::unit(axis) * toward)
        };
        member
            .walled
            .map_or_else(|| around.has_walls && is_stopped(), |walled| walled[usize::from(toward > 0.0)])
    }

    /// Lists the pairs that a round must ask: in the first, all, and then those of the members that the last one stirred.
    #[inline(never)]
    fn list_due(&mut self, round: u8) {
        let Self { neighbours: Neighbours { pairs, .. }, active_in, stirred, due, .. } = self;
        let was_active = |member: u32| active_in[member as usize] == round - 1;
        due.clear();
        if round == 1 || stirred.len() > active_in.len() / 4 {
            pairs.select(due, |pair| was_active(pair.members[0]) | was_active(pair.members[1]));
        } else {
            for &member in stirred.iter() {
                // If both were, the first lists the pair.
                let own = pairs.of(member).filter(|&(_, _, other)| member < other || !was_active(other));
                own.for_each(|(index, ..)| due.push(index));
            }
        }
        stirred.clear();
    }

    /// Measures the gaps of the pairs that are due, and keeps only those that may have met. It does not branch on a
    /// gap, so that its memory reads overlap.
    #[inline(never)]
    fn measure_gaps(&mut self, scene: &Scene<'_, D>) {
        let mut kept = 0;
        for at in 0..self.due.len() {
            let index = self.due[at];
            let gap = self.pair(scene, self.neighbours.pairs.get(index)).gap();
            self.neighbours.pairs.set_gap(index, gap);
            self.due[kept] = index;
            kept += usize::from(gap < 0.0);
        }
        self.due.truncate(kept);
    }

    /// Divides each overlap between its two members, as the pushes that they are asked for. Rounds count from 1.
    #[inline(never)]
    fn ask(&mut self, around: &Surroundings<'_, D>, round: u8) {
        self.list_due(round);
        self.measure_gaps(around.scene);
        for at in 0..self.due.len() {
            let index = self.due[at];
            let near = *self.neighbours.pairs.get(index);
            let [first, second] = near.members.map(|member| member as usize);
            let is_cornered = |member: &_, axis, toward| self.is_cornered(around, member, axis, toward);
            let parting = self.pair(around.scene, &near).parting(&is_cornered);
            let Some((direction, depth)) = parting.filter(|&(_, depth)| depth > 0.0) else { continue };
            let (a, b) = (&self.members[first], &self.members[second]);
            // Solving a row builds up more rounding error than solving a pair.
            let size = a.position.size().max(b.position.size());
            if depth
                <= SKIN
                    * if round > PAIR_ROUNDS { 4.0 * size + 64.0 * (a.margin() + b.margin()) } else { size }
            {
                continue;
            }
            // An actor that has gone past another's middle may have passed a whole row. Leave it for the clusters,
            // so that the whole row shares its travel.
            let depth =
                if round <= PAIR_ROUNDS && depth > 2.0 * (a.margin() + b.margin()) { 0.0 } else { depth };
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
    #[inline]
    fn try_push(
        &self,
        around: &mut Surroundings<'_, D>,
        member: u32,
        travel: D::Vec,
    ) -> (D::Vec, Option<Placement<D>>) {
        let member = &self.members[member as usize];
        if around.has_walls || member.walled.is_some() {
            return self.push_against_walls(around, member, travel);
        }
        (bounded(around.scene.state.actors.position[member.slot as usize] + travel), None)
    }

    fn push_against_walls(
        &self,
        around: &mut Surroundings<'_, D>,
        &Member { slot, outfit, .. }: &Member<D>,
        travel: D::Vec,
    ) -> (D::Vec, Option<Placement<D>>) {
        if let Some((placement, _)) =
            around.movers.shift(around.scene, (around.solids, Stage::Moved), slot, travel)
        {
            return (placement.position, Some(placement));
        }
        let from = around.scene.state.actors.position[slot as usize];
        let walls = around.has_walls.then(|| Walls::new(around, slot, self.pushers.of(outfit)));
        (bounded(walls.map_or(from + travel, |walls| walls.slide(from, travel, None))), None)
    }

    /// Applies the pushes that the active members were asked for, and queues their new positions.
    #[inline(never)]
    fn apply_pushes(&mut self, around: &mut Surroundings<'_, D>, round: u8) {
        while let Some(at) = self.active.pop() {
            let member = &mut self.members[at as usize];
            let (push, spare) = (core::mem::take(&mut member.asked).net(), member.spare);
            let spent = spare.max((-push).min(Vector::ZERO)).min((-push).max(Vector::ZERO));
            member.spare -= spent;
            let (slot, listed_at, margin) = (member.slot, member.listed_at, member.margin());
            if push + spent != Vector::ZERO {
                let (to, placement) = self.try_push(around, at, push + spent);
                self.arrivals.add(slot, to, placement);
                (self.members[at as usize].position, self.active_in[at as usize]) = (to, round);
                if (to - listed_at).size() > margin {
                    self.strays.push(at);
                }
            }
            if self.active_in[at as usize] == round {
                self.stirred.push(at);
            }
        }
    }
}
