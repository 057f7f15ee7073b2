//! Walls that hide part of a victim, or hold a blow's source.

use std::collections::BTreeSet;

use fastrand::Rng;
use hitstop::*;

use crate::brawl::{Plane, Staging};
use crate::range::{agree, facts, spot, symmetric_shape};
use crate::support::*;

/// A blow from the origin that touches a victim, among some walls.
struct Ambush {
    hit: Shape2,
    hurt: Shape2,
    walls: Vec<Shape2>,
}

impl Ambush {
    fn new(seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed);
        let shape = |rng: &mut Rng, at| Staging::default().shape::<Dim2>(rng).posed(Pose::new(at));
        let hurt = shape(&mut rng, [50., 0.]);
        let hit =
            [circle(0., 0., 60.), shape(&mut rng, hurt.center()), rect(5., -6., 70., 6.)][rng.usize(..3)];
        let mut wall = || {
            let at = [between(&mut rng, 20., 55.), between(&mut rng, -20., 20.)];
            let turn = Rotation2::from_degrees(rng.choice([0., 0., 30.]).unwrap());
            symmetric_shape(&mut rng, 9.).posed(Pose::new(at).rotation(turn))
        };
        Self { hit, hurt, walls: [(); 5].map(|()| wall()).into() }
    }

    fn world(&self) -> World2 {
        let mut world = World2::new();
        self.walls.iter().for_each(|&wall| _ = world.add_terrain(wall).unwrap());
        world.add(hazard(Hitbox::new(self.hit).walls(Walls::Clip)), [0., 0.]);
        world.add(ActorDef::new().hurt(Hurtbox::new(self.hurt)), [0., 0.]);
        world
    }

    fn lands(&self) -> bool {
        !self.world().hits().is_empty()
    }

    /// Whether any shared point of a grid is in sight.
    fn is_exposed(&self, spacing: f32) -> bool {
        let (world, (low, high)) = (self.world(), self.hurt.bounds());
        let along = |axis: usize| {
            (0..).map(move |at| low[axis] + at as f32 * spacing).take_while(move |&at| at <= high[axis])
        };
        let mut points = along(0).flat_map(|x| along(1).map(move |y| [x, y]));
        points.any(|point| {
            [self.hit, self.hurt].iter().all(|shape| shape.nearest_point(point) == point)
                && world.cast_ray([0., 0.], point, Filter::only_walls()).unwrap().is_none()
        })
    }
}

#[test]
fn cover_agrees_with_dense_sampling() {
    let (mut landed, mut sheltered, mut slivers) = (0, 0, 0);
    for (seed, ambush) in
        seeds(150).map(|seed| (seed, Ambush::new(seed))).filter(|(_, it)| it.hit.touches(&it.hurt))
    {
        match (ambush.lands(), ambush.is_exposed(0.7)) {
            (true, true) => landed += 1,
            (false, false) => sheltered += 1,
            (true, false) => slivers += u32::from(!ambush.is_exposed(0.1)),
            (false, true) => panic!("seed {seed} is in sight, and was not hit"),
        }
    }
    assert!(landed > 30 && sheltered > 20 && slivers * 30 <= landed, "{landed}, {sheltered} and {slivers}");
}

#[test]
fn another_wall_adds_no_hit() {
    let mut changes = 0;
    for seed in seeds(150) {
        let mut ambush = Ambush::new(seed);
        let landed = ambush.lands();
        ambush.walls.pop();
        assert!(ambush.lands() || !landed, "seed {seed}");
        changes += u32::from(ambush.lands() != landed);
    }
    assert!(changes > 3, "{changes}");
}

fn finds_a_slit<D: Plane>() {
    for (slit, lands) in [(0.2, true), (0., false)] {
        let mut world = World::<D>::new();
        [[20., -90., 21., 3.], [20., 3. + slit, 21., 90.]]
            .map(D::block)
            .into_iter()
            .for_each(|it| _ = world.add_terrain(it).unwrap());
        let blast = Hitbox::new(D::ball([0., 0.], 70.)).walls(Walls::Clip);
        world.add(ActorDef::new().hit(blast), D::point([0., 0.]));
        world.add(ActorDef::new().hurt(Hurtbox::new(D::ball([0., 0.], 16.))), D::point([45., 0.]));
        assert_eq!(world.hits().len(), usize::from(lands));
    }
}

#[test]
fn a_blast_finds_an_arrow_slit() {
    finds_a_slit::<Dim2>();
    finds_a_slit::<Dim3>();
}

