//! Pushboxes of different lives are moved apart.
//!
//! In each round, every push is worked out from the same positions, and an actor takes the greatest that
//! it is asked for toward each side. No sum is made, so order decides nothing and a crowd does not burst.
//! Two actors part in one round, or in two at a wall. What a crowd has left is seen to on the next tick.

mod neighbours;
mod pair;
mod walls;

use alloc::vec::Vec;
use core::ops::Range;

use self::neighbours::Neighbours;
use self::pair::{Pusher, Standing, parting};
use super::mover::{Movers, Placement, Solids};
use super::{Extremes, Rules, bounded};
use crate::define::{Pushbox, Role};
use crate::detect::{Obstacles, Scene};
use crate::geometry::{Dimension, Placed, Vector};
use crate::state::State;

const ROUNDS: u8 = 8;
/// An overlap of less than this for each unit of coordinate is rounding.
const SKIN: f32 = 1.0 / (1 << 22) as f32;

/// An actor that pushes move: one with pushboxes, or the outermost parent of one.
#[derive(Clone, Debug)]
struct Member<D: Dimension> {
    slot: u32,
    pushers: Range<usize>,
    weight: f32,
    /// How far it came in this tick, pushes aside.
    travel: D::Vec,
    /// Where it was when its pairs were listed, and how far it can go before they must be again.
    listed_at: D::Vec,
    margin: f32,
    asked: Extremes<D::Vec>,
    /// A bit for each way along each axis in which it cannot go, and those that this round has found.
    held: u8,
    newly_held: u8,
}

impl<D: Dimension> Member<D> {
    /// The part of a way along which it is free to go.
    fn free(&self, way: D::Vec) -> D::Vec {
        D::Vec::from_fn(|axis| if self.held & bit(axis, way[axis]) == 0 { way[axis] } else { 0.0 })
    }

    /// Notes that it cannot go the way of any part of `denied` that is over `least`.
    fn hold(&mut self, denied: D::Vec, least: f32) {
        for axis in (0..D::Vec::AXES).filter(|&axis| denied[axis].abs() > least) {
            self.newly_held |= bit(axis, denied[axis]);
        }
    }
}

fn bit(axis: usize, sign: f32) -> u8 {
    1 << (2 * axis + usize::from(sign > 0.0))
}

/// Buffers, which carry nothing from one step to the next.
#[derive(Clone, Debug, Default)]
pub(super) struct Crowd<D: Dimension> {
    /// The slot that is moved, and one that has pushboxes.
    bearers: Vec<(u32, u32)>,
    members: Vec<Member<D>>,
    /// For each member, the last round that found it in an overlap that can be undone. A pair of which
    /// neither was in one is as that round found it, and need not be looked at.
    stirred_in: Vec<u8>,
    /// The members that the round under way has stirred, and those that have left their margins.
    stirred: Vec<u32>,
    strays: Vec<u32>,
    pushers: Vec<Pusher<D>>,
    neighbours: Neighbours<D>,
    /// Where the round leaves those that are no movers, by slot, and those that are.
    moved: Vec<(u32, D::Vec)>,
    placements: Vec<Placement>,
}

impl<D: Dimension> Crowd<D> {
    /// Gives false if there were more pairs than the world's limit, so that some were left as they are.
    pub(super) fn separate(
        &mut self,
        (definitions, settings): Rules<'_, D>,
        state: &mut State<D>,
        (movers, solids): (&mut Movers, &Solids<D>),
    ) -> bool {
        self.enrol(&Scene { definitions, settings, state });
        let mut complete = true;
        for round in 1..=ROUNDS {
            let scene = Scene { definitions, settings, state };
            if complete && !self.strays.is_empty() {
                complete = self.list_pairs(&scene);
            }
            self.ask(&scene, round);
            if self.stirred.is_empty() {
                break;
            }
            self.give_way(&scene, movers, solids);
            self.moved.drain(..).for_each(|(slot, position)| state.actors.position[slot as usize] = position);
            self.placements.drain(..).for_each(|placement| placement.commit(state));
        }
        complete
    }

