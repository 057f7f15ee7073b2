//! The names that `use` gives: a file's moves and actors become `prefix.name`, and so do its references to them.

use std::collections::HashSet;

use crate::Document;
use crate::document::{Boxes, WindowEntry};

/// Puts the prefix before each reference to a move or an actor. Returns the number of bytes that this adds, or `None`,
/// with the work left half done, once that is more than `room`.
pub(super) fn add_to_references(document: &mut Document, prefix: &str, room: usize) -> Option<usize> {
    let moves: HashSet<_> = document.moves.keys().cloned().collect();
    let kinds: HashSet<_> = document.moves.values().flat_map(|entry| &entry.kinds).cloned().collect();
    let mut added = 0;
    let mut add = |name: &mut String| {
        added += prefix.len() + 1;
        (added <= room).then(|| *name = format!("{prefix}.{name}"))
    };
    for entry in document.moves.values_mut() {
        entry.moves_mut().into_iter().flatten().try_for_each(&mut add)?;
        add_to_grabs(&mut entry.boxes, &mut add)?;
        for spawn in entry.cues.iter_mut().flat_map(|cue| &mut cue.spawn) {
            add(&mut spawn.actor)?;
            spawn.moves_mut().into_iter().flatten().try_for_each(&mut add)?;
        }
        for WindowEntry { cancel, .. } in &mut entry.windows {
            // Kinds are shared by all files, like tags. A word may be both a kind and a move.
            let is_shared = |word: &&String| {
                moves.contains(*word) && (kinds.contains(*word) || *word == WindowEntry::ANY)
            };
            let shared = Vec::from_iter(cancel.iter().filter(is_shared).cloned());
            cancel.iter_mut().filter(|word| moves.contains(*word)).try_for_each(&mut add)?;
            cancel.extend(shared);
        }
    }
    for actor in &mut document.actors {
        actor.moves_mut().into_iter().flatten().try_for_each(&mut add)?;
        actor.reactions.iter_mut().flat_map(|it| it.moves_mut()).flatten().try_for_each(&mut add)?;
        add_to_grabs(&mut actor.boxes, &mut add)?;
    }
    Some(added)
}

fn add_to_grabs(boxes: &mut Boxes, add: &mut impl FnMut(&mut String) -> Option<()>) -> Option<()> {
    for grab in boxes.hit.iter_mut().flat_map(|hitbox| &mut hitbox.grab) {
        grab.play.iter_mut().try_for_each(&mut *add)?;
        grab.moves_mut().into_iter().flatten().try_for_each(&mut *add)?;
    }
    Some(())
}
