//! A first capsule for each bone, fitted to the vertices that it moves.

use super::file::File;
use super::math::{Affine, Vector, add, dot, length, unit};
use super::schema::{Node, Primitive, Skin};
use crate::Error;

/// A vertex counts for each bone that has this weight in it, so neighbours overlap at a joint.
const LEAST_WEIGHT: f64 = 0.1;
/// The share of a bone's vertices that lie within the radius of its capsule's axis.
const COVERED: f64 = 0.8;
/// Without a mesh, a limb's radius is this share of its length.
const BARE_RADIUS: f64 = 0.2;

/// In the space of a bone's pose.
pub(super) struct Capsule {
    pub(super) ends: [Vector; 2],
    pub(super) radius: f64,
}

/// For each node, the vertices that follow it, in the scene at rest. `rest` has the nodes' poses, and `shown` says
/// which are in the scene.
pub(super) fn vertices(
    file: &mut File<'_>,
    rest: &[Affine],
    shown: &[bool],
) -> Result<Vec<Vec<Vector>>, Error> {
    let mut owned = vec![Vec::new(); rest.len()];
    for (index, node) in file.root.nodes.iter().enumerate().filter(|&(index, _)| shown[index]) {
        add_mesh(file, node, index, rest, &mut owned)?;
    }
    Ok(owned)
}

fn add_mesh(
    file: &mut File<'_>,
    node: &Node,
    index: usize,
    rest: &[Affine],
    owned: &mut [Vec<Vector>],
) -> Result<(), Error> {
    let (root, Some(mesh)) = (file.root, node.mesh) else { return Ok(()) };
    let part = || format!("mesh {}", mesh.0);
    let skin = node.skin.map(|skin| file.get("skin", &root.skins, skin.0)).transpose()?;
    let joints = skin.map(|skin| joints(file, skin, rest)).transpose()?;
    for primitive in &file.get("mesh", &root.meshes, mesh.0)?.primitives {
        file.spend(1)?;
        let positions = positions(file, primitive, &part())?;
        let attribute = |name: &str, set: usize| primitive.attributes.get(&format!("{name}_{set}")).copied();
        // A vertex that follows more than four joints has further sets of four.
        let sets = (0..).map_while(|set| attribute("JOINTS", set).zip(attribute("WEIGHTS", set)));
        let mut sets = sets.take_while(|_| !positions.is_empty()).peekable();
        let (Some(joints), Some(_)) = (&joints, sets.peek()) else {
            owned[index].extend(positions.iter().flatten().map(|&position| rest[index].apply(position)));
            continue;
        };
        for (slots, weights) in sets {
            file.spend(1)?;
            let influences = file.items::<4>(slots)?.into_iter().zip(file.items::<4>(weights)?);
            for (position, (slots, weights)) in positions.iter().zip(influences) {
                let Some(position) = *position else { continue };
                for (slot, _) in slots.into_iter().zip(weights).filter(|&(_, weight)| weight >= LEAST_WEIGHT)
                {
                    let Some((joint, from_mesh)) = joints.get(slot as usize) else {
                        return Err(file.error(part(), "a vertex names a joint that its skin does not have"));
                    };
                    owned[*joint].push(from_mesh.apply(position));
                }
            }
        }
    }
    Ok(())
}

/// Each vertex in a primitive's list, or None for one that its `indices` pass over, since primitives can share a list.
fn positions(file: &mut File<'_>, primitive: &Primitive, part: &str) -> Result<Vec<Option<Vector>>, Error> {
    let all = match primitive.attributes.get("POSITION") {
        Some(&accessor) if file.is_stored(accessor)? => file.items::<3>(accessor)?,
        _ => return Ok(Vec::new()),
    };
    let indices = match primitive.indices {
        Some(accessor) if file.is_stored(accessor)? => file.indices(accessor)?,
        _ => return Ok(all.into_iter().map(Some).collect()),
    };
    let mut used = vec![None; all.len()];
    for index in indices {
        let missing = || file.error(part.into(), "an index names a vertex that is not there");
        used[index] = Some(*all.get(index).ok_or_else(missing)?);
    }
    Ok(used)
}

/// Each joint's node, and the map from the mesh to the scene for the vertices that follow it.
fn joints(file: &mut File<'_>, skin: &Skin, rest: &[Affine]) -> Result<Vec<(usize, Affine)>, Error> {
    file.spend(skin.joints.len() as u64)?;
    let matrices = skin.inverse_bind_matrices.map(|index| file.items::<16>(index)).transpose()?;
    let matrices =
        matrices.into_iter().flatten().map(Affine::from_columns).chain(std::iter::repeat(Affine::IDENTITY));
    let nodes = skin.joints.iter().map(|joint| joint.0);
    Ok(nodes.zip(matrices).map(|(node, matrix)| (node, rest[node].after(&matrix))).collect())
}

impl Capsule {
    /// Reaches as far as the points do. It runs from the bone to its `child`, so that a chain has no
    /// gaps, or without one along the direction in which the points spread most.
    pub(super) fn around(mut points: Vec<Vector>, child: Option<Vector>) -> Option<Self> {
        // A mesh repeats a vertex for each face that has it.
        points.sort_unstable_by_key(|point| point.map(f64::to_bits));
        points.dedup();
        let centre = points.iter().fold([0.0; 3], |sum, &point| add(sum, point, 1.0 / points.len() as f64));
        let offsets: Vec<_> = points.iter().map(|&point| add(point, centre, -1.0)).collect();
        let widest = principal_axis(&offsets)?;
        let axis = child.and_then(unit).unwrap_or(widest);

        let mut radii: Vec<_> =
            offsets.iter().map(|&offset| length(add(offset, axis, -dot(offset, axis)))).collect();
        radii.sort_unstable_by(f64::total_cmp);
        let radius = radii[((radii.len() - 1) as f64 * COVERED).round() as usize];
        let along = offsets.iter().map(|&offset| dot(offset, axis));
        let (least, most) = (along.clone().fold(0.0, f64::min), along.fold(0.0, f64::max));
        let inset = radius.min((most - least) / 2.0);
        let mut reaches = [least + inset, most - inset];
        if let Some(child) = child {
            let [start, end] = [[0.0; 3], child].map(|joint| dot(add(joint, centre, -1.0), axis));
            reaches = [reaches[0].min(start + inset / 2.0), reaches[1].max(end - inset / 2.0)];
        }
        Some(Self { ends: reaches.map(|reach| add(centre, axis, reach)), radius })
    }

    /// From a bone to its child.
    pub(super) fn toward(child: Vector) -> Self {
        Self { ends: [[0.0; 3], child], radius: length(child) * BARE_RADIUS }
    }
}

/// By power iteration on the covariance, starting from the farthest point.
fn principal_axis(offsets: &[Vector]) -> Option<Vector> {
    let covariance =
        [0, 1, 2].map(|row| offsets.iter().fold([0.0; 3], |sum, &each| add(sum, each, each[row])));
    let farthest = offsets.iter().copied().max_by(|&a, &b| length(a).total_cmp(&length(b)))?;
    (0..64).try_fold(unit(farthest)?, |axis, _| unit(covariance.map(|row| dot(row, axis))))
}
