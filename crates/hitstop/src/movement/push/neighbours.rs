//! The broad phase for pushboxes: a neighbour list (Verlet list) of the pairs whose padded bounds overlap.
//!
//! Between rounds, only the pairs of a member that has moved beyond its margin are listed again.

use alloc::vec::Vec;

use crate::broad::{BatchSearch, Demand, Grid, Probe};
use crate::geometry::{Aabb, Dimension, Vector};

/// Past the limit on pairs, each pushbox may still test this many others.
const RATION: u8 = 16;

/// Two nearby pushboxes, and the members that they move, as indexes into the crowd's lists.
#[derive(Clone, Copy, Debug)]
pub(super) struct Near {
    pub(super) pushers: [u32; 2],
    pub(super) members: [u32; 2],
    /// The least gap between their bounds, when it was last measured.
    pub(super) gap: f32,
}

/// A pushbox's padded bounds. It stays inside them until its member moves beyond its margin.
#[derive(Clone, Copy, Debug, Default)]
struct Room<D: Dimension> {
    member: u32,
    bounds: Aabb<D>,
    /// Its bounds when the grid was built.
    indexed: Aabb<D>,
    /// It has been placed since its pairs were listed.
    is_new: bool,
    /// The number of others that it has tested past the limit.
    rationed: u8,
}

/// The list of nearby pairs, and the grid that finds them.
#[derive(Clone, Debug, Default)]
pub(super) struct Neighbours<D: Dimension> {
    /// One for each pushbox, and the indexes of those that are new.
    rooms: Vec<Room<D>>,
    new: Vec<u32>,
    grid: Grid<D>,
    /// How far any room extends beyond its bounds in the grid, and the limit past which the grid is rebuilt.
    drift: f32,
    most_drift: f32,
    batch_search: BatchSearch<D>,
    pairs: Vec<Near>,
}

impl<D: Dimension> Neighbours<D> {
    /// Starts again, with this many pushboxes that are each still to be placed.
    pub(super) fn reset(&mut self, pushers: usize) {
        self.rooms.resize(pushers, Room::default());
        self.new.clear();
        self.pairs.clear();
        (self.drift, self.most_drift) = (f32::MAX, 0.0);
    }

    /// Sets a pushbox's padded bounds. Call it in order of `pusher`, and at most once for each between listings.
    #[inline]
    pub(super) fn place(&mut self, pusher: usize, member: u32, bounds: Aabb<D>) {
        let (room, bounds) = (&mut self.rooms[pusher], Probe::over(bounds).bounds);
        *room = Room { member, bounds, is_new: true, rationed: 0, ..*room };
        self.drift =
            self.drift.max((room.indexed.min - bounds.min).max(bounds.max - room.indexed.max).max_element());
        self.new.push(pusher as u32);
    }

    pub(super) fn pairs(&self) -> &[Near] {
        &self.pairs
    }

    pub(super) fn set_gap(&mut self, pair: usize, gap: f32) {
        self.pairs[pair].gap = gap;
    }

    /// Lists again the pairs that `push`, of the pushboxes that have been placed. Returns false past the `limit`. Each
    /// pushbox then gets only a few more pairs, so that a pile in one place does not stop the pushing elsewhere.
    pub(super) fn list(&mut self, limit: u32, push: impl Fn(u32, u32) -> bool) -> bool {
        if self.drift > self.most_drift {
            self.index();
        }
        let Self { rooms, new, grid, drift, batch_search, pairs, .. } = self;
        pairs.retain(|pair| {
            !(rooms[pair.pushers[0] as usize].is_new | rooms[pair.pushers[1] as usize].is_new)
        });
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
                // Two new pushboxes find each other, so only the first lists the pair.
                let is_listed = other.is_new && place <= at;
                if !is_listed
                    && own.member != other.member
                    && own.bounds.overlaps(&other.bounds)
                    && push(at, place)
                {
                    pairs.push(Near {
                        pushers: [at, place],
                        members: [own.member, other.member],
                        gap: f32::MAX,
                    });
                }
                rationed < RATION
            };
            match candidate.item() {
                Some(other) => _ = pair_with(other),
                None => _ = grid.search_while(&probe(rooms, at), None, pair_with),
            }
            rooms[at as usize].rationed = rationed;
        }
        new.drain(..).for_each(|place| rooms[place as usize].is_new = false);
        pairs.len() <= limit as usize
    }

    fn index(&mut self) {
        let mut demand = Demand::default();
        self.grid.clear();
        for (place, room) in (0..).zip(&mut self.rooms) {
            room.indexed = room.bounds;
            self.grid.insert(place, room.bounds, None);
            demand.add(1, (room.bounds.max - room.bounds.min).max_element());
        }
        self.grid.build(Some(demand));
        (self.drift, self.most_drift) = (0.0, demand.usual_width());
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::{Dim2, Vec2};

    #[test]
    fn the_pairs_stay_those_of_rooms_that_overlap() {
        let (mut rng, mut neighbours) = (fastrand::Rng::with_seed(5), Neighbours::<Dim2>::default());
        let mut centers: Vec<_> = (0..400).map(|_| Vec2::new(rng.f32(), rng.f32()) * 300.0).collect();
        neighbours.reset(centers.len());
        // Short moves leave the grid as it is, and a long one has it built again.
        for (round, step) in [0.0, 4.0, 4.0, 4.0, 200.0, 4.0].into_iter().enumerate() {
            for (place, center) in centers.iter_mut().enumerate() {
                if round == 0 || rng.u8(..4) == 0 {
                    *center += Vec2::new(rng.f32() - 0.5, rng.f32() - 0.5) * step;
                    neighbours.place(
                        place,
                        place as u32 / 2,
                        Aabb::around(*center, 4.0 + (place % 7) as f32),
                    );
                }
            }
            assert!(neighbours.list(u32::MAX, |_, _| true));
            let mut listed: Vec<_> = neighbours.pairs().iter().map(|pair| pair.pushers).collect();
            listed.iter_mut().for_each(|pair| pair.sort_unstable());
            listed.sort_unstable();
            let bounds = |place: u32| neighbours.rooms[place as usize].bounds;
            let all = (0..400).flat_map(|a| (a + 1..400).map(move |b| [a, b]));
            let near: Vec<_> =
                all.filter(|&[a, b]| a / 2 != b / 2 && bounds(a).overlaps(&bounds(b))).collect();
            assert!(near.len() > 400);
            assert_eq!(listed, near, "round {round}");
        }
    }
}
