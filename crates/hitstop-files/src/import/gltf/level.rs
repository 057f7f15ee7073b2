//! A model as a level: each mesh that stands still becomes terrain, where the scene puts it.

use super::extras::props_of;
use super::file::File;
use super::math::{Affine, rounded};
use super::roles::Part;
use super::schema::Primitive;
use crate::document::{ActorEntry, ImportRole, MeshEntry, ShapeEntry, TerrainEntry};
use crate::import::Imported;
use crate::import::budget::Budget;
use crate::import::props::PropsBudget;
use crate::{Error, Place, limits};

/// The values of a primitive's `mode` that make triangles.
const TRIANGLES: u32 = 4;
const STRIP: u32 = 5;
const FAN: u32 = 6;

/// Adds the nodes whose role is part of a level. Each has its name and its role in `parts`, and its pose in `rest`.
pub(super) fn add(
    file: &mut File<'_>,
    parts: &[Part],
    rest: &[Affine],
    props: &mut PropsBudget,
    Imported { document, notes, .. }: &mut Imported,
) -> Result<(), Error> {
    let mut triangles = Budget::new("triangles", limits::TRIANGLES);
    for ((node, (name, role)), pose) in file.root.nodes.iter().zip(parts).zip(rest) {
        let place = Place::file(file.path).part(format!("node {name:?}"));
        match (role, node.mesh) {
            (Some(ImportRole::Actor), _) => document.actors.push(ActorEntry {
                name: name.clone(),
                at: Some(pose.at.map(|part| part as f32).into()),
                rotation: Some(pose.rigid().rotation().map(|part| rounded(part, 6))),
                props: props_of(&node.extras, &place, props, notes)?,
                in_level: true,
                ..ActorEntry::default()
            }),
            (Some(role @ (ImportRole::Solid | ImportRole::OneWay)), Some(index)) => {
                let mut mesh = MeshEntry::default();
                for primitive in &file.get("mesh", &file.root.meshes, index.0)?.primitives {
                    add_primitive(file, primitive, pose, &place, &mut mesh)?;
                }
                triangles.spend(mesh.triangles.len() as u64, &place)?;
                if !mesh.triangles.is_empty() {
                    document.terrain.push(TerrainEntry {
                        name: Some(name.clone()),
                        one_way: *role == ImportRole::OneWay,
                        props: props_of(&node.extras, &place, props, notes)?,
                        ..TerrainEntry::new(ShapeEntry::Mesh(mesh))
                    });
                }
            }
            _ => {}
        }
    }
    Ok(())
}

/// Lines and points add nothing.
fn add_primitive(
    file: &mut File<'_>,
    primitive: &Primitive,
    pose: &Affine,
    place: &Place,
    mesh: &mut MeshEntry,
) -> Result<(), Error> {
    file.spend(1)?;
    let mode = primitive.mode.map_or(TRIANGLES, |mode| mode.0);
    let (TRIANGLES..=FAN, Some(&positions)) = (mode, primitive.attributes.get("POSITION")) else {
        return Ok(());
    };
    if !file.is_stored(positions)? {
        let error = Error::new(place.clone(), "its mesh is compressed, or has no data");
        return Err(error.with_help("export it without compression"));
    }
    let (points, first) = (file.items::<3>(positions)?, mesh.points.len());
    let indices = primitive.indices.map_or_else(|| Ok((0..points.len()).collect()), |it| file.indices(it))?;
    if indices.iter().any(|&index| index >= points.len()) {
        return Err(Error::new(place.clone(), "an index names a vertex that is not there"));
    }
    mesh.points.extend(points.into_iter().map(|point| pose.apply(point).map(|part| part as f32)));
    let ends = (2..indices.len()).step_by(if mode == TRIANGLES { 3 } else { 1 });
    mesh.triangles.extend(ends.map(|last| {
        let start = if matches!(mode, TRIANGLES | STRIP) { last - 2 } else { 0 };
        [start, last - 1, last].map(|at| (first + indices[at]) as u32)
    }));
    Ok(())
}
