//! Dropping through a one-way platform.
//!
//! A *platform* is the piece that the mover stood on, and all the one-way pieces that continue its surface. The
//! mover remembers only the piece under it. Before each move the platform is traced from that piece, as far as the
//! move can go, and the mover passes through every piece that is found. In 3D it is traced along the
//! mover's heading, in a strip as wide as the mover.

use super::barrier::Barrier;
use super::buffers::Piece;
use super::heading::Heading;
use super::math::greatest;
use super::nearby::{DEFAULT_FORGIVENESS, Nearby};
use crate::geometry::{Dimension, Vector};
use crate::state::Platform;

impl<V: Vector> Piece<V> {
    fn of(barrier: &Barrier<'_, V>, near: V, heading: Heading<V>) -> Option<Self> {
        let spans = barrier.floors(near, heading, f32::MAX).map(|span| (span.low, span.high));
        let (low, high) = spans.reduce(|all, span| (all.0.min(span.0), all.1.max(span.1)))?;
        let ends = [low, high].map(|end| heading.point(near, end)).map(|end| end.with(1, barrier.top(end)));
        Some(Self { key: barrier.source.key(), ends })
    }

    /// Its end in the direction `ahead` (1 or -1).
    fn end(&self, ahead: f32) -> V {
        self.ends[usize::from(ahead > 0.0)]
    }

    /// The point on the line between its ends that is nearest to a coordinate on the heading.
    fn nearest(&self, coordinate: f32, heading: &Heading<V>) -> V {
        let ([low, high], axis) = (self.ends, heading.axis());
        let (coordinate, middle) = (coordinate.max(low[axis]).min(high[axis]), (low + high) * 0.5);
        let rise = if high[axis] > low[axis] { (high.y() - low.y()) / (high[axis] - low[axis]) } else { 0.0 };
        heading.point(middle, coordinate).with(1, middle.y() + (coordinate - middle[axis]) * rise)
    }
}

impl<D: Dimension> Nearby<'_, D> {
    /// Lets the mover pass through the platform that it is dropping through and, if the game has asked it to drop,
    /// the one that it stands on. It is to move by its `wish`, and be `carried` too.
    pub(super) fn begin_drop(&mut self, wish: D::Vec, carried: D::Vec) {
        let (platform, heading) = (self.body.platform, Heading::of(wish + carried));
        if self.body.dropping {
            let floors = self.buffers.contacts.iter().filter(|floor| floor.source.one_way && floor.stops());
            self.buffers.passed.extend(floors.map(|floor| floor.source.key()));
        }
        let (feet, axis) = (self.touched_at + self.feet(), heading.axis());
        let (stood_on, width) = (self.body.dropping, self.size()[axis]);
        self.buffers.passed.extend(platform.map(|platform| (platform.wall, platform.part)));
        self.buffers.platform_heading = heading;

        // Shrink the mover for now, so that along its heading barriers have the shapes of the level itself.
        let kept = (self.min, self.max, self.radius, self.left);
        let aside = (self.size() * 0.5).with(axis, 0.0).with(1, 0.0);
        (self.min, self.max, self.radius, self.left) = (D::Vec::ZERO - aside, aside, 0.0, 0.0);
        self.uncover();
        // In 3D it may have moved aside from the point that it remembers.
        let remembered = platform.map(|it| heading.point(feet, it.point[axis]).with(1, it.point.y()));
        for point in [stood_on.then_some(feet), remembered].into_iter().flatten() {
            self.find_pieces(point, width, |nearby, piece, _| nearby.buffers.passed.contains(&piece.key));
        }
        let travel = wish[axis].abs() + carried[axis].abs();
        for ahead in [-1.0, 1.0] {
            self.trace_platform(feet[axis] + ahead * (travel + 2.0 * width), ahead, width);
        }
        (self.min, self.max, self.radius, self.left) = kept;
        self.uncover();
        self.pass_platform();
    }

    /// Lets it pass through the platform that it is dropping through, and nothing else.
    pub(super) fn pass_platform(&mut self) {
        self.buffers.passed.clear();
        self.buffers.passed.extend(self.buffers.platform.iter().map(|piece| piece.key));
    }

    /// The platform's piece to remember for the next move: the lowest point under the mover, or the nearest. It is
    /// `None` once the mover is below the platform.
    pub(super) fn platform_under(&self, at: D::Vec) -> Option<Platform<D>> {
        let heading = &self.buffers.platform_heading;
        let (feet, axis) = (at + self.feet(), heading.axis());
        let half = self.size()[axis] * 0.5;
        let pieces = self.buffers.platform.iter();
        let points = pieces
            .flat_map(|piece| [-half, half].map(|side| (piece, piece.nearest(feet[axis] + side, heading))));
        let (Piece { key: (wall, part), .. }, point) = greatest(points, |(piece, point)| {
            (
                -((point[axis] - feet[axis]).abs() - half - self.skin).max(0.0),
                -point.y(),
                self.lean(*point),
                piece.key,
            )
        })?;
        // The next piece may be a little lower.
        let is_below =
            feet.y() < point.y() - self.step.min(self.size().y() * DEFAULT_FORGIVENESS) - self.skin;
        (!is_below && point.in_range()).then_some(Platform { wall: *wall, part: *part, point })
    }

    /// Adds the pieces that continue the platform in the direction `ahead` (1 or -1), up to the coordinate `until`. It
    /// crosses any gap that the mover is too wide to fall into.
    fn trace_platform(&mut self, until: f32, ahead: f32, width: f32) {
        let (mut first, heading) = (0, self.buffers.platform_heading);
        let axis = heading.axis();
        loop {
            let ends = self.buffers.platform[first..].iter().map(|piece| piece.end(ahead));
            let farthest = greatest(ends, |end| (end[axis] * ahead, end.y()));
            let Some(end) = farthest.filter(|end| (until - end[axis]) * ahead > 0.0) else { return };
            first = self.buffers.platform.len();
            self.find_pieces(end, width, |nearby, piece, barrier| {
                let nearest = |coordinate| piece.nearest(coordinate, &heading);
                let start = nearest(end[axis]);
                let gap = (start[axis] - end[axis]).abs();
                // A slope may keep rising or falling across a gap.
                let rise = (nearest(start[axis] + gap * ahead).y() - start.y()).abs();
                // In 3D a piece may lie beside the others, and reach no farther.
                let is_new =
                    || D::Vec::AXES == 3 && nearby.buffers.platform.iter().all(|old| old.key != piece.key);
                ((piece.end(ahead)[axis] - end[axis]) * ahead > barrier.skin || is_new())
                    && gap < width
                    && (barrier.top(start) - end.y()).abs() <= nearby.step + rise + barrier.skin
            });
        }
    }

    /// Adds to the platform the one-way pieces within `reach` of a point for which the test holds.
    fn find_pieces(
        &mut self,
        point: D::Vec,
        reach: f32,
        test: impl Fn(&Self, &Piece<D::Vec>, &Barrier<'_, D::Vec>) -> bool,
    ) {
        self.cover(point - D::Vec::splat(reach), point + D::Vec::splat(reach));
        for place in 0..self.count() {
            let barrier = self.barrier(place);
            let piece =
                barrier.source.one_way.then(|| Piece::of(&barrier, point, self.buffers.platform_heading));
            let piece = piece.flatten().filter(|piece| test(self, piece, &barrier));
            self.buffers.platform.extend(piece);
        }
    }
}
