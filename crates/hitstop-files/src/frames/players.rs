//! Which actor a move is most likely meant for. A file does not say, since any actor can play any move.

use std::collections::{HashMap, HashSet};

use crate::Document;
use crate::document::ActorEntry;

pub(super) struct Players<'a> {
    by_move: HashMap<&'a str, &'a ActorEntry>,
    /// For any other move.
    usual: Option<&'a ActorEntry>,
}

impl<'a> Players<'a> {
    pub(super) fn new(document: &'a Document) -> Self {
        let actors: HashMap<_, _> = document.actors.iter().map(|actor| (&actor.name, actor)).collect();
        let scripted = document.script.iter().flat_map(|command| {
            command.play.iter().chain(&command.try_play).map(|name| (name, &command.actor))
        });
        let idles = document.actors.iter().filter_map(|actor| Some((actor.idle.as_ref()?, &actor.name)));
        let cued = document.spawns().filter_map(|spawn| Some((spawn.play.as_ref()?, &spawn.actor)));

        let mut by_move = HashMap::new();
        for (mut name, actor) in scripted.chain(idles).chain(cued) {
            let Some(&actor) = actors.get(actor) else { continue };
            // The moves that follow it are that actor's too.
            while !by_move.contains_key(name.as_str()) {
                by_move.insert(name.as_str(), actor);
                name = document.moves.get(name).and_then(|entry| entry.next.as_ref()).unwrap_or(name);
            }
        }
        let spawned: HashSet<_> = document.spawns().map(|spawn| &spawn.actor).collect();
        Self { by_move, usual: document.actors.iter().find(|actor| !spawned.contains(&actor.name)) }
    }

    pub(super) fn of(&self, move_name: &str) -> Option<&'a ActorEntry> {
        self.by_move.get(move_name).copied().or(self.usual)
    }
}
