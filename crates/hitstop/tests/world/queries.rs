//! Casts, overlaps, the nearest thing, and why an attack missed.

use fastrand::Rng;
use hitstop::*;

use crate::support::*;

/// A player at 0; a friend at 30; enemies at 60, behind a shield, and 120; and a wall at 90.
fn corridor() -> (World2, [ActorId; 4]) {
    let mut world = World2::new();
    world.add_terrain(Terrain::new(rect(90., 0., 92., 64.)).data(9)).unwrap();
    world.add_terrain(rect(-100., -8., 200., 0.)).unwrap();
    let knight = body().shield(Shield::new(rect(-12., 0., -10., 32.)).layers(1).data(5));
    let actors = [(body(), 0., 1), (body(), 30., 1), (knight, 60., 2), (body(), 120., 2)]
        .map(|(actor, x, team)| world.add_with(actor, Spawn::at([x, 0.]).team(team).data(x as u64)));
    (world, actors)
}

fn things(world: &World2, filter: Filter) -> Vec<Thing> {
    let mut hits = Vec::new();
    world.cast_ray_all([0., 16.], [200., 16.], filter, &mut hits).unwrap();
    assert_eq!(world.cast_ray([0., 16.], [200., 16.], filter).unwrap().as_ref(), hits.first());
    hits.iter().map(|hit| hit.thing).collect()
}

#[test]
fn filters_choose_what_a_ray_finds() {
    let (mut world, [player, friend, knight, far]) = corridor();
    let (hurt, asked) = (Thing::Hurtbox, Filter::new().asker(player));
    let wall = Thing::Wall(Wall::Terrain(world.terrain().next().unwrap().0));
    assert_eq!(things(&world, Filter::new().shields(false)), [player, friend, knight, far].map(hurt));
    assert_eq!(things(&world, asked), [Thing::Shield(knight), hurt(knight), hurt(far)]);
    assert_eq!(
        things(&world, asked.walls(true).shields(false).targets(Targets::Others)),
        [hurt(friend), hurt(knight), wall]
    );
    assert_eq!(things(&world, asked.mask(1)), [Thing::Shield(knight)]);
    assert_eq!(things(&world, Filter::only_walls()), [wall]);
    world.set_health(knight, 0.).unwrap();
    assert_eq!(things(&world, asked), [hurt(far)]);
    assert_eq!(things(&world, asked.dead(true)).len(), 3);
}

#[test]
fn a_cast_shape_slides_along_the_floor_and_stops_at_the_wall() {
    let (world, [player, _, knight, _]) = corridor();
    let ball = circle(0., 4., 4.);
    let wall = world.cast_shape(ball, [200., 0.], Filter::only_walls()).unwrap().unwrap();
    assert_eq!((wall.data, wall.actor()), (9, None));
    assert_near([wall.fraction, wall.distance], [0.43, 86.]);
    assert_near(wall.point, [90., 4.]);
    let mut hits = Vec::new();
    world.cast_shape_all(ball, [200., 0.], Filter::new().asker(player).walls(true), &mut hits).unwrap();
    assert_eq!(hits.iter().map(|hit| hit.data).collect::<Vec<_>>(), [5, 0, 9]);
    assert_eq!((hits[0].actor(), hits[0].actor_data, hits[0].normal), (Some(knight), 60, [-1., 0.]));
}

#[test]
fn overlap_and_nearest_go_by_distance() {
    let (world, [player, friend, knight, _]) = corridor();
    let mut hits = Vec::new();
    world.overlap(rect(0., 0., 50., 10.), Filter::new().walls(true), &mut hits).unwrap();
    assert_eq!(hits.iter().map(|hit| hit.actor().unwrap()).collect::<Vec<_>>(), [friend, player, knight]);

    let enemies = Filter::new().asker(player);
    let nearest = world.nearest([0., 16.], MAX_VALUE, enemies).unwrap().unwrap();
    assert_eq!((nearest.thing, nearest.distance, nearest.point), (Thing::Shield(knight), 48., [48., 16.]));
    assert_eq!(world.nearest([0., 16.], 47., enemies), Ok(None));
    assert_eq!(world.nearest([80., 16.], 50., Filter::only_walls()).unwrap().unwrap().data, 9);
}

#[test]
fn an_index_changes_no_answer_and_does_not_go_stale() {
    let (mut rng, mut world) = (Rng::with_seed(1), World2::new());
    let mut spot = || [0; 2].map(|_| between(&mut rng, 0., 600.));
    let actors: Vec<_> =
        (0..300).map(|_| world.add(body().solid(Solid::new(circle(20., 0., 2.))), spot())).collect();
    for actor in actors.into_iter().take(60) {
        let (from, to, filter) = (spot(), spot(), Filter::new().walls(true));
        let ask = |world: &World2| {
            let (mut along, mut around) = (Vec::new(), Vec::new());
            world.cast_ray_all(from, to, filter, &mut along).unwrap();
            world.overlap(circle(from[0], from[1], 30.), filter, &mut around).unwrap();
            (along, around, world.nearest(to, 100., filter).unwrap())
        };
        world.teleport(actor, from).unwrap();
        let scanned = ask(&world);
        assert!(scanned.1.iter().any(|hit| hit.actor() == Some(actor)));
        world.prepare_queries();
        assert_eq!(ask(&world), scanned);
    }
}

#[test]
fn why_missed_gives_the_reason_or_the_shortfall() {
    let (mut world, [player, friend, knight, far]) = corridor();
    let ghost = world.add(ActorDef::new(), [20., 0.]);
    let spear = Hitbox::new(rect(0., 10., 115., 20.)).walls(Walls::Clip).unblockable(true);
    let attack = world.perform(player, Move::new(3).hit(2..=2, fist()).hit(3..=3, spear));
    assert_eq!(world.why_missed(attack, knight), Ok(Why::NoHitbox));
    assert_eq!(world.hit_ticks(2), []);
    assert!(matches!(world.why_missed(attack, knight), Ok(Why::Short { gap: 8., .. })));
    assert!(matches!(world.why_missed(attack, friend), Ok(Why::Passes { reason: MissReason::Team, .. })));
    assert_eq!(world.why_missed(attack, ghost), Ok(Why::NoTarget));
    world.set_invulnerable(knight, 2).unwrap();
    world.next();
    assert!(matches!(world.why_missed(attack, far), Ok(Why::Passes { reason: MissReason::Wall, .. })));
    assert!(matches!(
        world.why_missed(attack, knight),
        Ok(Why::Passes { reason: MissReason::Invulnerable, .. })
    ));
    world.set_invulnerable(knight, 0).unwrap();
    assert_eq!(world.why_missed(attack, knight), Ok(Why::Connects));
}

#[test]
fn why_missed_follows_a_sweep_to_its_nearest() {
    let mut world = World2::new();
    let victim = world.add(ActorDef::new().hurt(Hurtbox::new(circle(0., 0., 2.))), [137., 0.]);
    let shot = world.add_with(
        hazard(Hitbox::new(circle(0., 0., 1.)).sweep(true)),
        Spawn::at([0., 5.]).velocity([400., 0.]),
    );
    world.detect();
    let Ok(Why::Short { gap, .. }) = world.why_missed(world.own_attack(shot).unwrap(), victim) else {
        panic!()
    };
    assert_near([gap], [2.]);
}
