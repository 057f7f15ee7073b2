//! Ray casts against the walls, which ignore grazes but cannot slip through the seam between two tiles.
//!
//! The line is replaced by a bundle of parallel *strands*, one skin away on every side, which stop a little short
//! of each end. The line is inside the walls where all its strands are. Along a surface, one strand is in the open.
//! Along a seam, every strand is in a wall, though not the same wall.
//!
//! Meshes have no inside, and [their own test](super::mesh_line).

use core::cell::OnceCell;

use arrayvec::ArrayVec;

use super::mesh_line::{Crossing, Ends, MeshLine};
use super::walls::MeshWall;
use super::{Obstacle, Obstacles, TickTime, WallFace, Work, skin};
use crate::broad::Probe;
use crate::define::YAxis;
use crate::geometry::{Dimension, Open, Placed, Vector, entry_point, touches};

/// One strand for each corner of a cube.
const MOST_STRANDS: usize = 8;
/// How many skins short of each end the strands stop.
const TRIM: f32 = 4.0;
/// The skin grows with a line's length only up to this length, so that a very long line still hits thin walls.
const LONG: f32 = 1024.0;

/// A segment to cast against the walls at one time.
pub(crate) struct Line<'a, D: Dimension> {
    obstacles: &'a Obstacles<'a, D>,
    /// Whether the solids of the actor in a slot are ignored.
    passes: &'a dyn Fn(u32) -> bool,
    tick_time: TickTime<D>,
    /// The ends, relative to the origin of `tick_time`.
    from: D::Vec,
    to: D::Vec,
    skin: f32,
    /// The fractions at which the strands start and stop, or `None` if the line is so short that it is a point.
    trimmed: Option<(f32, f32)>,
    /// The offset of each strand from the line, computed when a wall is first met.
    strands: OnceCell<ArrayVec<D::Vec, MOST_STRANDS>>,
    ends: Ends,
    /// If given, only the walls that this touches count.
    reached_by: Option<Placed<'a, D>>,
}

impl<'a, D: Dimension> Line<'a, D> {
    pub(crate) fn new(
        obstacles: &'a Obstacles<'a, D>,
        tick_time: TickTime<D>,
        from: D::Vec,
        to: D::Vec,
        passes: &'a dyn Fn(u32) -> bool,
    ) -> Self {
        let (size, length) = (tick_time.origin().size() + from.size(), (to - from).length());
        let (near, far) = (skin(size + length.min(LONG)), skin(size + length));
        let trimmed =
            (length > TRIM * (near + far)).then(|| (TRIM * near / length, 1.0 - TRIM * far / length));
        let (strands, ends) = (OnceCell::new(), Ends::Fixed);
        Self { obstacles, passes, tick_time, from, to, skin: near, trimmed, strands, ends, reached_by: None }
    }

    /// Counts only the walls that a shape touches.
    pub(crate) fn among_walls_reached_by(self, reached_by: Option<Placed<'a, D>>) -> Self {
        Self { reached_by, ..self }
    }

    pub(crate) fn with_ends(self, ends: Ends) -> Self {
        Self { ends, ..self }
    }

    /// Whether a wall stands between its ends.
    pub(crate) fn is_blocked(&self, work: &mut Work) -> bool {
        self.trimmed.is_some() && self.enters(work)
    }

    /// Whether it goes into a wall or, if it is a point, is in one.
    pub(crate) fn enters(&self, work: &mut Work) -> bool {
        let (entry, crossing) = self.find_entry(false, work);
        entry.is_some() || crossing.is_some()
    }

    /// The fraction of its length at which it first goes into a wall, and the face that it goes into.
    pub(crate) fn entry(&self, work: &mut Work) -> Option<(f32, WallFace<D>)> {
        let (entry, crossing) = self.find_entry(true, work);
        match entry.filter(|&entry| crossing.is_none_or(|(fraction, _)| entry <= fraction)) {
            Some(entry) => Some((entry, self.face(entry, work)?)),
            None => crossing,
        }
    }

    fn strands(&self) -> &[D::Vec] {
        self.strands.get_or_init(|| strands(self.trimmed.and((self.to - self.from).normalized()), self.skin))
    }

