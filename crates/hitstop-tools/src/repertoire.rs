//! The moves that a player can ask for, as opposed to those that the world plays by itself.

use std::collections::HashSet;

use hitstop_files::Document;

/// In the file's order, all but those used only as an `idle`, a reaction, a part of a grab or the move of a spawn.
pub fn repertoire(document: &Document) -> Vec<&str> {
    let (actors, moves) = (&document.actors, &document.moves);
    let idles = actors.iter().map(|actor| &actor.idle);
    let reactions = actors.iter().flat_map(|actor| &actor.reactions).map(|reaction| &reaction.play);
    let grabs = document.boxes().flat_map(|entry| &entry.grab).flat_map(|grab| [&grab.play, &grab.victim]);
    let spawns = moves.values().flat_map(|entry| &entry.cues).flat_map(|cue| &cue.spawn).map(|it| &it.play);
    let automatic = with_followers(document, idles.chain(reactions).chain(grabs).chain(spawns).flatten());

    let named: HashSet<_> =
        moves.values().flat_map(|entry| &entry.windows).flat_map(|it| &it.cancel).collect();
    let is_asked_for = |name: &&String| !automatic.contains(name) || named.contains(name);
    moves.keys().filter(is_asked_for).map(String::as_str).collect()
}

/// These moves, and all that follow them by `next` or `land`.
fn with_followers<'a>(
    document: &'a Document,
    first: impl Iterator<Item = &'a String>,
) -> HashSet<&'a String> {
    let (mut found, mut waiting) = (HashSet::new(), Vec::from_iter(first));
    while let Some(name) = waiting.pop() {
        if let Some(entry) = document.moves.get(name).filter(|_| found.insert(name)) {
            waiting.extend(entry.next.iter().chain(&entry.land));
        }
    }
    found
}