#[test]
fn a_level_shelters_alike_as_tiles_pieces_or_rectangles() {
    // A floor, and a wall that stands in it.
    let blocks = [[0_u8, 0, 12, 2], [5, 0, 8, 6]];
    let play = |seed: u64, form: u8| {
        let (mut rng, mut world) = (Rng::with_seed(seed), World2::new());
        let is_solid =
            |x, y| blocks.iter().any(|&[x1, y1, x2, y2]| (x1..x2).contains(&x) && (y1..y2).contains(&y));
        let cells = (0..12).flat_map(|x| (0..6).map(move |y| [x, y, x + 1, y + 1]));
        let pieces = match form {
            0 => blocks.to_vec(),
            1 => cells.filter(|cell| is_solid(cell[0], cell[1])).collect(),
            _ => {
                let tile = |x, row| if is_solid(x as u8, 5 - row as u8) { Tile::Solid } else { Tile::Empty };
                world.add_tile_map(TileMap::new(12, 6, 8.), tile).map(|_| Vec::new()).unwrap()
            }
        };
        for [x1, y1, x2, y2] in pieces.into_iter().map(|piece| piece.map(|part| f32::from(part) * 8.)) {
            world.add_terrain(rect(x1, y1, x2, y2)).unwrap();
        }
        for number in 1..=10 {
            let spawn = Spawn::at([between(&mut rng, 10., 90.), between(&mut rng, 8., 56.)]).data(number);
            let actor =
                world.add_with(ActorDef::new().hurt(Hurtbox::new(symmetric_shape(&mut rng, 6.))), spawn);
            let blast = Hitbox::new(circle(0., 0., 40.)).walls([Walls::Auto, Walls::Clip][rng.usize(..2)]);
            world.start_attack(actor, 1, blast).unwrap();
        }
        facts(world.next()).collect()
    };
    agree(20, 200, |seed| [0, 1 + seed as u8 % 2].map(|form| play(seed, form)));
}

#[test]
fn a_low_swing_is_sheltered_by_a_wall_whose_upper_tiles_it_does_not_reach() {
    let mut world = World2::new();
    add_tiles(&mut world, &["..#"; 5]);
    let knight = world.add(body(), [6., 0.]);
    world.add(body(), [40., 0.]);
    world.start_attack(knight, 1, Hitbox::new(rect(6., 1., 40., 3.))).unwrap();
    assert_eq!(world.next(), []);
}

#[test]
fn with_no_key_an_eruption_beyond_a_wall_and_a_victim_inside_one_are_struck() {
    for (reach, victim, lands) in [([40., 60.], 50., true), ([8., 60.], 50., false), ([8., 60.], 34., true)] {
        let mut world = World2::new();
        [rect(-99., -9., 99., 0.), rect(20., 0., 36., 64.)]
            .into_iter()
            .for_each(|it| _ = world.add_terrain(it).unwrap());
        let mage = world.add(body(), [0., 0.]);
        world.add(body(), [victim, 0.]);
        world.start_attack(mage, 1, Hitbox::new(rect(reach[0], -2., reach[1], 30.))).unwrap();
        assert_eq!(world.next().len(), usize::from(lands), "{reach:?} at {victim}");
    }
}

#[test]
fn a_box_whose_nearest_point_is_in_sight_is_chosen_before_a_nearer_one() {
    let mut world = World2::new();
    world.add_terrain(rect(18., -9., 22., 3.)).unwrap();
    world.add(hazard(Hitbox::new(circle(0., 0., 60.)).walls(Walls::Clip)), [0., 1.]);
    let [legs, chest] =
        [(0., 1), (16., 2)].map(|(y, data)| Hurtbox::new(rect(-8., y, 8., y + 16.)).data(data));
    world.add(ActorDef::new().hurt(legs).hurt(chest), [36., 0.]);
    assert_eq!(world.hits()[0].box_data, 2);
}

#[test]
fn a_sweep_touches_all_that_a_plain_hitbox_does() {
    let play = |seed: u64, sweep: Option<bool>| -> BTreeSet<_> {
        let (mut rng, mut world) = (Rng::with_seed(seed), World2::new());
        (0..6).for_each(|_| {
            _ = world.add_terrain(symmetric_shape(&mut rng, 12.).posed(Pose::new(spot(&mut rng, 50.))))
        });
        for number in 1..=12 {
            let hitbox = Hitbox::new(symmetric_shape(&mut rng, 30.)).walls(Walls::Clip);
            let actor = hazard(sweep.map_or(hitbox, |sweep| hitbox.sweep(sweep)));
            let spawn = Spawn::at(spot(&mut rng, 50.)).velocity(spot(&mut rng, 25.)).data(number);
            world.add_with(actor.hurt(Hurtbox::new(symmetric_shape(&mut rng, 5.))), spawn);
        }
        facts(world.next()).filter(|fact| fact.0 == "hit").collect()
    };
    let (mut plain_hits, mut swept_hits) = (0, 0);
    for seed in seeds(12) {
        let (plain, swept) = (play(seed, Some(false)), play(seed, Some(true)));
        assert!(plain.is_subset(&swept), "seed {seed}: {:?}", plain.difference(&swept));
        (plain_hits, swept_hits) = (plain_hits + plain.len(), swept_hits + swept.len());
    }
    assert!(plain_hits > 30 && swept_hits > plain_hits, "{plain_hits} and {swept_hits}");
}
