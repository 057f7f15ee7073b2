//! Posing bones from the entities under an actor, as their `Transform`s stand on this tick.

use std::cmp::Reverse;

use bevy::prelude::*;

use crate::placement::Placement;
use crate::{Actor, BevyDimension, Combat, Joint};

pub(super) fn follow<D: BevyDimension>(
    mut combat: ResMut<Combat<D>>,
    families: Query<&Children>,
    // The joints under a pinned actor are that one's.
    nodes: Query<(Option<&Transform>, Option<&Joint>, Option<&Name>), Without<Actor>>,
    mut to_visit: Local<Vec<(Entity, Placement)>>,
    mut bones: Local<Vec<(u32, Placement)>>,
) {
    let Combat { world, definitions, links, refusals, .. } = &mut *combat;
    for (actor, link) in links.iter_mut() {
        to_visit.push((link.entity, Placement::IDENTITY));
        while let Some((parent, space)) = to_visit.pop() {
            for &child in families.get(parent).into_iter().flatten() {
                let Ok((transform, joint, name)) = nodes.get(child) else { continue };
                let placement = transform.map_or(space, |transform| space.then(&transform.into()));
                let bone =
                    joint.map(|joint| joint.0).or_else(|| definitions.bones.get(name?.as_str()).copied());
                bones.extend(bone.map(|bone| (bone, placement)));
                to_visit.push((child, placement));
            }
        }
        // A rollback may reorder children. With the highest first, the skeleton also grows only once.
        bones.sort_by_key(|&(bone, _)| Reverse(bone));
        for (bone, placement) in bones.drain(..) {
            refusals.check(link.entity, world.set_bone(actor, bone, placement.pose()));
        }
    }
}
