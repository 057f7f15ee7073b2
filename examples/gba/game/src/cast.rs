//! The actors and the sword, as data.

use core::ops::RangeInclusive;

use hitstop::{ActorDef, ActorDefId, Error, Hitbox, Hurtbox, Move, MoveId, Mover, World2, rect};

pub(crate) const HERO_HEALTH: f32 = 5.;
pub(crate) const SWORD_FRAMES: RangeInclusive<u32> = 3..=8;
const ENEMY_TEAM: u32 = 1;

/// What a [`Figure`](crate::Figure) looks like.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Hero,
    /// Its position is the hero's.
    Sword,
    Crawler,
    Bat,
    Shot,
}

pub(crate) struct Cast {
    pub(crate) hero: ActorDefId,
    pub(crate) crawler: ActorDefId,
    pub(crate) bat: ActorDefId,
    pub(crate) shot: ActorDefId,
    pub(crate) slash: MoveId,
}

impl Cast {
    pub(crate) fn define(world: &mut World2) -> Result<Self, Error> {
        let falling = |shape| Mover::new(shape).gravity(0.25).max_fall(4.);
        let sting = |shape| Hitbox::new(shape).damage(1.).knockback([1., -2.]).hitstun(12).hitstop([0, 4]);

        let (tall, squat) = (rect(-4., -14., 4., 0.), rect(-6., -8., 6., 0.));
        let hero = ActorDef::new().hurt(Hurtbox::new(tall)).health(HERO_HEALTH).mercy(60);
        let sword = Hitbox::new(rect(4., -14., 20., -2.)).damage(1.).hitstop([3, 6]);
        let enemy = ActorDef::new().hurt(Hurtbox::new(squat)).hit(sting(squat).rehit(30));
        let enemy = enemy.health(3.).team(ENEMY_TEAM);
        let shot = sting(rect(-2., -4., 2., 0.)).max_hits(1);
        Ok(Self {
            hero: world.define_actor(hero.mover(falling(tall)))?,
            crawler: world.define_actor(enemy.clone().mover(falling(squat)))?,
            bat: world.define_actor(enemy)?,
            shot: world.define_actor(ActorDef::new().hit(shot))?,
            slash: world.define_move(Move::new(14).hit(SWORD_FRAMES, sword))?,
        })
    }
}
