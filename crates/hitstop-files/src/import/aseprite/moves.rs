//! Tags as moves. Each frame ends on the tick nearest its running total, so no error builds up.

use std::path::Path;

use super::sequence::Player;
use super::{Sprite, Tag};
use crate::document::{
    BoxEntry, CueEntry, ImportOptions, MoveEntry, Props, Role, ShapeEntry, SpriteEntry, YAxis,
};
use crate::import::budget::Budget;
use crate::import::names::{Names, Unique, list};
use crate::import::props::PropsBudget;
use crate::import::timeline::Timeline;
use crate::import::{DEFAULT_RATE, Imported, Note, SpriteFrames};
use crate::{Error, Place, limits};

pub(super) fn build(
    path: &Path,
    sprite: &Sprite,
    loops: &Names<()>,
    options: &ImportOptions,
) -> Result<Imported, Error> {
    let Some(last) = sprite.frames.len().checked_sub(1) else {
        return Err(Error::new(Place::file(path), "the sprite has no frames"));
    };
    let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    let whole =
        [Tag { name, first: 0, last, reversed: false, ping_pong: false, repeat: 0, props: Props::new() }];
    let tags = if sprite.tags.is_empty() { &whole } else { sprite.tags.as_slice() };

    let place_of = |tag: &Tag| Place::file(path).part(format!("tag {:?}", tag.name));
    if let Some(tag) = tags.iter().find(|tag| tag.first > tag.last || tag.last > last) {
        let message = format!("it has frames {} to {}, of {}", tag.first + 1, tag.last + 1, last + 1);
        return Err(Error::new(place_of(tag), message));
    }
    let reordering: Vec<_> = tags.iter().filter(|tag| tag.reorders()).collect();

    let mut imported = Imported::default();
    imported.document.y = Some(YAxis::Down);
    let mut shown = SpriteFrames { origin: sprite.origin_on(0), ..SpriteFrames::default() };
    let file_name = path.file_name().unwrap_or_default().to_string_lossy();
    imported.document.sprite =
        Some(SpriteEntry { origin: Some(shown.origin), ..SpriteEntry::new(file_name) });
    let mut names = Unique::default();
    let mut work = Budget::new("frames of boxes", limits::SAMPLES);
    let mut boxes = Budget::new("boxes", limits::BOXES_IN_ALL);
    let mut copies = PropsBudget::new();
    let mut tagged = vec![false; last + 1];
    for tag in tags {
        let place = place_of(tag);
        work.spend((tag.last - tag.first + 1) as u64 * (sprite.tracks.len() as u64 + 1), &place)?;
        tagged[tag.first..=tag.last].fill(true);
        let looping = match options.loops {
            Some(_) => loops.find(&[&tag.name]).is_some(),
            None => tag.repeat == 0 && !strikes(sprite, tag),
        };
        let sequence =
            Player { inner: &reordering, work: &mut work, place: &place }.sequence(tag, looping)?;
        work.spend(sequence.len() as u64 * sprite.tracks.len() as u64, &place)?;
        let ticks =
            ticks(sprite, &sequence, options.rate.unwrap_or(DEFAULT_RATE), &place, &mut imported.notes)?;
        work.spend(ticks.len() as u64, &place)?;
        let mut entry = to_move(sprite, &ticks, &mut work, &mut copies, &place)?;
        entry.props = copies.merge([&tag.props], &place)?;
        entry.cues = cues(sprite, &ticks, &mut copies, &place)?;
        entry.loop_to = looping.then_some(1);
        boxes.spend(entry.boxes.iter().count() as u64, &place)?;
        imported.notes.extend(doubts(sprite, tag, &reordering).map(|doubt| Note::new(place.clone(), doubt)));

        let name = names.name(if tag.name.is_empty() { "tag" } else { &tag.name });
        if name != tag.name {
            imported.notes.push(Note::new(place, format!("named {name:?}, since its own is empty or taken")));
        }
        let pictures: Vec<_> = ticks.iter().map(|&frame| sprite.frames[frame].picture).collect();
        entry.pictures = (1..).zip(&pictures).map(|(frame, &picture)| [frame, picture as u32]).collect();
        entry.pictures.dedup_by_key(|[_, picture]| *picture);
        entry.pictures.shrink_to_fit();
        shown.moves.insert(name.clone(), pictures);
        imported.document.moves.insert(name, entry);
    }
    let mut looping = imported.document.moves.iter().filter(|(_, entry)| entry.loop_to.is_some()).peekable();
    if options.loops.is_none() && looping.peek().is_some() {
        let names = list(looping.map(|(name, _)| name));
        let message =
            format!("taken to loop, having no hitbox and no repeat count, unless `loops` is given: {names}");
        imported.notes.push(Note::new(Place::file(path), message));
    }
    if tagged.contains(&false) {
        let frames = (0..=last).filter(|&frame| !tagged[frame]).map(|frame| (frame + 1).to_string());
        let message = format!("frames left out, since they are in no tag: {}", list(frames).replace('"', ""));
        imported.notes.push(Note::new(Place::file(path), message));
    }
    imported.sprite_frames = Some(shown);
    // A pixel is much less work than any other step.
    imported.steps = work.spent() + sprite.pixels / 16;
    Ok(imported)
}

