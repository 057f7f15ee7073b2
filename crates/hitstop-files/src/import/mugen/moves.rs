//! States as moves. One that has a `HitDef`, or that the player can enter, makes a move. Any other can only add to that of
//! its own action.

use std::collections::{HashMap, HashSet};

use indexmap::{IndexMap, IndexSet};

use super::constant::integer;
use super::files::Character;
use super::schedule::{SCHEDULED, Schedule};
use super::state::{Controller, LANDING, MOVEMENT, State};
use super::syntax::single_spaced;
use super::{hitboxes, hitdef};
use crate::document::{MoveEntry, WindowEntry};
use crate::import::air::Action;
use crate::import::budget::Budget;
use crate::import::{Imported, Note};
use crate::{Error, Place, limits};

/// A window that is open while the player crouches, for reactions to ask about.
pub(super) const CROUCHING: &str = "crouching";

/// A state that has a move.
#[derive(Clone)]
pub(super) struct Played<'a> {
    pub(super) state: &'a State,
    /// As long as the move.
    pub(super) action: Action,
    /// The move's.
    pub(super) name: String,
}

pub(super) struct Builder<'a> {
    pub(super) imported: &'a mut Imported,
    pub(super) character: &'a Character,
    pub(super) actions: HashMap<i32, &'a Action>,
    /// By number, but for the states of [`MOVEMENT`].
    pub(super) played: IndexMap<i32, Played<'a>>,
    /// The actions whose own moves have had their hitboxes settled by a state.
    pub(super) armed: HashSet<i32>,
    pub(super) boxes: Budget,
    pub(super) work: Budget,
    timelines: Budget,
}

impl<'a> Builder<'a> {
    /// Starts with a move for each action.
    pub(super) fn new(
        imported: &'a mut Imported,
        character: &'a Character,
        actions: &'a [Action],
    ) -> Result<Self, Error> {
        let mut boxes = Budget::new("boxes", limits::BOXES_IN_ALL);
        for action in actions {
            let entry = action.to_move(&character.actions)?;
            boxes.spend(
                entry.boxes.iter().count() as u64,
                &Place::file(&character.actions).line(action.line),
            )?;
            imported.document.moves.insert(action.number.to_string(), entry);
        }
        Ok(Self {
            imported,
            character,
            actions: actions.iter().map(|action| (action.number, action)).collect(),
            played: IndexMap::new(),
            armed: HashSet::new(),
            boxes,
            work: Budget::new("frames of triggers and boxes", limits::SAMPLES),
            timelines: Budget::new("cues, windows and keys of motion", limits::BOXES_IN_ALL),
        })
    }

    pub(super) fn add_states(&mut self, states: &'a [State]) -> Result<(), Error> {
        let (mut defined, entered) = (HashSet::new(), entered_states(states));
        for state in states {
            let is_first = state.number.is_none_or(|number| defined.insert(number));
            let action = state.action().and_then(|number| self.actions.get(&number).copied());
            let has_hitdef = state.of_kind("hitdef").next().is_some();
            // A victim is put in such a state.
            let is_entered = |number| entered.contains(&number) && state.letter("movetype") != Some('h');
            match (state.number, action) {
                _ if !is_first => self.leave_out(state, "its state is defined earlier too"),
                (None | Some(..0), _) => self.leave_out(state, "it is not in the state of one move"),
                (_, None) => self.leave_out(state, "its state's `anim` is not the plain number of an action"),
                (Some(number), Some(action)) if has_hitdef => self.add_attack(number, state, action)?,
                (Some(number), Some(action)) if is_entered(number) => {
                    self.add_harmless(number, state, action)?
                }
                (Some(number), Some(action)) => self.add_to_action(number, state, action)?,
            }
        }
        Ok(())
    }

    /// Adds a move, unless it is there already, that plays the first of some actions that the character has. It has no
    /// hitbox, and does not end unless `finish` sees to that.
    pub(super) fn add_action(
        &mut self,
        name: &str,
        numbers: &[i32],
        finish: impl FnOnce(&mut MoveEntry),
    ) -> Result<Option<String>, Error> {
        let Some(action) = numbers.iter().find_map(|number| self.actions.get(number)) else {
            return Ok(None);
        };
        if !self.imported.document.moves.contains_key(name) {
            let mut entry = action.to_move(&self.character.actions)?;
            entry.boxes.hit.clear();
            entry.hold = entry.loop_to.is_none();
            finish(&mut entry);
            let place = Place::file(&self.character.actions).line(action.line);
            self.boxes.spend(entry.boxes.iter().count() as u64, &place)?;
            self.imported.document.moves.insert(name.to_owned(), entry);
        }
        Ok(Some(name.to_owned()))
    }

