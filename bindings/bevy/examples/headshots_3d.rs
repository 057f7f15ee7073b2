//! Headshots on a moving skeleton. The rifle fires by itself, and the arrows aim it.
//!
//! `cargo run --example headshots_3d --features window`. The joints are entities with names, as those of
//! a glTF scene are, and `assets/range.toml` hangs a hurtbox on each.

use bevy::core_pipeline::tonemapping::Tonemapping;
use bevy::prelude::*;
use bevy_hitstop::prelude::*;

#[derive(Component)]
struct Rifle;

/// Rocks a joint about an axis, whose length is the greatest angle in radians.
#[derive(Component)]
struct Swing(Vec3);

/// Where the last shots landed, newest last, and whether each was a headshot.
#[derive(Resource, Default)]
struct Marks(Vec<(Vec3, bool)>);

fn main() {
    App::new()
        .add_plugins((DefaultPlugins, HitstopPlugin3d::default(), HitstopDebugPlugin3d::default()))
        .insert_resource(Time::<Fixed>::from_hz(60.0))
        .init_resource::<Marks>()
        .add_systems(Startup, setup)
        .add_systems(FixedUpdate, (swing, shoot))
        .add_systems(Update, draw)
        .add_observer(score)
        .run();
}

fn setup(mut commands: Commands, assets: Res<AssetServer>) {
    let eye = Transform::from_xyz(2.2, 1.9, 3.4).looking_at(vec3(0.0, 1.05, 0.4), Vec3::Y);
    commands.spawn((Camera3d::default(), Tonemapping::None, eye));

    let range = assets.load("range.toml");
    let joint = |name, x, y, swing| (Name::new(name), Transform::from_xyz(x, y, 0.0), Swing(swing));
    let upper_body = children![
        joint("neck", 0.0, 0.63, Vec3::Z * 0.3),
        joint("left shoulder", 0.27, 0.52, Vec3::X * 0.9),
        joint("right shoulder", -0.27, 0.52, Vec3::X * -0.9),
    ];
    commands.spawn((
        Actor::new(range.clone(), "soldier"),
        children![
            (joint("hips", 0.0, 0.9, Vec3::Z * 0.25), upper_body),
            joint("left thigh", 0.11, 0.9, Vec3::X * -0.4),
            joint("right thigh", -0.11, 0.9, Vec3::X * 0.4),
        ],
    ));
    commands.spawn((Rifle, Actor::new(range, "rifle"), Transform::from_xyz(0.0, 1.65, 2.0)));
}

fn swing(time: Res<Time>, joints: Query<(&Swing, &mut Transform)>) {
    for (swing, mut transform) in joints {
        transform.rotation = Quat::from_scaled_axis(swing.0 * (2.0 * time.elapsed_secs()).sin());
    }
}

fn shoot(keys: Res<ButtonInput<KeyCode>>, rifle: Single<(&mut Transform, &mut MovePlayer), With<Rifle>>) {
    let (mut transform, mut player) = rifle.into_inner();
    let turn = |more, less| 0.005 * (f32::from(keys.pressed(more)) - f32::from(keys.pressed(less)));
    transform.rotate_y(turn(KeyCode::ArrowLeft, KeyCode::ArrowRight));
    transform.rotate_local_x(turn(KeyCode::ArrowUp, KeyCode::ArrowDown));
    if !player.is_busy() {
        player.play("fire");
    }
}

fn score(hit: On<Hit3d>, combat: Res<Combat3d>, mut marks: ResMut<Marks>, mut window: Single<&mut Window>) {
    let part = combat.catalog().box_name(hit.box_data).unwrap_or("body");
    window.title = format!("{part}: {} damage", hit.damage);
    info!("{}", window.title);
    if marks.0.len() == 8 {
        marks.0.remove(0);
    }
    marks.0.push((hit.point, part == "head"));
}

fn draw(mut gizmos: Gizmos, marks: Res<Marks>, rifle: Single<&Transform, With<Rifle>>) {
    let grey = Color::srgb(0.35, 0.35, 0.38);
    gizmos.grid(Quat::from_rotation_x(std::f32::consts::FRAC_PI_2), UVec2::splat(12), Vec2::splat(0.5), grey);
    gizmos.cube(rifle.with_scale(vec3(0.04, 0.06, 0.4)), Color::WHITE);
    gizmos.ray(rifle.translation, rifle.forward() * 20.0, grey);
    for &(point, is_headshot) in &marks.0 {
        gizmos.sphere(point, 0.02, if is_headshot { Color::hsl(55.0, 0.9, 0.6) } else { Color::WHITE });
    }
}
