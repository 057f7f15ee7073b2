//! What each node of a model is called, and what it becomes.

use std::path::Path;

use super::file::File;
use super::skeleton::Skeleton;
use crate::document::{ImportOptions, ImportRole, Role};
use crate::import::names::{Names, Unique, list};
use crate::{Error, Place};

/// A node's name and role.
pub(super) type Part = (String, Option<ImportRole>);

pub(super) fn name_or(name: Option<&str>, kind: &str, index: usize) -> String {
    name.filter(|name| !name.is_empty()).map_or_else(|| format!("{kind}-{index}"), str::to_owned)
}

/// Each node's name, and its role if it is in the scene. Unless the options say otherwise, a bone is a hurtbox, and a
/// model with no bones is a level whose meshes are solid.
pub(super) fn names_and_roles(
    file: &File<'_>,
    skeleton: &Skeleton,
    bones: &[usize],
    options: &ImportOptions,
) -> Result<Vec<Part>, Error> {
    use ImportRole::{Actor, Hit, Hurt, OneWay, Sensor, Shield, Solid};
    let possible = [Hit, Hurt, Shield, Sensor, Solid, OneWay, Actor, ImportRole::None];
    let given = Names::roles(file.path, options, &possible)?;
    let mut usual = vec![bones.is_empty().then_some(Solid); file.root.nodes.len()];
    bones.iter().for_each(|&node| usual[node] = Some(Hurt));
    // Bones are named first, so that no other node takes a bone's name.
    let (mut names, mut parts) = (Unique::default(), vec![(String::new(), None); usual.len()]);
    for node in bones.iter().copied().chain((0..usual.len()).filter(|&node| usual[node] != Some(Hurt))) {
        let name = names.name(&name_or(file.root.nodes[node].name.as_deref(), "node", node));
        let role = skeleton.shown[node].then(|| given.find(&[&name]).or(usual[node])).flatten();
        parts[node] = (name, role);
    }
    given.finish(file.path).map(|()| parts)
}

/// The role of a bone's capsule.
pub(super) fn limb_role(role: Option<ImportRole>) -> Option<Role> {
    role?.box_role().filter(|&role| role != Role::Solid)
}

pub(super) fn find_root(path: &Path, name: &str, bones: &[usize], parts: &[Part]) -> Result<usize, Error> {
    bones.iter().copied().find(|&node| parts[node].0.to_lowercase() == name.to_lowercase()).ok_or_else(|| {
        let names =
            if bones.is_empty() { "none".into() } else { list(bones.iter().map(|&node| &parts[node].0)) };
        let error = Error::new(Place::file(path), format!("`root` names {name:?}, which is not a bone"));
        error.with_help(format!("its bones are: {names}"))
    })
}
