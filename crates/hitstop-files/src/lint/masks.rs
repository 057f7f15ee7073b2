//! Tags and layers that only one side names, which is what a misspelling looks like.

use std::collections::{HashMap, HashSet};

use indexmap::IndexMap;

use super::{Lint, Linter, Subject};
use crate::diagnostic::nearest;
use crate::document::{Holder, Role};

/// Names, each with the first thing that mentions it.
#[derive(Default)]
struct Mentions<'a>(IndexMap<&'a str, Subject<'a>>);

impl<'a> Mentions<'a> {
    fn add(&mut self, subject: Subject<'a>, names: impl IntoIterator<Item = &'a String>) {
        for name in names {
            self.0.entry(name).or_insert(subject);
        }
    }
}

impl Linter<'_> {
    pub(super) fn unmatched_names(&mut self) {
        let document = self.document;
        let [mut tags, mut defences] = [(); 2].map(|()| Mentions::default());
        // The layers, and then the masks. Those of pushboxes match only each other.
        let [mut of_pushboxes, mut of_others] = <[[Mentions<'_>; 2]; 2]>::default();
        let mut carriers: HashMap<&str, HashSet<Holder<'_>>> = HashMap::new();
        for (holder, boxes) in document.holders() {
            for (role, index, entry) in boxes.iter() {
                let subject = Subject::Box(holder, role, index);
                tags.add(subject, &entry.tags);
                entry.tags.iter().for_each(|tag| _ = carriers.entry(tag).or_default().insert(holder));
                defences.add(subject, entry.guards.iter().chain(&entry.ignores));
                defences.add(subject, entry.takes.keys().chain(entry.clashes_with.iter().flatten()));
                let [layers, masks] = if role == Role::Push { &mut of_pushboxes } else { &mut of_others };
                layers.add(subject, &entry.layers);
                masks.add(subject, entry.mask.iter().flatten());
            }
        }
        for (index, actor) in document.actors.iter().enumerate() {
            let names = actor.guards.iter().chain(&actor.ignores).chain(actor.takes.keys());
            defences.add(Subject::Holder(Holder::Actor(index)), names);
            for (place, reaction) in actor.reactions.iter().enumerate() {
                defences.add(
                    Subject::Item(Holder::Actor(index), "reactions", place),
                    reaction.tags.iter().flatten(),
                );
            }
        }
        for (name, entry) in &document.moves {
            for (index, window) in entry.windows.iter().enumerate() {
                let subject = Subject::Item(Holder::Move(name), "windows", index);
                defences.add(subject, window.guards.iter().chain(&window.ignores));
            }
        }
        for (index, command) in document.script.iter().enumerate() {
            defences.add(Subject::Command(index), command.guards.iter().chain(&command.ignores).flatten());
            tags.add(Subject::Command(index), command.hit.iter().flat_map(|hitbox| &hitbox.tags));
        }

        self.unmatched(Lint::UnusedTag, &defences, &tags, "no hitbox has the tag");
        // A tag that several attacks share is one for the game, as an imported character's `high` and `low` are.
        let is_shared = |tag: &str| carriers.get(tag).is_none_or(|holders| holders.len() > 1);
        tags.0.retain(|tag, _| !is_shared(tag) || nearest(tag, defences.0.keys().copied()).is_some());
        self.unmatched(
            Lint::UnusedTag,
            &tags,
            &defences,
            "nothing guards against, ignores, `takes`, reacts to or clashes with the tag",
        );
        for ([layers, masks], mask, noun) in
            [(of_others, "`mask`", "box"), (of_pushboxes, "pushbox's `mask`", "pushbox")]
        {
            self.unmatched(Lint::UnusedLayer, &layers, &masks, &format!("no {mask} has the layer"));
            self.unmatched(Lint::UnusedLayer, &masks, &layers, &format!("no {noun} is on the layer"));
        }
    }

    fn unmatched(&mut self, lint: Lint, side: &Mentions<'_>, other: &Mentions<'_>, words: &str) {
        for (name, &subject) in side.0.iter().filter(|(name, _)| !other.0.contains_key(*name)) {
            let help = match nearest(name, other.0.keys().copied()) {
                Some(nearest) => format!("did you mean `{nearest}`?"),
                None => "remove it, unless the game or another file uses it".to_owned(),
            };
            self.warn(lint, subject, format!("{words} `{name}`"), help);
        }
    }
}
