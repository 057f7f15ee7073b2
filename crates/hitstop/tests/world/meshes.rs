//! Triangle meshes as terrain.

use hitstop::{
    ActorDef, Error, Event, Events, Filter, Hitbox, Hurtbox, Mesh, Snapshot, Spawn, Thing, Wall, Walls,
    World3, capsule3, sphere,
};

use crate::common::seeds;

type Point = [f32; 3];

/// A closed and lumpy surface around `center`, from 2 to 3 away. Its poles have triangles with no area.
fn globe(center: Point, rng: &mut fastrand::Rng) -> (Vec<Point>, Vec<[u32; 3]>) {
    let (rings, sides) = (9, 12);
    let mut points = Vec::new();
    for (ring, side) in (0..=rings).flat_map(|ring| (0..sides).map(move |side| (ring, side))) {
        let radius = if ring % rings == 0 { 2.5 } else { 2. + rng.f32() };
        let [down, round] =
            [ring as f32 / rings as f32, 2. * side as f32 / sides as f32].map(|it| it * std::f32::consts::PI);
        let width = if ring % rings == 0 { 0. } else { down.sin() };
        let offset = [width * round.cos(), down.cos(), width * round.sin()];
        points.push([0, 1, 2].map(|axis| center[axis] + offset[axis] * radius));
    }
    let at = |ring: u32, side: u32| ring * sides + side % sides;
    let quads = (0..rings).flat_map(|ring| (0..sides).map(move |side| (ring, side)));
    let triangles = quads.flat_map(|(r, s)| {
        [[at(r, s), at(r + 1, s), at(r + 1, s + 1)], [at(r, s), at(r, s + 1), at(r + 1, s + 1)]]
    });
    (points, triangles.collect())
}

fn quad(corners: [Point; 4]) -> Mesh {
    Mesh::new(&corners, &[[0, 1, 2], [0, 2, 3]]).unwrap()
}

/// A wall across x = 5.
fn wall() -> Mesh {
    quad([[5., -9., -9.], [5., -9., 9.], [5., 9., 9.], [5., 9., -9.]])
}

fn world_with(mesh: &Mesh) -> World3 {
    let mut world = World3::new();
    world.add_mesh(mesh).unwrap();
    world
}

fn ray(world: &World3, from: Point, to: Point) -> Option<f32> {
    world.cast_ray(from, to, Filter::only_walls()).unwrap().map(|hit| hit.fraction)
}

#[test]
fn no_ray_leaks_through_an_edge_or_a_corner_from_either_side() {
    for seed in seeds(12) {
        let mut rng = fastrand::Rng::with_seed(seed);
        let center = [(); 3].map(|()| (rng.f32() - 0.5) * [0., 10., 2000.][seed as usize % 3]);
        let (points, triangles) = globe(center, &mut rng);
        let world = world_with(&Mesh::new(&points, &triangles).unwrap());
        for (triangle, share) in triangles.iter().flat_map(|it| [0., 0.5, 0.3].map(|share| (it, share))) {
            for side in 0..3 {
                let [a, b] = [side, (side + 1) % 3].map(|at| points[triangle[at] as usize]);
                let far = [0, 1, 2].map(|i| center[i] + (a[i] + (b[i] - a[i]) * share - center[i]) * 4.);
                assert!(ray(&world, center, far).is_some(), "seed {seed}: out to {far:?}");
                assert!(ray(&world, far, center).is_some(), "seed {seed}: in from {far:?}");
            }
        }
    }
}

