//! Ray casts by clipping: the part of a segment that lies in a half-space, a box, a ball or a capsule.
//!
//! A segment that misses by no more than `slack` still touches, but slack never moves the point of entry.

use super::scalar::{clamp, max, min, sqrt};
use super::vector::Vector;

/// The fractions of a segment, from 0 to 1, at which it enters and leaves a shape.
pub(super) type Span = (f32, f32);

/// A segment that is being clipped by one boundary after another.
pub(super) struct Clip {
    /// The part inside the exact boundaries. It may be empty.
    exact: Span,
    /// The part inside the boundaries when they are moved out by the slack. This decides whether there is a
    /// contact.
    loose: Span,
    slack: f32,
}

impl Clip {
    #[inline]
    pub(super) fn new(slack: f32) -> Self {
        Self { exact: (0.0, 1.0), loose: (0.0, 1.0), slack }
    }

    /// Keeps what is behind a plane, given the signed distance of each end from it. Returns `None` if nothing is.
    #[inline]
    pub(super) fn plane(&mut self, from: f32, to: f32) -> Option<()> {
        self.sloped_plane(from, to, from - to)
    }

    /// As `plane`. `drop` is `from - to`, which the caller may know more exactly.
    #[inline]
    fn sloped_plane(&mut self, from: f32, to: f32, drop: f32) -> Option<()> {
        match (from > self.slack, to > self.slack) {
            (true, true) => return None,
            (false, false) => {}
            (true, false) => {
                self.exact.0 = max(self.exact.0, from / drop);
                self.loose.0 = max(self.loose.0, min((from - self.slack) / drop, 1.0));
            }
            (false, true) => {
                self.exact.1 = min(self.exact.1, from / drop);
                self.loose.1 = min(self.loose.1, (from - self.slack) / drop);
            }
        }
        Some(())
    }

    /// Keeps what is in a box along the axes.
    #[inline]
    pub(super) fn block<V: Vector>(&mut self, low: V, high: V, from: V, to: V) -> Option<()> {
        for axis in 0..V::AXES {
            let rise = to[axis] - from[axis];
            self.sloped_plane(low[axis] - from[axis], low[axis] - to[axis], rise)?;
            self.sloped_plane(from[axis] - high[axis], to[axis] - high[axis], -rise)?;
        }
        Some(())
    }

    /// Keeps what is in a ball about the origin.
    #[inline]
    pub(super) fn ball<V: Vector>(&mut self, radius: f32, from: V, to: V) -> Option<()> {
        let outer = (radius + self.slack) * (radius + self.slack);
        let (starts_in, ends_in) = (from.length_squared() <= outer, to.length_squared() <= outer);
        if starts_in && ends_in {
            return Some(());
        }
        let along = to - from;
        let whole = along.length_squared();
        if whole < f32::MIN_POSITIVE {
            return (starts_in || ends_in).then_some(());
        }
        // Measuring from the nearest approach avoids the cancellation in the usual discriminant.
        let middle = -from.dot(along) / whole;
        let rough = from + along * middle;
        let rest = -rough.dot(along) / whole;
        let (middle, miss) = (middle + rest, (rough + along * rest).length_squared());
        if miss > outer && !starts_in && !ends_in {
            return None;
        }
        let half = |squared: f32| sqrt(max(squared - miss, 0.0) / whole);
        let (exact, loose) = (half(radius * radius), half(outer));
        if !starts_in {
            self.exact.0 = max(self.exact.0, middle - exact);
            self.loose.0 = max(self.loose.0, if ends_in { min(middle - loose, 1.0) } else { middle - loose });
        }
        if !ends_in {
            self.exact.1 = min(self.exact.1, middle + exact);
            self.loose.1 =
                min(self.loose.1, if starts_in { max(middle + loose, 0.0) } else { middle + loose });
        }
        Some(())
    }

    /// Keeps what is inside a boundary of the caller's. `span` is given a slack and the part that is left, and gives
    /// what is inside the boundary when that is moved out by the slack.
    pub(super) fn by(&mut self, span: impl Fn(f32, Span) -> Option<Span>) -> Option<()> {
        let loose = span(self.slack, Some(self.loose).filter(|(first, last)| first <= last)?)?;
        let exact = span(0.0, self.loose).unwrap_or(loose);
        self.exact = (max(self.exact.0, exact.0), min(self.exact.1, exact.1));
        self.loose = common(self.loose, loose)?;
        Some(())
    }

    #[inline]
    pub(super) fn finish(self) -> Option<Span> {
        let (first, last) = self.loose;
        let (enter, exit) = (clamp(self.exact.0, first, last), clamp(self.exact.1, first, last));
        (first <= last).then(|| (min(enter, exit), max(enter, exit)))
    }
}

#[inline]
pub(super) fn ball_span<V: Vector>(center: V, radius: f32, from: V, to: V, slack: f32) -> Option<Span> {
    let mut clip = Clip::new(slack);
    clip.ball(radius, from - center, to - center)?;
    clip.finish()
}

/// Clips a segment to a capsule, which is a cylinder and two balls. Projected along its axis, the cylinder is a
/// ball too.
#[inline]
pub(super) fn capsule_span<V: Vector>(a: V, b: V, radius: f32, from: V, to: V, slack: f32) -> Option<Span> {
    let Some(axis) = (b - a).normalized() else { return ball_span(a, radius, from, to, slack) };
    let across = |offset: V| offset - axis * offset.dot(axis);
    let mut tube = Clip::new(slack);
    tube.ball(radius, across(from - a), across(to - a))?;
    let side = tube
        .plane((a - from).dot(axis), (a - to).dot(axis))
        .and_then(|()| tube.plane((from - b).dot(axis), (to - b).dot(axis)))
        .and_then(|()| tube.finish());
    [side, ball_span(a, radius, from, to, slack), ball_span(b, radius, from, to, slack)]
        .into_iter()
        .flatten()
        .reduce(|all, part| (min(all.0, part.0), max(all.1, part.1)))
}

/// Linear interpolation with compensated arithmetic, so that the result is precise however far away the ends are.
pub(super) fn precise_lerp<V: Vector>(from: V, to: V, t: f32) -> V {
    // Veltkamp's split into halves of 12 bits, whose products are exact.
    let split = |value: f32| {
        let spread = value * 4097.0;
        let high = spread - (spread - value);
        (high, value - high)
    };
    V::from_fn(|i| {
        let length = to[i] - from[i];
        let taken = length - to[i];
        let length_error = (to[i] - (length - taken)) - (from[i] + taken);
        let (product, (a, b), (c, d)) = (length * t, split(length), split(t));
        let product_error = ((a * c - product) + a * d + b * c) + b * d;
        (from[i] + product) + (product_error + length_error * t)
    })
}

/// What two spans of one segment share.
pub(super) fn common(a: Span, b: Span) -> Option<Span> {
    let (enter, exit) = (max(a.0, b.0), min(a.1, b.1));
    (enter <= exit).then_some((enter, exit))
}
