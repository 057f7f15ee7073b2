//! A knight climbs the stairs of a mesh level and swings. The sword hits one guard, rings on a pillar, and spares the
//! guard behind it. The knight plays by itself until you press a key: the arrows walk, and Space swings.
//!
//! `cargo run --example pillar_3d --features window`. `assets/keep.toml` joins the level and the clips, which are glTF.

use bevy::core_pipeline::tonemapping::Tonemapping;
use bevy::prelude::*;
use bevy_hitstop::prelude::*;

/// Metres a tick.
const WALK: f32 = 0.05;
/// The x at which the knight, left to itself, stops to swing.
const BEFORE_THE_PILLAR: f32 = 4.1;

#[derive(Component)]
struct Hero;

/// Where the sword last rang.
#[derive(Resource, Default)]
struct Spark(Option<Vec3>);

fn main() {
    App::new()
        .add_plugins((DefaultPlugins, HitstopPlugin3d::default(), HitstopDebugPlugin3d::default()))
        .insert_resource(Time::<Fixed>::from_hz(60.0))
        .init_resource::<Spark>()
        .add_systems(Startup, setup)
        .add_systems(FixedUpdate, control)
        .add_systems(Update, draw)
        .add_observer(|ring: On<HitWall3d>, mut spark: ResMut<Spark>| spark.0 = Some(ring.point))
        .run();
}

fn setup(mut commands: Commands, assets: Res<AssetServer>) {
    let eye = Transform::from_xyz(1.5, 5.0, 7.0).looking_at(vec3(3.0, 1.2, 0.0), Vec3::Y);
    commands.spawn((Camera3d::default(), Tonemapping::None, eye));

    let keep = assets.load("keep.toml");
    let hero = Actor::new(keep.clone(), "hero");
    commands.spawn((
        Hero,
        hero,
        Velocity3d::default(),
        MovePlayer::default(),
        Transform::from_xyz(-2.0, 0.0, 0.0),
    ));
    for at in [vec3(5.95, 0.9, 0.0), vec3(4.9, 0.9, 1.4)] {
        commands.spawn((Actor::new(keep.clone(), "guard"), Transform::from_translation(at)));
    }
    commands.spawn(Level(keep));
}

fn control(
    keys: Res<ButtonInput<KeyCode>>,
    hero: Single<(&mut Transform, &mut Velocity3d, &mut MovePlayer), With<Hero>>,
    mut is_played: Local<bool>,
) {
    let (mut transform, mut velocity, mut player) = hero.into_inner();
    *is_played |= keys.get_pressed().next().is_some();
    let axis = |more, less| f32::from(keys.pressed(more)) - f32::from(keys.pressed(less));
    let (heading, swings) = if *is_played {
        let (x, z) =
            (axis(KeyCode::ArrowRight, KeyCode::ArrowLeft), axis(KeyCode::ArrowDown, KeyCode::ArrowUp));
        (vec3(x, 0.0, z).normalize_or_zero(), keys.pressed(KeyCode::Space))
    } else {
        (Vec3::X, transform.translation.x >= BEFORE_THE_PILLAR)
    };

    let walks = !player.is_busy() && !swings && heading != Vec3::ZERO;
    velocity.0 = if walks { heading * WALK } else { Vec3::ZERO }.with_y(velocity.y);
    if walks {
        transform.rotation = Quat::from_rotation_y(f32::atan2(-heading.z, heading.x));
    } else if swings && !player.is_busy() {
        player.play("slash");
    }
}

/// The debug plugin draws the level and the boxes. This adds a health bar over each guard, and the spark.
fn draw(mut gizmos: Gizmos, spark: Res<Spark>, guards: Query<(&Transform, &Health)>) {
    for (transform, health) in guards {
        let start = transform.translation + vec3(-0.4, 2.1, 0.0);
        let end = start + Vec3::X * 0.008 * health.0.max(0.0);
        gizmos.line(start, end, Color::hsl(140.0, 0.9, 0.6));
        gizmos.line(end, start + Vec3::X * 0.8, Color::BLACK);
    }
    if let Some(point) = spark.0 {
        gizmos.sphere(point, 0.08, Color::hsl(55.0, 0.9, 0.6));
    }
}
