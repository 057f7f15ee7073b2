//! Bringing a 2D file into a 3D one, for the `depth` of `use`. Each shape becomes a prism, each vector gets a z of 0,
//! and each angle becomes a turn about z.

use std::convert::Infallible;

use hitstop::{Rotation3, Tile};

use crate::document::{ActorEntry, BoneKey, Boxes, Role, ShapeEntry, TerrainEntry, TilemapEntry, YAxis};
use crate::{Document, limits};

/// The most degrees between two keys of a spin, since a quaternion turns the short way.
const MOST_TURN: f32 = 90.;

/// Returns whether any box had `open` sides, which 3D does not have.
pub(super) fn extrude(document: &mut Document, depth: [f32; 2]) -> Result<bool, String> {
    if document.actors.iter().any(|actor| actor.hazard.is_some()) {
        return Err("it has hazard tiles, which 3D does not".into());
    }
    let was_open = document.boxes().any(|entry| !entry.open.is_empty());
    document.dimensions = Some(3);
    for map in std::mem::take(&mut document.tilemaps) {
        add_tiles(&map, document.y.unwrap_or_default(), &mut document.terrain)?;
    }
    for entry in &mut document.terrain {
        // The ground that a character brings is for it to walk on, and so is as deep as it is wide.
        let half_width = entry.shape.numbers().iter().fold(0., |most: f32, number| most.max(number.abs()));
        entry.depth = Some(if entry.fallback { [-half_width, half_width] } else { depth });
    }
    let mut room = limits::KEYS;
    for entry in document.moves.values_mut() {
        extrude_boxes(&mut entry.boxes, depth);
        let Ok(()) = entry.each_timeline_vector(deepen);
        for track in entry.bones.values_mut() {
            *track = with_spins_keyed(track, &mut room).ok_or("its spins need too many keys in 3D")?;
            track.iter_mut().for_each(|key| extrude_pose(&mut key.at, &mut key.angle, &mut key.rotation));
        }
    }
    document.actors.iter_mut().for_each(|actor| extrude_actor(actor, depth));
    Ok(was_open)
}

fn extrude_actor(actor: &mut ActorEntry, depth @ [near, far]: [f32; 2]) {
    extrude_boxes(&mut actor.boxes, depth);
    extrude_pose(&mut actor.at, &mut actor.angle, &mut actor.rotation);
    actor.velocity.iter_mut().for_each(|velocity| velocity.push(0.));
    actor.bones.values_mut().for_each(|bone| extrude_pose(&mut bone.at, &mut bone.angle, &mut bone.rotation));
    if let Some(mover) = &mut actor.mover {
        let [x1, y1, x2, y2] = std::mem::take(&mut mover.rect);
        mover.cuboid = Some([x1, y1, near, x2, y2, far]);
        mover.vectors_mut().into_iter().flatten().for_each(|vector| vector.push(0.));
        // It slows and is limited along z as along x.
        mover.per_axis_mut().into_iter().flatten().for_each(|numbers| numbers.push(numbers[0]));
    }
}

fn extrude_boxes(boxes: &mut Boxes, depth: [f32; 2]) {
    for &role in Role::ALL {
        for entry in boxes.of_mut(role) {
            match &mut entry.shape {
                ShapeEntry::Ray(ends) => *ends = vec![ends[0], ends[1], 0., ends[2], ends[3], 0.],
                _ => entry.depth = Some(depth),
            }
            entry.open.clear();
            let Ok(()) = entry.each_vector(deepen);
        }
    }
}

fn deepen(vector: &mut Vec<f32>) -> Result<(), Infallible> {
    vector.push(0.);
    Ok(())
}

fn extrude_pose(at: &mut Option<Vec<f32>>, angle: &mut Option<f32>, rotation: &mut Option<[f32; 4]>) {
    at.iter_mut().for_each(|at| at.push(0.));
    *rotation = angle.take().map(|degrees| Rotation3::from_axis_degrees([0., 0., 1.], degrees).quaternion());
}

/// Adds keys between those that are a whole turn or more apart. It is `None` if they are more than there is `room` for.
fn with_spins_keyed(track: &[BoneKey], room: &mut usize) -> Option<Vec<BoneKey>> {
    let mut keys = Vec::from(&track[..track.len().min(1)]);
    for (from, to) in track.iter().zip(track.iter().skip(1)) {
        let ([start, end], frames) = ([from, to].map(|key| key.angle.unwrap_or(0.)), to.frame - from.frame);
        let spin = Some((end - start).abs()).filter(|&degrees| degrees >= 360.);
        let stride = spin.map_or(frames, |degrees| (frames as f32 * MOST_TURN / degrees) as u32).max(1);
        *room = room.checked_sub((frames / stride) as usize)?;
        keys.extend((stride..frames).step_by(stride as usize).map(|frame| {
            let between = |a: f32, b: f32| a + (b - a) * frame as f32 / frames as f32;
            let along = |key: &BoneKey, axis: usize| key.at.as_ref().map_or(0., |at| at[axis]);
            let at = (0..2).map(|axis| between(along(from, axis), along(to, axis))).collect();
            BoneKey {
                frame: from.frame + frame,
                at: Some(at),
                angle: Some(between(start, end)),
                rotation: None,
            }
        }));
        keys.push(to.clone());
    }
    Some(keys)
}

/// Adds a piece of terrain for each slope, and for each run of other tiles.
fn add_tiles(map: &TilemapEntry, y: YAxis, terrain: &mut Vec<TerrainEntry>) -> Result<(), String> {
    let [left, low] = map.at.unwrap_or_default();
    for (index, row) in map.rows.iter().enumerate() {
        let levels = if y == YAxis::Up {
            [map.rows.len() - index, map.rows.len() - index - 1]
        } else {
            [index, index + 1]
        };
        let ([top, bottom], mut end) = (levels.map(|level| low + level as f32 * map.tile), 0);
        for run in row.as_bytes().chunk_by(|a, b| a == b && !matches!(a, b'/' | b'\\')) {
            let [x1, x2] = [end, end + run.len()].map(|column| left + column as f32 * map.tile);
            end += run.len();
            let tile = TilemapEntry::tile_of(run[0].into()).unwrap_or_default();
            let shape = match tile {
                Tile::Solid | Tile::OneWay | Tile::SolidHazard(_) => ShapeEntry::Rect([x1, bottom, x2, top]),
                Tile::SlopeUp => ShapeEntry::Polygon(vec![[x1, bottom], [x2, bottom], [x2, top]]),
                Tile::SlopeDown => ShapeEntry::Polygon(vec![[x1, bottom], [x2, bottom], [x1, top]]),
                _ => continue,
            };
            if terrain.len() >= limits::TERRAIN {
                return Err(format!("its tiles are more than the limit of {} shapes", limits::TERRAIN));
            }
            terrain.push(TerrainEntry {
                name: map.name.clone(),
                one_way: tile == Tile::OneWay,
                ..TerrainEntry::new(shape)
            });
        }
    }
    Ok(())
}
