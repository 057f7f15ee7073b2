//! M.U.G.E.N and Ikemen GO characters: the actions of the `.air`, scaled, and for each state that
//! arms a `HitDef` a move whose hitboxes have its constant values. Nothing is run.

mod cns;
mod constant;
mod files;
mod hitboxes;
mod hitdef;
mod ini;
mod state;
mod syntax;
mod trigger;
mod zss;

use std::collections::{BTreeSet, HashMap, HashSet};
use std::path::Path;

use super::air::{self, Action};
use super::budget::Budget;
use super::{Imported, Note, extension};
use crate::document::{Role, ShapeEntry, YAxis};
use crate::{Error, Place, limits};
use files::Character;
use state::{Controller, State};

/// Controllers that decide who hits whom, but have no counterpart in a move.
const NOT_IMPORTED: [&str; 8] = [
    "Projectile",
    "ReversalDef",
    "ModifyHitDef",
    "HitOverride",
    "HitBy",
    "NotHitBy",
    "OverrideClsn",
    "TransformClsn",
];

pub(super) fn import(path: &Path) -> Result<Imported, Error> {
    let mut imported = Imported::default();
    imported.document.y = Some(YAxis::Down);
    let character = Character::read(path, &mut imported.notes)?;
    let actions = air::read_actions(&character.actions, &mut imported.notes)?;
    let mut boxes = Budget::new("boxes", limits::BOXES_IN_ALL);
    for action in &actions {
        let entry = action.to_move(&character.actions)?;
        boxes.spend(entry.boxes.iter().count() as u64, &Place::file(&character.actions).line(action.line))?;
        imported.document.moves.insert(action.number.to_string(), entry);
    }

    let mut states = Vec::new();
    for file in &character.states {
        let text = files::read(file)?.to_ascii_lowercase();
        states.extend(if extension(file) == "zss" {
            zss::states(&text, file)?
        } else {
            cns::states(&text, file)
        });
    }
    let first_note = imported.notes.len();
    let armed = add_states(&mut imported, &character, &actions, &states, &mut boxes)?;
    note_the_rest(&states, &mut imported.notes);
    imported.notes[first_note..]
        .sort_by_key(|note| (character.states.get_index_of(&note.place.file), note.place.line));
    for action in actions.iter().filter(|action| !armed.contains(&action.number)) {
        if action.elements.iter().any(|element| !element.hit.is_empty()) {
            let message = format!(
                "move {} has hitboxes without values: no state of that number arms them",
                action.number
            );
            imported.notes.push(Note::new(Place::file(&character.actions).line(action.line), message));
        }
    }

    for entry in imported.document.moves.values_mut() {
        for role in [Role::Hit, Role::Hurt] {
            for entry in entry.boxes.of_mut(role) {
                if let ShapeEntry::Rect(rect) = &mut entry.shape {
                    *rect =
                        std::array::from_fn(|at| (f64::from(rect[at]) * character.box_scale[at % 2]) as f32);
                }
            }
        }
    }
    let mut companions = character.states;
    companions.extend(character.constants.into_iter().chain([character.actions]));
    Ok(Imported { companions: companions.into_iter().collect(), ..imported })
}

/// Adds a move for each state with a `HitDef`, and gives the actions whose own moves were replaced.
fn add_states(
    imported: &mut Imported,
    character: &Character,
    actions: &[Action],
    states: &[State],
    boxes: &mut Budget,
) -> Result<HashSet<i32>, Error> {
    let actions: HashMap<_, _> = actions.iter().map(|action| (action.number, action)).collect();
    let mut work = Budget::new("frames of triggers and boxes", limits::SAMPLES);
    let (mut defined, mut armed) = (HashSet::new(), HashSet::new());
    for state in states {
        let is_first = state.number.is_none_or(|number| defined.insert(number));
        if state.of_kind("hitdef").next().is_none() {
            continue;
        }
        let action = state.action().and_then(|number| actions.get(&number));
        let cause = match (state.number, action) {
            _ if !is_first => "its state is defined earlier too",
            (None | Some(..0), _) => "it is not in the state of one move",
            (_, None) => "its state's `anim` is not the plain number of an action",
            (Some(number), Some(action)) => {
                let action = &hitboxes::as_played(state, action, &mut work)?;
                let mut entry = action.to_move(&character.actions)?;
                entry.boxes.hit =
                    hitboxes::of_state(state, action, character, &mut work, &mut imported.notes)?;
                boxes.spend(entry.boxes.iter().count() as u64, &state.place)?;
                let mut name = number.to_string();
                if number == action.number {
                    armed.insert(number);
                } else if actions.contains_key(&number) {
                    name = format!("state-{number}");
                    let message = format!("named {name:?}, since action {number} is another move");
                    imported.notes.push(Note::new(state.place.clone(), message));
                }
                imported.document.moves.insert(name, entry);
                continue;
            }
        };
        let note =
            |hitdef: &Controller| Note::new(hitdef.place.clone(), format!("HitDef left out, since {cause}"));
        imported.notes.extend(state.of_kind("hitdef").map(note));
    }
    imported.steps = work.spent();
    Ok(armed)
}

/// Notes the controllers, and the parameters of `HitDef`, that are never imported.
fn note_the_rest(states: &[State], notes: &mut Vec<Note>) {
    for state in states {
        for kind in NOT_IMPORTED {
            let note = |each: &Controller| Note::new(each.place.clone(), format!("{kind} left out"));
            notes.extend(state.of_kind(&kind.to_ascii_lowercase()).map(note));
        }
    }
    let mut hitdefs = states.iter().flat_map(|state| state.of_kind("hitdef")).peekable();
    let Some(first) = hitdefs.peek().copied() else { return };
    let keys = hitdefs.flat_map(|hitdef| hitdef.parameters.keys()).map(String::as_str);
    let keys: BTreeSet<_> = keys.filter(|key| !hitdef::IMPORTED.contains(key)).collect();
    if !keys.is_empty() {
        let keys = Vec::from_iter(keys).join(", ");
        notes.push(Note::new(first.place.clone(), format!("left out of every HitDef: {keys}")));
    }
}
