//! Separates whole rows of actors along one axis, by the pool-adjacent-violators algorithm.
//!
//! Actors are taken from the back of each row to its front. Each merges with the block behind it that it overlaps
//! most, and the merged block moves to its weighted mean, until it overlaps none. For a single row, that is the
//! least-squares solution. It is run from both ends and averaged, so that neither direction is favoured.

use crate::sort::CompactSort;
use alloc::vec::Vec;

/// Ends a linked list.
const END: u32 = u32::MAX;
/// With more gaps than this for each actor, as in a pile, it pays to drop those that can never be the deepest.
const MOST_UNPRUNED: usize = 8;
/// A bound on the rounding error that merges build up in a gap's depth, per unit of the greatest shift or offset.
const ROUNDING: f32 = 1.0 / (1 << 17) as f32;

/// One actor in the rows. Lengths are shifts from its present position.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Place {
    pub(super) weight: f32,
    /// The shift that it would take if it were alone.
    pub(super) wanted: f32,
    /// The least and the greatest shift that walls allow.
    pub(super) room: [f32; 2],
    /// Its coordinate, and the tie-break among actors that are equally far back in their rows.
    pub(super) at: f32,
    pub(super) order: ([f32; 3], u32),
    /// The result. `shift` means nothing if walls leave its row too little room, which sets `is_jammed`.
    pub(super) shift: f32,
    pub(super) is_jammed: bool,
}

/// A constraint: the actor in `front` must shift by at least `depth` more than the one `behind`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Gap {
    pub(super) behind: u32,
    pub(super) front: u32,
    pub(super) depth: f32,
}

/// An actor's working state in one pass. Each starts as a block of its own, and a block has the index of one of its
/// actors.
#[derive(Clone, Copy, Debug)]
struct Node {
    block: u32,
    /// Its shift, relative to its block's.
    offset: f32,
    next_in_block: u32,
    /// For the topological sort: the first gap in front of it, the number of gaps behind it still to be visited,
    /// and the length of the longest row behind it.
    first_ahead: u32,
    waiting: u32,
    level: u32,
    /// Its index in `sorted`.
    rank: u32,
}

/// Actors that have been merged, and shift as one.
#[derive(Clone, Copy, Debug)]
struct Block {
    size: u32,
    weight: f32,
    mean: f32,
    room: [f32; 2],
    /// The head of the list of gaps behind its actors.
    first_behind: u32,
}

impl Block {
    fn shift(&self) -> f32 {
        self.mean.max(self.room[0]).min(self.room[1])
    }
}

/// A gap in one pass, with its links in the two lists that it is in.
#[derive(Clone, Copy, Debug)]
struct Edge {
    gap: Gap,
    next_ahead: u32,
    next_behind: u32,
}

/// The solver for one axis. The caller fills `places`, `gaps` and `ends`, whose order decides nothing.
#[derive(Clone, Debug, Default)]
pub(super) struct Rows {
    pub(super) places: Vec<Place>,
    pub(super) gaps: Vec<Gap>,
    /// Where each cluster ends in `places`. No gap joins two clusters.
    pub(super) ends: Vec<u32>,
    nodes: Vec<Node>,
    blocks: Vec<Block>,
    edges: Vec<Edge>,
    /// The topological sort's work list, and its result: each actor's sort key and index.
    ready: Vec<u32>,
    sorted: Vec<(u64, u32)>,
    pruning: Pruning,
}

/// Thins out the gaps between two blocks. Those shift as one, so a gap that is clearly shallower than another between
/// them stays so. Without this, a pile would read all its gaps again for each actor that it merges.
#[derive(Clone, Debug, Default)]
struct Pruning {
    /// For each block behind the one that is being read: the reading in which it was last seen, and its deepest gap
    /// then. It is empty if nothing is pruned.
    deepest: Vec<(u32, f32)>,
    reading: u32,
    /// How much shallower a gap must be, for rounding never to make it the deeper.
    margin: f32,
}

impl Pruning {
    fn begin(&mut self, places: &[Place], gaps: &[Gap], ends: &[u32]) {
        self.deepest.clear();
        self.reading = 0;
        if gaps.len() > MOST_UNPRUNED * places.len() {
            // Lengths far beyond any coordinate stand for no limit, and are never added up.
            let greater =
                |most: f32, length: f32| if length.abs() < 1e30 { most.max(length.abs()) } else { most };
            let depth = gaps.iter().map(|gap| gap.depth).fold(0.0, greater);
            let shift = places.iter().flat_map(|it| [it.wanted, it.room[0], it.room[1]]).fold(0.0, greater);
            let largest =
                ends.iter().zip([0].iter().chain(ends)).map(|(end, start)| end - start).fold(0, u32::max);
            self.margin = (largest as f32 * depth + shift) * ROUNDING;
            self.deepest.resize(places.len(), (0, 0.0));
        }
    }

