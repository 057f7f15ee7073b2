//! The JSON that is exported with a sprite sheet. It has tags, slices and user data, but no pixels.

use std::fmt;
use std::path::Path;

use serde::Deserialize;
use serde::de::{Deserializer, MapAccess, SeqAccess, Visitor};

use super::frame_names::{self, Arrangement};
use super::user_data::UserData;
use super::{Frame, Roles, SliceKey, Sprite, Tag};
use crate::document::ImportOptions;
use crate::import::json::{self, Whole};
use crate::import::names::shortened;
use crate::source::Source;
use crate::{Error, Place};

/// In bytes. What is longer than a file's name can be is not looked into.
const LONGEST_NAME: usize = 255;

#[derive(Deserialize)]
struct Sheet {
    #[serde(deserialize_with = "list_or_object")]
    frames: Vec<Picture>,
    #[serde(default)]
    meta: Meta,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Picture {
    #[serde(default)]
    filename: String,
    duration: Whole<u32>,
    source_size: Size,
}

#[derive(Deserialize)]
struct Size {
    w: Whole<u32>,
    h: Whole<u32>,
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
    from: Whole<u16>,
    to: Whole<u16>,
    #[serde(default)]
    direction: Direction,
    /// Aseprite writes it as text, and other tools as a number.
    repeat: Option<serde_json::Value>,
    #[serde(flatten)]
    user_data: UserData,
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
    /// Only those that have something to say.
    #[serde(default)]
    cels: Vec<Cel>,
}

#[derive(Deserialize)]
struct Cel {
    frame: Whole<usize>,
    #[serde(flatten)]
    user_data: UserData,
}

#[derive(Deserialize)]
struct Slice {
    name: String,
    #[serde(default)]
    keys: Vec<Key>,
    #[serde(flatten)]
    user_data: UserData,
}

#[derive(Deserialize)]
struct Key {
    frame: Whole<usize>,
    bounds: Rectangle,
    pivot: Option<Point>,
}

#[derive(Deserialize)]
struct Rectangle {
    x: Whole<i32>,
    y: Whole<i32>,
    w: Whole<i32>,
    h: Whole<i32>,
}

#[derive(Deserialize)]
struct Point {
    x: Whole<i32>,
    y: Whole<i32>,
}

pub(super) fn read(
    source: &Source<'_>,
    path: &Path,
    roles: &mut Roles<'_>,
    options: &ImportOptions,
) -> Result<Sprite, Error> {
    let Sheet { frames: pictures, meta } = json::read(source, path)?;
    let tags = meta.frame_tags.into_iter().map(|entry| tag(entry, roles, path)).collect::<Result<_, _>>()?;
    let names = pictures.iter().map(|picture| picture.filename.as_str());
    let names: Vec<_> = names.map(|name| if name.len() > LONGEST_NAME { "" } else { name }).collect();
    let layers: Vec<_> = meta.layers.iter().map(|layer| layer.name.as_str()).collect();
    let Arrangement { frames, tags, notes, is_mixed } = frame_names::arrange(&names, tags, &layers);
    if let Some(tag) = tags.iter().find(|tag| tag.last >= frames.len()) {
        let message = format!(
            "it has frames {} to {}, but the sheet has only {}, as after an export with Ignore Empty or of a range",
            tag.first + 1,
            tag.last + 1,
            frames.len()
        );
        let error = Error::new(Place::file(path).part(format!("tag {:?}", tag.name)), message);
        return Err(error.with_help("export every frame, or import the `.aseprite` file"));
    }
    let frame = |(picture, number): (usize, usize)| Frame {
        milliseconds: pictures[picture].duration.0,
        number,
        picture,
    };
    let mut sprite = Sprite {
        size: pictures.first().map_or([0, 0], |picture| [picture.source_size.w.0, picture.source_size.h.0]),
        frames: frames.into_iter().map(frame).collect(),
        tags,
        ..Sprite::default()
    };
    for Slice { name, keys, user_data } in meta.slices {
        let props = user_data.into_props(&|| format!("slice {name:?}"), roles);
        sprite.add_slice(&name, &keys.iter().map(slice_key).collect::<Vec<_>>(), props, roles, options);
    }
    if is_mixed && !sprite.tracks.is_empty() {
        let message = "the sheet has the frames of several sprites, and does not say whose each slice is";
        return Err(Error::new(Place::file(path), message).with_help("import each `.aseprite` file instead"));
    }
    notes.into_iter().for_each(|note| roles.note("frames".into(), note));
    for Layer { name, cels } in meta.layers {
        for Cel { frame: Whole(frame), user_data } in cels {
            let part = || format!("layer {:?}, frame {}", shortened(&name), frame.saturating_add(1));
            let props = user_data.into_props(&part, roles);
            if !is_mixed {
                sprite.add_cue(&name, frame, props);
            } else if !props.is_empty() {
                roles.note(part(), "user data left out, since the sheet does not say which sprite's it is");
            }
        }
        if roles.of_layer(&[&name]).is_some() {
            roles.note(format!("layer {name:?}"), "left out, since only the `.aseprite` file has its pixels");
        }
    }
    Ok(sprite)
}

fn tag(entry: FrameTag, roles: &mut Roles<'_>, path: &Path) -> Result<Tag, Error> {
    let repeat = entry.repeat.clone().unwrap_or(0.into());
    let count = repeat.as_f64().or_else(|| repeat.as_str()?.trim().parse().ok());
    Ok(Tag {
        name: entry.name.clone(),
        first: entry.from.0.into(),
        last: entry.to.0.into(),
        reversed: matches!(entry.direction, Direction::Reverse | Direction::PingpongReverse),
        ping_pong: matches!(entry.direction, Direction::Pingpong | Direction::PingpongReverse),
        repeat: count.and_then(json::whole).ok_or_else(|| {
            let place = Place::file(path).part(format!("tag {:?}", entry.name));
            Error::new(place, format!("`repeat` is {repeat}, not a number from 0 to 65535"))
        })?,
        props: entry.user_data.into_props(&|| format!("tag {:?}", entry.name), roles),
    })
}

fn slice_key(key: &Key) -> SliceKey {
    let [x, y, width, height] =
        [key.bounds.x, key.bounds.y, key.bounds.w, key.bounds.h].map(|part| i64::from(part.0));
    let pivot = key.pivot.as_ref().map(|pivot| [pivot.x.0.into(), pivot.y.0.into()]);
    SliceKey { frame: key.frame.0, bounds: [x, y, x + width, y + height], pivot }
}

/// `frames` is a list, or an object whose keys are the pictures' names. Those can repeat.
fn list_or_object<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Picture>, D::Error> {
    struct Pictures;

    impl<'de> Visitor<'de> for Pictures {
        type Value = Vec<Picture>;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("a list or an object of frames")
        }

        fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Self::Value, A::Error> {
            std::iter::from_fn(|| items.next_element().transpose()).collect()
        }

        fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Self::Value, A::Error> {
            let entries = std::iter::from_fn(|| entries.next_entry().transpose());
            entries.map(|entry| entry.map(|(filename, picture)| Picture { filename, ..picture })).collect()
        }
    }

    deserializer.deserialize_any(Pictures)
}
