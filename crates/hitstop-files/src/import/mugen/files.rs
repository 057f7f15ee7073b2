//! A character's `.def`: its other files, its scale and its constants. Paths are found as Windows would find them.

use std::path::{Path, PathBuf};

use indexmap::IndexSet;

use super::constant::leading_number;
use super::ini::{self, Entry};
use super::stats::Stats;
use crate::document::SpriteEntry;
use crate::import::Note;
use crate::import::budget::Budget;
use crate::source::{self, Source};
use crate::{Error, Place, limits};

/// The width of the screen that all characters are scaled to.
const SCREEN_WIDTH: f64 = 320.0;

pub(super) struct Character {
    /// The stem of the `.def`.
    pub(super) name: String,
    pub(super) stats: Stats,
    /// The `.air`.
    pub(super) actions: PathBuf,
    /// The `.sff`, which is not read.
    pub(super) sprite: Option<SpriteEntry>,
    /// The file with `[Size]`.
    pub(super) constants: Option<PathBuf>,
    /// In order of precedence.
    pub(super) states: IndexSet<PathBuf>,
    pub(super) box_scale: [f64; 2],
    pub(super) velocity_scale: f64,
    /// It names a version of Ikemen GO, which changes one default.
    pub(super) is_for_ikemen: bool,
}

impl Character {
    pub(super) fn read(source: &Source<'_>, path: &Path, notes: &mut Vec<Note>) -> Result<Self, Error> {
        let text = read(source, path)?;
        let sections = ini::sections(&text);
        let Some(anim) = ini::find(&sections, "files", "anim") else {
            return Err(Error::new(
                Place::file(path),
                "this is not a character: it has no `anim` under `[Files]`",
            ));
        };
        let actions = locate(source, path, anim.value).ok_or_else(|| {
            Error::new(
                Place::file(path).line(anim.line),
                format!("`anim` names `{}`, which is not there", anim.value),
            )
        })?;

        let mut named: Vec<_> =
            ini::entries(&sections, "files").filter(|entry| precedence(entry).is_some()).collect();
        named.sort_by_key(precedence);
        Budget::new("files of states", limits::IMPORTED_FILES)
            .spend(named.len() as u64, &Place::file(path))?;
        let mut find = |entry: Entry<'_>| {
            let as_zss = || locate(source, path, &format!("{}.zss", entry.value.trim_matches('"')));
            let found = locate(source, path, entry.value).or_else(as_zss);
            // The common states come with the engine.
            if found.is_none() && !entry.key.eq_ignore_ascii_case("stcommon") {
                let message = format!("`{}` left out, since it is not there", entry.value);
                notes.push(Note::new(Place::file(path).line(entry.line), message));
            }
            found
        };
        let constants = ini::find(&sections, "files", "cns").and_then(&mut find);
        let states = named.into_iter().filter_map(find).collect();

        let width = positive(ini::find(&sections, "info", "localcoord"), path)?;
        let velocity_scale = SCREEN_WIDTH / width.unwrap_or(SCREEN_WIDTH);
        let mut box_scale = [velocity_scale; 2];
        let numbers = constants.as_deref().map(|file| read(source, file)).transpose()?.unwrap_or_default();
        let (numbers, file) = (ini::sections(&numbers), constants.as_deref().unwrap_or(path));
        for (scale, key) in box_scale.iter_mut().zip(["xscale", "yscale"]) {
            *scale *= positive(ini::find(&numbers, "size", key), file)?.unwrap_or(1.0);
        }
        let stats = Stats::read(&numbers, file, velocity_scale, notes);
        let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let version = ini::find(&sections, "info", "ikemenversion").map_or("", |entry| entry.value);
        let is_for_ikemen = version.contains(|digit| matches!(digit, '1'..='9'));
        let sprite =
            ini::find(&sections, "files", "sprite").and_then(|entry| sprite_path(source, path, entry.value));
        let scale = Some(box_scale[0] as f32).filter(|&scale| scale != 1.0);
        let sprite = sprite.map(|path| SpriteEntry { scale, ..SpriteEntry::new(path) });
        Ok(Self { name, stats, actions, sprite, constants, states, box_scale, velocity_scale, is_for_ikemen })
    }
}

/// With `\n` for line ends. Only comments and names can be other than ASCII.
pub(super) fn read(source: &Source<'_>, path: &Path) -> Result<String, Error> {
    let mut bytes = source.bytes(path)?;
    // Old editors pad a file with zeros, or end it with DOS's mark.
    while bytes.pop_if(|last| matches!(last, 0 | 0x1A)).is_some() {}
    if bytes.contains(&0) {
        return Err(Error::new(Place::file(path), "the file is not plain text").with_help("save it as UTF-8"));
    }
    Ok(String::from_utf8_lossy(&bytes)
        .trim_start_matches('\u{feff}')
        .replace("\r\n", "\n")
        .replace('\r', "\n"))
}

/// The order of the keys that name states: `st`, `st0`, `st1` and so on, `cmd`, and then `stcommon`.
fn precedence(entry: &Entry<'_>) -> Option<u32> {
    match entry.key.to_ascii_lowercase().as_str() {
        "st" => Some(0),
        "cmd" => Some(u32::MAX - 1),
        "stcommon" => Some(u32::MAX),
        other => Some(u32::from(other.strip_prefix("st")?.parse::<u16>().ok()?) + 1),
    }
}

/// The leading number of an entry that may be left out.
fn positive(entry: Option<Entry<'_>>, file: &Path) -> Result<Option<f64>, Error> {
    let Some(Entry { key, value, line }) = entry else { return Ok(None) };
    match leading_number(value) {
        Some(number) if number > 0.0 => Ok(Some(number)),
        _ => Err(Error::new(
            Place::file(file).line(line),
            format!("`{key}` is `{value}`, not a number above 0"),
        )),
    }
}

/// Relative to the `.def`. A store is not asked for it, since a game has no use for the pictures.
fn sprite_path(source: &Source<'_>, def: &Path, name: &str) -> Option<String> {
    let path = match source {
        Source::Store { .. } => name.trim_matches('"').to_owned(),
        Source::Disk => locate(source, def, name)?.strip_prefix(def.parent()?).ok()?.to_str()?.to_owned(),
    };
    Some(path.replace('\\', "/")).filter(|path| !path.is_empty())
}

/// A file named in the `.def`, with either slash and in any letter case.
fn locate(source: &Source<'_>, def: &Path, name: &str) -> Option<PathBuf> {
    let name = name.trim_matches('"').trim_start_matches(['/', '\\']);
    if let Source::Store { .. } = source {
        // A store cannot list a folder.
        let mut paths = [name, &name.to_lowercase()].map(|name| source::beside(def, name)).into_iter();
        return paths.find(|path| source.bytes(path).is_ok() || source.size(path) > 0);
    }
    let mut path = def.parent()?.to_owned();
    for part in name.split(['/', '\\']).filter(|part| !part.is_empty()) {
        if path.join(part).exists() {
            path.push(part);
        } else {
            let names = path.join(".").read_dir().ok()?.filter_map(|entry| Some(entry.ok()?.file_name()));
            path.push(
                names.filter(|name| name.to_string_lossy().to_lowercase() == part.to_lowercase()).min()?,
            );
        }
    }
    path.is_file().then_some(path)
}
