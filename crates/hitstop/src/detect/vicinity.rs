//! The mid phase: culls the boxes of a victim that has many, so that most need not be placed or tested exactly.
//!
//! The hitbox's bounds are moved into the victim's space, and tested against its boxes' bounds four at a time. Like
//! the broad phase, this may pass too much but never too little.

use crate::broad::{Batch, TURN_PAD, each_match};
use crate::define::{BoxRef, Cluster, Defence, Mount};
use crate::geometry::{Aabb, Dimension, MAX_SLACK, Transform, Vector};
use crate::role::Roles;
use crate::scene::{Outline, PosedActor};

/// As [`TURN_PAD`], for a rotation whose length has not drifted from 1: 128 times the spacing of `f32`.
const UNIT_TURN_PAD: f32 = 1.0 / 65536.0;

/// A conservative bound on a hitbox, in a victim's own space: a box, or a line for a ray.
#[derive(Clone, Copy, Debug)]
pub(super) enum Vicinity<D: Dimension> {
    Within(Aabb<D>),
    Along(Line<D>),
}

/// The points within `margin` of an infinite line. `direction` has unit length.
#[derive(Clone, Copy, Debug)]
pub(super) struct Line<D: Dimension> {
    through: D::Vec,
    direction: D::Vec,
    margin: f32,
}

impl<D: Dimension> Vicinity<D> {
    /// The hitbox's outline and the victim's transform `space` must be relative to the same origin.
    #[inline]
    pub(super) fn new(&Outline { bounds, ray }: &Outline<D>, space: &Transform<D>) -> Self {
        let size = bounds.size() + space.position.size();
        let is_unit = space.rotation.is_identity() || space.rotation.renormalized() == space.rotation;
        let margin =
            (2.0 * MAX_SLACK + size * if is_unit { UNIT_TURN_PAD } else { TURN_PAD }) / space.divisor();
        if let Some((from, to)) = ray {
            let (through, to) = space.local_segment(from, to);
            if let Some(direction) = (to - through).normalized() {
                return Self::Along(Line { through, direction, margin });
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

    /// Visits the victim's hurtboxes and shields that the hitbox may touch.
    #[inline]
    pub(super) fn each<'a>(&self, victim: &PosedActor<'a, D>, mut visit: impl FnMut(BoxRef, &'a Defence<D>)) {
        match *self {
            Self::Within(own) => each_passing(victim, |_, bounds| bounds.overlaps(&own), visit),
            Self::Along(line) => {
                let Line { through, direction, margin } = line;
                let near = |cluster: &Cluster<D>, bounds: &Batch<D>| {
                    bounds.near_line(through, direction, cluster.radii, margin)
                };
                each_passing(victim, near, |place, defence| {
                    if line.may_cross(victim, &defence.mount) {
                        visit(place, defence);
                    }
                });
            }
        }
    }
}

/// Visits the hurtboxes and shields that pass `test`. That is given each cluster of four boxes with their posed
/// bounds, and returns a mask.
#[inline(always)]
fn each_passing<'a, D: Dimension>(
    victim: &PosedActor<'a, D>,
    test: impl Fn(&Cluster<D>, &Batch<D>) -> u32,
    mut visit: impl FnMut(BoxRef, &'a Defence<D>),
) {
    for role in Roles::STRUCK.among(victim.roles()).iter() {
        for (is_own, boxes) in victim.lists() {
            let posed = |cluster: &Cluster<D>| match cluster.bones {
                None => cluster.bounds,
                Some(bones) => cluster.bounds.shifted(victim.bone_positions(bones)),
            };
            each_match(
                &boxes.rough_bounds(role).clusters,
                |cluster| test(cluster, &posed(cluster)),
                |at| {
                    let place = if is_own { BoxRef::Own(at as u32) } else { BoxRef::Move(at as u32) };
                    victim.defence(role, place).inspect(|defence| visit(place, defence));
                },
            );
        }
    }
}

impl<D: Dimension> Line<D> {
    /// A tighter test: the line against the bounds of one box, in that box's space.
    #[inline]
    fn may_cross(&self, victim: &PosedActor<'_, D>, mount: &Mount<D>) -> bool {
        let Self { mut through, mut direction, margin } = *self;
        if let Some(bone) = mount.bone.map(|bone| victim.bone(bone)) {
            let offset = through - bone.position;
            let nearest = offset - direction * offset.dot(direction);
            [through, direction] = bone.rotation.inverse().apply_both([nearest, direction]);
        }
        let bounds = mount.padded_bounds();
        let (offset, half) =
            (bounds.center() - through, (bounds.max - bounds.min) * 0.5 + D::Vec::splat(margin));
        // The separating axis test: a line meets a box unless it passes beside it as seen along one of the axes.
        D::Vec::all(|i| {
            let j = (i + 1) % D::Vec::AXES;
            (offset[i] * direction[j] - offset[j] * direction[i]).abs()
                <= half[i] * direction[j].abs() + half[j] * direction[i].abs()
        })
    }
}