#[test]
fn rays_agree_with_parry() {
    use parry3d::query::{Ray, RayCast};
    let mut rng = fastrand::Rng::with_seed(1);
    let (points, triangles) = globe([0.; 3], &mut rng);
    let world = world_with(&Mesh::new(&points, &triangles).unwrap());
    let theirs =
        parry3d::shape::TriMesh::new(points.iter().map(|&it| it.into()).collect(), triangles).unwrap();
    let mut hits = 0;
    for _ in 0..3000 {
        let [from, to] = [(); 2].map(|()| [(); 3].map(|()| rng.f32() * 10. - 5.));
        let travel = parry3d::math::Vector::from(to) - parry3d::math::Vector::from(from);
        match (ray(&world, from, to), theirs.cast_local_ray(&Ray::new(from.into(), travel), 1., false)) {
            (None, None) => {}
            // An end that rests on the surface has not crossed it.
            (_, Some(at_end)) if !(0.005..0.995).contains(&at_end) => {}
            (Some(ours), Some(theirs)) if (ours - theirs).abs() < 1e-4 => hits += 1,
            other => panic!("{other:?} from {from:?} to {to:?}"),
        }
    }
    assert!(hits > 1000, "{hits} hits");
}

#[test]
fn touching_is_not_crossing_and_a_ray_from_a_floor_begins_above_it() {
    let world = world_with(&wall());
    assert_eq!(ray(&world, [0.; 3], [5., 0., 0.]), None);
    assert_eq!(ray(&world, [5., 0., 0.], [0.; 3]), None);
    assert_eq!(ray(&world, [5., -3., 0.], [5., 3., 1.]), None);
    assert!(
        ray(&world, [0.; 3], [5.001, 0., 0.]).is_some()
            && ray(&world, [9., 0., 0.], [4.999, 0., 0.]).is_some()
    );

    for corners in [[0, 1, 2, 3], [3, 2, 1, 0]] {
        let floor = world_with(&quad(
            corners.map(|at| [[-9., 0., -9.], [9., 0., -9.], [9., 0., 9.], [-9., 0., 9.]][at]),
        ));
        assert_eq!(ray(&floor, [1., 0., 2.], [1., 3., 2.]), None);
        assert_eq!(ray(&floor, [1., 0., 2.], [1., -3., 2.]), Some(0.));
    }
}

#[test]
fn a_shot_of_any_size_and_speed_ends_at_the_wall() {
    for (radius, speed, side) in [0., 0.2].into_iter().flat_map(|radius| {
        [0.25, 1., 5., 1000.]
            .into_iter()
            .flat_map(move |speed| [-1_f32, 1.].map(|side| (radius, speed, side)))
    }) {
        let mut world = world_with(&wall());
        let shot = ActorDef::new().hit(Hitbox::new(sphere([0.; 3], radius)).walls(Walls::End));
        let (shot, target) =
            (world.define_actor(shot).unwrap(), ActorDef::new().hurt(Hurtbox::new(sphere([0.; 3], 1.))));
        let target = world.define_actor(target).unwrap();
        world.spawn(target, [5. + 3. * side, 0., 0.]).unwrap();
        world.spawn_with(shot, Spawn::at([5. - 5. * side, 0., 0.]).velocity([speed * side, 0., 0.])).unwrap();
        let (mut events, mut seen) = (Events::new(), Vec::new());
        (0..60).for_each(|_| seen.extend(world.step(&mut events).iter().copied()));
        let [Event::Wall(wall)] = seen[..] else { panic!("radius {radius}, speed {speed}: {seen:?}") };
        assert!((wall.point[0] - 5.).abs() < 1e-3 && wall.normal == [-side, 0., 0.], "{wall:?}");
    }
}

#[test]
fn a_mesh_shelters_what_is_behind_it_and_not_what_is_in_front() {
    for (victim_at, lands) in [(4., true), (6.5, false)] {
        let mut world = world_with(&wall());
        let body = world.define_actor(ActorDef::new().hurt(Hurtbox::new(sphere([0.; 3], 0.5)))).unwrap();
        let attacker = world.spawn(body, [0.; 3]).unwrap();
        world.spawn(body, [victim_at, 0., 0.]).unwrap();
        world.start_attack(attacker, 1, Hitbox::new(capsule3([0.; 3], [8., 0., 0.], 0.1))).unwrap();
        assert_eq!(world.step(&mut Events::new()).iter().any(|it| matches!(it, Event::Hit(_))), lands);
    }
}

