//! M.U.G.E.N and Ikemen GO characters: the actions of the `.air`, scaled, and for each state that
//! arms a `HitDef` a move whose hitboxes have its constant values. A state's constant movement, control and
//! protection go on its move's timeline, and changes of state become cancels and following moves. An actor has the
//! character's constants, and reacts as the engine's common states do. Nothing is run.

mod actor;
mod cancels;
mod chains;
mod cns;
mod comparison;
mod constant;
mod files;
mod hitboxes;
mod hitdef;
mod ini;
mod meters;
mod movement;
mod moves;
mod rise;
mod schedule;
mod situation;
mod state;
mod stats;
mod syntax;
mod throws;
mod trigger;
mod windows;
mod zss;

use std::collections::BTreeSet;
use std::path::Path;

use super::air;
use super::{Imported, Note, extension};
use crate::document::{Role, ShapeEntry, YAxis};
use crate::source::Source;
use crate::{Error, Place};
use files::Character;
use moves::Builder;
use state::{Controller, State};

/// Controllers that decide who hits whom, but have no counterpart in a move.
const NOT_IMPORTED: [&str; 13] = [
    "Projectile",
    "Helper",
    "ReversalDef",
    "ModifyHitDef",
    "HitOverride",
    "HitBy",
    "OverrideClsn",
    "TransformClsn",
    "Pause",
    "PowerSet",
    "TargetFacing",
    "TargetPowerAdd",
    "AttackMulSet",
];

pub(super) fn import(source: &Source<'_>, path: &Path) -> Result<Imported, Error> {
    let mut imported = Imported::default();
    imported.document.y = Some(YAxis::Down);
    let character = Character::read(source, path, &mut imported.notes)?;
    imported.document.sprite.clone_from(&character.sprite);
    let sprite = imported.document.sprite.as_mut();
    let actions = air::read_actions(source, &character.actions, sprite, &mut imported.notes)?;
    let mut states = Vec::new();
    for file in &character.states {
        let text = files::read(source, file)?.to_ascii_lowercase();
        states.extend(if extension(file) == "zss" {
            zss::states(&text, file)?
        } else {
            cns::states(&text, file)
        });
    }
    let first_note = imported.notes.len();
    let mut builder = Builder::new(&mut imported, &character, &actions)?;
    builder.add_states(&states)?;
    builder.add_actor()?;
    builder.add_chains()?;
    builder.add_cancels(&states);
    builder.add_throws(&states)?;
    let Builder { armed, work, .. } = builder;
    imported.steps += work.spent();
    imported.document.terrain.push(actor::ground());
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
        entry.pictures.retain(|&[frame, _]| frame <= entry.frames);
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
        let note =
            |each: &Controller| Note::new(each.place.clone(), "SuperPause left out, but for its `poweradd`");
        notes.extend(state.of_kind("superpause").map(note));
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
