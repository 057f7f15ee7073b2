//! A fight under bevy_ggrs's sync test, which rolls back on every frame and compares checksums. Shots come
//! and go all the time, and one kind of fighter, with what it carries, dies and is spawned again.

use bevy_ggrs::prelude::*;
use bevy_ggrs::{LocalInputs, RollbackFrameCount};
use bevy_hitstop::Refused;
use bevy_hitstop::hitstop::Facing;

use super::*;

type Config = GgrsConfig<u8>;

const FRAMES: i32 = 240;
const FIGHT: &str = "
    terrain = [{ rect = [-200, -10, 200, 0] }, { rect = [-130, 0, -120, 99] }, { rect = [120, 0, 130, 99] }]
    moves.jab = { frames = 9, hit = [{ frames = [2, 4], rect = [8, 10, 60, 28], damage = 9, hitstop = [2, 3], knockback = [2, 3] }] }
    [[actors]]
    name = 'fighter'
    health = 40
    bones.head = {}
    mover = { rect = [-8, 0, 8, 32], gravity = 0.5, friction = [0.1, 0] }
    push = [{ rect = [-8, 0, 8, 32] }]
    hurt = [{ rect = [-8, 0, 8, 32] }, { bone = 'head', circle = [0, 0, 5], multiplier = 2 }]
    [[actors]]
    name = 'buckler'
    shield = [{ rect = [10, 24, 12, 30] }]
    [[actors]]
    name = 'shot'
    hit = [{ circle = [0, 0, 2], damage = 3, sweep = true, walls = 'end' }]";

#[derive(Resource, Default)]
struct Trace {
    /// By frame, as last played.
    checksums: Vec<u64>,
    /// Of all ticks, also those played again.
    ticks: usize,
    hits: usize,
    deaths: usize,
    mismatches: usize,
}

#[derive(Resource)]
struct Set(Handle<MoveSet>);

#[derive(Component, Clone, Copy)]
struct Clutter;

fn spawn_fighter(commands: &mut Commands, set: &Set, team: u32) {
    let side = if team == 0 { 1. } else { -1. };
    commands.spawn((
        Actor::new(set.0.clone(), "fighter"),
        at(-25. * side, 0.).with_scale(vec3(side, 1., 1.)),
        (Team(team), Velocity2d::default()),
        children![(Name::new("head"), at(0., 36.), Rollback), Actor::new(set.0.clone(), "buckler")],
    ));
}

fn control(
    mut commands: Commands,
    (inputs, set): (Res<PlayerInputs<Config>>, Res<Set>),
    mut fighters: Query<(Entity, &Team, &Transform, &mut MovePlayer, &mut Velocity2d)>,
    mut heads: Query<&mut Transform, (With<Name>, Without<Team>)>,
) {
    heads.iter_mut().for_each(|mut head| head.translation.x = f32::from(inputs[0].0 % 4));
    for (entity, team, transform, mut player, mut velocity) in
        fighters.iter_mut().sort_by_key::<&Team, _>(|team| team.0)
    {
        let (input, side) = (inputs[team.0 as usize].0, transform.scale.x);
        if input & 1 != 0 {
            velocity.x = 2. * side;
        }
        if input & 6 == 6 && !player.is_busy() {
            player.play("jab");
        }
        for height in (0..3).filter(|_| input & 24 == 24) {
            let from = at(transform.translation.x, 10. + 15. * height as f32);
            let shot = (
                Actor::new(set.0.clone(), "shot"),
                Owner(entity),
                from,
                Velocity2d::new(vec2(15. * side, 0.)),
            );
            commands.spawn(shot);
        }
    }
}

