//! Rapier through its queries, which are much faster than its sensors. Only hurtboxes are colliders. They
//! have no bodies and do not collide with each other, and no dynamics are run.

use anyhow::Result;

use super::parry2::Part;
use super::{Contender, Purpose, Saves, Touch, parry3};
use crate::stages::{BONES, Field, REACH, Range};

/// Rapier's 2D and 3D crates have the same names, and no trait in common.
macro_rules! space {
    ($module:ident, $rapier:ident) => {
        pub(super) mod $module {
            pub use $rapier::prelude::*;

            /// All that a rollback must keep.
            #[derive(Clone, Default)]
            pub struct Space {
                pub colliders: ColliderSet,
                bodies: RigidBodySet,
                islands: IslandManager,
                broad: BroadPhaseBvh,
                narrow: NarrowPhase,
            }

            /// Hurtboxes are in groups 1 and 2, by team, and meet only the queries, which are in this one.
            const QUERIES: Group = Group::GROUP_3;
            const TEAMS: [Group; 2] = [Group::GROUP_1, Group::GROUP_2];

            impl Space {
                pub fn add(
                    &mut self,
                    shape: SharedShape,
                    pose: Pose,
                    team: u32,
                    data: usize,
                ) -> ColliderHandle {
                    let groups =
                        InteractionGroups::new(TEAMS[team as usize], QUERIES, InteractionTestMode::And);
                    let collider = ColliderBuilder::new(shape).position(pose).collision_groups(groups);
                    self.colliders.insert(collider.user_data(data as u128))
                }

                pub fn step(&mut self, pipeline: &mut CollisionPipeline) {
                    let Self { colliders, bodies, islands, broad, narrow } = self;
                    pipeline.step(0., islands, broad, narrow, bodies, colliders, &(), &());
                }

                pub fn enemies_of(&self, team: u32) -> QueryPipeline<'_> {
                    let groups =
                        InteractionGroups::new(QUERIES, TEAMS[1 - team as usize], InteractionTestMode::And);
                    let (dispatcher, filter) =
                        (self.narrow.query_dispatcher(), QueryFilter::new().groups(groups));
                    self.broad.as_query_pipeline(dispatcher, &self.bodies, &self.colliders, filter)
                }
            }
        }
    };
}

space!(two, rapier2d);
space!(three, rapier3d);

impl two::Space {
    pub fn all_but(&self, collider: two::ColliderHandle) -> two::QueryPipeline<'_> {
        two::QueryPipeline {
            filter: two::QueryFilter::new().exclude_collider(collider),
            ..self.enemies_of(0)
        }
    }
}

pub struct Rapier2 {
    space: two::Space,
    pipeline: two::CollisionPipeline,
    hurtboxes: Vec<(Part, two::ColliderHandle)>,
    hitboxes: Vec<Part>,
}

impl Contender for Rapier2 {
    type Stage = Field;

    fn new(field: &Field, _: Purpose) -> Result<Self> {
        let mut space = two::Space::default();
        let hurtboxes = Part::all(field, |kind| &kind.hurt).into_iter().enumerate().map(|(number, part)| {
            let pose = two::Pose::from_translation(part.center(field));
            let handle = space.add(part.shape.clone(), pose, part.team, number);
            (part, handle)
        });
        let (hurtboxes, hitboxes) = (hurtboxes.collect(), Part::all(field, |kind| &kind.hit));
        Ok(Self { space, pipeline: two::CollisionPipeline::new(), hurtboxes, hitboxes })
    }

    fn play(&mut self, field: &Field, found: &mut Vec<Touch>) -> Result<()> {
        for (hurtbox, handle) in &self.hurtboxes {
            self.space.colliders[*handle].set_translation(hurtbox.center(field));
        }
        self.space.step(&mut self.pipeline);
        let enemies = [0, 1].map(|team| self.space.enemies_of(team));
        for hitbox in &self.hitboxes {
            let pose = two::Pose::from_translation(hitbox.center(field));
            for (_, collider) in enemies[hitbox.team as usize].intersect_shape(pose, &*hitbox.shape) {
                let (hurtbox, _) = &self.hurtboxes[collider.user_data as usize];
                found.push(Touch { hitbox: hitbox.name, hurtbox: hurtbox.name });
            }
        }
        Ok(())
    }
}

impl Saves for Rapier2 {
    type Saved = two::Space;

    fn save(&self, saved: &mut two::Space) -> Result<()> {
        saved.clone_from(&self.space);
        Ok(())
    }

    fn restore(&mut self, saved: &two::Space) -> Result<()> {
        self.space.clone_from(saved);
        Ok(())
    }
}

pub struct Rapier3 {
    space: three::Space,
    pipeline: three::CollisionPipeline,
    /// By soldier, and then by bone.
    handles: Vec<three::ColliderHandle>,
}

impl Contender for Rapier3 {
    type Stage = Range;

    fn new(range: &Range, _: Purpose) -> Result<Self> {
        let (mut space, mut handles) = (three::Space::default(), Vec::new());
        let shapes = parry3::capsules().map(three::SharedShape::new);
        for soldier in &range.soldiers {
            for (shape, &pose) in shapes.iter().zip(&soldier.world_bones) {
                handles.push(space.add(shape.clone(), pose, soldier.team, handles.len()));
            }
        }
        Ok(Self { space, pipeline: three::CollisionPipeline::new(), handles })
    }

    fn play(&mut self, range: &Range, found: &mut Vec<Touch>) -> Result<()> {
        let poses = range.soldiers.iter().flat_map(|soldier| &soldier.world_bones);
        for (&handle, &pose) in self.handles.iter().zip(poses) {
            self.space.colliders[handle].set_position(pose);
        }
        self.space.step(&mut self.pipeline);
        let enemies = [0, 1].map(|team| self.space.enemies_of(team));
        for (number, shot) in (0..).zip(&range.shots) {
            let (ray, team) =
                (three::Ray::new(shot.origin, shot.direction), range.soldiers[shot.shooter].team);
            if let Some((handle, _)) = enemies[team as usize].cast_ray(&ray, REACH, true) {
                let place = self.space.colliders[handle].user_data as usize;
                found.push(Touch {
                    hitbox: [number, 0],
                    hurtbox: [place / BONES, place % BONES].map(|n| n as u32),
                });
            }
        }
        Ok(())
    }
}
