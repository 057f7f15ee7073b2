//! What only a 3D mover meets: meshes, capsules, and walls at any angle.

use hitstop::{
    ActorDef, ActorId, Event, Events, Filter, Mesh, Mover, Rotation3, Shape3, Solid, Spawn, World3, capsule3,
    circle, cone, cuboid, hull, prism, sphere, turned_cuboid,
};

use crate::common::{assert_near, seeds};

type Point = [f32; 3];

const GRAVITY: f32 = 0.01;

/// A cuboid and a capsule, each 1 wide and 2 high.
fn bodies() -> [Shape3; 2] {
    [cuboid([-0.5, 0., -0.5], [0.5, 2., 0.5]), capsule3([0., 0.5, 0.], [0., 1.5, 0.], 0.5)]
}

/// The twelve triangles of a cuboid.
fn shell(low: Point, high: Point) -> Mesh {
    let points = Vec::from_iter(
        (0..8).map(|bits| [0, 1, 2].map(|i| if bits >> i & 1 == 0 { low[i] } else { high[i] })),
    );
    let quads = [[0, 1, 3, 2], [4, 5, 7, 6], [0, 1, 5, 4], [2, 3, 7, 6], [0, 2, 6, 4], [1, 3, 7, 5]];
    Mesh::new(&points, quads.map(|[a, b, c, d]| [[a, b, c], [a, c, d]]).as_flattened()).unwrap()
}

/// Hills from -16 to 16 along x and z, in squares of 2.
fn hills(mut height: impl FnMut(f32, f32) -> f32) -> Mesh {
    let places = (0..17 * 17).map(|at| [at % 17, at / 17].map(|index| index as f32 * 2. - 16.));
    let points = Vec::from_iter(places.map(|[x, z]| [x, height(x, z), z]));
    let corners = (0..16 * 17).filter(|at| at % 17 < 16);
    Mesh::new(
        &points,
        &Vec::from_iter(corners.flat_map(|at| [[at, at + 1, at + 18], [at, at + 17, at + 18]])),
    )
    .unwrap()
}

struct Walker {
    world: World3,
    actor: ActorId,
    events: Events<hitstop::Dim3>,
}

impl Walker {
    fn new(mut world: World3, mover: hitstop::Mover3, at: Point) -> Self {
        let kind = world.define_actor(ActorDef::new().mover(mover.gravity(GRAVITY))).unwrap();
        Self { actor: world.spawn(kind, at).unwrap(), world, events: Events::new() }
    }

    fn at(&self) -> Point {
        self.world.position(self.actor).unwrap()
    }

    /// Takes one step at a level velocity. It must not be crushed.
    #[track_caller]
    fn step(&mut self, [x, z]: [f32; 2]) -> Point {
        let y = self.world.velocity(self.actor).unwrap()[1];
        self.world.set_velocity(self.actor, [x, y, z]).unwrap();
        let is_crushed = self.world.step(&mut self.events).iter().any(|it| matches!(it, Event::Crushed(_)));
        assert!(!is_crushed, "crushed at {:?}", self.at());
        self.at()
    }

    #[track_caller]
    fn walk(&mut self, ticks: u32, velocity: [f32; 2]) -> Point {
        (0..ticks).for_each(|_| _ = self.step(velocity));
        self.at()
    }

    fn is_grounded(&self) -> bool {
        self.world.is_grounded(self.actor)
    }
}

fn level(meshes: impl IntoIterator<Item = Mesh>) -> World3 {
    let mut world = World3::new();
    meshes.into_iter().for_each(|mesh| _ = world.add_mesh(&mesh).unwrap());
    world
}

fn flat() -> World3 {
    level([hills(|_, _| 0.)])
}

#[test]
fn it_crosses_every_seam_of_gentle_hills_at_full_speed_and_on_the_ground() {
    for (seed, body) in seeds(12).flat_map(|seed| bodies().map(|body| (seed, body))) {
        let mut rng = fastrand::Rng::with_seed(seed);
        let roughness = [0., 1e-4, 0.05, 1.2][seed as usize % 4];
        let mut walker =
            Walker::new(level([hills(|_, _| rng.f32() * roughness)]), Mover::new(body), [0., 1.5, 0.]);
        walker.walk(30, [0.; 2]);
        for _ in 0..12 {
            // Some walks are exactly along the seams.
            let angle = if rng.bool() { rng.f32() * 360. } else { 45. * f32::from(rng.u8(..8)) };
            let [x, z] = hitstop::Rotation2::from_degrees(angle).direction().map(|part| part * 0.1);
            for _ in 0..10 {
                let (from, to) = (walker.at(), walker.step([x, z]));
                let error = (to[0] - from[0] - x).hypot(to[2] - from[2] - z);
                assert!(
                    error < 1e-3 && walker.is_grounded(),
                    "seed {seed}, {body:?}: {from:?} to {to:?} by {:?}",
                    [x, z]
                );
            }
        }
    }
}

