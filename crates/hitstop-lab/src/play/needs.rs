//! The moves and actors that a move or an actor cannot be played without.

use hitstop_files::Document;
use hitstop_files::document::{ActorEntry, Boxes};

/// Where an actor names moves: its `idle`, its reactions and its grabs.
pub(super) fn moves_of(actor: &mut ActorEntry) -> impl Iterator<Item = &mut String> {
    let reactions = actor.reactions.iter_mut().flat_map(|reaction| &mut reaction.play);
    actor.idle.iter_mut().chain(reactions).chain(moves_of_grabs(&mut actor.boxes))
}

fn moves_of_grabs(boxes: &mut Boxes) -> impl Iterator<Item = &mut String> {
    let grabs = boxes.hit.iter_mut().flat_map(|hitbox| &mut hitbox.grab);
    grabs.flat_map(|grab| grab.play.iter_mut().chain(&mut grab.victim))
}

/// Copies moves from the file, with all the moves and the actor definitions that they lead to.
pub(super) fn bring(whole: &mut Document, file: &Document, mut wanted: Vec<String>) {
    while let Some(name) = wanted.pop() {
        let Some(entry) = file.moves.get(&name).filter(|_| !whole.moves.contains_key(&name)) else {
            continue;
        };
        let mut entry = entry.clone();
        wanted.extend(entry.next.iter().chain(&entry.land).cloned());
        wanted.extend(moves_of_grabs(&mut entry.boxes).map(|name| name.clone()));
        for spawn in entry.cues.iter().flat_map(|cue| &cue.spawn) {
            let Some(actor) = file.actors.iter().find(|actor| actor.name == spawn.actor) else { continue };
            wanted.extend(spawn.play.clone());
            if whole.actors.iter().all(|other| other.name != actor.name) {
                let mut definition = actor.clone();
                (definition.placed, definition.spawn, definition.in_level) = (Some(false), None, false);
                (definition.owner, definition.parent, definition.bone) = (None, None, None);
                wanted.extend(moves_of(&mut definition).map(|name| name.clone()));
                whole.actors.push(definition);
            }
        }
        whole.moves.insert(name, entry);
    }
}
