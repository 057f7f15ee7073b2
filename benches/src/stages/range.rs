//! The 3D scenes: two teams of animated soldiers who shoot at each other. Lengths are in metres.

use parry3d::math::{Pose, Rotation, Vector};

use super::{Course, Stage, between};
use crate::contenders::Touch;

pub const BONES: usize = 16;
/// A shot's length, which crosses the whole range.
pub const REACH: f32 = 300.;
const SOLDIERS: usize = 100;
const SHOTS_EACH: usize = 2;
const MUZZLE: Vector = Vector::new(0., 1.5, 0.);

/// A capsule that hangs from a joint, and swings about it.
pub struct Limb {
    joint: [f32; 3],
    pub length: f32,
    pub radius: f32,
    /// In radians, to each side.
    swing: f32,
}

const fn limb(x: f32, y: f32, length: f32, radius: f32, swing: f32) -> Limb {
    Limb { joint: [x, y, 0.], length, radius, swing }
}

/// Head, chest, belly and hips; then an arm and a leg, in three parts each, for each side.
pub const LIMBS: [Limb; BONES] = [
    limb(0., 1.72, 0.08, 0.11, 0.2),
    limb(0., 1.42, 0.14, 0.17, 0.1),
    limb(0., 1.2, 0.1, 0.15, 0.1),
    limb(0., 1.02, 0.06, 0.16, 0.1),
    limb(0.24, 1.46, 0.26, 0.06, 0.6),
    limb(0.27, 1.18, 0.24, 0.05, 0.9),
    limb(0.28, 0.92, 0.08, 0.04, 0.9),
    limb(0.1, 0.92, 0.38, 0.08, -0.6),
    limb(0.11, 0.5, 0.36, 0.06, -0.8),
    limb(0.12, 0.12, 0.08, 0.05, -1.2),
    limb(-0.24, 1.46, 0.26, 0.06, -0.6),
    limb(-0.27, 1.18, 0.24, 0.05, -0.9),
    limb(-0.28, 0.92, 0.08, 0.04, -0.9),
    limb(-0.1, 0.92, 0.38, 0.08, 0.6),
    limb(-0.11, 0.5, 0.36, 0.06, 0.8),
    limb(-0.12, 0.12, 0.08, 0.05, 1.2),
];

/// Bones and shots are given in both spaces, so that no contender is charged for converting them.
#[derive(Clone)]
pub struct Soldier {
    /// 0 or 1.
    pub team: u32,
    pub pose: Pose,
    pub local_bones: [Pose; BONES],
    pub world_bones: [Pose; BONES],
    /// The ticks by which what it sees is late.
    pub lag: f32,
    place: [f32; 2],
    course: Course,
    stride: f32,
}

#[derive(Clone)]
pub struct Shot {
    pub shooter: usize,
    /// Its ends in the shooter's space.
    pub local: [Vector; 2],
    pub origin: Vector,
    pub direction: Vector,
}

#[derive(Clone)]
pub struct Range {
    pub soldiers: Vec<Soldier>,
    pub shots: Vec<Shot>,
    /// The ticks that must be kept for rewinding.
    pub history: u32,
    rng: fastrand::Rng,
}

impl Range {
    /// With a `history`, each soldier has a lag of its own within that.
    pub fn new(history: u32) -> Self {
        let mut rng = fastrand::Rng::with_seed(2);
        let soldier = |number: usize| {
            let course = Course::new(&mut rng, [0.03, 0.1], [[-100.; 2], [100.; 2]]);
            Soldier {
                team: number as u32 % 2,
                pose: Pose::IDENTITY,
                local_bones: [Pose::IDENTITY; BONES],
                world_bones: [Pose::IDENTITY; BONES],
                lag: rng.f32() * history as f32,
                place: course.anywhere(&mut rng),
                course,
                stride: rng.f32() * std::f32::consts::TAU,
            }
        };
        let mut range =
            Self { soldiers: (0..SOLDIERS).map(soldier).collect(), shots: Vec::new(), history, rng };
        range.advance();
        range
    }

    /// By how far a shot clears a capsule, and how far along it goes in, found in steps of 0.05 mm.
    fn pass(&self, &Touch { hitbox: [shot, _], hurtbox: [soldier, bone] }: &Touch) -> (f32, f32) {
        let (shot, limb) = (&self.shots[shot as usize], &LIMBS[bone as usize]);
        let pose = self.soldiers[soldier as usize].world_bones[bone as usize];
        let abreast = (pose.translation - shot.origin).dot(shot.direction);
        let near = pose.inverse_transform_point(shot.origin + shot.direction * abreast);
        let gaps = (-12_000..12_000).map(|step| {
            let ahead = step as f32 * 0.00005;
            let point = near + pose.rotation.inverse() * shot.direction * ahead;
            (point.distance(Vector::Y * point.y.clamp(-limb.length, 0.)) - limb.radius, abreast + ahead)
        });
        let entry = gaps.clone().find(|&(gap, _)| gap <= 0.).map_or(f32::INFINITY, |(_, along)| along);
        (gaps.map(|(gap, _)| gap).fold(f32::MAX, f32::min), entry)
    }

    /// At a point in or near an enemy, where the shooter sees it.
    fn aim(&mut self, shooter: usize) -> Shot {
        let own = &self.soldiers[shooter];
        let enemy = &self.soldiers[self.rng.usize(..SOLDIERS / 2) * 2 + 1 - own.team as usize];
        let [x, z] = enemy.course.velocity.map(|speed| speed * own.lag);
        let error = [[-0.5, 0.5], [0., 2.], [-0.5, 0.5]].map(|span| between(&mut self.rng, span));
        let target = enemy.pose.translation - Vector::new(x, 0., z) + Vector::from(error);
        let origin = own.pose.transform_point(MUZZLE);
        let direction = (target - origin).normalize();
        let local = [MUZZLE, MUZZLE + own.pose.rotation.inverse() * direction * REACH];
        Shot { shooter, local, origin, direction }
    }
}

impl Soldier {
    fn walk(&mut self) {
        self.course.carry(&mut self.place);
        self.stride += 0.15;
        let ([x, z], [along_x, along_z]) = (self.place, self.course.velocity);
        let heading = Rotation::from_rotation_y(along_x.atan2(along_z));
        self.pose = Pose::from_parts(Vector::new(x, 0., z), heading);
        self.local_bones = LIMBS.map(|limb| {
            let angle = limb.swing * self.stride.sin();
            let joint = Vector::from(limb.joint) - Vector::Z * (angle * 0.2);
            Pose::from_parts(joint, Rotation::from_rotation_x(angle))
        });
        self.world_bones = self.local_bones.map(|bone| self.pose * bone);
    }
}

impl Stage for Range {
    /// Hitstop forgives a ray a miss by rounding, and takes capsules that it enters within a millimetre of each
    /// other as tied. The peers do neither.
    fn is_close_call(&self, answers: &[Touch]) -> bool {
        let passes: Vec<_> = answers.iter().map(|touch| self.pass(touch)).collect();
        passes.iter().any(|(clearance, _)| clearance.abs() < 0.0005)
            || matches!(passes[..], [(_, one), (_, other)] if (one - other).abs() < 0.0011)
    }

    fn advance(&mut self) {
        self.soldiers.iter_mut().for_each(Soldier::walk);
        self.shots = (0..SOLDIERS * SHOTS_EACH).map(|shot| self.aim(shot / SHOTS_EACH)).collect();
    }
}
