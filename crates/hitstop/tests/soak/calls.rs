//! Every call that changes a world, with random arguments.

use hitstop::*;

use crate::definitions::{action, actor, hitbox, meter_number, overrides, spawn};
use crate::dice::{Dice, vary};
use crate::reads::finite;
use crate::space::Space;

/// Past this many, spawning gives way to removal, so that a step stays cheap.
const MOST_ACTORS: usize = 12;

type Make<D> = fn(&mut Notes<D>, &mut World<D>, &mut Dice) -> Result<(), Error>;

/// One kind of call.
#[derive(Clone, Copy)]
pub(crate) struct Call<D: Dimension> {
    pub(crate) name: &'static str,
    /// How often it is made, beside the others.
    pub(crate) weight: usize,
    pub(crate) make: Make<D>,
}

/// A list of calls, from a `weight name => result,` for each.
macro_rules! calls {
    (|$it:ident, $world:ident, $dice:ident| $($weight:literal $name:ident => $make:expr,)*) => {
        vec![$(Call {
            name: stringify!($name),
            weight: $weight,
            make: |$it, $world, $dice| {
                let _ = (&$it, &$world, &$dice);
                $make
            },
        }),*]
    };
}
pub(crate) use calls;

/// What the caller remembers. It is never rolled back and forgets no id, so many are stale.
pub(crate) struct Notes<D: Dimension> {
    /// The subjects of the coming call.
    pub(crate) actor: ActorId,
    pub(crate) other: ActorId,
    pub(crate) attack: AttackId,
    pub(crate) kinds: Vec<ActorDefId>,
    pub(crate) moves: Vec<MoveId>,
    actors: Vec<ActorId>,
    attacks: Vec<AttackId>,
    saves: [Snapshot<D>; 2],
    /// For each save, whether a definition has been replaced since. Restoring it then fits the state to them.
    outdated: [bool; 2],
    /// Those of the last step, unless they have been checked.
    pub(crate) events: Events<D>,
}

impl<D: Dimension> Notes<D> {
    pub(crate) fn new() -> Self {
        Self {
            actor: ActorId::from_bits(0),
            other: ActorId::from_bits(0),
            attack: AttackId::from_bits(0),
            kinds: Vec::new(),
            moves: Vec::new(),
            actors: Vec::new(),
            attacks: Vec::new(),
            saves: Default::default(),
            outdated: [false; 2],
            events: Events::new(),
        }
    }

    pub(crate) fn choose_subjects(&mut self, world: &World<D>, dice: &mut Dice) {
        [self.actor, self.other] = [(); 2].map(|()| {
            let present = world.actors().nth(dice.usize(..world.actor_count().max(1)));
            present.filter(|_| !dice.one_in(8)).unwrap_or_else(|| dice.id(&self.actors, ActorId::from_bits))
        });
        let running = dice.pick(&[world.own_attack(self.other), world.move_attack(self.other), None]);
        self.attack = running.unwrap_or_else(|| dice.id(&self.attacks, AttackId::from_bits));
    }
}

pub(crate) fn definitions_and_level<D: Space>() -> Vec<Call<D>> {
    calls! { |it, world, dice|
        6 define_actor => world.define_actor(actor(dice, &it.moves)).map(|id| it.kinds.push(id)),
        5 define_move => world.define_move(action(dice, &it.kinds, &it.moves)).map(|id| it.moves.push(id)),
        1 redefine_actor => {
            let (id, definition) = (dice.id(&it.kinds, ActorDefId::from_bits), actor(dice, &it.moves));
            world.redefine_actor(id, definition).map(|()| it.outdated = [true; 2])
        },
        2 redefine_move => {
            let (id, definition) = (dice.id(&it.moves, MoveId::from_bits), action(dice, &it.kinds, &it.moves));
            world.redefine_move(id, definition).map(|()| it.outdated = [true; 2])
        },
        2 add_terrain => {
            world.add_terrain(Terrain::new(D::shape(dice)).one_way(dice.one_in(4)).data(dice.mask())).map(drop)
        },
        2 remove_terrain => {
            let pieces: Vec<_> = world.terrain().map(|(id, _)| id).collect();
            world.remove_terrain(dice.id(&pieces, TerrainId::from_bits))
        },
    }
}

