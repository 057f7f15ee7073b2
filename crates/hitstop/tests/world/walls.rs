//! Terrain, tiles and solids in the way of blows.

use fastrand::Rng;
use hitstop::*;

use crate::support::*;

fn beam(to: [f32; 2]) -> ActorDef2 {
    hazard(Hitbox::new(ray(0., 0., to[0], to[1])).walls(Walls::End))
}

#[test]
fn the_seam_between_two_tiles_is_inside() {
    for (shape, speed) in
        [(ray(0., 0., 100., 0.), 0.), (circle(0., 0., 0.), 100.), (circle(0., 0., 1.), 100.)]
    {
        let mut world = World2::new();
        add_tiles(&mut world, &["..#.", "..#."]);
        world.add(body(), [40., 0.]);
        let shot = hazard(Hitbox::new(shape).walls(Walls::End).sweep(true));
        world.add_with(shot, Spawn::at([0., 8.]).velocity([speed, 0.]));
        let [Event::Wall(wall)] = world.next()[..] else { panic!("{shape:?} went through") };
        assert_near(wall.point, [16., 8.]);
        assert_near(wall.normal, [-1., 0.]);
    }
}

#[test]
fn the_seam_between_pieces_of_terrain_is_inside_in_3d() {
    let mut world = World3::new();
    for (y, z) in [(-1., -1.), (-1., 1.), (1., -1.), (1., 1.)] {
        world.add_terrain(cuboid([10., 0., 0.], [12., y, z])).unwrap();
    }
    let filter = Filter::only_walls();
    assert_near(world.cast_ray([0., 0., 0.], [20., 0., 0.], filter).unwrap().unwrap().point, [10., 0., 0.]);
    assert_eq!(world.cast_ray([0., 1., 0.], [20., 1., 0.], filter), Ok(None));
}

#[test]
fn a_ray_into_the_end_of_a_seam_meets_the_outer_face() {
    for slope in [-20., 20.] {
        let mut world = World2::new();
        add_tiles(&mut world, &["..#.", "..#."]);
        world.add(beam([20., slope]), [12., 8. - slope / 5.]);
        let wall = world.wall_hits()[0];
        assert_near(wall.point, [16., 8.]);
        assert_near(wall.normal, [-1., 0.]);
    }
}

#[test]
fn grazing_a_floor_and_then_a_ceiling_is_not_going_in() {
    let mut world = World2::new();
    add_tiles(&mut world, &["....##", "##...."]);
    let victim = world.add(body(), [80., 0.]);
    world.add(beam([100., 0.]), [0., 8.]);
    assert_eq!(world.next().len(), 1);
    let why = world.why_missed(world.own_attack(world.actors().last().unwrap()).unwrap(), victim);
    assert!(matches!(why, Ok(Why::Passes { reason: MissReason::AlreadyHit, .. })));
}

#[test]
fn lying_along_a_floor_anywhere_is_not_going_in() {
    let mut rng = Rng::with_seed(5);
    for round in 0..300 {
        let [x, y] = [0; 2].map(|_| between(&mut rng, -1., 1.) * [10., 500., 9000.][round % 3]);
        let size = between(&mut rng, 0.2, 9.);
        let shapes = [
            rect(0., 0., 40., size),
            circle(20., size, size),
            capsule(0., size, 40., size, size),
            ray(0., 0., 60., 0.),
            right_triangle(0., 0., 40., size),
        ];
        let mut world = World2::new();
        if rng.bool() {
            world.add_terrain(rect(x - 2000., y - 10., x + 2000., y)).unwrap();
        } else {
            world
                .add_tile_map(TileMap::new(40, 1, 8.).position([x - 100., y - 8.]), |_, _| Tile::Solid)
                .unwrap();
        }
        let kick = Hitbox::new(shapes[round % 5]).walls(Walls::End).sweep(rng.bool());
        world.add_with(hazard(kick), Spawn::at([x, y]).velocity([between(&mut rng, 0., 5.), 0.]));
        world.add(body(), [x + 24., y]);
        assert!(matches!(world.next()[..], [Event::Hit(_)]), "round {round}");
    }
}

#[test]
fn slopes_shelter_only_what_is_under_them_and_one_way_tiles_nothing() {
    for (y_axis, low, high) in [(YAxis::Up, 1., 7.), (YAxis::Down, 7., 1.)] {
        let mut world = World2::with_settings(Settings::new().y(y_axis)).unwrap();
        add_tiles(&mut world, &["-/\\-"]);
        let first = |from: f32, y: f32| {
            world.cast_ray([from, y], [16., y], Filter::only_walls()).unwrap().unwrap().point
        };
        assert_near(first(0., low), [9., low]);
        assert_near(first(0., high), [15., high]);
        assert_near(first(32., low), [23., low]);
    }
}