/// `clutter` shifts the numbers of entities and the order of queries, as two peers' cameras and sparks do.
fn play(check_distance: usize, clutter: bool, flaw: bool) -> Trace {
    let mut session = SessionBuilder::<Config>::new().with_check_distance(check_distance);
    for player in 0..2 {
        session = session.add_player(PlayerType::Local, player).unwrap();
    }
    let read_inputs = |mut commands: Commands, frame: Res<RollbackFrameCount>| {
        let input =
            |player: usize| ((frame.0 as u32 * 2 + player as u32).wrapping_mul(2_654_435_761) >> 20) as u8;
        commands.insert_resource(LocalInputs::<Config>(
            [0, 1].into_iter().map(|player| (player, input(player))).collect(),
        ));
    };
    let note =
        move |mut trace: ResMut<Trace>, mut combat: ResMut<Combat2d>, frame: Res<RollbackFrameCount>| {
            trace.ticks += 1;
            if flaw && let Some(actor) = { combat.actors().next() } {
                combat.set_data(actor, trace.ticks as u64).unwrap();
            }
            trace.checksums.truncate(frame.0 as usize - 1);
            trace.checksums.push(combat.checksum());
        };

    let mut app = bare_app(unwatched());
    app.add_plugins((GgrsPlugin::<Config>::default(), HitstopRollbackPlugin2d::default()))
        .insert_resource(Session::SyncTest(session.start_synctest_session().unwrap()))
        .init_resource::<Trace>()
        .add_systems(ReadInputs, read_inputs)
        .add_systems(
            GgrsSchedule,
            (control.before(HitstopSystems::Prepare), note.after(HitstopSystems::Report)),
        )
        .add_systems(Startup, |mut commands: Commands, set: Res<Set>| {
            commands.spawn(Level(set.0.clone()));
            (0..2).for_each(|team| spawn_fighter(&mut commands, &set, team));
        })
        .add_observer(|_: On<SyncTestMismatch>, mut trace: ResMut<Trace>| trace.mismatches += 1)
        .add_observer(|hit: On<Hit2d>, mut velocities: Query<&mut Velocity2d>, mut trace: ResMut<Trace>| {
            velocities.get_mut(hit.entity).unwrap().0 = hit.knockback;
            trace.hits += 1;
        })
        .add_observer(|hit: On<Connected2d>, shots: Query<(), With<Owner>>, mut commands: Commands| {
            if shots.contains(hit.entity) {
                commands.entity(hit.entity).despawn();
            }
        })
        .add_observer(|wall: On<HitWall2d>, mut commands: Commands| {
            commands.entity(wall.entity).despawn_rollback()
        })
        .add_observer(
            |died: On<Died>,
             teams: Query<&Team>,
             set: Res<Set>,
             mut trace: ResMut<Trace>,
             mut commands: Commands| {
                spawn_fighter(&mut commands, &set, teams.get(died.entity).unwrap().0);
                commands.entity(died.entity).despawn();
                trace.deaths += 1;
            },
        );
    if clutter {
        app.add_systems(
            Update,
            |mut commands: Commands,
             old: Query<(Entity, Has<Actor>), With<Clutter>>,
             actors: Query<Entity, With<Actor>>| {
                old.iter()
                    .filter(|&(_, is_actor)| !is_actor)
                    .for_each(|(entity, _)| commands.entity(entity).despawn());
                commands.spawn_batch([Clutter; 200]);
                actors.iter().step_by(2).for_each(|entity| _ = commands.entity(entity).insert(Clutter));
            },
        );
    }
    app.record::<Refused>();
    let set = Set(app.move_set(FIGHT));
    app.insert_resource(set).ticks(FRAMES as u32 + 1);
    assert_eq!(app.take::<Refused>(), []);
    app.world_mut().remove_resource().unwrap()
}

#[test]
fn a_fight_with_rollbacks_is_the_fight_without_them() {
    let plain = play(0, false, false);
    assert!(plain.hits > 40 && plain.deaths > 3, "{} hits and {} deaths", plain.hits, plain.deaths);
    assert_eq!((plain.ticks, plain.checksums.len()), (FRAMES as usize, FRAMES as usize));
    for (check_distance, clutter) in [(2, false), (7, true)] {
        let rolled = play(check_distance, clutter, false);
        assert!(rolled.ticks > check_distance * plain.ticks);
        let first_apart = plain.checksums.iter().zip(&rolled.checksums).position(|(a, b)| a != b);
        assert_eq!(
            (rolled.mismatches, first_apart, rolled.checksums.len()),
            (0, None, plain.checksums.len())
        );
    }
}

