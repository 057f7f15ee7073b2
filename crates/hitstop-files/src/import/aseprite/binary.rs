//! The binary form. Only layers, cels, tags, slices and user data are parsed, and only the cels of layers with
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
use super::user_data::{Extensions, UserData};
use super::{Bounds, Frame, Roles, SliceKey, Sprite, Tag, Track};
use crate::document::{ImportOptions, Props};
use crate::import::budget::Budget;
use crate::import::names::shortened;
use crate::import::props::PropsBudget;
use crate::source::Source;
use crate::{Error, Place, limits};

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
    user_data: BTreeMap<Owner, &'a [u8]>,
    extensions: Extensions<'a>,
}

/// What has user data, by its index in [`Chunks`].
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Owner {
    Sprite,
    Tag(usize),
    Slice(usize),
    Layer(usize),
    /// By layer and frame.
    Cel(usize, usize),
}

pub(super) fn read(
    source: &Source<'_>,
    path: &Path,
    roles: &mut Roles<'_>,
    options: &ImportOptions,
) -> Result<Sprite, Error> {
    let bytes = source.bytes(path)?;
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
    if !chunks.props(Owner::Sprite, &|| "sprite".into(), roles).is_empty() {
        roles.note("sprite".into(), "user data left out, since it belongs to no move or box");
    }
    let (mut copies, file) = (PropsBudget::new(), Place::file(path));
    for (index, entry) in chunks.tags.iter().enumerate() {
        let props = chunks.props(Owner::Tag(index), &|| format!("tag {:?}", entry.name), roles);
        copies.spend(&props, &file)?;
        sprite.tags.push(tag(entry, props));
    }
    for (index, slice) in chunks.slices.iter().enumerate() {
        let props = chunks.props(Owner::Slice(index), &|| format!("slice {:?}", slice.name), roles);
        copies.spend(&props, &file)?;
        let keys: Vec<_> = slice.slice_keys.iter().map(slice_key).collect();
        sprite.add_slice(slice.name, &keys, props, roles, options);
    }
    chunks.add_layers(&mut sprite, Pixels::new(&header, options.split_colors), roles, &mut copies, path)?;
    Ok(sprite)
}

impl<'a> Chunks<'a> {
    /// Takes one frame off the front of `bytes`, and gives its duration.
    fn read_frame(&mut self, bytes: &mut &'a [u8], frame: usize) -> Option<u16> {
        let (header, mut body) = take_block(bytes)?.split_first_chunk::<12>()?;
        if header[..2] != FRAME_MAGIC {
            return None;
        }
        // Whose the next chunk of user data is.
        let mut owner = None;
        while !body.is_empty() {
            let (kind, data) = take_block(&mut body)?.split_first_chunk()?;
            owner = match ChunkType::from_repr(u16::from_le_bytes(*kind).into()) {
                Some(ChunkType::Layer) => {
                    self.layers.push(parse_layer_chunk(data).ok()?.1);
                    Some(Owner::Layer(self.layers.len() - 1))
                }
                Some(ChunkType::Tags) => {
                    let first = self.tags.len();
                    self.tags.extend(parse_tags_chunk(data).ok()?.1.tags);
                    Some(Owner::Tag(first))
                }
                Some(ChunkType::Slice) => {
                    self.slices.push(parse_slice_chunk(data).ok()?.1);
                    Some(Owner::Slice(self.slices.len() - 1))
                }
                Some(ChunkType::Cel) => {
                    let (_, cel) = parse_cel_chunk(data).ok()?;
                    let layer = cel.layer_index.into();
                    self.cels.insert((layer, frame), cel);
                    Some(Owner::Cel(layer, frame))
                }
                Some(ChunkType::UserData) => {
                    self.user_data.extend(owner.map(|owner| (owner, data)));
                    // A chunk of tags is followed by one of these for each tag.
                    if let Some(Owner::Tag(index)) = owner { Some(Owner::Tag(index + 1)) } else { None }
                }
                Some(ChunkType::ExternalFile) => {
                    // If it is damaged, the user data that needs it gets a note.
                    _ = self.extensions.add(data);
                    owner
                }
                Some(ChunkType::Palette | ChunkType::Palette0004 | ChunkType::Palette0011) => {
                    Some(Owner::Sprite)
                }
                Some(ChunkType::CelExtra) => owner,
                _ => None,
            };
        }
        Some(u16::from_le_bytes([header[4], header[5]]))
    }

    /// The user data of one thing. `part` says which, for a note.
    fn props(&self, owner: Owner, part: &dyn Fn() -> String, roles: &mut Roles<'_>) -> Props {
        let Some(chunk) = self.user_data.get(&owner) else { return Props::new() };
        let Some(data) = UserData::parse(chunk, &self.extensions) else {
            roles.note(part(), "user data left out, since it is damaged, too large or of an unknown type");
            return Props::new();
        };
        data.into_props(part, roles)
    }

