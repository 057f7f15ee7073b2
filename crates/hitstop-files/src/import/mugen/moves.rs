//! States as moves. One that has a `HitDef` makes a move. Any other can only add to that of its own action.

use std::collections::{HashMap, HashSet};

use super::files::Character;
use super::hitboxes;
use super::schedule::{SCHEDULED, Schedule};
use super::state::{Controller, State};
use crate::document::MoveEntry;
use crate::import::air::Action;
use crate::import::budget::Budget;
use crate::import::{Imported, Note};
use crate::{Error, limits};

struct Builder<'a> {
    imported: &'a mut Imported,
    character: &'a Character,
    actions: HashMap<i32, &'a Action>,
    /// The actions whose own moves were replaced.
    armed: HashSet<i32>,
    boxes: &'a mut Budget,
    work: Budget,
    timelines: Budget,
}

/// Gives the actions whose own moves were replaced.
pub(super) fn add_states(
    imported: &mut Imported,
    character: &Character,
    actions: &[Action],
    states: &[State],
    boxes: &mut Budget,
) -> Result<HashSet<i32>, Error> {
    let mut builder = Builder {
        imported,
        character,
        actions: actions.iter().map(|action| (action.number, action)).collect(),
        armed: HashSet::new(),
        boxes,
        work: Budget::new("frames of triggers and boxes", limits::SAMPLES),
        timelines: Budget::new("cues, windows and keys of motion", limits::BOXES_IN_ALL),
    };
    let mut defined = HashSet::new();
    for state in states {
        let is_first = state.number.is_none_or(|number| defined.insert(number));
        let action = state.action().and_then(|number| builder.actions.get(&number).copied());
        let has_hitdef = state.of_kind("hitdef").next().is_some();
        match (state.number, action) {
            _ if !is_first => builder.leave_out(state, "its state is defined earlier too"),
            (None | Some(..0), _) => builder.leave_out(state, "it is not in the state of one move"),
            (_, None) => builder.leave_out(state, "its state's `anim` is not the plain number of an action"),
            (Some(number), Some(action)) if has_hitdef => builder.add_attack(number, state, action)?,
            (Some(number), Some(action)) => builder.add_to_action(number, state, action)?,
        }
    }
    builder.imported.steps = builder.work.spent();
    Ok(builder.armed)
}

impl Builder<'_> {
    fn add_attack(&mut self, number: i32, state: &State, action: &Action) -> Result<(), Error> {
        let action = &hitboxes::as_played(state, action, &mut self.work)?;
        let mut entry = action.to_move(&self.character.actions)?;
        entry.boxes.hit =
            hitboxes::of_state(state, action, self.character, &mut self.work, &mut self.imported.notes)?;
        self.boxes.spend(entry.boxes.iter().count() as u64, &state.place)?;
        self.add_timeline(&mut entry, state, action)?;
        let mut name = number.to_string();
        if number == action.number {
            self.armed.insert(number);
        } else if self.actions.contains_key(&number) {
            name = format!("state-{number}");
            let message = format!("named {name:?}, since action {number} is another move");
            self.imported.notes.push(Note::new(state.place.clone(), message));
        }
        self.imported.document.moves.insert(name, entry);
        Ok(())
    }

    fn add_to_action(&mut self, number: i32, state: &State, action: &Action) -> Result<(), Error> {
        let changes = state.of_kind("changeanim").count() - usize::from(state.first_change().is_some());
        if number != action.number || changes > 0 {
            self.note_timeline(state, "its state has no HitDef, and plays an action of another number");
        } else {
            let name = number.to_string();
            let mut entry = std::mem::take(&mut self.imported.document.moves[&name]);
            self.add_timeline(&mut entry, state, action)?;
            self.imported.document.moves[&name] = entry;
        }
        Ok(())
    }

    fn add_timeline(&mut self, entry: &mut MoveEntry, state: &State, action: &Action) -> Result<(), Error> {
        // The state's clock would run on into the next lap, where the move's starts again.
        if entry.loop_to.is_some() && !state.ends_with_its_action() {
            self.note_timeline(state, "its state goes on while its action loops");
            return Ok(());
        }
        let scale = self.character.velocity_scale;
        let mut schedule = Schedule::new(state, action, &mut self.work, &mut self.imported.notes)?;
        entry.cues = schedule.velocity_cues(scale)?;
        entry.motion = schedule.root_motion(scale)?;
        entry.windows = [schedule.control_windows()?, schedule.protection_windows()?].concat();
        let [cues, windows] = [entry.cues.len(), entry.windows.len()].map(|count| count as u64);
        Budget::new("cues or windows in one move", limits::CUES).spend(cues.max(windows), &state.place)?;
        self.timelines.spend(cues + windows + entry.motion.len() as u64, &state.place)
    }

    fn leave_out(&mut self, state: &State, cause: &str) {
        let note =
            |hitdef: &Controller| Note::new(hitdef.place.clone(), format!("HitDef left out, since {cause}"));
        self.imported.notes.extend(state.of_kind("hitdef").map(note));
        self.note_timeline(state, cause);
    }

    /// Notes the first controller of each kind that would have gone on the timeline.
    fn note_timeline(&mut self, state: &State, cause: &str) {
        for kind in SCHEDULED {
            let note = |first: &Controller| {
                Note::new(first.place.clone(), format!("{kind} left out, since {cause}"))
            };
            self.imported.notes.extend(state.of_kind(kind).next().map(note));
        }
    }
}
