//! Convex polygons, held inline. Vertices keep the order and the winding that they were given in.

use crate::limits::MAX_VERTICES;
use core::fmt;

use super::check::check_points;
use super::convex::{block_depth, farthest, nearest_of, segment_nearest};
use super::scalar::{max, min, rounding};
use super::span::{Clip, Span};
use super::vector::{Vec2, Vector};
use crate::fault::ShapeError;

/// A convex polygon of up to [`MAX_VERTICES`] vertices.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Polygon {
    /// No vertex equals the next, unless there would be fewer than 3. Unused ones are zero.
    points: [[f32; 2]; MAX_VERTICES],
    /// One more than the limit if too many were given.
    count: u8,
    /// Whether the vertices run from +y toward +x.
    clockwise: bool,
}

impl Polygon {
    pub(super) fn new(given: impl IntoIterator<Item = Vec2>) -> Self {
        let mut polygon = Self { points: [[0.0; 2]; MAX_VERTICES], count: 0, clockwise: false };
        let (mut count, mut seen) = (0, 0);
        for point in given {
            let point = [point.x, point.y];
            seen += 1;
            if count > 0 && point == polygon.points[count - 1] {
                continue;
            } else if count < MAX_VERTICES {
                polygon.points[count] = point;
                count += 1;
            } else if point != polygon.points[0] {
                return Self { count: MAX_VERTICES as u8 + 1, ..polygon };
            }
        }
        if count > 3 && polygon.points[count - 1] == polygon.points[0] {
            count -= 1;
            polygon.points[count] = [0.0; 2];
        }
        while seen >= 3 && count < 3 {
            polygon.points[count] = polygon.points[0];
            count += 1;
        }
        polygon.count = count as u8;
        polygon.clockwise = polygon.double_area() < 0.0;
        polygon
    }

    pub(super) fn points(&self) -> &[[f32; 2]] {
        &self.points[..MAX_VERTICES.min(self.count.into())]
    }

    pub(super) fn vertices(&self) -> impl Iterator<Item = Vec2> + Clone {
        self.points().iter().map(|&[x, y]| Vec2::new(x, y))
    }

    fn edges(&self) -> impl Iterator<Item = (Vec2, Vec2)> + Clone {
        self.vertices().zip(self.vertices().cycle().skip(1))
    }

    /// A point on each side, and the unit normal out of it.
    pub(super) fn sides(&self) -> impl Iterator<Item = (Vec2, Vec2)> + Clone {
        self.edges().filter_map(|(a, b)| {
            Some((a, if self.clockwise { b - a } else { a - b }.perpendicular().normalized()?))
        })
    }

    fn first(&self) -> Vec2 {
        Vec2::from_slice(&self.points[0])
    }

    fn double_area(&self) -> f32 {
        self.edges().fold(0.0, |sum, (a, b)| sum + (a - self.first()).cross(b - a))
    }

    fn bounds(&self) -> (Vec2, Vec2) {
        self.vertices().fold((self.first(), self.first()), |(low, high), v| (low.min(v), high.max(v)))
    }

    pub(super) fn validate(&self) -> Result<(), ShapeError> {
        self.vertices().try_for_each(|vertex| check_points(&[vertex]))?;
        if usize::from(self.count) > MAX_VERTICES {
            return Err(ShapeError::TooManyVertices);
        } else if self.count < 3 {
            return Err(ShapeError::TooFewVertices);
        }
        // It is convex if every vertex is behind every side. The tolerance allows for rounding, which tilts a short
        // side more than a long one.
        let (low, high) = self.bounds();
        let noise = rounding(max(low.size(), high.size()));
        let convex = self.edges().all(|(a, b)| {
            let edge = if self.clockwise { a - b } else { b - a };
            self.vertices().all(|v| edge.cross(v - a) >= -noise * (edge.length() + (v - a).length()))
        });
        if convex { Ok(()) } else { Err(ShapeError::NotConvex) }
    }

    #[inline]
    pub(super) fn support(&self, direction: Vec2) -> Vec2 {
        self.vertices().fold(self.first(), |best, vertex| farthest(&[best, vertex], direction))
    }

    pub(super) fn nearest_point(&self, point: Vec2) -> Vec2 {
        if self.depth(point) > 0.0 {
            return point;
        }
        let on_edges = self.edges().map(|(a, b)| segment_nearest(a, b, point));
        nearest_of([self.first()].into_iter().chain(on_edges), point)
    }

    pub(super) fn depth(&self, point: Vec2) -> f32 {
        let (low, high) = self.bounds();
        let in_bounds = block_depth(low, high, point);
        self.sides().fold(in_bounds, |least, (on, normal)| min(least, (on - point).dot(normal)))
    }

    pub(super) fn span(&self, from: Vec2, to: Vec2, slack: f32) -> Option<Span> {
        // Clipping to the bounds keeps the slack from lengthening a sharp tip, and closes a polygon with no area.
        let (mut clip, (low, high)) = (Clip::new(slack), self.bounds());
        clip.block(low, high, from, to)?;
        for (on, normal) in self.sides() {
            clip.plane((from - on).dot(normal), (to - on).dot(normal))?;
        }
        clip.finish()
    }

    /// Insets the polygon by clipping it to each side in turn, moved in by `skin` (Sutherland-Hodgman).
    pub(super) fn shrunk(&self, skin: f32) -> Option<Self> {
        type Ring = arrayvec::ArrayVec<Vec2, { 2 * MAX_VERTICES }>;
        let mut ring: Ring = self.vertices().collect();
        for (on, normal) in self.sides() {
            let height = |point: Vec2| (point - on).dot(normal) + skin;
            let mut kept = Ring::new();
            for (&a, &b) in ring.iter().zip(ring.iter().cycle().skip(1)) {
                let crossing = || a.lerp(b, height(a) / (height(a) - height(b)));
                let inside = height(a) <= 0.0;
                let points = [inside.then_some(a), (inside != (height(b) <= 0.0)).then(crossing)];
                kept.extend(points.into_iter().flatten().take(kept.remaining_capacity()));
            }
            ring = kept;
        }
        // Collinear sides leave near-duplicate vertices, and the side between those has no reliable normal. Drop
        // them.
        let (low, high) = self.bounds();
        let apart = max(skin, 16.0 * rounding(max(low.size(), high.size())));
        let mut last = *ring.last()?;
        ring.retain(|point| {
            let keep = (*point - last).size() > apart;
            last = if keep { *point } else { last };
            keep
        });
        let inner = Self::new(ring.into_iter().take(MAX_VERTICES));
        (inner.count >= 3 && inner.double_area() != 0.0).then_some(inner)
    }
}

impl fmt::Debug for Polygon {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Polygon").field(&self.points()).finish()
    }
}
