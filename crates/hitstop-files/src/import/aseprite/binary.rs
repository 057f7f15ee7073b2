//! The binary form. Only layers, cels, tags and slices are parsed, and only the cels of layers with
//! a role are unpacked, so that nothing else in the file can cost time or cause a refusal.

use std::collections::BTreeMap;
use std::path::Path;

use aseprite_loader::binary::chunk_type::ChunkType;
use aseprite_loader::binary::chunks::cel::{CelChunk, CelContent, parse_cel_chunk};
use aseprite_loader::binary::chunks::layer::{LayerChunk, LayerType, parse_layer_chunk};
use aseprite_loader::binary::chunks::slice::{self, parse_slice_chunk};
use aseprite_loader::binary::chunks::tags::{self, AnimationDirection, parse_tags_chunk};
use aseprite_loader::binary::header::parse_header;

use super::pixels::Pixels;
use super::{Frame, Roles, SliceKey, Sprite, Tag, Track};
use crate::document::ImportOptions;
use crate::import::budget::Budget;
use crate::import::names::shortened;
use crate::{Error, Place, limits, source};

const FRAME_MAGIC: [u8; 2] = [0xFA, 0xF1];
/// Among a layer's flags: a picture to draw from, which is no part of the sprite. The loader's constant is wrong.
const REFERENCE: u16 = 64;

/// The chunks that matter.
#[derive(Default)]
struct Chunks<'a> {
    layers: Vec<LayerChunk<'a>>,
    /// By layer, and then by frame.
    cels: BTreeMap<(usize, usize), CelChunk<'a>>,
    tags: Vec<tags::Tag<'a>>,
    slices: Vec<slice::SliceChunk<'a>>,
}

pub(super) fn read(path: &Path, roles: &mut Roles<'_>, options: &ImportOptions) -> Result<Sprite, Error> {
    let bytes = source::read_bytes(path)?;
    let (mut rest, header) = parse_header(&bytes)
        .map_err(|_| Error::new(Place::file(path), "the file does not start with an Aseprite header"))?;
    let mut sprite = Sprite { size: [header.width.into(), header.height.into()], ..Sprite::default() };
    let mut chunks = Chunks::default();
    for frame in 0..usize::from(header.frames) {
        let duration = chunks.read_frame(&mut rest, frame).ok_or_else(|| {
            let place = Place::file(path).part(format!("frame {}", frame + 1));
            Error::new(place, "the file is damaged or cut short")
        })?;
        #[expect(deprecated, reason = "Aseprite still gives it to a frame that states no duration")]
        let milliseconds = if duration == 0 { header.speed } else { duration }.into();
        sprite.frames.push(Frame { milliseconds, number: frame, picture: frame });
    }
    if header.pixel_width != header.pixel_height && header.pixel_width.min(header.pixel_height) > 0 {
        let (width, height) = (header.pixel_width, header.pixel_height);
        roles.note(
            "header".into(),
            format!("its pixels are shown {width} by {height}, but are taken to be square"),
        );
    }
    sprite.tags = chunks.tags.iter().map(tag).collect();
    for slice in &chunks.slices {
        let keys: Vec<_> = slice.slice_keys.iter().map(slice_key).collect();
        sprite.add_slice(slice.name, &keys, roles, options);
    }
    chunks.add_layers(&mut sprite, Pixels::new(&header, options.split_colors), roles, path)?;
    Ok(sprite)
}

impl<'a> Chunks<'a> {
    /// Takes one frame off the front of `bytes`, and gives its duration.
    fn read_frame(&mut self, bytes: &mut &'a [u8], frame: usize) -> Option<u16> {
        let (header, mut body) = take_block(bytes)?.split_first_chunk::<12>()?;
        if header[..2] != FRAME_MAGIC {
            return None;
        }
        while !body.is_empty() {
            let (kind, data) = take_block(&mut body)?.split_first_chunk()?;
            match ChunkType::from_repr(u16::from_le_bytes(*kind).into()) {
                Some(ChunkType::Layer) => self.layers.push(parse_layer_chunk(data).ok()?.1),
                Some(ChunkType::Tags) => self.tags.extend(parse_tags_chunk(data).ok()?.1.tags),
                Some(ChunkType::Slice) => self.slices.push(parse_slice_chunk(data).ok()?.1),
                Some(ChunkType::Cel) => {
                    let (_, cel) = parse_cel_chunk(data).ok()?;
                    self.cels.insert((cel.layer_index.into(), frame), cel);
                }
                _ => {}
            }
        }
        Some(u16::from_le_bytes([header[4], header[5]]))
    }

