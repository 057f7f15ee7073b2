//! parry on the range: a tree over each team's capsules, which the other team's shots search.

use anyhow::Result;
use parry3d::math::Vector;
use parry3d::partitioning::{Bvh, BvhBuildStrategy, BvhWorkspace};
use parry3d::query::{Ray, RayCast};
use parry3d::shape::Capsule;

use super::{Contender, Purpose, Touch};
use crate::stages::{BONES, LIMBS, REACH, Range};

/// Leaf n of its tree is bone `n % BONES` of member `n / BONES`.
struct Team {
    members: Vec<usize>,
    tree: Bvh,
}

pub struct Parry3 {
    capsules: [Capsule; BONES],
    teams: [Team; 2],
    workspace: BvhWorkspace,
    ticks: u32,
}

pub(super) fn capsules() -> [Capsule; BONES] {
    LIMBS.map(|limb| Capsule::new(Vector::ZERO, Vector::NEG_Y * limb.length, limb.radius))
}

impl Contender for Parry3 {
    type Stage = Range;

    fn new(range: &Range, _: Purpose) -> Result<Self> {
        let teams = [0, 1].map(|team| Team {
            members: (0..range.soldiers.len())
                .filter(|&number| range.soldiers[number].team == team)
                .collect(),
            tree: Bvh::new(),
        });
        Ok(Self { capsules: capsules(), teams, workspace: BvhWorkspace::default(), ticks: 0 })
    }

    fn play(&mut self, range: &Range, found: &mut Vec<Touch>) -> Result<()> {
        for Team { members, tree } in &mut self.teams {
            for (first, &member) in (0..).step_by(BONES).zip(&*members) {
                let bones = self.capsules.iter().zip(&range.soldiers[member].world_bones);
                for (leaf, (capsule, pose)) in (first..).zip(bones) {
                    tree.insert_or_update_partially(capsule.aabb(pose), leaf, 0.);
                }
            }
            // Soldiers walk slowly, so a tree stays good for a long time.
            if self.ticks.is_multiple_of(100) {
                tree.rebuild(&mut self.workspace, BvhBuildStrategy::Binned);
            }
            tree.refit(&mut self.workspace);
        }
        self.ticks += 1;

        for (number, shot) in (0..).zip(&range.shots) {
            let Team { members, tree } = &self.teams[1 - range.soldiers[shot.shooter].team as usize];
            let ray = Ray::new(shot.origin, shot.direction);
            let name = |leaf: u32| [members[leaf as usize / BONES], leaf as usize % BONES];
            let nearest = tree.cast_ray(&ray, REACH, |leaf, best| {
                let [soldier, bone] = name(leaf);
                self.capsules[bone].cast_ray(&range.soldiers[soldier].world_bones[bone], &ray, best, true)
            });
            found.extend(
                nearest.map(|(leaf, _)| Touch { hitbox: [number, 0], hurtbox: name(leaf).map(|n| n as u32) }),
            );
        }
        Ok(())
    }
}
