//! `hitstop import`

mod seal;
mod stretch;

use std::io::Write;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use hitstop_files::document::{ImportOptions, ImportRole};
use hitstop_files::import::Note;
use hitstop_files::{Asset, Document, Error, MAX_FILE_BYTES, Place, UnknownName};

use crate::outcome::{Outcome, Status};
use crate::output::OutputFile;
use crate::progress;
use crate::terminal::{self, count, printable, printable_path};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A M.U.G.E.N .def or .air, an Aseprite sprite or sheet, a Tiled map, an LDtk project, a glTF model or a recording
    file: PathBuf,
    /// The TOML file to write [default: standard output]
    #[arg(short, long, value_name = "OUT.toml")]
    output: Option<PathBuf>,
    /// Replace the output if it exists, unless it has been edited since it was imported
    #[arg(long, requires = "output")]
    force: bool,
    /// With --force, replace the output even if it has been edited
    #[arg(long, requires = "force")]
    discard_edits: bool,
    /// What a layer, slice, tile, object or bone becomes: hit, hurt, shield, solid, push, sensor, one_way,
    /// slope_up, slope_down, hazard, solid_hazard, actor or none. In NAME, * stands for any text. Can be repeated
    #[arg(long = "role", value_name = "NAME=ROLE", value_parser = role)]
    roles: Vec<(String, ImportRole)>,
    /// Multiply every length by this
    #[arg(long, value_name = "FACTOR")]
    scale: Option<f32>,
    /// Ticks in a second (Aseprite, glTF) [default: 60]
    #[arg(long, value_name = "TICKS")]
    rate: Option<u32>,
    /// A move that loops; all others then play once (Aseprite, glTF). Can be repeated
    #[arg(long = "loop", value_name = "NAME")]
    loops: Option<Vec<String>>,
    /// The point of the canvas that is the actor's position (Aseprite) [default: the bottom centre]
    #[arg(long, value_name = "X,Y", value_parser = point, allow_hyphen_values = true)]
    origin: Option<[f32; 2]>,
    /// A slice is live only on frames with a key of its own (Aseprite)
    #[arg(long)]
    keyed_slices: bool,
    /// Each colour on a layer is a box of its own (Aseprite)
    #[arg(long)]
    split_colors: bool,
    /// The one level or world to take (LDtk)
    #[arg(long, value_name = "NAME")]
    level: Option<String>,
    /// The bone whose travel along x and z becomes each move's root motion (glTF)
    #[arg(long, value_name = "BONE")]
    root: Option<String>,
    /// Only this stretch, such as 20-45 (recordings)
    #[arg(long, value_name = "FIRST-LAST", value_parser = crate::ticks::parse)]
    ticks: Option<RangeInclusive<u32>>,
}

pub(crate) fn run(args: &Args) -> Outcome {
    let output =
        args.output.as_ref().map(|path| OutputFile::new(path, args.force, &args.file)).transpose()?;
    let (asset, text) = progress::during("importing", None, |_| {
        let asset = stretch::cut(Asset::load_with(&args.file, &args.options())?, args.ticks.clone())?;
        let text = seal::sealed(&(heading(&args.file, asset.notes()) + &args.relocated(&asset).to_toml()));
        ensure_readable(&text, &args.file)?;
        Ok::<_, Error>((asset, text))
    })?;
    let (Some(output), Some(path)) = (output, &args.output) else {
        let mut out = terminal::stdout();
        out.write_all(text.as_bytes())?;
        out.flush()?;
        return Ok(Status::Fine);
    };
    if args.force && !args.discard_edits {
        seal::ensure_unedited(path, &text)?;
    }
    output.write(|out| out.write_all(text.as_bytes()))?;
    for note in asset.notes() {
        terminal::tell(format_args!("note: {}", printable(&note.to_string())));
    }
    terminal::tell(format_args!("wrote {}: {}", printable_path(path), summary(&asset)));
    Ok(Status::Fine)
}

