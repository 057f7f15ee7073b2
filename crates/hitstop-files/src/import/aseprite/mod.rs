//! Aseprite sprites: tags become moves, and slices and layers become boxes.
//!
//! Both forms of the file are read into one [`Sprite`], so they give the same moves.

mod binary;
mod moves;
mod pixels;
mod roles;
mod sheet;

use std::collections::BTreeMap;
use std::path::Path;

use super::names::Names;
use super::{Imported, Note};
use crate::document::{ImportOptions, Role};
use crate::{Error, Place};
use roles::Roles;

/// `[left, top, right, bottom]`, in pixels of the canvas.
type Bounds = [i64; 4];

/// What moves are made from. Frames count from 0.
#[derive(Default)]
struct Sprite {
    /// The width and height of the canvas.
    size: [u32; 2],
    /// Milliseconds, for each frame.
    durations: Vec<u32>,
    tags: Vec<Tag>,
    tracks: Vec<Track>,
    /// Where a slice named `origin` puts the actor's position.
    origin: Option<[f32; 2]>,
}

struct Tag {
    name: String,
    first: usize,
    last: usize,
    reversed: bool,
    ping_pong: bool,
    /// How many times it plays, each way of a ping-pong counting as one. 0 is for ever.
    repeat: u16,
}

/// The boxes of one slice or layer.
struct Track {
    name: String,
    role: Role,
    /// Whether a key lasts until the next, and not just for its own frame.
    holds: bool,
    keys: BTreeMap<usize, Vec<Bounds>>,
}

struct SliceKey {
    frame: usize,
    bounds: Bounds,
    /// From the top left of the bounds.
    pivot: Option<[i64; 2]>,
}

impl Sprite {
    fn add_slice(&mut self, name: &str, keys: &[SliceKey], roles: &mut Roles<'_>, options: &ImportOptions) {
        if let (true, Some(key)) = (name.eq_ignore_ascii_case("origin"), keys.first()) {
            let point = |axis: usize| match key.pivot {
                Some(pivot) => (key.bounds[axis] + pivot[axis]) as f32,
                None => (key.bounds[axis] + key.bounds[axis + 2]) as f32 / 2.0,
            };
            self.origin.get_or_insert([point(0), point(1)]);
        } else if let Some(role) = roles.of_slice(name) {
            let shown = |bounds: &Bounds| bounds[0] < bounds[2] && bounds[1] < bounds[3];
            let keys = keys.iter().map(|key| (key.frame, [key.bounds].into_iter().filter(shown).collect()));
            let holds = !options.keyed_slices;
            self.tracks.push(Track { name: name.to_owned(), role, holds, keys: keys.collect() });
        }
    }
}

impl Track {
    fn boxes_on(&self, frame: usize) -> &[Bounds] {
        match self.keys.range(..=frame).next_back() {
            Some((&key, boxes)) if self.holds || key == frame => boxes,
            _ => &[],
        }
    }
}

/// Reads an `.aseprite` or `.ase` file.
pub(super) fn import_binary(path: &Path, options: &ImportOptions) -> Result<Imported, Error> {
    let mut roles = Roles::new(path, options)?;
    let sprite = binary::read(path, &mut roles, options)?;
    finish(path, &sprite, roles, options)
}

/// Reads the JSON that is exported with a sprite sheet.
pub(super) fn import_sheet(path: &Path, options: &ImportOptions) -> Result<Imported, Error> {
    let mut roles = Roles::new(path, options)?;
    let sprite = sheet::read(path, &mut roles, options)?;
    finish(path, &sprite, roles, options)
}

fn finish(
    path: &Path,
    sprite: &Sprite,
    roles: Roles<'_>,
    options: &ImportOptions,
) -> Result<Imported, Error> {
    let mut notes = roles.finish()?;
    let origin = options.origin.or(sprite.origin).unwrap_or_else(|| {
        let [x, y] = [sprite.size[0] as f32 / 2.0, sprite.size[1] as f32];
        if !sprite.tracks.is_empty() {
            let message = format!("the origin is taken to be the bottom centre, {x}, {y}; `origin` moves it");
            notes.push(Note::new(Place::file(path), message));
        }
        [x, y]
    });
    let loops = Names::loops(options);
    let mut imported = moves::build(path, sprite, origin, &loops, options)?;
    loops.finish(path)?;
    imported.notes.splice(..0, notes);
    Ok(imported)
}
