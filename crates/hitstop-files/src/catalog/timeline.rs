//! A move's entries of `cues` and `windows`, as the library's.

use std::collections::{HashMap, HashSet};

use hitstop::{ActorDefId, Cue, CueSpawn, Move, Window};

use super::names::Names;
use super::refusal::{AtKey, Refusal};
use crate::convert::{point, set};
use crate::diagnostic::Key;
use crate::document::{ActorEntry, CueEntry, MoveEntry, SpawnEntry, WindowEntry};
use crate::{Document, FileDimension};

/// What the cues and windows of one file refer to, beside its moves.
pub(super) struct Timelines<'a> {
    actors: HashMap<&'a str, (ActorDefId, &'a ActorEntry)>,
    kinds: HashSet<&'a str>,
}

impl<'a> Timelines<'a> {
    /// `actor_ids` has one for each of the document's actors.
    pub(super) fn new(document: &'a Document, actor_ids: &[ActorDefId]) -> Self {
        Self {
            actors: document
                .actors
                .iter()
                .zip(actor_ids)
                .map(|(entry, &id)| (entry.name.as_str(), (id, entry)))
                .collect(),
            kinds: document.moves.values().flat_map(|entry| &entry.kinds).map(String::as_str).collect(),
        }
    }

    /// Adds the entry's cues and windows. A cue past the end never fires, and is left out.
    pub(super) fn add<D: FileDimension>(
        &self,
        mut built: Move<D>,
        entry: &MoveEntry,
        names: &mut Names,
    ) -> Result<Move<D>, Refusal> {
        let under = |list, index| move |refusal: Refusal| refusal.under(&Key::top(list).index(index));
        for (index, cue) in entry.cues.iter().enumerate() {
            let added = self.cue(cue, names).map_err(under("cues", index))?;
            if cue.frame <= entry.frames {
                built = built.cue(cue.frame, added);
            }
        }
        for (index, window) in entry.windows.iter().enumerate() {
            let [first, last] = window.frames.unwrap_or([1, entry.frames]);
            built = built.window(first..=last, self.window(window, names).map_err(under("windows", index))?);
        }
        Ok(built)
    }

    fn cue<D: FileDimension>(&self, entry: &CueEntry, names: &mut Names) -> Result<Cue<D>, Refusal> {
        let spawn = entry.spawn.as_ref().map(|spawn| self.spawn(spawn, names)).transpose();
        Ok(entry.set_cue_keys(set!(Cue::new(), {
            data: entry.name.as_deref().map(|name| names.cues.add_data(name)).transpose().at_key("name")?,
            props: names.add_props(&entry.props),
            spawn: spawn.map_err(|refusal| refusal.under(&Key::top("spawn")))?,
        })))
    }

    fn spawn<D: FileDimension>(&self, entry: &SpawnEntry, names: &mut Names) -> Result<CueSpawn<D>, Refusal> {
        let &(id, actor) =
            self.actors.get(entry.actor.as_str()).ok_or("there is no such actor").at_key("actor")?;
        entry.set_cue_spawn_keys(
            set!(CueSpawn::new(id), { velocity: actor.velocity.as_deref().map(point::<D>) }),
            names,
        )
    }

    fn window(&self, entry: &WindowEntry, names: &mut Names) -> Result<Window, Refusal> {
        let mut built = set!(Window::new(), {
            data: entry.name.as_deref().map(|name| names.windows.add_data(name)).transpose().at_key("name")?,
            props: names.add_props(&entry.props),
        });
        for word in &entry.cancel {
            let named = names.moves.get(word).copied();
            built = set!(built, { cancel: named, cancel_any: (word == WindowEntry::ANY).then_some(true) });
            // A word that this file does not know may be a kind in another that shares the catalog.
            if word != WindowEntry::ANY && (named.is_none() || self.kinds.contains(word.as_str())) {
                let kinds = built.get_cancel_kinds() | 1 << names.kinds.add(word).at_key("cancel")?;
                built = built.cancel_kinds(kinds);
            }
        }
        entry.set_window_keys(built, names)
    }
}
