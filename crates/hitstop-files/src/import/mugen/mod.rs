//! M.U.G.E.N and Ikemen GO characters: the actions of the `.air`, scaled, and for each state that
//! arms a `HitDef` a move whose hitboxes have its constant values. A state's constant movement, control and
//! protection go on its move's timeline. Nothing is run.

mod cns;
mod constant;
mod files;
mod hitboxes;
mod hitdef;
mod ini;
mod movement;
mod moves;
mod schedule;
mod state;
mod syntax;
mod trigger;
mod windows;
mod zss;

use std::collections::BTreeSet;
use std::path::Path;

use super::air;
use super::budget::Budget;
use super::{Imported, Note, extension};
use crate::document::{Role, ShapeEntry, YAxis};
use crate::{Error, Place, limits};
use files::Character;
use state::{Controller, State};

/// Controllers that decide who hits whom, but have no counterpart in a move.
const NOT_IMPORTED: [&str; 7] =
    ["Projectile", "ReversalDef", "ModifyHitDef", "HitOverride", "HitBy", "OverrideClsn", "TransformClsn"];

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
    let armed = moves::add_states(&mut imported, &character, &actions, &states, &mut boxes)?;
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

/// Notes the controllers, and the parameters of `HitDef`, that are never imported.
fn note_the_rest(states: &[State], notes: &mut Vec<Note>) {
    for state in states {
        for kind in NOT_IMPORTED {
            let note = |each: &Controller| Note::new(each.place.clone(), format!("{kind} left out"));
            notes.extend(state.of_kind(kind).map(note));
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
