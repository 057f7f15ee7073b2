//! The mid phase: culls the boxes of a victim that has many, so that most need not be placed or tested exactly.
//!
//! The hitbox's bounds are moved into the victim's space, and tested against its boxes' bounds four at a time. Like
//! the broad phase, this may pass too much but never too little.

use crate::broad::{Batch, LANES, Order, Probe, TURN_PAD, Wanted, each_match};
use crate::define::{BoxRef, Cluster, Defence, Mount};
use crate::geometry::{Aabb, Dimension, Link, MAX_SLACK, Transform, Vector};
use crate::role::Roles;
use crate::scene::{Outline, PosedActor, Scene, TimeView};

/// As [`TURN_PAD`], for a rotation whose length has not drifted from 1: 128 times the spacing of `f32`.
const UNIT_TURN_PAD: f32 = 1.0 / 65536.0;

/// A conservative bound on a hitbox, in a victim's own space: a box, or a line for a ray.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Vicinity<D: Dimension> {
    Within(Aabb<D>),
    Along(Line<D>),
    /// As `Within`, all through the tick. It says nothing of the boxes on bones, which move within that space.
    Swept(Aabb<D>),
}

/// The points within `margin` of the line `through` one point and `to` another. `direction` has unit length.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Line<D: Dimension> {
    through: D::Vec,
    to: D::Vec,
    direction: D::Vec,
    margin: f32,
}

impl<D: Dimension> Vicinity<D> {
    /// The hitbox's outline and the victim's transform `space` must be relative to the same origin.
    #[inline]
    pub(crate) fn new(&Outline { bounds, ray }: &Outline<D>, space: &Transform<D>) -> Self {
        let size = bounds.size() + space.position.size();
        let is_unit = space.rotation.is_identity() || space.rotation.renormalized() == space.rotation;
        let margin =
            (2.0 * MAX_SLACK + size * if is_unit { UNIT_TURN_PAD } else { TURN_PAD }) / space.divisor();
        if let Some((from, to)) = ray {
            let (through, to) = space.local_segment(from, to);
            if let Some(direction) = (to - through).normalized() {
                return Self::Along(Line { through, to, direction, margin });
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

    /// The vicinity of a box that stays within `bounds`, in world space, while it is swept against a victim. It is
    /// `None` if the victim is rewound, or changes its scale.
    pub(super) fn swept<'a>(
        scene: &Scene<'a, D>,
        bounds: Aabb<D>,
        victim: &PosedActor<'a, D>,
    ) -> Option<Self> {
        let (state, Transform { position, scale, .. }) = (scene.state, victim.transform);
        let turn = state.pins.ancestry(victim.slot).try_fold(0.0, |turn, slot| {
            let Link { from, to } = state.actors.link(slot);
            (from.scale == to.scale).then(|| turn + from.rotation.angle_to(&to.rotation))
        })?;
        let travel = match victim.time_view {
            TimeView::Present => scene.swept_probe(victim.slot, 0.0).bounds,
            TimeView::OnTile | TimeView::Past { .. } => return None,
        };
        // As seen from where the victim ends the tick, its travel is the box's own, backward.
        let reach = victim.lists().map(|(_, boxes)| boxes.reach(Roles::STRUCK)).fold(0.0, f32::max);
        let relative = Aabb { min: bounds.min - travel.max, max: bounds.max - travel.min };
        let outline = Outline { bounds: relative.grown(reach * scale * (turn + TURN_PAD)), ray: None };
        Some(match Self::new(&outline, &victim.place(None, position)) {
            Self::Within(bounds) => Self::Swept(bounds),
            other => other,
        })
    }

    /// Visits the victim's hurtboxes and shields that the hitbox may touch.
    #[inline]
    pub(crate) fn each<'a>(&self, victim: &PosedActor<'a, D>, mut visit: impl FnMut(BoxRef, &'a Defence<D>)) {
        match *self {
            Self::Within(own) | Self::Swept(own) => {
                let on_bones = if matches!(self, Self::Swept(_)) { (1 << LANES) - 1 } else { 0 };
                let overlaps = |cluster: &Cluster<D>, bounds: &Batch<D>| {
                    bounds.overlaps(&own) | cluster.bones.map_or(0, |_| on_bones)
                };
                each_passing(victim, (overlaps, || Probe::over(own)), visit);
            }
            Self::Along(line) => {
                let Line { through, to, direction, margin } = line;
                let near = |cluster: &Cluster<D>, bounds: &Batch<D>| {
                    bounds.near_line(through, direction, cluster.radii, margin)
                };
                each_passing(victim, (near, || Probe::along(through, to, margin)), |place, defence| {
                    if line.may_cross(victim, &defence.mount) {
                        visit(place, defence);
                    }
                });
            }
        }
    }
}

/// Visits the hurtboxes and shields that pass `test`. That is given each cluster of four boxes with their posed
/// bounds, and returns a mask. Boxes that are in a tree are found by the `probe` instead.
#[inline(always)]
fn each_passing<'a, D: Dimension>(
    victim: &PosedActor<'a, D>,
    (test, probe): (impl Fn(&Cluster<D>, &Batch<D>) -> u32, impl Fn() -> Probe<D>),
    mut visit: impl FnMut(BoxRef, &'a Defence<D>),
) {
    for role in Roles::STRUCK.among(victim.roles()).iter() {
        for (is_own, boxes) in victim.lists() {
            let posed = |cluster: &Cluster<D>| match cluster.bones {
                None => cluster.bounds,
                Some(bones) => cluster.bounds.shifted(victim.bone_positions(bones)),
            };
            let mut visit_place = |at: u32| {
                let place = if is_own { BoxRef::Own(at) } else { BoxRef::Move(at) };
                victim.defence(role, place).inspect(|defence| visit(place, defence));
            };
            let rough = boxes.rough_bounds(role);
            each_match(
                &rough.clusters,
                |cluster| test(cluster, &posed(cluster)),
                |at| visit_place(rough.clusters[at / LANES].places[at % LANES]),
            );
            if let Some(tree) = &rough.tree {
                tree.search(&probe(), (Order::Along, Wanted::default()), &mut |at, _| {
                    visit_place(at);
                    f32::MAX
                });
            }
        }
    }
}

impl<D: Dimension> Line<D> {
    /// A tighter test: the line against the bounds of one box, in that box's space.
    #[inline]
    fn may_cross(&self, victim: &PosedActor<'_, D>, mount: &Mount<D>) -> bool {
        let Self { mut through, mut direction, margin, .. } = *self;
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
