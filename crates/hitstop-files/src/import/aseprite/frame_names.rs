//! Which of a sheet's pictures are which of the sprite's frames.
//!
//! Tags and slices count the sprite's frames, but a sheet need not list those once each and in order. Split Layers
//! lists them once for each layer, Split Tags and an export of one tag list each tag's own, Ignore Empty leaves some
//! out, and several sprites can be packed together. Only the pictures' names tell. Aseprite's own are
//! `TITLE (LAYER) #TAG NUMBER.aseprite`, with each part there only if it is needed.

use std::collections::{BTreeMap, HashSet};

use indexmap::{IndexMap, IndexSet};

use super::Tag;
use crate::import::names::list;

/// What comes between the parts of a name in the formats that people choose.
const SEPARATORS: [char; 6] = [':', ' ', '_', '-', '#', '/'];

/// A sheet, as the frames of one sprite.
#[derive(Default)]
pub(super) struct Arrangement {
    /// For each frame, the index of its picture, and the number that slices know it by.
    pub(super) frames: Vec<(usize, usize)>,
    /// They count in `frames`.
    pub(super) tags: Vec<Tag>,
    pub(super) notes: Vec<String>,
    /// The sheet has several sprites, and does not say whose each slice is.
    pub(super) is_mixed: bool,
}

/// Pictures whose names differ only in their layer and number: in order, the number and the index of each.
type Run = Vec<(Option<usize>, usize)>;
/// By the rest of their names.
type Runs = IndexMap<String, Run>;

pub(super) fn arrange(names: &[&str], tags: Vec<Tag>, layers: &[&str]) -> Arrangement {
    let tag_names: HashSet<_> = tags.iter().map(|tag| tag.name.as_str()).collect();
    let mut sheet = Arrangement::default();
    let (runs, is_split) = runs(names, &tag_names, layers);
    if is_split {
        sheet.notes.push("it is split by layer, so `pictures` has only the first that each frame has".into());
    }
    // By a tag's name, what comes before it in the name of its run, and the run.
    let mut tagged = IndexMap::new();
    for (stem, run) in &runs {
        if let Some((title, tag)) = split_tag(stem, &tag_names) {
            tagged.entry(tag.to_owned()).or_insert_with(Vec::new).push((title, run));
        }
    }
    let has_marks = !runs.is_empty() && runs.keys().all(|stem| stem.contains(" #"));
    let run_of = |tag: &Tag| tagged.get(&tag.name).and_then(|runs| runs.first()).map(|&(_, run)| run);
    let named = || tags.iter().filter_map(|tag| Some((tag, run_of(tag)?)));
    let are_whole = named().all(|(tag, run)| tag.first + run.len() == tag.last + 1);
    // The names can have tags in them although the sheet has every frame in order. Each then has its innermost.
    let are_in_place = !is_split
        && tags.iter().all(|tag| tag.last < names.len())
        && named().all(|(tag, run)| tag.first <= run[0].1 && run[run.len() - 1].1 <= tag.last);
    let is_by_tag = match has_marks {
        true => are_whole || !are_in_place,
        false => are_whole && !are_in_place && (tagged.len() == runs.len() || named().count() == tags.len()),
    };

    if is_by_tag && !tagged.is_empty() {
        let titles: HashSet<_> = tagged.values().flatten().map(|&(title, _)| title).collect();
        // The tags of one sprite can overlap too, but then only Aseprite's own names show that it is one.
        sheet.is_mixed = titles.len() > 1 || (!has_marks && overlap(named().map(|(tag, _)| tag)));
        let mut left: IndexMap<_, _> = tagged.iter().map(|(tag, runs)| (tag, runs.iter())).collect();
        let found: Vec<_> = tags.iter().map(|tag| Some(left.get_mut(&tag.name)?.next()?.1)).collect();
        sheet.follow_runs(tags, &found);
    } else {
        if has_marks && tags.is_empty() {
            sheet
                .notes
                .push("its frames are named after tags, which it does not list; export it with Tags".into());
        }
        let has_titles = tagged.is_empty() && runs.len() > 1 && names.iter().all(|name| has_extension(name));
        sheet.is_mixed = has_titles;
        if has_titles && !tags.is_empty() {
            sheet.notes.push("it has several sprites, and every tag is taken to count from the first".into());
        }
        sheet.tags = tags;
        sheet.follow_numbers(&runs, is_split);
    }
    sheet
}

impl Arrangement {
    /// `found` has the run of pictures of each tag that has one.
    fn follow_runs(&mut self, tags: Vec<Tag>, found: &[Option<&Run>]) {
        // By the sprite's frame, where it first is among `frames`.
        let mut places = BTreeMap::new();
        let mut spans = Vec::new();
        for (tag, run) in tags.iter().zip(found) {
            let first = self.frames.len();
            let run = run.map_or(&[][..], Vec::as_slice);
            let offsets = offsets(run);
            for (&(_, picture), offset) in run.iter().zip(&offsets) {
                places.entry(tag.first + offset).or_insert(self.frames.len());
                self.frames.push((picture, tag.first + offset));
            }
            if !run.is_empty() && (tag.first + run.len() <= tag.last || offsets.last() >= Some(&run.len())) {
                self.notes.push(format!("tag {:?} lacks frames, {IGNORE_EMPTY}", tag.name));
            }
            spans.push((!run.is_empty()).then(|| [first, self.frames.len() - 1]));
        }
        let mut absent = Vec::new();
        for (tag, span) in tags.into_iter().zip(spans) {
            // A tag with no run of its own is there if it lies inside one that has.
            let inside = || {
                let (&first, &last) = (places.get(&tag.first)?, places.get(&tag.last)?);
                (!self.is_mixed && first + tag.last == last + tag.first).then_some([first, last])
            };
            match span.or_else(inside) {
                Some([first, last]) => self.tags.push(Tag { first, last, ..tag }),
                None => absent.push(tag.name),
            }
        }
        if !absent.is_empty() {
            self.notes
                .push(format!("tags left out, since the sheet does not have their frames: {}", list(absent)));
        }
    }