/// The checksum of each frame as last played, while a door comes and goes and a statue waves a joint from a
/// turntable. Nothing is marked for `Rollback` by hand. On frame 20 the file is saved again, if `is_edited`.
fn play_among_props(check_distance: usize, is_edited: bool) -> Vec<u64> {
    #[derive(Component)]
    struct Restless;

    let session = SessionBuilder::<Config>::new().with_check_distance(check_distance);
    let session =
        (0..2).fold(session, |session, player| session.add_player(PlayerType::Local, player).unwrap());
    let direct = |mut commands: Commands,
                  (frame, set): (Res<RollbackFrameCount>, Res<Set>),
                  doors: Query<Entity, With<Level>>,
                  mut restless: Query<&mut Transform, With<Restless>>| {
        restless.iter_mut().for_each(|mut transform| transform.translation.y += 1.);
        match frame.0 % 10 {
            3 => _ = commands.spawn(Level(set.0.clone())),
            8 => doors.iter().for_each(|door| commands.entity(door).despawn()),
            _ => {}
        }
    };
    let note = |mut trace: ResMut<Trace>, combat: Res<Combat2d>, frame: Res<RollbackFrameCount>| {
        trace.checksums.truncate(frame.0 as usize - 1);
        trace.checksums.push(combat.checksum());
    };

    let mut app = bare_app(unwatched());
    app.add_plugins((GgrsPlugin::<Config>::default(), HitstopRollbackPlugin2d::default()))
        .insert_resource(Session::SyncTest(session.start_synctest_session().unwrap()))
        .init_resource::<Trace>()
        .add_systems(ReadInputs, |mut commands: Commands| {
            commands.insert_resource(LocalInputs::<Config>([(0, 0), (1, 0)].into_iter().collect()));
        })
        .add_systems(
            GgrsSchedule,
            (direct.before(HitstopSystems::Prepare), note.after(HitstopSystems::Report)),
        );
    let statue =
        "history = 2\nactors = [{ name = 'statue', bones.head = {}, hurt = [{ bone = 'head', circle = [0, 0, 5] }] },
        { name = 'lift', in_level = true, velocity = [1, 0] }, { name = 'lamp', in_level = true, parent = 'lift' }]";
    let set = app.move_set(&format!("terrain = [{{ rect = [0, 0, 9, 9] }}]\n{statue}"));
    let neck = (Restless, at(0., 0.), children![(Restless, Name::new("head"), at(0., 36.))]);
    app.spawn((Restless, at(0., 0.), children![(Actor::new(set.clone(), "statue"), children![neck])]));
    app.insert_resource(Set(set.clone())).ticks(20);
    if is_edited {
        let edited = format!("format = 1\nterrain = [{{ rect = [0, 0, 7, 7] }}]\n{statue}");
        let edited = bevy_hitstop::hitstop_files::Asset::parse(&edited, "test.toml").unwrap();
        app.world_mut().resource_mut::<Assets<MoveSet>>().insert(&set, edited.into()).unwrap();
    }
    app.ticks(21);
    app.world_mut().remove_resource::<Trace>().unwrap().checksums
}

#[test]
fn levels_joints_and_ancestors_roll_back_unmarked_and_a_reload_waits() {
    let plain = play_among_props(0, false);
    assert_eq!(plain.len(), 40);
    assert_eq!(play_among_props(4, false), plain);
    assert_eq!(play_among_props(4, true), plain);
}

/// What was last seen on each frame: the checksum, and where the entities of fireballs are.
#[derive(Resource, Default)]
struct Sightings(Vec<(u64, Vec<[u32; 2]>)>);

