//! Turning definitions and levels over, for a file or a world whose y points the other way. What was
//! up stays up.

use std::convert::Infallible;

use crate::Document;
use crate::document::{ActorEntry, Boxes, MeshEntry, Role, ShapeEntry};

/// An actor's position, rotation and velocity are turned too if it passes `with_place`.
pub(super) fn flip(document: &mut Document, with_place: fn(&ActorEntry) -> bool) {
    document.terrain.iter_mut().for_each(|entry| flip_shape(&mut entry.shape, &mut entry.rotation));
    for map in &mut document.tilemaps {
        let [_, y] = map.at.get_or_insert_default();
        *y = 0. - (*y + map.rows.len() as f32 * map.tile);
    }
    for entry in document.moves.values_mut() {
        flip_boxes(&mut entry.boxes);
        let Ok(()) = entry.each_timeline_vector(|vector| flip_vector(vector));
        for key in entry.bones.values_mut().flatten() {
            flip_pose(&mut key.at, &mut key.angle, &mut key.rotation);
        }
    }
    for actor in &mut document.actors {
        flip_boxes(&mut actor.boxes);
        if with_place(actor) {
            flip_pose(&mut actor.at, &mut actor.angle, &mut actor.rotation);
            actor.velocity.iter_mut().for_each(|velocity| negate(velocity, &[1]));
        }
        for bone in actor.bones.values_mut() {
            flip_pose(&mut bone.at, &mut bone.angle, &mut bone.rotation);
        }
        if let Some(mover) = &mut actor.mover {
            negate(&mut mover.rect, &[1, 3]);
            mover.cuboid.iter_mut().for_each(|numbers| negate(numbers, &[1, 4]));
            mover.capsule.iter_mut().for_each(|numbers| negate(numbers, &[1, 4]));
            mover.vectors_mut().into_iter().flatten().for_each(|vector| negate(vector, &[1]));
        }
    }
}

fn flip_boxes(boxes: &mut Boxes) {
    for &role in Role::ALL {
        for entry in boxes.of_mut(role) {
            flip_shape(&mut entry.shape, &mut entry.rotation);
            let Ok(()) = entry.each_vector(|vector| flip_vector(vector));
        }
    }
}

fn flip_vector(vector: &mut [f32]) -> Result<(), Infallible> {
    negate(vector, &[1]);
    Ok(())
}

fn flip_pose(at: &mut Option<Vec<f32>>, angle: &mut Option<f32>, rotation: &mut Option<[f32; 4]>) {
    at.iter_mut().for_each(|at| negate(at, &[1]));
    negate(angle.as_mut_slice(), &[0]);
    rotation.iter_mut().for_each(|rotation| negate(rotation, &[0, 2]));
}

fn flip_shape(shape: &mut ShapeEntry, rotation: &mut Option<[f32; 4]>) {
    flip_pose(&mut None, &mut None, rotation);
    match shape {
        ShapeEntry::Rect(numbers) => negate(numbers, &[1, 3]),
        ShapeEntry::Circle(numbers) => negate(numbers, &[1]),
        ShapeEntry::Sphere(numbers) => negate(numbers, &[1]),
        ShapeEntry::Cuboid(numbers) => negate(numbers, &[1, 4]),
        ShapeEntry::Capsule(numbers) | ShapeEntry::Ray(numbers) => {
            let second_point = numbers.len() / 2;
            negate(numbers, &[1, second_point + 1]);
        }
        ShapeEntry::Polygon(corners) => corners.iter_mut().for_each(|corner| negate(corner, &[1])),
        ShapeEntry::Cone(numbers) => negate(numbers, &[1, 4]),
        ShapeEntry::Hull(points) | ShapeEntry::Mesh(MeshEntry { points, .. }) => {
            points.iter_mut().for_each(|point| negate(point, &[1]));
        }
        ShapeEntry::Sector(numbers) => {
            negate(numbers, &[1, 3, 4]);
            numbers.swap(3, 4);
        }
    }
}

/// Subtracts from zero, which never gives `-0.0`.
fn negate(numbers: &mut [f32], indices: &[usize]) {
    for (_, number) in numbers.iter_mut().enumerate().filter(|(index, _)| indices.contains(index)) {
        *number = 0. - *number;
    }
}
