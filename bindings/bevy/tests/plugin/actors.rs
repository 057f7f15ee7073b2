//! Components, both ways, and clean-up.

use bevy::ecs::entity_disabling::Disabled;
use bevy_hitstop::Refused;
use bevy_hitstop::hitstop::{ActorDef, Hitbox, Move, circle};

use super::*;

#[test]
fn a_move_plays_from_the_tick_of_the_spawn_and_lands_once() {
    let (mut app, actor) = stage(CAST);
    let a = app.spawn((actor("knight"), MovePlayer::playing("jab")));
    let b = app.spawn((actor("knight"), at(30., 0.)));
    app.ticks(2);
    let [hit] = app.take::<Hit2d>()[..] else { panic!("not one hit") };
    assert_eq!((hit.entity, hit.attacker, hit.owner, hit.victim), (b, a, a, b));
    assert_eq!((hit.damage, hit.knockback, app.get(b)), (23., vec2(3., 1.), Health(77.)));

    app.ticks(4);
    let player = app.get::<MovePlayer>(a);
    assert_eq!((player.name(), player.frame(), player.is_busy()), (Some("jab"), Some(6), false));
    app.ticks(1);
    assert_eq!((app.get::<MovePlayer>(a).name(), damages(&mut app)), (None, vec![]));
}

#[test]
fn each_way_of_flipping_a_sprite_faces_left() {
    let half_turn = std::f32::consts::PI;
    for flipped in [
        Transform::from_scale(vec3(-1., 1., 1.)),
        Transform::from_rotation(Quat::from_rotation_y(half_turn)),
        Transform::from_rotation(Quat::from_rotation_z(half_turn)).with_scale(vec3(1., -1., 1.)),
    ] {
        let (mut app, actor) = stage(CAST);
        app.spawn((actor("knight"), flipped, MovePlayer::playing("jab")));
        let [left, _] = [-30., 30.].map(|x| app.spawn((actor("knight"), at(x, 0.))));
        app.ticks(3);
        let [hit] = app.take::<Hit2d>()[..] else { panic!("not one hit for {flipped:?}") };
        assert!(hit.victim == left && hit.knockback.abs_diff_eq(vec2(-3., 1.), 1e-4), "{flipped:?}");
    }
}

#[test]
fn a_changed_transform_sweeps_but_a_spawn_and_a_teleport_do_not() {
    let (mut app, actor) = stage(CAST);
    app.spawn((actor("knight"), at(50., -10.)));
    let shot = app.spawn((actor("shot"), at(100., 0.)));
    app.ticks(1);
    let id = app.get::<ActorHandle>(shot).id();
    combat(&mut app).teleport(id, [0., 0.]).unwrap();
    app.ticks(1);
    assert_eq!((damages(&mut app), app.get(shot)), (vec![], at(0., 0.)));
    app.edit(shot).insert(at(100., 0.));
    app.ticks(1);
    assert_eq!(damages(&mut app), [5.]);
}

#[test]
fn a_mover_lands_on_a_level_and_keeps_its_depth() {
    let mut app = stage("").0;
    let set = app.move_set(
        "tilemaps = [{ at = [-8, -16], tile = 16, rows = ['#'] }]
        actors = [{ name = 'crate', mover = { rect = [-4, 0, 4, 8], gravity = 1 } }]",
    );
    let level = app.spawn(Level(set.clone()));
    let body = app.spawn((Actor::new(set, "crate"), Transform::from_xyz(0., 20., 7.), Velocity2d::default()));
    app.ticks(2);
    assert_eq!(
        (app.get::<Transform>(body).translation, app.get::<Velocity2d>(body).0),
        (vec3(0., 17., 7.), vec2(0., -2.))
    );
    app.ticks(10);
    assert_eq!(
        (app.get::<Transform>(body).translation, app.get::<Velocity2d>(body).0),
        (vec3(0., 0., 7.), Vec2::ZERO)
    );

    let changed = |app: &mut App| app.edit(body).get_ref::<Transform>().unwrap().last_changed();
    let at_rest = changed(&mut app);
    app.ticks(2);
    assert_eq!(changed(&mut app), at_rest);
    app.edit(level).despawn();
    app.ticks(1);
    assert_eq!(app.get::<Transform>(body).translation.y, -1.);
}

