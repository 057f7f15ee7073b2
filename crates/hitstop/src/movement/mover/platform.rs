//! Dropping through a one-way platform.
//!
//! A *platform* is the piece that the mover stood on, and all the one-way pieces that continue its surface. The
//! mover remembers only the piece under it. Before each move the platform is traced from that piece, as far as the
//! move can go, and the mover passes through every piece that is found.

use super::barrier::Barrier;
use super::buffers::Piece;
use super::math::greatest;
use super::nearby::{DEFAULT_FORGIVENESS, Nearby};
use crate::geometry::{Dimension, Vec2, Vector};
use crate::state::Platform;

impl Piece {
    fn of(barrier: &Barrier<'_>, x: f32) -> Option<Self> {
        let spans = barrier.floors(x).map(|span| (span.low, span.high));
        let (low, high) = spans.reduce(|all, span| (all.0.min(span.0), all.1.max(span.1)))?;
        let ends = [low, high].map(|x| Vec2::new(x, barrier.top(x)));
        barrier.source.one_way.then_some(Self { key: barrier.source.key(), ends })
    }

    /// Its end in the direction `ahead` (1 or -1).
    fn end(&self, ahead: f32) -> Vec2 {
        self.ends[usize::from(ahead > 0.0)]
    }

    /// The point nearest to an x on the line between its ends.
    fn nearest(&self, x: f32) -> Vec2 {
        let [low, high] = self.ends;
        let (x, middle) = (x.max(low.x).min(high.x), (low + high) * 0.5);
        let rise = if high.x > low.x { (high.y - low.y) / (high.x - low.x) } else { 0.0 };
        Vec2::new(x, middle.y + (x - middle.x) * rise)
    }
}

impl<D: Dimension> Nearby<'_, D> {
    /// Lets the mover pass through the platform that it is dropping through and, if the game has asked it to drop,
    /// the one that it stands on. The move goes at most `travel` along x.
    pub(super) fn begin_drop(&mut self, travel: f32) {
        let platform = self.body.platform;
        if self.body.dropping {
            let floors = self.buffers.contacts.iter().filter(|floor| floor.source.one_way && floor.stops());
            self.buffers.passed.extend(floors.map(|floor| floor.source.key()));
        }
        let (feet, size) = (self.touched_at + self.feet(), self.size());
        let stood_on = self.body.dropping;
        self.buffers.passed.extend(platform.map(|platform| (platform.wall, platform.part)));

        // Shrink the mover to a point for now, so that barriers have the shapes of the level itself.
        let kept = (self.min, self.max, self.left);
        (self.min, self.max, self.left) = (Vec2::ZERO, Vec2::ZERO, 0.0);
        self.uncover();
        for point in [stood_on.then_some(feet), platform.map(|platform| platform.point)].into_iter().flatten()
        {
            self.find_pieces(point, size.x, |nearby, piece, _| nearby.buffers.passed.contains(&piece.key));
        }
        for ahead in [-1.0, 1.0] {
            self.trace_platform(feet.x + ahead * (travel + 2.0 * size.x), ahead, size.x);
        }
        (self.min, self.max, self.left) = kept;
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
    pub(super) fn platform_under(&self, at: Vec2) -> Option<Platform> {
        let (feet, half) = (at + self.feet(), self.size().x * 0.5);
        let points = self
            .buffers
            .platform
            .iter()
            .flat_map(|piece| [-half, half].map(|side| (piece, piece.nearest(feet.x + side))));
        let (Piece { key: (wall, part), .. }, point) = greatest(points, |(piece, point)| {
            (
                -((point.x - feet.x).abs() - half - self.skin).max(0.0),
                -point.y,
                point.x * self.back,
                piece.key,
            )
        })?;
        // The next piece may be a little lower.
        let is_below = feet.y < point.y - self.step.min(self.size().y * DEFAULT_FORGIVENESS) - self.skin;
        (!is_below && point.in_range()).then_some(Platform { wall: *wall, part: *part, point })
    }

    /// Adds the pieces that continue the platform in the direction `ahead` (1 or -1), up to the x of `until`. It
    /// crosses any gap that the mover is too wide to fall into.
    fn trace_platform(&mut self, until: f32, ahead: f32, width: f32) {
        let mut first = 0;
        loop {
            let ends = self.buffers.platform[first..].iter().map(|piece| piece.end(ahead));
            let farthest = greatest(ends, |end| (end.x * ahead, end.y));
            let Some(end) = farthest.filter(|end| (until - end.x) * ahead > 0.0) else { return };
            first = self.buffers.platform.len();
            self.find_pieces(end, width, |nearby, piece, barrier| {
                let x = piece.nearest(end.x).x;
                let gap = (x - end.x).abs();
                // A slope may keep rising or falling across a gap.
                let rise = (piece.nearest(x + gap * ahead).y - piece.nearest(x).y).abs();
                (piece.end(ahead).x - end.x) * ahead > barrier.skin
                    && gap < width
                    && (barrier.top(x) - end.y).abs() <= nearby.step + rise + barrier.skin
            });
        }
    }

    /// Adds to the platform the one-way pieces within `reach` of a point for which the test holds.
    fn find_pieces(&mut self, point: Vec2, reach: f32, test: impl Fn(&Self, &Piece, &Barrier<'_>) -> bool) {
        self.cover(point - Vec2::splat(reach), point + Vec2::splat(reach));
        for place in 0..self.count() {
            let barrier = self.barrier(place);
            let piece = Piece::of(&barrier, point.x).filter(|piece| test(self, piece, &barrier));
            self.buffers.platform.extend(piece);
        }
    }
}