    /// By frame, the user data of a layer's cels, which is also added to the sprite's cues.
    fn cel_props(
        &self,
        layer: usize,
        sprite: &mut Sprite,
        roles: &mut Roles<'_>,
        copies: &mut PropsBudget,
        path: &Path,
    ) -> Result<BTreeMap<usize, Props>, Error> {
        let (name, mut found) = (shortened(self.layers[layer].name), BTreeMap::new());
        for (&(_, frame), cel) in self.cels.range((layer, 0)..(layer + 1, 0)) {
            let part = || format!("layer {name:?}, frame {}", frame + 1);
            let own = self.props(Owner::Cel(layer, frame), &part, roles);
            // Linked cels share their user data.
            let linked = match cel.content {
                CelContent::LinkedCel { frame_position } => found.get(&usize::from(frame_position)),
                _ => None,
            };
            if linked.is_some() || !own.is_empty() {
                let props =
                    copies.merge(linked.into_iter().chain([&own]), &Place::file(path).part(part()))?;
                sprite.add_cue(&name, frame, props.clone());
                found.insert(frame, props);
            }
        }
        Ok(found)
    }

    fn add_layers(
        &self,
        sprite: &mut Sprite,
        mut pixels: Pixels,
        roles: &mut Roles<'_>,
        copies: &mut PropsBudget,
        path: &Path,
    ) -> Result<(), Error> {
        let mut boxes = Budget::new("boxes", limits::BOXES_IN_ALL);
        let mut groups: Vec<(&str, Props)> = Vec::new();
        for (index, layer) in self.layers.iter().enumerate() {
            let part = format!("layer {:?}", layer.name);
            let place = Place::file(path).part(&part);
            groups.truncate(layer.child_level.into());
            Budget::new("groups inside one another", limits::NESTING).spend(groups.len() as u64, &place)?;
            let props = self.props(Owner::Layer(index), &|| part.clone(), roles);
            if layer.layer_type == LayerType::Group {
                groups.push((layer.name, props));
                continue;
            }
            let cel_props = self.cel_props(index, sprite, roles, copies, path)?;
            let names: Vec<_> =
                [layer.name].into_iter().chain(groups.iter().rev().map(|group| group.0)).collect();
            let Some(role) = roles.of_layer(&names) else { continue };
            if layer.flags.bits() & REFERENCE != 0 {
                roles.note(part, "left out, since it is a reference layer");
            } else if layer.layer_type != LayerType::Normal {
                roles.note(part, "left out, since it is a tilemap layer");
            } else {
                let props = copies.merge(groups.iter().map(|group| &group.1).chain([&props]), &place)?;
                let keys = self.boxes_of(index, &mut pixels, &mut boxes, path)?;
                sprite.tracks.push(Track { keys, cel_props, ..Track::new(layer.name, role, props) });
            }
        }
        sprite.pixels = pixels.budget.spent();
        Ok(())
    }

    /// By frame, the boxes that are drawn on a layer.
    fn boxes_of(
        &self,
        layer: usize,
        pixels: &mut Pixels,
        boxes: &mut Budget,
        path: &Path,
    ) -> Result<BTreeMap<usize, Vec<Bounds>>, Error> {
        let (mut keys, mut images) = (BTreeMap::new(), BTreeMap::new());
        for (&(_, frame), cel) in self.cels.range((layer, 0)..(layer + 1, 0)) {
            let place =
                Place::file(path).part(format!("layer {:?}, frame {}", self.layers[layer].name, frame + 1));
            let image = match &cel.content {
                CelContent::Image(image) => Some(image),
                // A link shares the picture of an earlier cel, but has a position of its own.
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
            keys.insert(frame, bounds);
        }
        Ok(keys)
    }
}

/// Takes a block that starts with its own length off the front of `bytes`, and gives the rest of it.
fn take_block<'a>(bytes: &mut &'a [u8]) -> Option<&'a [u8]> {
    let length = u32::from_le_bytes(*bytes.first_chunk()?);
    bytes.split_off(..usize::try_from(length).ok()?)?.get(4..)
}

fn tag(tag: &tags::Tag<'_>, props: Props) -> Tag {
    use AnimationDirection::{PingPong, PingPongReverse, Reverse};
    Tag {
        name: tag.name.to_owned(),
        first: (*tag.frames.start()).into(),
        last: (*tag.frames.end()).into(),
        reversed: matches!(tag.animation_direction, Reverse | PingPongReverse),
        ping_pong: matches!(tag.animation_direction, PingPong | PingPongReverse),
        repeat: tag.animation_repeat,
        props,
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
