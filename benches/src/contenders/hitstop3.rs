//! Hitstop on the range. Each shot is an attack of its own, which ends at its first victim.

use anyhow::Result;
use hitstop::{
    ActorDef, ActorId, Events3, Hitbox, Hurtbox, Pose3, Rotation3, Settings, Spawn, Walls, World3, capsule3,
    ray3,
};

use super::{Contender, Memory, Purpose, Touch};
use crate::stages::{BONES, LIMBS, Range};

pub struct Hitstop3 {
    world: World3,
    events: Events3,
    actors: Vec<ActorId>,
}

impl Contender for Hitstop3 {
    type Stage = Range;

    fn new(range: &Range, _: Purpose) -> Result<Self> {
        let mut world = World3::with_settings(Settings::new().history(range.history))?;
        let body = (0..).zip(&LIMBS).fold(ActorDef::new().health(1e7), |body, (bone, limb)| {
            let capsule = capsule3([0.; 3], [0., -limb.length, 0.], limb.radius);
            body.hurt(Hurtbox::new(capsule).bone(bone).data(bone.into()))
        });
        let body = world.define_actor(body)?;
        let actors = (0..).zip(&range.soldiers).map(|(number, soldier)| {
            world.spawn_with(body, Spawn::at(soldier.pose.translation).team(soldier.team).data(number))
        });
        Ok(Self { actors: actors.collect::<Result<_, _>>()?, world, events: Events3::new() })
    }

    fn play(&mut self, range: &Range, found: &mut Vec<Touch>) -> Result<()> {
        let mut bones = [Pose3::default(); BONES];
        for (&actor, soldier) in self.actors.iter().zip(&range.soldiers) {
            for (pose, bone) in bones.iter_mut().zip(&soldier.local_bones) {
                *pose = Pose3::new(bone.translation).rotation(Rotation3::from_quaternion(bone.rotation));
            }
            self.world.set_position(actor, soldier.pose.translation)?;
            self.world.set_rotation(actor, Rotation3::from_quaternion(soldier.pose.rotation))?;
            self.world.set_bones(actor, &bones)?;
        }
        for (number, shot) in (0..).zip(&range.shots) {
            let ([from, to], lag) = (shot.local, range.soldiers[shot.shooter].lag);
            let hitbox = Hitbox::new(ray3(from, to))
                .data(number)
                .damage(1.)
                .max_hits(1)
                .rewind(lag)
                .sweep(false)
                .walls(Walls::Ignore);
            self.world.start_attack(self.actors[shot.shooter], 1, hitbox)?;
        }
        self.world.step(&mut self.events);
        found.extend(self.events.hits().map(|hit| Touch {
            hitbox: [hit.hitbox_data as u32, 0],
            hurtbox: [hit.victim_data as u32, hit.box_data as u32],
        }));
        Ok(())
    }

    fn memory(&self) -> Result<Option<Memory>> {
        Memory::of(&self.world).map(Some)
    }
}
