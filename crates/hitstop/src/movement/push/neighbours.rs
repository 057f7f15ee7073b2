//! The broad phase for pushboxes: a neighbour list (Verlet list) of the pairs whose padded bounds overlap.
//!
//! Between rounds, only the pairs of a member that has moved beyond its margin are listed again.

use alloc::vec::Vec;

use super::lattice::Lattice;
use super::pair_list::PairList;
use crate::broad::{BatchSearch, Demand, Grid, Probe};
use crate::geometry::{Aabb, Dimension, Vector};

/// Past the limit on pairs, each pushbox may still test this many others.
const RATION: u8 = 16;
/// With fewer pushboxes than this, a lattice is not worth trying.
const LEAST_FOR_LATTICE: usize = 64;

/// A pushbox's padded bounds. It stays inside them until its member moves beyond its margin.
#[derive(Clone, Copy, Debug, Default)]
struct Room<D: Dimension> {
    member: u32,
    pusher: u32,
    bounds: Aabb<D>,
    /// Its bounds when the grid was built.
    indexed: Aabb<D>,
    /// It has been placed since its pairs were listed.
    is_new: bool,
    /// The number of others that it has tested past the limit.
    rationed: u8,
}

impl<D: Dimension> Room<D> {
    /// Whether this room, at `place`, is the one to list its pair with the new room `at`. Two new rooms find each
    /// other, so only the first lists the pair.
    #[inline]
    fn has_listed(&self, [at, place]: [u32; 2]) -> bool {
        self.is_new & (place <= at)
    }

    /// Whether it makes a pair with another, given whether two pushboxes `push`.
    #[inline]
    fn meets(&self, other: &Self, push: impl Fn(u32, u32) -> bool) -> bool {
        (self.member != other.member) & self.bounds.overlaps(&other.bounds) & push(self.pusher, other.pusher)
    }
}

/// The list of nearby pairs, and the grid that finds them.
#[derive(Clone, Debug, Default)]
pub(super) struct Neighbours<D: Dimension> {
    /// One for each pushbox, and the indexes of those that are new.
    rooms: Vec<Room<D>>,
    new: Vec<u32>,
    /// The rooms are indexed in the lattice, if they suit one, and otherwise in the grid.
    lattice: Lattice,
    has_lattice: bool,
    grid: Grid<D>,
    demand: Demand,
    /// How far any room extends beyond its bounds in the grid, and the limit past which the grid is rebuilt.
    drift: f32,
    most_drift: f32,
    batch_search: BatchSearch<D>,
    pub(super) pairs: PairList,
}

impl<D: Dimension> Neighbours<D> {
    /// Starts again, with this many members, and pushboxes that are each still to be placed.
    pub(super) fn reset(&mut self, members: usize, pushers: usize) {
        self.rooms.resize(pushers, Room::default());
        self.new.clear();
        self.pairs.reset(members);
        (self.drift, self.most_drift) = (f32::MAX, 0.0);
    }

    /// Sets a pushbox's padded bounds. Call it in order of `place`, and at most once for each between listings. A
    /// member's pushboxes are all placed together.
    #[inline]
    pub(super) fn place(&mut self, place: u32, [member, pusher]: [u32; 2], bounds: Aabb<D>) {
        let (room, bounds) = (&mut self.rooms[place as usize], Probe::over(bounds).bounds);
        *room = Room { member, pusher, bounds, is_new: true, rationed: 0, ..*room };
        self.drift =
            self.drift.max((room.indexed.min - bounds.min).max(bounds.max - room.indexed.max).max_element());
        self.new.push(place);
    }

    /// Lists again the pairs that `push`, of the pushboxes that have been placed. Returns false past the `limit`. Each
    /// pushbox then gets only a few more pairs, so that a pile in one place does not stop the pushing elsewhere.
    pub(super) fn list(&mut self, limit: u32, push: impl Fn(u32, u32) -> bool) -> bool {
        if self.pairs.len() > 0 {
            self.pairs.remove(self.new.iter().map(|&place| self.rooms[place as usize].member));
        }
        let is_indexed_anew = self.drift > self.most_drift;
        if is_indexed_anew {
            self.index();
        }
        if self.has_lattice {
            self.list_in_lattice(is_indexed_anew && self.new.len() == self.rooms.len(), &push);
            if self.pairs.len() > limit as usize {
                self.pairs.remove(self.new.iter().map(|&place| self.rooms[place as usize].member));
                self.build_grid();
            }
        }
        if !self.has_lattice {
            self.list_in_grid(limit, &push);
        }
        self.new.drain(..).for_each(|place| self.rooms[place as usize].is_new = false);
        self.pairs.len() <= limit as usize
    }

