//! Forms as the library's 3D shapes, and those as outlines.

use std::f32::consts::TAU;

use godot::prelude::*;
use hitstop::{Form3, Rotation3, Shape3};

use super::form::Form;
use super::motion::turn_of;

/// In metres: how far a boundary reaches in each direction.
const BOUNDARY_REACH: f32 = 4096.0;

pub fn rotation(turn: Basis) -> Rotation3 {
    let Quaternion { x, y, z, w } = turn.get_quaternion();
    Rotation3::from_quaternion([x, y, z, w])
}

/// A sphere or a capsule that is stretched stays round, and takes the greatest of its widths.
pub fn shapes(form: &Form, place: Transform3D) -> Vec<Shape3> {
    let scale = Vector3::from_array(place.basis.to_cols().map(Vector3::length));
    let put = |point: Vector3| (place * point).to_array();
    match *form {
        Form::Box(half) => vec![cuboid(place.origin, half * scale, turn_of(place.basis))],
        Form::Capsule { radius, half: 0.0 } => {
            vec![hitstop::sphere(put(Vector3::ZERO), radius * scale.x.max(scale.y).max(scale.z))]
        }
        Form::Capsule { radius, half } => {
            vec![hitstop::capsule3(
                put(Vector3::DOWN * half),
                put(Vector3::UP * half),
                radius * scale.x.max(scale.z),
            )]
        }
        Form::Boundary { normal, distance } => {
            let up = (place.basis * normal).normalized_or_zero();
            let (side, center) = (across(up), place * (normal * distance) - up * BOUNDARY_REACH);
            vec![cuboid(
                center,
                Vector3::splat(BOUNDARY_REACH),
                turn_of(Basis::from_cols(side, up, side.cross(up))),
            )]
        }
        Form::Convex(_) | Form::Segments(_) => Vec::new(),
    }
}

fn cuboid(center: Vector3, half: Vector3, turn: Basis) -> Shape3 {
    if turn == Basis::IDENTITY {
        hitstop::cuboid((center - half).to_array(), (center + half).to_array())
    } else {
        hitstop::turned_cuboid(center.to_array(), half.to_array(), rotation(turn))
    }
}

/// A unit vector at right angles to a unit vector.
fn across(axis: Vector3) -> Vector3 {
    axis.cross(if axis.z.abs() < 0.9 { Vector3::BACK } else { Vector3::UP }).normalized_or_zero()
}

/// The paths of a wire frame.
pub fn outline(shape: &Shape3) -> Vec<Vec<Vector3>> {
    let at = Vector3::from_array;
    match shape.form() {
        Form3::Sphere { center, radius } => capsule_outline(at(center), at(center), radius),
        Form3::Capsule { a, b, radius } => capsule_outline(at(a), at(b), radius),
        Form3::Ray { from, to } => vec![vec![at(from), at(to)]],
        Form3::TurnedCuboid { center, half_extents, rotation } => {
            cuboid_outline(|corner| at(center) + at(rotation.rotate((corner * at(half_extents)).to_array())))
        }
        _ => {
            let (min, max) = shape.bounds();
            cuboid_outline(|corner| (at(min) + at(max) + corner * (at(max) - at(min))) / 2.0)
        }
    }
}

/// `put` places each corner of the cube from -1 to 1.
fn cuboid_outline(put: impl Fn(Vector3) -> Vector3) -> Vec<Vec<Vector3>> {
    let corner =
        |bits: u8| put(Vector3::from_array([1, 2, 4].map(|bit| if bits & bit == 0 { -1.0 } else { 1.0 })));
    let edges = (0..8).flat_map(|from| [1, 2, 4].map(|bit| (from, from | bit)));
    edges.filter(|(from, to)| from != to).map(|(from, to)| vec![corner(from), corner(to)]).collect()
}

fn capsule_outline(a: Vector3, b: Vector3, radius: f32) -> Vec<Vec<Vector3>> {
    let axis = (b - a).try_normalized().unwrap_or(Vector3::UP);
    let (u, v) = (across(axis), across(axis).cross(axis));
    // A circle whose first half is about one end, and whose second is about the other.
    let ring = |ends: [Vector3; 2], x: Vector3, y: Vector3| {
        let point = |(end, step): (usize, u8)| {
            let (sin, cos) = (f32::from(step) * TAU / 24.0).sin_cos();
            ends[end] + (x * cos + y * sin) * radius
        };
        (0..=12)
            .map(|step| (0, step))
            .chain((12..=24).map(|step| (1, step)))
            .chain([(0, 0)])
            .map(point)
            .collect()
    };
    vec![ring([a, a], u, v), ring([b, b], u, v), ring([b, a], u, axis), ring([b, a], v, axis)]
}
