//! Checks on meters, reactions and grabs.

use indexmap::{IndexMap, IndexSet};

use super::Checker;
use crate::diagnostic::Key;
use crate::document::{ActorEntry, GrabEntry, MeterEntry};
use crate::limits;

impl<'a> Checker<'a> {
    /// The meters that any actor has.
    pub(super) fn meter_names(&self) -> IndexSet<&'a str> {
        self.document.actors.iter().flat_map(|actor| actor.meters.keys()).map(String::as_str).collect()
    }

    pub(super) fn meters_and_reactions(&mut self, key: &Key, actor: &ActorEntry) {
        for (name, meter) in &actor.meters {
            self.meter(&key.field("meters").field(name), name, meter);
        }
        let list = key.field("reactions");
        if self.limit(&list, actor.reactions.len(), limits::CUES, "reactions") {
            for (index, reaction) in actor.reactions.iter().enumerate() {
                self.move_names(&list.index(index), reaction.moves());
            }
        }
        self.limit(&key.field("staling"), actor.staling.len(), hitstop::MAX_STALING as usize, "numbers");
    }

    fn meter(&mut self, key: &Key, name: &str, meter: &MeterEntry) {
        let Some(max) = meter.max else {
            return self.report(key, format!("`max` is missing from the meter `{name}`"));
        };
        let min = meter.min.unwrap_or(0.0);
        if min > max {
            self.report(
                &key.field("min"),
                format!("`min` is {min}, which is above the meter's `max` of {max}"),
            );
        } else if let Some(start) = meter.start.filter(|start| !(min..=max).contains(start)) {
            self.report(
                &key.field("start"),
                format!("`start` is {start}, but the meter goes from {min} to {max}"),
            );
        }
    }

    pub(super) fn grab(&mut self, key: &Key, grab: &GrabEntry) {
        if grab.play.is_none() {
            self.advise(
                key,
                "`play` is missing from `grab`",
                "name the move that the holder starts, which carries the victim",
            );
        }
        self.move_names(key, [("play", &grab.play)]);
        self.move_names(key, grab.moves());
        self.vectors(key, grab.vectors());
    }

    /// Tables such as `drain` and `cost`.
    pub(super) fn meter_tables<const N: usize>(
        &mut self,
        key: &Key,
        tables: [(&str, &IndexMap<String, f32>); N],
    ) {
        for (field, table) in tables {
            self.limit(&key.field(field), table.len(), hitstop::MAX_TABLE_METERS as usize, "meters");
        }
    }
}
