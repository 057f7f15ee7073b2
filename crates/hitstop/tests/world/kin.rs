//! Owners, parents and teams.

use hitstop::*;

use crate::support::*;

fn here() -> Spawn<Dim2> {
    Spawn::at([0., 0.])
}

#[test]
fn a_new_owner_hands_down_its_root_and_team() {
    let mut world = World2::new();
    let [red, blue] = [1, 2].map(|team| world.add_with(body(), here().team(team)));
    let turret = world.add_with(body(), here().owner(red).team(7));
    let barrel = world.add_with(body(), here().parent(turret));
    let shot = world.add_with(body(), here().owner(barrel));
    let rogue = world.add_with(body(), here().owner(barrel).team(9));
    world.set_owner(turret, Some(blue)).unwrap();
    assert_eq!([turret, barrel, shot, rogue].map(|actor| world.root(actor)), [Some(blue); 4]);
    assert_eq!([turret, barrel, shot, rogue].map(|actor| world.team(actor)), [2, 2, 2, 9].map(Some));
    world.set_team(blue, Some(5)).unwrap();
    assert_eq!(world.team(shot), Some(5));
    world.set_owner(barrel, Some(red)).unwrap();
    assert_eq!((world.root(shot), world.team(shot)), (Some(blue), Some(1)));
}

#[test]
fn a_new_owner_restarts_the_own_attack_and_not_the_moves() {
    let mut world = World2::new();
    let shot = world.add(hazard(fist().data(1)), [0., 0.]);
    let [_, owner] = [30., 900.].map(|x| world.add(body(), [x, 0.]));
    world.perform(shot, Move::new(9).hit(.., fist().data(2)));
    assert_eq!(world.hits().len(), 2);
    world.set_owner(shot, Some(owner)).unwrap();
    world.set_data(owner, 44).unwrap();
    world.remove(owner).unwrap();
    assert_eq!(
        world.hits().iter().map(|hit| (hit.hitbox_data, hit.owner, hit.owner_data)).collect::<Vec<_>>(),
        [(1, owner, 44)]
    );
}

#[test]
fn cycles_are_refused() {
    let mut world = World2::new();
    let top = world.add(body(), [0., 0.]);
    let middle = world.add_with(body(), here().parent(top));
    let bottom = world.add_with(body(), here().owner(middle));
    assert_eq!(world.set_owner(top, Some(top)), Err(Error::Cycle(top)));
    assert_eq!(world.set_owner(top, Some(bottom)), Err(Error::Cycle(top)));
    assert_eq!(world.pin(top, bottom, false), Err(Error::Cycle(top)));
    assert_eq!(world.reset(top, here().parent(middle)), Err(Error::Cycle(top)));
    assert_eq!((world.root(bottom), world.owner(top), world.parent(top)), (Some(top), None, None));
}

#[test]
fn pins_go_64_deep_and_are_removed_together() {
    let mut world = World2::new();
    let kind = world.define_actor(body()).unwrap();
    let [top, other] = [0; 2].map(|_| world.spawn(kind, [0., 0.]).unwrap());
    let below = |parent| Spawn::at([1., 0.]).parent(parent);
    let last = (0..MAX_PIN_DEPTH).fold(top, |parent, _| world.spawn_with(kind, below(parent)).unwrap());
    assert_eq!(world.spawn_with(kind, below(last)), Err(Error::TooDeep));
    assert_eq!(world.pin(top, other, false), Err(Error::TooDeep));
    assert_eq!((world.world_position(last), world.life(last)), (Some([64., 0.]), Some(top)));
    world.remove(top).unwrap();
    assert_eq!(world.actors().collect::<Vec<_>>(), [other]);
}

#[test]
fn pinning_and_unpinning_leave_an_actor_where_it_stands() {
    let mut world = World2::new();
    let pose = Spawn::at([100., 0.]).facing(Facing::Left).scale(2.).rotation(Rotation2::from_degrees(90.));
    let carrier = world.add_with(ActorDef::new(), pose.team(3));
    let crate_ = world.add(body(), [100., 10.]);
    let drawn = |world: &World2| world.boxes().next().unwrap().shape.bounds();
    let before = drawn(&world);
    world.pin(crate_, carrier, true).unwrap();
    assert_eq!(
        (drawn(&world), world.position(crate_), world.team(crate_)),
        (before, Some([-5., 0.]), Some(3))
    );
    world.unpin(crate_).unwrap();
    assert_eq!((drawn(&world), world.root(crate_), world.team(crate_)), (before, Some(crate_), None));
}

#[test]
fn an_actor_pinned_past_the_edge_is_hit_where_it_stops_though_something_sweeps() {
    let mut world = World2::new();
    world.define_actor(hazard(fist().sweep(true))).unwrap();
    let parent = world.add_with(ActorDef::new(), Spawn::at([0., 0.]).scale(4.));
    let child = world.add_with(body(), Spawn::at([MAX_VALUE, 0.]).parent(parent));
    world.next();
    assert_eq!(world.world_position(child), Some([MAX_VALUE, 0.]));
    world.add(hazard(Hitbox::new(circle(0., 0., 8.))), [MAX_VALUE, 0.]);
    assert_eq!(world.victims(), [child]);
}

#[test]
fn an_own_team_comes_back_when_the_owner_goes() {
    for (own, is_pinned) in [(Some(1), false), (Some(1), true), (None, false), (None, true)] {
        let mut world = World2::new();
        let [loner, cart] = [0; 2].map(|_| world.add(body(), [0., 0.]));
        let blue = world.add_with(body(), here().team(2));
        let crate_ = world.add(body(), [0., 0.]);
        let lid = world.add_with(body(), here().parent(crate_));
        world.set_team(crate_, own).unwrap();
        if is_pinned {
            world.pin(crate_, cart, true).unwrap();
        }
        for (owner, team) in [(Some(blue), Some(2)), (Some(loner), None), (Some(blue), Some(2)), (None, own)]
        {
            world.set_owner(crate_, owner).unwrap();
            let mut snapshot = Snapshot::new();
            world.save(&mut snapshot).unwrap();
            world.set_team(crate_, Some(9)).unwrap();
            world.restore(&Snapshot::from_bytes(&snapshot.to_bytes()).unwrap()).unwrap();
            assert_eq!([crate_, lid].map(|actor| world.team(actor)), [team; 2]);
        }
        world.unpin(crate_).unwrap();
        assert_eq!(world.team(crate_), own);
    }
}

#[test]
fn a_lent_team_ends_with_the_loan() {
    let mut world = World2::new();
    let (blue, cart) = (world.add_with(body(), here().team(2)), world.add(body(), [0., 0.]));

    let bomb = world.add_with(body(), here().parent(cart).owner(blue));
    world.unpin(bomb).unwrap();
    world.set_team(blue, Some(3)).unwrap();
    assert_eq!(world.team(bomb), Some(3));
    world.set_owner(bomb, None).unwrap();
    assert_eq!(world.team(bomb), None);

    let [convert, pooled, arrow] = [0; 3].map(|_| world.add_with(body(), here().team(1)));
    [convert, pooled, arrow].into_iter().for_each(|actor| world.set_owner(actor, Some(blue)).unwrap());
    world.set_team(convert, Some(7)).unwrap();
    world.reset(pooled, here()).unwrap();
    [convert, pooled].into_iter().for_each(|actor| world.set_owner(actor, None).unwrap());
    world.pin(arrow, cart, true).unwrap();
    world.remove(blue).unwrap();
    world.unpin(arrow).unwrap();
    assert_eq!([convert, pooled, arrow].map(|actor| world.team(actor)), [Some(7), None, Some(1)]);
}