pub(crate) fn actors<D: Space>() -> Vec<Call<D>> {
    calls! { |it, world, dice|
        3 spawn => {
            let kind = dice.id(&it.kinds, ActorDefId::from_bits);
            world.spawn(kind, dice.point::<D>()).map(|id| it.actors.push(id))
        },
        12 spawn_with => {
            if world.actor_count() >= MOST_ACTORS {
                return world.remove(it.actor);
            }
            let (kind, spawn) = (dice.id(&it.kinds, ActorDefId::from_bits), spawn(dice, [it.actor, it.other]));
            world.spawn_with(kind, spawn).map(|id| it.actors.push(id))
        },
        4 remove => world.remove(it.actor),
        4 reset => world.reset(it.actor, spawn(dice, [it.other; 2])),
        2 set_definition => world.set_definition(it.actor, dice.id(&it.kinds, ActorDefId::from_bits)),
        1 set_data => world.set_data(it.actor, dice.mask()),
        5 set_position => world.set_position(it.actor, dice.point::<D>()),
        1 set_positions => world.set_positions([it.actor, it.other].map(|actor| (actor, dice.point::<D>()))),
        3 teleport => world.teleport(it.actor, dice.point::<D>()),
        2 set_velocity => world.set_velocity(it.actor, dice.point::<D>()),
        2 set_facing => world.set_facing(it.actor, dice.pick(&[Facing::Left, Facing::Right])),
        3 set_rotation => world.set_rotation(it.actor, D::rotation(dice)),
        1 set_scale => world.set_scale(it.actor, dice.amount()),
        2 set_bone => world.set_bone(it.actor, dice.count(), dice.pose()),
        1 set_bones => {
            let count = if dice.one_in(30) { dice.pick(&[1024, 1025]) } else { dice.usize(..4) };
            world.set_bones(it.actor, &vec![dice.pose(); count])
        },
        2 set_owner => world.set_owner(it.actor, dice.bool().then_some(it.other)),
        2 set_team => world.set_team(it.actor, dice.bool().then(|| dice.count())),
        2 pin => world.pin(it.actor, it.other, dice.bool()),
        2 pin_with => {
            let pin = vary!(dice, Pin::new(), { 1 => bone(dice.count()), 2 => pose(dice.pose()), });
            world.pin_with(it.actor, it.other, pin)
        },
        2 set_speed => world.set_speed(it.actor, dice.rate()),
        1 set_time_scale => world.set_time_scale(it.actor, dice.rate()),
        1 set_world_time_scale => world.set_world_time_scale(if dice.bool() { 1. } else { dice.rate() }),
        3 unpin => world.unpin(it.actor),
        1 set_health => world.set_health(it.actor, dice.number()),
        3 revive => world.revive(it.actor),
        2 set_frozen => world.set_frozen(it.actor, dice.count()),
        1 set_invulnerable => world.set_invulnerable(it.actor, dice.count()),
        1 set_mercy => world.set_mercy(it.actor, dice.count()),
        1 set_meter => world.set_meter(it.actor, meter_number(dice), dice.number()),
        1 set_stunned => world.set_stunned(it.actor, dice.count()),
        1 release => world.release(it.actor, dice.point::<D>()),
        1 set_guards => world.set_guards(it.actor, dice.mask()),
        1 set_ignores => world.set_ignores(it.actor, dice.mask()),
        2 set_switch => world.set_switch(it.actor, dice.count(), dice.bool()),
    }
}

