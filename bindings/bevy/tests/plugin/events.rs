//! Messages, observers, and the game's say between the phases.

use bevy_hitstop::hitstop::{Absorption, MissReason, Verdict};
use bevy_hitstop::{Missed, Refused};

use super::*;

#[derive(Component)]
struct Marked;

#[test]
fn a_vetoed_contact_can_land_on_a_later_tick() {
    let (mut app, actor) = stage(CAST);
    let dodge = |mut combat: ResMut<Combat2d>, marked: Query<(), With<Marked>>| {
        combat.veto(|contact| marked.contains(contact.victim));
    };
    app.add_systems(FixedPostUpdate, dodge.in_set(HitstopSystems::Veto)).record::<Missed>();
    combat(&mut app).set_explain(true);
    app.spawn((actor("knight"), MovePlayer::playing("jab")));
    let dodger = app.spawn((actor("knight"), at(30., 0.), Marked));
    app.ticks(2);
    let misses = app.take::<Missed>();
    assert!(misses.iter().any(|miss| (miss.victim, miss.reason) == (dodger, MissReason::Vetoed)));
    assert_eq!(app.get::<Health>(dodger).0, 100.);
    app.edit(dodger).remove::<Marked>();
    app.ticks(1);
    assert_eq!(app.get::<Health>(dodger).0, 77.);
}

#[test]
fn an_amended_outcome_is_what_takes_effect_and_is_reported() {
    let (mut app, actor) = stage(CAST);
    let amend = |mut combat: ResMut<Combat2d>, marked: Query<(), With<Marked>>| {
        for mut outcome in combat.amend() {
            if marked.contains(outcome.blow().life) {
                outcome.set_verdict(Verdict::Absorbed(Absorption::Game));
            } else {
                outcome.set_damage(200.).unwrap();
            }
        }
    };
    app.add_systems(FixedPostUpdate, amend.in_set(HitstopSystems::Amend)).record::<Absorbed2d>();
    app.record::<Died>();
    app.spawn((actor("knight"), MovePlayer::playing("jab")));
    let armored = app.spawn((actor("knight"), at(30., 0.), Marked, Team(1)));
    let frail = app.spawn((actor("knight"), at(31., 0.), Team(1)));
    app.ticks(3);
    assert_eq!((damages(&mut app), app.get::<Health>(armored).0), (vec![200.], 100.));
    assert!(matches!(app.take::<Absorbed2d>()[..], [absorbed] if absorbed.entity == armored));
    assert!(matches!(app.take::<Died>()[..], [died] if [died.entity, died.victim] == [frail; 2]));
}

#[test]
fn observers_may_despawn_and_change_the_world_in_the_tick_of_the_hit() {
    let (mut app, actor) = stage(CAST);
    let knight = app.spawn((actor("knight"), at(50., -10.)));
    app.edit(knight).observe(|hit: On<Hit2d>, mut combat: ResMut<Combat2d>| {
        combat.set_invulnerable(hit.report.life, 30).unwrap();
    });
    let shot = app.spawn((actor("shot"), Velocity2d::new(vec2(100., 0.))));
    app.edit(shot)
        .observe(|hit: On<Connected2d>, mut commands: Commands| commands.entity(hit.entity).despawn());
    app.ticks(1);
    let id = app.get::<ActorHandle>(knight).id();
    assert!(app.world().get_entity(shot).is_err());
    assert_eq!(combat(&mut app).invulnerable_ticks(id), Some(30));
    app.ticks(1);
    assert_eq!((combat(&mut app).actor_count(), app.take::<Refused>()), (1, vec![]));
}

#[test]
fn a_mover_that_comes_down_has_landed() {
    let (mut app, actor) =
        stage("actors = [{ name = 'crate', mover = { rect = [-4, 0, 4, 8], gravity = 1 } }]");
    app.record::<Landed>();
    combat(&mut app).add_terrain(bevy_hitstop::hitstop::rect(-50., -8., 50., 0.)).unwrap();
    let mover = app.spawn((actor("crate"), at(0., 3.)));
    app.ticks(4);
    let landings: Vec<_> = app.take::<Landed>().iter().map(|it| (it.entity, it.actor, it.speed)).collect();
    assert_eq!(landings, [(mover, mover, 2.)]);
}

#[test]
fn blocks_clashes_walls_and_sensors_name_their_entities() {
    let (mut app, actor) = stage(CAST);
    app.record::<Blocked2d>();
    app.record::<Clashed2d>();
    app.record::<HitWall2d>();
    app.record::<Entered>();
    app.spawn((actor("knight"), MovePlayer::playing("jab")));
    let guard = app.spawn((actor("knight"), at(30., 0.)));
    let zone = app.spawn((actor("zone"), at(50., 0.)));
    let [one, other] = [(); 2].map(|()| app.spawn((actor("shot"), at(0., 200.))));
    let stray = app.spawn((actor("shot"), at(0., 400.), Velocity2d::new(vec2(50., 0.))));
    combat(&mut app).add_terrain(bevy_hitstop::hitstop::rect(20., 390., 21., 410.)).unwrap();
    app.ticks(1);
    let (id, mut world) = (app.get::<ActorHandle>(guard).id(), combat(&mut app));
    let high = world.catalog().tag("high").unwrap();
    world.set_guards(id, high).unwrap();
    app.ticks(1);

    assert!(matches!(app.take::<Blocked2d>()[..], [block] if (block.entity, block.damage) == (guard, 1.)));
    assert!(matches!(app.take::<Entered>()[..], [entry] if (entry.entity, entry.life) == (zone, guard)));
    assert!(matches!(app.take::<HitWall2d>()[..], [wall] if (wall.entity, wall.normal) == (stray, -Vec2::X)));
    let clashes: Vec<_> = app.take::<Clashed2d>().iter().map(|clash| (clash.attacker, clash.other)).collect();
    assert_eq!(clashes, [(one, other), (other, one)]);
}
