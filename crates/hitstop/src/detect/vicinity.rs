//! Roughly where a blow is in a victim's own space, so that most of the victim's boxes need not be placed.
//!
//! Like the broad phase, it may pass too much but never too little.

use super::figure::Figure;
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
    /// For a blow that has these `bounds`, and may be a `ray`. They and the victim's `space` are seen from
    /// one origin.
    #[inline]
    pub(super) fn new(bounds: &Aabb<D>, ray: Option<(D::Vec, D::Vec)>, space: &Transform<D>) -> Self {
        let size = bounds.size() + space.position.size();
        let margin = (2.0 * MAX_SLACK + size * TURN_PAD) / space.divisor();
        if let Some((from, to)) = ray
            && let Some(direction) = space.local_direction(to - from).normalized()
        {
            return Self::Along { through: space.local_point(from), direction, margin };
        }
        let local = if space.rotation.is_identity() {
            Aabb::between(space.local_point(bounds.min), space.local_point(bounds.max))
        } else {
            let radius = (bounds.max - bounds.min).length() * 0.5 / space.divisor();
            Aabb::around(space.local_point(bounds.center()), radius)
        };
        Self::Within(local.grown(margin))
    }

    /// A box on a bone is taken for a ball about the bone, which no rotation changes.
    #[inline]
    pub(super) fn may_touch(&self, victim: &Figure<'_, D>, mount: &Mount<D>) -> bool {
        let (shape, bone) = (&mount.shape, mount.bone.map(|bone| victim.bone_position(bone)));
        // A huge shape, or one on a distant bone, has rounding of its own.
        let pad = (shape.reach() + bone.map_or(0.0, Vector::size)) * TURN_PAD;
        match (self, bone) {
            (Self::Within(bounds), None) => bounds.overlaps(&shape.local_bounds().grown(pad)),
            (Self::Within(bounds), Some(bone)) => bounds.overlaps(&Aabb::around(bone, shape.reach() + pad)),
            (&Self::Along { through, direction, margin }, _) => {
                let own = shape.local_bounds();
                let ball = || (own.center(), (own.max - own.min).length() * 0.5);
                let (center, radius) = bone.map_or_else(ball, |bone| (bone, shape.reach()));
                let (offset, limit) = (center - through, radius + margin + pad);
                (offset - direction * offset.dot(direction)).length_squared() <= limit * limit
            }
        }
    }
}
