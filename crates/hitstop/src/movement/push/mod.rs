//! Pushboxes of different lives are moved apart.
//!
//! In each round, every push is worked out from the same positions, and an actor takes the greatest that
//! it is asked for toward each side. No sum is made, so order decides nothing and a crowd does not burst.
//! Two actors part in one round, or in two at a wall. What a crowd has left is seen to on the next tick.

mod pair;
mod walls;

use alloc::vec::Vec;
use core::ops::Range;

use self::pair::{Pusher, Standing, parting};
use super::mover::{Movers, Placement, Solids};
use super::{Extremes, Rules, bounded};
use crate::broad::{Grid, Probe};
use crate::define::{Pushbox, Role};
use crate::detect::{Obstacles, Scene};
use crate::geometry::{Dimension, Placed, Vector};
use crate::state::State;

const ROUNDS: u32 = 8;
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
    /// Where it was when pairs were listed, and how far it can go before they must be again.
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
    pushers: Vec<Pusher<D>>,
    grid: Grid<D>,
    /// Places in `pushers` of those that are near each other.
    pairs: Vec<[u32; 2]>,
    moved: Vec<(u32, D::Vec, Option<Placement>)>,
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
        let (mut complete, mut strayed) = (true, true);
        for _ in 0..ROUNDS {
            let scene = Scene { definitions, settings, state };
            if strayed && complete {
                complete = self.list_pairs(&scene);
            }
            if !self.ask(&scene) {
                break;
            }
            strayed = self.give_way(&scene, movers, solids);
            for (slot, position, placement) in self.moved.drain(..) {
                state.actors.position[slot as usize] = position;
                placement.inspect(|placement| placement.commit(state));
            }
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
            let (slot, first, member) = (bearers[0].0, self.pushers.len(), self.members.len() as u32);
            let position = actors.position[slot as usize];
            for figure in bearers.iter().map(|&(_, bearer)| scene.figure(bearer)) {
                self.pushers.extend(figure.boxes::<Pushbox<D>>().map(|(place, Pushbox { mount })| {
                    let placed =
                        Placed { shape: &mount.shape, transform: figure.place(mount.bone, position) };
                    Pusher::new(member, figure.slot, place, &placed)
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
    }

    fn list_pairs(&mut self, scene: &Scene<'_, D>) -> bool {
        let Self { members, pushers, grid, pairs, .. } = self;
        members
            .iter_mut()
            .for_each(|member| member.listed_at = scene.state.actors.position[member.slot as usize]);
        let probe = |pusher: &Pusher<D>| {
            let member = &members[pusher.member as usize];
            Probe::over(pusher.bounds(member.listed_at).grown(member.margin))
        };
        grid.clear();
        (0..).zip(pushers.iter()).for_each(|(place, pusher)| grid.insert(place, probe(pusher).bounds, None));
        grid.build(None);
        pairs.clear();
        for (place, pusher) in (0..).zip(pushers.iter()) {
            grid.search(&probe(pusher), None, |other| {
                if other > place && pushers[other as usize].member != pusher.member {
                    pairs.push([place, other]);
                }
            });
            if pairs.len() > scene.settings.contact_limit as usize {
                return false;
            }
        }
        true
    }

    /// Shares out each overlap. Gives whether any is left that can be undone.
    fn ask(&mut self, scene: &Scene<'_, D>) -> bool {
        let Self { members, pushers, pairs, .. } = self;
        let mut any = false;
        for pair in pairs.iter() {
            let [a, b] = pair.map(|place| {
                let pusher = &pushers[place as usize];
                let Member { slot, travel, .. } = members[pusher.member as usize];
                Standing { pusher, position: scene.state.actors.position[slot as usize], travel }
            });
            let least = || a.position.size().max(b.position.size()) * SKIN;
            let Some((way, depth)) = parting(scene, &a, &b).filter(|&(_, depth)| depth > least()) else {
                continue;
            };
            let sides = [(a.pusher.member as usize, way), (b.pusher.member as usize, -way)];
            let free = sides.map(|(member, way)| members[member].free(way));
            // Each yields in proportion to its own freedom and the other's weight.
            let yields = [0, 1].map(|side| free[side].length_squared() * members[sides[1 - side].0].weight);
            for (side, (member, way)) in sides.into_iter().enumerate().filter(|&(side, _)| yields[side] > 0.0)
            {
                members[member].asked.add(free[side] * (depth * (yields[side] / (yields[0] + yields[1]))));
                if yields[1 - side] == 0.0 {
                    // The other is as good as a wall, for any third that pushes from behind.
                    members[member].hold(-way, 0.5);
                }
                any = true;
            }
        }
        any
    }

    /// Works out where each ends. Gives whether any has left its margin.
    fn give_way(&mut self, scene: &Scene<'_, D>, movers: &mut Movers, solids: &Solids<D>) -> bool {
        let obstacles = Obstacles::new(scene, Some(&solids.grid));
        let mut strayed = false;
        for member in &mut self.members {
            let travel = core::mem::take(&mut member.asked).net();
            let (slot, from) = (member.slot, scene.state.actors.position[member.slot as usize]);
            if travel != Vector::ZERO {
                let placement =
                    movers.shift(scene, Some(solids), slot, travel.resized()).map(|(placement, _)| placement);
                let pushers = &self.pushers[member.pushers.clone()];
                let to = placement.as_ref().map_or_else(
                    || bounded(walls::slide(scene, &obstacles, (slot, pushers), from, travel)),
                    Placement::position,
                );
                let short = (from + travel) - to;
                let denied =
                    D::Vec::from_fn(|axis| if short[axis] * travel[axis] > 0.0 { short[axis] } else { 0.0 });
                member.hold(denied, from.size() * (4.0 * SKIN));
                strayed |= (to - member.listed_at).size() > member.margin;
                self.moved.push((slot, to, placement));
            }
            member.held |= member.newly_held;
        }
        strayed
    }
}
