//! parry on a field: one tree over the hurtboxes, which each hitbox searches.

use anyhow::Result;
use parry2d::bounding_volume::Aabb;
use parry2d::math::{Pose, Vector};
use parry2d::partitioning::{Bvh, BvhBuildStrategy, BvhWorkspace};
use parry2d::query::intersection_test;
use parry2d::shape::SharedShape;

use super::{Contender, Purpose, Saves, Touch};
use crate::stages::{Field, Kind, Outline};

/// A tree of more leaves than this repays being built afresh on every tenth tick.
const LARGE: usize = 100;

/// One box of one body.
pub(super) struct Part {
    /// The body's number, and the box's place on it.
    pub(super) name: [u32; 2],
    pub(super) team: u32,
    pub(super) shape: SharedShape,
    offset: Vector,
    /// Nothing turns, so its bounds need only be moved.
    half: Vector,
}

impl Part {
    /// The boxes of one role on every body. Bodies of a kind share their shapes.
    pub(super) fn all(field: &Field, role: fn(&Kind) -> &[Outline]) -> Vec<Self> {
        let build = |outline: &Outline| match *outline {
            Outline::Circle { radius } => (SharedShape::ball(radius), Vector::ZERO),
            Outline::Rect { center, size } => {
                (SharedShape::cuboid(size[0] / 2., size[1] / 2.), center.into())
            }
        };
        let shapes: Vec<Vec<_>> =
            field.kinds.iter().map(|kind| role(kind).iter().map(build).collect()).collect();
        let parts = (0..).zip(&field.bodies).flat_map(|(body, &kind)| {
            (0..).zip(&shapes[kind]).map(move |(place, (shape, offset))| Self {
                name: [body, place],
                team: field.kinds[kind].team,
                shape: shape.clone(),
                offset: *offset,
                half: shape.compute_local_aabb().half_extents(),
            })
        });
        parts.collect()
    }

    pub(super) fn center(&self, field: &Field) -> Vector {
        Vector::from(field.positions[self.name[0] as usize]) + self.offset
    }

    fn bounds(&self, field: &Field) -> Aabb {
        Aabb::from_half_extents(self.center(field), self.half)
    }
}

pub struct Parry2 {
    hurtboxes: Vec<Part>,
    hitboxes: Vec<Part>,
    tree: Bvh,
    workspace: BvhWorkspace,
    ticks: u32,
}

impl Contender for Parry2 {
    type Stage = Field;

    fn new(field: &Field, _: Purpose) -> Result<Self> {
        let (hurtboxes, hitboxes) = (Part::all(field, |kind| &kind.hurt), Part::all(field, |kind| &kind.hit));
        let leaves = hurtboxes.iter().map(|part| part.bounds(field)).enumerate();
        let tree = Bvh::from_iter(BvhBuildStrategy::Binned, leaves);
        Ok(Self { hurtboxes, hitboxes, tree, workspace: BvhWorkspace::default(), ticks: 0 })
    }

    fn play(&mut self, field: &Field, found: &mut Vec<Touch>) -> Result<()> {
        for (leaf, hurtbox) in (0..).zip(&self.hurtboxes) {
            self.tree.insert_or_update_partially(hurtbox.bounds(field), leaf, 0.);
        }
        self.ticks += 1;
        if self.hurtboxes.len() > LARGE && self.ticks.is_multiple_of(10) {
            self.tree.rebuild(&mut self.workspace, BvhBuildStrategy::Binned);
        }
        self.tree.refit(&mut self.workspace);

        for hitbox in &self.hitboxes {
            for leaf in self.tree.intersect_aabb(&hitbox.bounds(field)) {
                let hurtbox = &self.hurtboxes[leaf as usize];
                let pose = |part: &Part| Pose::from_translation(part.center(field));
                if hurtbox.team != hitbox.team
                    && intersection_test(&pose(hitbox), &*hitbox.shape, &pose(hurtbox), &*hurtbox.shape)?
                        .intersecting
                {
                    found.push(Touch { hitbox: hitbox.name, hurtbox: hurtbox.name });
                }
            }
        }
        Ok(())
    }
}

/// Its overlaps follow from the poses alone, so it has nothing to save.
impl Saves for Parry2 {
    type Saved = ();

    fn save(&self, (): &mut ()) -> Result<()> {
        Ok(())
    }

    fn restore(&mut self, (): &()) -> Result<()> {
        Ok(())
    }
}
