//! A placed shape prepared for GJK and the other iterative tests, which ask it for many support points.

use arrayvec::ArrayVec;

use super::convex::{Convex, block_corners, block_edges, farthest};
use super::dimension::Dimension;
use super::open::Open;
use super::placed::Placed;
use super::scalar::{max, slack, sqrt};
use super::shape::{Kind, Shape};
use super::span::{Clip, Span, common};
use super::transform::{Basis, Transform};
use super::vector::{Vector, across};

/// A convex core and a radius, with the rotation cached as a basis. It may be cut by another box's open edges.
#[derive(Clone, Debug)]
pub(super) struct PlacedConvex<'a, D: Dimension> {
    pub(super) placed: Placed<'a, D>,
    /// 0 for a cut shape, whose core includes the radius.
    pub(super) radius: f32,
    basis: Basis<D::Vec>,
    cut: Option<Cut<D::Vec>>,
}

/// The part of a 2D shape that [`Open`] edges keep. The cuts are axis-aligned, through the shape's centre.
#[derive(Clone, Debug)]
struct Cut<V> {
    open: Open,
    /// Relative to the shape's position, as are `corners`.
    center: V,
    /// The centre, and the points where the axes through it leave the part that is kept.
    corners: ArrayVec<V, 5>,
}

/// For each open side, the axis and the sign of the direction in which the shape is cut away.
const SIDES: [(Open, usize, f32); 4] =
    [(Open::LOW_X, 0, 1.0), (Open::HIGH_X, 0, -1.0), (Open::LOW_Y, 1, 1.0), (Open::HIGH_Y, 1, -1.0)];

impl<V: Vector> Cut<V> {
    /// The outward unit normals of the cut faces.
    fn normals(&self) -> impl Iterator<Item = V> {
        SIDES.iter().filter(|side| self.open.contains(side.0)).map(|&(_, axis, sign)| V::unit(axis) * sign)
    }
}

impl<'a, D: Dimension> PlacedConvex<'a, D> {
    #[inline]
    pub(super) fn new(placed: Placed<'a, D>) -> Self {
        Self { placed, radius: placed.radius(), basis: placed.transform.basis(), cut: None }
    }

    /// Moves `a` and `b` into the rigid frame of `b`, and cuts `a` by the open edges of `b`. That frame looks the
    /// same in a mirrored scene, so no tie in it is broken by the world's left and right.
    #[inline]
    pub(super) fn pair(a: &Placed<'a, D>, b: &Placed<'a, D>, open: Open) -> (Self, Self) {
        let mut near = Self::new(a.relative_to(&b.transform.rigid()));
        if open.cuts(a.shape) {
            near.cut_by(open);
        }
        (near, Self::new(b.in_own_frame()))
    }

    fn cut_by(&mut self, open: Open) {
        let mut at_origin = self.placed;
        at_origin.transform.position = D::Vec::ZERO;
        let center = at_origin.transform.point(at_origin.shape.local_center());
        let mut corners = ArrayVec::from_iter([center]);
        for (_, axis, sign) in SIDES.into_iter().filter(|side| !open.contains(side.0)) {
            let far = center + D::Vec::unit(axis) * (sign * 2.0 * at_origin.size());
            corners.extend(at_origin.span(center, far).map(|(_, exit)| center.lerp(far, exit)));
        }
        (self.radius, self.cut) = (0.0, Some(Cut { open, center, corners }));
    }

    pub(super) fn is_cut(&self) -> bool {
        self.cut.is_some()
    }

    /// The core's support point: one that is farthest along the unit vector `direction`.
    #[inline]
    pub(super) fn support(&self, direction: D::Vec) -> D::Vec {
        let local = self.placed.shape.support(self.basis.undo(direction));
        let mut offset = self.basis.apply(local * self.placed.transform.scale);
        if let Some(cut) = &self.cut {
            // If the uncut shape's support point was cut away, the answer is a corner of the cut.
            offset += direction * self.placed.radius();
            if cut.normals().any(|normal| (offset - cut.center).dot(normal) > 0.0) {
                offset = farthest(&cut.corners, direction);
            }
        }
        offset + self.placed.transform.position
    }

    /// The gap from `other` to this, projected on the unit vector `direction`. It is negative for an overlap.
    #[inline]
    pub(super) fn gap_along(&self, other: &Self, direction: D::Vec) -> f32 {
        (self.support(-direction) - other.support(direction)).dot(direction) - (self.radius + other.radius)
    }

