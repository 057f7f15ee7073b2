//! Whole moves: tries, cues and the actors that they spawn, the clock, and bones.

use bevy_hitstop::Refused;
use bevy_hitstop::hitstop::{Dim3, Refusal};

use super::*;

const WIZARD: &str = "
    moves.stand = { frames = 9, loop = 1 }
    moves.fizzle = { frames = 9 }
    moves.cast = { frames = 6, cues = [{ frame = 2, name = 'throw', props = { volume = 3 }, spawn = { actor = 'fireball', at = [10, 20], velocity = [5, 0] } }] }
    moves.roll = { frames = 8, motion = [{ frame = 5, at = [8, 0] }], windows = [{ name = 'safe', frames = [1, 4], invulnerable = true }, { frames = [5, 8], cancel = ['cast'] }] }
    moves.wave = { frames = 3, bones.hand = [{ frame = 1, at = [0, 10] }, { frame = 3, at = [20, 10], angle = 90 }] }
    actors = [
      { name = 'wizard', health = 100, idle = 'stand', reports = ['finished', 'dodged'], hurt = [{ rect = [-8, 0, 8, 32] }] },
      { name = 'fireball', placed = false, lifetime = 10, vanish = true, hit = [{ circle = [0, 0, 2], damage = 7, max_hits = 1 }] },
      { name = 'wand' },
    ]";

fn player(app: &mut App, entity: Entity) -> Mut<'_, MovePlayer> {
    app.world_mut().get_mut(entity).unwrap()
}

fn shown(app: &App, entity: Entity) -> (String, u32) {
    let player = app.get::<MovePlayer>(entity);
    (player.name().unwrap().into(), player.frame().unwrap())
}