    /// Where it goes into a convex wall, and where it crosses a mesh. Unless it `must_be_first`, any place will do.
    fn find_entry(&self, must_be_first: bool, work: &mut Work) -> (Option<f32>, Option<Crossing<D>>) {
        let all = || (1_u32 << self.strands().len()) - 1;
        let (mut first, mut grazing, mut crossing) = (None::<f32>, 0, None);
        let cross = |mesh: MeshWall<'_, D>| {
            let Self { from, to, ends, skin, .. } = *self;
            let up = if self.obstacles.scene.settings.y == YAxis::Up { 1.0 } else { -1.0 };
            let (origin, reached_by) = (self.tick_time.origin(), self.reached_by.as_ref());
            MeshLine { origin, from, to, ends, skin, up, reached_by }.cross(
                mesh,
                must_be_first,
                &mut crossing,
            )
        };
        self.each_wall((0.0, 1.0), work, cross, |_, wall| {
            if first.is_some() && !must_be_first {
                return;
            }
            let spans =
                self.spans(wall).enumerate().filter_map(|(strand, span)| Some((1 << strand, span?.0)));
            let (met, latest) =
                spans.fold((0, 0.0_f32), |(met, latest), (bit, enter)| (met | bit, latest.max(enter)));
            if met == all() {
                let span = must_be_first.then(|| wall.span(self.from, self.to)).flatten();
                let enter = span.map_or(latest, |(enter, _)| enter);
                first = Some(first.map_or(enter, |first| first.min(enter)));
            } else {
                grazing |= met;
            }
        });
        let in_seam = if grazing != 0 && grazing == all() && (must_be_first || first.is_none()) {
            self.seam_entry(first.unwrap_or(1.0), work)
        } else {
            None
        };
        (in_seam.or(first).map(f32::abs), crossing)
    }

    /// The first fraction before `limit` at which every strand is in some wall.
    fn seam_entry(&self, limit: f32, work: &mut Work) -> Option<f32> {
        let mut at = 0.0;
        // Each iteration passes at least one wall, so the loop ends.
        loop {
            let mut next = [f32::MAX; MOST_STRANDS];
            self.each_wall(
                (at, limit),
                work,
                |_| 0,
                |_, wall| {
                    for (next, (enter, leave)) in
                        next.iter_mut().zip(self.spans(wall)).filter_map(|(next, span)| Some((next, span?)))
                    {
                        if leave >= at {
                            *next = next.min(enter.max(at));
                        }
                    }
                },
            );
            let latest = next[..self.strands().len()].iter().copied().fold(at, f32::max);
            if latest >= limit {
                return None;
            }
            if latest == at {
                return Some(at);
            }
            at = latest;
        }
    }

    /// The convex wall and the face that it goes into at a fraction.
    fn face(&self, fraction: f32, work: &mut Work) -> Option<WallFace<D>> {
        let slack = self.trimmed.map_or(1.0, |(start, stop)| 4.0 * start.max(1.0 - stop));
        let mut best = None;
        self.each_wall(
            (fraction - slack, fraction + slack),
            work,
            |_| 0,
            |obstacle, wall| {
                for (&strand, (enter, leave)) in self
                    .strands()
                    .iter()
                    .zip(self.spans(wall))
                    .filter_map(|(strand, span)| Some((strand, span?)))
                {
                    // Where walls meet, prefer the strand that enters first, since it enters by an outer face and not a
                    // seam.
                    let is_near = (enter - fraction).abs() <= slack;
                    let rank = (
                        leave < fraction - slack,
                        !is_near,
                        if is_near { enter } else { (enter - fraction).abs() },
                        obstacle.wall,
                    );
                    if best.is_none_or(|(best, _)| rank < best) {
                        let (_, normal) = entry_point(wall, self.from + strand, self.to + strand, enter);
                        let point =
                            wall.nearest_point(self.from.lerp(self.to, fraction)) + self.tick_time.origin();
                        best = Some((
                            rank,
                            WallFace { wall: obstacle.wall, data: obstacle.data, point, normal },
                        ));
                    }
                }
            },
        );
        best.map(|(_, face)| face)
    }

    /// For each strand, the fractions of the line between which it is in this wall.
    fn spans(&self, wall: &Placed<'_, D>) -> impl Iterator<Item = Option<(f32, f32)>> {
        let (start, stop) = self.trimmed.unwrap_or((0.0, 1.0));
        self.strands().iter().map(move |&strand| {
            wall.span(self.from + strand, self.to + strand)
                .filter(|&(enter, leave)| enter <= stop && leave >= start)
        })
    }

    /// Visits the walls that may be on the line between two fractions. `visit_mesh` returns the triangles that it
    /// tested.
    fn each_wall(
        &self,
        (start, stop): (f32, f32),
        work: &mut Work,
        mut visit_mesh: impl FnMut(MeshWall<'_, D>) -> u64,
        mut visit: impl FnMut(&Obstacle<'_, D>, &Placed<'_, D>),
    ) {
        let at = |fraction: f32| self.tick_time.origin() + self.from.lerp(self.to, fraction.clamp(0.0, 1.0));
        let probe = Probe::along(at(start), at(stop), 2.0 * self.skin);
        let mut visit = |obstacle: &Obstacle<'_, D>| {
            let wall = obstacle.placed(self.obstacles.scene, &self.tick_time);
            if self.reached_by.is_none_or(|shape| touches(&shape, &wall, Open::NONE)) {
                visit(obstacle, &wall);
            }
        };
        self.obstacles.each_with(&probe, self.passes, work, &mut visit, &mut |mesh, work, _| {
            work.terrain += visit_mesh(mesh);
        });
    }
}

/// The strands' offsets: the corners of a square across `direction` or, for a point, of a cube around it.
fn strands<V: Vector>(direction: Option<V>, skin: f32) -> ArrayVec<V, MOST_STRANDS> {
    let along =
        direction.and_then(|direction| (0..V::AXES).find(|&axis| direction[axis].abs() == direction.size()));
    let direction = direction.unwrap_or_default();
    let mut strands = ArrayVec::from_iter([V::ZERO]);
    for axis in (0..V::AXES).filter(|&axis| Some(axis) != along) {
        let across = (V::unit(axis) - direction * direction[axis]).normalized().unwrap_or_default() * skin;
        for strand in core::mem::take(&mut strands) {
            strands.push(strand - across);
            strands.push(strand + across);
        }
    }
    strands
}
