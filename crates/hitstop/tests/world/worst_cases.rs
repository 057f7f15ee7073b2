//! Scenes that could make a step slow or large. Each counts work or memory, never time.

use hitstop::*;

use crate::support::*;

fn crowd(
    world: &mut World2,
    actor: ActorDef2,
    count: u32,
    spawn: impl Fn(f32, f32) -> Spawn<Dim2>,
) -> Vec<ActorId> {
    let (kind, side) = (world.define_actor(actor).unwrap(), count.isqrt());
    (0..count)
        .map(|number| world.spawn_with(kind, spawn((number % side) as f32, (number / side) as f32)).unwrap())
        .collect()
}

fn dot() -> Shape2 {
    circle(0., 0., 1.)
}

fn biter() -> ActorDef2 {
    hazard(Hitbox::new(dot())).hurt(Hurtbox::new(dot()))
}

#[test]
fn ten_thousand_actors_on_one_spot_are_cut_off_at_the_limit() {
    let run = || {
        let mut world = World2::with_settings(Settings::new().contact_limit(5000)).unwrap();
        crowd(&mut world, biter(), 10_000, |_, _| Spawn::at([0., 0.]));
        let events = [world.next(), world.next()];
        // Past the limit each attacker still looks at a few victims, of the 100,000,000 pairs that touch.
        assert!(world.work().candidates < 150_000, "{:?}", world.work());
        assert!(world.work().pairs < 150_000 && world.work().log_entries <= 10_000, "{:?}", world.work());
        events
    };
    let [first, second] = run();
    assert!(matches!(first[0], Event::Overflow(overflow) if overflow.limit == 5000));
    assert_eq!((first.len(), second.len()), (5001, 5001));
    assert_eq!([first, second], run());
}

#[test]
fn ten_thousand_team_mates_on_one_spot_are_not_paired() {
    let mut world = World2::new();
    crowd(&mut world, biter(), 10_000, |_, _| Spawn::at([0., 0.]).team(1));
    world.add(biter(), [0., 0.]);
    assert_eq!(world.hits().len(), 20_000);
    assert!(world.work().pairs == 20_000 && world.work().candidates < 50_000, "{:?}", world.work());
}

#[test]
fn fifty_thousand_bullets_clash_through_the_broad_phase() {
    let mut world = World2::new();
    let bullet = || hazard(Hitbox::new(dot()).clash(true));
    crowd(&mut world, bullet(), 50_000, |x, y| Spawn::at([x * 5., y * 5.]));
    world.add(bullet(), [1., 0.]);
    assert_eq!(world.next().len(), 2);
    assert!(world.work().pairs < 10 && world.work().candidates < 500_000, "{:?}", world.work());
}

#[test]
fn the_log_of_an_aura_shrinks_as_its_victims_go() {
    let (mut world, mut events) = (World2::new(), Events::new());
    world.add(hazard(Hitbox::new(circle(0., 0., 500.))), [0., 0.]);
    let mob = crowd(&mut world, body(), 2000, |x, y| Spawn::at([x, y]));
    let kind = world.definition(mob[0]).unwrap();
    world.step(&mut events);
    assert_eq!(world.work().log_entries, 2000);
    mob.into_iter().for_each(|actor| world.remove(actor).unwrap());
    for _ in 0..5000 {
        let imp = world.spawn(kind, [0., 0.]).unwrap();
        assert_eq!(world.step(&mut events).len(), 1);
        assert!(world.work().log_entries < 20);
        world.remove(imp).unwrap();
    }
}

#[test]
fn memory_and_work_follow_the_count_and_not_the_extent() {
    let cost = |spacing: f32, extra: Option<ActorDef2>| {
        let mut world = World2::new();
        crowd(&mut world, biter(), 2500, |x, y| Spawn::at([x * spacing, y * spacing]));
        extra.into_iter().for_each(|actor| _ = world.add(actor, [-10., -10.]));
        (allocation_counter::measure(|| drop(world.next())).bytes_max, world.work().candidates)
    };
    let (bytes, candidates) = cost(5., None);
    let others = [
        cost(300_000., None),
        cost(5., Some(ActorDef::new().hurt(Hurtbox::new(rect(-1e6, -1e6, 0., 0.))))),
        cost(5., Some(ActorDef::new().hurt(Hurtbox::new(circle(1e6, 1e6, 1.))))),
        cost(5., Some(hazard(Hitbox::new(ray(0., 0., 1e6, 1.))))),
    ];
    assert!((2500..25_000).contains(&candidates), "{candidates}");
    for other in others {
        assert!(
            other.0 < bytes * 2 && other.1 < candidates * 3,
            "{other:?} against {bytes} and {candidates}"
        );
    }
}

#[test]
fn a_sweep_of_a_million_units_visits_only_the_tiles_that_it_crosses() {
    let mut world = World2::new();
    let is_wall = |column, row| column == 990 && row < 20;
    world
        .add_tile_map(
            TileMap::new(1000, 1000, 8.),
            |x, y| if is_wall(x, y) { Tile::Solid } else { Tile::Empty },
        )
        .unwrap();
    let shot = hazard(Hitbox::new(dot()).sweep(true).walls(Walls::End));
    world.add_with(shot, Spawn::at([-500_000., -500_000.]).velocity([1e6, 1e6]));
    assert!(matches!(world.wall_hits()[0].wall, Wall::Tile { column: 990, .. }));
    assert!((1000..8000).contains(&world.work().tiles), "{:?}", world.work());
}

#[test]
fn a_big_level_costs_nothing_where_nobody_fights() {
    let mut world = World2::new();
    for number in 0..10_000 {
        let (x, y) = ((number % 100) as f32 * 100., (number / 100) as f32 * 100.);
        world.add_terrain(rect(x, y, x + 10., y + 10.)).unwrap();
    }
    world.add_tile_map(TileMap::new(1000, 1000, 8.), |_, _| Tile::Empty).unwrap();
    world.add(hazard(fist().walls(Walls::Clip)), [480., 480.]);
    assert_eq!(world.wall_hits().len(), 1);
    assert!(world.work().terrain < 10 && world.work().tiles < 100, "{:?}", world.work());
}

#[test]
fn a_blade_that_turns_179_degrees_does_bounded_work_for_a_near_miss_at_the_hub() {
    let mut world = World2::new();
    let blade = hazard(Hitbox::new(capsule(0., 0., 100., 0., 1.)).sweep(true));
    let fan = world.add_with(blade, Spawn::at([0., 0.]).rotation(Rotation2::from_degrees(-89.5)));
    world.add(ActorDef::new().hurt(Hurtbox::new(dot())), [-2.005, 0.]);
    world.next();
    world.set_rotation(fan, Rotation2::from_degrees(89.5)).unwrap();
    assert_eq!(world.next(), []);
    assert!((1..500).contains(&world.work().sweep_rounds), "{:?}", world.work());
}