    /// Whether a gap to a block behind may yet be the deepest, given how far `apart` it holds the two.
    #[inline]
    fn keeps(&mut self, behind: u32, apart: f32) -> bool {
        let Some((reading, deepest)) = self.deepest.get_mut(behind as usize) else { return true };
        if core::mem::replace(reading, self.reading) != self.reading || apart > *deepest {
            *deepest = apart;
        }
        apart >= *deepest - self.margin
    }
}

impl Rows {
    /// Sets each actor's `shift` and `is_jammed`. A row that is short of room by no more than `slack` still fits.
    pub(super) fn solve(&mut self, slack: f32) {
        self.places.iter_mut().for_each(|place| (place.shift, place.is_jammed) = (0.0, false));
        self.pruning.begin(&self.places, &self.gaps, &self.ends);
        for sign in [1.0, -1.0] {
            self.link(sign);
            self.sort(sign);
            for rank in 0..self.sorted.len() {
                while self.pool(self.sorted[rank].1) {}
            }
            for (place, node) in self.places.iter_mut().zip(&self.nodes) {
                let block = &self.blocks[node.block as usize];
                place.shift += (block.shift() + node.offset) * (sign * 0.5);
                place.is_jammed |= block.room[0] > block.room[1] + slack;
            }
        }
    }

    /// Builds the nodes, blocks and edges for a pass. The pass is mirrored if `sign` is -1.
    fn link(&mut self, sign: f32) {
        self.nodes.clear();
        self.blocks.clear();
        self.edges.clear();
        for (block, &Place { weight, wanted, room: [least, most], .. }) in (0..).zip(&self.places) {
            let room = if sign > 0.0 { [least, most] } else { [-most, -least] };
            self.blocks.push(Block { size: 1, weight, mean: wanted * sign, room, first_behind: END });
            let (next_in_block, first_ahead) = (END, END);
            self.nodes.push(Node {
                block,
                offset: 0.0,
                next_in_block,
                first_ahead,
                waiting: 0,
                level: 0,
                rank: 0,
            });
        }
        for (edge, &gap) in (0..).zip(&self.gaps) {
            let gap = if sign > 0.0 { gap } else { Gap { behind: gap.front, front: gap.behind, ..gap } };
            let next_ahead = core::mem::replace(&mut self.nodes[gap.behind as usize].first_ahead, edge);
            let next_behind = core::mem::replace(&mut self.blocks[gap.front as usize].first_behind, edge);
            self.nodes[gap.front as usize].waiting += 1;
            self.edges.push(Edge { gap, next_ahead, next_behind });
        }
    }

    /// Sorts each actor after all that are behind it (a topological sort). Any that are in a cycle come last.
    fn sort(&mut self, sign: f32) {
        let Self { places, ends, nodes, edges, ready, sorted, .. } = self;
        ready.extend((0..nodes.len() as u32).filter(|&node| nodes[node as usize].waiting == 0));
        while let Some(node) = ready.pop() {
            let Node { first_ahead: mut next, level, .. } = nodes[node as usize];
            while let Some(&Edge { gap, next_ahead, .. }) = edges.get(next as usize) {
                let front = &mut nodes[gap.front as usize];
                (front.level, front.waiting, next) =
                    (front.level.max(level + 1), front.waiting - 1, next_ahead);
                if front.waiting == 0 {
                    ready.push(gap.front);
                }
            }
        }
        // One integer key orders nearly all of them, and is far quicker to sort by. Ties are sorted afterwards.
        sorted.clear();
        sorted.extend((0..).zip(nodes.iter().zip(places.iter())).map(|(index, (node, place))| {
            let level = if node.waiting > 0 { u32::MAX } else { node.level };
            (u64::from(level) << 32 | u64::from(ordinal(place.at * sign)), index)
        }));
        let mut start = 0;
        for &end in ends.iter() {
            let cluster = &mut sorted[core::mem::replace(&mut start, end as usize)..end as usize];
            cluster.sort_unstable_by_key(|&(key, _)| key);
            for tied in cluster.chunk_by_mut(|a, b| a.0 == b.0).filter(|tied| tied.len() > 1) {
                tied.compact_sort_by_key(|&(_, node)| {
                    let (coordinates, slot) = places[node as usize].order;
                    (coordinates.map(ordinal), slot)
                });
            }
        }
        (0..).zip(sorted.iter()).for_each(|(rank, &(_, node))| nodes[node as usize].rank = rank);
    }

