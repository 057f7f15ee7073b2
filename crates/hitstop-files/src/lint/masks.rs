//! Tags and layers that only one side names, which is what a misspelling looks like.

use std::collections::{HashMap, HashSet};

use indexmap::IndexMap;

use super::{Lint, Linter, Subject};
use crate::diagnostic::nearest;
use crate::document::Holder;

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
        let [mut tags, mut defences, mut layers, mut masks] = [(); 4].map(|()| Mentions::default());
        let mut carriers: HashMap<&str, HashSet<Holder<'_>>> = HashMap::new();
        for (holder, boxes) in document.holders() {
            for (role, index, entry) in boxes.iter() {
                let subject = Subject::Box(holder, role, index);
                tags.add(subject, &entry.tags);
                entry.tags.iter().for_each(|tag| _ = carriers.entry(tag).or_default().insert(holder));
                defences.add(subject, entry.guards.iter().chain(&entry.ignores));
                layers.add(subject, &entry.layers);
                masks.add(subject, entry.mask.iter().flatten());
            }
        }
        for (index, actor) in document.actors.iter().enumerate() {
            defences.add(Subject::Holder(Holder::Actor(index)), actor.guards.iter().chain(&actor.ignores));
        }
        for (index, command) in document.script.iter().enumerate() {
            defences.add(Subject::Command(index), command.guards.iter().chain(&command.ignores).flatten());
        }

        self.unmatched(Lint::UnusedTag, &defences, &tags, "no hitbox has the tag");
        // A tag that several attacks share is one for the game, as an imported character's `high` and `low` are.
        tags.0
            .retain(|tag, _| carriers[tag].len() == 1 || nearest(tag, defences.0.keys().copied()).is_some());
        self.unmatched(Lint::UnusedTag, &tags, &defences, "nothing guards against or ignores the tag");
        self.unmatched(Lint::UnusedLayer, &layers, &masks, "no `mask` has the layer");
        self.unmatched(Lint::UnusedLayer, &masks, &layers, "no box is on the layer");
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
