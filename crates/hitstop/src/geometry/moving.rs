//! Shapes that move during one tick, with the swept bounds and the speed bounds that sweeps need.

use super::aabb::Aabb;
use super::dimension::Dimension;
use super::placed::Placed;
use super::scalar::{max, min, rounding};
use super::shape::Shape;
use super::transform::Transform;
use super::vector::Vector;

/// One level of a transform hierarchy: a transform relative to its parent, at the start and the end of a tick.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Link<D: Dimension> {
    pub(crate) from: Transform<D>,
    pub(crate) to: Transform<D>,
}

impl<D: Dimension> Link<D> {
    #[inline]
    pub(crate) fn still(transform: Transform<D>) -> Self {
        Self { from: transform, to: transform }
    }
}

/// The combined transform of a chain of links at time `t`. The outermost link comes first, and each is interpolated
/// separately.
#[inline]
pub(crate) fn place_at<D: Dimension>(links: &[Link<D>], t: f32) -> Transform<D> {
    let Some((outer, rest)) = links.split_first() else { return Transform::IDENTITY };
    rest.iter()
        .fold(outer.from.blend(&outer.to, t), |parent, link| parent.then(&link.from.blend(&link.to, t)))
}

/// A shape that is carried by a chain of links, outermost first.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Moving<'a, D: Dimension> {
    pub(crate) shape: &'a Shape<D>,
    pub(crate) links: &'a [Link<D>],
}

/// Upper bounds, over the whole tick, on the movement of the points that a chain of links carries.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct SpeedBounds {
    /// In lengths per tick, and lengths per tick squared.
    pub(super) speed: f32,
    pub(super) acceleration: f32,
    /// In radians per tick.
    pub(super) spin: f32,
    /// The greatest distance of the points from the shape's own origin.
    pub(super) extent: f32,
    /// The part of the acceleration that comes from changes of scale, and so remains in the shape's own frame.
    pub(super) scaling: f32,
}

impl SpeedBounds {
    /// The bounds for points within `extent` of the innermost link. Applies the product rule from that link
    /// outward.
    pub(super) fn of<D: Dimension>(links: &[Link<D>], extent: f32) -> Self {
        let mut speed_bounds = Self { extent, ..Self::default() };
        // How far the points are from the link's own origin, and how fast their extent grows.
        let (mut lever, mut growing) = (extent, 0.0);
        for Link { from, to } in links.iter().rev() {
            let (scale, growth) = (max(from.scale, to.scale), (to.scale - from.scale).abs());
            let spin = from.rotation.angle_to(&to.rotation);
            let (rate, bend) = (growth + scale * spin, (2.0 * growth + scale * spin) * spin);
            let scaling = scale * speed_bounds.scaling + 2.0 * growth * growing;
            growing = scale * growing + growth * speed_bounds.extent;
            speed_bounds = Self {
                speed: scale * speed_bounds.speed + rate * lever + (to.position - from.position).length(),
                acceleration: scale * speed_bounds.acceleration
                    + 2.0 * rate * speed_bounds.speed
                    + bend * lever,
                spin: speed_bounds.spin + spin,
                extent: scale * speed_bounds.extent,
                scaling,
            };
            lever = scale * lever + max(from.position.length(), to.position.length());
        }
        speed_bounds
    }
}

impl<'a, D: Dimension> Moving<'a, D> {
    #[inline]
    pub(crate) fn at(&self, t: f32) -> Placed<'a, D> {
        Placed { shape: self.shape, transform: place_at(self.links, t) }
    }

    /// The same as [`Self::at`] for times 0 and 1, without interpolating.
    #[inline]
    pub(super) fn ends(&self) -> [Placed<'a, D>; 2] {
        let ends = |link: &Link<D>| [Transform { mirrored: link.to.mirrored, ..link.from }, link.to];
        let chain =
            self.links.iter().map(ends).reduce(|[start, end], [from, to]| [start.then(&from), end.then(&to)]);
        let [start, end] = chain.unwrap_or_default();
        [Placed { shape: self.shape, transform: start }, Placed { shape: self.shape, transform: end }]
    }

    /// The swept bounds over the whole tick. They are tight when nothing turns or grows.
    #[inline]
    pub(crate) fn bounds(&self) -> Aabb<D> {
        let [start, end] = self.ends();
        let ends = start.bounds().union(&end.bounds());
        if self.is_straight() { ends } else { self.curved_bounds(ends) }
    }

    /// Samples the bounds during the tick, and pads them by how far the acceleration lets a point leave the chord
    /// between two samples.
    fn curved_bounds(&self, ends: Aabb<D>) -> Aabb<D> {
        let speed_bounds = self.speed_bounds();
        let pieces = min(1.0 + speed_bounds.spin * 2.0, 8.0) as u8;
        let step = 1.0 / f32::from(pieces);
        let samples = (1..pieces).fold(ends, |all, i| all.union(&self.at(f32::from(i) * step).bounds()));
        samples.grown(speed_bounds.acceleration * step * step / 8.0 + rounding(samples.size()))
    }

    /// Whether nothing turns or grows, so that every point travels the same straight line.
    #[inline]
    pub(super) fn is_straight(&self) -> bool {
        self.links
            .iter()
            .all(|link| link.from.rotation == link.to.rotation && link.from.scale == link.to.scale)
    }

    /// The speed bounds of the shape's core. Turning does not move the radius, so that counts only if the scale
    /// changes.
    pub(super) fn speed_bounds(&self) -> SpeedBounds {
        let grows = self.links.iter().any(|link| link.from.scale != link.to.scale);
        SpeedBounds::of(
            self.links,
            max(self.shape.reach() - if grows { 0.0 } else { self.shape.radius() }, 0.0),
        )
    }
}

/// The first contact of two moving shapes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Touch {
    /// The time in the tick, from 0 to 1.
    pub(crate) time: f32,
    /// The approximate relative speed of the shapes at the contact, in lengths per tick.
    pub(crate) speed: f32,
}
