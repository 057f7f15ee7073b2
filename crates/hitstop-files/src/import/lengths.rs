//! Every length that a reader makes: multiplied by the option `scale`, and held to the limit.

use crate::document::{ActorEntry, Boxes, MeshEntry, MoverEntry, Role, ShapeEntry};
use crate::{Document, Error, Place, limits};

pub(super) fn scale_and_check(
    document: &mut Document,
    scale: Option<f32>,
    file: &Place,
) -> Result<(), Error> {
    let settle = |lengths: &mut [f32], part: &dyn Fn() -> String| {
        for length in lengths {
            *length = scale.map_or(*length, |scale| product(*length, scale));
            if !(0.0..=limits::MAGNITUDE).contains(&length.abs()) {
                let message =
                    format!("a length comes to {length}, beyond the limit of {}", limits::MAGNITUDE);
                return Err(Error::new(file.clone().part(part()), message));
            }
        }
        Ok(())
    };
    for entry in &mut document.terrain {
        settle(lengths(&mut entry.shape), &|| "terrain".into())?;
    }
    for tilemap in &mut document.tilemaps {
        let at = tilemap.at.iter_mut().map(|at| &mut at[..]);
        at.chain([std::slice::from_mut(&mut tilemap.tile)])
            .try_for_each(|each| settle(each, &|| "tiles".into()))?;
    }
    let settle_boxes = |boxes: &mut Boxes, part: &dyn Fn() -> String| {
        for &role in Role::ALL {
            for entry in boxes.of_mut(role) {
                settle(lengths(&mut entry.shape), part)?;
                entry.each_vector(|vector| settle(vector, part))?;
            }
        }
        Ok::<_, Error>(())
    };
    for ActorEntry { name, at, boxes, mover, .. } in &mut document.actors {
        let part = || format!("actor {name:?}");
        settle(at.as_deref_mut().unwrap_or_default(), &part)?;
        settle_boxes(boxes, &part)?;
        if let Some(MoverEntry { rect, gravity, .. }) = mover {
            settle(rect, &part)?;
            settle(gravity.as_mut_slice(), &part)?;
        }
    }
    if let Some(sprite) = &mut document.sprite {
        sprite.scale = scale.into_iter().chain(sprite.scale).reduce(product);
    }
    for (name, entry) in &mut document.moves {
        let part = || format!("move {name:?}");
        settle_boxes(&mut entry.boxes, &part)?;
        entry.each_timeline_vector(|vector| settle(vector, &part))?;
        entry
            .bones
            .values_mut()
            .flatten()
            .flat_map(|key| &mut key.at)
            .try_for_each(|at| settle(at, &part))?;
    }
    Ok(())
}

/// Multiplies the numbers as they are written, so that 9 times 0.1 is 0.9 and not 0.90000004.
fn product(a: f32, b: f32) -> f32 {
    let as_written = |number: f32| number.to_string().parse().unwrap_or(f64::from(number));
    (as_written(a) * as_written(b)) as f32
}

fn lengths(shape: &mut ShapeEntry) -> &mut [f32] {
    match shape {
        ShapeEntry::Rect(numbers) | ShapeEntry::Sphere(numbers) => numbers,
        ShapeEntry::Circle(numbers) => numbers,
        ShapeEntry::Cuboid(numbers) => numbers,
        ShapeEntry::Capsule(numbers) | ShapeEntry::Ray(numbers) => numbers,
        ShapeEntry::Polygon(corners) => corners.as_flattened_mut(),
        ShapeEntry::Cone(numbers) => numbers,
        ShapeEntry::Hull(points) | ShapeEntry::Mesh(MeshEntry { points, .. }) => points.as_flattened_mut(),
        ShapeEntry::Sector(numbers) => &mut numbers[..3],
    }
}
