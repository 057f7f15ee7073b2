//! Drawing the boxes, the level and the last contacts with gizmos.

use std::any::Any;
use std::marker::PhantomData;

use bevy::prelude::*;
use hitstop::{Event, Role, Shape, Shape2, Shape3};

use crate::{BevyDimension, Combat};

/// Draws what the last tick saw. [`HitstopGizmos`] turns it on and off, and has the colours.
#[derive(Debug, Default)]
pub struct HitstopDebugPlugin<D>(PhantomData<D>);

/// The gizmo group of [`HitstopDebugPlugin`]. Its colours can be told apart without red and green.
#[derive(GizmoConfigGroup, Reflect, Clone, Debug)]
#[non_exhaustive]
pub struct HitstopGizmos {
    /// Hitboxes. One that can strike nothing is drawn fainter.
    pub hit: Color,
    /// Hurtboxes.
    pub hurt: Color,
    /// Shields.
    pub shield: Color,
    /// Solid boxes, terrain and tiles.
    pub solid: Color,
    /// Push boxes.
    pub push: Color,
    /// Sensors.
    pub sensor: Color,
    /// The points of contact, and their normals.
    pub contact: Color,
    /// The length of a normal, in world units. `None` is 16 in 2D and 0.25 in 3D.
    pub contact_size: Option<f32>,
}

impl Default for HitstopGizmos {
    fn default() -> Self {
        Self {
            hit: Color::srgb_u8(0xD5, 0x5E, 0x00),
            hurt: Color::srgb_u8(0x00, 0x72, 0xB2),
            shield: Color::srgb_u8(0xF0, 0xE4, 0x42),
            solid: Color::srgb_u8(0x99, 0x99, 0x99),
            push: Color::srgb_u8(0xCC, 0x79, 0xA7),
            sensor: Color::srgb_u8(0x56, 0xB4, 0xE9),
            contact: Color::WHITE,
            contact_size: None,
        }
    }
}

impl HitstopGizmos {
    fn of(&self, role: Role) -> Color {
        match role {
            Role::Hit => self.hit,
            Role::Hurt => self.hurt,
            Role::Shield => self.shield,
            Role::Push => self.push,
            Role::Sensor => self.sensor,
            _ => self.solid,
        }
    }
}

impl<D: BevyDimension> Plugin for HitstopDebugPlugin<D> {
    fn build(&self, app: &mut App) {
        // Boxes are mostly inside meshes, so they are drawn in front of everything.
        app.insert_gizmo_config(HitstopGizmos::default(), GizmoConfig { depth_bias: -1.0, ..default() });
        let is_enabled = |store: Res<GizmoConfigStore>| store.config::<HitstopGizmos>().0.enabled;
        app.add_systems(PostUpdate, draw::<D>.run_if(is_enabled));
    }
}

fn draw<D: BevyDimension>(combat: Res<Combat<D>>, mut gizmos: Gizmos<HitstopGizmos>) {
    let colors = gizmos.config_ext;
    for part in combat.level_shapes() {
        outline(&mut gizmos, &part.shape, colors.of(part.role));
    }
    for placed in combat.boxes() {
        let color = colors.of(placed.role);
        outline(&mut gizmos, &placed.shape, if placed.live { color } else { color.with_alpha(0.3) });
    }

    let size = colors.contact_size.unwrap_or(if D::COUNT == 2 { 16.0 } else { 0.25 });
    for event in combat.events() {
        let (point, normal) = match event {
            Event::Hit(hit) | Event::Block(hit) | Event::Absorbed(hit, _) => (hit.point, hit.normal),
            Event::Clash(clash) => (clash.point, clash.normal),
            Event::Wall(wall) => (wall.point, wall.normal),
            _ => continue,
        };
        let point = D::lift(point, 0.0);
        gizmos.cross(point, size / 4.0, colors.contact);
        gizmos.ray(point, D::lift(normal, 0.0) * size, colors.contact);
    }
}

fn outline<D: BevyDimension>(gizmos: &mut Gizmos<HitstopGizmos>, shape: &Shape<D>, color: Color) {
    let shape: &dyn Any = shape;
    if let Some(shape) = shape.downcast_ref::<Shape2>() {
        gizmos.lineloop_2d(shape.outline(32).map(Vec2::from), color);
    }
    if let Some(shape) = shape.downcast_ref::<Shape3>() {
        shape.wireframe(16, |from, to| gizmos.line(from.into(), to.into(), color));
    }
}
