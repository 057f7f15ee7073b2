//! Pushboxes.

use fastrand::Rng;
use hitstop::{
    ActorDef, ActorId, Dimension, Event, Facing, Pushbox, Settings, Shape, Spawn, World, World2, World3,
    capsule, capsule3, circle, cuboid, polygon, rect,
};

use crate::support::{add, add_tiles, assert_near, between, body, run};

fn pusher<D: Dimension>(shape: Shape<D>) -> ActorDef<D> {
    ActorDef::new().push(Pushbox::new(shape))
}

fn fighter() -> ActorDef<hitstop::Dim2> {
    pusher(rect(-8., 0., 8., 32.))
}

fn xs<const N: usize>(world: &World2, actors: [ActorId; N]) -> [f32; N] {
    actors.map(|actor| world.position(actor).unwrap()[0])
}

#[test]
fn rectangles_part_along_x_by_weight() {
    let mut world = World2::new();
    let light = add(&mut world, fighter(), Spawn::at([0., 31.]));
    let heavy = add(&mut world, fighter().weight(3.), Spawn::at([4., 0.]));
    let above = add(&mut world, fighter(), Spawn::at([8., 32.]).velocity([0., 31.]));
    run(&mut world, 1);
    assert_eq!(
        [light, heavy, above].map(|id| world.position(id).unwrap()),
        [[-9., 31.], [7., 0.], [8., 63.]]
    );
}

#[test]
fn circles_part_along_the_line_between_them() {
    let mut world = World2::new();
    let [a, b] = [[0., 0.], [3., 4.]].map(|at| add(&mut world, pusher(circle(0., 0., 7.5)), Spawn::at(at)));
    run(&mut world, 1);
    assert_near(world.position(a), [-3., -4.]);
    assert_near(world.position(b), [6., 8.]);
}

#[test]
fn other_shapes_part_by_the_shortest_way() {
    let mut world = World2::new();
    let block = add(&mut world, fighter(), Spawn::at([0., 0.]));
    let ball = add(&mut world, pusher(circle(0., 0., 4.)), Spawn::at([1., 34.]));
    run(&mut world, 1);
    assert_near(world.position(block), [0., -1.]);
    assert_near(world.position(ball), [1., 35.]);
}

#[test]
fn at_one_place_they_keep_the_sides_that_they_came_from_or_else_back_away() {
    for side in [1., -1.] {
        let mut world = World2::new();
        let met = [side, -side]
            .map(|side| add(&mut world, fighter(), Spawn::at([20. * side, 0.]).velocity([-20. * side, 0.])));
        let facing = |side| Spawn::at([0., 100.]).facing(Facing::Right.toward(side));
        let spawned = [side, -side].map(|side| add(&mut world, fighter(), facing(side)));
        run(&mut world, 1);
        assert_eq!(
            (xs(&world, met), xs(&world, spawned)),
            ([8. * side, -8. * side], [-8. * side, 8. * side])
        );
    }
}

#[test]
fn a_row_is_pushed_out_of_a_corner_with_or_without_movers() {
    for definition in [fighter(), fighter().mover(body().rect(rect(-8., 0., 8., 32.)))] {
        let mut world = World2::new();
        add_tiles(&mut world, &["#..........", "#..........", "###########"]);
        let row = [16., 22., 40.].map(|x| add(&mut world, definition.clone(), Spawn::at([x, 8.])));
        run(&mut world, 1);
        assert_eq!(row.map(|id| world.position(id).unwrap()), [[16., 8.], [32., 8.], [48., 8.]]);
    }
}

#[test]
fn the_boxes_of_one_life_do_not_push_each_other_and_a_limb_moves_its_body() {
    let mut world = World2::new();
    let trunk = add(&mut world, fighter(), Spawn::at([0., 0.]));
    add(&mut world, fighter(), Spawn::at([10., 0.]).parent(trunk));
    let other = add(&mut world, fighter(), Spawn::at([22., 0.]));
    run(&mut world, 1);
    assert_eq!(xs(&world, [trunk, other]), [-2., 24.]);
}