fn strikes(sprite: &Sprite, tag: &Tag) -> bool {
    let frames = &sprite.frames[tag.first..=tag.last];
    let mut tracks = sprite.tracks.iter().filter(|track| track.role == Role::Hit);
    tracks.any(|track| frames.iter().any(|frame| !track.boxes_on(frame.number).is_empty()))
}

/// Where a tag's move may not be what the artist meant.
fn doubts(sprite: &Sprite, tag: &Tag, reordering: &[&Tag]) -> impl Iterator<Item = String> {
    let first = sprite.frames[tag.first].number;
    let carried = sprite.tracks.iter().filter(|track| {
        track.role == Role::Hit && !track.keys.contains_key(&first) && !track.boxes_on(first).is_empty()
    });
    let crossing = reordering.iter().filter(|other| {
        let overlaps = other.first <= tag.last && tag.first <= other.last;
        overlaps && !std::ptr::eq(**other, tag) && !tag.encloses(other) && !other.encloses(tag)
    });
    let doubts = [
        (
            "hitboxes are live from a key before it, unless `keyed_slices` is on",
            list(carried.map(|it| &it.name)),
        ),
        (
            "the direction and repeats of tags that are not inside it are left out",
            list(crossing.map(|it| &it.name)),
        ),
    ];
    doubts
        .into_iter()
        .filter(|(_, names)| !names.is_empty())
        .map(|(doubt, names)| format!("{doubt}: {names}"))
}

/// The sprite's frame on each tick, of which there is at least one.
fn ticks(
    sprite: &Sprite,
    sequence: &[usize],
    rate: u32,
    place: &Place,
    notes: &mut Vec<Note>,
) -> Result<Vec<usize>, Error> {
    let mut budget = Budget::new("ticks in one move", limits::FRAMES as usize);
    let mut ticks = Vec::new();
    let mut lost = std::collections::BTreeSet::new();
    let mut milliseconds = 0;
    for (index, &frame) in sequence.iter().enumerate() {
        milliseconds += u64::from(sprite.frames[frame].milliseconds);
        let end = ((milliseconds * u64::from(rate) + 500) / 1000).max(u64::from(index + 1 == sequence.len()));
        let length = end - ticks.len() as u64;
        budget.spend(length, place)?;
        ticks.resize(end as usize, frame);
        if length == 0 {
            lost.insert(sprite.frames[frame].number + 1);
        }
    }
    if !lost.is_empty() {
        let frames = list(lost.iter().map(usize::to_string)).replace('"', "");
        notes
            .push(Note::new(place.clone(), format!("frames left out, being too short for a tick: {frames}")));
    }
    Ok(ticks)
}

/// A cel's cue fires each time that its frame comes up.
fn cues(
    sprite: &Sprite,
    ticks: &[usize],
    copies: &mut PropsBudget,
    place: &Place,
) -> Result<Vec<CueEntry>, Error> {
    let (mut cues, mut frame) = (Vec::new(), 1);
    let mut count = Budget::new("cels with user data in one move", limits::CUES);
    for run in ticks.chunk_by(|a, b| a == b) {
        for cue in sprite.cues.get(&sprite.frames[run[0]].number).into_iter().flatten() {
            count.spend(1, place)?;
            copies.spend(&cue.props, place)?;
            cues.push(CueEntry { frame, ..cue.clone() });
        }
        frame += run.len() as u32;
    }
    Ok(cues)
}

fn to_move(
    sprite: &Sprite,
    ticks: &[usize],
    work: &mut Budget,
    copies: &mut PropsBudget,
    place: &Place,
) -> Result<MoveEntry, Error> {
    let mut timeline = Timeline::default();
    for run in ticks.chunk_by(|a, b| a == b) {
        timeline.advance(run.len() as u32);
        let frame = sprite.frames[run[0]].number;
        let origin = sprite.origin_on(frame);
        for track in &sprite.tracks {
            for bounds in track.boxes_on(frame) {
                work.spend(1, place)?;
                let rect = std::array::from_fn(|index| bounds[index] as f32 - origin[index % 2]);
                let name = Some(track.name.clone());
                let props =
                    copies.merge([&track.props].into_iter().chain(track.cel_props.get(&frame)), place)?;
                timeline.add(
                    track.role,
                    BoxEntry { name, props, ..BoxEntry::new(ShapeEntry::Rect(rect)) },
                    place,
                )?;
            }
        }
    }
    // Where the sprite draws its own bodies, a frame without one means that there is none.
    let replaces = [Role::Hurt, Role::Push].into_iter();
    let replaces = replaces
        .filter(|&role| sprite.tracks.iter().any(|track| track.role == role && !track.keys.is_empty()))
        .collect();
    Ok(MoveEntry { replaces, ..timeline.finish() })
}
