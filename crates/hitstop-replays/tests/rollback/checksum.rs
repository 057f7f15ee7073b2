use hitstop::{
    ActorDef, ActorId, Difference, Events, Hitbox, Move, MoveId, Pose2, Snapshot2, Tile, TileMap, World2,
    circle, rect,
};
use hitstop_replays::{Brawl, Stage};

crate::in_both_dimensions!(the_checksum_and_the_diff_agree);

fn the_checksum_and_the_diff_agree<D: Stage>() {
    let mut brawl = Brawl::<D>::new(hitstop_replays::REACTIONS + 1);
    for _ in 0..40 {
        let before = brawl.snapshot();
        brawl.give_commands();
        let after = brawl.snapshot();
        assert_eq!(before.diff(&after).is_some(), before.checksum() != after.checksum());
        assert_eq!((after.diff(&after.clone()), after.checksum()), (None, brawl.world.checksum()));
        brawl.step();
    }
}

struct Pair {
    actors: [ActorId; 2],
    jab: MoveId,
}

/// Does each change to a copy of one world, and compares the two.
fn compare(one: impl Fn(&mut World2, &Pair), other: impl Fn(&mut World2, &Pair)) -> Option<Difference> {
    let mut world = World2::new();
    let fighter = world.define_actor(ActorDef::new().health(10.)).unwrap();
    let jab = world.define_move(Move::new(5)).unwrap();
    let pair = Pair { actors: [0., 9.].map(|x| world.spawn(fighter, [x, 0.]).unwrap()), jab };
    world.set_data(pair.actors[1], 77).unwrap();
    world.add_tile_map(TileMap::new(4, 1, 8.), |_, _| Tile::Empty).unwrap();
    world.step(&mut Events::new());
    let [one, other] = [&one as &dyn Fn(&mut World2, &Pair), &other].map(|change| {
        let (mut world, mut snapshot) = (world.clone(), Snapshot2::new());
        change(&mut world, &pair);
        world.save(&mut snapshot).unwrap();
        snapshot
    });
    assert_eq!(one.checksum() == other.checksum(), one.diff(&other).is_none());
    one.diff(&other)
}

fn set_tile(world: &mut World2, tile: Tile) {
    let (map, _) = world.tile_maps().next().unwrap();
    world.set_tile(map, 2, 0, tile).unwrap();
}

#[test]
fn a_diff_names_the_actor_and_the_field() {
    let told = |change: fn(&mut World2, &Pair)| compare(|_, _| (), change).unwrap().to_string();
    assert_eq!(
        told(|world, pair| world.set_position(pair.actors[1], [9., 0.5]).unwrap()),
        "actor 0x100000001 (data 77): `actors.position` is (9, 0) in one and (9, 0.5) in the other"
    );
    assert_eq!(
        told(|world, pair| world.set_health(pair.actors[1], 3.).unwrap()),
        "actor 0x100000001 (data 77): `lives.health` is 10 in one and 3 in the other"
    );
    assert_eq!(
        told(|world, pair| world.set_frozen(pair.actors[1], 2).unwrap()),
        "actor 0x100000001 (data 77): `lives.timers` is absent in one and (mercy: (ticks: 0, spent: 0), \
         invulnerable: (ticks: 0, spent: 0), freeze: 2) in the other"
    );
    assert_eq!(
        told(|world, _| set_tile(world, Tile::Solid)),
        "`level.maps[0].tiles[2]` is 0 in one and 1 in the other"
    );
}

#[test]
fn a_diff_reaches_into_hitboxes_from_code() {
    let strike = |damage| {
        move |world: &mut World2, pair: &Pair| {
            world.start_attack(pair.actors[1], 2, Hitbox::new(circle(0., 0., 1.)).damage(damage)).unwrap();
        }
    };
    let difference = compare(strike(1.), strike(2.)).unwrap();
    assert_eq!((difference.actor_data, &*difference.field), (Some(77), "attacks.boxes.hitbox.rules.damage"));
}

#[test]
fn zero_has_no_sign() {
    let place =
        |x| move |world: &mut World2, pair: &Pair| world.set_position(pair.actors[0], [x, 0.]).unwrap();
    assert_eq!(compare(place(0.), place(-0.)), None);
}

/// An engine may visit its entities in another order after a rollback.
#[test]
fn the_order_of_calls_on_different_actors_does_not_count() {
    let command = |order: [usize; 2]| {
        move |world: &mut World2, pair: &Pair| {
            for actor in order.map(|at| pair.actors[at]) {
                world.play(actor, pair.jab).unwrap();
                world.try_play(actor, pair.jab).unwrap().unwrap_err();
                world.set_speed(actor, 2.).unwrap();
                world.set_guards(actor, 1).unwrap();
                world.set_bone(actor, 1, Pose2::new([1., 2.])).unwrap();
                world.set_facing(actor, hitstop::Facing::Left).unwrap();
            }
        }
    };
    assert_eq!(compare(command([0, 1]), command([1, 0])), None);
}

#[test]
fn what_is_gone_does_not_count() {
    let remove = |x, scale| {
        move |world: &mut World2, pair: &Pair| {
            world.set_position(pair.actors[0], [x, 0.]).unwrap();
            world.remove(pair.actors[0]).unwrap();
            let piece = world.add_terrain(rect(0., 0., x, 1.)).unwrap();
            world.remove_terrain(piece).unwrap();
            world.set_scale(pair.actors[1], scale).unwrap();
            world.set_scale(pair.actors[1], 1.).unwrap();
            set_tile(world, if x > 1. { Tile::Solid } else { Tile::OneWay });
            set_tile(world, Tile::Empty);
            world.step(&mut Events::new());
        }
    };
    assert_eq!(compare(remove(1., 1.), remove(2., 3.)), None);
}