#[test]
fn upright_capsules_part_level_with_the_ground_and_walls_stop_them() {
    let mut world = World3::new();
    world.add_terrain(cuboid([-50., -1., -50.], [50., 0., 50.])).unwrap();
    world.add_terrain(cuboid([18., 0., -50.], [19.5, 9., 50.])).unwrap();
    let soldier = pusher(capsule3([0., 0.5, 0.], [0., 1.5, 0.], 0.5));
    let places =
        [[0., 0., 0.], [0.3, 0.8, 0.4], [20., 0., 0.], [20.2, 0., 0.], [0., 0., 10.], [0.6, 1.6, 10.]];
    let actors = places.map(|at| add(&mut world, soldier.clone(), Spawn::at(at)));
    run(&mut world, 1);
    let ends =
        [[-0.15, 0., -0.2], [0.45, 0.8, 0.6], [20., 0., 0.], [21., 0., 0.], [-0.1, 0., 10.], [0.7, 1.6, 10.]];
    actors.into_iter().zip(ends).for_each(|(actor, end)| assert_near(world.position(actor), end));
}

#[test]
fn a_crowd_of_thousands_spreads_out_and_stays_in_its_pen() {
    let (random, mut world) = (&mut Rng::with_seed(4), World2::new());
    for [x1, y1, x2, y2] in
        [[-1., -1., 0., 131.], [130., -1., 131., 131.], [-1., -1., 131., 0.], [-1., 130., 131., 131.]]
    {
        world.add_terrain(rect(x1, y1, x2, y2)).unwrap();
    }
    let sheep = world.define_actor(pusher(circle(0., 0., 1.))).unwrap();
    let flock: Vec<_> =
        (0..2000).map(|_| world.spawn(sheep, [(); 2].map(|()| between(random, 1., 129.))).unwrap()).collect();
    run(&mut world, 8);
    let places: Vec<_> = flock.iter().map(|&id| world.position(id).unwrap()).collect();
    for (index, [x, y]) in places.iter().enumerate() {
        assert!([x, y].iter().all(|at| (0.99..129.01).contains(*at)), "{x}, {y}");
        let nearest = places[..index].iter().map(|[u, v]| (x - u).hypot(y - v)).fold(f32::MAX, f32::min);
        assert!(nearest > 1.95, "{nearest} at {x}, {y}");
    }
}

#[test]
fn a_crowd_of_any_shapes_plays_alike_mirrored_and_spawned_in_reverse() {
    let shapes = [
        rect(-2., 0., 3., 6.),
        circle(1., 0., 3.),
        capsule(0., 0., 0., 4., 2.),
        polygon(&[[-3., 0.], [4., 1.], [0., 5.]]),
    ];
    for seed in 0..20 {
        let random = &mut Rng::with_seed(seed);
        let crowd: Vec<_> =
            (0..24).map(|_| (random.usize(..4), [(); 3].map(|()| between(random, 1., 30.)))).collect();
        let play = |side: f32, order: Vec<usize>| {
            let mut world: World2 = World::new();
            world.add_terrain(rect(-10. * side, -50., -3. * side, 80.)).unwrap();
            let mut ids = vec![None; crowd.len()];
            for at in order {
                let (shape, [x, y, weight]) = crowd[at];
                let spawn = Spawn::at([x * side, y]).facing(Facing::Right.toward(side));
                ids[at] = Some(add(&mut world, pusher(shapes[shape]).weight(weight), spawn));
            }
            run(&mut world, 3);
            ids.into_iter().map(|id| world.position(id?).map(|[x, y]| [x * side, y])).collect::<Vec<_>>()
        };
        let plain = play(1., (0..24).collect());
        assert_eq!(plain, play(-1., (0..24).collect()), "seed {seed}");
        assert_eq!(plain, play(1., (0..24).rev().collect()), "seed {seed}");
    }
}

#[test]
fn a_pile_on_one_spot_is_cut_off_and_says_so() {
    let mut world = World2::with_settings(Settings::new().contact_limit(1000)).unwrap();
    let fighter = world.define_actor(fighter()).unwrap();
    (0..3000).for_each(|_| _ = world.spawn(fighter, [0., 0.]).unwrap());
    assert!(matches!(run(&mut world, 1)[..], [Event::Overflow(_)]));
}

#[test]
fn a_pile_does_not_stop_the_pushing_elsewhere() {
    let ends = |pile: usize| {
        let mut world = World2::with_settings(Settings::new().contact_limit(100)).unwrap();
        let fighter = world.define_actor(fighter()).unwrap();
        (0..pile).for_each(|_| _ = world.spawn(fighter, [0., 0.]).unwrap());
        let pair = [900., 901.].map(|x| world.spawn(fighter, [x, 0.]).unwrap());
        assert_eq!(run(&mut world, 1).len(), usize::from(pile > 0));
        pair.map(|actor| world.position(actor).unwrap())
    };
    assert!(ends(0)[1][0] > 902.);
    assert_eq!(ends(300), ends(0));
}
