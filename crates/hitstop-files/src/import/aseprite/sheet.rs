//! The JSON that is exported with a sprite sheet. It has tags and slices, but no pixels.

use std::collections::HashMap;
use std::path::Path;

use indexmap::IndexMap;
use serde::Deserialize;

use super::{Roles, SliceKey, Sprite, Tag};
use crate::document::ImportOptions;
use crate::import::json;
use crate::{Error, Place};

#[derive(Deserialize)]
struct Sheet {
    frames: Frames,
    #[serde(default)]
    meta: Meta,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "`frames` must hold frames that each have a `duration` and a `sourceSize`")]
enum Frames {
    Array(Vec<Frame>),
    Object(IndexMap<String, Frame>),
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Frame {
    #[serde(default)]
    filename: String,
    duration: u32,
    source_size: Size,
}

#[derive(Deserialize)]
struct Size {
    w: u32,
    h: u32,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Meta {
    frame_tags: Vec<FrameTag>,
    layers: Vec<Layer>,
    slices: Vec<Slice>,
}

#[derive(Deserialize)]
struct FrameTag {
    name: String,
    from: u16,
    to: u16,
    #[serde(default)]
    direction: Direction,
    repeat: Option<String>,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Direction {
    #[default]
    Forward,
    Reverse,
    Pingpong,
    PingpongReverse,
}

#[derive(Deserialize)]
struct Layer {
    name: String,
}

#[derive(Deserialize)]
struct Slice {
    name: String,
    keys: Vec<Key>,
}

#[derive(Deserialize)]
struct Key {
    frame: usize,
    bounds: Rectangle,
    pivot: Option<Point>,
}

#[derive(Deserialize)]
struct Rectangle {
    x: i32,
    y: i32,
    w: i32,
    h: i32,
}

#[derive(Deserialize)]
struct Point {
    x: i32,
    y: i32,
}

pub(super) fn read(path: &Path, roles: &mut Roles<'_>, options: &ImportOptions) -> Result<Sprite, Error> {
    let Sheet { frames, meta } = json::read(path)?;
    let frames = match frames {
        Frames::Array(frames) => frames,
        Frames::Object(frames) => {
            frames.into_iter().map(|(filename, frame)| Frame { filename, ..frame }).collect()
        }
    };
    let mut sprite = Sprite {
        size: frames.first().map_or([0, 0], |frame| [frame.source_size.w, frame.source_size.h]),
        durations: frames.iter().map(|frame| frame.duration).collect(),
        tags: meta.frame_tags.iter().map(|entry| tag(entry, path)).collect::<Result<_, _>>()?,
        ..Sprite::default()
    };
    for slice in &meta.slices {
        sprite.add_slice(&slice.name, &slice.keys.iter().map(slice_key).collect::<Vec<_>>(), roles, options);
    }
    if move_tags_to_their_frames(&mut sprite.tags, &frames) {
        if !sprite.tracks.is_empty() {
            let message =
                "the tags do not match the frames' names, so it is unclear which frames the slices are on";
            return Err(
                Error::new(Place::file(path), message).with_help("import each `.aseprite` file instead")
            );
        }
        roles.note("frameTags".into(), "their numbers do not match the frames' names, which were followed");
    }
    for Layer { name } in &meta.layers {
        if roles.of_layer(&[name]).is_some() {
            roles.note(format!("layer {name:?}"), "left out, since only the `.aseprite` file has its pixels");
        }
    }
    Ok(sprite)
}

fn tag(entry: &FrameTag, path: &Path) -> Result<Tag, Error> {
    let repeat = entry.repeat.as_deref().unwrap_or("0");
    Ok(Tag {
        name: entry.name.clone(),
        first: entry.from.into(),
        last: entry.to.into(),
        reversed: matches!(entry.direction, Direction::Reverse | Direction::PingpongReverse),
        ping_pong: matches!(entry.direction, Direction::Pingpong | Direction::PingpongReverse),
        repeat: repeat.parse().map_err(|_| {
            let place = Place::file(path).part(format!("tag {:?}", entry.name));
            Error::new(place, format!("`repeat` is {repeat:?}, not a number from 0 to 65535"))
        })?,
    })
}

fn slice_key(key: &Key) -> SliceKey {
    let [x, y, width, height] = [key.bounds.x, key.bounds.y, key.bounds.w, key.bounds.h].map(i64::from);
    let pivot = key.pivot.as_ref().map(|pivot| [pivot.x.into(), pivot.y.into()]);
    SliceKey { frame: key.frame, bounds: [x, y, x + width, y + height], pivot }
}

/// In a sheet packed from several sprites, each tag counts frames from the start of its own sprite.
/// If every tag has a run of frames named after it (`Run:0`, `Run:1`), those are its frames.
/// Says whether any tag moved.
fn move_tags_to_their_frames(tags: &mut [Tag], frames: &[Frame]) -> bool {
    let mut runs = HashMap::<&str, (usize, usize)>::new();
    for (index, frame) in frames.iter().enumerate() {
        let numbered = frame.filename.trim_end_matches(|letter: char| letter.is_ascii_digit());
        let name = numbered.strip_suffix([':', ' ', '_', '-', '#', '/']).unwrap_or(numbered);
        runs.entry(name).or_insert((index, index)).1 = index;
    }
    let run_of =
        |tag: &Tag| runs.get(&*tag.name).filter(|(first, last)| tag.first + last - first == tag.last);
    let Some(found) = tags.iter().map(run_of).collect::<Option<Vec<_>>>() else { return false };
    let mut moved = false;
    for (tag, &(first, last)) in tags.iter_mut().zip(found) {
        moved |= tag.first != first;
        (tag.first, tag.last) = (first, last);
    }
    moved
}
