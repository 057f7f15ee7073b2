//! Forms as the library's 2D shapes, and those as outlines.

use std::f32::consts::{PI, TAU};

use godot::prelude::*;
use hitstop::{Form2, Shape2};

use super::form::Form;

/// The most corners that the library's polygons have.
const CORNERS: usize = 32;
/// In pixels. A wall must have an inside, so a segment is this much thicker on each side.
const SEGMENT_RADIUS: f32 = 0.25;
/// In pixels: how far a boundary reaches in each direction.
const BOUNDARY_REACH: f32 = 65_536.0;

pub fn shapes(form: &Form, place: Transform3D) -> Vec<Shape2> {
    let put = |point: Vector3| {
        let Vector3 { x, y, .. } = place * point;
        [x, y]
    };
    let capsule = |a, b, radius| {
        let ([x1, y1], [x2, y2]) = (put(a), put(b));
        if a == b { hitstop::circle(x1, y1, radius) } else { hitstop::capsule(x1, y1, x2, y2, radius) }
    };
    let convex = |corners: &[Vector3]| polygons(&Vec::from_iter(corners.iter().copied().map(put)));
    match *form {
        Form::Box(Vector3 { x, y, .. }) => convex(&[[-x, -y], [x, -y], [x, y], [-x, y]].map(at)),
        Form::Capsule { radius, half } => {
            let (x, y, end) = (place.basis.col_a(), place.basis.col_b(), Vector3::UP * half);
            let is_round =
                (x.length_squared() - y.length_squared()).abs() + x.dot(y).abs() <= 1e-3 * x.length_squared();
            if is_round {
                vec![capsule(-end, end, radius * x.length())]
            } else {
                convex(&stadium(-end, end, radius))
            }
        }
        Form::Cylinder { .. } | Form::Triangles(_) => Vec::new(),
        Form::Convex(ref corners) => convex(corners),
        Form::Segments(ref ends) => {
            ends.chunks_exact(2).map(|it| capsule(it[0], it[1], SEGMENT_RADIUS)).collect()
        }
        Form::Boundary { normal, distance } => {
            let (face, down) = (normal * distance, normal * -BOUNDARY_REACH);
            let along = at([down.y, -down.x]);
            convex(&[face - along, face + along, face + along + down, face - along + down])
        }
    }
}

/// A convex polygon as a rectangle if it is one, or else as a fan of as few polygons as will hold its corners.
fn polygons(corners: &[[f32; 2]]) -> Vec<Shape2> {
    match *corners {
        [a, b, c, d] if [[a[0], c[1]], [c[0], a[1]]] == [b, d] || [[a[0], c[1]], [c[0], a[1]]] == [d, b] => {
            vec![hitstop::rect(a[0], a[1], c[0], c[1])]
        }
        [first, ref rest @ ..] if rest.len() >= CORNERS => (0..rest.len() - 1)
            .step_by(CORNERS - 2)
            .map(|from| {
                hitstop::polygon(&[&[first], &rest[from..rest.len().min(from + CORNERS - 1)]].concat())
            })
            .collect(),
        _ => vec![hitstop::polygon(corners)],
    }
}

fn at([x, y]: [f32; 2]) -> Vector3 {
    Vector3::new(x, y, 0.0)
}

/// Points on a circle, between two angles in radians, both included.
fn arc(center: Vector3, radius: f32, from: f32, to: f32, sides: u8) -> impl Iterator<Item = Vector3> {
    (0..=sides).map(move |side| {
        let angle = from + (to - from) * f32::from(side) / f32::from(sides);
        center + at(hitstop::Rotation2::from_radians(angle).direction()) * radius
    })
}

/// The corners of a polygon that is close to a capsule.
fn stadium(a: Vector3, b: Vector3, radius: f32) -> Vec<Vector3> {
    if a == b {
        return arc(a, radius, 0.0, TAU, 32).skip(1).collect();
    }
    let side = hitstop::Rotation2::from_direction([b.x - a.x, b.y - a.y]).radians() + PI / 2.0;
    arc(a, radius, side, side + PI, 14).chain(arc(b, radius, side + PI, side + TAU, 14)).collect()
}

/// A closed path round a shape.
pub fn outline(shape: &Shape2) -> Vec<Vector3> {
    let mut path = match shape.form() {
        Form2::Circle { center, radius } => stadium(at(center), at(center), radius),
        Form2::Capsule { a, b, radius } => stadium(at(a), at(b), radius),
        Form2::Polygon { vertices } => vertices.iter().copied().map(at).collect(),
        Form2::Sector { center, radius, from, to } => {
            let end = from + (to - from).rem_euclid(360.0);
            arc(at(center), radius, from.to_radians(), end.to_radians(), 16).chain([at(center)]).collect()
        }
        Form2::Ray { from, to } => vec![at(from), at(to)],
        _ => {
            let ([x1, y1], [x2, y2]) = shape.bounds();
            [[x1, y1], [x2, y1], [x2, y2], [x1, y2]].map(at).into()
        }
    };
    path.extend(path.first().copied());
    path
}