    /// `are_all_new` says that every room is new, and is indexed by its present bounds.
    fn list_in_lattice(&mut self, are_all_new: bool, push: &impl Fn(u32, u32) -> bool) {
        let Self { rooms, new, lattice, drift, pairs, .. } = self;
        if are_all_new {
            lattice.search_all();
        } else {
            for &place in new.iter() {
                lattice.search(place, &Probe::over(rooms[place as usize].bounds.grown(*drift)).bounds);
            }
        }
        let is_pair = |[at, place]: [u32; 2]| {
            let (own, other) = (&rooms[at as usize], &rooms[place as usize]);
            (are_all_new | !other.has_listed([at, place])) & own.meets(other, push)
        };
        for &[at, place] in lattice.take_pairs(is_pair) {
            let (own, other) = (&rooms[at as usize], &rooms[place as usize]);
            pairs.add([own.pusher, other.pusher], [own.member, other.member]);
        }
    }

    fn list_in_grid(&mut self, limit: u32, push: &impl Fn(u32, u32) -> bool) {
        let Self { rooms, new, grid, drift, batch_search, pairs, .. } = self;
        let probe = |rooms: &[Room<D>], place: u32| Probe::over(rooms[place as usize].bounds.grown(*drift));
        batch_search.clear();
        batch_search.add(grid, new.iter().map(|&place| (place, probe(rooms, place))), None);
        for candidate in batch_search.finish(grid).0 {
            let (at, mut rationed) = (candidate.probe, rooms[candidate.probe as usize].rationed);
            if rationed == RATION {
                continue;
            }
            let mut pair_with = |place: u32| {
                let (own, other) = (&rooms[at as usize], &rooms[place as usize]);
                rationed += u8::from(pairs.len() > limit as usize);
                if !other.has_listed([at, place]) && own.meets(other, push) {
                    pairs.add([own.pusher, other.pusher], [own.member, other.member]);
                }
                rationed < RATION
            };
            match candidate.item() {
                Some(other) => _ = pair_with(other),
                None => _ = grid.search_while(&probe(rooms, at), None, pair_with),
            }
            rooms[at as usize].rationed = rationed;
        }
    }

    fn index(&mut self) {
        let mut demand = Demand::default();
        for room in &mut self.rooms {
            room.indexed = room.bounds;
            demand.add(1, (room.bounds.max - room.bounds.min).max_element());
        }
        (self.demand, self.drift, self.most_drift) = (demand, 0.0, demand.usual_width());
        self.has_lattice = self.rooms.len() >= LEAST_FOR_LATTICE
            && self.lattice.build(self.rooms.iter().map(|room| room.indexed));
        if !self.has_lattice {
            self.build_grid();
        }
    }

    fn build_grid(&mut self) {
        self.grid.clear();
        (0..).zip(&self.rooms).for_each(|(place, room)| self.grid.insert(place, room.indexed, None));
        self.grid.build(Some(self.demand));
        self.has_lattice = false;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::{Dim2, Vec2};

    #[test]
    fn the_pairs_stay_those_of_rooms_that_overlap() {
        for (width, has_lattice) in [(300.0, true), (60.0, false)] {
            let (mut rng, mut neighbours) = (fastrand::Rng::with_seed(5), Neighbours::<Dim2>::default());
            let mut centers: Vec<_> = (0..400).map(|_| Vec2::new(rng.f32(), rng.f32()) * width).collect();
            neighbours.reset(200, 400);
            // Short moves leave the index as it is, and a long one has it built again.
            for (round, step) in [0.0, 4.0, 4.0, 4.0, 200.0, 4.0].into_iter().enumerate() {
                for member in 0..200 {
                    if round == 0 || rng.u8(..4) == 0 {
                        for place in [2 * member, 2 * member + 1] {
                            let center = &mut centers[place as usize];
                            *center += Vec2::new(rng.f32() - 0.5, rng.f32() - 0.5) * step;
                            neighbours.place(
                                place,
                                [member, place],
                                Aabb::around(*center, 4.0 + (place % 7) as f32),
                            );
                        }
                    }
                }
                assert!(neighbours.list(u32::MAX, |_, _| true));
                assert_eq!(neighbours.has_lattice, has_lattice);
                let mut indexes = Vec::new();
                neighbours.pairs.select(&mut indexes, |_| true);
                let mut listed: Vec<_> =
                    indexes.iter().map(|&index| neighbours.pairs.get(index).pushers).collect();
                listed.iter_mut().for_each(|pair| pair.sort_unstable());
                listed.sort_unstable();
                let bounds = |place: u32| neighbours.rooms[place as usize].bounds;
                let all = (0..400).flat_map(|a| (a + 1..400).map(move |b| [a, b]));
                let near: Vec<_> =
                    all.filter(|&[a, b]| a / 2 != b / 2 && bounds(a).overlaps(&bounds(b))).collect();
                assert!(near.len() > 400);
                assert_eq!(listed, near, "round {round}");
                assert_eq!((0..200).flat_map(|member| neighbours.pairs.of(member)).count(), 2 * near.len());
            }
        }
    }
}
