//! Checks on the entries of `expect`.
//!
//! A mistake in an entry that requires an event fails the test, and so is found. One in an entry with
//! `never` would pass for ever, so those are also held to what the scenario could bring about.

use indexmap::IndexSet;

use super::Checker;
use crate::Fields;
use crate::diagnostic::Key;
use crate::document::{ABSORPTIONS, EventKind, Expectation, MISSES, REFUSALS};

/// The names that events can have, beside those of actors.
struct Names<'a> {
    boxes: IndexSet<&'a str>,
    moves: IndexSet<&'a str>,
    tags: IndexSet<&'a str>,
    cues: IndexSet<&'a str>,
    meters: IndexSet<&'a str>,
}

impl<'a> Checker<'a> {
    pub(super) fn expectations(&mut self) {
        let actor_names = self.actor_names();
        let mut event_names = None;
        // A recording's names are known only as it is played.
        let knows_names = self.document.recording.is_none();
        for (index, entry) in self.document.expect.iter().flatten().enumerate() {
            let key = Key::top("expect").index(index);
            let actors = [
                ("attacker", &entry.attacker),
                ("victim", &entry.victim),
                ("owner", &entry.owner),
                ("life", &entry.life),
                ("other", &entry.other),
                ("actor", &entry.actor),
            ];
            for (field, name) in actors {
                if let Some(name) =
                    name.as_ref().filter(|name| knows_names && !Self::is_spawned_name(name, &actor_names))
                {
                    self.actor(&key.field(field), name, &actor_names);
                }
            }
            self.vector(&key, "knockback", &entry.knockback);
            self.vector(&key, "point", &entry.point);
            self.vector(&key, "normal", &entry.normal);
            self.vector(&key, "at", &entry.at);
            self.vector(&key, "velocity", &entry.velocity);
            self.intervals(&key, entry);
            if entry.never {
                self.could_occur(&key, entry);
            }
            if entry.never && knows_names {
                let names = event_names.get_or_insert_with(|| self.event_names());
                self.names_exist(&key, entry, names);
            }
        }
    }

    fn intervals(&mut self, key: &Key, entry: &Expectation) {
        self.only_in(3, key, "z", entry.z.is_some());
        let has_position = entry.event.fields().iter().any(|&field| matches!(field, "at" | "point"));
        for (axis, interval) in [("x", entry.x), ("y", entry.y), ("z", entry.z)] {
            let Some(interval) = interval else { continue };
            let key = key.field(axis);
            match (interval.min, interval.max) {
                _ if !has_position => {
                    let message = format!("this kind of event has no position for `{axis}` to bound");
                    self.advise(&key, message, "an actor's position is in `event = \"state\"`");
                }
                (None, None) => self.report(&key, format!("`{axis}` needs a `min`, a `max` or both")),
                (Some(min), Some(max)) if min > max => {
                    self.report(
                        &key,
                        format!("`{axis}` has a `min` of {min}, which is above its `max` of {max}"),
                    );
                }
                _ => {}
            }
        }
    }

    /// Reports a tick that is not played, and fields that the kind of event lacks.
    fn could_occur(&mut self, key: &Key, entry: &Expectation) {
        if let Some((tick, last)) = entry.tick.zip(self.document.ticks).filter(|(tick, last)| tick > last) {
            let message = format!("the scenario ends on tick {last}, so this forbids nothing on tick {tick}");
            self.report(&key.field("tick"), message);
        }
        let own = entry.event.fields();
        for field in Fields::of(entry).keys() {
            if !own.contains(&field) && !matches!(field, "tick" | "event" | "never" | "x" | "y" | "z") {
                let message = format!("this kind of event has no `{field}`, so the entry forbids nothing");
                self.advise(&key.field(field), message, &format!("it has `{}`", own.join("`, `")));
            }
        }
    }

    fn names_exist(&mut self, key: &Key, entry: &Expectation, names: &Names<'_>) {
        let reasons = match entry.event {
            EventKind::Absorbed => ABSORPTIONS,
            EventKind::Refused => REFUSALS,
            _ => MISSES,
        };
        let short = (entry.event == EventKind::Whiff).then_some("short");
        let reasons = IndexSet::from_iter(reasons.iter().copied().chain(short));
        let meters = Vec::from_iter(entry.meters.iter().flat_map(|meters| meters.keys()).cloned());
        let named = [
            ("hitbox", entry.hitbox.as_slice(), "box", &names.boxes),
            ("box", entry.struck.as_slice(), "box", &names.boxes),
            ("sensor", entry.sensor.as_slice(), "box", &names.boxes),
            ("move", entry.move_name.as_slice(), "move", &names.moves),
            ("attacker_move", entry.attacker_move.as_slice(), "move", &names.moves),
            ("victim_move", entry.victim_move.as_slice(), "move", &names.moves),
            ("tags", entry.tags.as_deref().unwrap_or_default(), "hitbox's tag", &names.tags),
            ("name", entry.name.as_slice(), "cue", &names.cues),
            ("meter", entry.meter.as_slice(), "meter", &names.meters),
            ("meters", &meters, "meter", &names.meters),
            ("reason", entry.reason.as_slice(), "reason", &reasons),
        ];
        for (field, given, kind, known) in named {
            // A field that the event lacks has been reported.
            if entry.event.fields().contains(&field) {
                for name in given.iter().filter(|name| !known.contains(name.as_str())) {
                    self.undefined(&key.field(field), kind, name, known.iter().copied());
                }
            }
        }
    }

    fn event_names(&self) -> Names<'a> {
        let cues = self.document.moves.values().chain(self.used.values()).flat_map(|entry| &entry.cues);
        Names {
            cues: cues.filter_map(|cue| cue.name.as_deref()).collect(),
            meters: self.meter_names(),
            boxes: self.all_boxes().filter_map(|entry| entry.name.as_deref()).collect(),
            moves: self.document.moves.keys().chain(self.used.keys()).map(String::as_str).collect(),
            tags: self.all_boxes().flat_map(|entry| &entry.tags).map(String::as_str).collect(),
        }
    }
}
