//! Drawing boxes, as a mesh on a hidden child.

use godot::classes::base_material_3d::{Flags, ShadingMode, Transparency};
use godot::classes::geometry_instance_3d::ShadowCastingSetting;
use godot::classes::mesh::{ArrayType, PrimitiveType};
use godot::classes::node::InternalMode;
use godot::classes::{ArrayMesh, MeshInstance2D, MeshInstance3D, StandardMaterial3D};
use godot::obj::IndexEnum;
use godot::prelude::*;
use hitstop::{Role, Shape};

use super::nodes::{find, flatten};
use crate::axes::Axes;

/// A box to draw. One that is not `live` is faint.
#[derive(Clone, Debug, PartialEq)]
pub struct Figure<D: Axes> {
    pub shape: Shape<D>,
    pub role: Role,
    pub live: bool,
}

#[derive(Debug)]
pub struct Sketch<D: Axes> {
    figures: Vec<Figure<D>>,
    /// The child that shows the mesh.
    shown: Option<(InstanceId, Gd<ArrayMesh>)>,
}

impl<D: Axes> Default for Sketch<D> {
    fn default() -> Self {
        Self { figures: Vec::new(), shown: None }
    }
}

fn color(role: Role) -> Color {
    match role {
        Role::Hit => Color::from_rgb(1.0, 0.25, 0.25),
        Role::Hurt => Color::from_rgb(0.3, 0.55, 1.0),
        Role::Shield => Color::from_rgb(0.3, 0.9, 0.9),
        Role::Push => Color::from_rgb(0.4, 0.85, 0.4),
        Role::Sensor => Color::from_rgb(0.95, 0.85, 0.3),
        _ => Color::from_rgb(0.7, 0.7, 0.7),
    }
}

impl<D: Axes> Sketch<D> {
    /// Shows figures in the space of `parent`.
    pub fn show(&mut self, mut parent: Gd<Node>, figures: Vec<Figure<D>>) {
        let child = self.shown.as_ref().and_then(|(child, _)| find(*child));
        let is_in_place = child.as_ref().is_some_and(|it| it.get_parent().as_ref() == Some(&parent));
        if figures == self.figures && (is_in_place || figures.is_empty()) {
            return;
        }
        if !is_in_place {
            child.into_iter().for_each(|mut child| child.queue_free());
            let mesh = ArrayMesh::new_gd();
            let child = if D::COUNT == 2 { flat_child(&mesh) } else { deep_child(&mesh) };
            parent.add_child_ex(&child).internal(InternalMode::BACK).done();
            self.shown = Some((child.instance_id(), mesh));
        }
        self.figures = figures;
        if let Some((_, mesh)) = &mut self.shown {
            draw(mesh, &self.figures);
        }
    }
}

fn flat_child(mesh: &Gd<ArrayMesh>) -> Gd<Node> {
    let mut child = MeshInstance2D::new_alloc();
    child.set_mesh(mesh);
    child.set_z_index(1000);
    child.upcast()
}

fn deep_child(mesh: &Gd<ArrayMesh>) -> Gd<Node> {
    let mut material = StandardMaterial3D::new_gd();
    material.set_shading_mode(ShadingMode::UNSHADED);
    material.set_transparency(Transparency::ALPHA);
    for flag in [Flags::ALBEDO_FROM_VERTEX_COLOR, Flags::SRGB_VERTEX_COLOR, Flags::DISABLE_DEPTH_TEST] {
        material.set_flag(flag, true);
    }
    let mut child = MeshInstance3D::new_alloc();
    child.set_mesh(mesh);
    child.set_material_override(&material);
    child.set_cast_shadows_setting(ShadowCastingSetting::OFF);
    child.upcast()
}

fn draw<D: Axes>(mesh: &mut Gd<ArrayMesh>, figures: &[Figure<D>]) {
    let (mut fills, mut lines) = (Vec::new(), Vec::new());
    for Figure { shape, role, live } in figures {
        let [fill, line] =
            if *live { [0.3, 1.0] } else { [0.08, 0.4] }.map(|alpha| color(*role).with_alpha(alpha));
        // A sensor is often far larger than its character.
        let is_filled = D::COUNT == 2 && *role != Role::Sensor;
        for path in D::outline(shape) {
            for edge in path.windows(2) {
                lines.extend([(edge[0], line), (edge[1], line)]);
                if is_filled {
                    fills.extend([(path[0], fill), (edge[0], fill), (edge[1], fill)]);
                }
            }
        }
    }
    mesh.clear_surfaces();
    for (primitive, vertices) in [(PrimitiveType::TRIANGLES, fills), (PrimitiveType::LINES, lines)] {
        if !vertices.is_empty() {
            let points = vertices.iter().map(|&(point, _)| point);
            let points = match D::COUNT {
                2 => points.map(flatten).collect::<PackedVector2Array>().to_variant(),
                _ => points.collect::<PackedVector3Array>().to_variant(),
            };
            let colors: PackedColorArray = vertices.iter().map(|&(_, color)| color).collect();
            let mut arrays = VarArray::new();
            arrays.resize(ArrayType::MAX.to_index(), &Variant::nil());
            arrays.set(ArrayType::VERTEX.to_index(), &points);
            arrays.set(ArrayType::COLOR.to_index(), &colors.to_variant());
            mesh.add_surface_from_arrays(primitive, &arrays);
        }
    }
}
