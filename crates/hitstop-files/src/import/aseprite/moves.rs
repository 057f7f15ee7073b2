//! Tags as moves. Each frame ends on the tick nearest its running total, so no error builds up.

use std::path::Path;

use super::{Sprite, Tag};
use crate::document::{BoxEntry, ImportOptions, MoveEntry, Role, ShapeEntry, YAxis};
use crate::import::budget::Budget;
use crate::import::names::{Names, Unique, list};
use crate::import::timeline::Timeline;
use crate::import::{DEFAULT_RATE, Imported, Note, SpriteFrames};
use crate::{Error, Place, limits};

pub(super) fn build(
    path: &Path,
    sprite: &Sprite,
    origin: [f32; 2],
    loops: &Names<()>,
    options: &ImportOptions,
) -> Result<Imported, Error> {
    let Some(last) = sprite.durations.len().checked_sub(1) else {
        return Err(Error::new(Place::file(path), "the sprite has no frames"));
    };
    let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    let whole = [Tag { name, first: 0, last, reversed: false, ping_pong: false, repeat: 0 }];
    let tags = if sprite.tags.is_empty() { &whole } else { sprite.tags.as_slice() };

    let mut imported = Imported::default();
    imported.document.y = Some(YAxis::Down);
    let mut shown = SpriteFrames { origin, ..SpriteFrames::default() };
    let mut names = Unique::default();
    let mut work = Budget::new("frames of boxes", limits::SAMPLES);
    let mut boxes = Budget::new("boxes", limits::BOXES_IN_ALL);
    let mut tagged = vec![false; last + 1];
    for tag in tags {
        let place = Place::file(path).part(format!("tag {:?}", tag.name));
        if tag.first > tag.last || tag.last > last {
            let message = format!("it has frames {} to {}, of {}", tag.first + 1, tag.last + 1, last + 1);
            return Err(Error::new(place, message));
        }
        let passes = if tag.repeat == 0 { 1 + u64::from(tag.ping_pong) } else { tag.repeat.into() };
        work.spend((tag.last - tag.first + 1) as u64 * passes * (sprite.tracks.len() as u64 + 1), &place)?;
        tagged[tag.first..=tag.last].fill(true);
        let looping = match options.loops {
            Some(_) => loops.find(&[&tag.name]).is_some(),
            None => tag.repeat == 0 && !strikes(sprite, tag),
        };
        let sequence = sequence(tag, passes, looping);
        let ticks =
            ticks(sprite, &sequence, options.rate.unwrap_or(DEFAULT_RATE), &place, &mut imported.notes)?;
        work.spend(ticks.len() as u64, &place)?;
        let mut entry = to_move(sprite, &ticks, origin, &mut work, &place)?;
        entry.loop_to = looping.then_some(1);
        boxes.spend(entry.boxes.iter().count() as u64, &place)?;

        let name = names.name(if tag.name.is_empty() { "tag" } else { &tag.name });
        if name != tag.name {
            imported.notes.push(Note::new(place, format!("named {name:?}, since its own is empty or taken")));
        }
        shown.moves.insert(name.clone(), ticks);
        imported.document.moves.insert(name, entry);
    }
    if tagged.contains(&false) {
        let frames = (0..=last).filter(|&frame| !tagged[frame]).map(|frame| (frame + 1).to_string());
        let message = format!("frames left out, since they are in no tag: {}", list(frames).replace('"', ""));
        imported.notes.push(Note::new(Place::file(path), message));
    }
    imported.sprite_frames = Some(shown);
    Ok(imported)
}

fn strikes(sprite: &Sprite, tag: &Tag) -> bool {
    let mut tracks = sprite.tracks.iter().filter(|track| track.role == Role::Hit);
    tracks.any(|track| (tag.first..=tag.last).any(|frame| !track.boxes_on(frame).is_empty()))
}

/// The frames in the order of play. A ping-pong shows the frame on which it turns only once.
fn sequence(tag: &Tag, passes: u64, looping: bool) -> Vec<usize> {
    let mut pass: Vec<_> = (tag.first..=tag.last).collect();
    if tag.reversed {
        pass.reverse();
    }
    let mut frames = pass.clone();
    for _ in 1..passes {
        if tag.ping_pong {
            pass.reverse();
        }
        frames.extend(&pass[usize::from(tag.ping_pong)..]);
    }
    if looping && tag.ping_pong && frames.len() > 1 && frames.first() == frames.last() {
        frames.pop();
    }
    frames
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
        milliseconds += u64::from(sprite.durations[frame]);
        let end = ((milliseconds * u64::from(rate) + 500) / 1000).max(u64::from(index + 1 == sequence.len()));
        let length = end - ticks.len() as u64;
        budget.spend(length, place)?;
        ticks.resize(end as usize, frame);
        if length == 0 {
            lost.insert(frame + 1);
        }
    }
    if !lost.is_empty() {
        let frames = list(lost.iter().map(usize::to_string)).replace('"', "");
        notes
            .push(Note::new(place.clone(), format!("frames left out, being too short for a tick: {frames}")));
    }
    Ok(ticks)
}

fn to_move(
    sprite: &Sprite,
    ticks: &[usize],
    origin: [f32; 2],
    work: &mut Budget,
    place: &Place,
) -> Result<MoveEntry, Error> {
    let mut timeline = Timeline::default();
    for run in ticks.chunk_by(|a, b| a == b) {
        timeline.advance(run.len() as u32);
        for track in &sprite.tracks {
            for bounds in track.boxes_on(run[0]) {
                work.spend(1, place)?;
                let rect = std::array::from_fn(|index| bounds[index] as f32 - origin[index % 2]);
                let name = Some(track.name.clone());
                timeline.add(
                    track.role,
                    BoxEntry { name, ..BoxEntry::new(ShapeEntry::Rect(rect)) },
                    place,
                )?;
            }
        }
    }
    // Where the sprite draws its own bodies, a frame without one means that there is none.
    let replaces = [Role::Hurt, Role::Push].into_iter();
    let replaces = replaces.filter(|&role| sprite.tracks.iter().any(|track| track.role == role)).collect();
    Ok(MoveEntry { replaces, ..timeline.finish() })
}