    /// Merges an actor's block with the block behind it that it overlaps most. Returns false if it overlaps none.
    fn pool(&mut self, place: u32) -> bool {
        let Self { nodes, blocks, edges, pruning, .. } = self;
        pruning.reading += 1;
        let own = nodes[place as usize].block;
        let (mut deepest, mut last) = (None, END);
        // Gaps that are within the block, or that close a cycle, are dropped from the list.
        let mut next = core::mem::replace(&mut blocks[own as usize].first_behind, END);
        while let Some(&Edge { gap, next_behind, .. }) = edges.get(next as usize) {
            let (behind, front) = (&nodes[gap.behind as usize], &nodes[gap.front as usize]);
            let apart = (behind.offset + gap.depth) - front.offset;
            if behind.block != own && behind.rank < front.rank && pruning.keeps(behind.block, apart) {
                let depth = (blocks[behind.block as usize].shift() + apart) - blocks[own as usize].shift();
                let found = ((depth, behind.rank, front.rank, apart), behind.block);
                deepest = deepest.filter(|&deepest| deepest > found).or(Some(found));
                edges[next as usize].next_behind =
                    core::mem::replace(&mut blocks[own as usize].first_behind, next);
                last = if last == END { next } else { last };
            }
            next = next_behind;
        }
        let Some(((_, _, _, apart), other)) = deepest.filter(|((depth, ..), _)| *depth > 0.0) else {
            return false;
        };
        edges[last as usize].next_behind = blocks[other as usize].first_behind;
        let first_behind = blocks[own as usize].first_behind;

        // The smaller block joins the larger, and its offsets become relative to that one.
        let is_larger = blocks[own as usize].size > blocks[other as usize].size;
        let (kept, gone, apart) = if is_larger { (own, other, -apart) } else { (other, own, apart) };
        let mut next = gone;
        while let Some(node) = nodes.get_mut(next as usize) {
            (node.block, node.offset, last, next) = (kept, node.offset + apart, next, node.next_in_block);
        }
        nodes[last as usize].next_in_block =
            core::mem::replace(&mut nodes[kept as usize].next_in_block, gone);
        let (a, b) = (blocks[kept as usize], blocks[gone as usize]);
        let weight = a.weight + b.weight;
        blocks[kept as usize] = Block {
            size: a.size + b.size,
            weight,
            mean: a.mean + ((b.mean - apart) - a.mean) * (b.weight / weight),
            room: [a.room[0].max(b.room[0] - apart), a.room[1].min(b.room[1] - apart)],
            first_behind,
        };
        true
    }
}

/// An integer that sorts in the same order as the float. Both zeros give the same one.
fn ordinal(number: f32) -> u32 {
    let bits = number.abs().to_bits();
    if number < 0.0 { (1 << 31) - bits } else { (1 << 31) + bits }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pruning_changes_no_shift() {
        for seed in 0..20 {
            let (mut rng, mut rows) = (fastrand::Rng::with_seed(seed), Rows::default());
            let place = |at: u32| Place {
                weight: 1.0,
                room: [f32::MIN, f32::MAX],
                at: at as f32,
                ..Place::default()
            };
            rows.places.extend((0..60).map(place));
            rows.ends.push(60);
            for (behind, front) in (0..60).flat_map(|front| (0..front).map(move |behind| (behind, front))) {
                // Whole numbers make ties.
                let depth = if seed % 2 == 0 { f32::from(rng.i8(-20..3)) } else { rng.f32() * 9.0 - 8.0 };
                rows.gaps.push(Gap { behind, front, depth });
            }
            let mut shifts = |is_pruned| {
                rows.solve(0.0);
                assert_eq!(!rows.pruning.deepest.is_empty(), is_pruned);
                let shifts: Vec<_> = rows.places[..60].iter().map(|place| place.shift.to_bits()).collect();
                // Actors that stand alone make the gaps too few to prune.
                rows.ends.extend(61..=400);
                rows.places.extend((60..400).map(place));
                shifts
            };
            assert_eq!(shifts(true), shifts(false), "seed {seed}");
        }
    }
}
