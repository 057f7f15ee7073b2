//! Meters, reactions and grabs: what the world does to an actor reaches its entity, and stays there.

use bevy_hitstop::Refused;
use bevy_hitstop::hitstop::{ActorDef, Dim3, Facing, Meter, Refusal};

use super::*;

pub(super) const RING: &str = "
    terrain = [{ rect = [-200, -10, 200, 0] }, { rect = [39, 0, 60, 99] }]
    moves.stand = { frames = 9, loop = 1 }
    moves.flinch = { frames = 9 }
    moves.thrown = { frames = 30 }
    moves.shove = { frames = 1, cost = { stamina = 6 }, hit = [{ rect = [8, 8, 40, 24], hitstun = 3, knockback = [4, 0], drain = { poise = 5 } }] }
    moves.reach = { frames = 4, hit = [{ frames = [1, 1], rect = [8, 8, 30, 24], grab = { play = 'toss', victim = 'thrown', at = [0, 40], stun = 2 } }] }
    moves.toss = { frames = 8, cues = [{ frame = 4, release = [-10, 0] }] }
    [[actors]]
    name = 'wrestler'
    idle = 'stand'
    hurt = [{ rect = [-8, 0, 8, 32] }]
    meters = { stamina = { max = 10, regain = 1, delay = 2 }, poise = { max = 10 } }
    reactions = [{ emptied = 'poise', play = 'flinch', face = true }, {}]
    [[actors]]
    name = 'boxer'
    mover = { rect = [-8, 0, 8, 32], gravity = 1 }
    hurt = [{ rect = [-8, 0, 8, 32] }]
    reactions = [{ corner_push = 1 }]";

/// Two wrestlers within reach, both facing right. The first plays a move on the next tick.
fn ring(first_move: &'static str) -> (App, Entity, Entity) {
    let (mut app, actor) = stage(RING);
    let a = app.spawn((actor("wrestler"), MovePlayer::playing(first_move)));
    let b = app.spawn((actor("wrestler"), at(30., 0.)));
    (app, a, b)
}

fn place(app: &App, entity: Entity) -> Vec2 {
    app.get::<Transform>(entity).translation.truncate()
}

fn stun(app: &App, entity: Entity) -> Option<Stunned> {
    app.world().get(entity).copied()
}

fn change<C: Component<Mutability = bevy::ecs::component::Mutable>>(
    app: &mut App,
    entity: Entity,
) -> Mut<'_, C> {
    app.world_mut().get_mut(entity).unwrap()
}

#[test]
fn knockback_moves_the_transform_and_a_stun_with_no_move_is_busy() {
    let (mut app, _, b) = ring("shove");
    app.record::<Recovered>();
    app.record::<MoveRefused>();
    app.edit(b).insert(Velocity2d::default());
    app.ticks(1);
    assert_eq!(stun(&app, b).map(|it| (it.ticks(), it.is_hitstun(), it.combo())), Some((Some(3), true, 1)));
    assert_eq!((app.get(b), app.take::<Hit2d>()[0].combo), (Velocity2d::new(vec2(4., 0.)), 1));

    change::<MovePlayer>(&mut app, b).stop();
    change::<MovePlayer>(&mut app, b).try_play("reach");
    assert!(app.get::<MovePlayer>(b).is_busy());
    app.ticks(2);
    assert_eq!((place(&app, b), app.take::<MoveRefused>()[0].reason), (vec2(38., 0.), Refusal::Stunned));
    app.ticks(1);
    assert_eq!((stun(&app, b), app.take::<Recovered>()[0].entity), (None, b));
    assert!(!app.get::<MovePlayer>(b).is_busy());
}

#[test]
fn a_reaction_turns_the_transform_round_for_good_and_plays_its_move() {
    // Each faces right: plainly, by two turns that cancel, and under a mirrored parent.
    let (plain, mirrored) = (Transform::IDENTITY, Transform::from_scale(vec3(-1., 1., 1.)));
    let from_behind = mirrored.with_rotation(Quat::from_xyzw(0., 1., 0., 0.));
    for (parent, own) in [(plain, plain), (plain, from_behind), (mirrored, mirrored)] {
        let (mut app, _, b) = ring("shove");
        app.record::<MeterEmptied>();
        let parent = app.spawn(parent.with_translation(vec3(30., 0., 0.)));
        app.edit(b).insert((own, ChildOf(parent), Meters::default().with("poise", 5.)));
        app.ticks(1);
        let emptied = app.take::<MeterEmptied>()[0];
        assert_eq!(
            (emptied.entity, combat(&mut app).catalog().meter_name(emptied.meter)),
            (b, Some("poise"))
        );
        assert_eq!(app.get::<Transform>(b).scale.x, -own.scale.x);

        // A new size makes the plugin give the world its facing again.
        change::<Transform>(&mut app, b).scale *= 2.;
        app.ticks(2);
        let (id, player) = (app.get::<ActorHandle>(b).id(), app.get::<MovePlayer>(b));
        assert_eq!((player.name(), player.frame()), (Some("flinch"), Some(2)));
        assert_eq!(
            (combat(&mut app).facing(id), combat(&mut app).position(id)),
            (Some(Facing::Left), Some([38., 0.]))
        );

        change::<Transform>(&mut app, b).scale.x *= -1.;
        app.ticks(1);
        assert_eq!(combat(&mut app).facing(id), Some(Facing::Right));
    }
}

