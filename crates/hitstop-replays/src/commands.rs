//! Every call that changes a world, with arguments drawn at random.

use hitstop::{ActorId, AttackId, Error, Facing, Overrides, Pose, Spawn, Terrain, World};

use crate::definitions::{BONES, SWITCHES, hitbox, vary};
use crate::{Brawl, Dice, Stage};

impl<D: Stage> Brawl<D> {
    pub(crate) fn spawn(&mut self, dice: &mut Dice) -> Result<(), Error> {
        let spawn = start(&self.world, dice);
        self.world.spawn_with(dice.pick(&self.actors), spawn).map(drop)
    }

    /// The world may refuse, as when the call would make a cycle.
    pub(crate) fn command(&mut self, dice: &mut Dice) -> Result<(), Error> {
        let world = &mut self.world;
        let (Some(actor), Some(other)) = (anyone(world, dice), anyone(world, dice)) else { return Ok(()) };
        match dice.below(12) {
            0..=2 => world.play(actor, dice.pick(&self.moves)).map(drop),
            3..=5 => place(world, actor, dice),
            6 => relate(world, actor, other, dice),
            7 => protect(world, actor, dice),
            8 => attack(world, actor, dice),
            9 => build(world, dice),
            10 => D::command(world, actor, dice),
            _ => match dice.below(6) {
                0 => world.reset(actor, start(world, dice)),
                1 => world.set_definition(actor, dice.pick(&self.actors)),
                2 => world.set_data(actor, dice.below(999).into()),
                3 => world.stop(actor),
                4 => world.set_frame(actor, 1 + dice.below(5)),
                _ => world.remove(actor),
            },
        }
    }
}

pub(crate) fn anyone<D: Stage>(world: &World<D>, dice: &mut Dice) -> Option<ActorId> {
    world.actors().nth(dice.below(world.actor_count().max(1) as u32) as usize)
}

fn start<D: Stage>(world: &World<D>, dice: &mut Dice) -> Spawn<D> {
    let spawn = vary!(dice, Spawn::at(dice.point::<D>(D::SIZE)).data(dice.below(999).into()), {
        2 => velocity(dice.point::<D>(2)),
        2 => facing(Facing::Left),
        3 => rotation(D::rotation(dice)),
        5 => scale(dice.between(1, 3) / 2.),
        5 => team(dice.below(2)),
        2 => own_life(dice.one_in(2)),
    });
    let Some(other) = anyone(world, dice) else { return spawn };
    vary!(dice, spawn, { 4 => owner(other), 6 => parent(other), })
}

fn place<D: Stage>(world: &mut World<D>, actor: ActorId, dice: &mut Dice) -> Result<(), Error> {
    match dice.below(9) {
        0 | 1 => world.set_position(actor, dice.point::<D>(D::SIZE)),
        2 => world.teleport(actor, dice.point::<D>(D::SIZE)),
        3 => world.set_velocity(actor, dice.point::<D>(3)),
        4 => world.set_facing(actor, dice.pick(&[Facing::Left, Facing::Right])),
        5 => world.set_rotation(actor, D::rotation(dice)),
        6 => world.set_scale(actor, dice.between(1, 3) / 2.),
        7 => world.set_bone(actor, dice.below(BONES), dice.pose()),
        _ => world.set_bones(actor, &[dice.pose(), dice.pose()]),
    }
}

fn relate<D: Stage>(
    world: &mut World<D>,
    actor: ActorId,
    other: ActorId,
    dice: &mut Dice,
) -> Result<(), Error> {
    match dice.below(6) {
        0 => world.set_owner(actor, Some(other)),
        1 => world.set_owner(actor, None),
        2 => world.set_team(actor, dice.pick(&[None, Some(0), Some(1)])),
        3 => world.pin(actor, other, dice.one_in(2)),
        _ => world.unpin(actor),
    }
}

fn protect<D: Stage>(world: &mut World<D>, actor: ActorId, dice: &mut Dice) -> Result<(), Error> {
    match dice.below(8) {
        0 => world.set_health(actor, dice.between(-5, 30)),
        1 => world.revive(actor),
        2 => world.set_frozen(actor, dice.below(4)),
        3 => world.set_invulnerable(actor, dice.below(6)),
        4 => world.set_mercy(actor, dice.below(6)),
        5 => world.set_guards(actor, dice.below(4).into()),
        6 => world.set_ignores(actor, dice.below(3).into()),
        _ => world.set_switch(actor, dice.below(SWITCHES), dice.one_in(2)),
    }
}

fn attack<D: Stage>(world: &mut World<D>, actor: ActorId, dice: &mut Dice) -> Result<(), Error> {
    let attack: AttackId = match world.move_attack(actor).or(world.own_attack(actor)) {
        Some(attack) if dice.one_in(2) => attack,
        _ => world.start_attack(actor, 1 + dice.below(9), hitbox(dice))?,
    };
    let overrides = vary!(dice, Overrides::new(), {
        2 => damage(dice.between(0, 9)),
        2 => power(dice.between(0, 2)),
        2 => size(dice.between(1, 4) / 2.),
        4 => rewind(dice.between(0, 5)),
        3 => shape(D::shape(dice)),
        3 => knockback(dice.point::<D>(5)),
    });
    match dice.below(8) {
        0 => world.add_hitbox(attack, hitbox(dice)),
        1 => world.clear_hitboxes(attack),
        2 => world.clear_log(attack),
        3 => world.end_attack(attack),
        4 => world.restart_own_attack(actor).map(drop),
        _ => world.set_overrides(attack, overrides),
    }
}

/// Keeps a few pieces of terrain, and now and then replaces one.
fn build<D: Stage>(world: &mut World<D>, dice: &mut Dice) -> Result<(), Error> {
    let count = world.terrain().count() as u32;
    if count < 4 {
        let shape = D::shape(dice).posed(Pose::new(dice.point::<D>(D::SIZE)));
        return world.add_terrain(Terrain::new(shape).one_way(dice.one_in(5)).data(count.into())).map(drop);
    }
    let doomed = world.terrain().nth(dice.below(4 * count) as usize).map(|(id, _)| id);
    doomed.map_or(Ok(()), |id| world.remove_terrain(id))
}
