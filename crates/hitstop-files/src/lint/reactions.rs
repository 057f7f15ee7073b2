//! Meters, reactions and releases that can never take effect, and stuns that never last or never end.

use std::collections::HashSet;

use indexmap::{IndexMap, IndexSet};

use super::{Lint, Linter, Subject};
use crate::diagnostic::nearest;
use crate::document::{GrabEntry, Holder, ReactionEntry, ReactsTo, Role, StunEntry};

/// Each reaction is compared with at most this many before it.
const MOST_RIVALS: usize = 64;

impl<'a> Linter<'a> {
    pub(super) fn unknown_meters(&mut self) {
        let document = self.document;
        let known: IndexSet<_> = document.actors.iter().flat_map(|actor| actor.meters.keys()).collect();
        // The actors of a bare move set are in another file, or in code.
        if document.actors.iter().all(|actor| actor.in_level || self.spawned.contains(actor.name.as_str())) {
            return;
        }
        let mut unknown = IndexMap::new();
        let mut note = |subject, tables: &[(&str, &'_ IndexMap<String, f32>)]| {
            let names = tables.iter().flat_map(|(_, table)| table.keys());
            names
                .filter(|name| !known.contains(name))
                .for_each(|name| _ = unknown.entry(name.clone()).or_insert(subject));
        };
        for (holder, boxes) in document.holders() {
            for (index, hitbox) in boxes.hit.iter().enumerate() {
                note(Subject::Box(holder, Role::Hit, index), &hitbox.meter_tables());
            }
        }
        for (name, entry) in &document.moves {
            note(Subject::Key(Holder::Move(name), "cost"), &entry.meter_tables());
        }
        for (name, subject) in unknown {
            let help = match nearest(&name, known.iter().map(|name| name.as_str())) {
                Some(nearest) => format!("did you mean `{nearest}`?"),
                None => "add it to an actor's `meters`, unless another file has it".to_owned(),
            };
            self.warn(Lint::UnknownMeter, subject, format!("no actor has the meter `{name}`"), help);
        }
    }

    pub(super) fn reactions(&mut self) {
        let document = self.document;
        let windows = document.moves.values().flat_map(|entry| &entry.windows);
        let windows: HashSet<_> = windows.filter_map(|window| window.name.as_ref()).collect();
        for (at, actor) in document.actors.iter().enumerate() {
            for (index, reaction) in actor.reactions.iter().enumerate() {
                let subject = Subject::Item(Holder::Actor(at), "reactions", index);
                let mut earlier = actor.reactions[..index].iter().take(MOST_RIVALS);
                let cause = if let Some(rival) = earlier.position(|rival| covers(rival, reaction)) {
                    Some((
                        format!("reaction {} takes every blow that it would", rival + 1),
                        "put it before that one",
                    ))
                } else if let Some(meter) =
                    reaction.emptied.as_ref().filter(|&it| !actor.meters.contains_key(it))
                {
                    Some((format!("`{}` has no meter `{meter}`", actor.name), "add that to its `meters`"))
                } else {
                    let unknown = reaction.window.as_ref().filter(|name| !windows.contains(name));
                    unknown
                        .map(|name| (format!("no move has a window `{name}`"), "give a window that `name`"))
                };
                if let Some((cause, help)) = cause {
                    self.warn(
                        Lint::NeverReacts,
                        subject,
                        format!("this reaction is never used: {cause}"),
                        help,
                    );
                } else if !reaction.ignore && reaction.dead != Some(true) {
                    self.stun(subject, reaction.stun, ("play", &reaction.play));
                }
            }
        }
    }

    pub(super) fn grabs(&mut self) {
        let document = self.document;
        let mut grabs: Vec<&GrabEntry> =
            document.script.iter().flat_map(|it| &it.hit).flat_map(|it| &it.grab).collect();
        for (holder, boxes) in document.holders() {
            for (index, grab) in
                boxes.hit.iter().enumerate().filter_map(|(index, it)| Some((index, it.grab.as_ref()?)))
            {
                self.stun(Subject::Box(holder, Role::Hit, index), grab.stun, ("victim", &grab.victim));
                grabs.push(grab);
            }
        }
        let holding = self.chains(grabs.iter().flat_map(|grab| &grab.play));
        for (name, entry) in document.moves.iter().filter(|(name, _)| !holding.contains(name)) {
            if let Some(index) = entry.cues.iter().position(|cue| cue.release.is_some()) {
                let message = format!("no grab plays move `{name}`, so its `release` has nobody to throw");
                let help = "put the cue in the move that a `grab` names as its `play`";
                self.warn(Lint::NoHold, Subject::Item(Holder::Move(name), "cues", index), message, help);
            }
        }
    }

    /// Checks a stun that lasts for the move which `key` names.
    fn stun(&mut self, subject: Subject<'_>, stun: Option<StunEntry>, (key, name): (&str, &Option<String>)) {
        if stun != Some(StunEntry::Move) {
            return;
        }
        let Some(name) = name else {
            let message = format!("the stun lasts for a move, but there is no `{key}`, so it ends at once");
            return self.warn(
                Lint::OddStun,
                subject,
                message,
                format!("add `{key}`, or give `stun` a number"),
            );
        };
        let entry = self.document.moves.get(name);
        if entry.is_some_and(|entry| entry.frame_after_last().is_some() && entry.land.is_none()) {
            let message =
                format!("the stun lasts for move `{name}`, which never finishes, so the life never recovers");
            self.warn(
                Lint::OddStun,
                subject,
                message,
                "give `stun` a number, or take `hold` or `loop` out of the move",
            );
        }
    }

    /// Some moves, and all that follow them by `next` or `land`.
    fn chains(&self, first: impl Iterator<Item = &'a String>) -> IndexSet<&'a String> {
        let (mut all, mut next): (IndexSet<_>, _) = (first.collect(), 0);
        while let Some(&name) = all.get_index(next) {
            all.extend(
                self.document
                    .moves
                    .get(name)
                    .into_iter()
                    .flat_map(|entry| [&entry.next, &entry.land])
                    .flatten(),
            );
            next += 1;
        }
        all
    }
}

/// Whether the conditions of `earlier` hold for every blow for which those of `later` do.
fn covers(earlier: &ReactionEntry, later: &ReactionEntry) -> bool {
    fn implied<T: PartialEq>(earlier: &Option<T>, later: &Option<T>) -> bool {
        earlier.is_none() || earlier == later
    }
    let has_all_tags =
        |tags: &Vec<String>| later.tags.as_ref().is_some_and(|own| own.iter().all(|tag| tags.contains(tag)));
    earlier.on.unwrap_or(ReactsTo::Hit) == later.on.unwrap_or(ReactsTo::Hit)
        && earlier.tags.as_ref().is_none_or(has_all_tags)
        && implied(&earlier.window, &later.window)
        && implied(&earlier.air, &later.air)
        && implied(&earlier.emptied, &later.emptied)
        && implied(&earlier.dead, &later.dead)
}