#[test]
fn a_level_brings_its_own_spikes_and_takes_them_away() {
    let (mut app, actor) = stage(CAST);
    let rooms = [3, 40].map(|damage| {
        app.move_set(&format!(
            "tilemaps = [{{ at = [-4, 0], tile = 8, rows = ['^'] }}]
            actors = [{{ name = 'spikes', in_level = true, hazard = 0, hit = [{{ circle = [0, 0, 4], damage = {damage} }}] }}]"
        ))
    });
    let knight = app.spawn(actor("knight"));
    for (room, health) in rooms.iter().zip([97., 57.]) {
        let level = app.spawn(Level(room.clone()));
        app.ticks(1);
        assert_eq!((app.take::<Hit2d>().len(), app.get::<Health>(knight).0), (1, health));
        assert!(app.world().resource::<Combat2d>().level_actor(room, "spikes").is_some());
        app.edit(level).despawn();
        app.ticks(1);
        assert_eq!(combat(&mut app).actor_count(), 1);
    }
}

#[test]
fn teams_health_and_owners_apply_when_they_change() {
    let (mut app, actor) = stage(CAST);
    let a = app.spawn((actor("knight"), Team(1), Health(10.)));
    let b = app.spawn((actor("knight"), Team(1), at(4., 0.)));
    let shot = app.spawn((actor("shot"), Owner(a), at(2., 5.)));
    app.ticks(2);
    assert_eq!(damages(&mut app), [0.; 0]);

    app.edit(b).remove::<Team>();
    app.ticks(1);
    assert_eq!([a, b].map(|life| app.get::<Health>(life).0), [10., 95.]);
    app.edit(shot).insert(Owner(b));
    app.ticks(1);
    assert_eq!([a, b].map(|life| app.get::<Health>(life).0), [5., 95.]);
}

#[test]
fn an_actor_leaves_with_its_entity_or_its_component() {
    let (mut app, actor) = stage(CAST);
    app.record::<Exited>();
    let zone = app.spawn(actor("zone"));
    let gone = [(); 3].map(|()| app.spawn(actor("knight")));
    app.ticks(1);
    assert_eq!(combat(&mut app).actor_count(), 4);

    app.edit(gone[0]).despawn();
    app.edit(gone[1]).remove::<Actor>();
    app.edit(gone[2]).insert(Disabled);
    app.ticks(1);
    let exits: Vec<_> = app.take::<Exited>().iter().map(|exit| (exit.entity, exit.life)).collect();
    assert_eq!(exits, gone.map(|life| (zone, life)));
    assert_eq!((combat(&mut app).actor_count(), combat(&mut app).actor(gone[0])), (1, None));
    assert!(!app.edit(gone[1]).contains::<ActorHandle>());

    app.edit(gone[2]).remove::<Disabled>();
    app.ticks(1);
    let id = app.get::<ActorHandle>(gone[2]).id();
    assert_eq!(combat(&mut app).entity(id), Some(gone[2]));
}

#[test]
fn a_blast_spares_the_team_of_the_one_that_it_replaces() {
    let (mut app, actor) = stage(CAST);
    let [bomber, _, enemy] = [1, 1, 2].map(|team| app.spawn((actor("knight"), Team(team))));
    app.ticks(1);
    app.edit(bomber).despawn();
    app.spawn((actor("shot"), Owner(bomber)));
    app.ticks(1);
    let hits: Vec<_> = app.take::<Hit2d>().iter().map(|hit| (hit.owner, hit.victim)).collect();
    assert_eq!(hits, [(bomber, enemy)]);
}