    fn add_layers(
        &self,
        sprite: &mut Sprite,
        mut pixels: Pixels,
        roles: &mut Roles<'_>,
        path: &Path,
    ) -> Result<(), Error> {
        let mut boxes = Budget::new("boxes", limits::BOXES_IN_ALL);
        let mut groups: Vec<&str> = Vec::new();
        for (index, layer) in self.layers.iter().enumerate() {
            let part = format!("layer {:?}", layer.name);
            groups.truncate(layer.child_level.into());
            Budget::new("groups inside one another", limits::NESTING)
                .spend(groups.len() as u64, &Place::file(path).part(&part))?;
            if layer.layer_type == LayerType::Group {
                groups.push(layer.name);
                continue;
            }
            let names: Vec<_> = [layer.name].into_iter().chain(groups.iter().rev().copied()).collect();
            let Some(role) = roles.of_layer(&names) else { continue };
            if layer.flags.bits() & REFERENCE != 0 {
                roles.note(part, "left out, since it is a reference layer");
                continue;
            }
            if layer.layer_type != LayerType::Normal {
                roles.note(part, "left out, since it is a tilemap layer");
                continue;
            }
            let mut track = Track { name: shortened(layer.name), role, holds: false, keys: BTreeMap::new() };
            let mut images = BTreeMap::new();
            for (&(_, frame), cel) in self.cels.range((index, 0)..(index + 1, 0)) {
                let place = Place::file(path).part(format!("{part}, frame {}", frame + 1));
                let image = match &cel.content {
                    CelContent::Image(image) => Some(image),
                    // A link shares only the picture of an earlier cel, and has a position of its own.
                    CelContent::LinkedCel { frame_position } => {
                        images.get(&usize::from(*frame_position)).copied()
                    }
                    _ => None,
                };
                let Some(image) = image else {
                    return Err(Error::new(place, "the cel is neither an image nor a link to one"));
                };
                images.insert(frame, image);
                let bounds = pixels.bounds(image, [cel.x.into(), cel.y.into()], &place)?;
                boxes.spend(bounds.len() as u64, &place)?;
                track.keys.insert(frame, bounds);
            }
            sprite.tracks.push(track);
        }
        sprite.pixels = pixels.budget.spent();
        Ok(())
    }
}

/// Takes a block that starts with its own length off the front of `bytes`, and gives the rest of it.
fn take_block<'a>(bytes: &mut &'a [u8]) -> Option<&'a [u8]> {
    let length = u32::from_le_bytes(*bytes.first_chunk()?);
    bytes.split_off(..usize::try_from(length).ok()?)?.get(4..)
}

fn tag(tag: &tags::Tag<'_>) -> Tag {
    use AnimationDirection::{PingPong, PingPongReverse, Reverse};
    Tag {
        name: tag.name.to_owned(),
        first: (*tag.frames.start()).into(),
        last: (*tag.frames.end()).into(),
        reversed: matches!(tag.animation_direction, Reverse | PingPongReverse),
        ping_pong: matches!(tag.animation_direction, PingPong | PingPongReverse),
        repeat: tag.animation_repeat,
    }
}

fn slice_key(key: &slice::SliceKey) -> SliceKey {
    let [x, y] = [key.x, key.y].map(i64::from);
    SliceKey {
        frame: key.frame_number as usize,
        bounds: [x, y, x + i64::from(key.width), y + i64::from(key.height)],
        pivot: key.pivot.map(|pivot| [pivot.x.into(), pivot.y.into()]),
    }
}