#[test]
fn nothing_gets_it_out_of_a_closed_room_or_into_what_is_there() {
    for (seed, body) in seeds(10).flat_map(|seed| bodies().map(|body| (seed, body))) {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut world = level([shell([-7., -1., -7.], [7., 9., 7.]), hills(|_, _| rng.f32().powi(3) * 3.)]);
        let mut point = || [rng.f32() * 12. - 6., rng.f32() * 2.5, rng.f32() * 12. - 6.];
        let turn = Rotation3::from_axis_degrees(point(), 50.);
        let clutter = [
            turned_cuboid(point(), [1., 0.4, 1.5], turn),
            sphere(point(), 1.),
            cone(point(), point(), 1.),
            hull(&[(); 6].map(|()| point())),
            prism(circle(3., 1., 0.7), [-2., 4.]),
            capsule3(point(), point(), 0.4),
        ];
        clutter.into_iter().for_each(|shape| _ = world.add_terrain(shape).unwrap());
        let mut walker = Walker::new(world, Mover::new(body).step(0.3), [0., 6., 0.]);
        let (mut hits, mut distance) = (Vec::new(), 0.);
        for _ in 0..30 {
            let speed = [0.1, 0.3, 40.][rng.usize(..3)];
            let velocity = [(); 2].map(|()| (rng.f32() * 2. - 1.) * speed);
            if walker.is_grounded() && rng.bool() {
                walker.world.set_velocity(walker.actor, [0., 0.2, 0.]).unwrap();
            }
            for _ in 0..8 {
                let (from, at) = (walker.at(), walker.step(velocity));
                distance += (at[0] - from[0]).hypot(at[2] - from[2]);
                assert!(at[0].abs().max(at[2].abs()) < 6.501 && at[1] > -0.001, "seed {seed}: at {at:?}");
                walker
                    .world
                    .overlap(body.posed(hitstop::Pose::new(at)), Filter::only_walls(), &mut hits)
                    .unwrap();
                assert!(
                    hits.is_empty(),
                    "seed {seed}, {body:?}: from {from:?} by {velocity:?} to {at:?}, in {hits:?}"
                );
            }
        }
        assert!(distance > 30., "seed {seed}: it went only {distance}");
    }
}

#[test]
fn it_slides_along_a_wall_at_an_angle_and_stops_in_a_corner() {
    for (body, gap) in bodies().into_iter().zip([1., std::f32::consts::FRAC_1_SQRT_2]) {
        let mut world = flat();
        // The wall x - z = 4, in two triangles, and a wall at z = 6.
        let points = [[-6., 0., -10.], [14., 0., 10.], [14., 5., 10.], [-6., 5., -10.]];
        world.add_mesh(&Mesh::new(&points, &[[0, 1, 2], [0, 2, 3]]).unwrap()).unwrap();
        world.add_terrain(cuboid([-20., 0., 6.], [20., 5., 7.])).unwrap();
        let mut walker = Walker::new(world, Mover::new(body), [4. - gap, 0., 0.]);
        assert_near(walker.walk(20, [0.2, 0.]), [6. - gap, 0., 2.]);
        assert_near(walker.world.velocity(walker.actor).unwrap(), [0.1, 0., 0.1]);
        assert_near(walker.walk(60, [0.2, 0.]), [9.5 - gap, 0., 5.5]);
        let surfaces = walker.world.surfaces(walker.actor).unwrap();
        assert_eq!(surfaces.front.map(|wall| wall.normal), Some([0., 0., -1.]));
        assert!(surfaces.right.is_some() && surfaces.ground.is_some());
    }
}

#[test]
fn it_climbs_and_descends_stairs_at_an_angle_but_no_ledge_higher_than_its_step() {
    // A capsule's flat sides measure a step to within 7% of its radius.
    let rises = bodies().into_iter().zip([0.302, 0.34]);
    for (body, rise) in rises.flat_map(|(body, too_high)| [0.2, 0.3, too_high].map(|rise| (body, rise))) {
        let stairs = (0..5)
            .map(|stair| shell([1. + 0.6 * stair as f32, 0., -9.], [12., rise * (stair + 1) as f32, 9.]));
        let mut walker =
            Walker::new(level(stairs.chain([hills(|_, _| 0.)])), Mover::new(body).step(0.3), [0.; 3]);
        for velocity in [[0.06, 0.03], [-0.06, -0.03]] {
            for _ in 0..100 {
                let at = walker.step(velocity);
                assert!(walker.is_grounded(), "{body:?} left stairs of {rise} at {at:?}");
            }
            let height = if rise <= 0.3 && velocity[0] > 0. { 5. * rise } else { 0. };
            assert!((walker.at()[1] - height).abs() < 1e-4, "{body:?}, {rise}: at {:?}", walker.at());
        }
        // A capsule lands on each stair as far from its edge as it curves, which may be past where it meant to go.
        let gain = if body == bodies()[0] { 1e-3 } else { 5. * 0.3 * 0.5 };
        assert!(walker.at()[2].abs() < gain, "{body:?}, {rise}: it strayed to {:?}", walker.at());
    }
}