/// Two wizards throw fireballs, which hit or burn out, and which the game steers by a component of its own that is
/// not rolled back.
fn duel(check_distance: usize) -> (Sightings, Trace) {
    #[derive(Component)]
    struct Rising;

    let session = SessionBuilder::<Config>::new().with_check_distance(check_distance);
    let session =
        (0..2).fold(session, |session, player| session.add_player(PlayerType::Local, player).unwrap());
    let direct = |frame: Res<RollbackFrameCount>,
                  wizards: Query<(&Team, &mut MovePlayer, &mut Speed)>,
                  shots: Query<&mut Velocity2d, With<Rising>>| {
        for (team, mut player, mut speed) in wizards {
            if frame.0 % (5 + team.0 as i32) == 0 {
                player.try_play_buffered("cast", 3);
                speed.0 = 2.5 - speed.0;
            }
        }
        shots.into_iter().for_each(|mut velocity| velocity.y += 1.);
    };
    let note = |mut seen: ResMut<Sightings>,
                (combat, frame): (Res<Combat2d>, Res<RollbackFrameCount>),
                shots: Query<(Entity, &Transform), With<Owner>>| {
        let mut places = Vec::new();
        for (entity, transform) in shots {
            let position = combat.position(combat.actor(entity).unwrap()).unwrap();
            assert_eq!(transform.translation.truncate(), position.into());
            places.push(position.map(f32::to_bits));
        }
        assert_eq!(combat.actor_count(), 4 + places.len());
        places.sort_unstable();
        seen.0.truncate(frame.0 as usize - 1);
        seen.0.push((combat.checksum(), places));
    };

    let mut app = bare_app(unwatched());
    app.add_plugins((GgrsPlugin::<Config>::default(), HitstopRollbackPlugin2d::default()))
        .insert_resource(Session::SyncTest(session.start_synctest_session().unwrap()))
        .init_resource::<Trace>()
        .init_resource::<Sightings>()
        .add_systems(ReadInputs, |mut commands: Commands| {
            commands.insert_resource(LocalInputs::<Config>([(0, 0), (1, 0)].into_iter().collect()));
        })
        .add_systems(
            GgrsSchedule,
            (direct.before(HitstopSystems::Prepare), note.after(HitstopSystems::Report)),
        )
        .add_observer(|_: On<SyncTestMismatch>, mut trace: ResMut<Trace>| trace.mismatches += 1)
        .add_observer(|spawned: On<ActorSpawned>, teams: Query<&Team>, mut commands: Commands| {
            if teams.get(spawned.owner) == Ok(&Team(1)) {
                commands.entity(spawned.entity).insert(Rising);
            }
        })
        .add_observer(|hit: On<Hit2d>, owners: Query<&Owner>, mut trace: ResMut<Trace>| {
            assert_eq!(owners.get(hit.attacker), Ok(&Owner(hit.owner)));
            trace.hits += 1;
        });
    app.record::<Refused>();
    let set = app.move_set(
        "[moves.cast]
        frames = 7
        bones.hand = [{ frame = 1, at = [0, 9] }, { frame = 7, at = [9, 9], angle = 70 }]
        cues = [{ frame = 2, spawn = { actor = 'fireball', at = [10, 20], velocity = [6, 0] } }]
        [[actors]]
        name = 'wizard'
        hurt = [{ rect = [-8, 0, 8, 32] }]
        [[actors]]
        name = 'wand'
        [[actors]]
        name = 'fireball'
        placed = false
        lifetime = 12
        vanish = true
        hit = [{ circle = [0, 0, 2], damage = 1, max_hits = 1, hitstop = [0, 2] }]",
    );
    for (team, side) in [(0, 1.), (1, -1.)] {
        let place = at(-30. * side, 0.).with_scale(vec3(side, 1., 1.));
        let wand = (Actor::new(set.clone(), "wand"), OnBone::new("hand"));
        app.spawn((Actor::new(set.clone(), "wizard"), place, Team(team), Speed(1.), children![wand]));
    }
    app.ticks(121);
    assert_eq!(app.take::<Refused>(), []);
    (app.world_mut().remove_resource().unwrap(), app.world_mut().remove_resource().unwrap())
}

#[test]
fn the_entities_of_actors_that_come_and_go_by_themselves_roll_back() {
    let (plain, trace) = duel(0);
    assert!(trace.hits > 8 && plain.0.iter().any(|(_, shots)| shots.len() > 2), "{} hits", trace.hits);
    for check_distance in [2, 7] {
        let (rolled, trace) = duel(check_distance);
        assert_eq!((trace.mismatches, &rolled.0), (0, &plain.0));
    }
}

/// What was last seen on each frame: the checksum, and each wrestler's components as text.
#[derive(Resource, Default)]
struct Bout(Vec<(u64, Vec<String>)>);