    pub(super) fn span(&self, from: D::Vec, to: D::Vec) -> Option<Span> {
        let whole = self.placed.span(from, to)?;
        let Some(cut) = &self.cut else { return Some(whole) };
        let center = cut.center + self.placed.transform.position;
        let mut clip = Clip::new(slack(self.placed.size()));
        for normal in cut.normals() {
            clip.plane((from - center).dot(normal), (to - center).dot(normal))?;
        }
        common(whole, clip.finish()?)
    }

    /// Visits the unit normal of each flat side of the core, with either sign.
    pub(super) fn normals(&self, visit: &mut dyn FnMut(D::Vec)) {
        match &self.placed.shape.kind {
            Kind::Ball { .. } => {}
            Kind::Block(_) => self.basis.0.into_iter().take(D::Vec::AXES).for_each(&mut *visit),
            Kind::Capsule { .. } | Kind::Ray { .. } => self.axis().into_iter().for_each(|v| visit(across(v))),
            Kind::Special(special) => special.normals(&mut |normal| visit(self.basis.apply(normal))),
        }
        self.cut.iter().flat_map(Cut::normals).for_each(visit);
    }

    /// The unit vector along the core, if that is a segment.
    pub(super) fn axis(&self) -> Option<D::Vec> {
        match self.placed.shape.kind {
            Kind::Capsule { a, b, .. } | Kind::Ray { a, b } => self.basis.apply(b - a).normalized(),
            _ => None,
        }
    }

    /// Visits the corners, before any radius is added, and those that a cut makes.
    pub(super) fn corners(&self, visit: &mut dyn FnMut(D::Vec)) {
        let mut place = |local: D::Vec| visit(self.placed.transform.point(local));
        match &self.placed.shape.kind {
            Kind::Ball { center, .. } => place(*center),
            Kind::Block(block) => block_corners(block.min, block.max).for_each(place),
            Kind::Capsule { a, b, .. } | Kind::Ray { a, b } => [*a, *b].into_iter().for_each(place),
            Kind::Special(special) => special.corners(&mut place),
        }
        let made = self.cut.iter().flat_map(|cut| &cut.corners);
        made.for_each(|&corner| visit(corner + self.placed.transform.position));
    }

    /// In 3D, visits the ends of each straight edge of the core.
    pub(super) fn edges(&self, visit: &mut dyn FnMut(D::Vec, D::Vec)) {
        let mut place = |a, b| visit(self.placed.transform.point(a), self.placed.transform.point(b));
        match &self.placed.shape.kind {
            Kind::Ball { .. } => {}
            Kind::Block(block) => block_edges(block.min, block.max).for_each(|(a, b)| place(a, b)),
            Kind::Capsule { a, b, .. } | Kind::Ray { a, b } => place(*a, *b),
            Kind::Special(special) => special.edges(&mut place),
        }
    }

    /// The outward normal of a cone's or a prism's curved side, where that is nearest to a point.
    pub(super) fn curve_normal(&self, near: D::Vec) -> Option<D::Vec> {
        let Kind::Special(special) = &self.placed.shape.kind else { return None };
        Some(self.basis.apply(special.curve_normal(self.placed.transform.local_point(near))?))
    }

    /// Visits the centre of each curved side of the core.
    pub(super) fn arc_centers(&self, visit: &mut dyn FnMut(D::Vec)) {
        let mut place = |local: D::Vec| visit(self.placed.transform.point(local));
        match &self.placed.shape.kind {
            Kind::Ball { center, .. } if self.is_cut() => place(*center),
            Kind::Capsule { a, b, .. } if self.is_cut() => [*a, *b].into_iter().for_each(place),
            Kind::Special(special) => special.arc_center().into_iter().for_each(place),
            _ => {}
        }
    }
}

impl<D: Dimension> Shape<D> {
    /// The greatest distance that a corner of the core moves between two transforms.
    pub(crate) fn greatest_travel(&self, from: &Transform<D>, to: &Transform<D>) -> f32 {
        let mut greatest = 0.0;
        PlacedConvex::new(self.in_place()).corners(&mut |corner| {
            greatest = max(greatest, (to.point(corner) - from.point(corner)).length_squared());
        });
        sqrt(greatest)
    }
}