#[test]
fn queries_give_a_mesh_once_even_if_its_triangles_are_doubled_or_have_no_area() {
    let points = [[5., -9., -9.], [5., -9., 9.], [5., 9., 9.], [5., 9., -9.]];
    let mesh =
        Mesh::new(&points, &[[0, 1, 2], [2, 1, 0], [0, 1, 2], [0, 2, 3], [0, 0, 2], [1, 1, 1]]).unwrap();
    assert_eq!(mesh.triangles().len(), 4);
    let (mut world, walls, mut hits) = (World3::new(), Filter::only_walls(), Vec::new());
    let id = world.add_mesh(&mesh.data(7)).unwrap();
    world.overlap(sphere([4.5, 1., 0.], 3.), walls, &mut hits).unwrap();
    let found: Vec<_> = hits.iter().map(|hit| (hit.thing, hit.data, hit.distance)).collect();
    assert_eq!(found, [(Thing::Wall(Wall::Terrain(id)), 7, 0.5)]);
    assert_eq!(world.nearest([1., 2., 3.], 10., walls).unwrap().unwrap().point, [5., 2., 3.]);
    let cast = world.cast_shape(sphere([0.; 3], 1.), [8., 0., 0.], walls).unwrap().unwrap();
    assert!((cast.distance - 4.).abs() < 1e-4 && cast.normal == [-1., 0., 0.], "{cast:?}");
}

#[test]
fn bad_meshes_are_refused_with_the_cause() {
    let error = Mesh::new(&[[0.; 3]; 3], &[[0, 1, 2], [0, 1, 3]]).unwrap_err();
    assert!(matches!(error, Error::MissingPoint { triangle: 1, point: 3, .. }), "{error}");
    assert!(Mesh::new(&[[f32::NAN; 3]; 3], &[[0, 1, 2]]).is_err());
    assert_eq!(ray(&world_with(&Mesh::new(&[], &[]).unwrap()), [-1.; 3], [1.; 3]), None);
}

#[test]
fn a_snapshot_holds_no_triangles_and_brings_back_a_mesh_that_was_removed() {
    let (points, triangles) = globe([5., 0., 0.], &mut fastrand::Rng::with_seed(2));
    let (large, mut world) = (Mesh::new(&points, &triangles).unwrap(), World3::new());
    let id = world.add_mesh(&large).unwrap();
    let [mut saved, mut small] = [Snapshot::new(), Snapshot::new()];
    world.save(&mut saved).unwrap();
    world_with(&wall()).save(&mut small).unwrap();
    let bytes = saved.to_bytes();
    assert_eq!(bytes.len(), small.to_bytes().len());
    assert_ne!(saved.checksum(), small.checksum());

    let is_walled = |world: &World3| ray(world, [0.; 3], [5., 0., 0.]).is_some();
    let mut read = Snapshot::from_bytes(&bytes).unwrap();
    for snapshot in [&saved, &read] {
        world.remove_terrain(id).unwrap();
        assert!(!is_walled(&world));
        world.restore(snapshot).unwrap();
        assert!(is_walled(&world) && world.checksum() == saved.checksum());
    }

    // Another world needs the same triangles, and then may even save into the snapshot that it read.
    let mut guest = world_with(&wall());
    assert_eq!(guest.restore(&read), Err(Error::UnknownMesh));
    guest.add_mesh(&Mesh::new(&points, &triangles).unwrap()).unwrap();
    guest.restore(&read).unwrap();
    guest.save(&mut read).unwrap();
    let mut third = World3::new();
    third.restore(&read).unwrap();
    assert!(is_walled(&third) && third.meshes().map(|(id, _)| id).eq([id]));
}