#[test]
fn a_cue_spawns_an_entity_that_flies_and_goes_when_its_time_is_up() {
    let (mut app, actor) = stage(WIZARD);
    app.record::<Cued>();
    app.record::<ActorSpawned>();
    app.record::<ActorRemoved>();
    app.insert_resource(Log::<Vec3>(Vec::new())).add_observer(
        |removed: On<ActorRemoved>, transforms: Query<&Transform>, mut places: ResMut<Log<Vec3>>| {
            places.0.push(transforms.get(removed.entity).unwrap().translation);
        },
    );
    let facing_left = Transform::from_xyz(0., 0., 4.).with_scale(vec3(-1., 1., 1.));
    let wizard = app.spawn((actor("wizard"), facing_left, MovePlayer::playing("cast")));
    app.ticks(2);

    let ([cue], [spawned]) = (&app.take::<Cued>()[..], &app.take::<ActorSpawned>()[..]) else { panic!() };
    let (world, shot) = (combat(&mut app), spawned.entity);
    assert_eq!((cue.entity, world.catalog().cue_name(cue.cue_data)), (wizard, Some("throw")));
    assert_eq!(world.catalog().props_json(cue.props), Some(r#"{"volume":3}"#));
    assert_eq!((spawned.owner, world.actor_name(shot)), (wizard, Some("fireball")));
    assert_eq!(app.get::<Transform>(shot), facing_left.with_translation(vec3(-15., 20., 4.)));
    assert_eq!((app.get(shot), app.get(shot)), (Owner(wizard), Velocity2d::new(vec2(-5., 0.))));

    app.edit(shot).insert((Velocity2d::new(vec2(0., 1.)), MovePlayer::playing("fizzle")));
    app.ticks(8);
    assert_eq!(
        (app.get::<Transform>(shot).translation, shown(&app, shot)),
        (vec3(-15., 28., 4.), ("fizzle".into(), 8))
    );
    app.ticks(3);
    assert_eq!(app.take::<ActorRemoved>().iter().map(|it| it.entity).collect::<Vec<_>>(), [shot]);
    assert_eq!(app.world().resource::<Log<Vec3>>().0, [vec3(-15., 29., 4.)]);
    assert!(app.world().get_entity(shot).is_err());
    assert_eq!((combat(&mut app).actor_count(), app.take::<Refused>()), (1, vec![]));
}

#[test]
fn a_shot_that_comes_hits_and_vanishes_in_one_tick_has_an_entity_throughout() {
    let (mut app, actor) = stage(WIZARD);
    app.record::<ActorSpawned>();
    let look = |mut combat: ResMut<Combat2d>, owners: Query<&Owner>| {
        combat.veto(|contact| !owners.contains(contact.attacker));
    };
    app.add_systems(FixedPostUpdate, look.in_set(HitstopSystems::Veto));
    let wizard = app.spawn((actor("wizard"), MovePlayer::playing("cast")));
    let victim = app.spawn((actor("wizard"), at(22., 0.)));
    app.ticks(2);
    let ([hit], [spawned]) = (&app.take::<Hit2d>()[..], &app.take::<ActorSpawned>()[..]) else { panic!() };
    assert_eq!((hit.attacker, hit.owner, app.get(victim)), (spawned.entity, wizard, Health(93.)));
    assert!(app.world().get_entity(spawned.entity).is_err());
}

#[test]
fn the_games_own_entity_goes_with_its_actor_and_does_not_join_again() {
    let (mut app, actor) = stage(WIZARD);
    let shot = app.spawn(actor("fireball"));
    let sprite = app.spawn(ChildOf(shot));
    app.ticks(12);
    assert!([shot, sprite].iter().all(|&entity| app.world().get_entity(entity).is_err()));
    assert_eq!(combat(&mut app).actor_count(), 0);
}

#[test]
fn a_shot_is_turned_as_its_owner_is_in_3d() {
    let mut app = app_with::<Dim3>(unwatched());
    app.record::<ActorSpawned>();
    let set = app.move_set(
        "dimensions = 3
        moves.fire = { frames = 2, cues = [{ frame = 1, spawn = { actor = 'bolt', velocity = [0, 0, -2] } }] }
        actors = [{ name = 'bow' }, { name = 'bolt', placed = false }]",
    );
    let turn = Quat::from_rotation_y(std::f32::consts::FRAC_PI_2);
    app.spawn((Actor::new(set, "bow"), Transform::from_rotation(turn), MovePlayer::playing("fire")));
    app.ticks(3);
    let bolt = app.take::<ActorSpawned>()[0].entity;
    let Transform { translation, rotation, .. } = app.get(bolt);
    assert!(
        translation.abs_diff_eq(vec3(-6., 0., 0.), 0.01) && rotation.abs_diff_eq(turn, 0.001),
        "{translation}"
    );
}

#[test]
fn a_try_is_refused_or_waits_in_its_buffer_for_a_cancel() {
    let (mut app, actor) = stage(WIZARD);
    app.record::<MoveRefused>();
    app.record::<MoveFinished>();
    let wizard = app.spawn(actor("wizard"));
    app.ticks(1);
    assert!(!player(&mut app, wizard).is_busy() && shown(&app, wizard).0 == "stand");

    // A try never undoes a move that is played on the same tick.
    player(&mut app, wizard).play("roll");
    player(&mut app, wizard).try_play("cast");
    app.ticks(1);
    let [refused] = &app.take::<MoveRefused>()[..] else { panic!() };
    let cast = combat(&mut app).move_id(&actor("wizard"), "cast").unwrap();
    assert_eq!((refused.entity, refused.move_id, refused.reason), (wizard, cast, Refusal::Busy));
    assert!(player(&mut app, wizard).is_busy() && combat(&mut app).is_window_open(wizard, "safe"));

    player(&mut app, wizard).try_play_buffered("cast", 5);
    app.ticks(3);
    assert_eq!((shown(&app, wizard), app.get::<Transform>(wizard)), (("roll".into(), 4), at(6., 0.)));
    assert!(!combat(&mut app).is_window_open(wizard, "safe"));
    app.ticks(6);
    assert_eq!((shown(&app, wizard), app.take::<MoveRefused>().len()), (("cast".into(), 6), 0));
    let [finished] = &app.take::<MoveFinished>()[..] else { panic!() };
    assert_eq!((finished.entity, finished.played.id), (wizard, cast));

    player(&mut app, wizard).try_play("cats");
    app.ticks(1);
    assert!(app.take::<Refused>()[0].reason.contains("no move named `cats`"));
    player(&mut app, wizard).try_play_defined(cast, None);
    app.ticks(1);
    assert_eq!(shown(&app, wizard), ("cast".into(), 1));
}

#[test]
fn dodges_and_bumps_are_reported() {
    let (mut app, actor) = stage(WIZARD);
    app.record::<Dodged>();
    app.record::<Bumped>();
    let room = app.move_set(
        "terrain = [{ rect = [110, -9, 120, 9] }]
        actors = [{ name = 'cart', reports = ['bumped'], mover = { rect = [-1, -1, 1, 1] } }]",
    );
    app.spawn(Level(room.clone()));
    let cart = app.spawn((Actor::new(room, "cart"), at(100., 0.), Velocity2d::new(vec2(6., 0.))));
    let wizard = app.spawn((actor("wizard"), MovePlayer::playing("roll")));
    let shot = app.spawn((actor("fireball"), at(0., 9.)));
    app.ticks(3);
    let ([dodged], [bumped]) = (&app.take::<Dodged>()[..], &app.take::<Bumped>()[..]) else { panic!() };
    assert_eq!(
        (dodged.entity, dodged.attacker, bumped.entity, bumped.normal),
        (wizard, shot, cart, Vec2::NEG_X)
    );
}

#[test]
fn speed_and_time_scale_last_as_long_as_their_components() {
    let (mut app, actor) = stage(WIZARD);
    let moving = (Velocity2d::new(vec2(4., 0.)), MovePlayer::playing("fizzle"));
    let wizard = app.spawn((actor("wizard"), moving, Speed(4.), TimeScale(0.5)));
    app.ticks(3);
    assert_eq!((shown(&app, wizard).1, app.get::<Transform>(wizard)), (5, at(6., 0.)));
    app.edit(wizard).remove::<(Speed, TimeScale)>();
    app.ticks(2);
    assert_eq!((shown(&app, wizard).1, app.get::<Transform>(wizard)), (8, at(14., 0.)));
    app.edit(wizard).insert(Speed(-1.));
    app.ticks(1);
    assert!(app.take::<Refused>()[0].reason.contains("speed"));
}

#[test]
fn a_fight_can_take_the_time_scale_of_a_file() {
    let (mut app, actor) = stage(WIZARD);
    let slow = app.move_set("time_scale = 0.5");
    let fight = Combat2d::for_move_set(app.world().resource::<Assets<MoveSet>>().get(&slow).unwrap());
    app.insert_resource(fight.unwrap());
    let wand = app.spawn((actor("wand"), Velocity2d::new(vec2(4., 0.))));
    app.ticks(3);
    assert_eq!(app.get::<Transform>(wand), at(6., 0.));
}

#[test]
fn an_actor_on_a_bone_follows_the_keys_of_a_move() {
    let (mut app, actor) = stage(WIZARD);
    let facing_left = at(100., 0.).with_scale(vec3(-1., 1., 1.));
    let wizard = app.spawn((actor("wizard"), facing_left, MovePlayer::playing("wave")));
    let wand = app.spawn((actor("wand"), ChildOf(wizard), OnBone::new("hand").with_offset(at(2., 0.))));
    app.ticks(1);
    assert_eq!(app.get::<Transform>(wand), at(2., 10.));
    app.ticks(2);
    let Transform { translation, rotation, .. } = app.get(wand);
    assert!(translation.abs_diff_eq(vec3(20., 12., 0.), 0.01), "{translation}");
    assert!(rotation.abs_diff_eq(Quat::from_rotation_z(std::f32::consts::FRAC_PI_2), 0.001), "{rotation}");
    let world = combat(&mut app);
    let position = Vec2::from(world.world_position(world.actor(wand).unwrap()).unwrap());
    assert!(position.abs_diff_eq(vec2(80., 12.), 0.01), "{position}");

    app.edit(wand).insert(OnBone::new("foot"));
    app.ticks(1);
    assert!(app.take::<Refused>()[0].reason.contains("foot"));
}

#[test]
fn a_recording_plays_to_the_same_world_and_has_the_names() {
    let (mut app, actor) = stage(WIZARD);
    combat(&mut app).record(1 << 20).unwrap();
    let wizard = app.spawn((actor("wizard"), at(0., 0.)));
    app.spawn((actor("wizard"), at(40., 0.)));
    app.ticks(2);
    player(&mut app, wizard).play("cast");
    app.ticks(12);
    assert_eq!(damages(&mut app), [7.]);

    let recording = combat(&mut app).recording().unwrap();
    let (mut world, mut events) = (recording.start().unwrap(), default());
    recording.ticks().for_each(|_| _ = recording.step(&mut world, &mut events).unwrap());
    assert_eq!(world.checksum(), combat(&mut app).checksum());
    assert!(String::from_utf8_lossy(recording.get_labels()).contains("fireball"));
}