impl Args {
    /// The document, with the paths that it has from the output's folder, or else from the current one.
    fn relocated(&self, asset: &Asset) -> Document {
        let mut document = asset.document().clone();
        for relative in document.paths_mut() {
            let folder = |file: &Path| {
                let folder = file.parent().unwrap_or(file).join(".");
                folder.canonicalize().unwrap_or(folder)
            };
            let named = folder(&self.file).join(&*relative);
            let base = folder(self.output.as_deref().unwrap_or("".as_ref()));
            let path = pathdiff::diff_paths(&named, base).unwrap_or(named);
            *relative = path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/");
        }
        document
    }

    fn options(&self) -> ImportOptions {
        let mut options = ImportOptions::default();
        for (name, role) in &self.roles {
            options.roles.entry(name.clone()).or_insert(*role);
        }
        options.scale = self.scale;
        options.rate = self.rate;
        options.loops.clone_from(&self.loops);
        options.origin = self.origin;
        options.keyed_slices = self.keyed_slices;
        options.split_colors = self.split_colors;
        options.level.clone_from(&self.level);
        options.root.clone_from(&self.root);
        options
    }
}

/// Fails if the TOML is past the limits that it would be read with.
fn ensure_readable(text: &str, source: &Path) -> Result<(), Error> {
    let cause = if text.len() as u64 > MAX_FILE_BYTES {
        format!("it would be larger than the limit of {} MiB", MAX_FILE_BYTES >> 20)
    } else if let Err(error) = Document::parse(text, source) {
        error.message().to_owned()
    } else {
        return Ok(());
    };
    let error = Error::new(Place::file(source), format!("as TOML it could not be read again: {cause}"));
    Err(error.with_help("name it under `use`, which reads it where it is"))
}

fn role(text: &str) -> Result<(String, ImportRole), String> {
    let (name, role) = text.rsplit_once('=').ok_or("write it as NAME=ROLE, such as Torso=hurt")?;
    Ok((name.trim().to_owned(), role.trim().parse().map_err(|cause: UnknownName| cause.to_string())?))
}

fn point(text: &str) -> Result<[f32; 2], &'static str> {
    let parse = |(x, y): (&str, &str)| Some([x.trim().parse().ok()?, y.trim().parse().ok()?]);
    text.split_once(',').and_then(parse).ok_or("write it as X,Y, such as 16,32")
}

/// Comments that name the source and keep the notes. Paths start at the source's folder, so the
/// text is the same wherever the command is run.
fn heading(file: &Path, notes: &[Note]) -> String {
    let mut lines = vec![format!("Imported from {}", file.file_name().unwrap_or_default().display())];
    for mut note in notes.iter().cloned() {
        if let Some(relative) = file.parent().and_then(|folder| note.place.file.strip_prefix(folder).ok()) {
            note.place.file = relative.to_string_lossy().replace('\\', "/").into();
        }
        lines.push(format!("- {note}"));
    }
    lines.iter().map(|line| format!("# {}\n", printable(line))).collect::<String>() + "\n"
}

fn summary(asset: &Asset) -> String {
    let document = asset.document();
    let boxes = document.moves.values().map(|entry| entry.boxes.iter().count()).sum();
    let counts = [
        (document.moves.len(), "move"),
        (boxes, "box"),
        (document.tilemaps.len(), "tile map"),
        (document.terrain.len(), "terrain shape"),
        (document.actors.len(), "actor"),
        (document.recording.as_ref().and(document.ticks).unwrap_or(0) as usize, "tick"),
        (document.expect.as_ref().map_or(0, Vec::len), "expected event"),
    ];
    let parts: Vec<_> =
        counts.into_iter().filter(|each| each.0 > 0).map(|(number, noun)| count(number, noun)).collect();
    if parts.is_empty() { "it is empty".into() } else { parts.join(", ") }
}