    /// For a sheet that has the sprite's frames in order.
    fn follow_numbers(&mut self, runs: &Runs, is_split: bool) {
        let mut pictures: Vec<_> = runs.values().flatten().copied().collect();
        if !is_split {
            pictures.sort_unstable_by_key(|&(_, picture)| picture);
        }
        let offsets = if runs.len() == 1 { offsets(&pictures) } else { (0..pictures.len()).collect() };
        if offsets.last() >= Some(&pictures.len()) {
            self.notes.push(format!("the numbers of its frames have gaps, {IGNORE_EMPTY}"));
        }
        self.frames = pictures.into_iter().map(|(_, picture)| picture).zip(offsets).collect();
    }
}

const IGNORE_EMPTY: &str = "as with Ignore Empty. The time that those took is lost, so export it without";

/// Also says whether the sheet is split by layer.
fn runs(names: &[&str], tags: &HashSet<&str>, layers: &[&str]) -> (Runs, bool) {
    let layers: HashSet<_> = layers.iter().copied().collect();
    let parts: Option<Vec<_>> = names.iter().map(|name| split_layer(name, &layers, tags)).collect();
    let parts = parts.filter(|parts| parts.iter().any(|(layer, _)| *layer != parts[0].0));
    let mut runs = Runs::new();
    let mut seen = IndexSet::new();
    for (picture, &name) in names.iter().enumerate() {
        let name = parts.as_ref().map_or(name, |parts| &parts[picture].1);
        if parts.is_none() || seen.insert(name) {
            let (stem, number) = split_number(name, tags);
            runs.entry(stem.to_owned()).or_default().push((number, picture));
        }
    }
    if parts.is_some() {
        runs.values_mut().for_each(|run| run.sort_unstable());
    }
    (runs, parts.is_some())
}

/// The layer in a name, and the name without it: `TITLE (LAYER) ...`, or one of `layers` at the start.
fn split_layer<'a>(name: &'a str, layers: &HashSet<&str>, tags: &HashSet<&str>) -> Option<(&'a str, String)> {
    let in_brackets = name.rsplit_once(')').and_then(|(before, after)| {
        let mut starts = before.match_indices(" (").map(|(at, _)| at);
        let start = starts.find(|&at| layers.is_empty() || layers.contains(&before[at + 2..]))?;
        Some((&before[start + 2..], format!("{}{after}", &before[..start])))
    });
    in_brackets.or_else(|| {
        let mut starts = name.rmatch_indices(SEPARATORS).map(|(at, _)| &name[..at]);
        let layer = starts.find(|start| layers.contains(start) && !tags.contains(start))?;
        Some((layer, name[layer.len() + 1..].to_owned()))
    })
}

fn has_extension(name: &str) -> bool {
    name.ends_with(".aseprite") || name.ends_with(".ase")
}

/// A name without its extension and number, and the number. The picture of a tag of one frame has none.
fn split_number<'a>(name: &'a str, tags: &HashSet<&str>) -> (&'a str, Option<usize>) {
    let name =
        [".aseprite", ".ase", ".png", ".gif"].iter().find_map(|end| name.strip_suffix(end)).unwrap_or(name);
    if name.split_once(" #").is_some_and(|(_, tag)| tags.contains(tag)) {
        return (name, None);
    }
    let stem = name.trim_end_matches(|letter: char| letter.is_ascii_digit());
    let number = name[stem.len()..].parse::<u16>().ok().map(usize::from);
    (stem.strip_suffix(SEPARATORS).unwrap_or(stem), number)
}

/// What comes before the longest of `tags` that ends the name of a run, and that tag.
fn split_tag<'a>(stem: &'a str, tags: &HashSet<&str>) -> Option<(&'a str, &'a str)> {
    let starts = [0].into_iter().chain(stem.match_indices(SEPARATORS).map(|(at, _)| at + 1));
    starts.map(|start| stem.split_at(start)).find(|(_, tag)| !tag.is_empty() && tags.contains(tag))
}

/// How far each picture of a run is from its start: by their numbers if those rise, or else by their order.
fn offsets(run: &[(Option<usize>, usize)]) -> Vec<usize> {
    let numbers: Option<Vec<_>> = run.iter().map(|&(number, _)| number).collect();
    match numbers.filter(|numbers| numbers.is_sorted_by(|a, b| a < b)) {
        Some(numbers) => numbers.iter().map(|number| number - numbers[0]).collect(),
        None => (0..run.len()).collect(),
    }
}

fn overlap<'a>(tags: impl Iterator<Item = &'a Tag>) -> bool {
    let mut spans: Vec<_> = tags.map(|tag| [tag.first, tag.last]).collect();
    spans.sort_unstable();
    !spans.is_sorted_by(|[_, last], [first, _]| last < first)
}