/// Two wrestlers shove and throw each other, while the game steers them by their components. Now and then one that is
/// holding the other is despawned and replaced.
fn wrestle(check_distance: usize) -> (Bout, Trace) {
    let session = SessionBuilder::<Config>::new().with_check_distance(check_distance);
    let session =
        (0..2).fold(session, |session, player| session.add_player(PlayerType::Local, player).unwrap());
    let wrestler =
        |set: &Set, team| (Actor::new(set.0.clone(), "wrestler"), Team(team), Velocity2d::default());
    let direct =
        move |mut commands: Commands,
              (frame, set): (Res<RollbackFrameCount>, Res<Set>),
              mut wrestlers: Query<(Entity, &Team, &mut MovePlayer, &mut Transform, &mut Meters)>,
              states: Query<(Has<Stunned>, Has<Holding>)>| {
            for (entity, team, mut player, mut transform, mut meters) in &mut wrestlers {
                let roll = (frame.0 as u32 * 2 + team.0).wrapping_mul(2_654_435_761) >> 20;
                let ((is_stunned, is_holding), side) =
                    (states.get(entity).unwrap(), [1., -1.][team.0 as usize]);
                if !is_stunned {
                    transform.translation = vec3(-12. * side, 0., 0.);
                }
                match roll % 12 {
                    0..=2 => player.try_play("shove"),
                    3 => player.try_play("reach"),
                    4 | 5 if !is_stunned => transform.scale.x = side,
                    6 => transform.scale.x = -side,
                    10 | 11 => meters.set("poise", 5.),
                    7 if is_stunned => _ = commands.entity(entity).remove::<Stunned>(),
                    8 if roll.is_multiple_of(5) => _ = commands.entity(entity).insert(Stunned::new(2)),
                    9 if is_holding => {
                        commands.entity(entity).despawn();
                        commands.spawn(wrestler(&set, team.0));
                    }
                    _ => {}
                }
            }
        };
    let note = |mut bout: ResMut<Bout>,
                (combat, frame): (Res<Combat2d>, Res<RollbackFrameCount>),
                wrestlers: Query<(&Team, &ActorHandle, &Transform, &Meters)>,
                states: Query<(Option<&Stunned>, Option<&HeldBy>)>| {
        let seen = wrestlers.iter().sort_by_key::<&Team, _>(|team| team.0);
        let seen = seen.map(|(_, handle, transform, meters)| {
            let (stunned, held_by) = states.get(combat.entity(handle.id()).unwrap()).unwrap();
            assert_eq!(transform.scale.x < 0., combat.facing(handle.id()) == Some(Facing::Left));
            let holder = held_by.map(|held_by| combat.actor(held_by.entity()).unwrap());
            assert_eq!(holder, combat.holder(handle.id()));
            format!("{transform:?} {meters:?} {stunned:?} held: {}", holder.is_some())
        });
        bout.0.truncate(frame.0 as usize - 1);
        bout.0.push((combat.checksum(), seen.collect()));
    };

    let mut app = bare_app(unwatched());
    app.add_plugins((GgrsPlugin::<Config>::default(), HitstopRollbackPlugin2d::default()))
        .insert_resource(Session::SyncTest(session.start_synctest_session().unwrap()))
        .init_resource::<Trace>()
        .init_resource::<Bout>()
        .add_systems(ReadInputs, |mut commands: Commands| {
            commands.insert_resource(LocalInputs::<Config>([(0, 0), (1, 0)].into_iter().collect()));
        })
        .add_systems(
            GgrsSchedule,
            (direct.before(HitstopSystems::Prepare), note.after(HitstopSystems::Report)),
        )
        .add_observer(|_: On<SyncTestMismatch>, mut trace: ResMut<Trace>| trace.mismatches += 1)
        .add_observer(|_: On<MeterEmptied>, mut trace: ResMut<Trace>| trace.hits += 1);
    app.record::<Refused>();
    let set = Set(app.move_set(reactions::RING));
    (0..2).for_each(|team| _ = app.spawn(wrestler(&set, team)));
    app.insert_resource(set).ticks(FRAMES as u32 + 1);
    assert_eq!(app.take::<Refused>(), []);
    (app.world_mut().remove_resource().unwrap(), app.world_mut().remove_resource().unwrap())
}

#[test]
fn meters_stuns_turns_and_holds_roll_back() {
    let (plain, trace) = wrestle(0);
    let held = plain.0.iter().filter(|(_, seen)| seen.iter().any(|it| it.ends_with("held: true"))).count();
    assert!(trace.hits > 2 && held > 8, "{} meters emptied, and {held} frames held", trace.hits);
    for check_distance in [2, 7] {
        let (rolled, trace) = wrestle(check_distance);
        assert_eq!((trace.mismatches, &rolled.0), (0, &plain.0));
    }
}

#[test]
fn the_sync_test_sees_a_flaw_in_the_world() {
    assert!(play(2, false, true).mismatches > 0);
}