pub(crate) fn attacks<D: Space>() -> Vec<Call<D>> {
    calls! { |it, world, dice|
        6 play => world.play(it.actor, dice.id(&it.moves, MoveId::from_bits)).map(|id| it.attacks.push(id)),
        3 try_play => {
            let move_id = dice.id(&it.moves, MoveId::from_bits);
            let foretold = world.can_play(it.actor, move_id);
            world.try_play(it.actor, move_id).map(|tried| assert_eq!(Ok(tried.map(drop)), foretold))
        },
        2 try_play_buffered => {
            world.try_play_buffered(it.actor, dice.id(&it.moves, MoveId::from_bits), dice.count()).map(drop)
        },
        2 strike => world.strike(it.actor, it.other, hitbox(dice, &it.moves)).map(|id| it.attacks.push(id)),
        1 stop => world.stop(it.actor),
        4 set_frame => world.set_frame(it.actor, dice.count()),
        5 start_attack => world.start_attack(it.actor, dice.count(), hitbox(dice, &it.moves)).map(|id| it.attacks.push(id)),
        2 restart_own_attack => world.restart_own_attack(it.actor).map(|id| it.attacks.push(id)),
        2 add_hitbox => world.add_hitbox(it.attack, hitbox(dice, &it.moves)),
        2 start_attack_on => {
            let started = world.start_attack_on(it.actor, dice.count(), dice.u32(..3).., hitbox(dice, &it.moves));
            started.map(|id| it.attacks.push(id))
        },
        2 add_hitbox_on => world.add_hitbox_on(it.attack, dice.u32(..3).., hitbox(dice, &it.moves)),
        1 clear_hitboxes => world.clear_hitboxes(it.attack),
        3 set_overrides => world.set_overrides(it.attack, overrides(dice)),
        2 clear_log => world.clear_log(it.attack),
        2 end_attack => world.end_attack(it.attack),
    }
}

pub(crate) fn steps_and_saves<D: Space>() -> Vec<Call<D>> {
    calls! { |it, world, dice|
        24 step => {
            world.step(&mut it.events);
            thin_out(world);
            Ok(())
        },
        4 apply => accept(world.apply(&mut it.events)),
        1 set_explain => {
            world.set_explain(dice.bool());
            Ok(())
        },
        2 retain_contacts => {
            if !dice.one_in(4) {
                world.detect();
            }
            world.contacts().for_each(finite);
            world.retain_contacts(|_, _| dice.bool());
            Ok(())
        },
        2 outcomes_mut => {
            if !dice.one_in(4) {
                world.resolve();
            }
            world.outcomes_mut().iter_mut().for_each(|outcome| amend(outcome, dice));
            world.outcomes().iter().for_each(|outcome| finite(outcome.hit()));
            Ok(())
        },
        3 save => {
            let index = dice.usize(..2);
            world.save(&mut it.saves[index]).map(|()| it.outdated[index] = false)
        },
        2 restore => {
            let index = dice.usize(..2);
            let save = &it.saves[index];
            world.restore(save).map(|()| {
                assert_eq!(world.tick(), save.tick());
                assert!(it.outdated[index] || world.checksum() == save.checksum());
            })
        },
        1 diff => {
            let [one, other] = &it.saves;
            assert_eq!(one.diff(other).is_none(), one.checksum() == other.checksum());
            Ok(())
        },
    }
}

/// Removes the newest slots' actors, if cues have spawned too many.
pub(crate) fn thin_out<D: Dimension>(world: &mut World<D>) {
    for actor in Vec::from_iter(world.actors().skip(MOST_ACTORS + 4)) {
        _ = world.remove(actor);
    }
}

/// For a call that cannot be refused.
pub(crate) fn accept<T>(_: T) -> Result<(), Error> {
    Ok(())
}

fn amend<D: Dimension>(outcome: &mut Outcome<D>, dice: &mut Dice) {
    match dice.u8(..6) {
        0 => outcome.set_verdict(dice.pick(&[
            Verdict::Hit,
            Verdict::Block,
            Verdict::Absorbed(Absorption::Game),
        ])),
        1 => _ = outcome.set_damage(dice.number()),
        2 => _ = outcome.set_knockback(dice.point::<D>()),
        3 => outcome.set_hitstop([dice.count(), dice.count()]),
        4 => outcome.set_hitstun(dice.count()),
        _ => outcome.set_blockstun(dice.count()),
    }
}