#[test]
fn a_capsule_rests_on_a_slope_by_its_curve_and_neither_body_climbs_a_cliff() {
    let mut walker =
        Walker::new(level([hills(|x, z| 0.3 * x + 0.4 * z)]), Mover::new(bodies()[1]), [0., 1., 0.]);
    let lift = 0.5 * (1.25_f32.sqrt() - 1.);
    assert_near(walker.walk(40, [0.; 2]), [0., lift, 0.]);
    assert_near(walker.walk(50, [0.1, -0.2]), [5., lift - 2.5, -10.]);

    for body in bodies() {
        let mut walker = Walker::new(level([hills(|x, _| (x - 2.).max(0.) * 2.)]), Mover::new(body), [0.; 3]);
        let [x, y, z] = walker.walk(60, [0.1, 0.1]);
        assert!(x < 2. && y == 0. && (z - 6.).abs() < 1e-3, "{body:?} is at {:?}", [x, y, z]);
    }
}

#[test]
fn it_stands_in_a_steep_groove_and_in_a_pit() {
    for body in bodies() {
        let mut groove = Walker::new(level([hills(|x, _| x.abs() * 2.)]), Mover::new(body), [0.2, 3., 0.]);
        let [x, y, _] = groove.walk(60, [0.; 2]);
        assert!(groove.is_grounded() && x.abs() < 1e-4);
        assert_near(groove.walk(50, [0., 0.1]), [0., y, 5.]);

        let points = [[0.; 3], [4., 12., 0.], [-2., 12., 3.5], [-2., 12., -3.5]];
        let pit = Mesh::new(&points, &[[0, 1, 2], [0, 2, 3], [0, 3, 1]]).unwrap();
        let mut walker = Walker::new(level([pit]), Mover::new(body), [0.1, 9., 0.]);
        walker.walk(90, [0.; 2]);
        assert!(walker.is_grounded(), "{body:?} hangs at {:?}", walker.at());
    }
}

#[test]
fn it_goes_round_a_pillar_and_is_put_out_of_the_corner_of_a_room() {
    let mut world = flat();
    world.add_terrain(capsule3([3., 0., 0.], [3., 4., 0.], 1.)).unwrap();
    let [x, _, z] = Walker::new(world, Mover::new(bodies()[1]), [0., 0., 0.4]).walk(100, [0.1, 0.]);
    assert!(x > 6. && (z - 1.5).abs() < 0.01, "{x}, {z}");

    for body in bodies() {
        let mut walker = Walker::new(level([shell([0.; 3], [9.; 3])]), Mover::new(body), [0.3, -0.1, 0.4]);
        assert_near(walker.step([0.; 2]), [0.5, 0., 0.5]);
    }
}

#[test]
fn a_lift_carries_it_along_z_and_a_turntable_carries_it_round() {
    for body in bodies() {
        let mut world = World3::new();
        let slab = world
            .define_actor(ActorDef::new().solid(Solid::new(cuboid([-4., -1., -4.], [4., 0., 4.]))))
            .unwrap();
        let lift = world.spawn_with(slab, Spawn::at([0.; 3]).velocity([0., 0.05, 0.1])).unwrap();
        let mut walker = Walker::new(world, Mover::new(body), [2., 0., 0.]);
        assert_near(walker.walk(20, [0.; 2]), [2., 1., 2.]);
        walker.world.set_velocity(lift, [0.; 3]).unwrap();
        for degrees in 1..=30_u8 {
            let turn = Rotation3::from_axis_degrees([0., 1., 0.], 3. * f32::from(degrees));
            walker.world.set_rotation(lift, turn).unwrap();
            walker.step([0.; 2]);
        }
        assert_near(walker.at(), [0., 1., 0.]);
    }
}

#[test]
fn it_lands_on_a_one_way_mesh_from_below_and_drops_through_all_its_triangles() {
    for body in bodies() {
        let platform = hills(|x, z| 3. + 0.2 * x + 0.1 * z).one_way(true);
        let mut walker = Walker::new(level([hills(|_, _| 0.), platform]), Mover::new(body), [0.; 3]);
        walker.world.set_velocity(walker.actor, [0., 0.3, 0.]).unwrap();
        assert!(walker.walk(80, [0.; 2])[1] > 3. && walker.is_grounded());
        walker.world.drop_through(walker.actor).unwrap();
        assert_eq!(walker.walk(40, [-0.1, -0.15])[1], 0., "{body:?}");
    }
}
