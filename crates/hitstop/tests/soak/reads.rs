//! Every call that reads a world, and what the answers must agree on.

use std::fmt::Debug;

use hitstop::*;

use crate::calls::{Call, accept, calls};
use crate::definitions::filter;
use crate::space::Space;

/// No number anywhere in a value is NaN or infinite.
#[track_caller]
pub(crate) fn finite(value: impl Debug) {
    let text = format!("{value:?}");
    assert!(!text.contains("NaN") && !text.contains("inf"), "{text}");
}

pub(crate) fn all<D: Space>() -> Vec<Call<D>> {
    calls! { |it, world, dice|
        3 cast_ray => {
            let (from, to, filter) = (dice.point::<D>(), dice.point::<D>(), filter(dice, it.actor));
            let mut hits = Vec::new();
            let all = world.cast_ray_all(from, to, filter, &mut hits);
            assert_eq!(world.cast_ray(from, to, filter), all.map(|()| hits.first().copied()));
            all.map(|()| in_order(&hits))
        },
        3 cast_shape => {
            let (shape, travel, filter) = (D::shape(dice), dice.point::<D>(), filter(dice, it.actor));
            let mut hits = Vec::new();
            let all = world.cast_shape_all(shape, travel, filter, &mut hits);
            assert_eq!(world.cast_shape(shape, travel, filter), all.map(|()| hits.first().copied()));
            all.map(|()| in_order(&hits))
        },
        2 overlap => {
            let mut hits = Vec::new();
            world.overlap(D::shape(dice), filter(dice, it.actor), &mut hits).map(|()| in_order(&hits))
        },
        2 nearest => world.nearest(dice.point::<D>(), dice.amount(), filter(dice, it.actor)).map(finite),
        3 prepare_queries => {
            let (from, to, filter) = (dice.point::<D>(), dice.point::<D>(), filter(dice, it.actor));
            let before = world.cast_ray(from, to, filter);
            world.prepare_queries();
            assert_eq!(world.cast_ray(from, to, filter), before);
            Ok(())
        },
        3 why_missed => world.why_missed(it.attack, it.actor).map(finite),
        3 status => {
            finite((world.switch(it.actor, dice.count()), world.bone(it.actor, dice.count())));
            assert!(world.touching_ticks(it.actor, it.other) <= world.tick());
            check_actor(world, it.actor)
        },
        2 interpolate => {
            let (actor, bone, alpha) = (it.actor, dice.count(), dice.number() / 15.);
            finite((world.interpolate(actor, alpha), world.interpolate_bone(actor, bone, alpha)));
            finite((world.world_bone(actor, bone), world.is_open(actor, dice.mask()), world.buffered(actor)));
            assert_eq!(world.move_time(actor, alpha).is_some(), world.shown(actor).is_some());
            Ok(())
        },
        1 is_running => accept((world.is_running(it.attack), world.work())),
        1 boxes => {
            let of_actor: Vec<_> = world.boxes().filter(|placed| placed.actor == it.actor).collect();
            assert_eq!(world.boxes_of(it.actor).collect::<Vec<_>>(), of_actor);
            of_actor.iter().for_each(|placed| finite(placed.shape.bounds()));
            world.level_shapes().for_each(|part| finite(part.shape.bounds()));
            Ok(())
        },
        1 actor_def => {
            let (kind, action) = (dice.id(&it.kinds, ActorDefId::from_bits), dice.id(&it.moves, MoveId::from_bits));
            assert_eq!(world.actor_def(kind).is_some(), it.kinds.contains(&kind));
            assert_eq!(world.move_def(action).is_some(), it.moves.contains(&action));
            Ok(())
        },
        2 shapes => {
            let (shape, other, pose) = (D::shape(dice), D::shape(dice), dice.pose());
            let answers = (shape.touches(&other), shape.distance(&other), shape.bounds(), shape.center());
            accept((shape.nearest_point(dice.point::<D>()), shape.posed(pose).validate()))?;
            shape.validate().and(other.validate())?;
            finite(answers);
            Ok(())
        },
    }
}

fn in_order<D: Dimension>(hits: &[QueryHit<D>]) {
    finite(hits);
    assert!(hits.is_sorted_by_key(|hit| hit.distance));
}

/// Every getter answers for an actor that is there, and none for one that is not.
pub(crate) fn check_actor<D: Dimension>(world: &World<D>, actor: ActorId) -> Result<(), Error> {
    let is_there = world.actors().any(|other| other == actor);
    let answered = [
        world.contains(actor),
        world.data(actor).is_some(),
        world.rotation(actor).is_some(),
        world.scale(actor).is_some(),
        world.root(actor).is_some(),
        world.life(actor).is_some(),
        world.invulnerable_ticks(actor).is_some(),
        world.guards(actor).is_some(),
        world.ignores(actor).is_some(),
        world.speed(actor).is_some(),
        world.time_scale(actor).is_some(),
        world.combo(actor).is_some(),
    ];
    assert_eq!(answered, [is_there; 12]);
    assert!(is_there || (world.team(actor), world.owner(actor), world.parent(actor)) == (None, None, None));

    let status = world.status(actor);
    let known = status.ok();
    finite(known.map(|it| (it, it.to_world(it.position))));
    assert_eq!(world.definition(actor), known.map(|it| it.definition));
    assert_eq!(world.position(actor), known.map(|it| it.position));
    assert_eq!(world.world_position(actor), known.map(|it| it.world_position));
    assert_eq!(world.velocity(actor), known.map(|it| it.velocity));
    assert_eq!(world.facing(actor), known.map(|it| it.facing));
    assert_eq!(world.frozen_ticks(actor), known.map(|it| it.frozen_ticks));
    assert_eq!(world.mercy_ticks(actor), known.map(|it| it.mercy_ticks));
    assert_eq!(world.is_dead(actor), world.health(actor).is_some_and(|health| health <= 0.));

    assert_eq!(world.is_stunned(actor), known.is_some_and(|it| it.stunned));
    assert!(world.is_in_hitstun(actor) || world.holder(actor).is_none() && world.combo(actor) <= Some(0));
    assert!(world.holder(actor).is_none_or(|holder| world.holding(holder) == world.life(actor)));
    for (number, value) in world.meters(actor) {
        let life = world.life(actor).and_then(|life| world.actor_def(world.definition(life)?)).unwrap();
        let meter = life.get_meter(number).unwrap();
        assert!(
            (meter.get_min()..=meter.get_max()).contains(&value) && world.meter(actor, number) == Some(value)
        );
    }

    if let Some(parent) = world.parent(actor) {
        assert_eq!(world.root(actor), world.root(parent));
        assert!([Some(actor), world.life(parent)].contains(&world.life(actor)));
    }
    for cue in [world.playing(actor), world.shown(actor)].into_iter().flatten() {
        assert!((1..=world.move_def(cue.id).unwrap().frames()).contains(&cue.frame));
    }
    status.map(drop)
}
