//! The lines that the debug plugin hands to the renderer.

use bevy::gizmos::{GizmoHandles, GizmoPlugin};
use bevy_hitstop::HitstopDebugPlugin;
use bevy_hitstop::hitstop::{Dim2, Dim3};

use super::*;

fn app<D: BevyDimension>(text: &str) -> App {
    let mut app = app_with::<D>(unwatched());
    app.add_plugins((bevy::mesh::MeshPlugin, GizmoPlugin, HitstopDebugPlugin::<D>::default()));
    let set = app.move_set(text);
    app.spawn((Actor::new(set.clone(), "a"), at(100., 0.), Level(set)));
    app.ticks(2);
    app
}

/// The bounds of the lines of one colour.
fn drawn(app: &App, color: Color) -> Option<[Vec3; 2]> {
    let handle = app.world().resource::<GizmoHandles>().handles()[&std::any::TypeId::of::<HitstopGizmos>()]
        .as_ref()?;
    let lines = app.world().resource::<Assets<GizmoAsset>>().get(handle)?.buffer();
    let points = lines
        .list_positions
        .iter()
        .zip(&lines.list_colors)
        .chain(lines.strip_positions.iter().zip(&lines.strip_colors));
    let points = points
        .filter(|&(point, &own)| point.is_finite() && own == color.into())
        .map(|(point, _)| [point.round(); 2]);
    points.reduce(|[min, max], [point, _]| [min.min(point), max.max(point)])
}

#[test]
fn boxes_and_the_level_are_drawn_in_their_colours_until_turned_off() {
    let colors = HitstopGizmos::default();
    let mut app = app::<Dim2>(
        "tilemaps = [{ tile = 8, rows = ['##'] }]
        actors = [{ name = 'a', hurt = [{ rect = [-8, 0, 8, 32] }], hit = [{ circle = [20, 0, 5] }] }]",
    );
    assert_eq!(drawn(&app, colors.hurt), Some([vec3(92., 0., 0.), vec3(108., 32., 0.)]));
    assert_eq!(drawn(&app, colors.hit), Some([vec3(115., -5., 0.), vec3(125., 5., 0.)]));
    assert_eq!(drawn(&app, colors.solid), Some([Vec3::ZERO, vec3(16., 8., 0.)]));
    app.world_mut().resource_mut::<GizmoConfigStore>().config_mut::<HitstopGizmos>().0.enabled = false;
    app.ticks(1);
    assert_eq!(drawn(&app, colors.hurt), None);
}

#[test]
fn solids_are_drawn_at_their_size() {
    let colors = HitstopGizmos::default();
    let app = app::<Dim3>(
        "dimensions = 3
        actors = [{ name = 'a', hurt = [{ capsule = [0, 0, 0, 0, 0, 9, 2] }], shield = [{ cuboid = [0, 0, 0, 1, 2, 3] }] }]",
    );
    assert_eq!(drawn(&app, colors.hurt), Some([vec3(98., -2., -2.), vec3(102., 2., 11.)]));
    assert_eq!(drawn(&app, colors.shield), Some([vec3(100., 0., 0.), vec3(101., 2., 3.)]));
}