#[test]
fn a_reaction_turns_and_moves_an_entity_in_3d() {
    let mut app = app_with::<Dim3>(unwatched());
    let set = app.move_set(
        "dimensions = 3
        actors = [
          { name = 'club', hit = [{ sphere = [0, 0, 0, 9], hitstun = 9, knockback = [0, 0, 2] }] },
          { name = 'ogre', hurt = [{ sphere = [0, 0, 0, 2] }], reactions = [{ face = true }] },
        ]",
    );
    app.spawn(Actor::new(set.clone(), "club"));
    let ogre = app.spawn((Actor::new(set, "ogre"), at(5., 0.)));
    app.ticks(3);
    assert_eq!(app.get::<Transform>(ogre), Transform::from_xyz(5., 0., 4.).with_scale(vec3(-1., 1., 1.)));
}

#[test]
fn a_corner_push_moves_the_attackers_transform() {
    let mut app = app_with::<bevy_hitstop::hitstop::Dim2>(unwatched());
    let set = app.move_set(RING);
    app.spawn(Level(set.clone()));
    let a = app.spawn((Actor::new(set.clone(), "boxer"), MovePlayer::playing("shove")));
    let b = app.spawn((Actor::new(set, "boxer"), at(30., 0.)));
    app.ticks(8);
    assert!(place(&app, a).distance(vec2(-11., 0.)) < 0.01, "{}", place(&app, a));
    assert!(place(&app, b).distance(vec2(31., 0.)) < 0.01, "{}", place(&app, b));
}

#[test]
fn a_victim_is_carried_whatever_its_transform_says_and_is_thrown() {
    let (mut app, a, b) = ring("reach");
    app.record::<Grabbed>();
    app.record::<Released>();
    app.ticks(1);
    let grabbed = app.take::<Grabbed>()[0];
    assert_eq!((grabbed.entity, grabbed.victim, grabbed.actor), (b, b, a));
    assert_eq!((app.get::<Holding>(a).entity(), app.get::<HeldBy>(b).entity()), (b, a));

    app.edit(a).insert(at(5., 0.));
    app.edit(b).insert(at(99., 0.)).remove::<Stunned>();
    app.ticks(3);
    assert_eq!((place(&app, b), stun(&app, b).map(|it| it.ticks())), (vec2(5., 40.), Some(None)));
    assert_eq!(
        (app.get::<MovePlayer>(a).name(), app.get::<MovePlayer>(b).name()),
        (Some("toss"), Some("thrown"))
    );
    app.ticks(2);
    let released = app.take::<Released>()[0];
    assert_eq!((released.entity, released.actor, place(&app, b)), (b, a, vec2(-15., 40.)));
    assert!(!app.edit(a).contains::<Holding>() && !app.edit(b).contains::<HeldBy>());
}

#[test]
fn an_entity_that_leaves_the_fight_is_no_longer_held_or_stunned() {
    let (mut app, a, b) = ring("reach");
    app.record::<Released>();
    app.ticks(2);
    app.edit(b).remove::<Actor>();
    app.ticks(1);
    assert_eq!((app.take::<Released>()[0].entity, stun(&app, b)), (b, None));
    assert!(!app.edit(a).contains::<Holding>() && !app.edit(b).contains::<HeldBy>());
}

#[test]
fn the_game_stuns_by_inserting_and_bursts_by_removing() {
    let (mut app, a, _) = ring("toss");
    app.ticks(1);
    app.edit(a).insert(Stunned::new(9));
    change::<MovePlayer>(&mut app, a).play("flinch");
    app.ticks(2);
    assert_eq!((stun(&app, a).unwrap().ticks(), app.get::<MovePlayer>(a).name()), (Some(7), Some("flinch")));
    app.edit(a).remove::<Stunned>();
    app.ticks(1);
    let id = app.get::<ActorHandle>(a).id();
    assert!(stun(&app, a).is_none() && !combat(&mut app).is_stunned(id));

    combat(&mut app).set_stunned(id, 5).unwrap();
    app.ticks(2);
    assert_eq!(stun(&app, a).unwrap().ticks(), Some(3));
}