#[test]
fn definitions_from_code_and_actors_with_no_entity_take_part() {
    let (mut app, actor) = stage(CAST);
    let mut world = combat(&mut app);
    let blast = |damage| Hitbox::new(circle(0., 0., 4.)).damage(damage);
    let (bare, mine) = (
        world.define_actor(ActorDef::new()).unwrap(),
        world.define_actor(ActorDef::new().hit(blast(1.))).unwrap(),
    );
    let burst = world.define_move(Move::new(9).hit(5..=5, blast(2.))).unwrap();
    world.spawn(mine, [0., 0.]).unwrap();
    let mut player = MovePlayer::default();
    player.play_defined(burst);
    player.set_frame(5);
    let caster = app.spawn((Actor::defined(bare), player));
    app.spawn(actor("knight"));
    app.ticks(1);
    let hits: Vec<_> = app.take::<Hit2d>().iter().map(|hit| (hit.attacker, hit.damage)).collect();
    assert_eq!(hits, [(Entity::PLACEHOLDER, 1.), (caster, 2.)]);
}

#[test]
fn a_new_combat_takes_in_the_entities_that_there_are() {
    let (mut app, actor) = stage(CAST);
    let knight = app.spawn((actor("knight"), at(5., 6.)));
    app.ticks(3);
    app.insert_resource(Combat2d::default()).ticks(1);
    let id = app.get::<ActorHandle>(knight).id();
    assert_eq!((combat(&mut app).tick(), combat(&mut app).position(id)), (1, Some([5., 6.])));
}

#[test]
fn a_mistake_is_told_once_and_stops_nobody_else() {
    let (mut app, actor) = stage(CAST);
    let unknown = app.spawn(actor("knihgt"));
    let lost = app.spawn((actor("shot"), at(f32::NAN, 0.)));
    let clumsy = app.spawn((actor("knight"), MovePlayer::playing("jba")));
    app.spawn((actor("zone"), Transform::from_scale(Vec3::ZERO)));
    app.ticks(5);
    let refusals: Vec<_> =
        app.take::<Refused>().into_iter().map(|refused| (refused.entity.unwrap(), refused.reason)).collect();
    assert_eq!(
        refusals.iter().map(|(entity, _)| *entity).collect::<Vec<_>>(),
        [unknown, lost, clumsy],
        "{refusals:?}"
    );
    assert_eq!(refusals[0].1, "test.toml: there is no actor named `knihgt`");
    assert!(refusals[1].1.contains("position") && refusals[2].1.contains("no move named `jba`"));
    assert_eq!((combat(&mut app).actor_count(), damages(&mut app)), (2, vec![]));
}

#[test]
fn a_scale_that_is_no_number_is_refused_under_a_parent_too() {
    let (mut app, actor) = stage(CAST);
    let room = app.spawn(at(5., 0.));
    let knight = app.spawn((actor("knight"), Transform::from_scale(Vec3::NAN), ChildOf(room)));
    app.ticks(2);
    let refusals = app.take::<Refused>();
    assert!(matches!(&refusals[..], [it] if it.entity == Some(knight) && it.reason.contains("scale")));
}

#[test]
fn an_actor_has_its_own_team_unless_it_has_been_reflected() {
    let (mut app, actor) = stage("actors = [{ name = 'loner' }, { name = 'dart', team = 2 }]");
    let (thrower, parrier) = (app.spawn(actor("loner")), app.spawn((actor("loner"), Team(5))));
    let darts =
        [app.spawn((actor("dart"), Owner(thrower))), app.spawn((actor("dart"), Owner(thrower), Team(1)))];
    let mut teams_after = |change: &dyn Fn(&mut EntityWorldMut<'_>)| {
        darts.iter().for_each(|&dart| change(&mut app.edit(dart)));
        app.ticks(1);
        let combat = combat(&mut app);
        darts.map(|dart| combat.team(combat.actor(dart).unwrap()))
    };
    assert_eq!(teams_after(&|_| ()), [Some(2), Some(1)]);
    assert_eq!(teams_after(&|dart| _ = dart.insert(Owner(parrier))), [Some(5); 2]);
    assert_eq!(teams_after(&|dart| _ = dart.remove::<Owner>()), [Some(2), Some(1)]);
    assert_eq!(teams_after(&|dart| _ = dart.remove::<Team>()), [Some(2); 2]);
}
