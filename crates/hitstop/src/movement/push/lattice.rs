//! A fast broad phase for a crowd that is spread evenly: a dense grid whose cells are as wide as its widest box.
//!
//! Two boxes can then overlap only if their lowest corners are in neighbouring cells. The bounds are copied out in order
//! of cell, so each box meets its neighbours in a row by one SIMD test, and each pair is tested only once. In 3D the
//! grid is flat, and does not test the third axis.

use alloc::vec::Vec;
use core::ops::Range;

use wide::f32x4;

use crate::broad::LANES;
use crate::geometry::{Aabb, Dimension, Vector, sqrt};

/// The most cells for each box. If the boxes are farther apart, the cells are wider.
const CELLS_PER_BOX: f32 = 2.0;
/// The most boxes that the average box may share its cell with.
const MOST_CROWDED: u64 = 8;
/// The width that is added to a cell for rounding, per unit of coordinate.
const PAD: f32 = 1.0 / (1 << 19) as f32;

/// The cells. There is a border of empty ones, so that every box has neighbours on all sides.
#[derive(Clone, Copy, Debug, Default)]
struct Layout {
    /// The axis that runs along a row, and the axis on which rows are stacked. The arrays below are in that order.
    axes: [usize; 2],
    origin: [f32; 2],
    /// The greatest column and row that hold a box.
    last: [u32; 2],
    width: f32,
    cells_per_length: f32,
}

impl Layout {
    fn new<D: Dimension>(all: &Aabb<D>, widest: f32, boxes: usize) -> Self {
        let extent = all.max - all.min;
        let axes = match D::Vec::AXES {
            3 if extent[1] <= extent[0].min(extent[2]) => [0, 2],
            3 if extent[0] <= extent[2] => [1, 2],
            _ => [0, 1],
        };
        let ([across, along], cells) = (axes.map(|axis| extent[axis]), boxes as f32 * CELLS_PER_BOX);
        let least = sqrt(across * along / cells).max(across.max(along) / cells).max(f32::MIN_POSITIVE);
        let width = least.max(widest + all.size() * PAD);
        let cells_per_length = 1.0 / width;
        let last = [across, along].map(|length| (length * cells_per_length) as u32);
        Self { axes, origin: axes.map(|axis| all.min[axis]), last, width, cells_per_length }
    }

    #[inline]
    fn stride(&self) -> usize {
        self.last[0] as usize + 3
    }

    /// The column and row nearest to a point.
    #[inline]
    fn cell(&self, point: impl Vector) -> [usize; 2] {
        let along = |side: usize| {
            let cells = (point[self.axes[side]] - self.origin[side]) * self.cells_per_length;
            (cells as u32).min(self.last[side]) as usize
        };
        [along(0), along(1)]
    }

    #[inline]
    fn index(&self, [column, row]: [usize; 2]) -> usize {
        row * self.stride() + column + 1
    }

    #[inline]
    fn edges<D: Dimension>(&self, Aabb { min, max }: &Aabb<D>) -> [f32; 4] {
        let [across, along] = self.axes;
        [min[across], min[along], max[across], max[along]]
    }
}

/// A box, or a probe, that overlaps some of four consecutive boxes.
#[derive(Clone, Copy, Debug, Default)]
struct Match {
    key: u32,
    first: u32,
    lanes: u32,
}

/// The grid. A box's key is its index as it was given.
#[derive(Clone, Debug, Default)]
pub(super) struct Lattice {
    layout: Layout,
    /// By key, each box's cell.
    cells: Vec<u32>,
    /// Where each cell's boxes start in the lists below. One more entry marks the end of the last.
    starts: Vec<u32>,
    /// In order of cell: the keys, and each of the four [edges](Layout::edges). All are padded for SIMD.
    keys: Vec<u32>,
    edges: [Vec<f32>; 4],
    /// The results of the searches so far are the first `found` of these.
    matches: Vec<Match>,
    found: usize,
    pairs: Vec<[u32; 2]>,
}

