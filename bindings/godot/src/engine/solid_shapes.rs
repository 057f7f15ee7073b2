//! Forms as the library's 3D shapes, and those as outlines.

use std::f32::consts::TAU;

use godot::prelude::*;
use hitstop::{Form3, Mesh, Pose3, Rotation3, Shape3};

use super::flat_shapes;
use super::form::Form;
use super::motion::turn_of;

/// In metres: how far a boundary reaches in each direction.
const BOUNDARY_REACH: f32 = 4096.0;

pub fn rotation(turn: Basis) -> Rotation3 {
    let Quaternion { x, y, z, w } = turn.get_quaternion();
    Rotation3::from_quaternion([x, y, z, w])
}

/// A sphere, capsule or cylinder that is stretched stays round, and takes the greatest of its widths.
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
        Form::Cylinder { radius, half } => {
            let lying = hitstop::prism(
                hitstop::circle(0.0, 0.0, radius * scale.x.max(scale.z)),
                [-half * scale.y, half * scale.y],
            );
            let stand_up = Basis::from_cols(Vector3::RIGHT, Vector3::FORWARD, Vector3::UP);
            vec![
                lying.posed(
                    Pose3::new(put(Vector3::ZERO)).rotation(rotation(turn_of(place.basis) * stand_up)),
                ),
            ]
        }
        Form::Convex(ref corners) => {
            hitstop::hull_parts(&Vec::from_iter(thinned(corners).into_iter().map(put)))
        }
        Form::Segments(_) | Form::Triangles(_) => Vec::new(),
    }
}

/// The library builds a hull from at most 256 points. Of more, those that are farthest in 218 directions are kept.
fn thinned(corners: &[Vector3]) -> Vec<Vector3> {
    if corners.len() <= 256 {
        return corners.to_vec();
    }
    let lattice = (0..343).map(|at| Vector3i::new(at % 7 - 3, at / 7 % 7 - 3, at / 49 - 3));
    let ways = lattice.filter(|way| way.abs().to_array().contains(&3)).map(Vector3i::to_vector3);
    ways.filter_map(|way| corners.iter().copied().max_by(|a, b| a.dot(way).total_cmp(&b.dot(way)))).collect()
}

pub fn mesh(corners: &[Vector3], place: Transform3D) -> Result<Mesh, hitstop::Error> {
    let points = Vec::from_iter(corners.iter().map(|&it| (place * it).to_array()));
    Mesh::new(
        &points,
        &Vec::from_iter((0..corners.len() as u32 / 3).map(|at| [0, 1, 2].map(|it| 3 * at + it))),
    )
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
        Form3::Prism { outline, depth, pose } => {
            let put = |point: Vector3, z| {
                at(pose.get_position()) + at(pose.get_rotation().rotate([point.x, point.y, z]))
            };
            let path = flat_shapes::outline(&outline);
            let edges =
                path.iter().step_by(path.len().div_ceil(9)).map(|&point| depth.map(|z| put(point, z)).into());
            edges.chain(depth.map(|z| path.iter().map(|&point| put(point, z)).collect())).collect()
        }
        Form3::Cone { tip, base, radius } => {
            let axis = (at(tip) - at(base)).try_normalized().unwrap_or(Vector3::UP);
            let rim = ring([at(base); 2], across(axis) * radius, across(axis).cross(axis) * radius);
            rim.iter().step_by(3).map(|&point| vec![point, at(tip)]).chain([rim.clone()]).collect()
        }
        Form3::Hull(hull) => {
            let corner = |index: u8| at(hull.corners()[usize::from(index)]);
            hull.faces().iter().map(|&[a, b, c]| [a, b, c, a].map(corner).into()).collect()
        }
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
    let [u, v, w] = [across(axis), across(axis).cross(axis), axis].map(|it| it * radius);
    vec![ring([a, a], u, v), ring([b, b], u, v), ring([b, a], u, w), ring([b, a], v, w)]
}

/// A circle with these radii, whose first half is about one centre, and whose second is about the other.
fn ring(centers: [Vector3; 2], x: Vector3, y: Vector3) -> Vec<Vector3> {
    let point = |(half, step): (usize, u8)| {
        let (sin, cos) = (f32::from(step) * TAU / 24.0).sin_cos();
        centers[half] + x * cos + y * sin
    };
    (0..=12).map(|step| (0, step)).chain((12..=24).map(|step| (1, step))).chain([(0, 0)]).map(point).collect()
}
