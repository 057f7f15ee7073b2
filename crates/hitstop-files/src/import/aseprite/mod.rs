//! Aseprite sprites: tags become moves, and slices and layers become boxes, and user data becomes `props` and cues.
//!
//! Both forms of the file are read into one [`Sprite`], so they give the same moves.

mod binary;
mod frame_names;
mod moves;
mod pixels;
mod roles;
mod sequence;
mod sheet;
mod user_data;

use std::collections::BTreeMap;
use std::path::Path;

use super::names::{Names, shortened};
use super::{Imported, Note};
use crate::document::{CueEntry, ImportOptions, Props, Role};
use crate::source::Source;
use crate::{Error, Place};
use roles::Roles;

/// `[left, top, right, bottom]`, in pixels of the canvas.
type Bounds = [i64; 4];

/// What moves are made from. Frames count from 0.
#[derive(Default)]
struct Sprite {
    /// The width and height of the canvas.
    size: [u32; 2],
    frames: Vec<Frame>,
    tags: Vec<Tag>,
    tracks: Vec<Track>,
    /// By frame, the cels that have user data, as cues with no `frame` yet.
    cues: BTreeMap<usize, Vec<CueEntry>>,
    /// How many were unpacked to find the boxes.
    pixels: u64,
    /// From each of its keys on, where a slice named `origin` puts the actor's position.
    origins: BTreeMap<usize, [f32; 2]>,
}

struct Frame {
    milliseconds: u32,
    /// What the keys of slices and layers know it by. A sheet need not have all of a sprite's frames.
    number: usize,
    /// Its index among the file's pictures.
    picture: usize,
}

/// `first` and `last` count in [`Sprite::frames`].
struct Tag {
    name: String,
    first: usize,
    last: usize,
    reversed: bool,
    ping_pong: bool,
    /// How many times it plays, each way of a ping-pong counting as one. 0 is for ever.
    repeat: u16,
    props: Props,
}

/// The boxes of one slice or layer.
struct Track {
    name: String,
    role: Role,
    /// Whether a key lasts until the next, and not just for its own frame.
    holds: bool,
    keys: BTreeMap<usize, Vec<Bounds>>,
    props: Props,
    /// By frame, the user data of a layer's cels.
    cel_props: BTreeMap<usize, Props>,
}

struct SliceKey {
    frame: usize,
    bounds: Bounds,
    /// From the top left of the bounds.
    pivot: Option<[i64; 2]>,
}

impl Sprite {
    fn add_cue(&mut self, layer: &str, frame: usize, props: Props) {
        if !props.is_empty() {
            let cue = CueEntry { name: Some(shortened(layer)), props, ..CueEntry::default() };
            self.cues.entry(frame).or_default().push(cue);
        }
    }

    fn add_slice(
        &mut self,
        name: &str,
        keys: &[SliceKey],
        props: Props,
        roles: &mut Roles<'_>,
        options: &ImportOptions,
    ) {
        let shown = |bounds: &Bounds| bounds[0] < bounds[2] && bounds[1] < bounds[3];
        if name.trim().eq_ignore_ascii_case("origin") {
            let point = |key: &SliceKey| {
                [0, 1].map(|axis| match key.pivot {
                    Some(pivot) => (key.bounds[axis] + pivot[axis]) as f32,
                    None => (key.bounds[axis] + key.bounds[axis + 2]) as f32 / 2.0,
                })
            };
            if self.origins.is_empty() {
                // Where the slice is hidden, the origin stays as it was.
                let keys = keys.iter().filter(|key| shown(&key.bounds));
                self.origins = keys.map(|key| (key.frame, point(key))).collect();
            }
        } else if let Some(role) = roles.of_slice(name) {
            let keys = keys.iter().map(|key| (key.frame, [key.bounds].into_iter().filter(shown).collect()));
            let holds = !options.keyed_slices;
            self.tracks.push(Track { holds, keys: keys.collect(), ..Track::new(name, role, props) });
        }
    }

    /// Before the first key, it is that key's.
    fn origin_on(&self, frame: usize) -> [f32; 2] {
        let key = self.origins.range(..=frame).next_back().or(self.origins.first_key_value());
        key.map_or([self.size[0] as f32 / 2.0, self.size[1] as f32], |(_, origin)| *origin)
    }
}

impl Track {
    fn new(name: &str, role: Role, props: Props) -> Self {
        Self {
            name: shortened(name),
            role,
            holds: false,
            keys: BTreeMap::new(),
            props,
            cel_props: BTreeMap::new(),
        }
    }

    fn boxes_on(&self, frame: usize) -> &[Bounds] {
        match self.keys.range(..=frame).next_back() {
            Some((&key, boxes)) if self.holds || key == frame => boxes,
            _ => &[],
        }
    }
}

/// Reads an `.aseprite` or `.ase` file.
pub(super) fn import_binary(
    source: &Source<'_>,
    path: &Path,
    options: &ImportOptions,
) -> Result<Imported, Error> {
    let mut roles = Roles::new(path, options)?;
    let sprite = binary::read(source, path, &mut roles, options)?;
    finish(path, sprite, roles, options)
}

/// Reads the JSON that is exported with a sprite sheet.
pub(super) fn import_sheet(
    source: &Source<'_>,
    path: &Path,
    options: &ImportOptions,
) -> Result<Imported, Error> {
    let mut roles = Roles::new(path, options)?;
    let sprite = sheet::read(source, path, &mut roles, options)?;
    finish(path, sprite, roles, options)
}

fn finish(
    path: &Path,
    mut sprite: Sprite,
    roles: Roles<'_>,
    options: &ImportOptions,
) -> Result<Imported, Error> {
    let mut notes = roles.finish()?;
    if let Some(origin) = options.origin {
        sprite.origins = [(0, origin)].into();
    }
    let origin @ [x, y] = sprite.origin_on(0);
    if sprite.origins.is_empty() && !sprite.tracks.is_empty() {
        let message = format!("the origin is taken to be the bottom centre, {x}, {y}; `origin` moves it");
        notes.push(Note::new(Place::file(path), message));
    } else if sprite.origins.values().any(|other| *other != origin) {
        let message =
            format!("the boxes follow its keys, but every picture is drawn from the first, at {x}, {y}");
        notes.push(Note::new(Place::file(path).part("slice \"origin\""), message));
    }
    let loops = Names::loops(options);
    let mut imported = moves::build(path, &sprite, &loops, options)?;
    loops.finish(path)?;
    imported.notes.splice(..0, notes);
    Ok(imported)
}
