//! Cues, windows, cancels and following moves that can never take effect.

use std::collections::HashSet;

use super::{Lint, Linter, Subject};
use crate::diagnostic::nearest;
use crate::document::{Holder, MoveEntry, OpensOn, Stance, WindowEntry};

/// A suggestion looks at every move, so only this many warnings get one.
const MOST_SUGGESTIONS: usize = 100;

impl Linter<'_> {
    pub(super) fn timelines(&mut self) {
        for (name, entry) in &self.document.moves {
            self.late_cues(name, entry);
            self.closed_windows(name, entry);
            if let (Some(next), Some(_)) = (&entry.next, entry.frame_after_last()) {
                let key = if entry.hold { "hold" } else { "loop" };
                let message =
                    format!("move `{name}` has `{key}` and never finishes, so `{next}` never follows");
                let help = format!("take out `{key}` or `next`");
                self.warn(Lint::NeverFollows, Subject::Key(Holder::Move(name), "next"), message, help);
            }
        }
    }

    fn late_cues(&mut self, name: &str, entry: &MoveEntry) {
        for (index, cue) in entry.cues.iter().enumerate().filter(|(_, cue)| cue.frame > entry.frames) {
            let message = format!(
                "this cue is for frame {}, but move `{name}` ends after frame {}, so it never fires",
                cue.frame, entry.frames
            );
            let subject = Subject::Item(Holder::Move(name), "cues", index);
            self.warn(Lint::LateCue, subject, message, "lower its `frame`, or raise the move's `frames`");
        }
    }

    fn closed_windows(&mut self, name: &str, entry: &MoveEntry) {
        let first_hit = entry.runs(&entry.boxes.hit).first().map(|&[first, _]| first);
        for (index, window) in entry.windows.iter().enumerate() {
            let last = window.frames.map_or(entry.frames, |[_, last]| last);
            let comes_again = entry.frame_after_last().is_some_and(|frame| frame <= last);
            let needs_blow = window.on.is_some_and(|on| on != OpensOn::Always);
            if needs_blow && !first_hit.is_some_and(|first| first < last || comes_again) {
                let message = format!(
                    "this window waits for a blow, but move `{name}` has no hitbox before frame {last}, so it never opens"
                );
                let help =
                    "make it last past a hitbox, or take out `on`: the blows of a spawned actor do not count";
                self.warn(
                    Lint::NeverOpens,
                    Subject::Item(Holder::Move(name), "windows", index),
                    message,
                    help,
                );
            }
        }
    }

    pub(super) fn unknown_cancels(&mut self) {
        let moves = &self.document.moves;
        let kinds = || moves.values().flat_map(|entry| &entry.kinds);
        let words = || moves.keys().chain(kinds()).map(String::as_str).chain([WindowEntry::ANY]);
        let known: HashSet<_> = words().collect();
        let mut suggestions = 0..MOST_SUGGESTIONS;
        for (name, entry) in moves {
            for (index, window) in entry.windows.iter().enumerate() {
                for word in window.cancel.iter().filter(|word| !known.contains(word.as_str())) {
                    let help = match suggestions.next().and_then(|_| nearest(word, words())) {
                        Some(nearest) => format!("did you mean `{nearest}`?"),
                        None => "remove it, unless it is a kind in another file".to_owned(),
                    };
                    let message =
                        format!("move `{name}` cancels into `{word}`, which is no move or kind of move");
                    let subject = Subject::Item(Holder::Move(name), "windows", index);
                    self.warn(Lint::UnknownCancel, subject, message, help);
                }
            }
        }
    }

    pub(super) fn unreachable_follow_ups(&mut self) {
        let document = self.document;
        let windows = document.moves.values().flat_map(|entry| &entry.windows);
        let cancelled_into: HashSet<_> =
            windows.flat_map(|window| &window.cancel).filter(|&word| word != WindowEntry::ANY).collect();
        let started: HashSet<_> = (document.moves.values().flat_map(|entry| [&entry.next, &entry.land]))
            .chain(document.spawns().map(|spawn| &spawn.play))
            .chain(document.actors.iter().map(|actor| &actor.idle))
            .chain(document.actors.iter().flat_map(|actor| &actor.reactions).map(|reaction| &reaction.play))
            .chain(document.boxes().flat_map(|entry| &entry.grab).flat_map(|grab| [&grab.play, &grab.victim]))
            .chain(document.script.iter().map(|command| &command.play))
            .flatten()
            .collect();
        for (name, entry) in
            document.moves.iter().filter(|(name, entry)| entry.follow_up && !started.contains(name))
        {
            if !entry.kinds.iter().chain([name]).any(|word| cancelled_into.contains(word)) {
                let message = format!(
                    "move `{name}` is a `follow_up`, but nothing cancels into it, so every try is refused"
                );
                let help = "name it, or one of its `kinds`, in a window's `cancel`: \"any\" leaves it out";
                self.warn(Lint::Unreachable, Subject::Key(Holder::Move(name), "follow_up"), message, help);
            }
        }
    }

    pub(super) fn missing_movers(&mut self) {
        let document = self.document;
        let scripted = document.script.iter().map(|command| &command.mover);
        let mut movers = document.actors.iter().map(|actor| &actor.mover).chain(scripted).flatten();
        // The actors of a bare move set are in another file, or in code.
        let has_players = document
            .actors
            .iter()
            .any(|actor| !actor.in_level && !self.spawned.contains(actor.name.as_str()));
        if !has_players || movers.any(|mover| !mover.top_down) {
            return;
        }
        for (name, entry) in &document.moves {
            let keys = [
                ("land", entry.land.is_some(), "never lands"),
                ("from", entry.from == Some(Stance::Air), "can never be tried"),
            ];
            for (key, _, result) in keys.into_iter().filter(|&(_, is_given, _)| is_given) {
                let message = format!("move `{name}` {result}, since no actor is ever in the air");
                let help = "give its actor a `mover` that is not `top_down`";
                self.warn(Lint::NoMover, Subject::Key(Holder::Move(name), key), message, help);
            }
        }
    }
}