    /// The state that a `ChangeState` enters. If that has no move, there is a note instead.
    pub(super) fn entered_by(&mut self, change: &Controller) -> Option<Played<'a>> {
        let played = change.target().and_then(|number| self.played.get(&number)).cloned();
        if played.is_none() {
            let cause = match change.target() {
                Some(number) => format!("state {number} has no move"),
                None => format!("`value = {}` is computed", single_spaced(change.text("value"))),
            };
            self.note(&change.place, format!("ChangeState left out, since {cause}"));
        }
        played
    }

    pub(super) fn note(&mut self, place: &Place, message: impl Into<String>) {
        self.imported.notes.push(Note::new(place.clone(), message));
    }

    fn add_attack(&mut self, number: i32, state: &'a State, action: &Action) -> Result<(), Error> {
        let action = &hitboxes::as_played(state, action, &mut self.work)?;
        let mut entry = action.to_move(&self.character.actions)?;
        entry.boxes.hit =
            hitboxes::of_state(state, action, self.character, &mut self.work, &mut self.imported.notes)?;
        let kinds: IndexSet<_> = state.of_kind("hitdef").flat_map(hitdef::kinds).collect();
        entry.kinds = kinds.into_iter().map(str::to_owned).collect();
        self.add_move(number, state, action, entry)
    }

    /// Without a `HitDef`, a `Clsn1` is for a reversal, or for the attack of the state before.
    fn add_harmless(&mut self, number: i32, state: &'a State, action: &Action) -> Result<(), Error> {
        let mut entry = action.to_move(&self.character.actions)?;
        if !std::mem::take(&mut entry.boxes.hit).is_empty() {
            let message =
                format!("each Clsn1 of action {} is left out, since this state has no HitDef", action.number);
            self.note(&state.place, message);
        }
        hitboxes::note_changes_of_action(state, action, &mut self.imported.notes);
        self.add_move(number, state, action, entry)
    }

    fn add_move(
        &mut self,
        number: i32,
        state: &'a State,
        action: &Action,
        entry: MoveEntry,
    ) -> Result<(), Error> {
        self.boxes.spend(entry.boxes.iter().count() as u64, &state.place)?;
        let mut name = number.to_string();
        if number == action.number {
            self.armed.insert(number);
        } else if self.actions.contains_key(&number) {
            name = format!("state-{number}");
            self.note(&state.place, format!("named {name:?}, since action {number} is another move"));
        }
        self.insert(number, Played { state, action: action.clone(), name }, entry)
    }

    fn add_to_action(&mut self, number: i32, state: &'a State, action: &Action) -> Result<(), Error> {
        let changes = state.of_kind("changeanim").count() - usize::from(state.first_change().is_some());
        if number != action.number || changes > 0 {
            self.note_timeline(state, "its state has no HitDef, and plays an action of another number");
            return Ok(());
        }
        let name = number.to_string();
        let entry = std::mem::take(&mut self.imported.document.moves[&name]);
        self.insert(number, Played { state, action: action.clone(), name }, entry)
    }

    fn insert(&mut self, number: i32, played: Played<'a>, mut entry: MoveEntry) -> Result<(), Error> {
        let Played { state, action, name } = &played;
        self.add_timeline(&mut entry, state, action)?;
        let is_free = MOVEMENT.contains(&number);
        if !is_free {
            entry.loop_to.take_if(|_| state.ends_with_its_action());
            entry.cost = Schedule::new(state, action, &mut self.work, &mut self.imported.notes)?.cost()?;
            entry.windows.extend((state.stance() == Some('c')).then(|| named_window(CROUCHING)));
        }
        self.imported.document.moves.insert(name.clone(), entry);
        self.played.extend((!is_free).then_some((number, played)));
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

/// A window that is open all through its move.
pub(super) fn named_window(name: &str) -> WindowEntry {
    WindowEntry { name: Some(name.to_owned()), ..WindowEntry::default() }
}

/// The states that a player is sent to, but for those in which it moves freely.
fn entered_states(states: &[State]) -> HashSet<i32> {
    let target = |controller: &Controller| match controller.kind.as_str() {
        "changestate" => controller.target(),
        _ => integer(controller.text("p1stateno")),
    };
    let targets = states.iter().flat_map(|state| &state.controllers).filter_map(target);
    targets.chain([LANDING]).filter(|number| !MOVEMENT.contains(number)).collect()
}
