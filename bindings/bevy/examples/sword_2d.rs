//! A knight and a dummy. Arrows walk and jump, Z slashes and X throws a knife.
//!
//! `cargo run --example sword_2d --features window`. All that is seen is the debug drawing, and the boxes
//! are in `assets/sword.toml`, which reloads when it is saved.

use bevy::prelude::*;
use bevy_hitstop::prelude::*;

const WALK: f32 = 2.5;
const JUMP: f32 = 7.5;

#[derive(Component)]
struct Knight;

#[derive(Resource)]
struct Moves(Handle<MoveSet>);

/// A ring that grows where a blow landed.
#[derive(Component)]
struct Spark {
    at: Vec2,
    color: Color,
    life: Timer,
}

fn main() {
    App::new()
        .add_plugins((DefaultPlugins, HitstopPlugin2d::default(), HitstopDebugPlugin2d::default()))
        .insert_resource(Time::<Fixed>::from_hz(60.0))
        .add_systems(Startup, setup)
        .add_systems(Update, (attack, draw_health, draw_sparks))
        .add_systems(FixedUpdate, walk)
        .add_observer(|hit: On<Hit2d>, commands: Commands| spark(commands, hit.point, Color::WHITE))
        .add_observer(|block: On<Blocked2d>, commands: Commands| {
            spark(commands, block.point, Color::hsl(55.0, 0.9, 0.6))
        })
        .run();
}

fn setup(mut commands: Commands, assets: Res<AssetServer>) {
    let moves = assets.load("sword.toml");
    commands.spawn((Camera2d, Transform::from_scale(Vec3::splat(0.4))));
    commands.spawn(Level(moves.clone()));
    let place = |x| Transform::from_xyz(x, -64.0, 0.0);
    commands.spawn((Knight, Actor::new(moves.clone(), "knight"), place(-40.0), Velocity2d::default()));
    commands
        .spawn((
            Actor::new(moves.clone(), "dummy"),
            place(40.0).with_scale(vec3(-1.0, 1.0, 1.0)),
            Velocity2d::default(),
        ))
        .observe(|hit: On<Hit2d>, mut velocities: Query<&mut Velocity2d>| -> Result {
            info!("{} damage", hit.damage);
            velocities.get_mut(hit.entity)?.0 = hit.knockback;
            Ok(())
        })
        .observe(|died: On<Died>, mut commands: Commands| {
            commands.entity(died.entity).insert(Health(100.0));
        });
    commands.insert_resource(Moves(moves));
}

fn walk(
    keys: Res<ButtonInput<KeyCode>>,
    combat: Res<Combat2d>,
    knight: Single<(&ActorHandle, &mut Velocity2d, &mut Transform), With<Knight>>,
) {
    let (handle, mut velocity, mut transform) = knight.into_inner();
    let way = f32::from(keys.pressed(KeyCode::ArrowRight)) - f32::from(keys.pressed(KeyCode::ArrowLeft));
    velocity.x = way * WALK;
    if way != 0.0 {
        transform.scale.x = way;
    }
    if keys.pressed(KeyCode::ArrowUp) && combat.is_grounded(handle.id()) {
        velocity.y = JUMP;
    }
}

fn attack(
    mut commands: Commands,
    keys: Res<ButtonInput<KeyCode>>,
    moves: Res<Moves>,
    knight: Single<(Entity, &mut MovePlayer, &Transform), With<Knight>>,
) {
    let (knight, mut player, transform) = knight.into_inner();
    if keys.just_pressed(KeyCode::KeyZ) {
        player.try_play_buffered("slash", 6);
    }
    if keys.just_pressed(KeyCode::KeyX) {
        let from = transform.with_translation(transform.translation + Vec3::Y * 22.0);
        let velocity = Velocity2d::new(Vec2::X * 9.0 * transform.scale.x);
        commands
            .spawn((Actor::new(moves.0.clone(), "knife"), Owner(knight), from, velocity))
            .observe(despawn::<Connected2d>)
            .observe(despawn::<HitWall2d>);
    }
}

fn despawn<E: EntityEvent>(event: On<E>, mut commands: Commands) {
    commands.entity(event.event_target()).try_despawn();
}

fn spark(mut commands: Commands, at: Vec2, color: Color) {
    commands.spawn(Spark { at, color, life: Timer::from_seconds(0.4, TimerMode::Once) });
}

fn draw_sparks(
    mut commands: Commands,
    mut gizmos: Gizmos,
    time: Res<Time>,
    sparks: Query<(Entity, &mut Spark)>,
) {
    for (entity, mut spark) in sparks {
        let age = spark.life.tick(time.delta()).fraction();
        gizmos.circle_2d(spark.at, 3.0 + 10.0 * age, spark.color.with_alpha(1.0 - age));
        if spark.life.is_finished() {
            commands.entity(entity).despawn();
        }
    }
}

fn draw_health(mut gizmos: Gizmos, lives: Query<(&Transform, &Health)>) {
    for (transform, health) in &lives {
        let left = transform.translation.truncate() + vec2(-15.0, 48.0);
        gizmos.rect_2d(left + Vec2::X * 15.0, vec2(32.0, 3.0), Color::srgb(0.5, 0.5, 0.5));
        gizmos.ray_2d(left, Vec2::X * 0.3 * health.max(0.0), Color::WHITE);
    }
}