#[test]
fn what_the_game_sets_during_a_tick_waits_for_the_next() {
    let (mut app, a, b) = ring("shove");
    app.edit(a).insert(Meters::default().with("stamina", 0.));
    let meddle = move |combat: Res<Combat2d>, mut meters: Query<&mut Meters>, mut commands: Commands| {
        if combat.tick() == 2 {
            meters.get_mut(a).unwrap().set("poise", 2.);
            commands.entity(a).insert(Stunned::new(9));
            commands.entity(b).remove::<Stunned>();
        }
    };
    app.add_systems(FixedPostUpdate, meddle.in_set(HitstopSystems::Amend));
    app.ticks(3);
    let (id, poise) = (app.get::<ActorHandle>(a).id(), combat(&mut app).catalog().meter("poise").unwrap());
    assert_eq!(
        (combat(&mut app).meter(id, poise), app.get::<Meters>(a).get("stamina")),
        (Some(2.), Some(3.))
    );
    assert_eq!((stun(&app, a).unwrap().ticks(), stun(&app, b)), (Some(8), None));
}

#[test]
fn meters_are_read_set_and_paid_with() {
    let (mut app, a, b) = ring("stand");
    app.record::<MoveRefused>();
    let meters =
        |app: &App, entity| ["stamina", "poise"].map(|name| app.get::<Meters>(entity).get(name).unwrap());
    let shove = |app: &mut App| {
        change::<MovePlayer>(app, a).try_play("shove");
        app.ticks(1);
    };
    shove(&mut app);
    assert_eq!((meters(&app, a), meters(&app, b)), ([4., 10.], [10., 5.]));
    shove(&mut app);
    assert_eq!(app.take::<MoveRefused>()[0].reason, Refusal::Cost);
    change::<Meters>(&mut app, a).set("stamina", 99.);
    shove(&mut app);
    assert_eq!((meters(&app, a), app.take::<MoveRefused>().len()), ([4., 10.], 0));
    app.ticks(4);
    assert_eq!((meters(&app, a), app.take::<Refused>()), ([6., 10.], vec![]));

    *change(&mut app, a) = Meters::default().with("mana", 1.).with("stamina", f32::NAN).with("poise", 3.);
    app.ticks(2);
    let [unknown, invalid] = &app.take::<Refused>()[..] else { panic!() };
    assert!(unknown.reason.contains("mana") && invalid.reason.contains("stamina"), "{unknown:?} {invalid:?}");
    assert_eq!((meters(&app, a), app.get::<Meters>(a).get("mana")), ([8., 3.], None));
}

#[test]
fn meters_made_in_code_go_by_number() {
    let (mut app, _) = stage(CAST);
    let kind = combat(&mut app).define_actor(ActorDef::new().meter(7, Meter::new(10.).regain(-1.))).unwrap();
    let entity = app.spawn(Actor::defined(kind));
    app.ticks(1);
    assert_eq!(app.get::<Meters>(entity).get_numbered(7), Some(9.));
    change::<Meters>(&mut app, entity).set_numbered(7, 4.);
    app.ticks(1);
    assert_eq!(app.get::<Meters>(entity).get_numbered(7), Some(3.));
}

#[test]
fn meters_keep_their_values_in_a_new_combat_that_numbers_them_otherwise() {
    let mut app = app_with::<bevy_hitstop::hitstop::Dim2>(unwatched());
    let set = app.move_set("actors = [{ name = 'ogre', meters = { poise.max = 9, rage.max = 9 } }]");
    let ogre = app.spawn((Actor::new(set.clone(), "ogre"), Meters::default().with("poise", 2.)));
    app.ticks(1);
    let swapped = "format = 1\nactors = [{ name = 'ogre', meters = { rage.max = 9, poise.max = 9 } }]";
    let swapped = bevy_hitstop::hitstop_files::Asset::parse(swapped, "test.toml").unwrap();
    app.world_mut().resource_mut::<Assets<MoveSet>>().insert(&set, swapped.into()).unwrap();
    app.insert_resource(Combat2d::default()).ticks(2);
    let meters = app.get::<Meters>(ogre);
    assert_eq!(
        (meters.get("poise"), meters.get("rage"), meters.get_numbered(0)),
        (Some(2.), Some(9.), Some(9.))
    );
}
