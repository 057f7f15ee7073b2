//! Terrain with `fallback`, which gives a used character something to stand on and never alters a level.

use super::Asset;
use crate::Document;
use crate::document::{ActorEntry, UseEntry};

/// Takes such terrain out of the files that `user` uses, each given with its prefix, unless `user` needs it.
pub(super) fn settle(user: &Document, used: &mut [(String, UseEntry, Asset)]) {
    let is_built_later = user.script.iter().any(|it| !it.terrain.is_empty() || !it.tilemaps.is_empty());
    let has_solids = |actor: &ActorEntry| !actor.boxes.solid.is_empty();
    let has_level = is_built_later
        || has_walls(user)
        || user.actors.iter().any(has_solids)
        || used.iter().any(|(.., it)| {
            has_walls(&it.document) || it.document.actors.iter().any(|it| it.in_level && has_solids(it))
        });
    for (prefix, entry, asset) in used {
        let is_from_it = |name: &String| name.strip_prefix(&*prefix).is_some_and(|it| it.starts_with('.'));
        let has_actor = user.actors.iter().flat_map(|actor| &actor.extends).any(is_from_it)
            || entry.place && asset.document.actors.iter().any(ActorEntry::is_placed);
        asset.document.terrain.retain(|piece| !piece.fallback || has_actor && !has_level);
    }
}

fn has_walls(document: &Document) -> bool {
    !document.tilemaps.is_empty() || document.terrain.iter().any(|piece| !piece.fallback)
}