    fn enrol(&mut self, scene: &Scene<'_, D>) {
        let (actors, pins) = (&scene.state.actors, &scene.state.pins);
        self.members.clear();
        self.pushers.clear();
        self.bearers.clear();
        self.bearers.extend(scene.bearers(Role::Push).map(|slot| (pins.outermost(slot), slot)));
        self.bearers.sort_unstable();
        for bearers in self.bearers.chunk_by(|a, b| a.0 == b.0) {
            let (slot, first) = (bearers[0].0, self.pushers.len());
            let position = actors.position[slot as usize];
            for figure in bearers.iter().map(|&(_, bearer)| scene.figure(bearer)) {
                self.pushers.extend(figure.boxes::<Pushbox<D>>().map(|(place, Pushbox { mount })| {
                    let placed =
                        Placed { shape: &mount.shape, transform: figure.place(mount.bone, position) };
                    Pusher::new(figure.slot, place, &placed)
                }));
            }
            self.members.push(Member {
                slot,
                pushers: first..self.pushers.len(),
                weight: scene.definitions[actors.definition[slot as usize]].weight,
                travel: position - actors.last_position[slot as usize],
                listed_at: position,
                margin: self.pushers[first..].iter().map(Pusher::girth).fold(0.0, f32::max) * 0.5,
                asked: Extremes::default(),
                held: 0,
                newly_held: 0,
            });
        }
        self.neighbours.reset(self.pushers.len());
        self.stirred_in.clear();
        self.stirred_in.resize(self.members.len(), 0);
        self.strays.clear();
        self.strays.extend(0..self.members.len() as u32);
    }

    fn list_pairs(&mut self, scene: &Scene<'_, D>) -> bool {
        self.strays.sort_unstable();
        for at in self.strays.drain(..) {
            let member = &mut self.members[at as usize];
            member.listed_at = scene.state.actors.position[member.slot as usize];
            for place in member.pushers.clone() {
                self.neighbours.place(
                    place,
                    at,
                    self.pushers[place].bounds(member.listed_at).grown(member.margin),
                );
            }
        }
        self.neighbours.list(scene.settings.contact_limit)
    }

    /// Shares out each overlap. Rounds count from 1.
    fn ask(&mut self, scene: &Scene<'_, D>, round: u8) {
        let Self { members, stirred_in, stirred, pushers, neighbours, .. } = self;
        for pair in neighbours.pairs() {
            let [first, second] = [pair.members[0] as usize, pair.members[1] as usize];
            if stirred_in[first].max(stirred_in[second]) < round - 1 {
                continue;
            }
            let standing = |place: u32, &Member { slot, travel, .. }: &Member<D>| Standing {
                pusher: &pushers[place as usize],
                position: scene.state.actors.position[slot as usize],
                travel,
            };
            let (a, b) =
                (standing(pair.pushers[0], &members[first]), standing(pair.pushers[1], &members[second]));
            let least = || a.position.size().max(b.position.size()) * SKIN;
            let Some((way, depth)) = parting(scene, &a, &b).filter(|&(_, depth)| depth > least()) else {
                continue;
            };
            let sides = [(first, way), (second, -way)];
            let free = [members[first].free(way), members[second].free(-way)];
            // Each yields in proportion to its own freedom and the other's weight.
            let yields = [
                free[0].length_squared() * members[second].weight,
                free[1].length_squared() * members[first].weight,
            ];
            for (side, (member, way)) in sides.into_iter().enumerate().filter(|&(side, _)| yields[side] > 0.0)
            {
                members[member].asked.add(free[side] * (depth * (yields[side] / (yields[0] + yields[1]))));
                if yields[1 - side] == 0.0 {
                    // The other is as good as a wall, for any third that pushes from behind.
                    members[member].hold(-way, 0.5);
                }
                if core::mem::replace(&mut stirred_in[member], round) < round {
                    stirred.push(member as u32);
                }
            }
        }
    }

    /// Works out where each that was stirred ends.
    fn give_way(&mut self, scene: &Scene<'_, D>, movers: &mut Movers, solids: &Solids<D>) {
        let obstacles = Obstacles::new(scene, Some(&solids.grid));
        for at in self.stirred.drain(..) {
            let member = &mut self.members[at as usize];
            let travel = core::mem::take(&mut member.asked).net();
            let (slot, from) = (member.slot, scene.state.actors.position[member.slot as usize]);
            if travel != Vector::ZERO {
                let to = if let Some((placement, _)) =
                    &movers.shift(scene, Some(solids), slot, travel.resized())
                {
                    self.placements.push(*placement);
                    placement.position()
                } else {
                    let pushers = &self.pushers[member.pushers.clone()];
                    let to = bounded(walls::slide(scene, &obstacles, (slot, pushers), from, travel));
                    self.moved.push((slot, to));
                    to
                };
                let short = (from + travel) - to;
                let denied =
                    D::Vec::from_fn(|axis| if short[axis] * travel[axis] > 0.0 { short[axis] } else { 0.0 });
                member.hold(denied, from.size() * (4.0 * SKIN));
                if (to - member.listed_at).size() > member.margin {
                    self.strays.push(at);
                }
            }
            member.held |= member.newly_held;
        }
    }
}