#[test]
fn solids_are_walls_but_for_kin_and_the_victims_own() {
    let block = || ActorDef::new().solid(Solid::new(rect(-1., 0., 1., 40.)));
    for (case, lands) in [("stranger", false), ("kin", true), ("victim", true), ("one way", true)] {
        let mut world = World2::new();
        let attacker = world.add(body().hit(fist().walls(Walls::Clip)), [0., 0.]);
        let victim = world.add(body(), [40., 0.]);
        match case {
            "stranger" => world.add(block(), [20., 0.]),
            "kin" => world.add_with(block(), Spawn::at([20., 0.]).owner(attacker)),
            "victim" => world.add_with(block(), Spawn::at([-20., 0.]).parent(victim)),
            _ => {
                world.add(ActorDef::new().solid(Solid::new(rect(-1., 0., 1., 40.)).one_way(true)), [20., 0.])
            }
        };
        assert_eq!(world.hits().len(), usize::from(lands), "{case}");
    }
}

#[test]
fn a_blast_in_a_wall_looks_from_the_nearest_open_points() {
    // From the top of the wall it sees the victim, and from its near end it does not.
    for (x, lands) in [(12., true), (8., true), (4., true), (3., false), (16., true), (0., false)] {
        let mut world = World2::new();
        add_tiles(&mut world, &["##"]);
        world.add(body(), [40., 0.]);
        world.add(hazard(Hitbox::new(circle(0., 0., 50.)).walls(Walls::Clip)), [x, 4.]);
        assert_eq!(world.hits().len(), usize::from(lands), "from {x}");
    }
}

#[test]
fn a_sword_reports_the_face_that_it_went_in_by_once_for_each_entry() {
    let mut world = World2::new();
    let map = add_tiles(&mut world, &["...###"; 5]);
    let knight = world.add(body().hit(fist().walls(Walls::Clip)), [0., 0.]);
    let wall = world.wall_hits()[0];
    assert_eq!((wall.normal, wall.ended), ([-1., 0.], false));
    assert!(matches!(wall.wall, Wall::Tile { map: id, column: 3, .. } if id == map));
    assert!(rect(24., 20., 40., 28.).distance(&circle(wall.point[0], wall.point[1], 0.)) < 0.001);
    assert_eq!(world.wall_hits(), []);
    world.set_position(knight, [-30., 0.]).unwrap();
    assert_eq!(world.wall_hits(), []);
    world.set_position(knight, [0., 0.]).unwrap();
    assert_eq!(world.wall_hits().len(), 1);
}

#[test]
fn a_moving_solid_cannot_pass_through_a_swept_shot() {
    let mut world = World2::new();
    world.add(hazard(Hitbox::new(circle(0., 0., 1.)).sweep(true).walls(Walls::End)), [0., 0.]);
    let door = ActorDef::new().solid(Solid::new(rect(-1., -9., 1., 9.)).data(7));
    let door = world.add_with(door, Spawn::at([50., 0.]).velocity([-100., 0.]));
    let wall = world.wall_hits()[0];
    assert_eq!((wall.wall, wall.wall_data, wall.ended), (Wall::Solid(door), 7, true));
}

#[test]
fn a_shot_that_is_spent_before_the_wall_does_not_report_it() {
    let mut world = World2::new();
    world.add_terrain(rect(60., 0., 61., 64.)).unwrap();
    world.add(body(), [30., 0.]);
    let shot = hazard(Hitbox::new(circle(0., 0., 1.)).sweep(true).walls(Walls::End).max_hits(1));
    world.add_with(shot, Spawn::at([0., 16.]).velocity([100., 0.]));
    assert!(matches!(world.next()[..], [Event::Hit(_)]));
}

#[test]
fn terrain_and_tiles_can_be_edited_during_play() {
    let mut world = World2::new();
    let map = add_tiles(&mut world, &["...."; 4]);
    world.add(body(), [40., 0.]);
    world.add(body().hit(fist().walls(Walls::Clip).rehit(1)), [0., 0.]);
    assert_eq!(world.hits().len(), 1);
    world.set_tile(map, 2, 1, Tile::Solid).unwrap();
    world.set_tile(map, 2, 2, Tile::Solid).unwrap();
    assert_eq!(world.hits().len(), 0);
    world.remove_tile_map(map).unwrap();
    // Enough rounds that the index is built again, and its slots are used again.
    for round in 0..100 {
        world.add_terrain(rect(500., round as f32, 501., round as f32 + 1.)).unwrap();
        let pillar = world.add_terrain(rect(20., 0., 22., 40.)).unwrap();
        assert_eq!(world.hits().len(), 0);
        world.remove_terrain(pillar).unwrap();
        assert_eq!(world.remove_terrain(pillar), Err(Error::StaleTerrain(pillar)));
        assert_eq!(world.hits().len(), 1);
    }
}
