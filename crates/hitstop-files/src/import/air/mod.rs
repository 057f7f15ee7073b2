//! M.U.G.E.N animation files. Each action becomes a move named by its number, with one hit group,
//! that replaces `hurt`. One that has a `Clsn1` plays once, unless it holds; the others loop.
//! Coordinates stay as they are written, with y down. An `.sff` of the same name is the sprite.

mod action;
mod parse;

use std::path::Path;

pub(crate) use action::Action;

use super::{Imported, Note};
use crate::document::{SpriteEntry, YAxis};
use crate::source::Source;
use crate::{Document, Error, Place, limits};

/// The actions of a file in the order written, each number once, with copies filled in.
pub(crate) fn read_actions(
    source: &Source<'_>,
    path: &Path,
    sprite: Option<&mut SpriteEntry>,
    notes: &mut Vec<Note>,
) -> Result<Vec<Action>, Error> {
    // Only comments can be other than ASCII.
    parse::actions(&String::from_utf8_lossy(&source.bytes(path)?), path, sprite, notes)
}

pub(super) fn import(source: &Source<'_>, path: &Path) -> Result<Imported, Error> {
    let mut notes = Vec::new();
    let mut document = Document { y: Some(YAxis::Down), ..Document::default() };
    let sprites = path.with_extension("sff");
    document.sprite = sprites
        .file_name()
        .filter(|_| source.size(&sprites) > 0)
        .map(|name| SpriteEntry::new(name.to_string_lossy()));
    let mut boxes = 0;
    for action in read_actions(source, path, document.sprite.as_mut(), &mut notes)? {
        let entry = action.to_move(path)?;
        boxes += entry.boxes.hit.len() + entry.boxes.hurt.len();
        if boxes > limits::BOXES_IN_ALL {
            let message = format!("the file has more than the limit of {} boxes", limits::BOXES_IN_ALL);
            return Err(Error::new(Place::file(path).line(action.line), message));
        }
        document.moves.insert(action.number.to_string(), entry);
    }
    Ok(Imported { document, notes, ..Imported::default() })
}

#[cfg(test)]
mod tests;
