//! The little that differs between 2D and 3D. All else works in Godot's 3D maths, with a z of 0 in 2D.

use godot::prelude::*;
use hitstop::{Dim2, Dim3, Error, Pose, Rotation, Shape, Terrain, TerrainId, World};
use hitstop_files::FileDimension;

use crate::engine::form::Form;
use crate::engine::{flat_shapes, solid_shapes};

pub trait Axes: FileDimension {
    /// The name of its singleton.
    const SERVER: &str;

    fn rotation(turn: Basis) -> Rotation<Self>;
    fn basis(rotation: Rotation<Self>) -> Basis;

    /// Convex shapes that together are the form, where a transform puts it.
    fn shapes(form: &Form, place: Transform3D) -> Vec<Shape<Self>>;

    /// The paths that draw a shape.
    fn outline(shape: &Shape<Self>) -> Vec<Vec<Vector3>>;

    /// Adds a form to a world as terrain.
    fn add_walls(
        world: &mut World<Self>,
        form: &Form,
        place: Transform3D,
        one_way: bool,
    ) -> Vec<Result<TerrainId, Error>> {
        add_convex_walls(world, form, place, one_way)
    }

    fn point(vector: Vector3) -> Self::Point {
        let mut point = Self::Point::default();
        point.as_mut().copy_from_slice(&vector.to_array()[..Self::COUNT]);
        point
    }

    fn vector(point: Self::Point) -> Vector3 {
        let mut axes = [0.0; 3];
        axes[..Self::COUNT].copy_from_slice(point.as_ref());
        Vector3::from_array(axes)
    }

    /// `rigid` must have no scale, skew or mirror.
    fn pose(rigid: Transform3D) -> Pose<Self> {
        Pose::new(Self::point(rigid.origin)).rotation(Self::rotation(rigid.basis))
    }
}

impl Axes for Dim2 {
    const SERVER: &str = "Hitstop2D";

    fn rotation(turn: Basis) -> Rotation<Self> {
        Rotation::from_direction(Self::point(turn.col_a()))
    }

    fn basis(rotation: Rotation<Self>) -> Basis {
        let [cos, sin] = rotation.direction();
        Basis::from_cols(Vector3::new(cos, sin, 0.0), Vector3::new(-sin, cos, 0.0), Vector3::BACK)
    }

    fn shapes(form: &Form, place: Transform3D) -> Vec<Shape<Self>> {
        flat_shapes::shapes(form, place)
    }

    fn outline(shape: &Shape<Self>) -> Vec<Vec<Vector3>> {
        vec![flat_shapes::outline(shape)]
    }
}

impl Axes for Dim3 {
    const SERVER: &str = "Hitstop3D";

    fn rotation(turn: Basis) -> Rotation<Self> {
        solid_shapes::rotation(turn)
    }

    fn basis(rotation: Rotation<Self>) -> Basis {
        let [x, y, z] = Basis::IDENTITY.to_cols().map(|axis| Self::vector(rotation.rotate(axis.to_array())));
        Basis::from_cols(x, y, z)
    }

    fn shapes(form: &Form, place: Transform3D) -> Vec<Shape<Self>> {
        solid_shapes::shapes(form, place)
    }

    fn outline(shape: &Shape<Self>) -> Vec<Vec<Vector3>> {
        solid_shapes::outline(shape)
    }

    fn add_walls(
        world: &mut World<Self>,
        form: &Form,
        place: Transform3D,
        one_way: bool,
    ) -> Vec<Result<TerrainId, Error>> {
        match form {
            Form::Triangles(corners) => {
                vec![solid_shapes::mesh(corners, place).and_then(|mesh| world.add_mesh(&mesh))]
            }
            _ => add_convex_walls(world, form, place, one_way),
        }
    }
}

fn add_convex_walls<D: Axes>(
    world: &mut World<D>,
    form: &Form,
    place: Transform3D,
    one_way: bool,
) -> Vec<Result<TerrainId, Error>> {
    D::shapes(form, place)
        .into_iter()
        .map(|shape| world.add_terrain(Terrain::new(shape).one_way(one_way)))
        .collect()
}