impl Lattice {
    /// Sorts some boxes into cells. Returns false, and must not be searched, if they crowd into too few.
    pub(super) fn build<D: Dimension>(
        &mut self,
        boxes: impl ExactSizeIterator<Item = Aabb<D>> + Clone,
    ) -> bool {
        let (all, widths) = boxes.clone().fold((Aabb::empty(), D::Vec::ZERO), |(all, widths), bounds| {
            (bounds.union(&all), widths.max(bounds.max - bounds.min))
        });
        let (layout, count) = (Layout::new(&all, widths.max_element(), boxes.len()), boxes.len());
        let Self { cells, starts, keys, edges, .. } = self;
        cells.clear();
        cells.extend(boxes.clone().map(|bounds| layout.index(layout.cell(bounds.min)) as u32));
        starts.clear();
        // A crowd that spreads out needs more cells, and must not allocate for them.
        starts.reserve(8 * CELLS_PER_BOX as usize * count);
        starts.resize(layout.stride() * (layout.last[1] as usize + 2) + 2, 0);
        let (starts, mut sharing) = (&mut starts[..], 0);
        for &cell in cells.iter() {
            sharing += 2 * u64::from(starts[cell as usize]);
            starts[cell as usize] += 1;
        }
        if sharing > MOST_CROWDED * count as u64 {
            return false;
        }

        let mut end = 0;
        for start in starts.iter_mut() {
            end += *start;
            *start = end;
        }
        keys.resize(count + LANES, 0);
        let [left, low, right, high] = edges.each_mut().map(|edge| {
            edge.resize(count + LANES, 0.0);
            &mut edge[..count]
        });
        for ((key, &cell), bounds) in (0..).zip(cells.iter()).zip(boxes) {
            starts[cell as usize] -= 1;
            let at = starts[cell as usize] as usize;
            keys[at] = key;
            [left[at], low[at], right[at], high[at]] = layout.edges(&bounds);
        }
        self.layout = layout;
        true
    }

    /// Finds each pair of boxes that overlap, once.
    pub(super) fn search_all(&mut self) {
        let (stride, count) = (self.layout.stride(), self.cells.len());
        let mut search = self.begin_search();
        for at in 0..count {
            let key = search.keys[at];
            let (cell, own) = (search.cells[key as usize] as usize, search.edges.map(|edge| edge[at]));
            let above = &search.starts[cell + stride - 1..][..4];
            search.test(key, own, at + 1..search.starts[cell + 2] as usize);
            search.test(key, own, above[0] as usize..above[3] as usize);
        }
        self.found = search.found;
    }

    /// Finds the boxes that overlap some bounds, and pairs them with this key.
    pub(super) fn search<D: Dimension>(&mut self, key: u32, bounds: &Aabb<D>) {
        let layout = self.layout;
        let ([left, low], [right, high]) =
            (layout.cell(bounds.min - D::Vec::splat(layout.width)), layout.cell(bounds.max));
        let mut search = self.begin_search();
        for row in low..high + 1 {
            let [start, end] = [left, right + 1].map(|column| search.starts[layout.index([column, row])]);
            search.test(key, layout.edges(bounds), start as usize..end as usize);
        }
        self.found = search.found;
    }

    /// Takes the pairs of keys that have been found, and gives those that pass a test. Neither pass branches on a pair.
    #[inline]
    pub(super) fn take_pairs(&mut self, test: impl Fn([u32; 2]) -> bool) -> &[[u32; 2]] {
        let (mut count, mut kept) = (0, 0);
        for &Match { key, first, lanes } in &self.matches[..core::mem::take(&mut self.found)] {
            if self.pairs.len() < count + LANES {
                self.pairs.resize(count + LANES, [0; 2]);
            }
            let (pairs, mut added) = (&mut self.pairs[count..count + LANES], 0);
            for (lane, &other) in self.keys[first as usize..][..LANES].iter().enumerate() {
                pairs[added % LANES] = [key, other];
                added += (lanes >> lane & 1) as usize;
            }
            count += added;
        }
        let pairs = &mut self.pairs[..count];
        for at in 0..count {
            let pair = pairs[at];
            pairs[kept] = pair;
            kept += usize::from(test(pair));
        }
        &pairs[..kept]
    }

    #[inline]
    fn begin_search(&mut self) -> Search<'_> {
        let Self { cells, starts, keys, edges, matches, found, .. } = self;
        let edges = edges.each_ref().map(|edge| &edge[..keys.len()]);
        Search { cells, starts, keys, edges, matches, found: *found }
    }
}

/// A [`Lattice`] as slices, which stay in registers while matches are written.
struct Search<'a> {
    cells: &'a [u32],
    starts: &'a [u32],
    keys: &'a [u32],
    edges: [&'a [f32]; 4],
    matches: &'a mut Vec<Match>,
    found: usize,
}

impl Search<'_> {
    /// Tests a range of the sorted boxes. Even an empty one is tested, and every result is written, since a branch on
    /// either could not be predicted.
    #[inline(always)]
    fn test(&mut self, key: u32, own: [f32; 4], Range { mut start, end }: Range<usize>) {
        loop {
            let edge = |edge: usize| f32x4::from(&self.edges[edge][start..start + LANES]);
            let own = |edge: usize| f32x4::splat(own[edge]);
            let overlap = edge(0).simd_le(own(2))
                & edge(1).simd_le(own(3))
                & own(0).simd_le(edge(2))
                & own(1).simd_le(edge(3));
            let lanes = overlap.to_bitmask() & ((1 << (end - start).min(LANES)) - 1);
            let found = Match { key, first: start as u32, lanes };
            match self.matches.get_mut(self.found) {
                Some(place) => *place = found,
                None => self.matches.push(found),
            }
            self.found += usize::from(lanes != 0);
            start += LANES;
            if start >= end {
                return;
            }
        }
    }
}
