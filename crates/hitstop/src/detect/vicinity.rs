//! Roughly where a blow is in a victim's own space, so that most of the victim's boxes need not be placed.
//!
//! Like the broad phase, it may pass too much but never too little.

use super::figure::Figure;
use super::outline::Outline;
use crate::broad::TURN_PAD;
use crate::define::Mount;
use crate::geometry::{Aabb, Dimension, MAX_SLACK, Transform, Vector};

#[derive(Clone, Copy, Debug)]
pub(super) enum Vicinity<D: Dimension> {
    Within(Aabb<D>),
    /// Within `margin` of an endless line, whose direction has unit length.
    Along {
        through: D::Vec,
        direction: D::Vec,
        margin: f32,
    },
}

impl<D: Dimension> Vicinity<D> {
    /// The blow's outline and the victim's `space` are seen from one origin.
    #[inline]
    pub(super) fn new(&Outline { bounds, ray }: &Outline<D>, space: &Transform<D>) -> Self {
        let size = bounds.size() + space.position.size();
        let margin = (2.0 * MAX_SLACK + size * TURN_PAD) / space.divisor();
        if let Some((from, to)) = ray {
            let (through, to) = space.local_segment(from, to);
            if let Some(direction) = (to - through).normalized() {
                return Self::Along { through, direction, margin };
            }
        }
        let local = if space.rotation.is_identity() {
            let (a, b) = space.local_segment(bounds.min, bounds.max);
            Aabb::between(a, b)
        } else {
            let radius = (bounds.max - bounds.min).length() * 0.5 / space.divisor();
            Aabb::around(space.local_point(bounds.center()), radius)
        };
        Self::Within(local.grown(margin))
    }

    #[inline]
    pub(super) fn may_touch(&self, victim: &Figure<'_, D>, mount: &Mount<D>) -> bool {
        let shape = &mount.shape;
        // A huge shape has rounding of its own.
        let pad = shape.reach() * TURN_PAD;
        let Some(bone) = mount.bone else { return self.meets(&shape.local_bounds().grown(pad)) };
        let position = victim.bone_position(bone);
        // First a ball about the bone, which no rotation changes.
        let radius = shape.reach() + pad;
        match *self {
            Self::Within(bounds) => bounds.overlaps(&Aabb::around(position, radius)),
            Self::Along { through, direction, margin } => {
                let offset = through - position;
                let nearest = offset - direction * offset.dot(direction);
                nearest.length_squared() <= (radius + margin) * (radius + margin) && {
                    let back = victim.bone(bone).rotation.inverse();
                    let [through, direction] = back.apply_both([nearest, direction]);
                    Self::Along { through, direction, margin }.meets(&shape.local_bounds().grown(pad))
                }
            }
        }
    }

    #[inline]
    fn meets(&self, other: &Aabb<D>) -> bool {
        match *self {
            Self::Within(bounds) => bounds.overlaps(other),
            // A line meets a box unless it passes beside it as seen along one of the axes.
            Self::Along { through, direction, margin } => {
                let (offset, half) =
                    (other.center() - through, (other.max - other.min) * 0.5 + D::Vec::splat(margin));
                D::Vec::all(|i| {
                    let j = (i + 1) % D::Vec::AXES;
                    (offset[i] * direction[j] - offset[j] * direction[i]).abs()
                        <= half[i] * direction[j].abs() + half[j] * direction[i].abs()
                })
            }
        }
    }
}
